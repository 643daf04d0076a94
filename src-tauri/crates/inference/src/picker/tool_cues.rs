//! The evidence that a clause asks for one tool.

use super::Step;
use super::borrowing::REFERRING;
use super::card::Card;
use super::choosing::Contender;
use super::clause::Clause;
use super::evidence::Evidence;
use super::slot_cues::STRETCH;
use crate::encoder::{dot, mean};
use crate::english::{Word, act_of};

/// The only tools that training knows by name. Any other is known by its words.
const OWN_TOOLS: &str = "move_head sweep_look dance stop_dance play_emotion stop_emotion head_tracking idle_do_nothing \
    go_to_sleep camera remember forget task_status task_cancel";

pub fn is_own(tool: &str) -> bool {
    OWN_TOOLS.split(' ').any(|id| id == tool)
}

/// That the clause amends `step`.
pub fn continuing(cues: &mut Evidence, contender: &Contender, step: &Step, cards: &[&Card], clause: &Clause) {
    let (card, mode) = (contender.card, contender.mode.label());
    opening_words(cues, "continuing", clause);
    cues.note(&["continuing", mode]);
    cues.probe(&["continuing", mode], 1.0, &clause.reading.words[0].role);
    let is_foreign = |word: &&Word| word.is_content() && !card.stems.contains(&word.stem);
    let names_a_tool = |word: &Word| cards.iter().any(|other| other.name_stems.contains(&word.stem));
    cues.note_if(clause.words.iter().filter(is_foreign).any(names_a_tool), &["names another tool", mode]);
    cues.note_if(contender.filling.step(card, contender.mode).arguments == step.arguments, &["unchanged", mode]);
}

/// What requests sound like for tools with these words in their name and description.
pub fn topic(cues: &mut Evidence, card: &Card, clause: &Clause) {
    let meaning = &clause.reading.meaning;
    if is_own(&card.tool.id) {
        cues.probe(&["built in", &card.tool.id], 2.0, meaning);
        cues.note(&["built in", &card.tool.id]);
        clause.words.iter().for_each(|word| cues.note(&["built in", &card.tool.id, &word.stem]));
        return;
    }
    let named = card.name_stems.iter().map(|stem| (stem, 1.0));
    let share = (3.0 / card.topic_stems.len() as f32).sqrt().min(1.0);
    let described = card.topic_stems.iter().filter(|stem| !card.name_stems.contains(stem)).take(10);
    for (stem, strength) in named.chain(described.map(|stem| (stem, share))) {
        cues.probe(&["topic", stem], strength, meaning);
        cues.measure(&["topic", stem], strength);
        clause.words.iter().for_each(|word| cues.measure(&["topic", stem, &word.stem], 0.5 * strength));
    }
    for slot in card.slots.iter().filter(|slot| slot.is_required || !slot.form.is_free()) {
        cues.probe(&["takes", slot.form.label()], 0.5, meaning);
    }
}

/// What is asked to be done, apart from what it is done to. It tells "add to the list" from "read the list".
pub fn act(cues: &mut Evidence, Contender { card, filling, .. }: &Contender, clause: &Clause) {
    let is_value = |index: usize| {
        let mut picks = card.slots.iter().zip(&filling.picks);
        picks.any(|(slot, pick)| slot.form.is_free() && pick.words.as_ref().is_some_and(|words| words.contains(&index)))
    };
    let frame: Vec<_> = (0..clause.words.len()).filter(|&index| index == 0 || !is_value(index)).collect();
    let roles = mean(frame.iter().map(|&index| &clause.reading.words[index].role));
    let meanings = mean(frame.iter().map(|&index| &clause.reading.words[index].meaning));
    for (way, meaning) in ["name", "description"].into_iter().zip(&card.meanings) {
        cues.measure(&["frame like", way], STRETCH * dot(&meanings, meaning));
    }
    let shape = match card.slots.iter().find(|slot| slot.is_required) {
        Some(slot) if slot.form.is_free() => "takes words",
        Some(_) => "takes a value",
        None => "takes nothing",
    };
    for kind in if is_own(&card.tool.id) { vec![card.tool.id.as_str()] } else { vec![card.act, shape] } {
        cues.note(&["act", kind]);
        cues.note_if(clause.is_negated(), &["act negated", kind]);
        cues.probe(&["act", kind, "roles"], 2.0, &roles);
        cues.probe(&["act", kind, "first word"], 1.0, &clause.reading.words[0].role);
        cues.probe(&["act", kind, "meaning"], 1.0, &clause.reading.meaning);
        for &index in &frame {
            cues.note(&["act", kind, clause.near(index, 0)]);
            cues.note(&["act", kind, clause.near(index, -1), clause.near(index, 0)]);
        }
    }
    let is_its_verb = |&index: &usize| act_of(&clause.words[index].plain) == Some(card.act);
    cues.note_if(frame.iter().any(is_its_verb), &["says its verb", card.act]);
}

/// The manner of a clause, for the options that have no topic.
pub fn opening_words(cues: &mut Evidence, option: &str, clause: &Clause) {
    cues.probe(&[option, "meaning"], 2.0, &clause.reading.meaning);
    clause.reading.words.iter().take(1).for_each(|word| cues.probe(&[option, "first word"], 1.0, &word.role));
    cues.probe(&[option, "roles"], 2.0, &mean(clause.reading.words.iter().map(|word| &word.role)));
    cues.note(&[option, "opens", clause.near(0, 0)]);
    cues.note(&[option, "opens", clause.near(0, 0), clause.near(0, 1)]);
    cues.measure(&[option, "length"], (clause.words.len() as f32).ln_1p());
    (0..clause.words.len()).for_each(|index| cues.measure(&[option, "says", clause.near(index, 0)], 0.7));
}

pub fn shared_words(
    cues: &mut Evidence,
    Contender { card, mode, filling }: &Contender,
    cards: &[&Card],
    clause: &Clause,
) {
    let mode = mode.label();
    let (mut unexplained, mut in_name) = (0.0_f32, 0.0);
    for (index, word) in clause.words.iter().enumerate().filter(|(_, word)| word.is_content()) {
        let users = cards.iter().filter(|card| card.stems.contains(&word.stem)).count();
        let rarity = 1.0 / users.max(1) as f32;
        let begins_alike = |stem: &String| stem.get(..5).is_some_and(|start| word.plain.starts_with(start));
        let place = if filling.covers(index) { "in a value" } else { "outside" };
        if card.name_stems.contains(&word.stem) {
            in_name += 1.0;
            cues.measure(&["word of the name", mode, place], rarity.sqrt());
        } else if card.stems.contains(&word.stem) || card.stems.iter().any(begins_alike) {
            cues.measure(&["word of the description", mode, place], rarity.sqrt());
        } else if card.slots.iter().any(|slot| slot.stems.contains(&word.stem)) {
            cues.note(&["word of a parameter", mode, place]);
        } else if !filling.covers(index) {
            unexplained += 1.0;
            cues.measure(&["word of a rival", mode], if users > 0 { rarity } else { 0.0 });
        }
    }
    cues.measure(&["share of the name", mode], (in_name / card.name_stems.len().max(1) as f32).min(1.0));
    cues.measure(&["unexplained words", mode], unexplained.sqrt());
    cues.note_if(unexplained == 0.0, &["all explained", mode]);
}

pub fn arguments(cues: &mut Evidence, Contender { card, mode, filling }: &Contender, clause: &Clause, is_later: bool) {
    let missing = filling.step(card, *mode).missing;
    let mode = mode.label();
    cues.measure(&["filling", mode], filling.log_chance.max(-6.0) / 2.0);
    let refers_back = is_later && clause.says(&REFERRING);
    cues.note_if(!missing.is_empty(), &[if refers_back { "may borrow" } else { "incomplete" }, mode]);
    cues.note_if(filling.picks.iter().all(|pick| pick.value.is_none()), &["no arguments", mode]);
    for (slot, pick) in card.slots.iter().zip(&filling.picks) {
        let (form, need) = (slot.form.label(), if slot.is_required { "required" } else { "optional" });
        cues.note_if(missing.contains(&slot.key) && !refers_back, &["missing", form, mode]);
        if pick.value.is_some() {
            let manner = if pick.words.is_some() { "said" } else { "implied" };
            cues.measure(&["filled", form, need, manner, mode], pick.chance);
            cues.measure(&["filled", manner, mode], pick.chance);
        }
        if let Some(words) = pick.words.clone().filter(|_| slot.form.is_free()) {
            let likeness =
                words.clone().map(|index| dot(&clause.reading.words[index].meaning, &slot.meaning)).sum::<f32>();
            cues.measure(&["value like its slot", mode], STRETCH * likeness / words.len() as f32);
        }
    }
    for (kind, words) in clause.particulars() {
        let user =
            card.slots.iter().zip(&filling.picks).find(|(_, pick)| {
                pick.words.as_ref().is_some_and(|used| used.start < words.end && words.start < used.end)
            });
        cues.note(&["particular", kind, user.map_or("unused", |(slot, _)| slot.form.label())]);
    }
}
