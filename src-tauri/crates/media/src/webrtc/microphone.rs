//! Turns the robot's Opus packets into sound.

use std::sync::Arc;

use opus::{Channels, Decoder};
use protocol::HEARING_RATE;
use tokio::sync::broadcast;

/// 120 ms, the most that a packet holds. A longer gap is not worth inventing sound for.
const LONGEST: usize = 1920;

#[derive(Default)]
pub(super) struct Microphone {
    /// With the sequence number that it expects next.
    decoder: Option<(Decoder, u64)>,
}

impl Microphone {
    pub fn receive(&mut self, sequence: u64, packet: &[u8], listeners: &broadcast::Sender<Arc<[f32]>>) {
        if listeners.receiver_count() == 0 {
            self.decoder = None;
        } else if let Ok(samples) = self.decode(sequence, packet) {
            let _ = listeners.send(samples.into());
        }
    }

    /// A packet that fails is concealed along with the next, as if it were lost.
    fn decode(&mut self, sequence: u64, packet: &[u8]) -> opus::Result<Vec<f32>> {
        let (decoder, expected) = match &mut self.decoder {
            Some(running) => running,
            none => none.insert((Decoder::new(HEARING_RATE, Channels::Mono)?, sequence)),
        };
        let length = decoder.get_nb_samples(packet)?;
        let missed = usize::try_from(sequence.saturating_sub(*expected)).unwrap_or(usize::MAX);
        let gap = missed.saturating_mul(length).min(LONGEST);
        let mut samples = vec![0.0; gap + length];
        if gap > 0 {
            // Each packet holds a rough copy of the one before. Opus extrapolates the rest.
            decoder.decode_float(packet, &mut samples[..gap], true)?;
        }
        decoder.decode_float(packet, &mut samples[gap..], false)?;
        *expected = sequence + 1;
        Ok(samples)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::webrtc::speaker;

    /// The 20 ms pieces of a tone that come out when these of its packets arrive.
    fn loudness_when(arrives: impl Fn(u64) -> bool) -> Vec<f32> {
        let (listeners, mut heard) = broadcast::channel(64);
        let (mut encoder, mut microphone) = (speaker::encoder().unwrap(), Microphone::default());
        let tone: Vec<f32> = (0..960).map(|at| 0.5 * (at as f32 * std::f32::consts::TAU / 120.0).sin()).collect();
        for sequence in 0..50 {
            let packet = encoder.encode_vec_float(&tone, 1000).unwrap();
            if arrives(sequence) {
                microphone.receive(sequence, &packet, &listeners);
            }
        }
        let samples = std::iter::from_fn(|| heard.try_recv().ok()).collect::<Vec<_>>().concat();
        samples.chunks(320).map(|piece| piece.iter().fold(0.0, |peak, sample| sample.abs().max(peak))).collect()
    }

    #[test]
    fn lost_packets_leave_no_hole() {
        let loudness = loudness_when(|sequence| ![20, 21, 30].contains(&sequence));
        assert_eq!(loudness.len(), 50);
        assert!(loudness[5..].iter().all(|&peak| peak > 0.1), "{loudness:?}");
    }

    #[test]
    fn little_of_a_long_outage_is_made_up() {
        assert_eq!(loudness_when(|sequence| !(10..40).contains(&sequence)).len(), 20 + 6);
    }

    #[test]
    fn a_malformed_packet_gives_no_sound() {
        let (listeners, heard) = broadcast::channel(4);
        let mut microphone = Microphone::default();
        microphone.receive(0, &[], &listeners);
        microphone.receive(1, &[0xff, 0xff], &listeners);
        assert!(heard.is_empty());
    }
}
