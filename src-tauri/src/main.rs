//! The desktop shell: one window, one command for requests and one for notices.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod assets;
mod commands;

use panel::{Options, Panel};
use tauri::async_runtime::{block_on, spawn};
use tauri::utils::config::Csp;
use tauri::{RunEvent, Url, WebviewWindowBuilder};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    panel::log_to_stderr();
    let panel = Panel::open(Options::default()).map_err(|problem| problem.to_string())?;
    spawn(panel.clone().attend());

    let mut context = tauri::generate_context!(assets = assets::Interface);
    context.config_mut().app.security.csp = Some(Csp::Policy(interface::CONTENT_SECURITY_POLICY.into()));
    tauri::Builder::default()
        .plugin(tauri_plugin_dialog::init())
        .manage(panel.clone())
        .manage(commands::Relay::default())
        .invoke_handler(tauri::generate_handler![commands::rpc, commands::watch])
        .setup(|app| {
            WebviewWindowBuilder::from_config(app, &app.config().app.windows[0])?.on_navigation(is_our_page).build()?;
            let app = app.handle().clone();
            spawn(async move {
                panel::told_to_end().await;
                app.exit(0);
            });
            Ok(())
        })
        .build(context)?
        .run(move |_, event| {
            if let RunEvent::Exit = event {
                block_on(panel.close());
            }
        });
    Ok(())
}

/// The window never shows another site. Windows serves our pages from `tauri.localhost`.
fn is_our_page(url: &Url) -> bool {
    url.scheme() == "tauri" || url.host_str() == Some("tauri.localhost")
}
