//! One request to the model, and its answer as it streams back.

use std::io;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use async_stream::try_stream;
use futures::stream::BoxStream;
use futures::{Stream, StreamExt, TryStreamExt};
use protocol::{Code, Exchange, MOST_CALLS, MOST_CHARACTERS, Problem, Result};
use reqwest::Response;
use reqwest::header::{CONTENT_TYPE, HeaderName, SERVER};
use serde_json::Value;
use sse_stream::SseStream;
use tokio::time::{Instant, timeout};

use super::Model;
use super::answer::Answer;
use super::request::{self, Offer, Request};
use super::transcript::{Entry, WireCall};
use crate::failure::Failure;

const MAX_BYTES: usize = 32 << 20;
const LONGEST_ANSWER_PATIENCES: u32 = 4;
const DONE: &str = "[DONE]";

type Payloads = BoxStream<'static, io::Result<String>>;

pub(super) enum Piece {
    Text(String),
    Exchanged(Exchange),
    Calls(Vec<WireCall>),
}

pub(super) fn answer(
    model: Arc<Model>,
    offer: Arc<Offer>,
    entries: Vec<Arc<Entry>>,
) -> impl Stream<Item = Result<Piece>> {
    try_stream! {
        let mut request = request::build(&model, &offer, &entries);
        let response = match accepted_request(&model, &offer, &entries, &mut request).await {
            Ok(response) => response,
            Err(problem) => {
                yield Piece::Exchanged(request.exchange(Value::Null));
                Err(problem)?;
                return;
            }
        };
        check_is_usable(&model, &offer, &response).await?;
        let mut answer = Answer::default();
        let mut payloads = payloads(response);
        let deadline = Instant::now() + model.service.patience * LONGEST_ANSWER_PATIENCES;
        while let Some(payload) = next_payload(&model, &mut payloads).await? {
            if payload.trim() == DONE {
                answer.mark_done();
                // Reading to the end lets the next round reuse the connection.
                tokio::spawn(timeout(Duration::from_secs(1), payloads.count()));
                break;
            }
            let text = answer.push(&read_chunk(&model, &payload)?);
            check_limits(&answer, deadline)?;
            if !text.is_empty() {
                yield Piece::Text(text);
            }
        }
        let rest = answer.filter.finish();
        if !rest.is_empty() {
            yield Piece::Text(rest);
        }
        yield Piece::Exchanged(request.exchange(answer.as_json()));
        check_ending(&model, &answer)?;
        let calls = answer.into_calls();
        if !calls.is_empty() {
            yield Piece::Calls(calls);
        }
    }
}

async fn check_is_usable(model: &Model, offer: &Offer, response: &Response) -> Result<()> {
    if header_has(response, CONTENT_TYPE, "text/html") {
        return Err(model.service.problem(Code::ModelNotChat));
    }
    let may_drop_tools = !offer.tools.is_empty() && header_has(response, SERVER, "llama.cpp");
    if may_drop_tools && *model.drops_tools.get_or_init(|| model.service.drops_tools()).await {
        return Err(Code::ModelWithoutTools.about(&model.name));
    }
    Ok(())
}

async fn next_payload(model: &Model, payloads: &mut Payloads) -> Result<Option<String>> {
    let payload =
        timeout(model.service.patience, payloads.next()).await.map_err(|_| model.service.problem(Code::ModelSilent))?;
    payload.transpose().map_err(|error| Problem::from(Code::ModelCutOff).caused_by(&error))
}

/// A model can loop for ever, and each piece would keep the turn alive.
fn check_limits(answer: &Answer, deadline: Instant) -> Result<()> {
    let cut_off = |why| Err(Problem::from(Code::ModelCutOff).detail(why));
    if answer.calls() > MOST_CALLS {
        Err(Code::TooManyCalls.about(MOST_CALLS))
    } else if answer.characters > MOST_CHARACTERS {
        cut_off("the answer is too long")
    } else if Instant::now() > deadline {
        cut_off("the answer took too long")
    } else {
        Ok(())
    }
}

/// Any other reason is a whole answer: Gemini ends even a round of calls with `stop`.
fn check_ending(model: &Model, answer: &Answer) -> Result<()> {
    let cut_off = |why| Err(Problem::from(Code::ModelCutOff).detail(why));
    match answer.finish_reason.as_deref() {
        _ if !answer.is_chat => Err(model.service.problem(Code::ModelNotChat)),
        Some(reason @ ("length" | "content_filter" | "error")) => cut_off(reason),
        None if !answer.is_whole => cut_off("the stream ended early"),
        _ => Ok(()),
    }
}

fn read_chunk(model: &Model, payload: &str) -> Result<Value> {
    let chunk: Value =
        serde_json::from_str(payload).map_err(|error| model.service.problem(Code::ModelNotChat).detail(error))?;
    if chunk.get(0).unwrap_or(&chunk)["error"].is_null() {
        return Ok(chunk);
    }
    Err(model.service.explain(&Failure::in_body(&chunk), &model.name))
}

/// Sends the request, and again whenever the refusal shows how to make it acceptable.
async fn accepted_request(
    model: &Model,
    offer: &Offer,
    entries: &[Arc<Entry>],
    request: &mut Request,
) -> Result<Response> {
    if model.context_is_firm && request.tokens > model.context_tokens.load(Relaxed) {
        return Err(Code::ModelContextFull.about(&model.name));
    }
    loop {
        let failure = match model.service.post_chat(&request.body).await? {
            Ok(response) => return Ok(response),
            Err(failure) => failure,
        };
        let context_before = model.context_tokens.load(Relaxed);
        match failure.code() {
            Code::ModelContextFull => {
                let stated = failure.context_tokens().filter(|&stated| stated < context_before);
                model.context_tokens.store(stated.unwrap_or(request.tokens.min(context_before) * 3 / 4), Relaxed);
            }
            _ if failure.mentions(&["reasoning_effort"]) => model.needs_reasoning_off.store(true, Relaxed),
            Code::ModelFailed if request.has_pictures => model.refuses_pictures.store(true, Relaxed),
            _ => {}
        }
        let amended = request::build(model, offer, entries);
        if amended.body == request.body {
            // Nothing was gained, so later turns should not be cramped by this one.
            model.context_tokens.store(context_before, Relaxed);
            return Err(model.service.explain(&failure, &model.name));
        }
        *request = amended;
    }
}

/// The data of each event, or the whole body from a server that does not stream.
fn payloads(response: Response) -> Payloads {
    let is_one_reply = header_has(&response, CONTENT_TYPE, "application/json");
    let mut received = 0;
    let bytes = response.bytes_stream().map(move |chunk| {
        let chunk = chunk.map_err(|error| io::Error::other(error.without_url()))?;
        received += chunk.len();
        if received > MAX_BYTES { Err(io::Error::other("the answer is too large")) } else { Ok(chunk) }
    });
    if is_one_reply {
        return futures::stream::once(async move {
            let body = pin!(bytes).map_ok(Vec::from).try_concat().await?;
            String::from_utf8(body).map_err(io::Error::other)
        })
        .boxed();
    }
    // The extra blank line completes a last event that lacks its own.
    let bytes = bytes.chain(futures::stream::iter([Ok("\n\n".into())]));
    let events = SseStream::from_bytes_stream(bytes).map_err(io::Error::other);
    events.try_filter_map(|event| std::future::ready(Ok(event.data.filter(|data| !data.trim().is_empty())))).boxed()
}

fn header_has(response: &Response, name: HeaderName, text: &str) -> bool {
    response.headers().get(name).and_then(|value| value.to_str().ok()).is_some_and(|value| value.contains(text))
}
