//! Countries, American states, and towns of 50,000 people or more, with their time zones.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::words::{after, joined};
use super::{Mention, Word, glossary, longest, phrases, words};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    /// "country", "region" or "town".
    pub kind: &'static str,
    pub zone: &'static str,
    /// ISO 3166.
    pub country: &'static str,
    pub latitude: f64,
    pub longitude: f64,
    thousands: u32,
}

/// Namesakes, the most populous first.
static PLACES: LazyLock<HashMap<String, Vec<Place>>> = LazyLock::new(|| {
    let (mut places, mut heading) = (HashMap::<_, Vec<_>>::new(), ("", ""));
    for line in include_str!("places.tsv").lines() {
        match line.split('\t').collect::<Vec<_>>()[..] {
            [zone, country] => heading = (zone, country),
            [kind, name, latitude, longitude, thousands] => places.entry(key(name)).or_default().push(Place {
                kind,
                zone: heading.0,
                country: heading.1,
                latitude: latitude.parse().unwrap_or_default(),
                longitude: longitude.parse().unwrap_or_default(),
                thousands: thousands.parse().unwrap_or_default(),
            }),
            _ => {}
        }
    }
    places.values_mut().for_each(|namesakes| namesakes.sort_by_key(|place| std::cmp::Reverse(place.thousands)));
    for (name, alias) in glossary::section("places") {
        if let Some(&place) = places.get(&key(name)).and_then(|namesakes| namesakes.first()) {
            // An island or a province is only near the town that stands for it.
            let kind = if place.kind == "town" && alias.starts_with('~') { "region" } else { place.kind };
            places.entry(key(alias.trim_start_matches('~'))).or_default().insert(0, Place { kind, ..place });
        }
    }
    places
});

fn key(name: &str) -> String {
    if name.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b' ') {
        return name.to_ascii_lowercase();
    }
    joined(&words(name))
}

pub(super) fn find(words: &[Word]) -> Vec<Mention<Place>> {
    let mut named = phrases(words, |name| Some((PLACES.get(name)?.as_slice(), "")));
    named.retain(|name| {
        let word = &words[name.words.start];
        name.words.len() > 1
            || word.is_content()
            || word.shape == "capitals"
            || word.plain == "us" && word.shape != "letters"
    });
    let place = |name: &Mention<&[Place]>| {
        // "Portland, Maine" is the Portland that keeps Maine's time, or else it is somewhere in Maine.
        let next = after(words, name.words.end, ",").unwrap_or(name.words.end);
        let around = named.iter().find(|area| area.words.start == next && area.value[0].kind != "town");
        let Some(area) = around.filter(|_| name.value.iter().any(|place| place.kind == "town")) else {
            let place = name.value[0];
            let manner = if place.kind == "town" && place.thousands < 250 { "small town" } else { place.kind };
            return Mention::new(place, name.words.clone(), manner);
        };
        let whole = area.value[0];
        let is_in =
            |place: &&Place| place.zone == whole.zone || whole.kind == "country" && place.country == whole.country;
        let place = name.value.iter().find(is_in).copied().unwrap_or(whole);
        Mention::new(place, name.words.start..area.words.end, "town in")
    };
    longest(named.iter().map(place).collect())
}

pub(super) fn zones(words: &[Word], places: &[Mention<Place>]) -> Vec<Mention<String>> {
    let of_place =
        |place: &Mention<Place>| Mention::new(place.value.zone.to_owned(), place.words.clone(), place.manner);
    let mut found: Vec<_> = places.iter().map(of_place).collect();
    found.extend(phrases(words, |name| {
        let spelled = name.replace(" / ", "/").replace(' ', "_");
        let stated = spelled.contains('/').then(|| jiff::tz::db().get(&spelled).ok()).flatten();
        let stated = stated.and_then(|zone| zone.iana_name().map(String::from));
        Some((stated.or_else(|| glossary::look_up("zones", name).map(String::from))?, "zone"))
    }));
    found.sort_by_key(|zone| zone.words.start);
    longest(found)
}
