//! The vocabulary that every crate shares: tools, content, events, problems and
//! the two traits through which domain crates meet. Nothing here does I/O.

mod address;
mod backend;
mod content;
mod event;
mod problem;
mod tool;
mod wording;

pub use address::{is_this_computer, web_address};
pub use backend::{Backend, CallResult, Conversation, Input, Message, Output, ProposedCall, Setup};
pub use content::{Content, EmbeddedResource};
pub use event::{Event, EventKind, Outcome, TurnEnd};
pub use problem::{Code, Problem, Result};
pub use tool::{Arguments, Caller, Progress, Tool, ToolOutput, ToolSource, id_key};
