//! The inner loops of octal labelling, in safe Rust that is compiled once for each instruction set.

use multiversion::multiversion;

/// Sizes whose splits are marked together.
pub const BLOCK: usize = 32;
/// In a packed table: a size that counts for nothing, because a shift by so much leaves no bit.
pub const NO_PART: u32 = 1 << 16;

/// For each word of 32 values, and for each size of a block: which of those values it can reach.
pub type Reached<const WORDS: usize> = [[u32; BLOCK]; WORDS];

/// One part of a split: how far below the size the other part lies, and its own packed value.
#[derive(Clone, Copy)]
pub struct Part {
    pub below: u32,
    pub packed: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
pub enum Kernel {
    Plain,
    Avx2,
    Avx512,
}

macro_rules! compile_for {
    ($name:ident, $target:literal) => {
        /// Falls back on the plain loops where the processor lacks these instructions.
        mod $name {
            use super::{Part, Reached, multiversion};

            #[multiversion(targets($target))]
            pub fn reach<const WORDS: usize>(parts: &[Part], packed: &[u32], base: usize) -> Reached<WORDS> {
                super::reach(parts, packed, base)
            }

            #[multiversion(targets($target))]
            pub fn seek(smaller: &[u16], larger: &[u16], value: u16) -> Option<usize> {
                super::seek(smaller, larger, value)
            }

            #[multiversion(targets($target))]
            pub fn narrow(smaller: &[u16], larger: &[u16], lowest: u16, sums: &mut Vec<u8>) {
                super::narrow(smaller, larger, lowest, sums);
            }

            #[multiversion(targets($target))]
            pub fn find(sums: &[u8], value: u8) -> Option<usize> {
                super::find(sums, value)
            }
        }
    };
}

compile_for!(avx2, "x86_64+avx2+bmi1+bmi2");
compile_for!(avx512, "x86_64+avx512f+avx512bw+avx512vl+avx2+bmi1+bmi2");

impl Kernel {
    pub fn best() -> Self {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx512vl") {
            return Self::Avx512;
        } else if is_x86_feature_detected!("avx2") {
            return Self::Avx2;
        }
        Self::Plain
    }

    /// The values that the block of sizes from `base` reaches by splitting off each of these parts.
    #[inline]
    pub(super) fn reach<const WORDS: usize>(
        self,
        parts: &[Part],
        packed: &[u32],
        base: usize,
    ) -> Reached<WORDS> {
        match self {
            Self::Plain => reach_one_by_one(parts, packed, base),
            Self::Avx2 => avx2::reach(parts, packed, base),
            Self::Avx512 => avx512::reach(parts, packed, base),
        }
    }

    /// Roughly where two values in the same place have this digit sum, if any do.
    #[inline]
    pub(super) fn seek(self, smaller: &[u16], larger: &[u16], value: u16) -> Option<usize> {
        match self {
            Self::Plain => seek(smaller, larger, value),
            Self::Avx2 => avx2::seek(smaller, larger, value),
            Self::Avx512 => avx512::seek(smaller, larger, value),
        }
    }

    /// Adds those digit sums, less `lowest`, as bytes. 255 stands for any that does not fit below it.
    #[inline]
    pub(super) fn narrow(self, smaller: &[u16], larger: &[u16], lowest: u16, sums: &mut Vec<u8>) {
        match self {
            Self::Plain => narrow(smaller, larger, lowest, sums),
            Self::Avx2 => avx2::narrow(smaller, larger, lowest, sums),
            Self::Avx512 => avx512::narrow(smaller, larger, lowest, sums),
        }
    }

    /// Like `seek`, among sums that are written out as bytes: a quarter as much is read for each further value.
    #[inline]
    pub(super) fn find(self, sums: &[u8], value: u8) -> Option<usize> {
        match self {
            Self::Plain => find(sums, value),
            Self::Avx2 => avx2::find(sums, value),
            Self::Avx512 => avx512::find(sums, value),
        }
    }
}

#[inline(always)]
fn reach<const WORDS: usize>(parts: &[Part], packed: &[u32], base: usize) -> Reached<WORDS> {
    /// So few that their other parts stay in the nearest cache for all the words.
    const PARTS_AT_A_TIME: usize = 64;
    let mut reached = [[0; BLOCK]; WORDS];
    for some in parts.chunks(PARTS_AT_A_TIME) {
        // With this loop innermost, the compiler may spread the words across a vector, and not the sizes.
        for (pair, lowest) in reached.chunks_mut(2).zip((0_u32..).step_by(64)) {
            let mut low = [0_u32; BLOCK];
            let mut high = [0_u32; BLOCK];
            for part in some {
                let others: &[u32; BLOCK] = &packed[base - part.below as usize..][..BLOCK].as_chunks().0[0];
                for lane in 0..BLOCK {
                    let sum = others[lane] ^ part.packed ^ lowest;
                    low[lane] |= 1_u32.unbounded_shl(sum);
                    high[lane] |= 1_u32.unbounded_shl(sum ^ 32);
                }
            }
            for (word, found) in pair.iter_mut().zip([low, high]) {
                word.iter_mut().zip(found).for_each(|(bits, found)| *bits |= found);
            }
        }
    }
    reached
}

/// Without shifts of whole vectors, it is faster to go straight to the word.
fn reach_one_by_one<const WORDS: usize>(parts: &[Part], packed: &[u32], base: usize) -> Reached<WORDS> {
    let mut reached = [[0; BLOCK]; WORDS];
    for part in parts {
        for (lane, other) in packed[base - part.below as usize..][..BLOCK].iter().enumerate() {
            if let Some(word) = reached.get_mut((other ^ part.packed) as usize / 32) {
                word[lane] |= 1 << ((other ^ part.packed) % 32);
            }
        }
    }
    reached
}

#[inline(always)]
fn seek(smaller: &[u16], larger: &[u16], value: u16) -> Option<usize> {
    const STRIDE: usize = 128;
    let has_sum = |smaller: &[u16], larger: &[u16]| {
        smaller.iter().zip(larger).fold(u16::MAX, |least, (a, b)| least.min(a ^ b ^ value)) == 0
    };
    let (strides, rest) = smaller.as_chunks::<STRIDE>();
    let (other_strides, other_rest) = larger.as_chunks::<STRIDE>();
    for (index, (smaller, larger)) in strides.iter().zip(other_strides).enumerate() {
        if has_sum(smaller, larger) {
            return Some((index + 1) * STRIDE);
        }
    }
    has_sum(rest, other_rest).then_some(smaller.len())
}

#[inline(always)]
fn narrow(smaller: &[u16], larger: &[u16], lowest: u16, sums: &mut Vec<u8>) {
    let as_byte = |(a, b): (&u16, &u16)| (a ^ b).wrapping_sub(lowest).min(u8::MAX.into()).to_le_bytes()[0];
    sums.extend(smaller.iter().zip(larger).map(as_byte));
}

#[inline(always)]
fn find(sums: &[u8], value: u8) -> Option<usize> {
    const STRIDE: usize = 512;
    let has = |sums: &[u8]| sums.iter().fold(u8::MAX, |least, sum| least.min(sum ^ value)) == 0;
    let (strides, rest) = sums.as_chunks::<STRIDE>();
    for (index, stride) in strides.iter().enumerate() {
        if has(stride) {
            return Some((index + 1) * STRIDE);
        }
    }
    has(rest).then_some(sums.len())
}
