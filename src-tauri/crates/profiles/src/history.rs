//! One profile's undo and redo stacks, kept while the app runs.

use std::time::{Duration, Instant};

use crate::ProfileFile;

const DEPTH: usize = 100;
/// Saves this close together are one stretch of typing, and one step to undo.
const TYPING_PAUSE: Duration = Duration::from_secs(3);

/// A file going from one stored text to another. `None` is no file.
#[derive(Clone, Debug)]
pub(crate) struct Change {
    pub file: ProfileFile,
    pub from: Option<String>,
    pub to: Option<String>,
}

impl Change {
    fn reversed(self) -> Self {
        Self { file: self.file, from: self.to, to: self.from }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Direction {
    Undo,
    Redo,
}

/// Each stack holds the changes that would step in its direction.
#[derive(Default)]
pub(crate) struct History {
    undo: Vec<Change>,
    redo: Vec<Change>,
    last_typed: Option<Instant>,
}

impl History {
    pub fn record(&mut self, change: Change) {
        let typed = change.file != ProfileFile::Tools;
        let still_typing = typed && self.last_typed.is_some_and(|at| at.elapsed() < TYPING_PAUSE);
        self.last_typed = typed.then(Instant::now);
        self.redo.clear();
        match self.undo.last_mut() {
            Some(last) if still_typing && last.file == change.file && last.from == change.from => last.from = change.to,
            _ => self.undo.push(change.reversed()),
        }
        if self.undo.len() > DEPTH {
            self.undo.remove(0);
        }
    }

    pub fn peek(&self, direction: Direction) -> Option<&Change> {
        match direction {
            Direction::Undo => self.undo.last(),
            Direction::Redo => self.redo.last(),
        }
    }

    /// Notes that the change from `peek` was made.
    pub fn advance(&mut self, direction: Direction) {
        let (source, target) = match direction {
            Direction::Undo => (&mut self.undo, &mut self.redo),
            Direction::Redo => (&mut self.redo, &mut self.undo),
        };
        target.extend(source.pop().map(Change::reversed));
        self.last_typed = None;
    }
}
