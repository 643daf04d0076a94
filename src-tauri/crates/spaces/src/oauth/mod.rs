//! OAuth for a server that asks for it. `rmcp` does discovery, registration and
//! the exchanges; tokens stay in the vault.

mod browser;
mod tokens;
mod unattended;

use std::time::Duration;

use rmcp::transport::auth::{
    AuthError, AuthorizationManager, AuthorizationMetadata, CredentialStore, OAuthClientConfig,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use url::Url;

pub(crate) use self::tokens::Tokens;

/// What a server's operator has issued to this client. All of it is optional.
#[derive(Clone, Default, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
#[ts(optional_fields)]
pub struct OAuthClient {
    pub client_id: Option<String>,
    pub client_secret: Option<String>,
    /// A client ID metadata document, used where the server takes one.
    pub client_metadata_url: Option<String>,
    /// Sign in as the client itself, with its secret or key, and no browser.
    pub client_credentials: Option<bool>,
    /// PEM.
    pub private_key: Option<String>,
    /// RS256 (the default), RS384, RS512, ES256 or ES384.
    pub signing_algorithm: Option<String>,
    /// Exchange an organisation's ID token for access, with no browser.
    pub identity_provider: Option<IdentityProvider>,
}

#[derive(Clone, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct IdentityProvider {
    pub issuer: String,
    pub token_endpoint: String,
    pub client_id: String,
    pub id_token: String,
}

pub(crate) struct Auth {
    pub http: reqwest::Client,
    pub url: Url,
    pub client: OAuthClient,
    pub tokens: Tokens,
}

impl Auth {
    /// The token to send, if there is one. `rejected` means that the last one was just refused.
    pub async fn token(&self, rejected: bool) -> Result<Option<String>, AuthError> {
        if let Some(token) = self.unattended_token().await? {
            return Ok(Some(token));
        }
        let Some(stored) = self.tokens.load().await? else { return Ok(None) };
        let mut manager = self.manager().await?;
        // Some servers name their authorization server only in a challenge, so it is kept from the sign-in.
        if let Some(metadata) = self.tokens.read(&self.tokens.metadata_account()).await {
            manager.set_metadata(metadata);
        }
        if !manager.initialize_from_store().await? {
            return Ok(None);
        }
        if let Some(secret) = &self.client.client_secret {
            manager.configure_client(
                OAuthClientConfig::new(stored.client_id, self.url.as_str()).with_client_secret(secret),
            )?;
        }
        let refreshed = if rejected { manager.refresh_token().await.map(drop) } else { Ok(()) };
        match refreshed.and(manager.get_access_token().await) {
            Err(AuthError::AuthorizationRequired | AuthError::TokenRefreshRejected(_)) => Ok(None),
            token => token.map(Some),
        }
    }

    async fn manager(&self) -> Result<AuthorizationManager, AuthError> {
        let mut manager = AuthorizationManager::new(self.url.clone()).await?;
        manager.set_credential_store(self.tokens.clone());
        Ok(manager)
    }

    /// A manager that knows the authorization server named by the `challenge`, and what it knows.
    async fn discover(
        &self,
        challenge: Option<&str>,
    ) -> Result<(AuthorizationManager, AuthorizationMetadata), AuthError> {
        let mut manager = self.manager().await?;
        let metadata = match manager.resolve_metadata_from_challenge(challenge).await {
            Err(error @ AuthError::AuthorizationServerMismatch { .. }) => self.own_metadata().await.ok_or(error)?,
            resolved => resolved?.metadata,
        };
        manager.set_metadata(metadata.clone());
        Ok((manager, metadata))
    }

    /// Under MCP 2025-03-26 a server describes its own sign-in at its root, with an issuer anywhere on its origin.
    async fn own_metadata(&self) -> Option<AuthorizationMetadata> {
        let address = self.url.join("/.well-known/oauth-authorization-server").ok()?;
        let response = self.http.get(address).timeout(Duration::from_secs(10)).send().await.ok()?;
        let metadata: AuthorizationMetadata = web::json(response).await.ok()?;
        let is_own = |url: &String| Url::parse(url).is_ok_and(|url| url.origin() == self.url.origin());
        let are_own = [metadata.issuer.as_ref()?, &metadata.authorization_endpoint, &metadata.token_endpoint]
            .into_iter()
            .all(is_own);
        are_own.then_some(metadata)
    }
}
