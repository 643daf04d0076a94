//! HTTP to one chat service: its address, its key, retries and its list of models.

use std::time::Duration;

use protocol::{Code, Problem, Result};
use reqwest::{Client, Method, RequestBuilder, Response};
use secrecy::{ExposeSecret, SecretString};
use serde_json::Value;
use url::Url;

use crate::failure::Failure;
use crate::{ListedModel, ModelChoice, Preset, Provider};

const RETRY_DELAYS: [Duration; 2] = [Duration::from_millis(400), Duration::from_millis(1200)];
/// Someone is waiting for an answer, so a longer `Retry-After` is reported instead.
const LONGEST_RETRY: Duration = Duration::from_secs(10);
const LOOKUP_TIMEOUT: Duration = Duration::from_secs(10);
/// A local model on a slow processor can read a long prompt for minutes.
const PATIENCE_SECONDS: u32 = 180;

/// The address to which `/chat/completions` is added, from whichever part of it was typed.
pub fn api_base(typed: &str) -> Result<Url> {
    let mut url = protocol::web_address(typed)?;
    let path = url.path().trim_end_matches('/').to_owned();
    url.set_path(match path.strip_suffix("/chat/completions") {
        Some(base) => base,
        None if path.is_empty() => "/v1",
        None => &path,
    });
    Ok(url)
}

pub struct Service {
    http: Client,
    base: Url,
    key: Option<SecretString>,
    pub(crate) preset: Preset,
    pub(crate) patience: Duration,
}

impl Service {
    pub fn new(http: Client, choice: &ModelChoice, key: Option<SecretString>) -> Result<Self> {
        let base = api_base(&choice.endpoint)?;
        let preset = if choice.provider == Provider::Custom { Preset::at(&base) } else { Preset::of(choice.provider) };
        let patience = Duration::from_secs(choice.patience_seconds.unwrap_or(PATIENCE_SECONDS).max(1).into());
        Ok(Self { http, base, key, preset, patience })
    }

    pub async fn list_models(&self) -> Result<Vec<ListedModel>> {
        let listing = self.look_up(self.url("models")).await?;
        let models = listing["data"].as_array().or(listing.as_array());
        let is_empty_list = listing["object"] == "list";
        let models = models
            .map(Vec::as_slice)
            .or(is_empty_list.then_some(&[]))
            .ok_or_else(|| self.problem(Code::ModelNotChat))?;
        Ok(models.iter().filter_map(listed_model).collect())
    }

    /// llama.cpp drops the tools without a word when the model's template has no place for them.
    pub(crate) async fn drops_tools(&self) -> bool {
        let Ok(props) = self.url("").join("../props") else { return false };
        self.look_up(props).await.is_ok_and(|props| props["chat_template_caps"]["supports_tools"] == false)
    }

    /// Posts a chat request, retrying what is likely to pass.
    pub(crate) async fn post_chat(&self, body: &Value) -> Result<Result<Response, Failure>> {
        let mut delays = RETRY_DELAYS.into_iter();
        loop {
            let sending = self.request(Method::POST, self.url("chat/completions")).json(body).send();
            let sent =
                tokio::time::timeout(self.patience, sending).await.map_err(|_| self.problem(Code::ModelSilent))?;
            let wait = match (sent, delays.next()) {
                (Ok(response), _) if response.status().is_success() => return Ok(Ok(response)),
                (Ok(response), delay) => {
                    let failure = Failure::read(response).await;
                    match delay.map(|delay| failure.retry_after.unwrap_or(delay)) {
                        Some(wait) if failure.may_pass() && wait <= LONGEST_RETRY => wait,
                        _ => return Ok(Err(failure)),
                    }
                }
                // A kept connection that the server has just closed.
                (Err(error), Some(_)) if !error.is_connect() && error.is_request() => Duration::ZERO,
                (Err(error), _) => return Err(self.unreachable(error)),
            };
            tokio::time::sleep(wait).await;
        }
    }

    pub(crate) fn explain(&self, failure: &Failure, model: &str) -> Problem {
        let problem = match failure.code() {
            Code::ModelKeyRejected if self.key.is_none() => {
                Code::ModelKeyMissing.about_both(self.name(), Preset::at(&self.base).key_variable)
            }
            Code::ModelUnknown => Code::ModelUnknown.about_both(self.name(), model),
            code @ (Code::ModelWithoutTools | Code::ModelContextFull) => code.about(model),
            code => self.problem(code),
        };
        problem.detail(failure.without(self.key.as_ref()))
    }

    pub(crate) fn problem(&self, code: Code) -> Problem {
        code.about(self.name())
    }

    fn name(&self) -> String {
        match Preset::at(&self.base) {
            hosted if hosted.key_page.is_some() => hosted.title.to_owned(),
            _ => self.base.origin().ascii_serialization(),
        }
    }

    async fn look_up(&self, url: Url) -> Result<Value> {
        let sent = self.request(Method::GET, url).timeout(LOOKUP_TIMEOUT).send().await;
        let response = sent.map_err(|error| self.unreachable(error))?;
        if !response.status().is_success() {
            return Err(self.explain(&Failure::read(response).await, ""));
        }
        web::json(response).await.map_err(|error| self.problem(Code::ModelNotChat).caused_by(&error))
    }

    fn unreachable(&self, error: reqwest::Error) -> Problem {
        self.problem(Code::ModelUnreachable).caused_by(&error.without_url())
    }

    fn url(&self, route: &str) -> Url {
        let mut url = self.base.clone();
        url.set_path(&format!("{}/{route}", self.base.path().trim_end_matches('/')));
        url
    }

    fn request(&self, method: Method, url: Url) -> RequestBuilder {
        let request = self.http.request(method, url);
        match &self.key {
            Some(key) => request.bearer_auth(key.expose_secret()),
            None => request,
        }
    }
}

fn listed_model(model: &Value) -> Option<ListedModel> {
    let id = model["id"].as_str()?;
    // Hugging Face's router describes each provider of a model; others describe the model.
    let offers = model["providers"].as_array().map_or(std::slice::from_ref(model), Vec::as_slice);
    Some(ListedModel {
        name: id.strip_prefix("models/").filter(|_| model["owned_by"] == "google").unwrap_or(id).to_owned(),
        supports_tools: offers.iter().filter_map(|offer| offer["supports_tools"].as_bool()).max(),
        context_tokens: offers.iter().filter_map(|offer| offer["context_length"].as_u64()?.try_into().ok()).min(),
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn any_part_of_the_address_gives_the_base() {
        for typed in ["localhost:8080", "http://localhost:8080/v1/", "http://localhost:8080/v1/chat/completions"] {
            assert_eq!(api_base(typed).unwrap().as_str(), "http://localhost:8080/v1");
        }
    }

    #[test]
    fn a_lookalike_host_is_not_the_provider() {
        let at = |typed| Preset::at(&api_base(typed).unwrap()).provider;
        assert_eq!(at("https://api.openai.com/v1"), Provider::OpenAi);
        assert_eq!(at("localhost:11434"), Provider::Ollama);
        assert_eq!(at("https://api.openai.com.example.org/v1"), Provider::Custom);
        assert_eq!(at("http://router.huggingface.co/v1"), Provider::Custom);
    }

    #[test]
    fn a_routed_model_has_tools_if_any_provider_does_and_the_smallest_context() {
        let providers = json!([
            { "supports_tools": false, "context_length": 8192 },
            { "supports_tools": true, "context_length": 32768 },
            {},
        ]);
        assert_eq!(
            listed_model(&json!({ "id": "a/b", "providers": providers })),
            Some(ListedModel { name: "a/b".into(), supports_tools: Some(true), context_tokens: Some(8192) })
        );
    }
}
