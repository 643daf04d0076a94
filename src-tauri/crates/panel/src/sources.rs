//! The sources of tools as one registry, and as a list to show.

use std::sync::Arc;

use agent::Registry;
use protocol::{BUILT_IN, Caution, Result, Tool, ToolSource};
use spaces::{Catalog, Health, Kind, SpacePage, SpaceSort, naming};
use storage::Stamp;

use crate::Panel;
use crate::view::{HubToken, SourceKind, SourceList, SourceView, ToolView};

type Sources = Vec<Arc<dyn ToolSource>>;

pub(crate) struct CachedRegistry {
    plain: Sources,
    recipes: Stamp,
    registry: Arc<Registry>,
}

impl Panel {
    /// Every tool that `profile` could tick. Rebuilt only when a source has changed.
    pub(crate) fn registry(&self, profile: Option<&str>) -> Result<Arc<Registry>> {
        let plain = self.plain_sources(profile)?;
        let (mut cache, recipes) = (self.registry.lock(), self.recipes_stamp());
        let addresses = |sources: &Sources| sources.iter().map(|source| Arc::as_ptr(source).addr()).collect::<Vec<_>>();
        if let Some(cached) = &*cache
            && (cached.recipes, addresses(&cached.plain)) == (recipes, addresses(&plain))
        {
            return Ok(cached.registry.clone());
        }
        let mut sources = plain.clone();
        sources.push(self.combined(&plain)?);
        Catalog::check_aliases(&self.catalog.sources()?)?;
        let registry = Arc::new(Registry::new(sources)?);
        Ok(cache.insert(CachedRegistry { plain, recipes, registry }).registry.clone())
    }

    /// All but the combined tools.
    pub(crate) fn plain_sources(&self, profile: Option<&str>) -> Result<Sources> {
        let mut sources = self.built_in.clone();
        sources.extend(self.local_sources(&self.local_files_for(profile)?).into_iter().map(|source| source as _));
        sources.extend(self.catalog.sources()?.iter().map(|source| source.clone() as _));
        Ok(sources)
    }

    pub async fn search_spaces(&self, words: &str, sort: SpaceSort, cursor: Option<&str>) -> Result<SpacePage> {
        self.catalog.hub().search(words, sort, cursor).await
    }

    pub(crate) fn source_log(&self, name: &str) -> Result<Vec<String>> {
        self.local.source(name).map_or_else(|| Ok(self.catalog.find(name)?.log()), |source| Ok(source.log()))
    }

    /// Contacts nothing. A clash is reported beside the sources, so that one of the two can be removed.
    pub fn sources(&self) -> SourceList {
        let profiles = self.library.list().unwrap_or_default();
        let rules = self.settings().map(|settings| settings.tools).unwrap_or_default();
        let tool_view = |source: &dyn ToolSource, tool: &Tool| {
            let (rule, caution) = (rules.get(&tool.id).copied().unwrap_or_default(), source.caution(tool));
            ToolView {
                ask_first: rule.asks_first(caution, false),
                asks_after_remote_content: rule.ask_first.is_none() && caution == Caution::AfterRemoteContent,
                timeout_seconds: rule.timeout().as_secs() as u32,
                in_background: rule.in_background,
                tool: tool.clone(),
            }
        };
        let used_by = |owns: &dyn Fn(&str) -> bool| {
            profiles
                .iter()
                .filter(|profile| profile.tools.iter().any(|id| owns(id)))
                .map(|profile| profile.name.clone())
                .collect()
        };
        let plain = |kind, name: &str, parts: &[Arc<dyn ToolSource>]| SourceView {
            kind,
            name: name.to_owned(),
            title: name.rsplit('/').next().unwrap_or(name).to_owned(),
            emoji: None,
            tools: parts
                .iter()
                .flat_map(|part| part.tools().iter().map(|tool| tool_view(part.as_ref(), tool)))
                .collect(),
            health: Health::Ready,
            used_by: Vec::new(),
            server: None,
            hub_token: None,
            too_old_for_robot: false,
            only_in: None,
        };

        let mut sources = vec![plain(SourceKind::BuiltIn, BUILT_IN, &self.built_in)];
        for file in self.local_files().unwrap_or_default() {
            let view = self.local.source(&file.file).map(|source| plain(SourceKind::Local, &file.file, &[source]));
            sources.extend(view.map(|view| SourceView { only_in: file.profile, ..view }));
        }
        let active = self.library.stored_name(&self.active_profile()).ok();
        let combined = self.plain_sources(active.as_deref()).and_then(|plain| self.combined(&plain));
        let combined = combined.ok().filter(|combined| !combined.recipes.is_empty());
        sources.extend(combined.map(|combined| plain(SourceKind::Combined, agent::COMBINED, &[combined])));
        for source in &mut sources {
            source.used_by = used_by(&|id| source.tools.iter().any(|view| view.tool.id.eq_ignore_ascii_case(id)));
        }
        for source in self.catalog.sources().unwrap_or_default().iter() {
            let listing = source.listing();
            let (kind, hub_token) = match &listing.kind {
                Kind::Space(setup) if setup.private => (SourceKind::Space, Some(HubToken::Needed)),
                Kind::Space(setup) if setup.share_token => (SourceKind::Space, Some(HubToken::Shared)),
                Kind::Space(_) => (SourceKind::Space, Some(HubToken::Withheld)),
                Kind::Server(_) => (SourceKind::Server, None),
            };
            sources.push(SourceView {
                title: listing.title.clone(),
                emoji: listing.emoji.clone(),
                health: source.health(),
                used_by: used_by(&|id| naming::belongs_to(id, &listing.alias)),
                server: listing.server_summary(),
                too_old_for_robot: listing.is_too_old_for_robot(),
                hub_token,
                ..plain(kind, &listing.name, &[source.clone() as _])
            });
        }
        SourceList { sources, problem: self.registry(active.as_deref()).err() }
    }
}
