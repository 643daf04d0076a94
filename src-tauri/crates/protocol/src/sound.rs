//! Hearing and speaking. Sound travels beside the events, and is never stored.

use std::time::Duration;

use async_trait::async_trait;

use crate::Result;

/// Samples a second of everything that is listened to.
pub const HEARING_RATE: u32 = 16_000;
/// Samples a second of everything that is played.
pub const PLAYING_RATE: u32 = 48_000;

/// One channel, from -1 to 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Sound {
    pub rate: u32,
    pub samples: Vec<f32>,
}

/// Speech to text, in this process.
pub trait Recognizer: Send + Sync {
    /// Blocks. `speech` is at most 30 seconds at `HEARING_RATE`. Noise gives no words, and so does giving up.
    fn transcribe(&self, speech: &[f32], is_wanted: &dyn Fn() -> bool) -> Result<String>;
}

/// Text to speech, in this process.
pub trait Synthesizer: Send + Sync {
    /// Blocks. `play` gets the sound piece by piece with the share now done, and answers whether to go on.
    fn speak(&self, sentence: &str, play: &mut dyn FnMut(Sound, f32) -> bool) -> Result<()>;
}

/// A server that listens, and decides for itself when to answer.
pub trait Listener: Send + Sync {
    fn rate(&self) -> u32;

    fn hear(&self, samples: Vec<f32>);
}

/// Where answers are said aloud.
pub trait Mouth: Send + Sync {
    fn open(&self) -> Box<dyn Speech>;
}

/// One answer being said. Dropping it silences what is left.
#[async_trait]
pub trait Speech: Send {
    fn add_text(&mut self, piece: &str);

    /// From a backend that has its own voice, whose text is then only the caption.
    fn add_sound(&mut self, sound: Sound);

    /// Nothing more will be added.
    fn finish(&mut self);

    /// The next words as they are played, and `None` once all have been. Dropping the future loses nothing.
    async fn heard(&mut self) -> Result<Option<String>>;

    fn played(&self) -> Duration;
}

/// Keeps a stream of sound running until it is dropped.
pub type Attachment = Box<dyn Send>;
/// Is given mono sound at `HEARING_RATE`.
pub type SoundSink = Box<dyn FnMut(&[f32]) + Send>;
/// Fills its argument with mono sound at `PLAYING_RATE`.
pub type SoundSource = Box<dyn FnMut(&mut [f32]) + Send>;

/// The microphone and speaker of a robot across the network.
pub trait RemoteAudio: Send + Sync {
    fn listen(&self, sink: SoundSink) -> Attachment;

    fn speak(&self, source: SoundSource) -> Attachment;

    /// Throws away what the robot has been sent and has not yet played.
    fn flush(&self);

    /// How long sound takes from `speak` to the robot's speaker.
    fn lag(&self) -> Duration;
}
