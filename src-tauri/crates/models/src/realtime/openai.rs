//! OpenAI's Realtime protocol, which Hugging Face's speech-to-speech server also speaks.

use std::mem::take;
use std::time::Duration;

use protocol::{CallResult, Message, Output, Played, ProposedCall, Tool};
use serde_json::{Value, json};

use super::dialect::{CANCELLED, Character, Dialect, News, Outbox, from_pcm, text};
use crate::failure::Failure;
use crate::names::WireNames;
use crate::{VoiceService, wire};

/// Races that we lose by design, and requests that a server may not know.
const HARMLESS: &[&str] =
    &["active_response", "cancel", "truncat", "audio content", "item_not_found", "unknown_or_invalid_event"];

#[derive(Default)]
pub(super) struct OpenAi {
    is_hugging_face: bool,
    rate: u32,
    names: WireNames,
    session: Value,
    /// Sent once the session is set up.
    history: Option<Vec<Message>>,
    /// We have asked for a response, and it has not begun.
    is_expected: bool,
    /// One is wanted as soon as the cancelled one has ended.
    is_wanted: bool,
    response: Option<Response>,
    /// The IDs of the calls that await results.
    unanswered: Vec<String>,
    /// The items of sound in the latest response and the one before, with their lengths.
    sounds: [Vec<(String, Duration)>; 2],
    discards_next: bool,
    has_transcript: bool,
}

#[derive(Default)]
struct Response {
    is_discarded: bool,
    has_streamed_text: bool,
    calls: Vec<(String, ProposedCall)>,
}

fn item(item: Value) -> Value {
    json!({ "type": "conversation.item.create", "item": item })
}

fn message(role: &str, part: Value) -> Value {
    item(json!({ "type": "message", "role": role, "content": [part] }))
}

fn person(text: &str) -> Value {
    message("user", json!({ "type": "input_text", "text": text }))
}

fn output(call_id: &str, output: &str) -> Value {
    item(json!({ "type": "function_call_output", "call_id": call_id, "output": output }))
}

impl OpenAi {
    pub fn new(service: VoiceService) -> Self {
        Self { is_hugging_face: service == VoiceService::HuggingFace, rate: super::rate_of(service), ..Self::default() }
    }

    fn update(&mut self, Character { setup, voice }: &Character, out: &mut Outbox) {
        let describe = |tool: &Tool| {
            let (name, parameters) = (self.names.name(&tool.id), wire::object_schema(tool.parameters.clone()));
            json!({ "type": "function", "name": name, "description": wire::description(tool), "parameters": parameters })
        };
        let tools: Vec<_> = setup.tools.iter().map(describe).collect();
        // Hugging Face's server refuses 16000 by name, and takes no rate to mean it.
        let format = json!({ "type": "audio/pcm", "rate": (!self.is_hugging_face).then_some(self.rate) });
        let input = json!({
            "format": format,
            "transcription": { "model": "gpt-4o-transcribe" },
            "turn_detection": { "type": "server_vad", "interrupt_response": true },
        });
        self.session = json!({
            "type": "realtime", "instructions": setup.instructions, "tools": tools, "tool_choice": "auto",
            "audio": { "input": input, "output": { "format": format, "voice": voice } },
        });
        out.push(json!({ "type": "session.update", "session": self.session }));
    }

    fn recall(&mut self, past: Message, out: &mut Outbox) {
        match past {
            Message::Person(text) => out.push(person(&text)),
            Message::Model { text, calls } => {
                if !text.is_empty() {
                    out.push(message("assistant", json!({ "type": "output_text", "text": text })));
                }
                for (ProposedCall { tool, arguments }, result) in calls {
                    let (id, name, arguments) =
                        (format!("call_{}", wire::new_call_id()), self.names.name(&tool), arguments.to_string());
                    out.push(item(
                        json!({ "type": "function_call", "call_id": id, "name": name, "arguments": arguments }),
                    ));
                    out.push(output(&id, &wire::result_text(&result)));
                }
            }
        }
    }

    fn begin_response(&mut self, out: &mut Outbox) -> Option<News> {
        let (was_expected, is_discarded) = (take(&mut self.is_expected), take(&mut self.discards_next));
        self.response = Some(Response { is_discarded, ..Response::default() });
        self.sounds = [Vec::new(), take(&mut self.sounds[0])];
        if is_discarded {
            out.push(json!({ "type": "response.cancel" }));
        }
        (!was_expected).then_some(News::Answering { awaits_transcript: !self.has_transcript })
    }

    fn end_response(&mut self, ended: &Value, out: &mut Outbox) -> Option<News> {
        let Response { is_discarded, calls, .. } = self.response.take()?;
        let (ids, calls): (Vec<_>, Vec<_>) = calls.into_iter().unzip();
        let news = match ended["status"].as_str() {
            _ if is_discarded => None,
            Some("cancelled") => Some(News::Speech),
            Some("failed") => Some(News::AnswerFailed(Failure::in_body(&ended["status_details"]))),
            _ if calls.is_empty() => Some(News::Output(Output::Done)),
            _ => {
                self.unanswered = ids;
                return Some(News::Output(Output::Calls(calls)));
            }
        };
        out.extend(ids.iter().map(|id| output(id, CANCELLED)));
        if take(&mut self.is_wanted) {
            self.go_on(out);
        }
        news
    }

    fn read_response(&mut self, kind: &str, event: &Value) -> Option<Output> {
        let response = self.response.as_mut()?;
        match kind {
            "response.function_call_arguments.done" => {
                let (tool, arguments) =
                    (self.names.id(&text(&event["name"])), wire::parse_arguments(&text(&event["arguments"])));
                response.calls.push((text(&event["call_id"]), ProposedCall { tool, arguments }));
                None
            }
            _ if response.is_discarded => None,
            "response.output_audio.delta" => {
                let (sound, id) = (from_pcm(&event["delta"], self.rate)?, text(&event["item_id"]));
                if self.sounds[0].last().is_none_or(|(last, _)| *last != id) {
                    self.sounds[0].push((id, Duration::ZERO));
                }
                self.sounds[0].last_mut()?.1 += Duration::from_secs(sound.samples.len() as u64) / self.rate;
                Some(Output::Sound(sound))
            }
            "response.output_audio_transcript.delta" | "response.output_text.delta" => {
                response.has_streamed_text = true;
                Some(Output::Text(text(&event["delta"])))
            }
            "response.output_audio_transcript.done" => {
                let whole =
                    if take(&mut response.has_streamed_text) { String::new() } else { text(&event["transcript"]) };
                Some(Output::Text(whole + " "))
            }
            _ => None,
        }
    }

    fn read_error(&mut self, event: &Value) -> Option<News> {
        let failure = Failure::in_body(event);
        if failure.mentions(&["session_expired"]) {
            return Some(News::Expired);
        }
        if failure.mentions(&["already_has_active_response"]) {
            // The person spoke as we asked. That answer will do for both.
            self.is_expected &= self.response.is_none();
        }
        match failure.mentions(HARMLESS) {
            true if self.history.is_none() => None,
            _ if take(&mut self.is_expected) => Some(News::AnswerFailed(failure)),
            _ => Some(News::Complaint(failure)),
        }
    }
}

impl Dialect for OpenAi {
    fn open(&mut self, character: &Character, history: Vec<Message>, out: &mut Outbox) {
        *self =
            Self { is_hugging_face: self.is_hugging_face, rate: self.rate, history: Some(history), ..Self::default() };
        self.update(character, out);
    }

    fn change(&mut self, character: &Character, out: &mut Outbox) -> bool {
        let can_change = self.is_hugging_face || self.session["audio"]["output"]["voice"] == character.voice;
        if can_change {
            self.update(character, out);
        }
        can_change
    }

    fn audio(&self, pcm: String) -> Value {
        json!({ "type": "input_audio_buffer.append", "audio": pcm })
    }

    fn say(&mut self, text: &str, out: &mut Outbox) {
        out.push(person(text));
        self.go_on(out);
    }

    fn results(&mut self, results: &[CallResult], out: &mut Outbox) {
        let answered: Vec<_> = take(&mut self.unanswered).into_iter().zip(results).collect();
        out.extend(answered.iter().map(|(id, result)| output(id, &wire::result_text(result))));
        for (kind, data) in answered.iter().flat_map(|(_, result)| wire::pictures(result)) {
            out.push(message(
                "user",
                json!({ "type": "input_image", "image_url": format!("data:{kind};base64,{data}") }),
            ));
        }
    }

    fn go_on(&mut self, out: &mut Outbox) {
        self.sounds[0].clear();
        self.is_wanted = self.response.is_some() || self.is_expected;
        if !self.is_wanted {
            self.is_expected = true;
            out.push(json!({ "type": "response.create" }));
        }
    }

    fn cut(&mut self, Played { sound: mut played, text }: Played, is_superseded: bool, out: &mut Outbox) {
        let sounds = take(&mut self.sounds[usize::from(is_superseded)]);
        if self.is_hugging_face {
            // It ignores truncation. Any message can be deleted, but what was heard can only be put back at the end.
            out.extend(sounds.iter().map(|(id, _)| json!({ "type": "conversation.item.delete", "item_id": id })));
            if !sounds.is_empty() && !is_superseded && self.unanswered.is_empty() {
                self.recall(Message::Model { text, calls: Vec::new() }, out);
            }
            return;
        }
        for (id, length) in sounds {
            if played < length {
                let end = played.as_millis() as u64;
                out.push(json!({ "type": "conversation.item.truncate", "item_id": id, "content_index": 0, "audio_end_ms": end }));
            }
            played = played.saturating_sub(length);
        }
    }

    fn cancel(&mut self, out: &mut Outbox) {
        (self.is_wanted, self.discards_next) = (false, self.is_expected);
        if let Some(response) = self.response.as_mut().filter(|response| !response.is_discarded) {
            response.is_discarded = true;
            out.push(json!({ "type": "response.cancel" }));
        }
        out.extend(take(&mut self.unanswered).iter().map(|id| output(id, CANCELLED)));
    }

    fn read(&mut self, event: &Value, out: &mut Outbox) -> Vec<News> {
        let news = match event["type"].as_str().unwrap_or_default() {
            "session.updated" => self.history.take().map(|history| {
                history.into_iter().for_each(|past| self.recall(past, out));
                News::Ready
            }),
            "input_audio_buffer.speech_started" => {
                // The server cancels its own response.
                self.response.iter_mut().for_each(|response| response.is_discarded = true);
                self.has_transcript = false;
                Some(News::Speech)
            }
            "conversation.item.input_audio_transcription.delta" => Some(News::Caption(text(&event["delta"]))),
            "conversation.item.input_audio_transcription.completed"
            | "conversation.item.input_audio_transcription.failed" => {
                self.has_transcript = true;
                Some(News::Transcript(format!(" {}", text(&event["transcript"]).trim())))
            }
            "response.created" => self.begin_response(out),
            "response.done" => self.end_response(&event["response"], out),
            "error" => self.read_error(event),
            kind => self.read_response(kind, event).map(News::Output),
        };
        news.into_iter().collect()
    }

    fn offer(&self) -> Value {
        self.session.clone()
    }
}
