use tauri::menu::{Menu, Submenu};
use tauri::{AppHandle, Manager, Url, WebviewWindowBuilder};

pub fn open(app: &AppHandle) -> tauri::Result<()> {
    // The page fills the bar in its own language. An empty one keeps its room, so that nothing shifts.
    app.set_menu(Menu::with_items(app, &[&Submenu::new(app, " ", false)?])?)?;
    WebviewWindowBuilder::from_config(app, &app.config().app.windows[0])?.on_navigation(is_our_page).build()?;
    Ok(())
}

pub fn bring_forward(app: &AppHandle) {
    for window in app.webview_windows().values() {
        // A desktop may refuse, and then marks the window instead.
        let _ = window.unminimize().and_then(|()| window.set_focus());
    }
}

/// The window never shows another site. Windows serves our pages from `tauri.localhost`.
fn is_our_page(url: &Url) -> bool {
    url.scheme() == "tauri" || url.host_str() == Some("tauri.localhost")
}
