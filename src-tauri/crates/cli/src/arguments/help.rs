//! What `--help` says below the options: examples, environment and exit status.

use clap::builder::Styles;
use clap::{CommandFactory, FromArgMatches};

use super::{Arguments, Command};

/// For `reachy-panel --help` itself.
const FIRST_STEPS: &[&str] = &[
    "models download --no-speech",
    "tool-spaces add pollen-robotics/reachy-mini-weather-tool",
    "ask \"What's the weather in Paris?\"",
    "serve",
    "tool-spaces add --help",
];

/// Each is shown by the command that it runs, and by that command's group.
const EXAMPLES: &[&str] = &[
    "tool-spaces search weather",
    "tool-spaces add pollen-robotics/reachy-mini-weather-tool",
    "tool-spaces add pollen-robotics/reachy-mini-search-tool --install-only",
    "tool-spaces list",
    "tool-spaces refresh pollen-robotics/reachy-mini-weather-tool",
    "tool-spaces remove pollen-robotics/reachy-mini-weather-tool",
    "servers add notes https://notes.example/mcp --header \"Authorization=Bearer KEY\"",
    "servers add files -- npx -y @modelcontextprotocol/server-filesystem ~/Desktop",
    "servers import mcp.json",
    "servers list",
    "servers refresh files --yes",
    "servers sign-in notes",
    "servers remove files",
    "profile list",
    "profile share default mine.reachy",
    "profile import mine.reachy --name captain",
    "profile import",
    "profile export captain exported --format profile-md",
    "profile push captain --dry-run",
    "profile pull user_personalities/captain --name from_robot",
    "robot find",
    "robot use reachy-mini.local",
    "robot use virtual",
    "robot status",
    "robot wake",
    "robot sleep",
    "robot stop-app",
    "robot app",
    "robot app start",
    "robot app restore",
    "robot app forget user_personalities/captain",
    "local-tools new greet",
    "local-tools list",
    "local-tools allow external_tools/greet.py",
    "models download",
    "models list",
    "models remove",
    "voice devices",
    "voice list",
    "voice test",
    "voice preview ljspeech",
    "ask \"What's the weather in Paris?\"",
    "ask \"Look left\" --dry-run --json",
    "ask --audio question.m4a --speak-to answer.wav",
    "ask Hello --endpoint http://127.0.0.1:8080/v1",
    "chat",
    "chat --voice --robot virtual",
    "check --profile canary_web_search_weather --repeats 5",
    "run ./my-agent",
    "run browser --model builtin",
    "serve",
    "serve --port 8700 --robot virtual",
    "doctor",
    "doctor --save diagnostics.json",
    "privacy",
    "privacy keep 7",
    "privacy erase history",
    "backup all.reachy-backup",
    "restore all.reachy-backup --dry-run",
    "completions fish > ~/.config/fish/completions/reachy-panel.fish",
];

/// The commands that use a model.
const TURNS: &str = "ask chat check run serve doctor";

/// A variable, its meaning, and the commands that it matters to. None are named if it matters to all.
pub(super) const ENVIRONMENT: &[(&str, &str, &[&str])] = &[
    ("REACHY_PANEL_HOME", "The data folder", &[]),
    ("REACHY_PANEL_MODELS", "The models' folder", &[TURNS, "models voice"]),
    (
        "REACHY_MINI_CUSTOM_PROFILE",
        "The active profile",
        &["ask chat check serve doctor privacy tool-spaces servers profile"],
    ),
    ("HF_TOKEN", "Your Hugging Face token", &[TURNS, "tool-spaces"]),
    ("HF_ENDPOINT", "A mirror of the Hugging Face Hub", &["run serve tool-spaces models"]),
    ("OPENAI_API_KEY", "The key for OpenAI", &[TURNS, "voice"]),
    ("GEMINI_API_KEY", "The key for Gemini", &[TURNS, "voice"]),
    ("REACHY_PANEL_API_KEY", "The key for an endpoint of your own", &[TURNS]),
    ("REACHY_PANEL_APP", "The conversation app's host:port", &["profile robot"]),
    ("REACHY_PANEL_PYTHON", "The Python for local tools", &["ask chat serve local-tools"]),
    ("REACHY_PANEL_LOG", "A level, such as debug, for logs on standard error", &[]),
];

pub fn parse() -> Command {
    Arguments::from_arg_matches(&command().get_matches()).unwrap_or_else(|error| error.exit()).command
}

pub(super) fn command() -> clap::Command {
    explained(Arguments::command(), &[])
}

fn explained(command: clap::Command, path: &[&str]) -> clap::Command {
    let text = [
        section("Examples", examples(path).map(|line| format!("reachy-panel {line}"))),
        section("Environment", variables(path.first().copied())),
        section("Exit status", [exit_status(path)]),
    ];
    command.after_help(text.join("\n")).mut_subcommands(|inner| {
        let name = inner.get_name().to_owned();
        explained(inner, &[path, &[name.as_str()]].concat())
    })
}

pub(super) fn examples(path: &[&str]) -> impl Iterator<Item = &'static str> {
    let lines = if path.is_empty() { FIRST_STEPS } else { EXAMPLES };
    lines.iter().copied().filter(move |line| line.split(' ').take(path.len()).eq(path.iter().copied()))
}

fn variables(command: Option<&str>) -> impl Iterator<Item = String> {
    let matters = move |readers: &[&str]| {
        let mut names = readers.iter().flat_map(|names| names.split(' '));
        readers.is_empty() || command.is_none_or(|command| names.any(|name| name == command))
    };
    let mattering = ENVIRONMENT.iter().filter(move |(_, _, readers)| matters(readers));
    mattering.map(|(name, meaning, _)| format!("{name:<28}{meaning}"))
}

fn exit_status(path: &[&str]) -> &'static str {
    match path {
        ["check"] => "0 if all pass, 1 if one fails, 2 if they could not run, 130 after Ctrl-C",
        ["doctor"] => "0 if no part fails, 1 if one does, 2 for bad usage, 130 after Ctrl-C",
        _ => "0 on success, 1 on failure, 2 for bad usage, 130 after Ctrl-C",
    }
}

fn section(title: &str, lines: impl IntoIterator<Item: std::fmt::Display>) -> String {
    let heading = *Styles::styled().get_header();
    let lines: String = lines.into_iter().map(|line| format!("  {line}\n")).collect();
    format!("{heading}{title}:{heading:#}\n{lines}")
}
