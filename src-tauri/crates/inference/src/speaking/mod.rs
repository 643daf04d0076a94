//! Everything that the built-in model says. It writes no sentence freely, so it can invent nothing.

mod facts;
mod report;
mod small_talk;

pub use report::Errand;
pub use small_talk::{SmallTalk, recalled};

use crate::picker::card::{Card, Slot};
use crate::picker::clause::Clause;
use crate::picker::form::Form;

pub const GREETING: &str = "Hello, I'm Reachy. What can I do for you?";
const STRONGER: &str = "choose a stronger model in Settings";

pub fn too_long(words: usize) -> String {
    format!("My built-in model reads up to {words} words at a time. Say it in a sentence or two, or {STRONGER}.")
}

pub fn unticked(tool: &str) -> String {
    format!("No ticked tool fits that, but {tool} would. Tick it in my profile and ask again.")
}

/// `part` is given when the sentence held other requests too.
pub fn no_tool(part: Option<&Clause>) -> String {
    match part {
        Some(part) => format!(
            "No ticked tool fits “{}”.",
            part.text.trim_start_matches("and ").trim_end_matches(['.', ',', '?', '!'])
        ),
        None => format!(
            "No ticked tool fits that, and my built-in model can't chat freely. Add a tool from Spaces, or {STRONGER}."
        ),
    }
}

pub fn question(card: &Card, slot: &Slot, clause: &Clause) -> String {
    let name = &slot.name;
    match &slot.form {
        Form::Structure => {
            format!("“{}” needs details that my built-in model can't write. To use it, {STRONGER}.", card.name)
        }
        Form::OneOf(_) if slot.values.len() <= 6 => {
            format!("Which {name}: {}?", listed(slot.values.iter().map(|value| value.name.clone()).collect(), "or"))
        }
        Form::Place => "Which town or city?".into(),
        Form::Zone | Form::Latitude | Form::Longitude if clause.says(&["in"]) => {
            "I don't know that place. Which large city is it near?".into()
        }
        Form::Zone | Form::Latitude | Form::Longitude => "Which city?".into(),
        Form::Date(_) if slot.rank.ends_with('1') => "Which day?".into(),
        Form::Clock if slot.rank.ends_with('1') => "At what time?".into(),
        Form::Flag => {
            format!("Should “{}” be on or off?", if name == "enabled" || name == "on" { &card.name } else { name })
        }
        Form::Number { seconds: Some(_), .. } => "For how long?".into(),
        _ if slot.about.is_empty() => format!("What {name} should I use for “{}”?", card.name),
        _ => {
            format!("What {name} should I use? {}", facts::sentence(slot.about.split(". ").next().unwrap_or_default()))
        }
    }
}

/// "a, b and c".
fn listed(mut items: Vec<String>, link: &str) -> String {
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {link} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}
