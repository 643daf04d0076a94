//! The grants that need no person: client credentials, and an organisation's ID token.

use oauth2::ClientSecret;
use rmcp::transport::auth::enterprise::{EmaAuthorizationServer, EmaClientAuthentication, EmaExchangeRequest};
use rmcp::transport::auth::{
    AuthError, AuthorizationManager, ClientCredentialsConfig, JwtSigningAlgorithm, default_oauth_http_client,
};

use super::{Auth, IdentityProvider};

impl Auth {
    /// A new token, or `None` if this client is not set up for such a grant.
    pub(super) async fn unattended_token(&self) -> Result<Option<String>, AuthError> {
        let client_id = self.client.client_id.clone().unwrap_or_default();
        match &self.client.identity_provider {
            Some(provider) => self.exchange(provider, client_id).await.map(Some),
            None if self.client.client_credentials == Some(true) => self.client_token(client_id).await.map(Some),
            None => Ok(None),
        }
    }

    async fn client_token(&self, client_id: String) -> Result<String, AuthError> {
        let (mut manager, metadata) = self.discover(None).await?;
        let (scopes, resource) = (Vec::new(), Some(self.url.to_string()));
        let config = match &self.client.private_key {
            Some(key) => ClientCredentialsConfig::PrivateKeyJwt {
                signing_key: key.clone().into_bytes(),
                signing_algorithm: algorithm(self.client.signing_algorithm.as_deref().unwrap_or("RS256"))?,
                token_endpoint_audience: metadata.issuer,
                client_id,
                scopes,
                resource,
            },
            None => {
                let client_secret = self.client.client_secret.clone().unwrap_or_default();
                ClientCredentialsConfig::ClientSecret { client_id, client_secret, scopes, resource }
            }
        };
        manager.configure_client_credentials(&config)?;
        // This future of `rmcp`'s cannot move between threads, so it gets one of its own.
        let runtime = tokio::runtime::Handle::current();
        let exchange = async move |manager: AuthorizationManager| {
            manager.exchange_client_credentials(&config).await?;
            manager.get_access_token().await
        };
        let exchanged = tokio::task::spawn_blocking(move || runtime.block_on(exchange(manager))).await;
        exchanged.map_err(|error| AuthError::InternalError(error.to_string()))?
    }

    async fn exchange(&self, provider: &IdentityProvider, client_id: String) -> Result<String, AuthError> {
        let (_, metadata) = self.discover(None).await?;
        let authentication =
            self.client.client_secret.clone().map(ClientSecret::new).map(EmaClientAuthentication::ClientSecretBasic);
        let resource_side =
            EmaAuthorizationServer::new(metadata.issuer.unwrap_or_default(), metadata.token_endpoint, client_id)
                .with_client_authentication(authentication.unwrap_or(EmaClientAuthentication::None));
        let provider_side =
            EmaAuthorizationServer::new(&provider.issuer, &provider.token_endpoint, &provider.client_id);
        let request =
            EmaExchangeRequest::new_with_id_token(provider_side, resource_side, self.url.as_str(), &provider.id_token);
        let http = default_oauth_http_client()?;
        let granted =
            request.exchange(&http, &http).await.map_err(|error| AuthError::TokenExchangeFailed(error.to_string()))?;
        Ok(granted.access_token.into_secret())
    }
}

fn algorithm(name: &str) -> Result<JwtSigningAlgorithm, AuthError> {
    use JwtSigningAlgorithm::{ES256, ES384, RS256, RS384, RS512};
    let known =
        [RS256, RS384, RS512, ES256, ES384].into_iter().find(|known| format!("{known:?}").eq_ignore_ascii_case(name));
    known.ok_or_else(|| AuthError::ClientCredentialsError(format!("unknown signing algorithm {name}")))
}
