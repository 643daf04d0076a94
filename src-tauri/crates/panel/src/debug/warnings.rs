//! Things in a profile or a turn that often lead to wrong picks. Each rule errs towards silence.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use inference::english::content_stems;
use protocol::{Content, Event, EventKind, Outcome, Setup, Tool, id_key, id_source};
use regex::Regex;
use serde_json::Value;

use super::causes::described_by_name;
use super::view::{Change, Finding, Warning};

const OVERLAP: f32 = 0.7;
const MOST_OF_A_KIND: usize = 3;
const TOGETHER: &str = "When a request needs several tools and none needs another's result, call them all at once.";
const ONLY_CLAIM: &str = "Say that you did something only after calling the tool that does it.";

/// `instructions` is the profile's own text. `context_tokens` is absent for a model that reads no prompt.
pub fn about_setup(setup: &Setup, instructions: &str, context_tokens: Option<u32>, called: &[&str]) -> Vec<Warning> {
    let mut warnings = if context_tokens.is_some() { named_tools(setup, instructions) } else { Vec::new() };
    warnings.extend(overlaps(&setup.tools, called).into_iter().take(MOST_OF_A_KIND));
    let undescribed = setup.tools.iter().filter(|tool| tool.description.trim().is_empty()).take(MOST_OF_A_KIND);
    warnings.extend(undescribed.map(|tool| Warning {
        finding: Finding::NoDescription { tool: tool.id.clone() },
        fix: described_by_name(tool),
    }));
    let tool_tokens = setup.tools.iter().map(Tool::tokens).sum();
    let costliest = setup.tools.iter().filter(|tool| !called.contains(&&*tool.id)).max_by_key(|tool| tool.tokens());
    if let Some((context_tokens, tool)) = context_tokens.filter(|context| tool_tokens > context / 2).zip(costliest) {
        let finding = Finding::Crowded { tool_tokens, context_tokens };
        warnings.push(Warning { finding, fix: Change::Untick { tool: tool.id.clone() } });
    }
    warnings
}

/// "Dance" is a word; `dance` in backticks and `move_head` anywhere are tools.
fn named_tools(setup: &Setup, instructions: &str) -> Vec<Warning> {
    static NAME: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"`\w+`|\b[[:alnum:]]+(?:_+[[:alnum:]]+)+\b").expect("the pattern is fixed"));
    static FORBIDS: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?i)\b(never|not|don['’]t|if (it is )?available)\b").expect("the pattern is fixed")
    });
    let is_called =
        |tool: &&Tool, name: &str| id_key(&tool.id) == name || id_key(&tool.id).ends_with(&format!("__{name}"));
    let (mut warnings, mut seen) = (Vec::new(), HashSet::new());
    for line in instructions.lines().map(str::trim).filter(|line| !line.starts_with('[') && !FORBIDS.is_match(line)) {
        for name in NAME.find_iter(line).map(|name| id_key(name.as_str().trim_matches('`'))) {
            if !seen.insert(name.clone()) || setup.tools.iter().any(|tool| is_called(&tool, &name)) {
                continue;
            }
            warnings.extend(
                match setup.unticked.iter().find(|tool| is_called(tool, &name)).map(|tool| tool.id.clone()) {
                    Some(tool) => Some(Warning {
                        finding: Finding::NamesUnticked { tool: tool.clone() },
                        fix: Change::Tick { tool },
                    }),
                    None if name.contains("__") => Some(Warning {
                        finding: Finding::NamesMissing { tool: name },
                        fix: Change::DropInstruction { line: line.to_owned() },
                    }),
                    None => None,
                },
            );
        }
    }
    warnings
}

fn overlaps(tools: &[Tool], called: &[&str]) -> Vec<Warning> {
    let stems: Vec<_> = tools.iter().map(|tool| content_stems(&tool.description)).collect();
    let (mut users, mut warnings) = (HashMap::<&str, Vec<usize>>::new(), Vec::new());
    for (index, own) in stems.iter().enumerate().filter(|(_, own)| own.len() >= 3) {
        let mut shared = vec![0_u32; index];
        for stem in own {
            let users = users.entry(stem).or_default();
            users.iter().for_each(|&other| shared[other] += 1);
            users.push(index);
        }
        let is_alike = |&other: &usize| {
            let likeness = shared[other] as f32 / (own.len() + stems[other].len() - shared[other] as usize) as f32;
            // An author's own "turn on" and "turn off" are meant to be alike.
            likeness >= OVERLAP
                && (id_source(&tools[other].id) != id_source(&tools[index].id)
                    || tools[other].description == tools[index].description)
        };
        if let Some(other) = (0..index).find(is_alike) {
            let (tool, other) = (tools[other].id.clone(), tools[index].id.clone());
            let spare = if called.contains(&&*other) { &tool } else { &other }.clone();
            warnings.push(Warning { finding: Finding::Overlap { tool, other }, fix: Change::Untick { tool: spare } });
        }
    }
    warnings
}

/// `earlier` is the conversation up to this turn.
pub fn about_turn(events: &[Event], earlier: &[Event], instructions: &str) -> Vec<Warning> {
    let found = [(sequential(events), TOGETHER), (empty_claim(events, earlier), ONLY_CLAIM)];
    let warning = |(finding, line): (Option<Finding>, &str)| {
        Some(Warning { finding: finding?, fix: Change::AddInstruction { line: line.into() } })
    };
    found.into_iter().filter(|(_, line)| !instructions.contains(line)).filter_map(warning).collect()
}

/// A later call whose every argument was in the person's sentence had no need to wait.
fn sequential(events: &[Event]) -> Option<Finding> {
    static ORDERS: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?i)\b(then|if|after|afterwards|before|first|unless|once|when|depending)\b")
            .expect("the pattern is fixed")
    });
    let (mut heard, mut first, mut round, mut read) = (Vec::new(), None::<(u32, &String, _)>, 0, Vec::new());
    for event in events {
        match &event.kind {
            EventKind::TurnStarted { text, .. } if ORDERS.is_match(text) => return None,
            EventKind::TurnStarted { text, .. } => heard = content_stems(text),
            EventKind::RoundStarted { round: next } => round = *next,
            EventKind::CallEnded { outcome: Outcome::Ok, content, .. } => {
                read.extend(
                    content
                        .iter()
                        .map(Content::as_words)
                        .flat_map(|text| content_stems(&text[..text.floor_char_boundary(16_000)])),
                );
            }
            // A second try after a failure is not a wait.
            EventKind::CallEnded { .. } => return None,
            EventKind::CallStarted { tool, arguments, parent: None, .. } if tool.contains("__") => match first {
                None => first = Some((round, tool, arguments)),
                Some((first_round, first, given)) if round > first_round => {
                    let stems: Vec<_> = arguments.values().filter_map(Value::as_str).flat_map(content_stems).collect();
                    let is_from_a_result = |stem: &String| !heard.contains(stem) && read.contains(stem);
                    let repeats = |value: &Value| {
                        given
                            .values()
                            .filter_map(Value::as_str)
                            .flat_map(content_stems)
                            .any(|stem| value.as_str().is_some_and(|text| content_stems(text).contains(&stem)))
                    };
                    let is_a_refinement = first == tool && arguments.values().any(repeats);
                    let is_independent =
                        stems.iter().any(|stem| heard.contains(stem)) && !stems.iter().any(is_from_a_result);
                    return (is_independent && !is_a_refinement)
                        .then(|| Finding::Sequential { first: first.clone(), second: tool.clone() });
                }
                Some(_) => {}
            },
            _ => {}
        }
    }
    None
}

fn empty_claim(events: &[Event], earlier: &[Event]) -> Option<Finding> {
    static CLAIM: LazyLock<Regex> = LazyLock::new(|| {
        let deeds = "danced|searched|checked|looked (it |that )?up|saved|remembered|erased|deleted|sent|booked|ordered|added|\
            set (a|the|your)|turned (on|off|my)|moved my|(taken|took) a (picture|photo)";
        let pattern = format!(
            r"(?i)(^|[.!?] +)(\w+[,!] +)?(?<claim>I(['’]ve| have)?( just| now)? ({deeds})\b[^.!?]*)|(?<act>\*(dances|dancing|does a \w* ?dance|nods|turns (my |its )?head)[^*]*\*)"
        );
        Regex::new(&pattern).expect("the pattern is fixed")
    });
    let is_a_deed = |event: &Event| {
        matches!(event.kind, EventKind::CallEnded { outcome: Outcome::Ok, .. } | EventKind::CallDetached { .. })
    };
    let mut last_turn = earlier.iter().filter(|event| Some(event.turn) == earlier.last().map(|last| last.turn));
    // It may be telling of the turn before, or that a call was tried and failed.
    if events.iter().any(|event| matches!(event.kind, EventKind::CallStarted { .. })) || last_turn.any(is_a_deed) {
        return None;
    }
    let replies =
        events.iter().filter_map(|event| if let EventKind::Replied { text } = &event.kind { Some(text) } else { None });
    let claims = replies
        .flat_map(|text| CLAIM.captures_iter(text))
        .filter_map(|found| found.name("claim").or(found.name("act")));
    let is_about_now = |claim: &&str| {
        !["earlier", "before", "already", "ago", "once", "yesterday", "last "].iter().any(|then| claim.contains(then))
    };
    claims.map(|claim| claim.as_str()).find(is_about_now).map(|claim| Finding::EmptyClaim { claim: claim.to_owned() })
}
