use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// One block of a tool's result, spelled as MCP spells it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum Content {
    Text {
        text: String,
    },
    /// `data` is base64.
    Image {
        data: String,
        mime_type: String,
    },
    /// `data` is base64.
    Audio {
        data: String,
        mime_type: String,
    },
    ResourceLink {
        uri: String,
        name: String,
    },
    Resource {
        resource: EmbeddedResource,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct EmbeddedResource {
    pub uri: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub text: Option<String>,
}

impl Content {
    pub fn text(text: impl Into<String>) -> Self {
        Self::Text { text: text.into() }
    }

    /// A picture or a sound from base64 `data`, if `mime_type` is either.
    pub fn media(mime_type: &str, data: String) -> Option<Self> {
        match mime_type.split_once('/')?.0 {
            "image" => Some(Self::Image { data, mime_type: mime_type.into() }),
            "audio" => Some(Self::Audio { data, mime_type: mime_type.into() }),
            _ => None,
        }
    }

    /// The block for a reader who takes only text.
    pub fn as_words(&self) -> String {
        match self {
            Self::Text { text } => text.clone(),
            Self::Image { mime_type, .. } => {
                format!("[A picture ({mime_type}), shown to the person]")
            }
            Self::Audio { mime_type, .. } => {
                format!("[A sound ({mime_type}), offered to the person]")
            }
            Self::ResourceLink { uri, name } => format!("[Link to {name}: {uri}]"),
            Self::Resource { resource } => {
                resource.text.clone().unwrap_or_else(|| format!("[A file: {}]", resource.uri))
            }
        }
    }
}
