//! The robot's body, as everything outside the robot crate sees it.

use async_trait::async_trait;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Result;

/// Metres and radians in the world's frame: x forward, y left, z up.
/// Positive yaw is to the robot's left, and positive pitch is down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Pose {
    pub x: f64,
    pub y: f64,
    pub z: f64,
    pub roll: f64,
    pub pitch: f64,
    pub yaw: f64,
    pub body_yaw: f64,
    /// Right, then left. Zero is upright. Outwards is negative for the right one and positive for the left.
    pub antennas: [f64; 2],
}

/// A movement as Pollen's datasets record it.
#[derive(Clone, Debug, Deserialize)]
pub struct Recording {
    /// Seconds, one for each frame.
    pub time: Vec<f64>,
    #[serde(rename = "set_target_data")]
    pub frames: Vec<Frame>,
}

/// A part that is left out stays as it was.
#[derive(Clone, Debug, Deserialize)]
pub struct Frame {
    /// A homogeneous matrix, row by row.
    pub head: Option<[[f64; 4]; 4]>,
    pub antennas: Option<[f64; 2]>,
    pub body_yaw: Option<f64>,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum BodyCommand {
    Wake,
    Sleep,
    /// Drops whatever is playing or queued, and eases back to neutral.
    Rest,
    /// Drops whatever is playing or queued, and follows this pose, kept within the limits.
    Hold {
        pose: Pose,
    },
    /// No name picks one at random.
    Dance {
        name: Option<String>,
        repeat: u32,
    },
    Emotion {
        name: Option<String>,
    },
    Track {
        enabled: bool,
    },
    /// Queues a glide to a pose, and stays there. A pose beyond the limits is an error.
    #[ts(skip)]
    GoTo {
        frame: Frame,
        seconds: f64,
    },
    /// Like `Hold`, for the parts that the frame gives.
    #[ts(skip)]
    Follow {
        frame: Frame,
    },
    #[ts(skip)]
    Play {
        recording: Recording,
    },
}

/// Every command goes to the one task that owns the motors.
#[async_trait]
pub trait Body: Send + Sync {
    /// Returns once a movement is queued, with a sentence that says what is happening.
    async fn command(&self, command: BodyCommand) -> Result<String>;

    async fn pose(&self) -> Result<Pose>;

    fn is_moving(&self) -> bool;
}
