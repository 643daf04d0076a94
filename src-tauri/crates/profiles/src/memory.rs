//! What the robot remembers about the person, in the conversation app's `memory.v1.json`.
//! Every profile shares it.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use async_trait::async_trait;
use protocol::{Arguments, Caller, Caution, Code, Problem, Result, Tool, ToolOutput, ToolSource};
use serde::{Deserialize, Serialize};
use serde_json::json;
use storage::{Document, Home, Lock, write_text};
use ts_rs::TS;

const MOST_FACTS: usize = 60;
const FACT_CHARACTERS: usize = 280;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Fact {
    pub id: String,
    pub text: String,
    /// Milliseconds since the Unix epoch.
    pub created_at: u64,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct File {
    version: u32,
    /// Newest first.
    facts: Vec<Fact>,
}

impl Document for File {
    const FILE: &'static str = "memory.v1.json";
    const VERSION: u32 = 1;
}

impl Default for File {
    fn default() -> Self {
        Self { version: Self::VERSION, facts: Vec::new() }
    }
}

fn unknown_among(known: &[Fact], arriving: &[Fact]) -> Vec<Fact> {
    let mut seen: HashSet<_> = known.iter().map(|fact| fact.text.to_lowercase()).collect();
    let tidy = |fact: &Fact| Fact {
        text: one_line(&fact.text).chars().take(FACT_CHARACTERS).collect(),
        id: if known.iter().any(|known| known.id == fact.id) { new_id(fact.created_at) } else { fact.id.clone() },
        ..*fact
    };
    let mut new: Vec<_> = arriving.iter().map(tidy).collect();
    new.sort_by_key(|fact| Reverse(fact.created_at));
    new.retain(|fact| !fact.text.is_empty() && seen.insert(fact.text.to_lowercase()));
    new
}

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn new_id(created_at: u64) -> String {
    format!("m_{created_at}_{}", &uuid::Uuid::new_v4().simple().to_string()[..6])
}

pub struct Memory {
    home: Home,
    tools: [Tool; 2],
}

impl Memory {
    pub fn new(home: Home) -> Self {
        let text = |about: &str| json!({ "type": "string", "description": about });
        let tools = [
            Tool::built_in(
                "remember",
                "Keep one lasting fact about the person for later conversations.",
                json!({ "fact": text("One short sentence.") }),
                &["fact"],
            ),
            Tool::built_in(
                "forget",
                "Erase one fact that you remember about the person.",
                json!({ "query": text("Words that the fact contains.") }),
                &["query"],
            ),
        ];
        Self { home, tools }
    }

    pub fn facts(&self) -> Result<Vec<Fact>> {
        Ok(self.home.read::<File>()?.facts)
    }

    /// Adds a fact, or with an `id` rewrites that one. When memory is full it fails, and drops nothing.
    pub fn save(&self, id: Option<&str>, text: &str) -> Result<()> {
        let text = one_line(text);
        if !(1..=FACT_CHARACTERS).contains(&text.chars().count()) {
            return Err(Code::FactInvalid.about(FACT_CHARACTERS));
        }
        self.home.update(|File { facts, .. }| {
            let twin = facts
                .iter()
                .position(|fact| Some(fact.id.as_str()) != id && fact.text.to_lowercase() == text.to_lowercase());
            match (facts.iter().position(|fact| Some(fact.id.as_str()) == id), twin) {
                (Some(edited), Some(_)) => drop(facts.remove(edited)),
                (Some(edited), None) => facts[edited].text = text,
                (None, Some(_)) => {}
                (None, None) if facts.len() >= MOST_FACTS => return Err(Code::MemoryFull.about(MOST_FACTS)),
                (None, None) => {
                    let created_at =
                        SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64;
                    facts.insert(0, Fact { id: new_id(created_at), text, created_at });
                }
            }
            Ok(())
        })
    }

    /// Those that are not remembered yet, each once.
    pub fn unknown_among(&self, arriving: &[Fact]) -> Result<Vec<Fact>> {
        Ok(unknown_among(&self.facts()?, arriving))
    }

    /// Adds the newest that there is room for, and drops none that is here. Returns how many, and why not all.
    pub fn merge(&self, arriving: &[Fact]) -> Result<(u32, Option<Problem>)> {
        self.home.update(|File { facts, .. }| {
            let (mut new, room) = (unknown_among(facts, arriving), MOST_FACTS.saturating_sub(facts.len()));
            let problem = (new.len() > room).then(|| Code::MemoryFull.about(MOST_FACTS));
            new.truncate(room);
            let count = new.len() as u32;
            facts.extend(new);
            facts.sort_by_key(|fact| Reverse(fact.created_at));
            Ok((count, problem))
        })
    }

    pub fn erase(&self, ids: &[String]) -> Result<()> {
        self.home.update(|File { facts, .. }| {
            facts.retain(|fact| !ids.contains(&fact.id));
            Ok(())
        })
    }

    /// Even from a file that is damaged.
    pub fn erase_all(&self, lock: &Lock) -> Result<()> {
        self.home.sweep_drafts(lock);
        let path = self.home.join(File::FILE);
        if path.exists() { write_text(&path, &format!("{:#}\n", json!(File::default()))) } else { Ok(()) }
    }

    /// Erases only when the words point to one fact, since a guess could not be taken back.
    fn forget(&self, query: &str) -> Result<ToolOutput> {
        let query = query.trim().to_lowercase();
        let mut matching = self.facts()?;
        matching.retain(|fact| {
            !query.is_empty() && query.split_whitespace().all(|word| fact.text.to_lowercase().contains(word))
        });
        if let Some(exact) = matching.iter().find(|fact| fact.text.to_lowercase() == query) {
            matching = vec![exact.clone()];
        }
        let texts: Vec<_> = matching.iter().map(|fact| &fact.text).collect();
        let refuse = |text: String| Ok(ToolOutput { is_error: true, ..ToolOutput::text(text) });
        match &matching[..] {
            [] => refuse("No remembered fact has those words, so nothing was erased.".into()),
            [only] => {
                self.erase(std::slice::from_ref(&only.id)).map(|()| ToolOutput::text(format!("Erased: {}", only.text)))
            }
            _ => refuse(format!(
                "Nothing was erased, because several facts fit. Give one of them whole: {}",
                json!(texts)
            )),
        }
    }
}

#[async_trait]
impl ToolSource for Memory {
    fn name(&self) -> &str {
        protocol::BUILT_IN
    }

    fn tools(&self) -> &[Tool] {
        &self.tools
    }

    fn caution(&self, _: &Tool) -> Caution {
        Caution::AfterRemoteContent
    }

    async fn call(&self, id: &str, arguments: Arguments, _: Arc<dyn Caller>) -> Result<ToolOutput> {
        let text = |key: &str| arguments.get(key).and_then(|value| value.as_str()).unwrap_or_default();
        match id {
            "remember" => self.save(None, text("fact")).map(|()| ToolOutput::text("Remembered.")),
            _ => self.forget(text("query")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(memory: &Memory) -> Vec<String> {
        memory.facts().unwrap().into_iter().map(|fact| fact.text).collect()
    }

    #[test]
    fn facts_are_tidied_kept_once_and_forgotten_only_when_certain() {
        let folder = tempfile::tempdir().unwrap();
        let memory = Memory::new(Home::new(folder.path()));
        ["Has a cat", " has  a\nCAT ", "Has a cat called Io"].iter().for_each(|text| memory.save(None, text).unwrap());
        assert_eq!(texts(&memory), ["Has a cat called Io", "Has a cat"]);
        assert!(["cat", "dog", " "].iter().all(|query| memory.forget(query).unwrap().is_error));
        assert!(!memory.forget("has a cat").unwrap().is_error);
        assert_eq!(texts(&memory), ["Has a cat called Io"]);
    }

    #[test]
    fn a_full_memory_refuses_and_loses_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let memory = Memory::new(Home::new(folder.path()));
        (0..MOST_FACTS).for_each(|number| memory.save(None, &number.to_string()).unwrap());
        assert_eq!(memory.save(None, "one more").unwrap_err().code, Code::MemoryFull);
        assert_eq!(memory.save(None, &"x".repeat(281)).unwrap_err().code, Code::FactInvalid);
        assert_eq!(texts(&memory).pop().unwrap(), "0");
    }
}
