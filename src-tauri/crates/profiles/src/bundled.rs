//! The profiles and prompts that ship inside the binary.

use include_dir::{Dir, include_dir};

use crate::ProfileFile;

static BUNDLE: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../../profiles");
const PROMPTS: &str = "prompts";

pub(crate) fn profile_names() -> impl Iterator<Item = &'static str> {
    BUNDLE.dirs().filter_map(|folder| folder.path().to_str()).filter(|name| *name != PROMPTS)
}

pub(crate) fn profile_file(name: &str, file: ProfileFile) -> Option<&'static str> {
    BUNDLE.get_file(format!("{name}/{}", file.file_name()))?.contents_utf8()
}

pub(crate) fn prompt_names() -> impl Iterator<Item = &'static str> {
    BUNDLE.get_dir(PROMPTS).into_iter().flat_map(Dir::files).filter_map(|file| file.path().file_stem()?.to_str())
}

pub(crate) fn prompt(name: &str) -> Option<&'static str> {
    BUNDLE.get_file(format!("{PROMPTS}/{name}.txt"))?.contents_utf8()
}
