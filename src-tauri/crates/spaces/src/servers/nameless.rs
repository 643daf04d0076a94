//! A name for a server that was given none.

use crate::naming;

/// Programs that only run another, and words that say nothing about which server it is.
const LAUNCHERS: [&str; 14] =
    ["npx", "uvx", "uv", "bunx", "pnpm", "dlx", "pipx", "node", "deno", "docker", "run", "sh", "bash", "cmd"];
const FILLER: [&str; 7] = ["mcp", "server", "modelcontextprotocol", "index", "main", "dist", "www"];

/// `npx -y @playwright/mcp@latest` is "playwright".
pub(super) fn program_name(words: &[String]) -> Option<String> {
    words.iter().filter(|word| !word.starts_with('-')).find_map(|word| {
        let unversioned = word
            .rsplit_once('@')
            .filter(|(name, _)| !name.is_empty() && !name.ends_with('/'))
            .map_or(word.as_str(), |(name, _)| name);
        let mut stems = unversioned.rsplit(['/', '\\']).map(|part| part.split('.').next().unwrap_or_default());
        let first = stems.clone().next()?;
        (!LAUNCHERS.contains(&first) && !first.starts_with("python")).then(|| stems.find_map(telling))?
    })
}

pub(super) fn host_name(url: &url::Url) -> Option<String> {
    url.domain().filter(|host| *host != "localhost")?.split('.').find_map(telling)
}

fn telling(text: &str) -> Option<String> {
    let words: Vec<_> = naming::words(text).filter(|word| !FILLER.contains(word)).collect();
    (!words.is_empty()).then(|| words.join("_"))
}
