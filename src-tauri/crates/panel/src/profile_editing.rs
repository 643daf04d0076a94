//! Profiles as the form sees them: the files, joined with the tools that exist.

use agent::Registry;
use local_tools::{LocalFile, LocalState};
use profiles::{DEFAULT_PROFILE, Direction, Library, ProfileSummary, tool_list};
use protocol::{Code, Result, id_key};
use spaces::{FEATURED, naming};

use crate::Panel;
use crate::view::{MissingSpace, ProfileView, Remedy, Topic, Unresolved};

impl Panel {
    pub fn profiles(&self) -> Result<Vec<ProfileSummary>> {
        self.library.list()
    }

    /// A saved choice whose folder has gone falls back to the default.
    /// A name given for this run does not, so that a misspelling is noticed.
    pub fn active_profile(&self) -> String {
        if let Some(given) = self.profile_override.lock().clone() {
            return self.library.stored_name(&given).unwrap_or(given);
        }
        let saved = self.settings().ok().and_then(|settings| settings.active_profile);
        saved.and_then(|name| self.library.stored_name(&name).ok()).unwrap_or(DEFAULT_PROFILE.into())
    }

    pub fn profile(&self, name: &str) -> Result<ProfileView> {
        let profile = self.library.read(name)?;
        let (mut ticked, mut unresolved, mut missing_spaces) = (Vec::new(), Vec::new(), Vec::new());
        // While the sources cannot be read, `sources` says why and nothing here is called missing.
        if let Ok(registry) = self.registry(Some(name)) {
            let local_files = self.local_files_for(Some(name))?;
            for id in tool_list::ids(&profile.tools) {
                if let Some(tool) = registry.find(&id) {
                    ticked.push(tool.id.clone());
                    continue;
                }
                let remedy = remedy(&id, &registry, &local_files);
                if let Remedy::AddSpace { space } = &remedy
                    && !missing_spaces.contains(space)
                {
                    missing_spaces.push(space.clone());
                }
                unresolved.push(Unresolved { id, remedy });
            }
        }
        let notes = self.library.notes(name);
        Ok(ProfileView {
            notes_problem: notes.clone().err(),
            notes: notes.unwrap_or_default(),
            prompt: self.prompt_for(&profile, &self.person())?,
            speaks_as: self.voice_settings().unwrap_or_default().choice.service.voice_for(&profile.voice),
            can_undo: self.library.can_step(name, Direction::Undo),
            can_redo: self.library.can_step(name, Direction::Redo),
            profile,
            ticked,
            unresolved,
            missing_spaces,
        })
    }

    /// Runs an edit and shows the profile that it names.
    pub(crate) fn edit_profile(&self, edit: impl FnOnce(&Library) -> Result<String>) -> Result<ProfileView> {
        let name = edit(&self.library)?;
        self.changed(&[Topic::Profiles]);
        self.profile(&name)
    }

    pub fn tick_tools(&self, name: &str, ids: &[String], ticked: bool) -> Result<ProfileView> {
        // Anything else could write lines of its own into the file.
        if ticked && ids.iter().any(|id| tool_list::ids(id) != [id.as_str()]) {
            return Err(Code::BadRequest.into());
        }
        let keys: std::collections::HashSet<_> = ids.iter().map(|id| id_key(id)).collect();
        let edit = |text: &str| {
            if ticked { tool_list::add(text, ids) } else { tool_list::remove(text, |id| keys.contains(&id_key(id))) }
        };
        self.edit_profile(|library| library.edit_tools(name, edit).map(|()| name.to_owned()))
    }

    pub fn activate_profile(&self, name: &str) -> Result<ProfileView> {
        let view = self.profile(name)?;
        self.update_settings(|settings| {
            settings.active_profile = Some(view.profile.name.clone());
            self.profile_override.lock().take();
            Ok(())
        })?;
        Ok(view)
    }

    pub fn rename_profile(&self, name: &str, to: &str) -> Result<ProfileView> {
        let was_active = self.library.stored_name(name)? == self.active_profile();
        let view = self.edit_profile(|library| library.rename(name, to))?;
        if was_active { self.activate_profile(&view.profile.name) } else { Ok(view) }
    }

    /// Returns the ticket that restores it. It stays the saved choice, so restoring makes it active again.
    pub fn delete_profile(&self, name: &str) -> Result<String> {
        let was_active = self.library.stored_name(name)? == self.active_profile();
        let ticket = self.library.delete(name)?;
        if was_active && self.library.stored_name(name).is_err() {
            self.profile_override.lock().take();
        }
        self.changed(&[Topic::Profiles, Topic::Settings]);
        Ok(ticket)
    }
}

fn remedy(id: &str, registry: &Registry, local_files: &[LocalFile]) -> Remedy {
    // The conversation app has each tool in a file of its own name.
    let is_its_file = |file: &&LocalFile| id_key(&file.file).ends_with(&format!("/{}.py", id_key(id)));
    if let Some(waiting) =
        local_files.iter().find(is_its_file).filter(|file| !matches!(file.state, LocalState::Ready { .. }))
    {
        return Remedy::AllowLocalFile { file: waiting.file.clone() };
    }
    match (registry.nearest(id), naming::alias_in(id)) {
        (Some(tool), _) => Remedy::DidYouMean { id: tool.id.clone() },
        (None, Some(alias)) => {
            let slug =
                FEATURED.iter().map(|featured| featured.slug).find(|slug| naming::belongs_to(id, &naming::alias(slug)));
            Remedy::AddSpace { space: MissingSpace { alias: alias.to_lowercase(), slug: slug.map(String::from) } }
        }
        (None, None) => Remedy::None,
    }
}
