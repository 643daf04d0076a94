//! Calls that are never made, however well they score, because a mistake would cost too much.

use super::Mode;
use super::card::Card;
use super::choosing::Contender;
use super::clause::Clause;

const REPEATING: &[&str] = &["again", "another", "more", "repeat", "same", "encore", "next", "retry", "other", "still"];
const ERASING: &[&str] = &[
    "forget",
    "erase",
    "delete",
    "remove",
    "wipe",
    "scrub",
    "drop",
    "clear",
    "scrap",
    "scratch",
    "unlearn",
    "unremember",
    "strike",
    "rid",
    "longer",
    "anymore",
    "stop",
];

pub fn is_allowed(Contender { card, mode, filling }: &Contender, clause: &Clause) -> bool {
    let is_foreign = |index| !filling.covers(index) && !card.stems.contains(&clause.words[index].stem);
    match (card.tool.id.as_str(), mode) {
        (_, Mode::Continuing(step)) if !step.missing.is_empty() => {
            filling.picks.iter().any(|pick| pick.value.is_some())
        }
        // A town alone must not turn it into a forecast.
        _ if clause.asks_the_time() && !may_know_the_time(card) => false,
        // "What language do they speak in Peru?" is a new question, not the last one about another place.
        (_, Mode::Continuing(_)) if clause.thing_asked_for().is_some_and(is_foreign) => false,
        (_, Mode::Continuing(step)) if filling.step(card, *mode).arguments == step.arguments => clause.says(REPEATING),
        ("remember" | "forget", _) if clause.is_question() => false,
        ("forget", Mode::Fresh) => clause.says(ERASING) && !clause.is_negated(),
        ("forget", Mode::Continuing(_)) => clause.says(&["and", "also", "too"]) || clause.says(ERASING),
        _ => true,
    }
}

fn may_know_the_time(card: &Card) -> bool {
    let is_about_time = |stem: &String| ["time", "clock", "hour", "date"].iter().any(|part| stem.contains(part));
    card.stems.iter().any(is_about_time) || card.is_general_search() || !card.examples.is_empty()
}
