//! Fetches the models from the Hub, resuming where an earlier try stopped.

use std::fs::{self, File};
use std::io::{BufReader, Write};
use std::path::PathBuf;
use std::time::Duration;

use protocol::{Code, Problem, Result};
use reqwest::header::RANGE;
use reqwest::{Client, StatusCode};
use serde::Serialize;
use sha2::{Digest, Sha256};
use storage::{unreadable, unwritable};
use ts_rs::TS;
use url::Url;

use crate::files::{ModelFile, ModelFolder, Pack, size};

const SILENT_SECONDS: u64 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum DownloadStage {
    Fetching,
    Checking,
    /// Reading the installed tools once, so that the first answer is quick.
    Preparing,
}

impl ModelFolder {
    /// Also checks the files that are here, and replaces a damaged one. Dropping the future pauses it.
    pub async fn download(&self, pack: Pack, hub: &Url, report: &(dyn Fn(DownloadStage) + Sync)) -> Result<()> {
        let _lock = self.lock()?;
        let patience = std::env::var("HF_HUB_DOWNLOAD_TIMEOUT").ok().and_then(|seconds| seconds.trim().parse().ok());
        let silence = Duration::from_secs(patience.unwrap_or(SILENT_SECONDS));
        // Not the shared client, which keeps to one origin: the Hub redirects to its CDN. No key is sent.
        let http = Client::builder().connect_timeout(silence).read_timeout(silence).build().map_err(broken)?;
        for file in pack.files() {
            let (path, partial) = (file.path(&self.0), file.partial_path(&self.0));
            report(DownloadStage::Checking);
            if path.exists() {
                if is_intact(path.clone(), file).await? {
                    continue;
                }
                fs::remove_file(&path).map_err(|error| unwritable(&path, &error))?;
            }
            report(DownloadStage::Fetching);
            if size(&partial) < file.bytes {
                self.fetch(&http, hub, file).await?;
            }
            report(DownloadStage::Checking);
            if !is_intact(partial.clone(), file).await? {
                fs::remove_file(&partial).map_err(|error| unwritable(&partial, &error))?;
                return Err(Code::DownloadDamaged.about(file.name));
            }
            fs::rename(&partial, &path).map_err(|error| unwritable(&path, &error))?;
        }
        Ok(())
    }

    async fn fetch(&self, http: &Client, hub: &Url, file: &ModelFile) -> Result<()> {
        let (partial, source) = (file.partial_path(&self.0), file.source);
        let hub = hub.as_str().trim_end_matches('/');
        let url = format!("{hub}/{}/resolve/{}/{}", source.repository, source.commit, file.name);
        let request = http.get(url).header(RANGE, format!("bytes={}-", size(&partial)));
        let mut response = request.send().await.and_then(|response| response.error_for_status()).map_err(broken)?;
        let failed = |error| unwritable(&partial, &error);
        partial.parent().map_or(Ok(()), fs::create_dir_all).map_err(failed)?;
        let mut output = File::options().create(true).append(true).open(&partial).map_err(failed)?;
        if response.status() != StatusCode::PARTIAL_CONTENT {
            File::create(&partial).map_err(failed)?;
        }
        let mut written = size(&partial);
        // One byte too many is enough for the check to fail, and spares the disk from an endless answer.
        while written <= file.bytes
            && let Some(chunk) = response.chunk().await.map_err(broken)?
        {
            output.write_all(&chunk).map_err(failed)?;
            written += chunk.len() as u64;
        }
        output.sync_all().map_err(failed)
    }
}

fn broken(error: reqwest::Error) -> Problem {
    let problem = match error.status() {
        // The Hub counts requests in windows of five minutes.
        Some(StatusCode::TOO_MANY_REQUESTS) => Code::HubRateLimited.about(300),
        _ => Code::DownloadFailed.into(),
    };
    problem.caused_by(&error.without_url())
}

async fn is_intact(path: PathBuf, file: &ModelFile) -> Result<bool> {
    let hash = |path: &PathBuf| {
        let (mut reader, mut hash) = (BufReader::with_capacity(1 << 20, File::open(path)?), Sha256::new());
        std::io::copy(&mut reader, &mut hash)?;
        Ok(format!("{:x}", hash.finalize()))
    };
    let found = crate::backend::off_thread(move || hash(&path).map_err(|error| unreadable(&path, &error))).await?;
    Ok(found == file.sha256)
}
