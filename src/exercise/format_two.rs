//! Exercise format 2, for any game. No draw here may change, and none depends on how a game is solved.

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::assignment::{Assignment, Draw};
use crate::error::{Code, Result};
use crate::game::{Ranges, Status};
use crate::games::Position;
use crate::hashing::Dice;
use crate::solve::{Sampler, Work, losing_sizes, solve};

/// Plain draws are uniform, but in some games they rarely hit a loss.
const PLAIN_DRAWS: usize = 32;
const STEERED_DRAWS: usize = 64;

/// Up to `count` different positions, and at least one.
pub(super) fn draw(
    assignment: &Assignment,
    dice: &mut Dice,
    count: usize,
    work: &mut Work<'_>,
) -> Result<Vec<(Position, Status)>> {
    let traits = assignment.game.rules().traits();
    match assignment.draw(&mut Generator::new(assignment, traits.symmetric, work)?, dice, count) {
        // A `let` may tell the piles apart though no move does, and then the ascending starts miss some.
        Err(error) if error.code == Code::NoSuchPosition && traits.symmetric && traits.memory > 0 => {
            assignment.draw(&mut Generator::new(assignment, false, work)?, dice, count)
        }
        drawn => drawn,
    }
}

struct Generator<'a, 'cache> {
    assignment: &'a Assignment,
    work: &'a mut Work<'cache>,
    sampler: Sampler<'a>,
    is_symmetric: bool,
    seen: HashSet<Vec<u64>>,
    /// For wins and for losses, once draws have failed: the positions that are left, the first one last.
    rest: [Option<Vec<Vec<u64>>>; 2],
}

impl<'a, 'cache> Generator<'a, 'cache> {
    fn new(assignment: &'a Assignment, is_symmetric: bool, work: &'a mut Work<'cache>) -> Result<Self> {
        let Assignment { game, convention, pile_count, min_size, max_size, .. } = assignment;
        let ranges = Ranges::new(vec![(*min_size, *max_size); *pile_count], is_symmetric);
        let sampler = Sampler::new(game, *convention, ranges, assignment.length, work)?;
        Ok(Self { assignment, work, sampler, is_symmetric, seen: HashSet::new(), rest: [None, None] })
    }

    /// Likely losses near these piles.
    fn steered(&mut self, piles: Vec<u64>) -> Result<Vec<Vec<u64>>> {
        let Assignment { game, convention, min_size, max_size, .. } = self.assignment;
        if let [drawn] = piles[..] {
            let losing = losing_sizes(game, *convention, *max_size, self.work)?;
            let first = losing.members_in(drawn..max_size + 1).next();
            let last = losing.members_in(*min_size..drawn).next_back();
            return Ok(first.into_iter().chain(last).map(|size| vec![size]).collect());
        }
        let solved = solve(Position::new(piles.clone(), game.clone(), *convention)?, None, self.work)?;
        let winning = solved.winning_moves(self.work)?.listed;
        let after = winning.iter().map(|chosen| chosen.piles_after(&piles).collect::<Vec<_>>());
        let fits = |after: &Vec<u64>| {
            after.len() == piles.len() && after.iter().all(|size| (min_size..=max_size).contains(&size))
        };
        Ok(after.filter(fits).collect())
    }

    /// The first `ENOUGH` new positions with this status, in dictionary order.
    fn walk(&mut self, status: Status) -> Result<Vec<Vec<u64>>> {
        /// More than any request asks for, with those that are taken already.
        const ENOUGH: usize = 10_000;
        let Assignment { pile_count, min_size, max_size, .. } = *self.assignment;
        let ranges = Ranges::new(vec![(min_size, max_size); pile_count], self.is_symmetric);
        let mut found = Vec::new();
        let walked = ranges.try_for_each(|piles| match self.sampler.status(piles, self.work) {
            Err(error) => ControlFlow::Break(Err(error)),
            Ok(_) if found.len() == ENOUGH => ControlFlow::Break(Ok(())),
            Ok(known) => {
                if known == Some(status) {
                    found.push(piles.to_vec());
                }
                ControlFlow::Continue(())
            }
        });
        found.reverse();
        walked.break_value().transpose().map(|_| found)
    }

    fn is_new(&mut self, piles: &[u64]) -> bool {
        let mut unordered = piles.to_vec();
        if self.is_symmetric {
            unordered.sort_unstable();
        }
        self.seen.insert(unordered)
    }
}

impl Draw for Generator<'_, '_> {
    fn next(&mut self, status: Status, dice: &mut Dice) -> Result<Option<Vec<u64>>> {
        let Assignment { pile_count, min_size, max_size, .. } = *self.assignment;
        if self.rest[status as usize].is_none() {
            for draw in 0..PLAIN_DRAWS + STEERED_DRAWS {
                let drawn: Vec<u64> = (0..pile_count).map(|_| dice.between(min_size, max_size)).collect();
                let steers =
                    draw >= PLAIN_DRAWS && status == Status::Loss && self.assignment.length.is_none();
                for piles in if steers { self.steered(drawn)? } else { vec![drawn] } {
                    if self.sampler.status(&piles, self.work)? == Some(status) && self.is_new(&piles) {
                        return Ok(Some(piles));
                    }
                }
            }
            self.rest[status as usize] =
                Some(if self.sampler.can_walk(self.work)? { self.walk(status)? } else { Vec::new() });
        }
        while let Some(piles) = self.rest[status as usize].as_mut().and_then(Vec::pop) {
            if self.is_new(&piles) {
                return Ok(Some(piles));
            }
        }
        Ok(None)
    }
}
