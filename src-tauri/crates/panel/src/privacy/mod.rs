//! What leaves this computer with the present settings, and erasing what stays on it.

mod erasing;
mod recipients;
pub mod view;
