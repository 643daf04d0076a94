//! The robot's own conversation app, over its JSON-RPC.

use std::time::Duration;

use futures::{SinkExt, StreamExt};
use protocol::{Code, Problem, Result};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::time::{sleep, timeout};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async, tungstenite};
use ts_rs::TS;

pub const APP_PORT: u16 = 7860;
pub(crate) const APP_NAME: &str = "reachy_mini_conversation_app";
const CONNECTING: Duration = Duration::from_secs(4);
const ANSWERING: Duration = Duration::from_secs(20);
/// It wakes the Space first.
const INSTALLING: Duration = Duration::from_secs(180);
const RETRY: Duration = Duration::from_millis(500);
const METHOD_UNKNOWN: i64 = -32_601;

/// A profile, as far as the app has a place for it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct AppProfile {
    pub instructions: String,
    pub greeting: String,
    /// Empty for the app's default.
    pub voice: String,
    pub tools: Vec<String>,
}

#[derive(Deserialize)]
pub struct AppProfiles {
    pub choices: Vec<String>,
    pub current: String,
    pub startup: String,
    pub locked: bool,
}

#[derive(Deserialize)]
struct Loaded {
    instructions: String,
    greeting: String,
    voice: String,
    uses_default_voice: bool,
    enabled_tools: Vec<String>,
    available_tools: Vec<String>,
}

pub struct App {
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    address: String,
    calls: u32,
}

impl App {
    pub async fn connect(address: &str) -> Result<Self> {
        let absent = || Code::AppNotRunning.about(address);
        match timeout(CONNECTING, connect_async(format!("ws://{address}/rpc"))).await.map_err(|_| absent())? {
            Ok((socket, _)) => Ok(Self { socket, address: address.into(), calls: 0 }),
            Err(tungstenite::Error::Io(error)) => Err(absent().detail(error)),
            Err(error) if has_older_interface(address).await => Err(Problem::from(Code::AppTooOld).detail(error)),
            // Its web server is up some time before the rest of it.
            Err(error) => Err(absent().detail(error)),
        }
    }

    pub async fn profiles(&mut self) -> Result<AppProfiles> {
        self.call("personalities.list", json!({})).await
    }

    pub async fn spaces(&mut self) -> Result<Vec<String>> {
        let listing: Value = self.call("tool_spaces.list", json!({})).await?;
        Ok(listing["spaces"]
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(|it| Some(it["slug"].as_str()?.into()))
            .collect())
    }

    /// It enables nothing by itself.
    pub async fn add_space(&mut self, slug: &str) -> Result<()> {
        self.act("tool_spaces.add", json!({ "slug": slug })).await
    }

    /// The profile, and those of its tools that the app does not have. It also finds a profile that the app hides.
    pub async fn load(&mut self, id: &str) -> Result<Option<(AppProfile, Vec<String>)>> {
        let Loaded { instructions, greeting, voice, uses_default_voice, enabled_tools: tools, available_tools } =
            match self.call("personalities.load", json!({ "name": id })).await {
                Err(problem) if problem.code == Code::ProfileMissing => return Ok(None),
                loaded => loaded?,
            };
        let missing = tools.iter().filter(|tool| !available_tools.contains(tool)).cloned().collect();
        let voice = if uses_default_voice { String::new() } else { voice };
        Ok(Some((AppProfile { instructions, greeting, voice, tools }, missing)))
    }

    /// Returns its ID. Every field is sent, since one left out is reset. Sending the tools clears their override.
    pub async fn save(&mut self, name: &str, profile: &AppProfile) -> Result<String> {
        let AppProfile { instructions, greeting, voice, tools } = profile;
        let fields = json!({
            "name": name, "instructions": instructions, "greeting": greeting, "voice": voice,
            "tools_text": tools.join("\n"), "overwrite": true,
        });
        let saved: Value = self.call("personalities.save", fields).await?;
        saved["value"].as_str().map(String::from).ok_or_else(|| Problem::from(Code::AppRefused).detail(saved))
    }

    /// Loads the profile afresh even if it is the active one. With `at_startup` the app also starts with it.
    pub async fn activate(&mut self, id: &str, voice: &str, at_startup: bool) -> Result<()> {
        self.wait_for_its_model().await;
        self.act("personalities.apply", json!({ "name": id, "force": true })).await?;
        // A voice once picked by hand outlasts a change of profile, and would be saved as the one to start with.
        let current: Value = self.call("voices.current", json!({})).await?;
        if current["voice"] != voice {
            self.act("voices.apply", json!({ "voice": voice })).await?;
        }
        if at_startup { self.act("personalities.apply", json!({ "name": id, "persist": true })).await } else { Ok(()) }
    }

    /// A change while it dials its model would leave that model with the old profile's tools.
    async fn wait_for_its_model(&mut self) {
        for _ in 0..40 {
            let status: Value = self.call("conversation.status", json!({})).await.unwrap_or_default();
            if !matches!(status["backend_connection_state"].as_str(), Some("not_started" | "connecting")) {
                return;
            }
            sleep(RETRY).await;
        }
    }

    async fn act(&mut self, method: &str, params: Value) -> Result<()> {
        // For a moment after it starts, it has no conversation to apply anything to.
        for _ in 0..20 {
            match self.call::<Value>(method, params.clone()).await {
                Err(problem) if problem.detail.as_deref() == Some("loop_unavailable") => sleep(RETRY).await,
                ended => return ended.map(drop),
            }
        }
        Err(Code::AppLinkLost.about(&self.address))
    }

    async fn call<T: DeserializeOwned>(&mut self, method: &str, params: Value) -> Result<T> {
        self.calls += 1;
        let (id, lost) = (self.calls, Code::AppLinkLost.about(&self.address));
        let request = json!({ "jsonrpc": "2.0", "id": id, "method": method, "params": params });
        let exchange = async {
            self.socket.send(request.to_string().into()).await.ok()?;
            loop {
                // Notifications of the conversation come in between.
                let message: Value =
                    serde_json::from_slice(&self.socket.next().await?.ok()?.into_data()).unwrap_or_default();
                if message["id"] == id {
                    return Some(message);
                }
            }
        };
        let patience = if method == "tool_spaces.add" { INSTALLING } else { ANSWERING };
        let mut answer = timeout(patience, exchange).await.ok().flatten().ok_or(lost)?;
        let Some(error) = answer.get("error").filter(|error| !error.is_null()) else {
            return serde_json::from_value(answer["result"].take())
                .map_err(|error| Problem::from(Code::AppRefused).detail(error));
        };
        let problem = match error["data"]["reason"].as_str() {
            _ if error["code"] == METHOD_UNKNOWN => Code::AppTooOld.into(),
            Some("profile_unavailable") if method == "personalities.load" => Code::ProfileMissing.into(),
            Some("profile_locked") => Code::AppLocked.into(),
            _ if method == "tool_spaces.add" => Code::AppSpaceFailed.about(params["slug"].as_str().unwrap_or_default()),
            _ => Problem::from(Code::AppRefused),
        };
        Err(problem.detail(error["message"].as_str().unwrap_or_default()))
    }
}

async fn has_older_interface(address: &str) -> bool {
    let Ok(http) = reqwest::Client::builder().no_proxy().tls_certs_only([]).timeout(CONNECTING).build() else {
        return false;
    };
    let answers = async |route| {
        http.get(format!("http://{address}/{route}")).send().await.is_ok_and(|it| it.status().is_success())
    };
    answers("api/v1/personalities").await || answers("personalities").await
}
