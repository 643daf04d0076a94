//! The few things that front ends need from the operating system.

use std::ffi::OsStr;

use protocol::{Code, Result};

/// Opens an http(s) address, and no other kind, in the person's browser.
pub fn open_link(url: &str) -> Result<()> {
    show(protocol::web_address(url)?.as_str())
}

/// Hands an address or a folder to the system's own program for it.
pub(crate) fn show(target: impl AsRef<OsStr>) -> Result<()> {
    open::that_detached(&target).map_err(|error| Code::CannotOpen.about(target.as_ref().display()).detail(error))
}

/// Returns when the system asks the program to end, so that it can stop its local servers first.
pub async fn told_to_end() {
    #[cfg(unix)]
    if let Ok(mut asked) = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate()) {
        asked.recv().await;
        return;
    }
    std::future::pending().await
}
