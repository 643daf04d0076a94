use std::path::PathBuf;

use clap::{Args, Subcommand};
use panel::api::TickIn;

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
    Remove {
        /// As `list` shows it
        slug: String,
    },
    /// Search the Hub for Spaces with tools
    Search {
        /// What to look for
        words: Vec<String>,
    },
    /// Show how a Space's tools have changed, and take the changes on a yes
    Refresh(Refresh),
}

#[derive(Subcommand)]
pub enum ServersCommand {
    /// Connect to an address, or start a program, and tick its tools
    Add(AddServer),
    /// Add every server in an mcpServers JSON file
    Import {
        /// The file; - reads standard input
        file: PathBuf,
        #[command(flatten)]
        ticking: Ticking,
    },
    /// Show the installed servers and their tools
    List,
    /// Uninstall a server, forget its keys and remove its lines from every profile
    Remove {
        /// As `list` shows it
        name: String,
    },
    /// Show how a server's tools have changed, and take the changes on a yes
    Refresh(Refresh),
    /// Sign in to a server again, in the browser
    SignIn {
        /// As `list` shows it
        name: String,
    },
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
    /// That client's secret, if it has one
    #[arg(long, value_name = "SECRET", requires = "client_id")]
    pub client_secret: Option<String>,
    #[command(flatten)]
    pub ticking: Ticking,
}

#[derive(Args)]
pub struct Refresh {
    /// As `list` shows it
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
pub enum LocalToolsCommand {
    /// Show each Python file and whether it is allowed
    List,
    /// Write a working starter in external_tools
    New {
        /// The tool's name, which is also its file's
        name: String,
    },
    /// Show a file, and on a yes let it run until it next changes
    Allow {
        /// As `list` shows it, such as external_tools/mine.py
        file: String,
        /// Allow it without showing it
        #[arg(long)]
        yes: bool,
    },
}
