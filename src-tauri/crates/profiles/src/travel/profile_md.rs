//! `profile.md`: TOML between `+++` lines, then the instructions.

use protocol::{Code, Result};
use serde::Deserialize;
use serde_json::json;

use super::Carried;
use crate::{ProfileFile, tool_list};

pub(super) const FILE: &str = "profile.md";
const FENCE: &str = "+++";
const VERSION: u32 = 1;

#[derive(Deserialize)]
struct Head {
    schema_version: u32,
    default_tools: Vec<String>,
    #[serde(default)]
    voice: String,
    #[serde(default)]
    greeting: String,
}

impl Carried {
    /// Turns `profile.md` into our files. It wins over older ones beside it, as it does in the app.
    pub(super) fn unpack_profile_md(&mut self, place: &str) -> Result<()> {
        let Some(text) = self.files.remove(FILE) else { return Ok(()) };
        let malformed = |why: &dyn std::fmt::Display| Code::FileMalformed.about(place).detail(why);
        let lines: Vec<_> = text.trim_start().lines().collect();
        let parts: Vec<_> = lines.splitn(3, |line| line.trim() == FENCE).collect();
        let [[], head, instructions] = parts[..] else {
            return Err(malformed(&"it must start with settings between two +++ lines"));
        };
        let head: Head =
            toml_edit::de::from_str(&format!("\n{}", head.join("\n"))).map_err(|error| malformed(&error))?;
        if head.schema_version > VERSION {
            return Err(Code::FileTooNew.about(place));
        }
        let instructions = instructions.join("\n");
        if instructions.trim().is_empty() {
            return Err(malformed(&"it has no instructions after the second +++ line"));
        }
        if !["", instructions.trim()].contains(&self.text(ProfileFile::Instructions).trim()) {
            self.remarks.push(Code::OlderFilesIgnored.into());
        }
        self.set(ProfileFile::Instructions, &instructions);
        self.set(ProfileFile::Tools, &head.default_tools.join("\n"));
        self.set(ProfileFile::Voice, &head.voice);
        self.set(ProfileFile::Greeting, &head.greeting);
        Ok(())
    }

    /// The app refuses any key but these.
    pub fn pack_profile_md(&mut self) {
        let mut take = |file: ProfileFile| self.files.remove(file.file_name()).unwrap_or_default().trim().to_owned();
        let mut head = format!("schema_version = {VERSION}\n");
        for (key, text) in [("voice", take(ProfileFile::Voice)), ("greeting", take(ProfileFile::Greeting))] {
            if !text.is_empty() {
                head += &format!("{key} = {}\n", one_line_string(&text));
            }
        }
        let tools = tool_list::ids(&take(ProfileFile::Tools));
        let tools: String = tools.iter().map(|id| format!("  {},\n", one_line_string(id))).collect();
        let instructions = take(ProfileFile::Instructions);
        self.files
            .insert(FILE.into(), format!("{FENCE}\n{head}default_tools = [\n{tools}]\n{FENCE}\n\n{instructions}\n"));
    }
}

/// A JSON string is a TOML one too. The app splits the file into lines first, at more characters than JSON escapes.
fn one_line_string(text: &str) -> String {
    let escape = |letter: char| match letter {
        '\u{7f}' | '\u{85}' | '\u{2028}' | '\u{2029}' => format!("\\u{:04x}", letter as u32),
        _ => letter.into(),
    };
    json!(text).to_string().chars().map(escape).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn unpacked(text: &str) -> Result<Carried> {
        let mut profile = Carried { files: [(FILE.into(), text.into())].into(), ..Carried::default() };
        profile.unpack_profile_md(FILE).map(|()| profile)
    }

    #[test]
    fn a_mistake_is_named() {
        let detail = |text| unpacked(text).unwrap_err().detail.unwrap();
        assert!(detail("Be kind.").contains("+++"));
        assert!(detail("+++\nschema_version = 1\n+++\nBe kind.").contains("default_tools"));
        assert!(detail("+++\nschema_version = 1\ndefault_tools = []\n+++\n").contains("no instructions"));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn what_is_packed_unpacks_the_same(greeting in r#"(\+\+\+|\n|["'\\\x7f\u{2028}]|\PC){0,20}"#, prompt in r"a(\n\+\+\+\n|\PC){0,20}") {
            let mut profile = Carried::default();
            profile.set(ProfileFile::Greeting, &greeting);
            profile.set(ProfileFile::Instructions, &prompt);
            profile.set(ProfileFile::Tools, "dance\ncamera");
            let mut packed = profile.clone();
            packed.pack_profile_md();
            prop_assert_eq!(unpacked(&packed.files[FILE]).unwrap(), profile);
        }

        #[test]
        fn any_text_is_read_or_refused(text in r#"(\+\+\+\n|schema_version = 1\n|default_tools = |[\[\]"\n]|\PC){0,16}"#) {
            prop_assert!(unpacked(&text).map_or(true, |profile| !profile.text(ProfileFile::Instructions).is_empty()));
        }
    }
}
