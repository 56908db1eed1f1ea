//! How long a game lasts. Whether that is known depends on the board alone, not on the method.

use std::sync::Arc;

use crate::budget::steps;
use crate::error::Result;
use crate::game::{Convention, Outcome};
use crate::games::subtraction::congruence::Potential;
use crate::games::subtraction::{Board, Outcomes, Pile, PlayGraph, Take};
use crate::graph::{Size, limits};
use crate::hashing::Digest;
use crate::solve::Work;
use crate::solve::cache::Key;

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
    let (family, alone) = (Digest::of(&(smallest, convention)), std::slice::from_ref(smallest));
    if let Some(outcomes) = work.held_graph(family, alone) {
        return Ok(outcomes);
    }
    let key = |pile: &Pile| Key::EverySize(pile.clone(), convention);
    let outcomes = match work.cache.find(covering.iter().map(key), |_| true) {
        Some(outcomes) => outcomes,
        None => work.compute(key(smallest), effort(alone), || {
            Some(PlayGraph::of_every_size(smallest).solve(convention))
        })?,
    };
    work.pay_for_graph(family, alone, outcomes)
}

fn reachable(piles: &[Pile], convention: Convention, work: &mut Work<'_>) -> Result<Arc<Option<Outcomes>>> {
    let family = Digest::of(&(piles.iter().map(|pile| &pile.takes).collect::<Vec<_>>(), convention));
    if let Some(outcomes) = work.held_graph(family, piles) {
        return Ok(outcomes);
    }
    let key = Key::Reachable(piles.to_vec(), convention);
    // A larger graph from the cache would spare the later positions of a batch their charge.
    let earlier = || {
        work.cache
            .find(if work.tasks.are_charged { Vec::new() } else { work.cache.latest_of(family) }, |earlier| {
                reaches(earlier, piles)
            })
    };
    let outcomes = match work.cache.find([key.clone()], |_| true).or_else(earlier) {
        Some(outcomes) => outcomes,
        None => {
            let solve = || Some(PlayGraph::explore(piles, LIMIT)?.solve(convention));
            work.compute(key.clone(), effort(piles), solve)
                .inspect(|_| work.cache.add_to_family(family, key))?
        }
    };
    work.pay_for_graph(family, piles, outcomes)
}

fn reaches(outcomes: &Option<Outcomes>, piles: &[Pile]) -> bool {
    outcomes.as_ref().is_some_and(|outcomes| outcomes.reaches(piles))
}

/// So that a line or a batch solves a graph once, even with the cache off, and pays for each that it needs.
impl Work<'_> {
    fn held_graph(&self, family: Digest, piles: &[Pile]) -> Option<Arc<Option<Outcomes>>> {
        self.tasks.find(family, |held| reaches(held, piles))
    }

    fn pay_for_graph(
        &mut self,
        family: Digest,
        piles: &[Pile],
        outcomes: Arc<Option<Outcomes>>,
    ) -> Result<Arc<Option<Outcomes>>> {
        if outcomes.is_some() {
            self.tasks.hold(
                family,
                &outcomes,
                usize::try_from(PlayGraph::at_most(piles).capped(LIMIT).vertices * 16).unwrap_or(usize::MAX),
            );
            self.charge(effort(piles))?;
        } else {
            // It was found too large pile by pile, before their sum was built.
            self.charge(piles.chunks(1).map(effort).sum::<u64>().min(effort(piles)) / 4)?;
        }
        Ok(outcomes)
    }
}

fn effort(piles: &[Pile]) -> u64 {
    let size = PlayGraph::at_most(piles).capped(LIMIT);
    size.vertices * steps::VERTEX + size.arcs * steps::ARC
}

pub fn piles(board: Board<'_>, which: impl Iterator<Item = usize>) -> Vec<Pile> {
    which.map(|pile| Pile { takes: board.takes(pile).into_owned(), size: board.piles[pile] }).collect()
}
