//! The Hugging Face Hub's HTTP API.

mod agents;
mod featured;
mod identify;
mod login;
mod search;
mod space;

use std::sync::Arc;
use std::time::Duration;

use protocol::{Code, Problem, Result};
use reqwest::{Client, Response, StatusCode};
use secrecy::{ExposeSecret, SecretString};
use serde::de::DeserializeOwned;
use url::Url;

pub use self::featured::FEATURED;
pub use self::login::{hub_cache, hub_login};
pub(crate) use self::space::Space;
use crate::Vault;

const TIMEOUT: Duration = Duration::from_secs(10);

pub struct Hub {
    http: Client,
    endpoint: Url,
    vault: Arc<dyn Vault>,
}

impl Hub {
    /// The Hub at `HF_ENDPOINT`, or the real one.
    pub fn new(http: Client, vault: Arc<dyn Vault>) -> Result<Self> {
        let endpoint = std::env::var("HF_ENDPOINT").ok().filter(|endpoint| !endpoint.trim().is_empty());
        let endpoint = protocol::web_address(endpoint.as_deref().unwrap_or("https://huggingface.co"))?;
        Ok(Self { http, endpoint, vault })
    }

    pub fn endpoint(&self) -> &Url {
        &self.endpoint
    }

    /// Asks as nobody first, because the Hub refuses even public things to an expired token.
    pub(crate) async fn space(&self, slug: &str) -> Result<Space> {
        let url = self.url(&format!("api/spaces/{slug}"));
        let is_hidden = |response: &Response| matches!(response.status().as_u16(), 401 | 403 | 404);
        let mut response = self.get(url.clone(), None).await?;
        if is_hidden(&response)
            && let Some(token) = self.vault.hub_token().await
        {
            response = self.get(url, Some(&token)).await?;
        }
        if is_hidden(&response) {
            // To a stranger the Hub answers alike for a missing Space and a private one.
            let not_found =
                header(&response, "x-error-code") == "RepoNotFound" || response.status() == StatusCode::NOT_FOUND;
            return Err(if not_found { Code::SpaceMissing } else { Code::SpacePrivate }.about(slug));
        }
        let space: Space = read_json(response).await?;
        Ok(if space.id.is_empty() { Space { id: slug.to_owned(), ..space } } else { space })
    }

    /// Whether `url` is on one of this Hub's own machines, and so may be given its token.
    pub(crate) fn hosts(&self, url: &Url) -> bool {
        let is_hf_space = url.scheme() == "https" && url.host_str().is_some_and(|host| host.ends_with(".hf.space"));
        let both_here = protocol::is_this_computer(url) && protocol::is_this_computer(&self.endpoint);
        is_hf_space || both_here || (url.scheme(), url.host()) == (self.endpoint.scheme(), self.endpoint.host())
    }

    fn url(&self, route: &str) -> Url {
        let mut url = self.endpoint.clone();
        url.set_path(&format!("{}/{route}", self.endpoint.path().trim_end_matches('/')));
        url
    }

    /// A next-page address, provided that it leads back to the Hub.
    fn own_url(&self, cursor: &str) -> Option<Url> {
        Url::parse(cursor).ok().filter(|url| url.origin() == self.endpoint.origin())
    }

    async fn get(&self, url: Url, token: Option<&SecretString>) -> Result<Response> {
        let mut request = self.http.get(url).timeout(TIMEOUT);
        if let Some(token) = token {
            request = request.bearer_auth(token.expose_secret());
        }
        let response = request.send().await.map_err(|error| Problem::from(Code::HubUnreachable).caused_by(&error))?;
        if response.status() != StatusCode::TOO_MANY_REQUESTS {
            return Ok(response);
        }
        let reset = header(&response, "ratelimit").split(';').find_map(|part| part.trim().strip_prefix("t="));
        // The limit is counted over five minutes.
        Err(Code::HubRateLimited.about(reset.unwrap_or(header(&response, "retry-after")).parse().unwrap_or(300_u32)))
    }
}

async fn read_json<T: DeserializeOwned>(response: Response) -> Result<T> {
    web::json(response.error_for_status().map_err(failed)?).await.map_err(failed)
}

fn next_page(response: &Response) -> Option<String> {
    let mut links = header(response, "link").split('<').filter_map(|link| link.split_once('>'));
    links.find(|(_, relation)| relation.contains("next")).map(|(url, _)| url.to_owned())
}

fn failed(error: impl std::error::Error) -> Problem {
    Problem::from(Code::HubFailed).caused_by(&error)
}

fn header<'a>(response: &'a Response, name: &str) -> &'a str {
    response.headers().get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}
