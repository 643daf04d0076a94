//! Letting go of what is held in memory, when the history is erased or a backup is restored.
//! A conversation that stayed in memory would write its past back to disk with its next turn.

use std::time::Duration;

use parking_lot::Mutex;
use protocol::Result;
use storage::{Home, read_text, write_text};

use crate::Panel;
use crate::view::Topic;

/// Gets a new text each time, which is how other programs learn of it.
pub(crate) const MARK: &str = ".replaced";
const TASK_PATIENCE: Duration = Duration::from_secs(2);

pub(crate) struct Replacements {
    seen: Mutex<Option<String>>,
    /// `--robot` beats a restored choice.
    robot_is_given: bool,
}

impl Replacements {
    pub fn new(home: &Home, robot_is_given: bool) -> Self {
        Self { seen: Mutex::new(mark(home)), robot_is_given }
    }
}

fn mark(home: &Home) -> Option<String> {
    read_text(&home.join(MARK)).ok().flatten()
}

pub(crate) fn announce(home: &Home) -> Result<()> {
    write_text(&home.join(MARK), &uuid::Uuid::new_v4().to_string())
}

impl Panel {
    /// Returns once nothing in this program is writing to the history.
    pub(crate) async fn fall_silent(&self) {
        self.stop_voice().await;
        self.stop_talking();
        self.stop_turn().await;
        let tasks_ended = async {
            while !self.tasks.conversations().is_empty() {
                tokio::time::sleep(Duration::from_millis(10)).await;
            }
        };
        let _ = tokio::time::timeout(TASK_PATIENCE, tasks_ended).await;
    }

    /// Does nothing unless this or another program has announced a replacement since the last time.
    pub(crate) async fn follow_replacement(&self) {
        let now = mark(&self.home);
        if *self.replacements.seen.lock() == now {
            return;
        }
        self.stop_talking();
        self.stop_turn().await;
        self.talk.lock().idle.clear();
        *self.replacements.seen.lock() = now;
        self.tasks.forget_finished();
        self.library.forget_edits();
        self.history_problem.lock().take();
        if self.voice.conversation().is_some() {
            self.move_voice(None, None);
        }
        if let Some(settings) = self.settings().ok().filter(|_| !self.replacements.robot_is_given) {
            self.robot.switch_to(settings.robot).await;
        }
        self.changed(&[Topic::Everything]);
    }
}
