use std::sync::Arc;

use async_trait::async_trait;
use rmcp::transport::auth::{AuthError, CredentialStore, StoredCredentials};
use secrecy::ExposeSecret;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Vault;

/// One server's sign-in, in the vault.
#[derive(Clone)]
pub(crate) struct Tokens {
    pub vault: Arc<dyn Vault>,
    pub account: String,
}

impl Tokens {
    pub fn metadata_account(&self) -> String {
        format!("{} issuer", self.account)
    }

    pub async fn read<T: DeserializeOwned>(&self, account: &str) -> Option<T> {
        serde_json::from_str(self.vault.read(account).await?.expose_secret()).ok()
    }

    pub async fn write(&self, account: &str, value: impl Serialize) {
        self.vault.write(account, serde_json::json!(value).to_string().into()).await;
    }

    pub async fn erase(&self) -> protocol::Result<()> {
        self.vault.erase(&self.account).await?;
        self.vault.erase(&self.metadata_account()).await
    }
}

#[async_trait]
impl CredentialStore for Tokens {
    async fn load(&self) -> Result<Option<StoredCredentials>, AuthError> {
        Ok(self.read(&self.account).await)
    }

    async fn save(&self, credentials: StoredCredentials) -> Result<(), AuthError> {
        self.write(&self.account, credentials).await;
        Ok(())
    }

    async fn clear(&self) -> Result<(), AuthError> {
        self.erase().await.map_err(|problem| AuthError::InternalError(problem.to_string()))
    }
}
