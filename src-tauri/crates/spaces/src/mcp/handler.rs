//! Passes what a server says during a call to whoever made that call.

use std::sync::Arc;

use parking_lot::Mutex;
use protocol::{Caller, Progress};
use rmcp::model::{
    ClientCapabilities, ClientConfig, Implementation, ProgressNotificationParam, ProgressToken,
    ProtocolVersion,
};
use rmcp::service::NotificationContext;
use rmcp::{ClientHandler, RoleClient};

#[derive(Default)]
pub(super) struct Handler {
    /// The calls under way, oldest first.
    pub callers: Mutex<Vec<(ProgressToken, Arc<dyn Caller>)>>,
}

impl ClientHandler for Handler {
    fn get_info(&self) -> ClientConfig {
        let identity = Implementation::new("reachy-panel", env!("CARGO_PKG_VERSION"));
        ClientConfig::new(ClientCapabilities::default(), identity)
            .with_protocol_version(ProtocolVersion::LATEST_WITH_INITIALIZE)
    }

    async fn on_progress(
        &self,
        step: ProgressNotificationParam,
        _: NotificationContext<RoleClient>,
    ) {
        let caller = self
            .callers
            .lock()
            .iter()
            .find(|(token, _)| *token == step.progress_token)
            .map(|(_, caller)| caller.clone());
        if let Some(caller) = caller {
            let fraction = step
                .total
                .filter(|total| *total > 0.0)
                .map(|total| (step.progress / total).clamp(0.0, 1.0));
            caller.progress(Progress {
                message: step.message.unwrap_or_default().chars().take(200).collect(),
                fraction,
            });
        }
    }
}
