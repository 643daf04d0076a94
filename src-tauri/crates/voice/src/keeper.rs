//! Keeps the right microphone and speaker open, as devices come and go.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use parking_lot::Mutex;
use protocol::{Attachment, Code, HEARING_RATE, Problem, Result, Sound};
use serde::Serialize;
use tokio::sync::watch;
use ts_rs::TS;

use crate::devices::{ALSA_DEFAULT, Device, Hardware, Side, Wishes, candidates};
use crate::playback::Playback;
use crate::streams::{Pulse, open_microphone, open_speaker};
use crate::{Levels, capture};

const LOOK_EVERY: Duration = Duration::from_millis(700);
const QUIET_LOOKS: u32 = 4;
/// Ten seconds' worth.
const BLOCKS_KEPT: usize = 1000;

pub(crate) type Microphone = tokio::sync::mpsc::Receiver<Vec<f32>>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct DevicesInUse {
    pub microphone: Option<Device>,
    pub speaker: Option<Device>,
    /// Why one of them is missing. It is looked for again and again.
    pub problem: Option<Problem>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Sides {
    Microphone,
    Speaker,
    Both,
}

/// Dropping it closes the devices.
pub struct Audio {
    pub(crate) playback: Arc<Playback>,
    microphone: Mutex<Option<Microphone>>,
    pub devices: watch::Receiver<DevicesInUse>,
    microphone_level: Arc<Mutex<f32>>,
    _running: mpsc::Sender<()>,
}

impl Audio {
    /// Fails if one of the `sides` cannot be had at first.
    pub async fn open(mut wishes: impl FnMut() -> Wishes + Send + 'static, sides: Sides) -> Result<Self> {
        let (playback, microphone_level) = (Arc::<Playback>::default(), Arc::<Mutex<f32>>::default());
        let ((raw_sender, raw), (clean, microphone)) = (mpsc::channel(), tokio::sync::mpsc::channel(BLOCKS_KEPT));
        let ((running, ended), (report, mut devices)) = (mpsc::channel(), watch::channel(DevicesInUse::default()));
        if sides != Sides::Speaker {
            let (playback, level) = (playback.clone(), microphone_level.clone());
            std::thread::spawn(move || capture::clean(&raw, &playback, &level, &clean));
        }
        let keeper = Keeper { playback: playback.clone(), sounds: raw_sender, report, sides };
        std::thread::spawn(move || keeper.keep(&mut wishes, &ended));
        devices.changed().await.map_err(|_| Code::SpeakerMissing)?;
        devices.borrow().problem.clone().map_or(Ok(()), Err)?;
        Ok(Self { playback, microphone: Some(microphone).into(), devices, microphone_level, _running: running })
    }

    /// There is one to take.
    pub(crate) fn take_microphone(&self) -> Result<Microphone> {
        Ok(self.microphone.lock().take().ok_or(Code::MicrophoneMissing)?)
    }

    pub fn levels(&self) -> Levels {
        Levels { microphone: *self.microphone_level.lock(), speaker: self.playback.level() }
    }
}

struct Keeper {
    playback: Arc<Playback>,
    sounds: mpsc::Sender<Sound>,
    report: watch::Sender<DevicesInUse>,
    sides: Sides,
}

struct Open {
    device: Device,
    hardware: Hardware,
    pulse: Arc<Pulse>,
    quiet_looks: u32,
    _stream: Attachment,
}

impl Open {
    fn is_alive(&mut self) -> bool {
        let is_quiet = self.pulse.beats.swap(0, Relaxed) == 0 && matches!(self.hardware, Hardware::Here(_));
        self.quiet_looks = if is_quiet { self.quiet_looks + 1 } else { 0 };
        self.quiet_looks < QUIET_LOOKS && !self.pulse.has_failed.load(Relaxed)
    }

    fn is(&self, device: &Device, hardware: &Hardware) -> bool {
        match (&self.hardware, hardware) {
            (Hardware::Robot(ours), Hardware::Robot(theirs)) => Arc::ptr_eq(ours, theirs),
            _ => self.device == *device,
        }
    }
}

impl Keeper {
    fn keep(&self, wishes: &mut dyn FnMut() -> Wishes, ended: &mpsc::Receiver<()>) {
        let (host, mut microphone, mut speaker) = (cpal::default_host(), None, None);
        loop {
            let wishes = wishes();
            let hearing = self.tend(&host, Side::Microphone, &wishes, &mut microphone);
            let problem = hearing.and(self.tend(&host, Side::Speaker, &wishes, &mut speaker)).err();
            let remote = match speaker.as_ref().map(|open| &open.hardware) {
                Some(Hardware::Robot(robot)) => Some(robot.clone()),
                _ => None,
            };
            self.playback.set_speaker(speaker.is_some(), remote);
            let device = |open: &Option<Open>| open.as_ref().map(|open| open.device.clone());
            let now = DevicesInUse { microphone: device(&microphone), speaker: device(&speaker), problem };
            self.report.send_if_modified(|before| std::mem::replace(before, now.clone()) != now);
            if ended.recv_timeout(LOOK_EVERY) != Err(mpsc::RecvTimeoutError::Timeout) {
                return;
            }
        }
    }

    /// A better device is tried before the one in use is closed, since another program may hold it.
    fn tend(&self, host: &cpal::Host, side: Side, wishes: &Wishes, slot: &mut Option<Open>) -> Result<()> {
        if matches!((self.sides, side), (Sides::Speaker, Side::Microphone) | (Sides::Microphone, Side::Speaker)) {
            return Ok(());
        }
        slot.take_if(|open| !open.is_alive());
        let mut first_problem = None;
        for (device, hardware) in candidates(host, side, wishes) {
            if slot.as_ref().is_some_and(|open| open.is(&device, &hardware)) {
                return Ok(());
            }
            let opened = self.open(side, device, hardware).map(|open| *slot = Some(open));
            let Err(problem) = opened else { return Ok(()) };
            first_problem.get_or_insert(problem);
        }
        *slot = None;
        Err(first_problem.unwrap_or(side.missing().into()))
    }

    fn open(&self, side: Side, device: Device, hardware: Hardware) -> Result<Open> {
        let (pulse, playback, sounds) = (Arc::<Pulse>::default(), self.playback.clone(), self.sounds.clone());
        let stream = match (&hardware, side) {
            (Hardware::Here(card), Side::Microphone) => open_microphone(card, sounds, pulse.clone()),
            (Hardware::Here(card), Side::Speaker) => open_speaker(card, playback, pulse.clone()),
            (Hardware::Robot(robot), Side::Microphone) => Ok(robot.listen(Box::new(move |samples| {
                let _ = sounds.send(Sound { rate: HEARING_RATE, samples: samples.into() });
            }))),
            (Hardware::Robot(robot), Side::Speaker) => Ok(robot.speak(Box::new(move |output| playback.pull(output)))),
        };
        // ALSA has a default device even when there is no card behind it.
        let failed =
            || if device.id == ALSA_DEFAULT { side.missing().into() } else { Code::SoundFailed.about(&device.name) };
        let stream = stream.map_err(|error| Problem::caused_by(failed(), &*error))?;
        Ok(Open { device, hardware, pulse, quiet_looks: 0, _stream: stream })
    }
}
