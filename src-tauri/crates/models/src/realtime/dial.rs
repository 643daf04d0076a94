//! Reaching a realtime service, and saying plainly why it would not have us.

use std::time::Duration;

use protocol::{Code, Problem, Result};
use reqwest::redirect::Policy;
use reqwest::{Client, RequestBuilder, Response, StatusCode, Upgraded};
use secrecy::{ExposeSecret, SecretString};
use serde_json::Value;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::handshake::client::generate_key;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use url::Url;

use crate::failure::Failure;
use crate::{Preset, VoiceChoice, VoiceService};

const PATIENCE: Duration = Duration::from_secs(15);
const LARGEST_MESSAGE: usize = 16 << 20;
const USUAL_WAIT: Duration = Duration::from_secs(60);

pub(super) type Socket = WebSocketStream<Upgraded>;

pub(super) struct Dialler {
    http: Client,
    choice: VoiceChoice,
    address: Url,
    key: Option<SecretString>,
}

impl Dialler {
    pub fn new(choice: VoiceChoice, key: Option<SecretString>) -> Result<Self> {
        // A WebSocket cannot start over HTTP/2, and a redirect would take the key along.
        let http = Client::builder().http1_only().redirect(Policy::none()).connect_timeout(PATIENCE).build();
        let http = http.map_err(|error| Code::ModelUnreachable.about(choice.service.title()).caused_by(&error))?;
        Ok(Self { http, address: choice.address()?, choice, key })
    }

    /// `queued` is told our place, whenever there is a queue.
    pub async fn dial(&self, queued: &(dyn Fn(u32) + Sync)) -> Result<Socket> {
        let (key, mut url) = (self.key.as_ref().map(ExposeSecret::expose_secret), self.address.clone());
        if self.choice.service == VoiceService::OpenAi && !url.query_pairs().any(|(name, _)| name == "model") {
            url.query_pairs_mut().append_pair("model", self.choice.model_name());
        }
        let request = match key {
            // The address carries its own token. The person's stays with the service that they chose.
            _ if self.allocates() => self.http.get(self.allocate(queued).await?).bearer_auth("DUMMY"),
            Some(key) if self.choice.service == VoiceService::Gemini => {
                self.http.get(url).header("x-goog-api-key", key)
            }
            Some(key) => self.http.get(url).bearer_auth(key),
            None => self.http.get(url),
        };
        let upgrade = [("connection", "upgrade"), ("upgrade", "websocket"), ("sec-websocket-version", "13")];
        let request = upgrade.into_iter().fold(request, |request, (name, value)| request.header(name, value));
        let response = self.send(request.header("sec-websocket-key", generate_key())).await?;
        let stream = response
            .upgrade()
            .await
            .map_err(|error| self.problem(Code::VoiceNotRealtime).caused_by(&error.without_url()))?;
        let limits = WebSocketConfig::default().max_message_size(Some(LARGEST_MESSAGE));
        Ok(WebSocketStream::from_raw_socket(stream, Role::Client, Some(limits)).await)
    }

    /// The address hands out sessions, and is not one itself.
    pub fn allocates(&self) -> bool {
        self.address.path().ends_with("/session")
    }

    async fn allocate(&self, queued: &(dyn Fn(u32) + Sync)) -> Result<Url> {
        let mut request = self.http.post(self.address.clone());
        loop {
            if let Some(key) = &self.key {
                request = request.header("x-reachy-mini-authorization", format!("Bearer {}", key.expose_secret()));
            }
            let answer: Value = web::json(self.send(request.timeout(PATIENCE)).await?).await.unwrap_or_default();
            if let Some(endpoint) = answer["connect_url"].as_str() {
                let granted = VoiceChoice { endpoint: endpoint.into(), ..self.choice.clone() };
                return granted.address().map_err(|_| self.problem(Code::VoiceNotRealtime));
            }
            let ticket = answer["queue_id"].as_str().ok_or_else(|| self.problem(Code::VoiceNotRealtime))?;
            queued(answer["position"].as_u64().unwrap_or(1) as u32);
            let interval = answer["poll_interval_s"].as_f64().unwrap_or(2.0).clamp(0.1, 30.0);
            tokio::time::sleep(Duration::from_secs_f64(interval)).await;
            let mut url = self.address.clone();
            url.path_segments_mut().into_iter().for_each(|mut path| _ = path.pop().extend(["queue", ticket]));
            request = self.http.get(url);
        }
    }

    async fn send(&self, request: RequestBuilder) -> Result<Response> {
        let unreachable = || self.problem(Code::ModelUnreachable);
        let sent = tokio::time::timeout(PATIENCE, request.send()).await.map_err(|_| unreachable())?;
        let response = sent.map_err(|error| unreachable().caused_by(&error.without_url()))?;
        if response.status().is_success() || response.status() == StatusCode::SWITCHING_PROTOCOLS {
            return Ok(response);
        }
        Err(self.explain(&Failure::read(response).await))
    }

    pub fn explain(&self, failure: &Failure) -> Problem {
        let is_hugging_face = self.choice.service == VoiceService::HuggingFace;
        let is_full =
            failure.mentions(&["session_limit_reached"]) || is_hugging_face && matches!(failure.status, 429 | 503);
        let problem = match failure.code() {
            _ if is_full => {
                Code::VoiceServiceFull.about_both(self.name(), failure.retry_after.unwrap_or(USUAL_WAIT).as_secs())
            }
            Code::ModelKeyRejected if self.allocates() => Code::VoiceSignInNeeded.into(),
            Code::ModelKeyRejected if self.key.is_none() => {
                Code::ModelKeyMissing.about_both(self.name(), Preset::at(&self.address).key_variable)
            }
            Code::ModelUnknown => Code::ModelUnknown.about_both(self.name(), self.choice.model_name()),
            Code::ModelNotChat => self.problem(Code::VoiceNotRealtime),
            code => self.problem(code),
        };
        problem.detail(failure.without(self.key.as_ref()))
    }

    pub fn problem(&self, code: Code) -> Problem {
        code.about(self.name())
    }

    pub fn name(&self) -> String {
        self.choice.destination().unwrap_or_default()
    }
}
