//! `tool-spaces`.

use panel::view::{Added, SourceKind};
use panel::{AddStage, Panel, SpaceSort, SpaceState};
use protocol::Result;

use crate::arguments::SpacesCommand;
use crate::profiles::count_of_tools;
use crate::terminal::{self, aside, one_line};

pub async fn run(panel: &Panel, command: SpacesCommand) -> Result<()> {
    match command {
        SpacesCommand::Add { slug, ticking } => {
            show_added(&panel.add_space(&slug, ticking.into(), &show_stage).await?)
        }
        SpacesCommand::List => list(
            panel,
            SourceKind::Space,
            "No Spaces are installed. Find one: reachy-panel tool-spaces search weather",
        )?,
        SpacesCommand::Remove { slug } => remove(panel, &slug)?,
        SpacesCommand::Search { words } => search(panel, &words.join(" ")).await?,
    }
    Ok(())
}

fn say(text: String) {
    terminal::line(terminal::plain(&text));
}

fn show_stage(stage: AddStage) {
    aside(match stage {
        AddStage::Checking => "Checking it on the Hub…",
        AddStage::Waking => "Waking it up, which can take a few minutes…",
        AddStage::Connecting => "Connecting…",
        AddStage::Listing => "Listing its tools…",
    });
}

fn show_added(added: &Added) {
    let (name, tools) = (&added.name, count_of_tools(added.tools.len()));
    let what = if added.already_installed {
        format!("{name} is already installed")
    } else {
        format!("Added {name}")
    };
    say(match &added.profile {
        Some(profile) => format!("{what}, with {tools} ticked in the profile “{profile}”:"),
        None => format!("{what}, with {tools}. No profile was changed."),
    });
    added.tools.iter().for_each(|id| say(format!("  {id}")));
}

fn list(panel: &Panel, kind: SourceKind, when_empty: &str) -> Result<()> {
    let mut listed = panel.sources();
    listed.sources.retain(|source| source.kind == kind);
    for source in &listed.sources {
        let users = if source.used_by.is_empty() {
            "no profile".to_owned()
        } else {
            source.used_by.join(", ")
        };
        say(format!("{}  (used by {users})", source.name));
        source.tools.iter().for_each(|view| {
            say(format!("  {}  {}", view.tool.id, one_line(&view.tool.description, 70)))
        });
    }
    if listed.sources.is_empty() && listed.problem.is_none() {
        aside(when_empty);
    }
    listed.problem.map_or(Ok(()), Err)
}

fn remove(panel: &Panel, name: &str) -> Result<()> {
    let removed = panel.remove_source(name)?;
    say(match removed.profiles.join(", ") {
        profiles if profiles.is_empty() => format!("Removed {}.", removed.name),
        profiles => format!("Removed {}, and its lines from: {profiles}", removed.name),
    });
    Ok(())
}

async fn search(panel: &Panel, words: &str) -> Result<()> {
    let page = panel.search_spaces(words, SpaceSort::Likes, None).await?;
    if page.spaces.is_empty() {
        aside("No Spaces match. Try fewer or other words.");
    }
    for card in page.spaces {
        let state = match card.state {
            SpaceState::Running => "running",
            SpaceState::Starting => "starting",
            SpaceState::Asleep => "asleep",
            SpaceState::Paused => "paused",
            SpaceState::Broken => "broken",
            SpaceState::Unknown => "state unknown",
        };
        say(format!("{}  {state}  ♥ {}", one_line(&card.slug, 200), card.likes.unwrap_or(0)));
        say(format!(
            "  {}",
            one_line(format!("{}: {}", card.title, card.description).trim_end_matches(": "), 110)
        ));
    }
    Ok(())
}
