//! Starting another program: finding it, giving it an environment with no keys, and keeping its log.

mod log;

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Stdio;
use std::time::Duration;

use secrecy::{ExposeSecret, SecretString};
use tokio::process::{ChildStderr, Command};
use tokio::sync::OnceCell;
use tokio::task::JoinHandle;

pub use crate::log::Log;

/// What a program needs to find its files, its screen and the network. Nothing else is passed on.
#[rustfmt::skip]
const INHERITED: [&str; 35] = [
    "HOME", "USER", "LOGNAME", "SHELL", "TERM", "LANG", "LC_ALL", "TZ", "TMPDIR", "DISPLAY", "WAYLAND_DISPLAY",
    "XAUTHORITY", "XDG_RUNTIME_DIR", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "SSL_CERT_FILE",
    "SSL_CERT_DIR", "NODE_EXTRA_CA_CERTS", "HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY", "APPDATA", "LOCALAPPDATA",
    "USERPROFILE", "USERNAME", "HOMEDRIVE", "HOMEPATH", "SYSTEMROOT", "SYSTEMDRIVE", "PROGRAMFILES", "COMSPEC",
    "PATHEXT", "TEMP", "TMP",
];

#[cfg(windows)]
const CREATE_NO_WINDOW: u32 = 0x0800_0000;

pub struct Program {
    pub command: String,
    pub args: Vec<String>,
    pub cwd: Option<String>,
    pub env: Vec<(String, SecretString)>,
    pub log: Log,
}

impl Program {
    /// Ready to spawn, and killed when dropped. `None` if the program is not on this computer.
    pub async fn command(&self) -> Option<Command> {
        let (executable, search_path) = self.locate().await?;
        let mut command = Command::new(executable);
        command.args(&self.args).kill_on_drop(true).env_clear().env("PATH", search_path);
        command
            .envs(env::vars_os().filter(|(name, _)| INHERITED.iter().any(|wanted| name.eq_ignore_ascii_case(wanted))));
        command.envs(self.env.iter().map(|(name, value)| (name, value.expose_secret())));
        if let Some(cwd) = &self.cwd {
            command.current_dir(cwd);
        }
        // Started from the window, each program would open a console of its own.
        #[cfg(windows)]
        command.creation_flags(CREATE_NO_WINDOW);
        Some(command)
    }

    /// The task ends when the program closes its standard error.
    pub fn keep_log(&self, stderr: ChildStderr) -> JoinHandle<()> {
        tokio::spawn(self.log.clone().follow(stderr, self.env.iter().map(|(_, value)| value.clone()).collect()))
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
