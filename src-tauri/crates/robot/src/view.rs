use protocol::Problem;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Reach;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RobotView {
    /// Absent for the virtual robot.
    pub address: Option<String>,
    pub link: Link,
    /// Known once the daemon has answered.
    pub identity: Option<Identity>,
    pub posture: Posture,
    pub motors: Motors,
    /// The name of the dance, emotion or other move that is playing.
    pub activity: Option<String>,
    /// It follows a face, whenever it sees one.
    pub tracking: bool,
    pub sees_face: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "state", rename_all = "camelCase")]
pub enum Link {
    /// The first try, which ends within ten seconds.
    Connecting,
    Connected,
    /// Another app has the robot. We show its pose and send nothing.
    Held {
        app: String,
    },
    /// Says which step failed. It keeps trying by itself.
    Failing {
        problem: Problem,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Identity {
    pub name: String,
    pub model: RobotModel,
    /// The daemon's.
    pub version: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum RobotModel {
    Lite,
    Wireless,
    Simulated,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Posture {
    /// The motors are on.
    Awake,
    Waking,
    FallingAsleep,
    /// The motors are off, or the head is down in its shell.
    Asleep,
    /// The motors only carry the head's weight, so that a hand can move it.
    Limp,
}

/// Spelled as the daemon spells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Motors {
    Enabled,
    Disabled,
    GravityCompensation,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct FoundRobot {
    pub address: String,
    pub name: String,
    pub identity: Option<Identity>,
    /// It announced itself but does not answer.
    pub problem: Option<Problem>,
}

/// What the robot can be asked to do.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Repertoire {
    pub dances: Vec<&'static str>,
    pub emotions: Vec<&'static str>,
    pub reach: Reach,
}

/// How punctual the motion loop has been since the robot was chosen.
#[derive(Clone, Copy, Debug, Default, Serialize, TS)]
pub struct Punctuality {
    pub ticks: u32,
    /// More than 5 ms after their time, or skipped.
    pub late: u32,
}
