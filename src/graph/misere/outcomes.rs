//! Who wins a sum of generators, by a plain search.

use foldhash::HashMap;

use crate::game::{Fuel, Stop};

/// A sum of generators: how many there are of each, in a few bits apiece.
pub type Word = u128;

const BITS: usize = 7;
pub const MOST_GENERATORS: usize = Word::BITS as usize / BITS;
/// The highest bit of each count. It stays clear, so that adding two words cannot carry.
const GUARDS: Word = ((Word::MAX >> (Word::BITS as usize % BITS)) / ((1 << BITS) - 1)) << (BITS - 1);
/// They take about 70 MB.
const MOST_KNOWN: usize = 1_800_000;
const LOOKUP_STEPS: u64 = 20;

pub fn only(generator: usize) -> Word {
    1 << (BITS * generator)
}

pub fn sum(one: Word, other: Word) -> Result<Word, Stop> {
    let sum = one.wrapping_add(other);
    if (one | other | sum) & GUARDS == 0 { Ok(sum) } else { Err(Stop::BeyondProof) }
}

fn count(word: Word, generator: usize) -> usize {
    usize::try_from(word >> (BITS * generator) & ((1 << BITS) - 1)).unwrap_or(0)
}

/// Each generator as often as the word has it.
pub fn letters(word: Word) -> impl Iterator<Item = usize> {
    (0..MOST_GENERATORS).flat_map(move |generator| std::iter::repeat_n(generator, count(word, generator)))
}

#[derive(Default)]
pub struct Outcomes {
    /// For each generator, the sums that its moves leave.
    options: Vec<Vec<Word>>,
    losses: HashMap<Word, bool>,
}

impl Outcomes {
    /// What is known is kept if the generators are only added to.
    pub fn set_options(&mut self, options: Vec<Vec<Word>>) {
        if !options.starts_with(&self.options) {
            self.losses.clear();
        }
        self.options = options;
    }

    pub fn options(&self) -> &[Vec<Word>] {
        &self.options
    }

    pub fn options_of(&self, word: Word) -> impl Iterator<Item = Result<Word, Stop>> {
        let present =
            self.options.iter().enumerate().rev().filter(move |&(generator, _)| count(word, generator) > 0);
        present.flat_map(move |(generator, options)| {
            options.iter().map(move |&option| sum(word - only(generator), option))
        })
    }

    pub fn is_loss(&mut self, word: Word, fuel: &Fuel) -> Result<bool, Stop> {
        let word = without_pairs(word);
        let mut path = vec![word];
        while let Some(&top) = path.last() {
            fuel.burn(LOOKUP_STEPS)?;
            if self.losses.contains_key(&top) {
                path.pop();
                continue;
            }
            if self.losses.len() >= MOST_KNOWN {
                return Err(Stop::TooManyPositions);
            }
            let mut unknown = None;
            let mut wins = top == 0;
            for option in self.options_of(top) {
                fuel.burn(LOOKUP_STEPS)?;
                let option = without_pairs(option?);
                match self.losses.get(&option) {
                    Some(true) => {
                        wins = true;
                        break;
                    }
                    Some(false) => {}
                    None => unknown = unknown.or(Some(option)),
                }
            }
            match unknown {
                Some(option) if !wins => path.push(option),
                _ => _ = self.losses.insert(top, !wins),
            }
        }
        Ok(self.losses[&word])
    }
}

/// The first generator has just one move, which ends it. Two of those change the outcome of no sum.
fn without_pairs(word: Word) -> Word {
    word & !((1 << BITS) - 2)
}
