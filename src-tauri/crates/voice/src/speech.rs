//! Saying one answer as it arrives, and knowing which of its words have been heard.

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use protocol::{Mouth, PLAYING_RATE, Result, Sound, Speech, Synthesizer};
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};

use crate::Audio;
use crate::playback::{Playback, samples_in};
use crate::resample::Resampler;
use crate::script::Script;

const CAPTION_EVERY: Duration = Duration::from_millis(25);
/// Speech is made only this far ahead, since much of it may never be heard.
const AHEAD: Duration = Duration::from_secs(8);
const LONGEST_ANSWER: Duration = Duration::from_secs(15 * 60);
/// Paces the captions of a server's voice until its whole length is known.
const LETTERS_A_SECOND: usize = 14;

pub struct Voice {
    playback: Arc<Playback>,
    /// `None` for a backend that brings its own voice.
    synthesizer: Option<Arc<dyn Synthesizer>>,
}

impl Voice {
    pub fn new(audio: &Audio, synthesizer: Option<Arc<dyn Synthesizer>>) -> Self {
        Self { playback: audio.playback.clone(), synthesizer }
    }
}

impl Mouth for Voice {
    fn open(&self) -> Box<dyn Speech> {
        Box::new(Saying {
            playback: self.playback.clone(),
            synthesizer: self.synthesizer.clone(),
            resampler: Resampler::to(PLAYING_RATE),
            script: Script::default(),
            making: None,
            marks: vec![Mark::default()],
            queued: 0,
            told: 0,
        })
    }
}

/// Once this many samples are played, this many bytes of the text have been said.
#[derive(Clone, Copy, Default)]
struct Mark {
    samples: usize,
    text: usize,
}

/// Pieces of a sentence's sound, each with the place in the text that it reaches.
type Making = UnboundedReceiver<Result<(Sound, usize)>>;

struct Saying {
    playback: Arc<Playback>,
    synthesizer: Option<Arc<dyn Synthesizer>>,
    resampler: Resampler,
    script: Script,
    making: Option<Making>,
    marks: Vec<Mark>,
    queued: usize,
    told: usize,
}

impl Saying {
    fn make_next(&mut self) {
        let Some(synthesizer) = self.synthesizer.clone() else { return };
        while self.making.is_none()
            && self.queued < self.playback.heard() + samples_in(AHEAD)
            && let Some(line) = self.script.next_line()
        {
            if line.words.is_empty() {
                self.marks.push(Mark { samples: self.queued, text: line.end });
                continue;
            }
            let (start, synthesizer) = (self.marks.last().map_or(0, |mark| mark.text), synthesizer.clone());
            let (sender, making) = unbounded_channel();
            self.making = Some(making);
            tokio::task::spawn_blocking(move || {
                let reached = |share: f32| start + ((line.end - start) as f32 * share) as usize;
                let made = synthesizer
                    .speak(&line.words, &mut |sound, share| sender.send(Ok((sound, reached(share)))).is_ok());
                made.err().map(|problem| sender.send(Err(problem)))
            });
        }
    }

    /// How many bytes of the text go with the first `played` samples.
    fn text_at(&self, played: usize) -> usize {
        let length = self.script.text.len();
        if self.synthesizer.is_none() {
            return match self.script.is_finished {
                true => length * played / self.queued.max(1),
                false => played * LETTERS_A_SECOND / PLAYING_RATE as usize,
            };
        }
        let next = self.marks.partition_point(|mark| mark.samples <= played);
        let (from, Some(to)) = (self.marks[next - 1], self.marks.get(next)) else { return self.marks[next - 1].text };
        from.text + (to.text - from.text) * (played - from.samples) / (to.samples - from.samples)
    }

    /// A word counts once it has begun.
    fn word_end(&self, at: usize) -> usize {
        let text = &self.script.text;
        let at = text.floor_char_boundary(at);
        let is_in_word = text[..at].ends_with(|letter: char| !letter.is_whitespace() && letter.len_utf8() < 3);
        if is_in_word { text[at..].find(char::is_whitespace).map_or(text.len(), |length| at + length) } else { at }
    }
}

#[async_trait]
impl Speech for Saying {
    fn add_text(&mut self, piece: &str) {
        self.script.text += piece;
    }

    fn add_sound(&mut self, sound: Sound) {
        if self.queued < samples_in(LONGEST_ANSWER) {
            self.queued = self.playback.push(&self.resampler.push(sound));
        }
    }

    fn finish(&mut self) {
        self.script.is_finished = true;
    }

    async fn heard(&mut self) -> Result<Option<String>> {
        loop {
            self.make_next();
            let played = self.playback.heard();
            let is_over = self.script.is_finished && self.making.is_none() && played >= self.queued;
            let due = if is_over { self.script.text.len() } else { self.word_end(self.text_at(played)) };
            if due > self.told {
                return Ok(Some(self.script.text[std::mem::replace(&mut self.told, due)..due].to_owned()));
            }
            if is_over {
                return Ok(None);
            }
            let Some(making) = &mut self.making else {
                tokio::time::sleep(CAPTION_EVERY).await;
                continue;
            };
            match tokio::time::timeout(CAPTION_EVERY, making.recv()).await.map(Option::transpose) {
                Ok(Ok(Some((sound, text)))) => {
                    self.add_sound(sound);
                    self.marks.push(Mark { samples: self.queued, text });
                }
                Ok(Ok(None)) => self.making = None,
                Ok(Err(problem)) => return Err(problem),
                Err(_) => {}
            }
        }
    }

    fn played(&self) -> Duration {
        Duration::from_secs_f64(self.playback.heard() as f64 / f64::from(PLAYING_RATE))
    }
}

impl Drop for Saying {
    fn drop(&mut self) {
        self.playback.clear();
    }
}
