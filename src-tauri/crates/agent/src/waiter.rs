//! The executor's side of a running call: what the tool may tell or ask, and when its time is up.

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use protocol::{Arguments, Caller, EventKind, Progress};
use serde_json::Value;
use tokio::sync::{Mutex, Notify};

use crate::recorder::Recorder;
use crate::{Approvals, arguments};

/// Progress restarts a call's timeout, but never beyond this many times its length.
const PROGRESS_ALLOWANCE: u32 = 10;

pub(crate) struct Waiter {
    recorder: Arc<Recorder>,
    approvals: Option<Arc<Approvals>>,
    call: u32,
    heard: Notify,
    /// Held while the person has a question to answer.
    asking: Mutex<()>,
}

impl Waiter {
    pub fn new(recorder: Arc<Recorder>, approvals: Option<Arc<Approvals>>, call: u32) -> Self {
        Self { recorder, approvals, call, heard: Notify::new(), asking: Mutex::default() }
    }

    pub async fn run_out(&self, timeout: Duration) {
        let silence = async {
            while tokio::time::timeout(timeout, self.heard.notified()).await.is_ok() || self.asking.try_lock().is_err()
            {
            }
        };
        let _ = tokio::time::timeout(timeout * PROGRESS_ALLOWANCE, silence).await;
    }
}

#[async_trait]
impl Caller for Waiter {
    fn progress(&self, progress: Progress) {
        self.heard.notify_one();
        self.recorder.emit(EventKind::CallProgressed { call: self.call, progress });
    }

    async fn ask(&self, message: String, schema: Value) -> Option<Arguments> {
        let (approvals, call) = (self.approvals.as_ref()?, self.call);
        let _asking = self.asking.lock().await;
        let validator = jsonschema::validator_for(&schema).ok();
        let mut fault = None;
        let answer = loop {
            let answered = approvals.open(call);
            self.recorder.emit(EventKind::QuestionAsked {
                call,
                message: message.clone(),
                schema: schema.clone(),
                fault,
            });
            let Some(mut answer) = answered.await else { break None };
            for (name, field) in schema["properties"].as_object().into_iter().flatten() {
                if let Some(default) = field.get("default") {
                    answer.entry(name).or_insert_with(|| default.clone());
                }
            }
            match arguments::check(&answer.into(), validator.as_ref()) {
                Ok(answer) => break Some(answer),
                Err(wrong) => fault = Some(wrong),
            }
        };
        self.recorder.emit(EventKind::QuestionClosed { call, answered: answer.is_some() });
        self.heard.notify_one();
        answer
    }
}
