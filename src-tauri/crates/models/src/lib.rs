//! Model backends: one tolerant client for every chat-completions service, and one link for realtime ones.

mod chat;
mod failure;
mod names;
mod presets;
mod realtime;
mod service;
mod view;
mod voices;
mod wire;

pub use chat::ChatModel;
pub use presets::PRESETS;
pub use realtime::{Overheard, Reach, Realtime};
pub use service::{Service, api_base};
pub use view::{ListedModel, ModelChoice, ModelTest, Preset, Provider};
pub use voices::{Pitch, Voice, VoiceChoice, VoiceService};
