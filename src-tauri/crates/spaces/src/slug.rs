//! The ways in which people write down a Space.

use protocol::{Code, Result};
use url::Url;

#[derive(Debug, PartialEq)]
pub(crate) enum SpaceName {
    Slug(String),
    /// From `<subdomain>.hf.space`, which has lost the slug's punctuation.
    Subdomain(String),
}

pub(crate) fn parse(typed: &str) -> Option<SpaceName> {
    let typed = typed.trim_matches(|c: char| c.is_whitespace() || "<>\"'`“”\u{feff}\u{200b}".contains(c));
    let first = typed.split('/').next()?.to_ascii_lowercase();
    if !typed.contains("://") && !["hf.co", "huggingface.co", ".hf.space"].iter().any(|host| first.ends_with(host)) {
        let parts: Vec<_> = typed.split('/').map(str::trim).filter(|part| !part.is_empty()).collect();
        return match parts[..] {
            [owner, name] | ["spaces", owner, name] => slug(owner, name),
            _ => None,
        };
    }
    let url = Url::parse(typed).or_else(|_| Url::parse(&format!("https://{typed}"))).ok()?;
    let host = url.host_str()?;
    if let Some(subdomain) = host.strip_suffix(".hf.space") {
        return Some(SpaceName::Subdomain(subdomain.trim_end_matches(".static").to_owned()));
    }
    let parts: Vec<_> = std::iter::once(host).chain(url.path_segments()?).collect();
    match parts[..] {
        ["spaces", owner, name, ..] | [_, "spaces", owner, name, ..] => slug(owner, name.trim_end_matches(".git")),
        _ => None,
    }
}

/// The slug in a link such as `reachy-panel://spaces/OWNER/NAME`. Any page can send one, so nothing else in it counts.
pub fn linked_space(link: &str) -> Result<String> {
    match parse(link) {
        Some(SpaceName::Slug(slug)) => Ok(slug),
        _ => Err(Code::SlugInvalid.about(link.chars().take(100).collect::<String>())),
    }
}

/// Also keeps a slug from steering the URL that it is put into.
pub(crate) fn slug(owner: &str, name: &str) -> Option<SpaceName> {
    let is_valid = |part: &str| {
        (1..=96).contains(&part.len())
            && !part.starts_with('.')
            && part.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c))
    };
    (is_valid(owner) && is_valid(name)).then(|| SpaceName::Slug(format!("{owner}/{name}")))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn a_link_gives_its_space_and_nothing_else() {
        assert_eq!(linked_space("reachy-panel://spaces/Ann/my-space/?add=yes#now"), Ok("Ann/my-space".into()));
        for link in
            ["reachy-panel://", "reachy-panel://spaces/Ann", "reachy-panel://spaces/Ann/%2e%2e", "reachy-panel:x"]
        {
            assert_eq!(linked_space(link).map_err(|problem| problem.code), Err(Code::SlugInvalid), "{link}");
        }
    }

    #[test]
    fn every_usual_spelling_gives_the_slug() {
        for typed in [
            " Ann/my-space\n",
            "Ann / my-space",
            "/Ann/my-space/",
            "spaces/Ann/my-space",
            "hf://spaces/Ann/my-space",
            "hf.co/spaces/Ann/my-space",
            "<https://huggingface.co/spaces/Ann/my-space>",
            "HTTPS://www.HuggingFace.co/spaces/Ann/my-space/tree/main?logs=1#top",
            "https://huggingface.co/spaces/Ann/my-space.git",
        ] {
            assert_eq!(parse(typed), Some(SpaceName::Slug("Ann/my-space".into())), "{typed}");
        }
        assert_eq!(parse("ann-my-space.hf.space/gradio_api/mcp/"), Some(SpaceName::Subdomain("ann-my-space".into())));
    }

    #[test]
    fn other_things_are_not_spaces() {
        for typed in
            ["", "weather", "a/b/c", "../x", "a/b?c", "rain or/and shine", "https://huggingface.co/Ann/a-model"]
        {
            assert_eq!(parse(typed), None, "{typed}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn a_slug_never_leaves_its_route(typed in "(https://hf.co/spaces/|)[a-b./%?#é ]{0,12}") {
            if let Some(SpaceName::Slug(slug)) = parse(&typed) {
                let route = format!("/api/spaces/{slug}");
                let url = Url::parse(&format!("https://hub{route}")).unwrap();
                prop_assert_eq!(url.path(), route);
            }
        }
    }
}
