//! Reading stored events back.

use std::collections::{BTreeMap, HashMap};

use protocol::{Code, Content, Event, EventKind, Message, Outcome, ProposedCall, TurnEnd};
use serde_json::Value;

use crate::executor::result_for_model;

/// The conversation as a model remembers it. A call that never ended is left out.
pub(crate) fn messages(events: &[Event]) -> Vec<Message> {
    let results: HashMap<_, _> = events
        .iter()
        .filter_map(|event| match &event.kind {
            EventKind::CallEnded { call, outcome, content, .. } => Some((*call, (*outcome, content))),
            _ => None,
        })
        .collect();
    let mut messages = Vec::new();
    for event in events {
        match (&event.kind, messages.last_mut()) {
            (EventKind::TurnStarted { text, .. }, _) => messages.push(Message::Person(text.clone())),
            (EventKind::RoundStarted { .. }, _) => {
                messages.push(Message::Model { text: String::new(), calls: Vec::new() })
            }
            (EventKind::Replied { text: said }, Some(Message::Model { text, .. })) => text.clone_from(said),
            (EventKind::CallStarted { call, tool, arguments, .. }, Some(Message::Model { calls, .. })) => {
                let proposed = ProposedCall { tool: tool.clone(), arguments: Value::Object(arguments.clone()) };
                calls.extend(
                    results.get(call).map(|(outcome, content)| (proposed, result_for_model(*outcome, content))),
                );
            }
            _ => {}
        }
    }
    messages
        .retain(|message| !matches!(message, Message::Model { text, calls } if text.is_empty() && calls.is_empty()));
    messages
}

/// The events that end a turn which a crash or a quit left open. None if the last turn ended.
pub fn close_unfinished(events: &[Event]) -> Vec<Event> {
    let Some(last) = events.last().filter(|last| !matches!(last.kind, EventKind::TurnEnded { .. })) else {
        return Vec::new();
    };
    let mut open = BTreeMap::new();
    for event in events.iter().filter(|event| event.turn == last.turn) {
        match &event.kind {
            EventKind::CallStarted { call, tool, .. } => open.insert(*call, tool),
            EventKind::CallEnded { call, .. } => open.remove(call),
            _ => None,
        };
    }
    let cancelled = open.into_iter().map(|(call, tool)| {
        let problem = Code::ToolCancelled.about(tool);
        let content = vec![Content::text(problem.to_string())];
        let outcome = Outcome::Cancelled;
        EventKind::CallEnded { call, tool: tool.clone(), outcome, content, duration_ms: 0, problem: Some(problem) }
    });
    let endings = cancelled.chain([EventKind::TurnEnded { reason: TurnEnd::Stopped, problem: None }]);
    let event =
        |(kind, seq)| Event { kind, seq, conversation: last.conversation.clone(), turn: last.turn, at: last.at };
    endings.zip(last.seq + 1..).map(event).collect()
}
