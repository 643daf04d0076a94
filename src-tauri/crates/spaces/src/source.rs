//! One remote source of tools. It connects when first needed and again whenever
//! the connection is lost, and never sends a call that may have run a second time.

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use futures::FutureExt;
use futures::future::{BoxFuture, Shared};
use parking_lot::Mutex;
use protocol::{Arguments, Caller, Code, Progress, Result, Tool, ToolOutput, ToolSource};
use tokio_util::sync::CancellationToken;

use crate::mcp::{Connection, Fault, MESSAGE_LIMIT_MB};
use crate::site::Site;
use crate::{Health, Listing, Watcher, gradio};

/// One try at connecting, which every call that arrives meanwhile shares.
type Attempt = Shared<BoxFuture<'static, Result<Arc<Connection>>>>;

pub struct RemoteSource {
    pub(crate) site: Arc<Site>,
    tools: Vec<Tool>,
    attempt: Mutex<Option<Attempt>>,
    closing: CancellationToken,
}

impl RemoteSource {
    pub(crate) fn new(site: Site, connection: Option<Connection>) -> Self {
        let attempt = connection.map(|connection| std::future::ready(Ok(Arc::new(connection))).boxed().shared());
        Self {
            tools: site.listing.tools.tools(),
            site: Arc::new(site),
            attempt: Mutex::new(attempt),
            closing: CancellationToken::new(),
        }
    }

    pub fn listing(&self) -> &Listing {
        &self.site.listing
    }

    pub fn health(&self) -> Health {
        self.site.health.borrow().clone()
    }

    /// What a local server has written to standard error.
    pub fn log(&self) -> Vec<String> {
        self.site.log.lines()
    }

    /// Connects afresh, which restarts a local server and updates the source's health.
    pub async fn check(&self) -> Result<()> {
        self.reconnect().await.map(drop)
    }

    pub async fn sign_in(&self, watcher: Watcher<'_>) -> Result<()> {
        self.site.sign_in(watcher).await?;
        self.check().await
    }

    /// Ends the session for good, and waits for a local server to exit.
    pub async fn close(&self) {
        self.closing.cancel();
        let attempt = self.attempt.lock().take();
        if let Some(attempt) = attempt
            && let Ok(connection) = attempt.await
        {
            connection.close().await;
        }
    }

    /// Calls under way finish first.
    pub(crate) fn disconnect(&self) {
        self.attempt.lock().take();
    }

    pub(crate) fn reconnect(&self) -> Attempt {
        self.disconnect();
        self.connect()
    }

    fn connect(&self) -> Attempt {
        let mut slot = self.attempt.lock();
        // Only a polled attempt shows its result.
        let is_usable =
            |attempt: &Attempt| attempt.clone().now_or_never().is_none_or(|done| done.is_ok_and(|link| link.is_open()));
        slot.clone().filter(is_usable).unwrap_or_else(|| {
            let (site, closing) = (self.site.clone(), self.closing.clone());
            // A task of its own, so that it goes on even if the call that started it is stopped.
            let task = tokio::spawn(async move { closing.run_until_cancelled(site.connect()).await });
            let ended = Code::SourceUnreachable.about(self.name());
            let attempt = task.map(|done| done.ok().flatten().unwrap_or(Err(ended)).map(Arc::new));
            slot.insert(attempt.boxed().shared()).clone()
        })
    }

    /// Tells the caller of a wait that is expected, which also keeps its call from timing out.
    async fn connect_for(&self, caller: &dyn Caller) -> Result<Arc<Connection>> {
        let report_waiting = async {
            loop {
                tokio::time::sleep(Duration::from_secs(1)).await;
                let message = match self.health() {
                    Health::Waking => "Waking the Space…",
                    Health::Connecting if self.listing().is_program() => "Starting the server…",
                    _ => continue,
                };
                caller.progress(Progress { message: message.into(), fraction: None });
            }
        };
        tokio::select! {
            connected = self.connect() => connected,
            never = report_waiting => never,
        }
    }
}

#[async_trait]
impl ToolSource for RemoteSource {
    fn name(&self) -> &str {
        &self.listing().name
    }

    fn tools(&self) -> &[Tool] {
        &self.tools
    }

    fn is_remote(&self) -> bool {
        true
    }

    async fn warm_up(&self, calls: usize) {
        if let Ok(connection) = self.connect().await {
            connection.warm_up(calls).await;
        }
    }

    async fn call(&self, id: &str, arguments: Arguments, caller: Arc<dyn Caller>) -> Result<ToolOutput> {
        let stored = self.listing().tools.stored.iter().find(|tool| tool.local_name == id);
        let remote_name = &stored.ok_or_else(|| Code::ToolUnknown.about(id))?.remote_name;
        let mut may_retry = true;
        let problem = loop {
            let connection = self.connect_for(caller.as_ref()).await?;
            caller.check_gate()?;
            let fault = match connection.call(remote_name, arguments.clone(), caller.clone()).await {
                Ok(output) => return gradio::spent_quota(self.name(), &output).map_or(Ok(output), Err),
                Err(Fault::TooLarge) => return Err(Code::ResultTooLarge.about_both(id, MESSAGE_LIMIT_MB)),
                Err(fault) => fault,
            };
            connection.retire();
            let never_ran = match &fault {
                Fault::Refused(_) | Fault::NotHere(_) | Fault::Unauthorised { .. } => Ok(true),
                // The Hub's gateway answers for a Space that is asleep.
                Fault::Unavailable(_) => self.site.sleeping_space().await.map(|slug| slug.is_some()),
                _ => Ok(false),
            };
            match never_ran {
                Ok(true) if std::mem::take(&mut may_retry) => {}
                Ok(_) => break self.site.explain(fault),
                Err(problem) => break problem,
            }
        };
        self.site.report(Health::Failing { problem: problem.clone() });
        Err(problem)
    }
}
