use protocol::Sound;
use rubato::audioadapter_buffers::direct::InterleavedSlice;
use rubato::{Async, FixedAsync, Resampler as _, SincInterpolationParameters};

const CHUNKS_A_SECOND: usize = 400;
const TAPS: usize = 96;

/// Brings a stream to one rate, holding back about three milliseconds.
pub(crate) struct Resampler {
    to: u32,
    from: Option<(u32, Async<f32>)>,
    waiting: Vec<f32>,
}

impl Resampler {
    pub fn to(rate: u32) -> Self {
        Self { to: rate, from: None, waiting: Vec::new() }
    }

    pub fn push(&mut self, Sound { rate, samples }: Sound) -> Vec<f32> {
        if rate == self.to {
            return samples;
        }
        let (_, filter) = match &mut self.from {
            Some(from) if from.0 == rate => from,
            other => other.insert((rate, filter(rate, self.to))),
        };
        self.waiting.extend(samples);
        let (size, mut output) = (filter.input_frames_next(), Vec::new());
        for chunk in self.waiting.chunks_exact(size) {
            let chunk = InterleavedSlice::new(chunk, 1, size).expect("the chunk has that size");
            output.extend(filter.process(&chunk, None).expect("the filter asked for that size").take_data());
        }
        self.waiting.drain(..self.waiting.len() / size * size);
        output
    }
}

fn filter(from: u32, to: u32) -> Async<f32> {
    let parameters = SincInterpolationParameters::default().sinc_len(TAPS);
    let chunk = (from as usize).div_ceil(CHUNKS_A_SECOND);
    Async::new_sinc(f64::from(to) / f64::from(from), 1.0, &parameters, chunk, 1, FixedAsync::Input)
        .expect("rates are above zero")
}

/// The mean of each frame's channels.
pub(crate) fn mono(samples: &[f32], channels: usize) -> Vec<f32> {
    samples.chunks_exact(channels).map(|frame| frame.iter().sum::<f32>() / channels as f32).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tone_keeps_its_length_and_pitch_however_it_is_cut_up() {
        for rate in [8000, 11_025, 22_050, 44_101, 96_000] {
            let tone: Vec<_> =
                (0..rate).map(|at| (at as f32 / rate as f32 * 440.0 * std::f32::consts::TAU).sin()).collect();
            let mut resampler = Resampler::to(16_000);
            let output: Vec<_> =
                tone.chunks(317).flat_map(|chunk| resampler.push(Sound { rate, samples: chunk.into() })).collect();
            let cycles = output[800..8800].windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
            assert!(output.len().abs_diff(16_000) < 160 && cycles.abs_diff(220) <= 1, "{rate}: {cycles}");
        }
    }
}
