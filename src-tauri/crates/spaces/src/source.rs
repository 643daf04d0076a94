//! One remote source of tools. It connects when first needed and again whenever
//! the connection is lost, and never sends a call that may have run a second time.

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use futures::FutureExt;
use futures::future::{BoxFuture, Shared};
use parking_lot::Mutex;
use protocol::{Arguments, Caller, Code, Problem, Progress, Result, Tool, ToolOutput, ToolSource};
use tokio::sync::watch;

use crate::hub::Space;
use crate::listing::ToolSet;
use crate::mcp::{Connection, Fault, MESSAGE_LIMIT_MB, Route};
use crate::{Health, Kind, Listing, Surroundings, naming, waking};

/// With the time allowed for dialling, this keeps an unreachable source under ten seconds.
const HUB_PATIENCE: Duration = Duration::from_millis(2500);

/// One try at connecting, which every call that arrives meanwhile shares.
type Attempt = Shared<BoxFuture<'static, Result<Arc<Connection>>>>;

pub struct RemoteSource {
    site: Arc<Site>,
    tools: Vec<Tool>,
    attempt: Mutex<Option<Attempt>>,
}

/// The part of a source that an attempt needs while it runs.
struct Site {
    listing: Listing,
    surroundings: Arc<Surroundings>,
    health: watch::Sender<Health>,
}

impl RemoteSource {
    pub(crate) fn new(listing: Listing, surroundings: Arc<Surroundings>) -> Self {
        let tools = listing.tools.tools();
        let site =
            Arc::new(Site { listing, surroundings, health: watch::Sender::new(Health::Untried) });
        Self { site, tools, attempt: Mutex::default() }
    }

    pub(crate) fn connected(
        listing: Listing,
        surroundings: Arc<Surroundings>,
        connection: Connection,
    ) -> Self {
        let source = Self::new(listing, surroundings);
        *source.attempt.lock() =
            Some(std::future::ready(Ok(Arc::new(connection))).boxed().shared());
        source.site.report(Health::Ready);
        source
    }

    pub fn listing(&self) -> &Listing {
        &self.site.listing
    }

    pub fn health(&self) -> Health {
        self.site.health.borrow().clone()
    }

    /// Connects afresh, which updates the source's health.
    pub async fn check(&self) -> Result<()> {
        self.attempt.lock().take();
        self.connect().await.map(drop)
    }

    fn connect(&self) -> Attempt {
        let mut slot = self.attempt.lock();
        let is_usable = |attempt: &Attempt| {
            attempt.peek().is_none_or(|done| done.as_ref().is_ok_and(|link| link.is_open()))
        };
        slot.clone().filter(is_usable).unwrap_or_else(|| {
            let attempt = self.site.clone().connect().boxed().shared();
            // It must finish even if the call that started it is stopped.
            tokio::spawn(attempt.clone());
            slot.insert(attempt).clone()
        })
    }

    async fn connect_for(&self, caller: &dyn Caller) -> Result<Arc<Connection>> {
        let report_waking = async {
            let mut health = self.site.health.subscribe();
            while health.wait_for(|health| *health == Health::Waking).await.is_ok() {
                caller.progress(Progress { message: "Waking the Space…".into(), fraction: None });
                tokio::time::sleep(Duration::from_secs(1)).await;
            }
            std::future::pending().await
        };
        tokio::select! {
            biased;
            connected = self.connect() => connected,
            never = report_waking => never,
        }
    }
}

impl Site {
    async fn connect(self: Arc<Self>) -> Result<Arc<Connection>> {
        self.report(Health::Connecting);
        let connected = self.dial_or_wake().await;
        self.report(connected.as_ref().map_or_else(
            |problem| Health::Failing { problem: problem.clone() },
            |_| Health::Ready,
        ));
        connected.map(Arc::new)
    }

    async fn dial_or_wake(&self) -> Result<Connection> {
        let route = Route::to(&self.listing, &self.surroundings).await?;
        let mut dialled = route.dial().await;
        if dialled.is_err() && self.is_asleep().await? {
            self.report(Health::Waking);
            dialled = waking::wake(&self.surroundings, &self.listing.name, &route).await?;
        }
        dialled.map_err(|fault| fault_as_problem(fault, &self.listing))
    }

    /// Asks the Hub why a Space does not answer, and fails if the reason is a lasting one.
    async fn is_asleep(&self) -> Result<bool> {
        let asked =
            tokio::time::timeout(HUB_PATIENCE, self.surroundings.hub.space(&self.listing.name))
                .await;
        let space: Option<Space> = asked.ok().and_then(Result::ok);
        space.map_or(Ok(false), |space| space.check_usable().map(|()| space.needs_waking()))
    }

    fn report(&self, health: Health) {
        if self.health.send_replace(health.clone()) != health {
            (self.surroundings.on_change)();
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

    async fn warm_up(&self, calls: usize) {
        if let Ok(connection) = self.connect().await {
            connection.warm_up(calls).await;
        }
    }

    async fn call(
        &self,
        id: &str,
        arguments: Arguments,
        caller: Arc<dyn Caller>,
    ) -> Result<ToolOutput> {
        let stored = self.listing().tools.stored.iter().find(|tool| tool.local_name == id);
        let remote_name = &stored.ok_or_else(|| Code::ToolUnknown.about(id))?.remote_name;
        let mut may_retry = true;
        let problem = loop {
            let connection = self.connect_for(caller.as_ref()).await?;
            let fault = match connection.call(remote_name, arguments.clone(), caller.clone()).await
            {
                Ok(output) => return Ok(output),
                Err(Fault::TooLarge) => {
                    return Err(Code::ResultTooLarge.about_both(id, MESSAGE_LIMIT_MB));
                }
                Err(fault) => fault,
            };
            connection.retire();
            let never_ran = match &fault {
                Fault::Refused(_) | Fault::NotHere(_) | Fault::Unauthorised { .. } => Ok(true),
                // The Hub's gateway answers for a Space that is asleep.
                Fault::Unavailable(_) => self.site.is_asleep().await,
                _ => Ok(false),
            };
            match never_ran {
                Ok(true) if std::mem::take(&mut may_retry) => {}
                Ok(_) => break fault_as_problem(fault, self.listing()),
                Err(problem) => break problem,
            }
        };
        self.site.report(Health::Failing { problem: problem.clone() });
        Err(problem)
    }
}

pub(crate) async fn list_tools(listing: &Listing, connection: &Connection) -> Result<ToolSet> {
    let offered =
        connection.list_tools().await.map_err(|fault| fault_as_problem(fault, listing))?;
    let space_name = naming::normalise(listing.name.rsplit('/').next().unwrap_or_default());
    // Up to Gradio 5.31 nothing separates the Space's name from the tool's.
    let is_run_together = connection.is_legacy()
        && !offered
            .iter()
            .any(|tool| naming::normalise(&tool.name).starts_with(&format!("{space_name}_")));
    let prefix = if is_run_together { space_name } else { space_name + "_" };
    ToolSet::named(&listing.name, &listing.alias, &prefix, offered)
}

pub(crate) fn fault_as_problem(fault: Fault, listing: &Listing) -> Problem {
    let Kind::Space { .. } = listing.kind;
    let name = &listing.name;
    match fault {
        Fault::Refused(detail) | Fault::Unreachable(detail) | Fault::Unavailable(detail) => {
            Code::SourceUnreachable.about(name).detail(detail)
        }
        Fault::NotHere(detail) | Fault::Broken(detail) => {
            Code::SourceFailed.about(name).detail(detail)
        }
        Fault::Lost(detail) => Code::SourceLost.about(name).detail(detail),
        Fault::Busy => Code::SourceBusy.about(name),
        Fault::Unauthorised { .. } => Code::SpacePrivate.about(name),
        Fault::TooLarge => Code::ResultTooLarge.about_both(name, MESSAGE_LIMIT_MB),
    }
}
