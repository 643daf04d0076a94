//! Profiles that come from elsewhere, and go there: files, and the robot's own conversation app.

mod exporting;
mod importing;
mod pushing;
pub mod view;

pub(crate) use importing::Arrivals;
pub(crate) use pushing::Record as PushRecord;
