//! From a sentence to a plan: what to call, what to ask, and what to say when no tool fits.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use jiff::civil::Date;
use parking_lot::Mutex;
use protocol::{CallResult, ProposedCall, Result, Score, Setup, Tool, Weighing};

use crate::encoder::Encoder;
use crate::english::{content_stems, words};
use crate::picker::card::{Card, in_words};
use crate::picker::evidence::Weights;
use crate::picker::{Decision, Picker, Request, Step, is_own};
use crate::speaking::{self, Errand, SmallTalk};

/// Counting punctuation.
const LONGEST_MESSAGE: usize = 100;
/// Reading a tool for the first time takes nearly a tenth of a second.
const UNTICKED_CONSIDERED: usize = 24;
const TOOLS_READ_AT_ONCE: usize = 12;
const SCORES_REPORTED: usize = 40;
/// Below this chance, an unticked tool may be what was meant.
const SURE: f32 = 0.9;

pub type Progress = Arc<dyn Fn(usize, usize) + Send + Sync>;

pub struct Mind {
    encoder: Encoder,
    cards: Mutex<HashMap<String, Arc<Card>>>,
    progress: Progress,
}

#[derive(Default)]
pub struct Plan {
    pub weighings: Vec<Weighing>,
    /// Those that lack an argument too.
    pub steps: Vec<Step>,
    errands: Vec<Errand>,
    /// Said after the results.
    remarks: Vec<String>,
}

impl Plan {
    pub fn calls(&self) -> Vec<ProposedCall> {
        let call = |Errand { step, .. }: &Errand| ProposedCall {
            tool: step.tool.clone(),
            arguments: step.arguments.clone().into(),
        };
        self.errands.iter().map(call).collect()
    }

    pub fn answer(&self, results: &[CallResult]) -> String {
        let reports = self.errands.iter().zip(results).map(|(errand, result)| errand.report(result));
        let mut sentences: Vec<_> = reports.chain(self.remarks.iter().cloned()).collect();
        sentences.dedup();
        sentences.join(" ")
    }
}

impl Mind {
    pub fn load(folder: &Path, progress: Progress) -> Result<Self> {
        Ok(Self { encoder: Encoder::load(folder)?, cards: Mutex::default(), progress })
    }

    pub fn prepare(&self, tools: &[Tool]) {
        self.cards(tools.iter());
        SmallTalk::read(&self.encoder);
    }

    fn cards<'a>(&self, tools: impl Iterator<Item = &'a Tool> + Clone) -> Vec<Arc<Card>> {
        let mut cards = self.cards.lock();
        let new: Vec<_> =
            tools.clone().filter(|tool| cards.get(&tool.id).is_none_or(|card| card.tool != **tool)).collect();
        let report = |done| {
            if new.len() > TOOLS_READ_AT_ONCE {
                (self.progress)(done, new.len());
            }
        };
        for (index, batch) in new.chunks(TOOLS_READ_AT_ONCE).enumerate() {
            report(index * TOOLS_READ_AT_ONCE);
            let read = Card::read(&self.encoder, batch);
            cards.extend(read.into_iter().map(|card| (card.tool.id.clone(), Arc::new(card))));
        }
        report(new.len());
        tools.map(|tool| cards[&tool.id].clone()).collect()
    }

    pub fn plan(&self, sentence: &str, setup: &Setup, before: &[Step], today: Date) -> Plan {
        if !(1..=LONGEST_MESSAGE).contains(&words(sentence).len()) {
            return Plan { remarks: vec![speaking::too_long(LONGEST_MESSAGE)], ..Plan::default() };
        }
        // tiny-agents' tools for ending a turn are for models that would otherwise go on.
        let ticked = self.cards(setup.tools.iter().filter(|tool| !protocol::CLOSING_TOOLS.contains(&&*tool.id)));
        let cards: Vec<_> = ticked.iter().map(Arc::as_ref).collect();
        let picker = Picker {
            encoder: &self.encoder,
            weights: Weights::trained(),
            cards: &cards,
            today,
            town: &setup.person.town,
        };
        let requests = picker.understand(sentence, before);
        let is_alone = requests.len() == 1;
        let mut plan = Plan::default();
        for request in &requests {
            let chosen = request.decision.step.as_ref().and_then(|step| Some((step, picker.card(&step.tool)?)));
            let better = self.better_unticked(&picker, request, &setup.unticked);
            let is_a_guess = chosen.is_none_or(|(_, card)| card.is_general_search());
            let recalled = is_a_guess
                .then(|| speaking::recalled(&self.encoder, &request.clause, &setup.person.memories))
                .flatten();
            plan.weighings.push(weighing(request, better.as_ref().map_or(&request.decision, |(_, all)| all), &picker));
            match (better, chosen) {
                _ if recalled.is_some() => plan.remarks.extend(recalled),
                (Some((tool, _)), _) => plan.remarks.push(speaking::unticked(&tool)),
                (None, Some((step, _))) if plan.steps.contains(step) => {}
                (None, Some((step, card))) => {
                    plan.steps.push(step.clone());
                    match card.slots.iter().find(|slot| step.missing.contains(&slot.key)) {
                        Some(slot) => plan.remarks.push(speaking::question(card, slot, &request.clause)),
                        None => plan.errands.push(Errand::new(step, card, request)),
                    }
                }
                (None, None) => {
                    let reply = SmallTalk::read(&self.encoder).reply(&request.clause, setup);
                    plan.remarks
                        .push(reply.unwrap_or_else(|| speaking::no_tool((!is_alone).then_some(&request.clause))));
                }
            }
        }
        plan
    }

    /// The unticked tool that would have won, with the decision among all.
    fn better_unticked(&self, picker: &Picker, request: &Request, unticked: &[Tool]) -> Option<(String, Decision)> {
        let Request { clause, decision: ticked } = request;
        let is_search =
            ticked.step.as_ref().and_then(|step| picker.card(&step.tool)).is_some_and(Card::is_general_search);
        // A search can stand in for most tools, but not for the robot's own.
        let may_be_meant = |tool: &&Tool| match ticked.step {
            None => true,
            Some(_) if is_search => is_own(&tool.id),
            Some(_) => ticked.chance < SURE || is_own(&tool.id) && !ticked.is_continuing,
        };
        let said = content_stems(&clause.text);
        let mut nearest: Vec<_> = unticked.iter().filter(may_be_meant).collect();
        nearest.sort_by_cached_key(|tool| {
            let stems = content_stems(&format!("{} {}", in_words(&tool.id), tool.description));
            Reverse(said.iter().filter(|stem| stems.contains(stem)).count())
        });
        let others = self.cards(nearest.into_iter().take(UNTICKED_CONSIDERED));
        let cards: Vec<_> = picker.cards.iter().copied().chain(others.iter().map(Arc::as_ref)).collect();
        let decision = (!others.is_empty()).then(|| Picker { cards: &cards, ..*picker }.decide(clause, &[]))?;
        let tool = decision.step.as_ref()?.tool.clone();
        let needed = if ticked.step.is_none() {
            0.4
        } else if is_search {
            0.6
        } else {
            SURE
        };
        (picker.card(&tool).is_none() && decision.chance > needed).then_some((tool, decision))
    }
}

fn weighing(request: &Request, decision: &Decision, picker: &Picker) -> Weighing {
    let score = |(tool, chance): &(Option<String>, f32)| Score {
        is_unticked: tool.as_ref().is_some_and(|tool| picker.card(tool).is_none()),
        tool: tool.clone(),
        chance: (f64::from(*chance) * 1e4).round() / 1e4,
    };
    let scores = decision.ranking.iter().take(SCORES_REPORTED).map(score).collect();
    Weighing { request: request.clause.text.clone(), scores }
}
