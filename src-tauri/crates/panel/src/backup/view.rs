use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// What a backup holds. It has been checked from end to end.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct BackupPreview {
    /// Milliseconds since the Unix epoch.
    pub made_at: i64,
    /// Those that were made or edited. The bundled ones are in every release.
    pub profiles: u32,
    pub sources: u32,
    pub conversations: u32,
    /// Of those, the ones that are older than its own settings allow, and so go again at once.
    pub expired: u32,
    pub memories: u32,
    pub grants: Vec<Grant>,
}

/// Something that a backup allows and this computer does not yet. It is restored only if the person agrees.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Grant {
    /// Conversations would go there, and with `gets_key` a key that is on this computer.
    Model {
        address: String,
        gets_key: bool,
    },
    /// The same, and the microphone's sound.
    Voice {
        address: String,
        gets_key: bool,
    },
    Robot {
        address: String,
    },
    /// A server that is a program on this computer. `values` names its environment variables.
    Program {
        name: String,
        command: String,
        folder: Option<String>,
        values: Vec<String>,
    },
    /// A server that is sent the secrets that `values` names.
    Server {
        name: String,
        address: String,
        values: Vec<String>,
    },
    HubToken {
        space: String,
        address: String,
    },
    /// "Ask first" is turned off for it.
    Unasked {
        tool: String,
    },
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct BackupRestored {
    /// The backup of what was here. Restoring it, with all its grants, undoes this.
    pub previous: String,
    pub withheld: Vec<Grant>,
    /// The Python files that wait to be allowed.
    pub scripts: Vec<String>,
}
