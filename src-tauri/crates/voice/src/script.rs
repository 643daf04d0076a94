//! Cuts streaming text into sentences, and leaves out what should not be read aloud.

use std::sync::LazyLock;

use regex::Regex;

/// A sentence that runs on is cut at a comma or a space, which bounds the wait for it.
const LONGEST_LINE: usize = 300;
const NOT_AN_END: &[&str] = &["mr", "mrs", "ms", "dr", "prof", "st", "mt", "vs", "no", "e.g", "i.e", "approx"];

static UNSPOKEN: LazyLock<Vec<(Regex, &str)>> = LazyLock::new(|| {
    let rules = [
        (r"!\[[^\]]*\]\([^)]*\)|\[\^?\d+\]|</?[a-zA-Z][a-zA-Z0-9]*(\s[^>]*)?/?>", " "),
        (r"\[([^\]]*)\]\([^)]*\)", "$1"),
        (r#"(?i)<?\b([a-z][a-z0-9+]*://|www\.|data:)\S*[^\s.,;:!?)"']"#, "the link"),
        (r"(?i)\b[a-z0-9.-]+\.[a-z]{2,}/\S*[^\s.,;:!?)]", "the link"),
        (r"^\s*(#+|>+|[-*+•]|\d{1,2}[.)])\s+(\[[ xX]\]\s)?|^\s*\||\|\s*$", ""),
        (r"(\d)\s*\*\s*(\d)", "$1 × $2"),
        (r"\s*\|\s*", ", "),
        (r"[*`]|~~", ""),
        (r"[\s_]+", " "),
    ];
    rules.into_iter().map(|(pattern, with)| (Regex::new(pattern).expect("the pattern is fixed"), with)).collect()
});

#[derive(Debug, PartialEq)]
pub(crate) struct Line {
    /// Empty if there is nothing to say.
    pub words: String,
    /// Where in the text it ends.
    pub end: usize,
}

#[derive(Default)]
pub(crate) struct Script {
    pub text: String,
    pub is_finished: bool,
    read: usize,
    is_in_code: bool,
}

impl Script {
    pub fn whole(text: &str) -> Self {
        Self { text: text.into(), is_finished: true, ..Self::default() }
    }

    /// `None` until a whole sentence has come.
    pub fn next_line(&mut self) -> Option<Line> {
        let rest = &self.text[self.read..];
        let is_fence = ["```", "~~~"].iter().any(|fence| rest.trim_start_matches(' ').starts_with(fence));
        let is_code = is_fence || self.is_in_code;
        let length = if is_code { rest.find('\n').map(|at| at + 1) } else { sentence_length(rest) };
        let length = length.or(self.is_finished.then_some(rest.len())).filter(|&length| length > 0)?;
        let words = if is_code { String::new() } else { speakable(&rest[..length]) };
        self.is_in_code ^= is_fence;
        self.read += length;
        Some(Line { words, end: self.read })
    }
}

fn sentence_length(text: &str) -> Option<usize> {
    let (mut open_brackets, mut last_comma) = (0_usize, None);
    for (at, space) in text.match_indices(char::is_whitespace) {
        let (before, end) = (&text[..at], at + space.len());
        let word = before.rsplit(char::is_whitespace).next().unwrap_or_default();
        open_brackets = (open_brackets + word.matches('[').count()).saturating_sub(word.matches(']').count());
        if space == "\n" || open_brackets == 0 && ends_sentence(word, before.trim_start() == word) {
            return Some(end);
        }
        if at > LONGEST_LINE {
            return last_comma.or(Some(end));
        }
        last_comma = (open_brackets == 0 && word.ends_with([',', ';', ':'])).then_some(end).or(last_comma);
    }
    None
}

fn ends_sentence(word: &str, is_first: bool) -> bool {
    let word = word.trim_end_matches(['"', '”', '\'', ')', '*', '_']);
    let Some(stem) = word.strip_suffix('.') else { return word.ends_with(['!', '?', '…']) };
    let is_initial = stem
        .rsplit('.')
        .next()
        .is_some_and(|last| last.len() == 1 && last != "I" && last.chars().all(char::is_uppercase));
    let is_list_number = is_first && stem.len() <= 2 && stem.parse::<u8>().is_ok();
    !is_initial && !is_list_number && !NOT_AN_END.contains(&stem.to_lowercase().as_str())
}

fn speakable(markdown: &str) -> String {
    let words = UNSPOKEN.iter().fold(markdown.to_owned(), |text, (rule, with)| rule.replace_all(&text, *with).into());
    if words.contains(char::is_alphanumeric) { words.trim().to_owned() } else { String::new() }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn lines(text: &str, piece: usize) -> Vec<Line> {
        let (mut script, mut lines) = (Script::default(), Vec::new());
        for piece in text.chars().collect::<Vec<_>>().chunks(piece) {
            script.text.extend(piece);
            lines.extend(std::iter::from_fn(|| script.next_line()));
        }
        script.is_finished = true;
        lines.into_iter().chain(std::iter::from_fn(|| script.next_line())).collect()
    }

    fn said(text: &str) -> Vec<String> {
        lines(text, 3).into_iter().map(|line| line.words).filter(|words| !words.is_empty()).collect()
    }

    #[test]
    fn sentences_end_where_a_reader_would_stop() {
        assert_eq!(
            said("Dr. J. Smith paid $3.50 in St. Ives. \"Really?\" Yes"),
            ["Dr. J. Smith paid $3.50 in St. Ives.", "\"Really?\"", "Yes"]
        );
    }

    #[test]
    fn markdown_addresses_and_code_are_not_read_out() {
        let text = "## Today\n1. **Sunny**, see [the map. It helps](https://a.example/x).\n- Or https://b.example/y?z=1.\n\
                    ```py\nprint(1). x\n```\n| Day | High |\n|---|---|\n![chart](c.png) 2 * 3 is `six`[1].";
        assert_eq!(
            said(text),
            ["Today", "Sunny, see the map. It helps.", "Or the link.", "Day, High", "2 × 3 is six ."]
        );
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn how_the_text_arrives_changes_nothing(text in r"([a-zé.?*\[\]|,] ?|\n|```|https://){0,200}", piece in 1..9usize) {
            let whole = lines(&text, usize::MAX);
            prop_assert_eq!(whole.last().map_or(0, |line| line.end), text.len());
            prop_assert_eq!(lines(&text, piece), whole);
        }
    }
}
