//! Every value that a clause could be giving to a slot.

use std::ops::Range;

use jiff::ToSpan;
use jiff::civil::Date;
use serde_json::{Value, json};

use super::card::{EnumValue, Slot};
use super::clause::Clause;
use super::form::Form;
use crate::english::{DAY, Mention, Word};

/// Longer runs of words must end where a sentence or a quotation does, which keeps their number linear.
const LONGEST_INNER_RUN: usize = 12;

#[derive(Clone, Debug)]
pub struct Candidate {
    pub value: Value,
    /// Absent for a value that is implied and not said.
    pub words: Option<Range<usize>>,
    pub manner: &'static str,
}

/// `earlier` is the slot's value in the step that the clause amends.
pub fn candidates(slot: &Slot, clause: &Clause, earlier: Option<&Value>) -> Vec<Candidate> {
    let mut found = single_values(slot, clause);
    // "The day after" counts from the day that was asked about.
    if let (Form::Date("%F"), Some(Value::String(earlier))) = (&slot.form, earlier) {
        let shifted = |days: i64| Some(earlier.parse::<Date>().ok()?.checked_add(days.days()).ok()?.to_string());
        found.extend(each(&clause.mentions.day_shifts, |&days| shifted(days).into()));
    }
    found.retain(|candidate| !candidate.value.is_null());
    if !slot.is_list {
        return found;
    }
    if slot.form.is_free() {
        return found.into_iter().map(|run| Candidate { value: items(&run, clause), ..run }).collect();
    }
    let mut said: Vec<_> = found.into_iter().filter(|one| one.words.is_some() && one.manner != "article").collect();
    said.sort_by_key(|one| one.words.as_ref().map(|words| words.start));
    said.dedup_by_key(|one| one.words.clone());
    // The list may leave out a first mention, as in "the top 3 of 4, 8 and 9".
    let from = |first: usize| {
        let words = said.get(first)?.words.as_ref()?.start..said.last()?.words.as_ref()?.end;
        let value = said[first..].iter().map(|one| one.value.clone()).collect();
        Some(Candidate { value, words: Some(words), manner: if first == 0 { "all" } else { "the rest" } })
    };
    (0..2).filter_map(from).collect()
}

fn single_values(slot: &Slot, clause: &Clause) -> Vec<Candidate> {
    let said = &clause.mentions;
    match &slot.form {
        Form::OneOf(_) => slot.values.iter().flat_map(|value| enum_value(value, clause)).collect(),
        Form::Flag => [(true, "yes"), (false, "no")].map(|(value, manner)| implied(value.into(), manner)).into(),
        &Form::Number { is_whole, seconds } => {
            let mut found = each(&said.numbers, |&value| number(value));
            found.extend(seconds.into_iter().flat_map(|unit| each(&said.durations, |length| number(length / unit))));
            if seconds == Some(DAY) {
                found.extend(each(&said.dates, |&date| (date - clause.today).get_days().into()));
            }
            if slot.name == "month" {
                found.extend(each(&said.months, |&month| month.into()));
                found.extend(each(&said.dates, |date| date.month().into()));
            } else if slot.name == "day" {
                found.extend(each(&said.dates, |date| date.day().into()));
            }
            found.retain(|found| found.value.is_i64() || !is_whole);
            found
        }
        Form::Date(format) if format.contains(['T', 'R']) => moments(format, clause),
        Form::Date(format) => each(&said.dates, |date| date.strftime(format).to_string().into()),
        Form::Clock => each(&said.clocks, |time| time.strftime("%R").to_string().into()),
        Form::Zone => each(&said.zones, |zone| zone.as_str().into()),
        Form::Latitude | Form::Longitude => {
            let is_latitude = slot.form == Form::Latitude;
            let mut found =
                each(&said.places, |place| if is_latitude { place.latitude } else { place.longitude }.into());
            let is_written = |number: &Candidate| matches!(number.manner, "digits" | "negative");
            found.extend(each(&said.numbers, |&value| number(value)).into_iter().filter(is_written));
            found
        }
        Form::CountryCode => each(&said.places, |place| place.country.into()),
        Form::Currency => each(&said.currencies, |&code| code.into()),
        Form::LanguageCode => each(&said.languages, |&(code, _)| code.into()),
        // It may be a programming language.
        Form::LanguageName if said.languages.is_empty() => {
            single_words(clause, |word| word.shape.starts_with("capital"), str::to_owned)
        }
        Form::LanguageName => each(&said.languages, |&(_, name)| name.into()),
        Form::Sum => each(&said.sums, |sum| sum.as_str().into()),
        Form::Ticker => {
            let is_short = |word: &Word| word.is_content() && word.plain.len() <= 5 && word.shape != "capital";
            let typed = single_words(clause, is_short, |text| text.to_uppercase());
            each(&said.tickers, |&ticker| ticker.into()).into_iter().chain(typed).collect()
        }
        Form::Link => single_words(clause, |word| word.shape == "link", str::to_owned),
        Form::Place | Form::Text => runs(clause),
        Form::Structure => Vec::new(),
    }
}

fn each<T>(mentions: &[Mention<T>], value: impl Fn(&T) -> Value) -> Vec<Candidate> {
    let candidate = |mention: &Mention<T>| Candidate {
        value: value(&mention.value),
        words: Some(mention.words.clone()),
        manner: mention.manner,
    };
    mentions.iter().map(candidate).collect()
}

fn implied(value: Value, manner: &'static str) -> Candidate {
    Candidate { value, words: None, manner }
}

fn number(value: f64) -> Value {
    let is_whole = (value - value.round()).abs() < 1e-9 && value.abs() < 9e15;
    if is_whole { json!(value.round() as i64) } else { json!(value) }
}

fn moments(format: &str, clause: &Clause) -> Vec<Candidate> {
    let (dates, clocks) = (&clause.mentions.dates, &clause.mentions.clocks);
    let day = dates.first().map_or(clause.today, |date| date.value);
    let at_a_time = each(clocks, |&time| day.to_datetime(time).strftime(format).to_string().into());
    let at_midnight = each(dates, |date| date.at(0, 0, 0, 0).strftime(format).to_string().into());
    if at_a_time.iter().any(|time| time.manner == "stated") { at_a_time } else { [at_a_time, at_midnight].concat() }
}

fn single_words(clause: &Clause, fits: impl Fn(&Word) -> bool, value: fn(&str) -> String) -> Vec<Candidate> {
    let spans = clause.words.iter().enumerate().filter(|(_, word)| fits(word)).map(|(index, _)| index..index + 1);
    spans
        .map(|span| Candidate { value: value(clause.quote(&span)).into(), words: Some(span), manner: "word" })
        .collect()
}

fn enum_value(listed: &EnumValue, clause: &Clause) -> Vec<Candidate> {
    let said = &clause.mentions;
    let mut spans = Vec::new();
    for (start, word) in clause.words.iter().enumerate() {
        let is_here = |stems: &&Vec<String>| {
            clause
                .words
                .get(start..start + stems.len())
                .is_some_and(|words| words.iter().map(|word| &word.stem).eq(*stems))
        };
        let own = listed.spellings.first().map_or(&[][..], Vec::as_slice);
        let begins_alike = |stem: &String| stem.get(..4).is_some_and(|start| word.plain.starts_with(start));
        match listed.spellings.iter().filter(is_here).max_by_key(|stems| stems.len()) {
            Some(stems) if stems.len() == 1 && !word.is_content() => spans.push((start..start + 1, "small word")),
            Some(stems) => spans.push((start..start + stems.len(), if stems == own { "whole" } else { "synonym" })),
            None if word.is_content() && own.contains(&word.stem) => spans.push((start..start + 1, "part")),
            None if word.is_content() && own.iter().any(begins_alike) => spans.push((start..start + 1, "beginning")),
            None => {}
        }
    }
    let mut by_code = each(&said.languages, |&(code, _)| code.into());
    by_code.extend(each(&said.currencies, |code| code.to_lowercase().into()));
    by_code.extend(each(&said.tickers, |code| code.to_lowercase().into()));
    by_code.extend(each(&said.zones, |zone| zone.to_lowercase().replace('_', " ").into()));
    by_code.extend(
        each(&said.numbers, |value| value.to_string().into()).into_iter().filter(|one| one.manner != "article"),
    );
    spans.extend(
        by_code.into_iter().filter(|code| code.value == listed.name).filter_map(|code| Some((code.words?, "whole"))),
    );
    let spelled = |(words, manner)| Candidate { value: listed.value.clone(), words: Some(words), manner };
    spans.into_iter().map(spelled).chain([implied(listed.value.clone(), "implied")]).collect()
}

/// Every run of words that starts and ends on a word.
fn runs(clause: &Clause) -> Vec<Candidate> {
    let words = &clause.words;
    let joins_on = |index: usize| {
        let pair = index.checked_sub(1).and_then(|before| words.get(before..=index));
        pair.is_some_and(|pair| pair[0].bytes.end == pair[1].bytes.start && !pair[0].is_mark() && !pair[1].is_mark())
    };
    let starts =
        (0..words.len()).filter(|&start| !joins_on(start) && (!words[start].is_mark() || words[start].plain == "$"));
    let can_end = |end: usize| {
        (!words[end - 1].is_mark() || words[end - 1].plain == "%")
            && (!joins_on(end) || words[end].plain == "'s" || words[end].plain == "s")
    };
    let mut found = Vec::new();
    for start in starts {
        for end in (start + 1..=words.len()).filter(|&end| can_end(end)) {
            if end - start <= LONGEST_INNER_RUN
                || words.get(end).is_none_or(|next| next.is_mark() || next.plain == "please")
            {
                found.push(Candidate {
                    value: clause.quote(&(start..end)).into(),
                    words: Some(start..end),
                    manner: "run",
                });
            }
        }
    }
    found
}

fn items(run: &Candidate, clause: &Clause) -> Value {
    let indices: Vec<_> = run.words.clone().into_iter().flatten().collect();
    let item = |mut indices: &[usize]| {
        if indices.len() > 1 && matches!(&*clause.words[indices[0]].plain, "a" | "an" | "some" | "the") {
            indices = &indices[1..];
        }
        Some(clause.quote(&(*indices.first()?..indices.last()? + 1)))
    };
    indices.split(|&index| matches!(&*clause.words[index].plain, "," | "and" | "or" | "&")).filter_map(item).collect()
}
