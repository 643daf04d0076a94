//! The MPNet sentence encoder. Texts run end to end in one batch, without padding.

use std::io;
use std::ops::Range;
use std::path::Path;

use rayon::prelude::*;
use rten_simd::{SimdOp, SimdUnaryOp};
use rten_text::models::{Model, WordPiece};
use rten_text::normalizers::{self, BertOptions, Normalizer};
use rten_text::pre_tokenizers::{self, PreTokenizer};
use rten_vecmath::{Gelu, Softmax};

use super::mean;
use crate::layers::{Linear, Norm, Tensors, add_scaled, dot};

pub const WIDTH: usize = 768;
const LAYERS: usize = 12;
const HEADS: usize = 12;
/// Grammar is clearest in the middle layers; the last ones keep mostly the topic.
const ROLE_LAYER: usize = 7;
const START: u32 = 0;
const END: u32 = 2;
const UNKNOWN: u32 = 104;
/// Position 0 is unused and 1 is padding.
const FIRST_POSITION: usize = 2;
const MOST_PIECES_PER_WORD: usize = 4;
/// With `MOST_PIECES_PER_WORD`, this stays within the model's 512 positions.
pub const MOST_WORDS: usize = 120;

pub struct Mpnet {
    vocabulary: WordPiece,
    pieces: Vec<f32>,
    positions: Vec<f32>,
    distances: Vec<f32>,
    norm: Norm,
    layers: Vec<Layer>,
}

struct Layer {
    query: Linear,
    key: Linear,
    value: Linear,
    mix: Linear,
    mixed_norm: Norm,
    widen: Linear,
    narrow: Linear,
    norm: Norm,
}

impl Mpnet {
    pub fn load(weights: &Path, vocabulary: &Path) -> io::Result<Self> {
        let tensors = Tensors::open(weights)?;
        let layer = |index: usize| {
            let name = |part: &str| format!("encoder.layer.{index}.{part}");
            Ok(Layer {
                query: tensors.linear(&name("attention.attn.q"))?,
                key: tensors.linear(&name("attention.attn.k"))?,
                value: tensors.linear(&name("attention.attn.v"))?,
                mix: tensors.linear(&name("attention.attn.o"))?,
                mixed_norm: tensors.norm(&name("attention.LayerNorm"))?,
                widen: tensors.linear(&name("intermediate.dense"))?,
                narrow: tensors.linear(&name("output.dense"))?,
                norm: tensors.norm(&name("output.LayerNorm"))?,
            })
        };
        let vocabulary = std::fs::read_to_string(vocabulary)?.lines().map(String::from).zip(0..).collect();
        Ok(Self {
            vocabulary: WordPiece::from_vocab(vocabulary, Default::default()),
            pieces: tensors.get("embeddings.word_embeddings.weight")?,
            positions: tensors.get("embeddings.position_embeddings.weight")?,
            distances: tensors.get("encoder.relative_attention_bias.weight")?,
            norm: tensors.norm("embeddings.LayerNorm")?,
            layers: (0..LAYERS).into_par_iter().map(layer).collect::<io::Result<_>>()?,
        })
    }

    /// For each text, unit vectors end to end: its meaning, then each word's role and meaning.
    pub fn encode(&self, texts: &[&[&str]]) -> Vec<Vec<f32>> {
        let (mut rows, mut spans, mut words) = (Vec::new(), Vec::new(), Vec::new());
        for text in texts {
            let first = rows.len() / WIDTH;
            let (mut ids, mut word_spans) = (vec![START], Vec::new());
            for word in text.iter().take(MOST_WORDS) {
                let start = first + ids.len();
                ids.extend(self.pieces_of(word));
                word_spans.push(start..first + ids.len());
            }
            ids.push(END);
            for (position, &id) in ids.iter().enumerate() {
                let (piece, position) =
                    (row(&self.pieces, id as usize), row(&self.positions, position + FIRST_POSITION));
                rows.extend(piece.iter().zip(position).map(|(piece, position)| piece + position));
            }
            spans.push(first..first + ids.len());
            words.push(word_spans);
        }
        self.norm.apply(&mut rows);
        let mut roles = Vec::new();
        for (index, layer) in self.layers.iter().enumerate() {
            let attended = layer.mix.apply(&self.attend(layer, &rows, &spans));
            add_scaled(&mut rows, 1.0, &attended);
            layer.mixed_norm.apply(&mut rows);
            let mut wide = layer.widen.apply(&rows);
            Gelu {}.map_mut(&mut wide);
            add_scaled(&mut rows, 1.0, &layer.narrow.apply(&wide));
            layer.norm.apply(&mut rows);
            if index == ROLE_LAYER {
                roles.clone_from(&rows);
            }
        }
        let vectors = |(span, words): (Range<usize>, Vec<Range<usize>>)| {
            let words = words.into_iter().flat_map(|word| [direction(&roles, word.clone()), direction(&rows, word)]);
            std::iter::once(direction(&rows, span)).chain(words).flatten().collect()
        };
        spans.into_iter().zip(words).map(vectors).collect()
    }

    fn pieces_of(&self, word: &str) -> Vec<u32> {
        let plain = normalizers::Bert::new(BertOptions { lowercase: true, strip_accents: true }).normalize(word);
        let plain = plain.map(|(plain, _)| plain).unwrap_or_default();
        let parts = pre_tokenizers::Bert::new().pre_tokenize(&plain).unwrap_or_default();
        let pieces = parts.into_iter().flat_map(|part| self.vocabulary.encode(part).unwrap_or_default());
        let pieces: Vec<_> = pieces.take(MOST_PIECES_PER_WORD).collect();
        if pieces.is_empty() { vec![UNKNOWN] } else { pieces }
    }

    fn attend(&self, layer: &Layer, rows: &[f32], texts: &[Range<usize>]) -> Vec<f32> {
        let (queries, keys, values) = (layer.query.apply(rows), layer.key.apply(rows), layer.value.apply(rows));
        let size = WIDTH / HEADS;
        let (mut output, mut shares) = (vec![0.0; rows.len()], Vec::new());
        for (text, from) in texts.iter().flat_map(|text| text.clone().map(move |from| (text, from))) {
            let buckets: Vec<_> = text.clone().map(|to| distance_bucket(from, to)).collect();
            for head in 0..HEADS {
                let part = |row: usize| row * WIDTH + head * size..row * WIDTH + (head + 1) * size;
                shares.clear();
                shares.extend(text.clone().zip(&buckets).map(|(to, bucket)| {
                    dot(&queries[part(from)], &keys[part(to)]) / (size as f32).sqrt()
                        + self.distances[bucket * HEADS + head]
                }));
                Softmax::new_mut(&mut shares).dispatch();
                for (to, &share) in text.clone().zip(&shares) {
                    add_scaled(&mut output[part(from)], share, &values[part(to)]);
                }
            }
        }
        output
    }
}

/// Sixteen buckets each way: one for each distance below 8, then logarithmic up to 128.
fn distance_bucket(from: usize, to: usize) -> usize {
    let distance = from.abs_diff(to);
    let bucket = if distance < 8 { distance } else { (8 + ((distance as f32 / 8.0).log2() * 2.0) as usize).min(15) };
    bucket + if to > from { 16 } else { 0 }
}

fn row(rows: &[f32], index: usize) -> &[f32] {
    &rows[index * WIDTH..][..WIDTH]
}

fn direction(rows: &[f32], span: Range<usize>) -> Vec<f32> {
    mean(span.map(|index| row(rows, index))).to_vec()
}
