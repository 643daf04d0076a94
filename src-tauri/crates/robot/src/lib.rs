//! The robot's body, as a source of tools.

use std::sync::Arc;

use async_trait::async_trait;
use protocol::{Arguments, Caller, Code, Result, Tool, ToolOutput, ToolSource};
use serde_json::json;

const IDLE: &str = "idle_do_nothing";

/// The conversation app's built-in tools that this version lacks. Profiles may list them.
pub const ABSENT_TOOLS: [&str; 13] = [
    "camera",
    "dance",
    "forget",
    "go_to_sleep",
    "head_tracking",
    "move_head",
    "play_emotion",
    "remember",
    "stop_dance",
    "stop_emotion",
    "sweep_look",
    "task_cancel",
    "task_status",
];

pub struct Body {
    tools: Vec<Tool>,
}

impl Default for Body {
    fn default() -> Self {
        let idle = Tool {
            id: IDLE.into(),
            description: "Stay still and quiet. Use it when asked to wait, or when nothing needs doing.".into(),
            parameters: json!({
                "type": "object",
                "properties": { "reason": { "type": "string", "description": "Why staying still is right." } },
            }),
            destructive: false,
        };
        Self { tools: vec![idle] }
    }
}

#[async_trait]
impl ToolSource for Body {
    fn name(&self) -> &str {
        "Reachy"
    }

    fn tools(&self) -> &[Tool] {
        &self.tools
    }

    async fn call(&self, id: &str, _: Arguments, _: Arc<dyn Caller>) -> Result<ToolOutput> {
        match id {
            IDLE => Ok(ToolOutput::text("Staying still.")),
            _ => Err(Code::ToolUnknown.about(id)),
        }
    }
}
