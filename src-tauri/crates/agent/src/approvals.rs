use std::collections::HashMap;

use parking_lot::Mutex;
use tokio::sync::oneshot;

/// The questions that one turn is waiting on, by call.
#[derive(Default)]
pub struct Approvals {
    waiting: Mutex<HashMap<u32, oneshot::Sender<bool>>>,
}

impl Approvals {
    /// A late or repeated answer does nothing.
    pub fn decide(&self, call: u32, allow: bool) {
        if let Some(answer) = self.waiting.lock().remove(&call) {
            let _ = answer.send(allow);
        }
    }

    pub(crate) fn open(&self, call: u32) -> oneshot::Receiver<bool> {
        let (answer, answered) = oneshot::channel();
        self.waiting.lock().insert(call, answer);
        answered
    }
}
