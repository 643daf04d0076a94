use protocol::Problem;
use robot::AppProfile;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::view::MissingSpace;

/// The conversation app's files on this computer.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Installation {
    pub path: String,
    pub profiles: u32,
    pub spaces: u32,
    pub memories: u32,
}

/// A file from a browser, which cannot tell where it is on disk.
#[derive(Deserialize, TS)]
pub struct Upload {
    /// With the folders that were dropped, such as `pirate/tools.txt`.
    pub path: String,
    pub base64: String,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ImportPreview {
    /// For `importProfiles`, which takes what was shown even if the files have changed since.
    pub ticket: String,
    pub profiles: Vec<ArrivingProfile>,
    /// Not installed here yet.
    pub spaces: Vec<MissingSpace>,
    /// They are those of the person's own installation, and not a stranger's suggestions.
    pub spaces_were_installed: bool,
    /// Not remembered here yet.
    pub memories: Vec<String>,
    /// What cannot come.
    pub remarks: Vec<Problem>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ArrivingProfile {
    pub name: String,
    /// A profile of that name is here, and differs.
    pub clashes: bool,
    /// A profile of that name is here, and is the same.
    pub is_here: bool,
    /// `name`, or one like it that is not taken.
    pub free_name: String,
    pub instructions: String,
    pub tools: Vec<String>,
    /// The files that it brings. Python files among them run only once they have been allowed.
    pub files: Vec<String>,
    pub remarks: Vec<Problem>,
}

#[derive(Clone, Debug, Deserialize, TS)]
pub struct ImportChoice {
    /// Into the preview's `profiles`.
    pub index: u32,
    pub name: String,
    /// A profile of that name goes to the trash first.
    pub replace: bool,
}

#[derive(Clone, Debug, Default, Serialize, TS)]
pub struct Imported {
    pub profiles: Vec<String>,
    pub spaces: Vec<String>,
    pub memories: u32,
    /// One part failing does not stop the others.
    pub problems: Vec<Problem>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ExportFormat {
    /// A folder with `instructions.txt` and `tools.txt`, for the conversation app up to 0.10.
    Text,
    /// A folder with `profile.md`, for the conversation app from 1.0.
    ProfileMd,
    /// One file, for another Reachy Panel.
    Shared,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Exported {
    pub path: String,
    /// They must be added wherever it is used.
    pub spaces: Vec<String>,
    /// What will not work there.
    pub remarks: Vec<Problem>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct AppView {
    /// IDs. Those that people made start with `user_personalities/`.
    pub profiles: Vec<String>,
    pub current: String,
    pub startup: String,
    pub spaces: Vec<String>,
    pub locked: bool,
    /// Profiles that were pushed from here and are gone, as happens when the app is updated.
    pub lost: Vec<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PushPlan {
    /// The profile's ID in the app.
    pub id: String,
    pub before: Option<AppProfile>,
    pub after: AppProfile,
    /// `before` is not what was last pushed from here, so someone's work would be overwritten.
    pub overwrites: bool,
    pub spaces_to_add: Vec<String>,
    /// What will not work there.
    pub remarks: Vec<Problem>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Pushed {
    pub id: String,
    pub remarks: Vec<Problem>,
}

#[derive(Clone, Debug, Default, Serialize, TS)]
pub struct Restored {
    pub pushed: Vec<Pushed>,
    /// One profile failing does not stop the others.
    pub problems: Vec<Problem>,
}
