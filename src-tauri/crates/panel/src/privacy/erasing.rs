//! Erasing so that no copy is left in the data folder.

use std::fs;
use std::sync::Arc;

use agent::Store;
use protocol::Result;
use storage::{Lock, unwritable};

use super::view::Erasable;
use crate::backup::HISTORY;
use crate::view::Topic;
use crate::{Panel, replacement};

const MEMORY: &str = "memory.v1.json";
/// The folders, from the data folder, in which `holds_conversation` finds anything.
const SEARCHED: [&str; 3] = ["", "exports/", "results/"];

/// Besides the history itself: a damaged one that was set aside, exported turns, and saved results.
fn holds_conversation(name: &str) -> bool {
    match name.split_once('/') {
        None => name.strip_prefix(HISTORY).is_some_and(|rest| rest.starts_with(".damaged-")),
        Some(("exports", file)) => file.ends_with(".json") && !file.contains('/'),
        Some((folder, _)) => folder == "results",
    }
}

impl Panel {
    /// Stops the conversation under way, which knows what is being erased.
    pub async fn erase(self: &Arc<Self>, what: Erasable) -> Result<()> {
        self.fall_silent().await;
        let erased = self.off_thread(move |panel| match what {
            Erasable::History => panel.erase_history(),
            Erasable::Memories => panel.erase_memories(),
        });
        let erased = erased.await;
        self.follow_replacement().await;
        self.changed(&[Topic::Memory]);
        erased
    }

    fn erase_history(&self) -> Result<()> {
        let here = |_: &Lock| {
            self.store.erase()?;
            replacement::announce(&self.home)?;
            for folder in SEARCHED {
                let files = fs::read_dir(self.home.join(folder)).into_iter().flatten().flatten();
                let is_doomed = |file: &fs::DirEntry| {
                    holds_conversation(&format!("{folder}{}", file.file_name().display())) && !file.path().is_dir()
                };
                for path in files.filter(is_doomed).map(|file| file.path()) {
                    fs::remove_file(&path).map_err(|error| unwritable(&path, &error))?;
                }
            }
            Ok(())
        };
        self.erase_everywhere(here, |name| name == HISTORY || holds_conversation(name), Store::erase)
    }

    /// Traces go too, since each request to a model lists the memories.
    fn erase_memories(&self) -> Result<()> {
        let here = |lock: &Lock| self.memory.erase_all(lock).and_then(|()| self.store.erase_traces());
        self.erase_everywhere(here, |name| name == MEMORY, Store::erase_traces)
    }
}
