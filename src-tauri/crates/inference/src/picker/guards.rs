//! Calls that are never made, however well they score, because a mistake would cost too much.

use super::Mode;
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
    match (card.tool.id.as_str(), mode) {
        (_, Mode::Continuing(step)) if !step.missing.is_empty() => {
            filling.picks.iter().any(|pick| pick.value.is_some())
        }
        (_, Mode::Continuing(step)) if filling.step(card, *mode).arguments == step.arguments => clause.says(REPEATING),
        ("remember" | "forget", _) if clause.is_question() => false,
        ("forget", Mode::Fresh) => clause.says(ERASING) && !clause.is_negated(),
        ("forget", Mode::Continuing(_)) => clause.says(&["and", "also", "too"]) || clause.says(ERASING),
        _ => true,
    }
}
