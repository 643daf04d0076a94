//! `[name]` on a line of its own stands for `prompts/<name>.txt`.

use std::collections::BTreeSet;
use std::fs;

use protocol::{Code, Result};
use storage::{TEXT_LIMIT_MB, read_text};

use crate::library::unix_lines;
use crate::{Expanded, Library, ProfileFile, bundled};

impl Library {
    /// Included text is not expanded again, as in the conversation app.
    pub fn expand(&self, instructions: &str) -> Result<Expanded> {
        expand_with(instructions, |name| self.prompt(name))
    }

    pub fn include_names(&self) -> Vec<String> {
        let files = fs::read_dir(self.home.join("prompts")).into_iter().flatten().flatten();
        let own = files.filter_map(|file| Some(file.file_name().to_str()?.strip_suffix(".txt")?.to_owned()));
        let names: BTreeSet<_> =
            own.filter(|name| is_name(name)).chain(bundled::prompt_names().map(String::from)).collect();
        names.into_iter().collect()
    }

    fn prompt(&self, name: &str) -> Result<Option<String>> {
        for spelling in [name, &name.to_lowercase()] {
            let own = read_text(&self.home.join(format!("prompts/{spelling}.txt")))?;
            if let Some(text) = own.as_deref().or(bundled::prompt(spelling)) {
                return Ok(Some(unix_lines(text)));
            }
        }
        Ok(None)
    }
}

pub(crate) fn expand_with(instructions: &str, prompt: impl Fn(&str) -> Result<Option<String>>) -> Result<Expanded> {
    let mut text = String::new();
    let mut unknown = BTreeSet::new();
    for line in instructions.lines() {
        let name = included_name(line);
        match name.map(&prompt).transpose()?.flatten() {
            Some(prompt) => text += prompt.trim_end(),
            None => {
                unknown.extend(name.map(String::from));
                text += line;
            }
        }
        text.push('\n');
        if text.len() > TEXT_LIMIT_MB << 20 {
            return Err(Code::FileTooLarge.about_both(ProfileFile::Instructions.file_name(), TEXT_LIMIT_MB));
        }
    }
    Ok(Expanded { text: text.trim().to_owned(), unknown_includes: unknown.into_iter().collect() })
}

fn included_name(line: &str) -> Option<&str> {
    line.trim().strip_prefix('[')?.strip_suffix(']').map(str::trim).filter(|name| is_name(name))
}

/// No dots and no root, so a name cannot leave the prompts folder.
fn is_name(name: &str) -> bool {
    (1..200).contains(&name.len())
        && !name.starts_with('/')
        && name.chars().all(|c| c.is_alphanumeric() || "/_-".contains(c))
}
