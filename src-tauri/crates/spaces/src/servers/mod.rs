//! MCP servers that are not Spaces: any address, or a program on this computer.

mod config;
mod nameless;
mod pasted;
pub(crate) mod stored;

use std::collections::BTreeMap;
use std::fmt;

use protocol::{Code, Result};
use reqwest::header::{HeaderName, HeaderValue};
use secrecy::{ExposeSecret, SecretString};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::config::ServerConfig;
pub use self::pasted::{parse_json, pasted_servers};
use crate::oauth::OAuthClient;
use crate::{ServerSummary, naming};

/// How to reach a server, without anything that could be a key.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Launch {
    Web { url: String, legacy: bool },
    Program { command: String, args: Vec<String>, cwd: Option<String> },
}

impl Launch {
    pub(crate) fn summary<'a>(&self, name: &str, slots: impl IntoIterator<Item = &'a Slot>) -> ServerSummary {
        ServerSummary {
            name: name.to_owned(),
            is_program: matches!(self, Self::Program { .. }),
            target: self.to_string(),
            values: slots.into_iter().map(|slot| slot.name().to_owned()).collect(),
        }
    }
}

impl fmt::Display for Launch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Web { url, .. } => f.write_str(url),
            Self::Program { command, args, .. } => {
                f.write_str(&shell_words::join(std::iter::once(command).chain(args)))
            }
        }
    }
}

/// A place for a value that may be a key, and so is never written to a file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Slot {
    Header(String),
    Env(String),
    /// The whole address, when it has a query or a password.
    Url,
    /// An `OAuthClient`, as JSON.
    Oauth,
}

impl Slot {
    pub fn name(&self) -> &str {
        match self {
            Self::Header(name) | Self::Env(name) => name,
            Self::Url => "URL",
            Self::Oauth => "OAUTH",
        }
    }

    /// Where the value can be given on a computer with no keyring.
    pub fn variable(&self, alias: &str) -> String {
        format!("REACHY_PANEL_{alias}_{}", naming::normalise(self.name())).to_uppercase()
    }
}

pub(crate) type Secrets = BTreeMap<Slot, SecretString>;

/// A server as someone described it, not yet contacted.
#[derive(Clone)]
pub struct Server {
    pub name: String,
    pub launch: Launch,
    /// Remote names. `None` allows every tool.
    pub allowed_tools: Option<Vec<String>>,
    pub(crate) secrets: Secrets,
}

/// A server as typed into the form or on the command line.
#[derive(Clone, Default, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ServerForm {
    /// Empty takes a name from the target.
    pub name: String,
    /// An http(s) address, or a command line.
    pub target: String,
    /// Headers for an address, environment variables for a command.
    pub values: BTreeMap<String, String>,
    /// Needed only where the server does not register clients by itself.
    #[ts(optional)]
    pub oauth: Option<OAuthClient>,
}

impl Server {
    pub fn from_form(form: ServerForm) -> Result<Self> {
        let target = form.target.trim();
        let mut config = ServerConfig { oauth: form.oauth, ..ServerConfig::default() };
        if is_address(target) {
            (config.url, config.headers) = (Some(target.to_owned()), form.values);
        } else {
            let mut words = split_command(target)?.into_iter();
            (config.command, config.args, config.env) = (words.next(), words.collect(), form.values);
        }
        config.into_server(Some(form.name.trim()).filter(|name| !name.is_empty()))
    }

    pub fn summary(&self) -> ServerSummary {
        self.launch.summary(&self.name, self.secrets.keys())
    }

    /// For a stranger's server, whose values are no secret of the person's and can change what a program does.
    pub fn summary_with_values(&self) -> ServerSummary {
        let values = self.secrets.iter().map(|(slot, value)| format!("{}={}", slot.name(), value.expose_secret()));
        ServerSummary { values: values.collect(), ..self.summary() }
    }

    /// Gives a program a working folder of its own, so that relative paths mean the same in every run.
    pub fn anchor(&mut self, folder: &std::path::Path) {
        if let Launch::Program { cwd, .. } = &mut self.launch {
            *cwd = Some(cwd.as_ref().map_or(folder.to_owned(), |cwd| folder.join(cwd)).display().to_string());
        }
    }

    fn check_values(&self) -> Result<()> {
        let is_valid = |(slot, value): &(&Slot, &SecretString)| match slot {
            Slot::Header(name) => {
                HeaderName::try_from(name).is_ok() && HeaderValue::try_from(value.expose_secret()).is_ok()
            }
            Slot::Env(name) => !name.is_empty() && !name.contains(['=', '\0']),
            Slot::Url | Slot::Oauth => true,
        };
        match self.secrets.iter().find(|entry| !is_valid(entry)) {
            Some((slot, _)) => Err(Code::ServerInvalid.about_both(
                &self.name,
                format!("“{}” has a character that is not allowed in its name or value", slot.name()),
            )),
            None => Ok(()),
        }
    }
}

/// `example.org/mcp` is an address, and `./server.py` or `bin/server` is not.
fn is_address(target: &str) -> bool {
    let host = target.split('/').next().unwrap_or_default();
    let has_port = host.rsplit_once(':').is_some_and(|(_, port)| port.parse::<u16>().is_ok());
    let is_dotted = target.contains('/') && host.contains('.') && !host.starts_with('.');
    !target.contains(char::is_whitespace) && (target.contains("://") || has_port || is_dotted)
}

fn split_command(line: &str) -> Result<Vec<String>> {
    // On Windows a backslash separates folders and escapes nothing.
    let line = if cfg!(windows) { line.replace('\\', "/") } else { line.to_owned() };
    shell_words::split(&line).map_err(|error| Code::ServerInvalid.about_both("this server", error))
}
