//! The robot's camera, microphone and speaker, which its daemon shares only over WebRTC.
//!
//! One thread runs the network and the sound, and another decodes video. Neither is
//! part of the caller's runtime, so a busy program does not make the robot stutter.

mod dtls;
mod eyes;
mod jpeg;
mod microphone;
mod peer;
mod route;
mod senses;
mod session;
mod signalling;
mod speaker;
mod video;

use std::fmt::Display;

use protocol::{Code, Problem};
pub use senses::{Senses, SensesLink};

fn lost(cause: impl Display) -> Problem {
    Problem::from(Code::SensesLinkLost).detail(cause)
}

fn not_connected(cause: impl Display) -> Problem {
    Problem::from(Code::SensesNotConnected).detail(cause)
}
