//! The agent: a loop over one registry of tools, behind one gate, told as one
//! stream of events. It never knows which front end or model is attached.

mod approvals;
mod arguments;
mod closing;
mod executor;
mod gate;
mod recorder;
mod registry;
mod replay;
mod session;
mod store;
mod tasks;
mod view;
mod waiter;

pub use approvals::Approvals;
pub use closing::Closing;
pub use gate::{Gate, Gatekeeper, ToolRule};
pub use recorder::EventSink;
pub use registry::Registry;
pub use replay::close_unfinished;
pub use session::{MAX_ROUNDS, Session, Turn, TurnEnding};
pub use store::Store;
pub use tasks::Tasks;
pub use view::ConversationSummary;
