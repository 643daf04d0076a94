//! Where `tracing`'s lines go. They name what happened, never what was said or returned.

use tracing::Level;
use tracing_appender::rolling::{RollingFileAppender, Rotation};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::fmt;
use tracing_subscriber::prelude::*;

use crate::state::{data_folder, variable};

pub(crate) const FOLDER: &str = "logs";
const DAYS_KEPT: usize = 7;

/// Libraries log whole requests and addresses, which can hold keys.
const OUR_CRATES: [&str; 10] =
    ["agent", "inference", "local_tools", "media", "models", "panel", "profiles", "robot", "spaces", "voice"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Logs {
    /// For a command, whose errors are in front of the person already.
    OnlyIfAsked,
    /// Also a file for each day, in the data folder.
    Kept,
}

impl Logs {
    /// Standard error gets them when `REACHY_PANEL_LOG` names a level, such as `debug`.
    pub fn start(self) {
        let ours = |level| Targets::new().with_targets(OUR_CRATES.map(|name| (name, level)));
        let asked = variable("REACHY_PANEL_LOG").and_then(|level| level.parse::<Level>().ok());
        let terminal = asked.map(|level| fmt::layer().with_writer(std::io::stderr).with_filter(ours(level)));
        let files = (self == Self::Kept).then(daily_files).flatten();
        let files = files.map(|files| fmt::layer().with_writer(files).with_filter(ours(Level::INFO)));
        tracing_subscriber::registry().with(terminal).with(files).init();
        log_panics();
        tracing::info!(version = env!("CARGO_PKG_VERSION"), system = std::env::consts::OS, "started");
    }
}

/// None in a folder that cannot be written, which must not keep the app from opening.
fn daily_files() -> Option<RollingFileAppender> {
    let folder = data_folder().ok()?.join(FOLDER);
    std::fs::create_dir_all(&folder).ok()?;
    let daily = RollingFileAppender::builder().rotation(Rotation::DAILY).max_log_files(DAYS_KEPT);
    daily.filename_suffix("log").build(folder).ok()
}

/// Only the place: a panic's message may quote the text that caused it.
fn log_panics() {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        tracing::error!(at = panic.location().map(tracing::field::display), "panicked");
        usual(panic);
    }));
}
