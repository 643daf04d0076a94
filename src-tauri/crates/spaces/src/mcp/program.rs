//! Starting a local server: finding it, giving it an environment with no keys, and keeping its log.

use std::collections::VecDeque;
use std::env;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Stdio;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use rmcp::transport::TokioChildProcess;
use secrecy::{ExposeSecret, SecretString};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, BufReader};
use tokio::process::{ChildStderr, Command};
use tokio::sync::OnceCell;
use tokio::task::JoinHandle;

use super::{Fault, MESSAGE_LIMIT_MB};

/// What a program needs to find its files, its screen and the network. Nothing else is passed on.
const INHERITED: [&str; 35] = [
    "HOME",
    "USER",
    "LOGNAME",
    "SHELL",
    "TERM",
    "LANG",
    "LC_ALL",
    "TZ",
    "TMPDIR",
    "DISPLAY",
    "WAYLAND_DISPLAY",
    "XAUTHORITY",
    "XDG_RUNTIME_DIR",
    "XDG_CACHE_HOME",
    "XDG_CONFIG_HOME",
    "XDG_DATA_HOME",
    "SSL_CERT_FILE",
    "SSL_CERT_DIR",
    "NODE_EXTRA_CA_CERTS",
    "HTTP_PROXY",
    "HTTPS_PROXY",
    "NO_PROXY",
    "APPDATA",
    "LOCALAPPDATA",
    "USERPROFILE",
    "USERNAME",
    "HOMEDRIVE",
    "HOMEPATH",
    "SYSTEMROOT",
    "SYSTEMDRIVE",
    "PROGRAMFILES",
    "COMSPEC",
    "PATHEXT",
    "TEMP",
    "TMP",
];
/// These download the server on first use.
const FETCHERS: [&str; 7] = ["npx", "uvx", "uv", "bunx", "pnpm", "pipx", "docker"];
const LOG_LINES: usize = 300;
const LINE_BYTES: u64 = 2000;

/// The latest lines that a server wrote to standard error, across its restarts.
#[derive(Clone, Default)]
pub(crate) struct Log(Arc<Mutex<VecDeque<String>>>);

impl Log {
    pub fn lines(&self) -> Vec<String> {
        self.0.lock().iter().cloned().collect()
    }

    async fn follow(self, stderr: ChildStderr, secrets: Vec<SecretString>) {
        let (mut reader, mut bytes) = (BufReader::new(stderr), Vec::new());
        while (&mut reader).take(LINE_BYTES).read_until(b'\n', &mut bytes).await.is_ok_and(|count| count > 0) {
            // Short values such as "1" are not keys, and hiding them would garble the log.
            let keys = secrets.iter().map(ExposeSecret::expose_secret).filter(|secret| secret.len() >= 8);
            let line = keys
                .fold(String::from_utf8_lossy(&bytes).trim_end().to_owned(), |line, key| line.replace(key, "[hidden]"));
            bytes.clear();
            let mut lines = self.0.lock();
            lines.push_back(line);
            if lines.len() > LOG_LINES {
                lines.pop_front();
            }
        }
    }
}

pub(crate) struct Program {
    pub command: String,
    pub args: Vec<String>,
    pub cwd: Option<String>,
    pub env: Vec<(String, SecretString)>,
    pub log: Log,
}

impl Program {
    /// How long it may take to answer the handshake.
    pub fn patience(&self) -> Duration {
        let stem = std::path::Path::new(&self.command).file_stem().and_then(|stem| stem.to_str());
        Duration::from_secs(if stem.is_some_and(|stem| FETCHERS.contains(&stem)) { 120 } else { 10 })
    }

    /// Returns the transport, and the task that ends when the program's log does.
    pub async fn start(&self) -> Result<(TokioChildProcess, Option<JoinHandle<()>>), Fault> {
        let (executable, search_path) = self.locate().await.ok_or_else(|| Fault::NotInstalled(self.command.clone()))?;
        let mut command = Command::new(executable);
        command.args(&self.args).kill_on_drop(true).env_clear().env("PATH", search_path);
        command
            .envs(env::vars_os().filter(|(name, _)| INHERITED.iter().any(|wanted| name.eq_ignore_ascii_case(wanted))));
        command.envs(self.env.iter().map(|(name, value)| (name, value.expose_secret())));
        if let Some(cwd) = &self.cwd {
            command.current_dir(cwd);
        }
        let builder =
            TokioChildProcess::builder(command).stderr(Stdio::piped()).max_line_length(MESSAGE_LIMIT_MB << 20);
        let (transport, stderr) = builder.spawn().map_err(|error| Fault::Exited(error.to_string()))?;
        let secrets = self.env.iter().map(|(_, value)| value.clone()).collect();
        Ok((transport, stderr.map(|stderr| tokio::spawn(self.log.clone().follow(stderr, secrets)))))
    }

    /// The executable, and the `PATH` to run it with. A desktop launcher's own `PATH` is often bare.
    async fn locate(&self) -> Option<(PathBuf, OsString)> {
        let cwd = env::current_dir().unwrap_or_default().join(self.cwd.as_deref().unwrap_or_default());
        let given =
            self.env.iter().find(|(name, _)| name == "PATH").map(|(_, path)| OsString::from(path.expose_secret()));
        let mut folders: Vec<_> = given
            .into_iter()
            .chain(env::var_os("PATH"))
            .flat_map(|path| Vec::from_iter(env::split_paths(&path)))
            .collect();
        let find = |folders: &[PathBuf]| which::which_in(&self.command, env::join_paths(folders).ok(), &cwd).ok();
        if find(&folders).is_none() {
            folders.extend_from_slice(users_own_folders().await);
        }
        let executable = find(&folders)?;
        // A script such as `npx` looks for its interpreter, which is usually beside it.
        folders.extend(executable.parent().map(PathBuf::from));
        Some((executable, env::join_paths(folders).ok()?))
    }
}

/// The `PATH` of the person's login shell, then the places where installers put programs.
async fn users_own_folders() -> &'static [PathBuf] {
    static FOLDERS: OnceCell<Vec<PathBuf>> = OnceCell::const_new();
    let find = || async {
        let home = env::home_dir().unwrap_or_default();
        let usual =
            [".local/bin", ".cargo/bin", ".volta/bin", ".bun/bin", "/opt/homebrew/bin", "/usr/local/bin", "/usr/bin"];
        env::split_paths(&login_path().await.unwrap_or_default())
            .chain(usual.map(|folder| home.join(folder)))
            .filter(|folder| folder.is_absolute())
            .collect()
    };
    FOLDERS.get_or_init(find).await
}

async fn login_path() -> Option<String> {
    // An interactive shell would seize the terminal, and in a terminal the `PATH` is whole already.
    let flags = if env::var_os("TERM").is_some_and(|term| term != "dumb" && term != "linux") { "-lc" } else { "-ilc" };
    let mut shell = Command::new(env::var_os("SHELL")?);
    let asking = shell.args([flags, "env"]).stdin(Stdio::null()).kill_on_drop(true).output();
    let output = tokio::time::timeout(Duration::from_secs(4), asking).await.ok()?.ok()?;
    String::from_utf8_lossy(&output.stdout).lines().rev().find_map(|line| line.strip_prefix("PATH=")).map(String::from)
}
