//! The evidence for values that are not the person's own words: numbers, flags, dates, an enum's members.

use std::ops::Range;

use super::{STRETCH, SlotCues};
use crate::encoder::dot;
use crate::english::Mention;
use crate::picker::candidates::Candidate;
use crate::picker::card::EnumValue;
use crate::picker::evidence::Evidence;
use crate::picker::form::Form;

impl SlotCues<'_> {
    pub(super) fn typed(&self, candidate: &Candidate, all: &[Candidate]) -> Evidence {
        let (manner, mut cues) = (candidate.manner, Evidence::default());
        self.traits().for_each(|trait_| cues.note(&["manner", trait_, manner]));
        cues.note(&["manner and need", self.form, self.need, manner]);
        let is_plain = |other: &&Candidate| !matches!(other.manner, "article" | "small word" | "part" | "beginning");
        if let Some(span) = &candidate.words {
            let others = || all.iter().filter(is_plain).filter_map(|other| other.words.as_ref());
            let is_first = !others().any(|other| other.end <= span.start);
            let is_last = !others().any(|other| other.start >= span.end);
            let order = [["middle", "last"], ["first", "only"]][usize::from(is_first)][usize::from(is_last)];
            cues.note(&["order", order, &self.slot.rank, self.need]);
            self.traits().for_each(|trait_| cues.note(&["order", trait_, order]));
            let is_part = |other: &Range<usize>| other != span && other.start <= span.start && span.end <= other.end;
            cues.note_if(others().any(is_part), &["part of another", self.form]);
            let is_rival = |other: &&Candidate| other.words == candidate.words && other.value != candidate.value;
            all.iter().filter(is_rival).take(1).for_each(|other| cues.note(&["same words as", manner, other.manner]));
            cues.note(&["asked as", self.clause.near(0, 0), self.clause.near(0, 1), &self.slot.rank, order]);
        }
        if let Some(number) = candidate.value.as_f64() {
            self.number(&mut cues, number, candidate);
        }
        if matches!(self.slot.form, Form::Flag | Form::Clock) {
            let need = if self.slot.is_required { "required" } else { "optional" };
            self.clause.words.iter().for_each(|word| cues.note(&["said with", manner, need, &word.plain]));
        }
        if self.slot.form == Form::Flag {
            self.flag(&mut cues, manner);
        }
        cues
    }

    fn number(&self, cues: &mut Evidence, number: f64, candidate: &Candidate) {
        let size = |number: f64| match number {
            1900.0..=2100.0 => "year".to_owned(),
            _ => (number.abs().max(0.5).log(3.0).floor() as i32).to_string(),
        };
        self.traits().for_each(|trait_| cues.note(&["size", trait_, &size(number)]));
        if let Some(usual) = self.slot.default.as_f64().filter(|usual| *usual > 0.0) {
            cues.measure(&["far from the default"], (number.abs().max(0.1) / usual).ln().abs().min(4.0) as f32);
        }
        // "Three nights" suits `nights` and not `guests`; "2 hours" is 120 minutes and not 2.
        let Some(span) = &candidate.words else { return };
        let is_timed = |length: &Mention<f64>| length.words.contains(&span.start) && length.words != *span;
        cues.note_if(self.clause.mentions.durations.iter().any(is_timed), &["part of a duration", self.form]);
    }

    fn flag(&self, cues: &mut Evidence, manner: &str) {
        let clause = self.clause;
        cues.probe(&["flag", manner, self.need], 2.0, &clause.reading.meaning);
        let usual = if self.slot.default == true { "usually on" } else { "usually off" };
        let is_own = |stem: &String| self.slot.stems.contains(stem) && !self.card.topic_stems.contains(stem);
        let is_named = |stem: &String| {
            self.slot.name_stems.iter().any(|name| {
                stem.len() > 2 && (name.starts_with(stem.as_str()) || stem.starts_with(name.as_str()) && name.len() > 2)
            })
        };
        let named =
            clause.words.iter().position(|word| word.is_content() && (is_named(&word.stem) || is_own(&word.stem)));
        let is_denied = |index: usize| {
            (1..4).any(|back| ["no", "without", "not", "don't", "off"].contains(&clause.near(index, -back)))
        };
        let mention = named.map_or("unnamed", |index| if is_denied(index) { "denied" } else { "named" });
        cues.note(&["flag", manner, usual, mention, self.need]);
        cues.note(&["flag", manner, mention]);
        cues.note_if(!clause.says(&["on", "off", "no", "not", "stop", "start"]), &["flag unsaid", self.need]);
        cues.measure(&["flag like", manner, usual], STRETCH * self.best_word(&self.slot.meaning));
    }

    /// How much nearer some word is to `meaning` than the clause as a whole.
    fn best_word(&self, meaning: &[f32]) -> f32 {
        let best = self.clause.reading.words.iter().map(|word| dot(&word.meaning, meaning)).fold(0.0, f32::max);
        best - dot(&self.clause.reading.meaning, meaning)
    }

    /// For each of an enum's values, how much the clause sounds like it.
    pub(super) fn senses(&self) -> Vec<Evidence> {
        let likeness = |meaning: &[f32]| {
            let whole = dot(&self.clause.reading.meaning, meaning);
            // Values that resemble the tool itself resemble every request for it.
            [whole, whole + self.best_word(meaning), whole - 0.6 * dot(&self.card.meanings[0], meaning)]
        };
        let all: Vec<_> =
            self.slot.values.iter().map(|value| value.meaning.as_deref().map_or([0.0; 3], likeness)).collect();
        let sense = |(value, own): (&EnumValue, &[f32; 3])| {
            let mut cues = Evidence::default();
            for (index, way) in ["clause", "word", "beyond the tool"].into_iter().enumerate() {
                let mean = all.iter().map(|other| other[index]).sum::<f32>() / all.len() as f32;
                let best = all.iter().map(|other| other[index]).fold(f32::MIN, f32::max);
                cues.measure(&["above the mean", way], 2.0 * STRETCH * (own[index] - mean));
                cues.measure(&["below the best", way], 2.0 * STRETCH * (best - own[index]));
            }
            cues.measure(&["among", self.need], (all.len() as f32).ln());
            cues.note_if(value.value == self.slot.default, &["is the default"]);
            cues.note(&["value", &value.name]);
            cues.note(&["value", self.need]);
            if all.len() <= 16 {
                cues.probe(&["value", &value.name], 1.0, &self.clause.reading.meaning);
            }
            self.clause.words.iter().for_each(|word| cues.note(&["value with", &value.name, &word.stem]));
            cues
        };
        self.slot.values.iter().zip(&all).map(sense).collect()
    }
}
