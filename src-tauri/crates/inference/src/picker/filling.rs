//! Gives a tool's slots the likeliest values that do not compete for the same words.

use std::collections::HashMap;
use std::ops::Range;

use protocol::Arguments;
use serde_json::Value;

use super::card::{Card, Slot};
use super::clause::Clause;
use super::evidence::{Weights, chances};
use super::form::Form;
use super::slot_cues::slot_choice;
use super::{Mode, Step};

const VALUES_PER_SLOT: usize = 6;
const FILLINGS_KEPT: usize = 12;
const SURE_ENOUGH_TO_IMPLY: f32 = 0.3;
/// Words may serve two slots, as "this week" does a query and a period, but seldom do.
const SHARED_WORDS_COST: f32 = 3.0;

#[derive(Clone)]
pub struct Pick {
    /// Absent when the slot is left out.
    pub value: Option<Value>,
    pub words: Option<Range<usize>>,
    pub chance: f32,
}

/// A pick for each of a card's slots.
#[derive(Clone, Default)]
pub struct Filling {
    pub picks: Vec<Pick>,
    pub log_chance: f32,
}

impl Filling {
    pub fn best(weights: &Weights, card: &Card, clause: &Clause, mode: Mode) -> Self {
        let mut fillings = vec![Self::default()];
        for slot in &card.slots {
            let picks = likeliest(weights, card, slot, clause, mode);
            let extend = |filling: &Self, pick: &Pick| {
                let costs = filling
                    .picks
                    .iter()
                    .zip(&card.slots)
                    .map(|(earlier, other)| overlap_cost(slot, pick, other, earlier));
                let log_chance = filling.log_chance + pick.chance.max(1e-9).ln() - costs.sum::<f32>();
                Self { picks: filling.picks.iter().chain([pick]).cloned().collect(), log_chance }
            };
            fillings = fillings.iter().flat_map(|filling| picks.iter().map(|pick| extend(filling, pick))).collect();
            fillings.sort_by(|a, b| b.log_chance.total_cmp(&a.log_chance));
            fillings.truncate(FILLINGS_KEPT);
        }
        fillings.swap_remove(0)
    }

    pub fn covers(&self, word: usize) -> bool {
        self.picks.iter().any(|pick| pick.words.as_ref().is_some_and(|words| words.contains(&word)))
    }

    pub fn step(&self, card: &Card, mode: Mode) -> Step {
        let mut arguments = match mode {
            Mode::Continuing(step) => step.arguments.clone(),
            Mode::Fresh => Arguments::new(),
        };
        let picked = card.slots.iter().zip(&self.picks);
        arguments.extend(picked.filter_map(|(slot, pick)| Some((slot.key.clone(), pick.value.clone()?))));
        Step::new(card, arguments)
    }
}

/// Always includes leaving the slot out.
fn likeliest(weights: &Weights, card: &Card, slot: &Slot, clause: &Clause, mode: Mode) -> Vec<Pick> {
    let (candidates, choice) = slot_choice(card, slot, clause, mode);
    let chances = chances(&weights.scores(&choice));
    let left_out = Pick { value: None, words: None, chance: chances[candidates.len()] };
    let mut ranked: Vec<_> = candidates.into_iter().zip(chances).collect();
    ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
    // A value that is both said and implied gets both chances.
    let (mut picks, mut places) = (Vec::<Pick>::new(), HashMap::new());
    for (candidate, chance) in ranked.into_iter().take(8 * VALUES_PER_SLOT) {
        let is_enum = matches!(slot.form, Form::OneOf(_));
        let key = (candidate.value.clone(), candidate.words.clone().filter(|_| !is_enum));
        match places.get(&key) {
            Some(&place) => {
                let pick: &mut Pick = &mut picks[place];
                pick.chance += chance;
                pick.words = pick.words.take().or(candidate.words);
            }
            None => {
                places.insert(key, picks.len());
                picks.push(Pick { value: Some(candidate.value), words: candidate.words, chance });
            }
        }
    }
    // Better to ask "which direction?" than to guess.
    picks.retain(|pick| pick.words.is_some() || pick.chance > SURE_ENOUGH_TO_IMPLY);
    picks.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    picks.into_iter().take(VALUES_PER_SLOT).chain([left_out]).collect()
}

fn overlap_cost(slot: &Slot, pick: &Pick, other: &Slot, earlier: &Pick) -> f32 {
    let overlaps =
        pick.words.as_ref().zip(earlier.words.as_ref()).is_some_and(|(a, b)| a.start < b.end && b.start < a.end);
    // One place gives both coordinates, and one date both a month and a day.
    let is_half =
        |slot: &Slot| matches!(slot.form, Form::Latitude | Form::Longitude) || matches!(&*slot.name, "month" | "day");
    let go_together = is_half(slot) && is_half(other) && (pick.value != earlier.value || slot.form.label() == "number");
    match overlaps {
        _ if go_together => 0.0,
        true if slot.form.label() == other.form.label() || pick.words == earlier.words => 3.0 * SHARED_WORDS_COST,
        true => SHARED_WORDS_COST,
        false => 0.0,
    }
}
