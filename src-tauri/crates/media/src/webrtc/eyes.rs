//! Who wants a picture, and the pictures made for them.

use std::sync::Arc;
use std::time::{Duration, Instant};

use futures::{Stream, stream};
use openh264::formats::YUVSource;
use parking_lot::Mutex;
use protocol::{Code, Result};
use tokio::sync::watch;

use super::jpeg;

const VIEW_WIDTH: usize = 640;
/// Without a graphics card, drawing a picture costs the window more than decoding it costs us.
const VIEW_PERIOD: Duration = Duration::from_micros(133_333);
const VIEW_QUALITY: u8 = 70;
const STILL_QUALITY: u8 = 85;

#[derive(Default)]
pub(super) struct Eyes {
    view: watch::Sender<Arc<[u8]>>,
    view_due: Mutex<Option<Instant>>,
    /// With the time at which its frame arrived.
    still: watch::Sender<Option<(Instant, Vec<u8>)>>,
    /// The robot's last offer had no video.
    is_blind: watch::Sender<bool>,
}

impl Eyes {
    pub fn are_wanted(&self) -> bool {
        !self.view.is_closed() || !self.still.is_closed()
    }

    pub fn watch(&self) -> impl Stream<Item = Arc<[u8]>> + Send + use<> {
        stream::unfold(self.view.subscribe(), |mut view| async {
            view.changed().await.ok()?;
            let jpeg = view.borrow_and_update().clone();
            Some((jpeg, view))
        })
    }

    pub async fn picture(&self) -> Result<Vec<u8>> {
        let asked = Instant::now();
        let (mut still, mut is_blind) = (self.still.subscribe(), self.is_blind.subscribe());
        loop {
            if *is_blind.borrow_and_update() {
                return Err(Code::SensesWithoutCamera.into());
            }
            if let Some((arrived, jpeg)) = &*still.borrow_and_update()
                && *arrived > asked
            {
                return Ok(jpeg.clone());
            }
            tokio::select! {
                _ = still.changed() => {}
                _ = is_blind.changed() => {}
            }
        }
    }

    pub fn set_blind(&self, is_blind: bool) {
        self.is_blind.send_replace(is_blind);
    }

    pub fn show(&self, frame: &impl YUVSource, arrived: Instant) {
        if !self.still.is_closed()
            && let Ok(jpeg) = jpeg::encode(frame, usize::MAX, STILL_QUALITY)
        {
            self.still.send_replace(Some((arrived, jpeg)));
        }
        if !self.view.is_closed()
            && self.take_view_turn(Instant::now())
            && let Ok(jpeg) = jpeg::encode(frame, VIEW_WIDTH, VIEW_QUALITY)
        {
            self.view.send_replace(jpeg.into());
        }
    }

    /// Keeps to a timetable, since waiting a whole period after each frame would miss every other turn.
    fn take_view_turn(&self, now: Instant) -> bool {
        let mut next = self.view_due.lock();
        let due = next.unwrap_or(now);
        if now >= due {
            *next = Some((due + VIEW_PERIOD).max(now + VIEW_PERIOD / 2));
        }
        now >= due
    }
}

#[cfg(test)]
mod tests {
    use std::pin::pin;

    use futures::{FutureExt, StreamExt};
    use openh264::formats::YUVBuffer;

    use super::*;

    #[test]
    fn thirty_uneven_frames_a_second_become_a_quarter_as_many() {
        let (eyes, start) = (Eyes::default(), Instant::now());
        let times = (0..300).map(|frame| start + Duration::from_micros(frame * 33_333 + frame * 7 % 5 * 2000));
        assert_eq!(times.filter(|&time| eyes.take_view_turn(time)).count(), 75);
    }

    #[test]
    fn a_picture_waits_for_a_frame_newer_than_the_call() {
        let (eyes, frame) = (Eyes::default(), YUVBuffer::new(16, 16));
        let earlier = Instant::now();
        let mut picture = Box::pin(eyes.picture());
        assert!((&mut picture).now_or_never().is_none() && eyes.are_wanted());
        eyes.show(&frame, earlier);
        assert!((&mut picture).now_or_never().is_none());
        eyes.show(&frame, Instant::now() + Duration::from_millis(1));
        assert!(picture.now_or_never().unwrap().is_ok() && !eyes.are_wanted());
    }

    #[test]
    fn a_new_viewer_is_not_shown_an_old_frame() {
        let eyes = Eyes::default();
        let (mut first, frame) = (pin!(eyes.watch()), YUVBuffer::new(16, 16));
        eyes.show(&frame, Instant::now());
        assert!(first.next().now_or_never().is_some());
        assert!(pin!(eyes.watch()).next().now_or_never().is_none());
    }
}
