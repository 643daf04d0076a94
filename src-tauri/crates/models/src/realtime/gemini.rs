//! Gemini Live.

use std::collections::VecDeque;
use std::mem::take;

use protocol::{CallResult, HEARING_RATE, Message, Output, Played, ProposedCall, Tool};
use serde_json::{Value, json};

use super::dialect::{CANCELLED, Character, Dialect, News, Outbox, from_pcm, text};
use crate::failure::Failure;
use crate::names::WireNames;
use crate::wire;

const VOICE_RATE: u32 = 24_000;

#[derive(Default)]
pub(super) struct Gemini {
    model: String,
    names: WireNames,
    setup: Value,
    /// Resumes the session on a new connection. It is tried once.
    handle: Option<String>,
    /// Sent once the session is set up.
    history: Vec<Value>,
    state: State,
    /// The calls that await results, message by message. One that the server has cancelled is `None`.
    unanswered: VecDeque<Vec<Option<Call>>>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Idle,
    Asked,
    Answering,
    /// There is no way to cancel an answer, so its rest is ignored.
    Discarding {
        then_asked: bool,
    },
}

struct Call {
    id: String,
    name: String,
}

fn responses(answered: impl Iterator<Item = (Call, String)>) -> Option<Value> {
    let response = |(Call { id, name }, output)| json!({ "id": id, "name": name, "response": { "output": output } });
    let responses: Vec<_> = answered.map(response).collect();
    (!responses.is_empty()).then(|| json!({ "toolResponse": { "functionResponses": responses } }))
}

impl Gemini {
    pub fn new(model: &str) -> Self {
        Self { model: format!("models/{}", model.trim_start_matches("models/")), ..Self::default() }
    }

    fn is_discarding(&self) -> bool {
        matches!(self.state, State::Discarding { .. })
    }

    fn answer_with(&mut self, output: Output, news: &mut Vec<News>) {
        if self.state == State::Idle {
            news.push(News::Answering { awaits_transcript: false });
        }
        if !self.is_discarding() {
            self.state = State::Answering;
            news.push(News::Output(output));
        }
    }

    fn read_content(&mut self, content: &Value, news: &mut Vec<News>) {
        if content["interrupted"] == true && self.state != (State::Discarding { then_asked: true }) {
            self.state = State::Discarding { then_asked: false };
            news.push(News::Speech);
        }
        if let Some(words) = content["inputTranscription"]["text"].as_str() {
            news.extend((self.state == State::Idle).then_some(News::Speech));
            news.push(News::Transcript(words.into()));
        }
        let parts = content["modelTurn"]["parts"].as_array().into_iter().flatten();
        let sounds = parts.filter_map(|part| from_pcm(&part["inlineData"]["data"], VOICE_RATE)).map(Output::Sound);
        let words = content["outputTranscription"]["text"].as_str().map(|words| Output::Text(words.into()));
        sounds.chain(words).for_each(|output| self.answer_with(output, news));
        if content["turnComplete"] == true {
            match self.state {
                State::Discarding { then_asked } => self.state = if then_asked { State::Asked } else { State::Idle },
                State::Asked | State::Answering if self.unanswered.is_empty() => {
                    self.state = State::Idle;
                    news.push(News::Output(Output::Done));
                }
                _ => {}
            }
        }
    }

    fn read_calls(&mut self, calls: &[Value], out: &mut Outbox, news: &mut Vec<News>) {
        let asked = calls.iter().map(|call| Call { id: text(&call["id"]), name: text(&call["name"]) });
        if self.is_discarding() {
            return out.extend(responses(asked.map(|call| (call, CANCELLED.into()))));
        }
        let propose = |call: &Value| ProposedCall {
            tool: self.names.id(&text(&call["name"])),
            arguments: call.get("args").filter(|args| !args.is_null()).cloned().unwrap_or(json!({})),
        };
        let proposed = Output::Calls(calls.iter().map(propose).collect());
        self.unanswered.push_back(asked.map(Some).collect());
        self.answer_with(proposed, news);
    }
}

impl Dialect for Gemini {
    fn open(&mut self, Character { setup, voice }: &Character, history: Vec<Message>, out: &mut Outbox) {
        let handle = self.handle.take();
        *self = Self::new(&self.model);
        let declare = |tool: &Tool| {
            let (name, schema) = (self.names.name(&tool.id), wire::object_schema(tool.parameters.clone()));
            json!({ "name": name, "description": wire::description(tool), "parametersJsonSchema": schema })
        };
        let declarations: Vec<_> = setup.tools.iter().map(declare).collect();
        let speech = json!({ "voiceConfig": { "prebuiltVoiceConfig": { "voiceName": voice } } });
        self.setup = json!({
            "model": self.model,
            "generationConfig": { "responseModalities": ["AUDIO"], "speechConfig": speech },
            "systemInstruction": { "parts": [{ "text": setup.instructions }] },
            "inputAudioTranscription": {},
            "outputAudioTranscription": {},
            "sessionResumption": {},
            "contextWindowCompression": { "slidingWindow": {} },
        });
        if !declarations.is_empty() {
            self.setup["tools"] = json!([{ "functionDeclarations": declarations }]);
        }
        let turn = |past| match past {
            Message::Person(text) => ("user", text),
            Message::Model { text, .. } => ("model", text),
        };
        let turns = history.into_iter().map(turn).filter(|(_, text)| !text.is_empty() && handle.is_none());
        self.history = turns.map(|(role, text)| json!({ "role": role, "parts": [{ "text": text }] })).collect();
        let mut setup = self.setup.clone();
        if let Some(handle) = handle {
            setup["sessionResumption"]["handle"] = handle.into();
        } else if !self.history.is_empty() {
            setup["historyConfig"] = json!({ "initialHistoryInClientContent": true });
        }
        out.push(json!({ "setup": setup }));
    }

    /// A resumed session would keep its old instructions.
    fn change(&mut self, _: &Character, _: &mut Outbox) -> bool {
        self.handle = None;
        false
    }

    fn audio(&self, pcm: String) -> Value {
        json!({ "realtimeInput": { "audio": { "data": pcm, "mimeType": format!("audio/pcm;rate={HEARING_RATE}") } } })
    }

    fn say(&mut self, text: &str, out: &mut Outbox) {
        self.state = if self.is_discarding() { State::Discarding { then_asked: true } } else { State::Asked };
        out.push(json!({ "realtimeInput": { "text": text } }));
    }

    fn results(&mut self, results: &[CallResult], out: &mut Outbox) {
        let calls = self.unanswered.pop_front().into_iter().flatten().zip(results);
        let answered: Vec<_> = calls.filter_map(|(call, result)| Some((call?, result))).collect();
        for (kind, data) in answered.iter().flat_map(|(_, result)| wire::pictures(result)) {
            out.push(json!({ "realtimeInput": { "video": { "data": data, "mimeType": kind } } }));
        }
        out.extend(responses(answered.into_iter().map(|(call, result)| (call, wire::result_text(result)))));
    }

    fn go_on(&mut self, _: &mut Outbox) {}

    fn cut(&mut self, _: Played, _: bool, _: &mut Outbox) {}

    fn cancel(&mut self, out: &mut Outbox) {
        if self.state != State::Idle {
            self.state = State::Discarding { then_asked: false };
        }
        out.extend(responses(
            take(&mut self.unanswered).into_iter().flatten().flatten().map(|call| (call, CANCELLED.into())),
        ));
    }

    fn read(&mut self, message: &Value, out: &mut Outbox) -> Vec<News> {
        let mut news = Vec::new();
        if message.get("setupComplete").is_some() {
            if !self.history.is_empty() {
                out.push(json!({ "clientContent": { "turns": take(&mut self.history), "turnComplete": true } }));
            }
            news.push(News::Ready);
        }
        if let Some(ids) = message["toolCallCancellation"]["ids"].as_array() {
            for call in self.unanswered.iter_mut().flatten() {
                call.take_if(|call| ids.iter().any(|id| *id == call.id));
            }
            if self.state == State::Answering {
                self.state = State::Idle;
            }
            news.push(News::Speech);
        }
        self.read_content(&message["serverContent"], &mut news);
        if let Some(calls) = message["toolCall"]["functionCalls"].as_array().filter(|calls| !calls.is_empty()) {
            self.read_calls(calls, out, &mut news);
        }
        let update = &message["sessionResumptionUpdate"];
        if let Some(handle) = update["newHandle"].as_str().filter(|_| update["resumable"] == true) {
            self.handle = Some(handle.into());
        }
        news.extend(message.get("goAway").map(|_| News::Expiring));
        news.extend(message.get("error").map(|_| News::Complaint(Failure::in_body(message))));
        news
    }

    fn offer(&self) -> Value {
        self.setup.clone()
    }
}
