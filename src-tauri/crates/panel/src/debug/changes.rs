//! One edit to a profile: tried in memory first, and written only when the person says so.

use profiles::{Profile, ProfileFile, tool_list};
use protocol::{Result, Setup, ToolNote, id_key};

use super::view::Change;
use crate::Panel;
use crate::view::Topic;

impl Change {
    fn tools(&self, text: &str) -> String {
        match self {
            Self::Tick { tool } => tool_list::add(text, &tool_list::ids(tool)),
            Self::Untick { tool } => tool_list::remove(text, |id| id_key(id) == id_key(tool)),
            _ => text.to_owned(),
        }
    }

    fn instructions(&self, text: &str) -> String {
        match self {
            Self::AddInstruction { line } if !text.lines().any(|old| old == line) => {
                format!("{}\n{line}\n", text.trim_end())
            }
            Self::DropInstruction { line } => {
                text.split_inclusive('\n').filter(|old| old.trim() != line.trim()).collect()
            }
            _ => text.to_owned(),
        }
    }

    fn noted_tool(&self) -> Option<&str> {
        match self {
            Self::Describe { tool, .. } | Self::AddExample { tool, .. } => Some(tool),
            _ => None,
        }
    }

    fn note(&self, note: &mut ToolNote) {
        match self {
            Self::Describe { description, .. } => note.description = Some(description.clone()),
            Self::AddExample { example, .. } if !note.examples.contains(example) => note.examples.push(example.clone()),
            _ => {}
        }
    }
}

impl Panel {
    /// What a turn in this profile would give the model, had `change` been made.
    pub(crate) fn setup_with(&self, name: &str, change: Option<&Change>) -> Result<Setup> {
        let (mut profile, mut notes) = (self.library.read(name)?, self.library.notes(name)?);
        if let Some(change) = change {
            let (tools, instructions) = (change.tools(&profile.tools), change.instructions(&profile.instructions));
            profile = Profile { tools, instructions, ..profile };
            change.noted_tool().into_iter().for_each(|tool| change.note(notes.entry(id_key(tool)).or_default()));
        }
        self.setup_of(&profile, &notes)
    }

    /// Returns whether a file changed.
    pub(crate) fn make_change(&self, name: &str, change: &Change) -> Result<bool> {
        let (profile, notes) = (self.library.read(name)?, self.library.notes(name)?);
        self.library.edit_tools(name, |text| change.tools(text))?;
        self.library.save(
            name,
            ProfileFile::Instructions,
            &profile.instructions,
            &change.instructions(&profile.instructions),
        )?;
        change
            .noted_tool()
            .into_iter()
            .try_for_each(|tool| self.library.edit_note(name, tool, |note| change.note(note)))?;
        self.changed(&[Topic::Profiles]);
        let now = self.library.read(name)?;
        Ok((now.tools, now.instructions, self.library.notes(name)?) != (profile.tools, profile.instructions, notes))
    }
}
