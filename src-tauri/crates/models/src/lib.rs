//! Model backends: one tolerant client for every chat-completions service.

mod chat;
mod failure;
mod presets;
mod service;
mod view;

pub use chat::ChatModel;
pub use presets::PRESETS;
pub use service::{Service, api_base};
pub use view::{ListedModel, ModelChoice, ModelTest, Preset, Provider};
