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
    /// Its path in the repository. Here it is kept without the folders.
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

const WHISPER: Source = Source {
    repository: "openai/whisper-base",
    licence: "Apache-2.0",
    commit: "e37978b90ca9030d5170a5c07aadb050351a65bb",
};
pub(crate) const WHISPER_VOCABULARY: ModelFile = ModelFile {
    source: WHISPER,
    name: "vocab.json",
    bytes: 835_550,
    sha256: "8f680bba319e01a653d2e8a5dbc17a9157179e0576e6ce74ce0c06356c6e24f9",
};
pub(crate) const WHISPER_WEIGHTS: ModelFile = ModelFile {
    source: WHISPER,
    name: "model.safetensors",
    bytes: 290_403_936,
    sha256: "07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b",
};

const PIPER: Source =
    Source { repository: "rhasspy/piper-voices", licence: "MIT", commit: "787e2bde51f316fdd6727dbe37b765f37c766413" };
/// Each voice's name, weights and settings. Both were trained on public-domain recordings.
pub(crate) static PIPER_VOICES: [(&str, ModelFile, ModelFile); 2] = [
    (
        "ljspeech",
        ModelFile {
            source: PIPER,
            name: "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx",
            bytes: 63_531_379,
            sha256: "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22",
        },
        ModelFile {
            source: PIPER,
            name: "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx.json",
            bytes: 4_972,
            sha256: "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860",
        },
    ),
    (
        "john",
        ModelFile {
            source: PIPER,
            name: "en/en_US/john/medium/en_US-john-medium.onnx",
            bytes: 63_531_379,
            sha256: "789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988",
        },
        ModelFile {
            source: PIPER,
            name: "en/en_US/john/medium/en_US-john-medium.onnx.json",
            bytes: 4_965,
            sha256: "af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a",
        },
    ),
];

/// Models that are downloaded and removed together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pack {
    BuiltIn,
    Speech,
}

impl Pack {
    pub const ALL: [Self; 2] = [Self::BuiltIn, Self::Speech];

    pub(crate) fn files(self) -> Vec<&'static ModelFile> {
        let voices = PIPER_VOICES.iter().flat_map(|(_, weights, config)| [weights, config]);
        match self {
            Self::BuiltIn => vec![&VOCABULARY, &WEIGHTS],
            Self::Speech => [&WHISPER_VOCABULARY, &WHISPER_WEIGHTS].into_iter().chain(voices).collect(),
        }
    }

    fn sources(self) -> Vec<Source> {
        match self {
            Self::BuiltIn => vec![ENCODER],
            Self::Speech => vec![WHISPER, PIPER],
        }
    }
}

impl Source {
    fn folder(&self, models: &Path) -> PathBuf {
        models.join(self.repository.replace('/', "--"))
    }
}

impl ModelFile {
    /// A file gets this name only once it is whole and checked.
    pub fn path(&self, models: &Path) -> PathBuf {
        self.source.folder(models).join(self.name.rsplit('/').next().unwrap_or(self.name))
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
    pub fn stock(&self, pack: Pack) -> Stock {
        let files = pack.files();
        let here = |file: &ModelFile| match file.is_here(&self.0) {
            true => file.bytes,
            false => size(&file.partial_path(&self.0)).min(file.bytes),
        };
        Stock {
            folder: self.0.display().to_string(),
            sources: pack.sources(),
            bytes: files.iter().map(|file| file.bytes).sum(),
            bytes_here: files.iter().copied().map(here).sum(),
            is_complete: files.iter().all(|file| file.is_here(&self.0)),
        }
    }

    /// Says how much is left to download, unless that is nothing.
    pub fn require(&self, pack: Pack) -> Result<()> {
        let (stock, missing) =
            (self.stock(pack), if pack == Pack::Speech { Code::SpeechMissing } else { Code::BuiltInMissing });
        if stock.is_complete { Ok(()) } else { Err(missing.about(megabytes(stock.bytes - stock.bytes_here))) }
    }

    pub(crate) fn load<T>(&self, pack: Pack, read: impl FnOnce(&Path) -> std::io::Result<T>) -> Result<T> {
        self.require(pack)?;
        read(&self.0).map_err(|error| Code::BuiltInDamaged.about(self.0.display()).detail(error))
    }

    /// Leaves whatever else is in the folder.
    pub fn remove(&self, pack: Pack) -> Result<()> {
        for folder in pack.sources().iter().map(|source| source.folder(&self.0)).filter(|folder| folder.exists()) {
            let _lock = self.lock()?;
            fs::remove_dir_all(&folder).map_err(|error| unwritable(&folder, &error))?;
        }
        Ok(())
    }

    /// Held while files change, against another window or terminal.
    pub(crate) fn lock(&self) -> Result<fs::File> {
        let folder = &self.0;
        let created = fs::create_dir_all(folder).and_then(|()| fs::File::create(self.0.join(".lock")));
        let lock = created.map_err(|error| unwritable(folder, &error))?;
        lock.try_lock().map_err(|error| match error {
            fs::TryLockError::WouldBlock => Code::DownloadBusy.into(),
            fs::TryLockError::Error(error) => unwritable(folder, &error),
        })?;
        Ok(lock)
    }
}
