//! Words to the sounds that the voices were trained on, which are eSpeak's for British English.
//! eSpeak itself is under the GPL, so they come from Misaki's dictionary and are respelled.

use misaki_rs::lexicon::TokenContext;
use misaki_rs::{Language, Lexicon, data};
use unicode_normalization::UnicodeNormalization;

use super::guessing;

const PUNCTUATION: &str = ",.;:!?";
const RESPELLED: [(&str, &str); 13] = [
    ("A", "eɪ"),
    ("I", "aɪ"),
    ("W", "aʊ"),
    ("Y", "ɔɪ"),
    ("Q", "əʊ"),
    ("ʤ", "dʒ"),
    ("ʧ", "tʃ"),
    ("ᵊ", "ə"),
    ("ɛː", "eə"),
    ("ɪə", "iə"),
    ("ɑːns", "ans"),
    ("wˌɒt", "wˈɒt"),
    ("ɑːst", "ast"),
];

pub struct Pronouncer(Lexicon);

impl Default for Pronouncer {
    /// `Lexicon::new` would link the American dictionaries too.
    fn default() -> Self {
        let (golds, silvers) = rayon::join(data::load_gb_gold, data::load_gb_silver);
        Self(Lexicon { lang: Language::EnglishGB, cap_stresses: (0.5, 2.0), golds, silvers })
    }
}

impl Pronouncer {
    /// Empty if it has no word in Latin letters.
    pub fn sentence(&self, text: &str) -> String {
        let plain: String =
            text.replace('’', "'").nfd().filter(|letter| !matches!(letter, '\u{300}'..='\u{36f}')).collect();
        let is_in_word = |letter: char| letter.is_ascii_alphabetic() || letter == '\'';
        let pieces: Vec<_> = plain.split_inclusive(|letter| !is_in_word(letter)).collect();
        let (mut backwards, mut next_is_vowel) = (Vec::new(), None);
        // From the end, because "the", "to" and a final r depend on the sound that follows.
        for piece in pieces.into_iter().rev() {
            if let Some(mark) = piece.chars().last().filter(|&mark| PUNCTUATION.contains(mark)) {
                backwards.push(format!("{mark} "));
                next_is_vowel = None;
            }
            let word = piece.trim_matches(|letter: char| !letter.is_ascii_alphabetic());
            if !word.is_empty() {
                let sounds = self.word(word, next_is_vowel);
                let link =
                    if next_is_vowel == Some(true) && word.trim_end_matches('e').ends_with('r') { "ɹ" } else { "" };
                backwards.push(format!("{sounds}{link}{}", if next_is_vowel.is_some() { " " } else { "" }));
                next_is_vowel = Some(guessing::starts_with_vowel(&sounds));
            }
        }
        let sounds: String = backwards.into_iter().rev().collect();
        let sounds = RESPELLED.iter().fold(sounds, |sounds, (from, to)| sounds.replace(from, to));
        match sounds.trim_start_matches(|mark| mark == ' ' || PUNCTUATION.contains(mark)).trim_end() {
            sounds if sounds.is_empty() || sounds.ends_with(['.', '?', '!', ',']) => sounds.to_owned(),
            sounds => format!("{sounds}."),
        }
    }

    fn word(&self, word: &str, future_vowel: Option<bool>) -> String {
        let part_of_speech = match word {
            "a" | "A" if future_vowel.is_some() => "DT",
            "I" => "PRP",
            "in" | "In" => "IN",
            "US" | "IT" | "WHO" | "AM" => "NNP",
            _ => "",
        };
        let context = TokenContext { future_vowel, future_to: false };
        let look_up = |word: &str| Some(self.0.get_word(word, part_of_speech, None, Some(&context))?.0);
        look_up(word).unwrap_or_else(|| guessing::sounds(word, &look_up))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_sound_as_they_do_beside_their_neighbours() {
        let pronouncer = Pronouncer::default();
        assert_eq!(pronouncer.sentence("The weather in Paris, the apple"), "ðə wˈɛðəɹ ɪn pˈaɹɪs, ði ˈapəl.");
        assert_eq!(pronouncer.sentence("I’m Reachy!"), "ˌaɪm ɹˈiːtʃi!");
        assert_eq!(pronouncer.sentence("안녕 🙂."), "");
    }
}
