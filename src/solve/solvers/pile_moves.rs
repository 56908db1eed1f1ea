//! The moves of independent piles. Every part is smaller than its pile, so they are in order pile by pile.

use foldhash::HashMap;
use smallvec::SmallVec;

use crate::game::{Fuel, Listing, Move, Mover, Nimber, Period, Rules, Run, Stop, Traits, WinningMoves};
use crate::solve::values::PileValues;

const PART_STEPS: u64 = 3;

pub(super) struct PileMoves<'a> {
    piles: &'a [u64],
    values: &'a PileValues,
    traits: Traits,
    mover: Box<dyn Mover>,
    fuel: &'a Fuel,
}

impl<'a> PileMoves<'a> {
    pub fn new(piles: &'a [u64], rules: &dyn Rules, values: &'a PileValues, fuel: &'a Fuel) -> Self {
        Self { piles, values, traits: rules.traits(), mover: rules.mover(), fuel }
    }

    pub fn count(&mut self) -> Result<Option<u64>, Stop> {
        Ok(self.gather(None, 0, 0, true)?.1)
    }

    pub fn page(&mut self, offset: u64, limit: usize) -> Result<Vec<Move>, Stop> {
        Ok(self.gather(None, offset, limit, false)?.0)
    }

    /// `sum` is the digit sum of all the piles, and not 0.
    pub fn winning(&mut self, sum: Nimber, most: usize) -> Result<WinningMoves, Stop> {
        let (listed, count) = self.gather(Some(sum), 0, most, true)?;
        Ok(WinningMoves::counted(listed, count))
    }

    /// A pile can be given any lower value, so one with the sum's highest bit has a winning move.
    pub fn one_winning(&mut self, sum: Nimber) -> Result<WinningMoves, Stop> {
        let is_lowered = |&size: &u64| (self.values.value(size) ^ sum).0 < self.values.value(size).0;
        let (pile, mut found) = (self.piles.iter().position(is_lowered).unwrap_or(0), Vec::new());
        let searched = self.runs(pile, Some(sum), |run| {
            found.push(Move::of_run(run, 0, 0));
            Err(Stop::Enough)
        });
        if found.is_empty() {
            searched.and(Err(Stop::TooManyMoves))
        } else {
            Ok(WinningMoves::uncounted(found))
        }
    }

    /// A page of the moves that change the digit sum `by` so much, or of all; and their count if it is wanted.
    fn gather(
        &mut self,
        by: Option<Nimber>,
        mut offset: u64,
        limit: usize,
        counts: bool,
    ) -> Result<(Vec<Move>, Option<u64>), Stop> {
        let (mut page, mut total, mut of_size) = (Vec::new(), Some(0_u64), HashMap::default());
        for (pile, size) in self.piles.iter().enumerate() {
            let mut listing = None;
            let count = match of_size.get(size) {
                _ if page.len() == limit && !counts => break,
                Some(&count) => count,
                None => listing.insert(self.listing(pile, by)?).count(self.fuel)?.unwrap_or(u64::MAX),
            };
            of_size.insert(size, count);
            total = total.and_then(|total| total.checked_add(count));
            if offset < count && page.len() < limit {
                let listing = listing.map_or_else(|| self.listing(pile, by), Ok)?;
                page.extend(listing.page(offset, limit - page.len(), self.fuel)?);
            }
            offset = offset.saturating_sub(count);
        }
        Ok((page, total))
    }

    fn listing(&mut self, pile: usize, by: Option<Nimber>) -> Result<Listing<'a>, Stop> {
        let (mut listing, fuel) = (Listing::empty(self.piles, self.traits), self.fuel);
        self.runs(pile, by, |run| listing.push(run, fuel)).map(|()| listing)
    }

    fn runs(
        &mut self,
        pile: usize,
        by: Option<Nimber>,
        mut keep: impl FnMut(&Run<'_>) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let (size, values, fuel) = (self.piles[pile], self.values, self.fuel);
        let mut sift = |run: &Run<'_>| {
            let run = Run { at: pile, ..*run };
            let Some(wanted) = by.map(|by| values.value(size) ^ by) else { return keep(&run) };
            // Once all parts lie within the period, each move stands for those that are whole periods further on.
            let (first_cycle, length) = repeating(&run, values.period).unwrap_or((run.count, 0));
            (0..run.count.min(first_cycle + length)).try_for_each(|index| {
                fuel.burn(PART_STEPS * run.first.len() as u64)?;
                if values.digit_sum(run.parts(index).map(i64::cast_unsigned)) != wanted {
                    return Ok(());
                }
                let first: SmallVec<[i64; 2]> = run.parts(index).collect();
                if index < first_cycle {
                    return keep(&Run::single(pile, 1, &first));
                }
                let step: SmallVec<[i64; 2]> =
                    run.step.iter().map(|step| step * length.cast_signed()).collect();
                keep(&Run { first: &first, step: &step, count: (run.count - index).div_ceil(length), ..run })
            })
        };
        self.mover.moves(&[size.cast_signed()], &mut sift, fuel)
    }
}

/// The index from which the values of a run of splits repeat, and their period.
fn repeating(run: &Run<'_>, period: Option<Period>) -> Option<(u64, u64)> {
    let (Period { start, length }, [1, -1]) = (period?, run.step) else { return None };
    let larger_stays = run.parts(run.count - 1).nth(1)?.unsigned_abs() >= start;
    larger_stays.then_some((start.saturating_sub(run.first[0].unsigned_abs()), length))
}
