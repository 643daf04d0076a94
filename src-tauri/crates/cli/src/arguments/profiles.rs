use std::path::PathBuf;

use clap::{Args, Subcommand, ValueEnum};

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
        /// As `profile list` shows it
        name: String,
        /// The folder to make, which must not exist yet
        path: PathBuf,
        /// Which version of the app will read it
        #[arg(long, value_enum, default_value_t = FolderFormat::Text)]
        format: FolderFormat,
    },
    /// Write a profile as one .reachy file, without keys, memories or conversations
    Share {
        /// As `profile list` shows it
        name: String,
        /// The file to write
        path: PathBuf,
    },
    /// Send a profile with its Spaces, tools and voice to the robot's conversation app, and make it the active one
    Push {
        /// As `profile list` shows it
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
    Forget {
        /// As `robot app` shows it
        id: String,
    },
}
