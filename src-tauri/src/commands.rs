use std::sync::Arc;

use futures::StreamExt;
use panel::Panel;
use panel::api::{Request, Response};
use panel::view::Notice;
use parking_lot::Mutex;
use protocol::Problem;
use tauri::State;
use tauri::async_runtime::{JoinHandle, spawn};
use tauri::ipc::Channel;

/// The task that passes notices to the page. A reloaded page replaces it.
#[derive(Default)]
pub struct Relay(Mutex<Option<JoinHandle<()>>>);

#[tauri::command]
pub async fn rpc(panel: State<'_, Arc<Panel>>, request: Request) -> Result<Response, Problem> {
    panel.handle(request).await
}

#[tauri::command]
pub fn watch(panel: State<'_, Arc<Panel>>, relay: State<'_, Relay>, channel: Channel<Notice>) {
    let mut notices = panel.notices().boxed();
    let task = spawn(async move { while notices.next().await.is_some_and(|notice| channel.send(notice).is_ok()) {} });
    if let Some(previous) = relay.0.lock().replace(task) {
        previous.abort();
    }
}
