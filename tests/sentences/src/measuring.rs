//! Puts labelled sentences to any backend, and counts the exactly right answers.

use std::collections::BTreeMap;
use std::time::Instant;

use protocol::{Backend, Input, Setup, id_name};

use crate::Outcome;
use crate::kit::{Case, Kit, TODAY};
use crate::labels::are_right;

/// Returns the share that was right.
pub async fn measure(backend: &dyn Backend, kits: &[Kit], show_misses: bool) -> Outcome<f64> {
    let (mut counts, mut times, mut right_tools) = (BTreeMap::<_, (u32, u32)>::new(), Vec::new(), 0);
    let instructions = format!(
        "You are a small home robot. Call the tools that the request needs, or answer briefly if none fits. Today is {}.",
        TODAY.strftime("%A %F")
    );
    for kit in kits {
        let setup = Setup { instructions: instructions.clone(), tools: kit.tools.clone(), ..Setup::default() };
        let mut conversation = backend.open(Vec::new());
        for (index, case) in kit.cases.iter().enumerate() {
            if !case.follows {
                conversation = backend.open(Vec::new());
            }
            conversation.send(Input::Configure(setup.clone())).await?;
            let began = Instant::now();
            let calls = agent::play_out(conversation.as_mut(), &case.sentence()).await;
            // The first sentence of a kit also reads its tools.
            times.extend((index > 0).then(|| began.elapsed()));
            let is_right = calls.as_ref().is_ok_and(|calls| are_right(calls, &case.calls, &kit.tools));
            let mut names: Vec<_> = calls.iter().flatten().map(|call| id_name(&call.tool)).collect();
            let mut wanted: Vec<_> = case.calls.iter().map(|(name, _)| name.as_str()).collect();
            names.sort_unstable();
            wanted.sort_unstable();
            right_tools += u32::from(calls.is_ok() && names == wanted);
            for group in [group(case), "all"] {
                let (right, all) = counts.entry(group).or_default();
                (*right, *all) = (*right + u32::from(is_right), *all + 1);
            }
            if show_misses && !is_right {
                let got = calls.iter().flatten().map(|call| format!("{} {}", id_name(&call.tool), call.arguments));
                let (got, wanted) = (got.collect::<Vec<_>>().join(" + "), serde_json::to_string(&case.calls)?);
                println!("{}: {}\n  got {got}\n  not {wanted}", kit.name, case.sentence());
            }
        }
    }
    for (group, (right, all)) in &counts {
        println!("{group}: {right} of {all} ({:.1}%)", f64::from(100 * right) / f64::from(*all));
    }
    times.sort();
    let (right, all) = counts["all"];
    println!("right tools, whatever the arguments: {right_tools} of {all}");
    println!("median {:.0?}, 95th percentile {:.0?}", times[times.len() / 2], times[times.len() * 95 / 100]);
    Ok(f64::from(right) / f64::from(all))
}

fn group(case: &Case) -> &'static str {
    match case.calls.len() {
        0 => "no call",
        _ if case.follows => "follow-up",
        1 => "one call",
        _ => "several calls",
    }
}
