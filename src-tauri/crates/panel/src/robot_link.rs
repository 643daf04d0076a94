//! Which robot is in use, and passing its news to front ends.

use std::sync::Arc;
use std::time::Duration;

use futures::Stream;
use parking_lot::Mutex;
use protocol::{Pose, Result};
use robot::{Robot, RobotView, Shelf, robot_address};
use tokio::sync::watch;

use crate::Panel;
use crate::view::{Notice, Topic};

const POSE_INTERVAL: Duration = Duration::from_millis(33);

/// The robot in use, which the person can change while the app runs.
pub(crate) struct RobotSlot {
    current: watch::Sender<Arc<Robot>>,
    shelf: Arc<Shelf>,
    /// Someone has a front end open, so the robot is kept connected and put back to sleep at the end.
    is_attended: Mutex<bool>,
}

impl RobotSlot {
    pub fn new(address: Option<String>, shelf: Shelf) -> Self {
        let shelf = Arc::new(shelf);
        Self {
            current: watch::Sender::new(Arc::new(Robot::new(address, shelf.clone()))),
            shelf,
            is_attended: Mutex::default(),
        }
    }

    pub fn get(&self) -> Arc<Robot> {
        self.current.borrow().clone()
    }

    pub async fn release(&self) {
        let put_back = *self.is_attended.lock();
        self.get().release(put_back).await;
    }

    /// It contacts the new robot only if a front end is open.
    pub async fn switch_to(&self, address: Option<String>) {
        if self.get().view().borrow().address != address {
            self.release().await;
            self.current.send_replace(Arc::new(Robot::new(address, self.shelf.clone())));
        }
    }

    /// The pose now and whenever it has changed, at most 30 times a second. A slow reader skips some.
    pub fn poses(&self) -> impl Stream<Item = Notice> + Send + use<> {
        futures::stream::unfold((self.current.subscribe(), None), async |(mut current, last): (_, Option<Pose>)| {
            tokio::time::sleep(POSE_INTERVAL).await;
            loop {
                let mut poses = watch::Receiver::<Arc<Robot>>::borrow_and_update(&mut current).poses();
                let moved = async { poses.wait_for(|pose| Some(*pose) != last).await.map(|pose| *pose) };
                let pose = tokio::select! {
                    Ok(pose) = moved => pose,
                    chosen = current.changed() => {
                        chosen.ok()?;
                        continue;
                    }
                };
                return Some((Notice::Pose { pose }, (current, Some(pose))));
            }
        })
    }
}

/// `virtual`, or a robot's address.
pub(crate) fn read_choice(typed: &str) -> Result<Option<String>> {
    (!typed.trim().eq_ignore_ascii_case("virtual")).then(|| robot_address(typed)).transpose()
}

impl Panel {
    /// Without `attend_robot`, it connects at its first command.
    pub fn robot(&self) -> Arc<Robot> {
        self.robot.get()
    }

    /// Keeps the robot connected and front ends informed, for as long as it runs.
    pub async fn attend_robot(self: Arc<Self>) {
        *self.robot.is_attended.lock() = true;
        let mut chosen = self.robot.current.subscribe();
        loop {
            let robot = chosen.borrow_and_update().clone();
            robot.start();
            let mut view = robot.view();
            loop {
                self.changed(&[Topic::Robot]);
                tokio::select! {
                    _ = view.changed() => {}
                    _ = chosen.changed() => break,
                }
            }
        }
    }

    /// Remembers the choice even if the robot does not answer yet. The view says how the first try went.
    pub async fn use_robot(&self, typed: &str) -> Result<RobotView> {
        let address = read_choice(typed)?;
        self.update_settings(|settings| {
            settings.robot.clone_from(&address);
            Ok(())
        })?;
        self.robot.switch_to(address).await;
        Ok(self.robot().contact().await)
    }
}
