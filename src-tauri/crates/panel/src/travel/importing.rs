//! Showing what would arrive, and then taking in what the person chose.

use std::path::{Component, Path};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use futures::future::join_all;
use parking_lot::Mutex;
use profiles::{Carried, Parcel, ProfileFile, tool_list};
use protocol::{Code, Result};
use spaces::{FEATURED, naming};

use super::view::{ArrivingProfile, ImportChoice, ImportPreview, Imported, Installation, Upload};
use crate::Panel;
use crate::view::{MissingSpace, Topic};

/// The latest preview, and its ticket.
#[derive(Default)]
pub(crate) struct Arrivals(Mutex<Option<(String, Parcel)>>);

impl Panel {
    pub fn installations() -> Vec<Installation> {
        let describe = |(path, parcel): (std::path::PathBuf, Parcel)| Installation {
            path: path.display().to_string(),
            profiles: parcel.profiles.len() as u32,
            spaces: parcel.installed_spaces.len() as u32,
            memories: parcel.facts.len() as u32,
        };
        profiles::installations().into_iter().map(describe).collect()
    }

    pub fn preview_import(&self, path: &Path) -> Result<ImportPreview> {
        self.preview_parcel(Parcel::read(path)?)
    }

    pub(crate) fn preview_upload(&self, uploads: &[Upload]) -> Result<ImportPreview> {
        let scratch = tempfile::tempdir().map_err(|error| storage::unwritable(&std::env::temp_dir(), &error))?;
        // Deep enough that no file of another program's counts as lying beside a profile.
        let root = scratch.path().join("a/b/c/imported");
        let mut tops = std::collections::BTreeSet::new();
        for Upload { path, base64 } in uploads {
            let path = Path::new(path.trim_start_matches('/'));
            let is_inside = path.components().all(|part| matches!(part, Component::Normal(_)));
            let bytes = BASE64_STANDARD.decode(base64).ok().filter(|_| is_inside).ok_or(Code::BadRequest)?;
            storage::write_bytes(&root.join(path), &bytes)?;
            tops.extend(path.iter().next());
        }
        let only = tops.first().filter(|_| tops.len() == 1);
        self.preview_import(&only.map_or(root.clone(), |top| root.join(top))).map_err(|problem| {
            let scratch = format!("{}{}", root.display(), std::path::MAIN_SEPARATOR);
            let subjects = problem.subjects.iter().map(|subject| subject.replace(&scratch, "")).collect();
            protocol::Problem { detail: problem.detail, ..protocol::Problem::new(problem.code, subjects) }
        })
    }

    pub(super) fn preview_parcel(&self, parcel: Parcel) -> Result<ImportPreview> {
        let preview = ImportPreview {
            ticket: uuid::Uuid::new_v4().to_string(),
            profiles: parcel.profiles.iter().map(|profile| self.arriving(profile)).collect::<Result<_>>()?,
            spaces: self.spaces_needed(&parcel, &parcel.profiles)?,
            spaces_were_installed: !parcel.installed_spaces.is_empty(),
            memories: self.memory.unknown_among(&parcel.facts)?.into_iter().map(|fact| fact.text).collect(),
            remarks: parcel.remarks.clone(),
        };
        *self.arrivals.0.lock() = Some((preview.ticket.clone(), parcel));
        Ok(preview)
    }

    pub async fn import_profiles(
        &self,
        ticket: &str,
        choices: &[ImportChoice],
        spaces: bool,
        memories: bool,
    ) -> Result<Imported> {
        let shown = self.arrivals.0.lock().clone().filter(|(shown, _)| shown == ticket);
        let (_, parcel) = shown.ok_or_else(|| Code::ChangedSinceShown.about("The import"))?;
        let (mut imported, mut taken) = (Imported::default(), Vec::new());
        for ImportChoice { index, name, replace } in choices {
            let profile = parcel.profiles.get(*index as usize).ok_or(Code::BadRequest)?;
            match self.library.take_in(profile, name, *replace) {
                Ok(name) => imported.profiles.push(name),
                Err(problem) => imported.problems.push(problem),
            }
            taken.push(profile.clone());
        }
        if memories {
            let (count, problem) = self.memory.merge(&parcel.facts).unwrap_or_else(|problem| (0, Some(problem)));
            imported.memories = count;
            imported.problems.extend(problem);
        }
        self.changed(&[Topic::Profiles, Topic::Sources, Topic::Memory]);
        let chosen = if choices.is_empty() { &parcel.profiles } else { &taken };
        let needed = if spaces { self.spaces_needed(&parcel, chosen)? } else { Vec::new() };
        for added in join_all(needed.into_iter().map(|space| self.add_missing_space(space))).await {
            match added {
                Ok(added) => imported.spaces.push(added.name),
                Err(problem) => imported.problems.push(problem),
            }
        }
        Ok(imported)
    }

    fn arriving(&self, profile: &Carried) -> Result<ArrivingProfile> {
        let tools = match profile.files.get(ProfileFile::Tools.file_name()) {
            Some(text) => tool_list::ids(text),
            None => self.library.tool_ids(profiles::DEFAULT_PROFILE)?,
        };
        let registry = self.registry(None)?;
        let installed = self.catalog.sources()?;
        let will_come = |id: &str| match naming::alias_in(id) {
            Some(_) => !installed.iter().any(|source| naming::belongs_to(id, &source.listing().alias)),
            None => profile.files.contains_key(&format!("{id}.py")),
        };
        let unknown = tools.iter().filter(|id| registry.find(id).is_none() && !will_come(id));
        let mut remarks = profile.remarks.clone();
        remarks.extend(unknown.map(|id| Code::ToolNotHere.about(id)));
        let instructions = profile.text(ProfileFile::Instructions);
        let includes = self.library.expand(instructions)?.unknown_includes;
        remarks.extend(includes.iter().map(|name| Code::IncludeNotHere.about(name)));
        let (is_taken, is_here) = (self.library.stored_name(&profile.name).is_ok(), self.library.holds(profile));
        Ok(ArrivingProfile {
            name: profile.name.clone(),
            clashes: is_taken && !is_here,
            is_here,
            free_name: self.library.free_name(&profile.name),
            instructions: instructions.into(),
            files: profile.files.keys().cloned().collect(),
            tools,
            remarks,
        })
    }

    fn spaces_needed(&self, parcel: &Parcel, profiles: &[Carried]) -> Result<Vec<MissingSpace>> {
        let ids: Vec<_> =
            profiles.iter().flat_map(|profile| tool_list::ids(profile.text(ProfileFile::Tools))).collect();
        let used = ids.iter().filter_map(|id| naming::alias_in(id)).map(String::from);
        let known = parcel.installed_spaces.iter().chain(&parcel.known_spaces).map(String::as_str);
        let known: Vec<_> = known.chain(FEATURED.iter().map(|featured| featured.slug)).collect();
        let mut seen: std::collections::HashSet<_> =
            self.catalog.sources()?.iter().map(|source| source.listing().alias.to_lowercase()).collect();
        let aliases = parcel.installed_spaces.iter().map(|slug| naming::alias(slug)).chain(used);
        let identify = |alias: String| {
            let slug = known.iter().find(|slug| naming::alias(slug).eq_ignore_ascii_case(&alias));
            MissingSpace { slug: slug.map(ToString::to_string), alias }
        };
        Ok(aliases.map(|alias| alias.to_lowercase()).filter(|alias| seen.insert(alias.clone())).map(identify).collect())
    }
}
