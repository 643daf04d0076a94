//! Gradio gives a dict or a list as Python's `repr` of it.

use std::str::Chars;

use serde_json::Value;

/// The same value as JSON, or `None` if the text is JSON already or is anything but plain data.
pub(super) fn to_json(text: &str) -> Option<String> {
    let repr = text.strip_prefix("root=").unwrap_or(text).trim();
    if !repr.starts_with(['{', '[']) || is_json(text) {
        return None;
    }
    let (mut json, mut rest) = (String::new(), repr.chars());
    'tokens: while !rest.as_str().is_empty() {
        for (python, word) in
            [("True", "true"), ("False", "false"), ("None", "null"), ("(", "["), (",)", "]"), (")", "]")]
        {
            if let Some(after) = rest.as_str().strip_prefix(python) {
                json += word;
                rest = after.chars();
                continue 'tokens;
            }
        }
        match rest.next()? {
            quote @ ('\'' | '"') => json += &Value::from(string(&mut rest, quote)?).to_string(),
            other => json.push(other),
        }
    }
    is_json(&json).then_some(json)
}

fn is_json(text: &str) -> bool {
    serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok()
}

fn string(rest: &mut Chars, quote: char) -> Option<String> {
    let mut text = String::new();
    loop {
        text.push(match rest.next()? {
            end if end == quote => return Some(text),
            '\\' => match rest.next()? {
                'n' => '\n',
                'r' => '\r',
                't' => '\t',
                'x' => code_point(rest, 2)?,
                'u' => code_point(rest, 4)?,
                'U' => code_point(rest, 8)?,
                literal @ ('\\' | '\'' | '"') => literal,
                _ => return None,
            },
            plain => plain,
        });
    }
}

fn code_point(rest: &mut Chars, digits: usize) -> Option<char> {
    char::from_u32(u32::from_str_radix(&rest.take(digits).collect::<String>(), 16).ok()?)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn data_becomes_json_and_keeps_its_numbers() {
        let repr = r#"root={'ok': True, 'why': None, "it's": ('True\n\xa0',), 'n': [1.50, 123456789012345678901]}"#;
        let json = "{\"ok\": true, \"why\": null, \"it's\": [\"True\\n\u{a0}\"], \"n\": [1.50, 123456789012345678901]}";
        assert_eq!(to_json(repr).as_deref(), Some(json));
    }

    #[test]
    fn anything_else_is_left_alone() {
        for text in ["It's 3 degrees", "{\"a\": 1}", "[see note]", "{1: 'a'}", "[datetime(2027, 1, 1)]", "['open"] {
            assert_eq!(to_json(text), None, "{text}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn any_string_survives(text in "(True|None|[(),'\"\\\\]|.){0,12}") {
            let repr = format!("['{}']", text.replace('\\', "\\\\").replace('\'', "\\'"));
            prop_assert_eq!(serde_json::from_str::<Vec<String>>(&to_json(&repr).unwrap()).unwrap(), [text]);
        }
    }
}
