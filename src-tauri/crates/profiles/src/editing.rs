//! Changing a profile's files without overwriting anyone else's change.

use std::fs;

use protocol::{Code, Result};
use storage::{unwritable, write_text};

use crate::history::Change;
use crate::library::{Place, unix_lines};
use crate::{Direction, Library, ProfileFile, tool_list};

impl Library {
    /// Saves `text`, provided that the file still reads as `base`.
    pub fn save(&self, name: &str, file: ProfileFile, base: &str, text: &str) -> Result<()> {
        let _lock = self.home.lock()?;
        let place = self.find(name)?;
        let (current, text) = (self.text(&place, file)?, unix_lines(text));
        if current == text {
            return Ok(());
        }
        if current != unix_lines(base) {
            return Err(Code::EditConflict.about(file.file_name()));
        }
        self.write(&place, file, text)
    }

    /// Applies `edit` to `tools.txt` as it is at this moment.
    pub fn edit_tools(&self, name: &str, edit: impl FnOnce(&str) -> String) -> Result<()> {
        let _lock = self.home.lock()?;
        let place = self.find(name)?;
        let current = self.text(&place, ProfileFile::Tools)?;
        let edited = edit(&current);
        if edited == current { Ok(()) } else { self.write(&place, ProfileFile::Tools, edited) }
    }

    /// Removes matching IDs from every `tools.txt` on disk, and names the profiles that changed.
    /// If one of the files cannot be read, none is changed.
    pub fn untick_everywhere(&self, unwanted: impl Fn(&str) -> bool) -> Result<Vec<String>> {
        let _lock = self.home.lock()?;
        let mut edits = Vec::new();
        for place in self.places()? {
            let Some(stored) = storage::read_text(&place.path(ProfileFile::Tools))? else {
                continue;
            };
            let current = unix_lines(&stored);
            let edited = tool_list::remove(&current, &unwanted);
            if edited != current {
                edits.push((place, edited));
            }
        }
        edits
            .into_iter()
            .map(|(place, text)| self.write(&place, ProfileFile::Tools, text).map(|()| place.name))
            .collect()
    }

    /// False once another program has changed the file, since stepping would overwrite that.
    pub fn can_step(&self, name: &str, direction: Direction) -> bool {
        self.find(name).and_then(|place| self.next_step(&place, direction)).is_ok_and(|step| step.is_some())
    }

    pub fn step(&self, name: &str, direction: Direction) -> Result<()> {
        let _lock = self.home.lock()?;
        let place = self.find(name)?;
        let Some(change) = self.next_step(&place, direction)? else { return Ok(()) };
        let path = place.path(change.file);
        match &change.to {
            Some(text) => write_text(&path, text)?,
            None => fs::remove_file(&path).map_err(|error| unwritable(&path, &error))?,
        }
        self.histories.lock().entry(place.folder).or_default().advance(direction);
        Ok(())
    }

    fn next_step(&self, place: &Place, direction: Direction) -> Result<Option<Change>> {
        let change = self.histories.lock().get(&place.folder).and_then(|history| history.peek(direction).cloned());
        match change {
            Some(change) if place.stored(change.file)? != change.from => {
                Err(Code::EditConflict.about(change.file.file_name()))
            }
            change => Ok(change),
        }
    }

    /// Writes with the line endings that the file already has.
    pub(crate) fn write(&self, place: &Place, file: ProfileFile, text: String) -> Result<()> {
        let from = place.stored(file)?;
        let windows_lines = from.as_ref().is_some_and(|stored| stored.contains("\r\n"));
        let to = if windows_lines { text.replace('\n', "\r\n") } else { text };
        self.unbundle(place)?;
        write_text(&place.path(file), &to)?;
        self.histories.lock().entry(place.folder.clone()).or_default().record(Change { file, from, to: Some(to) });
        Ok(())
    }
}
