use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use panel::api::TickIn;
use panel::{ModelOverride, Options};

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
    /// Work with profiles
    #[command(subcommand)]
    Profile(ProfileCommand),
    /// Ask one thing and print the answer
    Ask(AskCommand),
    /// Hold a conversation, one turn for each line of input
    Chat(ChatCommand),
    /// Open the interface in a browser on this computer
    Serve(ServeCommand),
}

#[derive(Subcommand)]
pub enum SpacesCommand {
    /// Install a Space and tick its tools
    Add {
        /// owner/name, or the Space's address
        slug: String,
        #[command(flatten)]
        ticking: Ticking,
    },
    /// Show the installed Spaces and their tools
    List,
    /// Uninstall a Space and remove its lines from every profile
    Remove { slug: String },
    /// Search the Hub for Spaces with tools
    Search { words: Vec<String> },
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
}

#[derive(Args)]
pub struct Setup {
    /// Use this profile, not the active one
    #[arg(long, value_name = "NAME")]
    profile: Option<String>,
    /// Use this model, not the saved one
    #[arg(long, value_name = "NAME")]
    model: Option<String>,
    /// A chat-completions service, such as http://127.0.0.1:8080/v1
    #[arg(long, value_name = "URL")]
    endpoint: Option<String>,
    /// The robot to use
    #[arg(long, value_name = "virtual")]
    robot: Option<String>,
}

impl Setup {
    pub fn options(&self) -> Options {
        let model = ModelOverride { name: self.model.clone(), endpoint: self.endpoint.clone() };
        Options { profile: self.profile.clone(), model, robot: self.robot.clone() }
    }
}

#[derive(Args)]
pub struct AskCommand {
    /// What to say. Without it, standard input is read
    pub text: Vec<String>,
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
    #[command(flatten)]
    pub setup: Setup,
    /// Print the events as JSON, one a line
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
