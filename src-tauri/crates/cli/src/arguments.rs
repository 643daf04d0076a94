use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};
use panel::api::TickIn;
use panel::{ModelOverride, Options, VoiceChoice, VoiceOverride, VoiceService};

/// Give Reachy Mini tools from Hugging Face Spaces, and watch it use them.
#[derive(Parser)]
#[command(name = "reachy-panel", version, about, long_about = None)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Find, add and remove Spaces that offer tools
    #[command(subcommand)]
    ToolSpaces(SpacesCommand),
    /// Add and remove other MCP servers: addresses and local programs
    #[command(subcommand)]
    Servers(ServersCommand),
    /// List, import, export and share profiles, and move them to and from the robot's own app
    Profile {
        #[command(subcommand)]
        command: ProfileCommand,
        /// Use this robot, not the saved one
        #[arg(long, global = true, value_name = "URL")]
        robot: Option<String>,
    },
    /// Find, choose, wake and rest the robot
    Robot {
        #[command(subcommand)]
        command: RobotCommand,
        /// Use this robot, not the saved one
        #[arg(long, global = true, value_name = "virtual|URL")]
        robot: Option<String>,
    },
    /// Write and allow your own Python tools
    #[command(subcommand)]
    LocalTools(LocalToolsCommand),
    /// Download, list and remove the built-in model and the speech models
    #[command(subcommand)]
    Models(ModelsCommand),
    /// List and try microphones, speakers and voices
    Voice {
        #[command(subcommand)]
        command: VoiceCommand,
        #[command(flatten)]
        sound: Sound,
    },
    /// Ask one thing and print the answer
    Ask(AskCommand),
    /// Hold a conversation, one turn for each line of input
    Chat(ChatCommand),
    /// Run the profile's checks, and no tool. Exits 0 if all pass, 1 if one fails, 2 if they could not run
    Check(CheckCommand),
    /// Run a tiny-agents agent, one turn for each line of input
    Run(RunCommand),
    /// Open the interface in a browser on this computer
    Serve(ServeCommand),
}

impl Command {
    pub fn options(&self) -> Options {
        match self {
            Self::Ask(AskCommand { setup, .. })
            | Self::Check(CheckCommand { setup, .. })
            | Self::Serve(ServeCommand { setup, .. }) => setup.options(),
            Self::Chat(chat) => Options { voice: chat.sound.overrides(), ..chat.setup.options() },
            Self::Voice { sound, .. } => Options { voice: sound.overrides(), ..Options::default() },
            Self::Run(run) => Options { model: run.model.overrides(), ..Options::default() },
            Self::Robot { robot, .. } | Self::Profile { robot, .. } => {
                Options { robot: robot.clone(), ..Options::default() }
            }
            Self::LocalTools(_) | Self::Models(_) | Self::ToolSpaces(_) | Self::Servers(_) => Options::default(),
        }
    }
}

#[derive(Subcommand)]
pub enum SpacesCommand {
    /// Install a Space and tick its tools
    Add {
        /// owner/name, or the Space's address
        slug: String,
        #[command(flatten)]
        ticking: Ticking,
        /// Look for an MCP server even if the Space is not made with Gradio
        #[arg(long)]
        any_sdk: bool,
        /// Send your Hugging Face token to this public Space, to use your own GPU quota
        #[arg(long)]
        share_token: bool,
    },
    /// Show the installed Spaces and their tools
    List,
    /// Uninstall a Space and remove its lines from every profile
    Remove { slug: String },
    /// Search the Hub for Spaces with tools
    Search { words: Vec<String> },
    /// Show how a Space's tools have changed, and take the changes on a yes
    Refresh(Refresh),
}

#[derive(Subcommand)]
pub enum ServersCommand {
    /// Connect to an address, or start a program, and tick its tools
    Add(AddServer),
    /// Add every server in an mcpServers JSON file; - reads standard input
    Import {
        file: PathBuf,
        #[command(flatten)]
        ticking: Ticking,
    },
    /// Show the installed servers and their tools
    List,
    /// Uninstall a server, forget its keys and remove its lines from every profile
    Remove { name: String },
    /// Show how a server's tools have changed, and take the changes on a yes
    Refresh(Refresh),
    /// Sign in to a server again, in the browser
    SignIn { name: String },
}

#[derive(Args)]
pub struct AddServer {
    /// Becomes the first half of each tool's ID
    pub name: String,
    /// An address, or after -- a command and its arguments
    #[arg(required = true)]
    pub target: Vec<String>,
    /// A header for an address, or an environment variable for a command
    #[arg(long = "header", visible_alias = "env", value_name = "NAME=VALUE")]
    pub values: Vec<String>,
    /// For a server that does not register OAuth clients by itself
    #[arg(long, value_name = "ID")]
    pub client_id: Option<String>,
    #[arg(long, value_name = "SECRET", requires = "client_id")]
    pub client_secret: Option<String>,
    #[command(flatten)]
    pub ticking: Ticking,
}

#[derive(Args)]
pub struct Refresh {
    pub name: String,
    /// Take the changes without asking
    #[arg(long)]
    pub yes: bool,
}

#[derive(Args)]
pub struct Ticking {
    /// Tick the tools in this profile, not the active one
    #[arg(long, value_name = "NAME")]
    profile: Option<String>,
    /// Tick the tools nowhere
    #[arg(long)]
    install_only: bool,
}

impl From<Ticking> for TickIn {
    fn from(ticking: Ticking) -> Self {
        match ticking.profile {
            _ if ticking.install_only => Self::Nowhere,
            Some(name) => Self::Profile { name },
            None => Self::ActiveProfile,
        }
    }
}

#[derive(Subcommand)]
pub enum ProfileCommand {
    /// Show every profile; * marks the active one
    List,
    /// Take in the conversation app's profiles, Spaces and memory, or a shared file
    Import {
        /// A profile's folder, an installation or a .reachy file. Without it, installations on this computer are listed
        path: Option<PathBuf>,
        #[command(flatten)]
        arrival: Arrival,
    },
    /// Write a profile as a folder that the conversation app can use
    Export {
        name: String,
        path: PathBuf,
        #[arg(long, value_enum, default_value_t = FolderFormat::Text)]
        format: FolderFormat,
    },
    /// Write a profile as one .reachy file, without keys, memories or conversations
    Share { name: String, path: PathBuf },
    /// Send a profile with its Spaces, tools and voice to the robot's conversation app, and make it the active one
    Push {
        name: String,
        /// Leave the app on the profile that it has
        #[arg(long)]
        no_activate: bool,
        /// Overwrite changes that were made on the robot
        #[arg(long)]
        yes: bool,
        /// Only show the difference
        #[arg(long)]
        dry_run: bool,
    },
    /// Take in a profile from the robot's conversation app
    Pull {
        /// As `robot app` shows it
        id: String,
        #[command(flatten)]
        arrival: Arrival,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum FolderFormat {
    /// instructions.txt and tools.txt, for the app up to 0.10
    Text,
    /// profile.md, for the app from 1.0
    ProfileMd,
}

#[derive(Args)]
pub struct Arrival {
    /// Call the profile this
    #[arg(long)]
    pub name: Option<String>,
    /// Move a profile of the same name to the trash
    #[arg(long)]
    pub replace: bool,
    /// Add the Spaces that it needs
    #[arg(long)]
    pub yes: bool,
    /// Only show what would arrive
    #[arg(long)]
    pub dry_run: bool,
}

#[derive(Subcommand)]
pub enum AppCommand {
    /// Start it through the daemon. It then holds the robot
    Start,
    /// Push again the profiles that an update erased
    Restore,
    /// Stop looking out for a pushed profile
    Forget { id: String },
}

#[derive(Subcommand)]
pub enum RobotCommand {
    /// Look for robots on this computer and this network
    Find,
    /// Choose the robot, and remember it
    Use {
        #[arg(value_name = "virtual|URL")]
        address: String,
    },
    /// Show the robot's model, version and motors
    Status,
    /// Turn the motors on and raise the head
    Wake,
    /// Lower the head and turn the motors off
    Sleep,
    /// End the app that holds the robot, and wake it
    StopApp,
    /// Show the profiles and Spaces of the robot's own conversation app
    App {
        #[command(subcommand)]
        command: Option<AppCommand>,
    },
}

#[derive(Subcommand)]
pub enum LocalToolsCommand {
    /// Show each Python file and whether it is allowed
    List,
    /// Write a working starter in external_tools
    New { name: String },
    /// Show a file, and on a yes let it run until it next changes
    Allow {
        /// As `list` shows it, such as external_tools/mine.py
        file: String,
        /// Allow it without showing it
        #[arg(long)]
        yes: bool,
    },
}

#[derive(Subcommand)]
pub enum ModelsCommand {
    /// Fetch the built-in model and the speech models, resuming if need be, and check their files
    Download {
        /// Leave out the speech models
        #[arg(long)]
        no_speech: bool,
    },
    /// Show their sizes, licences and folder, and stronger models on this computer
    List,
    /// Delete their files
    Remove,
}

#[derive(Subcommand)]
pub enum VoiceCommand {
    /// Show the microphones and speakers; * marks the automatic choice
    Devices,
    /// Show each service's voices, for a profile's voice.txt
    List,
    /// Play three notes, then record three seconds and play them back
    Test,
    /// Say a sentence in one voice
    Preview { voice: String },
}

#[derive(Args)]
pub struct Sound {
    /// Listen and speak with this service, not the saved one
    #[arg(long, global = true, value_name = "SERVICE")]
    voice_service: Option<Service>,
    /// Your own server for that service, such as ws://127.0.0.1:8765/v1/realtime
    #[arg(long, global = true, value_name = "URL", requires = "voice_service")]
    voice_endpoint: Option<String>,
    /// A name or an ID from `voice devices`
    #[arg(long, global = true, value_name = "NAME")]
    microphone: Option<String>,
    /// A name or an ID from `voice devices`
    #[arg(long, global = true, value_name = "NAME")]
    speaker: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Service {
    Offline,
    Huggingface,
    Openai,
    Gemini,
}

impl Sound {
    fn overrides(&self) -> VoiceOverride {
        let service = self.voice_service.map(|service| match service {
            Service::Offline => VoiceService::Offline,
            Service::Huggingface => VoiceService::HuggingFace,
            Service::Openai => VoiceService::OpenAi,
            Service::Gemini => VoiceService::Gemini,
        });
        let endpoint = self.voice_endpoint.clone().unwrap_or_default();
        let choice = service.map(|service| VoiceChoice { service, endpoint, ..VoiceChoice::default() });
        VoiceOverride { choice, microphone: self.microphone.clone(), speaker: self.speaker.clone() }
    }
}

#[derive(Args)]
pub struct Setup {
    /// Use this profile, not the active one
    #[arg(long, value_name = "NAME")]
    profile: Option<String>,
    #[command(flatten)]
    model: Model,
    /// Use this robot, not the saved one
    #[arg(long, value_name = "virtual|URL")]
    robot: Option<String>,
}

impl Setup {
    fn options(&self) -> Options {
        Options {
            profile: self.profile.clone(),
            model: self.model.overrides(),
            robot: self.robot.clone(),
            ..Options::default()
        }
    }
}

#[derive(Args)]
pub struct Model {
    /// Use this model, not the saved one
    #[arg(long, value_name = "NAME|builtin")]
    model: Option<String>,
    /// A chat-completions service, such as http://127.0.0.1:8080/v1
    #[arg(long, value_name = "URL")]
    endpoint: Option<String>,
}

impl Model {
    fn overrides(&self) -> ModelOverride {
        ModelOverride { name: self.model.clone(), endpoint: self.endpoint.clone() }
    }
}

#[derive(Args)]
pub struct RunCommand {
    /// A folder, an agent.json, an example (browser, painter) or a Hub name such as owner/agent.
    /// Without it, an agent that has your Desktop's files and a browser
    pub agent: Option<String>,
    #[command(flatten)]
    model: Model,
    /// Say yes to a Hub agent's programs and to every tool that asks first
    #[arg(long)]
    pub yes: bool,
    /// Print the events as JSON, one a line
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct AskCommand {
    /// What to say. Without it, standard input is read
    pub text: Vec<String>,
    /// Take what to say from this recording: WAV, MP3, FLAC, Ogg Vorbis, M4A or AIFF
    #[arg(long, value_name = "FILE", conflicts_with = "text")]
    pub audio: Option<PathBuf>,
    /// Also write the answer as speech, to this WAV file
    #[arg(long, value_name = "FILE", conflicts_with = "dry_run")]
    pub speak_to: Option<PathBuf>,
    #[command(flatten)]
    pub setup: Setup,
    /// Show the first calls that the model picks, and run none
    #[arg(long)]
    pub dry_run: bool,
    /// Print the events as JSON, one a line
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct ChatCommand {
    /// Turn the microphone on, and answer aloud
    #[arg(long)]
    pub voice: bool,
    #[command(flatten)]
    pub sound: Sound,
    #[command(flatten)]
    pub setup: Setup,
    /// Print the events as JSON, one a line
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct CheckCommand {
    #[command(flatten)]
    pub setup: Setup,
    /// Run each check this many times; it passes only if every run does
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=100))]
    pub repeats: u32,
    /// Print each check's verdict as JSON, one a line
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct ServeCommand {
    #[command(flatten)]
    pub setup: Setup,
    /// The port on 127.0.0.1; 0 takes any free one
    #[arg(long, default_value_t = 0)]
    pub port: u16,
    /// Serve this build of the interface in place of the embedded one
    #[arg(long, value_name = "FOLDER", env = "REACHY_PANEL_UI")]
    pub ui: Option<PathBuf>,
}
