//! The sound of the answer being said. Whichever speaker is in use pulls from here.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use protocol::{PLAYING_RATE, RemoteAudio};

use crate::loudness::meter;

/// Five milliseconds, which is enough to stop without a click.
const FADE_STEP: f32 = 200.0 / PLAYING_RATE as f32;
/// A room still rings for this long.
const RINGING: Duration = Duration::from_millis(300);

#[derive(Default)]
pub(crate) struct Playback(Mutex<State>);

#[derive(Default)]
struct State {
    samples: Vec<f32>,
    cursor: usize,
    is_paused: bool,
    gain: f32,
    level: f32,
    last_sounded: Option<Instant>,
    /// What was played, for the echo canceller.
    echo: Vec<f32>,
    remote: Option<Arc<dyn RemoteAudio>>,
    is_unplugged: bool,
}

impl State {
    fn lag(&self) -> Duration {
        self.remote.as_ref().map_or(Duration::ZERO, |remote| remote.lag())
    }

    fn heard(&self) -> usize {
        let lag = self.last_sounded.map_or(Duration::ZERO, |at| self.lag().saturating_sub(at.elapsed()));
        self.cursor.saturating_sub(samples_in(lag))
    }

    /// A robot holds some sound that it has not played yet. It is taken back, to be played again.
    fn recall(&mut self) {
        let heard = self.heard();
        if let Some(remote) = self.remote.as_ref().filter(|_| heard < self.cursor && !self.is_paused) {
            remote.flush();
            (self.cursor, self.gain) = (heard, 0.0);
        }
    }
}

pub(crate) fn samples_in(time: Duration) -> usize {
    (time.as_secs_f64() * f64::from(PLAYING_RATE)) as usize
}

impl Playback {
    pub fn pull(&self, output: &mut [f32]) {
        let state = &mut *self.0.lock();
        let start = state.cursor;
        for sample in output.iter_mut() {
            state.gain = (state.gain + if state.is_paused { -FADE_STEP } else { FADE_STEP }).clamp(0.0, 1.0);
            let next = state.samples.get(state.cursor).filter(|_| state.gain > 0.0);
            *sample = next.map_or(0.0, |next| next * state.gain);
            state.cursor += usize::from(next.is_some());
        }
        if state.cursor > start {
            state.last_sounded = Some(Instant::now());
        }
        state.level = meter(state.level, output);
        if state.echo.len() < PLAYING_RATE as usize {
            state.echo.extend_from_slice(output);
        }
    }

    /// Returns how many samples there now are.
    pub fn push(&self, samples: &[f32]) -> usize {
        let mut state = self.0.lock();
        state.samples.extend_from_slice(samples);
        state.samples.len()
    }

    /// How many samples have reached the person. With no speaker, the captions must not wait for one.
    pub fn heard(&self) -> usize {
        let mut state = self.0.lock();
        if state.is_unplugged {
            state.cursor = state.samples.len();
        }
        state.heard()
    }

    pub fn clear(&self) {
        let mut state = self.0.lock();
        state.recall();
        (state.samples, state.cursor) = (Vec::new(), 0);
    }

    pub fn set_paused(&self, is_paused: bool) {
        let mut state = self.0.lock();
        if is_paused {
            state.recall();
        }
        state.is_paused = is_paused;
    }

    pub fn set_speaker(&self, is_there: bool, remote: Option<Arc<dyn RemoteAudio>>) {
        let mut state = self.0.lock();
        (state.is_unplugged, state.remote) = (!is_there, remote);
    }

    /// The microphone may be picking it up.
    pub fn is_audible(&self) -> bool {
        let state = self.0.lock();
        state.last_sounded.is_some_and(|at| at.elapsed() < RINGING + state.lag())
    }

    pub fn lag(&self) -> Duration {
        self.0.lock().lag()
    }

    pub fn level(&self) -> f32 {
        self.0.lock().level
    }

    pub fn take_echo(&self) -> Vec<f32> {
        std::mem::take(&mut self.0.lock().echo)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pause_fades_out_at_once_and_loses_nothing() {
        let (playback, mut block) = (Playback::default(), [0.0; 480]);
        playback.push(&[1.0; 4800]);
        playback.pull(&mut block);
        playback.set_paused(true);
        playback.pull(&mut block);
        assert!(block[0] > 0.9 && block[250..].iter().all(|&sample| sample == 0.0));
        let heard = playback.heard();
        playback.pull(&mut block);
        assert_eq!(playback.heard(), heard);
        playback.set_paused(false);
        (0..10).for_each(|_| playback.pull(&mut block));
        assert_eq!(playback.heard(), 4800);
    }
}
