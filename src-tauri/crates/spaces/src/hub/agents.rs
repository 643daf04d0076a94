//! The Hub's collection of tiny-agents.

use protocol::{Code, Result};
use reqwest::StatusCode;
use serde::Deserialize;

use super::{Hub, failed, next_page, read_json};
use crate::slug;

const DATASET: &str = "datasets/tiny-agents/tiny-agents";
const MOST_PAGES: usize = 20;

impl Hub {
    /// Each agent's `owner/name`.
    pub async fn agents(&self) -> Result<Vec<String>> {
        #[derive(Deserialize)]
        struct File {
            path: String,
        }

        let mut names = Vec::new();
        let mut url = self.url(&format!("api/{DATASET}/tree/main"));
        url.set_query(Some("recursive=true"));
        for _ in 0..MOST_PAGES {
            let response = self.get(url, None).await?;
            let next = next_page(&response).and_then(|next| self.own_url(&next));
            let files: Vec<File> = read_json(response).await?;
            names.extend(files.iter().filter_map(|file| file.path.strip_suffix("/agent.json")).map(String::from));
            let Some(next) = next else { break };
            url = next;
        }
        Ok(names)
    }

    /// One of an agent's files, or `None` if the agent or the file is not there.
    pub async fn agent_file(&self, agent: &str, file: &str) -> Result<Option<String>> {
        if agent.split_once('/').and_then(|(owner, name)| slug::slug(owner, name)).is_none() {
            return Ok(None);
        }
        let response = self.get(self.url(&format!("{DATASET}/resolve/main/{agent}/{file}")), None).await?;
        match response.status() {
            StatusCode::NOT_FOUND => Ok(None),
            StatusCode::OK => web::text(response).await.map(Some).map_err(failed),
            status => Err(protocol::Problem::from(Code::HubFailed).detail(status)),
        }
    }
}
