//! The moves of one state in their order: by the piles that they leave, then by memory.

use std::cmp::Ordering;
use std::collections::BinaryHeap;
use std::collections::binary_heap::PeekMut;

use smallvec::SmallVec;

use super::{Fuel, Move, Mover, Run, State, Stop, Traits};
use crate::budget::abandon;

/// The numbers that a listing may hold, counting a few for each run.
const ROOM: usize = 16_000_000;
/// So few runs cost less to merge than to sort first.
const FEW_RUNS: usize = 32;
/// What a kept run takes beside its own numbers, counted in numbers.
const RUN_OVERHEAD: usize = 12;
/// What it costs to bring one move into its place in the order.
pub const MERGE_STEPS: u64 = 60;

/// Runs are merged as they are read, so that 10^18 moves take no more room than one.
pub struct Listing<'a> {
    piles: &'a [u64],
    traits: Traits,
    /// Each ascends.
    runs: Vec<KeptRun>,
    room: usize,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct KeptRun {
    at: usize,
    replaced: usize,
    first: SmallVec<[i64; 2]>,
    step: SmallVec<[i64; 2]>,
    count: u64,
}

impl KeptRun {
    fn ascending(run: &Run<'_>) -> Self {
        let descends = run.step.iter().find(|&&step| step != 0).is_some_and(|&step| step < 0);
        Self {
            at: run.at,
            replaced: run.replaced,
            first: run.parts(if descends { run.count - 1 } else { 0 }).collect(),
            step: run.step.iter().map(|&step| if descends { step.wrapping_neg() } else { step }).collect(),
            count: run.count,
        }
    }

    fn nth(&self, index: u64, memory: usize) -> Move {
        let Self { at, replaced, count, .. } = *self;
        Move::of_run(&Run { at, replaced, first: &self.first, step: &self.step, count }, index, memory)
    }
}

impl<'a> Listing<'a> {
    pub fn empty(piles: &'a [u64], traits: Traits) -> Self {
        Self { piles, traits, runs: Vec::new(), room: ROOM }
    }

    pub fn of(mover: &mut dyn Mover, traits: Traits, state: &'a State, fuel: &Fuel) -> Result<Self, Stop> {
        let flat = state.flat();
        let mut listing = Self::empty(&state.piles, traits);
        if mover.end(&flat, fuel)?.is_none() {
            mover.moves(&flat, &mut |run: &Run<'_>| listing.push(run, fuel), fuel)?;
        }
        // An outer loop may give the same run many times over.
        if listing.may_repeat() && listing.runs.len() > FEW_RUNS {
            fuel.burn(listing.runs.len() as u64 * MERGE_STEPS)?;
            listing.runs.sort_unstable();
            listing.runs.dedup();
        }
        Ok(listing)
    }

    pub fn push(&mut self, run: &Run<'_>, fuel: &Fuel) -> Result<(), Stop> {
        let numbers = RUN_OVERHEAD + run.first.len() + run.step.len();
        self.room = self.room.checked_sub(numbers).ok_or(Stop::TooManyMoves)?;
        self.runs.push(KeptRun::ascending(run));
        fuel.burn(2 * MERGE_STEPS + run.first.len() as u64)
    }

    fn may_repeat(&self) -> bool {
        !self.traits.distinct_moves && self.runs.len() > 1
    }

    /// None if it does not fit 64 bits.
    pub fn count(&self, fuel: &Fuel) -> Result<Option<u64>, Stop> {
        if self.may_repeat() {
            Ok(Some(self.all(fuel)?.count() as u64))
        } else {
            Ok(self.count_with_repeats())
        }
    }

    pub fn all(&self, fuel: &Fuel) -> Result<impl Iterator<Item = Move> + use<'_>, Stop> {
        fuel.burn(self.count_with_repeats().unwrap_or(u64::MAX).saturating_mul(MERGE_STEPS))?;
        Ok(self.merged(vec![0; self.runs.len()], || true))
    }

    pub fn page(&self, offset: u64, limit: usize, fuel: &Fuel) -> Result<Vec<Move>, Stop> {
        if !self.may_repeat() {
            return Ok(self.merged(self.skipping(offset, fuel)?, || true).take(limit).collect());
        }
        let skipped = offset.min(self.count_with_repeats().unwrap_or(offset));
        fuel.burn(skipped.saturating_mul(MERGE_STEPS))?;
        let skipped = usize::try_from(skipped).unwrap_or(usize::MAX);
        // Each move may stand in every run, and sinks through a heap of them all.
        let steps = MERGE_STEPS / 4 * u64::from(self.runs.len().ilog2() + 1);
        let mut paid = Ok(());
        let pay = || {
            paid = paid.and_then(|()| fuel.burn(steps));
            paid.is_ok()
        };
        let page = self.merged(vec![0; self.runs.len()], pay).skip(skipped).take(limit).collect();
        paid.map(|()| page)
    }

    fn count_with_repeats(&self) -> Option<u64> {
        self.runs.iter().try_fold(0_u64, |count, run| count.checked_add(run.count))
    }

    /// The moves end early if a repeat that is dropped cannot be paid for.
    fn merged<F: FnMut() -> bool>(
        &self,
        mut next: Vec<u64>,
        mut pay_for_repeat: F,
    ) -> impl Iterator<Item = Move> + use<'_, F> {
        let mut heads = self.heads(&next, 1);
        let moves = std::iter::from_fn(move || {
            let mut head = heads.peek_mut()?;
            next[head.run] += 1;
            Some(match self.head(head.run, next[head.run], 1) {
                Some(following) => std::mem::replace(&mut *head, following).chosen,
                None => PeekMut::pop(head).chosen,
            })
        });
        let mut moves = abandon::stoppable(moves).peekable();
        std::iter::from_fn(move || {
            let chosen = moves.next()?;
            while self.may_repeat()
                && moves.next_if(|twin| twin.cmp_results(&chosen, self.piles).is_eq()).is_some()
            {
                pay_for_repeat().then_some(())?;
            }
            Some(chosen)
        })
    }

    /// Where each run stands once the first `offset` moves are skipped.
    ///
    /// Of r runs, the one whose next q moves end lowest has them all among the next r × q.
    fn skipping(&self, mut offset: u64, fuel: &Fuel) -> Result<Vec<u64>, Stop> {
        let mut next = vec![0; self.runs.len()];
        let runs = self.runs.len() as u64;
        while offset > 0 && next.iter().zip(&self.runs).any(|(&next, run)| next < run.count) {
            fuel.burn(4 * runs * MERGE_STEPS)?;
            let stride = (offset / (2 * runs)).max(1);
            let mut heads = self.heads(&next, stride);
            while offset >= if stride == 1 { 1 } else { runs * stride }
                && let Some(Head { run, .. }) = heads.pop()
            {
                let skipped = stride.min(self.runs[run].count - next[run]);
                next[run] += skipped;
                offset -= skipped;
                heads.extend(self.head(run, next[run], stride));
            }
        }
        Ok(next)
    }

    fn heads(&self, next: &[u64], stride: u64) -> BinaryHeap<Head<'_>> {
        next.iter().enumerate().filter_map(|(run, &next)| self.head(run, next, stride)).collect()
    }

    /// The last of a run's next `stride` moves.
    fn head(&self, run: usize, next: u64, stride: u64) -> Option<Head<'_>> {
        let left = (self.runs[run].count - next).min(stride).checked_sub(1)?;
        Some(Head { chosen: self.runs[run].nth(next + left, self.traits.memory), run, piles: self.piles })
    }
}

/// Ordered backwards, so that a heap gives the first move.
struct Head<'a> {
    chosen: Move,
    run: usize,
    piles: &'a [u64],
}

impl Ord for Head<'_> {
    fn cmp(&self, other: &Self) -> Ordering {
        other.chosen.cmp_results(&self.chosen, self.piles)
    }
}

impl PartialOrd for Head<'_> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Head<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Head<'_> {}
