//! A browser has no paths, so `serve` carries a backup to it and from it. It can be far larger than a request.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use axum::body::Body;
use futures::StreamExt;
use panel::Panel;
use panel::backup::{MOST_BACKUP_BYTES, backup_too_large};
use protocol::{Code, Problem, Result};
use storage::unwritable;
use tempfile::{NamedTempFile, TempPath};

const PIECE_BYTES: u64 = 1 << 16;

/// The latest upload, which is deleted by the next one or when `serve` ends.
#[derive(Default)]
pub struct Uploaded(Mutex<Option<TempPath>>);

fn no_room(error: io::Error) -> Problem {
    unwritable(&std::env::temp_dir(), &error)
}

pub async fn download(panel: &Arc<Panel>) -> Result<Body> {
    let folder = tempfile::tempdir().map_err(no_room)?;
    let path = folder.path().join("backup");
    panel.back_up(path.clone()).await?;
    let file = File::open(path).map_err(no_room)?;
    let pieces = futures::stream::try_unfold((file, folder), async |(file, folder)| {
        let mut piece = Vec::new();
        (&file).take(PIECE_BYTES).read_to_end(&mut piece)?;
        io::Result::Ok((!piece.is_empty()).then_some((piece, (file, folder))))
    });
    Ok(Body::from_stream(pieces))
}

impl Uploaded {
    /// Returns the path to give to `previewRestore` and `restore`.
    pub async fn receive(&self, body: Body) -> Result<PathBuf> {
        let (mut file, mut pieces, mut room) =
            (NamedTempFile::new().map_err(no_room)?, body.into_data_stream(), MOST_BACKUP_BYTES);
        while let Some(piece) = pieces.next().await {
            let piece = piece.map_err(|error| Problem::from(Code::BadRequest).detail(error))?;
            room = room.checked_sub(piece.len() as u64).ok_or_else(backup_too_large)?;
            file.write_all(&piece).map_err(no_room)?;
        }
        let mut latest = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        Ok(latest.insert(file.into_temp_path()).to_path_buf())
    }
}
