mod care;
mod help;
#[cfg(test)]
mod manual;
mod profiles;
mod sources;
mod speaking;
mod turns;

pub use self::care::*;
pub use self::help::parse;
pub use self::profiles::*;
pub use self::sources::*;
pub use self::speaking::*;
pub use self::turns::*;
use clap::{Parser, Subcommand};
use panel::Options;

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
    /// Run the profile's checks, and no tool
    Check(CheckCommand),
    /// Run a tiny-agents agent, one turn for each line of input
    Run(RunCommand),
    /// Open the interface in a browser on this computer
    Serve(ServeCommand),
    /// Try the robot, microphone, speaker, model, Spaces and servers. Exits 1 if one fails
    Doctor(DoctorCommand),
    /// Show what leaves this computer and to whom, or erase the history or the memories
    Privacy(PrivacyCommand),
    /// Save your profiles, Spaces, settings, memories and conversations as one file
    Backup {
        /// Where to write it, such as reachy.reachy-backup
        file: std::path::PathBuf,
    },
    /// Replace everything with a backup, keeping what is here as another
    Restore(RestoreCommand),
    /// Print the script that lets a shell complete these commands
    Completions {
        /// The shell that will read it
        shell: clap_complete::Shell,
    },
}

impl Command {
    pub fn options(&self) -> Options {
        match self {
            Self::Ask(AskCommand { setup, .. })
            | Self::Check(CheckCommand { setup, .. })
            | Self::Doctor(DoctorCommand { setup, .. })
            | Self::Privacy(PrivacyCommand { setup, .. })
            | Self::Serve(ServeCommand { setup, .. }) => setup.options(),
            Self::Chat(chat) => Options { voice: chat.sound.overrides(), ..chat.setup.options() },
            Self::Voice { sound, .. } => Options { voice: sound.overrides(), ..Options::default() },
            Self::Run(run) => Options { model: run.model.overrides(), ..Options::default() },
            Self::Robot { robot, .. } | Self::Profile { robot, .. } => {
                Options { robot: robot.clone(), ..Options::default() }
            }
            _ => Options::default(),
        }
    }
}

#[derive(Subcommand)]
pub enum RobotCommand {
    /// Look for robots on this computer and this network
    Find,
    /// Choose the robot, and remember it
    Use {
        /// A name such as reachy-mini.local, an IP address or a URL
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
