//! Turns a queue of moves and the layers over them into one target a tick.
//! Whatever is asked of it, the target stays within reach and never steps.

use std::collections::VecDeque;
use std::f64::consts::TAU;
use std::time::Duration;

use super::{Axes, Axis, NEUTRAL, Track};

pub(crate) const TICK: Duration = Duration::from_millis(20);
/// Time moves by whole ticks, so a late tick slows a move and never makes it jump.
const STEP: f64 = TICK.as_secs_f64();
/// A glide takes this many times what it would at top speed.
const GLIDE_SLOWNESS: f64 = 3.0;
const FOLLOW_SECONDS: f64 = 0.15;
const LAYER_FADE_SECONDS: f64 = 0.8;
const SWAY_FOLLOW_SECONDS: f64 = 0.12;
/// Speech sways these axes: the most degrees or millimetres, and how many times a second.
const SWAY: [(Axis, f64, f64); 4] =
    [(Axis::Pitch, 3.5, 1.9), (Axis::Yaw, 5.0, 0.55), (Axis::Roll, 2.5, 1.1), (Axis::Z, 2.0, 0.8)];
/// Within this many seconds at top speed of a pose, it has arrived.
const ARRIVED: f64 = 0.002;

pub(crate) struct Mixer {
    queue: VecDeque<Track>,
    playing: Option<Playing>,
    /// Where the moves put it, before the layers.
    base: Axes,
    /// Where it goes when nothing plays.
    rest: Axes,
    output: Axes,
    /// After Stop, not even breathing, until something is asked of it.
    halted: bool,
    listening: bool,
    speech_level: f64,
    sway: f64,
    breath: f64,
    attention: f64,
    clock: f64,
}

struct Playing {
    track: Track,
    from: Axes,
    lead_in: f64,
    elapsed: f64,
}

impl Default for Mixer {
    fn default() -> Self {
        Self {
            queue: VecDeque::new(),
            playing: None,
            base: NEUTRAL,
            rest: NEUTRAL,
            output: NEUTRAL,
            halted: false,
            listening: false,
            speech_level: 0.0,
            sway: 0.0,
            breath: 0.0,
            attention: 0.0,
            clock: 0.0,
        }
    }
}

impl Mixer {
    pub fn enqueue(&mut self, track: Track) {
        self.queue.push_back(track);
        self.halted = false;
    }

    /// Being spoken to brings it back to life after a Stop.
    pub fn listen(&mut self, listening: bool) {
        self.listening = listening;
        self.halted &= !listening;
    }

    pub fn speak(&mut self, level: f64) {
        self.speech_level = level;
    }

    pub fn queued(&self) -> usize {
        self.queue.len()
    }

    /// Drops every move and follows `pose`.
    pub fn hold(&mut self, pose: Axes) {
        self.queue.clear();
        (self.playing, self.rest, self.halted) = (None, pose.within_reach(), false);
    }

    /// Freezes the very next target.
    pub fn halt(&mut self) {
        self.queue.clear();
        self.halted = true;
        self.resume_from(self.output);
    }

    /// Goes on from where the robot really is, after something else has moved it.
    pub fn resume_from(&mut self, actual: Axes) {
        (self.playing, self.base, self.output, self.breath, self.attention) = (None, actual, actual, 0.0, 0.0);
        if self.halted {
            self.rest = actual;
        }
    }

    /// Where it will be once the queue has played.
    pub fn destination(&self) -> Axes {
        let last = self.queue.back().or(self.playing.as_ref().map(|playing| &playing.track));
        last.map_or(self.rest, |track| track.at(track.seconds()))
    }

    pub fn activity(&self) -> Option<&str> {
        self.playing.as_ref().map(|playing| &playing.track).or(self.queue.front()).map(|track| track.name.as_str())
    }

    /// Breathing does not count.
    pub fn is_moving(&self) -> bool {
        self.activity().is_some()
            || self.base.seconds_to(self.rest) > ARRIVED
            || self.output.seconds_to(self.layered()) > ARRIVED
    }

    pub fn tick(&mut self) -> Axes {
        if self.halted {
            return self.output;
        }
        self.advance_base();
        let is_idle = self.activity().is_none();
        let fade = |level: f64, on: bool| (level + if on { STEP } else { -STEP } / LAYER_FADE_SECONDS).clamp(0.0, 1.0);
        // Low in its shell there is no room to breathe.
        let is_upright = !self.rest.is_tucked_in();
        self.breath = fade(self.breath, is_idle && is_upright);
        self.attention = fade(self.attention, is_idle && is_upright && self.listening);
        self.sway += (if is_upright { self.speech_level } else { 0.0 } - self.sway) * STEP / SWAY_FOLLOW_SECONDS;
        self.clock += STEP;
        let wanted = self.layered();
        // All axes slow down together, so the path keeps its shape and stays within reach.
        self.output = self.output.towards(wanted, (STEP / self.output.seconds_to(wanted)).min(1.0));
        self.output
    }

    fn advance_base(&mut self) {
        if self.playing.is_none() {
            self.playing = self.queue.pop_front().map(|track| {
                let lead_in = track.lead_in.max(self.base.seconds_to(track.at(0.0)) * GLIDE_SLOWNESS);
                Playing { from: self.base, lead_in, elapsed: 0.0, track }
            });
        }
        let Some(Playing { track, from, lead_in, elapsed }) = &mut self.playing else {
            let gentle = STEP / (self.base.seconds_to(self.rest) * 2.0);
            self.base = self.base.towards(self.rest, gentle.min(STEP / FOLLOW_SECONDS));
            return;
        };
        *elapsed += STEP;
        self.base = if elapsed < lead_in {
            from.towards(track.at(0.0), Track::ease(*elapsed / *lead_in))
        } else {
            track.at(*elapsed - *lead_in)
        };
        if *elapsed >= *lead_in + track.seconds() {
            self.rest = if track.holds { self.base } else { NEUTRAL };
            self.playing = None;
        }
    }

    /// Breathing lifts the head and sways the antennas. Listening stills them and pricks them up.
    /// Speaking sways the head, over whatever else it does.
    fn layered(&self) -> Axes {
        if self.halted {
            return self.output;
        }
        let (breath, attention) = (Track::ease(self.breath), Track::ease(self.attention));
        let sway = 6.0 * (TAU * 0.3 * self.clock).sin() * breath * (1.0 - attention) + 9.0 * attention;
        let lift = 3.0 * (TAU * 0.15 * self.clock).sin() * breath;
        let breathing = self.base.plus(Axis::Z, lift).plus(Axis::RightAntenna, sway).plus(Axis::LeftAntenna, -sway);
        let swayed = |pose: Axes, (axis, most, pace): (Axis, f64, f64)| {
            pose.plus(axis, most * self.sway * (TAU * pace * self.clock).sin())
        };
        SWAY.into_iter().fold(breathing, swayed).within_reach()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::super::ASLEEP;
    use super::*;

    fn settle(mixer: &mut Mixer) -> Axes {
        (0..5000).map(|_| (mixer.tick(), mixer.is_moving())).find(|(_, moving)| !moving).unwrap().0
    }

    fn degrees(pose: Axes, axis: Axis) -> f64 {
        pose.0[axis as usize].to_degrees().round()
    }

    #[test]
    fn a_glide_is_held_and_a_dance_goes_back_to_neutral() {
        let mut mixer = Mixer::default();
        mixer.enqueue(Track::glide("left", NEUTRAL.plus(Axis::Yaw, 100.0).plus(Axis::Pitch, -55.0), 1.0));
        let held = settle(&mut mixer);
        assert_eq!([Axis::Yaw, Axis::Body, Axis::Pitch].map(|axis| degrees(held, axis)), [100.0, 35.0, -40.0]);
        mixer.enqueue(Track::sampled("lean", 1.0, |_| NEUTRAL.plus(Axis::Roll, 20.0)));
        assert_eq!(degrees(settle(&mut mixer), Axis::Roll), 0.0);
    }

    #[test]
    fn halting_freezes_the_next_target_and_stops_the_breathing() {
        let mut mixer = Mixer::default();
        mixer.enqueue(Track::glide("left", NEUTRAL.plus(Axis::Yaw, 90.0), 1.0));
        mixer.enqueue(Track::glide("right", NEUTRAL, 1.0));
        let last = (0..30).map(|_| mixer.tick()).last().unwrap();
        mixer.halt();
        assert!(!mixer.is_moving() && (0..200).all(|_| mixer.tick() == last));
    }

    #[test]
    fn it_breathes_when_idle_and_stills_its_antennas_to_listen() {
        let mut mixer = Mixer::default();
        let range = |mixer: &mut Mixer, axis: Axis| {
            let values: Vec<_> = (0..500).map(|_| mixer.tick().0[axis as usize]).skip(100).collect();
            values.iter().fold(f64::MIN, |a, b| a.max(*b)) - values.iter().fold(f64::MAX, |a, b| a.min(*b))
        };
        assert!(range(&mut mixer, Axis::LeftAntenna) > 0.1);
        mixer.listen(true);
        assert_eq!(range(&mut mixer, Axis::LeftAntenna), 0.0);
        assert!(range(&mut mixer, Axis::Z) > 0.004);
    }

    #[test]
    fn the_head_sways_with_speech_and_comes_back() {
        let mut mixer = Mixer::default();
        mixer.speak(1.0);
        assert!((0..100).any(|_| degrees(mixer.tick(), Axis::Yaw) > 3.0));
        mixer.speak(0.0);
        assert!((0..100).map(|_| mixer.tick()).skip(50).all(|pose| degrees(pose, Axis::Yaw) == 0.0));
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn no_sequence_of_commands_steps_or_leaves_the_limits(
            commands in prop::collection::vec((0..6u8, prop::array::uniform9(-4.0..4.0f64), 0..60usize), 1..12),
        ) {
            let mut mixer = Mixer::default();
            mixer.resume_from(ASLEEP);
            let mut last = ASLEEP;
            for (kind, numbers, ticks) in commands {
                let wild = Axes(numbers);
                match kind {
                    0 => mixer.enqueue(Track::glide("", wild, 0.0)),
                    1 => mixer.enqueue(Track::sampled("", 0.5, |at| if at < 0.2 { wild } else { Axes([f64::NAN; 9]) })),
                    2 => mixer.hold(wild),
                    3 => mixer.halt(),
                    4 => mixer.listen(!mixer.listening),
                    _ => mixer.hold(NEUTRAL),
                }
                for _ in 0..ticks {
                    let next = mixer.tick();
                    prop_assert!(last.seconds_to(next) <= STEP + 1e-9);
                    prop_assert!(next.seconds_to(next.within_reach()) < 1e-9);
                    last = next;
                }
            }
        }
    }
}
