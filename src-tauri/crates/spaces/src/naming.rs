//! Tool IDs, spelled exactly as the conversation app spells them.

const SEPARATOR: &str = "__";

/// The first half of every ID from the Space or server called `name`.
pub fn alias(name: &str) -> String {
    segment(name, "space")
}

/// The alias in an ID. A built-in tool has none.
pub fn alias_in(id: &str) -> Option<&str> {
    id.trim().split_once(SEPARATOR).map(|(alias, _)| alias).filter(|alias| !alias.is_empty())
}

pub fn belongs_to(id: &str, alias: &str) -> bool {
    alias_in(id).is_some_and(|own| own.eq_ignore_ascii_case(alias))
}

pub(crate) fn full_id(alias: &str, remote_name: &str) -> String {
    format!("{alias}{SEPARATOR}{}", segment(remote_name, "tool"))
}

/// The ID of each tool, without the `prefix` that Gradio puts on its name unless that makes two alike.
pub(crate) fn local_ids(alias: &str, prefix: &str, remote_names: &[&str]) -> Vec<String> {
    let shorten = |name: &&str| {
        let normal = normalise(name);
        full_id(alias, normal.strip_prefix(prefix).filter(|rest| !rest.is_empty()).unwrap_or(&normal))
    };
    let short: Vec<_> = remote_names.iter().map(shorten).collect();
    let mut uses = std::collections::HashMap::<_, usize>::new();
    short.iter().for_each(|id| *uses.entry(protocol::id_key(id)).or_default() += 1);
    let choose = |(id, name): (&String, &&str)| {
        if uses[&protocol::id_key(id)] == 1 { id.clone() } else { full_id(alias, name) }
    };
    short.iter().zip(remote_names).map(choose).collect()
}

pub(crate) fn normalise(text: &str) -> String {
    words(text).collect::<Vec<_>>().join("_")
}

pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty())
}

fn segment(text: &str, noun: &str) -> String {
    match normalise(text) {
        normal if normal.is_empty() => noun.to_owned(),
        normal if normal.starts_with(|c: char| c.is_ascii_digit()) => format!("{noun}_{normal}"),
        normal => normal,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_weather_tool_has_the_conversation_apps_id() {
        let alias = alias("pollen-robotics/reachy-mini-weather-tool");
        assert_eq!(
            local_ids(&alias, "reachy_mini_weather_tool_", &["reachy_mini_weather_tool_get_weather"]),
            ["pollen_robotics_reachy_mini_weather_tool__get_weather"]
        );
    }

    #[test]
    fn case_is_kept_and_leading_digits_earn_a_word() {
        assert_eq!(alias("3D-Lab/My..Space_"), "space_3D_Lab_My_Space");
        assert_eq!(local_ids("a", "s_", &["s_2x", "s__lambda_", "Get-It"]), ["a__tool_2x", "a__lambda", "a__Get_It"]);
    }

    #[test]
    fn the_prefix_stays_where_dropping_it_would_collide() {
        assert_eq!(local_ids("a", "s_", &["s_echo", "echo", "s_other"]), ["a__s_echo", "a__echo", "a__other"]);
    }
}
