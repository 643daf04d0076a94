//! A profile may have any name. Its folder has the same one, with whatever a
//! file system would refuse or misread written as `%XX`.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use protocol::{Code, Result};
use unicode_normalization::UnicodeNormalization;

/// Four bytes a character still fit the 255 that file systems allow.
pub(crate) const MAX_CHARACTERS: usize = 60;

pub(crate) fn tidy(typed: &str) -> Result<String> {
    let name: String = typed.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
    if name.is_empty() || name.chars().count() > MAX_CHARACTERS || to_folder(&name).len() > 255 {
        return Err(Code::ProfileNameInvalid.about(MAX_CHARACTERS));
    }
    Ok(name)
}

/// Equal for names that a case-insensitive file system would confuse.
pub(crate) fn key(name: &str) -> String {
    name.trim().nfc().collect::<String>().to_lowercase()
}

pub fn to_folder(name: &str) -> String {
    let mut folder = String::new();
    for (offset, character) in name.char_indices() {
        let text = &name[offset..offset + character.len_utf8()];
        let at_edge = offset == 0 || offset + text.len() == name.len();
        if character == '.' && at_edge || offset == 0 && is_windows_device(name) {
            folder += &format!("%{:02X}", character as u32);
        } else if character.is_control() || r#"/\:*?"<>|%"#.contains(character) {
            folder.extend(utf8_percent_encode(text, NON_ALPHANUMERIC));
        } else {
            folder.push(character);
        }
    }
    folder
}

pub(crate) fn from_folder(folder: &str) -> String {
    percent_decode_str(folder).decode_utf8().unwrap_or(folder.into()).nfc().collect()
}

fn is_windows_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_ascii_lowercase();
    let numbered = stem.strip_prefix("com").or(stem.strip_prefix("lpt"));
    matches!(stem.as_str(), "con" | "prn" | "aux" | "nul")
        || numbered.is_some_and(|n| n.parse::<u8>().is_ok_and(|n| n < 10))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn ordinary_names_are_their_own_folder() {
        for name in ["my_bot", "Mr. Whiskers", "날씨 도우미", "Météo 🌦"] {
            assert_eq!(to_folder(name), name);
        }
    }

    #[test]
    fn awkward_names_are_escaped() {
        assert_eq!(to_folder("../up"), "%2E.%2Fup");
        assert_eq!(to_folder("Con"), "%43on");
        assert_eq!(to_folder("100%?"), "100%25%3F");
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn every_name_returns_from_one_visible_folder(typed in "(?s)[./\\\\%a-f0-9 ]{0,6}.{0,20}") {
            if let Ok(name) = tidy(&typed) {
                let folder = to_folder(&name);
                prop_assert!(!folder.contains(['/', '\\', '\0']) && !folder.starts_with('.'));
                prop_assert_eq!(from_folder(&folder), name);
            }
        }
    }
}
