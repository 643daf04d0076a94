use std::time::Duration;

use async_trait::async_trait;
use serde_json::Value;

use crate::{Content, Exchange, Result, Sound, Tool, Weighing};

/// The name of the model that runs in this process.
pub const BUILT_IN_MODEL: &str = "builtin";

/// Of one answer.
pub const MOST_CHARACTERS: usize = 200_000;
pub const MOST_CALLS: usize = 64;
/// A model is reminded of no more, so that a conversation can go on for ever in the same memory.
pub const MOST_TURNS_RECALLED: usize = 500;

/// A model that can hold a conversation.
pub trait Backend: Send + Sync {
    /// The model's name, as people see it.
    fn name(&self) -> &str;

    /// Starts a conversation that remembers `history`.
    fn open(&self, history: Vec<Message>) -> Box<dyn Conversation>;
}

/// A two-way exchange with a model. A realtime server may speak unprompted;
/// chat completions answers each `Say` or `Results` with one request.
#[async_trait]
pub trait Conversation: Send {
    async fn send(&mut self, input: Input) -> Result<()>;

    /// Waits for the next output. Dropping the future loses nothing.
    async fn next(&mut self) -> Result<Output>;
}

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// Replaces the instructions and the tools on offer.
    Configure(Setup),
    Say(String),
    /// Opens the conversation. The text says how, and is not the person's.
    Greet(String),
    /// Takes up the answer that a realtime server has begun by itself.
    Follow,
    /// One result for each call of the last `Output::Calls`, in the same order.
    Results(Vec<CallResult>),
    /// The person heard only this much of the latest answer.
    Cut(Played),
    /// Abandons the answer under way, keeping what was already said.
    Interrupt,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Played {
    pub sound: Duration,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Output {
    /// The next piece of the spoken answer. Never reasoning.
    Text(String),
    /// The next piece of a realtime server's own voice.
    Sound(Sound),
    /// What a realtime server made of the person's speech. It may come after the answer has begun.
    Heard(String),
    /// How the model rated the tools, if it can tell.
    Weighed(Vec<Weighing>),
    /// A request and its answer, for the debugger.
    Exchanged(Exchange),
    /// The model now waits for these results.
    Calls(Vec<ProposedCall>),
    /// The model has finished its answer.
    Done,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Setup {
    pub instructions: String,
    pub tools: Vec<Tool>,
    /// Never offered or sent anywhere. A model in this process may say that one of them would have fitted.
    pub unticked: Vec<Tool>,
    pub person: Person,
}

/// What `instructions` says of the person, for a model that cannot read instructions.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Person {
    pub town: String,
    pub memories: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ProposedCall {
    /// The full ID, whatever name went on the wire. The model may have made it up.
    pub tool: String,
    /// An object, unless the model wrote something else; text that was not JSON is a string.
    pub arguments: Value,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CallResult {
    pub content: Vec<Content>,
    pub is_error: bool,
}

/// Past conversation, in a form that any backend can take up.
#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    Person(String),
    Model { text: String, calls: Vec<(ProposedCall, CallResult)> },
}
