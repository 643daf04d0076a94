//! The installed sources, kept in step with the files that record them.

use std::sync::Arc;

use parking_lot::Mutex;
use protocol::{Code, Result};
use storage::{Home, Stamp};

use crate::manifest::{self, Details, Manifest};
use crate::slug::{self, SpaceName};
use crate::{Hub, Listing, RemoteSource, Surroundings, naming};

pub struct Catalog {
    home: Home,
    pub(crate) surroundings: Arc<Surroundings>,
    loaded: Mutex<Loaded>,
}

#[derive(Default)]
struct Loaded {
    stamps: Option<[Stamp; 2]>,
    sources: Arc<[Arc<RemoteSource>]>,
}

impl Catalog {
    pub fn new(home: Home, surroundings: Surroundings) -> Self {
        Self { home, surroundings: Arc::new(surroundings), loaded: Mutex::default() }
    }

    pub fn hub(&self) -> &Hub {
        &self.surroundings.hub
    }

    /// Contacts nothing. Returns the same `Arc` until the files change, and
    /// even then keeps the connection of each source that is as it was.
    pub fn sources(&self) -> Result<Arc<[Arc<RemoteSource>]>> {
        let stamps = Some([self.home.stamp::<Manifest>(), self.home.stamp::<Details>()]);
        let mut loaded = self.loaded.lock();
        if loaded.stamps != stamps {
            let revive = |listing: Listing| match loaded
                .sources
                .iter()
                .find(|source| *source.listing() == listing)
            {
                Some(unchanged) => unchanged.clone(),
                None => Arc::new(RemoteSource::new(listing, self.surroundings.clone())),
            };
            *loaded = Loaded {
                sources: manifest::read(&self.home)?.into_iter().map(revive).collect(),
                stamps,
            };
        }
        Ok(loaded.sources.clone())
    }

    /// Fails if two sources share an alias, as they can in a file edited by hand.
    pub fn check_aliases(sources: &[Arc<RemoteSource>]) -> Result<()> {
        let earlier = |count| sources.iter().take(count).map(|source| source.listing());
        sources
            .iter()
            .enumerate()
            .try_for_each(|(count, source)| source.listing().check_against(earlier(count)))
    }

    /// By name, alias, or any spelling of a Space's address.
    pub fn find(&self, typed: &str) -> Result<Arc<RemoteSource>> {
        let name = match slug::parse(typed) {
            Some(SpaceName::Slug(slug)) => slug,
            Some(SpaceName::Subdomain(subdomain)) => naming::alias(&subdomain),
            None => typed.trim().to_owned(),
        };
        let is_it = |listing: &Listing| {
            [&listing.name, &listing.alias].iter().any(|own| own.eq_ignore_ascii_case(&name))
        };
        let found = self.sources()?.iter().find(|source| is_it(source.listing())).cloned();
        found.ok_or_else(|| Code::SourceNotInstalled.about(typed.trim()))
    }

    pub fn remove(&self, name: &str) -> Result<()> {
        self.change(|listings| {
            listings.retain(|listing| listing.name != name);
            Ok(())
        })
    }

    /// Records a source and keeps its connection. If another program got there first, theirs stands.
    pub(crate) fn record(&self, source: RemoteSource) -> Result<Arc<RemoteSource>> {
        let listing = source.listing().clone();
        self.change(|listings| {
            if listings.iter().all(|other| other.name != listing.name) {
                listing.check_against(listings.iter())?;
                listings.push(listing.clone());
            }
            Ok(())
        })?;
        let mut loaded = self.loaded.lock();
        *loaded = Loaded {
            sources: loaded.sources.iter().cloned().chain([Arc::new(source)]).collect(),
            stamps: None,
        };
        drop(loaded);
        self.find(&listing.name)
    }

    fn change(&self, change: impl FnOnce(&mut Vec<Listing>) -> Result<()>) -> Result<()> {
        let lock = self.home.lock()?;
        let mut listings = manifest::read(&self.home)?;
        change(&mut listings)?;
        manifest::write(&self.home, &lock, &listings)?;
        self.loaded.lock().stamps = None;
        Ok(())
    }
}
