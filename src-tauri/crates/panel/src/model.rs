//! Choosing the model and keeping it ready.

use std::sync::Arc;
use std::time::Duration;

use futures::future::join_all;
use models::{ChatModel, ListedModel, ModelChoice, ModelTest, Preset, Provider, Service, api_base};
use protocol::{BUILT_IN_MODEL, Backend, Code, Problem, Result, is_this_computer};
use secrecy::SecretString;
use tokio::time::timeout;

use crate::view::{NearbyModel, Topic};
use crate::{KeyPlace, Panel};

const LOOK_TIME: Duration = Duration::from_secs(2);

/// `--model` and `--endpoint`. Either may be given alone.
#[derive(Clone, Debug, Default)]
pub struct ModelOverride {
    pub name: Option<String>,
    pub endpoint: Option<String>,
}

impl ModelOverride {
    pub(crate) fn over(&self, usual: impl FnOnce() -> Result<ModelChoice>) -> Result<ModelChoice> {
        let base = match (&self.endpoint, &self.name) {
            (Some(endpoint), _) => ModelChoice::new(Provider::Custom, endpoint, ""),
            (None, Some(name)) if name.replace('-', "").eq_ignore_ascii_case(BUILT_IN_MODEL) => {
                return Ok(ModelChoice::built_in());
            }
            (None, _) => usual()?,
        };
        if base.provider == Provider::BuiltIn && self.name.is_some() {
            return Err(Code::ModelNotSetUp.into());
        }
        Ok(ModelChoice { name: self.name.clone().unwrap_or(base.name), ..base })
    }
}

/// Kept between turns, because a backend learns its server's limits.
pub(crate) struct ModelInUse {
    choice: ModelChoice,
    backend: Arc<dyn Backend>,
}

impl Panel {
    pub(crate) fn model_choice(&self) -> Result<ModelChoice> {
        self.model_override.over(|| Ok(self.settings()?.model.unwrap_or_else(ModelChoice::built_in)))
    }

    pub(crate) async fn backend(&self) -> Result<Arc<dyn Backend>> {
        let choice = self.model_choice()?;
        let mut in_use = self.model.lock().await;
        if let Some(ready) = in_use.as_ref().filter(|ready| ready.choice == choice) {
            return Ok(ready.backend.clone());
        }
        let backend = self.backend_for(&choice).await?;
        Ok(in_use.insert(ModelInUse { choice, backend }).backend.clone())
    }

    pub(crate) async fn backend_for(&self, choice: &ModelChoice) -> Result<Arc<dyn Backend>> {
        Ok(match choice.provider {
            Provider::BuiltIn => Arc::new(self.built_in_model()?),
            _ => Arc::new(self.with_saved_key(choice).await?),
        })
    }

    pub(crate) async fn chat_model(&self, choice: &ModelChoice, key: Option<SecretString>) -> Result<Arc<dyn Backend>> {
        Ok(Arc::new(ChatModel::new(Service::new(self.http.clone(), choice, key)?, choice).await?))
    }

    pub async fn list_models(&self, choice: &ModelChoice) -> Result<Vec<ListedModel>> {
        self.service(choice).await?.list_models().await
    }

    pub async fn test_model(&self, choice: &ModelChoice) -> Result<ModelTest> {
        self.with_saved_key(choice).await?.test().await
    }

    /// Chat servers on their usual ports of this computer, and Hugging Face if the person is signed in to it.
    pub async fn models_nearby(&self) -> Result<Vec<NearbyModel>> {
        let look = async |preset: Preset| {
            let mut model = ModelChoice::new(preset.provider, preset.endpoint, preset.suggested_model);
            if preset.provider == Provider::HuggingFace {
                self.keys.for_service(&api_base(preset.endpoint).ok()?).await.0?;
                return Some(NearbyModel { title: preset.title, model, pitfall: None });
            }
            let listed = timeout(LOOK_TIME, self.list_models(&model)).await.ok()?.ok()?;
            model.name = listed.into_iter().find(|listed| !listed.name.contains("embed"))?.name;
            let pitfall = timeout(LOOK_TIME, self.model_pitfall(&model)).await.ok().and_then(Result::ok).flatten();
            Some(NearbyModel { title: preset.title, model, pitfall })
        };
        let providers = [Provider::Ollama, Provider::LmStudio, Provider::LlamaCpp, Provider::HuggingFace];
        Ok(join_all(providers.map(Preset::of).map(look)).await.into_iter().flatten().collect())
    }

    /// What the server would silently get wrong with the active profile.
    pub async fn model_pitfall(&self, choice: &ModelChoice) -> Result<Option<Problem>> {
        let setup = self.setup(&self.active_profile())?;
        Ok(self.with_saved_key(choice).await?.pitfall(setup).await)
    }

    /// The same for the person's own server. An online service is not contacted unasked.
    pub async fn own_model_pitfall(&self, choice: &ModelChoice) -> Result<Option<Problem>> {
        let is_own = matches!(choice.provider, Provider::Ollama | Provider::LmStudio | Provider::LlamaCpp)
            || api_base(&choice.endpoint).is_ok_and(|address| is_this_computer(&address));
        if is_own { self.model_pitfall(choice).await } else { Ok(None) }
    }

    pub async fn key_place(&self, endpoint: &str) -> Result<KeyPlace> {
        Ok(self.keys.for_service(&api_base(endpoint)?).await.1)
    }

    /// Saves the key for the service at `endpoint`, or with `None` forgets it.
    pub async fn set_key(&self, endpoint: &str, key: Option<&SecretString>) -> Result<KeyPlace> {
        let address = api_base(endpoint)?;
        match key {
            Some(key) => self.keys.save_for_service(&address, key).await?,
            None => self.keys.forget_for_service(&address).await?,
        }
        self.model.lock().await.take();
        self.changed(&[Topic::Settings]);
        self.key_place(endpoint).await
    }

    async fn with_saved_key(&self, choice: &ModelChoice) -> Result<ChatModel> {
        ChatModel::new(self.service(choice).await?, choice).await
    }

    async fn service(&self, choice: &ModelChoice) -> Result<Service> {
        let (key, _) = self.keys.for_service(&api_base(&choice.endpoint)?).await;
        Service::new(self.http.clone(), choice, key)
    }
}
