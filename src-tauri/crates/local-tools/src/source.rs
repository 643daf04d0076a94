//! One agreed file as a source of tools.

use std::sync::Arc;

use async_trait::async_trait;
use programs::Log;
use protocol::{Arguments, Body, Caller, Result, Tool, ToolOutput, ToolSource};
use storage::Home;
use tokio::sync::Mutex;

use crate::Script;
use crate::host::Host;

/// Gives the robot that is chosen at the moment of a call.
pub(crate) type BodyOf = Arc<dyn Fn() -> Arc<dyn Body> + Send + Sync>;

pub struct LocalSource {
    pub(crate) home: Home,
    pub(crate) script: Script,
    pub(crate) tools: Vec<Tool>,
    pub(crate) body: BodyOf,
    pub(crate) log: Log,
    /// Kept between calls, so that a tool keeps its state. Calls to one file take turns.
    pub(crate) host: Mutex<Option<Host>>,
}

impl LocalSource {
    /// What its process has printed.
    pub fn log(&self) -> Vec<String> {
        self.log.lines()
    }
}

#[async_trait]
impl ToolSource for LocalSource {
    fn name(&self) -> &str {
        &self.script.file
    }

    fn tools(&self) -> &[Tool] {
        &self.tools
    }

    /// It may well have fetched something.
    fn is_remote(&self) -> bool {
        true
    }

    async fn call(&self, id: &str, arguments: Arguments, caller: Arc<dyn Caller>) -> Result<ToolOutput> {
        let mut slot = self.host.lock().await;
        // Out of its slot during the call, so that a call which is stopped or times out takes the process with it.
        let mut host = match slot.take().and_then(|mut host| host.is_alive().then_some(host)) {
            Some(host) => host,
            None => {
                Host::start(&self.script, &self.home.join(&self.script.file), self.home.root(), self.log.clone())
                    .await?
                    .0
            }
        };
        caller.check_gate()?;
        let output = host.call(id, arguments, (self.body)().as_ref()).await?;
        *slot = Some(host);
        output
    }
}
