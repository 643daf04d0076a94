//! Creating, renaming and deleting whole profiles. Each ends in one rename,
//! so a crash never leaves half a profile.

use std::path::{Path, PathBuf};
use std::{fs, io};

use protocol::{Code, Result};
use storage::{unwritable, write_text};

use crate::library::{DEFAULT_INSTRUCTIONS, Place};
use crate::{DEFAULT_PROFILE, Library, Origin, ProfileFile, names};

impl Library {
    /// Makes a profile and returns its name as stored. A new one starts with the default's tools.
    pub fn create(&self, name: &str, copy_of: Option<&str>) -> Result<String> {
        let Some(original) = copy_of else {
            let tools = self.text(&self.find(DEFAULT_PROFILE)?, ProfileFile::Tools)?;
            return self
                .create_with(name, &[(ProfileFile::Instructions, DEFAULT_INSTRUCTIONS), (ProfileFile::Tools, &tools)]);
        };
        self.create_by(name, |draft| copy_profile(&self.find(original)?, draft))
    }

    pub fn create_with(&self, name: &str, files: &[(ProfileFile, &str)]) -> Result<String> {
        self.create_by(name, |draft| {
            files.iter().try_for_each(|(file, text)| write_text(&draft.join(file.file_name()), text))
        })
    }

    fn create_by(&self, name: &str, fill: impl FnOnce(&Path) -> Result<()>) -> Result<String> {
        let _lock = self.home.lock()?;
        let (name, folder) = self.vacancy(name, None)?;
        self.assemble(&folder, fill).map(|()| name)
    }

    /// Returns the new name as stored.
    pub fn rename(&self, name: &str, to: &str) -> Result<String> {
        let _lock = self.home.lock()?;
        let place = self.find(name)?;
        if place.origin != Origin::Own {
            return Err(Code::ProfileBundled.about(place.name));
        }
        let (name, folder) = self.vacancy(to, Some(&place))?;
        move_folder(&place.folder, &folder)?;
        let mut histories = self.histories.lock();
        let history = histories.remove(&place.folder).unwrap_or_default();
        histories.insert(folder, history);
        Ok(name)
    }

    /// Moves the folder to `trash/<ticket>/` and returns the ticket.
    pub fn delete(&self, name: &str) -> Result<String> {
        let _lock = self.home.lock()?;
        let place = self.find(name)?;
        if place.origin == Origin::Bundled {
            return Err(Code::ProfileBundled.about(place.name));
        }
        self.throw_away(&place)
    }

    pub(crate) fn throw_away(&self, place: &Place) -> Result<String> {
        let ticket = uuid::Uuid::now_v7().to_string();
        move_folder(&place.folder, &self.home.join("trash").join(&ticket).join(names::to_folder(&place.name)))?;
        self.histories.lock().remove(&place.folder);
        Ok(ticket)
    }

    /// Brings a deleted profile back and returns its name.
    pub fn restore(&self, ticket: &str) -> Result<String> {
        let _lock = self.home.lock()?;
        let ticket: uuid::Uuid = ticket.parse().map_err(|_| Code::BadRequest)?;
        let bin = self.home.join("trash").join(ticket.to_string());
        let entry = fs::read_dir(&bin).into_iter().flatten().flatten().next().ok_or(Code::BadRequest)?;
        let name = names::from_folder(&entry.file_name().to_string_lossy());
        if self.find(&name).is_ok_and(|place| place.origin != Origin::Bundled) {
            return Err(Code::ProfileExists.about(name));
        }
        move_folder(&entry.path(), &self.home.join("profiles").join(entry.file_name()))?;
        let _ = fs::remove_dir(bin);
        Ok(name)
    }

    /// The profile's folder, made now if the profile was only bundled.
    pub fn folder(&self, name: &str) -> Result<PathBuf> {
        let _lock = self.home.lock()?;
        let place = self.find(name)?;
        self.unbundle(&place)?;
        Ok(place.folder)
    }

    pub(crate) fn unbundle(&self, place: &Place) -> Result<()> {
        match place.origin {
            Origin::Bundled => self.assemble(&place.folder, |draft| copy_profile(place, draft)),
            Origin::Edited | Origin::Own => Ok(()),
        }
    }

    fn vacancy(&self, typed: &str, renaming: Option<&Place>) -> Result<(String, PathBuf)> {
        let name = names::tidy(typed)?;
        match self.find(&name) {
            Ok(taken) if renaming.is_none_or(|place| place.folder != taken.folder) => {
                Err(Code::ProfileExists.about(taken.name))
            }
            _ => {
                let folder = self.home.join("profiles").join(names::to_folder(&name));
                Ok((name, folder))
            }
        }
    }

    pub(crate) fn assemble(&self, folder: &Path, fill: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
        // The lock is held, so anything already here was left by a crash.
        let draft = self.home.join("profiles/.draft");
        let _ = fs::remove_dir_all(&draft);
        fs::create_dir_all(&draft).map_err(|error| unwritable(folder, &error))?;
        fill(&draft)?;
        move_folder(&draft, folder)
    }
}

fn copy_profile(place: &Place, target: &Path) -> Result<()> {
    if place.origin != Origin::Bundled {
        return copy_folder(&place.folder, target).map_err(|error| unwritable(target, &error));
    }
    for file in ProfileFile::ALL {
        if let Some(text) = place.stored(file)? {
            write_text(&target.join(file.file_name()), &text)?;
        }
    }
    Ok(())
}

fn copy_folder(source: &Path, target: &Path) -> io::Result<()> {
    fs::create_dir_all(target)?;
    for entry in fs::read_dir(source)? {
        let entry = entry?;
        let (from, to) = (entry.path(), target.join(entry.file_name()));
        if entry.file_type()?.is_dir() {
            copy_folder(&from, &to)?;
        } else if from.is_file() {
            fs::copy(from, to)?;
        }
    }
    Ok(())
}

pub(crate) fn move_folder(from: &Path, to: &Path) -> Result<()> {
    let parent = to.parent().map_or(Ok(()), fs::create_dir_all);
    parent.and_then(|()| fs::rename(from, to)).map_err(|error| unwritable(to, &error))
}
