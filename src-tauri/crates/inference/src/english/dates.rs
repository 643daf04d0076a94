//! Dates. One without a year is the next such day, or the last in a sentence about the past.

use jiff::ToSpan;
use jiff::civil::Date;

use super::numbers::DAY;
use super::words::{after, at};
use super::{Mention, Word, longest, phrases};

const WEEKDAYS: [&str; 7] = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
const MONTHS: &str = "january february march april may june july august september october november december";
const DAYS_AWAY: [(&str, i64); 13] = [
    ("today", 0),
    ("todays", 0),
    ("tonight", 0),
    ("this morning", 0),
    ("this afternoon", 0),
    ("this evening", 0),
    ("tomorrow", 1),
    ("tomorrows", 1),
    ("day after tomorrow", 2),
    ("next week", 7),
    ("yesterday", -1),
    ("last night", -1),
    ("day before yesterday", -2),
];
const FEASTS: [(&str, i8, i8); 9] = [
    ("new year 's day", 1, 1),
    ("new years day", 1, 1),
    ("valentine 's day", 2, 14),
    ("halloween", 10, 31),
    ("christmas eve", 12, 24),
    ("christmas", 12, 25),
    ("boxing day", 12, 26),
    ("new year 's eve", 12, 31),
    ("new years eve", 12, 31),
];

pub(super) fn shifts(words: &[Word]) -> Vec<Mention<i64>> {
    let shifts = [
        ("day after", 1),
        ("next day", 1),
        ("day later", 1),
        ("day before", -1),
        ("day earlier", -1),
        ("week later", 7),
    ];
    let mut found = phrases(words, |said| {
        shifts.into_iter().find(|(phrase, _)| *phrase == said).map(|(_, days)| (days, "weekday"))
    });
    found.retain(|shift| !matches!(at(words, shift.words.end), "tomorrow" | "yesterday"));
    found
}

pub(super) fn month(word: &str) -> Option<i8> {
    let is_it = |name: &str| name == word || matches!(word.len(), 3 | 4) && name.starts_with(word);
    MONTHS.split(' ').position(is_it).map(|index| index as i8 + 1)
}

pub(super) fn find(
    words: &[Word],
    numbers: &[Mention<f64>],
    durations: &[Mention<f64>],
    today: Date,
) -> Vec<Mention<Date>> {
    let is_past = words.iter().any(|word| matches!(&*word.plain, "was" | "were" | "did" | "since" | "happened"));
    let way = if is_past { -1 } else { 1 };
    let days_away = |days: i64| today.checked_add(jiff::Span::new().try_days(days).ok()?).ok();
    let nearest = |fits: &dyn Fn(Date) -> bool| today.series(way.days()).take(4 * 366).find(|&date| fits(date));
    let year_at = |index: usize| {
        let index = after(words, index, ",").unwrap_or(index);
        let year = at(words, index).parse().ok().filter(|year| (1000..3000).contains(year))?;
        Some((year, index + 1))
    };
    let mut found = Vec::new();
    let mut add = |date: Option<Date>, span, manner| found.extend(date.map(|date| Mention::new(date, span, manner)));
    let mut add_day = |month: i8, day: i8, start: usize, end: usize| match year_at(end) {
        Some((year, end)) => add(Date::new(year, month, day).ok(), start..end, "full"),
        None => add(nearest(&|date| (date.month(), date.day()) == (month, day)), start..end, "calendar"),
    };

    let days =
        || numbers.iter().filter(|day| matches!(day.manner, "digits" | "words" | "ordinal") && day.value <= 31.0);
    for Mention { value, words: span, .. } in days() {
        let following = after(words, span.end, "of").unwrap_or(span.end);
        let before = span.start.wrapping_sub(if at(words, span.start.wrapping_sub(1)) == "the" { 2 } else { 1 });
        if let Some(month) = month(at(words, before)) {
            add_day(month, *value as i8, before, span.end);
        } else if let Some(month) = month(at(words, following)) {
            add_day(month, *value as i8, span.start, following + 1);
        }
    }
    for (index, (feast, month, day)) in (0..words.len()).flat_map(|index| FEASTS.map(|feast| (index, feast))) {
        after(words, index, feast).into_iter().for_each(|end| add_day(month, day, index, end));
    }
    for day in days().filter(|day| day.manner == "ordinal" && at(words, day.words.start.wrapping_sub(1)) == "the") {
        let start = day.words.start - 1;
        let start = start - usize::from(WEEKDAYS.contains(&at(words, start.wrapping_sub(1))));
        if month(at(words, after(words, day.words.end, "of").unwrap_or(day.words.end))).is_none()
            && month(at(words, start.wrapping_sub(1))).is_none()
        {
            add(nearest(&|date| f64::from(date.day()) == day.value), start..day.words.end, "day of the month");
        }
    }
    for (index, word) in words.iter().enumerate() {
        add(word.plain.parse().ok().filter(|_| word.plain.contains('-')), index..index + 1, "full");
        for (phrase, days) in DAYS_AWAY {
            after(words, index, phrase).into_iter().for_each(|end| add(days_away(days), index..end, phrase));
        }
        let name = if word.plain == "weekend" { "saturday" } else { word.plain.trim_end_matches('s') };
        if let Some(weekday) = WEEKDAYS.iter().position(|weekday| *weekday == name) {
            let ahead = (weekday as i64 - i64::from(today.weekday().to_monday_zero_offset())).rem_euclid(7);
            let lead = at(words, index.wrapping_sub(1));
            let (days, start) = match lead {
                "this" => (ahead, index - 1),
                "last" => (ahead - 7, index - 1),
                _ if is_past => (ahead - 7, index),
                _ => (if ahead == 0 { 7 } else { ahead }, index - usize::from(lead == "next")),
            };
            add(days_away(days), start..index + 1, "weekday");
        }
    }
    for Mention { value, words: span, .. } in durations.iter().filter(|duration| duration.value >= DAY) {
        let days = (value / DAY) as i64;
        let from_now = ["from now", "from today"].into_iter().find_map(|phrase| after(words, span.end, phrase));
        if let Some(end) = from_now {
            add(days_away(days), span.start..end, "offset");
        } else if at(words, span.end) == "ago" {
            add(days_away(-days), span.start..span.end + 1, "offset");
        } else if at(words, span.start.wrapping_sub(1)) == "in" {
            add(days_away(days), span.start - 1..span.end, "offset");
        }
    }
    found.sort_by_key(|date| date.words.start);
    longest(found)
}
