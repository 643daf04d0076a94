//! Putting an unpacked backup in the place of what is here. One rename decides it: before that a kill
//! leaves everything as it was, and after it the next start does the rest. Every step can be repeated.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use agent::Store;
use protocol::{Code, Problem, Result};
use storage::{Home, Lock, unwritable};

use super::archive::is_left_out;
use super::{DOCUMENTS, FOLDERS, HISTORY, KEPT, keep_present};
use crate::replacement;

const SCRATCH: &str = ".restoring";
const DRAFT: &str = ".restoring/draft";
const DECIDED: &str = ".restoring/decided";
const DISPLACED: &str = ".restoring/displaced";

/// An empty folder to work in, for as long as the data folder's lock is held.
pub(super) struct Draft {
    home: Home,
    pub lock: Lock,
}

impl Draft {
    /// First finishes a restore that was cut short.
    pub fn new(home: &Home, store: &Store) -> Result<Self> {
        let (lock, folder) = (home.lock()?, home.join(DRAFT));
        resume(home, store, &lock)?;
        fs::create_dir_all(&folder).map_err(|error| unwritable(&folder, &error))?;
        Ok(Self { home: home.clone(), lock })
    }

    pub fn folder(&self) -> PathBuf {
        self.home.join(DRAFT)
    }

    pub fn commit(self, store: &Store) -> Result<()> {
        let (draft, decided) = (self.folder(), self.home.join(DECIDED));
        let decide = || {
            // An empty one stands for what the backup lacks, so that `finish` can tell that from what it has done.
            FOLDERS.iter().try_for_each(|name| fs::create_dir_all(draft.join(name)))?;
            DOCUMENTS
                .iter()
                .try_for_each(|name| File::options().append(true).create(true).open(draft.join(name)).map(drop))?;
            fs::rename(&draft, &decided)
        };
        decide().map_err(|error| unwritable(self.home.root(), &error))?;
        // The one step that needs room on the disk comes first, while there is still a way back.
        take_history(&self.home, store).inspect_err(|_| _ = fs::rename(&decided, &draft))?;
        finish(&self.home)
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(self.folder());
        let _ = fs::remove_dir(self.home.join(SCRATCH));
    }
}

/// Finishes a restore that was decided, and sweeps away one that was not.
pub(crate) fn recover(home: &Home, store: &Store) -> Result<()> {
    if home.join(SCRATCH).exists() { resume(home, store, &home.lock()?) } else { Ok(()) }
}

fn resume(home: &Home, store: &Store, lock: &Lock) -> Result<()> {
    let _ = fs::remove_dir_all(home.join(DRAFT));
    if home.join(DECIDED).exists() {
        // A window that stayed open may have changed things since.
        keep_present(home, store, lock, &home.join(DRAFT))?;
        let _ = fs::remove_dir_all(home.join(DRAFT));
        take_history(home, store)?;
        finish(home)?;
    }
    let _ = fs::remove_dir(home.join(SCRATCH));
    Ok(())
}

fn take_history(home: &Home, store: &Store) -> Result<()> {
    let history = home.join(DECIDED).join(HISTORY);
    if history.exists() { store.replace_with(&history) } else { Ok(()) }
}

fn finish(home: &Home) -> Result<()> {
    let unfinished = |error: io::Error| Problem::from(Code::RestoreUnfinished).detail(error);
    move_in(home).map_err(unfinished)?;
    replacement::announce(home)?;
    sort_displaced(home).and_then(|()| fs::remove_dir_all(home.join(DECIDED))).map_err(unfinished)
}

fn move_in(home: &Home) -> io::Result<()> {
    let decided = home.join(DECIDED);
    let displaced = home.join(DISPLACED).join(uuid::Uuid::now_v7().to_string());
    fs::create_dir_all(&displaced)?;
    unless_gone(fs::remove_file(decided.join(HISTORY)))?;
    for name in FOLDERS.iter().filter(|name| decided.join(name).exists()) {
        unless_gone(fs::rename(home.join(name), displaced.join(name)))?;
        fs::rename(decided.join(name), home.join(name))?;
    }
    for name in DOCUMENTS {
        match decided.join(name).metadata().map(|file| file.len()) {
            Ok(0) => {
                unless_gone(fs::remove_file(home.join(name))).and_then(|()| fs::remove_file(decided.join(name)))?
            }
            Ok(_) => fs::rename(decided.join(name), home.join(name))?,
            Err(error) => unless_gone(Err(error))?,
        }
    }
    Ok(())
}

/// What a backup leaves out must outlive the folders that it was in.
fn sort_displaced(home: &Home) -> io::Result<()> {
    for entry in fs::read_dir(home.join(DISPLACED))? {
        let entry = entry?;
        prune(&entry.path(), home.root())?;
        if entry.path().exists() {
            fs::rename(entry.path(), home.join(KEPT).join(format!("left-over-{}", entry.file_name().display())))?;
        }
    }
    fs::remove_dir(home.join(DISPLACED))
}

/// Deletes from `old` what is in the backup just made, and moves hidden files to their place in `new`.
/// Links stay, and so do hidden files whose place is gone.
fn prune(old: &Path, new: &Path) -> io::Result<()> {
    for entry in fs::read_dir(old)? {
        let entry = entry?;
        let (kind, name, path) = (entry.file_type()?, entry.file_name(), entry.path());
        if name == "__pycache__" && kind.is_dir() {
            fs::remove_dir_all(path)?;
        } else if is_left_out(&name) {
            if new.is_dir() && new.join(&name).symlink_metadata().is_err() {
                fs::rename(path, new.join(name))?;
            }
        } else if kind.is_dir() {
            prune(&path, &new.join(name))?;
        } else if kind.is_file() {
            fs::remove_file(path)?;
        }
    }
    let _ = fs::remove_dir(old);
    Ok(())
}

fn unless_gone(done: io::Result<()>) -> io::Result<()> {
    done.or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) })
}
