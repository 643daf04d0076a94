//! The one typed API. `Request` and `Response` have the same variants, which is
//! how the generated TypeScript knows what each method returns.

use std::collections::BTreeMap;

use agent::{ConversationSummary, Pick, Recipe, ToolRecord, TurnFilter, TurnRow};
use local_tools::{LocalFile, Script};
use media::SensesLink;
use models::{ListedModel, ModelChoice, ModelTest};
use profiles::{Check, Fact, ProfileFile, ProfileSummary};
use protocol::{Arguments, BodyCommand, Event, Problem, ToolNote};
use robot::{FoundRobot, Motors, Punctuality, Repertoire, RobotView};
use secrecy::SecretString;
use serde::{Deserialize, Serialize};
use spaces::{ServerForm, ServerSummary, SpaceCard, SpaceOptions, SpacePage, SpaceSort, ToolChanges};
use ts_rs::TS;
use voice::DeviceList;

use crate::agents::{AgentPreview, ImportedAgent};
use crate::backup::view::{BackupPreview, BackupRestored, Grant};
use crate::check_up::view::Finding;
use crate::debug::view::{
    Applied, Change, CheckList, Cost, Experiment, ExperimentPlan, NewcomerReport, SpacePreview, TriedCall, TurnDetail,
    Verdict,
};
use crate::keys::KeyPlace;
use crate::privacy::view::{Erasable, PrivacyView};
use crate::settings::SettingChange;
use crate::speaking::view::VoiceView;
use crate::travel::view::{
    AppView, ExportFormat, Exported, ImportChoice, ImportPreview, Imported, Installation, PushPlan, Pushed, Restored,
    Upload,
};
use crate::view::{
    Added, AddedServer, BuiltInView, NearbyModel, ProfileView, RecipeView, Removed, SettingsView, SourceList, Status,
};

/// Not `Debug`, since some requests carry keys.
#[derive(Deserialize, TS)]
#[serde(tag = "method", content = "params", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Request {
    Status,
    /// Opens an http(s) address in the system's browser.
    OpenLink {
        url: String,
    },

    Settings,
    ChangeSetting {
        change: SettingChange,
    },
    ListModels {
        model: ModelChoice,
    },
    TestModel {
        model: ModelChoice,
    },
    /// Looks on this computer only.
    ModelsNearby,
    /// Asks only a server that the person runs.
    ModelPitfall {
        model: ModelChoice,
    },
    BuiltIn,
    /// Returns at once. It also resumes, and checks and repairs files that are here.
    DownloadModels,
    PauseDownload,
    RemoveModels,
    OpenModelsFolder,
    KeyPlace {
        endpoint: String,
    },
    SaveKey {
        endpoint: String,
        #[ts(type = "string")]
        key: SecretString,
    },
    ForgetKey {
        endpoint: String,
    },

    Profiles,
    Profile {
        name: String,
    },
    /// The names that an `[include]` line can use.
    Includes,
    CreateProfile {
        name: String,
        copy_of: Option<String>,
    },
    RenameProfile {
        name: String,
        to: String,
    },
    /// Moves the folder to the trash, which resets a bundled profile.
    DeleteProfile {
        name: String,
    },
    RestoreProfile {
        ticket: String,
    },
    ActivateProfile {
        name: String,
    },
    /// Fails with `editConflict` unless the file still reads as `base`.
    SaveProfileFile {
        name: String,
        file: ProfileFile,
        base: String,
        text: String,
    },
    /// Unticking also works for IDs that resolve to nothing.
    TickTools {
        name: String,
        ids: Vec<String>,
        ticked: bool,
    },
    ReplaceTool {
        name: String,
        id: String,
        with: String,
    },
    /// An empty note removes the tool's entry.
    SaveToolNote {
        name: String,
        id: String,
        note: ToolNote,
    },
    UndoEdit {
        name: String,
    },
    RedoEdit {
        name: String,
    },
    OpenProfileFolder {
        name: String,
    },

    /// The conversation app's files on this computer.
    Installations,
    /// A profile's folder or a file in it, an installation, its manifest or memory, or a shared file. Changes nothing.
    PreviewImport {
        path: String,
    },
    PreviewUpload {
        files: Vec<Upload>,
    },
    /// With `addSpaces` it sends `adding` notices under each Space's alias.
    ImportProfiles {
        ticket: String,
        profiles: Vec<ImportChoice>,
        add_spaces: bool,
        add_memories: bool,
    },
    /// Writes to the folder that `openExports` opens.
    ExportProfile {
        name: String,
        format: ExportFormat,
    },
    /// The robot's own conversation app.
    App,
    /// Can take a minute. The app then holds the robot.
    StartApp,
    /// `importProfiles` completes it.
    PreviewPull {
        id: String,
    },
    PlanPush {
        name: String,
    },
    /// Reads back what it sent. With `activate` the app switches to the profile, and starts with it from now on.
    Push {
        name: String,
        activate: bool,
        /// The person has seen that the plan `overwrites`.
        #[ts(optional)]
        overwrite: Option<bool>,
    },
    RestorePushed,
    ForgetPushed {
        id: String,
    },

    /// Never fails: without the Hub the cards have no likes and an unknown state.
    FeaturedSpaces,
    /// Empty words browse. A slug or a Space's address gives that Space's card.
    SearchSpaces {
        words: String,
        sort: SpaceSort,
        cursor: Option<String>,
    },
    AddSpace {
        space: String,
        tick_in: TickIn,
        #[ts(optional)]
        options: Option<SpaceOptions>,
    },
    /// Starts or contacts the server at once: sending this is the person's agreement.
    AddServer {
        server: ServerForm,
        tick_in: TickIn,
    },
    /// Reads a pasted `mcpServers` block and starts nothing.
    PreviewServers {
        text: String,
    },
    AddPastedServers {
        text: String,
        tick_in: TickIn,
    },
    /// Installs every Space that the profile's `tools.txt` needs, or only the one with `alias`.
    AddMissingSpaces {
        profile: String,
        alias: Option<String>,
    },
    Sources,
    /// Contacts the source and updates its health.
    CheckSource {
        name: String,
    },
    /// Returns once the person has finished on the page that a `signIn` notice names.
    SignIn {
        name: String,
    },
    /// The request that waits for this page fails with `signInCancelled`.
    CancelSignIn {
        url: String,
    },
    /// Like `checkSource`, and also shows how its tools have changed. Changes nothing.
    RefreshSource {
        name: String,
    },
    AcceptChanges {
        name: String,
        ticket: String,
    },
    ShareHubToken {
        name: String,
        share: bool,
    },
    /// The latest lines that a local server has written.
    SourceLog {
        name: String,
    },
    RemoveSource {
        name: String,
    },

    ExampleAgents,
    HubAgents,
    /// `agent` is a folder, an `agent.json`, an example's name or a Hub name. Starts nothing.
    PreviewAgent {
        agent: String,
    },
    /// Installs the agent's servers and makes a profile, which it does not activate.
    ImportAgent {
        agent: String,
        fingerprint: String,
        answers: BTreeMap<String, String>,
        use_model: bool,
    },

    Robot,
    /// Multicasts on the local network, so send it only when the person asks. Fails if none is found.
    FindRobots,
    /// `virtual`, or an address. Remembered even if the robot does not answer yet.
    UseRobot {
        address: String,
    },
    Repertoire,
    CommandRobot {
        command: BodyCommand,
    },
    /// Real robots only. Turning them off where it stands lets the head drop.
    SetMotors {
        motors: Motors,
    },
    /// `null` for a robot with no speaker.
    Volume,
    SetVolume {
        percent: u8,
    },
    /// Ends the app that holds the robot, and wakes it. Takes about ten seconds.
    StopOtherApp,
    Punctuality,
    /// The link to a real robot's camera and sound. `null` while neither the live view nor voice uses it.
    Senses,
    /// Starts `picture` notices, which stop unless this is sent again within five seconds.
    WatchCamera {
        on: bool,
    },

    Voice,
    /// Opens the microphone. A new conversation opens with the profile's greeting.
    /// Fails with `speechMissing` or `builtInMissing` until those are downloaded.
    StartVoice {
        conversation: Option<String>,
    },
    /// The person has opened another conversation. It does nothing while voice is off.
    MoveVoice {
        conversation: Option<String>,
    },
    /// Also ends a sound test or a preview, and clears the view's problem.
    StopVoice,
    Mute {
        muted: bool,
    },
    HoldToTalk {
        held: bool,
    },
    SoundDevices,
    /// This and the next two return when their sound has ended, send `levels` notices, and need voice to be off.
    TestSpeaker,
    /// Records for three seconds and plays that back.
    TestMicrophone,
    PreviewVoice {
        name: String,
    },
    SpeechModels,
    /// Like `downloadModels`. `pauseDownload` pauses either.
    DownloadSpeech,
    RemoveSpeech,

    Memories,
    /// Adds a fact, or with an `id` rewrites that one.
    SaveMemory {
        id: Option<String>,
        text: String,
    },
    EraseMemories {
        ids: Vec<String>,
    },

    /// Returns when every part has been tried. Meanwhile `findings` has those that are done.
    CheckUp,
    Findings,
    Diagnostics,
    SaveDiagnostics {
        path: String,
    },
    Privacy,
    /// At once and for good. It stops the conversation under way.
    Erase {
        what: Erasable,
    },
    BackUp {
        path: String,
    },
    PreviewRestore {
        path: String,
    },
    /// `agreed` are the preview's grants that the person has seen and allowed.
    Restore {
        path: String,
        agreed: Vec<Grant>,
    },

    LocalFiles,
    LocalScript {
        file: String,
    },
    /// The person's agreement to the code with this fingerprint. Runs it, and ticks nothing.
    AllowLocalFile {
        file: String,
        fingerprint: String,
    },
    /// Writes a working starter, which still has to be allowed.
    CreateLocalTool {
        name: String,
    },
    ShowLocalFile {
        file: String,
    },

    /// Newest first, 100 at a time.
    Turns {
        filter: TurnFilter,
    },
    Turn {
        conversation: String,
        turn: u32,
    },
    ToolRecords,
    /// Without `turn`, the whole conversation.
    Export {
        conversation: String,
        turn: Option<u32>,
    },
    OpenExports,
    Checks {
        profile: String,
    },
    /// Without `old` it adds, and without `new` it removes. `undoEdit` takes it back.
    SwapCheck {
        profile: String,
        old: Option<Check>,
        new: Option<Check>,
    },
    RunChecks {
        profile: String,
        repeats: u32,
    },
    /// Which tools a sentence would use. Nothing runs. Without `model`, the one in use is asked.
    PickTools {
        profile: String,
        model: Option<ModelChoice>,
        say: String,
    },
    /// What `pickTools` would take. It asks the model nothing.
    PickCost {
        model: Option<ModelChoice>,
    },
    /// `check.expect` is what should have been called, and `check.forbid` what wrongly was. It asks the model nothing.
    PlanExperiment {
        profile: String,
        check: Check,
        runs: u32,
    },
    RunExperiment {
        profile: String,
        check: Check,
        runs: u32,
    },
    /// Runs the profile's other checks against the change first, unless `insist`.
    ApplyChange {
        profile: String,
        change: Option<Change>,
        check: Option<Check>,
        insist: bool,
    },
    /// Checks and experiments under way fail with `rehearsalCancelled`, and a tried tool ends as cancelled.
    CancelRehearsals,
    /// Reaches a Space without adding it, with `adding` notices. It also takes an installed source's name.
    PreviewSpace {
        space: String,
    },
    TryTool {
        source: String,
        tool: String,
        arguments: Arguments,
    },
    RehearseNewcomer {
        source: String,
        profile: String,
    },
    Recipes,
    /// Replaces the one whose ID is `old`, or without it adds. Without `recipe` it removes.
    SaveRecipe {
        old: Option<String>,
        recipe: Option<Recipe>,
    },

    Conversations,
    Conversation {
        id: String,
    },
    /// A saved conversation outlives the time that history is kept.
    SaveConversation {
        id: String,
        saved: bool,
    },
    DeleteConversation {
        id: String,
    },
    /// Starts a turn, in a new conversation if none is named. The rest arrives as events.
    /// While voice is on it interrupts the answer under way, as speaking does.
    Say {
        conversation: Option<String>,
        text: String,
    },
    /// Starts a new conversation with the active profile's greeting.
    Greet,
    Decide {
        call: u32,
        allow: bool,
    },
    /// Answers `questionAsked`; `null` declines. Fields left out take their defaults.
    AnswerQuestion {
        call: u32,
        answer: Option<Arguments>,
    },
    /// Ends the turn and every background call, and halts the robot.
    Stop,
}

/// Where the tools of a newly added source get ticked.
#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum TickIn {
    ActiveProfile,
    Profile { name: String },
    Nowhere,
}

#[derive(Debug, Serialize, TS)]
#[serde(tag = "method", content = "result", rename_all = "camelCase")]
pub enum Response {
    Status(Status),
    OpenLink(()),

    Settings(SettingsView),
    ChangeSetting(SettingsView),
    ListModels(Vec<ListedModel>),
    TestModel(ModelTest),
    ModelsNearby(Vec<NearbyModel>),
    ModelPitfall(Option<Problem>),
    BuiltIn(BuiltInView),
    DownloadModels(BuiltInView),
    PauseDownload(()),
    RemoveModels(BuiltInView),
    OpenModelsFolder(()),
    KeyPlace(KeyPlace),
    SaveKey(KeyPlace),
    ForgetKey(KeyPlace),

    Profiles(Vec<ProfileSummary>),
    Profile(ProfileView),
    Includes(Vec<String>),
    CreateProfile(ProfileView),
    RenameProfile(ProfileView),
    /// The ticket for `restoreProfile`.
    DeleteProfile(String),
    RestoreProfile(ProfileView),
    ActivateProfile(ProfileView),
    SaveProfileFile(ProfileView),
    TickTools(ProfileView),
    ReplaceTool(ProfileView),
    SaveToolNote(ProfileView),
    UndoEdit(ProfileView),
    RedoEdit(ProfileView),
    OpenProfileFolder(()),

    Installations(Vec<Installation>),
    PreviewImport(ImportPreview),
    PreviewUpload(ImportPreview),
    ImportProfiles(Imported),
    ExportProfile(Exported),
    App(AppView),
    StartApp(AppView),
    PreviewPull(ImportPreview),
    PlanPush(PushPlan),
    Push(Pushed),
    RestorePushed(Restored),
    ForgetPushed(()),

    FeaturedSpaces(Vec<SpaceCard>),
    SearchSpaces(SpacePage),
    AddSpace(Added),
    AddServer(Added),
    PreviewServers(Vec<ServerSummary>),
    AddPastedServers(Vec<AddedServer>),
    AddMissingSpaces(Vec<Added>),
    Sources(SourceList),
    CheckSource(()),
    SignIn(()),
    CancelSignIn(()),
    RefreshSource(ToolChanges),
    AcceptChanges(()),
    ShareHubToken(()),
    SourceLog(Vec<String>),
    RemoveSource(Removed),

    ExampleAgents(Vec<String>),
    HubAgents(Vec<String>),
    PreviewAgent(AgentPreview),
    ImportAgent(ImportedAgent),

    Robot(RobotView),
    FindRobots(Vec<FoundRobot>),
    UseRobot(RobotView),
    Repertoire(Repertoire),
    CommandRobot(()),
    SetMotors(()),
    Volume(Option<u8>),
    SetVolume(()),
    StopOtherApp(()),
    Punctuality(Punctuality),
    Senses(Option<SensesLink>),
    WatchCamera(()),

    Voice(VoiceView),
    StartVoice(VoiceView),
    MoveVoice(VoiceView),
    StopVoice(()),
    Mute(()),
    HoldToTalk(()),
    SoundDevices(DeviceList),
    TestSpeaker(()),
    TestMicrophone(()),
    PreviewVoice(()),
    SpeechModels(BuiltInView),
    DownloadSpeech(BuiltInView),
    RemoveSpeech(BuiltInView),

    Memories(Vec<Fact>),
    SaveMemory(Vec<Fact>),
    EraseMemories(Vec<Fact>),

    CheckUp(Vec<Finding>),
    Findings(Vec<Finding>),
    /// The file's text.
    Diagnostics(String),
    SaveDiagnostics(()),
    Privacy(PrivacyView),
    Erase(()),
    BackUp(()),
    PreviewRestore(BackupPreview),
    Restore(BackupRestored),

    LocalFiles(Vec<LocalFile>),
    LocalScript(Script),
    /// The IDs of its tools.
    AllowLocalFile(Vec<String>),
    CreateLocalTool(Script),
    ShowLocalFile(()),

    Turns(Vec<TurnRow>),
    Turn(TurnDetail),
    ToolRecords(Vec<ToolRecord>),
    /// The file's path.
    Export(String),
    OpenExports(()),
    Checks(CheckList),
    SwapCheck(CheckList),
    RunChecks(Vec<Verdict>),
    PickTools(Pick),
    PickCost(Cost),
    PlanExperiment(ExperimentPlan),
    RunExperiment(Experiment),
    ApplyChange(Applied),
    CancelRehearsals(()),
    PreviewSpace(SpacePreview),
    TryTool(TriedCall),
    RehearseNewcomer(NewcomerReport),
    Recipes(Vec<RecipeView>),
    SaveRecipe(Vec<RecipeView>),

    Conversations(Vec<ConversationSummary>),
    Conversation(Vec<Event>),
    SaveConversation(()),
    DeleteConversation(()),
    /// The conversation's ID.
    Say(String),
    /// The conversation's ID.
    Greet(String),
    Decide(()),
    AnswerQuestion(()),
    Stop(()),
}
