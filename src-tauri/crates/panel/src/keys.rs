//! Keys, each filed under the service that it is for. They live in the system
//! keyring, or with no keyring in the environment or in memory, and never in a file of ours.

use std::collections::HashMap;
use std::sync::LazyLock;

use async_trait::async_trait;
use keyring::Entry;
use models::{Preset, Provider};
use parking_lot::Mutex;
use protocol::{Code, Problem, Result};
use regex::Regex;
use secrecy::{ExposeSecret, SecretString};
use serde::Serialize;
use ts_rs::TS;
use url::Url;

use crate::state::variable;

const KEYRING_SERVICE: &str = "Reachy Panel";

/// Where a service's key is kept. The key itself never reaches a front end.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum KeyPlace {
    Nowhere,
    Keyring,
    /// There is no keyring, so it is forgotten when the app closes.
    ThisRun,
    Environment {
        variable: String,
    },
    /// Left by `hf auth login`.
    HubLogin,
}

#[derive(Default)]
pub(crate) struct Keys {
    /// What is known of each account, so that the keyring is asked once.
    known: Mutex<HashMap<String, Option<(SecretString, KeyPlace)>>>,
}

impl Keys {
    /// The key for the chat service at `address`. One that the person pasted beats the environment's.
    pub async fn for_service(&self, address: &Url) -> (Option<SecretString>, KeyPlace) {
        let preset = Preset::at(address);
        let is_own_endpoint = address.scheme() == "https"
            && address.domain().is_some_and(|host| host.ends_with(".endpoints.huggingface.cloud"));
        let is_hub = preset.provider == Provider::HuggingFace || is_own_endpoint;
        let variables =
            if is_hub { vec!["HF_TOKEN", "HUGGING_FACE_HUB_TOKEN"] } else { vec![preset.key_variable] }.into_iter();
        let found = self.saved(&account(address)).await.or_else(|| {
            let mut set = variables
                .filter_map(|name| Some((variable(name)?.into(), KeyPlace::Environment { variable: name.into() })));
            set.next().or_else(|| Some((is_hub.then(spaces::hub_login)??, KeyPlace::HubLogin)))
        });
        found.map_or((None, KeyPlace::Nowhere), |(key, place)| (Some(key), place))
    }

    pub async fn save_for_service(&self, address: &Url, pasted: &SecretString) -> Result<()> {
        let key = pasted.expose_secret().trim();
        let key = key.strip_prefix("Bearer ").unwrap_or(key).trim_matches(['"', '\'']);
        if key.is_empty() || !key.chars().all(|c| c.is_ascii_graphic()) {
            return Err(Code::KeyInvalid.into());
        }
        self.save(&account(address), key.into()).await;
        Ok(())
    }

    pub async fn forget_for_service(&self, address: &Url) -> Result<()> {
        self.forget(&account(address)).await
    }

    /// Hides each key that this run has used, any in the environment, and whatever looks like one.
    pub fn redact(&self, text: String) -> String {
        static KEY: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r"(hf_|sk-|ghp_|github_pat_|AIza|Bearer )[\w.-]{20,}").expect("the pattern is fixed")
        });
        let text = KEY.replace_all(&text, "[key]").into_owned();
        let held: Vec<_> =
            self.known.lock().values().flatten().map(|(key, _)| key.expose_secret().to_owned()).collect();
        let set = models::PRESETS.into_iter().filter_map(|preset| variable(preset.key_variable));
        // A short one, such as "none" for a local server, is an ordinary word too.
        held.into_iter().chain(set).filter(|key| key.len() >= 8).fold(text, |text, key| text.replace(&key, "[key]"))
    }

    async fn saved(&self, account: &str) -> Option<(SecretString, KeyPlace)> {
        if let Some(known) = self.known.lock().get(account) {
            return known.clone();
        }
        let stored = in_keyring(account, |entry| entry.get_password()).await;
        // A locked keyring may be unlocked later, so only a clear answer is remembered.
        let is_settled = matches!(stored, Ok(_) | Err(keyring::Error::NoEntry | keyring::Error::NoDefaultStore));
        let found = stored.ok().map(|key| (key.into(), KeyPlace::Keyring));
        if is_settled {
            self.known.lock().entry(account.to_owned()).or_insert(found.clone());
        }
        found
    }

    async fn save(&self, account: &str, key: SecretString) -> KeyPlace {
        let copy = key.clone();
        let stored = in_keyring(account, move |entry| entry.set_password(copy.expose_secret())).await;
        let place = if stored.is_ok() { KeyPlace::Keyring } else { KeyPlace::ThisRun };
        self.known.lock().insert(account.to_owned(), Some((key, place.clone())));
        place
    }

    async fn forget(&self, account: &str) -> Result<()> {
        if let Some((_, KeyPlace::Keyring)) = self.saved(account).await {
            match in_keyring(account, |entry| entry.delete_credential()).await {
                Ok(()) | Err(keyring::Error::NoEntry) => {}
                Err(error) => return Err(Problem::from(Code::KeyringFailed).detail(error)),
            }
        }
        self.known.lock().insert(account.to_owned(), None);
        Ok(())
    }
}

#[async_trait]
impl spaces::Vault for Keys {
    /// The Hub and its model router take the same token.
    async fn hub_token(&self) -> Option<SecretString> {
        self.for_service(&Url::parse(Preset::of(Provider::HuggingFace).endpoint).ok()?).await.0
    }

    async fn read(&self, account: &str) -> Option<SecretString> {
        self.saved(account).await.map(|(secret, _)| secret)
    }

    async fn write(&self, account: &str, secret: SecretString) -> bool {
        self.save(account, secret).await == KeyPlace::Keyring
    }

    async fn erase(&self, account: &str) -> Result<()> {
        self.forget(account).await
    }
}

fn account(address: &Url) -> String {
    address.origin().ascii_serialization()
}

/// The keyring blocks, sometimes on a dialog.
async fn in_keyring<T: Send + 'static>(
    account: &str,
    work: impl FnOnce(Entry) -> keyring::Result<T> + Send + 'static,
) -> keyring::Result<T> {
    let account = account.to_owned();
    let done = tokio::task::spawn_blocking(move || work(Entry::new(KEYRING_SERVICE, &account)?)).await;
    done.unwrap_or_else(|error| Err(keyring::Error::PlatformFailure(error.into())))
}
