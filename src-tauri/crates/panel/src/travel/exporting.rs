//! A profile made ready for elsewhere, and what about it will not work there.

use std::path::PathBuf;

use models::VoiceService;
use profiles::{Carried, ProfileFile, SHARED_EXTENSION, app_tools, tool_list};
use protocol::{CLOSING_TOOLS, Code, Result, id_key};
use robot::AppProfile;
use spaces::{FEATURED, naming};

use super::view::{ExportFormat, Exported};
use crate::Panel;
use crate::prompt::language_rule;
use crate::view::{SourceKind, SourceView};

pub(super) struct Outgoing {
    /// With its includes expanded: the other side has other prompts, or none.
    pub profile: Carried,
    pub spaces: Vec<String>,
    /// The IDs that will work there.
    pub tools: Vec<String>,
}

impl Outgoing {
    pub fn for_app(&self) -> AppProfile {
        let text = |file| self.profile.text(file).trim().to_owned();
        let (instructions, greeting) = (text(ProfileFile::Instructions), text(ProfileFile::Greeting));
        // The app would write these into its profile.md unescaped, and then be unable to read it.
        let greeting = greeting.replace(['\u{85}', '\u{2028}', '\u{2029}'], "\n");
        AppProfile { instructions, greeting, voice: text(ProfileFile::Voice), tools: app_tools(&self.tools.join("\n")) }
    }
}

fn obstacle(source: &SourceView, id: &str, format: ExportFormat) -> Option<Code> {
    let is_for_app = format != ExportFormat::Shared;
    match source.kind {
        SourceKind::Server => Some(Code::ServerStaysHere),
        SourceKind::Combined => Some(Code::CombinedStaysHere),
        SourceKind::Local if format == ExportFormat::Text && source.only_in.is_some() => None,
        SourceKind::Local => Some(Code::ScriptStaysHere),
        SourceKind::Space if is_for_app && source.too_old_for_robot => Some(Code::SpaceTooOldForApp),
        SourceKind::BuiltIn if is_for_app && CLOSING_TOOLS.contains(&id) => Some(Code::AppLacksTool),
        SourceKind::BuiltIn if format == ExportFormat::Text && id == "sweep_look" => Some(Code::AppLacksTool),
        SourceKind::Space | SourceKind::BuiltIn => None,
    }
}

impl Panel {
    /// Without `path`, it goes to the exports folder.
    pub fn export_profile(&self, name: &str, format: ExportFormat, path: Option<PathBuf>) -> Result<Exported> {
        let Outgoing { mut profile, spaces, .. } = self.outgoing(name, format)?;
        let path = path.unwrap_or_else(|| self.free_export_path(&profile.name, format));
        profile.set_spaces(&spaces);
        if format == ExportFormat::ProfileMd {
            profile.pack_profile_md();
        }
        if format == ExportFormat::Shared { profile.write_archive(&path) } else { profile.write_folder(&path) }?;
        Ok(Exported { path: path.display().to_string(), spaces, remarks: profile.remarks })
    }

    pub(super) fn outgoing(&self, name: &str, format: ExportFormat) -> Result<Outgoing> {
        let mut profile = self.library.carry(name, format == ExportFormat::Text)?;
        let expanded = self.library.expand(profile.text(ProfileFile::Instructions))?;
        profile.remarks.extend(expanded.unknown_includes.iter().map(|name| Code::IncludeNotHere.about(name)));
        profile.set(ProfileFile::Instructions, &expanded.text);
        if format != ExportFormat::Shared {
            fit_to_app(&mut profile, format)?;
        }
        let (sources, notes) = (self.sources(), self.library.notes(name)?);
        sources.problem.map_or(Ok(()), Err)?;
        let (mut written, mut tools, mut spaces) = (Vec::new(), Vec::new(), Vec::new());
        for id in tool_list::ids(profile.text(ProfileFile::Tools)) {
            let reachable = sources
                .sources
                .iter()
                .filter(|source| source.only_in.as_ref().is_none_or(|only| *only == profile.name));
            let mut all = reachable.flat_map(|source| source.tools.iter().map(move |view| (source, &view.tool.id)));
            // The app minds letter case, and we do not.
            let Some((source, id)) = all.find(|(_, known)| id_key(known) == id_key(&id)) else {
                match FEATURED.iter().find(|featured| naming::belongs_to(&id, &naming::alias(featured.slug))) {
                    Some(featured) => spaces.push(featured.slug.to_owned()),
                    None if naming::alias_in(&id).is_some() => profile.remarks.push(Code::SpaceNotHere.about(&id)),
                    None => profile.remarks.push(Code::ToolNotHere.about(&id)),
                }
                tools.push(id.clone());
                written.push(id);
                continue;
            };
            written.push(id.clone());
            if let Some(code) = obstacle(source, id, format) {
                profile.remarks.push(code.about(id));
                continue;
            }
            tools.push(id.clone());
            if source.kind == SourceKind::Space {
                spaces.push(source.name.clone());
            }
            if format != ExportFormat::Shared && notes.get(&id_key(id)).is_some_and(|note| *note != Default::default())
            {
                profile.remarks.push(Code::WordingStaysHere.about(id));
            }
        }
        spaces.sort();
        spaces.dedup();
        profile.set(ProfileFile::Tools, &written.join("\n"));
        Ok(Outgoing { profile, spaces, tools })
    }

    fn free_export_path(&self, name: &str, format: ExportFormat) -> PathBuf {
        let (stem, ending) = match format {
            ExportFormat::Shared => (profiles::folder_name(name), format!(".{SHARED_EXTENSION}")),
            _ => (super::pushing::app_name(name), String::new()),
        };
        let numbered =
            |number| if number == 1 { format!("{stem}{ending}") } else { format!("{stem}-{number}{ending}") };
        (1..)
            .map(|number| self.home.join("exports").join(numbered(number)))
            .find(|path| !path.exists())
            .unwrap_or_default()
    }
}

/// The app has no `language.txt`, and from 1.0 only Hugging Face's voices.
fn fit_to_app(profile: &mut Carried, format: ExportFormat) -> Result<()> {
    let rule = language_rule(profile.text(ProfileFile::Language).trim()).unwrap_or_default();
    profile.set(ProfileFile::Instructions, &format!("{}\n{rule}", profile.text(ProfileFile::Instructions)));
    profile.set(ProfileFile::Language, "");
    let voice = profile.text(ProfileFile::Voice).trim().to_owned();
    if format == ExportFormat::ProfileMd && !voice.is_empty() {
        let nearest = VoiceService::HuggingFace.voice_for(&voice);
        profile.set(ProfileFile::Voice, nearest);
        profile
            .remarks
            .extend((!nearest.eq_ignore_ascii_case(&voice)).then(|| Code::VoiceReplaced.about_both(&voice, nearest)));
    }
    if profile.text(ProfileFile::Instructions).is_empty() {
        Err(Code::InstructionsEmpty.about(&profile.name))
    } else {
        Ok(())
    }
}
