use models::{Voice, VoiceChoice, VoiceService};
use protocol::Problem;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use voice::DevicesInUse;

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct VoiceView {
    pub state: VoiceState,
    /// Who is sent the microphone's sound, or would be. Absent when it stays on this computer.
    pub destination: Option<String>,
    /// Sound is being taken in: voice is on and not muted, and with push to talk the button is held.
    pub is_microphone_open: bool,
    pub is_muted: bool,
    /// Absent until a new conversation has had its first turn.
    pub conversation: Option<String>,
    /// What the person is saying, until its turn starts. Empty if no words are known yet, and absent in silence.
    pub caption: Option<String>,
    pub devices: DevicesInUse,
    /// Why voice turned itself off, or why the latest sentence started no turn.
    pub problem: Option<Problem>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum VoiceState {
    #[default]
    Off,
    /// Loading the speech models, or reaching the service.
    Starting,
    Queued {
        position: u32,
    },
    On,
    Reconnecting,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct VoiceSettings {
    pub choice: VoiceChoice,
    /// Device IDs. Absent for automatic.
    pub microphone: Option<String>,
    pub speaker: Option<String>,
    pub push_to_talk: bool,
    /// An online service is hung up after this long without a turn.
    pub idle_seconds: u32,
}

impl Default for VoiceSettings {
    fn default() -> Self {
        Self { choice: VoiceChoice::default(), microphone: None, speaker: None, push_to_talk: false, idle_seconds: 180 }
    }
}

/// A service, as it is when nothing is filled in.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct VoiceOffer {
    pub service: VoiceService,
    pub title: &'static str,
    pub model: &'static str,
    /// The default comes first.
    pub voices: Vec<Voice>,
}

/// The command line's choices for one run, in place of the saved ones.
#[derive(Clone, Debug, Default)]
pub struct VoiceOverride {
    pub choice: Option<VoiceChoice>,
    pub microphone: Option<String>,
    pub speaker: Option<String>,
}
