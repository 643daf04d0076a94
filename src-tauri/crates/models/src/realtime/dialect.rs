//! What the link needs of a realtime protocol. A dialect does no I/O: it reads messages, and writes them to an outbox.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use protocol::{CallResult, Message, Output, Played, Setup, Sound};
use serde_json::Value;

use crate::failure::Failure;

pub(super) type Outbox = Vec<Value>;

/// What a session is set up with.
#[derive(Clone, Debug, PartialEq)]
pub struct Character {
    pub setup: Setup,
    pub voice: String,
}

pub(super) enum News {
    Ready,
    /// The person is speaking, and the server has given up the answer under way.
    Speech,
    /// Part of what the person is saying.
    Caption(String),
    /// More of what the person said, for good.
    Transcript(String),
    /// The server has begun an answer that we did not ask for.
    Answering {
        awaits_transcript: bool,
    },
    Output(Output),
    /// This connection will not last much longer.
    Expiring,
    Expired,
    AnswerFailed(Failure),
    /// It ends the session if it comes before `Ready`, or if it concerns the account.
    Complaint(Failure),
}

pub(super) trait Dialect: Send {
    /// Starts afresh on a new connection.
    fn open(&mut self, character: &Character, history: Vec<Message>, out: &mut Outbox);

    /// False if the change takes a new connection.
    fn change(&mut self, character: &Character, out: &mut Outbox) -> bool;

    fn audio(&self, pcm: String) -> Value;

    fn say(&mut self, text: &str, out: &mut Outbox);

    fn results(&mut self, results: &[CallResult], out: &mut Outbox);

    /// Asks for the answer to the results.
    fn go_on(&mut self, out: &mut Outbox);

    /// `is_superseded` if the server has already begun the next answer.
    fn cut(&mut self, played: Played, is_superseded: bool, out: &mut Outbox);

    fn cancel(&mut self, out: &mut Outbox);

    fn read(&mut self, message: &Value, out: &mut Outbox) -> Vec<News>;

    /// The instructions and tools as they were sent, for the debugger.
    fn offer(&self) -> Value;
}

pub(super) const CANCELLED: &str = "Error: the person interrupted, so this did not run.";

pub(super) fn to_pcm(samples: &[f32]) -> String {
    let bytes = samples.iter().flat_map(|sample| ((sample * f32::from(i16::MAX)) as i16).to_le_bytes());
    BASE64_STANDARD.encode(bytes.collect::<Vec<_>>())
}

pub(super) fn from_pcm(data: &Value, rate: u32) -> Option<Sound> {
    // Google's SDK writes the alphabet meant for addresses.
    let bytes = BASE64_STANDARD.decode(data.as_str()?.replace('-', "+").replace('_', "/")).ok()?;
    let samples = bytes.as_chunks().0.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)) / 32768.0).collect();
    Some(Sound { rate, samples })
}

pub(super) fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}
