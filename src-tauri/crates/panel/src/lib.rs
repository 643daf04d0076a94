//! Wires the domain crates together behind the one API that the window, the
//! browser and the command line share.

pub mod api;
mod dispatch;
mod history;
mod keys;
mod model;
mod profile_editing;
mod prompt;
mod settings;
mod sources;
mod state;
mod talk;
pub mod view;
mod watch;

pub use keys::KeyPlace;
pub use model::ModelOverride;
pub use spaces::{AddStage, SpaceSort, SpaceState};
pub use state::{Options, Panel};
pub use talk::{Ask, RunningTurn};

/// Sends logs to standard error when `REACHY_PANEL_LOG` names a level, such as `debug`.
pub fn log_to_stderr() {
    if let Some(level) =
        state::variable("REACHY_PANEL_LOG").and_then(|level| level.parse::<tracing::Level>().ok())
    {
        tracing_subscriber::fmt().with_max_level(level).with_writer(std::io::stderr).init();
    }
}
