//! Where one request ends and the next begins.

use super::Decision;
use super::clause::Clause;
use super::evidence::{Choice, Evidence};
use crate::english::Word;

/// Each possible cut costs two more readings.
const MOST_CUTS: usize = 6;

/// The words before which a new request could start.
pub fn possible_cuts(words: &[Word]) -> Vec<usize> {
    let is_link = |word: &Word| matches!(&*word.plain, "and" | "then" | "also" | "plus" | "but" | "while" | "&");
    let is_pause = |word: &Word| matches!(&*word.plain, "," | "." | "?" | "!" | ";");
    let is_cut = |&index: &usize| {
        let (before, word) = (&words[index - 1], &words[index]);
        let has_words = |words: &[Word]| words.iter().any(|word| word.is_content() || word.plain == "up");
        (is_link(word) && !is_link(before) || is_pause(before) && !word.is_mark())
            && has_words(&words[..index])
            && has_words(&words[index..])
    };
    (1..words.len()).filter(is_cut).take(MOST_CUTS).collect()
}

/// A clause and what it would mean alone.
pub type Reading<'a> = (&'a Clause, &'a Decision);

/// The options are to cut `whole` into `left` and `right`, then to leave it.
pub fn cut_choice(whole: Reading, left: Reading, right: Reading) -> Choice {
    let (clause, at) = (whole.0, left.0.words.len());
    let mut cues = Evidence::default();
    let near = |offset| clause.near(at, offset);
    cues.note(&["cut"]);
    cues.note(&["cut at", near(0)]);
    cues.note(&["cut after", near(-1)]);
    cues.note(&["cut before", near(1)]);
    cues.note(&["cut between", near(-1), near(0)]);
    cues.note(&["cut opening", near(0), near(1)]);
    for (name, word) in ["at", "before"].into_iter().zip(clause.reading.words.iter().skip(at)) {
        cues.probe(&["cut", name], 1.0, &word.role);
    }
    cues.note_if(clause.words[..at].iter().any(|word| word.plain == "between"), &["cut", "in a pair"]);
    cues.note_if(
        clause.particulars().iter().any(|(_, words)| words.start < at && at < words.end),
        &["cut", "in a particular"],
    );

    let kind = |decision: &Decision| match &decision.step {
        None => "nothing",
        Some(step) if !step.missing.is_empty() => "incomplete",
        Some(_) if decision.is_continuing => "continuing",
        Some(_) => "complete",
    };
    let tool = |decision: &'_ Decision| decision.step.as_ref().map(|step| step.tool.clone());
    let tools = if tool(left.1) != tool(right.1) {
        "two tools"
    } else if left.1.step == right.1.step {
        "one call"
    } else {
        "one tool"
    };
    cues.note(&["cut into", kind(left.1), kind(right.1)]);
    cues.note(&["cut into", kind(left.1), kind(right.1), tools]);
    cues.note(&["cut from", kind(whole.1), tools]);
    for (side, (clause, decision)) in [("whole", whole), ("left", left), ("right", right)] {
        cues.note(&["cut", side, kind(decision)]);
        cues.measure(&["cut sure", side, kind(decision)], 2.0 * decision.chance);
        cues.measure(&["cut unused", side], (decision.unused_particulars as f32).sqrt());
        cues.measure(&["cut length", side], (clause.words.len() as f32).ln_1p());
        if side != "whole" {
            cues.probe(&["cut", side], 1.0, &clause.reading.meaning);
            cues.note_if(decision.step == whole.1.step, &["cut changes nothing", side]);
            cues.note_if(tool(decision) == tool(whole.1), &["cut keeps the tool", side, tools]);
        }
    }
    let spans = &whole.1.value_words;
    cues.note_if(spans.iter().any(|words| words.start < at && at < words.end), &["cut", "in a value", tools]);
    let is_both = spans.iter().any(|words| words.end <= at) && spans.iter().any(|words| words.start >= at);
    cues.note_if(is_both, &["cut", "between values", tools]);
    let has_list = whole
        .1
        .step
        .iter()
        .flat_map(|step| step.arguments.values())
        .any(|value| value.as_array().is_some_and(|list| list.len() > 1));
    cues.note_if(has_list, &["cut", "a list", tools]);
    let mut choice = Choice::default();
    choice.offer(cues, Vec::new());
    choice.offer(Evidence::default(), Vec::new());
    choice
}
