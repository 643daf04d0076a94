//! Streamable HTTP over our pooled client. `rmcp` alone would open a connection
//! for every call and make Gradio add half a second to it.

use std::collections::HashMap;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use futures::StreamExt;
use futures::stream::BoxStream;
use reqwest::header::{HeaderName, HeaderValue};
use rmcp::ErrorData;
use rmcp::model::{ClientJsonRpcMessage, ClientRequest, GetMeta, JsonRpcMessage, RequestId};
use rmcp::transport::streamable_http_client::{
    SseError, StreamableHttpClient, StreamableHttpClientTransport, StreamableHttpClientTransportConfig,
    StreamableHttpError, StreamableHttpPostResponse, StreamableHttpResponseLimits,
};
use serde_json::json;
use sse_stream::Sse;

use super::{Fault, MESSAGE_LIMIT_MB, Web};
use crate::gradio::Gradio;

type Events = BoxStream<'static, Result<Sse, SseError>>;
type Headers = HashMap<HeaderName, HeaderValue>;
type Fallible<T> = Result<T, StreamableHttpError<reqwest::Error>>;

/// Gradio starts its answer at once, however long the function takes.
const GRADIO_PATIENCE: Duration = Duration::from_secs(8);
/// Marks the error that we answer a call with when its stream breaks.
const STREAM_BROKE: i32 = -32_099;

pub(super) fn transport(web: &Web, gradio: Option<Arc<Gradio>>) -> StreamableHttpClientTransport<Pooled> {
    let headers = web.headers.iter().map(|(name, value)| (name.clone(), value.clone())).collect();
    let config = StreamableHttpClientTransportConfig::with_uri(web.url.as_str())
        .custom_headers(headers)
        .max_sse_event_size(MESSAGE_LIMIT_MB << 20)
        .max_json_response_size(MESSAGE_LIMIT_MB << 20);
    StreamableHttpClientTransport::with_client(Pooled { http: web.http.clone(), gradio }, config)
}

pub(super) fn fault_in(error: &ErrorData) -> Option<Fault> {
    let too_large = error.message.contains("exceeded the maximum");
    (error.code.0 == STREAM_BROKE)
        .then(|| if too_large { Fault::TooLarge } else { Fault::Lost(error.message.to_string()) })
}

/// MCP says to answer 404, but servers built on the TypeScript SDK's examples answer 400 with these words.
fn is_unknown_session(error: &ErrorData) -> bool {
    ["Bad Request: No valid session ID", "Bad Request: Server not initialized"]
        .iter()
        .any(|words| error.message.starts_with(words))
}

#[derive(Clone)]
pub(super) struct Pooled {
    http: reqwest::Client,
    gradio: Option<Arc<Gradio>>,
}

impl StreamableHttpClient for Pooled {
    type Error = reqwest::Error;

    async fn post_message(
        &self,
        uri: Arc<str>,
        message: ClientJsonRpcMessage,
        session: Option<Arc<str>>,
        token: Option<String>,
        headers: Headers,
    ) -> Fallible<StreamableHttpPostResponse> {
        self.post_message_with_response_limits(
            uri,
            message,
            session,
            token,
            headers,
            StreamableHttpResponseLimits::default(),
        )
        .await
    }

    async fn post_message_with_response_limits(
        &self,
        uri: Arc<str>,
        mut message: ClientJsonRpcMessage,
        session: Option<Arc<str>>,
        token: Option<String>,
        headers: Headers,
        limits: StreamableHttpResponseLimits,
    ) -> Fallible<StreamableHttpPostResponse> {
        let gradio = self.gradio.as_ref().filter(|gradio| gradio.is_confirmed());
        let mut call = None;
        if let JsonRpcMessage::Request(request) = &mut message
            && let ClientRequest::CallToolRequest(tool_call) = &request.request
        {
            call = Some(request.id.clone());
            if gradio.is_some_and(|gradio| gradio.is_better_without_progress(&tool_call.params.name)) {
                request.request.get_meta_mut().remove("progressToken");
            }
        }
        let had_session = session.is_some();
        let posting = self.http.post_message_with_response_limits(uri, message, session, token, headers, limits);
        let patience = if gradio.is_some() { GRADIO_PATIENCE } else { Duration::MAX };
        Ok(match tokio::time::timeout(patience, posting).await.map_err(io::Error::from)?? {
            StreamableHttpPostResponse::Sse(events, session) => {
                StreamableHttpPostResponse::Sse(read_to_end(events, call), session)
            }
            StreamableHttpPostResponse::Json(JsonRpcMessage::Error(refusal), _)
                if had_session && is_unknown_session(&refusal.error) =>
            {
                return Err(StreamableHttpError::SessionExpired);
            }
            response => response,
        })
    }

    async fn delete_session(
        &self,
        uri: Arc<str>,
        session: Arc<str>,
        token: Option<String>,
        headers: Headers,
    ) -> Fallible<()> {
        self.http.delete_session(uri, session, token, headers).await
    }

    async fn get_stream(
        &self,
        uri: Arc<str>,
        session: Option<Arc<str>>,
        last_event: Option<String>,
        token: Option<String>,
        headers: Headers,
    ) -> Fallible<Events> {
        self.http
            .get_stream_with_max_sse_event_size(uri, session, last_event, token, headers, MESSAGE_LIMIT_MB << 20)
            .await
    }
}

/// Goes on reading after `rmcp` has its answer, which saves the socket for the next request.
/// If a call's stream breaks and cannot be resumed, answers the call so that it does not hang.
fn read_to_end(mut events: Events, call: Option<RequestId>) -> Events {
    let (sender, mut receiver) = tokio::sync::mpsc::channel(8);
    tokio::spawn(async move {
        let mut resumable = false;
        let ending = loop {
            tokio::select! {
                event = events.next() => match event {
                    Some(Ok(event)) => {
                        resumable |= event.id.is_some();
                        let _ = sender.send(Ok(event)).await;
                    }
                    Some(Err(error)) => break error.to_string(),
                    None => break "the stream ended before the result".to_owned(),
                },
                () = sender.closed() => return drop(tokio::time::timeout(Duration::from_secs(1), events.count()).await),
            }
        };
        if let Some(id) = call.filter(|_| !resumable) {
            let answer = json!({ "jsonrpc": "2.0", "id": id, "error": { "code": STREAM_BROKE, "message": ending } });
            let _ = sender.send(Ok(Sse::default().data(answer.to_string()))).await;
        }
    });
    futures::stream::poll_fn(move |context| receiver.poll_recv(context)).boxed()
}
