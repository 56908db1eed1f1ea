//! Random numbers from a seed. Teachers keep seeds, so this stream must never change.

use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use sha2::{Digest, Sha256};

/// The ChaCha20 key stream (zero nonce, from block 0) under the SHA-256 of the seed, read as
/// little-endian 64-bit words.
pub struct Dice(ChaCha20Rng);

impl Dice {
    pub fn new(seed: &[u8]) -> Self {
        Self(ChaCha20Rng::from_seed(Sha256::digest(seed).into()))
    }

    /// Uniform on 0..bound: the next word below the largest multiple of `bound`, modulo `bound`.
    pub fn below(&mut self, bound: u64) -> u64 {
        let fair = u64::MAX - u64::MAX % bound;
        loop {
            let word = self.0.next_u64();
            if word < fair {
                return word % bound;
            }
        }
    }

    pub fn between(&mut self, first: u64, last: u64) -> u64 {
        first + self.below(last - first + 1)
    }

    /// True with this probability: never for 0, always for 1.
    pub fn chance(&mut self, probability: f64) -> bool {
        const SCALE: u64 = 1 << f64::MANTISSA_DIGITS;
        (self.below(SCALE) as f64) < probability * SCALE as f64
    }
}
