//! Exercise format 1, for subtraction games. No draw here may change.

use std::collections::HashSet;

use super::assignment::{Assignment, Draw};
use crate::budget::steps;
use crate::error::Result;
use crate::game::{Status, Tally};
use crate::games::subtraction::Subtraction;
use crate::hashing::Dice;
use crate::solve::{PileValues, Work};

/// Plain draws are uniform, but rarely hit a loss among large values.
const PLAIN_DRAWS: usize = 32;
/// Steered draws move one pile up to the next size that gives the status.
const STEERED_DRAWS: usize = 64;
/// How far a steered draw looks in a table. A formula jumps any distance.
const STEERING_REACH: u64 = 4096;

pub(super) struct Generator<'a, 'cache> {
    assignment: &'a Assignment,
    rules: &'a Subtraction,
    work: &'a mut Work<'cache>,
    values: Vec<PileValues>,
    /// The same for every pile.
    smallest_take: u64,
    /// The pile that is chosen to fit the others: the last with the largest take, so the most values.
    steered: usize,
    seen: HashSet<Vec<(Option<u64>, u64)>>,
    /// For each status, where the walk through all positions stands. None once it has ended.
    walks: [Option<Vec<u64>>; 2],
}

impl<'a, 'cache> Generator<'a, 'cache> {
    pub fn new(
        assignment: &'a Assignment,
        rules: &'a Subtraction,
        work: &'a mut Work<'cache>,
    ) -> Result<Self> {
        let Assignment { pile_count, max_size, .. } = assignment;
        let values = (0..*pile_count)
            .map(|pile| PileValues::of_takes(&rules.takes(pile), *max_size, false, work))
            .collect::<Result<_>>()?;
        let steered = (0..*pile_count).max_by_key(|&pile| rules.takes(pile).largest()).unwrap_or(0);
        let smallest_take = rules.takes(0).smallest();
        let mut start = vec![*max_size; *pile_count];
        start[steered] = 1;
        let start = (smallest_take <= *max_size).then_some(start);
        let walks = [start.clone(), start];
        Ok(Self { assignment, work, rules, values, smallest_take, steered, seen: HashSet::new(), walks })
    }

    fn steer(&mut self, piles: &mut [u64], status: Status, dice: &mut Dice) -> Result<()> {
        let max_size = self.assignment.max_size;
        let smallest_take = self.smallest_take;
        if self.others().all(|pile| piles[pile] < smallest_take)
            && let Some(first) = self.others().next()
        {
            piles[first] = dice.between(smallest_take, max_size);
        }
        let reach = if self.values[self.steered].congruence().is_none() { STEERING_REACH } else { max_size };
        let drawn = piles[self.steered];
        let fitting = match self.fitting(piles, status, drawn, reach)? {
            None => self.fitting(piles, status, 1, reach)?,
            found => found,
        };
        piles[self.steered] = fitting.unwrap_or(drawn);
        Ok(())
    }

    /// Goes through every position in turn. Draws only keep failing when few are left, so this is short.
    fn walk(&mut self, status: Status) -> Result<Option<Vec<u64>>> {
        while let Some(mut piles) = self.walks[status as usize].take() {
            self.work.spend(steps::PILE * piles.len() as u64)?;
            let Some(size) = self.fitting(&piles, status, piles[self.steered], self.assignment.max_size)?
            else {
                self.walks[status as usize] = self.next_other_piles(piles);
                continue;
            };
            piles[self.steered] = size + 1;
            self.walks[status as usize] = Some(piles.clone());
            piles[self.steered] = size;
            if self.accept(&piles, status)? {
                return Ok(Some(piles));
            }
        }
        Ok(None)
    }

    /// Counts down like an odometer. Piles with equal rules never ascend, as their order is nothing new.
    fn next_other_piles(&self, mut piles: Vec<u64>) -> Option<Vec<u64>> {
        let rules = self.rules;
        let lowered = self.others().rfind(|&pile| piles[pile] > 1)?;
        piles[lowered] -= 1;
        for pile in self.others().filter(|&pile| pile > lowered) {
            let twin =
                self.others().rfind(|&earlier| earlier < pile && rules.takes(earlier) == rules.takes(pile));
            piles[pile] = twin.map_or(self.assignment.max_size, |twin| piles[twin]);
        }
        piles[self.steered] = 1;
        // Under shared rules, any position that is not over has come up with a live pile first.
        (rules.differ_by_pile() || piles[0] >= self.smallest_take).then_some(piles)
    }

    /// The first size of the steered pile, from `from` on, that gives the status and leaves a move.
    fn fitting(&mut self, piles: &[u64], status: Status, from: u64, reach: u64) -> Result<Option<u64>> {
        let smallest_take = self.smallest_take;
        let from = if self.others().any(|pile| piles[pile] >= smallest_take) {
            from
        } else {
            from.max(smallest_take)
        };
        let others = Tally::of(self.others().map(|pile| self.values[pile].value(piles[pile])));
        let losing = others.losing_complement(self.assignment.convention);
        let sizes = from..=self.assignment.max_size.min(from + reach);
        self.values[self.steered].first(losing, status == Status::Loss, sizes, self.work)
    }

    fn accept(&mut self, piles: &[u64], status: Status) -> Result<bool> {
        self.work.spend(steps::ARC * piles.len() as u64)?;
        let rules = self.rules;
        let convention = self.assignment.convention;
        let tally = Tally::of(piles.iter().zip(&self.values).map(|(&size, values)| values.value(size)));
        if tally.status(convention) != status || piles.iter().all(|&size| size < self.smallest_take) {
            return Ok(false);
        }
        let mut unordered: Vec<_> =
            piles.iter().enumerate().map(|(pile, &size)| (rules.takes(pile).largest(), size)).collect();
        unordered.sort_unstable();
        Ok(self.seen.insert(unordered))
    }

    fn others(&self) -> impl DoubleEndedIterator<Item = usize> + use<> {
        let steered = self.steered;
        (0..self.assignment.pile_count).filter(move |&pile| pile != steered)
    }
}

impl Draw for Generator<'_, '_> {
    fn next(&mut self, status: Status, dice: &mut Dice) -> Result<Option<Vec<u64>>> {
        if self.walks[status as usize].is_none() {
            return Ok(None);
        }
        let max_size = self.assignment.max_size;
        for draw in 0..PLAIN_DRAWS + STEERED_DRAWS {
            let mut piles: Vec<u64> = self.values.iter().map(|_| dice.between(1, max_size)).collect();
            if draw >= PLAIN_DRAWS {
                self.steer(&mut piles, status, dice)?;
            }
            if self.accept(&piles, status)? {
                return Ok(Some(piles));
            }
        }
        self.walk(status)
    }
}
