//! Which tool a clause asks for, if any.

use protocol::id_source;

use super::card::Card;
use super::clause::Clause;
use super::evidence::{Choice, Evidence, Weights, chances};
use super::filling::Filling;
use super::guards::is_allowed;
use super::slot_cues::STRETCH;
use super::tool_cues::{act, arguments, continuing, opening_words, shared_words, topic};
use super::{Mode, Step};
use crate::encoder::dot;

/// Only the tools nearest in meaning have their slots filled.
const SHORTLIST: usize = 32;

pub struct Contender<'a> {
    pub card: &'a Card,
    pub mode: Mode<'a>,
    pub filling: Filling,
}

/// The options are the contenders, then calling nothing.
pub fn tool_choice<'a>(
    weights: &Weights,
    cards: &[&'a Card],
    clause: &Clause,
    before: &'a [Step],
) -> (Vec<Contender<'a>>, Choice) {
    let nearness = |card: &Card| {
        card.meanings.iter().chain(&card.examples).map(|one| dot(one, &clause.reading.meaning)).fold(0.0, f32::max)
    };
    let mut nearest: Vec<_> = cards.iter().map(|&card| (card, nearness(card))).collect();
    // A general search is seldom near the question that it answers.
    let rank = |(card, nearness): &(&Card, f32)| nearness + f32::from(card.is_general_search());
    nearest.sort_by(|a, b| rank(b).total_cmp(&rank(a)));
    let fresh = nearest.iter().take(SHORTLIST).map(|&(card, _)| (card, Mode::Fresh));
    let amending = before
        .iter()
        .filter_map(|step| Some((*cards.iter().find(|card| card.tool.id == step.tool)?, Mode::Continuing(step))));
    let contender = |(card, mode)| Contender { card, mode, filling: Filling::best(weights, card, clause, mode) };
    let contenders: Vec<_> = fresh.chain(amending).map(contender).filter(|one| is_allowed(one, clause)).collect();

    let likeness: Vec<_> = contenders.iter().map(|contender| likeness(contender.card, clause)).collect();
    let best: [f32; 4] = std::array::from_fn(|way| likeness.iter().map(|one| one[way]).fold(0.0, f32::max));
    let mut choice = Choice::default();
    for (contender, likeness) in contenders.iter().zip(likeness) {
        let mode = contender.mode.label();
        let mut cues = Evidence::default();
        for (way, name) in ["name", "description", "parameters", "word"].into_iter().enumerate() {
            cues.measure(&["like", name, mode], STRETCH * likeness[way]);
            cues.measure(&["very like", name, mode], STRETCH * (likeness[way] - 0.35).max(0.0));
            cues.note_if(likeness[way] == best[way], &["most like", name, mode]);
        }
        match contender.mode {
            Mode::Fresh => {
                topic(&mut cues, contender.card, clause);
                act(&mut cues, contender, clause);
                let source = id_source(&contender.card.tool.id);
                let is_kin = |step: &Step| source.is_some() && id_source(&step.tool) == source;
                cues.note_if(before.iter().any(is_kin), &["from the same source"]);
            }
            Mode::Continuing(step) => {
                continuing(&mut cues, contender, step, cards, clause);
                cues.note_if(before.last() == Some(step), &["the latest"]);
                cues.measure(&["a rival is near", mode], STRETCH * best[1]);
            }
        }
        shared_words(&mut cues, contender, cards, clause);
        arguments(&mut cues, contender, clause, !before.is_empty());
        choice.offer(cues, Vec::new());
    }
    let mut nothing = Evidence::default();
    opening_words(&mut nothing, "nothing", clause);
    nothing.note(&["nothing"]);
    nothing.measure(&["nothing", "negated"], 3.0 * f32::from(clause.is_negated()));
    choice.offer(nothing, Vec::new());
    (contenders, choice)
}

/// The chance of each contender, then of calling nothing.
pub fn tool_chances(weights: &Weights, contenders: &[Contender], choice: &Choice, clause: &Clause) -> Vec<f32> {
    let mut scores = weights.scores(choice);
    for (score, contender) in scores.iter_mut().zip(contenders) {
        // Not learned, so that a person's own example always settles the sentence that it repeats.
        let nearest =
            contender.card.examples.iter().map(|example| dot(example, &clause.reading.meaning)).fold(0.0, f32::max);
        *score += 200.0 * (nearest - 0.45).max(0.0).powi(3);
    }
    chances(&scores)
}

fn likeness(card: &Card, clause: &Clause) -> [f32; 4] {
    let [name, gist, whole] = card.meanings.each_ref().map(|meaning| dot(meaning, &clause.reading.meaning));
    let by_word = clause.reading.words.iter().map(|word| dot(&word.meaning, &card.meanings[1]));
    [name, gist, whole, by_word.fold(0.0, f32::max)]
}
