//! One call that a person makes through a form, with no model and no conversation.

use std::sync::Arc;

use protocol::{Code, EventKind, ProposedCall, Result, ToolSource};
use tokio_util::sync::CancellationToken;

use crate::executor::Executor;
use crate::recorder::Recorder;
use crate::{Gate, Gatekeeper, Registry, ToolRule};

/// Returns the call's `CallEnded`. The gate admits that one tool, and asks nothing.
pub async fn call_by_hand(
    source: Arc<dyn ToolSource>,
    call: ProposedCall,
    stop: CancellationToken,
) -> Result<EventKind> {
    let (registry, tool) = (Arc::new(Registry::new([source])?), call.tool.clone());
    let rule = ToolRule { ask_first: Some(false), ..ToolRule::default() };
    let gatekeeper: Gatekeeper = Arc::new(move || {
        Ok(Gate::new(registry.clone(), String::new(), std::slice::from_ref(&tool), [(tool.clone(), rule)]))
    });
    let recorder = Arc::new(Recorder::new(String::new(), Vec::new()));
    let executor = Executor::new(recorder.clone(), gatekeeper.clone(), stop);
    let started = executor.announce(&gatekeeper()?, call, None);
    executor.run_all(vec![started]).await;
    recorder.with_events(|events| events.last().map(|last| last.kind.clone())).ok_or(Code::BadRequest.into())
}
