//! Servers used for one run and never recorded, as a tiny-agents file asks.

use std::collections::HashMap;

use futures::future::join_all;
use protocol::{Problem, id_key};

use crate::site::Site;
use crate::{Catalog, RemoteSource, Server, Watcher, naming};

impl Catalog {
    /// Connects to all at once, and returns those that answered and why the others did not.
    ///
    /// Prompts written for tiny-agents name tools as their servers do, so a tool keeps
    /// that name unless another tool, or one of the `reserved` names, has it too.
    pub async fn open_all(
        &self,
        servers: Vec<Server>,
        reserved: &[&str],
        watcher: Option<Watcher<'_>>,
    ) -> (Vec<RemoteSource>, Vec<Problem>) {
        let (mut reached, mut problems) = (Vec::new(), Vec::new());
        for surveyed in join_all(servers.into_iter().map(|server| self.open(server, watcher))).await {
            match surveyed {
                Ok(found) => reached.push(found),
                Err(problem) => problems.push(problem),
            }
        }
        let names =
            reached.iter().flat_map(|(site, _)| &site.listing.tools.stored).map(|tool| tool.remote_name.as_str());
        let mut uses = HashMap::<_, usize>::new();
        names.chain(reserved.iter().copied()).for_each(|name| *uses.entry(id_key(name)).or_default() += 1);
        let source = |(mut site, connection): (Site, _)| {
            for tool in &mut site.listing.tools.stored {
                if uses[&id_key(&tool.remote_name)] == 1 && naming::alias_in(&tool.remote_name).is_none() {
                    tool.local_name.clone_from(&tool.remote_name);
                }
            }
            RemoteSource::new(site, Some(connection))
        };
        (reached.into_iter().map(source).collect(), problems)
    }
}
