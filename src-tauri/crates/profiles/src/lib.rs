//! Profiles: folders of text files that are read afresh on every use, so the
//! files are the truth whoever edits them.

mod bundled;
mod carrying;
mod checks;
mod editing;
mod folders;
mod history;
mod library;
mod memory;
mod names;
mod notes;
mod prompts;
pub mod tool_list;
mod travel;
mod view;

pub use checks::Check;
pub use history::Direction;
pub use library::{DEFAULT_PROFILE, Library};
pub use memory::{Fact, Memory};
pub use names::to_folder as folder_name;
pub use travel::{Carried, Parcel, SHARED_EXTENSION, app_tools, installations};
pub use view::{Expanded, Origin, Profile, ProfileFile, ProfileSummary};
