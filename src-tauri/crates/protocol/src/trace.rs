//! What went over the wire in a turn. It is kept for the debugger, beside the events and not among them,
//! because one request can be larger than a whole conversation's events.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

const LONGEST_TRAFFIC_TEXT: usize = 20_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Trace {
    /// Token counts here are estimates.
    Offer {
        instruction_tokens: u32,
        tools: Vec<OfferedTool>,
        /// Installed, and not in `tools.txt`.
        unticked: Vec<String>,
        /// In `tools.txt`, and not installed.
        missing: Vec<String>,
    },
    Exchange {
        round: u32,
        exchange: Exchange,
    },
    /// One MCP message.
    Traffic {
        call: u32,
        is_sent: bool,
        message: Value,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct OfferedTool {
    pub id: String,
    pub tokens: u32,
}

/// One request to a model.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Exchange {
    /// The body as sent, but for pictures. Headers hold the key, and are not kept.
    pub request: Value,
    /// The streamed answer put together, or `null` if the request was refused.
    pub reply: Value,
    pub tokens_in: u32,
    pub tokens_out: u32,
    /// The server gave no counts.
    pub is_estimate: bool,
}

/// Cuts long texts, such as a picture's bytes.
pub fn clip(value: &mut Value) {
    match value {
        Value::String(text) if text.len() > LONGEST_TRAFFIC_TEXT => {
            let kept = text.floor_char_boundary(LONGEST_TRAFFIC_TEXT / 10);
            *text = format!("{}… [{} more bytes were not kept]", &text[..kept], text.len() - kept);
        }
        Value::Array(items) => items.iter_mut().for_each(clip),
        Value::Object(fields) => fields.values_mut().for_each(clip),
        _ => {}
    }
}
