//! The vocabulary that every crate shares: tools, content, events, problems and
//! the traits through which domain crates meet. Nothing here does I/O.

mod address;
mod backend;
mod body;
mod content;
mod event;
mod problem;
mod sound;
mod tokens;
mod tool;
mod trace;
mod wording;

pub use address::{is_this_computer, web_address};
pub use backend::{
    BUILT_IN_MODEL, Backend, CallResult, Conversation, Input, MOST_CALLS, MOST_CHARACTERS, MOST_TURNS_RECALLED,
    Message, Output, Person, Played, ProposedCall, Setup,
};
pub use body::{Body, BodyCommand, Frame, Pose, Recording};
pub use content::{Content, EmbeddedResource};
pub use event::{Event, EventKind, Outcome, Score, TurnEnd, Weighing};
pub use problem::{Code, Problem, Result};
pub use sound::{
    Attachment, HEARING_RATE, Listener, Mouth, PLAYING_RATE, Recognizer, RemoteAudio, Sound, SoundSink, SoundSource,
    Speech, Synthesizer,
};
pub use tokens::{token_sevenths, tokens};
pub use tool::{
    Arguments, BUILT_IN, CAMERA_TOOL, CLOSING_TOOLS, Caller, Caution, Progress, Tool, ToolNote, ToolOutput, ToolSource,
    id_key, id_name, id_source,
};
pub use trace::{Exchange, OfferedTool, Trace, clip};
