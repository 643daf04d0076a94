//! Asking a model which tools it would use, and running none.

use std::time::Instant;

use protocol::{Arguments, Backend, CallResult, Content, Conversation, Input, Output, Result, Setup, Weighing};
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

/// One request for each sentence: those in `before`, then `say`.
pub async fn rehearse(backend: &dyn Backend, setup: Setup, before: &[String], say: &str) -> Result<Pick> {
    let mut conversation = backend.open(Vec::new());
    conversation.send(Input::Configure(setup)).await?;
    for earlier in before {
        let calls = first_answer(conversation.as_mut(), earlier).await?.calls.len();
        if calls > 0 {
            let done = CallResult { content: vec![Content::text("Done.")], is_error: false };
            conversation.send(Input::Results(vec![done; calls])).await?;
        }
        conversation.send(Input::Interrupt).await?;
    }
    Ok(Pick { model: backend.name().to_owned(), ..first_answer(conversation.as_mut(), say).await? })
}

async fn first_answer(conversation: &mut dyn Conversation, say: &str) -> Result<Pick> {
    let (began, mut pick) = (Instant::now(), Pick::default());
    conversation.send(Input::Say(say.to_owned())).await?;
    let calls = loop {
        match conversation.next().await? {
            Output::Text(text) => pick.reply += &text,
            Output::Weighed(weighings) => pick.weighings = weighings,
            Output::Exchanged(_) | Output::Sound(_) | Output::Heard(_) => {}
            Output::Calls(calls) => break calls,
            Output::Done => break Vec::new(),
        }
    };
    let picked = |call: protocol::ProposedCall| PickedCall {
        arguments: call.arguments.as_object().cloned().unwrap_or_default(),
        tool: call.tool,
    };
    Ok(Pick { calls: calls.into_iter().map(picked).collect(), duration_ms: began.elapsed().as_millis() as u32, ..pick })
}
