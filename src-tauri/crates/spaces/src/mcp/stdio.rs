//! A server that runs as a child process.

use std::path::Path;
use std::process::Stdio;
use std::sync::Arc;
use std::time::Duration;

use futures::future::OptionFuture;
use programs::Program;
use rmcp::ServiceExt;
use rmcp::transport::TokioChildProcess;

use super::connection::Service;
use super::handler::Handler;
use super::{Fault, MESSAGE_LIMIT_MB};

/// These download the server on first use, so they get longer to answer.
const FETCHERS: [&str; 7] = ["npx", "uvx", "uv", "bunx", "pnpm", "pipx", "docker"];

pub(super) async fn start(program: &Program) -> Result<Service, Fault> {
    let command = program.command().await.ok_or_else(|| Fault::NotInstalled(program.command.clone()))?;
    let builder = TokioChildProcess::builder(command).stderr(Stdio::piped()).max_line_length(MESSAGE_LIMIT_MB << 20);
    let (transport, stderr) = builder.spawn().map_err(|error| Fault::Exited(error.to_string()))?;
    let logging = OptionFuture::from(stderr.map(|stderr| program.keep_log(stderr)));

    let stem = Path::new(&program.command).file_stem().and_then(|stem| stem.to_str());
    let seconds = if stem.is_some_and(|stem| FETCHERS.contains(&stem)) { 120 } else { 10 };
    let cause =
        match tokio::time::timeout(Duration::from_secs(seconds), Arc::<Handler>::default().serve(transport)).await {
            Ok(Ok(service)) => return Ok(service),
            Ok(Err(_)) => "it ended without answering".to_owned(),
            Err(_) => format!("it did not answer in {seconds} seconds"),
        };
    let _ = tokio::time::timeout(Duration::from_millis(300), logging).await;
    Err(Fault::Exited(format!("{cause}\n{}", program.log.last_words())))
}
