//! The text of `tools.txt`. Edits touch only the lines that they must.

use std::collections::HashSet;

use protocol::id_key;

/// The IDs as written, in order, without repeats.
pub fn ids(text: &str) -> Vec<String> {
    let mut seen = HashSet::new();
    text.lines().flat_map(ids_on).filter(|id| seen.insert(id_key(id))).map(String::from).collect()
}

/// Appends each ID that is not there yet.
pub fn add(text: &str, new: &[String]) -> String {
    let mut seen: HashSet<_> = text.lines().flat_map(ids_on).map(id_key).collect();
    let mut text = text.to_owned();
    for id in new.iter().filter(|id| seen.insert(id_key(id))) {
        if !text.is_empty() && !text.ends_with('\n') {
            text.push('\n');
        }
        text += id;
        text.push('\n');
    }
    text
}

pub fn remove(text: &str, unwanted: impl Fn(&str) -> bool) -> String {
    rewrite(text, |id| (!unwanted(id)).then_some(id))
}

pub fn replace(text: &str, old: &str, new: &str) -> String {
    let is_old = |id: &str| id_key(id) == id_key(old);
    if text.lines().flat_map(ids_on).any(|id| id_key(id) == id_key(new)) {
        return remove(text, is_old);
    }
    rewrite(text, |id| Some(if is_old(id) { new } else { id }))
}

fn rewrite<'a>(text: &'a str, change: impl Fn(&'a str) -> Option<&'a str>) -> String {
    let mut result = String::new();
    for line in text.split_inclusive('\n') {
        let kept: Vec<_> = ids_on(line).filter_map(&change).collect();
        if ids_on(line).eq(kept.iter().copied()) {
            result += line;
            continue;
        }
        let comment = line.find('#').map_or("", |start| line[start..].trim_end());
        let rewritten = format!("{} {comment}", kept.join(", "));
        if !rewritten.trim().is_empty() {
            result += rewritten.trim();
            result.push('\n');
        }
    }
    result
}

/// Spaces do not separate IDs: a note such as "never use camera" must not tick `camera`.
fn ids_on(line: &str) -> impl Iterator<Item = &str> {
    let is_decoration = |c: char| c.is_whitespace() || "\"'`“”‘’\u{feff}\u{200b}".contains(c);
    let before_comment = line.split('#').next().unwrap_or_default();
    before_comment
        .split([',', ';', '\t'])
        .map(move |id| without_bullet(id).trim_matches(is_decoration))
        .filter(|id| !id.is_empty())
}

fn without_bullet(item: &str) -> &str {
    ["- ", "* ", "• "].iter().find_map(|bullet| item.trim_start().strip_prefix(bullet)).unwrap_or(item)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn reads_lists_as_people_type_them() {
        let text = "# mine\n\n  Dance  \n\"camera\", forget; dance\nremember # for names\nnever use sweep_look\n";
        assert_eq!(ids(text), ["Dance", "camera", "forget", "remember", "never use sweep_look"]);
    }

    #[test]
    fn unticking_keeps_comments_and_order() {
        let text = "# top\n b \nA\n\nc, a\na # why\n# a\n";
        assert_eq!(remove(text, |id| id_key(id) == "a"), "# top\n b \n\nc\n# why\n# a\n");
    }

    #[test]
    fn ticking_finishes_an_unfinished_last_line() {
        assert_eq!(add("# note", &["a".into(), "A".into()]), "# note\na\n");
    }

    #[test]
    fn replacing_keeps_the_place_and_makes_no_twin() {
        assert_eq!(replace("old\nb\n", "OLD", "new"), "new\nb\n");
        assert_eq!(replace("old\nnew\n", "old", "new"), "new\n");
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn ticking_then_unticking_restores_the_file(text in "([a-cA-C#,; \t\"é]{0,8}\n){0,8}") {
            let ticked = add(&text, &["zz".into()]);
            prop_assert_eq!(ids(&ticked).pop().unwrap(), "zz");
            prop_assert_eq!(remove(&ticked, |id| id == "zz"), text);
        }

        #[test]
        fn unticking_removes_that_id_alone(text in "[abA#,; \n\"]{0,40}") {
            let expected: Vec<_> = ids(&text).into_iter().filter(|id| id_key(id) != "a").collect();
            prop_assert_eq!(ids(&remove(&text, |id| id_key(id) == "a")), expected);
        }
    }
}
