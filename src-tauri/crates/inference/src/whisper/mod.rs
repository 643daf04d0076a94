//! Speech to English text.

mod mel;
mod network;

use std::collections::{HashMap, HashSet};
use std::io;
use std::path::Path;

use protocol::{HEARING_RATE, Recognizer, Result};

use self::mel::{HOP, Mel};
use self::network::Network;
use crate::ModelFolder;
use crate::files::{Pack, WHISPER_VOCABULARY, WHISPER_WEIGHTS};

const END: usize = 50_257;
const NO_SPEECH: usize = 50_362;
/// Start, English, transcribe, no timestamps.
const PROMPT: [usize; 4] = [50_258, 50_259, 50_359, 50_363];
const ALL_TOKENS: usize = 51_865;
/// The thirty seconds that it was trained on.
const FULL_FRAMES: usize = 3000;
/// It takes most of its time over the silence that pads a short sentence. With too little, it repeats itself.
const PADDING_FRAMES: usize = 400;
const FEWEST_FRAMES: usize = 700;
const MOST_TOKENS_A_SECOND: usize = 7;
/// Mean logarithms of the tokens' chances.
const DOUBTFUL: f32 = -0.8;
const GUESSWORK: f32 = -1.2;
const HOPELESS: f32 = -1.4;

pub struct Whisper {
    mel: Mel,
    network: Network,
    /// What it may write: the end, then the pieces of words in Latin letters.
    candidates: Vec<usize>,
    spellings: HashMap<usize, Vec<u8>>,
}

struct Reading {
    tokens: Vec<usize>,
    confidence: f32,
    chance_of_no_speech: f32,
    has_ended: bool,
}

impl Whisper {
    /// Blocks.
    pub fn load(folder: &ModelFolder) -> Result<Self> {
        folder.load(Pack::Speech, |models| {
            let spellings = spellings(&WHISPER_VOCABULARY.path(models))?;
            let mut candidates: Vec<_> = spellings.keys().copied().chain([END]).collect();
            candidates.sort_unstable();
            Ok(Self {
                mel: Mel::default(),
                network: Network::load(&WHISPER_WEIGHTS.path(models))?,
                candidates,
                spellings,
            })
        })
    }

    fn read(&self, speech: &[f32], frames: usize, is_wanted: &dyn Fn() -> bool) -> Option<Reading> {
        let mut memory = self.network.listen(&self.mel.of(speech, frames), is_wanted)?;
        let mut rows = self.network.read(&mut memory, &PROMPT);
        // After the start token it names a language, or says that there is no speech.
        let openings: Vec<_> = (END..ALL_TOKENS).collect();
        let chance_of_no_speech = self.network.chances(&rows, 0, &openings)[NO_SPEECH - END];
        let most = 8 + MOST_TOKENS_A_SECOND * speech.len() / HEARING_RATE as usize;
        let (mut tokens, mut sum, mut last) = (Vec::new(), 0.0, PROMPT.len() - 1);
        while tokens.last() != Some(&END) && tokens.len() < most {
            is_wanted().then_some(())?;
            if let Some(&token) = tokens.last() {
                (rows, last) = (self.network.read(&mut memory, &[token]), 0);
            }
            let chances = self.network.chances(&rows, last, &self.candidates);
            let (&token, chance) = self.candidates.iter().zip(chances).max_by(|a, b| a.1.total_cmp(&b.1))?;
            tokens.push(token);
            sum += chance.ln();
        }
        let (confidence, has_ended) = (sum / tokens.len() as f32, tokens.pop_if(|last| *last == END).is_some());
        Some(Reading { tokens, confidence, chance_of_no_speech, has_ended })
    }

    fn best_reading(&self, speech: &[f32], is_wanted: &dyn Fn() -> bool) -> Option<Reading> {
        let frames = (speech.len() / HOP + PADDING_FRAMES).next_multiple_of(2).clamp(FEWEST_FRAMES, FULL_FRAMES);
        let quick = self.read(speech, frames, is_wanted)?;
        let is_sure = quick.has_ended && quick.confidence > DOUBTFUL && !quick.repeats_itself();
        if is_sure || frames == FULL_FRAMES || quick.confidence < HOPELESS {
            return Some(quick);
        }
        self.read(speech, FULL_FRAMES, is_wanted)
    }
}

impl Reading {
    fn repeats_itself(&self) -> bool {
        let (mut seen, (first, second)) = (HashSet::new(), self.tokens.split_at(self.tokens.len() / 2));
        second.starts_with(first) && !first.is_empty() || !self.tokens.windows(5).all(|run| seen.insert(run))
    }

    fn is_speech(&self) -> bool {
        let is_noise = self.chance_of_no_speech > 0.6 && self.confidence < DOUBTFUL / 2.0;
        self.has_ended && self.confidence > GUESSWORK && !is_noise
    }
}

impl Recognizer for Whisper {
    fn transcribe(&self, speech: &[f32], is_wanted: &dyn Fn() -> bool) -> Result<String> {
        let reading = self.best_reading(speech, is_wanted).filter(Reading::is_speech);
        let bytes = reading.iter().flat_map(|reading| &reading.tokens).flat_map(|token| &self.spellings[token]);
        let text = String::from_utf8_lossy(&bytes.copied().collect::<Vec<_>>()).trim().to_owned();
        Ok(if text.contains(char::is_alphanumeric) { text } else { String::new() })
    }
}

/// Leaving out brackets and notes keeps it from writing "[music]".
fn spellings(vocabulary: &Path) -> io::Result<HashMap<usize, Vec<u8>>> {
    let tokens: HashMap<String, usize> = serde_json::from_slice(&std::fs::read(vocabulary)?)?;
    let bytes_of = rten_text::models::char_to_byte();
    let is_allowed = |letter: char| {
        letter.is_ascii_alphanumeric() || matches!(letter, 'À'..='ž') || " .,?!'-:%$€£&+°".contains(letter)
    };
    let spelling = |(token, id): (String, usize)| {
        let bytes: Vec<u8> = token.chars().map(|letter| bytes_of.get(&letter).copied()).collect::<Option<_>>()?;
        (id < END && str::from_utf8(&bytes).ok()?.chars().all(is_allowed)).then_some((id, bytes))
    };
    Ok(tokens.into_iter().filter_map(spelling).collect())
}
