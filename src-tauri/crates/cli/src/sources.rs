//! What `tool-spaces` and `servers` have in common.

use std::io::IsTerminal;

use panel::view::{Added, SourceKind};
use panel::{AddStage, Panel, Step};
use protocol::Result;

use crate::arguments::Refresh;
use crate::input::Input;
use crate::terminal::{self, aside, count_of_tools, one_line, say};

const TOO_OLD: &str = "Its Gradio is older than 5.39, so it works here but not in the robot's own conversation app.";

pub fn show_step(step: Step) {
    match step {
        Step::Stage(AddStage::Checking) => aside("Checking it on the Hub…"),
        Step::Stage(AddStage::Waking) => aside("Waking it up, which can take a few minutes…"),
        Step::Stage(AddStage::Connecting) => aside("Connecting…"),
        Step::Stage(AddStage::Listing) => aside("Listing its tools…"),
        Step::SignIn(url, _) => {
            aside(format_args!("Sign in at {}", terminal::plain(&url)));
            if std::io::stderr().is_terminal() {
                let _ = panel::open_link(&url);
            }
        }
    }
}

pub fn show_added(added: &Added) {
    let (name, tools) = (&added.name, count_of_tools(added.tools.len()));
    let what = if added.already_installed { format!("{name} is already installed") } else { format!("Added {name}") };
    say(&match &added.profile {
        Some(profile) => format!("{what}, with {tools} ticked in the profile “{profile}”:"),
        None => format!("{what}, with {tools}. No profile was changed."),
    });
    added.tools.iter().for_each(|id| say(&format!("  {id}")));
    if added.too_old_for_robot {
        say(TOO_OLD);
    }
    if !added.unkept_secrets.is_empty() {
        aside(format_args!(
            "warning: there is no keyring to keep its values in. For later runs, set {}.",
            added.unkept_secrets.join(", ")
        ));
    }
}

pub fn list(panel: &Panel, kind: SourceKind, when_empty: &str) -> Result<()> {
    let mut listed = panel.sources();
    listed.sources.retain(|source| source.kind == kind);
    for source in &listed.sources {
        let users = if source.used_by.is_empty() { "no profile".to_owned() } else { source.used_by.join(", ") };
        say(&format!("{}  (used by {users})", source.name));
        source.server.iter().for_each(|server| say(&format!("  {}", server.target)));
        if source.too_old_for_robot {
            say(&format!("  {TOO_OLD}"));
        }
        source
            .tools
            .iter()
            .for_each(|view| say(&format!("  {}  {}", view.tool.id, one_line(&view.tool.description, 70))));
    }
    if listed.sources.is_empty() && listed.problem.is_none() {
        aside(when_empty);
    }
    listed.problem.map_or(Ok(()), Err)
}

pub async fn remove(panel: &Panel, name: &str) -> Result<()> {
    let removed = panel.remove_source(name).await?;
    say(&match removed.profiles.join(", ") {
        profiles if profiles.is_empty() => format!("Removed {}.", removed.name),
        profiles => format!("Removed {}, and its lines from: {profiles}", removed.name),
    });
    Ok(())
}

pub async fn refresh(panel: &Panel, Refresh { name, yes }: Refresh) -> Result<()> {
    let changes = panel.refresh_source(&name).await?;
    if changes.added.is_empty() && changes.removed.is_empty() && changes.changed.is_empty() {
        say("Its tools have not changed.");
        return Ok(());
    }
    changes.added.iter().for_each(|tool| say(&format!("new      {}\n  {}", tool.id, tool.description)));
    changes.removed.iter().for_each(|tool| say(&format!("gone     {}", tool.id)));
    for change in &changes.changed {
        let (before, after) = (&change.before, &change.after);
        say(&format!("changed  {}", after.id));
        let parts = |tool: &protocol::Tool| {
            [tool.description.clone(), tool.parameters.to_string(), format!("destructive: {}", tool.destructive)]
        };
        parts(before)
            .into_iter()
            .zip(parts(after))
            .filter(|(old, new)| old != new)
            .for_each(|(old, new)| say(&format!("  was: {old}\n  now: {new}")));
    }
    let mut input = Input::new();
    if yes || input.is_person && input.confirm("Take these changes?").await {
        panel.accept_changes(&name, &changes.ticket)?;
        say("Updated. No tool was ticked.");
    } else {
        say("Nothing was changed. To take these changes, run it again with --yes.");
    }
    Ok(())
}
