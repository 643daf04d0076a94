use std::env;
use std::path::PathBuf;

use secrecy::SecretString;

/// The token that `hf auth login` left, looked for where Hugging Face's own clients look.
pub fn hub_login() -> Option<SecretString> {
    let variable = |name| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    let cache = || variable("XDG_CACHE_HOME").or_else(|| Some(env::home_dir()?.join(".cache")));
    let home = || variable("HF_HOME").or_else(|| Some(cache()?.join("huggingface")));
    let path = variable("HF_TOKEN_PATH").or_else(|| Some(home()?.join("token")))?;
    let text = storage::read_text(&path).ok()??;
    Some(text.trim()).filter(|token| !token.is_empty()).map(SecretString::from)
}
