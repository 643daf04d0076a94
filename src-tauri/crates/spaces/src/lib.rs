//! Remote tools: finding Spaces on the Hub, recording the Spaces and servers
//! that are installed, and keeping an MCP connection to each.

mod catalog;
mod gradio;
mod hub;
mod install;
mod listing;
mod manifest;
mod mcp;
pub mod naming;
mod oauth;
mod refresh;
mod route;
mod servers;
mod site;
mod slug;
mod source;
mod standalone;
mod surroundings;
mod view;
mod waking;

pub use catalog::Catalog;
pub use hub::{FEATURED, Hub, hub_cache, hub_login};
pub use install::Installed;
pub use listing::{Kind, Listing};
pub use oauth::OAuthClient;
pub use servers::{Launch, Server, ServerConfig, ServerForm, parse_json, pasted_servers};
pub use site::Watcher;
pub use slug::linked_space;
pub use source::RemoteSource;
pub use surroundings::{Surroundings, Vault};
pub use view::*;
