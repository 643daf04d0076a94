//! Finding an agent's files: on this computer, among the examples, or on the Hub.

use std::path::{Path, PathBuf};

use protocol::{Code, Result};
use serde_json::json;
use storage::read_text;

use super::{Agent, AgentOrigin};
use crate::Panel;

const CONFIG: &str = "agent.json";
const PROMPTS: [&str; 2] = ["PROMPT.md", "AGENTS.md"];
const EXAMPLES: [(&str, &str, &str); 2] = [
    (
        "browser",
        include_str!("../../../../../agents/browser/agent.json"),
        include_str!("../../../../../agents/browser/PROMPT.md"),
    ),
    (
        "painter",
        include_str!("../../../../../agents/painter/agent.json"),
        include_str!("../../../../../agents/painter/PROMPT.md"),
    ),
];

impl Panel {
    pub(crate) fn example_agents() -> Vec<String> {
        EXAMPLES.map(|(name, ..)| name.to_owned()).into()
    }

    /// A local path wins over an example or a Hub name. `None` is the default agent.
    pub async fn read_agent(&self, named: Option<&str>) -> Result<Agent> {
        let Some(named) = named else { return default_agent() };
        let path = expand_home(named.trim());
        if path.is_file() || path.join(CONFIG).is_file() {
            return local_agent(&path);
        }
        if let Some((name, config, prompt)) = EXAMPLES.into_iter().find(|(name, ..)| *name == named) {
            return agent(name, AgentOrigin::Bundled, CONFIG, config.into(), Some(prompt.into()));
        }
        let hub = self.catalog.hub();
        let name = named.trim().trim_end_matches('/');
        let (config, first, second) = tokio::try_join!(
            hub.agent_file(name, CONFIG),
            hub.agent_file(name, PROMPTS[0]),
            hub.agent_file(name, PROMPTS[1])
        )?;
        let config = config.ok_or_else(|| Code::AgentMissing.about(named))?;
        agent(name, AgentOrigin::Hub, &format!("{name}/{CONFIG}"), config, first.or(second))
    }
}

/// A path typed into the window has had no shell to expand it.
fn expand_home(typed: &str) -> PathBuf {
    typed.strip_prefix("~/").zip(std::env::home_dir()).map_or(typed.into(), |(rest, home)| home.join(rest))
}

/// A path to the file itself takes no prompt from beside it, as in tiny-agents.
fn local_agent(path: &Path) -> Result<Agent> {
    let path = std::path::absolute(path).map_err(|error| storage::unreadable(path, &error))?;
    let (file, prompts) = if path.is_dir() { (path.join(CONFIG), &PROMPTS[..]) } else { (path.clone(), &[][..]) };
    let folder = file.parent().unwrap_or(&path);
    let prompt = prompts.iter().find_map(|name| read_text(&folder.join(name)).transpose()).transpose()?;
    let named_by = if file.ends_with(CONFIG) { folder.file_name() } else { file.file_stem() };
    let name = named_by.map_or("agent".into(), |name| name.to_string_lossy());
    let read =
        agent(&name, AgentOrigin::Local, &file.display().to_string(), read_text(&file)?.unwrap_or_default(), prompt)?;
    Ok(Agent { folder: Some(folder.to_owned()), ..read })
}

fn default_agent() -> Result<Agent> {
    let desktop = directories::UserDirs::new()
        .map(|folders| folders.desktop_dir().map_or(folders.home_dir().join("Desktop"), Path::to_owned));
    let files = desktop.filter(|desktop| desktop.is_dir()).unwrap_or(".".into());
    let config = json!({ "servers": [
        { "command": "npx", "args": ["-y", "@modelcontextprotocol/server-filesystem", files.to_string_lossy()] },
        { "command": "npx", "args": ["-y", "@playwright/mcp@latest"] },
    ] });
    agent("default agent", AgentOrigin::Bundled, CONFIG, config.to_string(), None)
}

fn agent(name: &str, origin: AgentOrigin, file: &str, text: String, prompt: Option<String>) -> Result<Agent> {
    let prompt = prompt
        .map(|prompt| prompt.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
        .filter(|prompt| !prompt.trim().is_empty());
    Ok(Agent { name: name.to_owned(), origin, folder: None, config: spaces::parse_json(&text, file)?, text, prompt })
}
