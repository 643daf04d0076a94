//! Turns Gradio's results into what a model and a person can use.

use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use protocol::{Code, Content, Problem, ToolOutput};
use url::Url;

use super::{Gradio, python_repr};

const FILE_TIMEOUT: Duration = Duration::from_secs(20);
const MOST_FILES: usize = 8;

/// ZeroGPU's refusal, which comes as a tool's error with HTML in it.
pub(crate) fn spent_quota(source: &str, output: &ToolOutput) -> Option<Problem> {
    let text = output.content.first().filter(|_| output.is_error)?.as_words();
    let is_quota = ["GPU quota", "ZeroGPU limit"].iter().any(|phrase| text.contains(phrase));
    is_quota.then(|| Code::GpuQuotaSpent.about(source).detail(text.split('<').next().unwrap_or_default().trim()))
}

impl Gradio {
    /// Python's dicts and lists become JSON, and a sound or picture given by its address is fetched.
    pub async fn tidy(&self, mut output: ToolOutput) -> ToolOutput {
        let mut files = Vec::new();
        for block in &mut output.content {
            let Content::Text { text } = block else { continue };
            match python_repr::to_json(text) {
                Some(json) => *text = json,
                None => files.extend(self.own_file(text)),
            }
        }
        for file in files.into_iter().take(MOST_FILES) {
            output.content.extend(self.fetch_media(file).await);
        }
        output
    }

    /// Only this app's own files are fetched, whatever a result points to.
    fn own_file(&self, text: &str) -> Option<Url> {
        let url = Url::parse(text.trim()).ok()?;
        (url.origin() == self.root.origin() && url.path().contains("/gradio_api/file=")).then_some(url)
    }

    async fn fetch_media(&self, url: Url) -> Option<Content> {
        let mime_type = mime_guess::from_path(url.path()).first_raw()?;
        Content::media(mime_type, String::new())?;
        let bytes = web::bytes(self.get(url, FILE_TIMEOUT).await?).await.ok()?;
        Content::media(mime_type, BASE64_STANDARD.encode(bytes))
    }
}
