//! How long a game lasts. Whether that is known depends on the board alone, not on the method.

use std::sync::Arc;

use crate::digest::Digest;
use crate::error::Result;
use crate::game::{Convention, Outcome};
use crate::games::subtraction::congruence::Potential;
use crate::games::subtraction::{Board, Outcomes, Pile, PlayGraph, Take};
use crate::graph::{Size, limits};
use crate::solve::cache::Key;
use crate::solve::{Work, steps};

const LIMIT: Size = Size { vertices: limits::VERTICES, arcs: limits::LENGTH_ARCS };

/// A lone pile is solved at every size that fits one of these, so that other sizes find it cached.
const LONE_PILE_GRAPHS: [Size; 3] =
    [Size { vertices: 10_000, arcs: 30_000 }, Size { arcs: 600_000, ..LIMIT }, LIMIT];

pub(super) enum Lengths<'a> {
    Formula(Potential<'a>),
    Graph(SolvedGraph<'a>),
    Unknown,
}

pub(super) struct SolvedGraph<'a> {
    board: Board<'a>,
    live_piles: Vec<usize>,
    outcomes: Arc<Option<Outcomes>>,
}

impl<'a> Lengths<'a> {
    pub fn of(board: Board<'a>, work: &mut Work<'_>) -> Result<Self> {
        if let Some(potential) = Potential::of(board) {
            return Ok(Self::Formula(potential));
        }
        // Each pile with a move at least doubles the positions, so one more than this is too many.
        let live_piles: Vec<usize> = board.live_piles().take(LIMIT.vertices.ilog2() as usize + 1).collect();
        let piles = piles(board, live_piles.iter().copied());
        if piles.is_empty() || PlayGraph::surely_exceeds(&piles, LIMIT) {
            return Ok(Self::Unknown);
        }
        let outcomes = match &piles[..] {
            [pile] => lone_pile(pile, board.convention, work)?,
            _ => reachable(&piles, board.convention, work)?,
        };
        Ok(if outcomes.is_some() {
            Self::Graph(SolvedGraph { board, live_piles, outcomes })
        } else {
            Self::Unknown
        })
    }

    /// The length of the game that begins with this move, counting the move too.
    pub fn starting_with(&self, chosen: Take) -> Option<u64> {
        let after = match self {
            Self::Formula(potential) => potential.length_after(chosen),
            Self::Graph(graph) => graph.after(chosen)?.length()?.into(),
            Self::Unknown => return None,
        };
        Some(after + 1)
    }
}

impl SolvedGraph<'_> {
    pub fn best_move(&self) -> Option<Take> {
        self.board.moves_from(0).min_by_key(|&chosen| self.after(chosen).map(Outcome::rank_as_successor))
    }

    fn after(&self, chosen: Take) -> Option<Outcome> {
        let size = |&pile: &usize| if pile == chosen.pile { chosen.leaves } else { self.board.piles[pile] };
        Some(self.outcomes.as_ref().as_ref()?.of(self.live_piles.iter().map(size)))
    }
}

fn lone_pile(pile: &Pile, convention: Convention, work: &mut Work<'_>) -> Result<Arc<Option<Outcomes>>> {
    let covering: Vec<Pile> = LONE_PILE_GRAPHS
        .iter()
        .map(|graph| pile.takes.largest_size_within(graph.arcs, graph.vertices - 1))
        .filter(|&size| size >= pile.size)
        .map(|size| Pile { takes: pile.takes.clone(), size })
        .collect();
    let Some(smallest) = covering.first() else {
        return reachable(std::slice::from_ref(pile), convention, work);
    };
    let key = |pile: &Pile| Key::EverySize(pile.clone(), convention);
    match work.cache.find(covering.iter().map(key), |_| true) {
        Some(outcomes) => Ok(outcomes),
        None => work.compute(key(smallest), effort(std::slice::from_ref(smallest)), || {
            Some(PlayGraph::of_every_size(smallest).solve(convention))
        }),
    }
}

fn reachable(piles: &[Pile], convention: Convention, work: &mut Work<'_>) -> Result<Arc<Option<Outcomes>>> {
    let key = Key::Reachable(piles.to_vec(), convention);
    if let Some(outcomes) = work.cache.find([key.clone()], |_| true) {
        return Ok(outcomes);
    }
    let family = Digest::of(&(piles.iter().map(|pile| &pile.takes).collect::<Vec<_>>(), convention));
    let reaches = |earlier: &Option<Outcomes>| earlier.as_ref().is_some_and(|earlier| earlier.reaches(piles));
    if let Some(outcomes) = work.cache.find(work.cache.latest_of(family), reaches) {
        return Ok(outcomes);
    }
    let solve = || Some(PlayGraph::explore(piles, LIMIT)?.solve(convention));
    work.compute(key.clone(), effort(piles), solve).inspect(|_| work.cache.add_to_family(family, key))
}

fn effort(piles: &[Pile]) -> u64 {
    let size = PlayGraph::at_most(piles).capped(LIMIT);
    size.vertices * steps::VERTEX + size.arcs * steps::ARC
}

pub fn piles(board: Board<'_>, which: impl Iterator<Item = usize>) -> Vec<Pile> {
    which.map(|pile| Pile { takes: board.takes(pile).into_owned(), size: board.piles[pile] }).collect()
}
