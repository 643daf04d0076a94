//! Adding, listing and removing sources of tools, and what that does to profiles.

use std::sync::Arc;

use agent::Registry;
use futures::future::join_all;
use profiles::tool_list;
use protocol::{Result, Tool, ToolSource};
use spaces::{AddStage, Catalog, Health, RemoteSource, SpacePage, SpaceSort, naming};

use crate::Panel;
use crate::api::TickIn;
use crate::view::{
    Added, MissingSpace, Notice, Removed, SourceKind, SourceList, SourceView, ToolView, Topic,
};

pub(crate) struct CachedRegistry {
    remote: Arc<[Arc<RemoteSource>]>,
    registry: Arc<Registry>,
}

impl Panel {
    pub(crate) fn registry(&self) -> Result<Arc<Registry>> {
        let remote = self.catalog.sources()?;
        let mut cache = self.registry.lock();
        if let Some(cached) = cache.as_ref().filter(|cached| Arc::ptr_eq(&cached.remote, &remote)) {
            return Ok(cached.registry.clone());
        }
        Catalog::check_aliases(&remote)?;
        let sources = remote.iter().map(|source| source.clone() as Arc<dyn ToolSource>);
        let registry = Arc::new(Registry::new(std::iter::once(self.body.clone()).chain(sources))?);
        Ok(cache.insert(CachedRegistry { remote, registry }).registry.clone())
    }

    pub async fn search_spaces(
        &self,
        words: &str,
        sort: SpaceSort,
        cursor: Option<&str>,
    ) -> Result<SpacePage> {
        self.catalog.hub().search(words, sort, cursor).await
    }

    /// Contacts nothing. A clash is reported beside the sources, so that one of the two can be removed.
    pub fn sources(&self) -> SourceList {
        let profiles = self.library.list().unwrap_or_default();
        let rules = self.settings().map(|settings| settings.tools).unwrap_or_default();
        let used_by = |owns: &dyn Fn(&str) -> bool| {
            profiles
                .iter()
                .filter(|profile| profile.tools.iter().any(|id| owns(id)))
                .map(|profile| profile.name.clone())
                .collect()
        };
        let tools = |tools: &[Tool]| {
            let view = |tool: &Tool| {
                let rule = rules.get(&tool.id).copied().unwrap_or_default();
                ToolView { ask_first: rule.asks_first(tool), tool: tool.clone() }
            };
            tools.iter().map(view).collect()
        };
        let mut sources = vec![SourceView {
            kind: SourceKind::BuiltIn,
            name: self.body.name().to_owned(),
            title: self.body.name().to_owned(),
            emoji: None,
            tools: tools(self.body.tools()),
            health: Health::Ready,
            used_by: used_by(&|id| {
                self.body.tools().iter().any(|tool| tool.id.eq_ignore_ascii_case(id))
            }),
        }];
        for source in self.catalog.sources().unwrap_or_default().iter() {
            let listing = source.listing();
            sources.push(SourceView {
                kind: SourceKind::Space,
                name: listing.name.clone(),
                title: listing.title.clone(),
                emoji: listing.emoji.clone(),
                tools: tools(source.tools()),
                health: source.health(),
                used_by: used_by(&|id| naming::belongs_to(id, &listing.alias)),
            });
        }
        SourceList { sources, problem: self.registry().err() }
    }

    pub async fn add_space(
        &self,
        space: &str,
        tick_in: TickIn,
        stage: &(dyn Fn(AddStage) + Sync),
    ) -> Result<Added> {
        let profile = self.profile_to_tick(tick_in)?;
        let (source, already_installed) = self.catalog.add_space(space, stage).await?;
        self.finish_adding(&source, already_installed, profile)
    }

    /// Checked before anything is installed, so that a bad profile changes nothing on disk.
    pub(crate) fn profile_to_tick(&self, tick_in: TickIn) -> Result<Option<String>> {
        let name = match tick_in {
            TickIn::ActiveProfile => self.active_profile(),
            TickIn::Profile { name } => name,
            TickIn::Nowhere => return Ok(None),
        };
        self.library.tool_ids(&name)?;
        self.library.stored_name(&name).map(Some)
    }

    pub(crate) fn finish_adding(
        &self,
        source: &RemoteSource,
        already_installed: bool,
        profile: Option<String>,
    ) -> Result<Added> {
        let tools = source.listing().ids();
        let ticked = profile.iter().try_for_each(|profile| {
            self.library.edit_tools(profile, |text| tool_list::add(text, &tools))
        });
        self.changed(&[Topic::Sources, Topic::Profiles]);
        ticked.map(|()| Added { name: source.name().to_owned(), tools, already_installed, profile })
    }

    /// One Space failing does not stop the others. Nothing is ticked: the profile says what it wants.
    pub async fn add_missing_spaces(
        &self,
        profile: &str,
        only: Option<&str>,
    ) -> Result<Vec<Added>> {
        let add = |MissingSpace { alias, .. }| async move {
            let stage = self.announcing(&alias);
            stage(AddStage::Checking);
            self.add_space(
                &self.catalog.hub().slug_with_alias(&alias).await?,
                TickIn::Nowhere,
                &stage,
            )
            .await
        };
        let mut missing = self.profile(profile)?.missing_spaces;
        missing.retain(|space| only.is_none_or(|alias| alias == space.alias));
        join_all(missing.into_iter().map(add)).await.into_iter().collect()
    }

    pub(crate) fn announcing(&self, space: &str) -> impl Fn(AddStage) + Sync {
        move |stage| self.notify(Notice::Adding { space: space.to_owned(), stage })
    }

    pub fn remove_source(&self, name: &str) -> Result<Removed> {
        let source = self.catalog.find(name)?;
        let listing = source.listing();
        let sources = self.catalog.sources()?;
        // In a clash the lines serve the source that stays.
        let is_shared = sources
            .iter()
            .filter(|other| other.listing().alias.eq_ignore_ascii_case(&listing.alias))
            .count()
            > 1;
        let profiles = self
            .library
            .untick_everywhere(|id| !is_shared && naming::belongs_to(id, &listing.alias))?;
        let removed = self.catalog.remove(&listing.name);
        self.changed(&[Topic::Sources, Topic::Profiles]);
        removed.map(|()| Removed { name: listing.name.clone(), profiles })
    }
}
