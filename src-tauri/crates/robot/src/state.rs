//! What is known about the robot, shared between its task and those who command it.

use std::time::Instant;

use parking_lot::Mutex;
use protocol::{Code, Pose, Result};
use serde_json::Value;
use tokio::sync::watch;

use crate::link::Daemon;
use crate::motion::{Axes, Mixer, NEUTRAL};
use crate::{Identity, Link, Motors, Posture, Punctuality, RobotView};

pub(crate) struct Shared {
    state: Mutex<State>,
    pub view: watch::Sender<RobotView>,
    /// As the robot reports it.
    pub pose: watch::Sender<Pose>,
}

pub(crate) struct State {
    pub address: Option<String>,
    pub link: Link,
    pub daemon: Option<Daemon>,
    pub identity: Option<Identity>,
    pub mixer: Mixer,
    pub motors: Motors,
    /// Its head is down in its shell, and not by our doing. Simulators sleep so with their motors on.
    pub is_tucked_in: bool,
    pub is_streaming: bool,
    /// We are waking it or putting it to sleep.
    pub transition: Option<Posture>,
    /// The daemon's animation for that transition.
    pub animation: Option<Value>,
    /// The daemon is playing a move of its own or of someone else's.
    pub others_move: bool,
    /// After an app ends the daemon puts the robot to sleep, and we keep out of its way until then.
    pub app_ended_until: Option<Instant>,
    pub tracking: bool,
    pub sees_face: bool,
    /// It was asleep when we came, so it sleeps again when we leave.
    pub we_woke_it: bool,
    pub punctuality: Punctuality,
}

impl Shared {
    pub fn new(address: Option<String>) -> Self {
        let state = State {
            link: if address.is_some() { Link::Connecting } else { Link::Connected },
            motors: if address.is_some() { Motors::Disabled } else { Motors::Enabled },
            address,
            daemon: None,
            identity: None,
            mixer: Mixer::default(),
            is_tucked_in: false,
            is_streaming: false,
            transition: None,
            animation: None,
            others_move: false,
            app_ended_until: None,
            tracking: false,
            sees_face: false,
            we_woke_it: false,
            punctuality: Punctuality::default(),
        };
        Self {
            view: watch::Sender::new(state.view()),
            pose: watch::Sender::new(NEUTRAL.into()),
            state: Mutex::new(state),
        }
    }

    /// Reads or changes the state, and publishes the view if that changed it.
    pub fn with<T>(&self, work: impl FnOnce(&mut State) -> T) -> T {
        let mut state = self.state.lock();
        let value = work(&mut state);
        let view = state.view();
        if *self.view.borrow() != view {
            self.view.send_replace(view);
        }
        value
    }
}

impl State {
    pub fn posture(&self) -> Posture {
        self.transition.unwrap_or(match self.motors {
            Motors::Enabled if self.is_tucked_in => Posture::Asleep,
            Motors::Enabled if self.app_ended_until.is_some_and(|until| Instant::now() < until) => {
                Posture::FallingAsleep
            }
            Motors::Enabled => Posture::Awake,
            Motors::Disabled => Posture::Asleep,
            Motors::GravityCompensation => Posture::Limp,
        })
    }

    pub fn hear(&mut self, pose: Pose, motors: Motors) {
        self.motors = motors;
        self.is_tucked_in = !self.is_streaming && Axes::from(pose).is_tucked_in();
        if self.posture() == Posture::Asleep {
            (self.app_ended_until, self.tracking) = (None, false);
        }
    }

    /// Fails unless the robot is ours to command.
    pub fn check_link(&self) -> Result<()> {
        match &self.link {
            Link::Connected => Ok(()),
            Link::Held { app } => Err(Code::RobotHeld.about(app)),
            Link::Failing { problem } => Err(problem.clone()),
            Link::Connecting => Err(Code::RobotLinkLost.into()),
        }
    }

    pub fn is_ours_and_awake(&self) -> bool {
        self.link == Link::Connected && self.posture() == Posture::Awake
    }

    fn view(&self) -> RobotView {
        RobotView {
            address: self.address.clone(),
            link: self.link.clone(),
            identity: self.identity.clone(),
            posture: self.posture(),
            motors: self.motors,
            activity: self.mixer.activity().map(String::from),
            tracking: self.tracking,
            sees_face: self.tracking && self.sees_face,
        }
    }
}
