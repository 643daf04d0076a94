//! The two tools with which a tiny-agents model hands the turn back.

use std::sync::Arc;

use async_trait::async_trait;
use protocol::{Arguments, CLOSING_TOOLS, Caller, ProposedCall, Result, Tool, ToolOutput, ToolSource};
use serde_json::json;

pub struct Closing {
    tools: [Tool; 2],
}

impl Default for Closing {
    fn default() -> Self {
        let tool = |id, description, message: &str| {
            Tool::built_in(id, description, json!({ "message": { "type": "string", "description": message } }), &[])
        };
        let [complete, ask] = CLOSING_TOOLS;
        let tools = [
            tool(complete, "End your turn: all that was asked for is done.", "The outcome, unless already said."),
            tool(ask, "End your turn: you need the person's answer to go on.", "The question, unless already asked."),
        ];
        Self { tools }
    }
}

#[async_trait]
impl ToolSource for Closing {
    fn name(&self) -> &str {
        "Agent"
    }

    fn tools(&self) -> &[Tool] {
        &self.tools
    }

    async fn call(&self, _: &str, _: Arguments, _: Arc<dyn Caller>) -> Result<ToolOutput> {
        Ok(ToolOutput::text("The turn is back with the person."))
    }
}

/// If one of the calls closes the turn, whatever it says in parting.
pub(crate) fn parting_words(calls: &[ProposedCall]) -> Option<String> {
    let closing = calls.iter().find(|call| CLOSING_TOOLS.contains(&call.tool.as_str()))?;
    // Prompts written for tiny-agents know of no parameter, so models make up their own.
    let mut texts =
        closing.arguments.as_object().into_iter().flat_map(|fields| fields.values()).filter_map(|value| value.as_str());
    Some(texts.next().unwrap_or_default().trim().to_owned())
}
