//! Pollen's recordings: each is fetched from the Hub when first played, and kept.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use protocol::Recording;
use reqwest::{Client, StatusCode};
use storage::{read_text, write_text};
use url::Url;

use super::Genre;

/// Someone is watching the robot, so a slower download serves the next time.
const PATIENCE: Duration = Duration::from_millis(1500);
const DOWNLOAD_TIMEOUT: Duration = Duration::from_secs(30);
const RETRY_AFTER: Duration = Duration::from_secs(300);
/// Where in a dataset a recording may be.
const FOLDERS: [&str; 2] = ["", "data/"];

pub struct Shelf {
    hub: Url,
    cache: PathBuf,
    /// Hugging Face's own cache, which a daemon on this computer may have filled.
    hub_cache: Option<PathBuf>,
    /// It carries no key, so unlike our other client it may follow the Hub to its file servers.
    http: OnceLock<Option<Client>>,
    tried: Mutex<HashMap<PathBuf, Instant>>,
}

impl Shelf {
    pub fn new(hub: Url, cache: PathBuf, hub_cache: Option<PathBuf>) -> Self {
        Self { hub, cache, hub_cache, http: OnceLock::new(), tried: Mutex::default() }
    }

    pub(super) async fn recording(&self, genre: Genre, name: &str) -> Option<Recording> {
        let dataset = match genre {
            Genre::Dance => "reachy-mini-dances-library",
            Genre::Emotion => "reachy-mini-emotions-library",
        };
        let kept = self.cache.join(dataset).join(format!("{name}.json"));
        let snapshot = self.snapshot(dataset);
        let theirs =
            snapshot.iter().flat_map(|snapshot| FOLDERS.map(|folder| snapshot.join(format!("{folder}{name}.json"))));
        let on_disk = std::iter::once(kept.clone())
            .chain(theirs)
            .find_map(|path| serde_json::from_str(&read_text(&path).ok()??).ok());
        if on_disk.is_some() || !self.may_try(&kept) {
            return on_disk;
        }
        let http = self.http.get_or_init(|| Client::builder().timeout(DOWNLOAD_TIMEOUT).build().ok()).clone()?;
        let root =
            format!("{}/datasets/pollen-robotics/{dataset}/resolve/main", self.hub.as_str().trim_end_matches('/'));
        let download = tokio::spawn(download(http, FOLDERS.map(|folder| format!("{root}/{folder}{name}.json")), kept));
        tokio::time::timeout(PATIENCE, download).await.ok()?.ok()?
    }

    fn snapshot(&self, dataset: &str) -> Option<PathBuf> {
        let repository = self.hub_cache.as_ref()?.join(format!("datasets--pollen-robotics--{dataset}"));
        Some(repository.join("snapshots").join(read_text(&repository.join("refs/main")).ok()??.trim()))
    }

    fn may_try(&self, file: &PathBuf) -> bool {
        let mut tried = self.tried.lock();
        let is_due = tried.get(file).is_none_or(|last| last.elapsed() > RETRY_AFTER);
        tried.extend(is_due.then(|| (file.clone(), Instant::now())));
        is_due
    }
}

async fn download(http: Client, urls: [String; 2], keep_at: PathBuf) -> Option<Recording> {
    for url in urls {
        let response = http.get(url).send().await.ok()?;
        if response.status() != StatusCode::NOT_FOUND {
            let text = web::text(response.error_for_status().ok()?).await.ok()?;
            let recording = serde_json::from_str(&text).ok()?;
            // It can still play this once if it cannot be kept.
            let _ = write_text(&keep_at, &text);
            return Some(recording);
        }
    }
    None
}
