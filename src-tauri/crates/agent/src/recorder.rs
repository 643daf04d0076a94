use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use protocol::{Content, Event, EventKind, MOST_TURNS_RECALLED, Trace};

use crate::results::words_for_model;

pub type EventSink = Arc<dyn Fn(&Event) + Send + Sync>;
/// Takes the conversation and the turn too.
pub type TraceSink = Arc<dyn Fn(&str, u32, Trace) + Send + Sync>;

/// Numbers one conversation's events, keeps the lasting ones and passes all on.
pub(crate) struct Recorder {
    pub conversation: String,
    log: Mutex<Log>,
}

struct Log {
    events: Vec<Event>,
    seq: u32,
    /// Up to this `seq`, results hold only what a model is told of them.
    slimmed_to: u32,
    turn: u32,
    calls: u32,
    /// The turn of each call that runs in the background.
    detached: HashMap<u32, u32>,
    /// A background call has ended since the model last saw the history.
    has_late_result: bool,
    sink: EventSink,
    tracer: Option<TraceSink>,
}

impl Log {
    fn forget_what_no_model_needs(&mut self) {
        let oldest = self.turn.saturating_sub(MOST_TURNS_RECALLED as u32);
        let kept = self.events.iter().position(|event| event.turn > oldest).unwrap_or(0);
        self.events.drain(..kept);
        for event in self.events.iter_mut().rev().take_while(|event| event.seq > self.slimmed_to) {
            if let EventKind::CallEnded { content, .. } = &mut event.kind {
                *content = vec![Content::text(words_for_model(content))];
            }
        }
        self.slimmed_to = self.seq;
    }
}

impl Recorder {
    pub fn new(conversation: String, events: Vec<Event>) -> Self {
        let (seq, turn) =
            (events.last().map_or(0, |last| last.seq), events.iter().map(|event| event.turn).max().unwrap_or(0));
        let calls = events.iter().filter(|event| matches!(event.kind, EventKind::CallStarted { .. })).count() as u32;
        Self {
            conversation,
            log: Mutex::new(Log {
                events,
                seq,
                slimmed_to: 0,
                turn,
                calls,
                detached: HashMap::new(),
                has_late_result: false,
                sink: Arc::new(|_| ()),
                tracer: None,
            }),
        }
    }

    pub fn begin_turn(&self, sink: EventSink, tracer: Option<TraceSink>) {
        let mut log = self.log.lock();
        log.forget_what_no_model_needs();
        log.turn += 1;
        (log.sink, log.tracer) = (sink, tracer);
    }

    pub fn trace(&self, trace: impl FnOnce() -> Trace) {
        let log = self.log.lock();
        let Some(tracer) = log.tracer.clone() else { return };
        let trace = trace();
        let own_turn = if let Trace::Traffic { call, .. } = &trace { log.detached.get(call).copied() } else { None };
        let turn = own_turn.unwrap_or(log.turn);
        drop(log);
        tracer(&self.conversation, turn, trace);
    }

    pub fn take_late_results(&self) -> bool {
        std::mem::take(&mut self.log.lock().has_late_result)
    }

    pub fn next_call(&self) -> u32 {
        let mut log = self.log.lock();
        log.calls += 1;
        log.calls
    }

    /// The sink runs under the lock, so that it sees events in `seq` order.
    pub fn emit(&self, kind: EventKind) {
        let mut log = self.log.lock();
        log.seq += 1;
        let current = log.turn;
        let own_turn = match kind {
            EventKind::CallDetached { call, .. } => log.detached.insert(call, current),
            EventKind::CallStarted { call, parent: Some(parent), .. } => {
                log.detached.get(&parent).copied().inspect(|&turn| _ = log.detached.insert(call, turn))
            }
            EventKind::CallProgressed { call, .. } => log.detached.get(&call).copied(),
            EventKind::CallEnded { call, .. } => log.detached.remove(&call).inspect(|_| log.has_late_result = true),
            _ => None,
        };
        let at = jiff::Timestamp::now().as_millisecond();
        let event = Event {
            kind,
            conversation: self.conversation.clone(),
            turn: own_turn.unwrap_or(current),
            seq: log.seq,
            at,
        };
        (log.sink)(&event);
        if !event.kind.is_fleeting() {
            log.events.push(event);
        }
    }

    pub fn with_events<T>(&self, read: impl FnOnce(&[Event]) -> T) -> T {
        read(&self.log.lock().events)
    }
}
