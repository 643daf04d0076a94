//! The built interface, for the window and for `reachy-panel serve`.

use include_dir::{Dir, include_dir};

static FILES: Dir = include_dir!("$OUT_DIR/dist");

/// Nothing that a Space or a model says can load from elsewhere or run.
/// The editor and the component kit set inline styles; `ipc:` is the window's own channel.
pub const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; \
    img-src 'self' data: blob:; media-src data: blob:; font-src 'self'; connect-src 'self' ipc: http://ipc.localhost; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// The file at a URL's path.
pub fn file(path: &str) -> Option<&'static [u8]> {
    Some(FILES.get_file(path.trim_start_matches('/'))?.contents())
}
