//! Profiles on their way in or out: the conversation app's two formats, and our own single file.

mod archive;
mod folder;
mod installations;
mod profile_md;

use std::collections::BTreeMap;
use std::path::Path;

pub use archive::SHARED_EXTENSION;
pub use installations::installations;
use protocol::{Code, Problem, Result};
use storage::unreadable;

use crate::{Fact, ProfileFile};

/// Lists the Spaces that a profile's tools come from, since an ID has lost its Space's punctuation.
const SPACES_FILE: &str = "spaces.txt";

/// One profile's texts, by file name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Carried {
    pub name: String,
    pub files: BTreeMap<String, String>,
    /// What could not come along.
    pub remarks: Vec<Problem>,
}

/// Everything that was found at one path.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Parcel {
    pub profiles: Vec<Carried>,
    /// Slugs that were installed where it came from, whether or not a profile uses them.
    pub installed_spaces: Vec<String>,
    /// Slugs that only serve to identify a profile's tools.
    pub known_spaces: Vec<String>,
    pub facts: Vec<Fact>,
    /// Parts that could not be read. The rest still arrives.
    pub remarks: Vec<Problem>,
}

impl Carried {
    pub fn text(&self, file: ProfileFile) -> &str {
        self.files.get(file.file_name()).map_or("", String::as_str)
    }

    /// An empty text leaves the file out, but for `tools.txt`, whose absence means the default tools.
    pub fn set(&mut self, file: ProfileFile, text: &str) {
        match text.trim() {
            "" if file == ProfileFile::Tools => self.files.insert(file.file_name().into(), String::new()),
            "" => self.files.remove(file.file_name()),
            text => self.files.insert(file.file_name().into(), format!("{text}\n")),
        };
    }

    pub fn set_spaces(&mut self, slugs: &[String]) {
        if !slugs.is_empty() {
            self.files.insert(SPACES_FILE.into(), slugs.join("\n") + "\n");
        }
    }

    /// Takes out the list that `set_spaces` put in.
    fn take_spaces(&mut self) -> Vec<String> {
        self.files.remove(SPACES_FILE).map(|text| crate::tool_list::ids(&text)).unwrap_or_default()
    }
}

impl Parcel {
    /// `path` is a profile's folder or any file in it, an installation, its manifest or memory, or a shared file.
    pub fn read(path: &Path) -> Result<Self> {
        let path = path.canonicalize().map_err(|error| unreadable(path, &error))?;
        let parcel = if archive::is_archive(&path) { archive::read(&path)? } else { folder::read(&path)? };
        if parcel.profiles.is_empty() && parcel.installed_spaces.is_empty() && parcel.facts.is_empty() {
            return Err(parcel
                .remarks
                .into_iter()
                .next()
                .unwrap_or_else(|| Code::NothingToImport.about(path.display())));
        }
        Ok(parcel)
    }

    fn add(&mut self, mut profile: Carried) {
        self.known_spaces.extend(profile.take_spaces());
        self.profiles.push(profile);
    }
}

/// The IDs in a `tools.txt`, without the two that the app adds by itself and calls unknown in a profile.
pub fn app_tools(text: &str) -> Vec<String> {
    let mut ids = crate::tool_list::ids(text);
    ids.retain(|id| !["task_status", "task_cancel"].contains(&id.as_str()));
    ids
}

/// The name that a profile's file has here, whatever its letter case. Notepad may have added `.txt`.
fn known_name(name: &str) -> Option<&'static str> {
    let names = ProfileFile::ALL.map(ProfileFile::file_name).into_iter().chain([profile_md::FILE, SPACES_FILE]);
    let name = name.to_lowercase();
    names.into_iter().find(|known| name == *known || name.strip_suffix(".txt") == Some(known))
}
