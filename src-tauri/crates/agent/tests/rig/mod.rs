//! A scripted model and a box of toy tools.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use agent::{Gate, Registry, Session, Turn};
use async_trait::async_trait;
use parking_lot::Mutex;
use protocol::*;
use serde_json::{Value, json};
use tokio::sync::Barrier;
use tokio_util::sync::CancellationToken;

pub fn says(text: &str) -> Vec<Output> {
    vec![Output::Text(text.into()), Output::Done]
}

pub fn calls(calls: &[(&str, Value)]) -> Vec<Output> {
    let proposed =
        calls.iter().map(|(tool, arguments)| ProposedCall { tool: (*tool).into(), arguments: arguments.clone() });
    vec![Output::Calls(proposed.collect())]
}

#[derive(Clone, Default)]
pub struct Script {
    outputs: Arc<Mutex<VecDeque<Output>>>,
    pub inputs: Arc<Mutex<Vec<Input>>>,
    pub history: Arc<Mutex<Vec<Message>>>,
}

impl Backend for Script {
    fn name(&self) -> &str {
        "script"
    }

    fn open(&self, history: Vec<Message>) -> Box<dyn Conversation> {
        *self.history.lock() = history;
        Box::new(self.clone())
    }
}

#[async_trait]
impl Conversation for Script {
    async fn send(&mut self, input: Input) -> Result<()> {
        self.inputs.lock().push(input);
        Ok(())
    }

    async fn next(&mut self) -> Result<Output> {
        Ok(self.outputs.lock().pop_front().expect("the model was asked once too often"))
    }
}

pub struct Toys {
    name: &'static str,
    tools: Vec<Tool>,
    runs: AtomicUsize,
    meeting: Barrier,
}

impl Toys {
    pub fn new(name: &'static str) -> Self {
        let tool = |name| Tool {
            id: format!("toy__{name}"),
            description: String::new(),
            parameters: json!({ "type": "object", "required": ["word"] }),
            destructive: name == "erase",
            examples: Vec::new(),
        };
        let tools = ["echo", "meet", "hang", "erase", "hidden"].map(tool).into();
        Self { name, tools, runs: AtomicUsize::new(0), meeting: Barrier::new(2) }
    }

    pub fn runs(&self) -> usize {
        self.runs.load(Ordering::SeqCst)
    }
}

#[async_trait]
impl ToolSource for Toys {
    fn name(&self) -> &str {
        self.name
    }

    fn tools(&self) -> &[Tool] {
        &self.tools
    }

    async fn call(&self, id: &str, arguments: Arguments, caller: Arc<dyn Caller>) -> Result<ToolOutput> {
        self.runs.fetch_add(1, Ordering::SeqCst);
        if id == "toy__meet" {
            self.meeting.wait().await;
        } else if id == "toy__hang" {
            caller.progress(Progress { message: "Starting".into(), fraction: None });
            std::future::pending::<()>().await;
        }
        Ok(ToolOutput::text(arguments["word"].as_str().unwrap()))
    }
}

pub struct Rig {
    pub model: Script,
    pub toys: Arc<Toys>,
    pub ticked: Arc<Mutex<Vec<String>>>,
    pub events: Arc<Mutex<Vec<Event>>>,
    pub stop: CancellationToken,
}

impl Rig {
    pub fn new(answers: impl IntoIterator<Item = Vec<Output>>) -> Self {
        let model = Script::default();
        model.outputs.lock().extend(answers.into_iter().flatten());
        let toys = Arc::new(Toys::new("toys"));
        let ticked = toys.tools.iter().map(|tool| tool.id.clone()).filter(|id| id != "toy__hidden").collect();
        Self {
            model,
            toys,
            ticked: Arc::new(Mutex::new(ticked)),
            events: Arc::default(),
            stop: CancellationToken::new(),
        }
    }

    pub fn turn(&self) -> Turn {
        self.turn_with(|_| ())
    }

    pub fn turn_with(&self, react: impl Fn(&EventKind) + Send + Sync + 'static) -> Turn {
        let registry = Arc::new(Registry::new([self.toys.clone() as Arc<dyn ToolSource>]).unwrap());
        let (ticked, events) = (self.ticked.clone(), self.events.clone());
        Turn {
            text: "Hello".into(),
            cue: agent::Cue::Typed,
            mouth: None,
            profile: "test".into(),
            instructions: "Be brief.".into(),
            notes: Default::default(),
            person: Default::default(),
            backend: Arc::new(self.model.clone()),
            gatekeeper: Arc::new(move || Ok(Gate::new(registry.clone(), "test".into(), &ticked.lock(), []))),
            approvals: None,
            tasks: None,
            dry_run: false,
            tracer: None,
            stop: self.stop.clone(),
            sink: Arc::new(move |event| {
                events.lock().push(event.clone());
                react(&event.kind);
            }),
        }
    }

    pub async fn run(&self, turn: Turn) {
        Session::default().run(turn).await.announce();
    }

    pub fn outcomes(&self) -> Vec<Outcome> {
        let outcome = |event: &Event| match event.kind {
            EventKind::CallEnded { outcome, .. } => Some(outcome),
            _ => None,
        };
        self.events.lock().iter().filter_map(outcome).collect()
    }

    /// The text of each result that the model was given.
    pub fn results(&self) -> Vec<String> {
        let texts = |input: &Input| match input {
            Input::Results(results) => results.iter().map(|result| result.content[0].as_words()).collect(),
            _ => Vec::new(),
        };
        self.model.inputs.lock().iter().flat_map(texts).collect()
    }

    pub fn ending(&self) -> (TurnEnd, Option<Code>) {
        match &self.events.lock().last().unwrap().kind {
            EventKind::TurnEnded { reason, problem } => (*reason, problem.as_ref().map(|problem| problem.code)),
            other => panic!("the last event is {other:?}"),
        }
    }
}
