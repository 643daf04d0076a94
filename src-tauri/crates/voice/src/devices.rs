//! Which microphones and speakers there are, and which of them to use.

use std::sync::Arc;

use cpal::traits::{DeviceTrait, HostTrait};
use protocol::{Code, RemoteAudio};
use serde::Serialize;
use ts_rs::TS;

/// The ID of a robot's own microphone or speaker, across the network.
pub const ROBOT_DEVICE: &str = "robot";
pub(crate) const ALSA_DEFAULT: &str = "alsa:default";
/// In the name of a Lite's USB sound card.
const LITE: &str = "reachy mini audio";
/// ALSA also lists its converters, and each card in a dozen guises. `sysdefault` stands for the card.
const ALSA_PLUMBING: &[&str] = &[
    "dmix",
    "dsnoop",
    "front",
    "hw",
    "iec",
    "jack",
    "lavrate",
    "null",
    "oss",
    "plughw",
    "samplerate",
    "speex",
    "speexrate",
    "surround",
    "upmix",
    "usbstream",
    "vdownmix",
];

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Device {
    pub id: String,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct DeviceList {
    pub microphones: Vec<Device>,
    pub speakers: Vec<Device>,
    /// What is used when none is chosen, or the chosen one is unplugged.
    pub automatic_microphone: Option<Device>,
    pub automatic_speaker: Option<Device>,
}

#[derive(Clone, Default)]
pub struct Wishes {
    /// An ID or a name.
    pub microphone: Option<String>,
    pub speaker: Option<String>,
    /// Present while its sound works.
    pub robot: Option<Arc<dyn RemoteAudio>>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Side {
    Microphone,
    Speaker,
}

impl Device {
    /// `wish` is an ID or a name.
    pub fn answers_to(&self, wish: &str) -> bool {
        wish == self.id || wish.eq_ignore_ascii_case(&self.name)
    }

    fn is_lite(&self) -> bool {
        self.name.to_lowercase().contains(LITE)
    }
}

impl Side {
    pub fn missing(self) -> Code {
        if self == Self::Microphone { Code::MicrophoneMissing } else { Code::SpeakerMissing }
    }
}

#[derive(Clone)]
pub(crate) enum Hardware {
    Here(cpal::Device),
    Robot(Arc<dyn RemoteAudio>),
}

pub(crate) type Found = (Device, Hardware);

fn robot() -> Device {
    Device { id: ROBOT_DEVICE.into(), name: "Reachy Mini".into() }
}

/// Blocks, and opens nothing.
pub fn list_devices(has_robot: bool) -> DeviceList {
    let (host, wishes, robot) = (cpal::default_host(), Wishes::default(), has_robot.then(robot));
    let list = |side| {
        robot.clone().into_iter().chain(find_all(&host, side, &wishes).into_iter().map(|(device, _)| device)).collect()
    };
    let automatic = |side| {
        let here = candidates(&host, side, &wishes).into_iter().next().map(|(device, _)| device);
        here.clone().filter(Device::is_lite).or(robot.clone()).or(here)
    };
    DeviceList {
        microphones: list(Side::Microphone),
        speakers: list(Side::Speaker),
        automatic_microphone: automatic(Side::Microphone),
        automatic_speaker: automatic(Side::Speaker),
    }
}

/// In the order to try: the person's choice, a Lite's own, a robot's across the network, the system's.
pub(crate) fn candidates(host: &cpal::Host, side: Side, wishes: &Wishes) -> Vec<Found> {
    let wish = if side == Side::Microphone { &wishes.microphone } else { &wishes.speaker };
    let rank = |device: &Device| {
        let is_wished = wish.as_ref().is_some_and(|wish| device.answers_to(wish));
        [is_wished, device.is_lite(), device.id == ROBOT_DEVICE].iter().position(|&fits| fits)
    };
    let mut found = find_all(host, side, wishes);
    found.retain(|(device, _)| rank(device).is_some());
    found.sort_by_key(|(device, _)| rank(device));
    let usual = if side == Side::Microphone { host.default_input_device() } else { host.default_output_device() };
    found.extend(usual.and_then(describe));
    found
}

fn find_all(host: &cpal::Host, side: Side, wishes: &Wishes) -> Vec<Found> {
    let faces_this_way = |device: &cpal::Device| {
        device
            .description()
            .is_ok_and(|it| if side == Side::Microphone { it.supports_input() } else { it.supports_output() })
    };
    let here = host.devices().into_iter().flatten().filter(faces_this_way).filter_map(describe);
    let robot = wishes.robot.clone().map(|audio| (robot(), Hardware::Robot(audio)));
    let is_plumbing = |id: &str| {
        id.strip_prefix("alsa:").is_some_and(|id| {
            ALSA_PLUMBING.contains(&id.split(':').next().unwrap_or(id).trim_end_matches(char::is_numeric))
        })
    };
    robot.into_iter().chain(here.filter(|(device, _)| !is_plumbing(&device.id))).collect()
}

fn describe(device: cpal::Device) -> Option<Found> {
    let (id, name) = (device.id().ok()?.to_string(), device.description().ok()?.name().to_owned());
    let name = if id == ALSA_DEFAULT { "This computer".into() } else { name };
    Some((Device { id, name }, Hardware::Here(device)))
}
