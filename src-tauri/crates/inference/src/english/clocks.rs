//! Times of day. "At seven" gives both seven in the morning and in the evening.

use jiff::civil::Time;

use super::words::{after, at};
use super::{Mention, Word, longest};

pub(super) fn find(words: &[Word], numbers: &[Mention<f64>]) -> Vec<Mention<Time>> {
    let whole = |number: &&Mention<f64>| matches!(number.manner, "digits" | "words") && number.value.fract() == 0.0;
    let number_at =
        |index: usize| numbers.iter().filter(whole).find(|number| number.words.start == index && number.value < 100.0);
    let hour_at = |index: usize| number_at(index).filter(|hour| hour.value <= 24.0);
    // Each is an hour, the minutes after it (or before, if negative), and the words.
    let mut times = Vec::new();
    for (index, word) in words.iter().enumerate() {
        let parts = word.plain.split_once([':', '.']).filter(|(_, minutes)| minutes.len() == 2);
        if let Some((hour, minutes)) = parts.and_then(|(hour, minutes)| hour.parse().ok().zip(minutes.parse().ok())) {
            times.push((hour, minutes, index..index + 1));
        }
        if let Some(hour) = hour_at(index) {
            let next = after(words, hour.words.end, "oh").unwrap_or(hour.words.end);
            let minutes = number_at(next).filter(|minutes| minutes.value < 60.0);
            let (minutes, end) =
                minutes.map_or((0, hour.words.end), |minutes| (minutes.value as i32, minutes.words.end));
            times.push((hour.value as i32, minutes, index..end));
        }
        let offset = match &*word.plain {
            "half" => Some((30, index + 1)),
            "quarter" => Some((15, index + 1)),
            _ => number_at(index)
                .filter(|number| number.manner == "words" && number.value % 5.0 == 0.0)
                .map(|minutes| (minutes.value as i32, minutes.words.end)),
        };
        let Some((minutes, link)) = offset.filter(|(minutes, _)| *minutes <= 30) else { continue };
        let (minutes, hour) = match at(words, link) {
            "past" | "after" => (minutes, hour_at(link + 1)),
            "to" => (-minutes, hour_at(link + 1)),
            _ => (minutes, hour_at(link).filter(|_| word.plain == "half")),
        };
        times.extend(hour.map(|hour| (hour.value as i32, minutes, index..hour.words.end)));
    }

    let is_said = |parts: &[&str]| words.iter().any(|word| parts.contains(&&*word.plain));
    let part_of_day = match (is_said(&["morning"]), is_said(&["afternoon", "evening", "tonight", "night"])) {
        (morning, later) if morning == later => None,
        (_, later) => Some(later),
    };
    let mut found = Vec::new();
    for (hour, minutes, span) in times.into_iter().filter(|(hour, minutes, _)| *hour <= 24 && *minutes < 60) {
        let mut add = |hour: i32, end: usize, manner| {
            let since_midnight = (hour * 60 + minutes).rem_euclid(24 * 60);
            let time = Time::new((since_midnight / 60) as i8, (since_midnight % 60) as i8, 0, 0);
            found.extend(time.map(|time| Mention::new(time, span.start..end, manner)));
        };
        let end = after(words, span.end, "o'clock").unwrap_or(span.end);
        match (at(words, end).replace('.', "").as_str(), part_of_day) {
            ("am", _) => add(hour % 12, end + 1, "stated"),
            ("pm", _) => add(hour % 12 + 12, end + 1, "stated"),
            _ if hour > 12 || at(words, span.start).starts_with('0') => add(hour, end, "24 hours"),
            (_, Some(is_late)) => add(hour % 12 + 12 * i32::from(is_late), end, "part of the day"),
            _ => {
                let is_small = (1..=5).contains(&hour) || hour == 12;
                add(hour % 12, end, if is_small { "small hours" } else { "morning" });
                add(hour % 12 + 12, end, if hour > 8 && !is_small { "late" } else { "afternoon" });
            }
        }
    }
    for (index, word) in words.iter().enumerate() {
        let hour = [("noon", 12), ("midday", 12), ("midnight", 0)].into_iter().find(|(name, _)| *name == word.plain);
        found.extend(hour.map(|(_, hour)| Mention::new(jiff::civil::time(hour, 0, 0, 0), index..index + 1, "stated")));
    }
    longest(found)
}
