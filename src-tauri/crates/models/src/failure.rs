//! Reads the many ways in which chat services say no.

use std::fmt;
use std::time::Duration;

use protocol::Code;
use reqwest::Response;
use secrecy::{ExposeSecret, SecretString};
use serde_json::Value;

#[derive(Debug)]
pub(crate) struct Failure {
    pub status: u16,
    /// The `error` object or string, or the body as a string if it was not JSON.
    error: Value,
    is_json: bool,
    pub retry_after: Option<Duration>,
}

impl Failure {
    pub async fn read(mut response: Response) -> Self {
        let seconds = |name, unit: f64| {
            let value: f64 = response.headers().get(name)?.to_str().ok()?.parse().ok()?;
            Duration::try_from_secs_f64(value * unit).ok()
        };
        let retry_after = seconds("retry-after-ms", 0.001).or(seconds("retry-after", 1.0));
        let mut body = Vec::new();
        let reading = async {
            while body.len() < 64 << 10
                && let Ok(Some(chunk)) = response.chunk().await
            {
                body.extend(chunk);
            }
        };
        let _ = tokio::time::timeout(Duration::from_secs(5), reading).await;
        let status = response.status().as_u16();
        match serde_json::from_slice(&body) {
            Ok(json) => Self { status, retry_after, ..Self::in_body(&json) },
            Err(_) => Self { status, retry_after, error: String::from_utf8_lossy(&body).into(), is_json: false },
        }
    }

    /// An error inside a body. Gemini wraps it in an array.
    pub fn in_body(body: &Value) -> Self {
        let body = body.get(0).unwrap_or(body);
        let error = body.get("error").unwrap_or(body).clone();
        let status = error["code"].as_u64().and_then(|code| code.try_into().ok()).unwrap_or(200);
        Self { status, error, is_json: true, retry_after: None }
    }

    pub fn mentions(&self, phrases: &[&str]) -> bool {
        let text = self.error.to_string().to_lowercase();
        phrases.iter().any(|phrase| text.contains(phrase))
    }

    /// Some services quote the key that they refuse.
    pub fn without(&self, key: Option<&SecretString>) -> String {
        key.map_or(self.to_string(), |key| self.to_string().replace(key.expose_secret(), "[key]"))
    }

    /// The context size, where the server states it.
    pub fn context_tokens(&self) -> Option<usize> {
        self.error["n_ctx"].as_u64()?.try_into().ok()
    }

    pub fn may_pass(&self) -> bool {
        let transient = matches!(self.code(), Code::ModelRateLimited | Code::ModelFailed);
        transient && matches!(self.status, 408 | 409 | 429 | 500..) && !self.mentions(&["image"])
    }

    pub fn code(&self) -> Code {
        const SPENT: &[&str] = &["insufficient_quota", "credit_balance_exhausted", "credit balance"];
        const BAD_KEY: &[&str] = &["api key not valid", "api_key_invalid", "invalid_api_key", "valid api key"];
        const TOO_LONG: &[&str] = &[
            "exceed_context_size",
            "context_length_exceeded",
            "context length",
            "context window",
            "exceeds the maximum number of tokens",
            "prompt is too long",
        ];
        const NO_TOOLS: &[&str] = &[
            "not support tool",
            "not support function",
            "support tool use",
            "tools are not supported",
            "tool use is not supported",
            "calling is not supported",
            "calling is not enabled",
            "--jinja",
            "enable-auto-tool-choice",
        ];
        const NO_MODEL: &[&str] = &["model_not_found", "model_not_supported", "not a valid model"];

        match self.status {
            _ if self.status == 402 || self.mentions(SPENT) => Code::ModelCreditSpent,
            _ if matches!(self.status, 401 | 403) || self.mentions(BAD_KEY) => Code::ModelKeyRejected,
            429 => Code::ModelRateLimited,
            200 if self.mentions(&["exceeded your current quota"]) => Code::ModelCreditSpent,
            200 if self.mentions(&["rate_limit_exceeded", "resource_exhausted"]) => Code::ModelRateLimited,
            _ if self.status == 413 || self.mentions(TOO_LONG) => Code::ModelContextFull,
            _ if self.mentions(NO_TOOLS) => Code::ModelWithoutTools,
            _ if self.mentions(NO_MODEL) => Code::ModelUnknown,
            404 if self.is_json && self.mentions(&["model"]) => Code::ModelUnknown,
            300..400 | 404 | 405 | 501 => Code::ModelNotChat,
            _ => Code::ModelFailed,
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.status != 200 {
            write!(f, "HTTP {}: ", self.status)?;
        }
        match self.error["message"].as_str().or(self.error.as_str()) {
            Some(message) => f.write_str(message),
            None => self.error.fmt(f),
        }
    }
}
