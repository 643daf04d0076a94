//! One move: poses at moments in time.

use std::sync::Arc;

use protocol::Recording;

use super::Axes;

const LONGEST_SECONDS: f64 = 600.0;

#[derive(Clone, Debug)]
pub(crate) struct Track {
    pub name: String,
    /// Seconds from zero, rising. Never empty, and always within reach.
    frames: Arc<[(f64, Axes)]>,
    /// The least time for the glide to its first pose.
    pub lead_in: f64,
    /// It stays in its last pose, where other moves go back to neutral.
    pub holds: bool,
}

impl Track {
    pub fn glide(name: &str, pose: Axes, seconds: f64) -> Self {
        let lead_in = if seconds.is_nan() { 0.0 } else { seconds.clamp(0.0, LONGEST_SECONDS) };
        Self { name: name.into(), frames: [(0.0, pose.within_reach())].into(), lead_in, holds: true }
    }

    pub fn sampled(name: &str, seconds: f64, pose_at: impl Fn(f64) -> Axes) -> Self {
        let steps = (seconds / super::TICK.as_secs_f64()).ceil().max(1.0);
        let frames =
            (0..=steps as u32).map(|step| seconds * f64::from(step) / steps).map(|at| (at, pose_at(at).within_reach()));
        Self { name: name.into(), frames: frames.collect(), lead_in: 0.0, holds: false }
    }

    /// `None` if it is empty, too long, or its times do not match its frames. `start` fills in parts it leaves out.
    pub fn recorded(name: &str, recording: &Recording, start: Axes) -> Option<Self> {
        let (first, last) = (*recording.time.first()?, *recording.time.last()?);
        let is_sound = recording.time.len() == recording.frames.len()
            && recording.time.is_sorted()
            && last - first <= LONGEST_SECONDS;
        let poses = recording.frames.iter().scan(start, |pose, frame| {
            *pose = pose.with(frame);
            Some(pose.within_reach())
        });
        let frames = recording.time.iter().map(|at| at - first).zip(poses).collect();
        is_sound.then(|| Self { name: name.into(), frames, lead_in: 0.0, holds: false })
    }

    pub fn seconds(&self) -> f64 {
        self.frames[self.frames.len() - 1].0
    }

    pub fn at(&self, seconds: f64) -> Axes {
        let next = self.frames.partition_point(|(at, _)| *at <= seconds);
        let (from, before) = self.frames[next.saturating_sub(1)];
        match self.frames.get(next) {
            Some(&(to, after)) if next > 0 => before.towards(after, (seconds - from) / (to - from)),
            _ => before,
        }
    }

    /// The minimum-jerk curve from 0 to 1.
    pub fn ease(share: f64) -> f64 {
        let s = share.clamp(0.0, 1.0);
        s * s * s * (10.0 - 15.0 * s + 6.0 * s * s)
    }
}
