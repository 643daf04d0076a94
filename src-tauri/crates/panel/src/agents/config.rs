//! The contents of `agent.json`.

use std::collections::HashSet;

use models::{ModelChoice, Preset, Provider};
use protocol::{Code, Result};
use secrecy::SecretString;
use serde::Deserialize;
use spaces::{Server, ServerConfig, naming};

use super::{AgentInput, Answers};
use crate::state::variable;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an object with a model and servers")]
pub(super) struct Config {
    model: Option<String>,
    provider: Option<String>,
    #[serde(alias = "endpoint_url")]
    endpoint_url: Option<String>,
    #[serde(alias = "api_key")]
    api_key: Option<String>,
    #[serde(default)]
    inputs: Vec<Input>,
    #[serde(default)]
    servers: Vec<ServerConfig>,
}

#[derive(Deserialize)]
struct Input {
    id: String,
    #[serde(default)]
    description: String,
    #[serde(default)]
    password: bool,
}

impl Input {
    fn placeholder(&self) -> String {
        format!("${{input:{}}}", self.id)
    }

    fn variable(&self) -> String {
        self.id.replace('-', "_").to_uppercase()
    }
}

impl Config {
    pub fn model(&self) -> Result<Option<ModelChoice>> {
        let name = given(&self.model).unwrap_or_default();
        let Some(endpoint) = given(&self.endpoint_url) else {
            let provider = given(&self.provider).filter(|provider| *provider != "auto" && !name.contains(':'));
            let routed = provider.map_or(name.to_owned(), |provider| format!("{name}:{provider}"));
            return Ok((!name.is_empty()).then(|| ModelChoice::routed(&routed)));
        };
        // tiny-agents adds `/v1` to any address that has not got that far.
        let mut base = protocol::web_address(endpoint)?;
        let path = base.path().trim_end_matches('/').to_owned();
        if !path.ends_with("/chat/completions")
            && !path.ends_with("/v1")
            && Preset::at(&base).provider != Provider::Gemini
        {
            base.set_path(&format!("{path}/v1"));
        }
        Ok(Some(ModelChoice::new(Provider::Custom, base.as_str(), name)))
    }

    pub fn api_key(&self, answers: &Answers) -> Option<SecretString> {
        let key = self.fill(given(&self.api_key)?, answers);
        (!key.is_empty()).then(|| key.into())
    }

    /// Each gets a name of its own. Without `answers`, inputs stay as written.
    pub fn servers(&self, answers: Option<&Answers>) -> Result<Vec<Server>> {
        let (mut servers, mut aliases) = (Vec::new(), HashSet::new());
        for mut config in self.servers.iter().cloned().map(ServerConfig::flattened) {
            if let Some(answers) = answers {
                config.values_mut().for_each(|value| *value = self.fill(value, answers));
            }
            let numbered = |mut problem: protocol::Problem| match problem.code {
                Code::ServerInvalid => Code::ServerInvalid
                    .about_both(format!("server {} of agent.json", servers.len() + 1), problem.subjects.remove(1)),
                _ => problem,
            };
            let mut server = config.into_server(None).map_err(numbered)?;
            server.name = numbered_until(&server.name, |name| aliases.insert(naming::alias(name).to_lowercase()));
            servers.push(server);
        }
        Ok(servers)
    }

    /// The inputs that are used somewhere.
    pub fn inputs(&self) -> Result<Vec<AgentInput>> {
        let mut uses: Vec<(String, String)> =
            self.api_key.clone().zip(self.model()?.map(|model| model.endpoint)).into_iter().collect();
        for (config, server) in self.servers.iter().zip(self.servers(None)?) {
            uses.extend(
                config.clone().flattened().values_mut().map(|value| (value.clone(), server.launch.to_string())),
            );
        }
        let describe = |input: &Input| {
            let using = uses.iter().filter(|(value, _)| value.contains(&input.placeholder()));
            let mut goes_to: Vec<_> = using.map(|(_, target)| target.clone()).collect();
            goes_to.dedup();
            AgentInput {
                id: input.id.clone(),
                description: input.description.clone(),
                password: input.password,
                variable_is_set: variable(&input.variable()).is_some(),
                variable: input.variable(),
                goes_to,
            }
        };
        Ok(self.inputs.iter().map(describe).filter(|input| !input.goes_to.is_empty()).collect())
    }

    fn fill(&self, template: &str, answers: &Answers) -> String {
        self.inputs.iter().fold(template.to_owned(), |text, input| {
            let typed =
                answers.get(&input.id).map(|answer| answer.trim().to_owned()).filter(|answer| !answer.is_empty());
            text.replace(&input.placeholder(), &typed.or_else(|| variable(&input.variable())).unwrap_or_default())
        })
    }
}

fn given(field: &Option<String>) -> Option<&str> {
    field.as_deref().map(str::trim).filter(|text| !text.is_empty())
}

/// `name`, or `name_2`, `name_3`… whichever is first accepted.
pub(super) fn numbered_until(name: &str, mut accepts: impl FnMut(&str) -> bool) -> String {
    let numbered = (2..).map(|number| format!("{name}_{number}"));
    std::iter::once(name.to_owned()).chain(numbered).find(|name| accepts(name)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn model(config: Value) -> Option<(String, String)> {
        Config::deserialize(config)
            .unwrap()
            .model()
            .unwrap()
            .map(|choice| (models::api_base(&choice.endpoint).unwrap().into(), choice.name))
    }

    #[test]
    fn a_provider_goes_through_the_router() {
        let routed = |name: &str| Some(("https://router.huggingface.co/v1".to_owned(), name.to_owned()));
        assert_eq!(model(json!({ "model": "a/b", "provider": "novita" })), routed("a/b:novita"));
        assert_eq!(model(json!({ "model": "a/b", "provider": "auto" })), routed("a/b"));
        assert_eq!(model(json!({ "provider": "novita" })), None);
    }

    #[test]
    fn an_endpoint_gets_the_parts_that_it_lacks() {
        for endpoint in ["http://host/api", "http://host/api/v1/", "http://host/api/v1/chat/completions"] {
            let found = model(json!({ "model": "m", "provider": "novita", "endpointUrl": endpoint }));
            assert_eq!(found, Some(("http://host/api/v1".into(), "m".into())));
        }
    }
}
