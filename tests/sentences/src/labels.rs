//! When a call counts as right.

use protocol::{Arguments, ProposedCall, Tool, id_name};
use serde_json::Value;

use crate::kit::Label;

/// Exactly the labelled calls, in any order.
pub fn are_right(calls: &[ProposedCall], labels: &[Label], tools: &[Tool]) -> bool {
    let mut left: Vec<_> = calls.iter().collect();
    let take =
        |label: &Label| left.iter().position(|call| is_right(call, label, tools)).map(|found| left.remove(found));
    labels.iter().map(take).all(|taken| taken.is_some()) && calls.len() == labels.len()
}

fn is_right(call: &ProposedCall, (name, wanted): &Label, tools: &[Tool]) -> bool {
    let tool = tools.iter().find(|tool| tool.id == call.tool && id_name(&tool.id) == name);
    tool.zip(call.arguments.as_object()).is_some_and(|(tool, given)| {
        wanted.keys().chain(given.keys()).all(|key| argument_is_right(tool, key, given.get(key), wanted))
    })
}

/// Leaving an argument out is the same as giving its default.
pub fn argument_is_right(tool: &Tool, key: &str, given: Option<&Value>, wanted: &Arguments) -> bool {
    let default = &tool.parameters["properties"][key]["default"];
    let given = given.filter(|given| *given != "" && *given != "random").unwrap_or(default);
    match wanted.get(key).filter(|wanted| *wanted != "random" && *wanted != "") {
        Some(wanted) => fits(given, wanted, default),
        None => {
            same(given, default) || matches!((&*tool.id, key), ("camera", "question") | ("idle_do_nothing", "reason"))
        }
    }
}

/// A label is a value, `{"any": […]}`, or `{"has": […], "lacks": […]}` for free text.
fn fits(given: &Value, wanted: &Value, default: &Value) -> bool {
    let parts = |key: &str| wanted[key].as_array().into_iter().flatten().filter_map(Value::as_str).map(plain);
    match (wanted, given) {
        (Value::Null, _) => same(given, default),
        (Value::Object(rule), _) if rule.contains_key("any") => {
            wanted["any"].as_array().into_iter().flatten().any(|one| fits(given, one, default))
        }
        (Value::Object(_), Value::String(text)) => {
            parts("has").all(|part| plain(text).contains(&part))
                && !parts("lacks").any(|part| plain(text).contains(&part))
        }
        (Value::Array(wanted), Value::Array(given)) => {
            wanted.len() == given.len() && wanted.iter().all(|one| given.iter().any(|item| fits(item, one, default)))
        }
        _ => same(given, wanted),
    }
}

fn same(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::String(a), Value::String(b)) => plain(a).replace(' ', "") == plain(b).replace(' ', ""),
        (Value::Number(_), Value::Number(_)) => a.as_f64() == b.as_f64(),
        _ => a == b,
    }
}

/// Without case, a leading article, or punctuation at the ends.
fn plain(text: &str) -> String {
    let text = text.to_lowercase();
    let text = text.trim_matches([' ', '.', ',', '?', '!', '"', '\'']);
    ["the ", "a ", "an "].into_iter().find_map(|article| text.strip_prefix(article)).unwrap_or(text).to_owned()
}
