//! What is known about a source without contacting it.

use std::collections::{BTreeSet, HashMap};

use protocol::{Code, Problem, Result, Tool};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::servers::{Launch, Server, Slot};
use crate::{ServerSummary, gradio, naming};

pub(crate) const MOST_TOOLS: usize = 2000;

#[derive(Clone, PartialEq)]
pub struct Listing {
    /// A Space's slug, or the name that a server was given.
    pub name: String,
    pub alias: String,
    pub title: String,
    pub emoji: Option<String>,
    pub kind: Kind,
    pub(crate) tools: ToolSet,
}

#[derive(Clone, PartialEq)]
pub enum Kind {
    Space(SpaceSetup),
    Server(ServerSetup),
}

#[derive(Clone, PartialEq)]
pub struct SpaceSetup {
    pub mcp_url: String,
    pub private: bool,
    pub share_token: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ServerSetup {
    pub launch: Launch,
    pub(crate) secrets: Vec<Slot>,
    pub(crate) allowed_tools: Option<Vec<String>>,
}

impl ServerSetup {
    /// Where a secret is filed. It depends on the address or command, so a secret never follows an edit to another.
    pub(crate) fn account(&self, alias: &str, secret: &str) -> String {
        format!("server {alias} {:.16x} {secret}", Sha256::digest(self.launch.to_string()))
    }

    pub(crate) fn token_account(&self, alias: &str) -> String {
        self.account(alias, "sign-in tokens")
    }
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
    /// Names the tools that a source offers.
    pub fn named(listing: &Listing, mut offered: Vec<rmcp::model::Tool>, over_legacy_sse: bool) -> Result<Self> {
        let (source, alias) = (&listing.name, &listing.alias);
        if offered.len() > MOST_TOOLS {
            return Err(Code::TooManyToolsOffered.about_both(source, MOST_TOOLS));
        }
        if let Kind::Server(ServerSetup { allowed_tools: Some(allowed), .. }) = &listing.kind {
            offered.retain(|tool| allowed.iter().any(|name| *name == tool.name));
        }
        if offered.is_empty() {
            return Err(Code::SpaceWithoutTools.about(source));
        }
        let names: Vec<_> = offered.iter().map(|tool| tool.name.as_ref()).collect();
        let prefix = match listing.kind {
            Kind::Space(_) => gradio::name_prefix(source, &names, over_legacy_sse),
            Kind::Server(_) => String::new(),
        };
        let ids = naming::local_ids(alias, &prefix, &names);
        let mut claims = HashMap::new();
        for (id, name) in ids.iter().zip(&names) {
            if let Some(rival) = claims.insert(protocol::id_key(id), name) {
                let claimant = |name| format!("“{name}” of {source}");
                return Err(Problem::new(Code::NameClash, vec![id.clone(), claimant(rival), claimant(name)]));
            }
        }
        let is_destructive = |tool: &&rmcp::model::Tool| {
            tool.annotations
                .as_ref()
                .is_some_and(|hints| hints.destructive_hint == Some(true) && hints.read_only_hint != Some(true))
        };
        let store = |(tool, local_name): (&rmcp::model::Tool, String)| StoredTool {
            local_name,
            client_tool_name: naming::full_id(alias, &tool.name),
            remote_name: tool.name.to_string(),
            description: tool.description.as_deref().unwrap_or_default().trim().to_owned(),
            parameters_schema: Value::Object((*tool.input_schema).clone()),
        };
        Ok(Self {
            destructive: offered.iter().filter(is_destructive).map(|tool| tool.name.to_string()).collect(),
            stored: offered.iter().zip(ids).map(store).collect(),
        })
    }

    pub fn tools(&self) -> Vec<Tool> {
        let describe = |tool: &StoredTool| Tool {
            destructive: self.destructive.contains(&tool.remote_name),
            ..Tool::new(tool.local_name.clone(), tool.description.clone(), tool.parameters_schema.clone())
        };
        self.stored.iter().map(describe).collect()
    }
}

impl Listing {
    pub(crate) fn of(server: &Server) -> Self {
        let secrets = server.secrets.keys().cloned().collect();
        let setup = ServerSetup { launch: server.launch.clone(), secrets, allowed_tools: server.allowed_tools.clone() };
        let (name, alias) = (server.name.clone(), naming::alias(&server.name));
        Self { title: name.clone(), emoji: None, name, alias, kind: Kind::Server(setup), tools: ToolSet::default() }
    }

    /// Whether this records `server`, under whatever name.
    pub fn is(&self, server: &Server) -> bool {
        self.kind == Self::of(server).kind
    }

    /// What a server starts or contacts. `None` for a Space.
    pub fn server_summary(&self) -> Option<ServerSummary> {
        let Kind::Server(setup) = &self.kind else { return None };
        Some(setup.launch.summary(&self.name, &setup.secrets))
    }

    pub fn is_program(&self) -> bool {
        matches!(self.kind, Kind::Server(ServerSetup { launch: Launch::Program { .. }, .. }))
    }

    /// The robot's own app tries only the endpoint that Gradio has had since 5.39.
    pub fn is_too_old_for_robot(&self) -> bool {
        let Kind::Space(setup) = &self.kind else { return false };
        setup.mcp_url.split_once(gradio::MCP_PATH).is_some_and(|(_, route)| !matches!(route, "" | "/"))
    }

    pub fn ids(&self) -> Vec<String> {
        self.tools.stored.iter().map(|tool| tool.local_name.clone()).collect()
    }

    /// Fails if another source has this one's alias, even with different tools:
    /// the lines of `tools.txt` could not tell them apart.
    pub(crate) fn check_against<'a>(&self, others: impl IntoIterator<Item = &'a Listing>) -> Result<()> {
        match others.into_iter().find(|other| other.alias.eq_ignore_ascii_case(&self.alias)) {
            Some(rival) => {
                Err(Problem::new(Code::NameClash, vec![self.alias.clone(), rival.name.clone(), self.name.clone()]))
            }
            None => Ok(()),
        }
    }
}
