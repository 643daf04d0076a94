//! Guesses at a model's token counts, without its tokenizer.

use crate::Tool;

/// Cautious: 3.5 ASCII characters a token, and one for any other.
pub fn tokens(text: &str) -> usize {
    text.chars().map(token_sevenths).sum::<usize>().div_ceil(7)
}

pub fn token_sevenths(character: char) -> usize {
    if character.is_ascii() { 2 } else { 7 }
}

impl Tool {
    /// What offering it adds to every request.
    pub fn tokens(&self) -> u32 {
        const WRAPPING: usize = 20;
        let texts = [&self.id, &self.description, &self.parameters.to_string()];
        (WRAPPING + texts.into_iter().chain(&self.examples).map(|text| tokens(text)).sum::<usize>()) as u32
    }
}
