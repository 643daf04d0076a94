//! The conversation so far, as the server must see it again.

use protocol::{CallResult, Content, Message, ProposedCall};
use serde_json::Value;

use super::names::WireNames;

pub(super) enum Entry {
    Person(String),
    Model { text: String, calls: Vec<(WireCall, CallResult)> },
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct WireCall {
    pub id: String,
    pub name: String,
    pub arguments: Value,
    /// Gemini's thought signature, which it wants back.
    pub extra_content: Option<Value>,
}

impl Entry {
    pub fn recalled(message: Message, names: &mut WireNames) -> Self {
        match message {
            Message::Person(text) => Self::Person(text),
            Message::Model { text, calls } => {
                let recall = |(ProposedCall { tool, arguments }, result)| {
                    (WireCall { id: new_call_id(), name: names.name(&tool), arguments, extra_content: None }, result)
                };
                Self::Model { text, calls: calls.into_iter().map(recall).collect() }
            }
        }
    }
}

/// Nine letters and digits, the one form that every provider accepts.
pub(super) fn new_call_id() -> String {
    uuid::Uuid::new_v4().simple().to_string()[..9].to_owned()
}

pub(super) fn result_text(result: &CallResult) -> String {
    let words = result.content.iter().filter(|block| !matches!(block, Content::Image { .. })).map(Content::as_words);
    let text = words.collect::<Vec<_>>().join("\n");
    match (result.is_error, text.trim().is_empty()) {
        (true, _) => format!("Error: {text}"),
        (false, true) => "[The tool returned nothing]".into(),
        (false, false) => text,
    }
}
