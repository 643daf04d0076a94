//! `servers`: MCP servers that are not Spaces.

use std::process::ExitCode;

use panel::api::TickIn;
use panel::view::SourceKind;
use panel::{OAuthClient, Panel, Server, ServerForm};
use protocol::{Code, Result};

use crate::arguments::{AddServer, ServersCommand};
use crate::{sources, terminal};

pub async fn run(panel: &Panel, command: ServersCommand) -> Result<ExitCode> {
    match command {
        ServersCommand::Add(command) => return add(panel, vec![described(&command)?], command.ticking.into()).await,
        ServersCommand::Import { file, ticking } => {
            let text = match file.to_str() {
                Some("-") => {
                    std::io::read_to_string(std::io::stdin()).map_err(|error| storage::unreadable(&file, &error))?
                }
                _ => storage::read_text(&file)?
                    .ok_or_else(|| storage::unreadable(&file, &std::io::ErrorKind::NotFound.into()))?,
            };
            return add(panel, panel::pasted_servers(&text)?, ticking.into()).await;
        }
        ServersCommand::List => sources::list(
            panel,
            SourceKind::Server,
            "No servers are installed. Add one: reachy-panel servers add NAME URL",
        )?,
        ServersCommand::Remove { name } => sources::remove(panel, &name).await?,
        ServersCommand::Refresh(command) => sources::refresh(panel, command).await?,
        ServersCommand::SignIn { name } => {
            panel.sign_in(&name, &sources::show_step).await?;
            terminal::line("Signed in.");
        }
    }
    Ok(ExitCode::SUCCESS)
}

async fn add(panel: &Panel, servers: Vec<Server>, tick_in: TickIn) -> Result<ExitCode> {
    let mut code = ExitCode::SUCCESS;
    for mut server in servers {
        server.anchor(&std::env::current_dir().unwrap_or_default());
        match panel.add_server(server, tick_in.clone(), &sources::show_step).await {
            Ok(added) => sources::show_added(&added),
            Err(problem) => {
                terminal::report(&problem);
                code = ExitCode::FAILURE;
            }
        }
    }
    Ok(code)
}

fn described(command: &AddServer) -> Result<Server> {
    let pair = |text: &String| {
        let (name, value) = text
            .split_once([':', '='])
            .ok_or_else(|| Code::ServerInvalid.about_both(&command.name, "write each value as NAME=VALUE"))?;
        Ok((name.trim().to_owned(), value.to_owned()))
    };
    let client = |id: &String| OAuthClient {
        client_id: Some(id.clone()),
        client_secret: command.client_secret.clone(),
        ..OAuthClient::default()
    };
    Server::from_form(ServerForm {
        name: command.name.clone(),
        target: match &command.target[..] {
            [whole] => whole.clone(),
            words => shell_words::join(words),
        },
        values: command.values.iter().map(pair).collect::<Result<_>>()?,
        oauth: command.client_id.as_ref().map(client),
    })
}
