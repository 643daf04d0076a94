//! The arithmetic of every decision: cues for each option, times learned weights.

use std::collections::HashMap;
use std::sync::LazyLock;

use half::f16;

use crate::encoder::{Vector, dot};

#[derive(Clone)]
pub struct Cue {
    /// A hash of its name, the same on every platform.
    pub id: u32,
    pub strength: f32,
    /// When present, the cue's weight is a direction, and counts as far as this points along it.
    pub along: Option<Vector>,
}

#[derive(Clone, Default)]
pub struct Evidence(pub Vec<Cue>);

impl Evidence {
    pub fn note(&mut self, name: &[&str]) {
        self.measure(name, 1.0);
    }

    pub fn note_if(&mut self, holds: bool, name: &[&str]) {
        self.measure(name, f32::from(holds));
    }

    pub fn measure(&mut self, name: &[&str], strength: f32) {
        if strength != 0.0 {
            self.0.push(Cue { id: hash(name), strength, along: None });
        }
    }

    pub fn probe(&mut self, name: &[&str], strength: f32, along: &Vector) {
        // The low bit keeps directions and plain weights from sharing an ID.
        self.0.push(Cue { id: hash(name) | 1, strength, along: Some(along.clone()) });
    }
}

/// FNV-1a, made even.
fn hash(name: &[&str]) -> u32 {
    let bytes = name.iter().flat_map(|part| part.bytes().chain([0xff]));
    bytes.fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)).rotate_left(8) & !1
}

/// Options that share pieces of evidence, as overlapping runs of words do.
#[derive(Default)]
pub struct Choice {
    pub evidence: Vec<Evidence>,
    /// For each option, its places in `evidence`.
    pub options: Vec<Vec<u32>>,
}

impl Choice {
    pub fn share(&mut self, evidence: Evidence) -> u32 {
        self.evidence.push(evidence);
        self.evidence.len() as u32 - 1
    }

    pub fn offer(&mut self, own: Evidence, mut shared: Vec<u32>) {
        shared.push(self.share(own));
        self.options.push(shared);
    }

    /// Each option's score, from the scores of the pieces of evidence.
    pub fn totals(&self, pieces: &[f32]) -> Vec<f32> {
        self.options.iter().map(|option| option.iter().map(|&piece| pieces[piece as usize]).sum()).collect()
    }
}

/// Scores as shares that add up to one.
pub fn chances(scores: &[f32]) -> Vec<f32> {
    let top = scores.iter().copied().fold(f32::MIN, f32::max);
    let sum: f32 = scores.iter().map(|score| (score - top).exp()).sum();
    scores.iter().map(|score| (score - top).exp() / sum).collect()
}

#[derive(Clone, Default)]
pub struct Weights(pub HashMap<u32, Box<[f32]>>);

impl Weights {
    /// Written by `sentences train`.
    pub fn trained() -> &'static Self {
        static TRAINED: LazyLock<Weights> = LazyLock::new(|| {
            let stored: Vec<(u32, Vec<f16>)> =
                postcard::from_bytes(include_bytes!("weights.bin")).expect("`to_bytes` wrote the file");
            Weights(stored.into_iter().map(|(id, weight)| (id, weight.into_iter().map(f32::from).collect())).collect())
        });
        &TRAINED
    }

    pub fn to_bytes(&self) -> postcard::Result<Vec<u8>> {
        let halved = |weight: &[f32]| weight.iter().copied().map(f16::from_f32).collect::<Vec<_>>();
        let mut stored: Vec<_> = self.0.iter().map(|(id, weight)| (*id, halved(weight))).collect();
        stored.sort_by_key(|(id, _)| *id);
        postcard::to_stdvec(&stored)
    }

    pub fn scores(&self, choice: &Choice) -> Vec<f32> {
        let weigh = |cue: &Cue| {
            let weight = self.0.get(&cue.id)?;
            Some(cue.strength * cue.along.as_ref().map_or(weight[0], |along| dot(along, weight)))
        };
        let pieces: Vec<f32> = choice.evidence.iter().map(|piece| piece.0.iter().filter_map(weigh).sum()).collect();
        choice.totals(&pieces)
    }
}
