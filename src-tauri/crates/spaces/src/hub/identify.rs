//! Finding the Space that someone means.

use std::collections::BTreeSet;

use futures::future::join_all;
use protocol::{Code, Result};

use super::{FEATURED, Hub, Space};
use crate::naming;
use crate::slug::{self, SpaceName};

/// An owner's name seldom has more words than this.
const OWNER_WORDS: usize = 4;

impl Hub {
    pub(crate) async fn named(&self, typed: &str) -> Result<Space> {
        match slug::parse(typed).ok_or_else(|| Code::SlugInvalid.about(typed.trim()))? {
            SpaceName::Slug(slug) => self.space(&slug).await,
            SpaceName::Subdomain(subdomain) => {
                self.space(&self.slug_with_alias(&naming::alias(&subdomain)).await?).await
            }
        }
    }

    /// An alias has lost the slug's punctuation, so this asks about each owner that it could start with.
    pub async fn slug_with_alias(&self, alias: &str) -> Result<String> {
        let fits = |slug: &str| naming::alias(slug).eq_ignore_ascii_case(alias);
        if let Some(featured) = FEATURED.iter().find(|featured| fits(featured.slug)) {
            return Ok(featured.slug.to_owned());
        }
        let numbered = alias.strip_prefix("space_").filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
        let words: Vec<_> = naming::words(numbered.unwrap_or(alias)).collect();
        let splits = (1..words.len().min(OWNER_WORDS + 1)).map(|count| words.split_at(count));
        let lookups: Vec<_> = splits.map(|(owner, name)| self.spaces_like(owner.join("-"), name)).collect();
        let mut slugs = BTreeSet::new();
        for found in join_all(lookups).await {
            slugs.extend(found?.into_iter().map(|space| space.id).filter(|slug| fits(slug)));
        }
        match slugs.pop_first() {
            Some(only) if slugs.is_empty() => Ok(only),
            first => Err(Code::SpaceNotIdentified
                .about(alias)
                .detail(first.into_iter().chain(slugs).collect::<Vec<_>>().join(", "))),
        }
    }

    async fn spaces_like(&self, owner: String, name: &[&str]) -> Result<Vec<Space>> {
        let longest = name.iter().copied().max_by_key(|word| word.len()).unwrap_or_default();
        let mut url = self.url("api/spaces");
        url.query_pairs_mut().extend_pairs([("author", owner.as_str()), ("search", longest), ("limit", "1000")]);
        Ok(self.page(url).await?.0)
    }
}
