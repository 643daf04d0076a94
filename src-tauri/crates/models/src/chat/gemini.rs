//! What Gemini needs that no other service does.

use serde_json::{Map, Value, json};

const KEPT: [&str; 13] = [
    "description",
    "enum",
    "maxItems",
    "maxLength",
    "maximum",
    "minItems",
    "minLength",
    "minimum",
    "nullable",
    "pattern",
    "required",
    "title",
    "type",
];
/// Bounds the work on a schema that refers to itself.
const MAX_NODES: usize = 2000;
const MAX_DEPTH: usize = 12;

/// Stands in for the signature of a call that Gemini did not make.
pub(super) fn foreign_signature() -> Value {
    json!({ "google": { "thought_signature": "skip_thought_signature_validator" } })
}

/// Inlines references and keeps only the keywords that Gemini accepts.
/// Arguments are still checked against the whole schema.
pub(super) fn simplify(schema: &Value) -> Value {
    Simplifier { root: schema, nodes: 0 }.node(schema, 0).into()
}

struct Simplifier<'a> {
    root: &'a Value,
    nodes: usize,
}

impl Simplifier<'_> {
    fn node(&mut self, schema: &Value, depth: usize) -> Map<String, Value> {
        self.nodes += 1;
        let mut simple = Map::new();
        let Some(schema) = schema.as_object().filter(|_| depth < MAX_DEPTH && self.nodes < MAX_NODES) else {
            return simple;
        };
        for (keyword, value) in schema {
            let members = value.as_array().map_or(&[][..], Vec::as_slice);
            match keyword.as_str() {
                "$ref" => {
                    let target = value.as_str().and_then(|path| self.root.pointer(path.strip_prefix('#')?));
                    merge(&mut simple, self.node(target.unwrap_or(&Value::Null), depth + 1));
                }
                "allOf" => members.iter().for_each(|member| merge(&mut simple, self.node(member, depth + 1))),
                "anyOf" | "oneOf" => {
                    let real = members.iter().filter(|member| member["type"] != "null");
                    let mut choices: Vec<_> = real.map(|member| self.node(member, depth + 1)).collect();
                    match choices.len() {
                        0 | 1 => merge(&mut simple, choices.pop().unwrap_or_default()),
                        _ => drop(simple.insert("anyOf".into(), choices.into())),
                    }
                }
                "properties" => {
                    let fields = value.as_object().into_iter().flatten();
                    let fields = fields.map(|(name, field)| (name.clone(), Value::from(self.node(field, depth + 1))));
                    simple.insert(keyword.clone(), Value::Object(fields.collect()));
                }
                "items" => drop(simple.insert(keyword.clone(), self.node(value, depth + 1).into())),
                "const" => drop(simple.insert("enum".into(), json!([value]))),
                "type" if value.is_array() => simple
                    .extend(members.iter().find(|name| *name != "null").map(|name| (keyword.clone(), name.clone()))),
                _ if KEPT.contains(&keyword.as_str()) => drop(simple.insert(keyword.clone(), value.clone())),
                _ => {}
            }
        }
        complete(&mut simple);
        simple
    }
}

fn merge(into: &mut Map<String, Value>, from: Map<String, Value>) {
    for (keyword, value) in from {
        match (into.get_mut(&keyword), value) {
            (Some(Value::Object(ours)), Value::Object(theirs)) => ours.extend(theirs),
            (Some(Value::Array(ours)), Value::Array(theirs)) if keyword == "required" => ours.extend(theirs),
            (Some(_), _) => {}
            (None, value) => drop(into.insert(keyword, value)),
        }
    }
}

/// Gemini wants items for every array, and enums made of strings.
fn complete(schema: &mut Map<String, Value>) {
    if let Some(Value::Array(options)) = schema.get_mut("enum") {
        options.retain(|option| !option.is_null());
        options.iter_mut().filter(|option| !option.is_string()).for_each(|option| *option = option.to_string().into());
        schema.insert("type".into(), "string".into());
    }
    if schema.get("type").is_some_and(|name| name == "array") {
        let items = schema.entry("items").or_insert(json!({}));
        if *items == json!({}) {
            *items = json!({ "type": "string" });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn refused_keywords_go_and_meaning_stays() {
        let schema = json!({
            "$schema": "x", "type": "object", "additionalProperties": false,
            "$defs": { "Unit": { "enum": [1, 2] } },
            "properties": {
                "unit": { "$ref": "#/$defs/Unit" },
                "format": { "oneOf": [{ "type": "null" }, { "type": "string", "format": "a file" }] },
                "tags": { "type": ["array", "null"], "uniqueItems": true },
                "kind": { "const": "a" },
            },
        });
        let expected = json!({
            "type": "object",
            "properties": {
                "unit": { "enum": ["1", "2"], "type": "string" },
                "format": { "type": "string" },
                "tags": { "type": "array", "items": { "type": "string" } },
                "kind": { "enum": ["a"], "type": "string" },
            },
        });
        assert_eq!(simplify(&schema), expected);
    }

    #[test]
    fn a_schema_that_contains_itself_stays_small() {
        let fields: Map<_, _> = (0..9).map(|n| (n.to_string(), json!({ "$ref": "#" }))).collect();
        assert!(simplify(&json!({ "properties": fields })).to_string().len() < 50_000);
    }
}
