//! Pollen's own tool Spaces, shown first. The texts are used where the Hub has none.

use futures::future::join_all;

use super::{Hub, Space};
use crate::SpaceCard;

pub struct Featured {
    pub slug: &'static str,
    pub(super) title: &'static str,
    pub(super) emoji: &'static str,
    pub(super) description: &'static str,
}

pub const FEATURED: [Featured; 3] = [
    Featured {
        slug: "pollen-robotics/reachy-mini-weather-tool",
        title: "Weather",
        emoji: "🌤️",
        description: "Today's weather forecast for any place: temperature and the chance of rain.",
    },
    Featured {
        slug: "pollen-robotics/reachy-mini-search-tool",
        title: "Web search",
        emoji: "🔎",
        description: "Search the web for news, events and anything else that changes.",
    },
    Featured {
        slug: "pollen-robotics/reachy-mini-time-tool",
        title: "Time",
        emoji: "🕰️",
        description: "The date and the time on the clock, here or in any time zone.",
    },
];

impl Hub {
    /// Never fails: without the Hub the cards have no likes and an unknown state.
    pub async fn featured(&self) -> Vec<SpaceCard> {
        let card = async |slug: &str| {
            self.space(slug).await.unwrap_or_else(|_| Space { id: slug.into(), ..Space::default() }).card()
        };
        join_all(FEATURED.map(|featured| card(featured.slug))).await
    }

    /// The featured Spaces that mention every word and that the Hub confirms.
    pub(super) async fn featured_matching(&self, words: &str) -> Vec<Space> {
        let words = words.to_lowercase();
        let matching = FEATURED.iter().filter(|featured| {
            let text = format!("{} {}", featured.slug, featured.description).to_lowercase();
            words.split_whitespace().all(|word| text.contains(word))
        });
        let lookups: Vec<_> = matching.map(|featured| self.space(featured.slug)).collect();
        join_all(lookups).await.into_iter().flatten().collect()
    }
}
