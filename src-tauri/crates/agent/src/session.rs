//! The turn loop.

use std::collections::BTreeMap;
use std::sync::Arc;

use protocol::{
    Backend, CLOSING_TOOLS, Code, Conversation, Event, EventKind, Input, Mouth, OfferedTool, Person, Result, ToolNote,
    Trace, TurnEnd,
};
use tokio_util::sync::CancellationToken;

use crate::answer::Answer;
use crate::executor::Executor;
use crate::recorder::Recorder;
use crate::{Approvals, EventSink, Gatekeeper, Tasks, TraceSink, closing, replay};

/// The most answers that a model may give in one turn.
pub const MAX_ROUNDS: u32 = 10;

/// How a turn comes about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cue {
    #[default]
    Typed,
    /// Recognised in this process.
    Spoken,
    /// The text is the profile's instruction for a greeting.
    Greeting,
    /// A realtime server has heard the person, and is already answering.
    Overheard,
}

/// Everything that one turn needs, fixed as it starts.
pub struct Turn {
    pub text: String,
    pub cue: Cue,
    pub profile: String,
    pub instructions: String,
    /// By `id_key`.
    pub notes: BTreeMap<String, ToolNote>,
    pub person: Person,
    pub backend: Arc<dyn Backend>,
    /// Says the answers aloud. The turn lasts until they have been said.
    pub mouth: Option<Arc<dyn Mouth>>,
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
            greeting: turn.cue == Cue::Greeting,
            spoken: matches!(turn.cue, Cue::Spoken | Cue::Overheard),
            profile: turn.profile.clone(),
            model: turn.backend.name().to_owned(),
        });
        let ended = converse(&self.recorder, &turn, conversation.as_mut()).await;
        // A model that was cut short remembers more than was heard, so it starts again from the history.
        if ended == Ok(TurnEnd::Done) || conversation.send(Input::Interrupt).await.is_ok() && turn.mouth.is_none() {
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
    conversation
        .send(match turn.cue {
            Cue::Typed | Cue::Spoken => Input::Say(turn.text.clone()),
            Cue::Greeting => Input::Greet(turn.text.clone()),
            Cue::Overheard => Input::Follow,
        })
        .await?;

    let executor = Executor::new(recorder.clone(), turn.gatekeeper.clone(), turn.stop.clone())
        .attended(turn.approvals.clone(), turn.tasks.clone());
    for round in 1..=MAX_ROUNDS {
        recorder.emit(EventKind::RoundStarted { round });
        let mut answer = Answer::new(recorder, turn.mouth.as_deref());
        let calls = match turn.stop.run_until_cancelled(answer.take_from(conversation, round)).await {
            Some(Ok(calls)) => calls,
            unfinished => {
                end(answer, conversation).await?;
                return unfinished.transpose().map(|_| TurnEnd::Stopped);
            }
        };
        let parting = closing::parting_words(&calls).filter(|_| gate.admit(CLOSING_TOOLS[0]).is_ok());
        let is_last = calls.is_empty();
        let calling = async {
            let started = calls.into_iter().map(|call| executor.announce(&gate, call, None)).collect();
            if turn.dry_run { Vec::new() } else { executor.run_all(started).await }
        };
        // The tools work while "Let me look" is still being said.
        let (spoken, results) = tokio::join!(biased; finish(answer, turn, conversation), calling);
        spoken?;
        if !is_last && turn.dry_run {
            return Ok(TurnEnd::DryRun);
        }
        if !is_last {
            conversation.send(Input::Results(results)).await?;
        }
        if turn.stop.is_cancelled() {
            return Ok(TurnEnd::Stopped);
        }
        if is_last {
            return Ok(TurnEnd::Done);
        }
        if let Some(text) = parting {
            conversation.send(Input::Interrupt).await?;
            let mut answer = Answer::new(recorder, turn.mouth.as_deref());
            answer.add(text);
            return finish(answer, turn, conversation).await.map(|()| TurnEnd::Done);
        }
    }
    Err(Code::RoundLimit.about(MAX_ROUNDS))
}

async fn finish(mut answer: Answer<'_>, turn: &Turn, conversation: &mut dyn Conversation) -> Result<()> {
    let spoken = turn.stop.run_until_cancelled(answer.finish_speaking()).await;
    end(answer, conversation).await.and(spoken.unwrap_or(Ok(())))
}

async fn end(answer: Answer<'_>, conversation: &mut dyn Conversation) -> Result<()> {
    match answer.end() {
        Some(played) => conversation.send(Input::Cut(played)).await,
        None => Ok(()),
    }
}
