//! The sparse space: a mask under which nearly all sizes fall into one of two classes.
//!
//! A size is rare if its value has an even number of ones under the mask. Two common parts or two rare ones
//! make a rare value, so a common value can only be reached by a split with a rare part, and those are few.
//! A Walsh–Hadamard transform of the values' counts scores every mask at once.

use super::Code;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SparseSpace {
    mask: u16,
    /// Where all splitting takes have one parity, the sizes of the other parity may count the other way.
    flipped_parity: Option<usize>,
}

impl SparseSpace {
    /// The one with the fewest rare sizes, and their number. `bound` is a power of two above every value.
    pub fn best(code: &Code, values: &[u16], bound: usize) -> (Self, usize) {
        let mut by_parity = [vec![0_i64; bound], vec![0_i64; bound]];
        (1..values.len()).for_each(|size| by_parity[size % 2][usize::from(values[size])] += 1);
        by_parity.iter_mut().for_each(|counts| walsh_hadamard(counts));
        let parity = code
            .two_piles
            .first()
            .map(|take| take % 2)
            .filter(|&first| code.two_piles.iter().all(|take| take % 2 == first));
        let spaces = (1..=u16::MAX).take(bound - 1).flat_map(|mask| {
            [None, parity.map(|parity| 1 - parity)].map(|flipped_parity| Self { mask, flipped_parity })
        });
        // The transform counts the rare sizes less the common ones.
        let lead = |space: &Self| -> i64 {
            (0..2)
                .map(|parity| {
                    by_parity[parity][usize::from(space.mask)]
                        * if space.flipped_parity == Some(parity) { -1 } else { 1 }
                })
                .sum()
        };
        let best = spaces.min_by_key(lead).unwrap_or(Self { mask: 1, flipped_parity: None });
        (best, (values.len() - 1).saturating_add_signed(lead(&best).try_into().unwrap_or(0)) / 2)
    }

    #[inline(always)]
    pub fn is_common(self, size: usize, value: u16) -> bool {
        ((value & self.mask).count_ones() % 2 == 1) != (self.flipped_parity == Some(size % 2))
    }

    /// A value without the mask's lowest bit, which its class gives back. This keeps sums, and the order in a class.
    #[inline(always)]
    pub fn pack(self, value: u16) -> u16 {
        let below = self.lowest_bit() - 1;
        (value & below) | (value >> 1 & !below)
    }

    #[inline(always)]
    pub fn unpack(self, packed: u16, size: usize, common: bool) -> u16 {
        let below = self.lowest_bit() - 1;
        let value = (packed & below) | (packed & !below) << 1;
        if self.is_common(size, value) == common { value } else { value | self.lowest_bit() }
    }

    #[inline(always)]
    fn lowest_bit(self) -> u16 {
        self.mask & self.mask.wrapping_neg()
    }
}

fn walsh_hadamard(counts: &mut [i64]) {
    for half in (0..counts.len().ilog2()).map(|level| 1 << level) {
        for pair in counts.chunks_mut(2 * half) {
            let (low, high) = pair.split_at_mut(half);
            low.iter_mut().zip(high).for_each(|(a, b)| (*a, *b) = (*a + *b, *a - *b));
        }
    }
}
