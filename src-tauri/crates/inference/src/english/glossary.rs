//! Everyday names for the codes that schemas ask for.

use std::collections::HashMap;
use std::sync::LazyLock;

use iso_currency::{Currency, IntoEnumIterator};

use super::words::joined;
use super::{Mention, Word, phrases, words};

/// Stems that are currencies only in capitals.
const ALSO_WORDS: &str = "all tri cup top pen mad bob sos mop gel cop bam rub mark gold sum som ron";

/// Each code in a section of `glossary.txt`, with each of its names.
pub(super) fn section(title: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let lines = include_str!("glossary.txt").lines().skip_while(move |line| line.strip_prefix("## ") != Some(title));
    let entries = lines.skip(1).map_while(|line| line.split_once(": "));
    entries.flat_map(|(code, names)| names.split(", ").map(move |name| (code, name)))
}

pub(super) fn look_up(title: &str, name: &str) -> Option<&'static str> {
    static ALL: LazyLock<HashMap<&str, HashMap<String, &str>>> = LazyLock::new(|| {
        let names = |title| (title, section(title).map(|(code, name)| (joined(&words(name)), code)).collect());
        ["acts", "currencies", "tickers", "zones"].map(names).into()
    });
    ALL.get(title)?.get(name).copied()
}

/// The family of a verb that tools are named by.
pub fn act_of(verb: &str) -> Option<&'static str> {
    look_up("acts", verb).or_else(|| look_up("acts", verb.strip_suffix('s')?))
}

pub(super) fn currencies(said: &[Word]) -> Vec<Mention<&'static str>> {
    static NAMES: LazyLock<HashMap<String, &str>> = LazyLock::new(|| {
        let mut names = HashMap::new();
        for currency in Currency::iter().filter(|currency| !currency.is_fund() && !currency.is_special()) {
            let name = joined(&words(currency.name()));
            names.extend([(currency.code().to_lowercase(), currency.code()), (name.clone(), currency.code())]);
            // "Hungarian forint" gives "forint". The glossary settles the names that countries share.
            names.entry(name.rsplit(' ').next().unwrap_or_default().to_owned()).or_insert(currency.code());
        }
        names
    });
    let named = |name: &str| look_up("currencies", name).or_else(|| NAMES.get(name).copied());
    let mut found = phrases(said, |name| {
        let singular = |plural| name.strip_suffix(plural).filter(|name| name.len() > 2).and_then(named);
        Some((named(name).or_else(|| singular("s")).or_else(|| singular("r"))?, "currency"))
    });
    found.retain(|currency| {
        let word = &said[currency.words.start];
        word.shape == "capitals" || currency.words.len() > 1 || !ALSO_WORDS.split(' ').any(|common| common == word.stem)
    });
    found
}

pub(super) fn languages(said: &[Word]) -> Vec<Mention<(&'static str, &'static str)>> {
    static NAMES: LazyLock<HashMap<String, (&str, &str)>> = LazyLock::new(|| {
        let named = isolang::languages().filter_map(|language| Some((language.to_639_1()?, language.to_name())));
        let mut names: HashMap<_, _> = named.map(|(code, name)| (name.to_lowercase(), (code, name))).collect();
        names.extend(section("languages").map(|(code, name)| (name.to_lowercase(), (code, name))));
        names
    });
    phrases(said, |name| Some((*NAMES.get(name)?, "language")))
}

pub(super) fn tickers(said: &[Word]) -> Vec<Mention<&'static str>> {
    phrases(said, |name| Some((look_up("tickers", name)?, "company")))
}

/// The ways to say one of an enum's values, as stems: "kg" is also "kilo".
pub fn spellings(value: &str) -> Vec<Vec<String>> {
    let plain = joined(&words(value));
    static SYNONYMS: LazyLock<Vec<Vec<String>>> = LazyLock::new(|| {
        let mut groups = HashMap::<_, Vec<_>>::new();
        for (first, other) in section("synonyms") {
            groups.entry(first).or_insert_with(|| vec![joined(&words(first))]).push(joined(&words(other)));
        }
        let mut groups: Vec<_> = groups.into_values().collect();
        groups.sort();
        groups
    });
    let synonyms = SYNONYMS
        .iter()
        .filter(|group| group.iter().any(|name| *name == plain || plain.strip_suffix('s') == Some(name)));
    let stems = |name: &String| words(name).into_iter().map(|word| word.stem).collect::<Vec<_>>();
    let mut all: Vec<_> = std::iter::once(&plain).chain(synonyms.flatten()).map(stems).collect();
    all.retain(|stems| !stems.is_empty());
    all.dedup();
    all
}
