//! The solvers of a different game in each pile.

use std::sync::Arc;

use super::by_the_rules::{by_pile, by_tameness};
use super::of_the_family;
use crate::budget::steps;
use crate::error::{Result, optional};
use crate::game::{Convention, Ranges, State};
use crate::games::Game;
use crate::games::sum::{Sum, summand_of_each_pile};
use crate::solve::solver::{Need, Solver};
use crate::solve::solvers::{ByMisereValues, BySummands};
use crate::solve::tasks::Scope;
use crate::solve::values::misere;
use crate::solve::values::mixed::{Mixed, Share};
use crate::solve::{Starts, States, Work};
use crate::text::language::phrase;

/// Solves a list of games by their Grundy values. In misère play every game must be tame.
pub(super) fn by_summands(
    starts: Starts<'_>,
    may_prove: bool,
    work: &mut Work<'_>,
) -> Result<Option<Box<dyn Solver>>> {
    let Some(sum) = starts.game.as_sum() else { return Ok(None) };
    // Each table is paid for, since there may be many.
    let scope = std::mem::replace(&mut work.memo.scope, Scope::ManyGames);
    let solvers = solvers(sum, starts, may_prove, work);
    work.memo.scope = scope;
    let convention = starts.convention;
    Ok(solvers?
        .map(|solvers| Box::new(BySummands { sum: sum.clone(), convention, solvers, quotient: None }) as _))
}

fn solvers(
    sum: &Sum,
    starts: Starts<'_>,
    may_prove: bool,
    work: &mut Work<'_>,
) -> Result<Option<Vec<Box<dyn Solver>>>> {
    let mut solvers = Vec::new();
    for (summand, bounds) in sum.summands().iter().zip(bounds_of_each(sum, starts)) {
        work.spend(steps::SUBMISSION)?;
        let ranges = Ranges::new(bounds, false);
        let own = Starts { game: &summand.game, states: States::Within(&ranges, None), ..starts };
        let Some(solver) = of_one_game(own, may_prove, work)? else { return Ok(None) };
        solvers.push(solver);
    }
    Ok(Some(solvers))
}

fn of_one_game(starts: Starts<'_>, may_prove: bool, work: &mut Work<'_>) -> Result<Option<Box<dyn Solver>>> {
    if let Some(solver) = optional(of_the_family(starts, None, Need::Verdict, work))?.flatten() {
        return Ok(Some(solver));
    }
    match starts.convention {
        Convention::Normal => Ok(by_pile(starts, may_prove, work)?.and_then(Result::ok)),
        Convention::Misere => by_tameness(starts, work),
    }
}

/// One quotient for all the games together.
pub(super) fn by_a_shared_quotient(
    starts: Starts<'_>,
    work: &mut Work<'_>,
) -> Result<Option<Box<dyn Solver>>> {
    let (Some(sum), Convention::Misere) = (starts.game.as_sum(), starts.convention) else { return Ok(None) };
    let games: Vec<&Game> = sum.summands().iter().map(|summand| &summand.game).collect();
    let largest = bounds_of_each(sum, starts)
        .into_iter()
        .map(|bounds| bounds.iter().map(|&(_, greatest)| greatest).max().unwrap_or(0));
    let mixed = Mixed(games.iter().map(|game| game.rules().clone()).zip(largest).collect());
    let found = misere::quotient(&mixed, None, mixed.largest_size(), work)?;
    let Some(quotient) = found.filter(|quotient| quotient.value(mixed.largest_size()).is_some()) else {
        return Ok(None);
    };
    let solver = |(index, game): (u64, &&Game)| {
        let values = Arc::new(Share { quotient: quotient.clone(), game: index, games: games.len() as u64 });
        Box::new(ByMisereValues { rules: game.rules().clone(), values }) as Box<dyn Solver>
    };
    Ok(Some(Box::new(BySummands {
        sum: sum.clone(),
        convention: Convention::Misere,
        solvers: (0..).zip(&games).map(solver).collect(),
        quotient: Some(vec![phrase!("quotient-theory", order = quotient.monoid.order())]),
    })))
}

/// Gives each summand ranges that hold every size that it has in some start.
fn bounds_of_each(sum: &Sum, starts: Starts<'_>) -> Vec<Vec<(u64, u64)>> {
    let mut each = vec![Vec::new(); sum.summands().len()];
    match starts.states {
        States::These(states) => {
            for State { piles, memory } in states {
                summand_of_each_pile(memory)
                    .zip(piles)
                    .for_each(|(summand, &size)| each[summand].push((size, size)));
            }
        }
        States::Within(ranges, _) => {
            summand_of_each_pile(sum.lengths())
                .zip(ranges.bounds())
                .for_each(|(summand, &range)| each[summand].push(range));
        }
    }
    each
}
