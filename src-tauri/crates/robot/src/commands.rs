//! Waking, sleeping and taking the robot back: the things that take seconds and must not be left half done.

use std::sync::Arc;
use std::time::Duration;

use protocol::{Code, Problem, Result};
use tokio::time::{sleep, timeout};

use crate::link::Daemon;
use crate::motion::{ASLEEP, NEUTRAL, TICK, Track};
use crate::state::{Shared, State};
use crate::{Link, Motors, Posture};

const PATIENCE: Duration = Duration::from_secs(20);
const POLL: Duration = Duration::from_millis(40);

/// `goal` is `Awake` or `Asleep`. Spawn it, so that it finishes even if its caller gives up.
pub(crate) async fn change_posture(shared: Arc<Shared>, goal: Posture) -> Result<()> {
    let transition = if goal == Posture::Awake { Posture::Waking } else { Posture::FallingAsleep };
    let mut begun = None;
    // A change that is under way finishes first.
    until(&shared, |state| {
        if state.transition.is_some() || state.posture() == Posture::FallingAsleep {
            return false;
        }
        let is_needed = state.check_link().map(|()| state.posture() != goal);
        if is_needed == Ok(true) {
            state.transition = Some(transition);
            state.mixer.hold(NEUTRAL);
        }
        begun = Some(is_needed.map(|is_needed| is_needed.then(|| state.daemon.clone())));
        true
    })
    .await?;
    let Some(daemon) = begun.transpose()?.flatten() else { return Ok(()) };
    let changed = match daemon {
        Some(daemon) => animate(&shared, &daemon, goal).await,
        None => imitate(&shared, goal).await,
    };
    shared.with(|state| {
        state.transition = None;
        state.we_woke_it = goal == Posture::Awake;
        changed.and_then(|()| if state.posture() == goal { Ok(()) } else { Err(Code::RobotInterrupted.into()) })
    })
}

/// Has the daemon play its own animation. We send no targets meanwhile.
async fn animate(shared: &Shared, daemon: &Daemon, goal: Posture) -> Result<()> {
    // A target that arrives between the animation's phases would leave the head up when the motors go off.
    sleep(3 * TICK).await;
    // Neither animation turns the motors on by itself.
    daemon.set_motors(Motors::Enabled).await?;
    until(shared, |state| state.motors == Motors::Enabled).await?;
    let animation = daemon.play(if goal == Posture::Awake { "wake_up" } else { "goto_sleep" }).await?;
    shared.with(|state| state.animation = Some(animation.clone()));
    let playing = async {
        while daemon.running_moves().await?.contains(&animation) {
            sleep(2 * POLL).await;
        }
        Ok::<_, Problem>(())
    };
    timeout(PATIENCE, playing).await.map_err(|_| Code::RobotInterrupted)??;
    // Long enough for a report of where it ended and whether the motors are on.
    sleep(4 * POLL).await;
    Ok(())
}

async fn imitate(shared: &Shared, goal: Posture) -> Result<()> {
    let (name, pose) = if goal == Posture::Awake { ("wake_up", NEUTRAL) } else { ("go_to_sleep", ASLEEP) };
    shared.with(|state| {
        state.motors = Motors::Enabled;
        state.mixer.enqueue(Track::glide(name, pose, 1.5));
    });
    until(shared, |state| !state.mixer.is_moving()).await?;
    shared.with(|state| {
        if goal == Posture::Asleep && state.mixer.destination() == ASLEEP {
            state.motors = Motors::Disabled;
        }
    });
    Ok(())
}

/// Ends the app that holds the robot, lets the daemon put it to sleep, and wakes it for us.
pub(crate) async fn take_over(shared: Arc<Shared>, daemon: Daemon) -> Result<()> {
    daemon.stop_app().await?;
    until(&shared, |state| state.link == Link::Connected).await?;
    change_posture(shared, Posture::Awake).await
}

pub(crate) async fn until(shared: &Shared, mut is_so: impl FnMut(&mut State) -> bool) -> Result<()> {
    let waiting = async {
        while !shared.with(&mut is_so) {
            sleep(POLL).await;
        }
    };
    timeout(PATIENCE, waiting).await.map_err(|_| Code::RobotInterrupted.into())
}
