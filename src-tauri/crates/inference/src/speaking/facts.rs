//! A tool's result as a few sentences that can be said aloud. Every word of them is the tool's, or a unit.

use std::sync::LazyLock;

use protocol::Arguments;
use regex::Regex;
use serde_json::{Map, Value};

use super::listed;
use crate::english::content_stems;
use crate::picker::card::in_words;

const MOST_CHARACTERS: usize = 320;
const MOST_FACTS: usize = 7;
const MOST_ITEMS: usize = 3;
const MOST_NAMES: usize = 10;

/// Keys that end in one of these mean nothing to a listener.
const UNSPOKEN: &str = "id ids ok success url urls link href uri lat lon lng latitude longitude timestamp epoch unix icon \
    iso seed query provider source elevation generated offset dst";
/// Keys whose values speak for themselves.
const SELF_EXPLAINING: &str = "summary answer text message result response output content description conditions condition \
    weather note definition translation joke setup punchline quote fact extract value";
const TITLES: [&str; 7] = ["title", "name", "headline", "summary", "text", "label", "item"];
const UNITS: [(&str, &str); 17] = [
    ("c", "degrees"),
    ("celsius", "degrees"),
    ("f", "degrees Fahrenheit"),
    ("fahrenheit", "degrees Fahrenheit"),
    ("percent", "percent"),
    ("pct", "percent"),
    ("kmh", "kilometres an hour"),
    ("kph", "kilometres an hour"),
    ("mph", "miles an hour"),
    ("km", "kilometres"),
    ("mm", "millimetres"),
    ("cm", "centimetres"),
    ("kg", "kilograms"),
    ("hours", "hours"),
    ("minutes", "minutes"),
    ("seconds", "seconds"),
    ("days", "days"),
];

/// The JSON that a result starts with. A server may follow it with the same again.
pub fn data_in(text: &str) -> Option<Value> {
    let first = serde_json::Deserializer::from_str(text).into_iter::<Value>().next()?.ok();
    first.filter(|data| data.is_object() || data.is_array())
}

/// Many tools report a failure as an ordinary result.
pub fn failure(data: &Value) -> Option<String> {
    let reason = [&data["error"], &data["error"]["message"], &data["message"]].into_iter().find_map(Value::as_str);
    let has_error =
        data["error"].is_object() || data["error"] == true || data["error"].as_str().is_some_and(|why| !why.is_empty());
    (has_error || data["ok"] == false || data["success"] == false).then(|| prose(reason.unwrap_or_default()))
}

/// `asked` is the question's stems. Facts that it names come first.
pub fn spoken(data: &Value, arguments: &Arguments, asked: &[String]) -> String {
    let Some(fields) = data.as_object() else { return sentence(&phrase(data, arguments).unwrap_or_default()) };
    let mut facts = Vec::new();
    gather(fields, "", &mut facts);
    let is_echo = |value: &Value| {
        let given = arguments.values().filter_map(Value::as_str).filter(|given| !given.is_empty());
        value.as_str().is_some_and(|said| {
            given
                .into_iter()
                .any(|given| said.to_lowercase().starts_with(&given.to_lowercase()) && said.len() <= given.len() + 30)
        })
    };
    let is_subject = |(label, value): &(String, &Value)| is_echo(value) && !is_among(SELF_EXPLAINING, label);
    let subject = facts.iter().find(|fact| is_subject(fact)).and_then(|(_, value)| phrase(value, arguments));
    facts.retain(|fact| !is_subject(fact) && *fact.1 != "local");
    facts.sort_by_cached_key(|(label, _)| !content_stems(label).iter().any(|stem| asked.contains(stem)));

    let (mut parts, mut sentences) = (Vec::new(), Vec::new());
    for (label, value) in facts.into_iter().take(MOST_FACTS) {
        let Some(said) = phrase(value, arguments) else { continue };
        let unit = label
            .rsplit_once(' ')
            .and_then(|(name, last)| Some((name, UNITS.iter().find(|(short, _)| *short == last)?.1)));
        match unit.filter(|_| value.is_number()) {
            Some((name, unit)) => parts.push(format!("{name} {said} {unit}")),
            None if value.is_array() => sentences.push(sentence(&format!("{label}: {said}"))),
            None if is_among(SELF_EXPLAINING, &label) && said.ends_with(['.', '!', '?']) => {
                sentences.push(sentence(&said))
            }
            None if is_among(SELF_EXPLAINING, &label) || label == "date" => parts.push(said),
            None => parts.push(format!("{label} {said}")),
        }
    }
    if !parts.is_empty() {
        sentences.insert(0, sentence(&subject.into_iter().chain([parts.join(", ")]).collect::<Vec<_>>().join(": ")));
    }
    let join = |said: String, more: String| if said.len() < MOST_CHARACTERS { format!("{said} {more}") } else { said };
    sentences.into_iter().reduce(join).unwrap_or_default()
}

fn is_among(words: &str, label: &str) -> bool {
    words.split_whitespace().any(|word| label.rsplit(' ').next() == Some(word))
}

/// Flattens nested objects, keeping the inner key, and the outer one where it tells two apart.
fn gather<'a>(fields: &'a Map<String, Value>, outer: &str, facts: &mut Vec<(String, &'a Value)>) {
    let nested = fields.values().filter(|value| value.is_object()).count();
    for (key, value) in fields {
        let label = format!("{outer} {}", in_words(key)).trim().to_owned();
        let is_status = key == "status" && matches!(value.as_str(), Some("ok" | "success"));
        match value {
            Value::Null => {}
            _ if is_among(UNSPOKEN, &label) || is_status || label.ends_with(" code") && value.is_number() => {}
            Value::Object(inner) => gather(inner, if nested > 1 { &label } else { outer }, facts),
            _ => facts.push((label, value)),
        }
    }
}

fn phrase(value: &Value, arguments: &Arguments) -> Option<String> {
    let said = match value {
        Value::Null => return None,
        Value::Bool(yes) => if *yes { "yes" } else { "no" }.to_owned(),
        Value::Number(number) => match number.as_f64().filter(|_| number.is_f64()) {
            Some(number) if number.abs() >= 1.0 => ((number * 100.0).round() / 100.0).to_string(),
            Some(number) => format!("{number:.2e}").parse::<f64>().ok()?.to_string(),
            None => number.to_string(),
        },
        Value::String(text) => moment(text).unwrap_or_else(|| shortened(text)),
        Value::Array(items) if items.is_empty() => "none".to_owned(),
        Value::Array(items) => {
            let has_records = items.iter().any(Value::is_object);
            let most = if has_records { MOST_ITEMS } else { MOST_NAMES };
            let mut names: Vec<_> = items.iter().take(most).filter_map(|item| phrase(item, arguments)).collect();
            names.extend((items.len() > most).then(|| format!("{} more", items.len() - most)));
            if has_records { names.join("; ") } else { listed(names, "and") }
        }
        Value::Object(fields) => match TITLES.iter().find_map(|key| fields.get(*key)?.as_str()) {
            Some(title) if fields.len() > 1 && fields.values().all(|value| !value.is_number()) => shortened(title),
            _ => spoken(value, arguments, &[]).trim_end_matches('.').to_owned(),
        },
    };
    Some(said).filter(|said| !said.is_empty())
}

/// A date, a date with a time, or a zone, as people say them.
fn moment(text: &str) -> Option<String> {
    static ZONE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^(Africa|America|Asia|Atlantic|Australia|Europe|Indian|Pacific)/[\w/-]+$")
            .expect("the pattern is fixed")
    });
    if ZONE.is_match(text) {
        return Some(text.rsplit('/').next()?.replace('_', " "));
    }
    let date =
        text.get(..10).filter(|date| date.contains('-'))?.parse::<jiff::civil::Date>().ok()?.strftime("%A %-d %B %Y");
    match text.get(11..16).and_then(|time| time.parse::<jiff::civil::Time>().ok()) {
        Some(time) if text.len() <= 35 => {
            Some(format!("{date} at {}{}", time.strftime("%R"), if text.ends_with('Z') { " UTC" } else { "" }))
        }
        _ => (text.len() == 10).then(|| date.to_string()),
    }
}

/// The first sentences, without addresses or Markdown.
fn shortened(text: &str) -> String {
    static UNSAYABLE: LazyLock<Regex> = LazyLock::new(|| {
        let pattern = r"(?m)\]\([^)]*\)|(Image URL: )?(https?|data):\S+|^\[A (picture|sound).*|^\[\d+ more characters.*|\*\*|^\s*(#+|[*•-]) |[`\[\]]";
        Regex::new(pattern).expect("the pattern is fixed")
    });
    if is_one_word(text) {
        return text.trim().to_owned();
    }
    let text = UNSAYABLE.replace_all(text, "");
    let lines: Vec<_> = text
        .lines()
        .map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "))
        .filter(|line| !line.is_empty())
        .collect();
    let text = if lines.len() == 1 {
        lines.concat()
    } else {
        lines.iter().map(|line| sentence(line)).collect::<Vec<_>>().join(" ")
    };
    if text.len() <= MOST_CHARACTERS {
        return text;
    }
    let start = &text[..text.floor_char_boundary(MOST_CHARACTERS)];
    match start.rfind(". ").filter(|&end| end > MOST_CHARACTERS / 4) {
        Some(end) => start[..=end].to_owned(),
        None => format!("{}…", start.rsplit_once(' ').map_or(start, |(whole_words, _)| whole_words)),
    }
}

pub fn prose(text: &str) -> String {
    if is_one_word(text) { shortened(text) } else { sentence(&shortened(text)) }
}

/// It may be a password or a code, which must stay exactly as it is.
fn is_one_word(text: &str) -> bool {
    text.split_whitespace().count() == 1 && text.len() <= 80 && !text.contains("://")
}

/// With a capital and a full stop.
pub fn sentence(text: &str) -> String {
    let mut letters = text.chars();
    let Some(first) = letters.next() else { return String::new() };
    let stop = if text.ends_with(['.', '!', '?', '…', ':']) { "" } else { "." };
    format!("{}{}{stop}", first.to_uppercase(), letters.as_str())
}

#[cfg(test)]
mod tests;
