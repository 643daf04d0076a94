//! People's own Python tools, written for the conversation app. Each file runs
//! in a process of its own, and only as it was when the person agreed to it.

mod folder;
mod host;
mod source;

pub use folder::{LocalFile, LocalState, LocalTools, Script};
pub use source::LocalSource;
