//! A pose as nine numbers, and the limits on each. The daemon enforces few of them.

use std::f64::consts::PI;

use protocol::{Frame, Pose};
use serde::Serialize;
use ts_rs::TS;

const DEGREE: f64 = PI / 180.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Axis {
    X,
    Y,
    Z,
    Roll,
    Pitch,
    Yaw,
    Body,
    RightAntenna,
    LeftAntenna,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Axes(pub [f64; 9]);

pub(crate) const NEUTRAL: Axes = Axes([0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, -10.0 * DEGREE, 10.0 * DEGREE]);
pub(crate) const ASLEEP: Axes = Axes([-0.021, 0.0, -0.044, 0.0, 24.0 * DEGREE, 0.0, 0.0, -3.05, 3.05]);

/// The least and the most on each axis.
#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Reach {
    pub least: Pose,
    pub most: Pose,
    /// The most that the head's yaw may differ from the body's. The body follows to keep to it.
    pub twist: f64,
}

const TILT: f64 = 40.0 * DEGREE;
const TURN: f64 = 160.0 * DEGREE;
pub(crate) const REACH: Reach = Reach {
    least: Pose {
        x: -0.025,
        y: -0.03,
        z: -0.045,
        roll: -TILT,
        pitch: -TILT,
        yaw: -TURN,
        body_yaw: -TURN,
        antennas: [-3.05; 2],
    },
    most: Pose { x: 0.025, y: 0.03, z: 0.02, roll: TILT, pitch: TILT, yaw: TURN, body_yaw: TURN, antennas: [3.05; 2] },
    twist: 65.0 * DEGREE,
};

/// The fastest that a target may move on each axis, a second.
pub(crate) const TOP_SPEED: Axes = {
    let (slide, turn, flick) = (0.15, 200.0 * DEGREE, 400.0 * DEGREE);
    Axes([slide, slide, slide, turn, turn, turn, turn, flick, flick])
};

impl Axis {
    /// From millimetres or degrees.
    pub fn in_base_units(self, amount: f64) -> f64 {
        if matches!(self, Self::X | Self::Y | Self::Z) { amount / 1000.0 } else { amount * DEGREE }
    }
}

impl Axes {
    /// `amount` is in millimetres or degrees.
    #[must_use]
    pub fn plus(mut self, axis: Axis, amount: f64) -> Self {
        self.0[axis as usize] += axis.in_base_units(amount);
        self
    }

    #[must_use]
    pub fn towards(self, other: Self, share: f64) -> Self {
        Self(std::array::from_fn(|axis| self.0[axis] + (other.0[axis] - self.0[axis]) * share))
    }

    /// The time that the slowest axis needs at top speed.
    pub fn seconds_to(self, other: Self) -> f64 {
        (0..9).map(|axis| (other.0[axis] - self.0[axis]).abs() / TOP_SPEED.0[axis]).fold(0.0, f64::max)
    }

    #[must_use]
    pub fn within_reach(self) -> Self {
        let mut kept = self.within_bounds();
        let yaw = kept.0[Axis::Yaw as usize];
        kept.0[Axis::Body as usize] = kept.0[Axis::Body as usize].clamp(yaw - REACH.twist, yaw + REACH.twist);
        kept
    }

    pub fn is_tucked_in(self) -> bool {
        self.0[Axis::Z as usize] < -0.036
    }

    /// The name of an axis that is clearly out of bounds, if any is.
    pub fn out_of_reach(self) -> Option<&'static str> {
        const NAMES: [&str; 9] = ["x", "y", "z", "roll", "pitch", "yaw", "body yaw", "right antenna", "left antenna"];
        let kept = self.within_bounds();
        // Enough slack for the conversation app's own sweep, which goes two degrees too far.
        let is_near = |axis: usize| (kept.0[axis] - self.0[axis]).abs() <= TOP_SPEED.0[axis] * 0.015;
        (0..9).find(|&axis| !is_near(axis)).map(|axis| NAMES[axis])
    }

    /// This pose with the parts that `frame` gives.
    #[must_use]
    pub fn with(mut self, frame: &Frame) -> Self {
        if let Some(m) = frame.head {
            // The rotation is Rz·Ry·Rx.
            let angles = [m[2][1].atan2(m[2][2]), (-m[2][0]).clamp(-1.0, 1.0).asin(), m[1][0].atan2(m[0][0])];
            self.0[..6].copy_from_slice([[m[0][3], m[1][3], m[2][3]], angles].as_flattened());
        }
        let [.., body, right, left] = &mut self.0;
        *body = frame.body_yaw.unwrap_or(*body);
        [*right, *left] = frame.antennas.unwrap_or([*right, *left]);
        self
    }

    fn within_bounds(self) -> Self {
        let (least, most) = (Self::from(REACH.least), Self::from(REACH.most));
        let keep = |axis: usize| {
            if self.0[axis].is_nan() { NEUTRAL.0[axis] } else { self.0[axis].clamp(least.0[axis], most.0[axis]) }
        };
        Self(std::array::from_fn(keep))
    }
}

impl From<Pose> for Axes {
    fn from(Pose { x, y, z, roll, pitch, yaw, body_yaw, antennas: [right, left] }: Pose) -> Self {
        Self([x, y, z, roll, pitch, yaw, body_yaw, right, left])
    }
}

impl From<Axes> for Pose {
    fn from(Axes([x, y, z, roll, pitch, yaw, body_yaw, right, left]): Axes) -> Self {
        Self { x, y, z, roll, pitch, yaw, body_yaw, antennas: [right, left] }
    }
}
