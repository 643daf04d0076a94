#![allow(clippy::unwrap_used)]

mod rig;

use std::sync::Arc;

use agent::{Approvals, MAX_ROUNDS, Registry, Session, Store, close_unfinished};
use protocol::{Code, EventKind, Input, Message, Outcome, Output, ToolSource, TurnEnd};
use rig::{Rig, Toys, calls, says};
use serde_json::json;

#[tokio::test]
async fn a_round_runs_together_and_answers_in_order() {
    // `meet` returns only once two calls are inside it.
    let rig = Rig::new([
        calls(&[("toy__meet", json!({ "word": "a" })), ("TOY__MEET", json!({ "word": "b" }))]),
        says("Done."),
    ]);
    rig.run(rig.turn()).await;
    assert_eq!(rig.outcomes(), [Outcome::Ok, Outcome::Ok]);
    assert_eq!(rig.results(), ["a", "b"]);
    assert_eq!(rig.ending(), (TurnEnd::Done, None));
}

#[tokio::test]
async fn bad_calls_go_back_to_the_model_and_never_run() {
    let rig = Rig::new([
        calls(&[
            ("toy__echo", json!({})),
            ("toy__echo", json!("{oops")),
            ("nope", json!({})),
            ("toy__hidden", json!({ "word": "a" })),
        ]),
        says("Sorry."),
    ]);
    rig.run(rig.turn()).await;
    assert_eq!(rig.outcomes(), [Outcome::Error, Outcome::Error, Outcome::Refused, Outcome::Refused]);
    assert!(rig.results()[0].contains("\"word\" is a required property"));
    assert_eq!(rig.toys.runs(), 0);
    let inputs = rig.model.inputs.lock();
    let Input::Configure(setup) = &inputs[0] else { panic!("not configured first") };
    assert!(setup.tools.iter().all(|tool| tool.id != "toy__hidden"));
}

#[tokio::test]
async fn a_tool_unticked_in_mid_turn_is_refused() {
    let rig = Rig::new([calls(&[("toy__echo", json!({ "word": "a" }))]), says("Oh.")]);
    let ticked = rig.ticked.clone();
    rig.run(rig.turn_with(move |kind| {
        if matches!(kind, EventKind::CallStarted { .. }) {
            ticked.lock().clear();
        }
    }))
    .await;
    assert_eq!((rig.outcomes(), rig.toys.runs()), (vec![Outcome::Refused], 0));
}

#[tokio::test]
async fn a_destructive_tool_runs_only_on_a_yes() {
    for (answer, outcome) in [(None, Outcome::Refused), (Some(false), Outcome::Refused), (Some(true), Outcome::Ok)] {
        let rig = Rig::new([calls(&[("toy__erase", json!({ "word": "a" }))]), says("Well.")]);
        let approvals = Arc::new(Approvals::default());
        let person = approvals.clone();
        let mut turn = rig.turn_with(move |kind| {
            if let EventKind::ApprovalAsked { call, .. } = kind {
                person.answer(*call, answer.unwrap().then(Default::default));
            }
        });
        turn.approvals = answer.map(|_| approvals);
        rig.run(turn).await;
        assert_eq!((rig.outcomes(), rig.toys.runs()), (vec![outcome], usize::from(outcome == Outcome::Ok)));
    }
}

#[tokio::test(start_paused = true)]
async fn a_silent_tool_times_out_and_the_turn_goes_on() {
    let rig = Rig::new([calls(&[("toy__hang", json!({ "word": "a" }))]), says("It hung.")]);
    rig.run(rig.turn()).await;
    assert_eq!((rig.outcomes(), rig.ending().0), (vec![Outcome::Timeout], TurnEnd::Done));
}

#[tokio::test]
async fn stop_cancels_running_calls_and_still_answers_them() {
    let rig = Rig::new([calls(&[("toy__hang", json!({ "word": "a" }))])]);
    let stop = rig.stop.clone();
    rig.run(rig.turn_with(move |kind| {
        if matches!(kind, EventKind::CallProgressed { .. }) {
            stop.cancel();
        }
    }))
    .await;
    assert_eq!((rig.outcomes(), rig.ending().0), (vec![Outcome::Cancelled], TurnEnd::Stopped));
    assert_eq!(rig.results().len(), 1);
}

#[tokio::test]
async fn the_round_limit_holds() {
    let rig = Rig::new((0..40).map(|_| calls(&[("toy__echo", json!({ "word": "a" }))])));
    rig.run(rig.turn()).await;
    assert_eq!((rig.toys.runs(), rig.ending()), (MAX_ROUNDS as usize, (TurnEnd::Failed, Some(Code::RoundLimit))));
}

#[tokio::test]
async fn the_model_gets_a_bounded_result() {
    let rig = Rig::new([calls(&[("toy__echo", json!({ "word": "é".repeat(20_000) }))]), says("Long.")]);
    rig.run(rig.turn()).await;
    assert_eq!(rig.results(), ["é".repeat(16_000) + "\n[4000 more characters were left out]"]);
}

#[tokio::test]
async fn a_dry_run_announces_and_runs_nothing() {
    let rig = Rig::new([calls(&[("toy__erase", json!({ "word": "a" }))])]);
    rig.run(agent::Turn { dry_run: true, ..rig.turn() }).await;
    let kinds: Vec<_> = rig.events.lock().iter().map(|event| json!(event)["type"].clone()).collect();
    assert_eq!(kinds, ["turnStarted", "roundStarted", "callStarted", "turnEnded"]);
    assert_eq!(rig.toys.runs(), 0);
}

#[tokio::test]
async fn a_stored_conversation_resumes_with_its_calls() {
    let first = Rig::new([calls(&[("toy__echo", json!({ "word": "a" }))]), says("It said a.")]);
    first.run(first.turn()).await;
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("history.sqlite");
    let store = Store::new(path.clone());
    first.events.lock().iter().filter(|event| !event.kind.is_fleeting()).for_each(|event| store.append(event).unwrap());

    let reopened = Store::new(path);
    let summary = reopened.conversations().unwrap().remove(0);
    let second = Rig::new([vec![Output::Done]]);
    Session::resume(summary.id.clone(), reopened.events(&summary.id).unwrap()).run(second.turn()).await.announce();
    let history = second.model.history.lock();
    let [Message::Person(said), Message::Model { calls, .. }, Message::Model { text, .. }] = &history[..] else {
        panic!("{history:?}")
    };
    assert_eq!((said.as_str(), calls[0].0.tool.as_str(), text.as_str()), ("Hello", "toy__echo", "It said a."));
    assert_eq!((summary.title.as_str(), second.events.lock()[0].turn), ("Hello", 2));
}

#[tokio::test]
async fn a_turn_cut_short_by_a_crash_reads_as_stopped() {
    let rig = Rig::new([calls(&[("toy__echo", json!({ "word": "a" }))]), says("Fine.")]);
    rig.run(rig.turn()).await;
    let events = rig.events.lock();
    assert_eq!(close_unfinished(&events), []);
    let closing: Vec<_> = close_unfinished(&events[..3]).into_iter().map(|event| event.kind).collect();
    assert!(matches!(
        closing[..],
        [
            EventKind::CallEnded { outcome: Outcome::Cancelled, .. },
            EventKind::TurnEnded { reason: TurnEnd::Stopped, .. }
        ]
    ));
}

#[tokio::test]
async fn old_conversations_are_forgotten_unless_saved() {
    let rig = Rig::new([says("Hi.")]);
    rig.run(rig.turn()).await;
    let folder = tempfile::tempdir().unwrap();
    let store = Store::new(folder.path().join("history.sqlite"));
    let start = rig.events.lock()[0].clone();
    for (id, at) in [("old", 0), ("saved", 1), ("new", start.at)] {
        store.append(&protocol::Event { conversation: id.into(), at, ..start.clone() }).unwrap();
    }
    store.set_saved("saved", true).unwrap();
    store.forget_older_than(30).unwrap();
    assert_eq!(store.conversations().unwrap().iter().map(|c| &c.id).collect::<Vec<_>>(), ["new", "saved"]);
    assert_eq!(store.events("old").unwrap_err().code, Code::ConversationMissing);
}

#[test]
fn two_sources_with_one_id_are_both_named() {
    let sources = ["first", "second"].map(|name| Arc::new(Toys::new(name)) as Arc<dyn ToolSource>);
    assert_eq!(Registry::new(sources).err().unwrap().subjects, ["toy__echo", "first", "second"]);
}

#[test]
fn near_misses_find_their_tool() {
    let registry = Registry::new([Arc::new(Toys::new("toys")) as Arc<dyn ToolSource>]).unwrap();
    let nearest = |id| registry.nearest(id).map(|tool| tool.id.as_str());
    assert_eq!(nearest("toy__ecco"), Some("toy__echo"));
    assert_eq!(nearest("tyo__echo"), Some("toy__echo"));
    assert_eq!(nearest("echo"), Some("toy__echo"));
    assert_eq!(nearest("another_space__echo"), None);
    assert_eq!(nearest("juggle"), None);
}
