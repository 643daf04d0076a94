//! Installed Spaces on disk. The manifest holds exactly the conversation app's
//! keys, because that app refuses any other; ours go in `space_details.json`.

use std::collections::{BTreeMap, BTreeSet};

use protocol::Result;
use serde::{Deserialize, Serialize};
use storage::{Document, Home, Lock};

use crate::listing::{SpaceSetup, StoredTool, ToolSet};
use crate::{Kind, Listing};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Manifest {
    version: u32,
    spaces: Vec<InstalledSpace>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct InstalledSpace {
    slug: String,
    alias: String,
    mcp_url: String,
    private: bool,
    tools: Vec<StoredTool>,
}

impl Document for Manifest {
    const FILE: &'static str = "installed_tool_spaces.json";
    const VERSION: u32 = 2;
}

impl Default for Manifest {
    fn default() -> Self {
        Self { version: Self::VERSION, spaces: Vec::new() }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Details {
    version: u32,
    spaces: BTreeMap<String, Detail>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Detail {
    title: Option<String>,
    emoji: Option<String>,
    destructive: BTreeSet<String>,
    share_token: bool,
}

impl Document for Details {
    const FILE: &'static str = "space_details.json";
    const VERSION: u32 = 1;
}

impl Default for Details {
    fn default() -> Self {
        Self { version: Self::VERSION, spaces: BTreeMap::new() }
    }
}

pub(crate) fn read(home: &Home) -> Result<Vec<Listing>> {
    let (manifest, details): (Manifest, Details) = (home.read()?, home.read()?);
    let join = |space: InstalledSpace| {
        let detail = details.spaces.get(&space.slug).cloned().unwrap_or_default();
        Listing {
            title: detail.title.unwrap_or_else(|| space.slug.rsplit('/').next().unwrap_or_default().to_owned()),
            emoji: detail.emoji,
            name: space.slug,
            alias: space.alias,
            kind: Kind::Space(SpaceSetup {
                mcp_url: space.mcp_url,
                private: space.private,
                share_token: detail.share_token,
            }),
            tools: ToolSet { stored: space.tools, destructive: detail.destructive },
        }
    };
    Ok(manifest.spaces.into_iter().map(join).collect())
}

/// Details are added first and removed last, so that a crash between the two never leaves a Space without its own.
pub(crate) fn write(home: &Home, lock: &Lock, listings: &[Listing]) -> Result<()> {
    let (mut manifest, mut details) = (Manifest::default(), home.read::<Details>()?);
    let before: Manifest = home.read()?;
    for listing in listings.iter().cloned() {
        let Kind::Space(SpaceSetup { mcp_url, private, share_token }) = listing.kind else { continue };
        let detail = Detail {
            title: Some(listing.title),
            emoji: listing.emoji,
            destructive: listing.tools.destructive,
            share_token,
        };
        details.spaces.insert(listing.name.clone(), detail);
        manifest.spaces.push(InstalledSpace {
            slug: listing.name,
            alias: listing.alias,
            mcp_url,
            private,
            tools: listing.tools.stored,
        });
    }
    home.write(lock, &details)?;
    home.write(lock, &manifest)?;
    for gone in before.spaces.iter().filter(|old| manifest.spaces.iter().all(|kept| kept.slug != old.slug)) {
        details.spaces.remove(&gone.slug);
    }
    home.write(lock, &details)
}
