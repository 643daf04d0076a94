use serde::Serialize;
use ts_rs::TS;

const QUIETEST_SHOWN: f32 = -60.0;
const LOUDEST_SHOWN: f32 = -10.0;

/// From 0 to 1, as a meter shows them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, TS)]
pub struct Levels {
    pub microphone: f32,
    pub speaker: f32,
}

/// Relative to full scale.
pub(crate) fn decibels(samples: &[f32]) -> f32 {
    let power = samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len().max(1) as f32;
    10.0 * power.max(1e-12).log10()
}

/// Rises at once and falls gently. It is fed about every 10 ms.
pub(crate) fn meter(before: f32, samples: &[f32]) -> f32 {
    let level = (decibels(samples) - QUIETEST_SHOWN) / (LOUDEST_SHOWN - QUIETEST_SHOWN);
    level.max(before - 0.05).clamp(0.0, 1.0)
}
