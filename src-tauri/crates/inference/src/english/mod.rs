//! What an English sentence plainly mentions: numbers, dates, places and the like.
//! Every reading that could be meant is listed; the picker chooses among them.

mod clocks;
mod dates;
mod glossary;
mod numbers;
mod places;
mod sums;
mod words;

use std::ops::Range;

pub use glossary::{act_of, spellings};
use jiff::civil::{Date, Time};
pub use numbers::{DAY, seconds_in};
pub use places::Place;
pub use words::{Word, content_stems, words};

#[derive(Clone, Debug, PartialEq)]
pub struct Mention<T> {
    pub value: T,
    pub words: Range<usize>,
    /// How it was put, such as "digits" or "weekday".
    pub manner: &'static str,
}

impl<T> Mention<T> {
    fn new(value: T, words: Range<usize>, manner: &'static str) -> Self {
        Self { value, words, manner }
    }

    fn is_inside<U>(&self, other: &Mention<U>) -> bool {
        other.words.start <= self.words.start && self.words.end <= other.words.end
    }
}

pub struct Mentions {
    pub numbers: Vec<Mention<f64>>,
    /// In seconds.
    pub durations: Vec<Mention<f64>>,
    pub dates: Vec<Mention<Date>>,
    pub months: Vec<Mention<i8>>,
    /// In days, such as 1 for "the day after".
    pub day_shifts: Vec<Mention<i64>>,
    pub clocks: Vec<Mention<Time>>,
    pub places: Vec<Mention<Place>>,
    pub zones: Vec<Mention<String>>,
    /// ISO 4217.
    pub currencies: Vec<Mention<&'static str>>,
    /// ISO 639-1, and the English name.
    pub languages: Vec<Mention<(&'static str, &'static str)>>,
    pub tickers: Vec<Mention<&'static str>>,
    pub sums: Vec<Mention<String>>,
    pub quotes: Vec<Range<usize>>,
}

impl Mentions {
    pub fn of(words: &[Word], today: Date) -> Self {
        let (numbers, places) = (numbers::find(words), places::find(words));
        let durations = numbers::durations(words, &numbers);
        Self {
            dates: dates::find(words, &numbers, &durations, today),
            months: phrases(words, |name| Some((dates::month(name)?, "month"))),
            day_shifts: dates::shifts(words),
            clocks: clocks::find(words, &numbers),
            zones: places::zones(words, &places),
            currencies: glossary::currencies(words),
            languages: glossary::languages(words),
            tickers: glossary::tickers(words),
            sums: sums::find(words, &numbers),
            quotes: words::quotes(words),
            numbers,
            durations,
            places,
        }
    }
}

/// Drops each mention that is part of a longer one: "York" in "New York".
fn longest<T: Clone>(mentions: Vec<Mention<T>>) -> Vec<Mention<T>> {
    let is_whole =
        |mention: &&Mention<T>| !mentions.iter().any(|other| other.words != mention.words && mention.is_inside(other));
    mentions.iter().filter(is_whole).cloned().collect()
}

/// Looks up every run of up to four words.
fn phrases<T: Clone>(words: &[Word], look_up: impl Fn(&str) -> Option<(T, &'static str)>) -> Vec<Mention<T>> {
    let runs = (0..words.len()).flat_map(|start| (start + 1..=words.len().min(start + 4)).map(move |end| start..end));
    let mention = |run: Range<usize>| {
        look_up(&words::joined(&words[run.clone()])).map(|(value, manner)| Mention::new(value, run, manner))
    };
    longest(runs.filter_map(mention).collect())
}

#[cfg(test)]
mod tests;
