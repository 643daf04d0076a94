use protocol::Problem;
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Finding {
    pub part: Part,
    /// Which one was tried. Absent for the virtual robot and the built-in model, and while a device is not known.
    pub name: Option<String>,
    pub state: FindingState,
    /// What is wrong and what to do, with a warning or a failure.
    pub problem: Option<Problem>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Part {
    Robot,
    Microphone,
    Speaker,
    Model,
    Profile,
    Space,
    Server,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum FindingState {
    Trying,
    Good,
    /// It answers, but may not do all that is wanted.
    Warning,
    Failed,
}
