//! Labels the sizes of an octal game in turn.
//!
//! Some splits of a size are marked, which rules out most values. Each value that is left is then sought among
//! all the splits, from the least up, and the first that is not found is the size's own.
//!
//! Most games have a sparse space, which spares even that search for the common values. A game with none, such
//! as 0.007, has its splits written out as bytes, for 255 values at a time. One vector instruction then compares
//! twice as many.
//!
//! The table grows in stages of an eighth. Each stage chooses its mask anew, and tries to prove a period.

use super::blocks::{BLOCK, Kernel, NO_PART, Part, Reached};
use super::sparse_space::SparseSpace;
use super::{Code, period};
use crate::game::{Fuel, PileTable};

/// The first stage. Each further one makes the table an eighth longer, and chooses its method anew.
const FIRST_STAGE: usize = 256;
/// Below this, too few splits are saved to pay for a sparse space.
const SPARSE_FROM: usize = 2_048;
/// Without one, so many splits are marked for each value that there may be.
const MARKED_FOR_A_VALUE: usize = 6;
const WIDEST_SPARSE: usize = 1_024;
const LARGEST_VALUE: usize = 1 << 15;

struct Labelling<'a> {
    code: &'a Code,
    kernel: Kernel,
    values: Vec<u16>,
    /// The values again, from the end of this list backwards, so that both parts of a split are read forwards.
    reversed: Vec<u16>,
    /// A power of two above every value.
    bound: usize,
    /// Steps of fuel that are not yet burnt.
    steps: usize,
    fuel: &'a Fuel,
}

pub fn label(code: &Code, kernel: Kernel, largest: usize, seeks_period: bool, fuel: &Fuel) -> PileTable {
    let mut table = Labelling { code, kernel, values: vec![0], reversed: vec![0], bound: 2, steps: 0, fuel };
    let mut stage_end = FIRST_STAGE;
    let mut period = None;
    while table.values.len() <= largest && period.is_none() {
        let end = stage_end.min(largest.saturating_add(1));
        table.make_room(end + BLOCK);
        if table.label_to(end).is_none() {
            break;
        }
        if end == stage_end {
            period = seeks_period.then(|| period::least_period(&table.values, code.longest_take())).flatten();
            stage_end = (stage_end + stage_end / 8).next_multiple_of(BLOCK);
            table.steps += 3 * end;
        }
    }
    table.values.shrink_to_fit();
    PileTable { values: table.values, period }
}

impl<'a> Labelling<'a> {
    fn make_room(&mut self, len: usize) {
        let more = len.saturating_sub(self.reversed.len());
        self.reversed.splice(..0, std::iter::repeat_n(0, more));
    }

    /// None if the fuel ends first, or the values outgrow their type.
    fn label_to(&mut self, end: usize) -> Option<()> {
        while self.values.len() < end {
            let len = self.values.len();
            let words = self.bound.div_ceil(64);
            let sparse =
                (len >= SPARSE_FROM && self.bound <= WIDEST_SPARSE && !self.code.two_piles.is_empty())
                    .then(|| SparseSpace::best(self.code, &self.values, self.bound))
                    .filter(|&(_, rare)| rare <= len / 3 && rare * words <= 2_000 + len / 2);
            // Each of these also returns when a value passes the bound.
            match (sparse, words) {
                (None, _) => self.label_plainly(end),
                (Some((space, _)), 1) => self.label_sparsely::<1>(space, end),
                (Some((space, _)), 2) => self.label_sparsely::<2>(space, end),
                (Some((space, _)), 4) => self.label_sparsely::<4>(space, end),
                (Some((space, _)), 8) => self.label_sparsely::<8>(space, end),
                (Some((space, _)), _) => self.label_sparsely::<16>(space, end),
            }?;
        }
        Some(())
    }

    fn label_plainly(&mut self, end: usize) -> Option<()> {
        let bound = self.bound;
        let mut sums = Vec::new();
        let marked = &mut vec![false; 1 << u16::BITS][..1 << u16::BITS];
        while self.values.len() < end && self.bound == bound {
            let size = self.values.len();
            let mut read = 0;
            marked[..bound].fill(false);
            self.whole_moves(size).for_each(|value| marked[usize::from(value)] = true);
            let first = MARKED_FOR_A_VALUE * bound;
            for (smaller, larger) in self.rests(size).map(|rest| self.splits(rest)) {
                smaller.iter().zip(larger).take(first).for_each(|(a, b)| marked[usize::from(a ^ b)] = true);
                read += 30 * first.min(smaller.len());
            }
            let mut window = 0..0;
            let is_free = |&value: &u16| {
                if !window.contains(&value) {
                    window = value..value.saturating_add(u8::MAX.into());
                    sums.clear();
                    for (smaller, larger) in self.rests(size).map(|rest| self.splits(rest)) {
                        let from = first.min(smaller.len());
                        self.kernel.narrow(&smaller[from..], &larger[from..], value, &mut sums);
                    }
                    read += 3 * sums.len();
                }
                let found = self.kernel.find(&sums, (value - window.start).to_le_bytes()[0]);
                read += 400 + found.unwrap_or(sums.len()) / 2;
                found.is_none()
            };
            let value = (0..=u16::MAX).filter(|&value| !marked[usize::from(value)]).find(is_free)?;
            self.steps += bound / 2 + read / 40;
            self.push(value)?;
        }
        Some(())
    }

    fn label_sparsely<const WORDS: usize>(&mut self, space: SparseSpace, end: usize) -> Option<()> {
        let mut parts = Parts::new(self, space, 48 * WORDS);
        let bound = self.bound;
        while self.values.len() < end && self.bound == bound {
            let base = self.values.len();
            parts.sort_for(base);
            let common: Reached<WORDS> = self.kernel.reach(&parts.far_rare, &parts.packed, base);
            let rare: Reached<WORDS> = self.kernel.reach(&parts.some_common, &parts.packed, base);
            self.steps += (parts.far_rare.len() + parts.some_common.len()) * (2 + WORDS);
            for (lane, size) in (base..end).take(BLOCK).enumerate() {
                let mut reached = [rare.map(|word| word[lane]), common.map(|word| word[lane])];
                let mut mark = |value: u16| {
                    let packed = usize::from(space.pack(value));
                    reached[usize::from(space.is_common(size, value))][packed / 32 % WORDS] |=
                        1 << (packed % 32);
                };
                self.whole_moves(size).for_each(&mut mark);
                for &(take, part) in &parts.near_rare {
                    let other = size.saturating_sub(take + part);
                    if other > 0 && !(self.code.unequal && other == part) {
                        mark(self.values[part] ^ self.values[other]);
                    }
                }
                self.steps += 2 * parts.near_rare.len();

                let unreached = |common: bool| {
                    clear_bits(reached[usize::from(common)])
                        .map(move |packed| space.unpack(packed, size, common))
                };
                let candidate = unreached(true).next().unwrap_or(u16::MAX).min(u16::try_from(bound).ok()?);
                let value = unreached(false)
                    .take_while(|&value| value < candidate)
                    .find(|&value| !self.can_split_to(size, value));
                self.push(value.unwrap_or(candidate))?;
                parts.add(size, self, space);
                if self.bound != bound {
                    break;
                }
            }
        }
        Some(())
    }

    /// The values of the moves that do not split.
    fn whole_moves(&self, size: usize) -> impl Iterator<Item = u16> {
        let shrunk = self
            .code
            .one_pile
            .iter()
            .filter(move |&&take| take < size)
            .map(move |take| self.values[size - take]);
        shrunk.chain(self.code.nothing.contains(&size).then_some(0))
    }

    /// How many objects each splitting take leaves.
    fn rests(&self, size: usize) -> impl Iterator<Item = usize> + use<'a> {
        self.code.two_piles.iter().filter_map(move |&take| size.checked_sub(take)).filter(|&rest| rest >= 2)
    }

    /// The values of the smaller parts, and in the same places those of the larger.
    fn splits(&self, rest: usize) -> (&[u16], &[u16]) {
        let count = self.code.splits(rest);
        (&self.values[1..=count], &self.reversed[self.reversed.len() - rest..][..count])
    }

    fn can_split_to(&mut self, size: usize, value: u16) -> bool {
        self.rests(size).any(|rest| {
            let (smaller, larger) = self.splits(rest);
            let found = self.kernel.seek(smaller, larger, value);
            let count = smaller.len();
            self.steps += 8 + found.unwrap_or(count) / 40;
            found.is_some()
        })
    }

    fn push(&mut self, value: u16) -> Option<()> {
        self.fuel.burn(80 + 3 * std::mem::take(&mut self.steps) as u64 / 2).ok()?;
        let last = self.reversed.len() - 1;
        self.reversed[last - self.values.len()] = value;
        self.values.push(value);
        self.bound = self.bound.max((usize::from(value) + 1).next_power_of_two());
        (self.bound <= LARGEST_VALUE).then_some(())
    }
}

fn clear_bits<const WORDS: usize>(words: [u32; WORDS]) -> impl Iterator<Item = u16> {
    words.into_iter().zip((0..).step_by(32)).flat_map(|(word, lowest): (u32, u32)| {
        let left = std::iter::successors(Some(!word), |left| Some(left & left.wrapping_sub(1)))
            .take_while(|&left| left != 0);
        left.map(move |left| u16::try_from(lowest + left.trailing_zeros()).unwrap_or(u16::MAX))
    })
}

/// The parts that are split off a block of sizes.
struct Parts {
    /// The packed value of each size, if that is common.
    packed: Vec<u32>,
    /// The rare sizes that are not yet far, with each splitting take and their packed value.
    rare: Vec<(usize, usize, u32)>,
    /// The rare parts whose other part is known for a whole block, and the rest as take and size.
    far_rare: Vec<Part>,
    near_rare: Vec<(usize, usize)>,
    /// A sample of common parts, which reaches most of the rare values.
    some_common: Vec<Part>,
}

impl Parts {
    fn new(table: &Labelling<'_>, space: SparseSpace, sample: usize) -> Self {
        let mut parts = Self {
            packed: vec![NO_PART],
            rare: Vec::new(),
            far_rare: Vec::new(),
            near_rare: Vec::new(),
            some_common: Vec::new(),
        };
        (1..table.values.len()).for_each(|size| parts.add(size, table, space));
        parts.near_rare.clear();
        // These stay below half of any later size, so they never equal the other part.
        let last = table.values.len() / 2 - 2 * BLOCK;
        let sizes = (2 * BLOCK..last).rev().filter(|&size| parts.packed[size] != NO_PART).take(sample);
        let takes = table.code.two_piles.iter().cycle();
        parts.some_common =
            sizes.zip(takes).map(|(size, take)| part(take + size, parts.packed[size])).collect();
        parts
    }

    fn add(&mut self, size: usize, table: &Labelling<'_>, space: SparseSpace) {
        let packed = space.pack(table.values[size]).into();
        let is_common = space.is_common(size, table.values[size]);
        self.packed.push(if is_common { packed } else { NO_PART });
        if !is_common {
            for &take in &table.code.two_piles {
                self.rare.push((take, size, packed));
                self.near_rare.push((take, size));
            }
        }
    }

    fn sort_for(&mut self, base: usize) {
        self.near_rare.clear();
        let mut waiting = std::mem::take(&mut self.rare);
        waiting.retain(|&(take, size, packed)| {
            let is_far = (BLOCK..base).contains(&(take + size));
            if is_far {
                self.far_rare.push(part(take + size, packed))
            } else {
                self.near_rare.push((take, size))
            }
            !is_far
        });
        self.rare = waiting;
    }
}

fn part(below: usize, packed: u32) -> Part {
    Part { below: u32::try_from(below).unwrap_or(u32::MAX), packed }
}
