//! `voice`: the devices and the voices.

use std::sync::Arc;

use panel::{Device, Panel};
use protocol::Result;

use crate::arguments::VoiceCommand;
use crate::terminal::{aside, say};

pub async fn run(panel: &Arc<Panel>, command: VoiceCommand) -> Result<()> {
    match command {
        VoiceCommand::Devices => {
            let devices = panel.sound_devices().await?;
            list("Microphones", &devices.microphones, devices.automatic_microphone.as_ref());
            list("Speakers", &devices.speakers, devices.automatic_speaker.as_ref());
        }
        VoiceCommand::List => {
            for offer in panel.settings_view()?.voice_offers {
                let names: Vec<_> = offer.voices.iter().map(|voice| voice.name).collect();
                say(&format!("{}: {}", offer.title, names.join(", ")));
            }
        }
        VoiceCommand::Test => {
            aside("Playing three notes.");
            panel.test_speaker().await?;
            aside("Say something. Three seconds are recorded and played back.");
            panel.test_microphone().await?;
        }
        VoiceCommand::Preview { voice } => panel.preview_voice(&voice).await?,
    }
    Ok(())
}

fn list(title: &str, devices: &[Device], automatic: Option<&Device>) {
    say(&format!("{title}:{}", if devices.is_empty() { " none" } else { "" }));
    for device in devices {
        say(&format!("{} {} ({})", if Some(device) == automatic { '*' } else { ' ' }, device.name, device.id));
    }
}
