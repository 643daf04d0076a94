//! The history as a whole: copying it, replacing it and erasing it. All of it is done through SQLite and
//! never by moving the file, which another program may have open.

use std::path::Path;

use protocol::Result;
use rusqlite::Connection;

use super::{Fallible, Store, open};

/// Each comes after the tables that it refers to.
const TABLES: [&str; 5] = ["conversations", "events", "turns", "calls", "traces"];

impl Store {
    /// Writes one moment of the history to a new file. With no history it writes nothing.
    pub fn copy_to(&self, file: &Path) -> Result<()> {
        self.if_it_exists(|db| {
            // A first try that met damage leaves half a file.
            let _ = std::fs::remove_file(file);
            Ok(db.execute("VACUUM INTO ?", [text(file)?]).map(drop)?)
        })
    }

    /// Makes a sound history at `file` from the rows of a `stranger`'s, which is upgraded on the way.
    /// Nothing else is taken from it.
    pub fn rebuild(stranger: &Path, file: &Path) -> Fallible<()> {
        let own = open(file)?;
        if !stranger.exists() {
            return Ok(());
        }
        let is_sound: bool = Connection::open(stranger)?.query_row(
            "SELECT NOT EXISTS (SELECT 1 FROM sqlite_schema WHERE type NOT IN ('table', 'index') OR sql LIKE '%VIRTUAL%')
                AND (SELECT quick_check FROM pragma_quick_check(1)) = 'ok'",
            [],
            |row| row.get(0),
        )?;
        if !is_sound {
            return Err("the history in it is not sound".into());
        }
        drop(open(stranger)?);
        replace_rows(&own, stranger)
    }

    /// In one transaction. `file` must come from `rebuild`.
    pub fn replace_with(&self, file: &Path) -> Result<()> {
        self.with_connection(|db| replace_rows(db, file))
    }

    /// Saved conversations too.
    pub fn erase(&self) -> Result<()> {
        self.scrub("DELETE FROM conversations")
    }

    pub fn erase_traces(&self) -> Result<()> {
        self.scrub("DELETE FROM traces")
    }

    /// Leaves no copy of the deleted rows in a free page or in the write-ahead log.
    fn scrub(&self, deletion: &str) -> Result<()> {
        self.if_it_exists(|db| {
            for statement in [deletion, "VACUUM"] {
                db.execute_batch(statement)?;
                if db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))? {
                    return Err("another program is reading it".into());
                }
            }
            Ok(())
        })
    }
}

fn replace_rows(db: &Connection, file: &Path) -> Fallible<()> {
    db.execute("ATTACH ? AS other", [text(file)?])?;
    let copy = || {
        let db = db.unchecked_transaction()?;
        db.execute_batch("DELETE FROM main.conversations")?;
        for table in TABLES {
            db.execute_batch(&format!("INSERT INTO main.{table} SELECT * FROM other.{table}"))?;
        }
        db.commit()
    };
    let copied = copy();
    Ok(copied.and(db.execute_batch("DETACH other"))?)
}

fn text(path: &Path) -> Fallible<&str> {
    Ok(path.to_str().ok_or("the path is not Unicode")?)
}
