//! `reachy-panel://spaces/OWNER/NAME`, which shows that Space and adds nothing.

use parking_lot::Mutex;
use protocol::Problem;
use tauri::{AppHandle, Emitter, Manager, State, Url};
use tauri_plugin_deep_link::DeepLinkExt;

/// The latest link, until the page takes it. The first may come before there is a page.
pub struct Waiting(Mutex<Option<Url>>);

pub fn follow(app: &AppHandle) -> Result<(), tauri_plugin_deep_link::Error> {
    app.manage(Waiting(Mutex::new(app.deep_link().get_current()?.and_then(|mut links| links.pop()))));
    let handle = app.clone();
    app.deep_link().on_open_url(move |opened| {
        *handle.state::<Waiting>().0.lock() = opened.urls().pop();
        // A page that misses this asks as it starts.
        let _ = handle.emit("linked", ());
    });
    Ok(())
}

#[tauri::command]
pub fn take_linked_space(waiting: State<'_, Waiting>) -> Result<Option<String>, Problem> {
    waiting.0.lock().take().map(|link| panel::linked_space(link.as_str())).transpose()
}
