//! Asking a model which tools it would use, and running none.

use std::time::Instant;

use protocol::{
    Arguments, Backend, CallResult, Content, Conversation, Input, Output, ProposedCall, Result, Setup, Weighing,
};
use serde::Serialize;
use ts_rs::TS;

/// A model's first answer to a sentence.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Pick {
    pub model: String,
    pub calls: Vec<PickedCall>,
    pub reply: String,
    /// From the built-in model only.
    pub weighings: Vec<Weighing>,
    pub duration_ms: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct PickedCall {
    pub tool: String,
    pub arguments: Arguments,
}

#[derive(Default)]
struct Answer {
    calls: Vec<ProposedCall>,
    reply: String,
    weighings: Vec<Weighing>,
}

/// One request for each sentence: those in `before`, then `say`.
pub async fn rehearse(backend: &dyn Backend, setup: Setup, before: &[String], say: &str) -> Result<Pick> {
    let mut conversation = backend.open(Vec::new());
    conversation.send(Input::Configure(setup)).await?;
    for earlier in before {
        play_out(conversation.as_mut(), earlier).await?;
    }
    let began = Instant::now();
    let Answer { calls, reply, weighings } = first_answer(conversation.as_mut(), say).await?;
    let picked = |call: ProposedCall| PickedCall {
        arguments: call.arguments.as_object().cloned().unwrap_or_default(),
        tool: call.tool,
    };
    let (calls, duration_ms) = (calls.into_iter().map(picked).collect(), began.elapsed().as_millis() as u32);
    Ok(Pick { model: backend.name().to_owned(), calls, reply, weighings, duration_ms })
}

/// The first calls for a sentence. The model is told that they are done, so that another sentence can follow.
pub async fn play_out(conversation: &mut dyn Conversation, say: &str) -> Result<Vec<ProposedCall>> {
    let calls = first_answer(conversation, say).await?.calls;
    if !calls.is_empty() {
        let done = CallResult { content: vec![Content::text("Done.")], is_error: false };
        conversation.send(Input::Results(vec![done; calls.len()])).await?;
    }
    conversation.send(Input::Interrupt).await?;
    Ok(calls)
}

async fn first_answer(conversation: &mut dyn Conversation, say: &str) -> Result<Answer> {
    let mut answer = Answer::default();
    conversation.send(Input::Say(say.to_owned())).await?;
    loop {
        match conversation.next().await? {
            Output::Text(text) => answer.reply += &text,
            Output::Weighed(weighings) => answer.weighings = weighings,
            Output::Exchanged(_) | Output::Sound(_) | Output::Heard(_) => {}
            Output::Calls(calls) => return Ok(Answer { calls, ..answer }),
            Output::Done => return Ok(answer),
        }
    }
}
