//! `reachy-panel`: the panel's API from a terminal.

mod arguments;
mod backup;
mod check;
mod conversation;
mod doctor;
mod input;
mod local_tools;
mod media;
mod models;
mod privacy;
mod profiles;
mod robot;
mod run;
mod serve;
mod servers;
mod sources;
mod spaces;
mod speaking;
mod talk;
mod terminal;
mod transcript;
mod transfer;
mod travel;

use std::process::ExitCode;
use std::sync::Arc;

use clap::CommandFactory;
use panel::{Logs, Panel};
use protocol::Result;

use crate::arguments::{Arguments, Command};

/// What a shell reports for a program ended by Ctrl-C.
const INTERRUPTED: u8 = 130;

fn main() -> ExitCode {
    let command = arguments::parse();
    let failure = if matches!(command, Command::Check(_)) { check::COULD_NOT_RUN.into() } else { ExitCode::FAILURE };
    if matches!(command, Command::Serve(_)) { Logs::Kept } else { Logs::OnlyIfAsked }.start();
    let runtime = tokio::runtime::Runtime::new().expect("the system can start threads");
    let ended = runtime.block_on(async {
        let panel = Panel::open(command.options())?;
        let damage = panel.damage_found();
        damage.iter().for_each(terminal::warn);
        let ended = tokio::select! {
            ended = dispatch(panel.clone(), command) => ended,
            () = panel::told_to_end() => Ok(INTERRUPTED.into()),
        };
        panel.damage_found().iter().skip(damage.len()).for_each(terminal::warn);
        panel.close().await;
        ended
    });
    // A read of standard input may still be waiting, and must not hold the exit.
    runtime.shutdown_timeout(std::time::Duration::from_millis(20));
    ended.unwrap_or_else(|problem| {
        terminal::report(&problem);
        failure
    })
}

async fn dispatch(panel: Arc<Panel>, command: Command) -> Result<ExitCode> {
    match command {
        Command::ToolSpaces(command) => spaces::run(&panel, command).await?,
        Command::Servers(command) => return servers::run(&panel, command).await,
        Command::Profile { command, .. } => return profiles::run(&panel, command).await,
        Command::Robot { command, .. } => robot::run(&panel, command).await?,
        Command::LocalTools(command) => local_tools::run(&panel, command).await?,
        Command::Models(command) => models::run(&panel, command).await?,
        Command::Voice { command, .. } => speaking::run(&panel, command).await?,
        Command::Ask(command) => return conversation::ask(panel, command).await,
        Command::Chat(command) => return conversation::chat(panel, command).await,
        Command::Check(command) => return Ok(check::run(&panel, command).await),
        Command::Run(command) => return run::run(panel, command).await,
        Command::Doctor(command) => return doctor::run(&panel, command).await,
        Command::Privacy(command) => privacy::run(&panel, command).await?,
        Command::Backup { file } => backup::back_up(&panel, file).await?,
        Command::Restore(command) => backup::restore(&panel, command).await?,
        Command::Completions { shell } => print_completions(shell),
        Command::Serve(command) => serve::run(panel, command).await?,
    }
    Ok(ExitCode::SUCCESS)
}

fn print_completions(shell: clap_complete::Shell) {
    // Written straight to a closed pipe, it would panic.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), env!("CARGO_BIN_NAME"), &mut script);
    terminal::write(String::from_utf8_lossy(&script));
}
