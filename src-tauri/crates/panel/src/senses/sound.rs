//! The robot's microphone and speaker, as the voice engine takes them.

use std::sync::{Arc, Weak};
use std::time::Duration;

use media::{Senses, SensesLink};
use protocol::{Attachment, RemoteAudio, SoundSink, SoundSource};
use robot::{Link, Robot};
use tokio::runtime::Handle;
use tokio::sync::broadcast::error::RecvError;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use super::announce;
use crate::Panel;

const CONNECTING: Duration = Duration::from_secs(3);
/// The robot buffers 300 ms, and the network and its sound card add the rest.
const SPEAKER_LAG: Duration = Duration::from_millis(370);
/// Sound that is still on its way would play after an earlier flush.
const IN_FLIGHT: Duration = Duration::from_millis(60);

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
