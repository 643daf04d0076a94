//! What Gradio's MCP server does differently from others.

mod python_repr;
mod required;
mod results;

use std::collections::HashSet;
use std::time::{Duration, Instant};

use futures::future::join_all;
use parking_lot::Mutex;
use reqwest::{Method, Response};
use serde_json::Value;
use url::Url;

pub(crate) use self::results::spent_quota;
use crate::mcp::Web;
use crate::naming;

pub(crate) const MCP_PATH: &str = "/gradio_api/mcp";
const SCHEMA_ROUTE: &str = "gradio_api/mcp/schema";
const LOOKUP_TIMEOUT: Duration = Duration::from_secs(3);
/// For a call this long, seeing its progress is worth half a second.
const SLOW: Duration = Duration::from_secs(2);
/// Uvicorn closes a socket that has been idle for five seconds.
const SOCKETS_STAY_WARM: Duration = Duration::from_secs(2);
const WARM_SOCKETS: usize = 4;

/// The front page of the Gradio app whose MCP endpoint `url` is.
pub(crate) fn root(url: &Url) -> Option<Url> {
    let (base, _) = url.path().split_once(MCP_PATH)?;
    let mut root = url.clone();
    root.set_path(&format!("{base}/"));
    Some(root)
}

/// What Gradio puts before the name of each tool of the Space `slug`.
pub(crate) fn name_prefix(slug: &str, names: &[&str], over_legacy_sse: bool) -> String {
    let space = naming::normalise(slug.rsplit('/').next().unwrap_or_default());
    let separated = format!("{space}_");
    // Up to 5.31 nothing separates the Space's name from the tool's.
    let is_run_together = over_legacy_sse && !names.iter().any(|name| naming::normalise(name).starts_with(&separated));
    if is_run_together { space } else { separated }
}

pub(crate) struct Gradio {
    web: Web,
    root: Url,
    /// The tools to call without a progress token. `None` until the app has shown itself to be Gradio.
    quick_tools: Mutex<Option<HashSet<String>>>,
    warmed: Mutex<Option<Instant>>,
}

impl Gradio {
    pub fn at(web: &Web) -> Option<Self> {
        Some(Self { root: root(&web.url)?, web: web.clone(), quick_tools: Mutex::default(), warmed: Mutex::default() })
    }

    /// Learns which tools give the same result without a progress token.
    pub async fn survey(&self) {
        let (schema, config) = tokio::join!(self.look_up(SCHEMA_ROUTE), self.look_up("config"));
        *self.quick_tools.lock() = schema.zip(config).map(|(schema, config)| quick_tools(&schema, &config));
    }

    pub fn is_confirmed(&self) -> bool {
        self.quick_tools.lock().is_some()
    }

    pub fn is_better_without_progress(&self, tool: &str) -> bool {
        self.quick_tools.lock().as_ref().is_some_and(|quick| quick.contains(tool))
    }

    pub fn note_duration(&self, tool: &str, took: Duration) {
        if let Some(quick) = self.quick_tools.lock().as_mut().filter(|_| took > SLOW) {
            quick.remove(tool);
        }
    }

    /// Opens a socket for each call that may come, so that none waits for a TLS handshake.
    pub async fn open_sockets(&self, calls: usize) {
        if self.warmed.lock().replace(Instant::now()).is_none_or(|last| last.elapsed() > SOCKETS_STAY_WARM) {
            join_all((0..calls.min(WARM_SOCKETS)).map(|_| self.look_up(SCHEMA_ROUTE))).await;
        }
    }

    async fn look_up(&self, route: &str) -> Option<Value> {
        web::json(self.get(self.root.join(route).ok()?, LOOKUP_TIMEOUT).await?).await.ok()
    }

    async fn get(&self, url: Url, timeout: Duration) -> Option<Response> {
        self.web.request(Method::GET, url).timeout(timeout).send().await.ok()?.error_for_status().ok()
    }
}

/// Without the token, several outputs arrive as one string and a state output fails.
/// Generators, GPU functions and those that make media are slow enough to want progress.
fn quick_tools(schema: &Value, config: &Value) -> HashSet<String> {
    const NEEDS_TOKEN: [&str; 7] = ["state", "image", "gallery", "audio", "video", "file", "model3d"];
    let find = |list: &str, key: &str, value: &Value| {
        config[list].as_array()?.iter().find(|item| !value.is_null() && item[key] == *value)
    };
    let name_if_quick = |tool: &Value| {
        let function = find("dependencies", "api_name", &tool["meta"]["endpoint_name"])?;
        let [output] = function["outputs"].as_array()?.as_slice() else { return None };
        let kind = find("components", "id", output)?["type"].as_str()?;
        let is_slow = function["zerogpu"] == true || function["types"]["generator"] == true;
        tool["name"].as_str().filter(|_| !is_slow && !NEEDS_TOKEN.contains(&kind)).map(String::from)
    };
    schema.as_array().into_iter().flatten().filter_map(name_if_quick).collect()
}
