use protocol::{Problem, Tool};
use serde::{Deserialize, Serialize};
use tokio_util::sync::CancellationToken;
use ts_rs::TS;

/// A Space as the Hub describes it. Every text here is a stranger's.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SpaceCard {
    pub slug: String,
    pub title: String,
    pub author: String,
    pub description: String,
    pub emoji: Option<String>,
    pub likes: Option<u32>,
    pub state: SpaceState,
    pub featured: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum SpaceState {
    Running,
    Starting,
    Asleep,
    Paused,
    Broken,
    Unknown,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum SpaceSort {
    #[default]
    Likes,
    Trending,
    Newest,
    Updated,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct SpacePage {
    pub spaces: Vec<SpaceCard>,
    /// Gives the next page, if there is one. A later page may repeat a featured Space.
    pub cursor: Option<String>,
}

/// The steps of adding a Space, in order. `Waking` is skipped for one that runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum AddStage {
    Checking,
    Waking,
    Connecting,
    Listing,
}

/// What the last contact with a source showed.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "state", rename_all = "camelCase")]
pub enum Health {
    /// Not contacted since the app started.
    Untried,
    Connecting,
    Waking,
    Ready,
    Failing {
        problem: Problem,
    },
}

/// Something to show while a source is being added.
#[derive(Clone, Debug)]
pub enum Step {
    Stage(AddStage),
    /// The person must sign in on this page. Cancelling the token ends the wait, and the wait's end cancels it.
    SignIn(String, CancellationToken),
}

/// The choices behind "Advanced" when adding a Space.
#[derive(Clone, Copy, Debug, Default, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SpaceOptions {
    /// Look for an MCP server even if the Space is not made with Gradio.
    pub any_sdk: bool,
    /// Send the Hub token although the Space is public. A private Space always gets it.
    pub share_token: bool,
}

/// What a server would start or contact, for the person to agree to.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ServerSummary {
    pub name: String,
    pub is_program: bool,
    /// The command line, or the address.
    pub target: String,
    /// The names of its environment variables or headers; for a Hub agent, `NAME=value`.
    pub values: Vec<String>,
}

/// How a source's tools differ from the recorded ones. All three lists are empty if they do not.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ToolChanges {
    /// Accepts exactly these changes.
    pub ticket: String,
    pub added: Vec<Tool>,
    pub removed: Vec<Tool>,
    pub changed: Vec<ChangedTool>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ChangedTool {
    pub before: Tool,
    pub after: Tool,
}
