//! The one place where a tool runs: gate, arguments, approval, timeout, cancellation.

use std::sync::Arc;
use std::time::Instant;

use futures::future::join_all;
use protocol::{Arguments, CallResult, Code, Content, EventKind, Outcome, Problem, ProposedCall, Result, ToolOutput};

use crate::recorder::Recorder;
use crate::waiter::Waiter;
use crate::{Gate, Turn, arguments};

/// How much of one result's text the model is given.
const RESULT_CHARACTERS: usize = 16_000;

pub(crate) struct Executor<'a> {
    pub recorder: &'a Arc<Recorder>,
    pub turn: &'a Turn,
}

/// A call that has been announced.
pub(crate) struct Started {
    call: u32,
    tool: String,
    arguments: Result<Arguments>,
}

impl Executor<'_> {
    /// `gate` is the one from the start of the turn, and only names the call.
    pub fn announce(&self, gate: &Gate, proposed: ProposedCall) -> Started {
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
        });
        Started { call, tool, arguments }
    }

    /// Runs the calls together. Every one gets a result, in order.
    pub async fn run_all(&self, calls: Vec<Started>) -> Vec<CallResult> {
        join_all(calls.iter().map(|started| self.run(started))).await
    }

    async fn run(&self, started: &Started) -> CallResult {
        let mut began = Instant::now();
        let attempt = async {
            let (gate, arguments) = self.clear(started).await?;
            began = Instant::now();
            self.invoke(started, &gate, arguments).await
        };
        let finished = tokio::select! {
            biased;
            () = self.turn.stop.cancelled() => Err(Code::ToolCancelled.about(&started.tool)),
            finished = attempt => finished,
        };
        let (outcome, content, problem) = match finished {
            Ok(ToolOutput { content, is_error }) => {
                (if is_error { Outcome::Error } else { Outcome::Ok }, content, None)
            }
            Err(problem) => (outcome_of(&problem), vec![Content::text(problem.to_string())], Some(problem)),
        };
        let result = result_for_model(outcome, &content);
        let duration_ms = began.elapsed().as_millis() as u32;
        let (call, tool) = (started.call, started.tool.clone());
        self.recorder.emit(EventKind::CallEnded { call, tool, outcome, content, duration_ms, problem });
        result
    }

    /// Everything that must hold before the call may run.
    async fn clear(&self, started: &Started) -> Result<(Gate, Arguments)> {
        let gate = (self.turn.gatekeeper)()?;
        let tool = gate.admit(&started.tool)?.tool();
        let arguments = started.arguments.clone()?;
        if !gate.rule(tool).asks_first(tool) {
            return Ok((gate, arguments));
        }
        let approvals = self.turn.approvals.as_ref().ok_or_else(|| Code::ToolNeedsApproval.about(&tool.id))?;
        let answered = approvals.open(started.call);
        self.recorder.emit(EventKind::ApprovalAsked { call: started.call, tool: tool.id.clone() });
        let allowed = answered.await.is_some();
        self.recorder.emit(EventKind::ApprovalAnswered { call: started.call, allowed });
        if !allowed {
            return Err(Code::ToolDeclined.about(&tool.id));
        }
        // The profile may have changed while the question stood.
        Ok(((self.turn.gatekeeper)()?, arguments))
    }

    async fn invoke(&self, started: &Started, gate: &Gate, arguments: Arguments) -> Result<ToolOutput> {
        let entry = gate.admit(&started.tool)?;
        let timeout = gate.rule(entry.tool()).timeout();
        let waiter = Arc::new(Waiter::new(self.recorder.clone(), self.turn.approvals.clone(), started.call));
        let began = Instant::now();
        tokio::select! {
            output = entry.source.call(&entry.tool().id, arguments, waiter.clone()) => output,
            () = waiter.run_out(timeout) => {
                Err(Code::ToolTimedOut.about_both(&started.tool, began.elapsed().max(timeout).as_secs()))
            }
        }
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

/// Pictures, and all the rest as one text of bounded length.
pub(crate) fn result_for_model(outcome: Outcome, content: &[Content]) -> CallResult {
    let mut text = content.iter().map(Content::as_words).collect::<Vec<_>>().join("\n");
    if let Some((end, _)) = text.char_indices().nth(RESULT_CHARACTERS) {
        let left_out = text[end..].chars().count();
        text.replace_range(end.., &format!("\n[{left_out} more characters were left out]"));
    }
    let pictures = content.iter().filter(|block| matches!(block, Content::Image { .. })).cloned();
    CallResult {
        content: std::iter::once(Content::text(text)).chain(pictures).collect(),
        is_error: outcome != Outcome::Ok,
    }
}
