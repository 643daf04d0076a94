//! The HTTP+SSE transport of MCP 2024-11-05, for which `rmcp` has no client:
//! one long GET carries every answer, and names the address to POST to.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use futures::StreamExt;
use futures::stream::BoxStream;
use reqwest::header::{ACCEPT, CONTENT_TYPE, WWW_AUTHENTICATE};
use reqwest::{Method, RequestBuilder, Response};
use rmcp::RoleClient;
use rmcp::model::{ClientJsonRpcMessage, ServerJsonRpcMessage};
use rmcp::transport::Transport;
use sse_stream::{Sse, SseStream};
use url::Url;

use super::{Fault, MESSAGE_LIMIT_MB, Web};

const EVENT_STREAM: &str = "text/event-stream";
/// A newer server may also open a stream here, but never names an endpoint on it.
const ENDPOINT_TIMEOUT: Duration = Duration::from_secs(2);
const POST_TIMEOUT: Duration = Duration::from_secs(8);

pub(super) struct LegacySse {
    web: Web,
    post_to: Url,
    events: BoxStream<'static, Sse>,
}

impl LegacySse {
    pub async fn open(web: Web) -> Result<Self, Fault> {
        let response = send(web.request(Method::GET, web.url.clone()).header(ACCEPT, EVENT_STREAM)).await?;
        if !response
            .headers()
            .get(CONTENT_TYPE)
            .is_some_and(|kind| kind.as_bytes().starts_with(EVENT_STREAM.as_bytes()))
        {
            return Err(Fault::NotHere("not an event stream".into()));
        }
        let base = response.url().clone();
        let mut events = events(response);
        let mut endpoints =
            events.by_ref().filter(|event| std::future::ready(event.event.as_deref() == Some("endpoint")));
        let named = tokio::time::timeout(ENDPOINT_TIMEOUT, endpoints.next()).await.ok().flatten();
        let post_to = named.and_then(|event| base.join(event.data?.trim()).ok());
        // Our headers may hold a key that is for this origin alone.
        let post_to = post_to.filter(|url| url.origin() == web.url.origin());
        let post_to = post_to.ok_or_else(|| Fault::NotHere("the stream named no endpoint on its own server".into()))?;
        Ok(Self { web, post_to, events })
    }
}

impl Transport<RoleClient> for LegacySse {
    type Error = Fault;

    fn send(&mut self, message: ClientJsonRpcMessage) -> impl Future<Output = Result<(), Fault>> + Send + 'static {
        let request = self.web.request(Method::POST, self.post_to.clone()).json(&message).timeout(POST_TIMEOUT);
        // Reading the body frees the socket for the next message.
        async move {
            let _ = ::web::bytes(send(request).await?).await;
            Ok(())
        }
    }

    async fn receive(&mut self) -> Option<ServerJsonRpcMessage> {
        loop {
            let event = self.events.next().await?;
            let is_message = event.event.as_deref().is_none_or(|kind| kind == "message");
            if let Some(message) = event.data.filter(|_| is_message).and_then(|data| serde_json::from_str(&data).ok()) {
                return Some(message);
            }
        }
    }

    async fn close(&mut self) -> Result<(), Fault> {
        self.events = futures::stream::empty().boxed();
        Ok(())
    }
}

async fn send(request: RequestBuilder) -> Result<Response, Fault> {
    let response = request.send().await.map_err(|error| Fault::from(&error))?;
    if response.status().is_success() {
        return Ok(response);
    }
    let challenge = response.headers().get(WWW_AUTHENTICATE).and_then(|value| value.to_str().ok());
    Err(Fault::of_status(response.status().as_u16(), challenge.map(String::from)))
}

/// Ends at the first error, or when one event outgrows the limit.
fn events(response: Response) -> BoxStream<'static, Sse> {
    let pending = Arc::new(AtomicUsize::new(0));
    let counter = pending.clone();
    let bytes = response.bytes_stream().map(move |chunk| match chunk {
        Ok(chunk) if counter.fetch_add(chunk.len(), Relaxed) <= MESSAGE_LIMIT_MB << 20 => Ok(chunk),
        _ => Err(io::Error::from(io::ErrorKind::InvalidData)),
    });
    let until_error = SseStream::from_bytes_stream(bytes).scan((), move |(), event| {
        pending.store(0, Relaxed);
        std::future::ready(event.ok())
    });
    until_error.boxed()
}
