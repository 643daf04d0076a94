//! Tools and their results, as every service is told them.

use protocol::{CallResult, Content, Tool};
use serde_json::{Value, json};

/// Its description, with the profile's examples.
pub(crate) fn description(tool: &Tool) -> String {
    let examples = tool.examples.iter().map(|example| format!("\nUse it for requests like: {example}"));
    tool.description.clone() + &examples.collect::<String>()
}

pub(crate) fn object_schema(schema: Value) -> Value {
    let Value::Object(mut schema) = schema else { return object_schema(json!({})) };
    schema.entry("type").or_insert("object".into());
    schema.entry("properties").or_insert(json!({}));
    schema.into()
}

pub(crate) fn result_text(result: &CallResult) -> String {
    let words = result.content.iter().filter(|block| !matches!(block, Content::Image { .. })).map(Content::as_words);
    let text = words.collect::<Vec<_>>().join("\n");
    match (result.is_error, text.trim().is_empty()) {
        (true, _) => format!("Error: {text}"),
        (false, true) => "[The tool returned nothing]".into(),
        (false, false) => text,
    }
}

/// Each picture's type and its base64.
pub(crate) fn pictures(result: &CallResult) -> impl Iterator<Item = (&str, &str)> {
    result.content.iter().filter_map(|block| match block {
        Content::Image { data, mime_type } => Some((mime_type.as_str(), data.as_str())),
        _ => None,
    })
}

/// Nine letters and digits, the one form that every provider accepts.
pub(crate) fn new_call_id() -> String {
    uuid::Uuid::new_v4().simple().to_string()[..9].to_owned()
}

/// Some models encode their arguments twice. Text that is not JSON stays a string.
pub(crate) fn parse_arguments(arguments: &str) -> Value {
    match serde_json::from_str(arguments) {
        _ if arguments.trim().is_empty() => json!({}),
        Ok(Value::Null) => json!({}),
        Ok(Value::String(inner)) => parse_arguments(&inner),
        Ok(value) => value,
        Err(_) => arguments.into(),
    }
}
