//! Opens the history's file, and brings it to the current version.

use std::path::Path;
use std::time::Duration;

use protocol::Code;
use rusqlite::Connection;
use url::Url;

use super::{Fallible, turns};

const VERSION: u32 = 2;
const SCHEMA: &str = "
    CREATE TABLE IF NOT EXISTS conversations (
        id TEXT PRIMARY KEY,
        title TEXT NOT NULL,
        profile TEXT NOT NULL,
        updated_at INTEGER NOT NULL,
        saved INTEGER NOT NULL DEFAULT 0
    );
    CREATE TABLE IF NOT EXISTS events (
        id INTEGER PRIMARY KEY,
        conversation TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE,
        event TEXT NOT NULL
    );
    CREATE INDEX IF NOT EXISTS events_by_conversation ON events (conversation);";

pub(super) fn open(path: &Path) -> Fallible<Connection> {
    path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    // Two programs switching a new file to WAL together fail without waiting, so they take turns.
    let opening = std::fs::File::options().append(true).create(true).open(path.with_extension("lock"))?;
    opening.lock()?;
    let db = Connection::open(path)?;
    db.busy_timeout(Duration::from_secs(5))?;
    let version = version_of(&db)?;
    if version > VERSION {
        return Err(Code::FileTooNew.about(path.display()).into());
    }
    db.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;",
    )?;
    if version < VERSION {
        upgrade(&db)?;
    }
    Ok(db)
}

/// For a folder that cannot be written to, where SQLite can make neither its log nor the log's index.
pub(super) fn open_to_read(path: &Path) -> Option<Connection> {
    let mut address = Url::from_file_path(path).ok()?;
    let has_log = path.with_extension("sqlite-wal").exists();
    address.set_query(Some(if has_log { "mode=ro" } else { "mode=ro&immutable=1" }));
    let db = Connection::open(address.as_str()).ok()?;
    (version_of(&db) == Ok(VERSION)).then_some(db)
}

fn version_of(db: &Connection) -> rusqlite::Result<u32> {
    db.pragma_query_value(None, "user_version", |row| row.get(0))
}

/// From an empty file, or from version 1, which had the events and no index of them.
fn upgrade(db: &Connection) -> Fallible<()> {
    let db = db.unchecked_transaction()?;
    db.execute_batch(&[SCHEMA, turns::SCHEMA].concat())?;
    let mut stored = db.prepare("SELECT event FROM events ORDER BY id")?;
    for event in stored.query_map([], |row| row.get::<_, String>(0))? {
        // One that cannot be read is reported when its conversation is opened.
        serde_json::from_str(&event?).iter().try_for_each(|event| turns::index(&db, event))?;
    }
    drop(stored);
    db.pragma_update(None, "user_version", VERSION)?;
    Ok(db.commit()?)
}
