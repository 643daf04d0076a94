//! `check`.

use std::process::ExitCode;

use console::style;
use panel::Panel;
use panel::debug::view::{Fault, Verdict};
use serde_json::json;

use crate::arguments::CheckCommand;
use crate::terminal::{self, one_line, say};

pub const COULD_NOT_RUN: u8 = 2;

pub async fn run(panel: &Panel, command: CheckCommand) -> ExitCode {
    let verdicts = match panel.run_checks(&panel.active_profile(), command.repeats).await {
        Ok(verdicts) => verdicts,
        Err(problem) => {
            terminal::report(&problem);
            if command.json {
                terminal::line(json!({ "problem": problem }));
            }
            return COULD_NOT_RUN.into();
        }
    };
    let passed = verdicts.iter().filter(|verdict| verdict.passed == verdict.runs).count();
    if command.json {
        verdicts.iter().for_each(|verdict| terminal::line(json!(verdict)));
    } else {
        verdicts.iter().for_each(show);
        say(&format!("{passed} of {} checks passed with {}.", verdicts.len(), verdicts[0].sample.model));
    }
    if passed == verdicts.len() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn show(Verdict { check, passed, runs, sample, faults }: &Verdict) {
    let mark = if passed == runs { style("pass").green() } else { style("FAIL").red() };
    terminal::line(format_args!("{mark} {passed}/{runs} {}", one_line(&check.say, 200)));
    for fault in faults {
        say(&match fault {
            Fault::NotCalled { tool } => format!("  did not call {tool}"),
            Fault::NotTicked { tool } => format!("  {tool} is not ticked"),
            Fault::Unwanted { tool } => format!("  should not have called {tool}"),
            Fault::WrongArgument { tool, name } => format!("  gave {tool} the wrong {name}"),
        });
    }
    for call in sample.calls.iter().filter(|_| !faults.is_empty()) {
        say(&format!("  called {} {}", call.tool, json!(call.arguments)));
    }
}
