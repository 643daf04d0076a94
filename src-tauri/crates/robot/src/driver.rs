//! The one task that owns the robot. It has a thread of its own, so that
//! nothing else the program does can make a target late.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use protocol::Result;
use tokio::time::{Interval, MissedTickBehavior, sleep, timeout};

use crate::link::{Claim, Daemon, Reports, Targets};
use crate::motion::{Axes, NEUTRAL, TICK};
use crate::state::Shared;
use crate::{Link, Posture, commands};

const RETRY: Duration = Duration::from_secs(1);
const WATCH: Duration = Duration::from_millis(250);
const DOZE: Duration = Duration::from_secs(1);
/// Tokio's timer counts in milliseconds and rounds up twice.
const TIMER_SLACK: Duration = Duration::from_millis(2);
const LATE: Duration = Duration::from_millis(5);
/// In seconds at top speed: about half a degree.
const FLICKER: f64 = 0.0025;
/// The daemon starts its sleep animation soon after an app ends, and takes about five seconds over it.
const AFTER_APP: Duration = Duration::from_secs(8);

/// Runs until it is dropped.
pub(crate) async fn drive(shared: Arc<Shared>) -> Infallible {
    let Some(address) = shared.with(|state| state.address.clone()) else { return drive_virtual(&shared).await };
    let (mut claim, mut was_awake) = (None, false);
    loop {
        let Err(problem) = drive_daemon(&shared, &address, &mut claim, was_awake).await;
        shared.with(|state| {
            if !matches!(state.link, Link::Failing { .. }) {
                was_awake = state.is_ours_and_awake();
            }
            // With no more targets the robot holds its pose, and an old move must not start up later.
            state.mixer.hold(NEUTRAL);
            (state.link, state.tracking, state.is_streaming) = (Link::Failing { problem }, false, false);
        });
        sleep(RETRY).await;
    }
}

async fn drive_virtual(shared: &Shared) -> Infallible {
    let mut clock = Clock::new();
    loop {
        shared.pose.send_replace(shared.with(|state| state.mixer.tick()).into());
        if is_asleep(shared) {
            let _ = shared.view.subscribe().wait_for(|view| view.posture != Posture::Asleep).await;
            clock = Clock::new();
        }
        clock.tick(shared).await;
    }
}

/// Connects step by step, and then runs until the link fails.
async fn drive_daemon(
    shared: &Arc<Shared>,
    address: &str,
    claim: &mut Option<Claim>,
    was_awake: bool,
) -> Result<Infallible> {
    let daemon = Daemon::at(address).await?;
    let (identity, running) = daemon.identify().await?;
    shared.with(|state| (state.identity, state.daemon) = (Some(identity), Some(daemon.clone())));
    running?;
    claim.take();
    *claim = Some(Claim::take(daemon.socket)?);
    let (mut reports, targets, holder, moves) =
        tokio::try_join!(Reports::open(&daemon), Targets::open(&daemon), daemon.holder(), daemon.running_moves())?;
    let (pose, motors) = reports.next().await?;
    shared.pose.send_replace(pose);
    shared.with(|state| {
        state.hear(pose, motors);
        state.others_move = !moves.is_empty();
        state.link = holder.map_or(Link::Connected, |app| Link::Held { app });
    });
    if was_awake && shared.view.borrow().posture == Posture::Asleep {
        tokio::spawn(commands::change_posture(shared.clone(), Posture::Awake));
    }
    tokio::select! {
        ended = stream_targets(shared, targets) => ended,
        ended = follow_reports(shared, reports) => ended,
        ended = watch_for_others(shared, &daemon) => ended,
    }
}

async fn stream_targets(shared: &Shared, mut targets: Targets) -> Result<Infallible> {
    let mut clock = Clock::new();
    loop {
        clock.tick(shared).await;
        let actual = *shared.pose.borrow();
        let target = shared.with(|state| {
            let is_streaming = state.is_ours_and_awake() && !state.others_move;
            let was_streaming = std::mem::replace(&mut state.is_streaming, is_streaming);
            if is_streaming && !was_streaming {
                state.mixer.resume_from(actual.into());
            } else if was_streaming && !state.is_ours_and_awake() {
                state.mixer.hold(NEUTRAL);
            }
            is_streaming.then(|| state.mixer.tick().into())
        });
        targets.tick(target).await?;
        if is_asleep(shared) {
            doze(shared).await;
            clock = Clock::new();
        }
    }
}

async fn follow_reports(shared: &Shared, mut reports: Reports) -> Result<Infallible> {
    loop {
        let (pose, motors) = reports.next().await?;
        // A sleeping robot's sensors still flicker, which is not worth waking anyone for.
        let is_news = !is_asleep(shared) || Axes::from(pose).seconds_to((*shared.pose.borrow()).into()) > FLICKER;
        if is_news {
            shared.pose.send_replace(pose);
        }
        shared.with(|state| state.hear(pose, motors));
    }
}

async fn watch_for_others(shared: &Shared, daemon: &Daemon) -> Result<Infallible> {
    loop {
        if is_asleep(shared) {
            doze(shared).await
        } else {
            sleep(WATCH).await
        }
        let (holder, moves) = tokio::try_join!(daemon.holder(), daemon.running_moves())?;
        let sees_face = shared.with(|state| state.tracking) && daemon.sees_face().await;
        shared.with(|state| {
            state.sees_face = sees_face;
            if holder.is_none() && state.link != Link::Connected {
                state.app_ended_until = Some(Instant::now() + AFTER_APP);
            }
            state.others_move = moves.iter().any(|running| Some(running) != state.animation.as_ref());
            state.link = holder.map_or(Link::Connected, |app| Link::Held { app });
        });
    }
}

fn is_asleep(shared: &Shared) -> bool {
    shared.view.borrow().posture == Posture::Asleep
}

/// Waits a while, or until the robot stirs.
async fn doze(shared: &Shared) {
    let _ = timeout(DOZE, shared.view.subscribe().wait_for(|view| view.posture != Posture::Asleep)).await;
}

/// Ticks at 50 Hz and counts how well it keeps time.
struct Clock(Interval);

impl Clock {
    fn new() -> Self {
        let mut interval = tokio::time::interval(TICK);
        interval.set_missed_tick_behavior(MissedTickBehavior::Skip);
        Self(interval)
    }

    async fn tick(&mut self, shared: &Shared) {
        let due = self.0.tick().await.into_std() + TIMER_SLACK;
        // The thread is ours alone, so it can sleep the rest exactly.
        std::thread::sleep(due.saturating_duration_since(Instant::now()));
        let delay = due.elapsed();
        let skipped = delay.div_duration_f64(TICK) as u32;
        shared.with(|state| {
            let count = &mut state.punctuality;
            count.ticks = count.ticks.saturating_add(1 + skipped);
            count.late = count.late.saturating_add(u32::from(delay > LATE) + skipped);
        });
    }
}
