//! Standard input, line by line, without blocking the events.

use std::io::{IsTerminal, Write};

use protocol::Arguments;
use serde_json::Value;
use tokio::io::{AsyncBufReadExt, BufReader, Split, Stdin};

pub struct Input {
    lines: Split<BufReader<Stdin>>,
    /// A person is typing, so they can be asked things.
    pub is_person: bool,
}

impl Input {
    pub fn new() -> Self {
        Self { lines: BufReader::new(tokio::io::stdin()).split(b'\n'), is_person: std::io::stdin().is_terminal() }
    }

    /// `None` at the end of input, or on Ctrl-C. Only a person sees the prompt.
    pub async fn line(&mut self, prompt: &str) -> Option<String> {
        if self.is_person {
            let _ = write!(std::io::stderr(), "{prompt}");
        }
        let line = tokio::select! {
            line = self.lines.next_segment() => line.ok()??,
            _ = tokio::signal::ctrl_c() => return None,
        };
        Some(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_owned())
    }

    /// Like `line`, without showing what a person types.
    pub async fn secret(&mut self, prompt: &str) -> Option<String> {
        if !self.is_person {
            return self.line(prompt).await;
        }
        let _ = write!(std::io::stderr(), "{prompt}");
        tokio::task::spawn_blocking(|| console::Term::stderr().read_secure_line()).await.ok()?.ok()
    }

    /// Asks for each field of a server's form. A blank leaves the field to its default.
    pub async fn form(&mut self, schema: &Value) -> Option<Arguments> {
        let mut answer = Arguments::new();
        for (name, field) in schema["properties"].as_object().into_iter().flatten() {
            let hints = ["description", "enum", "default"]
                .into_iter()
                .filter_map(|key| Some(format!(" {key}: {}", field.get(key)?)));
            let typed = self
                .line(&crate::terminal::plain(&format!("{name} ({}{}): ", field["type"], String::from_iter(hints))))
                .await?;
            answer.extend((!typed.is_empty()).then(|| (name.clone(), typed.into())));
        }
        Some(answer)
    }

    pub async fn confirm(&mut self, question: &str) -> bool {
        let answer = self.line(&format!("{question} [y/N] ")).await.unwrap_or_default();
        ["y", "yes"].contains(&answer.to_lowercase().as_str())
    }
}
