//! Conversations in SQLite: one row for each, and one for each lasting event.

mod opening;
mod turns;
mod whole;

use std::path::PathBuf;

use parking_lot::Mutex;
use protocol::{Code, Event, EventKind, Problem, Result};
use rusqlite::{Connection, ErrorCode, params};

use self::opening::{open, open_to_read};
use crate::ConversationSummary;

const TITLE_CHARACTERS: usize = 120;

type Fallible<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Opens its file on first use, and creates it on the first write.
pub struct Store {
    path: PathBuf,
    connection: Mutex<Option<Connection>>,
    /// Says that a damaged file was moved away in this run.
    set_aside: Mutex<Option<Problem>>,
}

impl Store {
    pub fn new(path: PathBuf) -> Self {
        Self { path, connection: Mutex::default(), set_aside: Mutex::default() }
    }

    /// Opens the file now if there is one, which finds most damage. Other failures show when it is used.
    pub fn check(&self) {
        let _ = self.if_it_exists(|_| Ok(()));
    }

    pub fn set_aside(&self) -> Option<Problem> {
        self.set_aside.lock().clone()
    }

    pub fn append(&self, event: &Event) -> Result<()> {
        self.with_connection(|db| {
            let db = db.unchecked_transaction()?;
            if let EventKind::TurnStarted { text, greeting, profile, .. } = &event.kind {
                let title = turns::start(text, if *greeting { 0 } else { TITLE_CHARACTERS });
                db.prepare_cached(
                    "INSERT INTO conversations (id, title, profile, updated_at) VALUES (?1, ?2, ?3, ?4)
                     ON CONFLICT DO UPDATE SET title = iif(title = '', ?2, title), profile = ?3, updated_at = ?4",
                )?
                .execute(params![event.conversation, title, profile, event.at])?;
            }
            if let EventKind::Heard { text } = &event.kind {
                // A realtime server's transcript may grow after the turn has started.
                db.prepare_cached("UPDATE conversations SET title = ?2 WHERE id = ?1 AND (title = '' OR ?3 = 1)")?
                    .execute(params![event.conversation, turns::start(text, TITLE_CHARACTERS), event.turn])?;
            }
            db.prepare_cached("INSERT INTO events (conversation, event) VALUES (?1, ?2)")?
                .execute(params![event.conversation, serde_json::to_string(event)?])?;
            turns::index(&db, event)?;
            Ok(db.commit()?)
        })
    }

    /// Newest first.
    pub fn conversations(&self) -> Result<Vec<ConversationSummary>> {
        self.if_it_exists(|db| {
            let mut query = db.prepare_cached(
                "SELECT id, title, profile, updated_at, saved FROM conversations ORDER BY updated_at DESC",
            )?;
            let rows = query.query_map([], |row| {
                let (id, title, profile, updated_at, saved) = row.try_into()?;
                Ok(ConversationSummary { id, title, profile, updated_at, saved })
            })?;
            Ok(rows.collect::<rusqlite::Result<_>>()?)
        })
    }

    pub fn events(&self, conversation: &str) -> Result<Vec<Event>> {
        let events: Vec<Event> = self.if_it_exists(|db| {
            let mut query = db.prepare_cached("SELECT event FROM events WHERE conversation = ?1 ORDER BY id")?;
            query.query_and_then([conversation], |row| Ok(serde_json::from_str(row.get_ref(0)?.as_str()?)?))?.collect()
        })?;
        if events.is_empty() { Err(Code::ConversationMissing.into()) } else { Ok(events) }
    }

    pub fn set_saved(&self, conversation: &str, saved: bool) -> Result<()> {
        self.change("UPDATE conversations SET saved = ?2 WHERE id = ?1", params![conversation, saved])
    }

    pub fn delete(&self, conversation: &str) -> Result<()> {
        self.change("DELETE FROM conversations WHERE id = ?1", params![conversation])
    }

    /// Forgets the unsaved conversations last used more than `days` ago.
    pub fn forget_older_than(&self, days: u32) -> Result<()> {
        let cutoff = jiff::Timestamp::now().as_millisecond() - i64::from(days) * 86_400_000;
        self.change("DELETE FROM conversations WHERE NOT saved AND updated_at < ?1", params![cutoff])
    }

    fn change(&self, statement: &str, values: &[&dyn rusqlite::ToSql]) -> Result<()> {
        self.if_it_exists(|db| Ok(db.execute(statement, values).map(drop)?))
    }

    fn if_it_exists<T: Default>(&self, work: impl FnMut(&Connection) -> Fallible<T>) -> Result<T> {
        if self.path.exists() { self.with_connection(work) } else { Ok(T::default()) }
    }

    fn with_connection<T>(&self, mut work: impl FnMut(&Connection) -> Fallible<T>) -> Result<T> {
        let mut slot = self.connection.lock();
        let mut attempt = |slot: &mut Option<Connection>| {
            match slot.take().map_or_else(|| open(&self.path), Ok) {
                Ok(connection) => work(slot.insert(connection)),
                // Not kept, since the folder may become writable.
                Err(error) if error.is::<std::io::Error>() => work(&open_to_read(&self.path).ok_or(error)?),
                Err(error) => Err(error),
            }
        };
        let done = attempt(&mut slot).or_else(|error| {
            let code = error.downcast_ref::<rusqlite::Error>().and_then(rusqlite::Error::sqlite_error_code);
            if !matches!(code, Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt)) {
                return Err(error);
            }
            *slot = None;
            *self.set_aside.lock() = Some(storage::set_aside(&self.path, &["-wal", "-shm"])?.detail(error));
            attempt(&mut slot)
        });
        done.map_err(|error| Code::HistoryUnavailable.about(self.path.display()).detail(error))
    }
}
