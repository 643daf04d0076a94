//! Trying the speaker and the microphone, with no model.

use std::f32::consts::TAU;
use std::time::Duration;

use protocol::{Code, HEARING_RATE, Mouth, PLAYING_RATE, Result, Sound};

use crate::loudness::decibels;
use crate::{Audio, Voice};

const RECORDING: Duration = Duration::from_secs(3);
const QUIETEST_SOUND: f32 = -60.0;

/// Three rising notes.
pub async fn chime(audio: &Audio) -> Result<()> {
    let note = |pitch: f32| {
        let seconds = (0..PLAYING_RATE / 3).map(|at| at as f32 / PLAYING_RATE as f32);
        seconds.map(move |at| 0.3 * (TAU * pitch * at).sin() * (at * 200.0).min(1.0) * (-14.0 * at).exp())
    };
    play(audio, Sound { rate: PLAYING_RATE, samples: [523.3, 659.3, 784.0].into_iter().flat_map(note).collect() }).await
}

/// Records for three seconds and plays that back. Nothing is kept.
pub async fn echo_back(audio: &Audio) -> Result<()> {
    let samples = record(audio).await?;
    play(audio, Sound { rate: HEARING_RATE, samples }).await
}

/// Listens for three seconds, and fails if there was no sound. Nothing is kept.
pub async fn hear_anything(audio: &Audio) -> Result<()> {
    record(audio).await.map(drop)
}

async fn record(audio: &Audio) -> Result<Vec<f32>> {
    let (mut microphone, mut samples) = (audio.take_microphone()?, Vec::new());
    let recording = async {
        while let Some(block) = microphone.recv().await {
            samples.extend(block);
        }
    };
    let _ = tokio::time::timeout(RECORDING, recording).await;
    if samples.chunks(HEARING_RATE as usize / 20).all(|piece| decibels(piece) < QUIETEST_SOUND) {
        let name = audio.devices.borrow().microphone.clone().ok_or(Code::MicrophoneMissing)?.name;
        return Err(Code::MicrophoneSilent.about(name));
    }
    Ok(samples)
}

async fn play(audio: &Audio, sound: Sound) -> Result<()> {
    let mut speech = Voice::new(audio, None).open();
    speech.add_sound(sound);
    speech.finish();
    speech.heard().await.map(drop)
}
