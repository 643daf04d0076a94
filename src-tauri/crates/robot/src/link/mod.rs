//! Talking to the official daemon.

mod claim;
mod daemon;
mod discovery;
mod sockets;

pub(crate) use claim::Claim;
pub(crate) use daemon::Daemon;
pub use daemon::{address_with_port, robot_address};
pub use discovery::discover;
pub(crate) use sockets::{Reports, Targets};
