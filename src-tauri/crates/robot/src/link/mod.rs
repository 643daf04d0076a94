//! Talking to the official daemon.

mod claim;
mod daemon;
mod discovery;
mod inspection;
mod sockets;

pub(crate) use claim::Claim;
pub(crate) use daemon::Daemon;
pub use daemon::{address_with_port, robot_address};
pub use discovery::discover;
pub use inspection::inspect;
pub(crate) use sockets::{Reports, Targets};
