use std::collections::HashMap;

use parking_lot::Mutex;
use protocol::Arguments;
use tokio::sync::oneshot;

/// What one turn's calls are waiting to hear from the person: a yes, or a filled-in form.
#[derive(Default)]
pub struct Approvals {
    waiting: Mutex<HashMap<u32, oneshot::Sender<Option<Arguments>>>>,
}

impl Approvals {
    /// `None` is a no. A late or repeated answer does nothing.
    pub fn answer(&self, call: u32, answer: Option<Arguments>) {
        if let Some(waiting) = self.waiting.lock().remove(&call) {
            let _ = waiting.send(answer);
        }
    }

    /// Listens before the future is polled, so that no answer can come too early.
    pub(crate) fn open(&self, call: u32) -> impl Future<Output = Option<Arguments>> + use<> {
        let (waiting, answered) = oneshot::channel();
        self.waiting.lock().insert(call, waiting);
        async { answered.await.ok().flatten() }
    }
}
