//! Opening a sound card, at its own rate and with its own channels.

use std::error::Error;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::mpsc::Sender;
use std::time::Duration;

use cpal::traits::{DeviceTrait, StreamTrait};
use cpal::{BufferSize, ErrorKind, FromSample, SampleFormat, SizedSample, StreamConfig, SupportedStreamConfig};
use protocol::{Attachment, PLAYING_RATE, Sound};
use rodio::{ChannelCount, DeviceSinkBuilder, SampleRate, Source};

use crate::playback::Playback;
use crate::resample::{Resampler, mono};

/// Short, because they delay every answer and every interruption.
const MICROPHONE_BUFFER_MS: u32 = 10;
const SPEAKER_BUFFER_MS: u32 = 15;
const PULL: usize = PLAYING_RATE as usize / 200;
const OPENING_TIME: Duration = Duration::from_secs(3);

pub(crate) type Opened = Result<Attachment, Box<dyn Error>>;

/// Signs of life. Some systems report an unplugged device, and some just go quiet.
#[derive(Default)]
pub(crate) struct Pulse {
    pub beats: AtomicU32,
    pub has_failed: AtomicBool,
}

fn on_error(pulse: Arc<Pulse>) -> impl FnMut(cpal::Error) + Clone + Send + 'static {
    move |error| {
        if !matches!(error.kind(), ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied) {
            pulse.has_failed.store(true, Relaxed);
        }
    }
}

fn buffer(config: &SupportedStreamConfig, milliseconds: u32) -> BufferSize {
    match *config.buffer_size() {
        cpal::SupportedBufferSize::Range { min, max } => {
            BufferSize::Fixed((config.sample_rate() * milliseconds / 1000).clamp(min, max))
        }
        cpal::SupportedBufferSize::Unknown => BufferSize::Default,
    }
}

pub(crate) fn open_microphone(device: &cpal::Device, sounds: Sender<Sound>, pulse: Arc<Pulse>) -> Opened {
    let usual = device.default_input_config()?;
    let record = match usual.sample_format() {
        SampleFormat::U8 => record::<u8>,
        SampleFormat::I16 => record::<i16>,
        SampleFormat::I24 => record::<cpal::I24>,
        SampleFormat::I32 => record::<i32>,
        _ => record::<f32>,
    };
    record(device, StreamConfig { buffer_size: buffer(&usual, MICROPHONE_BUFFER_MS), ..usual.config() }, sounds, pulse)
}

fn record<T: SizedSample>(device: &cpal::Device, config: StreamConfig, out: Sender<Sound>, pulse: Arc<Pulse>) -> Opened
where
    f32: FromSample<T>,
{
    let (rate, channels, failing) = (config.sample_rate, config.channels.into(), on_error(pulse.clone()));
    let deliver = move |samples: &[T], _: &_| {
        pulse.beats.fetch_add(1, Relaxed);
        let samples: Vec<f32> = samples.iter().map(|sample| sample.to_sample()).collect();
        let _ = out.send(Sound { rate, samples: mono(&samples, channels) });
    };
    let stream = device.build_input_stream(config, deliver, failing, Some(OPENING_TIME))?;
    stream.play()?;
    Ok(Box::new(stream))
}

pub(crate) fn open_speaker(device: &cpal::Device, playback: Arc<Playback>, pulse: Arc<Pulse>) -> Opened {
    let usual = device.default_output_config()?;
    let builder = DeviceSinkBuilder::from_device(device.clone())?.with_buffer_size(buffer(&usual, SPEAKER_BUFFER_MS));
    let mut sink = builder.with_error_callback(on_error(pulse.clone())).open_sink_or_fallback()?;
    sink.log_on_drop(false);
    let rate = sink.config().sample_rate();
    sink.mixer().add(Feed {
        playback,
        pulse,
        rate,
        resampler: Resampler::to(rate.get()),
        block: Vec::new().into_iter(),
    });
    Ok(Box::new(sink))
}

/// Never ends: between answers it gives silence.
struct Feed {
    playback: Arc<Playback>,
    pulse: Arc<Pulse>,
    rate: SampleRate,
    resampler: Resampler,
    block: std::vec::IntoIter<f32>,
}

impl Iterator for Feed {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        while self.block.len() == 0 {
            let mut samples = vec![0.0; PULL];
            self.playback.pull(&mut samples);
            self.pulse.beats.fetch_add(1, Relaxed);
            self.block = self.resampler.push(Sound { rate: PLAYING_RATE, samples }).into_iter();
        }
        self.block.next()
    }
}

impl Source for Feed {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        self.rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
