// Generated from Rust by the panel crate's `typescript` test.

/**
 * The steps of adding a Space, in order. `Waking` is skipped for one that runs.
 */
export type AddStage = "checking" | "waking" | "connecting" | "listing";

export type Added = { name: string, tools: Array<string>, alreadyInstalled: boolean,
/**
 * The profile in which the tools are now ticked, unless it was install only.
 */
profile: string | null, tooOldForRobot: boolean,
/**
 * With no keyring, a server's values last until the app closes. Later runs read these variables.
 */
unkeptSecrets: Array<string>, };

/**
 * How one of several pasted servers fared: `added` or `problem` is set.
 */
export type AddedServer = { name: string, added: Added | null, problem: Problem | null, };

export type AgentInput = { id: string, description: string, password: boolean,
/**
 * The environment variable that a blank answer reads.
 */
variable: string, variableIsSet: boolean,
/**
 * The commands and addresses that would be given the value.
 */
goesTo: Array<string>, };

export type AgentOrigin = "local" | "bundled" | "hub";

/**
 * All that an agent would start, contact and be given, for the person to agree to.
 */
export type AgentPreview = { name: string, origin: AgentOrigin,
/**
 * Absent if it leaves the choice to the person.
 */
model: ModelChoice | null, prompt: string, servers: Array<ServerSummary>, inputs: Array<AgentInput>,
/**
 * Changes whenever `agent.json` does.
 */
fingerprint: string, };

/**
 * A profile, as far as the app has a place for it.
 */
export type AppProfile = { instructions: string, greeting: string,
/**
 * Empty for the app's default.
 */
voice: string, tools: Array<string>, };

export type AppView = {
/**
 * IDs. Those that people made start with `user_personalities/`.
 */
profiles: Array<string>, current: string, startup: string, spaces: Array<string>, locked: boolean,
/**
 * Profiles that were pushed from here and are gone, as happens when the app is updated.
 */
lost: Array<string>, };

export type Applied = {
/**
 * Checks that passed before the change and fail with it. If there are any, nothing was changed.
 */
broken: Array<Verdict>,
/**
 * How many `undoEdit`s take it back.
 */
edits: number, };

export type ArrivingProfile = { name: string,
/**
 * A profile of that name is here, and differs.
 */
clashes: boolean,
/**
 * A profile of that name is here, and is the same.
 */
isHere: boolean,
/**
 * `name`, or one like it that is not taken.
 */
freeName: string, instructions: string, tools: Array<string>,
/**
 * The files that it brings. Python files among them run only once they have been allowed.
 */
files: Array<string>, remarks: Array<Problem>, };

/**
 * What a backup holds. It has been checked from end to end.
 */
export type BackupPreview = {
/**
 * Milliseconds since the Unix epoch.
 */
madeAt: number,
/**
 * Those that were made or edited. The bundled ones are in every release.
 */
profiles: number, sources: number, conversations: number,
/**
 * Of those, the ones that are older than its own settings allow, and so go again at once.
 */
expired: number, memories: number, grants: Array<Grant>, };

export type BackupRestored = {
/**
 * The backup of what was here. Restoring it, with all its grants, undoes this.
 */
previous: string, withheld: Array<Grant>,
/**
 * The Python files that wait to be allowed.
 */
scripts: Array<string>, };

export type BodyCommand = { "type": "wake" } | { "type": "sleep" } | { "type": "rest" } | { "type": "hold", pose: Pose, } | { "type": "dance", name: string | null, repeat: number, } | { "type": "emotion", name: string | null, } | { "type": "track", enabled: boolean, };

export type BuiltInView = {
/**
 * Present while a download runs.
 */
stage: DownloadStage | null,
/**
 * Why the latest download failed.
 */
problem: Problem | null, folder: string, sources: Array<Source>, bytes: number,
/**
 * A download resumes from here.
 */
bytesHere: number, isComplete: boolean, };

export type CallRow = { tool: string,
/**
 * `null` while it runs.
 */
outcome: Outcome | null, };

/**
 * One edit to a profile.
 */
export type Change = { "type": "tick", tool: string, } | { "type": "untick", tool: string, } | { "type": "describe", tool: string, description: string, dropped: Array<string>, } | { "type": "addExample", tool: string, example: string, } | { "type": "addInstruction", line: string, } | { "type": "dropInstruction", line: string, };

export type ChangedTool = { before: Tool, after: Tool, };

export type Check = { say: string,
/**
 * Each must be called in the first round. Empty means that nothing may be.
 */
expect: Array<string>, forbid: Array<string>,
/**
 * By tool ID. A text must be found in the argument, and anything else must equal it.
 */
arguments: Record<string, Record<string, JsonValue>>,
/**
 * Said first, for a follow-up.
 */
before: Array<string>, };

export type CheckList = { checks: Array<Check>,
/**
 * Of running each once.
 */
cost: Cost, };

/**
 * Stored in conversations, so a name once released keeps its spelling.
 */
export type Code = "badRequest" | "badUrl" | "busy" | "emptyMessage" | "messageTooLong" | "cannotOpen" | "cannotServe" | "noDataFolder" | "fileUnreadable" | "fileUnwritable" | "fileNotText" | "fileTooLarge" | "fileMalformed" | "jsonMalformed" | "fileTooNew" | "fileSetAside" | "editConflict" | "historyUnavailable" | "conversationMissing" | "backupInvalid" | "backupDamaged" | "backupTooNew" | "backupTooLarge" | "backupNotErased" | "restoreUnfinished" | "eraseNotAgreed" | "profileMissing" | "profileExists" | "profileNameInvalid" | "profileBundled" | "hubUnreachable" | "hubRateLimited" | "hubFailed" | "slugInvalid" | "spaceMissing" | "spacePrivate" | "spacePaused" | "spaceCrashed" | "spaceNotGradio" | "spaceWithoutMcp" | "spaceWithoutTools" | "spaceWontWake" | "spaceNotIdentified" | "gpuQuotaSpent" | "serverInvalid" | "serverNotFound" | "serverKeyRejected" | "secretMissing" | "programMissing" | "programFailed" | "signInNeeded" | "signInFailed" | "signInCancelled" | "changedSinceShown" | "agentMissing" | "agentNotAgreed" | "agentWithoutServers" | "sourceNotInstalled" | "sourceUnreachable" | "sourceFailed" | "sourceLost" | "sourceBusy" | "nameClash" | "toolUnknown" | "toolNotTicked" | "toolDeclined" | "toolNeedsApproval" | "toolTimedOut" | "toolCancelled" | "argumentsInvalid" | "resultTooLarge" | "roundLimit" | "tooManyCalls" | "tooManyToolsOffered" | "modelNotSetUp" | "modelUnreachable" | "modelKeyMissing" | "modelKeyRejected" | "modelCreditSpent" | "modelRateLimited" | "modelUnknown" | "modelWithoutTools" | "modelContextFull" | "modelCutOff" | "modelSilent" | "modelNotChat" | "modelFailed" | "modelMayCut" | "modelIgnoredTool" | "builtInMissing" | "builtInDamaged" | "downloadFailed" | "downloadDamaged" | "downloadBusy" | "speechMissing" | "microphoneMissing" | "speakerMissing" | "soundFailed" | "soundStandIn" | "microphoneSilent" | "audioUnreadable" | "audioTooLong" | "noSpeechHeard" | "voiceInUse" | "voiceEnglishOnly" | "voiceIdle" | "voiceSignInNeeded" | "voiceServiceFull" | "voiceLinkLost" | "voiceNotRealtime" | "noChecks" | "checkInvalid" | "checkToolUnknown" | "rehearsalCancelled" | "recipeInvalid" | "tooManyTools" | "keyInvalid" | "keyringFailed" | "robotAddressInvalid" | "robotNoneFound" | "robotNameUnknown" | "robotUnreachable" | "robotDaemonAbsent" | "robotNotDaemon" | "robotNotRunning" | "robotLinkLost" | "robotInUse" | "robotHeld" | "robotAsleep" | "robotRefused" | "robotInterrupted" | "robotOutOfReach" | "robotQueueFull" | "robotWithoutCamera" | "robotIsVirtual" | "moveUnknown" | "nothingToImport" | "archiveRefused" | "linkRefused" | "olderFilesIgnored" | "scriptLeftBehind" | "toolNotHere" | "spaceNotHere" | "includeNotHere" | "instructionsEmpty" | "exportTargetTaken" | "serverStaysHere" | "combinedStaysHere" | "scriptStaysHere" | "spaceTooOldForApp" | "wordingStaysHere" | "voiceReplaced" | "appLacksTool" | "appNeedsRobot" | "appNotRunning" | "appNotInstalled" | "appTooOld" | "appLocked" | "appLinkLost" | "appSpaceFailed" | "appRefused" | "appDiffers" | "pushNotAgreed" | "noRobotCamera" | "sensesOff" | "sensesNotOffered" | "sensesNotConnected" | "sensesLinkLost" | "sensesWithoutCamera" | "sensesWithoutH264" | "sensesNoPicture" | "cameraMissing" | "cameraFailed" | "factInvalid" | "memoryFull" | "pythonMissing" | "pythonPackageMissing" | "localToolFailed" | "localToolMissing" | "localToolExists" | "localToolNameInvalid" | "localToolNotAgreed";

/**
 * One block of a tool's result, spelled as MCP spells it.
 */
export type Content = { "type": "text", text: string, } | { "type": "image", data: string, mimeType: string, } | { "type": "audio", data: string, mimeType: string, } | { "type": "resource_link", uri: string, name: string, } | { "type": "resource", resource: EmbeddedResource, };

export type ConversationSummary = { id: string,
/**
 * The first thing the person said. Empty if there was only a greeting.
 */
title: string, profile: string,
/**
 * Milliseconds since the Unix epoch.
 */
updatedAt: number, saved: boolean, };

/**
 * What a run of rehearsals would take.
 */
export type Cost = { model: string,
/**
 * At most.
 */
requests: number,
/**
 * It is not on this computer, so each request may be charged.
 */
mayBePaid: boolean,
/**
 * It always answers a sentence the same way, so one run is enough.
 */
isDeterministic: boolean, };

export type Device = { id: string, name: string, };

export type DeviceList = { microphones: Array<Device>, speakers: Array<Device>,
/**
 * What is used when none is chosen, or the chosen one is unplugged.
 */
automaticMicrophone: Device | null, automaticSpeaker: Device | null, };

export type DevicesInUse = { microphone: Device | null, speaker: Device | null,
/**
 * Why one of them is missing. It is looked for again and again.
 */
problem: Problem | null, };

export type Disclosed = "conversation" | "instructions" | "memories" | "town" | "pictures" | "picturesUnasked" | "microphone" | "key" | "hubToken" | "secrets" | "arguments" | "presence" | "movements" | "speech" | "pushedProfiles" | "searches" | "downloads" | "tokenForLookups" | "anything";

export type DownloadStage = "fetching" | "checking" | "preparing";

export type Effect = "helped" | "maybeChance" | "noHelp";

export type EmbeddedResource = { uri: string, text?: string, };

export type Erasable = "history" | "memories";

/**
 * One thing that happened in a conversation. The window, the command line,
 * the history and the tests all read this stream.
 */
export type Event = { conversation: string,
/**
 * Counts from 1 within the conversation.
 */
turn: number,
/**
 * Rises within the conversation. Stored events have gaps where fleeting ones were.
 */
seq: number,
/**
 * Milliseconds since the Unix epoch.
 */
at: number, } & ({ "type": "turnStarted", text: string,
/**
 * `text` is the profile's greeting instruction, not something the person said.
 */
greeting: boolean,
/**
 * The person said it aloud. With a realtime server `text` may be empty or partial until `Heard`.
 */
spoken: boolean, profile: string, model: string, } | { "type": "heard", text: string, } | { "type": "roundStarted", round: number, } | { "type": "weighed", requests: Array<Weighing>, } | { "type": "replying", text: string, } | { "type": "replied", text: string, } | { "type": "callStarted",
/**
 * Unique within the conversation.
 */
call: number, tool: string,
/**
 * Absent when no source has such a tool.
 */
source: string | null, arguments: { [key in string]: JsonValue },
/**
 * The combined tool's call that this is a step of.
 */
parent?: number, } | { "type": "approvalAsked", call: number, tool: string, } | { "type": "approvalAnswered", call: number, allowed: boolean, } | { "type": "callDetached", call: number, task: number, } | { "type": "questionAsked", call: number, message: string, schema: JsonValue,
/**
 * Why the previous answer was not accepted.
 */
fault: string | null, } | { "type": "questionClosed", call: number, answered: boolean, } | { "type": "callProgressed", call: number, progress: Progress, } | { "type": "callEnded", call: number, tool: string, outcome: Outcome, content: Array<Content>, durationMs: number,
/**
 * Why the call did not give a result, unless the tool's own `content` says so.
 */
problem: Problem | null, } | { "type": "turnEnded", reason: TurnEnd, problem: Problem | null, });

/**
 * One request to a model.
 */
export type Exchange = {
/**
 * The body as sent, but for pictures. Headers hold the key, and are not kept.
 */
request: JsonValue,
/**
 * The streamed answer put together, or `null` if the request was refused.
 */
reply: JsonValue, tokensIn: number, tokensOut: number,
/**
 * The server gave no counts.
 */
isEstimate: boolean, };

/**
 * Instructions with their `[include]` lines replaced.
 */
export type Expanded = { text: string,
/**
 * Include lines that name no prompt. They stay in `text` as written.
 */
unknownIncludes: Array<string>, };

export type Experiment = { model: string,
/**
 * With nothing changed. If every run of it passed, there are no trials.
 */
baseline: Verdict,
/**
 * The best first.
 */
trials: Array<Trial>, };

export type ExperimentPlan = { changes: Array<Change>, runs: number, cost: Cost, };

export type ExportFormat = "text" | "profileMd" | "shared";

export type Exported = { path: string,
/**
 * They must be added wherever it is used.
 */
spaces: Array<string>,
/**
 * What will not work there.
 */
remarks: Array<Problem>, };

export type Fact = { id: string, text: string,
/**
 * Milliseconds since the Unix epoch.
 */
createdAt: number, };

export type Fault = { "type": "notCalled", tool: string, } | { "type": "notTicked", tool: string, } | { "type": "unwanted", tool: string, } | { "type": "wrongArgument", tool: string, name: string, };

export type Finding = { part: Part,
/**
 * Which one was tried. Absent for the virtual robot and the built-in model, and while a device is not known.
 */
name: string | null, state: FindingState,
/**
 * What is wrong and what to do, with a warning or a failure.
 */
problem: Problem | null, };

export type FindingState = "trying" | "good" | "warning" | "failed";

export type FoundRobot = { address: string, name: string, identity: Identity | null,
/**
 * It announced itself but does not answer.
 */
problem: Problem | null, };

/**
 * Something that a backup allows and this computer does not yet. It is restored only if the person agrees.
 */
export type Grant = { "type": "model", address: string, getsKey: boolean, } | { "type": "voice", address: string, getsKey: boolean, } | { "type": "robot", address: string, } | { "type": "program", name: string, command: string, folder: string | null, values: Array<string>, } | { "type": "server", name: string, address: string, values: Array<string>, } | { "type": "hubToken", space: string, address: string, } | { "type": "unasked", tool: string, };

/**
 * What the last contact with a source showed.
 */
export type Health = { "state": "untried" } | { "state": "connecting" } | { "state": "waking" } | { "state": "ready" } | { "state": "failing", problem: Problem, };

export type HubToken = "withheld" | "shared" | "needed";

export type Identity = { name: string, model: RobotModel,
/**
 * The daemon's.
 */
version: string, };

export type IdentityProvider = { issuer: string, tokenEndpoint: string, clientId: string, idToken: string, };

export type ImportChoice = {
/**
 * Into the preview's `profiles`.
 */
index: number, name: string,
/**
 * A profile of that name goes to the trash first.
 */
replace: boolean, };

export type ImportPreview = {
/**
 * For `importProfiles`, which takes what was shown even if the files have changed since.
 */
ticket: string, profiles: Array<ArrivingProfile>,
/**
 * Not installed here yet.
 */
spaces: Array<MissingSpace>,
/**
 * They are those of the person's own installation, and not a stranger's suggestions.
 */
spacesWereInstalled: boolean,
/**
 * Not remembered here yet.
 */
memories: Array<string>,
/**
 * What cannot come.
 */
remarks: Array<Problem>, };

export type Imported = { profiles: Array<string>, spaces: Array<string>, memories: number,
/**
 * One part failing does not stop the others.
 */
problems: Array<Problem>, };

export type ImportedAgent = { profile: string, added: Array<Added>,
/**
 * Why some of its servers were left out.
 */
problems: Array<Problem>, };

/**
 * The conversation app's files on this computer.
 */
export type Installation = { path: string, profiles: number, spaces: number, memories: number, };

export type JsonValue = number | string | boolean | Array<JsonValue> | { [key in string]: JsonValue } | null;

/**
 * Where a service's key is kept. The key itself never reaches a front end.
 */
export type KeyPlace = { "type": "nowhere" } | { "type": "keyring" } | { "type": "thisRun" } | { "type": "environment", variable: string, } | { "type": "hubLogin" };

/**
 * Of the interface. The command line speaks English.
 */
export type Language = "en" | "ko" | "fr" | "system";

/**
 * From 0 to 1, as a meter shows them.
 */
export type Levels = { microphone: number, speaker: number, };

export type Link = { "state": "connecting" } | { "state": "connected" } | { "state": "held", app: string, } | { "state": "failing", problem: Problem, };

export type ListedModel = { name: string, supportsTools: boolean | null, contextTokens: number | null, };

export type LocalFile = { file: string,
/**
 * The one profile that can use it, if it is in a profile's folder.
 */
profile: string | null, state: LocalState, };

export type LocalState = { "type": "new" } | { "type": "changed" } | { "type": "ready", tools: Array<string>, } | { "type": "unreadable", problem: Problem, };

export type MissingSpace = { alias: string,
/**
 * Known for featured Spaces. Others are looked up on the Hub when added.
 */
slug: string | null, };

export type ModelChoice = { provider: Provider, endpoint: string,
/**
 * Empty means the first model that the server lists.
 */
name: string, contextTokens?: number,
/**
 * How long it may be silent. A whole answer may take four times that.
 */
patienceSeconds?: number, };

/**
 * A connection test that got an answer.
 */
export type ModelTest = { durationMs: number,
/**
 * Whether the model called the test's tool when asked to.
 */
calledTool: boolean, };

/**
 * Spelled as the daemon spells it.
 */
export type Motors = "enabled" | "disabled" | "gravity_compensation";

/**
 * A stronger model that needs no setting up.
 */
export type NearbyModel = { title: string, model: ModelChoice,
/**
 * What it would silently get wrong with the active profile.
 */
pitfall: Problem | null, };

export type NewcomerReport = { model: string, tried: number, takeovers: Array<Takeover>, };

/**
 * Pushed to every front end as things happen.
 */
export type Notice = { "type": "event", event: Event, } | { "type": "changed", topic: Topic, } | { "type": "adding", space: string, stage: AddStage, } | { "type": "signIn", source: string, url: string, } | { "type": "rehearsed", done: number, total: number, } | { "type": "readingTools", done: number, total: number, } | { "type": "pose", pose: Pose, } | { "type": "picture", jpeg: string | null, } | { "type": "levels", levels: Levels, } | { "type": "lagged" };

/**
 * What a server's operator has issued to this client. All of it is optional.
 */
export type OAuthClient = { clientId?: string, clientSecret?: string,
/**
 * A client ID metadata document, used where the server takes one.
 */
clientMetadataUrl?: string,
/**
 * Sign in as the client itself, with its secret or key, and no browser.
 */
clientCredentials?: boolean,
/**
 * PEM.
 */
privateKey?: string,
/**
 * RS256 (the default), RS384, RS512, ES256 or ES384.
 */
signingAlgorithm?: string,
/**
 * Exchange an organisation's ID token for access, with no browser.
 */
identityProvider?: IdentityProvider, };

export type OfferedTool = { id: string, tokens: number, };

export type Origin = "bundled" | "edited" | "own";

export type Outcome = "ok" | "error" | "refused" | "timeout" | "cancelled";

export type Part = "robot" | "microphone" | "speaker" | "model" | "profile" | "space" | "server";

/**
 * A model's first answer to a sentence.
 */
export type Pick = { model: string, calls: Array<PickedCall>, reply: string,
/**
 * From the built-in model only.
 */
weighings: Array<Weighing>, durationMs: number, };

export type PickedCall = { tool: string, arguments: { [key in string]: JsonValue }, };

export type Pitch = "higher" | "lower";

/**
 * Metres and radians in the world's frame: x forward, y left, z up.
 * Positive yaw is to the robot's left, and positive pitch is down.
 */
export type Pose = { x: number, y: number, z: number, roll: number, pitch: number, yaw: number, bodyYaw: number,
/**
 * Right, then left. Zero is upright. Outwards is negative for the right one and positive for the left.
 */
antennas: [number, number], };

export type Posture = "awake" | "waking" | "fallingAsleep" | "asleep" | "limp";

/**
 * What to fill in when someone picks a provider.
 */
export type Preset = { provider: Provider, title: string,
/**
 * Empty for `Custom`.
 */
endpoint: string,
/**
 * Empty where the server decides what it has.
 */
suggestedModel: string,
/**
 * Where to get a key. Absent for servers that need none.
 */
keyPage: string | null,
/**
 * The environment variable that may hold the key.
 */
keyVariable: string,
/**
 * The context assumed when the model's own is not known.
 */
contextTokens: number, maxTools: number | null, };

export type PricedTool = {
/**
 * An estimate of what ticking it adds to every request.
 */
tokens: number,
/**
 * The name in `tools.txt`: `alias__tool` for a remote tool, bare for a built-in one.
 */
id: string, description: string,
/**
 * JSON Schema of the arguments.
 */
parameters: JsonValue,
/**
 * The tool says that it can destroy something, so by default it asks first.
 */
destructive: boolean, };

export type PrivacyView = {
/**
 * The active profile, whose ticks decide which sources get anything.
 */
profile: string, recipients: Array<Recipient>,
/**
 * Zero keeps conversations for ever.
 */
keepDays: number, };

/**
 * Something went wrong: what, what to do next, and the technical cause.
 *
 * Front ends branch on `code`, never on the text.
 */
export type Problem = { code: Code,
/**
 * The names that `message` and `advice` mention.
 */
subjects: Array<string>, message: string, advice: string, detail: string | null, };

/**
 * The text files that make up a profile.
 */
export type ProfileFile = "instructions" | "tools" | "greeting" | "language" | "voice" | "notes" | "checks";

export type ProfileSummary = { name: string, origin: Origin,
/**
 * The start of its instructions.
 */
blurb: string,
/**
 * The IDs in its `tools.txt`.
 */
tools: Array<string>,
/**
 * Why it cannot be read, if so.
 */
problem: Problem | null, };

export type ProfileView = {
/**
 * What the model is told: the expanded instructions, then language, date and town.
 */
prompt: Expanded,
/**
 * The IDs that resolve, spelled as their tools spell them.
 */
ticked: Array<string>,
/**
 * The chosen voice service's voice for this profile: the one it names, or the nearest.
 */
speaksAs: string, unresolved: Array<Unresolved>, missingSpaces: Array<MissingSpace>,
/**
 * By tool ID in lower case.
 */
notes: { [key in string]: ToolNote },
/**
 * Why `tool_notes.toml` cannot be read, if so. Turns fail until it is mended.
 */
notesProblem: Problem | null, canUndo: boolean, canRedo: boolean, name: string, origin: Origin, folder: string, instructions: string, tools: string, greeting: string, language: string,
/**
 * Any service's name for a voice.
 */
voice: string,
/**
 * It has no `tools.txt`, so `tools` is the default profile's.
 */
inheritsTools: boolean, };

/**
 * How far a slow call has come.
 */
export type Progress = { message: string,
/**
 * From 0 to 1, when the tool knows its total.
 */
fraction: number | null, };

export type Provider = "builtIn" | "huggingFace" | "openAi" | "gemini" | "ollama" | "lmStudio" | "llamaCpp" | "custom";

/**
 * How punctual the motion loop has been since the robot was chosen.
 */
export type Punctuality = { ticks: number,
/**
 * More than 5 ms after their time, or skipped.
 */
late: number, };

export type PushPlan = {
/**
 * The profile's ID in the app.
 */
id: string, before: AppProfile | null, after: AppProfile,
/**
 * `before` is not what was last pushed from here, so someone's work would be overwritten.
 */
overwrites: boolean, spacesToAdd: Array<string>,
/**
 * What will not work there.
 */
remarks: Array<Problem>, };

export type Pushed = { id: string, remarks: Array<Problem>, };

/**
 * The least and the most on each axis.
 */
export type Reach = { least: Pose, most: Pose,
/**
 * The most that the head's yaw may differ from the body's. The body follows to keep to it.
 */
twist: number, };

export type Recipe = {
/**
 * Lower-case letters, digits and single underscores.
 */
id: string, description: string, inputs: Array<RecipeInput>,
/**
 * Otherwise the steps run together.
 */
inOrder: boolean, steps: Array<RecipeStep>, };

/**
 * A required text.
 */
export type RecipeInput = { name: string, description: string, };

export type RecipeStep = { tool: string,
/**
 * In a text, `{town}` stands for an input. In order, `{step1}` stands for the first step's result
 * and `{step1.results.0.title}` for a part of it.
 */
arguments: { [key in string]: JsonValue }, };

export type RecipeView = { recipe: Recipe,
/**
 * Its steps' tools that are not installed. While there are any, it cannot be ticked.
 */
missing: Array<string>, };

export type Recipient = { role: RecipientRole,
/**
 * Empty for what is part of Reachy Panel: the built-in model, the offline voice and the virtual robot.
 */
name: string,
/**
 * `host`, `host:port`, or a program's name.
 */
address: string | null, route: Route, gets: Array<Disclosed>, };

export type RecipientRole = "model" | "voice" | "robot" | "space" | "server" | "program" | "python" | "hub";

export type Remedy = { "type": "addSpace", space: MissingSpace, } | { "type": "didYouMean", id: string, } | { "type": "allowLocalFile", file: string, } | { "type": "none" };

export type Removed = { name: string,
/**
 * The profiles that lost lines.
 */
profiles: Array<string>, };

/**
 * What the robot can be asked to do.
 */
export type Repertoire = { dances: Array<string>, emotions: Array<string>, reach: Reach, };

/**
 * Not `Debug`, since some requests carry keys.
 */
export type Request = { "method": "status" } | { "method": "openLink", "params": { url: string, } } | { "method": "settings" } | { "method": "changeSetting", "params": { change: SettingChange, } } | { "method": "listModels", "params": { model: ModelChoice, } } | { "method": "testModel", "params": { model: ModelChoice, } } | { "method": "modelsNearby" } | { "method": "modelPitfall", "params": { model: ModelChoice, } } | { "method": "builtIn" } | { "method": "downloadModels" } | { "method": "pauseDownload" } | { "method": "removeModels" } | { "method": "openModelsFolder" } | { "method": "keyPlace", "params": { endpoint: string, } } | { "method": "saveKey", "params": { endpoint: string, key: string, } } | { "method": "forgetKey", "params": { endpoint: string, } } | { "method": "profiles" } | { "method": "profile", "params": { name: string, } } | { "method": "includes" } | { "method": "createProfile", "params": { name: string, copyOf: string | null, } } | { "method": "renameProfile", "params": { name: string, to: string, } } | { "method": "deleteProfile", "params": { name: string, } } | { "method": "restoreProfile", "params": { ticket: string, } } | { "method": "activateProfile", "params": { name: string, } } | { "method": "saveProfileFile", "params": { name: string, file: ProfileFile, base: string, text: string, } } | { "method": "tickTools", "params": { name: string, ids: Array<string>, ticked: boolean, } } | { "method": "replaceTool", "params": { name: string, id: string, with: string, } } | { "method": "saveToolNote", "params": { name: string, id: string, note: ToolNote, } } | { "method": "undoEdit", "params": { name: string, } } | { "method": "redoEdit", "params": { name: string, } } | { "method": "openProfileFolder", "params": { name: string, } } | { "method": "installations" } | { "method": "previewImport", "params": { path: string, } } | { "method": "previewUpload", "params": { files: Array<Upload>, } } | { "method": "importProfiles", "params": { ticket: string, profiles: Array<ImportChoice>, addSpaces: boolean, addMemories: boolean, } } | { "method": "exportProfile", "params": { name: string, format: ExportFormat, } } | { "method": "app" } | { "method": "startApp" } | { "method": "previewPull", "params": { id: string, } } | { "method": "planPush", "params": { name: string, } } | { "method": "push", "params": { name: string, activate: boolean,
/**
 * The person has seen that the plan `overwrites`.
 */
overwrite?: boolean, } } | { "method": "restorePushed" } | { "method": "forgetPushed", "params": { id: string, } } | { "method": "featuredSpaces" } | { "method": "searchSpaces", "params": { words: string, sort: SpaceSort, cursor: string | null, } } | { "method": "addSpace", "params": { space: string, tickIn: TickIn, options?: SpaceOptions, } } | { "method": "addServer", "params": { server: ServerForm, tickIn: TickIn, } } | { "method": "previewServers", "params": { text: string, } } | { "method": "addPastedServers", "params": { text: string, tickIn: TickIn, } } | { "method": "addMissingSpaces", "params": { profile: string, alias: string | null, } } | { "method": "sources" } | { "method": "checkSource", "params": { name: string, } } | { "method": "signIn", "params": { name: string, } } | { "method": "cancelSignIn", "params": { url: string, } } | { "method": "refreshSource", "params": { name: string, } } | { "method": "acceptChanges", "params": { name: string, ticket: string, } } | { "method": "shareHubToken", "params": { name: string, share: boolean, } } | { "method": "sourceLog", "params": { name: string, } } | { "method": "removeSource", "params": { name: string, } } | { "method": "exampleAgents" } | { "method": "hubAgents" } | { "method": "previewAgent", "params": { agent: string, } } | { "method": "importAgent", "params": { agent: string, fingerprint: string, answers: { [key in string]: string }, useModel: boolean, } } | { "method": "robot" } | { "method": "findRobots" } | { "method": "useRobot", "params": { address: string, } } | { "method": "repertoire" } | { "method": "commandRobot", "params": { command: BodyCommand, } } | { "method": "setMotors", "params": { motors: Motors, } } | { "method": "volume" } | { "method": "setVolume", "params": { percent: number, } } | { "method": "stopOtherApp" } | { "method": "punctuality" } | { "method": "senses" } | { "method": "watchCamera", "params": { on: boolean, } } | { "method": "voice" } | { "method": "startVoice", "params": { conversation: string | null, } } | { "method": "moveVoice", "params": { conversation: string | null, } } | { "method": "stopVoice" } | { "method": "mute", "params": { muted: boolean, } } | { "method": "holdToTalk", "params": { held: boolean, } } | { "method": "soundDevices" } | { "method": "testSpeaker" } | { "method": "testMicrophone" } | { "method": "previewVoice", "params": { name: string, } } | { "method": "speechModels" } | { "method": "downloadSpeech" } | { "method": "removeSpeech" } | { "method": "memories" } | { "method": "saveMemory", "params": { id: string | null, text: string, } } | { "method": "eraseMemories", "params": { ids: Array<string>, } } | { "method": "checkUp" } | { "method": "findings" } | { "method": "diagnostics" } | { "method": "saveDiagnostics", "params": { path: string, } } | { "method": "privacy" } | { "method": "erase", "params": { what: Erasable, } } | { "method": "backUp", "params": { path: string, } } | { "method": "previewRestore", "params": { path: string, } } | { "method": "restore", "params": { path: string, agreed: Array<Grant>, } } | { "method": "localFiles" } | { "method": "localScript", "params": { file: string, } } | { "method": "allowLocalFile", "params": { file: string, fingerprint: string, } } | { "method": "createLocalTool", "params": { name: string, } } | { "method": "showLocalFile", "params": { file: string, } } | { "method": "turns", "params": { filter: TurnFilter, } } | { "method": "turn", "params": { conversation: string, turn: number, } } | { "method": "toolRecords" } | { "method": "export", "params": { conversation: string, turn: number | null, } } | { "method": "openExports" } | { "method": "checks", "params": { profile: string, } } | { "method": "swapCheck", "params": { profile: string, old: Check | null, new: Check | null, } } | { "method": "runChecks", "params": { profile: string, repeats: number, } } | { "method": "pickTools", "params": { profile: string, model: ModelChoice | null, say: string, } } | { "method": "pickCost", "params": { model: ModelChoice | null, } } | { "method": "planExperiment", "params": { profile: string, check: Check, runs: number, } } | { "method": "runExperiment", "params": { profile: string, check: Check, runs: number, } } | { "method": "applyChange", "params": { profile: string, change: Change | null, check: Check | null, insist: boolean, } } | { "method": "cancelRehearsals" } | { "method": "previewSpace", "params": { space: string, } } | { "method": "tryTool", "params": { source: string, tool: string, arguments: { [key in string]: JsonValue }, } } | { "method": "rehearseNewcomer", "params": { source: string, profile: string, } } | { "method": "recipes" } | { "method": "saveRecipe", "params": { old: string | null, recipe: Recipe | null, } } | { "method": "conversations" } | { "method": "conversation", "params": { id: string, } } | { "method": "saveConversation", "params": { id: string, saved: boolean, } } | { "method": "deleteConversation", "params": { id: string, } } | { "method": "say", "params": { conversation: string | null, text: string, } } | { "method": "greet" } | { "method": "decide", "params": { call: number, allow: boolean, } } | { "method": "answerQuestion", "params": { call: number, answer: { [key in string]: JsonValue } | null, } } | { "method": "stop" };

export type Response = { "method": "status", "result": Status } | { "method": "openLink", "result": null } | { "method": "settings", "result": SettingsView } | { "method": "changeSetting", "result": SettingsView } | { "method": "listModels", "result": Array<ListedModel> } | { "method": "testModel", "result": ModelTest } | { "method": "modelsNearby", "result": Array<NearbyModel> } | { "method": "modelPitfall", "result": Problem | null } | { "method": "builtIn", "result": BuiltInView } | { "method": "downloadModels", "result": BuiltInView } | { "method": "pauseDownload", "result": null } | { "method": "removeModels", "result": BuiltInView } | { "method": "openModelsFolder", "result": null } | { "method": "keyPlace", "result": KeyPlace } | { "method": "saveKey", "result": KeyPlace } | { "method": "forgetKey", "result": KeyPlace } | { "method": "profiles", "result": Array<ProfileSummary> } | { "method": "profile", "result": ProfileView } | { "method": "includes", "result": Array<string> } | { "method": "createProfile", "result": ProfileView } | { "method": "renameProfile", "result": ProfileView } | { "method": "deleteProfile", "result": string } | { "method": "restoreProfile", "result": ProfileView } | { "method": "activateProfile", "result": ProfileView } | { "method": "saveProfileFile", "result": ProfileView } | { "method": "tickTools", "result": ProfileView } | { "method": "replaceTool", "result": ProfileView } | { "method": "saveToolNote", "result": ProfileView } | { "method": "undoEdit", "result": ProfileView } | { "method": "redoEdit", "result": ProfileView } | { "method": "openProfileFolder", "result": null } | { "method": "installations", "result": Array<Installation> } | { "method": "previewImport", "result": ImportPreview } | { "method": "previewUpload", "result": ImportPreview } | { "method": "importProfiles", "result": Imported } | { "method": "exportProfile", "result": Exported } | { "method": "app", "result": AppView } | { "method": "startApp", "result": AppView } | { "method": "previewPull", "result": ImportPreview } | { "method": "planPush", "result": PushPlan } | { "method": "push", "result": Pushed } | { "method": "restorePushed", "result": Restored } | { "method": "forgetPushed", "result": null } | { "method": "featuredSpaces", "result": Array<SpaceCard> } | { "method": "searchSpaces", "result": SpacePage } | { "method": "addSpace", "result": Added } | { "method": "addServer", "result": Added } | { "method": "previewServers", "result": Array<ServerSummary> } | { "method": "addPastedServers", "result": Array<AddedServer> } | { "method": "addMissingSpaces", "result": Array<Added> } | { "method": "sources", "result": SourceList } | { "method": "checkSource", "result": null } | { "method": "signIn", "result": null } | { "method": "cancelSignIn", "result": null } | { "method": "refreshSource", "result": ToolChanges } | { "method": "acceptChanges", "result": null } | { "method": "shareHubToken", "result": null } | { "method": "sourceLog", "result": Array<string> } | { "method": "removeSource", "result": Removed } | { "method": "exampleAgents", "result": Array<string> } | { "method": "hubAgents", "result": Array<string> } | { "method": "previewAgent", "result": AgentPreview } | { "method": "importAgent", "result": ImportedAgent } | { "method": "robot", "result": RobotView } | { "method": "findRobots", "result": Array<FoundRobot> } | { "method": "useRobot", "result": RobotView } | { "method": "repertoire", "result": Repertoire } | { "method": "commandRobot", "result": null } | { "method": "setMotors", "result": null } | { "method": "volume", "result": number | null } | { "method": "setVolume", "result": null } | { "method": "stopOtherApp", "result": null } | { "method": "punctuality", "result": Punctuality } | { "method": "senses", "result": SensesLink | null } | { "method": "watchCamera", "result": null } | { "method": "voice", "result": VoiceView } | { "method": "startVoice", "result": VoiceView } | { "method": "moveVoice", "result": VoiceView } | { "method": "stopVoice", "result": null } | { "method": "mute", "result": null } | { "method": "holdToTalk", "result": null } | { "method": "soundDevices", "result": DeviceList } | { "method": "testSpeaker", "result": null } | { "method": "testMicrophone", "result": null } | { "method": "previewVoice", "result": null } | { "method": "speechModels", "result": BuiltInView } | { "method": "downloadSpeech", "result": BuiltInView } | { "method": "removeSpeech", "result": BuiltInView } | { "method": "memories", "result": Array<Fact> } | { "method": "saveMemory", "result": Array<Fact> } | { "method": "eraseMemories", "result": Array<Fact> } | { "method": "checkUp", "result": Array<Finding> } | { "method": "findings", "result": Array<Finding> } | { "method": "diagnostics", "result": string } | { "method": "saveDiagnostics", "result": null } | { "method": "privacy", "result": PrivacyView } | { "method": "erase", "result": null } | { "method": "backUp", "result": null } | { "method": "previewRestore", "result": BackupPreview } | { "method": "restore", "result": BackupRestored } | { "method": "localFiles", "result": Array<LocalFile> } | { "method": "localScript", "result": Script } | { "method": "allowLocalFile", "result": Array<string> } | { "method": "createLocalTool", "result": Script } | { "method": "showLocalFile", "result": null } | { "method": "turns", "result": Array<TurnRow> } | { "method": "turn", "result": TurnDetail } | { "method": "toolRecords", "result": Array<ToolRecord> } | { "method": "export", "result": string } | { "method": "openExports", "result": null } | { "method": "checks", "result": CheckList } | { "method": "swapCheck", "result": CheckList } | { "method": "runChecks", "result": Array<Verdict> } | { "method": "pickTools", "result": Pick } | { "method": "pickCost", "result": Cost } | { "method": "planExperiment", "result": ExperimentPlan } | { "method": "runExperiment", "result": Experiment } | { "method": "applyChange", "result": Applied } | { "method": "cancelRehearsals", "result": null } | { "method": "previewSpace", "result": SpacePreview } | { "method": "tryTool", "result": TriedCall } | { "method": "rehearseNewcomer", "result": NewcomerReport } | { "method": "recipes", "result": Array<RecipeView> } | { "method": "saveRecipe", "result": Array<RecipeView> } | { "method": "conversations", "result": Array<ConversationSummary> } | { "method": "conversation", "result": Array<Event> } | { "method": "saveConversation", "result": null } | { "method": "deleteConversation", "result": null } | { "method": "say", "result": string } | { "method": "greet", "result": string } | { "method": "decide", "result": null } | { "method": "answerQuestion", "result": null } | { "method": "stop", "result": null };

export type Restored = { pushed: Array<Pushed>,
/**
 * One profile failing does not stop the others.
 */
problems: Array<Problem>, };

export type RobotModel = "lite" | "wireless" | "simulated";

export type RobotView = {
/**
 * Absent for the virtual robot.
 */
address: string | null, link: Link,
/**
 * Known once the daemon has answered.
 */
identity: Identity | null, posture: Posture, motors: Motors,
/**
 * The name of the dance, emotion or other move that is playing.
 */
activity: string | null,
/**
 * It follows a face, whenever it sees one.
 */
tracking: boolean, seesFace: boolean, };

export type Route = "stays" | "encrypted" | "unencrypted" | "unknown";

export type Score = {
/**
 * `null` stands for calling nothing.
 */
tool: string | null,
/**
 * From 0 to 1.
 */
chance: number, isUnticked: boolean, };

/**
 * A file as it was read at one moment.
 */
export type Script = {
/**
 * From the data folder, with forward slashes. It is the `source` of this file's calls.
 */
file: string, code: string, fingerprint: string, };

export type SensesLink = { "state": "connecting" } | { "state": "live" } | { "state": "failing", problem: Problem, };

/**
 * A server as typed into the form or on the command line.
 */
export type ServerForm = {
/**
 * Empty takes a name from the target.
 */
name: string,
/**
 * An http(s) address, or a command line.
 */
target: string,
/**
 * Headers for an address, environment variables for a command.
 */
values: { [key in string]: string },
/**
 * Needed only where the server does not register clients by itself.
 */
oauth?: OAuthClient, };

/**
 * What a server would start or contact, for the person to agree to.
 */
export type ServerSummary = { name: string, isProgram: boolean,
/**
 * The command line, or the address.
 */
target: string,
/**
 * The names of its environment variables or headers; for a Hub agent, `NAME=value`.
 */
values: Array<string>, };

/**
 * One change at a time, so that two front ends never undo each other's.
 */
export type SettingChange = { "type": "model", model: ModelChoice, } | { "type": "town", town: string, } | { "type": "theme", theme: Theme, } | { "type": "language", language: Language, } | { "type": "keepDays", days: number, } | { "type": "voiceService", choice: VoiceChoice, } | { "type": "microphone", id: string | null, } | { "type": "speaker", id: string | null, } | { "type": "pushToTalk", on: boolean, } | { "type": "askFirst", tool: string, ask: boolean, } | { "type": "inBackground", tool: string, on: boolean, } | { "type": "timeout", tool: string, seconds: number | null, };

export type SettingsView = {
/**
 * Absent until the person chooses one; the built-in model is used meanwhile.
 */
model: ModelChoice | null, town: string, theme: Theme, language: Language,
/**
 * Zero keeps conversations for ever.
 */
keepDays: number, presets: Array<Preset>, voice: VoiceSettings, voiceOffers: Array<VoiceOffer>,
/**
 * The `endpoint` for `keyPlace`, `saveKey` and `forgetKey`, if the voice service is an online one.
 */
voiceKeyEndpoint: string | null, };

/**
 * A model on the Hub.
 */
export type Source = { repository: string, licence: string, };

export type SourceKind = "builtIn" | "local" | "combined" | "space" | "server";

export type SourceList = { sources: Array<SourceView>,
/**
 * An unreadable manifest or a name clash. Turns fail until it is mended.
 */
problem: Problem | null, };

export type SourceView = { kind: SourceKind,
/**
 * A Space's slug, a server's name or a Python file's path. It is the `source` of this source's calls.
 */
name: string, title: string, emoji: string | null, tools: Array<ToolView>, health: Health,
/**
 * The profiles whose `tools.txt` has a line for it.
 */
usedBy: Array<string>,
/**
 * For a Python file in a profile's folder: the one profile that can tick its tools.
 */
onlyIn: string | null,
/**
 * For a server: what it starts or contacts.
 */
server: ServerSummary | null,
/**
 * For a Space: whether it is sent the person's Hub token.
 */
hubToken: HubToken | null,
/**
 * It works here, but its Gradio is too old for the robot's own conversation app.
 */
tooOldForRobot: boolean, };

/**
 * A Space as the Hub describes it. Every text here is a stranger's.
 */
export type SpaceCard = { slug: string, title: string, author: string, description: string, emoji: string | null, likes: number | null, state: SpaceState, featured: boolean, };

/**
 * The choices behind "Advanced" when adding a Space.
 */
export type SpaceOptions = {
/**
 * Look for an MCP server even if the Space is not made with Gradio.
 */
anySdk: boolean,
/**
 * Send the Hub token although the Space is public. A private Space always gets it.
 */
shareToken: boolean, };

export type SpacePage = { spaces: Array<SpaceCard>,
/**
 * Gives the next page, if there is one. A later page may repeat a featured Space.
 */
cursor: string | null, };

export type SpacePreview = {
/**
 * The `source` for `tryTool` and `rehearseNewcomer`.
 */
name: string, tools: Array<PricedTool>,
/**
 * Of `rehearseNewcomer` with the active profile.
 */
cost: Cost, };

export type SpaceSort = "likes" | "trending" | "newest" | "updated";

export type SpaceState = "running" | "starting" | "asleep" | "paused" | "broken" | "unknown";

export type Status = { version: string, home: string, activeProfile: string,
/**
 * `REACHY_MINI_CUSTOM_PROFILE` chose the active profile at start.
 */
profileFromEnvironment: boolean,
/**
 * Absent only when the settings or the command line name none that can be used.
 */
model: ModelChoice | null,
/**
 * The conversation in which a turn is running.
 */
busyWith: string | null,
/**
 * From `REACHY_PANEL_BANNER`; shown on every screen.
 */
banner: string | null,
/**
 * Why the settings or the history cannot be used, or that a damaged file was set aside.
 */
problem: Problem | null, };

/**
 * A sentence for which the model now picks one of the newcomer's tools.
 */
export type Takeover = { say: string, before: Array<string>, after: Array<string>,
/**
 * It is a check that passed, and would fail.
 */
breaksCheck: boolean, };

export type Theme = "system" | "light" | "dark";

/**
 * Where the tools of a newly added source get ticked.
 */
export type TickIn = { "type": "activeProfile" } | { "type": "profile", name: string, } | { "type": "nowhere" };

export type Tool = {
/**
 * The name in `tools.txt`: `alias__tool` for a remote tool, bare for a built-in one.
 */
id: string, description: string,
/**
 * JSON Schema of the arguments.
 */
parameters: JsonValue,
/**
 * The tool says that it can destroy something, so by default it asks first.
 */
destructive: boolean, };

/**
 * How a source's tools differ from the recorded ones. All three lists are empty if they do not.
 */
export type ToolChanges = {
/**
 * Accepts exactly these changes.
 */
ticket: string, added: Array<Tool>, removed: Array<Tool>, changed: Array<ChangedTool>, };

/**
 * What a profile adds to a tool's own account of itself.
 */
export type ToolNote = {
/**
 * Replaces the tool's own.
 */
description: string | null, examples: Array<string>, };

export type ToolRecord = { tool: string, calls: number, failures: number,
/**
 * `null` if no call of it ever ran.
 */
medianMs: number | null,
/**
 * The 95th percentile.
 */
slowMs: number | null, };

export type ToolView = { askFirst: boolean,
/**
 * How long a call may go without a result or progress.
 */
timeoutSeconds: number,
/**
 * Until `askFirst` is set either way, it asks only in a turn that has read a stranger's text.
 */
asksAfterRemoteContent: boolean,
/**
 * The conversation goes on while it runs.
 */
inBackground: boolean,
/**
 * The name in `tools.txt`: `alias__tool` for a remote tool, bare for a built-in one.
 */
id: string, description: string,
/**
 * JSON Schema of the arguments.
 */
parameters: JsonValue,
/**
 * The tool says that it can destroy something, so by default it asks first.
 */
destructive: boolean, };

export type Topic = "profiles" | "sources" | "settings" | "conversations" | "robot" | "memory" | "builtIn" | "voice" | "senses" | "checkUp" | "everything";

export type Trace = { "type": "offer", instructionTokens: number, tools: Array<OfferedTool>,
/**
 * Installed, and not in `tools.txt`.
 */
unticked: Array<string>,
/**
 * In `tools.txt`, and not installed.
 */
missing: Array<string>, } | { "type": "exchange", round: number, exchange: Exchange, } | { "type": "traffic", call: number, isSent: boolean, message: JsonValue, };

export type Trial = { change: Change, verdict: Verdict, effect: Effect, };

export type TriedCall = { outcome: Outcome, content: Array<Content>, problem: Problem | null, durationMs: number,
/**
 * An estimate of what the result costs a model to read.
 */
tokens: number, };

export type TurnDetail = { events: Array<Event>,
/**
 * Empty for old turns, whose traces have made room for newer ones.
 */
traces: Array<Trace>,
/**
 * What the person said in the turn before.
 */
previous: string | null,
/**
 * Those about the set-up are for the turn's profile as it is now, so a fix clears them.
 */
warnings: Array<Warning>, };

export type TurnEnd = "done" | "stopped" | "failed" | "dryRun";

/**
 * Every field narrows the list.
 */
export type TurnFilter = {
/**
 * Found in what was heard or said, whatever the letter case.
 */
text?: string, tool?: string, profile?: string, outcome?: TurnOutcome,
/**
 * Milliseconds since the Unix epoch, like `until`.
 */
since?: number, until?: number,
/**
 * The last row's `id`, for the next page. A page of fewer than 100 rows is the last.
 */
beforeId?: number, };

export type TurnOutcome = "running" | "done" | "toolFailed" | "failed" | "stopped";

export type TurnRow = { id: number, conversation: string, turn: number, at: number, profile: string, model: string,
/**
 * The first 400 characters, like `said`.
 */
heard: string, calls: Array<CallRow>, said: string, outcome: TurnOutcome, durationMs: number, };

/**
 * An ID in `tools.txt` that names no tool.
 */
export type Unresolved = { id: string, remedy: Remedy, };

/**
 * A file from a browser, which cannot tell where it is on disk.
 */
export type Upload = {
/**
 * With the folders that were dropped, such as `pirate/tools.txt`.
 */
path: string, base64: string, };

export type Verdict = { check: Check, passed: number, runs: number,
/**
 * A run that failed, if any did.
 */
sample: Pick,
/**
 * What was wrong with `sample`.
 */
faults: Array<Fault>, };

export type Voice = { name: string, pitch: Pitch, };

export type VoiceChoice = { service: VoiceService,
/**
 * Empty for the service's own. Otherwise a WebSocket's address, or one ending in `/session` that hands them out.
 */
endpoint: string,
/**
 * Empty for the service's usual one.
 */
model: string, };

/**
 * A service, as it is when nothing is filled in.
 */
export type VoiceOffer = { service: VoiceService, title: string, model: string,
/**
 * The default comes first.
 */
voices: Array<Voice>, };

export type VoiceService = "offline" | "huggingFace" | "openAi" | "gemini";

export type VoiceSettings = { choice: VoiceChoice,
/**
 * Device IDs. Absent for automatic.
 */
microphone: string | null, speaker: string | null, pushToTalk: boolean,
/**
 * An online service is hung up after this long without a turn.
 */
idleSeconds: number, };

export type VoiceState = { "type": "off" } | { "type": "starting" } | { "type": "queued", position: number, } | { "type": "on" } | { "type": "reconnecting" };

export type VoiceView = { state: VoiceState,
/**
 * Who is sent the microphone's sound, or would be. Absent when it stays on this computer.
 */
destination: string | null,
/**
 * Sound is being taken in: voice is on and not muted, and with push to talk the button is held.
 */
isMicrophoneOpen: boolean, isMuted: boolean,
/**
 * Absent until a new conversation has had its first turn.
 */
conversation: string | null,
/**
 * What the person is saying, until its turn starts. Empty if no words are known yet, and absent in silence.
 */
caption: string | null, devices: DevicesInUse,
/**
 * Why voice turned itself off, or why the latest sentence started no turn.
 */
problem: Problem | null, };

export type Warning = { fix: Change, } & ({ "type": "namesUnticked", tool: string, } | { "type": "namesMissing", tool: string, } | { "type": "overlap", tool: string, other: string, } | { "type": "noDescription", tool: string, } | { "type": "crowded", toolTokens: number, contextTokens: number, } | { "type": "sequential", first: string, second: string, } | { "type": "emptyClaim", claim: string, });

export type Weighing = {
/**
 * The part of the sentence.
 */
request: string,
/**
 * The likeliest first.
 */
scores: Array<Score>, };
