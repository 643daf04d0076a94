use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::time::Duration;

use protocol::{Code, Problem, Result};

pub const TEXT_LIMIT_MB: usize = 16;
const DRAFT: &str = ".tmp-reachy-panel-";
const ABANDONED_AFTER: Duration = Duration::from_secs(600);

/// Reads UTF-8, or whichever Unicode form a byte order mark names. `None` if there is no file.
pub fn read_text(path: &Path) -> Result<Option<String>> {
    match fs::metadata(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(None);
        }
        Err(error) => return Err(unreadable(path, &error)),
        Ok(metadata) => check_size(path, metadata.len())?,
    }
    let bytes = fs::read(path).map_err(|error| unreadable(path, &error))?;
    decode_text(&bytes, path).map(Some)
}

/// `path` only names it in the error.
pub fn decode_text(bytes: &[u8], path: &Path) -> Result<String> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed || text.contains('\0') {
        return Err(Code::FileNotText.about(path.display()));
    }
    Ok(text.into_owned())
}

/// Replaces the file in one step, so that a crash leaves the old text or the new.
pub fn write_text(path: &Path, text: &str) -> Result<()> {
    check_size(path, text.len() as u64)?;
    write_bytes(path, text.as_bytes())
}

pub fn write_bytes(path: &Path, bytes: &[u8]) -> Result<()> {
    // A link into someone's own folder of prompts must stay a link.
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path));
    target.and_then(|target| replace(&target, bytes)).map_err(|error| unwritable(path, &error))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().ok_or(ErrorKind::InvalidInput)?;
    fs::create_dir_all(folder)?;
    sweep(folder, ABANDONED_AFTER);
    let mut draft = tempfile::NamedTempFile::with_prefix_in(DRAFT, folder)?;
    draft.write_all(bytes)?;
    if let Ok(existing) = fs::metadata(path) {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

/// Removes the drafts of programs that were killed while saving.
pub(crate) fn sweep(folder: &Path, older_than: Duration) {
    let is_abandoned = |file: &fs::DirEntry| {
        let age = || file.metadata().ok()?.modified().ok()?.elapsed().ok();
        file.file_name().to_string_lossy().starts_with(DRAFT) && age().is_some_and(|age| age >= older_than)
    };
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .filter(is_abandoned)
        .for_each(|file| _ = fs::remove_file(file.path()));
}

fn check_size(path: &Path, bytes: u64) -> Result<()> {
    if bytes > (TEXT_LIMIT_MB as u64) << 20 {
        return Err(Code::FileTooLarge.about_both(path.display(), TEXT_LIMIT_MB));
    }
    Ok(())
}

pub fn unreadable(path: &Path, error: &io::Error) -> Problem {
    Code::FileUnreadable.about(path.display()).detail(error)
}

pub fn unwritable(path: &Path, error: &io::Error) -> Problem {
    Code::FileUnwritable.about(path.display()).detail(error)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8]) -> Result<Option<String>> {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, bytes).unwrap();
        read_text(file.path())
    }

    #[test]
    fn notepad_and_powershell_files_read_like_plain_ones() {
        let utf16: Vec<u8> = "\u{feff}café".encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(read("\u{feff}café".as_bytes()), Ok(Some("café".into())));
        assert_eq!(read(&utf16), Ok(Some("café".into())));
    }

    #[test]
    fn other_encodings_are_refused_not_guessed() {
        assert_eq!(read(b"caf\xe9").unwrap_err().code, Code::FileNotText);
        assert_eq!(read(b"c\0a\0f\0").unwrap_err().code, Code::FileNotText);
    }

    #[test]
    fn an_oversized_file_is_refused() {
        assert_eq!(read(&vec![b'a'; (TEXT_LIMIT_MB << 20) + 1]).unwrap_err().code, Code::FileTooLarge);
    }

    #[cfg(unix)]
    #[test]
    fn writing_through_a_link_keeps_the_link() {
        let folder = tempfile::tempdir().unwrap();
        let (real, link) = (folder.path().join("real"), folder.path().join("link"));
        fs::write(&real, "old").unwrap();
        std::os::unix::fs::symlink(&real, &link).unwrap();
        write_text(&link, "new").unwrap();
        assert_eq!(fs::read_to_string(real).unwrap(), "new");
        assert!(link.is_symlink());
    }
}
