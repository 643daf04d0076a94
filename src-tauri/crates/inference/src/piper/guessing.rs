//! Sounding out a word that is not in the dictionary. Most are names, so vowels get their European values.

const VOWELS: &str = "AIQWYaiuɑɐɒɔəɛɜɪʊʌ";
const SHORTEST_PART: usize = 4;
const LONGEST_WORD: usize = 40;

/// The first that fits is taken. `$` is the end of the word.
#[rustfmt::skip]
const RULES: &[(&str, &str)] = &[
    ("tion", "ʃən"), ("ough", "Q"), ("eaux", "Q"), ("eau", "Q"), ("igh", "I"), ("sch", "ʃ"), ("tch", "ʧ"),
    ("ch", "ʧ"), ("sh", "ʃ"), ("zh", "ʒ"), ("th", "θ"), ("ph", "f"), ("ck", "k"), ("kh", "k"), ("gh", "ɡ"),
    ("wh", "w"), ("ng$", "ŋ"), ("qu", "kw"), ("ce$", "s"), ("ce", "sɛ"), ("ci", "sɪ"), ("ya", "ja"), ("yo", "jɒ"),
    ("yu", "juː"), ("ye", "jɛ"), ("er$", "ə"), ("ar$", "ɑː"), ("or$", "ɔː"), ("on$", "ən"), ("ey$", "i"),
    ("aa", "ɑː"), ("ee", "iː"), ("ea", "iː"), ("ie", "iː"), ("oo", "uː"), ("ou", "uː"), ("oa", "Q"), ("ow", "Q"),
    ("ai", "I"), ("ay", "A"), ("ei", "A"), ("au", "W"), ("oi", "Y"), ("oy", "Y"), ("eu", "uː"),
    ("a$", "ə"), ("e$", ""), ("i$", "i"), ("o$", "Q"), ("y$", "i"), ("h$", ""),
    ("a", "a"), ("e", "ɛ"), ("i", "ɪ"), ("o", "ɒ"), ("u", "uː"), ("y", "ɪ"),
    ("c", "k"), ("g", "ɡ"), ("j", "ʤ"), ("q", "k"), ("r", "ɹ"), ("x", "ks"), ("'", ""), ("$", ""),
];

pub fn starts_with_vowel(sounds: &str) -> bool {
    sounds.trim_start_matches(['ˈ', 'ˌ']).starts_with(|sound| VOWELS.contains(sound))
}

/// `word` is ASCII.
pub fn sounds(word: &str, look_up: &dyn Fn(&str) -> Option<String>) -> String {
    let word = word[..word.len().min(LONGEST_WORD)].to_lowercase();
    let mut cuts = SHORTEST_PART..=word.len().saturating_sub(SHORTEST_PART);
    let compound = cuts.find_map(|at| Some(look_up(&word[..at])? + &look_up(&word[at..])?.replace('ˈ', "ˌ")));
    let letters = || look_up(&word.to_uppercase()).filter(|_| !word.contains(['a', 'e', 'i', 'o', 'u', 'y']));
    compound.or_else(letters).unwrap_or_else(|| by_rule(&word))
}

fn by_rule(word: &str) -> String {
    let word = format!("{word}$");
    let (mut rest, mut sounds) = (word.as_str(), Vec::new());
    while !rest.is_empty() {
        let rule = RULES.iter().find(|(letters, _)| rest.starts_with(letters));
        let (letters, sound) = rule.copied().unwrap_or((&rest[..1], &rest[..1]));
        sounds.push(sound);
        rest = &rest[letters.len()..];
    }
    sounds.dedup();
    let mut sounds = sounds.concat();
    let vowels: Vec<_> = sounds.match_indices(|sound| VOWELS.contains(sound)).map(|(at, _)| at).collect();
    if let Some(&stressed) = vowels.get(vowels.len().saturating_sub(2)) {
        sounds.insert(stressed, 'ˈ');
    }
    sounds
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_sounded_out_with_the_stress_on_its_last_vowel_but_one() {
        assert_eq!(["tamako", "reachy", "brolly"].map(by_rule), ["tamˈakQ", "ɹˈiːʧi", "bɹˈɒli"]);
    }
}
