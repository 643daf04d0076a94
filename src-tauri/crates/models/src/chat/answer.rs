//! Assembles one answer from chunks, however a service chooses to cut it up.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::thinking::ThinkingFilter;
use super::transcript::WireCall;
use crate::wire::{new_call_id, parse_arguments};

#[derive(Default)]
pub(super) struct Answer {
    pub finish_reason: Option<String>,
    /// Of the text to say.
    pub characters: usize,
    /// Something in it was shaped like a chat answer.
    pub is_chat: bool,
    /// It is known to be complete, with or without a `finish_reason`.
    pub is_whole: bool,
    pub filter: ThinkingFilter,
    drafts: Vec<Draft>,
    /// As it came, reasoning and all.
    content: String,
    usage: Value,
}

#[derive(Default)]
struct Draft {
    id: Option<String>,
    index: Option<u64>,
    name: String,
    arguments: String,
    extra_content: Option<Value>,
}

impl Answer {
    /// Takes a streamed chunk or a whole reply, and returns the text to say.
    pub fn push(&mut self, chunk: &Value) -> String {
        let choice = &chunk["choices"][0];
        self.is_chat |= chunk.get("choices").is_some();
        self.is_whole |= choice.get("message").is_some();
        let delta = choice.get("delta").unwrap_or(&choice["message"]);
        self.content
            .extend(["reasoning_content", "reasoning", "content"].map(|key| delta[key].as_str().unwrap_or_default()));
        if chunk["usage"].is_object() {
            self.usage = chunk["usage"].clone();
        }
        if let Some(reason) = text_of(&choice["finish_reason"]) {
            self.finish_reason = Some(reason.to_owned());
        }
        delta["tool_calls"].as_array().into_iter().flatten().for_each(|fragment| self.push_call(fragment));
        let text = match &delta["content"] {
            Value::Array(parts) => {
                parts.iter().filter_map(|part| part["text"].as_str()).map(|text| self.filter.push(text)).collect()
            }
            content => self.filter.push(text_of(content).or(text_of(&delta["refusal"])).unwrap_or_default()),
        };
        self.characters += text.chars().count();
        text
    }

    pub fn calls(&self) -> usize {
        self.drafts.len()
    }

    pub fn mark_done(&mut self) {
        (self.is_chat, self.is_whole) = (true, true);
    }

    pub fn as_json(&self) -> Value {
        let call =
            |draft: &Draft| json!({ "id": draft.id, "function": { "name": draft.name, "arguments": draft.arguments } });
        let message = json!({ "content": self.content, "tool_calls": self.drafts.iter().map(call).collect::<Value>() });
        json!({ "message": message, "finish_reason": self.finish_reason, "usage": self.usage })
    }

    pub fn into_calls(self) -> Vec<WireCall> {
        let mut ids = HashSet::new();
        let finish = |draft: Draft| WireCall {
            id: draft.id.filter(|id| ids.insert(id.clone())).unwrap_or_else(new_call_id),
            name: draft.name,
            arguments: parse_arguments(&draft.arguments),
            extra_content: draft.extra_content,
        };
        self.drafts.into_iter().filter(|draft| !draft.name.is_empty()).map(finish).collect()
    }

    fn push_call(&mut self, fragment: &Value) {
        let (id, index) = (text_of(&fragment["id"]), fragment["index"].as_u64());
        let name = text_of(&fragment["function"]["name"]);
        let position = self.continued(id, index, name.is_some()).unwrap_or_else(|| {
            self.drafts.push(Draft { index, ..Draft::default() });
            self.drafts.len() - 1
        });
        let draft = &mut self.drafts[position];
        draft.id = draft.id.take().or(id.map(String::from));
        draft.name.extend(name.filter(|name| *name != draft.name));
        match &fragment["function"]["arguments"] {
            Value::Null => {}
            Value::String(piece) => draft.arguments += piece,
            whole => draft.arguments = whole.to_string(),
        }
        if let Some(extra) = fragment.get("extra_content").filter(|extra| !extra.is_null()) {
            draft.extra_content = Some(extra.clone());
        }
    }

    /// The call that a fragment continues: by ID, then by index, then the latest.
    fn continued(&self, id: Option<&str>, index: Option<u64>, is_named: bool) -> Option<usize> {
        let index_agrees = |draft: &Draft| index.is_none() || draft.index.is_none() || draft.index == index;
        let by_id =
            self.drafts.iter().rposition(|draft| id.is_some() && draft.id.as_deref() == id && index_agrees(draft));
        by_id.or_else(|| {
            let position = self.drafts.iter().rposition(index_agrees)?;
            let draft = &self.drafts[position];
            let is_another =
                id.is_some() && draft.id.is_some() || serde_json::from_str::<Value>(&draft.arguments).is_ok();
            (!(is_named && !draft.name.is_empty() && is_another)).then_some(position)
        })
    }
}

fn text_of(value: &Value) -> Option<&str> {
    value.as_str().filter(|text| !text.is_empty())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn assemble(fragments: impl IntoIterator<Item = Value>) -> Vec<WireCall> {
        let mut answer = Answer::default();
        for fragment in fragments {
            answer.push(&json!({ "choices": [{ "delta": { "content": null, "tool_calls": [fragment] } }] }));
        }
        answer.into_calls()
    }

    fn shapes(calls: &[WireCall]) -> Value {
        calls.iter().map(|call| json!([call.name, call.arguments])).collect()
    }

    #[test]
    fn whole_calls_stay_apart_whatever_labels_they_have() {
        for labels in [
            [json!({}), json!({})],
            [json!({ "id": "a" }), json!({ "id": "b" })],
            [json!({ "id": "a", "index": 0 }), json!({ "id": "b", "index": 0 })],
            [json!({ "id": "a", "index": 0 }), json!({ "id": "a", "index": 1 })],
            [json!({ "id": "", "index": 0 }), json!({ "id": "", "index": 0 })],
        ] {
            let calls = assemble(labels.into_iter().enumerate().map(|(n, mut fragment)| {
                fragment["function"] = json!({ "name": "f", "arguments": format!("{{\"n\":{n}}}") });
                fragment
            }));
            assert_eq!(shapes(&calls), json!([["f", { "n": 0 }], ["f", { "n": 1 }]]));
            assert_ne!(calls[0].id, calls[1].id);
        }
    }

    #[test]
    fn a_signature_in_its_own_fragment_joins_the_latest_call() {
        let extra = json!({ "google": { "thought_signature": "s" } });
        let calls = assemble([
            json!({ "id": "a", "function": { "name": "f", "arguments": "{}" } }),
            json!({ "extra_content": extra }),
        ]);
        assert_eq!(
            calls,
            [WireCall { id: "a".into(), name: "f".into(), arguments: json!({}), extra_content: Some(extra) }]
        );
    }

    #[test]
    fn arguments_are_read_in_every_form() {
        let forms =
            [json!(null), json!(""), json!("null"), json!({ "a": 1 }), json!("\"{\\\"a\\\":1}\""), json!("{\"a\":")];
        let read =
            forms.map(|form| assemble([json!({ "function": { "name": "f", "arguments": form } })]).remove(0).arguments);
        assert_eq!(read, [json!({}), json!({}), json!({}), json!({ "a": 1 }), json!({ "a": 1 }), json!("{\"a\":")]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn interleaved_fragments_are_reassembled(words in prop::collection::vec(".{0,12}", 1..4), size in 1..7usize) {
            let encode = |word| json!({ "word": word }).to_string().chars().collect::<Vec<_>>();
            let texts: Vec<_> = words.iter().map(encode).collect();
            let opening = |n: usize| json!({ "index": n, "id": n.to_string(), "function": { "name": "f" } });
            let mut fragments: Vec<_> = (0..words.len()).map(opening).collect();
            for step in 0..100 {
                for (n, text) in texts.iter().enumerate() {
                    let piece = text.chunks(size).nth(step).map(String::from_iter);
                    fragments.extend(piece.map(|piece| json!({ "index": n, "function": { "arguments": piece } })));
                }
            }
            let expected: Value = words.iter().map(|word| json!(["f", { "word": word }])).collect();
            prop_assert_eq!(shapes(&assemble(fragments)), expected);
        }
    }
}
