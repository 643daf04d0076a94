//! `doctor`.

use std::process::ExitCode;
use std::sync::Arc;

use console::style;
use panel::Panel;
use panel::check_up::view::{Finding, FindingState, Part};
use protocol::Result;
use serde_json::json;

use crate::arguments::DoctorCommand;
use crate::terminal::{self, aside, one_line, say};

pub async fn run(panel: &Arc<Panel>, command: DoctorCommand) -> Result<ExitCode> {
    let report = |finding: &Finding| if command.json { terminal::line(json!(finding)) } else { show(finding) };
    if !command.json {
        aside("Say a few words for the microphone. Then the speaker plays three notes.");
    }
    let findings = panel.check_up(&report).await;
    let count = |state| findings.iter().filter(|finding| finding.state == state).count();
    let (good, warned, failed) = (count(FindingState::Good), count(FindingState::Warning), count(FindingState::Failed));
    if !command.json {
        say(&format!("{good} ok, {warned} with a warning, {failed} failed."));
    }
    if let Some(file) = &command.save {
        panel.save_diagnostics(file)?;
        aside(format_args!("Saved {}", file.display()));
    }
    Ok(if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn show(Finding { part, name, state, problem }: &Finding) {
    let mark = match state {
        FindingState::Good | FindingState::Trying => style("ok  ").green(),
        FindingState::Warning => style("warn").yellow(),
        FindingState::Failed => style("FAIL").red(),
    };
    let unnamed = match part {
        Part::Robot => Some("virtual"),
        Part::Model => Some("built-in"),
        _ => None,
    };
    let name = name.as_deref().or(unnamed).map_or(String::new(), |name| format!(": {}", one_line(name, 200)));
    terminal::line(format_args!("{mark} {part:?}{name}"));
    if let Some(problem) = problem {
        say(&format!("     {}\n     {}", problem.message, problem.advice));
        problem.detail.iter().for_each(|it| terminal::line(format_args!("     {}", style(one_line(it, 500)).dim())));
    }
}
