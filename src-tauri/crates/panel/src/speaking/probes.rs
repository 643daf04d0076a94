//! The check-up's look at the microphone and the speaker, each without the other.
//! Unlike a sound test it sends no levels, which would sway the robot's head.

use std::sync::Arc;

use protocol::{Code, Result};
use voice::{Audio, Device, DevicesInUse, ROBOT_DEVICE, Sides};

use crate::Panel;
use crate::check_up::Answer;

impl Panel {
    pub(crate) async fn probe_sound(self: &Arc<Self>, listens: bool) -> Result<Answer> {
        let own = |devices: &DevicesInUse| if listens { devices.microphone.clone() } else { devices.speaker.clone() };
        let Ok(_devices) = self.claim_devices() else {
            let name = own(&self.voice_view().devices).map(|device| device.name);
            return Ok(Answer { warning: name.is_none().then(|| Code::VoiceInUse.into()), name });
        };
        let settings = self.voice_settings()?;
        let (wish, sides) =
            if listens { (settings.microphone, Sides::Microphone) } else { (settings.speaker, Sides::Speaker) };
        // Linking to a robot takes hold of it, so its own sound is tried only where there is a link already.
        let is_linked = self.robot().ip().is_some();
        let audio: Audio = self.open_sides(sides, is_linked).await?;
        let device = own(&audio.devices.borrow());
        let silence = match listens {
            true => voice::hear_anything(&audio).await.err(),
            false => voice::chime(&audio).await.map(|()| None)?,
        };
        let wish = wish.filter(|wish| is_linked || wish != ROBOT_DEVICE);
        let stands_in = |device: &&Device| wish.as_ref().is_some_and(|wish| !device.answers_to(wish));
        let stand_in = device.as_ref().filter(stands_in).map(|device| Code::SoundStandIn.about(&device.name));
        Ok(Answer { name: device.map(|device| device.name), warning: stand_in.or(silence) })
    }
}
