//! Numbers in digits and in words, and lengths of time.

use std::borrow::Cow;

use text2num::{Language, Token, find_numbers};

use super::words::{after, at};
use super::{Mention, Word, longest};

const IDIOMS: [(&str, f64); 20] = [
    ("once", 1.0),
    ("single", 1.0),
    ("twice", 2.0),
    ("double", 2.0),
    ("pair", 2.0),
    ("couple", 2.0),
    ("squared", 2.0),
    ("thrice", 3.0),
    ("cubed", 3.0),
    ("dozen", 12.0),
    ("half a dozen", 6.0),
    ("half", 0.5),
    ("halfway", 50.0),
    ("fully", 100.0),
    ("quarter", 0.25),
    ("three quarters", 0.75),
    ("full", 100.0),
    ("max", 100.0),
    ("maximum", 100.0),
    ("all the way up", 100.0),
];

impl Token for &Word {
    fn text(&self) -> Cow<'_, str> {
        self.plain.as_str().into()
    }

    fn text_lowercase(&self) -> Cow<'_, str> {
        self.text()
    }

    fn not_a_number_part(&self) -> bool {
        matches!(&*self.plain, "o" | "oh")
    }
}

pub(super) fn find(words: &[Word]) -> Vec<Mention<f64>> {
    let spelled = find_numbers(words.iter(), &Language::english(), 0.0).into_iter().map(|found| {
        Mention::new(found.value, found.start..found.end, if found.is_ordinal { "ordinal" } else { "words" })
    });
    let mut found: Vec<_> = spelled.collect();
    let year = |pair: &[Mention<f64>]| {
        let is_year = pair[0].words.end == pair[1].words.start
            && (10.0..21.0).contains(&pair[0].value)
            && (10.0..100.0).contains(&pair[1].value);
        is_year.then(|| {
            Mention::new(100.0 * pair[0].value + pair[1].value, pair[0].words.start..pair[1].words.end, "words")
        })
    };
    found.extend(found.windows(2).filter_map(year).collect::<Vec<_>>());
    for (index, word) in words.iter().enumerate() {
        if let (Ok(value), "digits") = (word.plain.replace(',', "").parse::<f64>(), word.shape) {
            found.push(match at(words, index + 1) {
                "st" | "nd" | "rd" | "th" => Mention::new(value, index..index + 2, "ordinal"),
                "k" | "thousand" | "grand" => Mention::new(value * 1e3, index..index + 2, "digits"),
                "million" => Mention::new(value * 1e6, index..index + 2, "digits"),
                "billion" => Mention::new(value * 1e9, index..index + 2, "digits"),
                _ => Mention::new(value, index..index + 1, "digits"),
            });
        }
        if matches!(&*word.plain, "a" | "an") {
            found.push(Mention::new(1.0, index..index + 1, "article"));
        }
        let idiom = |&(idiom, value)| Some(Mention::new(value, index..after(words, index, idiom)?, idiom));
        found.extend(IDIOMS.iter().filter_map(idiom));
    }
    found.retain(|number| number.value.is_finite());
    for Mention { value, words: span, .. } in found.clone() {
        // "two and a half cups" and "a cup and a half".
        for (start, (tail, part)) in [span.end, span.end + 1].into_iter().flat_map(|at| TAILS.map(|tail| (at, tail))) {
            let end = after(words, start, tail).map(|end| if start == span.end { end } else { span.end });
            found.extend(end.map(|end| Mention::new(value + part, span.start..end, "and a half")));
        }
        let sign = span.start.wrapping_sub(1);
        if matches!(at(words, sign), "minus" | "negative") || at(words, sign) == "-" && !words[sign].is_glued {
            found.push(Mention::new(-value, sign..span.end, "negative"));
        }
    }
    let is_tail = |index: usize| TAILS.iter().any(|(tail, _)| after(words, index, tail).is_some());
    found.retain(|number| !(1..=2).any(|back| is_tail(number.words.start.wrapping_sub(back))));
    found.sort_by_key(|number| number.words.start);
    found
}

const TAILS: [(&str, f64); 2] = [("and a half", 0.5), ("and a quarter", 0.25)];

/// The length of a unit of time, by its name.
pub fn seconds_in(unit: &str) -> Option<f64> {
    Some(match unit.strip_suffix('s').unwrap_or(unit) {
        "second" | "sec" => 1.0,
        "minute" | "min" => 60.0,
        "hour" | "hr" | "h" => 3600.0,
        "day" | "night" => DAY,
        "week" => 7.0 * DAY,
        "fortnight" => 14.0 * DAY,
        "month" => 365.0 * DAY / 12.0,
        "year" => 365.0 * DAY,
        _ => return None,
    })
}

pub const DAY: f64 = 86_400.0;

pub(super) fn durations(words: &[Word], numbers: &[Mention<f64>]) -> Vec<Mention<f64>> {
    let mut found: Vec<Mention<f64>> = Vec::new();
    for number in numbers.iter().filter(|number| !matches!(number.manner, "ordinal" | "negative")) {
        let mut links = ["of an", "of a", "an", "a", "of", "more"].into_iter();
        let unit = links.find_map(|link| after(words, number.words.end, link)).unwrap_or(number.words.end);
        let Some(seconds) = seconds_in(at(words, unit)) else { continue };
        let tail = TAILS.into_iter().find_map(|(tail, _)| after(words, unit + 1, tail));
        let end = tail.filter(|_| number.manner == "and a half").unwrap_or(unit + 1);
        let mut duration = Mention::new(number.value * seconds, number.words.start..end, "duration");
        let leads_in = |earlier: &&Mention<f64>| {
            let end = after(words, earlier.words.end, "and").unwrap_or(earlier.words.end);
            end == duration.words.start && earlier.value > duration.value
        };
        if let Some(earlier) = found.iter().rfind(leads_in) {
            (duration.value, duration.words.start) = (duration.value + earlier.value, earlier.words.start);
        }
        found.push(duration);
    }
    let bare_unit = |(index, word): (usize, &Word)| {
        let seconds = seconds_in(&word.plain).filter(|_| !word.plain.ends_with('s'))?;
        Some(Mention::new(seconds, index..index + 1, "one unit"))
    };
    found.extend(words.iter().enumerate().filter_map(bare_unit));
    longest(found)
}
