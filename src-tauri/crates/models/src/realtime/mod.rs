//! Services that listen and speak over one WebSocket, and decide for themselves when to answer.

mod call;
mod dial;
mod dialect;
mod gemini;
mod link;
mod openai;
mod pictures;

use std::time::Duration;

use async_trait::async_trait;
use protocol::{Backend, Code, Conversation, HEARING_RATE, Input, Listener, Message, Output, Problem, Result, Setup};
use secrecy::SecretString;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::sync::{oneshot, watch};

use self::call::Outputs;
use self::dial::Dialler;
use self::dialect::{Character, Dialect};
use self::link::{Command, Link};
use crate::{Preset, Provider, VoiceChoice, VoiceService};

const SILENCE: Duration = Duration::from_secs(60);

#[derive(Clone, Debug, PartialEq)]
pub enum Reach {
    Connecting,
    /// At this place in the service's queue.
    Queued(u32),
    Live,
    Reconnecting,
    /// For good.
    Failed(Problem),
}

/// What the server does unasked.
#[derive(Debug, PartialEq)]
pub enum Overheard {
    /// The person is speaking, so the answer under way is over.
    Speech,
    Caption(String),
    /// `Input::Follow` takes the answer up. The text is what the person said, as far as it is known.
    Answering(String),
}

/// One session. It hangs up when it and its conversations have been dropped.
#[derive(Clone)]
pub struct Realtime {
    name: String,
    service: VoiceService,
    commands: UnboundedSender<Command>,
    pub reach: watch::Receiver<Reach>,
}

impl Character {
    /// Only what the service is sent, so that no other change costs a new connection.
    fn offered(Setup { instructions, tools, .. }: Setup) -> Setup {
        Setup { instructions, tools, ..Setup::default() }
    }
}

fn rate_of(service: VoiceService) -> u32 {
    if service == VoiceService::OpenAi { 24_000 } else { HEARING_RATE }
}

fn check_count(service: VoiceService, setup: &Setup) -> Result<()> {
    let provider = match service {
        VoiceService::OpenAi => Provider::OpenAi,
        VoiceService::Gemini => Provider::Gemini,
        VoiceService::HuggingFace | VoiceService::Offline => Provider::Custom,
    };
    Preset::of(provider).check_count(setup)
}

impl Realtime {
    /// Connects in the background. Each new connection is told `history`, which is how a conversation outlives one.
    pub fn connect(
        choice: &VoiceChoice,
        key: Option<SecretString>,
        (setup, voice): (Setup, &str),
        history: impl Fn() -> Vec<Message> + Send + 'static,
    ) -> Result<(Self, UnboundedReceiver<Overheard>)> {
        check_count(choice.service, &setup)?;
        let dialect: Box<dyn Dialect> = match choice.service {
            VoiceService::Gemini => Box::new(gemini::Gemini::new(choice.model_name())),
            service => Box::new(openai::OpenAi::new(service)),
        };
        let dialler = Dialler::new(choice.clone(), key)?;
        let name = Some(choice.model_name().to_owned()).filter(|name| !name.is_empty()).unwrap_or(dialler.name());
        let ((sender, commands), (overheard, news)) = (unbounded_channel(), unbounded_channel());
        let (reach, watched) = watch::channel(Reach::Connecting);
        let character = Character { setup: Character::offered(setup), voice: voice.into() };
        tokio::spawn(
            Link { dialler, dialect, character, history: Box::new(history), commands, overheard, reach }.run(),
        );
        Ok((Self { name, service: choice.service, commands: sender, reach: watched }, news))
    }

    /// Takes effect before the next answer.
    pub fn configure(&self, setup: Setup) -> Result<()> {
        check_count(self.service, &setup)?;
        self.command(Command::Configure(setup));
        Ok(())
    }

    pub fn use_voice(&self, voice: &str) {
        self.command(Command::Voice(voice.into()));
    }

    /// Starts again from `history`, which now tells of another conversation.
    pub fn forget(&self) {
        self.command(Command::Forget);
    }

    pub fn has_failed(&self) -> bool {
        self.commands.is_closed()
    }

    /// A link that has failed says so through `reach`.
    fn command(&self, command: Command) {
        let _ = self.commands.send(command);
    }
}

impl Listener for Realtime {
    fn rate(&self) -> u32 {
        rate_of(self.service)
    }

    fn hear(&self, samples: Vec<f32>) {
        if *self.reach.borrow() == Reach::Live {
            self.command(Command::Audio(samples));
        }
    }
}

impl Backend for Realtime {
    fn name(&self) -> &str {
        &self.name
    }

    /// The server remembers the conversation already.
    fn open(&self, _: Vec<Message>) -> Box<dyn Conversation> {
        Box::new(Talk { session: self.clone(), outputs: Expected::Nothing, has_sent_results: false })
    }
}

struct Talk {
    session: Realtime,
    outputs: Expected,
    /// Their answer is asked for only if the turn goes on to want it.
    has_sent_results: bool,
}

enum Expected {
    Nothing,
    Asked(oneshot::Receiver<Outputs>),
    Coming(Outputs),
}

impl Talk {
    fn ask(&mut self, command: impl FnOnce(oneshot::Sender<Outputs>) -> Command) {
        let (sender, receiver) = oneshot::channel();
        (self.outputs, self.has_sent_results) = (Expected::Asked(receiver), false);
        self.session.command(command(sender));
    }

    async fn receive(&mut self) -> Result<Output> {
        if let Expected::Asked(asked) = &mut self.outputs {
            self.outputs = asked.await.map_or(Expected::Nothing, Expected::Coming);
        }
        if let Expected::Coming(outputs) = &mut self.outputs {
            return outputs.recv().await.unwrap_or(Ok(Output::Done));
        }
        match &*self.session.reach.borrow() {
            Reach::Failed(problem) => Err(problem.clone()),
            _ => Ok(Output::Done),
        }
    }
}

#[async_trait]
impl Conversation for Talk {
    async fn send(&mut self, input: Input) -> Result<()> {
        match input {
            Input::Configure(setup) => self.session.configure(setup)?,
            Input::Say(text) | Input::Greet(text) => self.ask(|turn| Command::Say(text, turn)),
            Input::Follow => self.ask(Command::Follow),
            Input::Results(results) => {
                let converting = tokio::task::spawn_blocking(|| pictures::as_jpeg(results));
                let results =
                    converting.await.map_err(|error| Code::ModelFailed.about(&self.session.name).detail(error))?;
                self.has_sent_results = true;
                self.session.command(Command::Results(results));
            }
            Input::Cut(played) => self.session.command(Command::Cut(played)),
            Input::Interrupt => self.session.command(Command::Interrupt),
        }
        Ok(())
    }

    async fn next(&mut self) -> Result<Output> {
        if std::mem::take(&mut self.has_sent_results) {
            self.session.command(Command::GoOn);
        }
        let silent = Code::ModelSilent.about(&self.session.name);
        tokio::time::timeout(SILENCE, self.receive()).await.unwrap_or(Err(silent))
    }
}
