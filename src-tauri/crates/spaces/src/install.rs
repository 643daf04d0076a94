//! Adding a source. Nothing is written until its tools have been listed.

use std::sync::Arc;

use protocol::{Code, Result};

use crate::hub::Space;
use crate::listing::{SpaceSetup, ToolSet};
use crate::mcp::Connection;
use crate::servers::Secrets;
use crate::site::Site;
use crate::{
    AddStage, Catalog, Health, Kind, Listing, RemoteSource, Server, SpaceOptions, Step, Watcher, gradio, naming, waking,
};

pub struct Installed {
    pub source: Arc<RemoteSource>,
    pub was_already: bool,
    /// With no keyring, the variables that must hold the server's values in later runs.
    pub unkept_secrets: Vec<String>,
}

impl Installed {
    fn new(source: Arc<RemoteSource>, was_already: bool) -> Self {
        Self { source, was_already, unkept_secrets: Vec::new() }
    }
}

impl Catalog {
    pub async fn add_space(&self, typed: &str, options: SpaceOptions, watcher: Watcher<'_>) -> Result<Installed> {
        if let Some(installed) = self.installed_space(typed, options)? {
            return Ok(installed);
        }
        watcher(Step::Stage(AddStage::Checking));
        let space = self.hub().named(typed).await?;
        if let Some(installed) = self.installed_space(&space.id, options)? {
            return Ok(installed);
        }
        Ok(Installed::new(self.record(self.reach_space(space, options, watcher).await?)?, false))
    }

    /// The installed source of that name, or else the Space, reached and not recorded.
    pub async fn preview_space(&self, typed: &str, watcher: Watcher<'_>) -> Result<Arc<RemoteSource>> {
        if let Ok(installed) = self.find(typed) {
            return Ok(installed);
        }
        watcher(Step::Stage(AddStage::Checking));
        Ok(Arc::new(self.reach_space(self.hub().named(typed).await?, SpaceOptions::default(), watcher).await?))
    }

    async fn reach_space(&self, space: Space, options: SpaceOptions, watcher: Watcher<'_>) -> Result<RemoteSource> {
        let stage = |stage| watcher(Step::Stage(stage));
        let other_sdk = space.sdk.as_ref().filter(|sdk| *sdk != "gradio");
        if let Some(sdk) = other_sdk.filter(|_| !options.any_sdk) {
            return Err(Code::SpaceNotGradio.about(&space.id).detail(format!("its SDK is {sdk}")));
        }
        space.check_usable()?;

        let card = space.card();
        let path = if other_sdk.is_some() { "/mcp".to_owned() } else { format!("{}/", gradio::MCP_PATH) };
        let mcp_url = format!("{}{path}", space.address()?.as_str().trim_end_matches('/'));
        let setup = SpaceSetup { mcp_url, private: space.private == Some(true), share_token: options.share_token };
        let listing = Listing {
            alias: naming::alias(&card.slug),
            name: card.slug,
            title: card.title,
            emoji: card.emoji,
            kind: Kind::Space(setup.clone()),
            tools: ToolSet::default(),
        };
        listing.check_against(self.sources()?.iter().map(|source| source.listing()))?;

        let mut site = Site::new(listing, Secrets::new(), self.surroundings.clone());
        let route = site.route().await?;
        let connected = if space.needs_waking() {
            stage(AddStage::Waking);
            waking::wake(&self.surroundings, &space.id, &route).await?.inspect(|_| stage(AddStage::Connecting))
        } else {
            stage(AddStage::Connecting);
            route.dial().await
        };
        let connection = connected.map_err(|fault| site.explain(fault))?;
        stage(AddStage::Listing);
        site.listing.tools = site.list_tools(&connection).await?;
        site.listing.kind =
            Kind::Space(SpaceSetup { mcp_url: connection.url().map_or(setup.mcp_url, ToString::to_string), ..setup });
        site.report(Health::Ready);
        Ok(RemoteSource::new(site, Some(connection)))
    }

    /// Starts or contacts the server. Adding the same one again only replaces its secret values.
    pub async fn add_server(&self, server: Server, watcher: Watcher<'_>) -> Result<Installed> {
        let listing = Listing::of(&server);
        let sources = self.sources()?;
        let existing =
            sources.iter().find(|source| source.listing().name == server.name && source.listing().is(&server));
        let source = match existing {
            Some(source) => source.clone(),
            None => {
                listing.check_against(sources.iter().map(|source| source.listing()))?;
                let (mut site, connection) = self.open(server.clone(), Some(watcher)).await?;
                // From here on the vault has them, and a replacement there must win.
                site.secrets.clear();
                self.record(RemoteSource::new(site, Some(connection)))?
            }
        };
        let mut installed = Installed::new(source, existing.is_some());
        if let Kind::Server(setup) = &listing.kind {
            for (slot, value) in server.secrets {
                if !self.surroundings.vault.write(&setup.account(&listing.alias, slot.name()), value).await {
                    installed.unkept_secrets.push(slot.variable(&listing.alias));
                }
            }
        }
        if installed.was_already {
            installed.source.disconnect();
        }
        Ok(installed)
    }

    /// Connects to a server without recording it. With a `watcher`, someone is there to sign in.
    pub(crate) async fn open(&self, server: Server, watcher: Option<Watcher<'_>>) -> Result<(Site, Connection)> {
        let mut site = Site::new(Listing::of(&server), server.secrets, self.surroundings.clone());
        let (connection, tools) = site.survey(watcher).await?;
        site.listing.tools = tools;
        Ok((site, connection))
    }

    /// Sends a public Space the Hub token, so that its GPU time counts against the person's own quota.
    pub fn share_token(&self, name: &str, share: bool) -> Result<()> {
        self.amend(name, |listing| match &mut listing.kind {
            Kind::Space(setup) => setup.share_token = share,
            Kind::Server(_) => {}
        })
    }

    fn installed_space(&self, typed: &str, options: SpaceOptions) -> Result<Option<Installed>> {
        let is_space = |source: &Arc<RemoteSource>| matches!(source.listing().kind, Kind::Space(_));
        self.sources()?;
        let Some(source) = self.find(typed).ok().filter(is_space) else { return Ok(None) };
        if options.share_token {
            self.share_token(typed, true)?;
        }
        Ok(Some(Installed::new(source, true)))
    }
}
