//! Speaking MCP through `rmcp`, over whichever transport a server has.

mod connection;
mod fault;
mod handler;
mod keys;
mod legacy_sse;
mod results;
mod stdio;
mod streamable;
mod web;

pub(crate) use connection::Connection;
pub(crate) use fault::Fault;
pub(crate) use web::Web;

pub(crate) const MESSAGE_LIMIT_MB: usize = 32;
