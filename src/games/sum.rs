//! A different game in each pile.
//!
//! The parts of a split pile keep its game and its place, so each game has a stretch of neighbouring piles.
//! The memory of a state is the length of each stretch.

use std::ops::Range;
use std::sync::Arc;

use super::Game;
use crate::game::{Fuel, Mover, Rules, Run, Sink, Stop, Traits};
use crate::hashing::Digest;

/// Every move is written with all the piles after it, and all the lengths.
pub const MOST_PILES_OF_A_SUM: usize = 1_000;

/// A game of independent piles, with its `ruleset` as replies repeat it.
pub struct Summand {
    pub text: String,
    pub game: Game,
}

#[derive(Clone)]
pub struct Sum {
    /// Neighbours differ.
    summands: Arc<[Summand]>,
    /// The length of each stretch when play begins.
    lengths: Vec<i64>,
    id: Digest,
}

impl Sum {
    /// Takes an item for each pile.
    pub fn new(items: Vec<Summand>) -> Self {
        let stretches = items.chunk_by(|one, other| one.text == other.text);
        let lengths: Vec<i64> = stretches.map(|stretch| stretch.len() as i64).collect();
        let mut summands = items;
        summands.dedup_by(|one, other| one.text == other.text);
        Self::of(summands.into(), lengths)
    }

    fn of(summands: Arc<[Summand]>, lengths: Vec<i64>) -> Self {
        let games: Vec<Digest> = summands.iter().map(|summand| summand.game.rules().id()).collect();
        Self { id: Digest::of(&("sum", games, &lengths)), summands, lengths }
    }

    /// The same games, on the piles of a state that has this memory.
    pub fn at(&self, memory: &[i64]) -> Self {
        Self::of(self.summands.clone(), memory.to_vec())
    }

    pub fn summands(&self) -> &[Summand] {
        &self.summands
    }

    pub fn lengths(&self) -> &[i64] {
        &self.lengths
    }

    /// The `ruleset` of each pile of a state that has this memory.
    pub fn texts(&self, memory: &[i64]) -> Vec<&str> {
        summand_of_each_pile(memory).map(|summand| &*self.summands[summand].text).collect()
    }
}

/// The indexes of the piles of each summand.
pub fn stretches(memory: &[i64]) -> impl Iterator<Item = Range<usize>> {
    memory.iter().scan(0, |end, &length| {
        let start = *end;
        *end += usize::try_from(length).unwrap_or(0);
        Some(start..*end)
    })
}

pub fn summand_of_each_pile(memory: &[i64]) -> impl Iterator<Item = usize> {
    stretches(memory).enumerate().flat_map(|(summand, piles)| piles.map(move |_| summand))
}

impl Rules for Sum {
    fn id(&self) -> Digest {
        self.id
    }

    fn traits(&self) -> Traits {
        let each = || self.summands.iter().map(|summand| summand.game.rules().traits());
        Traits {
            memory: self.lengths.len(),
            splits: each().any(|traits| traits.splits),
            distinct_moves: each().all(|traits| traits.distinct_moves),
            ..Traits::default()
        }
    }

    fn mover(&self) -> Box<dyn Mover> {
        let movers = self.summands.iter().map(|summand| summand.game.rules().mover()).collect();
        Box::new(SumMover { movers, first: Vec::new(), step: Vec::new() })
    }

    fn check_pile_count(&self, count: usize) -> Result<(), usize> {
        let wanted = summand_of_each_pile(&self.lengths).count();
        if count == wanted { Ok(()) } else { Err(wanted) }
    }

    fn first_memory(&self, _: &[i64], _: &Fuel) -> Result<Vec<i64>, Stop> {
        Ok(self.lengths.clone())
    }
}

struct SumMover {
    movers: Vec<Box<dyn Mover>>,
    first: Vec<i64>,
    step: Vec<i64>,
}

impl Mover for SumMover {
    fn moves(&mut self, state: &[i64], sink: &mut dyn Sink, fuel: &Fuel) -> Result<(), Stop> {
        let Self { movers, first, step } = self;
        let (piles, lengths) = state.split_at(state.len() - movers.len());
        for (pile, summand) in summand_of_each_pile(lengths).enumerate() {
            // In a game with memory, a run reaches to the end of the state.
            let mut widen = |run: &Run<'_>| {
                fuel.burn(state.len() as u64)?;
                first.clear();
                first.extend(run.first.iter().chain(&state[pile + 1..]));
                let length = first.len() - lengths.len() + summand;
                first[length] += run.first.len() as i64 - 1;
                step.clear();
                step.extend(run.step);
                if !step.is_empty() {
                    step.resize(first.len(), 0);
                }
                sink.accept(&Run { at: pile, replaced: state.len() - pile, first, step, count: run.count })
            };
            movers[summand].moves(&piles[pile..=pile], &mut widen, fuel)?;
        }
        Ok(())
    }
}
