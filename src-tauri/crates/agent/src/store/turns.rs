//! An index of turns and calls, kept up as events arrive, so that the debugger never reads them all.

use protocol::{Event, EventKind, Outcome, Result, Trace, TurnEnd};
use rusqlite::{Connection, named_params, params};
use serde_json::json;

use super::{Fallible, Store};
use crate::{ToolRecord, TurnFilter, TurnOutcome, TurnRow};

pub(super) const SCHEMA: &str = "
    CREATE TABLE turns (
        id INTEGER PRIMARY KEY,
        conversation TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE,
        turn INTEGER NOT NULL,
        at INTEGER NOT NULL,
        profile TEXT NOT NULL,
        model TEXT NOT NULL,
        heard TEXT NOT NULL,
        said TEXT NOT NULL DEFAULT '',
        words TEXT NOT NULL,
        outcome TEXT NOT NULL DEFAULT 'running',
        duration_ms INTEGER NOT NULL DEFAULT 0,
        UNIQUE (conversation, turn)
    );
    CREATE TABLE calls (
        turn INTEGER NOT NULL REFERENCES turns ON DELETE CASCADE,
        call INTEGER NOT NULL,
        tool TEXT NOT NULL,
        outcome TEXT,
        duration_ms INTEGER,
        PRIMARY KEY (turn, call)
    ) WITHOUT ROWID;
    CREATE INDEX calls_by_tool ON calls (tool, duration_ms, outcome);
    CREATE TABLE traces (
        id INTEGER PRIMARY KEY,
        conversation TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE,
        turn INTEGER NOT NULL,
        trace TEXT NOT NULL
    );
    CREATE INDEX traces_by_turn ON traces (conversation, turn);";
const PAGE: u32 = 100;
const ROW_CHARACTERS: usize = 400;
const SEARCHED_CHARACTERS: usize = 4000;
/// Each request repeats its conversation, so only the latest are kept: about a thousand turns' worth.
const TRACE_IDS_KEPT: i64 = 5000;
/// A large trace uses up several IDs, which bounds them all at 100 MB.
const BYTES_PER_TRACE_ID: usize = 20_000;

fn word(value: impl serde::Serialize) -> String {
    json!(value).as_str().unwrap_or_default().to_owned()
}

pub(super) fn start(text: &str, characters: usize) -> String {
    text.chars().take(characters).collect()
}

pub(super) fn index(db: &Connection, Event { kind, conversation, turn, at, .. }: &Event) -> Fallible<()> {
    const THIS: &str = "conversation = ?1 AND turn = ?2";
    let run = |statement: &str, more: &[&dyn rusqlite::ToSql]| {
        db.prepare_cached(statement)?.execute([params![conversation, turn], more].concat().as_slice())
    };
    // SQLite folds the case of ASCII only, so the text is searched in a copy that Rust has lowered.
    let words = |text: &str| start(text, SEARCHED_CHARACTERS).to_lowercase() + "\n";
    match kind {
        EventKind::TurnStarted { text, profile, model, .. } => run(
            "INSERT OR IGNORE INTO turns (conversation, turn, at, profile, model, heard, words) VALUES (?, ?, ?, ?, ?, ?, ?)",
            params![at, profile, model, start(text, ROW_CHARACTERS), words(text)],
        ),
        EventKind::Heard { text } => run(
            &format!("UPDATE turns SET heard = ?3, words = words || ?4 WHERE {THIS}"),
            params![start(text, ROW_CHARACTERS), words(text)],
        ),
        EventKind::Replied { text } => run(
            &format!("UPDATE turns SET said = ?3, words = words || ?4 WHERE {THIS}"),
            params![start(text, ROW_CHARACTERS), words(text)],
        ),
        EventKind::CallStarted { call, tool, .. } => run(
            &format!("INSERT OR IGNORE INTO calls (turn, call, tool) SELECT id, ?3, ?4 FROM turns WHERE {THIS}"),
            params![call, tool],
        ),
        EventKind::CallEnded { call, outcome, duration_ms, .. } => {
            let ran = matches!(outcome, Outcome::Ok | Outcome::Error | Outcome::Timeout).then_some(duration_ms);
            // A background call can fail after its turn has ended.
            if !matches!(outcome, Outcome::Ok | Outcome::Cancelled) {
                run(&format!("UPDATE turns SET outcome = 'toolFailed' WHERE {THIS} AND outcome = 'done'"), &[])?;
            }
            run(
                &format!(
                    "UPDATE calls SET outcome = ?4, duration_ms = ?5 WHERE call = ?3 AND turn = (SELECT id FROM turns WHERE {THIS})"
                ),
                params![call, word(outcome), ran],
            )
        }
        EventKind::TurnEnded { reason, .. } => {
            let outcome = match reason {
                TurnEnd::Done | TurnEnd::DryRun => TurnOutcome::Done,
                TurnEnd::Stopped => TurnOutcome::Stopped,
                TurnEnd::Failed => TurnOutcome::Failed,
            };
            run(
                &format!(
                    "UPDATE turns SET duration_ms = max(0, ?3 - at), outcome = iif(?4 = 'done' AND EXISTS (
                         SELECT 1 FROM calls WHERE calls.turn = turns.id AND calls.outcome NOT IN ('ok', 'cancelled')
                     ), 'toolFailed', ?4) WHERE {THIS}"
                ),
                params![at, word(outcome)],
            )
        }
        _ => Ok(0),
    }?;
    Ok(())
}

impl Store {
    /// Newest first, a page at a time.
    pub fn turns(&self, filter: &TurnFilter) -> Result<Vec<TurnRow>> {
        self.if_it_exists(|db| {
            let mut query = db.prepare_cached(
                "SELECT json_object('id', id, 'conversation', conversation, 'turn', turn, 'at', at, 'profile', profile,
                        'model', model, 'heard', heard, 'said', said, 'outcome', outcome, 'durationMs', duration_ms,
                        'calls', json((SELECT json_group_array(json_object('tool', tool, 'outcome', outcome))
                                       FROM calls WHERE calls.turn = turns.id)))
                 FROM turns
                 WHERE id < :before AND at BETWEEN :since AND :until
                   AND (:profile IS NULL OR profile = :profile) AND (:outcome IS NULL OR outcome = :outcome)
                   AND (:text = '' OR instr(words, :text))
                   AND (:tool IS NULL OR id IN (SELECT turn FROM calls WHERE tool = :tool))
                 ORDER BY id DESC LIMIT :page",
            )?;
            let values = named_params! {
                ":before": filter.before_id.unwrap_or(i64::MAX),
                ":since": filter.since.unwrap_or(i64::MIN),
                ":until": filter.until.unwrap_or(i64::MAX),
                ":profile": filter.profile,
                ":outcome": filter.outcome.map(word),
                ":text": filter.text.as_deref().unwrap_or_default().trim().to_lowercase(),
                ":tool": filter.tool,
                ":page": PAGE,
            };
            query.query_and_then(values, |row| Ok(serde_json::from_str(row.get_ref(0)?.as_str()?)?))?.collect()
        })
    }

    /// The most used first.
    pub fn tool_records(&self) -> Result<Vec<ToolRecord>> {
        self.if_it_exists(|db| {
            let mut totals = db.prepare_cached(
                "SELECT tool, count(*), count(duration_ms), count(*) FILTER (WHERE outcome NOT IN ('ok', 'cancelled'))
                 FROM calls GROUP BY tool ORDER BY 2 DESC",
            )?;
            let mut slowest = db.prepare_cached(
                "SELECT duration_ms FROM calls WHERE tool = ? ORDER BY duration_ms DESC LIMIT 1 OFFSET ?",
            )?;
            let record = |row: &rusqlite::Row| {
                let (tool, calls, timed, failures): (String, u32, u32, u32) = row.try_into()?;
                let mut after = |slower: u32| slowest.query_row(params![tool, slower], |row| row.get(0));
                let (median_ms, slow_ms) = (after(timed / 2)?, after(timed / 20)?);
                Fallible::Ok(ToolRecord { tool, calls, failures, median_ms, slow_ms })
            };
            totals.query_and_then([], record)?.collect()
        })
    }

    pub fn append_trace(&self, conversation: &str, turn: u32, trace: &Trace) -> Result<()> {
        self.with_connection(|db| {
            let db = db.unchecked_transaction()?;
            let trace = serde_json::to_string(trace)?;
            let ids = trace.len().div_ceil(BYTES_PER_TRACE_ID) as i64;
            db.prepare_cached("INSERT INTO traces SELECT coalesce(max(id), 0) + ?, ?, ?, ? FROM traces")?
                .execute(params![ids, conversation, turn, trace])?;
            db.prepare_cached("DELETE FROM traces WHERE id <= ?")?
                .execute([db.last_insert_rowid() - TRACE_IDS_KEPT])?;
            Ok(db.commit()?)
        })
    }

    pub fn traces(&self, conversation: &str, turn: u32) -> Result<Vec<Trace>> {
        self.if_it_exists(|db| {
            let mut query =
                db.prepare_cached("SELECT trace FROM traces WHERE conversation = ? AND turn = ? ORDER BY id")?;
            let read = |row: &rusqlite::Row| Ok(serde_json::from_str(row.get_ref(0)?.as_str()?)?);
            query.query_and_then(params![conversation, turn], read)?.collect()
        })
    }
}
