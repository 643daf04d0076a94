use std::collections::HashSet;
use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;
use rust_stemmers::{Algorithm, Stemmer};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Words that say nothing of the topic.
const FILLER: &str = "a about actually again all also am an and any are as at be been bit but by can could did do does \
    for from get give go going got had has have he her here hey hi him his how i if im in into is it its just let lets \
    like me much my need now of oh ok okay on one or our out please reachy robot shall she should so some something tell \
    than that thats the their them then there these they this those to too up us want was we were what whats when where \
    which who whos why will with would you your 's 'd 'll 'm 're 've";

#[derive(Clone, Debug, PartialEq)]
pub struct Word {
    pub bytes: Range<usize>,
    /// In lower case, without accents.
    pub plain: String,
    pub stem: String,
    pub shape: &'static str,
    /// No space parts it from the word before, as in "3pm".
    pub is_glued: bool,
}

impl Word {
    pub fn is_mark(&self) -> bool {
        self.shape == "mark"
    }

    pub fn is_content(&self) -> bool {
        static FILLERS: LazyLock<HashSet<&str>> = LazyLock::new(|| FILLER.split_whitespace().collect());
        !self.is_mark() && !FILLERS.contains(self.plain.as_str())
    }
}

/// A hyphen between words is dropped, so "twenty-five" reads as "twenty five".
pub fn words(text: &str) -> Vec<Word> {
    static WORD: LazyLock<Regex> = LazyLock::new(|| {
        let pattern = r#"(?xi)
            (?<link> (?:https?://|www\.) [^\s"”]* [^\s"”'’.,;:!?)]
                | [\w.+-]+ @ [\w-]+ (?:\.[\w-]+)+
                | (?:[\w~.-]*/)* [a-z][\w-]+ (?:\.[a-z][a-z0-9]+)+ (?:/[\w/.%-]*\w)? )
            | (?<digits> [0-9]{4}-[0-9]{2}-[0-9]{2} | [0-9]{1,2}:[0-9]{2}
                | [0-9]{1,3}(?:,[0-9]{3})+(?:\.[0-9]+)?\b | [0-9]+(?:\.[0-9]+)* )
            | (?<letters> [ap]\.m\b\.? | o['’]clock | [\p{L}\p{M}]+(?:['’]t\b)? | \b['’](?:s|d|ll|m|re|ve)\b )
            | \S"#;
        Regex::new(pattern).expect("the pattern is fixed")
    });
    let stemmer = Stemmer::create(Algorithm::English);
    let is_letter = |character: Option<char>| character.is_some_and(char::is_alphabetic);
    let word = |found: regex::Captures| {
        let whole = found.get(0)?;
        let (before, after) = (text[..whole.start()].chars().next_back(), text[whole.end()..].chars().next());
        if matches!(whole.as_str(), "-" | "_") && (is_letter(after) && before.is_some_and(char::is_alphanumeric)) {
            return None;
        }
        let capitals = whole.as_str().chars().filter(|character| character.is_uppercase()).count();
        let shape = match ["link", "digits", "letters"].into_iter().find(|name| found.name(name).is_some()) {
            Some("letters") if capitals > 1 => "capitals",
            Some("letters") if capitals == 1 && whole.as_str() != "I" => "capital",
            other => other.unwrap_or("mark"),
        };
        let letters = whole.as_str().nfd().filter(|&character| !is_combining_mark(character));
        let plain = letters.collect::<String>().to_lowercase().replace('’', "'").replace(['“', '”'], "\"");
        let is_glued = before.is_some_and(|before| !before.is_whitespace());
        Some(Word { bytes: whole.range(), stem: stemmer.stem(&plain).into_owned(), plain, shape, is_glued })
    };
    WORD.captures_iter(text).filter_map(word).collect()
}

pub fn content_stems(text: &str) -> Vec<String> {
    let mut seen = HashSet::new();
    let stems = words(text).into_iter().filter(Word::is_content).map(|word| word.stem);
    stems.filter(|stem| seen.insert(stem.clone())).collect()
}

pub(super) fn joined(words: &[Word]) -> String {
    words.iter().map(|word| word.plain.as_str()).collect::<Vec<_>>().join(" ")
}

/// The word at `index`, or nothing past either end.
pub(super) fn at(words: &[Word], index: usize) -> &str {
    words.get(index).map_or("", |word| &word.plain)
}

/// The end of `phrase`, if it starts at `start`.
pub(super) fn after(words: &[Word], start: usize, phrase: &str) -> Option<usize> {
    phrase.split(' ').try_fold(start, |index, word| (at(words, index) == word).then(|| index + 1))
}

/// What stands between quotation marks.
pub(super) fn quotes(words: &[Word]) -> Vec<Range<usize>> {
    let (mut quotes, mut open) = (Vec::new(), None);
    for (index, word) in words.iter().enumerate().filter(|(_, word)| matches!(&*word.plain, "\"" | "'" | "‘")) {
        match open {
            None if !word.is_glued => open = Some(index + 1),
            Some(start) if word.is_glued && start < index => {
                quotes.push(start..index);
                open = None;
            }
            _ => {}
        }
    }
    quotes
}
