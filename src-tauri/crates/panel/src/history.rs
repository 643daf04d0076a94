//! Past conversations.

use agent::{ConversationSummary, Session, close_unfinished};
use protocol::{Code, Content, Event, EventKind, Result};

use crate::Panel;
use crate::view::Topic;

impl Panel {
    pub fn conversations(&self) -> Result<Vec<ConversationSummary>> {
        self.forget_expired()?;
        self.store.conversations()
    }

    pub fn conversation(&self, id: &str) -> Result<Vec<Event>> {
        let is_running = self.is_live(id);
        let mut events = self.store.events(id)?;
        // Asked on both sides of the read, since a turn may start or end during it.
        if !is_running && !self.is_live(id) {
            events.extend(close_unfinished(&events));
        }
        Ok(events)
    }

    pub fn save_conversation(&self, id: &str, saved: bool) -> Result<()> {
        self.store.set_saved(id, saved)?;
        self.changed(&[Topic::Conversations]);
        Ok(())
    }

    pub fn delete_conversation(&self, id: &str) -> Result<()> {
        if self.is_live(id) {
            return Err(Code::Busy.into());
        }
        self.talk.lock().idle.retain(|session| session.id() != id);
        self.store.delete(id)?;
        if self.voice.conversation().as_deref() == Some(id) {
            self.move_voice(None, None);
        }
        self.changed(&[Topic::Conversations]);
        Ok(())
    }

    pub(crate) fn resume(&self, id: &str) -> Result<Session> {
        let mut events = self.store.events(id)?;
        let closing = close_unfinished(&events);
        closing.iter().try_for_each(|event| self.store.append(event))?;
        events.extend(closing);
        Ok(Session::resume(id.to_owned(), events))
    }

    pub(crate) fn remember(&self, event: &Event) {
        let mut stored = self.store.append(without_camera_pictures(event).as_ref().unwrap_or(event));
        if event.turn == 1 && matches!(event.kind, EventKind::TurnEnded { .. }) {
            stored = stored.and_then(|()| self.forget_expired());
        }
        *self.history_problem.lock() = stored.err();
    }

    pub(crate) fn is_live(&self, id: &str) -> bool {
        self.busy_with().into_iter().chain(self.tasks.conversations()).any(|live| live == id)
    }

    /// Nothing is forgotten while the settings cannot be read.
    fn forget_expired(&self) -> Result<()> {
        match self.settings().map(|settings| settings.keep_days) {
            Ok(days @ 1..) => self.store.forget_older_than(days),
            _ => Ok(()),
        }
    }
}

fn without_camera_pictures(event: &Event) -> Option<Event> {
    let mut kept = event.is_from_camera().then(|| event.clone())?;
    if let EventKind::CallEnded { content, .. } = &mut kept.kind {
        *content = vec![Content::text("[A camera picture, which was not kept]")];
    }
    Some(kept)
}
