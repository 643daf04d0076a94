//! A real robot's camera, microphone and speaker. The link is up only while something uses it,
//! because for as long as it is, the robot sends its picture and sound.

use std::net::SocketAddr;
use std::pin::pin;
use std::sync::{Arc, Weak};
use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use futures::{Stream, StreamExt};
use media::{Senses, SensesLink};
use parking_lot::Mutex;
use protocol::{Attachment, Code, RemoteAudio, Result, SoundSink, SoundSource};
use robot::{Link, Robot};
use tokio::runtime::Handle;
use tokio::sync::broadcast::error::RecvError;
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_util::sync::CancellationToken;

use crate::Panel;
use crate::robot_link::RobotSlot;
use crate::view::{Notice, Topic};

const SIGNALLING_PORT: u16 = 8443;
/// A page that has gone cannot say so, so it asks again and again while it looks.
const LOOK: Duration = Duration::from_secs(5);
const CONNECTING: Duration = Duration::from_secs(3);
/// The robot buffers 300 ms, and the network and its sound card add the rest.
const SPEAKER_LAG: Duration = Duration::from_millis(370);
/// Sound that is still on its way would play after an earlier flush.
const IN_FLIGHT: Duration = Duration::from_millis(60);

pub(crate) struct SensesSlot {
    robot: Arc<RobotSlot>,
    shared: Mutex<Option<(SocketAddr, Weak<Senses>)>>,
    /// When the live view ends, while there is one.
    looked_at_until: watch::Sender<Option<Instant>>,
    picture: watch::Sender<Option<Arc<[u8]>>>,
    runtime: Mutex<Option<Handle>>,
}

impl SensesSlot {
    pub fn new(robot: Arc<RobotSlot>) -> Self {
        let (looked_at_until, picture) = (watch::Sender::default(), watch::Sender::default());
        Self { robot, shared: Mutex::default(), looked_at_until, picture, runtime: Mutex::default() }
    }

    /// `None` for the virtual robot, and for one that has not answered.
    fn connect(&self) -> Option<Arc<Senses>> {
        let (address, mut shared) = (SocketAddr::new(self.robot.get().ip()?, SIGNALLING_PORT), self.shared.lock());
        let existing = shared.as_ref().filter(|(at, _)| *at == address).and_then(|(_, senses)| senses.upgrade());
        let senses = existing.unwrap_or_else(|| Arc::new(Senses::connect(address)));
        *shared = Some((address, Arc::downgrade(&senses)));
        Some(senses)
    }

    /// `None` while nothing uses it.
    pub fn link(&self) -> Option<SensesLink> {
        Some(self.shared.lock().as_ref()?.1.upgrade()?.link().borrow().clone())
    }

    /// `None` means that the webcam is the camera: with the virtual robot, or a Lite whose daemon has let go of its own.
    pub async fn picture(&self) -> Result<Option<Vec<u8>>> {
        let robot = self.robot.get();
        if let Link::Failing { problem } = robot.contact().await.link {
            return Err(problem);
        }
        let Some(senses) = self.connect() else { return Ok(None) };
        match senses.picture().await {
            Err(problem) if problem.code == Code::SensesOff && robot.ip().is_some_and(|ip| ip.is_loopback()) => {
                Ok(None)
            }
            picture => picture.map(Some),
        }
    }

    /// A slow reader skips some.
    pub fn pictures(&self) -> impl Stream<Item = Notice> + Send + use<> {
        futures::stream::unfold(self.picture.subscribe(), async |mut pictures| {
            pictures.changed().await.ok()?;
            let jpeg = pictures.borrow_and_update().as_ref().map(|jpeg| BASE64_STANDARD.encode(jpeg));
            Some((Notice::Picture { jpeg }, pictures))
        })
    }
}

/// The robot's sound for one conversation or test.
pub(crate) struct RobotSound {
    panel: Weak<Panel>,
    current: Option<(Arc<RobotAudio>, Attachment)>,
}

impl RobotSound {
    /// Waits a moment for the link, so that the first words do not come out of the computer.
    pub async fn reach(panel: &Arc<Panel>, is_wanted: bool) -> Self {
        *panel.senses.runtime.lock() = Some(Handle::current());
        let mut sound = Self { panel: Arc::downgrade(panel), current: None };
        if is_wanted && panel.robot().view().borrow().address.is_some() {
            let _ = timeout(CONNECTING, panel.robot().contact()).await;
            sound.audio(true);
        }
        if let Some((audio, _)) = &sound.current {
            let _ = timeout(CONNECTING, audio.senses.link().wait_for(|link| *link != SensesLink::Connecting)).await;
        }
        sound
    }

    /// The same one for as long as the robot is. `None` while its sound does not work, or another app has it.
    pub fn audio(&mut self, is_wanted: bool) -> Option<Arc<dyn RemoteAudio>> {
        let panel = self.panel.upgrade()?;
        let (robot, runtime) = (panel.robot(), panel.senses.runtime.lock().clone()?);
        let is_ours = is_wanted && robot.view().borrow().link == Link::Connected;
        self.current.take_if(|(audio, _)| !is_ours || !Arc::ptr_eq(&audio.robot, &robot));
        if self.current.is_none() && is_ours {
            let (senses, announcing) = (panel.senses.connect()?, CancellationToken::new());
            runtime.spawn(announcing.clone().run_until_cancelled_owned(announce(self.panel.clone(), senses.link())));
            self.current = Some((Arc::new(RobotAudio { senses, robot, runtime }), Box::new(announcing.drop_guard())));
        }
        let (audio, _) = self.current.as_ref()?;
        (*audio.senses.link().borrow() == SensesLink::Live).then(|| audio.clone() as _)
    }
}

struct RobotAudio {
    senses: Arc<Senses>,
    robot: Arc<Robot>,
    runtime: Handle,
}

struct Speaking(Arc<Senses>);

impl Drop for Speaking {
    fn drop(&mut self) {
        self.0.speak_from(None);
    }
}

impl RemoteAudio for RobotAudio {
    fn listen(&self, mut sink: SoundSink) -> Attachment {
        let (mut microphone, listening) = (self.senses.microphone(), CancellationToken::new());
        self.runtime.spawn(listening.clone().run_until_cancelled_owned(async move {
            loop {
                match microphone.recv().await {
                    Ok(samples) => sink(&samples),
                    Err(RecvError::Lagged(_)) => {}
                    Err(RecvError::Closed) => return,
                }
            }
        }));
        Box::new(listening.drop_guard())
    }

    fn speak(&self, source: SoundSource) -> Attachment {
        let robot = self.robot.clone();
        self.runtime.spawn(async move { robot.leave_sway_to_us().await });
        self.senses.speak_from(Some(source));
        Box::new(Speaking(self.senses.clone()))
    }

    fn flush(&self) {
        let robot = self.robot.clone();
        // A daemon that plays through this computer's PulseAudio now and then stays silent after a flush.
        if robot.ip().is_some_and(|ip| !ip.is_loopback()) {
            self.runtime.spawn(async move {
                tokio::time::sleep(IN_FLIGHT).await;
                robot.flush_speaker().await
            });
        }
    }

    fn lag(&self) -> Duration {
        SPEAKER_LAG
    }
}

async fn announce(panel: Weak<Panel>, mut link: watch::Receiver<SensesLink>) {
    while let Some(()) = panel.upgrade().map(|panel| panel.changed(&[Topic::Senses]))
        && link.changed().await.is_ok()
    {}
}

impl Panel {
    /// Sends pictures for the next five seconds, or with `false` stops at once.
    pub(crate) fn watch_camera(self: &Arc<Self>, is_looking: bool) -> Result<()> {
        let senses = is_looking.then(|| self.senses.connect().ok_or(Code::NoRobotCamera)).transpose()?;
        let until = Instant::now() + if is_looking { LOOK } else { Duration::ZERO };
        let mut was_showing = false;
        self.senses.looked_at_until.send_modify(|end| {
            was_showing = end.is_some();
            *end = (is_looking || was_showing).then_some(until);
        });
        if let Some(senses) = senses.filter(|_| !was_showing) {
            tokio::spawn(self.clone().show_pictures(senses));
        }
        Ok(())
    }

    async fn show_pictures(self: Arc<Self>, senses: Arc<Senses>) {
        let (slot, robot) = (&self.senses, self.robot());
        let (mut pictures, mut asked) = (pin!(senses.watch()), slot.looked_at_until.subscribe());
        let mut announcing = pin!(announce(Arc::downgrade(&self), senses.link()));
        let is_over = |end: &Instant| *end <= Instant::now() || !Arc::ptr_eq(&robot, &self.robot());
        while !slot.looked_at_until.send_if_modified(|end| end.take_if(|end| is_over(end)).is_some()) {
            let end = asked.borrow_and_update().unwrap_or_else(Instant::now);
            tokio::select! {
                Some(jpeg) = pictures.next() => drop(slot.picture.send_replace(Some(jpeg))),
                () = &mut announcing => {}
                _ = asked.changed() => {}
                () = sleep_until(end) => {}
            }
        }
        slot.picture.send_replace(None);
    }
}
