//! The models that run in this process: the built-in one, which is a sentence encoder with
//! a small trained picker on top, and those that hear and speak.

mod backend;
mod download;
pub mod encoder;
pub mod english;
mod files;
mod layers;
mod mind;
pub mod picker;
mod piper;
mod speaking;
mod whisper;

pub use backend::BuiltIn;
pub use download::DownloadStage;
pub use files::{ModelFolder, Pack, Source, Stock, megabytes};
pub use piper::Piper;
pub use whisper::Whisper;
