//! Passes what a server says during a call to whoever made that call.

use std::sync::Arc;

use parking_lot::Mutex;
use protocol::{Caller, Progress};
use rmcp::model::{
    ClientCapabilities, ClientConfig, ElicitRequestParams, ElicitResult, ElicitationAction, Implementation,
    ProgressNotificationParam, ProgressToken, ProtocolVersion,
};
use rmcp::service::{NotificationContext, RequestContext};
use rmcp::{ClientHandler, ErrorData, RoleClient};

#[derive(Default)]
pub(super) struct Handler {
    /// The calls under way, oldest first.
    pub callers: Mutex<Vec<(ProgressToken, Arc<dyn Caller>)>>,
}

impl ClientHandler for Handler {
    fn get_info(&self) -> ClientConfig {
        let identity = Implementation::new("reachy-panel", env!("CARGO_PKG_VERSION"));
        let forms = serde_json::json!({ "elicitation": { "form": {} } });
        ClientConfig::new(serde_json::from_value::<ClientCapabilities>(forms).unwrap_or_default(), identity)
            .with_protocol_version(ProtocolVersion::LATEST_WITH_INITIALIZE)
    }

    /// MCP does not say which call a question belongs to, so it goes to the latest.
    async fn create_elicitation(
        &self,
        request: ElicitRequestParams,
        _: RequestContext<RoleClient>,
    ) -> Result<ElicitResult, ErrorData> {
        let caller = self.callers.lock().last().map(|(_, caller)| caller.clone());
        let answer = match (request, caller) {
            (ElicitRequestParams::FormElicitationParams { message, requested_schema, .. }, Some(caller)) => {
                caller.ask(message, serde_json::json!(requested_schema)).await
            }
            _ => None,
        };
        Ok(match answer {
            Some(answer) => ElicitResult::new(ElicitationAction::Accept).with_content(answer.into()),
            None => ElicitResult::new(ElicitationAction::Decline),
        })
    }

    async fn on_progress(&self, step: ProgressNotificationParam, _: NotificationContext<RoleClient>) {
        let caller = self
            .callers
            .lock()
            .iter()
            .find(|(token, _)| *token == step.progress_token)
            .map(|(_, caller)| caller.clone());
        if let Some(caller) = caller {
            let fraction = step.total.filter(|total| *total > 0.0).map(|total| (step.progress / total).clamp(0.0, 1.0));
            caller
                .progress(Progress { message: step.message.unwrap_or_default().chars().take(200).collect(), fraction });
        }
    }
}
