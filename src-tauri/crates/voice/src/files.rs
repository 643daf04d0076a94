//! Speech from a sound file, and into one.

use std::fs::File;
use std::io::Cursor;
use std::path::Path;

use protocol::{Code, HEARING_RATE, Recognizer, Result, Sound, Synthesizer};
use rodio::{Decoder, Source};
use storage::{unreadable, unwritable, write_bytes};

use crate::resample::{Resampler, mono};
use crate::script::Script;
use crate::utterance::{FRAME, LEAD_IN, LONGEST, Utterance, frames_in};

const LONGEST_MINUTES: usize = 10;
const HIGHEST_RATE: u32 = 768_000;
/// A long recording is cut at a pause once a piece is this long.
const LONG_ENOUGH: usize = 20 * HEARING_RATE as usize;
const WRITTEN_RATE: u32 = 22_050;

/// Blocks. The recognizer is loaded only once the file is known to be usable.
pub fn transcribe_file<R: Recognizer>(path: &Path, load: impl FnOnce() -> Result<R>) -> Result<String> {
    let (mut utterance, mut pieces) = (Utterance::default(), Vec::new());
    for frame in read(path)?.as_chunks::<FRAME>().0 {
        utterance.push(frame);
        let (length, silent) = (utterance.samples.len(), utterance.silent);
        let is_over = silent > frames_in(2000) || silent > frames_in(250) && length > LONG_ENOUGH || length >= LONGEST;
        if utterance.has_begun && is_over {
            pieces.push(utterance.take());
        }
    }
    pieces.extend(utterance.has_begun.then(|| utterance.take()));
    let recognizer = load()?;
    let words = pieces.iter().map(|piece| recognizer.transcribe(piece, &|| true)).collect::<Result<Vec<_>>>()?;
    let text = words.iter().flat_map(|words| words.split_whitespace()).collect::<Vec<_>>().join(" ");
    if text.is_empty() { Err(Code::NoSpeechHeard.about(path.display())) } else { Ok(text) }
}

fn read(path: &Path) -> Result<Vec<f32>> {
    let file = File::open(path).map_err(|error| unreadable(path, &error))?;
    let unusable = || Code::AudioUnreadable.about(path.display());
    let mut decoder = Decoder::try_from(file).map_err(|error| unusable().caused_by(&error))?;
    let (rate, channels) = (decoder.sample_rate().get(), usize::from(decoder.channels().get()));
    if rate > HIGHEST_RATE {
        return Err(unusable());
    }
    let too_long = Code::AudioTooLong.about_both(path.display(), LONGEST_MINUTES);
    if decoder.total_duration().is_some_and(|length| length.as_secs() > 60 * LONGEST_MINUTES as u64) {
        return Err(too_long);
    }
    // Whisper mishears a word that starts with the very first sample.
    let (mut resampler, mut heard) = (Resampler::to(HEARING_RATE), vec![0.0; LEAD_IN]);
    while heard.len() <= 60 * LONGEST_MINUTES * HEARING_RATE as usize {
        let block: Vec<_> = decoder.by_ref().take(4096 * channels).collect();
        if block.is_empty() {
            return Ok(heard);
        }
        heard.extend(resampler.push(Sound { rate, samples: mono(&block, channels) }));
    }
    Err(too_long)
}

/// Blocks. Writes a 16-bit mono WAV.
pub fn speak_to_file(text: &str, synthesizer: &dyn Synthesizer, path: &Path) -> Result<()> {
    let (mut script, mut resampler, mut samples) = (Script::whole(text), Resampler::to(WRITTEN_RATE), Vec::new());
    for line in std::iter::from_fn(|| script.next_line()).filter(|line| !line.words.is_empty()) {
        synthesizer.speak(&line.words, &mut |sound, _| {
            samples.extend(resampler.push(sound));
            true
        })?;
    }
    write_bytes(path, &wav(&samples).map_err(|error| unwritable(path, &std::io::Error::other(error)))?)
}

fn wav(samples: &[f32]) -> hound::Result<Vec<u8>> {
    let format = hound::SampleFormat::Int;
    let spec = hound::WavSpec { channels: 1, sample_rate: WRITTEN_RATE, bits_per_sample: 16, sample_format: format };
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut bytes, spec)?;
    samples.iter().try_for_each(|sample| writer.write_sample((sample * f32::from(i16::MAX)) as i16))?;
    writer.finalize()?;
    Ok(bytes.into_inner())
}
