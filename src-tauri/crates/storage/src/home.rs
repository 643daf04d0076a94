use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use protocol::{Code, Problem, Result};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{read_text, set_aside, unwritable, write_text};

/// A JSON file at the top of the data folder. No file means the default value.
pub trait Document: Serialize + DeserializeOwned + Default + PartialEq {
    const FILE: &'static str;
    /// The newest `version` that this release understands.
    const VERSION: u32;
}

/// The data folder. Reading never creates anything.
#[derive(Clone, Debug)]
pub struct Home {
    root: PathBuf,
}

/// Held from reading a file until its replacement is written. Not reentrant.
#[must_use]
pub struct Lock {
    _file: File,
}

/// Differs once a file has changed, and is far cheaper than reading it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stamp(Option<(Option<SystemTime>, u64)>);

impl Home {
    pub fn new(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into() }
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn join(&self, relative: impl AsRef<Path>) -> PathBuf {
        self.root.join(relative)
    }

    pub fn lock(&self) -> Result<Lock> {
        let lock = || {
            fs::create_dir_all(&self.root)?;
            let file = File::options().append(true).create(true).open(self.join(".lock"))?;
            file.lock()?;
            Ok(Lock { _file: file })
        };
        lock().map_err(|error| unwritable(&self.root, &error))
    }

    pub fn read<D: Document>(&self) -> Result<D> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }

        let path = self.join(D::FILE);
        let Some(text) = read_text(&path)?.filter(|text| !text.trim().is_empty()) else {
            return Ok(D::default());
        };
        if serde_json::from_str(&text).is_ok_and(|Versioned { version }| version > D::VERSION) {
            return Err(Code::FileTooNew.about(path.display()));
        }
        serde_json::from_str(&text).map_err(|error| Code::FileMalformed.about(path.display()).detail(error))
    }

    /// Reads, changes and writes under the lock. Writes nothing if `change` fails or changes nothing.
    pub fn update<D: Document, T>(&self, change: impl FnOnce(&mut D) -> Result<T>) -> Result<T> {
        let lock = self.lock()?;
        let mut document = self.read()?;
        let value = change(&mut document)?;
        self.write(&lock, &document)?;
        Ok(value)
    }

    /// Leaves the file untouched if it says the same already, or cannot be read.
    pub fn write<D: Document>(&self, _: &Lock, document: &D) -> Result<()> {
        if self.read::<D>()? == *document {
            return Ok(());
        }
        let path = self.join(D::FILE);
        let json = serde_json::to_string_pretty(document).map_err(|error| unwritable(&path, &error.into()))?;
        write_text(&path, &(json + "\n"))
    }

    /// Moves the file out of the way if it is damaged, and says so. One that is newer, or merely locked, stays.
    pub fn set_aside_if_damaged<D: Document>(&self) -> Option<Problem> {
        let damage = || self.read::<D>().err().filter(|it| matches!(it.code, Code::FileMalformed | Code::FileNotText));
        damage()?;
        let _lock = self.lock().ok()?;
        let cause = damage()?;
        Some(Problem { detail: cause.detail, ..set_aside(&self.join(D::FILE), &[]).ok()? })
    }

    /// Removes the half-saved documents of programs that were killed. Under the lock, none is being saved.
    pub fn sweep_drafts(&self, _: &Lock) {
        crate::text::sweep(&self.root, Duration::ZERO);
    }

    pub fn stamp<D: Document>(&self) -> Stamp {
        Stamp(fs::metadata(self.join(D::FILE)).ok().map(|file| (file.modified().ok(), file.len())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
    struct Counter {
        count: u32,
    }

    impl Document for Counter {
        const FILE: &'static str = "counter.json";
        const VERSION: u32 = 1;
    }

    fn increment(home: &Home) -> Result<()> {
        home.update(|counter: &mut Counter| {
            counter.count += 1;
            Ok(())
        })
    }

    #[test]
    fn concurrent_updates_all_count() {
        let folder = tempfile::tempdir().unwrap();
        std::thread::scope(|scope| {
            for _ in 0..16 {
                scope.spawn(|| increment(&Home::new(folder.path())).unwrap());
            }
        });
        assert_eq!(Home::new(folder.path()).read(), Ok(Counter { count: 16 }));
    }

    #[test]
    fn a_damaged_or_newer_file_is_left_alone() {
        for (text, code) in [("{\"count\": ", Code::FileMalformed), ("{\"version\":2,\"count\":1}", Code::FileTooNew)] {
            let folder = tempfile::tempdir().unwrap();
            let home = Home::new(folder.path());
            fs::write(home.join(Counter::FILE), text).unwrap();
            assert_eq!(increment(&home).unwrap_err().code, code);
            assert_eq!(fs::read_to_string(home.join(Counter::FILE)).unwrap(), text);
        }
    }
}
