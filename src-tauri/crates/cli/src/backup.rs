//! `backup` and `restore`.

use std::path::PathBuf;
use std::sync::Arc;

use panel::Panel;
use panel::backup::view::{BackupPreview, Grant};
use protocol::Result;

use crate::arguments::RestoreCommand;
use crate::input::Input;
use crate::terminal::say;

pub async fn back_up(panel: &Arc<Panel>, file: PathBuf) -> Result<()> {
    panel.back_up(file.clone()).await?;
    say(&format!("Saved {}. It holds your conversations and memories, unencrypted, and no keys.", file.display()));
    Ok(())
}

pub async fn restore(panel: &Arc<Panel>, RestoreCommand { file, yes, dry_run }: RestoreCommand) -> Result<()> {
    let BackupPreview { profiles, sources, conversations, expired, memories, grants, .. } =
        panel.preview_restore(file.clone()).await?;
    say(&format!(
        "Profiles: {profiles}. Spaces and servers: {sources}. Conversations: {conversations}. Memories: {memories}."
    ));
    if expired > 0 {
        say(&format!("Conversations that are older than its settings allow, and will not be kept: {expired}."));
    }
    let (mut input, mut agreed) = (Input::new(), Vec::new());
    for grant in grants {
        say(&format!("It asks to {}", in_words(&grant)));
        if !dry_run && (yes || input.is_person && input.confirm("Allow that?").await) {
            agreed.push(grant);
        }
    }
    if dry_run || !yes && input.is_person && !input.confirm("Replace what is here with it?").await {
        say("Nothing was changed.");
        return Ok(());
    }
    let restored = panel.restore(file, agreed).await?;
    say("Restored.");
    if !restored.withheld.is_empty() {
        say("What you did not allow was left out. To allow it, restore again in a terminal, or with --yes.");
    }
    for script in restored.scripts {
        say(&format!("Not allowed to run yet: reachy-panel local-tools allow {}", shell_words::quote(&script)));
    }
    say(&format!("To undo: reachy-panel restore --yes {}", shell_words::quote(&restored.previous)));
    Ok(())
}

/// A stranger's text is quoted with its escapes, so that none of it can hide.
fn in_words(grant: &Grant) -> String {
    let key = |gets_key: &bool| if *gets_key { ", with a key that is on this computer" } else { "" };
    let given = |values: &[String]| if values.is_empty() { String::new() } else { format!(", giving it {values:?}") };
    match grant {
        Grant::Model { address, gets_key } => format!("send your conversations to {address}{}", key(gets_key)),
        Grant::Voice { address, gets_key } => {
            format!("send your voice and conversations to {address}{}", key(gets_key))
        }
        Grant::Robot { address } => format!("use the robot at {address:?}"),
        Grant::Program { name, command, folder, values } => {
            let folder = folder.as_ref().map_or(String::new(), |folder| format!(" in {folder:?}"));
            format!("run {command:?}{folder} for the server {name:?}{}", given(values))
        }
        Grant::Server { name, address, values } => format!("use the server {name:?} at {address:?}{}", given(values)),
        Grant::HubToken { space, address } => format!("give your Hugging Face token to {space:?} at {address:?}"),
        Grant::Unasked { tool } => format!("let {tool:?} run without asking first"),
    }
}
