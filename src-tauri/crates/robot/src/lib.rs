//! The robot: finding it, the link to its daemon, one task that moves it, and a
//! virtual one on the same motion code for when there is none.

mod app;
mod commands;
mod driver;
mod link;
mod motion;
mod moves;
mod robot;
mod state;
mod tools;
mod view;

pub use app::{APP_PORT, App, AppProfile, AppProfiles};
pub use link::{address_with_port, discover, inspect, robot_address};
pub use motion::Reach;
pub use moves::Shelf;
pub use robot::Robot;
pub use tools::BodyTools;
pub use view::*;
