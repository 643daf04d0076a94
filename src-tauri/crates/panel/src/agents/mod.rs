//! Agents in Hugging Face's tiny-agents format: an `agent.json` and a prompt beside it.

mod config;
mod import;
mod locate;
mod run;

use std::collections::BTreeMap;
use std::path::PathBuf;

use models::ModelChoice;
use protocol::Result;
use serde::Serialize;
use sha2::{Digest, Sha256};
use spaces::{Server, ServerSummary};
use ts_rs::TS;

use self::config::Config;
pub use self::import::ImportedAgent;
pub use self::run::ReadyAgent;

/// What was typed for each of an agent's inputs, by ID.
pub type Answers = BTreeMap<String, String>;

/// An agent that has been read and has started nothing.
pub struct Agent {
    name: String,
    origin: AgentOrigin,
    /// Where a local agent's files are.
    folder: Option<PathBuf>,
    text: String,
    config: Config,
    prompt: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum AgentOrigin {
    Local,
    Bundled,
    Hub,
}

/// All that an agent would start, contact and be given, for the person to agree to.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct AgentPreview {
    pub name: String,
    pub origin: AgentOrigin,
    /// Absent if it leaves the choice to the person.
    pub model: Option<ModelChoice>,
    pub prompt: String,
    pub servers: Vec<ServerSummary>,
    pub inputs: Vec<AgentInput>,
    /// Changes whenever `agent.json` does.
    pub fingerprint: String,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct AgentInput {
    pub id: String,
    pub description: String,
    pub password: bool,
    /// The environment variable that a blank answer reads.
    pub variable: String,
    pub variable_is_set: bool,
    /// The commands and addresses that would be given the value.
    pub goes_to: Vec<String>,
}

impl Agent {
    pub fn preview(&self) -> Result<AgentPreview> {
        let summary = if self.origin == AgentOrigin::Hub { Server::summary_with_values } else { Server::summary };
        Ok(AgentPreview {
            name: self.name.clone(),
            origin: self.origin,
            model: self.config.model()?,
            prompt: self.prompt.clone().unwrap_or_default(),
            servers: self.config.servers(None)?.iter().map(summary).collect(),
            inputs: self.config.inputs()?,
            fingerprint: self.fingerprint(),
        })
    }

    fn fingerprint(&self) -> String {
        format!("{:x}", Sha256::digest(&self.text))
    }
}
