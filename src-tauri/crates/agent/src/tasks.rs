//! Calls that go on in the background, and the two tools that look after them.

use std::sync::Arc;

use async_trait::async_trait;
use parking_lot::Mutex;
use protocol::{Arguments, Caller, Content, Result, Tool, ToolOutput, ToolSource};
use serde_json::json;
use tokio_util::sync::CancellationToken;

const FINISHED_KEPT: usize = 20;

pub struct Tasks {
    tools: [Tool; 2],
    list: Mutex<Vec<Task>>,
}

struct Task {
    number: u32,
    tool: String,
    conversation: String,
    stop: CancellationToken,
    /// The result in words, once there is one.
    ending: Option<String>,
}

impl Default for Tasks {
    fn default() -> Self {
        let id = |about: &str| json!({ "tool_id": { "type": "string", "description": about } });
        let tools = [
            Tool::built_in(
                "task_status",
                "See how tools running in the background are doing, and their results.",
                id("One task's ID. Leave out for all."),
                &[],
            ),
            Tool::built_in(
                "task_cancel",
                "Stop a tool that is running in the background.",
                id("The task's ID."),
                &["tool_id"],
            ),
        ];
        Self { tools, list: Mutex::default() }
    }
}

impl Tasks {
    pub fn stop_all(&self) {
        self.list.lock().iter().for_each(|task| task.stop.cancel());
    }

    /// Their results would otherwise outlive an erased history.
    pub fn forget_finished(&self) {
        self.list.lock().retain(|task| task.ending.is_none());
    }

    /// The conversations that have a task running.
    pub fn conversations(&self) -> Vec<String> {
        self.list.lock().iter().filter(|task| task.ending.is_none()).map(|task| task.conversation.clone()).collect()
    }

    /// Returns the task's number, and what stops it.
    pub(crate) fn open(&self, tool: &str, conversation: &str) -> (u32, CancellationToken) {
        let mut list = self.list.lock();
        let (number, stop) = (list.last().map_or(1, |last| last.number + 1), CancellationToken::new());
        list.retain(|task| task.ending.is_none() || task.number + FINISHED_KEPT as u32 > number);
        list.push(Task {
            number,
            tool: tool.into(),
            conversation: conversation.into(),
            stop: stop.clone(),
            ending: None,
        });
        (number, stop)
    }

    pub(crate) fn close(&self, number: u32, failed: bool, content: &[Content]) {
        if let Some(task) = self.list.lock().iter_mut().find(|task| task.number == number) {
            let words = content.first().map(Content::as_words).unwrap_or_default();
            task.ending = Some(format!("{}: {words}", if failed { "failed" } else { "finished" }));
        }
    }
}

#[async_trait]
impl ToolSource for Tasks {
    fn name(&self) -> &str {
        protocol::BUILT_IN
    }

    fn tools(&self) -> &[Tool] {
        &self.tools
    }

    /// A task's result may be a Space's.
    fn is_remote(&self) -> bool {
        true
    }

    async fn call(&self, id: &str, arguments: Arguments, _: Arc<dyn Caller>) -> Result<ToolOutput> {
        let wanted = arguments.get("tool_id").and_then(|id| id.as_str()).map(str::trim).filter(|id| !id.is_empty());
        let list = self.list.lock();
        let is_wanted =
            |task: &&Task| wanted.is_none_or(|wanted| wanted == format!("task-{}", task.number) || wanted == task.tool);
        let refuse = |text: &str| Ok(ToolOutput { is_error: true, ..ToolOutput::text(text) });
        if id == "task_cancel" {
            let running = list.iter().filter(is_wanted).rfind(|task| wanted.is_some() && task.ending.is_none());
            return running.map_or(refuse("No such task is running."), |task| {
                task.stop.cancel();
                Ok(ToolOutput::text(format!("Stopped task-{}.", task.number)))
            });
        }
        let describe = |task: &Task| {
            format!("task-{} ({}) {}", task.number, task.tool, task.ending.as_deref().unwrap_or("is still running"))
        };
        match list.iter().filter(is_wanted).rev().map(describe).collect::<Vec<_>>().join("\n") {
            none if none.is_empty() && wanted.is_some() => refuse("There is no such task."),
            none if none.is_empty() => Ok(ToolOutput::text("Nothing is running in the background.")),
            lines => Ok(ToolOutput::text(lines)),
        }
    }
}
