use std::collections::VecDeque;
use std::sync::Arc;

use parking_lot::Mutex;
use secrecy::{ExposeSecret, SecretString};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, BufReader};
use tokio::process::ChildStderr;

const LOG_LINES: usize = 300;
const LINE_BYTES: u64 = 2000;
const LAST_WORDS: usize = 12;

/// The latest lines that a program wrote to standard error, across its restarts.
#[derive(Clone, Default)]
pub struct Log(Arc<Mutex<VecDeque<String>>>);

impl Log {
    pub fn lines(&self) -> Vec<String> {
        self.0.lock().iter().cloned().collect()
    }

    /// The end of the log, to explain a program that has died.
    pub fn last_words(&self) -> String {
        let lines = self.lines();
        lines[lines.len().saturating_sub(LAST_WORDS)..].join("\n")
    }

    pub(crate) async fn follow(self, stderr: ChildStderr, secrets: Vec<SecretString>) {
        let (mut reader, mut bytes) = (BufReader::new(stderr), Vec::new());
        while (&mut reader).take(LINE_BYTES).read_until(b'\n', &mut bytes).await.is_ok_and(|count| count > 0) {
            // Short values such as "1" are not keys, and hiding them would garble the log.
            let keys = secrets.iter().map(ExposeSecret::expose_secret).filter(|secret| secret.len() >= 8);
            let line = keys
                .fold(String::from_utf8_lossy(&bytes).trim_end().to_owned(), |line, key| line.replace(key, "[hidden]"));
            bytes.clear();
            let mut lines = self.0.lock();
            lines.push_back(line);
            if lines.len() > LOG_LINES {
                lines.pop_front();
            }
        }
    }
}
