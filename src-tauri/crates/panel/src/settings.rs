//! `settings.json`: the person's choices. It never holds a key.

use std::collections::{BTreeMap, BTreeSet};

use agent::ToolRule;
use models::{ModelChoice, Provider, VoiceChoice, VoiceService};
use protocol::Result;
use serde::{Deserialize, Serialize};
use storage::Document;
use ts_rs::TS;

use crate::speaking::view::VoiceSettings;
use crate::view::{SettingsView, Topic};
use crate::{Panel, speaking};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Settings {
    version: u32,
    pub active_profile: Option<String>,
    /// Absent for the built-in model, until a choice is made.
    pub model: Option<ModelChoice>,
    /// `host:port`. Absent for the virtual robot.
    pub robot: Option<String>,
    pub town: String,
    pub theme: Theme,
    pub language: Language,
    pub keep_days: u32,
    pub voice: VoiceSettings,
    /// By tool ID.
    pub tools: BTreeMap<String, ToolRule>,
    /// The fingerprints of the Hub agents that the person has agreed to run.
    pub agreed_agents: BTreeSet<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            active_profile: None,
            model: None,
            robot: None,
            town: String::new(),
            theme: Theme::System,
            language: Language::System,
            keep_days: 30,
            voice: VoiceSettings::default(),
            tools: BTreeMap::new(),
            agreed_agents: BTreeSet::new(),
        }
    }
}

impl Document for Settings {
    const FILE: &'static str = "settings.json";
    const VERSION: u32 = 1;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Theme {
    System,
    Light,
    Dark,
}

/// Of the interface. The command line speaks English.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Language {
    En,
    Ko,
    Fr,
    /// Also stands for a language that only a later version has.
    #[serde(other)]
    System,
}

/// One change at a time, so that two front ends never undo each other's.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum SettingChange {
    Model {
        model: ModelChoice,
    },
    Town {
        town: String,
    },
    Theme {
        theme: Theme,
    },
    Language {
        language: Language,
    },
    KeepDays {
        days: u32,
    },
    /// Turns voice off if it is on, so that the microphone never goes somewhere new unasked.
    VoiceService {
        choice: VoiceChoice,
    },
    /// `null` is automatic.
    Microphone {
        id: Option<String>,
    },
    Speaker {
        id: Option<String>,
    },
    PushToTalk {
        on: bool,
    },
    AskFirst {
        tool: String,
        ask: bool,
    },
    InBackground {
        tool: String,
        on: bool,
    },
    /// From 1 to 3600. `null` goes back to the default.
    Timeout {
        tool: String,
        seconds: Option<u32>,
    },
}

impl Settings {
    pub fn apply(&mut self, change: SettingChange) -> Result<()> {
        match change {
            SettingChange::Model { model } => {
                if model.provider != Provider::BuiltIn {
                    models::api_base(&model.endpoint)?;
                }
                self.model = Some(model);
            }
            SettingChange::Town { town } => self.town = town.split_whitespace().collect::<Vec<_>>().join(" "),
            SettingChange::Theme { theme } => self.theme = theme,
            SettingChange::Language { language } => self.language = language,
            SettingChange::KeepDays { days } => self.keep_days = days,
            SettingChange::VoiceService { choice } => {
                if choice.service != VoiceService::Offline {
                    choice.address()?;
                }
                self.voice.choice = choice;
            }
            SettingChange::Microphone { id } => self.voice.microphone = id,
            SettingChange::Speaker { id } => self.voice.speaker = id,
            SettingChange::PushToTalk { on } => self.voice.push_to_talk = on,
            SettingChange::Timeout { tool, seconds } => {
                self.tools.entry(tool).or_default().timeout_seconds = seconds.map(|seconds| seconds.clamp(1, 3600))
            }
            SettingChange::InBackground { tool, on } => self.tools.entry(tool).or_default().in_background = on,
            SettingChange::AskFirst { tool, ask } => self.tools.entry(tool).or_default().ask_first = Some(ask),
        }
        Ok(())
    }
}

impl Panel {
    pub fn settings_view(&self) -> Result<SettingsView> {
        let Settings { model, town, theme, language, keep_days, voice, .. } = self.settings()?;
        let (presets, voice_offers) = (models::PRESETS.into(), speaking::offers());
        let voice_key_endpoint = Self::voice_key_address(&voice.choice).ok().map(String::from);
        Ok(SettingsView { model, town, theme, language, keep_days, presets, voice, voice_offers, voice_key_endpoint })
    }

    pub fn change_setting(&self, change: SettingChange) -> Result<SettingsView> {
        self.update_settings(|settings| settings.apply(change))?;
        // Tools' rules show with their sources, and the town in each profile's prompt.
        self.changed(&[Topic::Sources, Topic::Profiles]);
        self.settings_view()
    }

    pub(crate) fn settings(&self) -> Result<Settings> {
        self.home.read()
    }

    pub(crate) fn update_settings(&self, change: impl FnOnce(&mut Settings) -> Result<()>) -> Result<()> {
        self.home.update(change)?;
        self.changed(&[Topic::Settings]);
        Ok(())
    }
}
