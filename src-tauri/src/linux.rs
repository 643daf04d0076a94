//! Keeps WebKitGTK from drawing more than it must.

use gtk::prelude::GtkSettingsExt;

fn has_graphics_card() -> bool {
    let mut devices = std::fs::read_dir("/dev/dri").into_iter().flatten().flatten();
    devices.any(|device| device.file_name().as_encoded_bytes().starts_with(b"renderD"))
}

/// With no graphics card WebKitGTK imitates one, which takes twice the work and 80 MiB more than plain drawing.
/// The webview's own setting comes too late. This sets a variable, so call it before any thread starts.
pub fn suit_the_graphics() {
    if !has_graphics_card() {
        let _ = gtk::glib::setenv("WEBKIT_DISABLE_COMPOSITING_MODE", "1", false);
    }
}

/// With no graphics card, blinking is most of an idle window's work.
/// The caret is given an endless blink, because with blinking off WebKitGTK 2.50 draws 60 frames a second.
pub fn steady_the_caret() {
    let Some(settings) = gtk::Settings::default() else { return };
    if !has_graphics_card() || !settings.is_gtk_cursor_blink() {
        settings.set_gtk_cursor_blink(true);
        settings.set_gtk_cursor_blink_time(i32::MAX);
    }
}
