use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use protocol::{Caution, Code, Person, Result, Setup, Tool, ToolNote, ToolSource, id_key};
use serde::{Deserialize, Serialize};

use crate::Registry;
use crate::registry::Entry;

const DEFAULT_TIMEOUT_SECONDS: u32 = 60;
const BACKGROUND_TIMEOUT_SECONDS: u32 = 600;

/// Reads the gate afresh, so that a tool unticked in mid-turn does not run.
pub type Gatekeeper = Arc<dyn Fn() -> Result<Gate> + Send + Sync>;

/// What the person has chosen for one tool.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct ToolRule {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ask_first: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub timeout_seconds: Option<u32>,
    /// The conversation goes on while it runs.
    pub in_background: bool,
}

impl ToolRule {
    pub fn asks_first(&self, caution: Caution, has_read_remote: bool) -> bool {
        self.ask_first
            .unwrap_or(caution == Caution::Always || caution == Caution::AfterRemoteContent && has_read_remote)
    }

    pub fn timeout(&self) -> Duration {
        let usual = if self.in_background { BACKGROUND_TIMEOUT_SECONDS } else { DEFAULT_TIMEOUT_SECONDS };
        Duration::from_secs(self.timeout_seconds.unwrap_or(usual).into())
    }
}

/// Which tools may run, at one moment.
pub struct Gate {
    pub(crate) registry: Arc<Registry>,
    pub(crate) profile: String,
    ticked: HashSet<String>,
    rules: HashMap<String, ToolRule>,
}

impl Gate {
    pub fn new(
        registry: Arc<Registry>,
        profile: String,
        ticked: &[String],
        rules: impl IntoIterator<Item = (String, ToolRule)>,
    ) -> Self {
        let ticked = ticked.iter().map(|id| id_key(id)).collect();
        Self { registry, profile, ticked, rules: rules.into_iter().collect() }
    }

    pub(crate) fn admit(&self, id: &str) -> Result<&Entry> {
        let entry = self.registry.entry(id).ok_or_else(|| Code::ToolUnknown.about(id))?;
        if !self.ticked.contains(&id_key(id)) {
            return Err(Code::ToolNotTicked.about_both(&entry.tool().id, &self.profile));
        }
        Ok(entry)
    }

    pub(crate) fn rule(&self, tool: &Tool) -> ToolRule {
        self.rules.get(&tool.id).copied().unwrap_or_default()
    }

    pub fn tools(&self, ticked: bool) -> impl Iterator<Item = &Tool> {
        self.entries(ticked).map(Entry::tool)
    }

    /// What a model is given. `notes` is by `id_key`.
    pub fn setup(&self, instructions: String, notes: &BTreeMap<String, ToolNote>, person: Person) -> Setup {
        let noted = |tool: &Tool| tool.clone().noted(notes.get(&id_key(&tool.id)));
        let [tools, unticked] = [true, false].map(|ticked| self.tools(ticked).map(noted).collect());
        Setup { instructions, tools, unticked, person }
    }

    /// The IDs in `tools.txt` that no source has.
    pub(crate) fn missing(&self) -> Vec<String> {
        let mut missing: Vec<_> = self.ticked.iter().filter(|id| self.registry.entry(id).is_none()).cloned().collect();
        missing.sort();
        missing
    }

    /// Each source with tools on offer, and how many.
    pub(crate) fn offered_sources(&self) -> Vec<(Arc<dyn ToolSource>, usize)> {
        let sources: Vec<_> = self.entries(true).map(|entry| &entry.source).collect();
        sources.chunk_by(|a, b| Arc::ptr_eq(a, b)).map(|same| (same[0].clone(), same.len())).collect()
    }

    fn entries(&self, ticked: bool) -> impl Iterator<Item = &Entry> {
        self.registry.entries().iter().filter(move |entry| self.ticked.contains(&id_key(&entry.tool().id)) == ticked)
    }
}
