//! A real robot's camera, microphone and speaker. The link is up only while something uses it,
//! because for as long as it is, the robot sends its picture and sound.

mod sound;

use std::net::SocketAddr;
use std::pin::pin;
use std::sync::{Arc, Weak};
use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use futures::{Stream, StreamExt};
use media::{Senses, SensesLink};
use parking_lot::Mutex;
use protocol::{Code, Result};
use robot::Link;
use tokio::runtime::Handle;
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until};

pub(crate) use self::sound::RobotSound;
use crate::Panel;
use crate::robot_link::RobotSlot;
use crate::view::{Notice, Topic};

const SIGNALLING_PORT: u16 = 8443;
/// A page that has gone cannot say so, so it asks again and again while it looks.
const LOOK: Duration = Duration::from_secs(5);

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
