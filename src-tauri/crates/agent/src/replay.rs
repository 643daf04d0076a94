//! Reading stored events back.

use std::collections::{BTreeMap, HashMap};

use protocol::{Code, Content, Event, EventKind, Message, Outcome, ProposedCall, TurnEnd};
use serde_json::Value;

use crate::results::{result_for_model, result_so_far};

/// The conversation as a model remembers it. A call that never ended is left out.
pub fn messages(events: &[Event]) -> Vec<Message> {
    let mut results: HashMap<_, _> = events
        .iter()
        .filter_map(|event| match &event.kind {
            EventKind::CallEnded { call, outcome, content, .. } => Some((*call, result_for_model(*outcome, content))),
            EventKind::CallDetached { call, task } => Some((*call, result_so_far(*task))),
            _ => None,
        })
        .collect();
    let mut messages = Vec::new();
    for event in events {
        match (&event.kind, messages.last_mut()) {
            (EventKind::TurnStarted { text, .. }, _) => messages.push(Message::Person(text.clone())),
            (EventKind::Heard { text }, _) => {
                let said = messages.iter_mut().rfind(|message| matches!(message, Message::Person(_)));
                said.into_iter().for_each(|said| *said = Message::Person(text.clone()));
            }
            (EventKind::RoundStarted { .. }, _) => {
                messages.push(Message::Model { text: String::new(), calls: Vec::new() })
            }
            (EventKind::Replied { text: said }, Some(Message::Model { text, .. })) => text.clone_from(said),
            (
                EventKind::CallStarted { call, tool, arguments, parent: None, .. },
                Some(Message::Model { calls, .. }),
            ) => {
                let proposed = ProposedCall { tool: tool.clone(), arguments: Value::Object(arguments.clone()) };
                calls.extend(results.remove(call).map(|result| (proposed, result)));
            }
            _ => {}
        }
    }
    messages
        .retain(|message| !matches!(message, Message::Model { text, calls } if text.is_empty() && calls.is_empty()));
    messages
}

/// The events that end whatever calls and turn a crash or a quit left open.
pub fn close_unfinished(events: &[Event]) -> Vec<Event> {
    let Some(last) = events.last() else { return Vec::new() };
    let (mut open_calls, mut open_turn) = (BTreeMap::new(), None);
    for event in events {
        match &event.kind {
            EventKind::CallStarted { call, tool, .. } => open_calls.extend([(*call, (event.turn, tool))]),
            EventKind::CallEnded { call, .. } => _ = open_calls.remove(call),
            EventKind::TurnStarted { .. } => open_turn = Some(event.turn),
            EventKind::TurnEnded { .. } => open_turn = None,
            _ => {}
        }
    }
    let cancelled = open_calls.into_iter().map(|(call, (turn, tool))| {
        let problem = Code::ToolCancelled.about(tool);
        let (content, outcome) = (vec![Content::text(problem.to_string())], Outcome::Cancelled);
        (
            turn,
            EventKind::CallEnded { call, tool: tool.clone(), outcome, content, duration_ms: 0, problem: Some(problem) },
        )
    });
    let stopped = open_turn.map(|turn| (turn, EventKind::TurnEnded { reason: TurnEnd::Stopped, problem: None }));
    let event = |((turn, kind), seq)| Event { kind, seq, conversation: last.conversation.clone(), turn, at: last.at };
    cancelled.chain(stopped).zip(last.seq + 1..).map(event).collect()
}
