//! Motion as pure functions of time, the same for a real robot and the virtual one.

mod mixer;
mod pose;
mod track;

pub(crate) use mixer::{Mixer, TICK};
pub use pose::Reach;
pub(crate) use pose::{ASLEEP, Axes, Axis, NEUTRAL, REACH};
pub(crate) use track::Track;
