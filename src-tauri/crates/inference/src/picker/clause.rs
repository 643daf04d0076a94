use std::ops::Range;

use jiff::civil::Date;

use crate::encoder::{Encoder, Reading};
use crate::english::{Mentions, Word, words};

/// Some of what the person said, read every way that the picker needs.
pub struct Clause {
    pub text: String,
    pub words: Vec<Word>,
    pub mentions: Mentions,
    pub reading: Reading,
    pub today: Date,
}

impl Clause {
    /// Reads the texts together, which is quicker than one by one.
    pub fn read(encoder: &Encoder, texts: &[&str], today: Date) -> Vec<Self> {
        let clause = |(text, reading): (&&str, Reading)| {
            let mut words = words(text);
            words.truncate(reading.words.len());
            Self { text: (*text).to_owned(), mentions: Mentions::of(&words, today), words, reading, today }
        };
        texts.iter().zip(encoder.read(texts)).map(clause).collect()
    }

    pub fn quote(&self, span: &Range<usize>) -> &str {
        &self.text[self.words[span.start].bytes.start..self.words[span.end - 1].bytes.end]
    }

    /// The word `offset` places from `index`, or a sign for either end.
    pub fn near(&self, index: usize, offset: isize) -> &str {
        let word = index.checked_add_signed(offset).map(|index| self.words.get(index));
        word.map_or("^", |word| word.map_or("$", |word| if word.shape == "digits" { "0" } else { &word.plain }))
    }

    pub fn says(&self, any: &[&str]) -> bool {
        self.words.iter().any(|word| any.contains(&&*word.plain))
    }

    /// It asks for a fact. "Could you…" asks for a deed.
    pub fn is_question(&self) -> bool {
        let lead = ["and", "hey", "reachy", ",", "so", "now", "ok", "okay"];
        let Some(first) = self.words.iter().position(|word| !lead.contains(&&*word.plain)) else { return false };
        match (self.near(first, 0), self.near(first, 1)) {
            ("what" | "how", "about") => false,
            ("what" | "whats" | "who" | "where" | "when" | "which" | "why" | "how", _) => true,
            (verb, subject) => matches!(verb, "do" | "did" | "have") && matches!(subject, "you" | "i"),
        }
    }

    /// Where it names the thing that it wants, as "time" in "what time is it" and "what's the time".
    pub fn thing_asked_for(&self) -> Option<usize> {
        let opener = (0..self.words.len()).find(|&index| matches!(self.near(index, 0), "what" | "whats"))?;
        let thing =
            (opener + 1..self.words.len()).find(|&index| !matches!(self.near(index, 0), "is" | "'s" | "the"))?;
        self.words[thing].is_content().then_some(thing)
    }

    /// For the hour as it is now, unlike "what time is sunset".
    pub fn asks_the_time(&self) -> bool {
        self.thing_asked_for().is_some_and(|at| {
            let around = [-1, 0, 1, 2].map(|offset| self.near(at, offset));
            matches!(around, [_, "time", "is", "it"] | ["the", "time", "in" | "now" | "?" | "$", _])
        })
    }

    /// As in "please don't dance".
    pub fn is_negated(&self) -> bool {
        (0..self.words.len().min(4)).any(|index| {
            let denies = matches!(
                (self.near(index, 0), self.near(index, 1)),
                ("don't" | "dont", _) | ("do", "not") | ("no", "need" | "more")
            );
            denies && !matches!(self.near(index, -1), "i" | "we" | "why")
        })
    }

    /// Each mention that a tool would be expected to use, by its kind.
    pub fn particulars(&self) -> Vec<(&'static str, Range<usize>)> {
        let said = &self.mentions;
        let mut all = Vec::new();
        let numbers = said.numbers.iter().filter(|number| matches!(number.manner, "digits" | "words"));
        all.extend(numbers.map(|number| ("number", number.words.clone())));
        let durations = said.durations.iter().filter(|duration| duration.manner == "duration");
        all.extend(durations.map(|duration| ("duration", duration.words.clone())));
        let day = |date: Date| if date == self.today { "today" } else { "date" };
        all.extend(said.dates.iter().map(|date| (day(date.value), date.words.clone())));
        let clocks = said.clocks.iter().filter(|clock| clock.manner == "stated");
        all.extend(clocks.map(|clock| ("clock", clock.words.clone())));
        all.extend(said.places.iter().map(|place| (place.manner, place.words.clone())));
        all.extend(said.currencies.iter().map(|currency| ("currency", currency.words.clone())));
        all.extend(said.languages.iter().map(|language| ("language", language.words.clone())));
        all.extend(said.sums.iter().map(|sum| ("sum", sum.words.clone())));
        all.extend(said.quotes.iter().map(|quote| ("quote", quote.clone())));
        let links = self.words.iter().enumerate().filter(|(_, word)| word.shape == "link");
        all.extend(links.map(|(index, _)| ("link", index..index + 1)));
        all
    }
}
