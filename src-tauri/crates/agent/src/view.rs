use serde::Serialize;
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
