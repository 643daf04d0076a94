use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::wording::wording;

pub type Result<T, E = Problem> = std::result::Result<T, E>;

/// Something went wrong: what, what to do next, and the technical cause.
///
/// Front ends branch on `code`, never on the text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Problem {
    pub code: Code,
    /// The names that `message` and `advice` mention.
    pub subjects: Vec<String>,
    pub message: String,
    pub advice: String,
    pub detail: Option<String>,
}

/// Stored in conversations, so a name once released keeps its spelling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Code {
    BadRequest,
    BadUrl,
    Busy,
    EmptyMessage,
    MessageTooLong,
    CannotOpen,
    CannotServe,

    NoDataFolder,
    FileUnreadable,
    FileUnwritable,
    FileNotText,
    FileTooLarge,
    FileMalformed,
    JsonMalformed,
    FileTooNew,
    FileSetAside,
    EditConflict,
    HistoryUnavailable,
    ConversationMissing,

    BackupInvalid,
    BackupDamaged,
    BackupTooNew,
    BackupTooLarge,
    BackupNotErased,
    RestoreUnfinished,
    EraseNotAgreed,

    ProfileMissing,
    ProfileExists,
    ProfileNameInvalid,
    ProfileBundled,

    HubUnreachable,
    HubRateLimited,
    HubFailed,
    SlugInvalid,
    SpaceMissing,
    SpacePrivate,
    SpacePaused,
    SpaceCrashed,
    SpaceNotGradio,
    SpaceWithoutMcp,
    SpaceWithoutTools,
    SpaceWontWake,
    SpaceNotIdentified,

    GpuQuotaSpent,
    ServerInvalid,
    ServerNotFound,
    ServerKeyRejected,
    SecretMissing,
    ProgramMissing,
    ProgramFailed,
    SignInNeeded,
    SignInFailed,
    SignInCancelled,
    ChangedSinceShown,
    AgentMissing,
    AgentNotAgreed,
    AgentWithoutServers,
    SourceNotInstalled,
    SourceUnreachable,
    SourceFailed,
    SourceLost,
    SourceBusy,
    NameClash,

    ToolUnknown,
    ToolNotTicked,
    ToolDeclined,
    ToolNeedsApproval,
    ToolTimedOut,
    ToolCancelled,
    ArgumentsInvalid,
    ResultTooLarge,
    RoundLimit,

    TooManyCalls,
    TooManyToolsOffered,

    ModelNotSetUp,
    ModelUnreachable,
    ModelKeyMissing,
    ModelKeyRejected,
    ModelCreditSpent,
    ModelRateLimited,
    ModelUnknown,
    ModelWithoutTools,
    ModelContextFull,
    ModelCutOff,
    ModelSilent,
    ModelNotChat,
    ModelFailed,
    ModelMayCut,
    ModelIgnoredTool,

    BuiltInMissing,
    BuiltInDamaged,
    DownloadFailed,
    DownloadDamaged,
    DownloadBusy,

    SpeechMissing,
    MicrophoneMissing,
    SpeakerMissing,
    SoundFailed,
    SoundStandIn,
    MicrophoneSilent,
    AudioUnreadable,
    AudioTooLong,
    NoSpeechHeard,
    VoiceInUse,
    VoiceEnglishOnly,
    VoiceIdle,
    VoiceSignInNeeded,
    VoiceServiceFull,
    VoiceLinkLost,
    VoiceNotRealtime,

    NoChecks,
    CheckInvalid,
    CheckToolUnknown,
    RehearsalCancelled,
    RecipeInvalid,
    TooManyTools,
    KeyInvalid,
    KeyringFailed,

    RobotAddressInvalid,
    RobotNoneFound,
    RobotNameUnknown,
    RobotUnreachable,
    RobotDaemonAbsent,
    RobotNotDaemon,
    RobotNotRunning,
    RobotLinkLost,
    RobotInUse,
    RobotHeld,
    RobotAsleep,
    RobotRefused,
    RobotInterrupted,
    RobotOutOfReach,
    RobotQueueFull,
    RobotWithoutCamera,
    RobotIsVirtual,
    MoveUnknown,

    NothingToImport,
    ArchiveRefused,
    LinkRefused,
    OlderFilesIgnored,
    ScriptLeftBehind,
    ToolNotHere,
    SpaceNotHere,
    IncludeNotHere,
    InstructionsEmpty,
    ExportTargetTaken,
    ServerStaysHere,
    CombinedStaysHere,
    ScriptStaysHere,
    SpaceTooOldForApp,
    WordingStaysHere,
    VoiceReplaced,
    AppLacksTool,
    AppNeedsRobot,
    AppNotRunning,
    AppNotInstalled,
    AppTooOld,
    AppLocked,
    AppLinkLost,
    AppSpaceFailed,
    AppRefused,
    AppDiffers,
    PushNotAgreed,
    NoRobotCamera,
    SensesOff,
    SensesNotOffered,
    SensesNotConnected,
    SensesLinkLost,
    SensesWithoutCamera,
    SensesWithoutH264,
    SensesNoPicture,

    CameraMissing,
    CameraFailed,
    FactInvalid,
    MemoryFull,

    PythonMissing,
    PythonPackageMissing,
    LocalToolFailed,
    LocalToolMissing,
    LocalToolExists,
    LocalToolNameInvalid,
    LocalToolNotAgreed,
}

impl Code {
    /// The problem with this code, about `subject`.
    pub fn about(self, subject: impl fmt::Display) -> Problem {
        Problem::new(self, vec![subject.to_string()])
    }

    /// For codes whose wording names two things.
    pub fn about_both(self, first: impl fmt::Display, second: impl fmt::Display) -> Problem {
        Problem::new(self, vec![first.to_string(), second.to_string()])
    }
}

impl From<Code> for Problem {
    fn from(code: Code) -> Self {
        Self::new(code, Vec::new())
    }
}

const DETAIL_LIMIT: usize = 2000;

impl Problem {
    pub fn new(code: Code, subjects: Vec<String>) -> Self {
        let (message, advice) = wording(code);
        Self { code, message: fill(message, &subjects), advice: fill(advice, &subjects), subjects, detail: None }
    }

    #[must_use]
    pub fn detail(mut self, detail: impl fmt::Display) -> Self {
        let mut detail = detail.to_string();
        detail.truncate(detail.floor_char_boundary(DETAIL_LIMIT));
        self.detail = Some(detail).filter(|detail| !detail.trim().is_empty());
        self
    }

    /// Records an error with its chain of causes, where network errors keep the useful part.
    #[must_use]
    pub fn caused_by(self, error: &dyn std::error::Error) -> Self {
        let chain = std::iter::successors(Some(error), |error| error.source());
        self.detail(chain.map(ToString::to_string).collect::<Vec<_>>().join(": "))
    }
}

/// Replaces `{0}`, `{1}`… in one pass, so that braces in a subject stay text.
fn fill(template: &str, subjects: &[String]) -> String {
    let pieces = template.split(['{', '}']).enumerate();
    pieces
        .map(|(position, piece)| match position % 2 {
            0 => piece,
            _ => piece.parse().ok().and_then(|index: usize| subjects.get(index)).map_or("", String::as_str),
        })
        .collect()
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.message, self.advice)?;
        self.detail.iter().try_for_each(|detail| write!(f, " ({detail})"))
    }
}

impl std::error::Error for Problem {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn braces_in_a_subject_stay_text() {
        let problem = Code::SourceFailed.about("{1} and {0}");
        assert!(problem.message.starts_with("{1} and {0} "), "{}", problem.message);
    }

    #[test]
    fn a_long_detail_is_cut_between_characters() {
        let problem = Problem::from(Code::Busy).detail("한".repeat(5000));
        assert_eq!(problem.detail, Some("한".repeat(666)));
    }
}
