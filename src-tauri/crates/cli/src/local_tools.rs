//! `local-tools`.

use panel::{LocalState, Panel};
use protocol::{Code, Result};

use crate::arguments::LocalToolsCommand;
use crate::input::Input;
use crate::terminal::{aside, say};

pub async fn run(panel: &Panel, command: LocalToolsCommand) -> Result<()> {
    match command {
        LocalToolsCommand::List => list(panel),
        LocalToolsCommand::New { name } => {
            let file = panel.create_local_tool(&name)?.file;
            say(&format!("Wrote {}/{file}\nEdit it, then: reachy-panel local-tools allow {file}", panel.status().home));
            Ok(())
        }
        LocalToolsCommand::Allow { file, yes } => allow(panel, &file, yes).await,
    }
}

fn list(panel: &Panel) -> Result<()> {
    let files = panel.local_files()?;
    if files.is_empty() {
        aside("There are no local tools. Start one: reachy-panel local-tools new NAME");
    }
    for file in files {
        let state = match file.state {
            LocalState::New => "not allowed yet".to_owned(),
            LocalState::Changed => "changed since it was allowed".to_owned(),
            LocalState::Ready { tools } => tools.join(", "),
            LocalState::Unreadable { problem } => problem.to_string(),
        };
        say(&format!("{}  {state}", file.file));
    }
    Ok(())
}

async fn allow(panel: &Panel, file: &str, yes: bool) -> Result<()> {
    let script = panel.local_script(file)?;
    let mut input = Input::new();
    if !yes {
        say(&script.code.replace("\r\n", "\n").replace(|c: char| c.is_control() && !"\n\t".contains(c), "\u{fffd}"));
        if !(input.is_person && input.confirm("It can do anything that you can on this computer. Let it run?").await) {
            return Err(Code::LocalToolNotAgreed.about(file));
        }
    }
    let tools = panel.allow_local_file(file, &script.fingerprint).await?;
    say(&format!("Allowed. To use a tool, put its ID in a profile's tools.txt: {}", tools.join(", ")));
    Ok(())
}
