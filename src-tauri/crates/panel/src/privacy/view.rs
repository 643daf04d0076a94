use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PrivacyView {
    /// The active profile, whose ticks decide which sources get anything.
    pub profile: String,
    pub recipients: Vec<Recipient>,
    /// Zero keeps conversations for ever.
    pub keep_days: u32,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Recipient {
    pub role: RecipientRole,
    /// Empty for what is part of Reachy Panel: the built-in model, the offline voice and the virtual robot.
    pub name: String,
    /// `host`, `host:port`, or a program's name.
    pub address: Option<String>,
    pub route: Route,
    pub gets: Vec<Disclosed>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum RecipientRole {
    Model,
    Voice,
    Robot,
    Space,
    Server,
    Program,
    Python,
    Hub,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Route {
    /// Inside Reachy Panel, or to a server on this computer.
    Stays,
    Encrypted,
    /// Others on the network could read it.
    Unencrypted,
    /// Code that runs here as the person, and that Reachy Panel cannot watch.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Disclosed {
    /// Messages, answers and tools' results.
    Conversation,
    /// The profile's instructions, and its tools' descriptions.
    Instructions,
    Memories,
    Town,
    /// Each after the person's yes.
    Pictures,
    PicturesUnasked,
    Microphone,
    /// The one that is filed under its address.
    Key,
    HubToken,
    /// A server's own headers or variables.
    Secrets,
    /// Whatever the model puts in a call.
    Arguments,
    /// It is connected to as each turn starts, whether or not it is called.
    Presence,
    Movements,
    Speech,
    PushedProfiles,
    Searches,
    Downloads,
    /// The Hub token, only to look up a Space that is hidden without it.
    TokenForLookups,
    Anything,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Erasable {
    History,
    Memories,
}
