//! The evidence for each value that a slot could take, and for leaving it out.

mod values;

use std::ops::Range;

use super::Mode;
use super::candidates::{Candidate, candidates};
use super::card::{Card, Slot};
use super::clause::Clause;
use super::evidence::{Choice, Evidence};
use crate::encoder::dot;

/// Cosines differ by tenths, so they are stretched to learn at the pace of cues that are 0 or 1.
pub const STRETCH: f32 = 5.0;

/// The options are the candidates, then leaving the slot out.
pub fn slot_choice(card: &Card, slot: &Slot, clause: &Clause, mode: Mode) -> (Vec<Candidate>, Choice) {
    let cues = SlotCues::new(card, slot, clause, mode);
    let (found, mut choice) = (candidates(slot, clause, mode.earlier(&slot.key)), Choice::default());
    let mut pieces = vec![[None; 3]; clause.words.len()];
    let senses = cues.senses();
    for candidate in &found {
        let mut shared = Vec::new();
        if let Some(span) = &candidate.words {
            let mut piece = |index: usize, kind: usize| {
                let make = [SlotCues::opening, SlotCues::inside, SlotCues::closing][kind];
                shared.push(*pieces[index][kind].get_or_insert_with(|| choice.share(make(&cues, index))));
            };
            piece(span.start, 0);
            span.clone().take(if slot.form.is_free() { usize::MAX } else { 1 }).for_each(|index| piece(index, 1));
            piece(span.end - 1, 2);
        }
        let mut own = match &candidate.words {
            Some(span) if slot.form.is_free() => cues.run(span),
            _ => cues.typed(candidate, &found),
        };
        let listed = slot.values.iter().position(|listed| listed.value == candidate.value);
        own.0.extend(listed.into_iter().flat_map(|index| senses[index].0.iter().cloned()));
        choice.offer(own, shared);
    }
    choice.offer(cues.left_out(), Vec::new());
    (found, choice)
}

struct SlotCues<'a> {
    card: &'a Card,
    slot: &'a Slot,
    clause: &'a Clause,
    form: &'static str,
    /// "required", "optional", or how it stands in a follow-up.
    need: &'static str,
    /// What is known of the slot. Most cues are learned once for each of these.
    traits: Vec<String>,
    particulars: Vec<(&'static str, Range<usize>)>,
}

impl<'a> SlotCues<'a> {
    fn new(card: &'a Card, slot: &'a Slot, clause: &'a Clause, mode: Mode) -> Self {
        let need = match mode {
            Mode::Continuing(step) if step.missing.contains(&slot.key) => "asked",
            Mode::Continuing(step) if !step.missing.is_empty() => "not asked",
            Mode::Continuing(step) if step.arguments.contains_key(&slot.key) => "given before",
            Mode::Continuing(_) => "left out before",
            Mode::Fresh if slot.is_required => "required",
            Mode::Fresh => "optional",
        };
        let form = slot.form.label();
        let family = if slot.form.is_free() { "free" } else { "typed" };
        let mut traits = vec![family.to_owned(), form.to_owned()];
        traits.extend(slot.name_stems.iter().take(3).map(|stem| format!("{family} name {stem}")));
        traits.push(format!("{family} {need}"));
        if !slot.rank.ends_with('1') {
            traits.push(format!("{family} {}", slot.rank));
        }
        if slot.form.is_free() {
            traits.extend(slot.is_list.then(|| "list".to_owned()));
            let told = slot.stems.iter().filter(|stem| !slot.name_stems.contains(stem)).take(2);
            traits.extend(told.map(|stem| format!("free name {stem}")));
            traits.extend(card.name_stems.iter().take(3).map(|stem| format!("tool {stem}")));
        }
        Self { card, slot, clause, form, need, traits, particulars: clause.particulars() }
    }

    fn traits(&self) -> impl Iterator<Item = &str> {
        self.traits.iter().map(String::as_str)
    }

    fn opening(&self, index: usize) -> Evidence {
        self.edge("opening", index, -1)
    }

    fn closing(&self, index: usize) -> Evidence {
        self.edge("closing", index, 1)
    }

    /// What stands at one end of a value, and just outside it.
    fn edge(&self, side: &str, index: usize, outwards: isize) -> Evidence {
        let (clause, mut cues) = (self.clause, Evidence::default());
        let [this, next, beyond] = [0, 1, 2].map(|steps| clause.near(index, steps * outwards));
        for trait_ in self.traits() {
            cues.note(&[side, "next", trait_, next]);
            cues.note(&[side, "beyond", trait_, beyond]);
            cues.note_if(!clause.words[index].is_content(), &[side, "on", trait_, this]);
        }
        cues.note(&[side, "pair", self.form, next, beyond]);
        cues.note(&[side, "across", self.form, this, next]);
        for trait_ in self.traits().take(2) {
            cues.probe(&[side, trait_], 1.0, &clause.reading.words[index].role);
        }
        for (steps, distance) in [(1, "next"), (2, "beyond")] {
            let Some(other) = index.checked_add_signed(steps * outwards).filter(|&at| at < clause.words.len()) else {
                break;
            };
            let word = &clause.words[other];
            self.word_ties(&mut cues, &[side, distance].concat(), other);
            if steps == 1 {
                cues.note(&[side, "shapes", self.form, clause.words[index].shape, word.shape]);
                cues.note_if(word.is_content(), &[side, "cuts content", self.form]);
                cues.probe(&[side, "outside", &self.traits[0]], 1.0, &clause.reading.words[other].role);
                for (kind, span) in self.particulars.iter().filter(|(_, span)| span.contains(&other)) {
                    cues.note(&[side, if span.contains(&index) { "splits" } else { "touches" }, self.form, kind]);
                }
            }
        }
        cues
    }

    /// How a word relates to this slot, to the tool's other slots, and to the tool.
    fn word_ties(&self, cues: &mut Evidence, place: &str, index: usize) {
        let (word, meaning) = (&self.clause.words[index], &self.clause.reading.words[index].meaning);
        let family = self.traits[0].as_str();
        let others = || self.card.slots.iter().filter(|other| other.key != self.slot.key);
        if word.is_content() {
            cues.note_if(self.slot.name_stems.contains(&word.stem), &[place, "names the slot", family]);
            cues.note_if(self.slot.stems.contains(&word.stem), &[place, "describes the slot", family]);
            cues.note_if(others().any(|other| other.stems.contains(&word.stem)), &[place, "describes another", family]);
            cues.note_if(self.card.name_stems.contains(&word.stem), &[place, "names the tool", family]);
            cues.note_if(self.card.stems.contains(&word.stem), &[place, "describes the tool", family]);
            let spells = |other: &Slot| {
                other.values.iter().any(|value| value.spellings.iter().any(|stems| stems.contains(&word.stem)))
            };
            cues.note_if(others().any(spells), &[place, "is another's value", family]);
        }
        let against_clause = |vector| STRETCH * (dot(meaning, vector) - dot(&self.clause.reading.meaning, vector));
        let likeness = against_clause(&self.slot.meaning);
        cues.measure(&[place, "like the slot", self.form], likeness);
        cues.measure(&[place, "like the tool", self.form], against_clause(&self.card.meanings[0]));
        let rivals = others()
            .filter(|other| other.form.label() == self.form || other.form.is_free() && self.slot.form.is_free());
        if let Some(rival) = rivals.map(|other| against_clause(&other.meaning)).reduce(f32::max) {
            cues.measure(&[place, "more than a rival", family], likeness - rival);
        }
    }

    fn inside(&self, index: usize) -> Evidence {
        let (word, mut cues) = (&self.clause.words[index], Evidence::default());
        for trait_ in self.traits() {
            cues.note(&["inside", trait_, self.clause.near(index, 0)]);
            cues.note(&["shape", trait_, if index == 0 { "first" } else { word.shape }]);
            if !trait_.starts_with("tool") {
                cues.probe(&["inside", trait_], 0.7, &self.clause.reading.words[index].role);
            }
        }
        self.word_ties(&mut cues, "inside", index);
        for (kind, _) in self.particulars.iter().filter(|(_, span)| span.contains(&index)) {
            let wants = |other: &Slot| other.key != self.slot.key && wanted(other.form.label(), kind);
            let owner = if self.card.slots.iter().any(wants) { "wanted elsewhere" } else { "free" };
            cues.note(&["within", self.form, kind, owner]);
        }
        cues
    }

    fn run(&self, span: &Range<usize>) -> Evidence {
        let mut cues = Evidence::default();
        let words = &self.clause.words;
        let length = ["1", "2", "3", "4", "5", "5", "7", "7", "7"].get(span.len() - 1).unwrap_or(&"many");
        let is_topic = |index: &usize| words[*index].is_content() && !self.card.stems.contains(&words[*index].stem);
        let left_out = (0..words.len()).filter(|index| !span.contains(index)).filter(is_topic).count();
        let is_empty = !span.clone().any(|index| is_topic(&index));
        for trait_ in self.traits() {
            cues.note(&["length", trait_, length]);
            cues.note_if(is_empty, &["says nothing new", trait_]);
            cues.note_if(left_out == 0, &["leaves nothing out", trait_]);
        }
        for (kind, _) in self.particulars.iter().filter(|(_, words)| words == span) {
            self.traits().for_each(|trait_| cues.note(&["is exactly", trait_, kind]));
        }
        cues
    }

    fn left_out(&self) -> Evidence {
        let mut cues = Evidence::default();
        self.traits().for_each(|trait_| cues.note(&["left out", trait_, self.need]));
        cues.note(&["left out", self.need]);
        (0..self.clause.words.len())
            .for_each(|index| cues.measure(&["left out", self.form, self.clause.near(index, 0)], 0.5));
        cues.probe(&["left out", &self.traits[0], self.need], 1.0, &self.clause.reading.meaning);
        let likeness = STRETCH * dot(&self.clause.reading.meaning, &self.card.meanings[0]);
        cues.measure(&["left out", "only the tool", &self.traits[0], self.need], likeness);
        cues
    }
}

/// Whether a slot of this form takes a particular of this kind.
fn wanted(form: &str, kind: &str) -> bool {
    match kind {
        "today" => form == "date",
        "number" => matches!(form, "number" | "duration" | "clock"),
        "town" | "small town" | "town in" | "region" | "country" => matches!(form, "place" | "known place"),
        _ => form == kind,
    }
}
