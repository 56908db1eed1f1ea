//! How long a game lasts. Whether that is known depends on the board alone, not on the method.

use std::sync::Arc;

use crate::budget::steps;
use crate::error::Result;
use crate::game::{Convention, Fuel, Halt, Outcome, Stop};
use crate::games::subtraction::congruence::Potential;
use crate::games::subtraction::{Board, Reach, Subtraction, Take};
use crate::graph::search::{Form, Limits, Space};
use crate::graph::{Size, limits};
use crate::hashing::Digest;
use crate::solve::Work;
use crate::solve::tasks::Task;

const LIMIT: Size = Size { vertices: limits::VERTICES, arcs: limits::LENGTH_ARCS };

/// A lone pile is solved at every size that fits one of these, so that other sizes find it cached.
const LONE_PILE_GRAPHS: [Size; 3] =
    [Size { vertices: 10_000, arcs: 30_000 }, Size { arcs: 600_000, ..LIMIT }, LIMIT];

pub(super) enum Lengths<'a> {
    Formula(Potential<'a>),
    /// Of the piles with these indexes, which are those that have a move.
    Searched(Board<'a>, Vec<usize>, Arc<Space>),
}

impl<'a> Lengths<'a> {
    /// None if the game is too large.
    pub fn of(board: Board<'a>, work: &mut Work<'_>) -> Result<Option<Self>> {
        if let Some(potential) = Potential::of(board) {
            return Ok(Some(Self::Formula(potential)));
        }
        // Each pile with a move at least doubles the positions, so one more than this is too many.
        let live: Vec<usize> = board.live_piles().take(LIMIT.vertices.ilog2() as usize + 1).collect();
        let reach =
            Reach(live.iter().map(|&pile| (board.takes(pile).into_owned(), board.piles[pile])).collect());
        if live.is_empty() || !reach.at_least(LIMIT).fits(LIMIT) {
            return Ok(None);
        }
        let space = search(reach, board.convention, work)?;
        Ok(space.ok().map(|space| Self::Searched(board, live, space)))
    }

    /// The length of the game that begins with this move, counting the move too.
    pub fn starting_with(&self, chosen: Take) -> Option<u64> {
        match self {
            Self::Formula(potential) => (potential.length_after(chosen) + 1).try_into().ok(),
            _ => self.after(chosen)?.one_move_earlier().length().map(u64::from),
        }
    }

    /// None unless the game is searched.
    pub fn after(&self, chosen: Take) -> Option<Outcome> {
        let Self::Searched(board, live, space) = self else { return None };
        let size = |&pile: &usize| if pile == chosen.pile { chosen.leaves } else { board.piles[pile] };
        space.outcome(&mut live.iter().map(|pile| size(pile).cast_signed()).collect())
    }
}

fn search(mut reach: Reach, convention: Convention, work: &mut Work<'_>) -> Result<Result<Arc<Space>, Halt>> {
    let own: Vec<i64> = reach.0.iter().map(|(_, size)| size.cast_signed()).collect();
    let mut every_size = None;
    if let [(takes, size)] = &mut reach.0[..] {
        let largest =
            LONE_PILE_GRAPHS.iter().map(|graph| takes.largest_size_within(graph.arcs, graph.vertices - 1));
        every_size = largest.into_iter().find(|largest| largest >= size).inspect(|&largest| *size = largest);
    }
    // Piles with takes of their own are never sorted, so the limit counts each order of them.
    let rules = Subtraction::Lists(reach.0.iter().map(|(takes, _)| takes.clone()).collect());
    let size = reach.at_most().capped(LIMIT);
    let starts = |visit: &mut dyn FnMut(&[i64]) -> Result<(), Halt>| match every_size {
        Some(largest) => (0..=largest.cast_signed()).try_for_each(|size| visit(&[size])),
        None => visit(&own),
    };
    let solve = |fuel: &Fuel| {
        if every_size.is_none() && !reach.fits(LIMIT, fuel).map_err(|stop| stop.at(&own))? {
            return Err(Stop::TooManyPositions.at(&own));
        }
        let limits = Limits { positions: LIMIT.vertices, moves: LIMIT.arcs, steps: u64::MAX };
        Space::search(&rules, convention, Form::of(&rules, own.len()), &starts, limits, fuel)
    };
    let task = Task::new(Digest::of(&("lengths", &rules, convention)), &(&reach, every_size), u64::MAX);
    let task = task.needing(size.vertices * steps::VERTEX + size.arcs * steps::ARC);
    work.solve_once(&task, |space: &Space| space.outcome(&mut own.clone()).is_some(), solve)
}
