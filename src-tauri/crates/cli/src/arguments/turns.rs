use std::path::PathBuf;

use clap::Args;
use panel::{ModelOverride, Options};

use super::Sound;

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
    pub(super) fn options(&self) -> Options {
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
    pub(super) fn overrides(&self) -> ModelOverride {
        ModelOverride { name: self.model.clone(), endpoint: self.endpoint.clone() }
    }
}

#[derive(Args)]
pub struct RunCommand {
    /// A folder, an agent.json, an example (browser, painter) or a Hub name such as owner/agent.
    /// Without it, an agent that has your Desktop's files and a browser
    pub agent: Option<String>,
    #[command(flatten)]
    pub(super) model: Model,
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
    /// Run each check this many times; it passes only if every run does. The built-in model is asked once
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
