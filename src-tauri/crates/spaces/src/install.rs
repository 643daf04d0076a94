//! Adding a Space. Nothing is written until its tools have been listed.

use std::sync::Arc;

use protocol::{Code, Result};

use crate::listing::ToolSet;
use crate::mcp::{Fault, Route};
use crate::source::{fault_as_problem, list_tools};
use crate::{AddStage, Catalog, Kind, Listing, RemoteSource, gradio, naming, waking};

impl Catalog {
    /// Returns the source, and whether it was installed already.
    pub async fn add_space(
        &self,
        typed: &str,
        stage: &(dyn Fn(AddStage) + Sync),
    ) -> Result<(Arc<RemoteSource>, bool)> {
        if let Some(installed) = self.installed(typed)? {
            return Ok((installed, true));
        }
        stage(AddStage::Checking);
        let space = self.hub().named(typed).await?;
        if let Some(installed) = self.installed(&space.id)? {
            return Ok((installed, true));
        }
        if let Some(sdk) = space.sdk.as_ref().filter(|sdk| *sdk != "gradio") {
            return Err(Code::SpaceNotGradio.about(&space.id).detail(format!("its SDK is {sdk}")));
        }
        space.check_usable()?;

        let card = space.card();
        let mcp_url =
            format!("{}{}/", space.address()?.as_str().trim_end_matches('/'), gradio::MCP_PATH);
        let private = space.private == Some(true);
        let mut listing = Listing {
            alias: naming::alias(&card.slug),
            name: card.slug,
            title: card.title,
            emoji: card.emoji,
            kind: Kind::Space { mcp_url, private },
            tools: ToolSet::default(),
        };
        listing.check_against(self.sources()?.iter().map(|source| source.listing()))?;

        let route = Route::to(&listing, &self.surroundings).await?;
        let connected = if space.needs_waking() {
            stage(AddStage::Waking);
            waking::wake(&self.surroundings, &listing.name, &route)
                .await?
                .inspect(|_| stage(AddStage::Connecting))
        } else {
            stage(AddStage::Connecting);
            route.dial().await
        };
        let connection = connected.map_err(|fault| match fault {
            Fault::NotHere(detail) => Code::SpaceWithoutMcp.about(&listing.name).detail(detail),
            fault => fault_as_problem(fault, &listing),
        })?;

        stage(AddStage::Listing);
        listing.tools = list_tools(&listing, &connection).await?;
        if let Some(url) = connection.url() {
            listing.kind = Kind::Space { mcp_url: url.to_string(), private };
        }
        Ok((
            self.record(RemoteSource::connected(listing, self.surroundings.clone(), connection))?,
            false,
        ))
    }

    fn installed(&self, typed: &str) -> Result<Option<Arc<RemoteSource>>> {
        match self.find(typed) {
            Err(problem) if problem.code == Code::SourceNotInstalled => Ok(None),
            found => found.map(Some),
        }
    }
}
