//! `tool-spaces`.

use panel::view::SourceKind;
use panel::{Panel, SpaceOptions, SpaceSort, SpaceState};
use protocol::Result;

use crate::arguments::SpacesCommand;
use crate::sources;
use crate::terminal::{aside, one_line, say};

pub async fn run(panel: &Panel, command: SpacesCommand) -> Result<()> {
    match command {
        SpacesCommand::Add { slug, ticking, any_sdk, share_token } => {
            let options = SpaceOptions { any_sdk, share_token };
            sources::show_added(&panel.add_space(&slug, options, ticking.into(), &sources::show_step).await?);
            Ok(())
        }
        SpacesCommand::List => sources::list(
            panel,
            SourceKind::Space,
            "No Spaces are installed. Find one: reachy-panel tool-spaces search weather",
        ),
        SpacesCommand::Remove { slug } => sources::remove(panel, &slug).await,
        SpacesCommand::Search { words } => search(panel, &words.join(" ")).await,
        SpacesCommand::Refresh(command) => sources::refresh(panel, command).await,
    }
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
        say(&format!("{}  {state}  ♥ {}", one_line(&card.slug, 200), card.likes.unwrap_or(0)));
        say(&format!("  {}", one_line(format!("{}: {}", card.title, card.description).trim_end_matches(": "), 110)));
    }
    Ok(())
}
