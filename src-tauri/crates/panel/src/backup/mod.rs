//! Everything that is the person's own, as one file and back.

mod archive;
mod grants;
mod swap;
pub mod view;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use agent::Store;
use local_tools::LocalState;
use profiles::{Library, Memory, Origin};
use protocol::{Code, Problem, Result};
use spaces::Catalog;
use storage::{Home, Lock, unwritable};

use self::archive::damaged;
pub use self::archive::{MOST_BACKUP_BYTES, backup_too_large};
use self::swap::Draft;
pub(crate) use self::swap::recover;
use self::view::{BackupPreview, BackupRestored, Grant};
use crate::Panel;
use crate::settings::Settings;

const EXTENSION: &str = ".reachy-backup";
pub(crate) const HISTORY: &str = "history.sqlite";
/// Where a restore keeps what it replaces.
const KEPT: &str = "backups";
const FOLDERS: [&str; 6] = ["profiles", "prompts", "external_tools", "trash", "exports", "results"];
const DOCUMENTS: [&str; 7] = [
    "space_details.json",
    "installed_tool_spaces.json",
    "servers.json",
    "combined_tools.json",
    "memory.v1.json",
    "pushed.json",
    "settings.json",
];

impl Panel {
    /// Replaces an older backup at `file`, and nothing else.
    pub async fn back_up(self: &Arc<Self>, file: PathBuf) -> Result<()> {
        self.off_thread(move |panel| {
            let file = std::path::absolute(&file).map_err(|error| unwritable(&file, &error))?;
            if file.exists() && !archive::is_backup(&file) {
                return Err(Code::ExportTargetTaken.about(file.display()));
            }
            let draft = Draft::new(&panel.home, &panel.store)?;
            // A backup that could not be restored is worse than none.
            check_documents(&panel.home)?;
            let beside = tempfile::Builder::new().prefix(".reachy-panel-").tempdir_in(file.parent().unwrap_or(&file));
            let beside = beside.map_err(|error| unwritable(&file, &error))?;
            write(&panel.home, &panel.store, &draft.lock, beside.path(), &file)
        })
        .await
    }

    /// Changes nothing.
    pub async fn preview_restore(self: &Arc<Self>, file: PathBuf) -> Result<BackupPreview> {
        self.off_thread(move |panel| {
            let draft = Draft::new(&panel.home, &panel.store)?;
            let (home, made_at) = unpack(&file, &draft)?;
            let conversations = Store::new(home.join(HISTORY));
            let (all, days) = (conversations.conversations()?.len(), home.read::<Settings>()?.keep_days);
            if days > 0 {
                conversations.forget_older_than(days)?;
            }
            let profiles = Library::new(home.clone()).list()?;
            Ok(BackupPreview {
                made_at,
                profiles: profiles.iter().filter(|profile| profile.origin != Origin::Bundled).count() as u32,
                sources: Catalog::listings_in(&home)?.len() as u32,
                conversations: all as u32,
                expired: (all - conversations.conversations()?.len()) as u32,
                memories: Memory::new(home.clone()).facts()?.len() as u32,
                grants: block_on(panel.withhold(&home, &[])).map_err(damaged)?,
            })
        })
        .await
    }

    /// Replaces everything with the backup, less the grants that are not `agreed`.
    pub async fn restore(self: &Arc<Self>, file: PathBuf, agreed: Vec<Grant>) -> Result<BackupRestored> {
        self.fall_silent().await;
        let replace = move |panel: &Self| {
            let draft = Draft::new(&panel.home, &panel.store)?;
            let (home, _) = unpack(&file, &draft)?;
            let withheld = block_on(panel.withhold(&home, &agreed))?;
            let previous = keep_present(&panel.home, &panel.store, &draft.lock, &home.join(".present"))?;
            draft.commit(&panel.store).map(|()| (previous.display().to_string(), withheld))
        };
        let replaced = self.off_thread(replace).await;
        self.follow_replacement().await;
        let (previous, withheld) = replaced?;
        let waiting = self.local_files().into_iter().flatten();
        let waiting = waiting.filter(|file| !matches!(file.state, LocalState::Ready { .. }));
        Ok(BackupRestored { previous, withheld, scripts: waiting.map(|file| file.file).collect() })
    }

    /// Runs `erase` under the data folder's lock, and does the same to the backups that restores have kept:
    /// each loses the names that are `unwanted`, and its history is given to `edit`.
    pub(crate) fn erase_everywhere(
        &self,
        erase: impl FnOnce(&Lock) -> Result<()>,
        unwanted: impl Fn(&str) -> bool,
        edit: impl Fn(&Store) -> Result<()>,
    ) -> Result<()> {
        let draft = Draft::new(&self.home, &self.store)?;
        erase(&draft.lock)?;
        let kept = fs::read_dir(self.home.join(KEPT)).into_iter().flatten().flatten().map(|entry| entry.path());
        for file in kept.filter(|file| file.to_string_lossy().ends_with(EXTENSION)).collect::<Vec<_>>() {
            let scratch = tempfile::tempdir_in(draft.folder()).map_err(|error| unwritable(&file, &error))?;
            let copy = scratch.path().join("copy");
            archive::copy_without(&file, &copy, &unwanted, |history| edit(&Store::new(history.to_owned())))
                .map_err(|problem| Code::BackupNotErased.about(file.display()).detail(problem))?;
            fs::rename(copy, &file).map_err(|error| unwritable(&file, &error))?;
        }
        Ok(())
    }

    /// For work on files that may take seconds.
    pub(crate) async fn off_thread<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&Self) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let panel = self.clone();
        let done = tokio::task::spawn_blocking(move || work(&panel)).await;
        done.unwrap_or_else(|error| Err(Problem::from(Code::BadRequest).detail(error)))
    }
}

fn block_on<T>(work: impl Future<Output = T>) -> T {
    tokio::runtime::Handle::current().block_on(work)
}

/// `scratch` must be on the same disk as `file`, which appears whole or not at all.
fn write(home: &Home, store: &Store, _: &Lock, scratch: &Path, file: &Path) -> Result<()> {
    let (history, packed) = (scratch.join(HISTORY), scratch.join("backup"));
    store.copy_to(&history)?;
    archive::pack(home.root(), &history, &packed)?;
    fs::rename(packed, file).map_err(|error| unwritable(file, &error))
}

/// Takes damaged files as they are, since they may be why the person is restoring.
fn keep_present(home: &Home, store: &Store, lock: &Lock, scratch: &Path) -> Result<PathBuf> {
    let time = jiff::Timestamp::now().strftime("%Y%m%d-%H%M%S%.3f");
    let file = home.join(KEPT).join(format!("before-restore-{time}{EXTENSION}"));
    [scratch, &home.join(KEPT)].iter().try_for_each(fs::create_dir_all).map_err(|error| unwritable(&file, &error))?;
    write(home, store, lock, scratch, &file).map(|()| file)
}

fn check_documents(home: &Home) -> Result<()> {
    home.read::<Settings>()?;
    home.read::<crate::combining::File>()?;
    home.read::<crate::travel::PushRecord>()?;
    Memory::new(home.clone()).facts()?;
    Catalog::listings_in(home).map(drop)
}

/// Returns the backup as a data folder that is known to open, and when it was made.
fn unpack(file: &Path, draft: &Draft) -> Result<(Home, i64)> {
    let (home, made_at) = (Home::new(draft.folder()), archive::unpack(file, &draft.folder())?);
    let refuse = |problem: Problem| match problem.code {
        Code::FileTooNew => Code::BackupTooNew.into(),
        _ => {
            let name = problem.subjects.first().and_then(|path| Path::new(path).file_name()).unwrap_or_default();
            damaged(format_args!("{}: {}", name.display(), problem.detail.as_ref().unwrap_or(&problem.message)))
        }
    };
    check_documents(&home).map_err(refuse)?;
    let (history, stranger) = (home.join(HISTORY), home.join("stranger.sqlite"));
    if history.exists() {
        fs::rename(&history, &stranger).map_err(|error| unwritable(&history, &error))?;
    }
    Store::rebuild(&stranger, &history).map_err(|error| match error.downcast::<Problem>() {
        Ok(problem) => refuse(*problem),
        Err(error) => damaged(format_args!("{HISTORY}: {error}")),
    })?;
    Ok((home, made_at))
}
