//! Pulls sound in real time and turns it into Opus packets for the robot's speaker.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::{Duration, Instant};

use opus::{Application, Bitrate, Channels, Encoder};
use parking_lot::Mutex;
use protocol::{PLAYING_RATE, SoundSource};
use tokio::sync::broadcast;
use tokio::time::sleep_until;

const PERIOD: Duration = Duration::from_millis(20);
const SAMPLES: usize = 960;
/// The robot buffers 300 ms, so it would throw away sound much later than this.
const MOST_CAUGHT_UP: Duration = Duration::from_millis(200);
const LARGEST_PACKET: usize = 1000;

#[derive(Clone)]
pub(super) struct Packet {
    pub due: Instant,
    /// In samples from the start.
    pub position: u64,
    pub data: Arc<[u8]>,
}

pub(super) struct Speaker {
    source: Mutex<Option<SoundSource>>,
    packets: broadcast::Sender<Packet>,
}

impl Default for Speaker {
    fn default() -> Self {
        Self { source: Mutex::default(), packets: broadcast::Sender::new(16) }
    }
}

impl Speaker {
    /// The old source is never called again once this returns.
    pub fn replace(&self, source: Option<SoundSource>) {
        let old = std::mem::replace(&mut *self.source.lock(), source);
        // Outside the lock, since dropping it runs the caller's code.
        drop(old);
    }

    pub fn packets(&self) -> broadcast::Receiver<Packet> {
        self.packets.subscribe()
    }

    pub async fn pull_forever(&self) {
        let mut encoder = encoder().inspect_err(|error| tracing::warn!("No Opus encoder: {error}"));
        let mut beat = Beat { due: Instant::now(), position: 0 };
        loop {
            sleep_until(beat.due.into()).await;
            let samples = self.pull();
            if self.packets.receiver_count() > 0
                && let Ok(encoder) = &mut encoder
                && let Ok(data) = encoder.encode_vec_float(&samples, LARGEST_PACKET)
            {
                let _ = self.packets.send(Packet { due: beat.due, position: beat.position, data: data.into() });
            }
            beat = beat.next(Instant::now());
        }
    }

    fn pull(&self) -> [f32; SAMPLES] {
        let mut samples = [0.0; SAMPLES];
        let mut source = self.source.lock();
        if source.as_mut().is_some_and(|fill| catch_unwind(AssertUnwindSafe(|| fill(&mut samples))).is_err()) {
            *source = None;
        }
        samples
    }
}

pub(super) fn encoder() -> opus::Result<Encoder> {
    let mut encoder = Encoder::new(PLAYING_RATE, Channels::Mono, Application::Voip)?;
    encoder.set_bitrate(Bitrate::Bits(48_000))?;
    encoder.set_complexity(5)?;
    // The robot rebuilds a lost packet from the copy in the next.
    encoder.set_inband_fec(true)?;
    encoder.set_packet_loss_perc(10)?;
    Ok(encoder)
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Beat {
    due: Instant,
    position: u64,
}

impl Beat {
    /// Catches up after a short stall, and skips a long one. Position keeps step with the clock either way.
    fn next(self, now: Instant) -> Self {
        let late = now.saturating_duration_since(self.due);
        let periods = if late > MOST_CAUGHT_UP { late.div_duration_f64(PERIOD) as u32 } else { 1 };
        Self { due: self.due + PERIOD * periods, position: self.position + SAMPLES as u64 * u64::from(periods) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_stall_is_caught_up_and_a_long_one_skipped() {
        let start = Instant::now();
        let at = |millis| start + Duration::from_millis(millis);
        let first = Beat { due: start, position: 0 };
        assert_eq!(first.next(at(150)), Beat { due: at(20), position: 960 });
        assert_eq!(first.next(at(1010)), Beat { due: at(1000), position: 48_000 });
    }

    #[test]
    fn a_source_that_panics_gives_way_to_silence() {
        let speaker = Speaker::default();
        speaker.replace(Some(Box::new(|_| panic!("on purpose"))));
        assert_eq!(speaker.pull(), [0.0; SAMPLES]);
        assert!(speaker.source.lock().is_none());
    }
}
