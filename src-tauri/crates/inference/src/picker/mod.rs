//! Turns a sentence into tool calls. Three learned choices do it: where to cut the sentence into requests,
//! which words fill each tool's parameters, and which tool then fits best.

mod borrowing;
mod candidates;
pub mod card;
pub mod choosing;
pub mod clause;
pub mod evidence;
mod filling;
pub mod form;
mod guards;
pub mod slot_cues;
mod splitting;
mod tool_cues;

use std::ops::Range;

use jiff::civil::Date;
use protocol::Arguments;
use serde_json::Value;

use self::card::Card;
use self::choosing::{tool_chances, tool_choice};
use self::clause::Clause;
use self::evidence::{Choice, Weights, chances};
use self::splitting::{cut_choice, possible_cuts};
pub use self::tool_cues::is_own;
use crate::encoder::Encoder;
use crate::english::words;

/// A call, or as much of one as has been said.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub tool: String,
    pub arguments: Arguments,
    /// The parameters to ask for.
    pub missing: Vec<String>,
}

impl Step {
    pub fn new(card: &Card, arguments: Arguments) -> Self {
        let missing = card.slots.iter().filter(|slot| slot.is_required && !arguments.contains_key(&slot.key));
        Self { tool: card.tool.id.clone(), missing: missing.map(|slot| slot.key.clone()).collect(), arguments }
    }
}

#[derive(Clone, Copy)]
pub enum Mode<'a> {
    Fresh,
    /// The clause amends an earlier step, as "and in Rome?" does.
    Continuing(&'a Step),
}

impl<'a> Mode<'a> {
    pub fn earlier(self, key: &str) -> Option<&'a Value> {
        if let Self::Continuing(step) = self { step.arguments.get(key) } else { None }
    }

    fn label(self) -> &'static str {
        match self {
            Self::Fresh => "fresh",
            Self::Continuing(step) if step.missing.is_empty() => "follow-up",
            Self::Continuing(_) => "answer",
        }
    }
}

#[derive(Clone, Default)]
pub struct Decision {
    /// Absent when no tool fits.
    pub step: Option<Step>,
    pub chance: f32,
    /// Each tool's chance, the likeliest first. `None` stands for calling nothing.
    pub ranking: Vec<(Option<String>, f32)>,
    pub is_continuing: bool,
    pub value_words: Vec<Range<usize>>,
    pub unused_particulars: usize,
}

pub struct Request {
    pub clause: Clause,
    pub decision: Decision,
}

pub struct Picker<'a> {
    pub encoder: &'a Encoder,
    pub weights: &'a Weights,
    pub cards: &'a [&'a Card],
    pub today: Date,
    /// Where the person is, or empty.
    pub town: &'a str,
}

/// One place where a text could be cut.
pub struct Cut {
    /// Where the second part starts, in bytes.
    pub at: usize,
    pub choice: Choice,
    left: Request,
}

impl Picker<'_> {
    /// `before` is the last turn's steps.
    pub fn understand(&self, sentence: &str, before: &[Step]) -> Vec<Request> {
        let (mut requests, mut rest, mut context) = (Vec::new(), sentence, before.to_vec());
        loop {
            let (whole, cuts) = self.cuts(rest, &context);
            let Some(cut) = cuts.into_iter().find(|cut| chances(&self.weights.scores(&cut.choice))[0] > 0.5) else {
                requests.push(whole);
                break;
            };
            context = cut.left.decision.step.clone().map_or(context, |step| vec![step]);
            requests.push(cut.left);
            rest = &rest[cut.at..];
        }
        self.borrow(&mut requests, before);
        requests
    }

    /// The text as one request, and each place where it could be cut instead.
    pub fn cuts(&self, text: &str, before: &[Step]) -> (Request, Vec<Cut>) {
        let texts = Self::parts(text);
        let mut clauses = Clause::read(self.encoder, &texts, self.today).into_iter();
        let request = |clause: Clause, before: &[Step]| Request { decision: self.decide(&clause, before), clause };
        let whole = request(clauses.next().expect("the whole text is among its parts"), before);
        let mut cuts = Vec::new();
        while let Some((left, right)) = clauses.next().zip(clauses.next()) {
            let left = request(left, before);
            let right = request(right, left.decision.step.as_slice());
            let [a, b, c] = [&whole, &left, &right].map(|part| (&part.clause, &part.decision));
            cuts.push(Cut { at: text.len() - right.clause.text.len(), choice: cut_choice(a, b, c), left });
        }
        (whole, cuts)
    }

    /// The text, then both sides of each possible cut.
    pub fn parts(text: &str) -> Vec<&str> {
        let words = words(text);
        let sides = possible_cuts(&words).into_iter().map(|index| text.split_at(words[index].bytes.start));
        std::iter::once(text).chain(sides.flat_map(|(left, right)| [left.trim_end(), right])).collect()
    }

    pub fn decide(&self, clause: &Clause, before: &[Step]) -> Decision {
        let (contenders, choice) = tool_choice(self.weights, self.cards, clause, before);
        let chances = tool_chances(self.weights, &contenders, &choice, clause);
        let mut ranking: Vec<(Option<String>, f32)> = Vec::new();
        for (index, &chance) in chances.iter().enumerate() {
            let tool = contenders.get(index).map(|contender| contender.card.tool.id.clone());
            match ranking.iter_mut().find(|(other, _)| *other == tool) {
                Some((_, sum)) => *sum += chance,
                None => ranking.push((tool, chance)),
            }
        }
        ranking.sort_by(|a, b| b.1.total_cmp(&a.1));
        let (tool, chance) = ranking[0].clone();
        let ways =
            contenders.iter().zip(&chances).filter(|(contender, _)| Some(&contender.card.tool.id) == tool.as_ref());
        let Some((winner, _)) = ways.max_by(|a, b| a.1.total_cmp(b.1)) else {
            return Decision { chance, ranking, ..Decision::default() };
        };
        let is_unused = |(_, words): &(_, Range<usize>)| !words.clone().any(|word| winner.filling.covers(word));
        Decision {
            step: Some(winner.filling.step(winner.card, winner.mode)),
            is_continuing: matches!(winner.mode, Mode::Continuing(_)),
            value_words: winner.filling.picks.iter().filter_map(|pick| pick.words.clone()).collect(),
            unused_particulars: clause.particulars().into_iter().filter(is_unused).count(),
            chance,
            ranking,
        }
    }

    pub fn card(&self, id: &str) -> Option<&Card> {
        self.cards.iter().copied().find(|card| card.tool.id == id)
    }
}
