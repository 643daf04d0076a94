//! One MCP session.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use programs::Program;
use protocol::{Arguments, Caller, Content, ToolOutput};
use rmcp::model::{
    CallToolRequest, CallToolRequestParams, CancelledNotificationParam, PaginatedRequestParams, ProgressToken,
    RequestId, ServerResult, Tool,
};
use rmcp::service::{PeerRequestOptions, RunningService};
use rmcp::{Peer, RoleClient, ServiceError, ServiceExt};
use serde_json::json;
use url::Url;

use super::handler::Handler;
use super::keys::Keys;
use super::legacy_sse::LegacySse;
use super::{Fault, Web, results, stdio, streamable};
use crate::gradio::Gradio;
use crate::listing::MOST_TOOLS;

const LIST_TIMEOUT: Duration = Duration::from_secs(20);
const PROBE_TIMEOUT: Duration = Duration::from_secs(3);

pub(super) type Service = RunningService<RoleClient, Arc<Handler>>;

pub(crate) struct Connection {
    peer: Peer<RoleClient>,
    handler: Arc<Handler>,
    /// Dropping it ends the session.
    service: tokio::sync::Mutex<Service>,
    web: Option<Web>,
    gradio: Option<Arc<Gradio>>,
    keys: Keys,
    retired: AtomicBool,
    /// A call was given up, so a local program may be stuck.
    is_in_doubt: AtomicBool,
}

impl Connection {
    pub async fn over_web(web: Web) -> Result<Self, Fault> {
        let gradio = Gradio::at(&web).map(Arc::new);
        let handshake = async {
            Ok::<_, Fault>(match web.legacy {
                true => Arc::<Handler>::default().serve(LegacySse::open(web.clone()).await?).await?,
                false => Arc::<Handler>::default().serve(streamable::transport(&web, gradio.clone())).await?,
            })
        };
        let survey = async {
            if let Some(gradio) = gradio.as_ref().filter(|_| !web.legacy) {
                gradio.survey().await;
            }
            Ok(())
        };
        let keys = Keys::of_web(&web);
        let (service, ()) = tokio::try_join!(handshake, survey).map_err(|fault| keys.hide_in_fault(fault))?;
        Ok(Self::new(service, Some(web), gradio, keys))
    }

    pub async fn to_program(program: &Program) -> Result<Self, Fault> {
        Ok(Self::new(stdio::start(program).await?, None, None, Keys::of_program(program)))
    }

    fn new(service: Service, web: Option<Web>, gradio: Option<Arc<Gradio>>, keys: Keys) -> Self {
        let (peer, handler) = (service.peer().clone(), service.service().clone());
        Self {
            peer,
            handler,
            service: service.into(),
            web,
            gradio,
            keys,
            retired: false.into(),
            is_in_doubt: false.into(),
        }
    }

    /// A local server gets a moment to exit by itself, and is then killed with its children.
    pub async fn close(&self) {
        let _ = self.service.lock().await.close_with_timeout(Duration::from_secs(5)).await;
    }

    /// The address that answered.
    pub fn url(&self) -> Option<&Url> {
        self.web.as_ref().map(|web| &web.url)
    }

    pub fn is_legacy(&self) -> bool {
        self.web.as_ref().is_some_and(|web| web.legacy)
    }

    pub fn is_open(&self) -> bool {
        !self.retired.load(Relaxed) && !self.peer.is_transport_closed()
    }

    /// Takes no new calls. Those under way go on.
    pub fn retire(&self) {
        self.retired.store(true, Relaxed);
    }

    pub async fn warm_up(&self, calls: usize) {
        if let Some(gradio) = &self.gradio {
            gradio.open_sockets(calls).await;
        }
    }

    pub async fn list_tools(&self) -> Result<Vec<Tool>, Fault> {
        let listed = tokio::time::timeout(LIST_TIMEOUT, self.list_pages()).await;
        let mut tools = listed
            .map_err(|_| Fault::Unreachable("its tools were not listed in time".into()))?
            .map_err(|error| self.fault(error))?;
        if let Some(gradio) = &self.gradio {
            gradio.fill_in_required(&mut tools).await;
        }
        Ok(tools)
    }

    async fn check_not_stuck(&self) -> Result<(), Fault> {
        if self.is_in_doubt.swap(false, Relaxed) && self.web.is_none() {
            // Not a ping, which simple servers ignore.
            let listed = tokio::time::timeout(PROBE_TIMEOUT, self.peer.list_tools(None)).await;
            listed.map(drop).map_err(|_| Fault::Refused("it no longer answers".into()))?;
        }
        Ok(())
    }

    fn fault(&self, error: ServiceError) -> Fault {
        self.keys.hide_in_fault(error.into())
    }

    /// Stops one page past the limit, since the pages may never end.
    async fn list_pages(&self) -> Result<Vec<Tool>, ServiceError> {
        let (mut tools, mut cursor) = (Vec::new(), None);
        loop {
            let page = self.peer.list_tools(Some(PaginatedRequestParams::default().with_cursor(cursor))).await?;
            tools.extend(page.tools);
            cursor = page.next_cursor;
            if cursor.is_none() || tools.len() > MOST_TOOLS {
                return Ok(tools);
            }
        }
    }

    pub async fn call(&self, name: &str, arguments: Arguments, caller: Arc<dyn Caller>) -> Result<ToolOutput, Fault> {
        self.check_not_stuck().await?;
        let request = CallToolRequest::new(CallToolRequestParams::new(name.to_owned()).with_arguments(arguments));
        let (began, params) = (Instant::now(), json!(request.params));
        let handle = self.peer.send_cancellable_request(request.into(), PeerRequestOptions::no_options()).await;
        let handle = handle.map_err(|error| Fault::Refused(error.to_string()))?;
        let mut under_way = UnderWay {
            connection: self,
            name,
            began,
            token: handle.progress_token.clone(),
            unanswered: Some(handle.id.clone()),
        };
        self.handler.callers.lock().push((handle.progress_token.clone(), caller.clone()));
        let id = handle.id.clone();
        caller.traffic(true, json!({ "jsonrpc": "2.0", "id": id, "method": "tools/call", "params": params }));
        let answer = match handle.await_response().await {
            Ok(ServerResult::CallToolResult(result)) if result.is_error == Some(true) => {
                Ok(ServerResult::CallToolResult(self.keys.hide_in(result)))
            }
            Err(ServiceError::McpError(error)) => Err(ServiceError::McpError(self.keys.hide_in(error))),
            answer => answer,
        };
        under_way.unanswered = None;
        match &answer {
            Ok(result) => caller.traffic(false, json!({ "jsonrpc": "2.0", "id": id, "result": result })),
            Err(ServiceError::McpError(error)) => {
                caller.traffic(false, json!({ "jsonrpc": "2.0", "id": id, "error": error }))
            }
            Err(_) => {}
        }
        let output = match answer {
            Ok(ServerResult::CallToolResult(result)) => results::convert(result),
            Ok(_) => return Err(Fault::Broken("the answer was not a tool's result".into())),
            Err(ServiceError::McpError(error)) => match streamable::fault_in(&error) {
                Some(fault) => return Err(fault),
                None => ToolOutput { content: vec![Content::text(error.message)], is_error: true },
            },
            Err(error) => return Err(self.fault(error)),
        };
        Ok(match &self.gradio {
            Some(gradio) => gradio.tidy(output).await,
            None => output,
        })
    }
}

/// Cleans up after a call, however it ends.
struct UnderWay<'a> {
    connection: &'a Connection,
    name: &'a str,
    began: Instant,
    token: ProgressToken,
    unanswered: Option<RequestId>,
}

impl Drop for UnderWay<'_> {
    fn drop(&mut self) {
        self.connection.handler.callers.lock().retain(|(token, _)| *token != self.token);
        match (&self.connection.gradio, self.unanswered.take()) {
            // Gradio never stops a function, and its older versions end the session when asked to.
            (Some(gradio), _) => gradio.note_duration(self.name, self.began.elapsed()),
            (None, Some(id)) => {
                self.connection.is_in_doubt.store(true, Relaxed);
                let peer = self.connection.peer.clone();
                tokio::spawn(
                    async move { peer.notify_cancelled(CancelledNotificationParam::new(Some(id), None)).await },
                );
            }
            (None, None) => {}
        }
    }
}
