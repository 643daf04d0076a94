use std::sync::Arc;

use async_trait::async_trait;
use secrecy::SecretString;

use crate::Hub;

/// Where secrets are kept. This crate never stores one itself.
#[async_trait]
pub trait Vault: Send + Sync {
    async fn hub_token(&self) -> Option<SecretString>;

    async fn read(&self, account: &str) -> Option<SecretString>;

    /// False if the secret is kept only until the program ends.
    async fn write(&self, account: &str, secret: SecretString) -> bool;

    async fn erase(&self, account: &str) -> protocol::Result<()>;
}

/// What every source needs from the program around it.
pub struct Surroundings {
    /// Must follow no redirect to another origin, since requests carry keys.
    pub http: reqwest::Client,
    pub hub: Hub,
    pub vault: Arc<dyn Vault>,
    /// Called when a source's health changes.
    pub on_change: Box<dyn Fn() + Send + Sync>,
}
