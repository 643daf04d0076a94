//! The agent: a loop over one registry of tools, behind one gate, told as one
//! stream of events. It never knows which front end or model is attached.

mod answer;
mod approvals;
mod arguments;
mod by_hand;
mod closing;
mod combined;
mod executor;
mod gate;
mod recorder;
mod registry;
mod rehearsal;
mod replay;
mod results;
mod session;
mod store;
mod tasks;
mod view;
mod waiter;

pub use approvals::Approvals;
pub use by_hand::call_by_hand;
pub use closing::Closing;
pub use combined::{COMBINED, Combined, Recipe};
pub use gate::{Gate, Gatekeeper, ToolRule};
pub use recorder::{EventSink, TraceSink};
pub use registry::Registry;
pub use rehearsal::{Pick, PickedCall, play_out, rehearse};
pub use replay::{close_unfinished, messages};
pub use session::{Cue, MAX_ROUNDS, Session, Turn, TurnEnding};
pub use store::Store;
pub use tasks::Tasks;
pub use view::{ConversationSummary, ToolRecord, TurnFilter, TurnOutcome, TurnRow};
