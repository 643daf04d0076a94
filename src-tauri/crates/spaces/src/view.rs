use protocol::Problem;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A Space as the Hub describes it. Every text here is a stranger's.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SpaceCard {
    pub slug: String,
    pub title: String,
    pub author: String,
    pub description: String,
    pub emoji: Option<String>,
    pub likes: Option<u32>,
    pub state: SpaceState,
    pub featured: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum SpaceState {
    Running,
    Starting,
    Asleep,
    Paused,
    Broken,
    Unknown,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum SpaceSort {
    #[default]
    Likes,
    Trending,
    Newest,
    Updated,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct SpacePage {
    pub spaces: Vec<SpaceCard>,
    /// Gives the next page, if there is one. A later page may repeat a featured Space.
    pub cursor: Option<String>,
}

/// The steps of adding a Space, in order. `Waking` is skipped for one that runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum AddStage {
    Checking,
    Waking,
    Connecting,
    Listing,
}

/// What the last contact with a source showed.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "state", rename_all = "camelCase")]
pub enum Health {
    /// Not contacted since the app started.
    Untried,
    Connecting,
    Waking,
    Ready,
    Failing {
        problem: Problem,
    },
}
