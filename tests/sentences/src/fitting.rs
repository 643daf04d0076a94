//! Finds weights under which the right options are likely: softmax regression by AdaGrad.

use std::collections::HashMap;
use std::ops::Range;

use inference::encoder::{WIDTH, add_scaled, dot};
use inference::picker::evidence::{Choice, Weights, chances};

/// A cue that fewer kits show may be particular to one tool, and gets no weight.
const FEWEST_KITS: u32 = 3;
/// A direction has 768 numbers to learn.
const FEWEST_KITS_FOR_A_DIRECTION: u32 = 4;
const TOO_SMALL_TO_KEEP: f32 = 0.02;
/// The share of cues hidden in each lesson, so that no few of them do all the work.
const HIDDEN: f32 = 0.15;
/// Keeps a rare cue's first steps small.
const FIRST_SQUARE: f32 = 2.0;

pub struct Lesson {
    pub kit: usize,
    pub choice: Choice,
    /// For each option.
    pub is_right: Vec<bool>,
    pub importance: f32,
}

pub struct Pace {
    pub passes: usize,
    pub step: f32,
    pub direction_step: f32,
}

pub fn fit(lessons: &[&Lesson], pace: &Pace) -> Weights {
    let places = places(lessons);
    let size = places.values().map(|place| place.end).max().unwrap_or_default();
    let (mut weights, mut squares, mut sum) = (vec![0.0; size], vec![FIRST_SQUARE; size], vec![0.0; size]);
    let starts = |lesson: &&Lesson| -> Vec<_> {
        let cues = lesson.choice.evidence.iter().flat_map(|piece| &piece.0);
        cues.map(|cue| places.get(&cue.id).map_or(u32::MAX, |place| place.start as u32)).collect()
    };
    let mut order: Vec<_> = lessons.iter().map(|lesson| (lesson, starts(lesson))).collect();
    let (mut random, mut changes) = (fastrand::Rng::with_seed(1), HashMap::<usize, f32>::new());
    for pass in 0..pace.passes {
        random.shuffle(&mut order);
        for (lesson, starts) in &order {
            let salt = random.u32(..);
            let is_shown = |id: u32| (id ^ salt).wrapping_mul(0x9e37_79b1) as f32 / u32::MAX as f32 >= HIDDEN;
            let pieces = lesson.choice.evidence.iter().enumerate();
            let cues = pieces.flat_map(|(piece, evidence)| evidence.0.iter().map(move |cue| (piece, cue))).zip(starts);
            let cues = cues.filter(|((_, cue), start)| **start != u32::MAX && is_shown(cue.id));
            let cues: Vec<_> = cues.map(|((piece, cue), start)| (piece, cue, *start as usize)).collect();

            let mut scores = vec![0.0; lesson.choice.evidence.len()];
            for &(piece, cue, start) in &cues {
                let weight = cue.along.as_ref().map_or(weights[start], |along| dot(along, &weights[start..][..WIDTH]));
                scores[piece] += cue.strength * weight / (1.0 - HIDDEN);
            }
            let wanted = wanted_changes(lesson, &scores);
            for &(piece, cue, start) in cues.iter().filter(|(piece, ..)| wanted[*piece].abs() > 1e-3) {
                let change = wanted[piece] * cue.strength;
                let Some(along) = &cue.along else {
                    *changes.entry(start).or_default() += change;
                    continue;
                };
                squares[start] += change * change;
                add_scaled(&mut weights[start..][..WIDTH], pace.direction_step * change / squares[start].sqrt(), along);
            }
            for (start, change) in changes.drain() {
                squares[start] += change * change;
                weights[start] += pace.step * change / squares[start].sqrt();
            }
        }
        // The mean of the later passes is steadier than the last.
        if pass >= pace.passes / 2 {
            add_scaled(&mut sum, 1.0 / pace.passes.div_ceil(2) as f32, &weights);
        }
    }
    let weights = places.into_iter().map(|(id, place)| (id, Box::<[f32]>::from(&sum[place])));
    Weights(weights.filter(|(_, weight)| weight.iter().any(|number| number.abs() > TOO_SMALL_TO_KEEP)).collect())
}

/// Where each cue that gets a weight has it.
fn places(lessons: &[&Lesson]) -> HashMap<u32, Range<usize>> {
    let mut seen = HashMap::<u32, (u128, bool)>::new();
    for lesson in lessons {
        for cue in lesson.choice.evidence.iter().flat_map(|piece| &piece.0) {
            seen.entry(cue.id).or_insert((0, cue.along.is_some())).0 |= 1 << lesson.kit;
        }
    }
    let mut end = 0;
    let place = |(id, (kits, is_direction)): (u32, (u128, bool))| {
        let (fewest, size) = if is_direction { (FEWEST_KITS_FOR_A_DIRECTION, WIDTH) } else { (FEWEST_KITS, 1) };
        (kits.count_ones() >= fewest).then(|| {
            end += size;
            (id, end - size..end)
        })
    };
    seen.into_iter().filter_map(place).collect()
}

/// For each piece of evidence, the gradient of the log of the right options' chance.
fn wanted_changes(lesson: &Lesson, pieces: &[f32]) -> Vec<f32> {
    let totals = lesson.choice.totals(pieces);
    let only_right: Vec<_> =
        totals.iter().zip(&lesson.is_right).map(|(&total, &right)| if right { total } else { -1e9 }).collect();
    let mut wanted = vec![0.0; pieces.len()];
    for ((option, should), is) in lesson.choice.options.iter().zip(chances(&only_right)).zip(chances(&totals)) {
        option.iter().for_each(|&piece| wanted[piece as usize] += lesson.importance * (should - is));
    }
    wanted
}
