//! Finding and reading profiles.

use std::collections::HashMap;
use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;

use parking_lot::Mutex;
use protocol::{Code, Result};
use storage::{Home, read_text, unreadable};

use crate::history::History;
use crate::{Origin, Profile, ProfileFile, ProfileSummary, bundled, names, tool_list};

pub const DEFAULT_PROFILE: &str = "default";
pub(crate) const DEFAULT_INSTRUCTIONS: &str = "[default_prompt]\n";

/// The bundled profiles and those in the data folder, which win.
pub struct Library {
    pub(crate) home: Home,
    pub(crate) histories: Mutex<HashMap<PathBuf, History>>,
}

/// Where a profile is, or will be once it is edited.
pub(crate) struct Place {
    pub name: String,
    pub origin: Origin,
    pub folder: PathBuf,
}

impl Place {
    pub fn path(&self, file: ProfileFile) -> PathBuf {
        self.folder.join(file.file_name())
    }

    /// The file as it is stored, if the profile has it.
    pub fn stored(&self, file: ProfileFile) -> Result<Option<String>> {
        match self.origin {
            Origin::Bundled => Ok(bundled::profile_file(&self.name, file).map(String::from)),
            Origin::Edited | Origin::Own => read_text(&self.path(file)),
        }
    }
}

impl Library {
    pub fn new(home: Home) -> Self {
        Self { home, histories: Mutex::default() }
    }

    /// Empties every profile's Undo and Redo, for when their files have all been replaced.
    pub fn forget_edits(&self) {
        self.histories.lock().clear();
    }

    /// Every profile, the default first. One that cannot be read is listed with its problem.
    pub fn list(&self) -> Result<Vec<ProfileSummary>> {
        let summarise = |place: Place| {
            let (blurb, tools, problem) = match self.read_at(&place) {
                Ok(profile) => (self.blurb(&profile.instructions), tool_list::ids(&profile.tools), None),
                Err(problem) => (String::new(), Vec::new(), Some(problem)),
            };
            ProfileSummary { name: place.name, origin: place.origin, blurb, tools, problem }
        };
        Ok(self.places()?.into_iter().map(summarise).collect())
    }

    /// The profile's own first line, or else that of what it includes.
    fn blurb(&self, instructions: &str) -> String {
        let first_line = |text: &str| {
            let line = text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with(['[', '#']))?;
            Some(line.chars().take(160).collect())
        };
        first_line(instructions).or_else(|| first_line(&self.expand(instructions).ok()?.text)).unwrap_or_default()
    }

    pub fn read(&self, name: &str) -> Result<Profile> {
        self.read_at(&self.find(name)?)
    }

    /// The name as the profile itself spells it.
    pub fn stored_name(&self, name: &str) -> Result<String> {
        Ok(self.find(name)?.name)
    }

    /// Where the profile's files are, or would be if it were edited.
    pub fn folder_path(&self, name: &str) -> Result<PathBuf> {
        Ok(self.find(name)?.folder)
    }

    /// Each profile's name and `folder_path`.
    pub fn folders(&self) -> Result<Vec<(String, PathBuf)>> {
        Ok(self.places()?.into_iter().map(|place| (place.name, place.folder)).collect())
    }

    /// The IDs in the profile's `tools.txt`, without reading its other files.
    pub fn tool_ids(&self, name: &str) -> Result<Vec<String>> {
        Ok(tool_list::ids(&self.text(&self.find(name)?, ProfileFile::Tools)?))
    }

    pub(crate) fn read_at(&self, place: &Place) -> Result<Profile> {
        Ok(Profile {
            name: place.name.clone(),
            origin: place.origin,
            folder: place.folder.display().to_string(),
            instructions: self.text(place, ProfileFile::Instructions)?,
            tools: self.text(place, ProfileFile::Tools)?,
            greeting: self.text(place, ProfileFile::Greeting)?,
            language: self.text(place, ProfileFile::Language)?,
            voice: self.text(place, ProfileFile::Voice)?,
            inherits_tools: place.origin != Origin::Bundled
                && place.name != DEFAULT_PROFILE
                && !place.path(ProfileFile::Tools).exists(),
        })
    }

    /// The text in force: the file, or what stands in for a missing one.
    pub(crate) fn text(&self, place: &Place, file: ProfileFile) -> Result<String> {
        if let Some(stored) = place.stored(file)? {
            return Ok(unix_lines(&stored));
        }
        let original = bundled::profile_file(&place.name, file);
        Ok(match file {
            ProfileFile::Tools if place.name != DEFAULT_PROFILE => self.text(&self.find(DEFAULT_PROFILE)?, file)?,
            ProfileFile::Tools => unix_lines(original.unwrap_or_default()),
            ProfileFile::Instructions => unix_lines(original.unwrap_or(DEFAULT_INSTRUCTIONS)),
            _ => String::new(),
        })
    }

    /// Letter case matters only between two folders that differ in nothing else.
    pub(crate) fn find(&self, name: &str) -> Result<Place> {
        let key = names::key(name);
        let matching = self.places()?.into_iter().filter(|place| names::key(&place.name) == key);
        matching.min_by_key(|place| place.name != name).ok_or_else(|| Code::ProfileMissing.about(name))
    }

    pub(crate) fn places(&self) -> Result<Vec<Place>> {
        let root = self.home.join("profiles");
        let entries = match fs::read_dir(&root) {
            Ok(entries) => entries.flatten().collect(),
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            Err(error) => return Err(unreadable(&root, &error)),
        };
        let mut places: Vec<_> = bundled::profile_names()
            .map(|name| Place { name: name.to_owned(), origin: Origin::Bundled, folder: root.join(name) })
            .collect();
        for entry in entries {
            let (folder, folder_name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
            if folder_name.starts_with('.') || !folder.is_dir() {
                continue;
            }
            let name = names::from_folder(&folder_name);
            match places
                .iter_mut()
                .find(|place| place.origin == Origin::Bundled && place.name.eq_ignore_ascii_case(&name))
            {
                Some(place) => (place.origin, place.folder) = (Origin::Edited, folder),
                None => places.push(Place { name, origin: Origin::Own, folder }),
            }
        }
        places.sort_by_cached_key(|place| (place.name != DEFAULT_PROFILE, names::key(&place.name)));
        Ok(places)
    }
}

pub(crate) fn unix_lines(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}
