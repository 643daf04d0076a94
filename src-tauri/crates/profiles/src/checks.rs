//! `checks.toml`: sentences, and the tools that each should lead to.

use std::collections::BTreeMap;

use protocol::{Arguments, Code, Result};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use toml_edit::{DocumentMut, Item};
use ts_rs::TS;

use crate::notes::malformed;
use crate::{Library, ProfileFile};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Check {
    pub say: String,
    /// Each must be called in the first round. Empty means that nothing may be.
    #[serde(deserialize_with = "one_or_several")]
    pub expect: Vec<String>,
    #[serde(default, deserialize_with = "one_or_several")]
    pub forbid: Vec<String>,
    /// By tool ID. A text must be found in the argument, and anything else must equal it.
    #[serde(default)]
    #[ts(type = "Record<string, Record<string, JsonValue>>")]
    pub arguments: BTreeMap<String, Value>,
    /// Said first, for a follow-up.
    #[serde(default, deserialize_with = "one_or_several")]
    pub before: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(default)]
    check: Vec<Check>,
}

fn one_or_several<'de, D: Deserializer<'de>>(written: D) -> std::result::Result<Vec<String>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected a text in quotes, or a list of them")]
    enum Texts {
        One(String),
        Several(Vec<String>),
    }
    Ok(match Texts::deserialize(written)? {
        Texts::One(text) => Vec::from_iter((!text.is_empty()).then_some(text)),
        Texts::Several(texts) => texts,
    })
}

impl Check {
    pub fn arguments_for(&self, tool: &str) -> Option<&Arguments> {
        self.arguments.iter().find(|(id, _)| id.eq_ignore_ascii_case(tool))?.1.as_object()
    }

    /// With one expected tool, its arguments may be written without its ID.
    fn tidied(mut self) -> std::result::Result<Self, String> {
        let is_expected = |id: &String| self.expect.iter().any(|tool| tool.eq_ignore_ascii_case(id));
        if self.say.trim().is_empty() {
            return Err("a check has nothing to say".into());
        }
        if !self.arguments.iter().all(|(id, arguments)| is_expected(id) && arguments.is_object()) {
            let [only] = &self.expect[..] else {
                return Err(format!("the arguments of “{}” must be grouped by the IDs in its `expect`", self.say));
            };
            self.arguments = [(only.clone(), Value::Object(self.arguments.into_iter().collect()))].into();
        }
        Ok(self)
    }
}

impl Library {
    pub fn checks(&self, name: &str) -> Result<Vec<Check>> {
        let place = self.find(name)?;
        let file = toml_edit::de::from_str::<File>(&self.text(&place, ProfileFile::Checks)?);
        let checks = file
            .map_err(|error| error.to_string())
            .and_then(|file| file.check.into_iter().map(Check::tidied).collect());
        checks.map_err(|error| malformed(&place, ProfileFile::Checks, error))
    }

    /// Replaces `old` with `new`: without `old` it adds, and without `new` it removes.
    /// Other checks and comments stay as they were written. Returns whether the file changed.
    pub fn swap_check(&self, name: &str, old: Option<&Check>, new: Option<Check>) -> Result<bool> {
        let _lock = self.home.lock()?;
        let (place, checks) = (self.find(name)?, self.checks(name)?);
        let invalid = |error: String| Code::CheckInvalid.about(error);
        let new = new.map(Check::tidied).transpose().map_err(invalid)?;
        if new.as_ref().is_some_and(|new| checks.contains(new) && old.is_none_or(|old| old == new)) {
            return Ok(false);
        }
        let position = old.map(|old| checks.iter().position(|check| check == old));
        let position =
            position.map(|found| found.ok_or_else(|| Code::EditConflict.about("checks.toml"))).transpose()?;
        let table = |check: Check| {
            let mut table =
                toml_edit::ser::to_document(&check).map_err(|error| invalid(error.to_string()))?.into_table();
            let is_empty = |item: &Item| {
                item.as_array().is_some_and(|list| list.is_empty())
                    || item.as_table_like().is_some_and(|table| table.is_empty())
            };
            table.retain(|key, item| key == "expect" || !is_empty(item));
            table.set_position(None);
            Result::<_>::Ok(table)
        };
        let text = self.text(&place, ProfileFile::Checks)?;
        let mut file: DocumentMut = text.parse().map_err(|error| malformed(&place, ProfileFile::Checks, error))?;
        let mut tables = file.remove("check").and_then(|item| item.into_array_of_tables().ok()).unwrap_or_default();
        match (position.and_then(|index| tables.get_mut(index)), new.map(table).transpose()?) {
            (Some(table), Some(new)) => {
                table.clear();
                table.extend(new);
            }
            (None, Some(new)) => tables.push(new),
            (_, None) => position.into_iter().for_each(|index| _ = tables.remove(index)),
        }
        file.insert("check", tables.into());
        self.write(&place, ProfileFile::Checks, file.to_string()).map(|()| true)
    }
}
