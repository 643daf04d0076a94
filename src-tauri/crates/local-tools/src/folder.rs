//! The `.py` files in the data folder, and which of them the person has agreed to.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use std::sync::Arc;

use parking_lot::Mutex;
use programs::Log;
use protocol::{Body, Code, Problem, Result, Tool};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use storage::{Document, Home, read_text, write_text};
use ts_rs::TS;

use crate::host::Host;
use crate::source::{BodyOf, LocalSource};

const SHARED: &str = "external_tools";
const STARTER: &str = include_str!("../python/starter.py");

/// A file as it was read at one moment.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Script {
    /// From the data folder, with forward slashes. It is the `source` of this file's calls.
    pub file: String,
    pub code: String,
    pub fingerprint: String,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct LocalFile {
    pub file: String,
    /// The one profile that can use it, if it is in a profile's folder.
    pub profile: Option<String>,
    pub state: LocalState,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum LocalState {
    /// Not agreed to yet, so none of it has run.
    New,
    /// Edited since it was agreed to. Its tools are withheld until the person agrees again.
    Changed,
    Ready {
        tools: Vec<String>,
    },
    Unreadable {
        problem: Problem,
    },
}

/// `local_tools.json`. With the tools recorded, the app starts without Python.
#[derive(PartialEq, Serialize, Deserialize)]
struct Agreements {
    version: u32,
    files: BTreeMap<String, Agreement>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Agreement {
    fingerprint: String,
    tools: Vec<Tool>,
}

impl Document for Agreements {
    const FILE: &'static str = "local_tools.json";
    const VERSION: u32 = 1;
}

impl Default for Agreements {
    fn default() -> Self {
        Self { version: Self::VERSION, files: BTreeMap::new() }
    }
}

pub struct LocalTools {
    home: Home,
    body: BodyOf,
    sources: Mutex<HashMap<String, Arc<LocalSource>>>,
}

impl LocalTools {
    pub fn new(home: Home, body: impl Fn() -> Arc<dyn Body> + Send + Sync + 'static) -> Self {
        Self { home, body: Arc::new(body), sources: Mutex::default() }
    }

    /// The files in `external_tools/`, or with a `profile`, its name and folder, those there. Runs nothing.
    pub fn files(&self, profile: Option<(&str, &Path)>) -> Result<Vec<LocalFile>> {
        let folder = profile.map_or(self.home.join(SHARED), |(_, folder)| folder.to_owned());
        let paths = std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let relative =
            |path: std::path::PathBuf| Some(path.strip_prefix(self.home.root()).ok()?.to_str()?.replace('\\', "/"));
        let mut files: Vec<_> = paths.filter_map(relative).filter(|file| is_tool_file(file)).collect();
        files.sort();
        let agreed = if files.is_empty() { Agreements::default() } else { self.home.read()? };
        let describe = |file: String| LocalFile {
            state: self.state(&file, &agreed),
            profile: profile.map(|(name, _)| name.to_owned()),
            file,
        };
        Ok(files.into_iter().map(describe).collect())
    }

    /// The source for a file that `files` has just called ready.
    pub fn source(&self, file: &str) -> Option<Arc<LocalSource>> {
        self.sources.lock().get(file).cloned()
    }

    pub fn script(&self, file: &str) -> Result<Script> {
        let missing = || Code::LocalToolMissing.about(file);
        let code = Some(file)
            .filter(|file| is_tool_file(file))
            .and_then(|file| read_text(&self.home.join(file)).transpose())
            .ok_or_else(missing)??;
        Ok(Script { file: file.to_owned(), fingerprint: format!("{:x}", Sha256::digest(&code)), code })
    }

    /// Runs the file that the person has seen, to learn its tools. If `check` accepts them, records the agreement.
    pub async fn allow(
        &self,
        file: &str,
        fingerprint: &str,
        check: impl FnOnce(&[Tool]) -> Result<()>,
    ) -> Result<Vec<Tool>> {
        let script = self.script(file)?;
        if script.fingerprint != fingerprint {
            return Err(Code::ChangedSinceShown.about(file));
        }
        let (_, tools) = Host::start(&script, &self.home.join(file), self.home.root(), Log::default()).await?;
        if let Some(odd) = tools.iter().find(|tool| !is_name(&tool.id)) {
            return Err(Code::LocalToolFailed
                .about_both(file, format!("the name “{}” may have only letters, digits, - and _", odd.id)));
        }
        check(&tools)?;
        self.home.update(|agreed: &mut Agreements| {
            agreed.files.insert(script.file, Agreement { fingerprint: script.fingerprint, tools: tools.clone() });
            Ok(tools)
        })
    }

    /// Writes a working example in `external_tools/`, and never over a file.
    pub fn create(&self, name: &str) -> Result<Script> {
        let name = name.trim().trim_end_matches(".py").split_whitespace().collect::<Vec<_>>().join("_").to_lowercase();
        let file = format!("{SHARED}/{name}.py");
        if !is_name(&name) || !is_tool_file(&file) {
            return Err(Code::LocalToolNameInvalid.into());
        }
        let _lock = self.home.lock()?;
        if self.home.join(&file).exists() {
            return Err(Code::LocalToolExists.about(file));
        }
        write_text(&self.home.join(&file), &STARTER.replace("my_tool", &name))?;
        self.script(&file)
    }

    /// Ends every Python process that is not in a call.
    pub fn close(&self) {
        self.sources.lock().drain().for_each(|(_, source)| drop(source.host.try_lock().map(|mut host| host.take())));
    }

    /// Also brings the file's source in step with that state.
    fn state(&self, file: &str, agreed: &Agreements) -> LocalState {
        let mut sources = self.sources.lock();
        let running = sources.remove(file);
        let script = match self.script(file) {
            Ok(script) => script,
            Err(problem) => return LocalState::Unreadable { problem },
        };
        // By content, so that renaming or duplicating a profile does not ask again.
        let Some(agreement) = agreed.files.values().find(|agreement| agreement.fingerprint == script.fingerprint)
        else {
            return if agreed.files.contains_key(file) { LocalState::Changed } else { LocalState::New };
        };
        let source = running.filter(|source| source.script.fingerprint == script.fingerprint).unwrap_or_else(|| {
            let (home, body, tools) = (self.home.clone(), self.body.clone(), agreement.tools.clone());
            Arc::new(LocalSource { home, script, tools, body, log: Log::default(), host: Default::default() })
        });
        sources.insert(file.to_owned(), source);
        LocalState::Ready { tools: agreement.tools.iter().map(|tool| tool.id.clone()).collect() }
    }
}

/// Also keeps a name from the window from reaching any other file.
fn is_tool_file(file: &str) -> bool {
    match file.split(['/', '\\']).collect::<Vec<_>>()[..] {
        ["profiles", folder, _] if folder.starts_with('.') => false,
        [SHARED, name] | ["profiles", _, name] => name.ends_with(".py") && !name.starts_with(['_', '.']),
        _ => false,
    }
}

/// Two underscores in a row would pass for a Space's tool.
fn is_name(name: &str) -> bool {
    (1..=64).contains(&name.len())
        && !name.contains("__")
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c))
}
