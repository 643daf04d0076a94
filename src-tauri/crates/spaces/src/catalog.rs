//! The installed sources, kept in step with the files that record them.

use std::collections::HashMap;
use std::sync::Arc;

use futures::future::join_all;
use parking_lot::Mutex;
use protocol::{Code, Problem, Result};
use storage::{Home, Stamp};

use crate::listing::ToolSet;
use crate::manifest::{self, Details, Manifest};
use crate::oauth::Tokens;
use crate::servers::Secrets;
use crate::servers::stored::{self, Servers};
use crate::site::Site;
use crate::slug::{self, SpaceName};
use crate::{Hub, Kind, Listing, RemoteSource, Surroundings, naming};

pub struct Catalog {
    home: Home,
    pub(crate) surroundings: Arc<Surroundings>,
    loaded: Mutex<Loaded>,
    /// By source: the ticket and tools that the latest refresh showed.
    pub(crate) offered: Mutex<HashMap<String, (String, ToolSet)>>,
}

#[derive(Default)]
struct Loaded {
    stamps: Option<[Stamp; 3]>,
    sources: Arc<[Arc<RemoteSource>]>,
}

impl Catalog {
    pub fn new(home: Home, surroundings: Surroundings) -> Self {
        Self { home, surroundings: Arc::new(surroundings), loaded: Mutex::default(), offered: Mutex::default() }
    }

    pub fn hub(&self) -> &Hub {
        &self.surroundings.hub
    }

    pub fn set_aside_damaged_files(&self) -> Vec<Problem> {
        let home = &self.home;
        let moved = [
            home.set_aside_if_damaged::<Manifest>(),
            home.set_aside_if_damaged::<Details>(),
            home.set_aside_if_damaged::<Servers>(),
        ];
        moved.into_iter().flatten().collect()
    }

    /// Contacts nothing. Returns the same `Arc` until the files change, and
    /// even then keeps the connection of each source that is as it was.
    pub fn sources(&self) -> Result<Arc<[Arc<RemoteSource>]>> {
        let stamps = Some([self.home.stamp::<Manifest>(), self.home.stamp::<Details>(), self.home.stamp::<Servers>()]);
        let mut loaded = self.loaded.lock();
        if loaded.stamps != stamps {
            let revive = |listing: Listing| match loaded.sources.iter().find(|source| *source.listing() == listing) {
                Some(unchanged) => unchanged.clone(),
                None => {
                    Arc::new(RemoteSource::new(Site::new(listing, Secrets::new(), self.surroundings.clone()), None))
                }
            };
            *loaded = Loaded { sources: Self::listings_in(&self.home)?.into_iter().map(revive).collect(), stamps };
        }
        Ok(loaded.sources.clone())
    }

    /// Fails if two sources share an alias, as they can in a file edited by hand.
    pub fn check_aliases(sources: &[Arc<RemoteSource>]) -> Result<()> {
        let earlier = |count| sources.iter().take(count).map(|source| source.listing());
        sources.iter().enumerate().try_for_each(|(count, source)| source.listing().check_against(earlier(count)))
    }

    /// By name, alias, or any spelling of a Space's address.
    pub fn find(&self, typed: &str) -> Result<Arc<RemoteSource>> {
        let name = match slug::parse(typed) {
            Some(SpaceName::Slug(slug)) => slug,
            Some(SpaceName::Subdomain(subdomain)) => naming::alias(&subdomain),
            None => typed.trim().to_owned(),
        };
        let is_it =
            |listing: &Listing| [&listing.name, &listing.alias].iter().any(|own| own.eq_ignore_ascii_case(&name));
        let found = self.sources()?.iter().find(|source| is_it(source.listing())).cloned();
        found.ok_or_else(|| Code::SourceNotInstalled.about(typed.trim()))
    }

    /// Also stops a local server and forgets the source's secrets.
    pub async fn remove(&self, source: &RemoteSource) -> Result<()> {
        let Listing { name, alias, kind, .. } = source.listing();
        self.change(|listings| {
            listings.retain(|listing| listing.name != *name);
            Ok(())
        })?;
        source.close().await;
        let Kind::Server(setup) = kind else { return Ok(()) };
        for slot in &setup.secrets {
            self.surroundings.vault.erase(&setup.account(alias, slot.name())).await?;
        }
        Tokens { vault: self.surroundings.vault.clone(), account: setup.token_account(alias) }.erase().await
    }

    /// Stops every local server.
    pub async fn close(&self) {
        let sources = self.loaded.lock().sources.clone();
        join_all(sources.iter().filter(|source| source.listing().is_program()).map(|source| source.close())).await;
    }

    /// Records a source and keeps its connection. If another program got there first, theirs stands.
    pub(crate) fn record(&self, source: RemoteSource) -> Result<Arc<RemoteSource>> {
        let listing = source.listing().clone();
        self.change(|listings| {
            if !listings.iter().any(|other| (&other.name, &other.kind) == (&listing.name, &listing.kind)) {
                listing.check_against(listings.iter())?;
                listings.push(listing.clone());
            }
            Ok(())
        })?;
        let mut loaded = self.loaded.lock();
        *loaded = Loaded { sources: loaded.sources.iter().cloned().chain([Arc::new(source)]).collect(), stamps: None };
        drop(loaded);
        self.find(&listing.name)
    }

    pub(crate) fn amend(&self, name: &str, amend: impl FnOnce(&mut Listing)) -> Result<()> {
        let source = self.find(name)?;
        self.change(|listings| {
            let listing = listings.iter_mut().find(|listing| listing.name == source.listing().name);
            listing.map(amend).ok_or_else(|| Code::SourceNotInstalled.about(name))
        })
    }

    /// What a data folder records, which need not be the one in use.
    pub fn listings_in(home: &Home) -> Result<Vec<Listing>> {
        Ok([manifest::read(home)?, stored::read(home)?].concat())
    }

    pub fn change_listings_in(home: &Home, change: impl FnOnce(&mut Vec<Listing>) -> Result<()>) -> Result<()> {
        let lock = home.lock()?;
        let mut listings = Self::listings_in(home)?;
        change(&mut listings)?;
        manifest::write(home, &lock, &listings)?;
        stored::write(home, &lock, &listings)
    }

    fn change(&self, change: impl FnOnce(&mut Vec<Listing>) -> Result<()>) -> Result<()> {
        Self::change_listings_in(&self.home, change)?;
        self.loaded.lock().stamps = None;
        Ok(())
    }
}
