//! The turn loop.

use std::collections::BTreeMap;
use std::sync::Arc;

use protocol::{
    Backend, CLOSING_TOOLS, Code, Conversation, Event, EventKind, Input, OfferedTool, Output, Person, ProposedCall,
    Result, ToolNote, Trace, TurnEnd,
};
use tokio_util::sync::CancellationToken;

use crate::executor::Executor;
use crate::recorder::Recorder;
use crate::{Approvals, EventSink, Gatekeeper, Tasks, TraceSink, closing, replay};

/// The most answers that a model may give in one turn.
pub const MAX_ROUNDS: u32 = 10;

/// Everything that one turn needs, fixed as it starts.
pub struct Turn {
    pub text: String,
    pub greeting: bool,
    pub profile: String,
    pub instructions: String,
    /// By `id_key`.
    pub notes: BTreeMap<String, ToolNote>,
    pub person: Person,
    pub backend: Arc<dyn Backend>,
    pub gatekeeper: Gatekeeper,
    /// `None` when there is no one to ask, so the answer is no.
    pub approvals: Option<Arc<Approvals>>,
    /// `None` when nothing follows this turn, so even background tools are waited for.
    pub tasks: Option<Arc<Tasks>>,
    /// Announce the first round's calls and run none.
    pub dry_run: bool,
    pub stop: CancellationToken,
    pub sink: EventSink,
    /// `None` keeps no traces.
    pub tracer: Option<TraceSink>,
}

/// One conversation, across turns, profiles and models.
pub struct Session {
    recorder: Arc<Recorder>,
    link: Option<(Arc<dyn Backend>, Box<dyn Conversation>)>,
}

impl Default for Session {
    fn default() -> Self {
        Self::resume(uuid::Uuid::now_v7().to_string(), Vec::new())
    }
}

impl Session {
    pub fn resume(id: String, events: Vec<Event>) -> Self {
        Self { recorder: Arc::new(Recorder::new(id, events)), link: None }
    }

    pub fn id(&self) -> &str {
        &self.recorder.conversation
    }

    /// Lets go of the model. The next turn takes the conversation up from its history.
    pub fn unlink(&mut self) {
        self.link = None;
    }

    /// Runs a turn up to its last event, which `TurnEnding::announce` then emits.
    /// In between, the caller can make ready for the next turn.
    pub async fn run(&mut self, turn: Turn) -> TurnEnding {
        // Replaying the history puts a late result where its call was made.
        let is_stale = self.recorder.take_late_results();
        let mut conversation = match self.link.take().filter(|_| !is_stale) {
            Some((backend, conversation)) if Arc::ptr_eq(&backend, &turn.backend) => conversation,
            _ => turn.backend.open(self.recorder.with_events(replay::messages)),
        };
        self.recorder.begin_turn(turn.sink.clone(), turn.tracer.clone());
        self.recorder.emit(EventKind::TurnStarted {
            text: turn.text.clone(),
            greeting: turn.greeting,
            profile: turn.profile.clone(),
            model: turn.backend.name().to_owned(),
        });
        let ended = converse(&self.recorder, &turn, conversation.as_mut()).await;
        if ended == Ok(TurnEnd::Done) || conversation.send(Input::Interrupt).await.is_ok() {
            self.link = Some((turn.backend, conversation));
        }
        TurnEnding { recorder: self.recorder.clone(), ended }
    }
}

#[must_use]
pub struct TurnEnding {
    recorder: Arc<Recorder>,
    ended: Result<TurnEnd>,
}

impl TurnEnding {
    pub fn announce(self) {
        let reason = self.ended.clone().unwrap_or(TurnEnd::Failed);
        self.recorder.emit(EventKind::TurnEnded { reason, problem: self.ended.err() });
    }
}

async fn converse(recorder: &Arc<Recorder>, turn: &Turn, conversation: &mut dyn Conversation) -> Result<TurnEnd> {
    let gate = (turn.gatekeeper)()?;
    if !turn.dry_run {
        for (source, tools) in gate.offered_sources() {
            tokio::spawn(async move { source.warm_up(tools).await });
        }
    }
    let setup = gate.setup(turn.instructions.clone(), &turn.notes, turn.person.clone());
    recorder.trace(|| Trace::Offer {
        instruction_tokens: protocol::tokens(&setup.instructions) as u32,
        tools: setup.tools.iter().map(|tool| OfferedTool { id: tool.id.clone(), tokens: tool.tokens() }).collect(),
        unticked: setup.unticked.iter().map(|tool| tool.id.clone()).collect(),
        missing: gate.missing(),
    });
    conversation.send(Input::Configure(setup)).await?;
    conversation.send(if turn.greeting { Input::Greet } else { Input::Say }(turn.text.clone())).await?;

    let executor = Executor::new(recorder.clone(), turn.gatekeeper.clone(), turn.stop.clone())
        .attended(turn.approvals.clone(), turn.tasks.clone());
    for round in 1..=MAX_ROUNDS {
        recorder.emit(EventKind::RoundStarted { round });
        let mut text = String::new();
        let answer = turn.stop.run_until_cancelled(listen(recorder, conversation, round, &mut text)).await;
        if !text.trim().is_empty() {
            recorder.emit(EventKind::Replied { text: text.trim().to_owned() });
        }
        let Some(calls) = answer.transpose()? else { return Ok(TurnEnd::Stopped) };
        if calls.is_empty() {
            return Ok(TurnEnd::Done);
        }
        let parting = closing::parting_words(&calls).filter(|_| gate.admit(CLOSING_TOOLS[0]).is_ok());
        let started = calls.into_iter().map(|call| executor.announce(&gate, call, None)).collect();
        if turn.dry_run {
            return Ok(TurnEnd::DryRun);
        }
        conversation.send(Input::Results(executor.run_all(started).await)).await?;
        if turn.stop.is_cancelled() {
            return Ok(TurnEnd::Stopped);
        }
        if let Some(text) = parting {
            if !text.is_empty() {
                recorder.emit(EventKind::Replying { text: text.clone() });
                recorder.emit(EventKind::Replied { text });
            }
            return conversation.send(Input::Interrupt).await.map(|()| TurnEnd::Done);
        }
    }
    Err(Code::RoundLimit.about(MAX_ROUNDS))
}

/// Streams one answer into `text` and returns its calls, if any.
async fn listen(
    recorder: &Recorder,
    conversation: &mut dyn Conversation,
    round: u32,
    text: &mut String,
) -> Result<Vec<ProposedCall>> {
    loop {
        match conversation.next().await? {
            Output::Text(piece) => {
                *text += &piece;
                recorder.emit(EventKind::Replying { text: piece });
            }
            Output::Weighed(requests) => recorder.emit(EventKind::Weighed { requests }),
            Output::Exchanged(exchange) => recorder.trace(|| Trace::Exchange { round, exchange }),
            Output::Calls(calls) => return Ok(calls),
            Output::Done => return Ok(Vec::new()),
        }
    }
}
