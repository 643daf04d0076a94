//! What the debugger shows.

use agent::Pick;
use profiles::Check;
use protocol::{Content, Event, Outcome, Problem, Tool, Trace};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, Serialize, TS)]
pub struct TurnDetail {
    pub events: Vec<Event>,
    /// Empty for old turns, whose traces have made room for newer ones.
    pub traces: Vec<Trace>,
    /// What the person said in the turn before.
    pub previous: Option<String>,
    /// Those about the set-up are for the turn's profile as it is now, so a fix clears them.
    pub warnings: Vec<Warning>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Warning {
    #[serde(flatten)]
    pub finding: Finding,
    pub fix: Change,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Finding {
    NamesUnticked {
        tool: String,
    },
    NamesMissing {
        tool: String,
    },
    Overlap {
        tool: String,
        other: String,
    },
    NoDescription {
        tool: String,
    },
    Crowded {
        tool_tokens: u32,
        context_tokens: u32,
    },
    /// `second` needed nothing from `first`, and still waited a round for it.
    Sequential {
        first: String,
        second: String,
    },
    /// No call did what this sentence of the reply claims.
    EmptyClaim {
        claim: String,
    },
}

/// One edit to a profile.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Change {
    Tick {
        tool: String,
    },
    Untick {
        tool: String,
    },
    /// `dropped` is the sentence's words that the description no longer has.
    Describe {
        tool: String,
        description: String,
        dropped: Vec<String>,
    },
    AddExample {
        tool: String,
        example: String,
    },
    AddInstruction {
        line: String,
    },
    DropInstruction {
        line: String,
    },
}

/// What a run of rehearsals would take.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Cost {
    pub model: String,
    /// At most.
    pub requests: u32,
    /// It is not on this computer, so each request may be charged.
    pub may_be_paid: bool,
    /// It always answers a sentence the same way, so one run is enough.
    pub is_deterministic: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Verdict {
    pub check: Check,
    pub passed: u32,
    pub runs: u32,
    /// A run that failed, if any did.
    pub sample: Pick,
    /// What was wrong with `sample`.
    pub faults: Vec<Fault>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Fault {
    NotCalled { tool: String },
    NotTicked { tool: String },
    Unwanted { tool: String },
    WrongArgument { tool: String, name: String },
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct CheckList {
    pub checks: Vec<Check>,
    /// Of running each once.
    pub cost: Cost,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ExperimentPlan {
    pub changes: Vec<Change>,
    pub runs: u32,
    pub cost: Cost,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Experiment {
    pub model: String,
    /// With nothing changed. If every run of it passed, there are no trials.
    pub baseline: Verdict,
    /// The best first.
    pub trials: Vec<Trial>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Trial {
    pub change: Change,
    pub verdict: Verdict,
    pub effect: Effect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Effect {
    Helped,
    /// More runs passed, but by a margin that luck gives more than one time in twenty.
    MaybeChance,
    NoHelp,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Applied {
    /// Checks that passed before the change and fail with it. If there are any, nothing was changed.
    pub broken: Vec<Verdict>,
    /// How many `undoEdit`s take it back.
    pub edits: u32,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct SpacePreview {
    /// The `source` for `tryTool` and `rehearseNewcomer`.
    pub name: String,
    pub tools: Vec<PricedTool>,
    /// Of `rehearseNewcomer` with the active profile.
    pub cost: Cost,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct PricedTool {
    #[serde(flatten)]
    pub tool: Tool,
    /// An estimate of what ticking it adds to every request.
    pub tokens: u32,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TriedCall {
    pub outcome: Outcome,
    pub content: Vec<Content>,
    pub problem: Option<Problem>,
    pub duration_ms: u32,
    /// An estimate of what the result costs a model to read.
    pub tokens: u32,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct NewcomerReport {
    pub model: String,
    pub tried: u32,
    pub takeovers: Vec<Takeover>,
}

/// A sentence for which the model now picks one of the newcomer's tools.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Takeover {
    pub say: String,
    pub before: Vec<String>,
    pub after: Vec<String>,
    /// It is a check that passed, and would fail.
    pub breaks_check: bool,
}
