//! One conversation in a terminal.

use std::process::ExitCode;
use std::sync::Arc;

use futures::StreamExt;
use panel::view::{Notice, Topic};
use panel::{Ask, Panel, SensesLink, VoiceState};
use protocol::{Arguments, Code, Event, EventKind, Result, TurnEnd};
use tokio::sync::mpsc::UnboundedReceiver;

use crate::input::Input;
use crate::transcript::{self, Format};
use crate::{media, terminal};

pub struct Talk {
    panel: Arc<Panel>,
    input: Input,
    format: Format,
    /// What every turn has in common.
    ask: Ask,
    /// The person has said yes to every tool that asks first.
    pub allows_all: bool,
    /// Of the latest turn.
    pub replies: Vec<String>,
}

impl Talk {
    pub fn new(panel: Arc<Panel>, input: Input, format: Format, ask: Ask) -> Self {
        Self { panel, input, format, ask, allows_all: false, replies: Vec::new() }
    }

    /// Goes on after a failed turn. A script learns of it from the exit code.
    pub async fn until_input_ends(mut self) -> Result<ExitCode> {
        if self.input.is_person {
            terminal::aside("Ctrl-C stops an answer. Ctrl-D leaves.");
        }
        self.ask.goes_on = true;
        let mut has_failed = false;
        while let Some(text) = self.input.line("› ").await {
            if !text.is_empty() {
                let ended = self.turn(text).await.inspect_err(terminal::report);
                has_failed |= matches!(ended, Ok(TurnEnd::Failed) | Err(_));
            }
        }
        self.finish_moving().await;
        Ok(if has_failed && !self.input.is_person { ExitCode::FAILURE } else { ExitCode::SUCCESS })
    }

    /// Takes speech and typed lines together, until the input or the voice service ends.
    pub async fn aloud(mut self) -> Result<ExitCode> {
        let mut notices = std::pin::pin!(self.panel.notices());
        let destination = self.panel.start_voice(None).await?.destination;
        let destination = destination.map_or("stays on this computer".into(), |service| format!("goes to {service}"));
        terminal::aside(format_args!("The microphone is on, and its sound {destination}. Ctrl-C leaves."));
        loop {
            let notice = tokio::select! {
                Some(notice) = notices.next() => notice,
                line = self.input.line("") => {
                    let Some(text) = line else { return Ok(ExitCode::SUCCESS) };
                    let conversation = self.panel.voice_view().conversation;
                    let ask = Ask { conversation, text: Some(text), attended: true, goes_on: true, ..Ask::default() };
                    self.panel.start_turn(ask).await.err().iter().for_each(terminal::report);
                    continue;
                }
            };
            match notice {
                Notice::Event { event } => self.attend_to(event).await,
                Notice::Changed { topic: Topic::Senses } => {
                    if let Some(SensesLink::Failing { problem }) = self.panel.senses_link() {
                        terminal::warn(&problem);
                    }
                }
                Notice::Changed { topic: Topic::Voice } => match self.panel.voice_view() {
                    view if view.state == VoiceState::Off => return view.problem.map_or(Ok(ExitCode::SUCCESS), Err),
                    view => view
                        .problem
                        .iter()
                        .chain(&view.devices.problem)
                        .filter(|_| view.caption.is_none())
                        .for_each(terminal::warn),
                },
                _ => {}
            }
        }
    }

    /// False if Ctrl-C halted the robot first.
    pub async fn finish_moving(&self) -> bool {
        let robot = self.panel.robot();
        tokio::select! {
            () = robot.finish_moving() => true,
            _ = tokio::signal::ctrl_c() => {
                robot.stop();
                false
            }
        }
    }

    pub async fn turn(&mut self, text: String) -> Result<TurnEnd> {
        let ask = Ask { text: Some(text), attended: self.input.is_person || self.allows_all, ..self.ask.clone() };
        let panel = self.panel.clone();
        let interruption = tokio::spawn(async move { tokio::signal::ctrl_c().await.map(|()| panel.stop()) });
        let ended = self.follow(ask).await;
        interruption.abort();
        self.panel
            .status()
            .problem
            .iter()
            .filter(|problem| problem.code != Code::FileSetAside)
            .for_each(terminal::warn);
        ended
    }

    async fn follow(&mut self, ask: Ask) -> Result<TurnEnd> {
        let mut running = self.panel.start_turn(ask).await?;
        self.ask.conversation = Some(running.conversation);
        while let Some(event) = running.events.recv().await {
            let ended = if let EventKind::TurnEnded { reason, .. } = event.kind { Some(reason) } else { None };
            self.attend_to(event).await;
            if let Some(reason) = ended {
                tokio::spawn(show_late_results(running.events, self.format, self.panel.clone()));
                return Ok(reason);
            }
        }
        Ok(TurnEnd::Failed)
    }

    /// Shows the event, and answers what it asks.
    async fn attend_to(&mut self, event: Event) {
        show(&event, self.format, &self.panel);
        match event.kind {
            EventKind::TurnStarted { .. } => self.replies.clear(),
            EventKind::Replied { text } => self.replies.push(text),
            EventKind::ApprovalAsked { call, tool } => {
                let question = format!("Let {} run?", terminal::plain(&tool));
                let allow = self.allows_all || self.input.is_person && self.input.confirm(&question).await;
                self.panel.answer(call, allow.then(Arguments::new));
            }
            EventKind::QuestionAsked { call, message, schema, fault } => {
                terminal::aside(terminal::plain(&fault.unwrap_or(format!("The tool asks: {message}"))));
                let agrees = self.input.is_person && self.input.confirm("Answer it?").await;
                let answer = if agrees { self.input.form(&schema).await } else { None };
                self.panel.answer(call, answer);
            }
            _ => {}
        }
    }
}

fn show(event: &Event, format: Format, panel: &Panel) {
    transcript::show(event, format);
    if !matches!(format, Format::Json) {
        media::save_and_tell(event, &panel.results_folder());
    }
}

/// Background calls can end between turns. The next turn takes the events over, which ends this.
async fn show_late_results(mut events: UnboundedReceiver<Event>, format: Format, panel: Arc<Panel>) {
    while let Some(event) = events.recv().await {
        show(&event, format, &panel);
    }
}
