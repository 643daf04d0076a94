//! Adding, refreshing and removing sources of tools, and what that does to profiles.

use futures::future::join_all;
use profiles::tool_list;
use protocol::{Result, ToolSource};
use spaces::{AddStage, Installed, Server, SpaceOptions, Step, ToolChanges, Watcher, naming};

use crate::Panel;
use crate::api::TickIn;
use crate::view::{Added, AddedServer, MissingSpace, Notice, Removed, Topic};

impl Panel {
    pub async fn add_space(
        &self,
        space: &str,
        options: SpaceOptions,
        tick_in: TickIn,
        watcher: Watcher<'_>,
    ) -> Result<Added> {
        let profile = self.profile_to_tick(tick_in)?;
        self.finish_adding(self.catalog.add_space(space, options, watcher).await?, profile)
    }

    pub async fn add_server(&self, server: Server, tick_in: TickIn, watcher: Watcher<'_>) -> Result<Added> {
        let profile = self.profile_to_tick(tick_in)?;
        self.finish_adding(self.catalog.add_server(server, watcher).await?, profile)
    }

    /// One server failing does not stop the others.
    pub(crate) async fn add_pasted_servers(&self, text: &str, tick_in: TickIn) -> Result<Vec<AddedServer>> {
        let add = async |server: Server| {
            let name = server.name.clone();
            let result = self.add_server(server, tick_in.clone(), &self.announcing(&name)).await;
            AddedServer { name, problem: result.as_ref().err().cloned(), added: result.ok() }
        };
        Ok(join_all(spaces::pasted_servers(text)?.into_iter().map(add)).await)
    }

    /// One Space failing does not stop the others. Nothing is ticked: the profile says what it wants.
    pub async fn add_missing_spaces(&self, profile: &str, only: Option<&str>) -> Result<Vec<Added>> {
        let mut missing = self.profile(profile)?.missing_spaces;
        missing.retain(|space| only.is_none_or(|alias| alias == space.alias));
        join_all(missing.into_iter().map(|space| self.add_missing_space(space))).await.into_iter().collect()
    }

    pub(crate) async fn add_missing_space(&self, MissingSpace { alias, slug }: MissingSpace) -> Result<Added> {
        let watcher = self.announcing(&alias);
        watcher(Step::Stage(AddStage::Checking));
        let slug = match slug {
            Some(slug) => slug,
            None => self.catalog.hub().slug_with_alias(&alias).await?,
        };
        self.add_space(&slug, SpaceOptions::default(), TickIn::Nowhere, &watcher).await
    }

    pub async fn sign_in(&self, name: &str, watcher: Watcher<'_>) -> Result<()> {
        self.catalog.find(name)?.sign_in(watcher).await
    }

    pub fn cancel_sign_in(&self, url: &str) {
        if let Some(waiting) = self.sign_in_pages.lock().remove(url) {
            waiting.cancel();
        }
    }

    pub async fn refresh_source(&self, name: &str) -> Result<ToolChanges> {
        self.catalog.refresh(name).await
    }

    /// Ticks nothing. The lines of tools that went stay, and show with their remedy.
    pub fn accept_changes(&self, name: &str, ticket: &str) -> Result<()> {
        self.catalog.accept(name, ticket)?;
        self.changed(&[Topic::Sources]);
        Ok(())
    }

    pub fn share_hub_token(&self, name: &str, share: bool) -> Result<()> {
        self.catalog.share_token(name, share)?;
        self.changed(&[Topic::Sources]);
        Ok(())
    }

    pub async fn remove_source(&self, name: &str) -> Result<Removed> {
        let source = self.catalog.find(name)?;
        let listing = source.listing();
        let sources = self.catalog.sources()?;
        // In a clash the lines serve the source that stays.
        let is_shared =
            sources.iter().filter(|other| other.listing().alias.eq_ignore_ascii_case(&listing.alias)).count() > 1;
        let profiles = self.library.untick_everywhere(|id| !is_shared && naming::belongs_to(id, &listing.alias))?;
        let removed = self.catalog.remove(&source).await;
        self.changed(&[Topic::Sources, Topic::Profiles]);
        removed.map(|()| Removed { name: listing.name.clone(), profiles })
    }

    /// Passes the steps of a job to every front end, under `label`.
    pub(crate) fn announcing(&self, label: &str) -> impl Fn(Step) + Sync {
        move |step| {
            self.notify(match step {
                Step::Stage(stage) => Notice::Adding { space: label.to_owned(), stage },
                Step::SignIn(url, waiting) => {
                    let mut pages = self.sign_in_pages.lock();
                    pages.retain(|_, waiting| !waiting.is_cancelled());
                    pages.insert(url.clone(), waiting);
                    Notice::SignIn { source: label.to_owned(), url }
                }
            });
        }
    }

    /// Checked before anything is installed, so that a bad profile changes nothing on disk.
    fn profile_to_tick(&self, tick_in: TickIn) -> Result<Option<String>> {
        let name = match tick_in {
            TickIn::ActiveProfile => self.active_profile(),
            TickIn::Profile { name } => name,
            TickIn::Nowhere => return Ok(None),
        };
        self.library.tool_ids(&name)?;
        self.library.stored_name(&name).map(Some)
    }

    fn finish_adding(
        &self,
        Installed { source, was_already, unkept_secrets }: Installed,
        profile: Option<String>,
    ) -> Result<Added> {
        let tools = source.listing().ids();
        let ticked = profile
            .iter()
            .try_for_each(|profile| self.library.edit_tools(profile, |text| tool_list::add(text, &tools)));
        self.changed(&[Topic::Sources, Topic::Profiles]);
        let (name, too_old_for_robot) = (source.name().to_owned(), source.listing().is_too_old_for_robot());
        ticked.map(|()| Added {
            name,
            tools,
            already_installed: was_already,
            profile,
            too_old_for_robot,
            unkept_secrets,
        })
    }
}
