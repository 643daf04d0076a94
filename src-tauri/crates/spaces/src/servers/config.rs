//! A server's description in JSON, in the shapes that tiny-agents, Claude Desktop and VS Code use.

use std::collections::BTreeMap;

use protocol::{Code, Result};
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::nameless::{host_name, program_name};
use super::{Launch, Secrets, Server, Slot, split_command};
use crate::naming;
use crate::oauth::OAuthClient;

#[derive(Clone, Default, Deserialize)]
#[serde(default, expecting = "a server: an object with a command or a url")]
pub struct ServerConfig {
    #[serde(rename = "type", alias = "transport")]
    pub(super) kind: Option<String>,
    pub(super) name: Option<String>,
    pub(super) command: Option<String>,
    #[serde(deserialize_with = "words")]
    pub(super) args: Vec<String>,
    #[serde(deserialize_with = "texts")]
    pub(super) env: BTreeMap<String, String>,
    pub(super) cwd: Option<String>,
    #[serde(alias = "serverUrl", alias = "httpUrl")]
    pub(super) url: Option<String>,
    #[serde(deserialize_with = "texts")]
    pub(super) headers: BTreeMap<String, String>,
    #[serde(alias = "allowedTools")]
    pub(super) allowed_tools: Option<Vec<String>>,
    pub(super) oauth: Option<OAuthClient>,
    pub(super) disabled: bool,
    /// Older tiny-agents files nest everything here, with headers at `options.requestInit.headers`.
    pub(super) config: Option<Box<ServerConfig>>,
    pub(super) options: Option<Box<ServerConfig>>,
    #[serde(rename = "requestInit")]
    pub(super) request_init: Option<Box<ServerConfig>>,
}

impl ServerConfig {
    /// The same server with nothing nested.
    #[must_use]
    pub fn flattened(mut self) -> Self {
        for inner in [self.config.take(), self.options.take(), self.request_init.take()].into_iter().flatten() {
            let inner = inner.flattened();
            self.args.extend(inner.args);
            self.env.extend(inner.env);
            self.headers.extend(inner.headers);
            (self.command, self.cwd, self.url) =
                (self.command.or(inner.command), self.cwd.or(inner.cwd), self.url.or(inner.url));
            (self.kind, self.allowed_tools) = (self.kind.or(inner.kind), self.allowed_tools.or(inner.allowed_tools));
        }
        self
    }

    /// The environment and header values, where `${input:…}` may stand.
    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut String> {
        self.env.values_mut().chain(self.headers.values_mut())
    }

    /// A server with no name gets one from its address or command.
    pub fn into_server(self, name: Option<&str>) -> Result<Server> {
        let config = self.flattened();
        let given = name.map(String::from).or(config.name);
        let invalid = |cause: &str| Code::ServerInvalid.about_both(given.as_deref().unwrap_or("this server"), cause);
        let kind = config.kind.as_deref().map(|kind| naming::normalise(kind).replace('_', "").to_lowercase());
        let command = config.command.filter(|command| !command.trim().is_empty());
        let (launch, secrets, derived) = match (kind.as_deref(), command, config.url) {
            (None | Some("stdio"), Some(command), _) => {
                let is_line =
                    config.args.is_empty() && command.contains(' ') && !std::path::Path::new(&command).exists();
                let mut words = if is_line { split_command(&command)? } else { [vec![command], config.args].concat() };
                let derived = program_name(&words);
                let secrets: Secrets =
                    config.env.into_iter().map(|(name, value)| (Slot::Env(name), value.into())).collect();
                let args = words.split_off(words.len().min(1));
                (Launch::Program { command: words.concat(), args, cwd: config.cwd }, secrets, derived)
            }
            (None | Some("http" | "streamablehttp" | "sse"), _, Some(url)) => {
                let whole = protocol::web_address(&url)?;
                let bare = format!("{}{}", whole.origin().ascii_serialization(), whole.path());
                let header =
                    |(name, value): (String, String)| (Slot::Header(name.trim().to_owned()), value.trim().into());
                let mut secrets: Secrets = config.headers.into_iter().map(header).collect();
                secrets.extend(
                    (whole.query().is_some() || !whole.username().is_empty())
                        .then(|| (Slot::Url, whole.as_str().into())),
                );
                secrets.extend(config.oauth.map(|client| (Slot::Oauth, serde_json::json!(client).to_string().into())));
                let legacy = kind.as_deref().map_or(bare.ends_with("/sse"), |kind| kind == "sse");
                (Launch::Web { url: bare, legacy }, secrets, host_name(&whole))
            }
            (Some("stdio"), ..) => return Err(invalid("its type is stdio, and it has no command")),
            (Some("http" | "streamablehttp" | "sse"), ..) => return Err(invalid("it has no url")),
            (None, ..) => return Err(invalid("it has neither a command nor a url")),
            (Some(other), ..) => {
                return Err(invalid(&format!("its type is “{other}”, and must be stdio, http or sse")));
            }
        };
        let name = given.or(derived).unwrap_or_else(|| "server".to_owned());
        let server = Server { name, launch, allowed_tools: config.allowed_tools, secrets };
        server.check_values().map(|()| server)
    }
}

/// People write `8080` or `true` where a program wants text.
fn text<E: Error>(value: Value) -> Result<String, E> {
    match value {
        Value::String(text) => Ok(text),
        Value::Number(_) | Value::Bool(_) => Ok(value.to_string()),
        _ => Err(E::custom("expected text in quotes")),
    }
}

fn words<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<String>, D::Error> {
    Option::<Vec<Value>>::deserialize(input)?.into_iter().flatten().map(text).collect()
}

fn texts<'de, D: Deserializer<'de>>(input: D) -> Result<BTreeMap<String, String>, D::Error> {
    let entries = Option::<BTreeMap<String, Value>>::deserialize(input)?.into_iter().flatten();
    entries.map(|(name, value)| Ok((name, text(value)?))).collect()
}
