//! Decodes H.264 on a thread of its own, while someone wants to see it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{SyncSender, sync_channel};
use std::time::{Duration, Instant};
use std::{io, thread};

use openh264::decoder::{DecodedYUV, Decoder};
use str0m::media::MediaData;

use super::eyes::Eyes;

/// A decoder that falls half a second behind starts again from a keyframe.
const BACKLOG: usize = 15;
/// Time for a keyframe to arrive before asking for another.
const REQUEST_PERIOD: Duration = Duration::from_millis(500);

struct Frame {
    data: Arc<[u8]>,
    arrived: Instant,
    is_key: bool,
    /// Nothing was lost or left out since the last one.
    follows: bool,
}

/// The network's end of the decoding thread, which ends when this is dropped.
pub(super) struct Video {
    eyes: Arc<Eyes>,
    frames: SyncSender<Frame>,
    needs_keyframe: Arc<AtomicBool>,
    passed_last: bool,
    last_request: Option<Instant>,
}

impl Video {
    pub fn start(eyes: Arc<Eyes>) -> io::Result<Self> {
        let (frames, queue) = sync_channel::<Frame>(BACKLOG);
        let video = Self { eyes, frames, needs_keyframe: Arc::default(), passed_last: false, last_request: None };
        let (eyes, needs_keyframe) = (video.eyes.clone(), video.needs_keyframe.clone());
        thread::Builder::new().name("video".into()).spawn(move || {
            let mut chain = Chain::default();
            for frame in queue {
                chain.decode(&frame, |picture| eyes.show(picture, frame.arrived));
                needs_keyframe.store(chain.is_broken(), Ordering::Relaxed);
            }
        })?;
        Ok(video)
    }

    pub fn receive(&mut self, media: &MediaData) {
        let frame = Frame {
            data: media.data.clone(),
            arrived: media.network_time,
            is_key: media.is_keyframe(),
            follows: media.contiguous && self.passed_last,
        };
        if frame.is_key {
            self.needs_keyframe.store(false, Ordering::Relaxed);
        }
        self.passed_last = self.eyes.are_wanted() && self.frames.try_send(frame).is_ok();
    }

    pub fn take_keyframe_request(&mut self, now: Instant) -> bool {
        let is_due = self.last_request.is_none_or(|last| now >= last + REQUEST_PERIOD);
        let should_ask = is_due && self.passed_last && self.needs_keyframe.load(Ordering::Relaxed);
        if should_ask {
            self.last_request = Some(now);
        }
        should_ask
    }
}

/// A keyframe and the frames that build on it. After a break, nothing is shown until the next keyframe.
#[derive(Default)]
struct Chain(Option<Decoder>);

impl Chain {
    fn decode(&mut self, frame: &Frame, show: impl FnOnce(&DecodedYUV)) {
        if lacks_first_slice(&frame.data) {
            self.0 = None;
        } else if !frame.follows || self.is_broken() {
            // A new decoder has no stale picture to build on.
            self.0 = frame.is_key.then(Decoder::new).and_then(Result::ok);
        }
        let Some(decoder) = &mut self.0 else { return };
        match decoder.decode(&frame.data) {
            Ok(Some(picture)) => show(&picture),
            Ok(None) => {}
            Err(_) => self.0 = None,
        }
    }

    fn is_broken(&self) -> bool {
        self.0.is_none()
    }
}

/// str0m passes on a frame's later slices when the first is lost, and OpenH264 paints the gap grey.
fn lacks_first_slice(frame: &[u8]) -> bool {
    let first_slice = frame.windows(5).find_map(|bytes| match *bytes {
        [0, 0, 1, kind, header] if matches!(kind & 0x1f, 1 | 5) => Some(header),
        _ => None,
    });
    // A slice's header opens with the number of its first block, and zero is written as one set bit.
    first_slice.is_some_and(|header| header & 0x80 == 0)
}

#[cfg(test)]
mod tests {
    use openh264::encoder::Encoder;
    use openh264::formats::{YUVBuffer, YUVSource};

    use super::*;

    /// Eight frames, of which 0 and 5 are keyframes, each as bright as its number.
    fn film() -> Vec<Frame> {
        let mut encoder = Encoder::new().unwrap();
        let frames = (0..8).map(|number| {
            let is_key = number % 5 == 0;
            if is_key {
                encoder.force_intra_frame();
            }
            let grey = [vec![30 + 20 * number; 64 * 64], vec![128; 64 * 32]].concat();
            let data = encoder.encode(&YUVBuffer::from_vec(grey, 64, 64)).unwrap().to_vec().into();
            Frame { data, arrived: Instant::now(), is_key, follows: true }
        });
        frames.collect()
    }

    fn shown(film: &[Frame]) -> Vec<u8> {
        let (mut chain, mut numbers) = (Chain::default(), Vec::new());
        film.iter().for_each(|frame| chain.decode(frame, |picture| numbers.push((picture.y()[0] - 20) / 20)));
        numbers
    }

    #[test]
    fn decoding_starts_at_a_keyframe() {
        assert_eq!(shown(&film()), [0, 1, 2, 3, 4, 5, 6, 7]);
        assert_eq!(shown(&film()[1..]), [5, 6, 7]);
    }

    #[test]
    fn nothing_is_shown_between_a_loss_and_the_next_keyframe() {
        let mut film = film();
        film.remove(2);
        film[2].follows = false;
        assert_eq!(shown(&film), [0, 1, 5, 6, 7]);
    }

    #[test]
    fn a_frame_must_begin_with_its_top_slice() {
        let (parameters, top, lower) = ([0, 0, 1, 0x68, 0x4e], [0, 0, 1, 0x65, 0x88], [0, 0, 1, 0x65, 0x00]);
        assert!(!lacks_first_slice(&[parameters, top, lower].concat()));
        assert!(lacks_first_slice(&[parameters, lower].concat()));
    }

    #[test]
    fn a_torn_keyframe_is_not_built_on() {
        let mut film = film();
        film[0].data = film[0].data[..film[0].data.len() - 6].into();
        assert_eq!(shown(&film), [5, 6, 7]);
    }
}
