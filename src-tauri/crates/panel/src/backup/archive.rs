//! The file: a zip of the data folder's own paths, and `backup.json`, which says what it is.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use protocol::{Code, Problem, Result};
use serde::{Deserialize, Serialize};
use storage::{unreadable, unwritable};
use walkdir::WalkDir;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::{DOCUMENTS, EXTENSION, FOLDERS, HISTORY};

const LABEL: &str = "backup.json";
const VERSION: u32 = 1;
const MOST_LABEL_BYTES: u64 = 10_000;
const MOST_ENTRIES: usize = 50_000;
const MOST_MB: u64 = 2000;
pub const MOST_BACKUP_BYTES: u64 = MOST_MB << 20;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Label {
    version: u32,
    /// The release that wrote it.
    #[serde(default)]
    reachy_panel: String,
    #[serde(default)]
    made_at: i64,
}

pub fn backup_too_large() -> Problem {
    Code::BackupTooLarge.about_both(MOST_MB, MOST_ENTRIES)
}

pub(super) fn damaged(why: impl std::fmt::Display) -> Problem {
    Problem::from(Code::BackupDamaged).detail(why)
}

/// Hidden files are where people keep keys (`.env`) and whole Pythons (`.venv`).
pub(super) fn is_left_out(name: &std::ffi::OsStr) -> bool {
    let is_odd = |name: &str| name.starts_with('.') || name == "__pycache__" || name.ends_with(EXTENSION);
    name.to_str().is_none_or(is_odd)
}

/// Each file and folder to take from `home`, by its name in the archive. Links are followed.
fn gather(home: &Path) -> Result<Vec<(String, PathBuf)>> {
    let mut found = Vec::new();
    for top in DOCUMENTS.iter().chain(&FOLDERS).map(|name| home.join(name)).filter(|top| top.exists()) {
        let walk = WalkDir::new(&top).follow_links(true).sort_by_file_name().into_iter();
        for entry in walk.filter_entry(|entry| !is_left_out(entry.file_name())) {
            let path = match entry {
                Ok(entry) => entry.into_path(),
                // A link that leads nowhere, or in a circle.
                Err(error) if error.path().is_some_and(|at| at.is_symlink() && !at.exists()) => continue,
                Err(error) if error.loop_ancestor().is_some() => continue,
                Err(error) => {
                    return Err(Code::FileUnreadable.about(error.path().unwrap_or(&top).display()).detail(&error));
                }
            };
            let parts: Vec<_> =
                path.strip_prefix(home).into_iter().flatten().filter_map(|part| part.to_str()).collect();
            found.extend((path.is_file() || path.is_dir()).then(|| (parts.join("/"), path.clone())));
        }
    }
    Ok(found)
}

/// `history` is a snapshot, which need not exist.
pub(super) fn pack(home: &Path, history: &Path, file: &Path) -> Result<()> {
    let mut entries = gather(home)?;
    entries.extend(history.exists().then(|| (HISTORY.to_owned(), history.to_owned())));
    let bytes: u64 = entries.iter().filter_map(|(_, path)| Some(path.metadata().ok()?.len())).sum();
    if entries.len() >= MOST_ENTRIES || bytes > MOST_BACKUP_BYTES {
        return Err(backup_too_large());
    }
    let cannot = |error: io::Error| unwritable(file, &error);
    let mut archive = ZipWriter::new(create_private(file).map_err(cannot)?);
    let label = Label {
        version: VERSION,
        reachy_panel: env!("CARGO_PKG_VERSION").into(),
        made_at: jiff::Timestamp::now().as_millisecond(),
    };
    add(&mut archive, LABEL, false, serde_json::json!(label).to_string().as_bytes()).map_err(cannot)?;
    for (name, path) in entries {
        if path.is_dir() {
            archive.add_directory(name, SimpleFileOptions::default()).map_err(|error| cannot(error.into()))?;
        } else {
            let source = File::open(&path).map_err(|error| unreadable(&path, &error))?;
            add(&mut archive, &name, is_executable(&source), source).map_err(cannot)?;
        }
    }
    archive.finish().map_err(io::Error::from).and_then(|file| file.sync_all()).map_err(cannot)
}

fn add(archive: &mut ZipWriter<File>, name: &str, is_executable: bool, mut source: impl Read) -> io::Result<()> {
    archive
        .start_file(name, SimpleFileOptions::default().unix_permissions(if is_executable { 0o700 } else { 0o600 }))?;
    io::copy(&mut source, archive).map(drop)
}

fn open(file: &Path) -> Result<(ZipArchive<File>, Label)> {
    let source = File::open(file).map_err(|error| unreadable(file, &error))?;
    let invalid = |why: &dyn std::fmt::Display| Problem::from(Code::BackupInvalid).detail(why);
    let mut archive = ZipArchive::new(source).map_err(|error| invalid(&error))?;
    let text = archive.by_name(LABEL).map_err(|_| invalid(&format_args!("it has no {LABEL}")))?.take(MOST_LABEL_BYTES);
    let label = serde_json::from_reader(text).map_err(damaged)?;
    Ok((archive, label))
}

pub(super) fn is_backup(file: &Path) -> bool {
    open(file).is_ok()
}

/// Fills the empty `folder`, checking each name, size and checksum. Returns when the backup was made.
pub(super) fn unpack(file: &Path, folder: &Path) -> Result<i64> {
    let (mut archive, label) = open(file)?;
    if label.version > VERSION {
        return Err(Code::BackupTooNew.into());
    }
    if archive.len() > MOST_ENTRIES
        || archive.decompressed_size().is_some_and(|all| all > u128::from(MOST_BACKUP_BYTES))
    {
        return Err(backup_too_large());
    }
    let (mut room, mut buffer) = (MOST_BACKUP_BYTES, vec![0; 1 << 16]);
    for index in 0..archive.len() {
        let mut entry = archive.by_index(index).map_err(damaged)?;
        let name = String::from_utf8(entry.name_raw().into()).map_err(damaged)?;
        if name == LABEL {
            continue;
        }
        if entry.is_symlink() || !belongs(&name) {
            return Err(damaged(format_args!("{name} has no place in a backup")));
        }
        let path = folder.join(&name);
        let cannot = |error: io::Error| match error.kind() {
            io::ErrorKind::AlreadyExists | io::ErrorKind::NotADirectory => {
                damaged(format_args!("{name} is in it twice"))
            }
            _ => unwritable(&path, &error),
        };
        if name.ends_with('/') {
            fs::create_dir_all(&path).map_err(cannot)?;
            continue;
        }
        path.parent().map_or(Ok(()), fs::create_dir_all).map_err(cannot)?;
        let mut target = create(&path, entry.unix_mode().unwrap_or_default() & 0o100 | 0o600).map_err(cannot)?;
        // Not `io::copy`, which would not tell a damaged backup from a full disk.
        while let length @ 1.. = entry.read(&mut buffer).map_err(|error| damaged(format_args!("{name}: {error}")))? {
            room = room.checked_sub(length as u64).ok_or_else(backup_too_large)?;
            io::Write::write_all(&mut target, &buffer[..length]).map_err(cannot)?;
        }
        target.sync_all().map_err(cannot)?;
    }
    Ok(label.made_at)
}

/// Whether a backup could have written this name.
fn belongs(name: &str) -> bool {
    let is_plain = |part: &str| {
        let is_odd = is_left_out(part.as_ref()) || part.contains('\0') || cfg!(windows) && part.contains(':');
        Path::new(part).components().eq([Component::Normal(part.as_ref())]) && !is_odd
    };
    match name.split_once('/') {
        None => name == HISTORY || DOCUMENTS.contains(&name),
        Some((top, rest)) => FOLDERS.contains(&top) && rest.split_terminator('/').all(is_plain),
    }
}

/// Writes a copy of the backup to `copy` in which `edit` has had its way with the history, and which
/// lacks the names that are `unwanted`.
pub(super) fn copy_without(
    file: &Path,
    copy: &Path,
    unwanted: impl Fn(&str) -> bool,
    edit: impl FnOnce(&Path) -> Result<()>,
) -> Result<()> {
    let (mut archive, _) = open(file)?;
    let (history, cannot) = (copy.with_file_name(HISTORY), |error: io::Error| unwritable(file, &error));
    let mut kept = ZipWriter::new(create_private(copy).map_err(cannot)?);
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index).map_err(damaged)?;
        let name = String::from_utf8_lossy(entry.name_raw()).into_owned();
        if name != HISTORY && !unwanted(&name) {
            kept.raw_copy_file(entry).map_err(|error| cannot(error.into()))?;
        }
    }
    if let Some(mut entry) = archive.by_name(HISTORY).ok().filter(|_| !unwanted(HISTORY)) {
        create_private(&history).and_then(|mut target| io::copy(&mut entry, &mut target)).map_err(cannot)?;
        edit(&history)?;
        File::open(&history).and_then(|source| add(&mut kept, HISTORY, false, source)).map_err(cannot)?;
    }
    kept.finish().map_err(io::Error::from).and_then(|file| file.sync_all()).map_err(cannot)
}

fn create_private(path: &Path) -> io::Result<File> {
    create(path, 0o600)
}

#[cfg(unix)]
fn create(path: &Path, mode: u32) -> io::Result<File> {
    std::os::unix::fs::OpenOptionsExt::mode(File::options().write(true).create_new(true), mode).open(path)
}

#[cfg(not(unix))]
fn create(path: &Path, _: u32) -> io::Result<File> {
    File::create_new(path)
}

#[cfg(unix)]
fn is_executable(file: &File) -> bool {
    file.metadata().is_ok_and(|file| std::os::unix::fs::MetadataExt::mode(&file) & 0o100 != 0)
}

#[cfg(not(unix))]
fn is_executable(_: &File) -> bool {
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_names_that_a_backup_writes_belong() {
        for name in ["settings.json", HISTORY, "profiles/", "profiles/Zoé/", "profiles/Zoé/tools.txt"] {
            assert!(belongs(name), "{name}");
        }
        let strays = ["local_tools.json", "profiles", "models/x", "/profiles/x", "profiles/../x", "profiles//x"];
        for name in strays.into_iter().chain(["prompts/.env", "prompts/./x", "settings.json/", ""]) {
            assert!(!belongs(name), "{name}");
        }
    }
}
