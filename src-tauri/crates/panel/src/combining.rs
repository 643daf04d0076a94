//! `combined_tools.json`: tools that people have made out of others.

use std::collections::HashSet;
use std::sync::Arc;

use agent::{Combined, Recipe};
use protocol::{Code, Result, ToolSource, id_key};
use serde::{Deserialize, Serialize};
use storage::{Document, Stamp};

use crate::Panel;
use crate::view::{RecipeView, Topic};

#[derive(PartialEq, Serialize, Deserialize)]
pub(crate) struct File {
    version: u32,
    tools: Vec<Recipe>,
}

impl Default for File {
    fn default() -> Self {
        serde_json::from_str(include_str!("../../../../profiles/combined_tools.json"))
            .expect("a test reads the bundled file")
    }
}

impl Document for File {
    const FILE: &'static str = "combined_tools.json";
    const VERSION: u32 = 1;
}

fn ids(sources: &[Arc<dyn ToolSource>]) -> HashSet<String> {
    sources.iter().flat_map(|source| source.tools()).map(|tool| id_key(&tool.id)).collect()
}

fn missing(recipe: &Recipe, installed: &HashSet<String>) -> Vec<String> {
    recipe.steps.iter().map(|step| step.tool.clone()).filter(|tool| !installed.contains(&id_key(tool))).collect()
}

impl Panel {
    /// Those whose steps are all among `sources`.
    pub(crate) fn combined(&self, sources: &[Arc<dyn ToolSource>]) -> Result<Arc<Combined>> {
        let (mut recipes, installed) = (self.home.read::<File>()?.tools, ids(sources));
        recipes.iter().try_for_each(Recipe::validate)?;
        recipes.retain(|recipe| missing(recipe, &installed).is_empty());
        Ok(Arc::new(Combined::new(recipes)))
    }

    pub(crate) fn recipes_stamp(&self) -> Stamp {
        self.home.stamp::<File>()
    }

    pub fn recipes(&self) -> Result<Vec<RecipeView>> {
        let installed = ids(&self.plain_sources(Some(&self.active_profile()))?);
        let view = |recipe| RecipeView { missing: missing(&recipe, &installed), recipe };
        Ok(self.home.read::<File>()?.tools.into_iter().map(view).collect())
    }

    /// Replaces the one called `old`, or without it adds. Without `recipe` it removes.
    pub fn save_recipe(&self, old: Option<&str>, recipe: Option<Recipe>) -> Result<Vec<RecipeView>> {
        let installed = ids(&self.plain_sources(Some(&self.active_profile()))?);
        self.home.update(|File { tools, .. }| {
            let position = tools.iter().position(|known| Some(known.id.as_str()) == old);
            position.into_iter().for_each(|index| drop(tools.remove(index)));
            let Some(recipe) = recipe else { return Ok(()) };
            recipe.validate()?;
            let invalid = |why: &str| Err(Code::RecipeInvalid.about_both(&recipe.id, why));
            if installed.contains(&recipe.id) || tools.iter().any(|known| known.id == recipe.id) {
                return invalid("another tool has that name");
            }
            if recipe.steps.iter().any(|step| tools.iter().chain([&recipe]).any(|known| known.id == id_key(&step.tool)))
            {
                return invalid("a step cannot be a combined tool");
            }
            tools.insert(position.unwrap_or(tools.len()), recipe);
            Ok(())
        })?;
        // Two quick saves can leave the same stamp.
        self.registry.lock().take();
        self.changed(&[Topic::Sources, Topic::Profiles]);
        self.recipes()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bundled_example_is_valid() {
        assert_eq!(File::default().tools.iter().map(Recipe::validate).collect::<Vec<_>>(), [Ok(())]);
    }
}
