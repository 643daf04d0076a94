//! Wires the domain crates together behind the one API that the window, the
//! browser and the command line share.

mod adding;
pub mod agents;
pub mod api;
pub mod backup;
mod built_in;
pub mod check_up;
mod combining;
pub mod debug;
mod dispatch;
mod history;
mod keys;
mod local;
mod logs;
mod model;
pub mod privacy;
mod profile_editing;
mod prompt;
mod replacement;
mod robot_link;
mod senses;
mod settings;
mod sources;
mod speaking;
mod state;
mod system;
mod talk;
pub mod travel;
pub mod view;
mod watch;

pub use agent::Cue;
pub use inference::{DownloadStage, Pack, megabytes};
pub use keys::KeyPlace;
pub use local_tools::LocalState;
pub use logs::Logs;
pub use media::SensesLink;
pub use model::ModelOverride;
pub use models::{VoiceChoice, VoiceService};
pub use robot::{Link, RobotView, discover};
pub use settings::SettingChange;
pub use spaces::{
    AddStage, OAuthClient, Server, ServerForm, SpaceOptions, SpaceSort, SpaceState, Step, linked_space, pasted_servers,
};
pub use speaking::view::{VoiceOverride, VoiceState};
pub use state::{Options, Panel, data_folder};
pub use system::{open_link, told_to_end};
pub use talk::{Ask, RunningTurn};
pub use voice::Device;
