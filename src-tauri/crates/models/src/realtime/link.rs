//! The task that owns the socket. It reconnects, and hands each answer to the turn that it belongs to.

use std::mem::take;
use std::time::Duration;

use futures::{SinkExt, StreamExt};
use protocol::{CallResult, Code, Message, Output, Played, Problem, Result, Setup};
use serde_json::Value;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender};
use tokio::sync::{oneshot, watch};
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite;

use super::call::{Call, Outputs};
use super::dial::{Dialler, Socket};
use super::dialect::{Character, Dialect, News, to_pcm};
use super::{Overheard, Reach};
use crate::failure::Failure;

const RETRY_MS: [u64; 7] = [0, 300, 1000, 2000, 4000, 8000, 15_000];
/// A connection that lasts this long earns the retries back.
const STEADY: Duration = Duration::from_secs(10);
/// Keeps a server that always says goodbye from being dialled without a pause.
const SHORTEST_CALL: Duration = Duration::from_millis(500);
const PING_AFTER: Duration = Duration::from_secs(10);
const SILENCE: Duration = Duration::from_secs(40);
const MESSAGES_REPLAYED: usize = 60;

pub(super) type History = Box<dyn Fn() -> Vec<Message> + Send>;

pub(super) enum Command {
    Audio(Vec<f32>),
    Configure(Setup),
    Voice(String),
    /// Another conversation has been opened.
    Forget,
    Say(String, oneshot::Sender<Outputs>),
    Follow(oneshot::Sender<Outputs>),
    Results(Vec<CallResult>),
    GoOn,
    Cut(Played),
    Interrupt,
}

pub(super) struct Link {
    pub dialler: Dialler,
    pub dialect: Box<dyn Dialect>,
    pub character: Character,
    pub history: History,
    pub commands: UnboundedReceiver<Command>,
    pub overheard: UnboundedSender<Overheard>,
    pub reach: watch::Sender<Reach>,
}

enum Ended {
    /// Everyone has let go of the link.
    HungUp,
    Stale,
    Lost(Problem),
}

impl Link {
    pub async fn run(mut self) {
        let (mut has_been_ready, mut failures) = (false, 0);
        loop {
            let (mut call, began) = (Call::default(), Instant::now());
            let ended = self.connect(&mut call).await.unwrap_or_else(Ended::Lost);
            has_been_ready |= call.is_ready;
            failures = if call.is_ready && began.elapsed() > STEADY { 0 } else { failures };
            let problem = match ended {
                Ended::HungUp => return,
                Ended::Stale => {
                    tokio::time::sleep_until(began + SHORTEST_CALL).await;
                    continue;
                }
                Ended::Lost(problem) => problem,
            };
            // A server of one's own takes one client, and needs a moment to get over the last.
            let is_settling = problem.code == Code::VoiceServiceFull && !self.dialler.allocates() && failures < 4;
            match RETRY_MS.get(failures).filter(|_| is_settling || has_been_ready && may_pass(&problem)) {
                Some(&wait) => {
                    call.end_answer(Some(self.dialler.problem(Code::VoiceLinkLost)));
                    self.reach.send_replace(if has_been_ready { Reach::Reconnecting } else { Reach::Connecting });
                    tokio::time::sleep(Duration::from_millis(wait)).await;
                    failures += 1;
                }
                None => {
                    call.end_answer(Some(problem.clone()));
                    return drop(self.reach.send_replace(Reach::Failed(problem)));
                }
            }
        }
    }

    async fn connect(&mut self, call: &mut Call) -> Result<Ended> {
        let reach = &self.reach;
        let queued = |position| drop(reach.send_replace(Reach::Queued(position)));
        let mut socket = tokio::select! {
            socket = self.dialler.dial(&queued) => socket?,
            () = reach.closed() => return Ok(Ended::HungUp),
        };
        let mut history = (self.history)();
        // A question with no answer is either about to be asked, or has been given up.
        history.pop_if(|last| matches!(last, Message::Person(_)));
        history.retain(|past| *past != Message::Person(String::new()));
        history.drain(..history.len().saturating_sub(MESSAGES_REPLAYED));
        self.dialect.open(&self.character, history, &mut call.out);
        let ended = self.converse(&mut socket, call).await;
        let _ = timeout(Duration::from_secs(1), socket.close(None)).await;
        ended
    }

    async fn converse(&mut self, socket: &mut Socket, call: &mut Call) -> Result<Ended> {
        let lost = self.dialler.problem(Code::VoiceLinkLost);
        let (mut heard_at, mut has_pinged) = (Instant::now(), false);
        loop {
            for message in take(&mut call.out) {
                let sent = timeout(SILENCE, socket.send(message.to_string().into())).await;
                sent.map_err(|_| lost.clone())?.map_err(|error| lost.clone().detail(error))?;
            }
            if call.is_stale && call.answer.is_none() {
                return Ok(Ended::Stale);
            }
            let held_until = call.answer.as_ref().and_then(|answer| answer.held_until);
            tokio::select! {
                command = self.commands.recv(), if call.is_ready => match command {
                    Some(command) => self.obey(command, call),
                    None => return Ok(Ended::HungUp),
                },
                () = self.reach.closed() => return Ok(Ended::HungUp),
                message = socket.next() => {
                    let message = message.ok_or(lost.clone())?.map_err(|error| lost.clone().detail(error))?;
                    self.read(message, call)?;
                    // Answering pings is not enough for a server that never sets the session up.
                    if call.is_ready {
                        (heard_at, has_pinged) = (Instant::now(), false);
                    }
                }
                () = sleep_until(held_until.unwrap_or(heard_at)), if held_until.is_some() => call.end_answer(None),
                () = sleep_until(heard_at + if has_pinged { SILENCE } else { PING_AFTER }) => {
                    if std::mem::replace(&mut has_pinged, true) {
                        return Err(if call.is_ready { lost } else { self.dialler.problem(Code::VoiceNotRealtime) });
                    }
                    let _ = timeout(PING_AFTER, socket.send(tungstenite::Message::Ping(Vec::new().into()))).await;
                }
            }
        }
    }

    fn obey(&mut self, command: Command, call: &mut Call) {
        let before = matches!(command, Command::Configure(_) | Command::Voice(_)).then(|| self.character.clone());
        let is_superseded = call.unclaimed.is_some();
        match command {
            Command::Audio(samples) if samples.is_empty() => {}
            Command::Audio(samples) => call.out.push(self.dialect.audio(to_pcm(&samples))),
            Command::Configure(setup) => self.character.setup = Character::offered(setup),
            Command::Voice(voice) => self.character.voice = voice,
            Command::Forget => {
                self.dialect.change(&self.character, &mut Vec::new());
                call.end_answer(None);
                call.is_stale = true;
            }
            Command::Say(text, turn) => {
                if call.unclaimed.take().is_some() {
                    self.dialect.cancel(&mut call.out);
                }
                let _ = turn.send(call.begin_answer(false, false));
                self.dialect.say(&text, &mut call.out);
            }
            Command::Follow(turn) => drop(call.unclaimed.take().map(|outputs| turn.send(outputs))),
            Command::Results(results) => self.dialect.results(&results, &mut call.out),
            Command::Cut(played) => self.dialect.cut(played, is_superseded, &mut call.out),
            Command::GoOn | Command::Interrupt if is_superseded => {}
            Command::GoOn => call.answer.iter().for_each(|_| self.dialect.go_on(&mut call.out)),
            Command::Interrupt => {
                call.end_answer(None);
                self.dialect.cancel(&mut call.out);
            }
        }
        if before.is_some_and(|before| before != self.character) {
            call.is_stale |= !self.dialect.change(&self.character, &mut call.out);
        }
    }

    fn read(&mut self, message: tungstenite::Message, call: &mut Call) -> Result<()> {
        if let tungstenite::Message::Close(frame) = &message {
            // Gemini gives its reasons here.
            let reason = frame.as_ref().map_or("", |frame| frame.reason.as_str());
            let problem = self.dialler.explain(&Failure::in_body(&reason.into()));
            return Err(if reason.is_empty() { self.dialler.problem(Code::VoiceLinkLost) } else { problem });
        }
        let Ok(message) = serde_json::from_slice::<Value>(&message.into_data()) else { return Ok(()) };
        self.dialect.read(&message, &mut call.out).into_iter().try_for_each(|news| self.act_on(news, call))
    }

    fn act_on(&mut self, news: News, call: &mut Call) -> Result<()> {
        let tell = |overheard| drop(self.overheard.send(overheard));
        match news {
            News::Ready => {
                call.is_ready = true;
                self.reach.send_replace(Reach::Live);
            }
            News::Speech => {
                call.end_answer(None);
                call.caption.clear();
                tell(Overheard::Speech);
            }
            News::Caption(words) => {
                // Some servers send what is new, and some all that there is so far.
                call.caption = if words.starts_with(&call.caption) { words } else { take(&mut call.caption) + &words };
                if call.answer.is_none() {
                    tell(Overheard::Caption(call.caption.trim().into()));
                }
            }
            News::Transcript(words) => {
                call.transcript += &words;
                let text = call.transcript.trim().to_owned();
                let Some(answer) = call.answer.as_mut().filter(|answer| answer.is_overheard) else {
                    tell(Overheard::Caption(text));
                    return Ok(());
                };
                let _ = answer.outputs.send(Ok(Output::Heard(text)));
                answer.awaits_transcript = false;
                answer.held_until = answer.held_until.map(|_| Instant::now());
            }
            News::Answering { awaits_transcript } => {
                call.end_answer(None);
                call.unclaimed = Some(call.begin_answer(true, awaits_transcript));
                tell(Overheard::Answering(call.transcript.trim().into()));
            }
            News::Output(output) => call.pass_on(output, || self.dialect.offer()),
            News::Expiring => call.is_stale = true,
            News::Expired => return Err(self.dialler.problem(Code::VoiceLinkLost)),
            News::AnswerFailed(failure) | News::Complaint(failure)
                if !call.is_ready || !may_pass(&self.dialler.explain(&failure)) =>
            {
                return Err(self.dialler.explain(&failure));
            }
            News::AnswerFailed(failure) => call.end_answer(Some(self.dialler.explain(&failure))),
            News::Complaint(failure) => {
                tracing::warn!(problem = ?self.dialler.explain(&failure).code, "the voice service complained")
            }
        }
        Ok(())
    }
}

/// Trying again cannot mend the account, and at Hugging Face it would lengthen the wait.
fn may_pass(problem: &Problem) -> bool {
    use Code::*;
    !matches!(
        problem.code,
        ModelKeyMissing | ModelKeyRejected | ModelCreditSpent | ModelUnknown | VoiceSignInNeeded | VoiceServiceFull
    )
}
