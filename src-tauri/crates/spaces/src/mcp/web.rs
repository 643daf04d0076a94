//! A server on the web, and finding its MCP endpoint from a nearly right address.

use std::time::Duration;

use reqwest::header::HeaderMap;
use reqwest::{Client, Method, RequestBuilder};
use url::Url;

use super::{Connection, Fault};
use crate::gradio;

const DIAL_TIMEOUT: Duration = Duration::from_secs(7);

/// An address with the headers that go to its origin.
#[derive(Clone)]
pub(crate) struct Web {
    pub http: Client,
    pub url: Url,
    pub headers: HeaderMap,
    /// The HTTP+SSE transport of 2024, not Streamable HTTP.
    pub legacy: bool,
}

impl Web {
    /// `url` must be on this address's origin.
    pub fn request(&self, method: Method, url: Url) -> RequestBuilder {
        self.http.request(method, url).headers(self.headers.clone())
    }

    pub async fn dial(&self) -> Result<Connection, Fault> {
        tokio::time::timeout(DIAL_TIMEOUT, self.dial_or_guess()).await.unwrap_or(Err(Fault::silent_for(DIAL_TIMEOUT)))
    }

    /// Opens the front page, as a visitor would. True if it is there.
    pub async fn visit(&self) -> bool {
        let page = gradio::root(&self.url).unwrap_or_else(|| self.at_path("/").url);
        let visited = self.request(Method::GET, page).timeout(DIAL_TIMEOUT).send().await;
        visited.is_ok_and(|response| response.status().is_success())
    }

    async fn dial_or_guess(&self) -> Result<Connection, Fault> {
        let first_fault = match Connection::over_web(self.clone()).await {
            Err(fault @ Fault::NotHere(_)) => fault,
            dialled => return dialled,
        };
        for guess in self.guesses().filter(|guess| (&guess.url, guess.legacy) != (&self.url, self.legacy)) {
            match Connection::over_web(guess).await {
                Err(Fault::NotHere(_)) => {}
                dialled => return dialled,
            }
        }
        Err(first_fault)
    }

    /// Where else the server may be, likeliest first.
    fn guesses(&self) -> impl Iterator<Item = Self> {
        let path = self.url.path().trim_end_matches('/');
        let gradio_routes = ["/", "/http/", "/sse"].map(|route| format!("{}{route}", gradio::MCP_PATH));
        let (base, routes, same_place) = match path.split_once(gradio::MCP_PATH) {
            Some((base, _)) => (base, gradio_routes.to_vec(), None),
            None => {
                let base = path.trim_end_matches("/sse").trim_end_matches("/mcp");
                let routes = ["/mcp", "/sse"].map(String::from).into_iter().chain(gradio_routes).collect();
                (base, routes, Some(Self { legacy: !self.legacy, ..self.clone() }))
            }
        };
        same_place.into_iter().chain(routes.into_iter().map(move |route| self.at_path(&format!("{base}{route}"))))
    }

    fn at_path(&self, path: &str) -> Self {
        let mut moved = Self { legacy: path.ends_with("/sse"), ..self.clone() };
        moved.url.set_path(path);
        moved
    }
}
