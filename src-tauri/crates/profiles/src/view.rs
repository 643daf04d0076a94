use protocol::Problem;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The text files that make up a profile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ProfileFile {
    Instructions,
    Tools,
    Greeting,
    Language,
    Voice,
    Notes,
    Checks,
}

impl ProfileFile {
    pub(crate) const ALL: [Self; 7] =
        [Self::Instructions, Self::Tools, Self::Greeting, Self::Language, Self::Voice, Self::Notes, Self::Checks];

    pub fn file_name(self) -> &'static str {
        match self {
            Self::Instructions => "instructions.txt",
            Self::Tools => "tools.txt",
            Self::Greeting => "greeting.txt",
            Self::Language => "language.txt",
            Self::Voice => "voice.txt",
            Self::Notes => "tool_notes.toml",
            Self::Checks => "checks.toml",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Origin {
    /// Comes with the app and has no folder yet. The first edit makes one.
    Bundled,
    /// Comes with the app and has a folder. Deleting it brings the original back.
    Edited,
    Own,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ProfileSummary {
    pub name: String,
    pub origin: Origin,
    /// The start of its instructions.
    pub blurb: String,
    /// The IDs in its `tools.txt`.
    pub tools: Vec<String>,
    /// Why it cannot be read, if so.
    pub problem: Option<Problem>,
}

/// A profile's texts, with `\n` line endings whatever is on disk.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Profile {
    pub name: String,
    pub origin: Origin,
    pub folder: String,
    pub instructions: String,
    pub tools: String,
    pub greeting: String,
    pub language: String,
    /// Any service's name for a voice.
    pub voice: String,
    /// It has no `tools.txt`, so `tools` is the default profile's.
    pub inherits_tools: bool,
}

/// Instructions with their `[include]` lines replaced.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Expanded {
    pub text: String,
    /// Include lines that name no prompt. They stay in `text` as written.
    pub unknown_includes: Vec<String>,
}
