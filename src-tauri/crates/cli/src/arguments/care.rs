use std::path::PathBuf;

use clap::{Args, Subcommand, ValueEnum};

use super::Setup;

#[derive(Args)]
pub struct DoctorCommand {
    #[command(flatten)]
    pub setup: Setup,
    /// Print each finding as JSON, one a line
    #[arg(long)]
    pub json: bool,
    /// Also write a diagnostic file, which holds no keys or conversations
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
}

#[derive(Args)]
#[command(args_conflicts_with_subcommands = true)]
pub struct PrivacyCommand {
    #[command(subcommand)]
    pub action: Option<PrivacyAction>,
    #[command(flatten)]
    pub setup: Setup,
    /// Print it as JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum PrivacyAction {
    /// Set how long conversations are kept
    Keep {
        /// 0 keeps them for ever
        days: u32,
    },
    /// Erase every conversation or every memory, for good
    Erase {
        /// What to erase
        what: Erased,
        /// Do not ask first
        #[arg(long)]
        yes: bool,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Erased {
    History,
    Memories,
}

#[derive(Args)]
pub struct RestoreCommand {
    /// A file that `backup` wrote
    pub file: PathBuf,
    /// Agree to every program that it starts, and every new place that it sends things to
    #[arg(long)]
    pub yes: bool,
    /// Check the file and show what is in it, and change nothing
    #[arg(long)]
    pub dry_run: bool,
}
