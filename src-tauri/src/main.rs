//! The desktop shell: one window, one command for requests and one for notices.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod assets;
mod commands;
mod links;
#[cfg(target_os = "linux")]
mod linux;
mod window;

use std::error::Error;
use std::sync::Arc;

use panel::{Logs, Options, Panel};
use tauri::async_runtime::{block_on, spawn};
use tauri::utils::config::Csp;
use tauri::{App, Manager, RunEvent};
use tauri_plugin_window_state::StateFlags;

fn main() -> tauri::Result<()> {
    #[cfg(target_os = "linux")]
    linux::suit_the_graphics();
    let mut context = tauri::generate_context!(assets = assets::Interface);
    context.config_mut().app.security.csp = Some(Csp::Policy(interface::CONTENT_SECURITY_POLICY.into()));
    let remembered = StateFlags::SIZE | StateFlags::POSITION | StateFlags::MAXIMIZED;
    tauri::Builder::default()
        // First, so that a second start hands over its link and ends before it touches anything.
        .plugin(window::only_one(&context.config().identifier))
        .plugin(tauri_plugin_deep_link::init())
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_window_state::Builder::new().with_state_flags(remembered).build())
        .manage(commands::Relay::default())
        .invoke_handler(tauri::generate_handler![commands::rpc, commands::watch, links::take_linked_space])
        .setup(start)
        .build(context)?
        .run(|app, event| {
            if let RunEvent::Exit = event {
                block_on(app.state::<Arc<Panel>>().close());
            }
        });
    Ok(())
}

fn start(app: &mut App) -> Result<(), Box<dyn Error>> {
    Logs::Kept.start();
    #[cfg(target_os = "linux")]
    linux::steady_the_caret();
    // The webview starts in its own process meanwhile. Its requests wait for this thread.
    window::open(app.handle())?;
    let panel = Panel::open(Options::default())?;
    spawn(panel.clone().attend());
    app.manage(panel);
    links::follow(app.handle())?;
    let app = app.handle().clone();
    spawn(async move {
        panel::told_to_end().await;
        app.exit(0);
    });
    Ok(())
}
