//! The built-in model as a `Backend`.

use std::collections::VecDeque;
use std::sync::Arc;

use async_trait::async_trait;
use jiff::civil::Date;
use parking_lot::Mutex;
use protocol::{Backend, Code, Conversation, Input, Message, Output, Problem, Result, Setup, Tool};
use tokio::task::JoinHandle;

use crate::files::{ModelFolder, Pack};
use crate::mind::{Mind, Plan, Progress};
use crate::picker::Step;
use crate::speaking;

/// Loads on the first sentence.
#[derive(Clone)]
pub struct BuiltIn {
    folder: ModelFolder,
    mind: Arc<Mutex<Option<Arc<Mind>>>>,
    today: Option<Date>,
    progress: Progress,
}

impl BuiltIn {
    pub fn new(folder: ModelFolder) -> Result<Self> {
        folder.require(Pack::BuiltIn)?;
        Ok(Self { folder, mind: Arc::default(), today: None, progress: Arc::new(|_, _| ()) })
    }

    /// Tells `progress` how many tools are read, and of how many, whenever there are enough to be waited for.
    #[must_use]
    pub fn reporting(self, progress: impl Fn(usize, usize) + Send + Sync + 'static) -> Self {
        Self { progress: Arc::new(progress), ..self }
    }

    /// For labelled sentences, whose dates count from a fixed day.
    #[must_use]
    pub fn on(self, today: Date) -> Self {
        Self { today: Some(today), ..self }
    }

    /// Reads the tools now, so that no question waits for that.
    pub async fn prepare(&self, tools: Vec<Tool>) -> Result<()> {
        let model = self.clone();
        off_thread(move || model.mind().map(|mind| mind.prepare(&tools))).await
    }

    fn mind(&self) -> Result<Arc<Mind>> {
        let mut loaded = self.mind.lock();
        match &*loaded {
            Some(mind) => Ok(mind.clone()),
            None => Ok(loaded.insert(Arc::new(Mind::load(&self.folder.0, self.progress.clone())?)).clone()),
        }
    }
}

impl Backend for BuiltIn {
    fn name(&self) -> &str {
        protocol::BUILT_IN_MODEL
    }

    fn open(&self, history: Vec<Message>) -> Box<dyn Conversation> {
        let step = |(call, _): (protocol::ProposedCall, _)| {
            Some(Step { arguments: call.arguments.as_object()?.clone(), tool: call.tool, missing: Vec::new() })
        };
        let latest = history.into_iter().rev().find_map(|message| match message {
            Message::Model { calls, .. } if !calls.is_empty() => Some(calls.into_iter().filter_map(step).collect()),
            _ => None,
        });
        Box::new(Dialogue {
            model: self.clone(),
            setup: Arc::default(),
            before: latest.unwrap_or_default(),
            thinking: None,
            plan: Plan::default(),
            outputs: VecDeque::new(),
        })
    }
}

struct Dialogue {
    model: BuiltIn,
    setup: Arc<Setup>,
    /// What a follow-up may refer to.
    before: Vec<Step>,
    thinking: Option<JoinHandle<Result<Plan>>>,
    plan: Plan,
    outputs: VecDeque<Output>,
}

#[async_trait]
impl Conversation for Dialogue {
    async fn send(&mut self, input: Input) -> Result<()> {
        match input {
            Input::Configure(setup) => self.setup = Arc::new(setup),
            Input::Greet(_) => self.outputs = [Output::Text(speaking::GREETING.into())].into(),
            Input::Say(text) => {
                let (model, setup, before) = (self.model.clone(), self.setup.clone(), self.before.clone());
                let today = model.today.unwrap_or_else(|| jiff::ZonedDateTime::now().date());
                let think = move || Ok(model.mind()?.plan(&text, &setup, &before, today));
                self.thinking = Some(tokio::task::spawn_blocking(think));
            }
            Input::Results(results) => self.outputs = [Output::Text(self.plan.answer(&results))].into(),
            Input::Interrupt => (self.thinking, self.outputs) = (None, VecDeque::new()),
            Input::Follow | Input::Cut(_) => {}
        }
        Ok(())
    }

    async fn next(&mut self) -> Result<Output> {
        if let Some(thinking) = &mut self.thinking {
            let thought = thinking.await;
            self.thinking = None;
            self.plan = thought.map_err(crashed)??;
            // "Thanks" between a question and its follow-up loses nothing, but an open question lapses.
            self.before.retain(|step| step.missing.is_empty());
            if !self.plan.steps.is_empty() {
                self.before.clone_from(&self.plan.steps);
            }
            let calls = self.plan.calls();
            let next = if calls.is_empty() { Output::Text(self.plan.answer(&[])) } else { Output::Calls(calls) };
            self.outputs = [Output::Weighed(self.plan.weighings.clone()), next].into();
        }
        Ok(self.outputs.pop_front().unwrap_or(Output::Done))
    }
}

pub(crate) async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    tokio::task::spawn_blocking(work).await.map_err(crashed)?
}

fn crashed(error: tokio::task::JoinError) -> Problem {
    Code::ModelFailed.about("The built-in model").detail(error)
}
