//! Checks a call's arguments against the tool's schema, first mending the
//! slips that models make and strict servers refuse.

use jsonschema::Validator;
use protocol::Arguments;
use serde_json::Value;

/// A mended value can uncover another slip inside it.
const MENDING_PASSES: usize = 4;

/// The arguments to run with, or what is wrong with them in words for the model.
pub(crate) fn check(proposed: &Value, validator: Option<&Validator>) -> Result<Arguments, String> {
    let mut value = proposed.clone();
    if let Some(validator) = validator.filter(|_| proposed.is_object()) {
        for _ in 0..MENDING_PASSES {
            let wrong: Vec<_> = validator.iter_errors(&value).map(|error| error.instance_path().to_string()).collect();
            wrong.iter().for_each(|pointer| mend(&mut value, pointer));
        }
        if !validator.is_valid(&value) {
            return Err(describe_faults(proposed, validator));
        }
    }
    match value {
        Value::Object(arguments) => Ok(arguments),
        other => Err(format!("the arguments must be one JSON object, not {other}")),
    }
}

/// Unquotes `"3"`, `"true"` or `"[1]"`, and drops a `null` that stands for "not given".
fn mend(arguments: &mut Value, pointer: &str) {
    let Some(value) = arguments.pointer_mut(pointer) else { return };
    if let Some(unquoted) = value.as_str().and_then(|text| serde_json::from_str(text).ok()) {
        *value = unquoted;
    } else if value.is_null()
        && let Some((parent, key)) = pointer.rsplit_once('/')
        && let Some(Value::Object(fields)) = arguments.pointer_mut(parent)
    {
        fields.shift_remove(key);
    }
}

fn describe_faults(arguments: &Value, validator: &Validator) -> String {
    let describe = |error: jsonschema::ValidationError| match error.instance_path().as_str().strip_prefix('/') {
        Some(field) => format!("{field}: {error}"),
        None => error.to_string(),
    };
    validator.iter_errors(arguments).take(5).map(describe).collect::<Vec<_>>().join("; ")
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn checked(arguments: Value) -> Result<Value, String> {
        let schema = json!({
            "type": "object",
            "required": ["query"],
            "properties": {
                "query": { "type": "string" },
                "count": { "type": "integer" },
                "size": { "enum": [1, 2] },
                "sizes": { "type": "array", "items": { "type": "number" } },
                "note": { "oneOf": [{ "type": "null" }, { "type": "string" }] },
            },
        });
        check(&arguments, Some(&jsonschema::validator_for(&schema).unwrap())).map(Value::Object)
    }

    #[test]
    fn quoted_values_are_unquoted_only_where_the_schema_wants_it() {
        assert_eq!(
            checked(json!({ "query": "42", "count": "3", "size": "2", "sizes": "[\"1.5\"]" })),
            Ok(json!({ "query": "42", "count": 3, "size": 2, "sizes": [1.5] }))
        );
    }

    #[test]
    fn null_is_dropped_unless_it_is_allowed() {
        assert_eq!(
            checked(json!({ "query": "a", "count": null, "note": null })),
            Ok(json!({ "query": "a", "note": null }))
        );
    }

    #[test]
    fn what_cannot_be_mended_is_named() {
        assert_eq!(checked(json!({})), Err("\"query\" is a required property".into()));
        assert_eq!(
            checked(json!({ "query": "a", "count": "few" })),
            Err("count: \"few\" is not of type \"integer\"".into())
        );
        assert!(checked(json!("{\"query\": ")).unwrap_err().contains("one JSON object"));
    }
}
