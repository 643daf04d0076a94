//! Removes `<think>…</think>` from text that arrives in arbitrary pieces.

const OPEN: &str = "<think>";
const CLOSE: &str = "</think>";

#[derive(Default)]
pub(super) struct ThinkingFilter {
    /// What may yet turn out to be the start of a tag.
    held: String,
    thinking: bool,
    has_spoken: bool,
}

impl ThinkingFilter {
    /// The part of the text so far that is now safe to say.
    pub fn push(&mut self, piece: &str) -> String {
        self.held += piece;
        let mut spoken = String::new();
        loop {
            let tag = if self.thinking { CLOSE } else { OPEN };
            let found = self.held.find(tag);
            let partial = (1..tag.len()).rev().find(|&length| self.held.ends_with(&tag[..length])).unwrap_or(0);
            let before = self.held.drain(..found.unwrap_or(self.held.len() - partial));
            spoken.extend(before.filter(|_| !self.thinking));
            if found.is_none() {
                return self.without_leading_space(spoken);
            }
            self.held.drain(..tag.len());
            self.thinking = !self.thinking;
        }
    }

    pub fn finish(&mut self) -> String {
        if self.thinking { String::new() } else { std::mem::take(&mut self.held) }
    }

    fn without_leading_space(&mut self, text: String) -> String {
        let text = if self.has_spoken { text } else { text.trim_start().to_owned() };
        self.has_spoken |= !text.is_empty();
        text
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn thinking_is_dropped_however_the_text_is_cut(
            thought in "[a-z<> \n]{0,20}",
            said in "[A-Zé<][a-s<>é ]{0,20}",
            size in 1..9usize,
        ) {
            let characters: Vec<_> = format!("<think>{thought}</think>\n\n{said}").chars().collect();
            let mut filter = ThinkingFilter::default();
            let spoken: String = characters.chunks(size).map(|piece| filter.push(&String::from_iter(piece))).collect();
            prop_assert_eq!(spoken + &filter.finish(), said);
        }
    }
}
