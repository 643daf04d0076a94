//! What front ends are shown: domain facts joined across crates.

use std::collections::BTreeMap;

use agent::Recipe;
use inference::{DownloadStage, Stock};
use models::{ModelChoice, Preset};
use profiles::{Expanded, Profile};
use protocol::{Event, Pose, Problem, Tool, ToolNote};
use serde::Serialize;
use spaces::{AddStage, Health, ServerSummary};
use ts_rs::TS;
use voice::Levels;

use crate::settings::{Language, Theme};
use crate::speaking::view::{VoiceOffer, VoiceSettings};

/// Pushed to every front end as things happen.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Notice {
    Event {
        event: Event,
    },
    /// Something of this kind changed, here or in another program: fetch it again.
    Changed {
        topic: Topic,
    },
    /// `space` is the text given to `addSpace`, a `MissingSpace`'s alias, a server's name
    /// (its target if it has none), or the `agent` given to `importAgent`.
    Adding {
        space: String,
        stage: AddStage,
    },
    /// The request for `source`, named as in `Adding`, waits for the person to sign in at `url`.
    SignIn {
        source: String,
        url: String,
    },
    /// Progress of checks or an experiment, in requests to the model. It may end before `total`.
    Rehearsed {
        done: u32,
        total: u32,
    },
    /// The built-in model is reading many tools that are new to it, and answers when `done` is `total`.
    ReadingTools {
        done: usize,
        total: usize,
    },
    /// The robot's pose: on subscribing, then up to 30 times a second while it changes.
    Pose {
        pose: Pose,
    },
    /// While `watchCamera` is kept up: base64, up to 8 a second. `null` when it has ended.
    Picture {
        jpeg: Option<String>,
    },
    /// Up to 20 times a second while sound is heard or played.
    Levels {
        levels: Levels,
    },
    /// Notices were dropped because the front end fell behind: fetch everything again.
    Lagged,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Topic {
    /// `profiles`, `profile`, `includes`, `checks`, `turn` for its warnings, and `sources` for its `usedBy`.
    Profiles,
    /// `sources`, `localFiles`, `recipes`, and `profile` for what its IDs resolve to.
    Sources,
    /// `settings` and `status`.
    Settings,
    /// `conversations`, `turns`, `toolRecords` and `status`.
    Conversations,
    /// `robot`.
    Robot,
    /// `memories`, and `profile` for its prompt.
    Memory,
    /// `builtIn` and `speechModels`. Five times a second during a download.
    BuiltIn,
    /// `voice`.
    Voice,
    /// `senses`.
    Senses,
    /// `findings`.
    CheckUp,
    /// The history was erased, or a backup restored: drop the conversations in view, and fetch everything again.
    Everything,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    pub version: &'static str,
    pub home: String,
    pub active_profile: String,
    /// `REACHY_MINI_CUSTOM_PROFILE` chose the active profile at start.
    pub profile_from_environment: bool,
    /// Absent only when the settings or the command line name none that can be used.
    pub model: Option<ModelChoice>,
    /// The conversation in which a turn is running.
    pub busy_with: Option<String>,
    /// From `REACHY_PANEL_BANNER`; shown on every screen.
    pub banner: Option<String>,
    /// Why the settings or the history cannot be used, or that a damaged file was set aside.
    pub problem: Option<Problem>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SettingsView {
    /// Absent until the person chooses one; the built-in model is used meanwhile.
    pub model: Option<ModelChoice>,
    pub town: String,
    pub theme: Theme,
    pub language: Language,
    /// Zero keeps conversations for ever.
    pub keep_days: u32,
    pub presets: Vec<Preset>,
    pub voice: VoiceSettings,
    pub voice_offers: Vec<VoiceOffer>,
    /// The `endpoint` for `keyPlace`, `saveKey` and `forgetKey`, if the voice service is an online one.
    pub voice_key_endpoint: Option<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct BuiltInView {
    #[serde(flatten)]
    pub stock: Stock,
    /// Present while a download runs.
    pub stage: Option<DownloadStage>,
    /// Why the latest download failed.
    pub problem: Option<Problem>,
}

/// A stronger model that needs no setting up.
#[derive(Clone, Debug, Serialize, TS)]
pub struct NearbyModel {
    pub title: &'static str,
    pub model: ModelChoice,
    /// What it would silently get wrong with the active profile.
    pub pitfall: Option<Problem>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ProfileView {
    #[serde(flatten)]
    pub profile: Profile,
    /// What the model is told: the expanded instructions, then language, date and town.
    pub prompt: Expanded,
    /// The IDs that resolve, spelled as their tools spell them.
    pub ticked: Vec<String>,
    /// The chosen voice service's voice for this profile: the one it names, or the nearest.
    pub speaks_as: &'static str,
    pub unresolved: Vec<Unresolved>,
    pub missing_spaces: Vec<MissingSpace>,
    /// By tool ID in lower case.
    pub notes: BTreeMap<String, ToolNote>,
    /// Why `tool_notes.toml` cannot be read, if so. Turns fail until it is mended.
    pub notes_problem: Option<Problem>,
    pub can_undo: bool,
    pub can_redo: bool,
}

/// An ID in `tools.txt` that names no tool.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Unresolved {
    pub id: String,
    pub remedy: Remedy,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Remedy {
    AddSpace {
        space: MissingSpace,
    },
    DidYouMean {
        id: String,
    },
    /// A Python file of that name waits for the person's agreement.
    AllowLocalFile {
        file: String,
    },
    None,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct MissingSpace {
    pub alias: String,
    /// Known for featured Spaces. Others are looked up on the Hub when added.
    pub slug: Option<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct RecipeView {
    pub recipe: Recipe,
    /// Its steps' tools that are not installed. While there are any, it cannot be ticked.
    pub missing: Vec<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct SourceList {
    pub sources: Vec<SourceView>,
    /// An unreadable manifest or a name clash. Turns fail until it is mended.
    pub problem: Option<Problem>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SourceView {
    pub kind: SourceKind,
    /// A Space's slug, a server's name or a Python file's path. It is the `source` of this source's calls.
    pub name: String,
    pub title: String,
    pub emoji: Option<String>,
    pub tools: Vec<ToolView>,
    pub health: Health,
    /// The profiles whose `tools.txt` has a line for it.
    pub used_by: Vec<String>,
    /// For a Python file in a profile's folder: the one profile that can tick its tools.
    pub only_in: Option<String>,
    /// For a server: what it starts or contacts.
    pub server: Option<ServerSummary>,
    /// For a Space: whether it is sent the person's Hub token.
    pub hub_token: Option<HubToken>,
    /// It works here, but its Gradio is too old for the robot's own conversation app.
    pub too_old_for_robot: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum HubToken {
    Withheld,
    Shared,
    /// The Space is private.
    Needed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum SourceKind {
    BuiltIn,
    /// One Python file.
    Local,
    Combined,
    Space,
    Server,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ToolView {
    #[serde(flatten)]
    pub tool: Tool,
    pub ask_first: bool,
    /// How long a call may go without a result or progress.
    pub timeout_seconds: u32,
    /// Until `askFirst` is set either way, it asks only in a turn that has read a stranger's text.
    pub asks_after_remote_content: bool,
    /// The conversation goes on while it runs.
    pub in_background: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Added {
    pub name: String,
    pub tools: Vec<String>,
    pub already_installed: bool,
    /// The profile in which the tools are now ticked, unless it was install only.
    pub profile: Option<String>,
    pub too_old_for_robot: bool,
    /// With no keyring, a server's values last until the app closes. Later runs read these variables.
    pub unkept_secrets: Vec<String>,
}

/// How one of several pasted servers fared: `added` or `problem` is set.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct AddedServer {
    pub name: String,
    pub added: Option<Added>,
    pub problem: Option<Problem>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Removed {
    pub name: String,
    /// The profiles that lost lines.
    pub profiles: Vec<String>,
}
