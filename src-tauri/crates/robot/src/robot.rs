//! The handle through which everything else commands the robot.

use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::SeqCst};
use std::time::Duration;

use async_trait::async_trait;
use parking_lot::Mutex;
use protocol::{Body, BodyCommand, Code, Pose, Problem, Result};
use tokio::sync::{oneshot, watch};

use crate::app::APP_NAME;
use crate::link::Daemon;
use crate::motion::{Axes, NEUTRAL, REACH, TICK, Track};
use crate::moves::{Genre, Shelf};
use crate::state::{Shared, State};
use crate::{Link, Motors, Posture, Punctuality, Repertoire, RobotView, commands, driver};

pub(crate) const MOST_REPEATS: u32 = 10;
const MOST_QUEUED: usize = 50;
/// How long a daemon's reported pose takes to follow a target.
const REPORT_LAG: Duration = Duration::from_millis(150);

pub struct Robot {
    shared: Arc<Shared>,
    shelf: Arc<Shelf>,
    /// Dropping it ends the robot's task.
    running: Mutex<Option<oneshot::Sender<()>>>,
    /// Counts each Stop and Rest, so that a move still being fetched does not start after one.
    stops: AtomicU32,
}

impl Robot {
    /// `None` is the virtual robot. Nothing is contacted until `start` or the first command.
    pub fn new(address: Option<String>, shelf: Arc<Shelf>) -> Self {
        Self { shared: Arc::new(Shared::new(address)), shelf, running: Mutex::default(), stops: 0.into() }
    }

    pub fn repertoire() -> Repertoire {
        Repertoire { dances: Genre::Dance.names(), emotions: Genre::Emotion.names(), reach: REACH }
    }

    pub fn start(&self) {
        self.running.lock().get_or_insert_with(|| {
            let (shared, (running, ended)) = (self.shared.clone(), oneshot::channel());
            std::thread::spawn(move || {
                let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
                let runtime = runtime.expect("the system can make a timer");
                runtime.block_on(futures::future::select(Box::pin(driver::drive(shared)), ended));
                runtime.shutdown_background();
            });
            running
        });
    }

    pub fn view(&self) -> watch::Receiver<RobotView> {
        self.shared.view.subscribe()
    }

    pub fn poses(&self) -> watch::Receiver<Pose> {
        self.shared.pose.subscribe()
    }

    pub fn punctuality(&self) -> Punctuality {
        self.shared.with(|state| state.punctuality)
    }

    /// Starts the robot's task and waits for its first try at connecting, however that ends.
    pub async fn contact(&self) -> RobotView {
        self.start();
        let _ = self.view().wait_for(|view| view.link != Link::Connecting).await;
        self.view().borrow().clone()
    }

    /// Halts everything that we set moving. The robot holds its pose.
    pub fn stop(&self) {
        self.stops.fetch_add(1, SeqCst);
        let (daemon, animation, tracking) = self.shared.with(|state| {
            if state.posture() != Posture::Asleep {
                state.mixer.halt();
            }
            (state.daemon.clone(), state.transition.and(state.animation.clone()), std::mem::take(&mut state.tracking))
        });
        if let Some((daemon, animation)) = daemon.clone().zip(animation) {
            tokio::spawn(async move { daemon.stop_move(animation).await });
        }
        if let Some(daemon) = daemon.filter(|_| tracking) {
            tokio::spawn(async move { daemon.set_tracking(false).await });
        }
    }

    /// Pricks up the antennas while someone is being attended to.
    pub fn set_listening(&self, listening: bool) {
        self.shared.with(|state| state.mixer.listen(listening));
    }

    /// Sways the head with the robot's own voice. `level` is from 0 to 1.
    pub fn set_speech_level(&self, level: f64) {
        self.shared.with(|state| state.mixer.speak(level));
    }

    /// Returns when nothing is moving or queued. Breathing does not count.
    pub async fn finish_moving(&self) {
        let was_moving = self.is_moving();
        while self.is_moving() {
            tokio::time::sleep(TICK).await;
        }
        if was_moving && self.view().borrow().address.is_some() {
            tokio::time::sleep(REPORT_LAG).await;
        }
    }

    /// Ends the stream of targets. With `put_back`, a robot that we woke then goes back to sleep.
    pub async fn release(&self, put_back: bool) {
        let sleeper = self
            .shared
            .with(|state| state.daemon.clone().filter(|_| put_back && state.we_woke_it && state.is_ours_and_awake()));
        let tracker = self.shared.with(|state| state.daemon.clone().filter(|_| put_back && state.tracking));
        self.running.lock().take();
        if let Some(daemon) = tracker {
            let _ = daemon.set_tracking(false).await;
        }
        if let Some(daemon) = sleeper {
            tokio::time::sleep(3 * TICK).await;
            let _ = daemon.play("goto_sleep").await;
        }
    }

    /// Turning the motors off where it stands lets the head drop. `Sleep` lowers it first.
    pub async fn set_motors(&self, motors: Motors) -> Result<()> {
        self.daemon().await?.set_motors(motors).await?;
        commands::until(&self.shared, |state| state.motors == motors).await
    }

    /// `None` for the virtual robot, and while a real one does not answer.
    pub fn ip(&self) -> Option<IpAddr> {
        self.shared.with(|state| {
            state.daemon.as_ref().filter(|_| !matches!(state.link, Link::Failing { .. })).map(|it| it.socket.ip())
        })
    }

    /// Throws away sound that it has been sent and has not played.
    pub async fn flush_speaker(&self) -> Result<()> {
        self.daemon().await?.tell("media/clear_incoming_audio").await
    }

    /// Another app may have left the daemon swaying the head to its speaker, which would double ours.
    pub async fn leave_sway_to_us(&self) -> Result<()> {
        self.daemon().await?.tell("media/wobbling/disable").await
    }

    /// `None` for a robot with no speaker.
    pub async fn volume(&self) -> Option<u8> {
        self.daemon().await.ok()?.volume().await
    }

    pub async fn set_volume(&self, percent: u8) -> Result<()> {
        self.daemon().await?.set_volume(percent).await
    }

    pub async fn stop_other_app(&self) -> Result<()> {
        let holder = matches!(self.contact().await.link, Link::Held { .. })
            .then(|| self.shared.with(|state| state.daemon.clone()));
        match holder.flatten() {
            Some(daemon) => finish(commands::take_over(self.shared.clone(), daemon)).await,
            None => self.shared.with(|state| state.check_link()),
        }
    }

    /// Does nothing if it is running already. Another app is left running.
    pub async fn start_conversation_app(&self) -> Result<()> {
        if matches!(self.contact().await.link, Link::Held { app } if app == APP_NAME) {
            return Ok(());
        }
        let daemon = self.daemon().await?;
        if daemon.has_app(APP_NAME).await? {
            daemon.start_app(APP_NAME).await
        } else {
            Err(Code::AppNotInstalled.into())
        }
    }

    /// Queues moves, provided that the robot can play them.
    pub(crate) async fn perform(&self, tracks: impl AsyncFnOnce(Axes) -> Result<Vec<Track>>) -> Result<String> {
        let stops = || self.stops.load(SeqCst);
        let before = stops();
        let tracks = tracks(self.when_awake(|state| state.mixer.destination()).await?).await?;
        let seconds: f64 = tracks.iter().map(|track| track.lead_in + track.seconds()).sum();
        let name = tracks.first().map(|track| track.name.clone()).unwrap_or_default();
        self.when_awake(|state| {
            if stops() != before {
                return Err(Code::RobotInterrupted.into());
            }
            if state.mixer.queued() + tracks.len() > MOST_QUEUED {
                return Err(Code::RobotQueueFull.into());
            }
            let when = if state.mixer.activity().is_some() { "Queued after the moves under way" } else { "Started" };
            tracks.into_iter().for_each(|track| state.mixer.enqueue(track));
            Ok(format!("{when}: {name}, about {} s.", seconds.ceil()))
        })
        .await?
    }

    pub(crate) async fn when_awake<T>(&self, work: impl FnOnce(&mut State) -> T) -> Result<T> {
        self.contact().await;
        commands::until(&self.shared, |state| state.posture() != Posture::Waking).await?;
        self.shared.with(|state| {
            state.check_link()?;
            if state.posture() == Posture::Awake { Ok(work(state)) } else { Err(Code::RobotAsleep.into()) }
        })
    }

    async fn daemon(&self) -> Result<Daemon> {
        self.contact().await;
        self.shared.with(|state| state.check_link().and(state.daemon.clone().ok_or(Code::RobotIsVirtual.into())))
    }

    async fn wake(&self) -> Result<()> {
        if let Link::Failing { problem } = self.contact().await.link
            && let Some(daemon) =
                self.shared.with(|state| state.daemon.clone()).filter(|_| problem.code == Code::RobotNotRunning)
        {
            daemon.start_controller().await?;
            commands::until(&self.shared, |state| state.link == Link::Connected).await.map_err(|_| problem)?;
        }
        finish(commands::change_posture(self.shared.clone(), Posture::Awake)).await
    }

    async fn track_faces(&self, enabled: bool) -> Result<()> {
        match self.when_awake(|state| state.daemon.clone()).await? {
            Some(daemon) => daemon.set_tracking(enabled).await?,
            None if enabled => return Err(Code::RobotWithoutCamera.into()),
            None => {}
        }
        self.shared.with(|state| state.tracking = enabled);
        Ok(())
    }
}

#[async_trait]
impl Body for Robot {
    async fn command(&self, command: BodyCommand) -> Result<String> {
        let done = |result: Result<()>, words: &str| result.map(|()| words.to_owned());
        match command {
            BodyCommand::Wake => done(self.wake().await, "Awake."),
            BodyCommand::Sleep => {
                self.contact().await;
                let asleep = finish(commands::change_posture(self.shared.clone(), Posture::Asleep)).await;
                done(asleep, "Asleep. Only the person can wake you.")
            }
            BodyCommand::Rest => {
                self.stops.fetch_add(1, SeqCst);
                done(self.when_awake(|state| state.mixer.hold(NEUTRAL)).await, "Stopped every move.")
            }
            BodyCommand::Hold { pose } => {
                done(self.when_awake(|state| state.mixer.hold(pose.into())).await, "Holding.")
            }
            BodyCommand::Follow { frame } => done(
                self.when_awake(|state| state.mixer.hold(state.mixer.destination().with(&frame))).await,
                "Holding.",
            ),
            BodyCommand::Track { enabled } => {
                done(self.track_faces(enabled).await, if enabled { "Following faces." } else { "Not following faces." })
            }
            BodyCommand::Dance { name, repeat } => {
                let repeat = repeat.clamp(1, MOST_REPEATS) as usize;
                self.perform(async |_| Ok(vec![Genre::Dance.track(name.as_deref(), &self.shelf).await?; repeat])).await
            }
            BodyCommand::Emotion { name } => {
                self.perform(async |_| Ok(vec![Genre::Emotion.track(name.as_deref(), &self.shelf).await?])).await
            }
            BodyCommand::GoTo { frame, seconds } => {
                let glide = async |from: Axes| match from.with(&frame).out_of_reach() {
                    Some(axis) => Err(Code::RobotOutOfReach.about(axis)),
                    None => Ok(vec![Track::glide("glide", from.with(&frame), seconds)]),
                };
                self.perform(glide).await
            }
            BodyCommand::Play { recording } => {
                let unsound = || {
                    Problem::from(Code::BadRequest)
                        .detail("the move is empty, longer than ten minutes, or out of order")
                };
                self.perform(async |from| {
                    Ok(vec![Track::recorded("custom move", &recording, from).ok_or_else(unsound)?])
                })
                .await
            }
        }
    }

    async fn pose(&self) -> Result<Pose> {
        match self.contact().await.link {
            Link::Failing { problem } => Err(problem),
            _ => Ok(*self.shared.pose.borrow()),
        }
    }

    fn is_moving(&self) -> bool {
        self.shared.with(|state| state.transition.is_some() || state.is_ours_and_awake() && state.mixer.is_moving())
    }
}

/// Goes on to the end even if the caller is stopped.
async fn finish(job: impl Future<Output = Result<()>> + Send + 'static) -> Result<()> {
    tokio::spawn(job).await.unwrap_or(Err(Code::RobotInterrupted.into()))
}
