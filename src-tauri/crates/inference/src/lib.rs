//! The built-in model: a sentence encoder from the Hub, and a small trained picker on top of it.

mod backend;
mod download;
pub mod encoder;
pub mod english;
mod files;
mod mind;
pub mod picker;
mod speaking;

pub use backend::BuiltIn;
pub use download::DownloadStage;
pub use files::{ModelFolder, Source, Stock, megabytes};
