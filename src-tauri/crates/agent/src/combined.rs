//! Tools made of other tools. Code runs the steps, so "both at once" does not depend on a model's mood.

use std::sync::Arc;

use async_trait::async_trait;
use futures::future::join_all;
use protocol::{Arguments, CallResult, Caller, Code, Content, ProposedCall, Result, Tool, ToolOutput, ToolSource};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use ts_rs::TS;

pub const COMBINED: &str = "Combined tools";
const MOST_STEPS: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Recipe {
    /// Lower-case letters, digits and single underscores.
    pub id: String,
    pub description: String,
    pub inputs: Vec<RecipeInput>,
    /// Otherwise the steps run together.
    pub in_order: bool,
    pub steps: Vec<RecipeStep>,
}

/// A required text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct RecipeInput {
    pub name: String,
    pub description: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct RecipeStep {
    pub tool: String,
    /// In a text, `{town}` stands for an input. In order, `{step1}` stands for the first step's result
    /// and `{step1.results.0.title}` for a part of it.
    pub arguments: Arguments,
}

impl Recipe {
    pub fn validate(&self) -> Result<()> {
        let invalid = |why: String| Err(Code::RecipeInvalid.about_both(&self.id, why));
        let is_name = |name: &str| {
            let is_allowed = |letter: char| letter.is_ascii_lowercase() || letter.is_ascii_digit() || letter == '_';
            name.starts_with(|first: char| first.is_ascii_lowercase())
                && name.chars().all(is_allowed)
                && !name.contains("__")
                && name.len() <= 64
        };
        let names: Vec<_> = self.inputs.iter().map(|input| input.name.as_str()).collect();
        if let Some(name) = names.iter().chain([&self.id.as_str()]).find(|name| !is_name(name)) {
            return invalid(format!("“{name}” must be lower-case letters, digits and single underscores"));
        }
        if let Some((_, name)) =
            names.iter().enumerate().find(|(index, name)| names[..*index].contains(name) || step_number(name).is_some())
        {
            return invalid(format!("the input's name “{name}” is taken"));
        }
        if !(1..=MOST_STEPS).contains(&self.steps.len()) {
            return invalid(format!("it needs from 1 to {MOST_STEPS} steps"));
        }
        for (index, step) in self.steps.iter().enumerate() {
            let is_known = |path: &&str| {
                let name = path.split('.').next().unwrap_or_default();
                names.contains(&name)
                    || self.in_order && step_number(name).is_some_and(|number| (1..=index).contains(&number))
            };
            let is_nested = |value: &Value| !value.is_string() && placeholders(&value.to_string()).next().is_some();
            if step.arguments.values().any(is_nested) {
                return invalid(format!("step {} has a placeholder inside a list or an object", index + 1));
            }
            let texts = step.arguments.values().filter_map(Value::as_str);
            if let Some(path) = texts.flat_map(placeholders).find(|path| !is_known(path)) {
                return invalid(format!(
                    "{{{path}}} in step {} is neither an input nor a step that runs before it",
                    index + 1
                ));
            }
        }
        Ok(())
    }

    fn tool(&self) -> Tool {
        let property =
            |input: &RecipeInput| (input.name.clone(), json!({ "type": "string", "description": input.description }));
        let required: Vec<_> = self.inputs.iter().map(|input| input.name.as_str()).collect();
        Tool::built_in(&self.id, &self.description, Map::from_iter(self.inputs.iter().map(property)).into(), &required)
    }
}

fn step_number(name: &str) -> Option<usize> {
    name.strip_prefix("step")?.parse().ok()
}

/// The path that `text` opens with, if a closing brace follows it. Other braces are plain text.
fn placeholder(text: &str) -> Option<(&str, &str)> {
    let is_path = |path: &str| {
        path.starts_with(char::is_alphabetic)
            && path.chars().all(|letter| letter.is_alphanumeric() || "_.".contains(letter))
    };
    text.split_once('}').filter(|(path, _)| is_path(path))
}

fn placeholders(text: &str) -> impl Iterator<Item = &str> {
    text.split('{').skip(1).filter_map(|rest| Some(placeholder(rest)?.0))
}

/// In one pass, so that braces in a value stay text. The error is the path that has no value.
fn fill<'a>(template: &'a Value, known: &Value) -> std::result::Result<Value, &'a str> {
    let Value::String(template) = template else { return Ok(template.clone()) };
    let look_up = |path: &'a str| known.pointer(&format!("/{}", path.replace('.', "/"))).ok_or(path);
    // A placeholder on its own keeps its type.
    if let Some((path, "")) = template.strip_prefix('{').and_then(placeholder) {
        return look_up(path).cloned();
    }
    let mut pieces = template.split('{');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        text += &match placeholder(piece) {
            Some((path, rest)) => {
                look_up(path).map(|value| value.as_str().map_or_else(|| value.to_string(), String::from))? + rest
            }
            None => format!("{{{piece}"),
        };
    }
    Ok(text.into())
}

pub struct Combined {
    pub recipes: Vec<Recipe>,
    tools: Vec<Tool>,
}

impl Combined {
    pub fn new(recipes: Vec<Recipe>) -> Self {
        Self { tools: recipes.iter().map(Recipe::tool).collect(), recipes }
    }
}

#[async_trait]
impl ToolSource for Combined {
    fn name(&self) -> &str {
        COMBINED
    }

    fn tools(&self) -> &[Tool] {
        &self.tools
    }

    async fn call(&self, id: &str, arguments: Arguments, caller: Arc<dyn Caller>) -> Result<ToolOutput> {
        let recipe = self.recipes.iter().find(|recipe| recipe.id == id).ok_or_else(|| Code::ToolUnknown.about(id))?;
        let (mut known, mut results) = (Value::Object(arguments), Vec::new());
        for batch in recipe.steps.chunks(if recipe.in_order { 1 } else { recipe.steps.len().max(1) }) {
            for result in join_all(batch.iter().map(|step| run_step(step, &known, caller.as_ref()))).await {
                if !result.is_error {
                    known[format!("step{}", results.len() + 1)] = data(&result);
                }
                results.push(result);
            }
        }
        let report = |(step, result): (&RecipeStep, &CallResult)| json!({ "tool": step.tool, (if result.is_error { "error" } else { "result" }): data(result) });
        let steps: Vec<_> = recipe.steps.iter().zip(&results).map(report).collect();
        let pictures = results.iter().zip(&recipe.steps).filter(|(_, step)| step.tool != protocol::CAMERA_TOOL);
        let pictures = pictures.flat_map(|(result, _)| result.content.iter().skip(1).cloned());
        Ok(ToolOutput {
            content: std::iter::once(Content::text(json!({ "steps": steps }).to_string())).chain(pictures).collect(),
            is_error: results.iter().all(|result| result.is_error),
        })
    }
}

async fn run_step(step: &RecipeStep, known: &Value, caller: &dyn Caller) -> CallResult {
    let filled = step.arguments.iter().map(|(key, template)| Ok((key.clone(), fill(template, known)?)));
    match filled.collect::<std::result::Result<Arguments, &str>>() {
        Ok(arguments) => caller.call(ProposedCall { tool: step.tool.clone(), arguments: arguments.into() }).await,
        Err(path) => CallResult {
            content: vec![Content::text(format!("Not run, because {{{path}}} has no value."))],
            is_error: true,
        },
    }
}

fn data(result: &CallResult) -> Value {
    let text = result.content.first().map(Content::as_words).unwrap_or_default();
    serde_json::from_str(&text).unwrap_or(Value::String(text))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn a_lone_placeholder_keeps_its_type_and_other_braces_are_text() {
        let known = json!({ "town": "Lyon", "step1": { "days": [{ "high": 12 }] } });
        assert_eq!(fill(&json!("{step1.days.0.high}"), &known), Ok(json!(12)));
        assert_eq!(fill(&json!("{ {town}: {step1.days.0.high} {}"), &known), Ok(json!("{ Lyon: 12 {}")));
        assert_eq!(fill(&json!("in {step1.wind}"), &known), Err("step1.wind"));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6), ..ProptestConfig::default() })]

        #[test]
        fn a_value_is_never_read_as_a_template(value in "[a-z{}. ]{0,12}|\\{secret\\}") {
            let known = json!({ "town": value, "secret": "leaked" });
            prop_assert_eq!(fill(&json!("<{town}>"), &known).ok(), Some(json!(format!("<{value}>"))));
        }
    }
}
