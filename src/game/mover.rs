//! How the rules of any game give its moves and its end.
//!
//! Here a state is one flat list of numbers: the piles, and then the memory.

use super::{Fuel, Status, Stop};

/// What a solver may rely on. The default promises nothing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Traits {
    /// How many numbers the game remembers.
    pub memory: usize,
    /// The last of those says which `Player` is to move.
    pub roles: bool,
    /// Nothing can tell the piles apart, so their order does not matter.
    pub symmetric: bool,
    /// Each move changes one pile without looking at another, and only the lack of a move ends the game.
    pub separate_piles: bool,
    /// A move may change the number of piles.
    pub splits: bool,
    /// No result is given twice.
    pub distinct_moves: bool,
}

/// The rules at work, with whatever scratch space they need.
pub trait Mover {
    /// Gives every move of a state that has not ended, in any order.
    fn moves(&mut self, state: &[i64], sink: &mut dyn Sink, fuel: &Fuel) -> Result<(), Stop>;

    /// The status of the player to move, if the rules end the game here whether or not a move is left.
    fn end(&mut self, _state: &[i64], _fuel: &Fuel) -> Result<Option<Status>, Stop> {
        Ok(None)
    }
}

pub trait Sink {
    fn accept(&mut self, run: &Run<'_>) -> Result<(), Stop>;

    /// True if the piles are sorted, and a move in one of several equal piles stands for them all.
    fn skips_twins(&self) -> bool {
        false
    }
}

impl<F: FnMut(&Run<'_>) -> Result<(), Stop>> Sink for F {
    fn accept(&mut self, run: &Run<'_>) -> Result<(), Stop> {
        self(run)
    }
}

/// Legal moves whose results are evenly spaced, as those of "take 1 to n" are.
///
/// Each replaces the same numbers of the state. In a game with memory, those reach to the state's end.
#[derive(Clone, Copy)]
pub struct Run<'a> {
    pub at: usize,
    pub replaced: usize,
    /// What the first move puts in their place.
    pub first: &'a [i64],
    /// What each further move adds to that. Not all 0; empty for a single move.
    pub step: &'a [i64],
    pub count: u64,
}

impl<'a> Run<'a> {
    pub fn single(at: usize, replaced: usize, first: &'a [i64]) -> Self {
        Self { at, replaced, first, step: &[], count: 1 }
    }

    /// One pile goes to `count` sizes: to `least`, and to each that is `step` more.
    pub fn sizes(pile: usize, least: i64, step: i64, count: i64, sink: &mut dyn Sink) -> Result<(), Stop> {
        Run { at: pile, replaced: 1, first: &[least], step: &[step], count: 0 }.offer(count, sink)
    }

    /// Gives this run to the sink with so many moves, unless that is none.
    pub fn offer(self, count: i64, sink: &mut dyn Sink) -> Result<(), Stop> {
        if count > 0 { sink.accept(&Self { count: count.unsigned_abs(), ..self }) } else { Ok(()) }
    }

    /// What the move with this index puts in.
    pub fn parts(&self, index: u64) -> impl Iterator<Item = i64> {
        let steps = self.step.iter().copied().chain(std::iter::repeat(0));
        // The result is in range, so wrapping on the way there is harmless.
        self.first
            .iter()
            .zip(steps)
            .map(move |(first, step)| first.wrapping_add(step.wrapping_mul(index.cast_signed())))
    }

    /// The whole state after the move with this index.
    pub fn write(&self, index: u64, state: &[i64], next: &mut Vec<i64>) {
        next.clear();
        next.extend_from_slice(&state[..self.at]);
        next.extend(self.parts(index));
        next.extend_from_slice(&state[self.at + self.replaced..]);
    }
}

/// The piles whose moves a sink wants, with their indexes.
pub fn piles_to_try<'a>(piles: &'a [i64], sink: &dyn Sink) -> impl Iterator<Item = (usize, i64)> + use<'a> {
    let skips_twins = sink.skips_twins();
    piles
        .iter()
        .copied()
        .enumerate()
        .filter(move |&(pile, size)| !(skips_twins && pile > 0 && piles[pile - 1] == size))
}

/// Stops at the first move.
pub fn has_move(mover: &mut dyn Mover, state: &[i64], fuel: &Fuel) -> Result<bool, Stop> {
    match mover.moves(state, &mut |_: &Run<'_>| Err(Stop::Enough), fuel) {
        Err(Stop::Enough) => Ok(true),
        other => other.map(|()| false),
    }
}
