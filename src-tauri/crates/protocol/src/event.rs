use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Arguments, CAMERA_TOOL, Content, Problem, Progress};

/// One thing that happened in a conversation. The window, the command line,
/// the history and the tests all read this stream.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Event {
    #[serde(flatten)]
    pub kind: EventKind,
    pub conversation: String,
    /// Counts from 1 within the conversation.
    pub turn: u32,
    /// Rises within the conversation. Stored events have gaps where fleeting ones were.
    pub seq: u32,
    /// Milliseconds since the Unix epoch.
    pub at: i64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum EventKind {
    TurnStarted {
        text: String,
        /// `text` is the profile's greeting instruction, not something the person said.
        greeting: bool,
        /// The person said it aloud. With a realtime server `text` may be empty or partial until `Heard`.
        #[serde(default)]
        spoken: bool,
        profile: String,
        model: String,
    },
    /// Replaces the turn's text.
    Heard {
        text: String,
    },
    /// Each round is one answer of the model and the calls that it makes.
    RoundStarted {
        round: u32,
    },
    /// The built-in model's scores, for each request that it found in the sentence.
    Weighed {
        requests: Vec<Weighing>,
    },
    /// Fleeting: a piece of the text that `Replied` then gives whole.
    Replying {
        text: String,
    },
    Replied {
        text: String,
    },
    CallStarted {
        /// Unique within the conversation.
        call: u32,
        tool: String,
        /// Absent when no source has such a tool.
        source: Option<String>,
        arguments: Arguments,
        /// The combined tool's call that this is a step of.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        parent: Option<u32>,
    },
    /// The call waits for the person's yes or no.
    ApprovalAsked {
        call: u32,
        tool: String,
    },
    ApprovalAnswered {
        call: u32,
        allowed: bool,
    },
    /// The call goes on in the background. Its `CallEnded` may come after its turn's end, with that turn's number.
    CallDetached {
        call: u32,
        task: u32,
    },
    /// A running tool wants a form filled in. `schema` is a flat JSON Schema object.
    QuestionAsked {
        call: u32,
        message: String,
        schema: serde_json::Value,
        /// Why the previous answer was not accepted.
        fault: Option<String>,
    },
    /// What was answered is not stored.
    QuestionClosed {
        call: u32,
        answered: bool,
    },
    /// Fleeting.
    CallProgressed {
        call: u32,
        progress: Progress,
    },
    CallEnded {
        call: u32,
        tool: String,
        outcome: Outcome,
        content: Vec<Content>,
        duration_ms: u32,
        /// Why the call did not give a result, unless the tool's own `content` says so.
        problem: Option<Problem>,
    },
    TurnEnded {
        reason: TurnEnd,
        problem: Option<Problem>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Weighing {
    /// The part of the sentence.
    pub request: String,
    /// The likeliest first.
    pub scores: Vec<Score>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Score {
    /// `null` stands for calling nothing.
    pub tool: Option<String>,
    /// From 0 to 1.
    pub chance: f64,
    pub is_unticked: bool,
}

impl Event {
    /// It holds a camera picture, which is shown and given to the model but never stored.
    pub fn is_from_camera(&self) -> bool {
        matches!(&self.kind, EventKind::CallEnded { tool, outcome: Outcome::Ok, .. } if tool == CAMERA_TOOL)
    }
}

impl EventKind {
    /// Fleeting events are shown live and not stored.
    pub fn is_fleeting(&self) -> bool {
        matches!(self, Self::Replying { .. } | Self::CallProgressed { .. })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    Ok,
    Error,
    Refused,
    Timeout,
    Cancelled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum TurnEnd {
    Done,
    Stopped,
    Failed,
    DryRun,
}
