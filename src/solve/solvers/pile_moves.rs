//! The moves of independent piles. Every part is smaller than its pile, so they are in order pile by pile.

use foldhash::HashMap;
use smallvec::SmallVec;

use crate::error::Result;
use crate::game::{Fuel, Listing, Move, Mover, Period, Rules, Run, Stop, Traits, WinningMoves};
use crate::games::Position;
use crate::solve::{Work, limits};

const PART_STEPS: u64 = 3;

/// Says whether a move is wanted. The move is a run and an index in it.
pub(super) type MoveTest<'s> = Box<dyn Fn(&Run<'_>, u64) -> bool + 's>;

/// Gives the test for the pile with this index.
pub(super) type Sieve<'s> = &'s dyn Fn(usize) -> MoveTest<'s>;

pub(super) struct PileMoves<'a> {
    piles: &'a [u64],
    /// That of the values by which moves are sifted.
    period: Option<Period>,
    traits: Traits,
    mover: Box<dyn Mover>,
    fuel: &'a Fuel,
}

/// All the moves that pass the sieve, or else the first in one of the `likeliest` piles.
/// Piles of one size must get the same test.
pub(super) fn sifted_moves(
    position: &Position,
    rules: &dyn Rules,
    period: Option<Period>,
    sieve: Sieve<'_>,
    likeliest: impl Iterator<Item = usize>,
    work: &mut Work<'_>,
) -> Result<WinningMoves> {
    let state = position.state();
    let all = |fuel: &Fuel| {
        let mut moves = PileMoves::new(&state.piles, rules, period, fuel);
        moves.winning(sieve, position.most_winning_listed()).map_err(|stop| state.halted(stop))
    };
    match work.metered(limits::listing_fuel(), all)? {
        Ok(winning) => Ok(winning),
        Err(_) => work.on_moves(state, |fuel| {
            PileMoves::new(&state.piles, rules, period, fuel).one_winning(sieve, likeliest)
        }),
    }
}

impl<'a> PileMoves<'a> {
    pub fn new(piles: &'a [u64], rules: &dyn Rules, period: Option<Period>, fuel: &'a Fuel) -> Self {
        Self { piles, period, traits: rules.traits(), mover: rules.mover(), fuel }
    }

    pub fn count(&mut self) -> Result<Option<u64>, Stop> {
        Ok(self.gather(None, 0, 0, true)?.1)
    }

    pub fn page(&mut self, offset: u64, limit: usize) -> Result<Vec<Move>, Stop> {
        Ok(self.gather(None, offset, limit, false)?.0)
    }

    fn winning(&mut self, sieve: Sieve<'_>, most: usize) -> Result<WinningMoves, Stop> {
        let (listed, count) = self.gather(Some(sieve), 0, most, true)?;
        Ok(WinningMoves::counted(listed, count))
    }

    /// The first move that is found in any of these piles, where counting them all is too dear.
    fn one_winning(
        &mut self,
        sieve: Sieve<'_>,
        piles: impl Iterator<Item = usize>,
    ) -> Result<WinningMoves, Stop> {
        for pile in piles {
            let mut found = None;
            let searched = self.runs(pile, Some(sieve), |run| {
                found = Some(Move::of_run(run, 0, 0));
                Err(Stop::Enough)
            });
            if let Some(found) = found {
                return Ok(WinningMoves::uncounted(vec![found]));
            }
            searched?;
        }
        Err(Stop::TooManyMoves)
    }

    /// A page of the moves that pass the sieve, or of all; and their count if it is wanted.
    fn gather(
        &mut self,
        sieve: Option<Sieve<'_>>,
        mut offset: u64,
        limit: usize,
        counts: bool,
    ) -> Result<(Vec<Move>, Option<u64>), Stop> {
        let mut page = Vec::new();
        let mut total = Some(0_u64);
        let mut of_size = HashMap::default();
        for (pile, size) in self.piles.iter().enumerate() {
            let mut listing = None;
            let count = match of_size.get(size) {
                _ if page.len() == limit && !counts => break,
                Some(&count) => count,
                None => listing.insert(self.listing(pile, sieve)?).count(self.fuel)?.unwrap_or(u64::MAX),
            };
            of_size.insert(size, count);
            total = total.and_then(|total| total.checked_add(count));
            if offset < count && page.len() < limit {
                let listing = listing.map_or_else(|| self.listing(pile, sieve), Ok)?;
                page.extend(listing.page(offset, limit - page.len(), self.fuel)?);
            }
            offset = offset.saturating_sub(count);
        }
        Ok((page, total))
    }

    fn listing(&mut self, pile: usize, sieve: Option<Sieve<'_>>) -> Result<Listing<'a>, Stop> {
        let mut listing = Listing::empty(self.piles, self.traits);
        let fuel = self.fuel;
        self.runs(pile, sieve, |run| listing.push(run, fuel)).map(|()| listing)
    }

    fn runs(
        &mut self,
        pile: usize,
        sieve: Option<Sieve<'_>>,
        mut keep: impl FnMut(&Run<'_>) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let size = self.piles[pile];
        let period = self.period;
        let fuel = self.fuel;
        let test = sieve.map(|sieve| sieve(pile));
        let mut sift = |run: &Run<'_>| {
            let run = Run { at: pile, ..*run };
            let Some(is_wanted) = &test else { return keep(&run) };
            // Once all parts lie within the period, each move stands for those that are whole periods further on.
            let (first_cycle, length) = repeating(&run, period).unwrap_or((run.count, 0));
            (0..run.count.min(first_cycle + length)).try_for_each(|index| {
                fuel.burn(PART_STEPS * run.first.len() as u64)?;
                if !is_wanted(&run, index) {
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
