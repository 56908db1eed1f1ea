//! The ways to solve a game that its family does not solve, in the order in which they are tried.

use super::by_summands::{by_a_shared_quotient, by_summands};
use super::by_the_rules::{
    by_each_pile, by_kernel, by_kernel_of_a_region, by_pile, by_quotient, by_tameness,
};
use super::searched;
use crate::error::Result;
use crate::game::{Convention, Halt};
use crate::graph::search::Limits;
use crate::hashing::Digest;
use crate::solve::judge::Judge;
use crate::solve::solver::Solver;
use crate::solve::solvers::ByMarks;
use crate::solve::{Starts, Work, limits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Strategy {
    /// One table or formula for the values of all the piles.
    PileValues,
    /// One for each pile, where the rules speak of `i` or each pile has its own game.
    ValuesOfEachPile,
    ShortSearch,
    Tameness,
    Proof,
    ProofInARegion,
    Quotient,
    Runs,
    FullSearch,
}

/// The strategies by what each costs when it fails. A full search takes ten times as long as any other, so it is last.
const QUICKEST_FIRST: [Strategy; 9] = [
    Strategy::PileValues,
    Strategy::ValuesOfEachPile,
    Strategy::ShortSearch,
    Strategy::Tameness,
    Strategy::Proof,
    Strategy::ProofInARegion,
    Strategy::Quotient,
    Strategy::Runs,
    Strategy::FullSearch,
];

/// The order for a caller who asks for the graph method. A search goes before the runs, since only it knows lengths.
const BY_THE_GRAPH: [Strategy; 6] = [
    Strategy::PileValues,
    Strategy::ValuesOfEachPile,
    Strategy::FullSearch,
    Strategy::Tameness,
    Strategy::Quotient,
    Strategy::Runs,
];

/// Why a strategy gave no solver.
#[derive(Debug)]
enum Miss {
    DoesNotApply,
    Limit(Halt),
}

type Tried = Result<Box<dyn Solver>, Miss>;

/// What has served each game in this request, where a short search was not enough.
#[derive(Default)]
pub(in crate::solve) struct Served(foldhash::HashMap<Digest, Strategy>);

/// The inner error is the last limit that was met, if every strategy misses.
pub(super) fn first_that_serves(
    starts: Starts<'_>,
    may_prove: bool,
    work: &mut Work<'_>,
) -> Result<Result<Box<dyn Solver>, Option<Halt>>> {
    let game = Digest::of(&(starts.game.rules().id(), starts.convention, starts.most_piles()));
    // The later positions of a line or a class would each fail the short search again.
    let earlier = if may_prove { work.memo.served.0.get(&game).copied() } else { None };
    let order: &[Strategy] = if may_prove { &QUICKEST_FIRST } else { &BY_THE_GRAPH };
    let mut limit_met = None;
    let mut are_sizes_too_many = false;
    for &strategy in earlier.iter().chain(order) {
        // A search would meet every size that the table of values has met.
        if are_sizes_too_many && matches!(strategy, Strategy::ShortSearch | Strategy::FullSearch) {
            continue;
        }
        match strategy.attempt(starts, may_prove, work)? {
            Ok(solver) => {
                tracing::debug!(?strategy, "solved");
                if !matches!(
                    strategy,
                    Strategy::PileValues | Strategy::ValuesOfEachPile | Strategy::ShortSearch
                ) {
                    work.memo.served.0.insert(game, strategy);
                }
                return Ok(Ok(solver));
            }
            Err(miss) => {
                tracing::debug!(?strategy, ?miss, "not solved");
                if let Miss::Limit(halt) = miss {
                    are_sizes_too_many |= strategy == Strategy::PileValues;
                    limit_met = Some(halt);
                }
            }
        }
    }
    Ok(Err(limit_met))
}

pub(super) fn by_values(
    starts: Starts<'_>,
    may_prove: bool,
    work: &mut Work<'_>,
) -> Result<Option<Box<dyn Solver>>> {
    for strategy in [Strategy::PileValues, Strategy::ValuesOfEachPile, Strategy::Tameness, Strategy::Quotient]
    {
        if let Ok(solver) = strategy.attempt(starts, may_prove, work)? {
            return Ok(Some(solver));
        }
    }
    Ok(None)
}

impl Strategy {
    fn attempt(self, starts: Starts<'_>, may_prove: bool, work: &mut Work<'_>) -> Result<Tried> {
        let is_a_sum = starts.game.as_sum().is_some();
        let solver = match self {
            Self::PileValues if starts.convention == Convention::Misere => None,
            Self::PileValues => match by_pile(starts, may_prove, work)? {
                Some(Err(halt)) => return Ok(Err(Miss::Limit(halt))),
                found => found.and_then(Result::ok),
            },
            Self::ValuesOfEachPile if is_a_sum => by_summands(starts, may_prove, work)?,
            Self::ValuesOfEachPile => by_each_pile(starts, may_prove, work)?,
            Self::ShortSearch => return search(starts, limits::SHORT_SEARCH, work),
            Self::Tameness => by_tameness(starts, work)?,
            Self::Quotient if is_a_sum => by_a_shared_quotient(starts, work)?,
            Self::Quotient => by_quotient(starts, work)?,
            Self::Proof => by_kernel(starts, work)?,
            Self::ProofInARegion => by_kernel_of_a_region(starts, work)?,
            Self::Runs => ByMarks::new(starts, work)?.map(|solver| Box::new(solver) as Box<dyn Solver>),
            Self::FullSearch => return search(starts, limits::search(), work),
        };
        Ok(solver.ok_or(Miss::DoesNotApply))
    }
}

fn search(starts: Starts<'_>, limits: Limits, work: &mut Work<'_>) -> Result<Tried> {
    work.memo.used_graph_method = true;
    Ok(Judge::search(starts, limits, work)?.map(|judge| searched(starts, judge)).map_err(Miss::Limit))
}
