//! Turns text into vectors. Those of tool descriptions are kept on disk, which is what makes a start quick.

mod mpnet;

use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::sync::Arc;

pub use mpnet::{MOST_WORDS, WIDTH};
use parking_lot::Mutex;
use protocol::{Code, Result};
use rayon::prelude::*;
use rusqlite::Connection;
use sha2::{Digest, Sha256};

use self::mpnet::Mpnet;
use crate::english::words;
use crate::files::{VOCABULARY, WEIGHTS};
pub use crate::layers::{add_scaled, dot};

const TEXTS_PER_BATCH: usize = 24;
/// Change the name when the vectors change.
const NOTEBOOK: &str = "vectors-1.sqlite";

/// Of length one, so `dot` gives the cosine.
pub type Vector = Arc<[f32]>;

/// At length one.
pub fn mean(vectors: impl Iterator<Item = impl AsRef<[f32]>>) -> Vector {
    let mut sum = vec![0.0; WIDTH];
    vectors.for_each(|vector| add_scaled(&mut sum, 1.0, vector.as_ref()));
    let length = dot(&sum, &sum).sqrt().max(f32::EPSILON);
    sum.into_iter().map(|value| value / length).collect()
}

pub struct Reading {
    pub meaning: Vector,
    pub words: Vec<WordReading>,
}

pub struct WordReading {
    /// What the word does in its sentence.
    pub role: Vector,
    /// Comparable with the meaning of a text.
    pub meaning: Vector,
}

pub struct Encoder {
    model: Mpnet,
    notebook: Option<Mutex<Connection>>,
    keeps_readings: bool,
}

impl Encoder {
    pub fn load(folder: &Path) -> Result<Self> {
        let model = Mpnet::load(&WEIGHTS.path(folder), &VOCABULARY.path(folder))
            .map_err(|error| Code::BuiltInDamaged.about(folder.display()).caused_by(&error))?;
        Ok(Self { model, notebook: notebook(&WEIGHTS.path(folder).with_file_name(NOTEBOOK)), keeps_readings: false })
    }

    /// For training, which reads the same sentences on every run. In use, a sentence's reading is never kept.
    #[must_use]
    pub fn keeping_readings(self, file: &Path) -> Self {
        Self { notebook: notebook(file), keeps_readings: true, ..self }
    }

    /// Reads up to `MOST_WORDS` words of each text.
    pub fn read(&self, texts: &[impl AsRef<str>]) -> Vec<Reading> {
        let reading = |numbers: Vec<f32>| {
            let word = |pair: &[f32]| WordReading { role: pair[..WIDTH].into(), meaning: pair[WIDTH..].into() };
            Reading { meaning: numbers[..WIDTH].into(), words: numbers[WIDTH..].chunks(2 * WIDTH).map(word).collect() }
        };
        let notebook = self.notebook.as_ref().filter(|_| self.keeps_readings);
        self.encode(texts, usize::MAX, notebook).into_iter().map(reading).collect()
    }

    /// For texts that come up again and are not private.
    pub fn meanings(&self, texts: &[impl AsRef<str>]) -> Vec<Vector> {
        self.encode(texts, WIDTH, self.notebook.as_ref()).into_iter().map(Vector::from).collect()
    }

    fn encode(&self, texts: &[impl AsRef<str>], length: usize, notebook: Option<&Mutex<Connection>>) -> Vec<Vec<f32>> {
        let key = |text: &str| Sha256::digest(format!("{length} {text}")).to_vec();
        let (mut known, mut new) = (HashMap::new(), Vec::new());
        for text in texts.iter().map(AsRef::as_ref).collect::<HashSet<_>>() {
            match notebook.and_then(|notebook| look_up(&notebook.lock(), &key(text)).ok()) {
                Some(numbers) => drop(known.insert(text, numbers)),
                None => new.push(text),
            }
        }
        let encode_batch = |batch: &[&str]| {
            let words: Vec<Vec<_>> =
                batch.iter().map(|text| words(text).into_iter().map(|word| &text[word.bytes]).collect()).collect();
            self.model.encode(&words.iter().map(Vec::as_slice).collect::<Vec<_>>())
        };
        let cut = |numbers: Vec<f32>| numbers[..length.min(numbers.len())].to_vec();
        let fresh: Vec<_> = new.par_chunks(TEXTS_PER_BATCH).flat_map_iter(encode_batch).map(cut).collect();
        if let Some(notebook) = notebook.filter(|_| !new.is_empty()) {
            let noted = note(&mut notebook.lock(), new.iter().map(|text| key(text)).zip(&fresh));
            noted.unwrap_or_else(|error| tracing::debug!(%error, "vectors were not kept"));
        }
        known.extend(new.into_iter().zip(fresh));
        texts.iter().map(|text| known[text.as_ref()].clone()).collect()
    }
}

/// A folder that is read-only costs time and nothing else.
fn notebook(file: &Path) -> Option<Mutex<Connection>> {
    let connection = Connection::open(file).ok()?;
    connection.execute_batch("CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, numbers BLOB)").ok()?;
    Some(Mutex::new(connection))
}

fn look_up(notebook: &Connection, key: &[u8]) -> rusqlite::Result<Vec<f32>> {
    let mut query = notebook.prepare_cached("SELECT numbers FROM vectors WHERE key = ?")?;
    query.query_row([key], |row| Ok(crate::layers::floats(row.get_ref(0)?.as_blob()?)))
}

fn note<'a>(notebook: &mut Connection, rows: impl Iterator<Item = (Vec<u8>, &'a Vec<f32>)>) -> rusqlite::Result<()> {
    let transaction = notebook.transaction()?;
    for (key, numbers) in rows {
        let bytes: Vec<_> = numbers.iter().flat_map(|number| number.to_le_bytes()).collect();
        transaction.execute("INSERT OR IGNORE INTO vectors VALUES (?, ?)", (key, bytes))?;
    }
    transaction.commit()
}
