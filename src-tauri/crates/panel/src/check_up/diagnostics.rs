//! A file to send to whoever helps. Settings go in by name, so that a new one stays out until it is added here.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use inference::Pack;
use protocol::{Code, Problem, Result};
use regex::Regex;
use serde_json::{Value, json};
use storage::{read_text, write_text};

use super::view::{Finding, Part};
use crate::Panel;

const TITLE: &str = "Reachy Panel diagnostics";
const LOG_LINES: usize = 300;

/// In addresses: a user and password, a query, and a long part of the path, where some services put their key.
static PRIVATE: LazyLock<[(Regex, &str); 4]> = LazyLock::new(|| {
    [
        (r"//[^\s/]+@", "//"),
        (r"[^\s/:“(]+:[^\s/]+@", ""),
        (r"\?[^\s”)]+", ""),
        (r"(://[^\s/]+(?:/[^\s/]{0,23})*)/[^\s/”)]{24,}[^\s”)]*", "$1/…"),
    ]
    .map(|(pattern, with)| (Regex::new(pattern).expect("the patterns are fixed"), with))
});

fn without_address_secrets(text: &str) -> String {
    PRIVATE.iter().fold(text.to_owned(), |text, (pattern, with)| pattern.replace_all(&text, *with).into_owned())
}

impl Panel {
    /// JSON, with the latest check-up's findings.
    pub fn diagnostics(&self) -> String {
        let mut report = json!({
            "title": TITLE,
            "version": env!("CARGO_PKG_VERSION"),
            "madeAt": jiff::Timestamp::now().to_string(),
            "system": {
                "os": std::env::consts::OS,
                "release": system_release(),
                "processor": std::env::consts::ARCH,
                "cores": std::thread::available_parallelism().map_or(0, usize::from),
            },
            "findings": Vec::from_iter(self.findings().into_iter().map(impersonal)),
            "problem": self.status().problem.map(without_quotation),
            "settings": self.plain_settings().ok(),
            "downloaded": {
                "builtInModel": self.pack_view(Pack::BuiltIn).stock.is_complete,
                "speechModels": self.pack_view(Pack::Speech).stock.is_complete,
            },
            "log": log_tail(&self.home.join(crate::logs::FOLDER)),
        });
        self.mask(&mut report);
        format!("{report:#}\n")
    }

    /// Replaces an older diagnostic file, and nothing else.
    pub fn save_diagnostics(&self, file: &Path) -> Result<()> {
        let is_ours = |text: String| serde_json::from_str(&text).is_ok_and(|old: Value| old["title"] == TITLE);
        if file.exists() && !read_text(file).is_ok_and(|text| text.is_some_and(is_ours)) {
            return Err(Code::ExportTargetTaken.about(file.display()));
        }
        write_text(file, &self.diagnostics())
    }

    fn plain_settings(&self) -> Result<Value> {
        let settings = self.settings()?;
        Ok(json!({
            "model": self.model_choice().ok(),
            "voice": self.voice_settings()?,
            "robot": self.robot().view().borrow().address,
            "hub": self.catalog.hub().endpoint(),
            "keepDays": settings.keep_days,
            "hasTown": !settings.town.is_empty(),
            "tickedTools": self.library.tool_ids(&self.active_profile()).ok(),
            "toolRules": settings.tools,
        }))
    }

    fn mask(&self, value: &mut Value) {
        match value {
            Value::String(text) => {
                let folders = [(Some(self.home.root().to_owned()), "<data folder>"), (std::env::home_dir(), "~")];
                for (folder, mask) in folders {
                    // A home of `/` is in every path.
                    if let Some(folder) = folder.filter(|folder| folder.parent().is_some()) {
                        *text = text.replace(&*folder.to_string_lossy(), mask);
                    }
                }
                *text = without_address_secrets(&self.keys.redact(std::mem::take(text)));
            }
            Value::Array(items) => items.iter_mut().for_each(|item| self.mask(item)),
            Value::Object(fields) => fields.values_mut().for_each(|field| self.mask(field)),
            _ => {}
        }
    }
}

/// People name profiles after themselves.
fn impersonal(finding: Finding) -> Finding {
    let name = finding.name.filter(|_| finding.part != Part::Profile);
    Finding { name, problem: finding.problem.map(without_quotation), ..finding }
}

/// These details quote a file, or what a program wrote while it served earlier conversations.
fn without_quotation(problem: Problem) -> Problem {
    let quotes = matches!(problem.code, Code::ProgramFailed | Code::FileMalformed | Code::FileSetAside);
    Problem { detail: problem.detail.filter(|_| !quotes), ..problem }
}

/// Linux only, where the distribution decides which webview and sound system there are.
fn system_release() -> Option<String> {
    let text = fs::read_to_string("/etc/os-release").ok()?;
    Some(text.lines().find_map(|line| line.strip_prefix("PRETTY_NAME="))?.trim_matches('"').to_owned())
}

fn log_tail(folder: &Path) -> Vec<String> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut files: Vec<PathBuf> = files.filter(|file| file.extension().is_some_and(|ending| ending == "log")).collect();
    files.sort_by_cached_key(|file| std::cmp::Reverse(file.metadata().and_then(|file| file.modified()).ok()));
    let newest_first = files.iter().flat_map(|file| {
        let text = String::from_utf8_lossy(&fs::read(file).unwrap_or_default()).into_owned();
        Vec::from_iter(text.lines().rev().take(LOG_LINES).map(String::from))
    });
    let mut lines: Vec<_> = newest_first.take(LOG_LINES).collect();
    lines.reverse();
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_keeps_its_host_and_loses_what_could_be_a_key() {
        for (text, masked) in [
            ("for url (https://ada:pw@example.org/v1?key=abc): refused", "for url (https://example.org/v1): refused"),
            ("“ada:pw@example.org:80/v1?abc” is bad", "“example.org:80/v1” is bad"),
            ("https://token@example.org/s/0123456789abcdef01234567/mcp", "https://example.org/s/…"),
            (
                "https://a-long-name-of-some-kind.hf.space/gradio_api/mcp/",
                "https://a-long-name-of-some-kind.hf.space/gradio_api/mcp/",
            ),
        ] {
            assert_eq!(without_address_secrets(text), masked);
        }
    }
}
