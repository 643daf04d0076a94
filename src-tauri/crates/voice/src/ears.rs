//! Taking turns. A voice pauses the answer at once. Only words end it, so a cough or an echo costs a moment.

use std::sync::Arc;

use protocol::{Code, HEARING_RATE, Listener, Recognizer, Result, Sound};
use tokio::sync::oneshot;

use crate::Audio;
use crate::capture::whole_blocks;
use crate::keeper::Microphone;
use crate::playback::Playback;
use crate::resample::Resampler;
use crate::utterance::{FRAME, LONGEST, Utterance, frames_in};

/// Recognition starts on a guess after this much silence, so that its result is ready when the turn ends.
const GUESS_AFTER: u32 = frames_in(130);
const END_AFTER: u32 = frames_in(420);
/// For someone who has stopped in mid-sentence, and for a server to make up its mind.
const PATIENCE: u32 = frames_in(1100);
const SHORTEST_WORD: u32 = frames_in(130);
/// An echo dies when the answer pauses. A person goes on.
const SHORTEST_INTERRUPTION: u32 = frames_in(290);
/// A server needs to hear some silence to know that speech is over.
const CLOSING_SILENCE: usize = HEARING_RATE as usize * 3 / 2;
const NEVER_LAST: &[&str] = &[
    "a", "about", "an", "and", "at", "because", "but", "for", "from", "if", "in", "my", "of", "or", "the", "to", "uh",
    "um", "with", "your",
];

pub enum Understanding {
    Here(Arc<dyn Recognizer>),
    Server(Arc<dyn Listener>),
}

#[derive(Debug, PartialEq)]
pub enum Heard {
    /// Playback is paused.
    Began,
    /// What has been said so far.
    Caption(String),
    /// It was no speech, or speech for the server to act on. Playback goes on.
    Nothing,
    /// Playback stays paused until `resume`.
    Words(String),
}

/// Recognition of the utterance up to a pause. Dropping it gives up.
enum Guess {
    None,
    Running(oneshot::Receiver<Result<String>>),
    Ready(String),
}

pub struct Ears {
    microphone: Microphone,
    playback: Arc<Playback>,
    understanding: Understanding,
    resampler: Resampler,
    waiting: Vec<f32>,
    utterance: Utterance,
    guess: Guess,
    /// It began over the robot's own voice, and has not yet lasted long enough to be sure that it is not that.
    may_be_echo: bool,
    is_open: bool,
    /// Push to talk: a pause ends nothing.
    waits_for_release: bool,
}

impl Ears {
    /// They start closed.
    pub fn new(audio: &Audio, understanding: Understanding) -> Result<Self> {
        let rate = if let Understanding::Server(server) = &understanding { server.rate() } else { HEARING_RATE };
        Ok(Self {
            microphone: audio.take_microphone()?,
            playback: audio.playback.clone(),
            understanding,
            resampler: Resampler::to(rate),
            waiting: Vec::new(),
            utterance: Utterance::default(),
            guess: Guess::None,
            may_be_echo: false,
            is_open: false,
            waits_for_release: false,
        })
    }

    /// While closed, nothing from the microphone is kept or sent. What was said before closing still counts.
    pub fn set_open(&mut self, is_open: bool, waits_for_release: bool) {
        if self.is_open && !is_open {
            self.send(vec![0.0; CLOSING_SILENCE]);
        }
        (self.is_open, self.waits_for_release) = (is_open, waits_for_release && is_open);
    }

    pub fn resume(&self) {
        self.playback.set_paused(false);
    }

    /// Dropping the future loses nothing.
    pub async fn next(&mut self) -> Result<Heard> {
        loop {
            let guessed = async {
                let Guess::Running(guess) = &mut self.guess else { return std::future::pending().await };
                guess.await.unwrap_or_else(|_| Err(Code::ModelFailed.about("Whisper")))
            };
            let heard = tokio::select! {
                block = self.microphone.recv() => self.take_in(block.ok_or(Code::MicrophoneMissing)?),
                words = guessed => {
                    self.guess = Guess::Ready(words.clone().unwrap_or_default());
                    let words = words?;
                    self.decide().or((!words.is_empty()).then_some(Heard::Caption(words)))
                }
            };
            if let Some(heard) = heard {
                return Ok(heard);
            }
        }
    }

    fn take_in(&mut self, mut block: Vec<f32>) -> Option<Heard> {
        if !self.is_open {
            block.fill(0.0);
        }
        let had_begun = self.utterance.has_begun;
        self.waiting.extend(&block);
        whole_blocks::<FRAME>(&mut self.waiting).iter().for_each(|frame| self.utterance.push(frame));
        let has_just_begun = self.utterance.has_begun && !had_begun;
        if !had_begun {
            self.may_be_echo = self.playback.is_audible() && !self.waits_for_release;
        }
        if self.may_be_echo && self.utterance.voiced >= SHORTEST_INTERRUPTION {
            self.may_be_echo = false;
            self.send([&self.utterance.samples[..], &self.waiting].concat());
        } else if self.is_open {
            self.send(if self.may_be_echo { vec![0.0; block.len()] } else { block });
        }
        if has_just_begun {
            self.playback.set_paused(true);
            return Some(Heard::Began);
        }
        self.decide()
    }

    fn send(&mut self, samples: Vec<f32>) {
        if let Understanding::Server(server) = &self.understanding {
            server.hear(self.resampler.push(Sound { rate: HEARING_RATE, samples }));
        }
    }

    fn decide(&mut self) -> Option<Heard> {
        let Utterance { has_begun: true, voiced, silent, ref samples, .. } = self.utterance else { return None };
        let must_end = samples.len() >= LONGEST || !self.is_open;
        let has_waited = |frames| must_end || silent >= frames && !self.waits_for_release;
        if self.may_be_echo || voiced < SHORTEST_WORD {
            return has_waited(2 * GUESS_AFTER).then(|| self.end(String::new()));
        }
        let Understanding::Here(recognizer) = &self.understanding else {
            return has_waited(PATIENCE).then(|| self.end(String::new()));
        };
        match &self.guess {
            _ if silent < GUESS_AFTER && !must_end => self.guess = Guess::None,
            Guess::None => self.guess = guess(recognizer.clone(), samples.clone()),
            Guess::Ready(words) if has_waited(if is_complete(words) { END_AFTER } else { PATIENCE }) => {
                return Some(self.end(words.clone()));
            }
            Guess::Running(_) | Guess::Ready(_) => {}
        }
        None
    }

    fn end(&mut self, words: String) -> Heard {
        self.utterance.take();
        self.guess = Guess::None;
        self.playback.set_paused(!words.is_empty());
        if words.is_empty() { Heard::Nothing } else { Heard::Words(words) }
    }
}

fn guess(recognizer: Arc<dyn Recognizer>, speech: Vec<f32>) -> Guess {
    let (sender, receiver) = oneshot::channel();
    tokio::task::spawn_blocking(move || {
        let words = recognizer.transcribe(&speech, &|| !sender.is_closed());
        let _ = sender.send(words);
    });
    Guess::Running(receiver)
}

/// A question may end on "for" or "in". Whisper marks other sentences that trail off.
fn is_complete(words: &str) -> bool {
    let last = words.rsplit(' ').next().unwrap_or_default().to_lowercase();
    let trails_off = last.ends_with("..") || last.ends_with([',', '-']);
    !trails_off && (last.ends_with('?') && last != "the?" || !NEVER_LAST.contains(&last.trim_end_matches(['.', '?'])))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sentence_that_trails_off_is_waited_for() {
        for unfinished in ["What is the weather in...", "Tell me about the.", "Dance, and", "Well,"] {
            assert!(!is_complete(unfinished), "{unfinished}");
        }
        for finished in ["What is that for?", "Stop.", "Paris", ""] {
            assert!(is_complete(finished), "{finished}");
        }
    }
}
