//! The conversation so far, as the server must see it again.

use protocol::{CallResult, Message, ProposedCall};
use serde_json::Value;

use crate::names::WireNames;
use crate::wire::new_call_id;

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
