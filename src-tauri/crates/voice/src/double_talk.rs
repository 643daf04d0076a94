//! Tells when the microphone hears more than the speaker's echo could explain.
//!
//! For its first seconds the echo canceller silences everything while the speaker plays, people included.
//! This lets them through, at once with headphones, and otherwise as soon as they are the louder.

use std::collections::VecDeque;

/// In blocks of ten milliseconds: the longest that sound takes from the speaker back to the microphone.
const ECHO_BLOCKS: usize = 40;
const HOLD_BLOCKS: u32 = 25;
/// The rest are in decibels.
const MARGIN: f32 = 7.0;
const SILENT: f32 = -55.0;
const RISE_A_BLOCK: f32 = 0.15;
const FALL_A_BLOCK: f32 = 0.01;

#[derive(Default)]
pub(crate) struct DoubleTalk {
    played: VecDeque<f32>,
    /// How much louder than the speaker's signal its echo gets.
    coupling: Option<f32>,
    blocks_learned: usize,
    hold: u32,
}

impl DoubleTalk {
    /// `lag_blocks` is what a speaker across the network adds.
    pub fn play(&mut self, loudness: f32, lag_blocks: usize) {
        self.played.push_front(loudness);
        self.played.truncate(ECHO_BLOCKS + lag_blocks);
    }

    pub fn is_more_than_echo(&mut self, heard: f32) -> bool {
        let played = self.played.iter().copied().fold(f32::MIN, f32::max);
        if played < SILENT {
            return true;
        }
        let (ratio, is_learning) = (heard - played, self.blocks_learned < self.played.len() + 10);
        let coupling = self.coupling.get_or_insert(ratio);
        let stands_out = !is_learning && ratio > *coupling + MARGIN && heard > SILENT;
        // A person raises it only a little, because they pause the speaker. A volume knob raises it for good.
        let highest = if is_learning { f32::MAX } else { *coupling + RISE_A_BLOCK };
        *coupling = ratio.clamp(*coupling - FALL_A_BLOCK, highest);
        self.blocks_learned += 1;
        self.hold = if stands_out { HOLD_BLOCKS } else { self.hold.saturating_sub(1) };
        self.hold > 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many of the blocks pass, while syllables are played and come back 120 ms later.
    fn passing(detector: &mut DoubleTalk, blocks: std::ops::Range<i32>, echo_gain: f32, person: f32) -> usize {
        let played = |block: i32| if block < 0 || block % 30 > 20 { -90.0 } else { -18.0 - (block % 7) as f32 };
        let mut passes = |block: &i32| {
            detector.play(played(*block), 0);
            detector.is_more_than_echo((played(block - 12) + echo_gain).max(person))
        };
        blocks.filter(&mut passes).count()
    }

    #[test]
    fn echo_of_any_strength_is_held_back() {
        for gain in [-25.0, -10.0, 6.0] {
            assert_eq!(passing(&mut DoubleTalk::default(), 0..1000, gain, -70.0), 0);
        }
    }

    #[test]
    fn a_person_passes_from_the_first_second() {
        for gain in [-90.0, -20.0] {
            let mut detector = DoubleTalk::default();
            passing(&mut detector, 0..60, gain, -70.0);
            assert_eq!(passing(&mut detector, 60..90, gain, -25.0), 30);
        }
    }

    #[test]
    fn it_settles_again_after_the_volume_is_turned_up() {
        let mut detector = DoubleTalk::default();
        passing(&mut detector, 0..200, -25.0, -70.0);
        passing(&mut detector, 200..400, -10.0, -70.0);
        assert_eq!(passing(&mut detector, 400..900, -10.0, -70.0), 0);
    }
}
