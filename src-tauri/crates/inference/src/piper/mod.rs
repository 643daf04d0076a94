//! English text to speech, with a Piper voice.

mod guessing;
mod phonemes;
mod spelling;

use std::collections::HashMap;
use std::error::Error;
use std::io;
use std::sync::{Arc, OnceLock};

use protocol::{Code, Result, Sound, Synthesizer};
use rten::{Model, ModelOptions, NodeId, Value};
use serde::Deserialize;

use self::phonemes::Pronouncer;
use crate::ModelFolder;
use crate::files::{PIPER_VOICES, Pack};

/// The sentence as the model has planned it, one column for each `FRAME` samples. Turning that into
/// sound is most of the work, and is done a piece at a time so that the first piece can play at once.
const PLAN: &str = "/Mul_7_output_0";
const FRAME: usize = 256;
const FIRST_PIECE: usize = 32;
const LARGEST_PIECE: usize = 160;
/// How far a frame's sound depends on its neighbours.
const OVERLAP: usize = 10;
const PAUSE_FRAMES: usize = 12;
const MOST_PHONEMES: usize = 600;

type Fallible<T> = std::result::Result<T, Box<dyn Error>>;

pub struct Piper {
    model: Model,
    config: Config,
    pronouncer: Arc<Pronouncer>,
}

#[derive(Deserialize)]
struct Config {
    audio: Audio,
    inference: Scales,
    phoneme_id_map: HashMap<char, Vec<i32>>,
}

#[derive(Deserialize)]
struct Audio {
    sample_rate: u32,
}

#[derive(Deserialize)]
struct Scales {
    noise_scale: f32,
    length_scale: f32,
    noise_w: f32,
}

impl Piper {
    /// Blocks. An unknown name gives the first voice.
    pub fn load(folder: &ModelFolder, voice: &str) -> Result<Self> {
        static PRONOUNCER: OnceLock<Arc<Pronouncer>> = OnceLock::new();
        let (_, weights, config) = PIPER_VOICES.iter().find(|(name, ..)| *name == voice).unwrap_or(&PIPER_VOICES[0]);
        folder.load(Pack::Speech, |models| {
            let (model, pronouncer) = rayon::join(
                || ModelOptions::with_all_ops().load_file(weights.path(models)),
                || PRONOUNCER.get_or_init(Arc::default).clone(),
            );
            let config = serde_json::from_slice(&std::fs::read(config.path(models))?)?;
            Ok(Self { model: model.map_err(io::Error::other)?, config, pronouncer })
        })
    }

    /// Returns the plan's rows end to end, and the length of each.
    fn plan(&self, phonemes: &[char]) -> Fallible<(Vec<f32>, usize)> {
        let ids = |phoneme: &char| self.config.phoneme_id_map.get(phoneme);
        let padded =
            ['^'].iter().chain(phonemes).filter(|phoneme| ids(phoneme).is_some()).flat_map(|phoneme| [phoneme, &'_']);
        let ids: Vec<i32> = padded.chain(&['$']).filter_map(ids).flatten().copied().collect();
        let Scales { noise_scale, length_scale, noise_w } = self.config.inference;
        let inputs = vec![
            (self.node("input_lengths")?, Value::from_shape([1], vec![ids.len() as i32])?.into()),
            (self.node("input")?, Value::from_shape([1, ids.len()], ids)?.into()),
            (self.node("scales")?, Value::from_shape([3], vec![noise_scale, length_scale, noise_w])?.into()),
        ];
        let [plan] = self.model.run_n(inputs, [self.node(PLAN)?], None)?;
        let ([_, _, frames], plan) = plan.into_shape_vec::<f32, 3>()?;
        Ok((plan, frames))
    }

    fn sound(&self, plan: &[f32], frames: usize, start: usize, end: usize) -> Fallible<Vec<f32>> {
        let (from, to) = (start.saturating_sub(OVERLAP), frames.min(end + OVERLAP));
        let piece: Vec<f32> = plan.chunks(frames).flat_map(|row| &row[from..to]).copied().collect();
        let piece = Value::from_shape([1, plan.len() / frames, to - from], piece)?;
        let [sound] = self.model.run_n(vec![(self.node(PLAN)?, piece.into())], [self.node("output")?], None)?;
        Ok(sound.into_shape_vec::<f32, 4>()?.1[(start - from) * FRAME..(end - from) * FRAME].into())
    }

    fn node(&self, name: &str) -> Fallible<NodeId> {
        Ok(self.model.node_id(name)?)
    }

    fn say(&self, sentence: &str, play: &mut dyn FnMut(Sound, f32) -> bool) -> Fallible<()> {
        let phonemes: Vec<_> = self.pronouncer.sentence(&spelling::in_words(sentence)).chars().collect();
        let (rate, parts) = (self.config.audio.sample_rate, phonemes.len().div_ceil(MOST_PHONEMES));
        for (part, phonemes) in phonemes.chunks(MOST_PHONEMES).enumerate() {
            let (plan, frames) = self.plan(phonemes)?;
            let mut start = 0;
            while start < frames {
                let end = frames.min(start + (2 * start).clamp(FIRST_PIECE, LARGEST_PIECE));
                let share = (part as f32 + end as f32 / frames as f32) / parts as f32;
                if !play(Sound { rate, samples: self.sound(&plan, frames, start, end)? }, share) {
                    return Ok(());
                }
                start = end;
            }
        }
        play(Sound { rate, samples: vec![0.0; PAUSE_FRAMES * FRAME] }, 1.0);
        Ok(())
    }
}

impl Synthesizer for Piper {
    fn speak(&self, sentence: &str, play: &mut dyn FnMut(Sound, f32) -> bool) -> Result<()> {
        self.say(sentence, play).map_err(|error| Code::ModelFailed.about("The voice on this computer").detail(error))
    }
}
