//! What Hugging Face's own clients keep on this computer, looked for where they look.

use std::env;
use std::path::PathBuf;

use secrecy::SecretString;

fn variable(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

fn hub_home() -> Option<PathBuf> {
    let cache = || variable("XDG_CACHE_HOME").or_else(|| Some(env::home_dir()?.join(".cache")));
    variable("HF_HOME").or_else(|| Some(cache()?.join("huggingface")))
}

/// Where downloads are kept.
pub fn hub_cache() -> Option<PathBuf> {
    variable("HF_HUB_CACHE").or_else(|| Some(hub_home()?.join("hub")))
}

/// The token that `hf auth login` left.
pub fn hub_login() -> Option<SecretString> {
    let path = variable("HF_TOKEN_PATH").or_else(|| Some(hub_home()?.join("token")))?;
    let text = storage::read_text(&path).ok()??;
    Some(text.trim()).filter(|token| !token.is_empty()).map(SecretString::from)
}
