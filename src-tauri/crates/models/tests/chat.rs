#![allow(clippy::unwrap_used)]

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Json, Router};
use models::{ChatModel, ModelChoice, Provider, Service};
use protocol::*;
use serde_json::{Value, json};

const KEY: &str = "sk-planted";

/// A status, a content type and a body.
type Reply = (u16, &'static str, String);

fn stream(chunks: &[Value]) -> Reply {
    let events: String = chunks.iter().map(|chunk| format!("data: {chunk}\r\n\r\n")).collect();
    (200, "text/event-stream", format!(": ping\n\n{events}data: [DONE]"))
}

fn delta(delta: Value) -> Value {
    json!({ "choices": [{ "delta": delta }] })
}

fn says(text: &str) -> Reply {
    stream(&[delta(json!({ "content": text }))])
}

fn call(name: &str) -> Value {
    delta(json!({ "tool_calls": [{ "id": "c1", "function": { "name": name, "arguments": "{broken" } }] }))
}

fn refuses(status: u16, body: Value) -> Reply {
    (status, "application/json", body.to_string())
}

struct Server {
    model: ChatModel,
    requests: Arc<Mutex<Vec<Value>>>,
}

impl Server {
    async fn new(replies: impl IntoIterator<Item = Reply>) -> Self {
        Self::of(Provider::Custom, "test", replies).await
    }

    /// The model's name is also the `Server` header.
    async fn of(provider: Provider, name: &'static str, replies: impl IntoIterator<Item = Reply>) -> Self {
        let replies = Arc::new(Mutex::new(replies.into_iter().collect::<VecDeque<_>>()));
        let requests = Arc::new(Mutex::new(Vec::new()));
        let seen = requests.clone();
        let chat = move |Json(body): Json<Value>| async move {
            seen.lock().unwrap().push(body);
            let (status, kind, body) = replies.lock().unwrap().pop_front().unwrap();
            let headers = [("content-type", kind), ("retry-after-ms", "1"), ("server", name)];
            (axum::http::StatusCode::from_u16(status).unwrap(), headers, body).into_response()
        };
        let props = get(|| async { Json(json!({ "chat_template_caps": { "supports_tools": false } })) });
        let router = Router::new().route("/v1/chat/completions", post(chat)).route("/props", props);
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let endpoint = listener.local_addr().unwrap().to_string();
        tokio::spawn(axum::serve(listener, router).into_future());
        let choice = ModelChoice::new(provider, &endpoint, name);
        let service = Service::new(reqwest::Client::new(), &choice, Some(KEY.into())).unwrap();
        Self { model: ChatModel::new(service, &choice).await.unwrap(), requests }
    }

    async fn ask(&self, history: Vec<Message>, tool: &str) -> (Box<dyn Conversation>, Result<(String, Output)>) {
        let mut chat = self.model.open(history);
        let tool = Tool::new(tool.into(), String::new(), Value::Null);
        chat.send(Input::Configure(Setup { instructions: "Be brief.".into(), tools: vec![tool], ..Setup::default() }))
            .await
            .unwrap();
        let answer = answer(chat.as_mut(), Input::Say("Hi".into())).await;
        (chat, answer)
    }

    fn request(&self, index: usize) -> Value {
        self.requests.lock().unwrap()[index].clone()
    }
}

async fn answer(chat: &mut dyn Conversation, input: Input) -> Result<(String, Output)> {
    chat.send(input).await?;
    let mut said = String::new();
    loop {
        match chat.next().await? {
            Output::Text(text) => said += &text,
            Output::Exchanged(_) => {}
            last => return Ok((said, last)),
        }
    }
}

fn results(content: Vec<Content>) -> Input {
    Input::Results(vec![CallResult { content, is_error: false }])
}

fn past_turns(count: usize) -> Vec<Message> {
    let turn =
        |n| [Message::Person(format!("question {n}")), Message::Model { text: "word ".repeat(200), calls: Vec::new() }];
    (0..count).flat_map(turn).collect()
}

#[tokio::test]
async fn reasoning_is_never_spoken() {
    let chunks = [
        json!({ "choices": [] }),
        delta(json!({ "content": null, "reasoning_content": "hm", "reasoning": "hm" })),
        delta(json!({ "content": "<think>hm</thi" })),
        delta(json!({ "content": "nk> Hello" })),
    ];
    let server = Server::new([stream(&chunks)]).await;
    assert_eq!(server.ask(vec![], "f").await.1, Ok(("Hello".into(), Output::Done)));
    assert_eq!(server.request(0)["tools"][0]["function"]["parameters"], json!({ "type": "object", "properties": {} }));
}

#[tokio::test]
async fn a_server_that_does_not_stream_is_understood() {
    let server = Server::new([refuses(200, json!({ "choices": [{ "message": { "content": "Hello" } }] }))]).await;
    assert_eq!(server.ask(vec![], "f").await.1, Ok(("Hello".into(), Output::Done)));
}

#[tokio::test]
async fn a_long_id_travels_short_and_broken_arguments_stay_out_of_history() {
    let id = format!("{}__tool", "a".repeat(70));
    let probe = Server::new([says("")]).await;
    probe.ask(vec![], &id).await.1.unwrap();
    let name = probe.request(0)["tools"][0]["function"]["name"].as_str().unwrap().to_owned();
    assert_eq!(name.len(), 64);

    let server = Server::new([stream(&[call(&name)]), says("Done")]).await;
    let (mut chat, first) = server.ask(vec![], &id).await;
    assert_eq!(first.unwrap().1, Output::Calls(vec![ProposedCall { tool: id, arguments: json!("{broken") }]));
    answer(chat.as_mut(), results(vec![Content::text("42")])).await.unwrap();
    let messages = &server.request(1)["messages"];
    assert_eq!(messages[2]["tool_calls"][0]["function"], json!({ "name": name, "arguments": "{}" }));
    assert_eq!(messages[3], json!({ "role": "tool", "tool_call_id": "c1", "content": "42" }));
}

#[tokio::test]
async fn gemini_gets_its_signature_back_and_a_waiver_for_foreign_calls() {
    let signed = delta(json!({ "tool_calls": [{ "extra_content": { "google": { "thought_signature": "own" } } }] }));
    let stop = json!({ "choices": [{ "delta": {}, "finish_reason": "stop" }] });
    let server = Server::of(Provider::Gemini, "flash", [stream(&[call("f"), signed, stop]), says("Done")]).await;
    let foreign =
        (ProposedCall { tool: "f".into(), arguments: json!({}) }, CallResult { content: vec![], is_error: false });
    let history = vec![Message::Person("Earlier".into()), Message::Model { text: String::new(), calls: vec![foreign] }];
    let (mut chat, _) = server.ask(history, "f").await;
    answer(chat.as_mut(), results(vec![])).await.unwrap();
    let signature = |n: usize| {
        server.request(1)["messages"][n]["tool_calls"][0]["extra_content"]["google"]["thought_signature"].clone()
    };
    assert_eq!([signature(2), signature(5)], ["skip_thought_signature_validator", "own"]);
}

#[tokio::test]
async fn each_refusal_gets_its_own_problem_without_retries_or_the_key() {
    let cut = json!({ "choices": [{ "delta": {}, "finish_reason": "length" }] });
    let cases = [
        (refuses(401, json!({ "error": { "message": format!("Incorrect key {KEY}") } })), Code::ModelKeyRejected),
        (refuses(400, json!([{ "error": { "message": "API key not valid." } }])), Code::ModelKeyRejected),
        (refuses(402, json!({ "error": "No credits left" })), Code::ModelCreditSpent),
        (refuses(429, json!({ "error": { "type": "insufficient_quota" } })), Code::ModelCreditSpent),
        (refuses(400, json!({ "error": { "message": "smol does not support tools" } })), Code::ModelWithoutTools),
        (refuses(500, json!({ "error": { "message": "tools param requires --jinja flag" } })), Code::ModelWithoutTools),
        (refuses(404, json!({ "error": { "message": "model 'test' not found" } })), Code::ModelUnknown),
        (refuses(400, json!({ "error": { "type": "exceed_context_size_error", "n_ctx": 8 } })), Code::ModelContextFull),
        ((404, "text/html", "<h1>No models here</h1>".into()), Code::ModelNotChat),
        ((200, "text/html", "<h1>Welcome</h1>".into()), Code::ModelNotChat),
        (stream(&[json!({ "error": { "message": "overloaded" } })]), Code::ModelFailed),
        (stream(&[call("f"), cut]), Code::ModelCutOff),
        ((200, "text/event-stream", format!("data: {}\n\n", call("f"))), Code::ModelCutOff),
    ];
    for (reply, code) in cases {
        let server = Server::new([reply]).await;
        let problem = server.ask(vec![], "f").await.1.unwrap_err();
        assert_eq!((problem.code, server.requests.lock().unwrap().len()), (code, 1), "{problem}");
        assert!(!problem.to_string().contains(KEY));
    }
}

#[tokio::test]
async fn a_passing_fault_is_retried_twice() {
    let busy = || refuses(429, json!([{ "error": { "status": "RESOURCE_EXHAUSTED" } }]));
    let server = Server::new([busy(), (503, "text/html", String::new()), says("Hi")]).await;
    assert_eq!(server.ask(vec![], "f").await.1.unwrap().0, "Hi");
    let server = Server::new([busy(), busy(), busy(), says("Too late")]).await;
    assert_eq!(server.ask(vec![], "f").await.1.unwrap_err().code, Code::ModelRateLimited);
}

#[tokio::test]
async fn llama_cpp_is_caught_dropping_the_tools() {
    let server = Server::of(Provider::Custom, "llama.cpp", [says("It is sunny, probably.")]).await;
    assert_eq!(server.ask(vec![], "f").await.1.unwrap_err().code, Code::ModelWithoutTools);
}

#[tokio::test]
async fn reasoning_is_turned_off_for_models_that_demand_it() {
    let server = Server::of(Provider::OpenAi, "gpt-5.6-luna", [says("Hi")]).await;
    server.ask(vec![], "f").await.1.unwrap();
    assert_eq!(server.request(0)["reasoning_effort"], "none");
}

#[tokio::test]
async fn pictures_follow_the_results_unless_the_model_refuses_them() {
    let blind = refuses(500, json!({ "error": { "message": "image input is not supported" } }));
    let server = Server::new([stream(&[call("f")]), blind, says("Nice")]).await;
    let (mut chat, _) = server.ask(vec![], "f").await;
    let picture = Content::Image { data: "AAAA".into(), mime_type: "image/png".into() };
    assert_eq!(answer(chat.as_mut(), results(vec![picture])).await.unwrap().0, "Nice");
    assert_eq!(server.request(1)["messages"][4]["content"][1]["image_url"]["url"], "data:image/png;base64,AAAA");
    assert_eq!(server.request(2)["messages"].as_array().unwrap().len(), 4);
    assert!(server.request(2)["messages"][3]["content"].as_str().unwrap().contains("cannot see pictures"));
}

#[tokio::test]
async fn old_turns_leave_whole_and_long_results_shrink_to_fit() {
    let server = Server::of(Provider::Ollama, "small", [stream(&[call("f")]), says("Done")]).await;
    let (mut chat, _) = server.ask(past_turns(100), "f").await;
    answer(chat.as_mut(), results(vec![Content::text("long ".repeat(9000))])).await.unwrap();
    for request in [server.request(0), server.request(1)] {
        assert!(request.to_string().len() < 4096 * 3);
        assert_eq!([&request["messages"][0]["role"], &request["messages"][1]["role"]], ["system", "user"]);
    }
    assert!(server.request(0).to_string().contains("question 99"));
}

#[tokio::test]
async fn an_overflow_teaches_the_real_context_size() {
    let overflow = refuses(400, json!({ "error": { "type": "exceed_context_size_error", "n_ctx": 2048 } }));
    let server = Server::new([overflow, says("Hi")]).await;
    assert_eq!(server.ask(past_turns(50), "f").await.1.unwrap().0, "Hi");
    assert!(server.request(1).to_string().len() < 2048 * 3);
}
