//! Running turns, one at a time, since there is one robot.

use std::sync::Arc;

use agent::{Approvals, Cue, EventSink, Gate, Gatekeeper, Session, TraceSink, Turn};
use protocol::{Arguments, Backend, Code, Event, EventKind, Person, Problem, Result};
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};
use tokio_util::sync::CancellationToken;

use crate::Panel;
use crate::agents::ReadyAgent;
use crate::view::{Notice, Topic};

const MESSAGE_CHARACTERS: usize = 100_000;

#[derive(Default)]
pub(crate) struct Talk {
    /// Between their turns: the latest conversation, and any with a call in the background.
    pub idle: Vec<Session>,
    running: Option<Running>,
}

struct Running {
    conversation: String,
    stop: CancellationToken,
    approvals: Arc<Approvals>,
    ended: CancellationToken,
}

#[derive(Clone, Default)]
pub struct Ask {
    /// Stands in for the active profile and the saved model.
    pub agent: Option<Arc<ReadyAgent>>,
    /// `None` starts a new conversation.
    pub conversation: Option<String>,
    /// `None` asks for the profile's greeting.
    pub text: Option<String>,
    /// Ignored without `text`.
    pub cue: Cue,
    /// Someone is there to answer when a tool asks first.
    pub attended: bool,
    /// More turns may follow, so a slow tool may run on in the background.
    pub goes_on: bool,
    /// Announces the first calls, and runs and stores nothing.
    pub dry_run: bool,
}

impl Ask {
    /// From the window, or by voice.
    pub(crate) fn attended() -> Self {
        Self { attended: true, goes_on: true, ..Self::default() }
    }
}

pub struct RunningTurn {
    pub conversation: String,
    /// Every event up to `TurnEnded`, and those of background calls until the next turn.
    /// Dropping this does not stop the turn.
    pub events: UnboundedReceiver<Event>,
}

pub(crate) fn message(text: &str) -> Result<&str> {
    match text.trim() {
        "" => Err(Code::EmptyMessage.into()),
        text if text.chars().count() > MESSAGE_CHARACTERS => Err(Code::MessageTooLong.about(MESSAGE_CHARACTERS)),
        text => Ok(text),
    }
}

/// Nothing that was said or returned is logged.
fn log(Event { kind, turn, .. }: &Event) {
    let code = |problem: &Option<Problem>| problem.as_ref().map(|problem| problem.code);
    match kind {
        EventKind::CallEnded { tool, outcome, duration_ms, problem, .. } => {
            tracing::info!(turn, ?tool, ?outcome, duration_ms, problem = ?code(problem), "call ended")
        }
        EventKind::TurnEnded { reason, problem } => {
            tracing::info!(turn, ?reason, problem = ?code(problem), "turn ended")
        }
        _ => {}
    }
}

impl Panel {
    /// Fails at once if the turn cannot start. After that, failures arrive as events.
    pub async fn start_turn(self: &Arc<Self>, ask: Ask) -> Result<RunningTurn> {
        self.follow_replacement().await;
        let text = match &ask.text {
            Some(text) => text.trim().to_owned(),
            None => self.library.read(&self.active_profile())?.greeting.trim().to_owned(),
        };
        let cue = if ask.text.is_some() { ask.cue } else { Cue::Greeting };
        if cue != Cue::Overheard {
            message(&text)?;
        }
        let voice = self.voice.engine();
        if voice.is_some() {
            self.stop_turn().await;
        }
        let person = if ask.agent.is_some() { Person::default() } else { self.person() };
        let (profile, instructions, backend) = match &ask.agent {
            Some(agent) => (agent.name.clone(), agent.instructions.clone(), agent.backend.clone()),
            None => {
                let profile = self.library.read(&self.active_profile())?;
                self.registry(Some(&profile.name))?;
                let backend: Arc<dyn Backend> = match voice.as_ref().and_then(|voice| voice.realtime.clone()) {
                    Some(realtime) => realtime,
                    None => self.backend().await?,
                };
                (profile.name.clone(), self.prompt_for(&profile, &person)?.text, backend)
            }
        };
        let notes = if ask.agent.is_some() { Default::default() } else { self.library.notes(&profile)? };
        let gatekeeper = self.gatekeeper(profile.clone(), ask.agent);

        let (stop, approvals) = (CancellationToken::new(), Arc::<Approvals>::default());
        let mut session = self.take_session(ask.conversation.as_deref(), &stop, &approvals)?;
        let conversation = session.id().to_owned();
        let is_aloud = voice.is_some();
        if is_aloud {
            self.move_voice(ask.conversation.as_deref(), Some(&conversation));
        }
        let (sink, events) = self.sink(!ask.dry_run);
        let turn = Turn {
            text,
            cue,
            profile,
            instructions,
            notes,
            person,
            backend,
            mouth: voice.map(|voice| voice.mouth),
            gatekeeper,
            approvals: ask.attended.then_some(approvals),
            tasks: ask.goes_on.then(|| self.tasks.clone()),
            dry_run: ask.dry_run,
            stop,
            sink,
            tracer: (!ask.dry_run).then(|| self.tracer()),
        };
        let panel = self.clone();
        tokio::spawn(async move {
            let robot = panel.robot();
            robot.set_listening(!is_aloud);
            let ending = session.run(turn).await;
            robot.set_listening(false);
            // Whoever hears that the turn has ended must find the panel ready for the next.
            let mut talk = panel.talk.lock();
            talk.idle.push(session);
            let running = talk.running.take();
            ending.announce();
            running.iter().for_each(|running| running.ended.cancel());
        });
        Ok(RunningTurn { conversation, events })
    }

    /// Ends the turn and every background call, and halts the robot.
    pub fn stop(&self) {
        self.robot().stop();
        self.cancel_rehearsals();
        self.stop_talking();
    }

    pub(crate) fn stop_talking(&self) {
        self.tasks.stop_all();
        self.talk.lock().running.iter().for_each(|running| running.stop.cancel());
    }

    /// Ends the turn, if one is running, and waits for that. The robot and background calls go on.
    pub(crate) async fn stop_turn(&self) {
        let running = self.talk.lock().running.as_ref().map(|running| (running.stop.clone(), running.ended.clone()));
        if let Some((stop, ended)) = running {
            stop.cancel();
            ended.cancelled().await;
        }
    }

    /// Answers what a call is waiting for: a form, or empty arguments for a plain yes. `None` is a no.
    pub fn answer(&self, call: u32, answer: Option<Arguments>) {
        if let Some(running) = &self.talk.lock().running {
            running.approvals.answer(call, answer);
        }
    }

    pub(crate) fn busy_with(&self) -> Option<String> {
        self.talk.lock().running.as_ref().map(|running| running.conversation.clone())
    }

    fn take_session(&self, id: Option<&str>, stop: &CancellationToken, approvals: &Arc<Approvals>) -> Result<Session> {
        let mut talk = self.talk.lock();
        if talk.running.is_some() {
            return Err(Code::Busy.into());
        }
        let session = match (id, talk.idle.iter().position(|session| Some(session.id()) == id)) {
            (_, Some(kept)) => talk.idle.remove(kept),
            (Some(id), None) => self.resume(id)?,
            (None, None) => Session::default(),
        };
        let with_tasks = self.tasks.conversations();
        talk.idle.retain(|session| with_tasks.iter().any(|id| id == session.id()));
        talk.running = Some(Running {
            conversation: session.id().to_owned(),
            stop: stop.clone(),
            approvals: approvals.clone(),
            ended: CancellationToken::new(),
        });
        Ok(session)
    }

    fn gatekeeper(self: &Arc<Self>, profile: String, agent: Option<Arc<ReadyAgent>>) -> Gatekeeper {
        let panel = Arc::downgrade(self);
        Arc::new(move || {
            let panel = panel.upgrade().ok_or(Code::BadRequest)?;
            match &agent {
                Some(agent) => {
                    Ok(Gate::new(agent.registry.clone(), profile.clone(), &agent.ticked, panel.settings()?.tools))
                }
                None => panel.gate(&profile),
            }
        })
    }

    pub(crate) fn gate(&self, profile: &str) -> Result<Gate> {
        let (registry, ticked) = (self.registry(Some(profile))?, self.library.tool_ids(profile)?);
        Ok(Gate::new(registry, profile.to_owned(), &ticked, self.settings()?.tools))
    }

    /// Traces only serve the debugger. A history that cannot be written is reported through its events.
    fn tracer(self: &Arc<Self>) -> TraceSink {
        let panel = Arc::downgrade(self);
        Arc::new(move |conversation, turn, trace| {
            let _ = panel.upgrade().map(|panel| panel.store.append_trace(conversation, turn, &trace));
        })
    }

    /// Sends each event to the history, to every front end, and to whoever started the turn.
    fn sink(self: &Arc<Self>, keep: bool) -> (EventSink, UnboundedReceiver<Event>) {
        let (sender, events) = unbounded_channel();
        let panel = Arc::downgrade(self);
        let sink = move |event: &Event| {
            let Some(panel) = panel.upgrade() else { return };
            if keep && !event.kind.is_fleeting() {
                panel.remember(event);
            }
            log(event);
            panel.notify(Notice::Event { event: event.clone() });
            if matches!(event.kind, EventKind::TurnStarted { .. } | EventKind::TurnEnded { .. }) {
                panel.changed(&[Topic::Conversations]);
            }
            let _ = sender.send(event.clone());
        };
        (Arc::new(sink), events)
    }
}
