use clap::{Args, Subcommand, ValueEnum};
use panel::{VoiceChoice, VoiceOverride, VoiceService};

#[derive(Subcommand)]
pub enum VoiceCommand {
    /// Show the microphones and speakers; * marks the automatic choice
    Devices,
    /// Show each service's voices, for a profile's voice.txt
    List,
    /// Play three notes, then record three seconds and play them back
    Test,
    /// Say a sentence in one voice
    Preview {
        /// As `voice list` shows it
        voice: String,
    },
}

#[derive(Args)]
pub struct Sound {
    /// Listen and speak with this service, not the saved one
    #[arg(long, global = true, value_name = "SERVICE")]
    voice_service: Option<Service>,
    /// Your own server for that service, such as ws://127.0.0.1:8765/v1/realtime
    #[arg(long, global = true, value_name = "URL", requires = "voice_service")]
    voice_endpoint: Option<String>,
    /// A name or an ID from `voice devices`
    #[arg(long, global = true, value_name = "NAME")]
    microphone: Option<String>,
    /// A name or an ID from `voice devices`
    #[arg(long, global = true, value_name = "NAME")]
    speaker: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Service {
    Offline,
    Huggingface,
    Openai,
    Gemini,
}

impl Sound {
    pub(super) fn overrides(&self) -> VoiceOverride {
        let service = self.voice_service.map(|service| match service {
            Service::Offline => VoiceService::Offline,
            Service::Huggingface => VoiceService::HuggingFace,
            Service::Openai => VoiceService::OpenAi,
            Service::Gemini => VoiceService::Gemini,
        });
        let endpoint = self.voice_endpoint.clone().unwrap_or_default();
        let choice = service.map(|service| VoiceChoice { service, endpoint, ..VoiceChoice::default() });
        VoiceOverride { choice, microphone: self.microphone.clone(), speaker: self.speaker.clone() }
    }
}
