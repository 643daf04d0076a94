//! Standard input, line by line, without blocking the events.

use std::io::{IsTerminal, Write};

use tokio::io::{AsyncBufReadExt, BufReader, Split, Stdin};

pub struct Input {
    lines: Split<BufReader<Stdin>>,
    /// A person is typing, so they can be asked things.
    pub is_person: bool,
}

impl Input {
    pub fn new() -> Self {
        Self {
            lines: BufReader::new(tokio::io::stdin()).split(b'\n'),
            is_person: std::io::stdin().is_terminal(),
        }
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

    pub async fn confirm(&mut self, question: &str) -> bool {
        let answer = self.line(&format!("{question} [y/N] ")).await.unwrap_or_default();
        ["y", "yes"].contains(&answer.to_lowercase().as_str())
    }
}
