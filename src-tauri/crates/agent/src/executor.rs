//! The one place where a tool runs: gate, arguments, approval, timeout, cancellation.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use futures::future::join_all;
use protocol::{
    Arguments, CallResult, Code, Content, EventKind, Outcome, Problem, ProposedCall, Result, ToolOutput, ToolSource,
};
use tokio_util::sync::CancellationToken;

use crate::recorder::Recorder;
use crate::results::{result_for_model, result_so_far};
use crate::waiter::Waiter;
use crate::{Approvals, Gate, Gatekeeper, Tasks, arguments};

#[derive(Clone)]
pub(crate) struct Executor {
    pub recorder: Arc<Recorder>,
    pub approvals: Option<Arc<Approvals>>,
    pub gatekeeper: Gatekeeper,
    tasks: Option<Arc<Tasks>>,
    stop: CancellationToken,
    /// The model has read a stranger's text in this turn, and may be acting on it.
    has_read_remote: Arc<AtomicBool>,
}

/// A call that has been announced.
#[derive(Clone)]
pub(crate) struct Started {
    recorder: Arc<Recorder>,
    call: u32,
    tool: String,
    arguments: Result<Arguments>,
}

/// A call that may run.
struct Cleared {
    source: Arc<dyn ToolSource>,
    arguments: Arguments,
    timeout: Duration,
    in_background: bool,
}

impl Executor {
    pub fn new(recorder: Arc<Recorder>, gatekeeper: Gatekeeper, stop: CancellationToken) -> Self {
        Self { recorder, gatekeeper, stop, approvals: None, tasks: None, has_read_remote: Arc::default() }
    }

    pub fn attended(self, approvals: Option<Arc<Approvals>>, tasks: Option<Arc<Tasks>>) -> Self {
        Self { approvals, tasks, ..self }
    }

    /// A step is waited for even if its tool would run in the background, since the next may need it.
    pub async fn run_step(&self, parent: u32, step: ProposedCall) -> CallResult {
        let gate = match (self.gatekeeper)() {
            Ok(gate) => gate,
            Err(problem) => return result_for_model(Outcome::Error, &[Content::text(problem.to_string())]),
        };
        let started = self.announce(&gate, step, Some(parent));
        Self { tasks: None, ..self.clone() }.run(&started, self.has_read_remote.load(Relaxed)).await
    }

    /// `gate` is the one from the start of the turn, and only names the call.
    pub fn announce(&self, gate: &Gate, proposed: ProposedCall, parent: Option<u32>) -> Started {
        let entry = gate.registry.entry(&proposed.tool);
        let tool = entry.map_or(proposed.tool, |entry| entry.tool().id.clone());
        let arguments = arguments::check(&proposed.arguments, entry.and_then(|entry| entry.validator()))
            .map_err(|fault| Code::ArgumentsInvalid.about(&tool).detail(fault));
        let call = self.recorder.next_call();
        self.recorder.emit(EventKind::CallStarted {
            call,
            tool: tool.clone(),
            source: entry.map(|entry| entry.source.name().to_owned()),
            arguments: arguments.as_ref().ok().or(proposed.arguments.as_object()).cloned().unwrap_or_default(),
            parent,
        });
        Started { recorder: self.recorder.clone(), call, tool, arguments }
    }

    /// Runs the calls together. Every one gets a result, in order.
    pub async fn run_all(&self, calls: Vec<Started>) -> Vec<CallResult> {
        let is_influenced = self.has_read_remote.load(Relaxed);
        join_all(calls.iter().map(|started| self.run(started, is_influenced))).await
    }

    async fn run(&self, started: &Started, is_influenced: bool) -> CallResult {
        let cleared = match started.unless_stopped(&self.stop, self.clear(started, is_influenced)).await {
            Ok(cleared) => cleared,
            Err(problem) => return started.end(Err(problem), Duration::ZERO),
        };
        self.has_read_remote.fetch_or(cleared.source.is_remote(), Relaxed);
        match self.tasks.clone().filter(|_| cleared.in_background) {
            Some(tasks) => started.detach(cleared, tasks, self.clone()),
            None => {
                let waiter = Waiter::new(self.clone(), started.call, started.tool.clone());
                started.invoke(cleared, waiter, &self.stop).await
            }
        }
    }

    /// Everything that must hold before the call may run.
    async fn clear(&self, started: &Started, is_influenced: bool) -> Result<Cleared> {
        let mut gate = (self.gatekeeper)()?;
        let entry = gate.admit(&started.tool)?;
        let arguments = started.arguments.clone()?;
        if gate.rule(entry.tool()).asks_first(entry.source.caution(entry.tool()), is_influenced) {
            self.get_approval(started).await?;
            // The profile may have changed while the question stood.
            gate = (self.gatekeeper)()?;
        }
        let entry = gate.admit(&started.tool)?;
        let rule = gate.rule(entry.tool());
        Ok(Cleared {
            source: entry.source.clone(),
            arguments,
            timeout: rule.timeout(),
            in_background: rule.in_background,
        })
    }

    async fn get_approval(&self, Started { call, tool, .. }: &Started) -> Result<()> {
        let answered = self.approvals.as_ref().ok_or_else(|| Code::ToolNeedsApproval.about(tool))?.open(*call);
        self.recorder.emit(EventKind::ApprovalAsked { call: *call, tool: tool.clone() });
        let allowed = answered.await.is_some();
        self.recorder.emit(EventKind::ApprovalAnswered { call: *call, allowed });
        if allowed { Ok(()) } else { Err(Code::ToolDeclined.about(tool)) }
    }
}

impl Started {
    async fn invoke(&self, cleared: Cleared, waiter: Waiter, stop: &CancellationToken) -> CallResult {
        let (waiter, began) = (Arc::new(waiter), Instant::now());
        let calling = async {
            tokio::select! {
                output = cleared.source.call(&self.tool, cleared.arguments, waiter.clone()) => output,
                () = waiter.run_out(cleared.timeout) => {
                    Err(Code::ToolTimedOut.about_both(&self.tool, began.elapsed().max(cleared.timeout).as_secs()))
                }
            }
        };
        self.end(self.unless_stopped(stop, calling).await, began.elapsed())
    }

    /// Lets the call outlive its turn, and tells the model so at once.
    fn detach(&self, cleared: Cleared, tasks: Arc<Tasks>, executor: Executor) -> CallResult {
        let (task, stop) = tasks.open(&self.tool, &self.recorder.conversation);
        self.recorder.emit(EventKind::CallDetached { call: self.call, task });
        let started = self.clone();
        tokio::spawn(async move {
            let waiter = Waiter::new(
                Executor { approvals: None, stop: stop.clone(), ..executor },
                started.call,
                started.tool.clone(),
            );
            let result = started.invoke(cleared, waiter, &stop).await;
            tasks.close(task, result.is_error, &result.content);
        });
        result_so_far(task)
    }

    async fn unless_stopped<T>(&self, stop: &CancellationToken, work: impl Future<Output = Result<T>>) -> Result<T> {
        stop.run_until_cancelled(work).await.unwrap_or_else(|| Err(Code::ToolCancelled.about(&self.tool)))
    }

    fn end(&self, finished: Result<ToolOutput>, took: Duration) -> CallResult {
        let (outcome, content, problem) = match finished {
            Ok(ToolOutput { content, is_error }) => {
                (if is_error { Outcome::Error } else { Outcome::Ok }, content, None)
            }
            Err(problem) => (outcome_of(&problem), vec![Content::text(problem.to_string())], Some(problem)),
        };
        let result = result_for_model(outcome, &content);
        let (call, tool, duration_ms) = (self.call, self.tool.clone(), took.as_millis() as u32);
        self.recorder.emit(EventKind::CallEnded { call, tool, outcome, content, duration_ms, problem });
        result
    }
}

fn outcome_of(problem: &Problem) -> Outcome {
    match problem.code {
        Code::ToolUnknown | Code::ToolNotTicked | Code::ToolDeclined | Code::ToolNeedsApproval => Outcome::Refused,
        Code::ToolTimedOut => Outcome::Timeout,
        Code::ToolCancelled => Outcome::Cancelled,
        _ => Outcome::Error,
    }
}
