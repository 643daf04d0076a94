//! The spectrogram that Whisper was trained on: 80 mel bands, every ten milliseconds.

use std::f32::consts::TAU;
use std::sync::Arc;

use protocol::HEARING_RATE;
use realfft::{RealFftPlanner, RealToComplex};

pub const BANDS: usize = 80;
pub const HOP: usize = 160;
const WINDOW: usize = 400;
/// In powers of ten below the loudest band.
const RANGE: f32 = 8.0;

pub struct Mel {
    transform: Arc<dyn RealToComplex<f32>>,
    window: Vec<f32>,
    /// Each band's weight for each frequency.
    bands: Vec<Vec<f32>>,
}

impl Default for Mel {
    fn default() -> Self {
        // Slaney's scale: linear up to mel 15, which is 1 kHz, and logarithmic above.
        let step = 6.4_f32.ln() / 27.0;
        let top = 15.0 + 8.0_f32.ln() / step;
        let edge = |index: usize| match top * index as f32 / (BANDS + 1) as f32 {
            mel @ ..15.0 => mel * 200.0 / 3.0,
            mel => 1000.0 * ((mel - 15.0) * step).exp(),
        };
        let band = |index| {
            let (low, middle, high) = (edge(index), edge(index + 1), edge(index + 2));
            let weight = |hertz: f32| ((hertz - low) / (middle - low)).min((high - hertz) / (high - middle)).max(0.0);
            let frequencies = (0..=WINDOW / 2).map(|bin| (bin * HEARING_RATE as usize / WINDOW) as f32);
            frequencies.map(|hertz| weight(hertz) * 2.0 / (high - low)).collect()
        };
        Self {
            transform: RealFftPlanner::new().plan_fft_forward(WINDOW),
            window: (0..WINDOW).map(|at| 0.5 - 0.5 * (TAU * at as f32 / WINDOW as f32).cos()).collect(),
            bands: (0..BANDS).map(band).collect(),
        }
    }
}

impl Mel {
    /// A row of `BANDS` for each frame. Frames past the end of the speech are silence.
    pub fn of(&self, speech: &[f32], frames: usize) -> Vec<f32> {
        let (mut rows, mut spectrum) = (Vec::new(), self.transform.make_output_vec());
        for frame in 0..frames.min(speech.len() / HOP + 2) {
            let sample = |at: usize| speech.get((frame * HOP + at).abs_diff(WINDOW / 2)).unwrap_or(&0.0);
            let mut piece: Vec<_> = self.window.iter().enumerate().map(|(at, weight)| sample(at) * weight).collect();
            self.transform.process(&mut piece, &mut spectrum).expect("both have the planned size");
            let power =
                |band: &Vec<f32>| band.iter().zip(&spectrum).map(|(weight, bin)| weight * bin.norm_sqr()).sum::<f32>();
            rows.extend(self.bands.iter().map(power));
        }
        rows.resize(frames * BANDS, 0.0);
        let loudness = |power: f32| power.max(1e-10).log10();
        let floor = loudness(rows.iter().copied().fold(0.0, f32::max)) - RANGE;
        rows.into_iter().map(|power| (loudness(power).max(floor) + 4.0) / 4.0).collect()
    }
}
