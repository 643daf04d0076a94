//! Taking a profile out of the library, and one into it.

use std::fs;

use protocol::{Code, Result};
use storage::{read_text, write_text};

use crate::folders::move_folder;
use crate::{Carried, Library, Origin, ProfileFile, app_tools, names};

/// Holds a whole new profile while the one that it replaces is moved away.
const WAITING: &str = "profiles/.waiting";

impl Library {
    /// Its texts as they are in force, and with `scripts` the Python files in its folder.
    pub fn carry(&self, name: &str, scripts: bool) -> Result<Carried> {
        let place = self.find(name)?;
        let mut profile = Carried { name: place.name.clone(), ..Carried::default() };
        for file in ProfileFile::ALL {
            profile.set(file, &self.text(&place, file)?);
        }
        for file in fs::read_dir(&place.folder).into_iter().flatten().flatten().filter(|_| scripts) {
            if let Some(name) = file.file_name().to_str().filter(|name| name.ends_with(".py")) {
                profile.files.insert(name.into(), read_text(&file.path())?.unwrap_or_default());
            }
        }
        Ok(profile)
    }

    /// A profile of that name says the same. It may have more of what the conversation app has no place for.
    pub fn holds(&self, profile: &Carried) -> bool {
        let Ok(own) = self.carry(&profile.name, true) else { return false };
        let is_same = |name: &str| {
            let [ours, theirs] = [&own, profile].map(|it| it.files.get(name).map_or("", |text| text.trim()));
            if name == ProfileFile::Tools.file_name() { app_tools(ours) == app_tools(theirs) } else { ours == theirs }
        };
        let always = [ProfileFile::Greeting, ProfileFile::Voice].map(ProfileFile::file_name);
        profile.files.keys().map(String::as_str).chain(always).all(is_same)
    }

    pub fn free_name(&self, wished: &str) -> String {
        let stem: String = wished.chars().take(names::MAX_CHARACTERS - 4).collect();
        let names = std::iter::once(wished.to_owned()).chain((2..).map(|number| format!("{stem} {number}")));
        names.take(1000).find(|name| names::tidy(name).is_ok() && self.find(name).is_err()).unwrap_or_default()
    }

    /// Returns its name as stored. One that it replaces goes to the trash, once the new one is wholly written.
    pub fn take_in(&self, profile: &Carried, name: &str, replace: bool) -> Result<String> {
        let _lock = self.home.lock()?;
        let name = names::tidy(name)?;
        let old = self.find(&name).ok();
        if let Some(old) = old.as_ref().filter(|_| !replace) {
            return Err(Code::ProfileExists.about(&old.name));
        }
        let name = old.as_ref().map_or(name, |old| old.name.clone());
        self.assemble(&self.home.join(WAITING).join(names::to_folder(&name)), |draft| {
            profile.files.iter().try_for_each(|(file, text)| write_text(&draft.join(file), text))
        })?;
        self.seat_waiting().map(|()| name)
    }

    /// Completes a `take_in` that a crash cut short.
    pub fn recover(&self) -> Result<()> {
        if self.home.join(WAITING).exists() { self.home.lock().and_then(|_lock| self.seat_waiting()) } else { Ok(()) }
    }

    fn seat_waiting(&self) -> Result<()> {
        for new in fs::read_dir(self.home.join(WAITING)).into_iter().flatten().flatten() {
            let old = self.find(&names::from_folder(&new.file_name().to_string_lossy())).ok();
            old.filter(|old| old.origin != Origin::Bundled).map(|old| self.throw_away(&old)).transpose()?;
            move_folder(&new.path(), &self.home.join("profiles").join(new.file_name()))?;
        }
        let _ = fs::remove_dir(self.home.join(WAITING));
        Ok(())
    }
}
