//! A shared profile: a zip of its text files. Nothing is unpacked to disk, and no name in it is used as a path.

use std::fs::File;
use std::io::{Cursor, Read, Write};
use std::path::Path;

use protocol::{Code, Result};
use storage::{TEXT_LIMIT_MB, decode_text, unreadable, unwritable, write_bytes};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::{Carried, Parcel, known_name};
use crate::library::unix_lines;

pub const SHARED_EXTENSION: &str = "reachy";
const MOST_ENTRIES: usize = 1000;
const MOST_BYTES: u64 = (TEXT_LIMIT_MB as u64) << 20;

pub(super) fn is_archive(path: &Path) -> bool {
    let mut start = [0; 2];
    let is_named_so = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(SHARED_EXTENSION));
    path.is_file()
        && (is_named_so || File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok() && start == *b"PK")
}

pub(super) fn read(path: &Path) -> Result<Parcel> {
    let refused = |why: &dyn std::fmt::Display| Code::ArchiveRefused.about(path.display()).detail(why);
    let too_large = || Code::FileTooLarge.about_both(path.display(), TEXT_LIMIT_MB);
    let file = File::open(path).map_err(|error| unreadable(path, &error))?;
    if file.metadata().is_ok_and(|file| file.len() > MOST_BYTES) {
        return Err(too_large());
    }
    let mut archive = ZipArchive::new(file).map_err(|error| refused(&error))?;
    if archive.len() > MOST_ENTRIES {
        return Err(refused(&format_args!("it holds more than {MOST_ENTRIES} files")));
    }
    let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let (mut profile, mut room) = (Carried { name, ..Carried::default() }, MOST_BYTES);
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(|error| refused(&error))?;
        let full_name = String::from_utf8_lossy(entry.name_raw()).replace('\\', "/");
        if entry.is_symlink()
            || full_name.starts_with('/')
            || full_name.split('/').any(|part| part == ".." || part.contains(':'))
        {
            return Err(refused(&format_args!("{full_name} points outside the profile")));
        }
        let file_name = full_name.rsplit('/').next().unwrap_or_default();
        if file_name.ends_with(".py") && !file_name.starts_with('.') {
            profile.remarks.push(Code::ScriptLeftBehind.about(file_name));
        }
        let Some(name) = known_name(file_name) else { continue };
        let mut bytes = Vec::new();
        entry.take(room + 1).read_to_end(&mut bytes).map_err(|error| refused(&error))?;
        room = room.checked_sub(bytes.len() as u64).ok_or_else(too_large)?;
        if profile.files.insert(name.into(), unix_lines(&decode_text(&bytes, Path::new(name))?)).is_some() {
            return Err(refused(&"it holds more than one profile; unpack it and import the folder"));
        }
    }
    profile.unpack_profile_md(&path.display().to_string())?;
    let mut parcel = Parcel::default();
    if !profile.files.is_empty() {
        parcel.add(profile);
    }
    Ok(parcel)
}

impl Carried {
    pub fn write_archive(&self, path: &Path) -> Result<()> {
        if path.exists() {
            return Err(Code::ExportTargetTaken.about(path.display()));
        }
        write_bytes(path, &self.zipped().map_err(|error| unwritable(path, &error))?)
    }

    fn zipped(&self) -> std::io::Result<Vec<u8>> {
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, text) in &self.files {
            archive.start_file(name, SimpleFileOptions::default())?;
            archive.write_all(text.as_bytes())?;
        }
        Ok(archive.finish()?.into_inner())
    }
}
