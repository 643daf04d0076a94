use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use jsonschema::Validator;
use protocol::{Code, Problem, Result, Tool, ToolSource, id_key};

/// Every tool of every source, by ID.
pub struct Registry {
    entries: Vec<Entry>,
    by_key: HashMap<String, usize>,
}

pub(crate) struct Entry {
    pub source: Arc<dyn ToolSource>,
    index: usize,
    validator: OnceLock<Option<Validator>>,
}

impl Entry {
    pub fn tool(&self) -> &Tool {
        &self.source.tools()[self.index]
    }

    /// `None` if the schema itself is broken, which leaves the checking to the tool.
    pub fn validator(&self) -> Option<&Validator> {
        self.validator.get_or_init(|| jsonschema::validator_for(&self.tool().parameters).ok()).as_ref()
    }
}

impl Registry {
    /// Fails, naming both sources, if two tools have one ID.
    pub fn new(sources: impl IntoIterator<Item = Arc<dyn ToolSource>>) -> Result<Self> {
        let mut registry = Self { entries: Vec::new(), by_key: HashMap::new() };
        for source in sources {
            for (index, tool) in source.tools().iter().enumerate() {
                if let Some(rival) = registry.by_key.insert(id_key(&tool.id), registry.entries.len()) {
                    let names = [&tool.id, registry.entries[rival].source.name(), source.name()];
                    return Err(Problem::new(Code::NameClash, names.map(String::from).into()));
                }
                registry.entries.push(Entry { source: source.clone(), index, validator: OnceLock::new() });
            }
        }
        Ok(registry)
    }

    pub fn find(&self, id: &str) -> Option<&Tool> {
        self.entry(id).map(Entry::tool)
    }

    /// The tool that someone who wrote `id` most likely meant.
    pub fn nearest(&self, id: &str) -> Option<&Tool> {
        let written = id_key(id);
        let scored = self.entries.iter().map(|entry| (likeness(&written, &id_key(&entry.tool().id)), entry.tool()));
        scored.filter(|(score, _)| *score > 0.0).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, tool)| tool)
    }

    pub(crate) fn entry(&self, id: &str) -> Option<&Entry> {
        self.by_key.get(&id_key(id)).map(|&index| &self.entries[index])
    }

    pub(crate) fn entries(&self) -> &[Entry] {
        &self.entries
    }
}

/// Zero for no likeness. Any tool of the very same source counts, because tools get renamed.
fn likeness(written: &str, candidate: &str) -> f64 {
    const TYPO: f64 = 0.75;
    let split = |id| str::split_once(id, "__").unwrap_or(("", id));
    let ((written_alias, written_name), (alias, name)) = (split(written), split(candidate));
    let names = strsim::normalized_damerau_levenshtein(written_name, name);
    if !alias.is_empty() && written_alias == alias {
        1.0 + names
    } else if names < TYPO {
        0.0
    } else if written_alias.is_empty() || strsim::damerau_levenshtein(written_alias, alias) <= 2 {
        names
    } else {
        0.0
    }
}
