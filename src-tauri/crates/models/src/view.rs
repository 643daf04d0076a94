use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Provider {
    /// Runs in this process, so it has no preset and no endpoint.
    BuiltIn,
    HuggingFace,
    OpenAi,
    Gemini,
    Ollama,
    LmStudio,
    LlamaCpp,
    Custom,
}

/// What to fill in when someone picks a provider.
#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Preset {
    pub provider: Provider,
    pub title: &'static str,
    /// Empty for `Custom`.
    pub endpoint: &'static str,
    /// Empty where the server decides what it has.
    pub suggested_model: &'static str,
    /// Where to get a key. Absent for servers that need none.
    pub key_page: Option<&'static str>,
    /// The environment variable that may hold the key.
    pub key_variable: &'static str,
    /// The context assumed when the model's own is not known.
    pub context_tokens: u32,
    pub max_tools: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ModelChoice {
    pub provider: Provider,
    pub endpoint: String,
    /// Empty means the first model that the server lists.
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub context_tokens: Option<u32>,
    /// How long it may be silent. A whole answer may take four times that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub patience_seconds: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ListedModel {
    pub name: String,
    pub supports_tools: Option<bool>,
    pub context_tokens: Option<u32>,
}

/// A connection test that got an answer.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ModelTest {
    pub duration_ms: u32,
    /// Whether the model called the test's tool when asked to.
    pub called_tool: bool,
}
