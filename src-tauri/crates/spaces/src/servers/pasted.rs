//! JSON as people write and paste it.

use protocol::{Code, Result};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Server, ServerConfig};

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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::Launch;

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
