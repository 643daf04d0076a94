//! Turns whatever a microphone gives into 16 kHz without the speaker's echo.

use std::sync::mpsc;

use parking_lot::Mutex;
use protocol::{HEARING_RATE, PLAYING_RATE, Sound};
use sonora::config::EchoCanceller;
use sonora::{AudioProcessing, Config, StreamConfig};
use tokio::sync::mpsc::Sender;

use crate::double_talk::DoubleTalk;
use crate::loudness::{decibels, meter};
use crate::playback::Playback;
use crate::resample::Resampler;

/// The canceller works on ten milliseconds at a time.
const HEARD_BLOCK: usize = HEARING_RATE as usize / 100;
const PLAYED_BLOCK: usize = PLAYING_RATE as usize / 100;

/// Runs until the microphone's side is dropped.
pub(crate) fn clean(raw: &mpsc::Receiver<Sound>, playback: &Playback, level: &Mutex<f32>, out: &Sender<Vec<f32>>) {
    let mut canceller = AudioProcessing::builder()
        .config(Config { echo_canceller: Some(EchoCanceller::default()), ..Config::default() })
        .capture_config(StreamConfig::new(HEARING_RATE, 1))
        .render_config(StreamConfig::new(PLAYING_RATE, 1))
        .build();
    let (mut resampler, mut heard, mut played) = (Resampler::to(HEARING_RATE), Vec::new(), Vec::new());
    let mut double_talk = DoubleTalk::default();
    for sound in raw {
        played.extend(playback.take_echo());
        for block in whole_blocks::<PLAYED_BLOCK>(&mut played) {
            double_talk.play(decibels(&block), playback.lag().as_millis() as usize / 10);
            canceller.process_render_f32(&[&block], &mut [&mut [0.0; PLAYED_BLOCK]]).expect("the block is 10 ms");
        }
        heard.extend(resampler.push(sound));
        for block in whole_blocks::<HEARD_BLOCK>(&mut heard) {
            let mut clean = vec![0.0; HEARD_BLOCK];
            canceller.process_capture_f32(&[&block], &mut [&mut clean]).expect("the block is 10 ms");
            if double_talk.is_more_than_echo(decibels(&block)) {
                clean.copy_from_slice(&block);
            }
            let mut level = level.lock();
            *level = meter(*level, &clean);
            // It is full only when no one is listening.
            let _ = out.try_send(clean);
        }
    }
}

/// Takes them out, and leaves the rest.
pub(crate) fn whole_blocks<const SIZE: usize>(samples: &mut Vec<f32>) -> Vec<[f32; SIZE]> {
    let blocks = samples.as_chunks().0.to_vec();
    samples.drain(..blocks.len() * SIZE);
    blocks
}
