//! A tool as the picker sees it: its words, their meanings, and a slot for each parameter.

use std::collections::HashMap;

use heck::ToSnakeCase;
use protocol::{Tool, id_name, id_source};
use serde_json::Value;

use super::form::Form;
use crate::encoder::{Encoder, Vector};
use crate::english::{act_of, content_stems, spellings, words};

const DESCRIPTION_WORDS: usize = 40;
const SLOT_WORDS: usize = 16;
/// Past this many, an enum's values are matched by spelling alone.
const MOST_VALUES_READ: usize = 64;
const MOST_SLOTS: usize = 12;

pub struct Card {
    pub tool: Tool,
    /// Such as "get weather".
    pub name: String,
    pub name_stems: Vec<String>,
    /// What it does to its subject, such as "add" or "read".
    pub act: &'static str,
    /// From the description's first sentence.
    pub topic_stems: Vec<String>,
    /// From the name, the description and the slots' names.
    pub stems: Vec<String>,
    /// Of the name; with the description; and with the parameters too.
    pub meanings: [Vector; 3],
    pub examples: Vec<Vector>,
    pub slots: Vec<Slot>,
}

pub struct Slot {
    pub key: String,
    pub name: String,
    pub about: String,
    pub form: Form,
    pub is_list: bool,
    pub is_required: bool,
    pub default: Value,
    pub name_stems: Vec<String>,
    pub stems: Vec<String>,
    /// Its place among the tool's slots of the same form, such as "1 of 2".
    pub rank: String,
    pub meaning: Vector,
    pub values: Vec<EnumValue>,
}

pub struct EnumValue {
    pub value: Value,
    pub name: String,
    pub spellings: Vec<Vec<String>>,
    pub meaning: Option<Vector>,
}

impl Card {
    pub fn read(encoder: &Encoder, tools: &[&Tool]) -> Vec<Self> {
        // The first pass only collects the texts, so that the encoder gets them in one batch.
        let mut texts = Vec::new();
        for tool in tools {
            Self::new(tool, &mut |text| {
                texts.push(text);
                Vector::default()
            });
        }
        let meanings: HashMap<_, _> = texts.iter().zip(encoder.meanings(&texts)).collect();
        tools.iter().map(|tool| Self::new(tool, &mut |text| meanings[&text].clone())).collect()
    }

    pub fn is_general_search(&self) -> bool {
        let is_named = |any: &[&str]| self.stems.iter().any(|stem| any.contains(&stem.as_str()));
        is_named(&["web", "internet", "onlin", "googl", "duckduckgo"])
            && is_named(&["search", "look", "lookup", "find", "queri", "question", "ask"])
            && self.slots.iter().any(|slot| slot.form == Form::Text)
    }

    fn new(tool: &Tool, meaning: &mut dyn FnMut(String) -> Vector) -> Self {
        let name = in_words(id_name(&tool.id));
        let description = match opening(&tool.description, DESCRIPTION_WORDS) {
            blank if blank.is_empty() => in_words(id_source(&tool.id).unwrap_or_default()),
            description => description,
        };
        let required = tool.parameters["required"].as_array().map_or(&[][..], Vec::as_slice);
        let mut properties: Vec<_> = tool.parameters["properties"].as_object().into_iter().flatten().collect();
        let is_required = |key: &str| required.iter().any(|name| name == key);
        let mut position = 0;
        properties.retain(|(key, schema)| {
            position += 1;
            is_required(key) || position <= MOST_SLOTS && schema["description"] != "Ignored."
        });
        let slot = |(key, schema): (&String, _)| Slot::new(key, schema, &tool.parameters, is_required(key), meaning);
        let mut slots: Vec<_> = properties.into_iter().map(slot).collect();
        let labels: Vec<_> = slots.iter().map(|slot| slot.form.label()).collect();
        for (index, slot) in slots.iter_mut().enumerate() {
            let alike = |labels: &[&str]| labels.iter().filter(|label| **label == slot.form.label()).count();
            slot.rank = format!("{} of {}", alike(&labels[..=index]).min(3), alike(&labels).min(3));
        }
        let outline = |slot: &Slot| {
            let values: Vec<_> = slot.values.iter().take(8).map(|value| value.name.as_str()).collect();
            format!("{} {} {}", slot.name, slot.about, values.join(" "))
        };
        let outline = opening(&slots.iter().map(outline).collect::<Vec<_>>().join(", "), DESCRIPTION_WORDS);
        let slot_names: Vec<_> = slots.iter().map(|slot| slot.name.as_str()).collect();
        let gist = format!("{name}. {description}");
        let first_word = words(&description).into_iter().take(1).map(|word| word.plain);
        let verbs: Vec<_> = name.split(' ').rev().map(String::from).chain(first_word).collect();
        let acts = || verbs.iter().filter_map(|verb| act_of(verb));
        // In "add to list" and "list add", the list is not the verb.
        let act = acts().find(|act| *act != "read").or(acts().next()).unwrap_or("other");
        let mut card = Self {
            act,
            tool: tool.clone(),
            name_stems: words(&name).into_iter().map(|word| word.stem).collect(),
            topic_stems: content_stems(description.split(". ").next().unwrap_or_default()),
            stems: content_stems(&format!("{gist} {}", slot_names.join(" "))),
            meanings: [name.clone(), gist.clone(), format!("{gist} {outline}").trim().to_owned()].map(&mut *meaning),
            examples: tool.examples.iter().cloned().map(meaning).collect(),
            name,
            slots,
        };
        if card.is_general_search() {
            card.act = "search the web";
        }
        card
    }
}

impl Slot {
    fn new(
        key: &str,
        outer: &Value,
        root: &Value,
        is_required: bool,
        meaning: &mut dyn FnMut(String) -> Vector,
    ) -> Self {
        let schema = unwrapped(outer, root);
        let is_list = schema["type"] == "array";
        let about = outer["description"].as_str().or(schema["description"].as_str()).unwrap_or_default();
        let name = in_words(key);
        let form = Form::of(&name, about, if is_list { unwrapped(&schema["items"], root) } else { schema });
        let about = opening(about, SLOT_WORDS);
        let listed = if let Form::OneOf(values) = &form { values.as_slice() } else { &[] };
        let value = |value: &Value| {
            let spelled = value.as_str().map_or_else(|| value.to_string(), String::from);
            let name = spelled.replace('_', " ").to_lowercase();
            let meaning = (listed.len() <= MOST_VALUES_READ).then(|| meaning(name.clone()));
            EnumValue { value: value.clone(), spellings: spellings(&name), name, meaning }
        };
        Self {
            key: key.to_owned(),
            values: listed.iter().map(value).collect(),
            meaning: meaning(format!("{name}. {about}")),
            name_stems: words(&name).into_iter().map(|word| word.stem).collect(),
            stems: content_stems(&format!("{name} {about}")),
            default: outer["default"].clone(),
            rank: String::new(),
            name,
            about,
            form,
            is_list,
            is_required,
        }
    }
}

/// Looks through a reference, and through a union with null.
fn unwrapped<'a>(schema: &'a Value, root: &'a Value) -> &'a Value {
    let members = ["oneOf", "anyOf", "allOf"].into_iter().find_map(|union| schema[union].as_array());
    let member = members.and_then(|members| members.iter().find(|member| member["type"] != "null"));
    let schema = member.filter(|_| schema["enum"].is_null()).unwrap_or(schema);
    schema["$ref"].as_str().and_then(|path| root.pointer(path.trim_start_matches('#'))).unwrap_or(schema)
}

pub fn in_words(identifier: &str) -> String {
    identifier.to_snake_case().replace('_', " ")
}

fn opening(text: &str, most: usize) -> String {
    text.split_whitespace().take(most).collect::<Vec<_>>().join(" ")
}
