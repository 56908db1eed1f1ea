//! The inner loop of the graph method: the Grundy value of every size of one pile.
//!
//! With up to 24 takes, the successors' values are collected as bits of one word. Such sets mostly stop
//! early, at a proven period.
//!
//! With more, one value is labelled at a time. A size is blocked from a value if it is a size with that value
//! plus a take. For 2,048 sizes at once, that is an OR of shifted bit sets: the takes shifted by each such
//! size, or those sizes shifted by each take, whichever are fewer.
//!
//! The primes have a method of their own. Every prime but 2 is odd, and nearly all sizes with one value have
//! one parity. So the search for a successor with a given value is short, whether it fails or not.

use multiversion::multiversion;

use crate::budget::abandon;

/// Up to here a machine word holds the successors' values, and trying each take is fastest.
pub const FEW_TAKES: usize = 24;

/// Sizes that are labelled together. Their bits fit the vector registers.
pub const BLOCK: usize = 2048;
/// What it costs to begin a block, in shifts.
const BLOCK_SHIFTS: usize = 20;

/// A bit for each size. As bytes, because the compiler reliably turns loops over those into vector code.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Block([u8; BLOCK / 8]);

impl Block {
    fn set(&mut self, offset: usize) {
        self.0[offset / 8] |= 1 << (offset % 8);
    }
}

/// The values of the sizes below `len`, and for many takes the shifts that each block needed.
/// The takes ascend, and no value may pass 2^16.
pub fn label(takes: &[usize], len: usize) -> (Vec<u16>, Vec<u32>) {
    let takes = &takes[..takes.partition_point(|&take| take < len)];
    if takes.len() <= FEW_TAKES { (size_by_size(takes, len), Vec::new()) } else { value_by_value(takes, len) }
}

/// Every prime but 2 is odd, so a size can only reach those of the other parity, and one more.
/// Nearly all sizes with one value have one parity, so a search through the others is short whether it fails or not.
pub fn label_primes(primes: &[usize], len: usize) -> Vec<u16> {
    let mut is_prime = vec![false; len / 2 + 1];
    primes.iter().filter(|&&prime| prime > 2 && prime < len).for_each(|prime| is_prime[prime / 2] = true);
    let mut values = vec![0; len];
    let mut sizes_with = vec![<[Vec<usize>; 2]>::default()];
    for size in 0..len {
        if size % BLOCK == 0 {
            abandon::checkpoint();
        }
        let two_less = size.checked_sub(2).map(|smaller| values[smaller]);
        let is_free = |&(value, sizes): &(u16, &[Vec<usize>; 2])| {
            two_less != Some(value)
                && !sizes[1 - size % 2].iter().any(|smaller| is_prime[(size - smaller) / 2])
        };
        let value = (0..).zip(&sizes_with).find(is_free).map_or(0, |(value, _)| value);
        sizes_with[usize::from(value)][size % 2].push(size);
        sizes_with.resize_with(sizes_with.len().max(usize::from(value) + 2), Default::default);
        values[size] = value;
    }
    values
}

/// Collects the successors' values as bits of one word, whose lowest clear bit is the mex.
#[multiversion(targets("x86_64+bmi1+bmi2"))]
fn size_by_size(takes: &[usize], len: usize) -> Vec<u16> {
    let mut values = vec![0_u16; len];
    // For a take of 1, the value just found stays in a register rather than go through memory.
    let takes_one = takes.first() == Some(&1);
    let mut previous_bit = 1;
    for (last, &from) in takes.iter().enumerate() {
        let longer = &takes[usize::from(takes_one)..=last];
        for size in from..takes.get(last + 1).copied().unwrap_or(len) {
            let mut seen: u32 = if takes_one { previous_bit } else { 0 };
            for take in longer {
                seen |= 1 << values[size - take];
            }
            previous_bit = (seen + 1) & !seen;
            values[size] = previous_bit.trailing_zeros().try_into().unwrap_or(u16::MAX);
        }
    }
    values
}

/// The sizes with value v are the kernel of the graph without the sizes of lower value. So take
/// the values in turn, and give each to every unlabelled size that has no move to a size with it.
fn value_by_value(takes: &[usize], len: usize) -> (Vec<u16>, Vec<u32>) {
    let longest = takes.last().copied().unwrap_or(0);
    let mut take_bits = SlidingBits::new(longest);
    takes.iter().for_each(|&take| take_bits.flip(take));

    let mut values = vec![0; len.next_multiple_of(BLOCK)];
    let mut unfinished: Vec<(usize, Block)> =
        (0..len).step_by(BLOCK).map(|base| (base, Block([0; _]))).collect();
    if let Some((base, labelled)) = unfinished.last_mut() {
        (len - *base..BLOCK).for_each(|past_end| labelled.set(past_end));
    }
    let mut kernel: Vec<usize> = Vec::new();
    let mut kernel_bits = SlidingBits::new(len);

    let mut value = 0;
    let mut shifts = vec![0_u32; unfinished.len()];
    while !unfinished.is_empty() {
        abandon::checkpoint();
        let mut out_of_reach = 0;
        let mut mirrored = 0;
        for (base, labelled) in &mut unfinished {
            let base = *base;
            out_of_reach += kernel[out_of_reach..].partition_point(|member| member + longest < base);
            let in_reach = &kernel[out_of_reach..];
            let playable = if longest < base {
                takes
            } else {
                &takes[..takes.partition_point(|&take| take < base + BLOCK)]
            };

            // Kernel + takes is one set whichever is shifted by the other, so loop over the shorter.
            let mut blocked = *labelled;
            if in_reach.len() <= playable.len() {
                block_sums(&mut blocked, base, &take_bits, in_reach);
            } else {
                kernel[mirrored..].iter().for_each(|&member| kernel_bits.flip(member));
                mirrored = kernel.len();
                block_sums(&mut blocked, base, &kernel_bits, playable);
            }

            let known = kernel.len();
            admit_free_sizes(&mut blocked, base, &take_bits, &mut kernel);
            let done = BLOCK_SHIFTS + (known - out_of_reach).min(playable.len()) + 3 * (kernel.len() - known);
            shifts[base / BLOCK] = shifts[base / BLOCK].saturating_add(done.try_into().unwrap_or(u32::MAX));
            for &member in &kernel[known..] {
                labelled.set(member - base);
                values[member] = value;
            }
        }
        unfinished.retain(|(_, labelled)| labelled.0 != [u8::MAX; _]);
        kernel[..mirrored].iter().for_each(|&member| kernel_bits.flip(member));
        kernel.clear();
        value += 1;
    }
    values.truncate(len);
    (values, shifts)
}

/// Blocks each size that is a member of `bits` plus one of `shifts`.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx2+bmi1+bmi2", "x86_64+avx2+bmi1+bmi2"))]
fn block_sums(blocked: &mut Block, base: usize, bits: &SlidingBits, shifts: &[usize]) {
    // A copy can stay in registers for the whole loop.
    let mut block = *blocked;
    for &shift in shifts {
        bits.or_into(&mut block, base, shift);
    }
    *blocked = block;
}

/// Adds the block's free sizes to the kernel in turn, each blocking those that can move to it.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx2+bmi1+bmi2", "x86_64+avx2+bmi1+bmi2"))]
fn admit_free_sizes(blocked: &mut Block, base: usize, takes: &SlidingBits, kernel: &mut Vec<usize>) {
    for word in 0..BLOCK / 64 {
        let free_in = |blocked: &Block| !u64::from_le_bytes(blocked.0.as_chunks().0[word]);
        let mut free = free_in(blocked);
        while free != 0 {
            let offset = word * 64 + free.trailing_zeros() as usize;
            kernel.push(base + offset);
            takes.or_into(blocked, 0, offset);
            free &= (free - 1) & free_in(blocked);
        }
    }
}

/// A bit set kept in eight copies, one for each shift within a byte, so that a block of it can be
/// read from any bit with plain loads. A block of zeros pads each end.
struct SlidingBits {
    bytes: Vec<u8>,
    bytes_per_copy: usize,
}

impl SlidingBits {
    fn new(largest: usize) -> Self {
        let bytes_per_copy = (largest + 2 * BLOCK) / 8 + 1;
        Self { bytes: vec![0; 8 * bytes_per_copy], bytes_per_copy }
    }

    #[inline(always)]
    fn flip(&mut self, member: usize) {
        for shift in 0..8 {
            let bit = BLOCK + member - shift;
            self.bytes[shift * self.bytes_per_copy + bit / 8] ^= 1 << (bit % 8);
        }
    }

    /// ORs in, for the block at `base`, the set with `shift` added to every member.
    #[inline(always)]
    fn or_into(&self, block: &mut Block, base: usize, shift: usize) {
        let bit = BLOCK + base - shift;
        let bytes = &self.bytes[bit % 8 * self.bytes_per_copy + bit / 8..][..BLOCK / 8];
        for (marked, byte) in block.0.iter_mut().zip(bytes) {
            *marked |= byte;
        }
    }
}
