//! `servers.json`: the installed servers and their cached tools. It names each secret and holds none.

use std::collections::BTreeSet;

use protocol::Result;
use serde::{Deserialize, Serialize};
use storage::{Document, Home, Lock};

use crate::listing::{ServerSetup, StoredTool, ToolSet};
use crate::{Kind, Listing};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Servers {
    version: u32,
    servers: Vec<StoredServer>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct StoredServer {
    name: String,
    alias: String,
    #[serde(flatten)]
    setup: ServerSetup,
    destructive: BTreeSet<String>,
    tools: Vec<StoredTool>,
}

impl Document for Servers {
    const FILE: &'static str = "servers.json";
    const VERSION: u32 = 1;
}

impl Default for Servers {
    fn default() -> Self {
        Self { version: Self::VERSION, servers: Vec::new() }
    }
}

pub(crate) fn read(home: &Home) -> Result<Vec<Listing>> {
    let listing = |StoredServer { name, alias, setup, destructive, tools }| Listing {
        title: name.clone(),
        emoji: None,
        name,
        alias,
        kind: Kind::Server(setup),
        tools: ToolSet { stored: tools, destructive },
    };
    Ok(home.read::<Servers>()?.servers.into_iter().map(listing).collect())
}

pub(crate) fn write(home: &Home, lock: &Lock, listings: &[Listing]) -> Result<()> {
    let stored = |Listing { name, alias, kind, tools, .. }| match kind {
        Kind::Server(setup) => {
            Some(StoredServer { name, alias, setup, destructive: tools.destructive, tools: tools.stored })
        }
        Kind::Space(_) => None,
    };
    home.write(lock, &Servers { servers: listings.iter().cloned().filter_map(stored).collect(), ..Servers::default() })
}
