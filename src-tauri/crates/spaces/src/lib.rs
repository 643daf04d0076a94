//! Remote tools: finding Spaces on the Hub, recording what is installed, and
//! keeping an MCP connection to each source.

mod catalog;
mod gradio;
mod hub;
mod install;
mod listing;
mod manifest;
mod mcp;
pub mod naming;
mod slug;
mod source;
mod surroundings;
mod view;
mod waking;

pub use catalog::Catalog;
pub use hub::{FEATURED, Hub, hub_login};
pub use listing::{Kind, Listing};
pub use source::RemoteSource;
pub use surroundings::{Surroundings, Vault};
pub use view::{AddStage, Health, SpaceCard, SpacePage, SpaceSort, SpaceState};
