//! Files in the data folder. Writes are atomic and locked across processes,
//! and a file that cannot be read is reported and left alone.

mod damage;
mod home;
mod text;

pub use damage::set_aside;
pub use home::{Document, Home, Lock, Stamp};
pub use text::{TEXT_LIMIT_MB, decode_text, read_text, unreadable, unwritable, write_bytes, write_text};
