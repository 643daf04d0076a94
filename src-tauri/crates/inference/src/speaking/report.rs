//! What to say about one call's result.

use protocol::{CAMERA_TOOL, CallResult, Content};
use serde_json::Value;

use super::facts::{self, sentence};
use crate::english::content_stems;
use crate::picker::card::Card;
use crate::picker::{Request, Step};

/// A call, with what its report needs to know.
pub struct Errand {
    pub step: Step,
    name: String,
    asked: Vec<String>,
    /// A day was named that no argument carries, so the result may be for another.
    ignored_day: Option<String>,
}

impl Errand {
    pub fn new(step: &Step, card: &Card, Request { clause, decision }: &Request) -> Self {
        let is_used = |word: usize| decision.value_words.iter().any(|words| words.contains(&word));
        let mut days = clause.mentions.dates.iter().filter(|date| date.value != clause.today);
        let ignored = days.find(|date| !date.words.clone().any(is_used)).filter(|_| step.tool.contains("__"));
        Self {
            step: step.clone(),
            name: card.name.clone(),
            asked: content_stems(&clause.text),
            ignored_day: ignored.map(|date| clause.quote(&date.words).to_owned()),
        }
    }

    pub fn report(&self, result: &CallResult) -> String {
        let text = result.content.first().map(Content::as_words).unwrap_or_default();
        let data = facts::data_in(&text);
        let is_combined = data.as_ref().is_some_and(|data| data["steps"][0]["tool"].is_string());
        if let Some(fault) = data
            .as_ref()
            .and_then(facts::failure)
            .or((result.is_error && !is_combined).then(|| facts::prose(plain_words(&text))))
        {
            return format!("“{}” did not work. {fault}", sentence(&self.name).trim_end_matches('.')).trim().to_owned();
        }
        if let Some(done) = self.gesture().filter(|_| !text.starts_with("Running in the background")) {
            return done;
        }
        let said = match data {
            Some(data) if is_combined => self.steps(&data),
            Some(data) => facts::spoken(&data, &self.step.arguments, &self.asked),
            None => facts::prose(&text),
        };
        let said = match (said.is_empty(), result.content.len() > 1) {
            (_, true) => format!("Here is the picture. {said}").trim().to_owned(),
            (true, _) if text.trim().is_empty() => "Done.".to_owned(),
            (true, _) => "Done. The result is beside our conversation.".to_owned(),
            (false, _) => said,
        };
        match &self.ignored_day {
            Some(day) => format!("I couldn't tell the tool “{day}”, so this may be for another day. {said}"),
            None => said,
        }
    }

    /// A combined tool's result holds each step's.
    fn steps(&self, data: &Value) -> String {
        let report = |step: &Value| match (&step["result"], step["error"].as_str()) {
            (Value::Null, why) => {
                format!("One step did not work. {}", facts::prose(plain_words(why.unwrap_or_default())))
            }
            (Value::String(text), _) => facts::prose(text),
            (result, _) => facts::spoken(result, &self.step.arguments, &self.asked),
        };
        data["steps"].as_array().into_iter().flatten().map(report).collect::<Vec<_>>().join(" ")
    }

    /// The robot's own results are written for a model, not for a listener.
    fn gesture(&self) -> Option<String> {
        let argument = |key: &str| self.step.arguments.get(key);
        let named = |key: &str| {
            argument(key).and_then(Value::as_str).filter(|name| *name != "random").map(|name| name.replace('_', " "))
        };
        Some(match self.step.tool.as_str() {
            "move_head" => format!("Looking {}.", named("direction")?.replace("front", "ahead")),
            "sweep_look" => "Looking around.".into(),
            "dance" => named("move").map_or("Here's a dance!".into(), |name| format!("Here's the {name}!")),
            "play_emotion" => named("emotion").map_or("Here's a feeling.".into(), |name| format!("This is “{name}”.")),
            "stop_dance" | "stop_emotion" => "I've stopped.".into(),
            "head_tracking" if *argument("enabled")? == true => "I'll follow your face.".into(),
            "head_tracking" => "I've stopped following your face.".into(),
            "go_to_sleep" => "Going to sleep.".into(),
            "remember" => "I'll remember that.".into(),
            CAMERA_TOOL => {
                format!("I took a picture, but my built-in model can't see. To ask about it, {}.", super::STRONGER)
            }
            _ => return None,
        })
    }
}

/// Leaves out a problem's technical cause, which follows its advice in brackets.
fn plain_words(problem: &str) -> &str {
    problem.split_inclusive(". (").next().unwrap_or_default().trim_end_matches('(')
}
