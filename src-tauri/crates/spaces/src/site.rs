//! Getting through to one source: dialling, waking, signing in, and what its health is meanwhile.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use programs::Log;
use protocol::{Code, Problem, Result};
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use crate::listing::{ServerSetup, ToolSet};
use crate::mcp::{Connection, Fault, MESSAGE_LIMIT_MB};
use crate::route::Route;
use crate::servers::{Launch, Secrets, Slot};
use crate::{AddStage, Health, Kind, Listing, Step, Surroundings, waking};

/// With the time allowed for dialling, this keeps an unreachable source under ten seconds.
const HUB_PATIENCE: Duration = Duration::from_millis(2500);

/// Hears each step of a slow job.
pub type Watcher<'a> = &'a (dyn Fn(Step) + Sync);

pub(crate) struct Site {
    pub listing: Listing,
    pub secrets: Secrets,
    pub surroundings: Arc<Surroundings>,
    pub health: watch::Sender<Health>,
    pub log: Log,
    /// What the server last said it wants, for the next sign-in.
    challenge: Mutex<Option<String>>,
}

impl Site {
    pub fn new(listing: Listing, secrets: Secrets, surroundings: Arc<Surroundings>) -> Self {
        let health = watch::Sender::new(Health::Untried);
        Self { listing, secrets, surroundings, health, log: Log::default(), challenge: Mutex::default() }
    }

    pub async fn route(&self) -> Result<Route> {
        Route::to(&self.listing, &self.secrets, &self.surroundings, &self.log).await
    }

    pub async fn connect(&self) -> Result<Connection> {
        self.report(Health::Connecting);
        let connected = self.dial_or_wake().await;
        self.report(
            connected.as_ref().map_or_else(|problem| Health::Failing { problem: problem.clone() }, |_| Health::Ready),
        );
        connected
    }

    /// Connects and lists the tools. With a `watcher`, someone is there to sign in if the server asks.
    pub async fn survey(&self, watcher: Option<Watcher<'_>>) -> Result<(Connection, ToolSet)> {
        let tell = |stage| watcher.iter().for_each(|watcher| watcher(Step::Stage(stage)));
        let attempt = async || {
            tell(AddStage::Connecting);
            let connection = self.connect().await?;
            tell(AddStage::Listing);
            let tools = self.list_tools(&connection).await?;
            Ok::<_, Problem>((connection, tools))
        };
        match (attempt().await, watcher) {
            (Err(problem), Some(watcher)) if problem.code == Code::SignInNeeded => {
                self.sign_in(watcher).await?;
                attempt().await
            }
            (surveyed, _) => surveyed,
        }
    }

    pub async fn list_tools(&self, connection: &Connection) -> Result<ToolSet> {
        let offered = connection.list_tools().await.map_err(|fault| self.explain(fault))?;
        ToolSet::named(&self.listing, offered, connection.is_legacy())
    }

    pub async fn sign_in(&self, watcher: Watcher<'_>) -> Result<()> {
        let Route::Web(_, Some(auth)) = self.route().await? else { return Err(Code::BadRequest.into()) };
        let challenge = self.challenge.lock().clone();
        let waiting = CancellationToken::new();
        let _over = waiting.drop_guard_ref();
        let show = |url: &str| watcher(Step::SignIn(url.to_owned(), waiting.clone()));
        match waiting.run_until_cancelled(auth.sign_in(challenge.as_deref(), &show)).await {
            Some(ended) => ended.map_err(|error| self.explain(error.into())),
            None => Err(Code::SignInCancelled.about(&self.listing.name)),
        }
    }

    async fn dial_or_wake(&self) -> Result<Connection> {
        let route = self.route().await?;
        let mut dialled = route.dial().await;
        if dialled.is_err()
            && let Some(slug) = self.sleeping_space().await?
        {
            self.report(Health::Waking);
            dialled = waking::wake(&self.surroundings, &slug, &route).await?;
        }
        dialled.map_err(|fault| self.explain(fault))
    }

    /// Asks the Hub why a Space does not answer: its slug if it is asleep, an error if the reason is a lasting one.
    pub async fn sleeping_space(&self) -> Result<Option<String>> {
        let name = match &self.listing.kind {
            Kind::Space(_) => &self.listing.name,
            // tiny-agents files give a Space by its address.
            Kind::Server(ServerSetup { launch: Launch::Web { url, .. }, .. }) if url.contains(".hf.space/") => url,
            Kind::Server(_) => return Ok(None),
        };
        match tokio::time::timeout(HUB_PATIENCE, self.surroundings.hub.named(name)).await {
            Ok(Ok(space)) => space.check_usable().map(|()| space.needs_waking().then_some(space.id)),
            _ => Ok(None),
        }
    }

    pub fn report(&self, health: Health) {
        if self.health.send_replace(health.clone()) != health {
            (self.surroundings.on_change)();
        }
    }

    pub fn explain(&self, fault: Fault) -> Problem {
        let name = &self.listing.name;
        let is_own_key =
            |slot: &Slot| matches!(slot, Slot::Header(header) if header.eq_ignore_ascii_case("authorization"));
        match (fault, &self.listing.kind) {
            (Fault::Refused(detail) | Fault::Unreachable(detail) | Fault::Unavailable(detail), _) => {
                Code::SourceUnreachable.about(name).detail(detail)
            }
            (Fault::NotHere(detail), Kind::Space(_)) => Code::SpaceWithoutMcp.about(name).detail(detail),
            (Fault::NotHere(detail), Kind::Server(_)) => Code::ServerNotFound.about(name).detail(detail),
            (Fault::Broken(detail), _) => Code::SourceFailed.about(name).detail(detail),
            (Fault::Lost(detail), _) => Code::SourceLost.about(name).detail(detail),
            (Fault::Busy, _) => Code::SourceBusy.about(name),
            (Fault::TooLarge, _) => Code::ResultTooLarge.about_both(name, MESSAGE_LIMIT_MB),
            (Fault::NotInstalled(command), _) => Code::ProgramMissing.about_both(name, command),
            (Fault::Exited(detail), _) => Code::ProgramFailed.about(name).detail(detail),
            (Fault::SignInFailed(detail), _) => Code::SignInFailed.about(name).detail(detail),
            (Fault::Unauthorised { .. }, Kind::Space(_)) => Code::SpacePrivate.about(name),
            (Fault::Unauthorised { .. }, Kind::Server(setup)) if setup.secrets.iter().any(is_own_key) => {
                Code::ServerKeyRejected.about(name)
            }
            (Fault::Unauthorised { challenge }, Kind::Server(_)) => {
                *self.challenge.lock() = challenge;
                Code::SignInNeeded.about(name)
            }
        }
    }
}
