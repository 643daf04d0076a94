//! Dances and emotions, under the conversation app's names. Pollen's recording
//! plays when it can be had, and otherwise a move of our own.

mod dances;
mod emotions;
mod recipe;
mod shelf;

use protocol::{Code, Result};

use self::dances::DANCES;
use self::emotions::EMOTIONS;
use self::recipe::Recipe;
pub use self::shelf::Shelf;
use crate::motion::{Axis, NEUTRAL, Track};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Genre {
    Dance,
    Emotion,
}

/// A move's name, the name of Pollen's recording of it, and our own version.
type Entry = (&'static str, &'static str, Recipe);

impl Genre {
    pub fn names(self) -> Vec<&'static str> {
        self.entries().iter().map(|(name, ..)| *name).collect()
    }

    /// No name, or `random`, picks one.
    pub async fn track(self, name: Option<&str>, shelf: &Shelf) -> Result<Track> {
        let found = match name.filter(|name| *name != "random") {
            Some(name) => self.entries().iter().find(|(own, recording, _)| [own, recording].contains(&&name)),
            None => fastrand::choice(self.entries()),
        };
        let (name, recording, recipe) = found.ok_or_else(|| Code::MoveUnknown.about(name.unwrap_or_default()))?;
        let recorded =
            shelf.recording(self, recording).await.and_then(|recording| Track::recorded(name, &recording, NEUTRAL));
        Ok(recorded.unwrap_or_else(|| recipe.track(name)))
    }

    fn entries(self) -> &'static [Entry] {
        match self {
            Self::Dance => &DANCES,
            Self::Emotion => &EMOTIONS,
        }
    }
}

/// Turns right round to the left and then the right, pausing at each end.
pub(crate) fn sweep() -> Track {
    const LEG: f64 = 3.0;
    let turn = |at: f64| {
        let leg = |start: f64| Track::ease((at - start) / LEG);
        160.0 * (leg(0.0) - leg(4.0) - leg(7.0) + leg(11.0))
    };
    Track::sampled("sweep_look", 14.0, |at| NEUTRAL.plus(Axis::Yaw, turn(at)).plus(Axis::Body, turn(at)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_of_our_moves_is_visible_starts_and_ends_at_neutral_and_needs_no_slowing() {
        for (name, _, recipe) in DANCES.iter().chain(&EMOTIONS) {
            let track = recipe.track(name);
            let poses: Vec<_> =
                (0..=(track.seconds() * 50.0) as u32 + 1).map(|tick| track.at(f64::from(tick) / 50.0)).collect();
            assert!([poses[0], poses[poses.len() - 1]].iter().all(|pose| pose.seconds_to(NEUTRAL) < 1e-6), "{name}");
            assert!(poses.iter().any(|pose| pose.0[3..6].iter().any(|angle| angle.abs() > 0.1)), "{name}");
            assert!(poses.windows(2).all(|pair| pair[0].seconds_to(pair[1]) < 0.02), "{name}");
        }
    }
}
