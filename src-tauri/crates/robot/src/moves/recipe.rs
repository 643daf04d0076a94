//! Our own moves, each a stance with a few waves over it, faded in and out.

use std::f64::consts::TAU;

use crate::motion::{Axes, Axis, NEUTRAL, Track};

/// Amounts are in millimetres or degrees, and rates in cycles a second.
#[derive(Clone, Copy)]
pub(super) enum Part {
    Hold(Axis, f64),
    Swing(Axis, f64, f64),
    /// A swing a quarter of a cycle ahead, which with a plain one makes a circle.
    Lead(Axis, f64, f64),
    /// A swing that lingers at its ends.
    Snap(Axis, f64, f64),
    /// Both antennas fall outwards by this much.
    Droop(f64),
    /// The antennas swing towards and away from each other.
    Flap(f64, f64),
    /// The antennas swing the same way.
    Wag(f64, f64),
}

/// A length in seconds, and the parts.
#[derive(Clone, Copy)]
pub(super) struct Recipe(pub f64, pub &'static [Part]);

impl Recipe {
    pub fn track(self, name: &str) -> Track {
        let Self(seconds, parts) = self;
        let fade = seconds / 4.0;
        Track::sampled(name, seconds, |at| {
            let full = parts.iter().fold(NEUTRAL, |pose, part| part.add_to(pose, at));
            NEUTRAL.towards(full, Track::ease(at.min(seconds - at) / fade))
        })
    }
}

impl Part {
    fn add_to(self, pose: Axes, at: f64) -> Axes {
        let wave = |rate: f64| (TAU * rate * at).sin();
        let antennas = |right, left| pose.plus(Axis::RightAntenna, right).plus(Axis::LeftAntenna, left);
        match self {
            Self::Hold(axis, amount) => pose.plus(axis, amount),
            Self::Swing(axis, amount, rate) => pose.plus(axis, amount * wave(rate)),
            Self::Lead(axis, amount, rate) => pose.plus(axis, amount * (TAU * rate * at).cos()),
            Self::Snap(axis, amount, rate) => pose.plus(axis, amount * (3.0 * wave(rate)).tanh()),
            Self::Droop(amount) => antennas(-amount, amount),
            Self::Flap(amount, rate) => antennas(-amount * wave(rate), amount * wave(rate)),
            Self::Wag(amount, rate) => antennas(amount * wave(rate), amount * wave(rate)),
        }
    }
}
