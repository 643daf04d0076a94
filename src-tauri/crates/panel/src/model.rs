//! Choosing the model and keeping it ready.

use std::sync::Arc;

use models::{ChatModel, ListedModel, ModelChoice, ModelTest, Provider, Service, api_base};
use protocol::{Backend, Code, Result};
use secrecy::SecretString;

use crate::view::Topic;
use crate::{KeyPlace, Panel};

/// `--model` and `--endpoint`. Either may be given alone.
#[derive(Clone, Debug, Default)]
pub struct ModelOverride {
    pub name: Option<String>,
    pub endpoint: Option<String>,
}

impl ModelOverride {
    pub(crate) fn over(&self, usual: impl FnOnce() -> Result<ModelChoice>) -> Result<ModelChoice> {
        let base = match &self.endpoint {
            Some(endpoint) => ModelChoice::new(Provider::Custom, endpoint, ""),
            None => usual()?,
        };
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
        self.model_override.over(|| Ok(self.settings()?.model.ok_or(Code::ModelNotSetUp)?))
    }

    pub(crate) async fn backend(&self) -> Result<Arc<dyn Backend>> {
        let choice = self.model_choice()?;
        let mut in_use = self.model.lock().await;
        if let Some(ready) = in_use.as_ref().filter(|ready| ready.choice == choice) {
            return Ok(ready.backend.clone());
        }
        let (key, _) = self.keys.for_service(&api_base(&choice.endpoint)?).await;
        let backend = self.chat_model(&choice, key).await?;
        Ok(in_use.insert(ModelInUse { choice, backend }).backend.clone())
    }

    pub(crate) async fn chat_model(&self, choice: &ModelChoice, key: Option<SecretString>) -> Result<Arc<dyn Backend>> {
        Ok(Arc::new(ChatModel::new(Service::new(self.http.clone(), choice, key)?, choice).await?))
    }

    pub async fn list_models(&self, choice: &ModelChoice) -> Result<Vec<ListedModel>> {
        self.service(choice).await?.list_models().await
    }

    pub async fn test_model(&self, choice: &ModelChoice) -> Result<ModelTest> {
        ChatModel::new(self.service(choice).await?, choice).await?.test().await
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

    async fn service(&self, choice: &ModelChoice) -> Result<Service> {
        let (key, _) = self.keys.for_service(&api_base(&choice.endpoint)?).await;
        Service::new(self.http.clone(), choice, key)
    }
}
