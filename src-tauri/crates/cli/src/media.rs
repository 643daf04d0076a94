//! A terminal cannot show a picture or play a sound, so they are saved.

use std::path::{Path, PathBuf};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use protocol::{Content, Event, EventKind, Result};

use crate::terminal;

pub fn save_and_tell(event: &Event, folder: &Path) {
    if event.is_from_camera() {
        return;
    }
    let EventKind::CallEnded { call, content, .. } = &event.kind else { return };
    for (index, block) in content.iter().enumerate() {
        let (Content::Image { data, mime_type } | Content::Audio { data, mime_type }) = block else { continue };
        match save(folder.join(format!("{}-{call}-{index}.{}", event.conversation, extension(mime_type))), data) {
            Ok(path) => terminal::line(format_args!("Saved {}", path.display())),
            Err(problem) => terminal::warn(&problem),
        }
    }
}

/// From our own table, since the type is a stranger's text.
fn extension(mime_type: &str) -> &'static str {
    let known = mime_guess::get_mime_extensions_str(mime_type).unwrap_or_default();
    let usual = ["png", "jpg", "webp", "gif", "wav", "mp3", "ogg"].into_iter().find(|usual| known.contains(usual));
    usual.or(known.first().copied()).unwrap_or(if mime_type.ends_with("wav") { "wav" } else { "bin" })
}

fn save(path: PathBuf, base64: &str) -> Result<PathBuf> {
    let write = || {
        let bytes = BASE64_STANDARD.decode(base64).map_err(std::io::Error::other)?;
        path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        std::fs::write(&path, bytes)
    };
    write().map_err(|error| storage::unwritable(&path, &error))?;
    Ok(path)
}
