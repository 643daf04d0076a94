//! A server's description in JSON, in the shapes that tiny-agents, Claude Desktop and VS Code use.

use std::collections::BTreeMap;

use protocol::{Code, Result};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::{Launch, Secrets, Server, Slot, split_command};
use crate::naming;
use crate::oauth::OAuthClient;

/// Programs that only run another, and words that say nothing about which server it is.
const LAUNCHERS: [&str; 14] =
    ["npx", "uvx", "uv", "bunx", "pnpm", "dlx", "pipx", "node", "deno", "docker", "run", "sh", "bash", "cmd"];
const FILLER: [&str; 7] = ["mcp", "server", "modelcontextprotocol", "index", "main", "dist", "www"];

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

/// `npx -y @playwright/mcp@latest` is "playwright".
fn program_name(words: &[String]) -> Option<String> {
    words.iter().filter(|word| !word.starts_with('-')).find_map(|word| {
        let unversioned = word
            .rsplit_once('@')
            .filter(|(name, _)| !name.is_empty() && !name.ends_with('/'))
            .map_or(word.as_str(), |(name, _)| name);
        let mut stems = unversioned.rsplit(['/', '\\']).map(|part| part.split('.').next().unwrap_or_default());
        let first = stems.clone().next()?;
        (!LAUNCHERS.contains(&first) && !first.starts_with("python")).then(|| stems.find_map(telling))?
    })
}

fn host_name(url: &url::Url) -> Option<String> {
    url.domain().filter(|host| *host != "localhost")?.split('.').find_map(telling)
}

fn telling(text: &str) -> Option<String> {
    let words: Vec<_> = naming::words(text).filter(|word| !FILLER.contains(word)).collect();
    (!words.is_empty()).then(|| words.join("_"))
}

/// Reads JSON as people write it, comments and trailing commas included. `origin` names it in the error.
pub fn parse_json<T: DeserializeOwned>(text: &str, origin: &str) -> Result<T> {
    let mut text = unfenced(text);
    // Blanking keeps every line where it was. What cannot be blanked, the parser reports.
    let _ = json_strip_comments::strip(&mut text);
    serde_json::from_str(&text).map_err(|error| {
        let cause = error.to_string();
        let subjects =
            [origin, &error.line().to_string(), cause.rsplit_once(" at line ").map_or(&cause, |(cause, _)| cause)];
        protocol::Problem::new(Code::JsonMalformed, subjects.map(String::from).into())
    })
}

/// Text copied from a README or a chat often comes in a Markdown fence.
fn unfenced(text: &str) -> String {
    let lines = text.trim_start_matches('\u{feff}').lines();
    lines.map(|line| if line.trim_start().starts_with("```") { "" } else { line }).collect::<Vec<_>>().join("\n")
}

/// The servers in an `mcpServers` block, with or without its outer braces and key.
pub fn pasted_servers(text: &str) -> Result<Vec<Server>> {
    const ORIGIN: &str = "The pasted text";
    let text = unfenced(text);
    let text = if text.trim_start().starts_with('"') { format!("{{{text}\n}}") } else { text };
    let root: Value = parse_json(&text, ORIGIN)?;
    let block = ["/mcpServers", "/servers", "/mcp/servers"].iter().find_map(|path| root.pointer(path)).unwrap_or(&root);
    let entries: Vec<(Option<&str>, &Value)> = match block {
        Value::Array(list) => list.iter().map(|entry| (None, entry)).collect(),
        Value::Object(named) if !block["command"].is_string() && !block["url"].is_string() => {
            named.iter().map(|(name, entry)| (Some(name.as_str()), entry)).collect()
        }
        single => vec![(None, single)],
    };
    let mut servers = Vec::new();
    for (name, entry) in entries {
        let config = ServerConfig::deserialize(entry)
            .map_err(|error| Code::ServerInvalid.about_both(name.unwrap_or("this server"), error))?;
        if !config.disabled {
            servers.push(config.into_server(name)?);
        }
    }
    if servers.is_empty() {
        Err(Code::ServerInvalid.about_both("the pasted text", "it lists no server"))
    } else {
        Ok(servers)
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn read(text: &str) -> Vec<(String, String, Vec<String>)> {
        let summaries = pasted_servers(text).unwrap().into_iter().map(|server| server.summary());
        summaries.map(|summary| (summary.name, summary.target, summary.values)).collect()
    }

    #[test]
    fn a_block_reads_the_same_however_much_of_it_was_copied() {
        let entry = r#""files": { "command": "npx", "args": ["-y", "a b", 8], "env": { "KEY": 1 }, }"#;
        let expected = [("files".to_owned(), "npx -y 'a b' 8".to_owned(), vec!["KEY".to_owned()])];
        for text in [
            format!("\u{feff}{{ \"mcpServers\": {{ {entry} }} // mine\r\n}}"),
            format!("\"mcpServers\": {{ {entry} }}"),
            format!("{{ \"servers\": {{ {entry}, \"off\": {{ \"disabled\": true }} }} }}"),
            format!("{{ {entry} }}"),
            format!("```json\n{entry},\n```"),
        ] {
            assert_eq!(read(&text), expected, "{text}");
        }
    }

    #[test]
    fn the_nested_form_gives_up_its_headers_and_a_query_is_kept_secret() {
        let nested = r#"[{ "type": "SSE", "config": { "url": "https://mcp.example.org/sse?key=1",
            "options": { "requestInit": { "headers": { "Authorization": "Bearer x" } } } } }]"#;
        assert_eq!(
            read(nested),
            [("example".into(), "https://mcp.example.org/sse".into(), vec!["Authorization".into(), "URL".into()])]
        );
    }

    #[test]
    fn nameless_programs_are_named_after_what_they_run() {
        for (line, name) in [
            ("npx -y @playwright/mcp@latest", "playwright"),
            ("npx @modelcontextprotocol/server-filesystem /tmp", "filesystem"),
            ("/usr/bin/python3.11 tools/weather_server.py", "weather"),
            ("node /opt/notes/dist/index.js", "notes"),
            ("uvx mcp-server-time", "time"),
            ("python server.py", "server"),
        ] {
            assert_eq!(read(&format!("{{ \"command\": \"{line}\" }}"))[0].0, name);
        }
    }

    #[test]
    fn mistakes_are_named() {
        let message = |text| pasted_servers(text).err().unwrap().message;
        assert!(message("{\n\"a\": {\n\"url\" \"x\" } }").contains("line 3: expected `:`"));
        assert!(message(r#"{ "a": { "type": "ws", "url": "http://x" } }"#).contains("stdio, http or sse"));
        assert!(message(r#"{ "a": { "url": "http://x", "headers": { "A": "b\nc" } } }"#).contains("“A”"));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn comment_like_arguments_survive(args in prop::collection::vec("[/*#,\\]}\"\\\\ aé]{0,8}", 1..4)) {
            let pasted = serde_json::json!({ "command": "x", "args": args }).to_string();
            let server = pasted_servers(&pasted).unwrap().remove(0);
            prop_assert_eq!(server.launch, Launch::Program { command: "x".into(), args, cwd: None });
        }
    }
}
