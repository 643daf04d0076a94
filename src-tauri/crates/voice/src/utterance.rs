//! Finds where someone starts to speak, and counts how long they have been silent.

use protocol::HEARING_RATE;

use crate::loudness::decibels;

/// Sixteen milliseconds, which the detector insists on.
pub(crate) const FRAME: usize = 256;
/// Whisper takes 30 seconds at a time.
pub(crate) const LONGEST: usize = 29 * HEARING_RATE as usize;
const ONSET_FRAMES: u32 = 4;
/// Kept from before the onset, where soft first sounds are.
pub(crate) const LEAD_IN: usize = 24 * FRAME;
const QUIETEST_SPEECH: f32 = -55.0;

pub(crate) const fn frames_in(milliseconds: u32) -> u32 {
    milliseconds * HEARING_RATE / 1000 / FRAME as u32
}

pub(crate) struct Utterance {
    detector: Box<earshot::Detector>,
    pub samples: Vec<f32>,
    pub has_begun: bool,
    /// In frames, since it began.
    pub voiced: u32,
    /// In frames, since the last voiced one.
    pub silent: u32,
}

impl Default for Utterance {
    fn default() -> Self {
        let detector = earshot::Detector::default_boxed();
        Self { detector, samples: Vec::new(), has_begun: false, voiced: 0, silent: 0 }
    }
}

impl Utterance {
    pub fn push(&mut self, frame: &[f32; FRAME]) {
        let score = self.detector.predict_f32(&frame.map(|sample| sample.clamp(-1.0, 1.0)));
        self.samples.extend(frame);
        if score > 0.5 && decibels(frame) > QUIETEST_SPEECH {
            (self.voiced, self.silent) = (self.voiced + 1, 0);
        } else {
            self.silent += 1;
            self.voiced *= u32::from(self.has_begun);
        }
        self.has_begun |= self.voiced >= ONSET_FRAMES;
        if !self.has_begun {
            self.samples.drain(..self.samples.len().saturating_sub(LEAD_IN));
        }
    }

    /// Makes ready for the next one.
    pub fn take(&mut self) -> Vec<f32> {
        (self.has_begun, self.voiced, self.silent) = (false, 0, 0);
        std::mem::take(&mut self.samples)
    }
}
