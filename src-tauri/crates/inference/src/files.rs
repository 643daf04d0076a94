//! The models' files: which there are, and how much of them is here.

use std::fs;
use std::path::{Path, PathBuf};

use protocol::{Code, Result};
use serde::Serialize;
use storage::unwritable;
use ts_rs::TS;

/// A model on the Hub.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Source {
    pub repository: &'static str,
    pub licence: &'static str,
    #[serde(skip)]
    pub(crate) commit: &'static str,
}

pub(crate) struct ModelFile {
    pub source: Source,
    pub name: &'static str,
    pub bytes: u64,
    pub sha256: &'static str,
}

const ENCODER: Source = Source {
    repository: "sentence-transformers/all-mpnet-base-v2",
    licence: "Apache-2.0",
    commit: "e8c3b32edf5434bc2275fc9bab85f82640a19130",
};
pub(crate) const VOCABULARY: ModelFile = ModelFile {
    source: ENCODER,
    name: "vocab.txt",
    bytes: 231_536,
    sha256: "dbd90cb94e2247bd4d4ccaecbf616d2290e66691d7d5e5bb81f063c2d0649ada",
};
pub(crate) const WEIGHTS: ModelFile = ModelFile {
    source: ENCODER,
    name: "model.safetensors",
    bytes: 437_971_872,
    sha256: "78c0197b6159d92658e319bc1d72e4c73a9a03dd03815e70e555c5ef05615658",
};
pub(crate) const FILES: [ModelFile; 2] = [VOCABULARY, WEIGHTS];

impl Source {
    fn folder(&self, models: &Path) -> PathBuf {
        models.join(self.repository.replace('/', "--"))
    }
}

impl ModelFile {
    /// A file gets this name only once it is whole and checked.
    pub fn path(&self, models: &Path) -> PathBuf {
        self.source.folder(models).join(self.name)
    }

    pub fn partial_path(&self, models: &Path) -> PathBuf {
        self.path(models).with_added_extension("part")
    }

    fn is_here(&self, models: &Path) -> bool {
        size(&self.path(models)) == self.bytes
    }
}

pub fn megabytes(bytes: u64) -> u64 {
    ((bytes + 500_000) / 1_000_000).max(1)
}

pub(crate) fn size(file: &Path) -> u64 {
    fs::metadata(file).map_or(0, |file| file.len())
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Stock {
    pub folder: String,
    pub sources: Vec<Source>,
    pub bytes: u64,
    /// A download resumes from here.
    pub bytes_here: u64,
    pub is_complete: bool,
}

/// Where the models are kept. It holds plain files, so it can be copied to another computer.
#[derive(Clone)]
pub struct ModelFolder(pub PathBuf);

impl ModelFolder {
    pub fn stock(&self) -> Stock {
        let here = |file: &ModelFile| match file.is_here(&self.0) {
            true => file.bytes,
            false => size(&file.partial_path(&self.0)).min(file.bytes),
        };
        Stock {
            folder: self.0.display().to_string(),
            sources: vec![ENCODER],
            bytes: FILES.iter().map(|file| file.bytes).sum(),
            bytes_here: FILES.iter().map(here).sum(),
            is_complete: FILES.iter().all(|file| file.is_here(&self.0)),
        }
    }

    /// Leaves whatever else is in the folder.
    pub fn remove(&self) -> Result<()> {
        let folder = ENCODER.folder(&self.0);
        if !folder.exists() {
            return Ok(());
        }
        let _lock = self.lock()?;
        fs::remove_dir_all(&folder).map_err(|error| unwritable(&folder, &error))
    }

    /// Held while files change, against another window or terminal.
    pub(crate) fn lock(&self) -> Result<fs::File> {
        let folder = ENCODER.folder(&self.0);
        let created = fs::create_dir_all(&folder).and_then(|()| fs::File::create(self.0.join(".lock")));
        let lock = created.map_err(|error| unwritable(&folder, &error))?;
        lock.try_lock().map_err(|error| match error {
            fs::TryLockError::WouldBlock => Code::DownloadBusy.into(),
            fs::TryLockError::Error(error) => unwritable(&folder, &error),
        })?;
        Ok(lock)
    }
}
