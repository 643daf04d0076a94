//! `reachy-panel`: the panel's API from a terminal.

mod arguments;
mod conversation;
mod input;
mod profiles;
mod serve;
mod spaces;
mod terminal;
mod transcript;

use std::process::ExitCode;

use clap::Parser;
use panel::{Options, Panel};
use protocol::Result;

use crate::arguments::{Arguments, Command, ProfileCommand};

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    panel::log_to_stderr();
    let runtime = tokio::runtime::Runtime::new().expect("the system can start threads");
    let ended = runtime.block_on(run(arguments.command));
    // A read of standard input or a wake-up may still be waiting, and must not hold the exit.
    runtime.shutdown_background();
    ended.unwrap_or_else(|problem| {
        terminal::report(&problem);
        ExitCode::FAILURE
    })
}

async fn run(command: Command) -> Result<ExitCode> {
    let plain = || Panel::open(Options::default());
    match command {
        Command::ToolSpaces(command) => spaces::run(&*plain()?, command).await?,
        Command::Profile(ProfileCommand::List) => profiles::list(&*plain()?)?,
        Command::Ask(ask) => {
            return conversation::ask(Panel::open(ask.setup.options())?, ask).await;
        }
        Command::Chat(chat) => {
            return conversation::chat(Panel::open(chat.setup.options())?, chat).await;
        }
        Command::Serve(serve) => serve::run(Panel::open(serve.setup.options())?, serve).await?,
    }
    Ok(ExitCode::SUCCESS)
}
