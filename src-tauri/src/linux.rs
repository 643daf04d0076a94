//! Keeps WebKitGTK from doing work that nobody sees.

use std::cell::Cell;

use gtk::gdk::EventType;
use gtk::glib::{self, Propagation, SourceId};
use gtk::prelude::*;
use tauri::webview::PlatformWebview;

thread_local! {
    static COUNTDOWN_TO_REST: Cell<Option<SourceId>> = const { Cell::new(None) };
}

/// With no graphics card WebKitGTK imitates one, which takes twice the work and 80 MiB more than plain drawing.
/// The webview's own setting comes too late. This sets a variable, so call it before any thread starts.
pub fn suit_the_graphics() {
    let mut devices = std::fs::read_dir("/dev/dri").into_iter().flatten().flatten();
    if !devices.any(|device| device.file_name().as_encoded_bytes().starts_with(b"renderD")) {
        let _ = glib::setenv("WEBKIT_DISABLE_COMPOSITING_MODE", "1", false);
    }
}

/// In GTK's own fields the caret stops blinking when nobody types. WebKit's goes on, and each blink is a frame.
pub fn rest_the_caret(webview: PlatformWebview) {
    let Some(settings) = gtk::Settings::default() else { return };
    blink_for_a_while(&settings);
    webview.inner().connect_event(move |_, event| {
        if matches!(event.event_type(), EventType::KeyPress | EventType::ButtonPress | EventType::FocusChange) {
            blink_for_a_while(&settings);
        }
        Propagation::Proceed
    });
}

fn blink_for_a_while(settings: &gtk::Settings) {
    match COUNTDOWN_TO_REST.take() {
        Some(countdown) => countdown.remove(),
        // Back to what the person's desktop says.
        None => settings.reset_property("gtk-cursor-blink"),
    }
    let (seconds, settings) = (settings.gtk_cursor_blink_timeout().unsigned_abs(), settings.clone());
    COUNTDOWN_TO_REST.set(Some(glib::timeout_add_seconds_local_once(seconds, move || {
        COUNTDOWN_TO_REST.take();
        settings.set_gtk_cursor_blink(false);
    })));
}
