//! Telling front ends what happens, including what other programs do to the files.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use futures::Stream;
use notify::{RecursiveMode, Watcher};
use tokio::sync::broadcast::error::RecvError;

use crate::Panel;
use crate::view::{Notice, Topic};

/// Editors save in several steps.
const SETTLE: Duration = Duration::from_millis(60);

impl Panel {
    /// Every notice from now on.
    pub fn notices(&self) -> impl Stream<Item = Notice> + Send + use<> {
        let notices =
            futures::stream::unfold(self.notices.subscribe(), async |mut receiver| match receiver.recv().await {
                Ok(notice) => Some((*notice, receiver)),
                Err(RecvError::Lagged(_)) => Some((Notice::Lagged, receiver)),
                Err(RecvError::Closed) => None,
            });
        futures::stream::select(notices, futures::stream::select(self.robot.poses(), self.senses.pictures()))
    }

    /// Runs for as long as a front end is open: keeps the robot connected, and watches the files.
    pub async fn attend(self: Arc<Self>) {
        tokio::spawn(self.clone().attend_robot());
        // Without the watcher, outside edits still apply but show late.
        if let Err(error) = self.relay_changes().await {
            tracing::warn!(%error, "cannot watch the data folder");
        }
    }

    async fn relay_changes(&self) -> notify::Result<()> {
        std::fs::create_dir_all(self.home.root())?;
        let root = std::fs::canonicalize(self.home.root())?;
        let (sender, mut changes) = tokio::sync::mpsc::unbounded_channel();
        let base = root.clone();
        let mut watcher = notify::recommended_watcher(move |change: notify::Result<notify::Event>| {
            let paths = change.into_iter().filter(|change| !change.kind.is_access()).flat_map(|change| change.paths);
            for &topic in paths.flat_map(|path| path.strip_prefix(&base).map_or(&[][..], topics)) {
                let _ = sender.send(topic);
            }
        })?;
        watcher.watch(&root, RecursiveMode::Recursive)?;
        while let Some(first) = changes.recv().await {
            tokio::time::sleep(SETTLE).await;
            let touched: HashSet<_> =
                std::iter::once(first).chain(std::iter::from_fn(|| changes.try_recv().ok())).collect();
            if touched.contains(&Topic::Everything) {
                self.follow_replacement().await;
            }
            self.changed(&Vec::from_iter(touched.into_iter().filter(|topic| *topic != Topic::Everything)));
        }
        Ok(())
    }
}

fn topics(path: &Path) -> &'static [Topic] {
    match path.iter().next().and_then(|first| first.to_str()).unwrap_or_default() {
        // The active profile may be the one that went.
        "profiles" => &[Topic::Profiles, Topic::Settings, Topic::Sources],
        crate::replacement::MARK => &[Topic::Everything],
        "external_tools" => &[Topic::Sources],
        "memory.v1.json" => &[Topic::Memory],
        "prompts" => &[Topic::Profiles],
        "settings.json" => &[Topic::Settings, Topic::Sources, Topic::Profiles],
        name if name.ends_with(".json") => &[Topic::Sources],
        _ => &[],
    }
}
