//! Signing in through the person's browser, which comes back to a port on this computer.

use std::net::Ipv4Addr;
use std::time::Duration;

use axum::Router;
use axum::http::Uri;
use axum::routing::get;
use rmcp::transport::auth::{
    AuthError, AuthorizationRequest, AuthorizationSession, CredentialStore, WWWAuthenticateParams,
};
use tokio::net::TcpListener;

use super::Auth;

const PATIENCE: Duration = Duration::from_secs(300);

impl Auth {
    /// Gives `show` the page to open, and waits for the person to finish there.
    pub async fn sign_in(&self, challenge: Option<&str>, show: &(dyn Fn(&str) + Sync)) -> Result<(), AuthError> {
        let failed = |error: std::io::Error| AuthError::AuthorizationFailed(error.to_string());
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.map_err(failed)?;
        let origin = format!("http://{}", listener.local_addr().map_err(failed)?);
        let request = self.request(format!("{origin}/callback"), challenge).await?;
        let (manager, metadata) = self.discover(challenge).await?;
        let session = AuthorizationSession::new(manager, request).await.map_err(|(_, error)| error)?;
        // The server chooses this address, and it goes to the system's browser.
        show(
            protocol::web_address(session.get_authorization_url())
                .map_err(|problem| AuthError::AuthorizationFailed(problem.message))?
                .as_str(),
        );

        let (sender, mut returns) = tokio::sync::mpsc::channel(1);
        let landing = async move |uri: Uri| {
            let _ = sender.try_send(uri);
            "You can close this page and go back to Reachy Panel."
        };
        let serving = axum::serve(listener, Router::new().route("/callback", get(landing)));
        let returned = tokio::select! {
            returned = tokio::time::timeout(PATIENCE, returns.recv()) => returned.ok().flatten(),
            _ = serving => None,
        };
        let uri = returned.ok_or_else(|| {
            AuthError::AuthorizationFailed("the browser did not come back within five minutes".into())
        })?;
        session.handle_callback_url(&format!("{origin}{uri}")).await?;
        self.tokens.write(&self.tokens.metadata_account(), metadata).await;
        Ok(())
    }

    async fn request(&self, redirect: String, challenge: Option<&str>) -> Result<AuthorizationRequest, AuthError> {
        let mut request =
            AuthorizationRequest::new(redirect).with_client_name("Reachy Panel").with_initial_scope_selection();
        request.client_id.clone_from(&self.client.client_id);
        request.client_secret.clone_from(&self.client.client_secret);
        request.client_metadata_url.clone_from(&self.client.client_metadata_url);
        // Asking for more must not lose what was granted before.
        let wanted = challenge.and_then(|challenge| WWWAuthenticateParams::parse(challenge, &self.url).scope);
        if let Some((stored, wanted)) = self.tokens.load().await?.zip(wanted) {
            let scopes = stored.granted_scopes.iter().map(String::as_str).chain(wanted.split_whitespace());
            request = request.with_scopes(scopes.collect::<std::collections::BTreeSet<_>>());
        }
        Ok(request)
    }
}
