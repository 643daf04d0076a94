//! The debugger: what happened in a turn, why, and what would mend it.

mod causes;
mod changes;
mod checking;
mod experiment;
mod inspecting;
mod trying;
pub mod view;
mod warnings;

pub(crate) use checking::Rehearsals;
pub(crate) use trying::Previews;
