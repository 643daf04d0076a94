use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

use protocol::{Code, Problem};

/// Renames a damaged file, and those whose names add one of `companions` to its own. Returns the message that says so.
pub fn set_aside(path: &Path, companions: &[&str]) -> io::Result<Problem> {
    let with = |path: &Path, ending: &str| PathBuf::from(OsString::from_iter([path.as_os_str(), ending.as_ref()]));
    let time = jiff::Timestamp::now().strftime("%Y%m%d-%H%M%S%.3f").to_string();
    let aside = with(path, &format!(".damaged-{time}"));
    for ending in companions.iter().filter(|ending| with(path, ending).exists()) {
        fs::rename(with(path, ending), with(&aside, ending))?;
    }
    fs::rename(path, &aside)?;
    Ok(Code::FileSetAside.about_both(path.display(), aside.file_name().unwrap_or_default().display()))
}
