//! The body of a chat request.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use protocol::{CallResult, Exchange, Result, Setup};
use serde_json::{Value, json};

use super::context::{self, Fit};
use super::transcript::{Entry, WireCall};
use super::{Model, gemini};
use crate::names::WireNames;
use crate::wire::{self, result_text};

/// The instructions and tools in wire form, which every round of a turn repeats.
#[derive(Default)]
pub(super) struct Offer {
    instructions: String,
    pub tools: Vec<Value>,
    pub tokens: usize,
}

impl Offer {
    pub fn new(model: &Model, setup: Setup, names: &mut WireNames) -> Result<Self> {
        model.service.preset.check_count(&setup)?;
        let describe = |tool: protocol::Tool| {
            let description = wire::description(&tool);
            let schema = if model.is_gemini() { gemini::simplify(&tool.parameters) } else { tool.parameters };
            let (name, schema) = (names.name(&tool.id), wire::object_schema(schema));
            let function = json!({ "name": name, "description": description, "parameters": schema });
            json!({ "type": "function", "function": function })
        };
        let tools: Vec<_> = setup.tools.into_iter().map(describe).collect();
        let tokens = protocol::tokens(&setup.instructions)
            + tools.iter().map(|tool| protocol::tokens(&tool.to_string())).sum::<usize>();
        Ok(Self { instructions: setup.instructions, tools, tokens })
    }
}

pub(super) struct Request {
    pub body: Value,
    /// Our estimate of its size.
    pub tokens: usize,
    pub has_pictures: bool,
}

impl Request {
    /// Pictures are left out, because the camera's must never be stored.
    pub fn exchange(mut self, reply: Value) -> Exchange {
        let parts = self.body["messages"]
            .as_array_mut()
            .into_iter()
            .flatten()
            .filter_map(|message| message.get_mut("content")?.as_array_mut());
        parts.flatten().filter_map(|part| part.get_mut("image_url")).for_each(|picture| *picture = "[not kept]".into());
        let count = |key: &str| reply["usage"][key].as_u64().map(|count| count as u32);
        let written = reply.get("message").map_or(0, |message| protocol::tokens(&message.to_string()));
        Exchange {
            request: self.body,
            tokens_in: count("prompt_tokens").unwrap_or(self.tokens as u32),
            tokens_out: count("completion_tokens").unwrap_or(written as u32),
            is_estimate: count("prompt_tokens").is_none(),
            reply,
        }
    }
}

pub(super) fn build(model: &Model, offer: &Offer, entries: &[Arc<Entry>]) -> Request {
    let fit = context::fit(offer.tokens, entries, model.context_tokens.load(Relaxed));
    let mut messages = Vec::new();
    if !offer.instructions.is_empty() {
        messages.push(json!({ "role": "system", "content": offer.instructions }));
    }
    entries[fit.first..].iter().for_each(|entry| push_entry(&mut messages, entry, model, &fit));

    let pictures = entries.last().map_or(Vec::new(), |last| pictures(last));
    let has_pictures = !pictures.is_empty() && !model.refuses_pictures.load(Relaxed);
    if has_pictures {
        let caption = json!({ "type": "text", "text": "These pictures are part of the tool results above." });
        messages.push(json!({ "role": "user", "content": ([vec![caption], pictures].concat()) }));
    } else if let Some(Value::String(result)) =
        messages.last_mut().map(|last| &mut last["content"]).filter(|_| !pictures.is_empty())
    {
        *result += "\n[You cannot see pictures. Say so rather than describe one.]";
    }

    let mut body = json!({ "model": model.name, "stream": true });
    body["messages"] = messages.into();
    // OpenAI counts a streamed answer's tokens only when asked. Others may refuse the option.
    if model.service.preset.provider == crate::Provider::OpenAi {
        body["stream_options"] = json!({ "include_usage": true });
    }
    if !offer.tools.is_empty() {
        body["tools"] = offer.tools.clone().into();
        if model.needs_reasoning_off.load(Relaxed) {
            body["reasoning_effort"] = "none".into();
        }
    }
    Request { body, tokens: fit.tokens, has_pictures }
}

fn push_entry(messages: &mut Vec<Value>, entry: &Entry, model: &Model, fit: &Fit) {
    match entry {
        // Many templates insist that roles alternate, which an unanswered message would break.
        Entry::Person(text) => {
            match messages.last_mut().filter(|last| last["role"] == "user").map(|last| &mut last["content"]) {
                Some(Value::String(unanswered)) => *unanswered += &format!("\n\n{text}"),
                _ => messages.push(json!({ "role": "user", "content": text })),
            }
        }
        Entry::Model { text, calls } if calls.is_empty() => {
            messages.push(json!({ "role": "assistant", "content": text }))
        }
        Entry::Model { text, calls } => {
            let unsigned = model.is_gemini() && calls.iter().all(|(call, _)| call.extra_content.is_none());
            let tool_calls: Vec<_> = calls.iter().map(|(call, _)| tool_call(call, unsigned)).collect();
            messages.push(json!({ "role": "assistant", "content": text, "tool_calls": tool_calls }));
            messages.extend(calls.iter().map(|(call, result)| tool_message(call, result, fit)));
        }
    }
}

fn tool_call(call: &WireCall, unsigned: bool) -> Value {
    // Servers refuse a history that holds broken arguments, even their own.
    let arguments = if call.arguments.is_object() { call.arguments.to_string() } else { "{}".into() };
    let mut wire =
        json!({ "id": call.id, "type": "function", "function": { "name": call.name, "arguments": arguments } });
    if let Some(extra) = call.extra_content.clone().or_else(|| unsigned.then(gemini::foreign_signature)) {
        wire["extra_content"] = extra;
    }
    wire
}

fn tool_message(call: &WireCall, result: &CallResult, fit: &Fit) -> Value {
    json!({ "role": "tool", "tool_call_id": call.id, "content": fit.shorten(result_text(result)) })
}

/// Only the latest results' pictures are sent: each costs as much as pages of text.
fn pictures(entry: &Entry) -> Vec<Value> {
    let Entry::Model { calls, .. } = entry else { return Vec::new() };
    let part =
        |(kind, data)| json!({ "type": "image_url", "image_url": { "url": format!("data:{kind};base64,{data}") } });
    calls.iter().flat_map(|(_, result)| wire::pictures(result)).map(part).collect()
}
