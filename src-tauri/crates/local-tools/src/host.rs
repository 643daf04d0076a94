//! One Python process with one file loaded. Dropping it kills the process.

use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use programs::{Log, Program};
use protocol::{Arguments, Body, BodyCommand, Code, Content, Problem, Result, Tool, ToolOutput};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::process::{Child, ChildStdin, ChildStdout};

use crate::Script;

const HOST: &str = include_str!("../python/host.py");
const STAND_INS: &str = include_str!("../python/stand_ins.py");
const LOAD_TIMEOUT: Duration = Duration::from_secs(30);
const MESSAGE_LIMIT: u64 = 32 << 20;

pub(crate) struct Host {
    file: String,
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    log: Log,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
enum Message {
    Loaded { tools: Vec<Described> },
    Body { command: Option<Value> },
    Result { text: String, picture: Option<String>, failed: bool },
    Failure { cause: String, package: Option<String> },
}

#[derive(Deserialize)]
struct Described {
    id: String,
    description: String,
    parameters: Value,
}

impl Host {
    /// Loads the very text that was checked, and returns the tools in it.
    pub async fn start(script: &Script, path: &Path, home: &Path, log: Log) -> Result<(Self, Vec<Tool>)> {
        let python =
            std::env::var("REACHY_PANEL_PYTHON").unwrap_or(if cfg!(windows) { "python" } else { "python3" }.into());
        let cwd = Some(home.display().to_string());
        let program = Program {
            command: python.clone(),
            args: ["-X", "utf8", "-u", "-c", HOST].map(String::from).into(),
            cwd,
            env: Vec::new(),
            log,
        };
        let missing = || Code::PythonMissing.about(&python);
        let mut command = program.command().await.ok_or_else(missing)?;
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .map_err(|error| missing().detail(error))?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).ok_or_else(missing)?;
        program.keep_log(child.stderr.take().ok_or_else(missing)?);
        let mut host =
            Self { file: script.file.clone(), child, input, output: BufReader::new(output), log: program.log };

        let (path, home) = (path.to_string_lossy(), home.to_string_lossy());
        host.send(json!({ "path": path, "source": script.code, "standIns": STAND_INS, "home": home })).await;
        let loading = tokio::time::timeout(LOAD_TIMEOUT, host.receive()).await;
        let tools = match loading
            .map_err(|_| host.failed(format!("it did not load in {} seconds", LOAD_TIMEOUT.as_secs())))??
        {
            Message::Loaded { tools } if tools.is_empty() => {
                return Err(host.failed("it has no subclass of Tool with a name"));
            }
            Message::Loaded { tools } => tools,
            Message::Failure { cause, package } => return Err(host.explain(cause, package)),
            _ => return Err(host.failed("it used the robot while loading")),
        };
        let tool = |Described { id, description, parameters }| Tool::new(id, description, parameters);
        Ok((host, tools.into_iter().map(tool).collect()))
    }

    /// The outer error means that the process is no longer fit for use.
    pub async fn call(&mut self, tool: &str, arguments: Arguments, body: &dyn Body) -> Result<Result<ToolOutput>> {
        self.send(json!({ "tool": tool, "arguments": arguments })).await;
        loop {
            match self.receive().await? {
                Message::Body { command } => {
                    let answer =
                        serve(body, command).await.unwrap_or_else(|problem| json!({ "error": problem.to_string() }));
                    self.send(answer).await;
                }
                Message::Result { text, picture, failed } => {
                    let picture = picture.map(|data| Content::Image { data, mime_type: "image/jpeg".into() });
                    return Ok(Ok(ToolOutput {
                        content: std::iter::once(Content::text(text)).chain(picture).collect(),
                        is_error: failed,
                    }));
                }
                Message::Failure { cause, package } => return Ok(Err(self.explain(cause, package))),
                Message::Loaded { .. } => return Err(self.failed("it answered out of turn")),
            }
        }
    }

    pub fn is_alive(&mut self) -> bool {
        matches!(self.child.try_wait(), Ok(None))
    }

    /// If the process has gone, the next `receive` says so.
    async fn send(&mut self, message: Value) {
        let _ = self.input.write_all(format!("{message}\n").as_bytes()).await;
    }

    async fn receive(&mut self) -> Result<Message> {
        let mut line = String::new();
        if (&mut self.output).take(MESSAGE_LIMIT).read_line(&mut line).await.is_ok_and(|count| count > 0) {
            return serde_json::from_str(&line)
                .map_err(|error| self.failed("its answer was too large or not of the right shape").detail(error));
        }
        let status = tokio::time::timeout(Duration::from_secs(1), self.child.wait()).await.ok().and_then(Result::ok);
        let how = status.map(|status| format!(" ({status})")).unwrap_or_default();
        Err(self.failed(format!("Python ended{how}")).detail(self.log.last_words()))
    }

    fn explain(&self, cause: String, package: Option<String>) -> Problem {
        match package {
            Some(package) => Code::PythonPackageMissing.about_both(&self.file, package).detail(cause),
            None => self.failed(cause),
        }
    }

    fn failed(&self, cause: impl std::fmt::Display) -> Problem {
        Code::LocalToolFailed.about_both(&self.file, cause.to_string().trim_end_matches('.'))
    }
}

async fn serve(body: &dyn Body, command: Option<Value>) -> Result<Value> {
    if let Some(command) = command {
        let command = BodyCommand::deserialize(command)
            .map_err(|error| Code::ArgumentsInvalid.about("the move").detail(error))?;
        body.command(command).await?;
    }
    Ok(json!({ "pose": body.pose().await?, "moving": body.is_moving() }))
}
