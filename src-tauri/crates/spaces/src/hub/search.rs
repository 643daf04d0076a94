use std::collections::HashSet;

use protocol::{Code, Result};
use url::Url;

use super::{Hub, Space, next_page, read_json};
use crate::{SpacePage, SpaceSort, slug};

const MCP_TAG: &str = "mcp-server";
const POLLEN_TAG: &str = "reachy-mini-tool";
const PAGE_SIZE: usize = 24;
const QUERY_CHARACTERS: usize = 250;

impl Hub {
    /// Empty words browse. A slug or an address finds that Space, whatever its tags.
    pub async fn search(&self, words: &str, sort: SpaceSort, cursor: Option<&str>) -> Result<SpacePage> {
        let words: String = words.trim().chars().take(QUERY_CHARACTERS).collect();
        let (spaces, cursor) = match cursor {
            Some(cursor) => self.page(self.own_url(cursor).ok_or(Code::BadRequest)?).await?,
            None if slug::parse(&words).is_some() => match self.named(&words).await {
                // Half of a slug may have been typed so far.
                Err(problem) if problem.code == Code::SpaceMissing => Some(self.first_page(&words, sort).await?)
                    .filter(|(spaces, _)| !spaces.is_empty())
                    .ok_or(problem)?,
                found => (vec![found?], None),
            },
            None => self.first_page(&words, sort).await?,
        };
        let mut seen = HashSet::new();
        let cards = spaces.iter().filter(|space| !space.id.is_empty() && seen.insert(&space.id)).map(Space::card);
        Ok(SpacePage { spaces: cards.collect(), cursor })
    }

    /// The plain search matches only slugs, so a short page is filled up by meaning.
    async fn first_page(&self, words: &str, sort: SpaceSort) -> Result<(Vec<Space>, Option<String>)> {
        let tagged = self.page(self.listing(words, MCP_TAG, sort));
        if words.is_empty() {
            return tagged.await;
        }
        let for_reachy = self.page(self.listing(words, POLLEN_TAG, sort));
        let (tagged, for_reachy, mut spaces) = tokio::join!(tagged, for_reachy, self.featured_matching(words));
        let (tagged, cursor) = tagged?;
        let (for_reachy, _) = for_reachy.unwrap_or_default();
        let is_tagged = |space: &Space| tagged.iter().any(|other| other.id == space.id);
        spaces.extend(for_reachy.into_iter().filter(|space| !is_tagged(space)));
        spaces.extend(tagged);
        if cursor.is_none() && !words.contains('/') {
            spaces.extend(self.by_meaning(words).await.unwrap_or_default());
        }
        Ok((spaces, cursor))
    }

    async fn by_meaning(&self, words: &str) -> Result<Vec<Space>> {
        let mut url = self.url("api/spaces/semantic-search");
        url.query_pairs_mut().extend_pairs([("q", words), ("filter", MCP_TAG), ("includeNonRunning", "true")]);
        let (spaces, _) = self.page(url).await?;
        // This route does not always honour its filter.
        let has_tag = |space: &Space| space.tags.iter().flatten().any(|tag| tag == MCP_TAG);
        Ok(spaces.into_iter().filter(has_tag).take(PAGE_SIZE).collect())
    }

    fn listing(&self, words: &str, tag: &str, sort: SpaceSort) -> Url {
        let sort = match sort {
            SpaceSort::Likes => "likes",
            SpaceSort::Trending => "trendingScore",
            SpaceSort::Newest => "createdAt",
            SpaceSort::Updated => "lastModified",
        };
        let mut url = self.url("api/spaces");
        url.query_pairs_mut()
            .extend_pairs(Some(("search", words)).filter(|_| !words.is_empty()))
            .extend_pairs([("filter", tag), ("sort", sort), ("limit", &PAGE_SIZE.to_string())])
            .extend_pairs(["cardData", "disabled", "likes", "runtime"].map(|field| ("expand", field)));
        url
    }

    pub(super) async fn page(&self, url: Url) -> Result<(Vec<Space>, Option<String>)> {
        let response = self.get(url, None).await?;
        let next = next_page(&response);
        Ok((read_json(response).await?, next))
    }
}
