//! The sources of tools as one registry, and as a list to show.

use std::sync::Arc;

use agent::Registry;
use protocol::{Result, Tool, ToolSource};
use spaces::{Catalog, Health, Kind, RemoteSource, SpacePage, SpaceSort, naming};

use crate::Panel;
use crate::view::{HubToken, SourceKind, SourceList, SourceView, ToolView};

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

    pub async fn search_spaces(&self, words: &str, sort: SpaceSort, cursor: Option<&str>) -> Result<SpacePage> {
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
                ToolView {
                    ask_first: rule.asks_first(tool),
                    timeout_seconds: rule.timeout().as_secs() as u32,
                    tool: tool.clone(),
                }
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
            server: None,
            hub_token: None,
            too_old_for_robot: false,
            used_by: used_by(&|id| self.body.tools().iter().any(|tool| tool.id.eq_ignore_ascii_case(id))),
        }];
        for source in self.catalog.sources().unwrap_or_default().iter() {
            let listing = source.listing();
            let (kind, hub_token) = match &listing.kind {
                Kind::Space(setup) if setup.private => (SourceKind::Space, Some(HubToken::Needed)),
                Kind::Space(setup) if setup.share_token => (SourceKind::Space, Some(HubToken::Shared)),
                Kind::Space(_) => (SourceKind::Space, Some(HubToken::Withheld)),
                Kind::Server(_) => (SourceKind::Server, None),
            };
            sources.push(SourceView {
                kind,
                hub_token,
                server: listing.server_summary(),
                too_old_for_robot: listing.is_too_old_for_robot(),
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
}
