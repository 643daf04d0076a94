//! Chat completions as a `Conversation`: the history lives here, and each
//! `Say` or `Results` is answered by one streamed request.

mod answer;
mod context;
mod gemini;
mod request;
mod stream;
mod thinking;
mod transcript;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Instant;

use async_trait::async_trait;
use futures::StreamExt;
use futures::stream::BoxStream;
use protocol::{
    Backend, Code, Conversation, Input, MOST_TURNS_RECALLED, Message, Output, Problem, ProposedCall, Result, Setup,
    Tool,
};
use serde_json::json;
use tokio::sync::OnceCell;

use self::stream::Piece;
use self::transcript::{Entry, WireCall};
use crate::names::WireNames;
use crate::{ModelChoice, ModelTest, Provider, Service};

pub struct ChatModel(Arc<Model>);

/// One model, and what its server's refusals have taught us about it.
struct Model {
    service: Service,
    name: String,
    context_tokens: AtomicUsize,
    /// Going over is an error even before the server objects, because it may not.
    context_is_firm: bool,
    refuses_pictures: AtomicBool,
    needs_reasoning_off: AtomicBool,
    drops_tools: OnceCell<bool>,
}

impl ChatModel {
    /// With no name in `choice`, takes the preset's suggestion or the first model that the server lists.
    pub async fn new(service: Service, choice: &ModelChoice) -> Result<Self> {
        let preset = service.preset;
        let name = match [choice.name.trim(), preset.suggested_model].into_iter().find(|name| !name.is_empty()) {
            Some(name) => name.to_owned(),
            None => service.list_models().await?.into_iter().next().ok_or(Code::ModelNotSetUp)?.name,
        };
        Ok(Self(Arc::new(Model {
            context_tokens: (choice.context_tokens.unwrap_or(preset.context_tokens) as usize).into(),
            context_is_firm: preset.provider == Provider::Ollama,
            refuses_pictures: false.into(),
            needs_reasoning_off: name.starts_with("gpt-5.6").into(),
            drops_tools: OnceCell::new(),
            service,
            name,
        })))
    }

    /// Asks for one call of a harmless tool, to see whether the model answers and can call.
    pub async fn test(&self) -> Result<ModelTest> {
        let wave = Tool::built_in("wave", "Wave hello.", json!({}), &[]);
        let began = Instant::now();
        let mut chat = self.open(Vec::new());
        chat.send(Input::Configure(Setup {
            instructions: "Use your tools.".into(),
            tools: vec![wave],
            ..Setup::default()
        }))
        .await?;
        chat.send(Input::Say("Please wave hello.".into())).await?;
        let called_tool = loop {
            match chat.next().await? {
                Output::Calls(_) => break true,
                Output::Done => break false,
                _ => {}
            }
        };
        Ok(ModelTest { duration_ms: began.elapsed().as_millis() as u32, called_tool })
    }

    /// What this server would silently get wrong with `setup`. It asks the model nothing.
    pub async fn pitfall(&self, setup: Setup) -> Option<Problem> {
        let model = &self.0;
        if !setup.tools.is_empty() && model.service.drops_tools().await {
            return Some(Code::ModelWithoutTools.about(&model.name));
        }
        let needed = match request::Offer::new(model, setup, &mut WireNames::default()) {
            Ok(offer) => offer.tokens + context::room_for_answer(offer.tokens),
            Err(problem) => return Some(problem),
        };
        let room = model.context_tokens.load(Relaxed);
        let cuts = matches!(model.service.preset.provider, Provider::Ollama | Provider::LmStudio);
        (cuts && needed > room).then(|| Code::ModelMayCut.about_both(needed, room))
    }
}

impl Model {
    fn is_gemini(&self) -> bool {
        self.service.preset.provider == Provider::Gemini || self.name.starts_with("gemini")
    }
}

impl Backend for ChatModel {
    fn name(&self) -> &str {
        &self.0.name
    }

    fn open(&self, history: Vec<Message>) -> Box<dyn Conversation> {
        let mut names = WireNames::default();
        let entries = history.into_iter().map(|message| Arc::new(Entry::recalled(message, &mut names))).collect();
        Box::new(Chat {
            model: self.0.clone(),
            names,
            entries,
            offer: Arc::default(),
            answer: None,
            said: String::new(),
            calls: Vec::new(),
        })
    }
}

struct Chat {
    model: Arc<Model>,
    names: WireNames,
    offer: Arc<request::Offer>,
    entries: Vec<Arc<Entry>>,
    /// Sends nothing until it is first polled.
    answer: Option<BoxStream<'static, Result<Piece>>>,
    said: String,
    /// Proposed and awaiting results.
    calls: Vec<WireCall>,
}

impl Chat {
    fn ask(&mut self, entry: Entry) {
        self.entries.push(Arc::new(entry));
        let mut turns = (0..self.entries.len()).rev().filter(|&at| matches!(*self.entries[at], Entry::Person(_)));
        let oldest = turns.nth(MOST_TURNS_RECALLED - 1);
        self.entries.drain(..oldest.unwrap_or(0));
        self.answer = Some(stream::answer(self.model.clone(), self.offer.clone(), self.entries.clone()).boxed());
    }

    fn end_answer(&mut self) {
        self.answer = None;
        self.calls.clear();
        let text = std::mem::take(&mut self.said);
        if !text.is_empty() {
            self.entries.push(Arc::new(Entry::Model { text, calls: Vec::new() }));
        }
    }
}

#[async_trait]
impl Conversation for Chat {
    async fn send(&mut self, input: Input) -> Result<()> {
        match input {
            Input::Configure(setup) => self.offer = Arc::new(request::Offer::new(&self.model, setup, &mut self.names)?),
            Input::Say(text) | Input::Greet(text) => self.ask(Entry::Person(text)),
            Input::Results(results) => {
                let calls = self.calls.drain(..).zip(results).collect();
                let text = std::mem::take(&mut self.said);
                self.ask(Entry::Model { text, calls });
            }
            Input::Interrupt => self.end_answer(),
            Input::Follow | Input::Cut(_) => {}
        }
        Ok(())
    }

    async fn next(&mut self) -> Result<Output> {
        let Some(answer) = &mut self.answer else { return Ok(Output::Done) };
        match answer.next().await.transpose()? {
            Some(Piece::Text(text)) => {
                self.said += &text;
                Ok(Output::Text(text))
            }
            Some(Piece::Exchanged(exchange)) => Ok(Output::Exchanged(exchange)),
            Some(Piece::Calls(calls)) => {
                let propose = |call: &WireCall| ProposedCall {
                    tool: self.names.id(&call.name),
                    arguments: call.arguments.clone(),
                };
                let proposed = calls.iter().map(propose).collect();
                (self.answer, self.calls) = (None, calls);
                Ok(Output::Calls(proposed))
            }
            None => {
                self.end_answer();
                Ok(Output::Done)
            }
        }
    }
}
