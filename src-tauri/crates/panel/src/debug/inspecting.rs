//! Looking into past turns, and exporting them.

use agent::{TurnFilter, TurnOutcome, TurnRow};
use models::{Preset, Provider};
use protocol::{Code, Event, EventKind, Result};
use serde_json::json;

use super::view::{TurnDetail, Warning};
use super::warnings;
use crate::Panel;

/// A realtime server's transcript can come after its turn has started.
fn apply_transcripts(events: &mut [Event]) {
    let mut latest = None;
    for event in events.iter_mut().rev() {
        match &mut event.kind {
            EventKind::Heard { text } => _ = latest.get_or_insert_with(|| text.clone()),
            EventKind::TurnStarted { text, .. } => latest.take().into_iter().for_each(|heard| *text = heard),
            _ => {}
        }
    }
}

impl Panel {
    pub fn turns(&self, filter: &TurnFilter) -> Result<Vec<TurnRow>> {
        let mut rows = self.store.turns(filter)?;
        // A crash or a quit left these open.
        let is_abandoned = |row: &&mut TurnRow| row.outcome == TurnOutcome::Running && !self.is_live(&row.conversation);
        rows.iter_mut().filter(is_abandoned).for_each(|row| row.outcome = TurnOutcome::Stopped);
        Ok(rows)
    }

    pub fn turn(&self, conversation: &str, turn: u32) -> Result<TurnDetail> {
        let mut earlier = self.conversation(conversation)?;
        apply_transcripts(&mut earlier);
        let events: Vec<_> = earlier.extract_if(.., |event| event.turn == turn).collect();
        earlier.retain(|event| event.turn + 1 == turn);
        let Some(EventKind::TurnStarted { profile, model, .. }) = events.first().map(|event| &event.kind) else {
            return Err(Code::ConversationMissing.into());
        };
        let said = |event: &Event| match &event.kind {
            EventKind::TurnStarted { text, greeting: false, .. } => Some(text.clone()),
            _ => None,
        };
        Ok(TurnDetail {
            // The profile may have gone, or been an agent's.
            warnings: self.warnings(profile, model, &events, &earlier).unwrap_or_default(),
            traces: self.store.traces(conversation, turn)?,
            previous: earlier.iter().find_map(said),
            events,
        })
    }

    fn warnings(&self, profile: &str, model: &str, events: &[Event], earlier: &[Event]) -> Result<Vec<Warning>> {
        let (setup, instructions) = (self.setup(profile)?, self.library.read(profile)?.instructions);
        let choice = self.model_choice()?;
        let context = choice.context_tokens.unwrap_or(Preset::of(choice.provider).context_tokens);
        let called = events.iter().filter_map(|event| match &event.kind {
            EventKind::CallStarted { tool, .. } => Some(tool.as_str()),
            _ => None,
        });
        let context = (choice.provider != Provider::BuiltIn).then_some(context);
        let mut found = warnings::about_setup(&setup, &instructions, context, &called.collect::<Vec<_>>());
        if model != protocol::BUILT_IN_MODEL {
            found.extend(warnings::about_turn(events, earlier, &instructions));
        }
        Ok(found)
    }

    /// Writes one turn, or without `turn` the whole conversation, and returns the file's path.
    pub fn export(&self, conversation: &str, turn: Option<u32>) -> Result<String> {
        let mut events = self.conversation(conversation)?;
        events.retain(|event| turn.is_none_or(|turn| event.turn == turn));
        events.sort_by_key(|event| event.turn);
        let with_traces = |events: &[Event]| {
            Ok(
                json!({ "turn": events[0].turn, "events": events, "traces": self.store.traces(conversation, events[0].turn)? }),
            )
        };
        let turns = events.chunk_by(|a, b| a.turn == b.turn).map(with_traces).collect::<Result<Vec<_>>>()?;
        let text = format!("{:#}\n", json!({ "version": 1, "conversation": conversation, "turns": turns }));
        // Our own keys travel in headers, which are not kept. This is for one that was typed or echoed.
        let text = self.keys.redact(text);
        let name = conversation.replace(|letter: char| !letter.is_ascii_alphanumeric(), "");
        let file = self
            .home
            .join("exports")
            .join(turn.map_or(format!("{name}.json"), |turn| format!("{name}-turn-{turn}.json")));
        storage::write_text(&file, &text).map(|()| file.display().to_string())
    }
}
