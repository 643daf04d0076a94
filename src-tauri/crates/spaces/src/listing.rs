//! What is known about a source without contacting it.

use std::collections::{BTreeSet, HashMap};

use protocol::{Code, Problem, Result, Tool};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::naming;

#[derive(Clone, PartialEq)]
pub struct Listing {
    /// A Space's slug.
    pub name: String,
    pub alias: String,
    pub title: String,
    pub emoji: Option<String>,
    pub kind: Kind,
    pub(crate) tools: ToolSet,
}

#[derive(Clone, PartialEq)]
pub enum Kind {
    Space { mcp_url: String, private: bool },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ToolSet {
    pub stored: Vec<StoredTool>,
    /// The remote names of the tools that declare themselves destructive.
    pub destructive: BTreeSet<String>,
}

/// A tool as the conversation app's manifest records it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct StoredTool {
    pub local_name: String,
    pub client_tool_name: String,
    pub remote_name: String,
    pub description: String,
    pub parameters_schema: Value,
}

impl ToolSet {
    /// Names the tools that a source offers. `prefix` is what its server puts before each name.
    pub fn named(
        source: &str,
        alias: &str,
        prefix: &str,
        offered: Vec<rmcp::model::Tool>,
    ) -> Result<Self> {
        if offered.is_empty() {
            return Err(Code::SpaceWithoutTools.about(source));
        }
        let names: Vec<_> = offered.iter().map(|tool| tool.name.as_ref()).collect();
        let ids = naming::local_ids(alias, prefix, &names);
        let mut claims = HashMap::new();
        for (id, name) in ids.iter().zip(&names) {
            if let Some(rival) = claims.insert(protocol::id_key(id), name) {
                let claimant = |name| format!("“{name}” of {source}");
                return Err(Problem::new(
                    Code::NameClash,
                    vec![id.clone(), claimant(rival), claimant(name)],
                ));
            }
        }
        let is_destructive = |tool: &&rmcp::model::Tool| {
            tool.annotations.as_ref().is_some_and(|hints| {
                hints.destructive_hint == Some(true) && hints.read_only_hint != Some(true)
            })
        };
        let store = |(tool, local_name): (&rmcp::model::Tool, String)| StoredTool {
            local_name,
            client_tool_name: naming::full_id(alias, &tool.name),
            remote_name: tool.name.to_string(),
            description: tool.description.as_deref().unwrap_or_default().trim().to_owned(),
            parameters_schema: Value::Object((*tool.input_schema).clone()),
        };
        Ok(Self {
            destructive: offered
                .iter()
                .filter(is_destructive)
                .map(|tool| tool.name.to_string())
                .collect(),
            stored: offered.iter().zip(ids).map(store).collect(),
        })
    }

    pub fn tools(&self) -> Vec<Tool> {
        let describe = |tool: &StoredTool| Tool {
            id: tool.local_name.clone(),
            description: tool.description.clone(),
            parameters: tool.parameters_schema.clone(),
            destructive: self.destructive.contains(&tool.remote_name),
        };
        self.stored.iter().map(describe).collect()
    }
}

impl Listing {
    pub fn ids(&self) -> Vec<String> {
        self.tools.stored.iter().map(|tool| tool.local_name.clone()).collect()
    }

    /// Fails if another source has this one's alias, even with different tools:
    /// the lines of `tools.txt` could not tell them apart.
    pub(crate) fn check_against<'a>(
        &self,
        others: impl IntoIterator<Item = &'a Listing>,
    ) -> Result<()> {
        match others.into_iter().find(|other| other.alias.eq_ignore_ascii_case(&self.alias)) {
            Some(rival) => Err(Problem::new(
                Code::NameClash,
                vec![self.alias.clone(), rival.name.clone(), self.name.clone()],
            )),
            None => Ok(()),
        }
    }
}
