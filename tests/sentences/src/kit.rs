//! A kit is a file of tools that are ticked together, and labelled sentences for them.

use std::fs;
use std::path::Path;

use protocol::{Arguments, Tool};
use serde::Deserialize;
use serde_json::Value;

use crate::Outcome;

/// The day on which every labelled sentence is said.
pub const TODAY: jiff::civil::Date = jiff::civil::date(2027, 3, 10);

pub struct Kit {
    pub name: String,
    pub tools: Vec<Tool>,
    pub cases: Vec<Case>,
}

/// A tool's name, and its arguments as `labels` reads them.
pub type Label = (String, Arguments);

#[derive(Deserialize)]
pub struct Case {
    /// A bar stands between requests.
    say: String,
    /// It is the next turn after the case above.
    #[serde(default)]
    pub follows: bool,
    #[serde(default)]
    pub calls: Vec<Label>,
    /// The call that lacks a required argument.
    pub asks: Option<Label>,
}

#[derive(Deserialize)]
struct File {
    tools: Vec<Described>,
    #[serde(default)]
    cases: Vec<Case>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Described {
    space: Option<String>,
    name: String,
    description: String,
    input_schema: Value,
}

impl Kit {
    /// Every kit in one of this crate's folders, each with the robot's own tools too.
    pub fn all(folder: &str) -> Outcome<Vec<Self>> {
        let root = Path::new(env!("CARGO_MANIFEST_DIR"));
        let mut paths = fs::read_dir(root.join(folder))?.map(|entry| Ok(entry?.path())).collect::<Outcome<Vec<_>>>()?;
        paths.sort();
        let read = |path: &Path| Outcome::<File>::Ok(serde_json::from_slice(&fs::read(path)?)?);
        let kit = |path: &Path| {
            let File { tools, cases } = read(path)?;
            let tools =
                read(&root.join("built-in.json"))?.tools.into_iter().chain(tools).map(Described::tool).collect();
            Ok(Self { name: path.file_stem().unwrap_or_default().display().to_string(), tools, cases })
        };
        paths.iter().map(|path| kit(path)).collect()
    }
}

impl Described {
    fn tool(self) -> Tool {
        let id = self.space.map(|space| format!("{}__", space.replace('-', "_"))).unwrap_or_default() + &self.name;
        Tool::new(id, self.description, self.input_schema)
    }
}

impl Case {
    pub fn sentence(&self) -> String {
        self.say.replace(" | ", " ")
    }

    /// Each request's words, with its label.
    pub fn requests(&self) -> Vec<(&str, Option<&Label>)> {
        let mut labels = self.calls.iter().chain(&self.asks);
        self.say.split(" | ").map(|text| (text, labels.next())).collect()
    }
}
