//! Whisper's encoder and decoder, at the size called base.

use std::io;
use std::path::Path;

use rayon::prelude::*;
use rten_gemm::{GemmExecutor, GemmInputA, GemmInputB, GemmOptions};
use rten_simd::{SimdOp, SimdUnaryOp};
use rten_tensor::NdTensorView;
use rten_vecmath::{Gelu, Softmax};

use super::mel::BANDS;
use crate::layers::{Linear, Norm, Tensors, add_scaled, dot};

const WIDTH: usize = 512;
const LAYERS: usize = 6;
const HEAD: usize = 64;

pub struct Network {
    convolutions: [Linear; 2],
    sound_positions: Vec<f32>,
    encoder: Vec<(Attention, FeedForward)>,
    encoder_norm: Norm,
    tokens: Vec<f32>,
    token_positions: Vec<f32>,
    decoder: Vec<(Attention, Attention, FeedForward)>,
    decoder_norm: Norm,
}

/// For each of the decoder's layers: what it has heard, and what it has written so far.
pub struct Memory(Vec<(Attended, Attended)>);

#[derive(Default)]
struct Attended {
    keys: Vec<f32>,
    values: Vec<f32>,
}

impl Network {
    pub fn load(weights: &Path) -> io::Result<Self> {
        let tensors = Tensors::open(weights)?;
        let attention = |layer: &str, kind| Attention::load(&tensors, &format!("{layer}.{kind}"));
        let encoder = |index| {
            let layer = format!("model.encoder.layers.{index}");
            Ok((attention(&layer, "self_attn")?, FeedForward::load(&tensors, &layer)?))
        };
        let decoder = |index| {
            let layer = format!("model.decoder.layers.{index}");
            Ok((
                attention(&layer, "self_attn")?,
                attention(&layer, "encoder_attn")?,
                FeedForward::load(&tensors, &layer)?,
            ))
        };
        Ok(Self {
            convolutions: [tensors.linear("model.encoder.conv1")?, tensors.linear("model.encoder.conv2")?],
            sound_positions: tensors.get("model.encoder.embed_positions.weight")?,
            encoder: (0..LAYERS).into_par_iter().map(encoder).collect::<io::Result<_>>()?,
            encoder_norm: tensors.norm("model.encoder.layer_norm")?,
            tokens: tensors.get("model.decoder.embed_tokens.weight")?,
            token_positions: tensors.get("model.decoder.embed_positions.weight")?,
            decoder: (0..LAYERS).into_par_iter().map(decoder).collect::<io::Result<_>>()?,
            decoder_norm: tensors.norm("model.decoder.layer_norm")?,
        })
    }

    pub fn listen(&self, mel: &[f32], is_wanted: &dyn Fn() -> bool) -> Option<Memory> {
        let rows = convolve(&self.convolutions[0], mel, BANDS, 1);
        let mut rows = convolve(&self.convolutions[1], &rows, WIDTH, 2);
        add_scaled(&mut rows, 1.0, &self.sound_positions);
        for (attention, feed_forward) in &self.encoder {
            is_wanted().then_some(())?;
            let normed = normed(&attention.norm, &rows);
            attention.add_to(&mut rows, &normed, &attention.offer(&normed), false);
            feed_forward.add_to(&mut rows);
        }
        self.encoder_norm.apply(&mut rows);
        Some(Memory(self.decoder.iter().map(|(_, across, _)| (across.offer(&rows), Attended::default())).collect()))
    }

    /// Reads further tokens, and returns a row for each.
    pub fn read(&self, memory: &mut Memory, tokens: &[usize]) -> Vec<f32> {
        let mut rows: Vec<_> =
            tokens.iter().flat_map(|token| &self.tokens[token * WIDTH..][..WIDTH]).copied().collect();
        add_scaled(&mut rows, 1.0, &self.token_positions[memory.0[0].1.keys.len()..]);
        for ((own, across, feed_forward), (heard, written)) in self.decoder.iter().zip(&mut memory.0) {
            let before = normed(&own.norm, &rows);
            let Attended { keys, values } = own.offer(&before);
            written.keys.extend(keys);
            written.values.extend(values);
            own.add_to(&mut rows, &before, written, true);
            let before = normed(&across.norm, &rows);
            across.add_to(&mut rows, &before, heard, false);
            feed_forward.add_to(&mut rows);
        }
        self.decoder_norm.apply(&mut rows);
        rows
    }

    /// The chance of each candidate coming after row `index` of what `read` returned.
    pub fn chances(&self, rows: &[f32], index: usize, candidates: &[usize]) -> Vec<f32> {
        let row = &rows[index * WIDTH..][..WIDTH];
        let score = |token: &usize| dot(row, &self.tokens[token * WIDTH..][..WIDTH]);
        let mut scores: Vec<_> = candidates.par_iter().with_min_len(1024).map(score).collect();
        Softmax::new_mut(&mut scores).dispatch();
        scores
    }
}

/// Three frames wide, as a matrix product over each frame and its neighbours.
fn convolve(kernel: &Linear, rows: &[f32], width: usize, stride: usize) -> Vec<f32> {
    let value =
        |frame: usize, channel| frame.checked_sub(1).and_then(|at| rows.get(at * width + channel)).unwrap_or(&0.0);
    let patch = |frame| (0..width).flat_map(move |channel| [0, 1, 2].map(|tap| *value(frame + tap, channel)));
    let mut output = kernel.apply(&(0..rows.len() / width).step_by(stride).flat_map(patch).collect::<Vec<_>>());
    Gelu {}.map_mut(&mut output);
    output
}

fn normed(norm: &Norm, rows: &[f32]) -> Vec<f32> {
    let mut rows = rows.to_vec();
    norm.apply(&mut rows);
    rows
}

struct Attention {
    norm: Norm,
    query: Linear,
    key: Linear,
    value: Linear,
    mix: Linear,
}

impl Attention {
    fn load(tensors: &Tensors, name: &str) -> io::Result<Self> {
        Ok(Self {
            norm: tensors.norm(&format!("{name}_layer_norm"))?,
            query: tensors.linear(&format!("{name}.q_proj"))?,
            key: Linear::new(&tensors.get(&format!("{name}.k_proj.weight"))?, vec![0.0; WIDTH]),
            value: tensors.linear(&format!("{name}.v_proj"))?,
            mix: tensors.linear(&format!("{name}.out_proj"))?,
        })
    }

    fn offer(&self, rows: &[f32]) -> Attended {
        Attended { keys: self.key.apply(rows), values: self.value.apply(rows) }
    }

    /// With `only_back`, the rows are the last of `attended`, and none may look at a later one.
    fn add_to(&self, rows: &mut [f32], normed: &[f32], attended: &Attended, only_back: bool) {
        let queries = self.query.apply(normed);
        let (asking, offered) = (queries.len() / WIDTH, attended.keys.len() / WIDTH);
        let attend = |head: usize| {
            let mut shares =
                product(part(&queries, head), part(&attended.keys, head).transposed(), (HEAD as f32).sqrt().recip());
            for (index, shares) in shares.chunks_mut(offered).enumerate() {
                let (seen, hidden) =
                    shares.split_at_mut(if only_back { offered - asking + index + 1 } else { offered });
                Softmax::new_mut(seen).dispatch();
                hidden.fill(0.0);
            }
            product(NdTensorView::from_data([asking, offered], shares.as_slice()), part(&attended.values, head), 1.0)
        };
        let heads: Vec<_> = (0..WIDTH / HEAD).into_par_iter().map(attend).collect();
        let joined = (0..asking).flat_map(|row| heads.iter().map(move |head| &head[row * HEAD..][..HEAD]));
        add_scaled(rows, 1.0, &self.mix.apply(&joined.collect::<Vec<_>>().concat()));
    }
}

/// One head's columns.
fn part(rows: &[f32], head: usize) -> NdTensorView<'_, f32, 2> {
    NdTensorView::from_slice_with_strides([rows.len() / WIDTH, HEAD], &rows[head * HEAD..], [WIDTH, 1])
        .expect("the columns lie within the rows")
}

fn product(left: NdTensorView<f32, 2>, right: NdTensorView<f32, 2>, alpha: f32) -> Vec<f32> {
    use rten_tensor::MatrixLayout;
    let (mut output, options) =
        (vec![0.0; left.rows() * right.cols()], GemmOptions { alpha, ..GemmOptions::default() });
    GemmExecutor::<f32>::new()
        .gemm(&mut output, GemmInputA::Unpacked(left), GemmInputB::Unpacked(right), options)
        .expect("the shapes agree");
    output
}

struct FeedForward {
    norm: Norm,
    widen: Linear,
    narrow: Linear,
}

impl FeedForward {
    fn load(tensors: &Tensors, layer: &str) -> io::Result<Self> {
        Ok(Self {
            norm: tensors.norm(&format!("{layer}.final_layer_norm"))?,
            widen: tensors.linear(&format!("{layer}.fc1"))?,
            narrow: tensors.linear(&format!("{layer}.fc2"))?,
        })
    }

    fn add_to(&self, rows: &mut [f32]) {
        let mut wide = self.widen.apply(&normed(&self.norm, rows));
        wide.par_chunks_mut(1 << 16).for_each(|piece| Gelu {}.map_mut(piece));
        add_scaled(rows, 1.0, &self.narrow.apply(&wide));
    }
}
