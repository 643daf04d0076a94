use protocol::{Code, Result, Setup};
use url::Url;

use crate::{ModelChoice, Preset, Provider};

const ANY: Preset = Preset {
    provider: Provider::Custom,
    title: "Another service",
    endpoint: "",
    suggested_model: "",
    key_page: None,
    key_variable: "REACHY_PANEL_API_KEY",
    context_tokens: 32_768,
    max_tools: None,
};

pub const PRESETS: [Preset; 7] = [
    Preset {
        provider: Provider::HuggingFace,
        title: "Hugging Face",
        endpoint: "https://router.huggingface.co/v1",
        suggested_model: "moonshotai/Kimi-K3.1-Pro",
        key_page: Some("https://huggingface.co/settings/tokens"),
        key_variable: "HF_TOKEN",
        ..ANY
    },
    Preset {
        provider: Provider::OpenAi,
        title: "OpenAI",
        endpoint: "https://api.openai.com/v1",
        suggested_model: "gpt-5.4-mini",
        key_page: Some("https://platform.openai.com/api-keys"),
        key_variable: "OPENAI_API_KEY",
        context_tokens: 128_000,
        max_tools: Some(128),
    },
    Preset {
        provider: Provider::Gemini,
        title: "Gemini",
        endpoint: "https://generativelanguage.googleapis.com/v1beta/openai",
        suggested_model: "gemini-flash-latest",
        key_page: Some("https://aistudio.google.com/apikey"),
        key_variable: "GEMINI_API_KEY",
        context_tokens: 128_000,
        max_tools: Some(512),
    },
    Preset {
        provider: Provider::Ollama,
        title: "Ollama",
        endpoint: "http://127.0.0.1:11434/v1",
        context_tokens: 4096,
        ..ANY
    },
    Preset {
        provider: Provider::LmStudio,
        title: "LM Studio",
        endpoint: "http://127.0.0.1:1234/v1",
        context_tokens: 4096,
        ..ANY
    },
    Preset { provider: Provider::LlamaCpp, title: "llama.cpp", endpoint: "http://127.0.0.1:8080/v1", ..ANY },
    ANY,
];

impl Preset {
    pub fn of(provider: Provider) -> Self {
        PRESETS.into_iter().find(|preset| preset.provider == provider).unwrap_or(ANY)
    }

    pub(crate) fn check_count(&self, setup: &Setup) -> Result<()> {
        match self.max_tools {
            Some(most) if setup.tools.len() > most as usize => {
                Err(Code::TooManyTools.about_both(setup.tools.len(), most))
            }
            _ => Ok(()),
        }
    }

    /// The service that really is at this address. Keys follow this, never a saved provider name.
    pub fn at(address: &Url) -> Self {
        let is_there = |known: Url| {
            let both_here = protocol::is_this_computer(&known) && protocol::is_this_computer(address);
            known.origin() == address.origin() || both_here && known.port() == address.port()
        };
        PRESETS.into_iter().find(|preset| Url::parse(preset.endpoint).is_ok_and(is_there)).unwrap_or(ANY)
    }
}

impl ModelChoice {
    pub fn new(provider: Provider, endpoint: &str, name: &str) -> Self {
        Self { provider, endpoint: endpoint.into(), name: name.into(), context_tokens: None, patience_seconds: None }
    }

    pub fn built_in() -> Self {
        Self::new(Provider::BuiltIn, "", protocol::BUILT_IN_MODEL)
    }

    /// A model behind Hugging Face's router.
    pub fn routed(name: &str) -> Self {
        Self::new(Provider::HuggingFace, Preset::of(Provider::HuggingFace).endpoint, name)
    }
}
