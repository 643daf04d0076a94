//! Which microphones and speakers there are, and which of them to use.

use std::sync::Arc;

use cpal::traits::{DeviceTrait, HostTrait};
use protocol::RemoteAudio;
use serde::Serialize;
use ts_rs::TS;

/// The ID of a robot's own microphone or speaker, across the network.
pub const ROBOT_DEVICE: &str = "robot";
/// In the name of a Lite's USB sound card.
const LITE: &str = "reachy mini audio";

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

#[derive(Clone)]
pub(crate) enum Hardware {
    Here(cpal::Device),
    Robot(Arc<dyn RemoteAudio>),
}

pub(crate) type Found = (Device, Hardware);

/// Blocks, and opens nothing.
pub fn list_devices(robot: Option<Arc<dyn RemoteAudio>>) -> DeviceList {
    let (host, wishes) = (cpal::default_host(), Wishes { robot, ..Wishes::default() });
    let list = |side| find_all(&host, side, &wishes).into_iter().map(|(device, _)| device).collect();
    let automatic = |side| choose(&host, side, &wishes).map(|(device, _)| device);
    DeviceList {
        microphones: list(Side::Microphone),
        speakers: list(Side::Speaker),
        automatic_microphone: automatic(Side::Microphone),
        automatic_speaker: automatic(Side::Speaker),
    }
}

/// The person's choice, else a Lite's own, else a robot's across the network, else the system's.
pub(crate) fn choose(host: &cpal::Host, side: Side, wishes: &Wishes) -> Option<Found> {
    let wish = if side == Side::Microphone { &wishes.microphone } else { &wishes.speaker };
    let rank = |Device { id, name }: &Device| {
        let is_wished = wish.as_ref().is_some_and(|wish| wish == id || wish.eq_ignore_ascii_case(name));
        [is_wished, name.to_lowercase().contains(LITE), id == ROBOT_DEVICE].iter().position(|&fits| fits)
    };
    let ranked = find_all(host, side, wishes).into_iter().filter_map(|found| Some((rank(&found.0)?, found)));
    ranked.min_by_key(|(rank, _)| *rank).map(|(_, found)| found).or_else(|| match side {
        Side::Microphone => describe(host.default_input_device()?),
        Side::Speaker => describe(host.default_output_device()?),
    })
}

fn find_all(host: &cpal::Host, side: Side, wishes: &Wishes) -> Vec<Found> {
    let faces_this_way = |device: &cpal::Device| {
        device
            .description()
            .is_ok_and(|it| if side == Side::Microphone { it.supports_input() } else { it.supports_output() })
    };
    let here = host.devices().into_iter().flatten().filter(faces_this_way).filter_map(describe);
    let robot = wishes.robot.clone().map(Hardware::Robot);
    let robot = robot.map(|robot| (Device { id: ROBOT_DEVICE.into(), name: "Reachy Mini".into() }, robot));
    // PulseAudio also lists each speaker's own sound as a microphone.
    robot.into_iter().chain(here.filter(|(device, _)| !device.id.ends_with(".monitor"))).collect()
}

fn describe(device: cpal::Device) -> Option<Found> {
    let (id, name) = (device.id().ok()?.to_string(), device.description().ok()?.name().to_owned());
    Some((Device { id, name }, Hardware::Here(device)))
}
