//! Sound in and out: devices, echo cancelling, taking turns, and saying an answer as it arrives.

mod capture;
mod devices;
mod double_talk;
mod ears;
mod files;
mod keeper;
mod loudness;
mod playback;
mod resample;
mod script;
mod speech;
mod streams;
mod trial;
mod utterance;

pub use devices::{Device, DeviceList, ROBOT_DEVICE, Wishes, list_devices};
pub use ears::{Ears, Heard, Understanding};
pub use files::{speak_to_file, transcribe_file};
pub use keeper::{Audio, DevicesInUse, Sides};
pub use loudness::Levels;
pub use speech::Voice;
pub use trial::{chime, echo_back, hear_anything};
