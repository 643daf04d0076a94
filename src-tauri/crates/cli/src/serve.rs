//! `serve`: the interface in a browser, for whoever holds this launch's token.

use std::borrow::Cow;
use std::convert::Infallible;
use std::net::Ipv4Addr;
use std::path::PathBuf;
use std::sync::Arc;

use axum::body::{Body, Bytes};
use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::serve::ListenerExt;
use axum::{Json, Router};
use futures::StreamExt;
use panel::Panel;
use protocol::{Code, Problem, Result};
use serde_json::json;
use subtle::ConstantTimeEq;

use crate::arguments::ServeCommand;
use crate::terminal;
use crate::transfer::{self, Uploaded};

/// Room for the largest profile file, sent with the version that it replaces.
const BODY_LIMIT: usize = 40 << 20;

struct Server {
    panel: Arc<Panel>,
    port: u16,
    token: String,
    ui: Option<PathBuf>,
    uploaded: Uploaded,
}

type Shared = State<Arc<Server>>;

pub async fn run(panel: Arc<Panel>, command: ServeCommand) -> Result<()> {
    let cannot = |error: std::io::Error| Code::CannotServe.about(command.port).detail(error);
    let listener = tokio::net::TcpListener::bind((Ipv4Addr::LOCALHOST, command.port)).await.map_err(cannot)?;
    let port = listener.local_addr().map_err(cannot)?.port();
    tokio::spawn(panel.clone().attend());
    let token = uuid::Uuid::new_v4().simple().to_string();
    let server = Arc::new(Server { panel, port, token, ui: command.ui, uploaded: Uploaded::default() });
    // In the fragment, the token is never sent as part of an address.
    terminal::line(format_args!("Open http://127.0.0.1:{port}/#token={}", server.token));

    let router = Router::new()
        .route("/api", post(api))
        .route("/notices", get(notices))
        .route("/backup", get(download).post(upload))
        .route_layer(from_fn_with_state(server.clone(), require_token))
        .fallback(get(page))
        .layer(DefaultBodyLimit::max(BODY_LIMIT))
        .layer(from_fn_with_state(server.clone(), require_own_origin))
        .with_state(server);
    let listener = listener.tap_io(|socket| _ = socket.set_nodelay(true));
    tokio::select! {
        served = axum::serve(listener, router) => served.map_err(cannot),
        _ = tokio::signal::ctrl_c() => Ok(()),
    }
}

/// Keeps out other sites, including one whose name has been pointed at this computer.
async fn require_own_origin(State(server): Shared, request: Request, next: Next) -> Response {
    let is_ours = |value: &HeaderValue, scheme: &str| {
        ["127.0.0.1", "localhost"].iter().any(|host| *value == format!("{scheme}{host}:{}", server.port))
    };
    let headers = request.headers();
    if !headers.get(header::HOST).is_some_and(|host| is_ours(host, ""))
        || !headers.get(header::ORIGIN).is_none_or(|origin| is_ours(origin, "http://"))
    {
        return StatusCode::FORBIDDEN.into_response();
    }
    let safeguards = [
        (header::CONTENT_SECURITY_POLICY, interface::CONTENT_SECURITY_POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    (safeguards, next.run(request).await).into_response()
}

async fn require_token(State(server): Shared, headers: HeaderMap, request: Request, next: Next) -> Response {
    let given = headers.get(header::AUTHORIZATION).map_or(&[][..], HeaderValue::as_bytes);
    if given.ct_eq(format!("Bearer {}", server.token).as_bytes()).into() {
        return next.run(request).await;
    }
    StatusCode::UNAUTHORIZED.into_response()
}

async fn api(State(server): Shared, body: Bytes) -> Response {
    // Spawned, so that a page closed in mid-request does not leave the work half done.
    let work = tokio::spawn(async move {
        let request = serde_json::from_slice(&body).map_err(|error| Problem::from(Code::BadRequest).detail(error))?;
        server.panel.handle(request).await
    });
    match work.await {
        Ok(Ok(response)) => Json(response).into_response(),
        Ok(Err(problem)) => refusal(problem),
        Err(_) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}

async fn download(State(server): Shared) -> Result<Body, Response> {
    transfer::download(&server.panel).await.map_err(refusal)
}

async fn upload(State(server): Shared, body: Body) -> Result<Json<PathBuf>, Response> {
    server.uploaded.receive(body).await.map(Json).map_err(refusal)
}

fn refusal(problem: Problem) -> Response {
    (StatusCode::UNPROCESSABLE_ENTITY, Json(problem)).into_response()
}

async fn notices(State(server): Shared) -> impl IntoResponse {
    let lines = server.panel.notices().map(|notice| format!("{}\n", json!(notice)));
    // The empty line tells the page that it is subscribed.
    let body = futures::stream::iter(["\n".to_owned()]).chain(lines).map(Ok::<_, Infallible>);
    ([(header::CONTENT_TYPE, "application/x-ndjson")], Body::from_stream(body))
}

async fn page(State(server): Shared, uri: Uri) -> Response {
    let path = Some(uri.path().trim_start_matches('/')).filter(|path| !path.is_empty()).unwrap_or("index.html");
    let file = match &server.ui {
        Some(_) if path.contains("..") || path.contains([':', '\\']) => None,
        Some(folder) => std::fs::read(folder.join(path)).ok().map(Cow::Owned),
        None => interface::file(path).map(Cow::Borrowed),
    };
    let kind = mime_guess::from_path(path).first_or_octet_stream().to_string();
    file.map_or(StatusCode::NOT_FOUND.into_response(), |bytes| ([(header::CONTENT_TYPE, kind)], bytes).into_response())
}
