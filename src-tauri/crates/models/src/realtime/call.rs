//! One connection's state, and the answer that is passing through it.

use std::mem::take;
use std::time::Duration;

use protocol::{Exchange, Output, Problem, Result, tokens};
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::Instant;

use super::dialect::Outbox;

const TRANSCRIPT_WAIT: Duration = Duration::from_secs(2);

pub(super) type Outputs = UnboundedReceiver<Result<Output>>;

#[derive(Default)]
pub(super) struct Call {
    pub out: Outbox,
    pub is_ready: bool,
    /// It is replaced as soon as no answer is under way.
    pub is_stale: bool,
    pub answer: Option<Answer>,
    /// The outputs of an answer that no turn has taken up yet.
    pub unclaimed: Option<Outputs>,
    pub caption: String,
    pub transcript: String,
}

pub(super) struct Answer {
    pub outputs: UnboundedSender<Result<Output>>,
    pub is_overheard: bool,
    pub awaits_transcript: bool,
    /// It is complete, and is held until then for the transcript.
    pub held_until: Option<Instant>,
    pub said: String,
}

impl Call {
    pub fn begin_answer(&mut self, is_overheard: bool, awaits_transcript: bool) -> Outputs {
        let (outputs, receiver) = unbounded_channel();
        self.answer = Some(Answer { outputs, is_overheard, awaits_transcript, held_until: None, said: String::new() });
        receiver
    }

    /// The turn reads a closed channel as the answer's end.
    pub fn end_answer(&mut self, problem: Option<Problem>) {
        let Some(answer) = self.answer.take() else { return };
        if answer.is_overheard {
            self.transcript.clear();
        }
        if let Some(problem) = problem.filter(|_| answer.held_until.is_none()) {
            let _ = answer.outputs.send(Err(problem));
        }
    }

    /// `offer` gives the instructions and tools, for the debugger.
    pub fn pass_on(&mut self, output: Output, offer: impl FnOnce() -> Value) {
        let Some(answer) = &mut self.answer else { return };
        match &output {
            Output::Text(piece) => answer.said += piece,
            Output::Calls(_) | Output::Done => {
                let calls = if let Output::Calls(calls) = &output { calls.as_slice() } else { &[] };
                let calls: Vec<_> =
                    calls.iter().map(|call| json!({ "name": call.tool, "arguments": call.arguments })).collect();
                let (request, reply) = (offer(), json!({ "said": take(&mut answer.said), "calls": calls }));
                let [tokens_in, tokens_out] = [&request, &reply].map(|json| tokens(&json.to_string()) as u32);
                let exchange = Exchange { request, reply, tokens_in, tokens_out, is_estimate: true };
                let _ = answer.outputs.send(Ok(Output::Exchanged(exchange)));
            }
            _ => {}
        }
        match output {
            Output::Done if answer.awaits_transcript => answer.held_until = Some(Instant::now() + TRANSCRIPT_WAIT),
            Output::Done => self.end_answer(None),
            output => drop(answer.outputs.send(Ok(output))),
        }
    }
}
