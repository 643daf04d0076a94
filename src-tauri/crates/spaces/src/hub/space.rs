//! The Hub's record of a Space. Any field may be missing, and `cardData` is whatever its owner typed.

use protocol::{Code, Problem, Result};
use serde::Deserialize;
use serde_json::Value;
use url::Url;

use super::FEATURED;
use crate::{SpaceCard, SpaceState};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct Space {
    pub id: String,
    pub sdk: Option<String>,
    pub private: Option<bool>,
    pub tags: Option<Vec<String>>,
    pub host: Option<String>,
    pub subdomain: Option<String>,
    pub disabled: Option<bool>,
    pub likes: Option<u32>,
    pub runtime: Value,
    #[serde(rename = "cardData")]
    pub card_data: Value,
    /// Semantic search gives these three in place of `cardData`.
    pub title: Value,
    pub emoji: Value,
    pub ai_short_description: Value,
}

impl Space {
    pub fn state(&self) -> SpaceState {
        match self.stage() {
            _ if self.disabled == Some(true) => SpaceState::Broken,
            "RUNNING" | "RUNNING_BUILDING" | "RUNNING_APP_STARTING" => SpaceState::Running,
            "BUILDING" | "APP_STARTING" => SpaceState::Starting,
            "SLEEPING" | "STOPPED" => SpaceState::Asleep,
            "PAUSED" => SpaceState::Paused,
            "RUNTIME_ERROR" | "BUILD_ERROR" | "CONFIG_ERROR" | "NO_APP_FILE" | "DELETING" => SpaceState::Broken,
            _ => SpaceState::Unknown,
        }
    }

    /// Fails if no amount of waiting would make the Space answer.
    pub fn check_usable(&self) -> Result<()> {
        match self.state() {
            SpaceState::Paused => Err(Code::SpacePaused.about(&self.id)),
            SpaceState::Broken => Err(Code::SpaceCrashed.about(&self.id).detail(self.stage())),
            _ => Ok(()),
        }
    }

    pub fn needs_waking(&self) -> bool {
        matches!(self.state(), SpaceState::Asleep | SpaceState::Starting)
    }

    pub fn address(&self) -> Result<Url> {
        let address = self.host.clone().or_else(|| Some(format!("https://{}.hf.space", self.subdomain.as_ref()?)));
        protocol::web_address(
            &address.ok_or_else(|| Problem::from(Code::HubFailed).detail("the Space has no address"))?,
        )
    }

    pub fn card(&self) -> SpaceCard {
        let text = |first: &Value, second: &Value| {
            let text =
                [first, second].into_iter().filter_map(Value::as_str).map(str::trim).find(|text| !text.is_empty());
            text.map(|text| text.chars().take(300).collect::<String>())
        };
        let (author, name) = self.id.split_once('/').unwrap_or(("", &self.id));
        let featured = FEATURED.iter().find(|featured| featured.slug.eq_ignore_ascii_case(&self.id));
        let title = text(&self.card_data["title"], &self.title).or(featured.map(|featured| featured.title.into()));
        let description = text(&self.card_data["short_description"], &self.ai_short_description);
        SpaceCard {
            slug: self.id.clone(),
            title: title.unwrap_or_else(|| name.to_owned()),
            author: author.to_owned(),
            description: description.or(featured.map(|featured| featured.description.into())).unwrap_or_default(),
            emoji: text(&self.card_data["emoji"], &self.emoji).or(featured.map(|featured| featured.emoji.into())),
            likes: self.likes,
            state: self.state(),
            featured: featured.is_some(),
        }
    }

    fn stage(&self) -> &str {
        self.runtime["stage"].as_str().unwrap_or_default()
    }
}
