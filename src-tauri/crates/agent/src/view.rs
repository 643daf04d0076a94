use protocol::Outcome;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ConversationSummary {
    pub id: String,
    /// The first thing the person said. Empty if there was only a greeting.
    pub title: String,
    pub profile: String,
    /// Milliseconds since the Unix epoch.
    pub updated_at: i64,
    pub saved: bool,
}

/// Every field narrows the list.
#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields)]
pub struct TurnFilter {
    /// Found in what was heard or said, whatever the letter case.
    pub text: Option<String>,
    pub tool: Option<String>,
    pub profile: Option<String>,
    pub outcome: Option<TurnOutcome>,
    /// Milliseconds since the Unix epoch, like `until`.
    pub since: Option<i64>,
    pub until: Option<i64>,
    /// The last row's `id`, for the next page. A page of fewer than 100 rows is the last.
    pub before_id: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum TurnOutcome {
    Running,
    Done,
    /// A call failed, timed out or was refused.
    ToolFailed,
    Failed,
    Stopped,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TurnRow {
    pub id: i64,
    pub conversation: String,
    pub turn: u32,
    pub at: i64,
    pub profile: String,
    pub model: String,
    /// The first 400 characters, like `said`.
    pub heard: String,
    pub calls: Vec<CallRow>,
    pub said: String,
    pub outcome: TurnOutcome,
    pub duration_ms: i64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct CallRow {
    pub tool: String,
    /// `null` while it runs.
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ToolRecord {
    pub tool: String,
    pub calls: u32,
    pub failures: u32,
    /// `null` if no call of it ever ran.
    pub median_ms: Option<u32>,
    /// The 95th percentile.
    pub slow_ms: Option<u32>,
}
