//! `tool_notes.toml`: a profile's own example sentences and descriptions for tools.

use std::collections::BTreeMap;

use protocol::{Code, Problem, Result, ToolNote, id_key};
use toml_edit::{Array, DocumentMut, table, value};

use crate::library::Place;
use crate::{Library, ProfileFile};

impl Library {
    /// By `id_key`.
    pub fn notes(&self, name: &str) -> Result<BTreeMap<String, ToolNote>> {
        let place = self.find(name)?;
        let text = self.text(&place, ProfileFile::Notes)?;
        let written: BTreeMap<String, ToolNote> =
            toml_edit::de::from_str(&text).map_err(|error| malformed(&place, ProfileFile::Notes, error))?;
        let mut notes = BTreeMap::<_, ToolNote>::new();
        for (id, ToolNote { description, examples }) in written {
            let note = notes.entry(id_key(&id)).or_default();
            note.description = description.filter(|text| !text.trim().is_empty()).or(note.description.take());
            note.examples.extend(examples.into_iter().filter(|example| !example.trim().is_empty()));
        }
        Ok(notes)
    }

    /// Changes one tool's note, and leaves the rest of the file as it was written.
    pub fn edit_note(&self, name: &str, id: &str, edit: impl FnOnce(&mut ToolNote)) -> Result<()> {
        let _lock = self.home.lock()?;
        let place = self.find(name)?;
        let before = self.notes(name)?.remove(&id_key(id)).unwrap_or_default();
        let mut note = before.clone();
        edit(&mut note);
        if note == before {
            return Ok(());
        }
        let text = self.text(&place, ProfileFile::Notes)?;
        let mut file: DocumentMut = text.parse().map_err(|error| malformed(&place, ProfileFile::Notes, error))?;
        file.retain(|key, _| id_key(key) != id_key(id) || key == id && note != ToolNote::default());
        if note != ToolNote::default() {
            let entry = file.entry(id).or_insert(table());
            entry["description"] = note.description.map(value).unwrap_or_default();
            entry["examples"] = value(Array::from_iter(note.examples));
        }
        self.write(&place, ProfileFile::Notes, file.to_string())
    }
}

pub(crate) fn malformed(place: &Place, file: ProfileFile, error: impl std::fmt::Display) -> Problem {
    Code::FileMalformed.about(place.path(file).display()).detail(error)
}
