use std::sync::Arc;

use async_trait::async_trait;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::{CallResult, Content, ProposedCall, Result};

pub type Arguments = Map<String, Value>;

/// The source of every tool that comes with the app.
pub const BUILT_IN: &str = "Reachy";
pub const CAMERA_TOOL: &str = "camera";
/// With these a tiny-agents model hands the turn back.
pub const CLOSING_TOOLS: [&str; 2] = ["task_complete", "ask_question"];

/// Equal for two spellings of one tool ID: letter case and surrounding spaces do not count.
pub fn id_key(id: &str) -> String {
    id.trim().to_lowercase()
}

/// What stands before a tool's own name in its ID. A built-in or local tool has nothing there.
pub fn id_source(id: &str) -> Option<&str> {
    id.rsplit_once("__").map(|(source, _)| source)
}

/// A tool's own name, without its source.
pub fn id_name(id: &str) -> &str {
    id.rsplit_once("__").map_or(id, |(_, name)| name)
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Tool {
    /// The name in `tools.txt`: `alias__tool` for a remote tool, bare for a built-in one.
    pub id: String,
    pub description: String,
    /// JSON Schema of the arguments.
    pub parameters: Value,
    /// The tool says that it can destroy something, so by default it asks first.
    pub destructive: bool,
    /// Sentences that should lead to it, from the profile's notes.
    #[serde(skip)]
    pub examples: Vec<String>,
}

/// What a profile adds to a tool's own account of itself.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
pub struct ToolNote {
    /// Replaces the tool's own.
    pub description: Option<String>,
    pub examples: Vec<String>,
}

impl Tool {
    pub fn new(id: String, description: String, parameters: Value) -> Self {
        Self { id, description, parameters, destructive: false, examples: Vec::new() }
    }

    #[must_use]
    pub fn noted(self, note: Option<&ToolNote>) -> Self {
        let ToolNote { description, examples } = note.cloned().unwrap_or_default();
        Self { description: description.unwrap_or(self.description), examples, ..self }
    }

    pub fn built_in(id: &str, description: &str, properties: Value, required: &[&str]) -> Self {
        let parameters = serde_json::json!({ "type": "object", "properties": properties, "required": required });
        Self::new(id.into(), description.into(), parameters)
    }
}

/// When a tool asks before it runs, unless the person has chosen otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caution {
    Never,
    /// Only in a turn that has read a stranger's text, which may be what is asking.
    AfterRemoteContent,
    Always,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ToolOutput {
    pub content: Vec<Content>,
    /// The tool ran and reported a failure, which `content` describes.
    pub is_error: bool,
}

impl ToolOutput {
    pub fn text(text: impl Into<String>) -> Self {
        Self { content: vec![Content::text(text)], is_error: false }
    }
}

/// How far a slow call has come.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Progress {
    pub message: String,
    /// From 0 to 1, when the tool knows its total.
    pub fraction: Option<f64>,
}

/// Whoever is waiting for a call.
#[async_trait]
pub trait Caller: Send + Sync {
    /// Fails if the tool has been unticked meanwhile. A source asks after any wait, just before it runs the tool.
    fn check_gate(&self) -> Result<()>;

    /// Also restarts the call's timeout.
    fn progress(&self, progress: Progress);

    /// Puts a form to the person. `None` if they decline, or there is no one to ask.
    async fn ask(&self, message: String, schema: Value) -> Option<Arguments>;

    /// Runs another tool as a step of this call, through the same gate.
    async fn call(&self, step: ProposedCall) -> CallResult;

    /// Keeps an MCP message for the debugger.
    fn traffic(&self, is_sent: bool, message: Value);
}

/// Somewhere that tools come from: the robot, a Space, any MCP server.
///
/// Only the executor calls a source. It cancels a call by dropping the future.
#[async_trait]
pub trait ToolSource: Send + Sync {
    /// What people call this source, such as a Space's slug.
    fn name(&self) -> &str;

    fn tools(&self) -> &[Tool];

    fn caution(&self, tool: &Tool) -> Caution {
        if tool.destructive { Caution::Always } else { Caution::Never }
    }

    /// Whether its results may hold a stranger's text.
    fn is_remote(&self) -> bool {
        false
    }

    /// Gets ready for this many calls while the model thinks. Failures are left for `call` to report.
    async fn warm_up(&self, _calls: usize) {}

    async fn call(&self, id: &str, arguments: Arguments, caller: Arc<dyn Caller>) -> Result<ToolOutput>;
}
