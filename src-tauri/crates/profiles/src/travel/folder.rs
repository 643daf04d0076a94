//! Reading the conversation app's folders, and writing one profile's.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use protocol::{Code, Result};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use storage::{read_text, unreadable, unwritable, write_text};

use super::{Carried, Parcel, known_name, profile_md};
use crate::library::unix_lines;
use crate::{Fact, ProfileFile, names, prompts};

const MANIFEST: &str = "installed_tool_spaces.json";
const MEMORY: &str = "memory.v1.json";
const TOOLSETS: &str = "profile_toolsets.json";
const USER_PROFILES: &str = "user_personalities";
/// Where an installation keeps what a person has made, when it is run from a terminal.
const EXTERNAL: &str = "external_content";

#[derive(Deserialize)]
struct Manifest {
    spaces: Vec<Space>,
}

#[derive(Deserialize)]
struct Space {
    slug: String,
}

#[derive(Deserialize)]
struct Memory {
    facts: Vec<Fact>,
}

#[derive(Deserialize)]
struct Toolsets {
    profiles: BTreeMap<String, Vec<String>>,
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

fn is_profile(folder: &Path) -> bool {
    let defining = [ProfileFile::Instructions.file_name(), ProfileFile::Tools.file_name(), profile_md::FILE];
    entries(folder).iter().filter_map(|file| known_name(&name_of(file))).any(|name| defining.contains(&name))
}

fn read_json<T: DeserializeOwned>(path: &Path, newest: u64) -> Result<Option<T>> {
    let Some(text) = read_text(path)? else { return Ok(None) };
    let malformed = |error| Code::FileMalformed.about(path.display()).detail(error);
    let json: serde_json::Value = serde_json::from_str(&text).map_err(malformed)?;
    if json["version"].as_u64().is_some_and(|version| version > newest) {
        return Err(Code::FileTooNew.about(path.display()));
    }
    serde_json::from_value(json).map_err(malformed)
}

fn slugs(manifest: &Path) -> Result<Vec<String>> {
    Ok(read_json::<Manifest>(manifest, 2)?.into_iter().flat_map(|it| it.spaces).map(|space| space.slug).collect())
}

fn facts(memory: &Path) -> Result<Vec<Fact>> {
    Ok(read_json::<Memory>(memory, 1)?.map(|memory| memory.facts).unwrap_or_default())
}

pub(super) fn read(path: &Path) -> Result<Parcel> {
    let (name, mut parcel) = (name_of(path).to_lowercase(), Parcel::default());
    let folder = if path.is_dir() { path } else { path.parent().unwrap_or(path) };
    if path.is_file() && known_name(&name).is_none() && name != TOOLSETS {
        if name.ends_with(".md") {
            parcel.add(read_lone_profile_md(path)?);
        } else if name.starts_with("memory") {
            parcel.facts = facts(path)?;
        } else if name.ends_with(".json") {
            parcel.installed_spaces = slugs(path)?;
        }
    } else if is_profile(folder) {
        parcel.add(read_profile(folder)?);
        parcel.known_spaces.extend(folder.ancestors().take(3).flat_map(|near| slugs(&near.join(MANIFEST))).flatten());
    } else {
        [folder.to_owned(), folder.join(EXTERNAL)].iter().for_each(|root| read_installation(root, &mut parcel));
    }
    Ok(parcel)
}

fn read_installation(root: &Path, parcel: &mut Parcel) {
    let shelves = ["", USER_PROFILES, "profiles", "profiles/user_personalities", "external_profiles"];
    for folder in shelves.iter().flat_map(|shelf| entries(&root.join(shelf))).filter(|folder| is_profile(folder)) {
        match read_profile(&folder) {
            Ok(profile) => parcel.add(profile),
            Err(problem) => parcel.remarks.push(problem),
        }
    }
    let spaces = slugs(&root.join(MANIFEST)).map(|slugs| parcel.installed_spaces.extend(slugs));
    let memory = facts(&root.join(MEMORY)).map(|facts| parcel.facts.extend(facts));
    parcel.remarks.extend(spaces.err().into_iter().chain(memory.err()));
    let scripts = entries(&root.join("external_tools")).into_iter().filter(|file| name_of(file).ends_with(".py"));
    parcel.remarks.extend(scripts.map(|script| Code::ScriptLeftBehind.about(name_of(&script))));
}

fn read_lone_profile_md(path: &Path) -> Result<Carried> {
    let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let files = [(profile_md::FILE.into(), unix_lines(&read_text(path)?.unwrap_or_default()))].into();
    let mut profile = Carried { name, files, remarks: Vec::new() };
    profile.unpack_profile_md(&path.display().to_string()).map(|()| profile)
}

fn read_profile(folder: &Path) -> Result<Carried> {
    let mut profile = Carried { name: names::from_folder(&name_of(folder)), ..Carried::default() };
    for file in entries(folder).into_iter().filter(|file| file.is_file()) {
        let name = name_of(&file);
        let is_script = name.ends_with(".py") && !name.starts_with(['_', '.']);
        if let Some(name) = known_name(&name).or(is_script.then_some(name.as_str())) {
            // A stranger's folder could have us read any file on this computer, and send it to a model.
            if file.is_symlink()
                && file.canonicalize().ok().zip(folder.parent()).is_none_or(|(to, shelf)| !to.starts_with(shelf))
            {
                return Err(Code::LinkRefused.about(file.display()));
            }
            profile.files.insert(name.into(), unix_lines(&read_text(&file)?.unwrap_or_default()));
        }
    }
    let is_newer = profile.files.contains_key(profile_md::FILE);
    profile.unpack_profile_md(&folder.join(profile_md::FILE).display().to_string())?;
    if let Some(tools) = tool_override(folder)? {
        profile.set(ProfileFile::Tools, &tools.join("\n"));
    }
    if !is_newer {
        inline_prompts(&mut profile, folder)?;
    }
    Ok(profile)
}

/// An entry, even an empty one, replaces the profile's own list.
fn tool_override(folder: &Path) -> Result<Option<Vec<String>>> {
    let (name, is_bundled) = (name_of(folder), folder.parent().is_some_and(|shelf| name_of(shelf) == "profiles"));
    let ids = if is_bundled { vec![name] } else { vec![format!("{USER_PROFILES}/{name}"), name] };
    let Some(file) = folder.ancestors().take(3).map(|near| near.join(TOOLSETS)).find(|file| file.is_file()) else {
        return Ok(None);
    };
    Ok(read_json::<Toolsets>(&file, 1)?.and_then(|mut all| ids.iter().find_map(|id| all.profiles.remove(id))))
}

/// The app's own prompts differ from ours of the same name, so they come along if they are there.
fn inline_prompts(profile: &mut Carried, folder: &Path) -> Result<()> {
    let places = ["prompts", "src/reachy_mini_conversation_app/prompts"];
    let mut shelves = folder.ancestors().take(4).flat_map(|near| places.map(|place| near.join(place)));
    let Some(shelf) = shelves.find(|shelf| shelf.is_dir()) else { return Ok(()) };
    let look_up = |name: &str| Ok(read_text(&shelf.join(format!("{name}.txt")))?.map(|text| unix_lines(&text)));
    let inlined = prompts::expand_with(profile.text(ProfileFile::Instructions), look_up)?;
    profile.set(ProfileFile::Instructions, &inlined.text);
    Ok(())
}

impl Carried {
    /// Makes a new folder, or fills an empty one. All of it appears, or none.
    pub fn write_folder(&self, path: &Path) -> Result<()> {
        let path = std::path::absolute(path).map_err(|error| unreadable(path, &error))?;
        if path.is_file() || !entries(&path).is_empty() {
            return Err(Code::ExportTargetTaken.about(path.display()));
        }
        let (parent, failed) = (path.parent().unwrap_or(&path), |error| unwritable(&path, &error));
        let draft = fs::create_dir_all(parent).and_then(|()| tempfile::tempdir_in(parent)).map_err(failed)?;
        let folder = draft.path().join("profile");
        self.files.iter().try_for_each(|(name, text)| write_text(&folder.join(name), text))?;
        // Windows will not rename onto an empty folder.
        let _ = fs::remove_dir(&path);
        fs::rename(folder, &path).map_err(failed)
    }
}
