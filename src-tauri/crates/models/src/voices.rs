//! The services that can speak, and their voices.

use protocol::Result;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use url::Url;

use self::Pitch::{Higher, Lower};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum VoiceService {
    /// Whisper and Piper in this process, around whichever model is chosen.
    #[default]
    Offline,
    HuggingFace,
    OpenAi,
    Gemini,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct VoiceChoice {
    pub service: VoiceService,
    /// Empty for the service's own. Otherwise a WebSocket's address, or one ending in `/session` that hands them out.
    pub endpoint: String,
    /// Empty for the service's usual one.
    pub model: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Pitch {
    Higher,
    Lower,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Voice {
    pub name: &'static str,
    pub pitch: Pitch,
}

impl VoiceService {
    pub const ALL: [Self; 4] = [Self::Offline, Self::HuggingFace, Self::OpenAi, Self::Gemini];

    pub fn title(self) -> &'static str {
        match self {
            Self::Offline => "This computer",
            Self::HuggingFace => "Hugging Face",
            Self::OpenAi => "OpenAI",
            Self::Gemini => "Gemini",
        }
    }

    pub fn usual_model(self) -> &'static str {
        match self {
            Self::Offline | Self::HuggingFace => "",
            Self::OpenAi => "gpt-realtime-2.1",
            Self::Gemini => "gemini-3.8-live",
        }
    }

    fn usual_endpoint(self) -> &'static str {
        match self {
            Self::Offline => "",
            Self::HuggingFace => "https://pollen-robotics-reachy-mini-realtime-url.hf.space/session",
            Self::OpenAi => "wss://api.openai.com/v1/realtime",
            Self::Gemini => "wss://generativelanguage.googleapis.com",
        }
    }

    /// The default comes first.
    #[rustfmt::skip]
    pub fn voices(self) -> Vec<Voice> {
        let voices: &[_] = match self {
            Self::Offline => &[("ljspeech", Higher), ("john", Lower)],
            Self::HuggingFace => &[
                ("Aiden", Lower), ("Serena", Higher), ("Ryan", Lower), ("Dylan", Lower), ("Eric", Lower),
                ("Ono_Anna", Higher), ("Sohee", Higher), ("Uncle_Fu", Lower), ("Vivian", Higher),
            ],
            Self::OpenAi => &[
                ("marin", Higher), ("cedar", Lower), ("alloy", Higher), ("ash", Lower), ("ballad", Lower),
                ("coral", Higher), ("echo", Lower), ("sage", Higher), ("shimmer", Higher), ("verse", Lower),
            ],
            Self::Gemini => &[
                ("Kore", Higher), ("Puck", Lower), ("Aoede", Higher), ("Charon", Lower), ("Fenrir", Lower),
                ("Leda", Higher), ("Orus", Lower), ("Zephyr", Higher),
            ],
        };
        voices.iter().map(|&(name, pitch)| Voice { name, pitch }).collect()
    }

    /// The voice that `voice.txt` names, else one pitched like another service's of that name, else the default.
    pub fn voice_for(self, text: &str) -> &'static str {
        let line = text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with('#'));
        let name = line.unwrap_or_default().trim_matches(['"', '\'']).replace([' ', '-'], "_");
        let named = Self::ALL.into_iter().flat_map(Self::voices).find(|voice| voice.name.eq_ignore_ascii_case(&name));
        let own = self.voices();
        let alike =
            named.and_then(|named| own.iter().filter(|own| own.pitch == named.pitch).min_by_key(|own| **own != named));
        alike.unwrap_or(&own[0]).name
    }
}

impl VoiceChoice {
    pub fn is_usual(&self) -> bool {
        self.endpoint.trim().is_empty()
    }

    /// As http(s), which is how a WebSocket starts and how keys are filed.
    pub fn address(&self) -> Result<Url> {
        let typed = if self.is_usual() { self.service.usual_endpoint() } else { self.endpoint.trim() };
        let mut url = protocol::web_address(&match typed.split_once("://") {
            Some((scheme, rest)) if scheme.eq_ignore_ascii_case("ws") => format!("http://{rest}"),
            Some((scheme, rest)) if scheme.eq_ignore_ascii_case("wss") => format!("https://{rest}"),
            _ => typed.to_owned(),
        })?;
        if matches!(url.path().trim_end_matches('/'), "" | "/v1") {
            url.set_path(match self.service {
                VoiceService::Gemini => "/ws/google.ai.generativelanguage.v1beta.GenerativeService.BidiGenerateContent",
                _ => "/v1/realtime",
            });
        }
        Ok(url)
    }

    /// Who gets the microphone's sound, in words. `None` if it stays in this process.
    pub fn destination(&self) -> Option<String> {
        match self.service {
            VoiceService::Offline => None,
            service if self.is_usual() => Some(service.title().into()),
            _ => {
                Some(self.address().map_or(self.endpoint.clone(), |url| {
                    url[url::Position::BeforeHost..url::Position::AfterPort].into()
                }))
            }
        }
    }

    pub(crate) fn model_name(&self) -> &str {
        Some(self.model.trim()).filter(|name| !name.is_empty()).unwrap_or(self.service.usual_model())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_voice_from_elsewhere_keeps_its_pitch() {
        assert_eq!(
            VoiceService::ALL.map(|service| service.voice_for("\n uncle fu \n")),
            ["john", "Uncle_Fu", "cedar", "Puck"]
        );
        assert_eq!(
            VoiceService::ALL.map(|service| service.voice_for("CORAL")),
            ["ljspeech", "Serena", "coral", "Kore"]
        );
        assert_eq!(
            VoiceService::ALL.map(|service| service.voice_for("nobody")),
            ["ljspeech", "Aiden", "marin", "Kore"]
        );
    }

    #[test]
    fn any_part_of_a_server_s_address_will_do() {
        for endpoint in ["localhost:8765", "ws://localhost:8765/v1/realtime", "http://localhost:8765/v1/"] {
            let choice =
                VoiceChoice { service: VoiceService::HuggingFace, endpoint: endpoint.into(), model: String::new() };
            assert_eq!(choice.address().unwrap().as_str(), "http://localhost:8765/v1/realtime");
        }
    }
}
