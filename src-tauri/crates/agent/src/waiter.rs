//! The executor's side of a running call: what the tool may tell or ask, and when its time is up.

use std::time::{Duration, Instant};

use async_trait::async_trait;
use protocol::{Arguments, CallResult, Caller, EventKind, Progress, ProposedCall, Result, Trace};
use serde_json::Value;
use tokio::sync::{Mutex, Notify, RwLock};

use crate::arguments;
use crate::executor::Executor;

/// Progress restarts a call's timeout, but never beyond this many times its length.
const PROGRESS_ALLOWANCE: u32 = 10;
const PROGRESS_EVERY: Duration = Duration::from_millis(50);

pub(crate) struct Waiter {
    executor: Executor,
    call: u32,
    tool: String,
    heard: Notify,
    progress_shown: parking_lot::Mutex<Option<Instant>>,
    /// Held while the person has a question to answer.
    asking: Mutex<()>,
    /// Read while a step runs, which has its own timeout.
    stepping: RwLock<()>,
}

impl Waiter {
    pub fn new(executor: Executor, call: u32, tool: String) -> Self {
        Self {
            executor,
            call,
            tool,
            heard: Notify::new(),
            progress_shown: None.into(),
            asking: Mutex::default(),
            stepping: RwLock::default(),
        }
    }

    pub async fn run_out(&self, timeout: Duration) {
        let silence = async {
            while tokio::time::timeout(timeout, self.heard.notified()).await.is_ok()
                || self.asking.try_lock().is_err()
                || self.stepping.try_write().is_err()
            {}
        };
        let _ = tokio::time::timeout(timeout * PROGRESS_ALLOWANCE, silence).await;
        // Cutting a step short would leave it without an end.
        let _ = self.stepping.write().await;
    }
}

#[async_trait]
impl Caller for Waiter {
    fn check_gate(&self) -> Result<()> {
        (self.executor.gatekeeper)()?.admit(&self.tool).map(drop)
    }

    fn progress(&self, progress: Progress) {
        self.heard.notify_one();
        let mut shown = self.progress_shown.lock();
        if shown.is_none_or(|at| at.elapsed() >= PROGRESS_EVERY) {
            *shown = Some(Instant::now());
            self.executor.recorder.emit(EventKind::CallProgressed { call: self.call, progress });
        }
    }

    async fn call(&self, step: ProposedCall) -> CallResult {
        let _stepping = self.stepping.read().await;
        let result = self.executor.run_step(self.call, step).await;
        self.heard.notify_one();
        result
    }

    fn traffic(&self, is_sent: bool, mut message: Value) {
        protocol::clip(&mut message);
        self.executor.recorder.trace(|| Trace::Traffic { call: self.call, is_sent, message });
    }

    async fn ask(&self, message: String, schema: Value) -> Option<Arguments> {
        let (approvals, call) = (self.executor.approvals.as_ref()?, self.call);
        let _asking = self.asking.lock().await;
        let validator = jsonschema::validator_for(&schema).ok();
        let mut fault = None;
        let answer = loop {
            let answered = approvals.open(call);
            self.executor.recorder.emit(EventKind::QuestionAsked {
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
        self.executor.recorder.emit(EventKind::QuestionClosed { call, answered: answer.is_some() });
        self.heard.notify_one();
        answer
    }
}
