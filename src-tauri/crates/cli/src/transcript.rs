//! Shows a turn's events: the answer on standard output, the calls beside it.

use console::style;
use protocol::{Content, Event, EventKind, Outcome, TurnEnd};
use serde_json::json;

use crate::terminal::{self, aside, one_line, plain};

const SUMMARY_WIDTH: usize = 200;

#[derive(Clone, Copy)]
pub enum Format {
    Json,
    Text,
    /// The calls are the output, since a dry run has no answer.
    CallsOnly,
}

pub fn show(event: &Event, format: Format) {
    match (&event.kind, format) {
        (_, Format::Json) => terminal::line(json!(event)),
        (EventKind::TurnStarted { text, spoken: true, .. } | EventKind::Heard { text }, _) if !text.is_empty() => {
            aside(format_args!("› {}", plain(text)))
        }
        (EventKind::Replying { text }, _) => terminal::write(plain(text)),
        (EventKind::Replied { .. }, _) => terminal::line(""),
        (EventKind::CallStarted { tool, arguments, .. }, Format::CallsOnly) => {
            terminal::line(plain(&format!("{tool} {}", json!(arguments))))
        }
        (EventKind::CallStarted { tool, arguments, .. }, _) => {
            let arguments = one_line(&json!(arguments).to_string(), 10 * SUMMARY_WIDTH);
            aside(format_args!("→ {} {arguments}", style(one_line(tool, SUMMARY_WIDTH)).for_stderr().cyan()));
        }
        (EventKind::CallProgressed { progress, .. }, _) if !progress.message.is_empty() => {
            aside(style(format!("  {}", one_line(&progress.message, SUMMARY_WIDTH))).for_stderr().dim());
        }
        (EventKind::CallEnded { tool, outcome, content, duration_ms, .. }, _) => {
            let word = json!(outcome).as_str().unwrap_or_default().to_owned();
            let word = if *outcome == Outcome::Ok { style(word).green() } else { style(word).red() }.for_stderr();
            let summary =
                one_line(&content.iter().map(Content::as_words).collect::<Vec<_>>().join(" "), 2 * SUMMARY_WIDTH);
            aside(format_args!(
                "← {} {word} in {duration_ms} ms: {}",
                one_line(tool, SUMMARY_WIDTH),
                style(summary).for_stderr().dim()
            ));
        }
        (EventKind::CallDetached { task, .. }, _) => aside(format_args!("  running in the background as task-{task}")),
        (EventKind::TurnEnded { reason: TurnEnd::Stopped, .. }, _) => aside("Stopped."),
        _ => {}
    }
    if let EventKind::TurnEnded { problem: Some(problem), .. } = &event.kind {
        terminal::report(problem);
    }
}
