//! The solvers that need no family: each is tried on the rules themselves, and gives None if it does not apply.

use std::sync::Arc;

use crate::budget::steps;
use crate::error::Result;
use crate::game::{Convention, Halt, Ranges};
use crate::games::described::{Predicate, pile_names};
use crate::games::{Family, Game};
use crate::solve::solver::Solver;
use crate::solve::solvers::{ByEachPile, ByMisereValues, ByPile, ByProof, ByProvedValues};
use crate::solve::tasks::Scope;
use crate::solve::values::{self, Independence, misere};
use crate::solve::{Starts, States, Work, limits, proofs};
use crate::theory::{Kernel, MOST_PILES, NARROW};

/// A table this short is begun without a look at what it will cost.
const SMALL_PILE: u64 = 500;

/// Solves normal play by the values of independent piles. The inner error is the limit that their labels met.
pub(super) fn by_pile(
    starts: Starts<'_>,
    may_prove: bool,
    work: &mut Work<'_>,
) -> Result<Option<Result<Box<dyn Solver>, Halt>>> {
    let rules = starts.game.rules();
    let labelled = |fuel, work: &mut Work<'_>| {
        values::by_moves(starts, fuel, work).map(|labels| match labels {
            Independence::Valued(values) => {
                Some(Ok(Box::new(ByPile { rules: rules.clone(), values }) as Box<dyn Solver>))
            }
            Independence::TooLarge(halt) => Some(Err(halt)),
            Independence::Lacking => None,
        })
    };
    let largest = starts.largest_pile();
    let fuel = limits::fuel();
    let may_prove = may_prove && rules.traits().separate_piles;
    let mut labels = None;
    let brief = limits::SMALL_STARTS.steps;
    if may_prove && largest > SMALL_PILE && !values::every_size_should_fit(&**rules, largest, brief, work)? {
        // Play may reach few sizes.
        labels = labelled(limits::GLANCE.steps, work)?;
        if let Some(Err(_)) = labels {
            labels = by_proved_values(starts, work)?.map(Ok);
        }
    }
    match labels.map_or_else(|| labelled(fuel, work), |labels| Ok(Some(labels)))? {
        Some(Err(halt)) if may_prove => Ok(Some(by_proved_values(starts, work)?.ok_or(halt))),
        labels => Ok(labels),
    }
}

/// Solves each pile as a game of its own, where the rules speak of `i` and of no other pile.
pub(super) fn by_each_pile(
    starts: Starts<'_>,
    may_prove: bool,
    work: &mut Work<'_>,
) -> Result<Option<Box<dyn Solver>>> {
    /// The rules are compiled again for each pile, and each has a table.
    const MOST_TABLES: usize = 1_000;
    let applies = starts.convention == Convention::Normal
        && starts.has_one_length()
        && starts.most_piles() <= MOST_TABLES;
    let Some(described) = &starts.game.description else { return Ok(None) };
    if !applies || !described.model.has_a_game_for_each_pile() {
        return Ok(None);
    }
    // Each table is paid for, since there may be many.
    let scope = std::mem::replace(&mut work.memo.scope, Scope::ManyGames);
    let mut piles = Vec::new();
    for pile in 0..starts.most_piles() {
        work.spend(steps::SUBMISSION)?;
        let game = Game::from(described.on_pile(pile)?);
        let largest = starts.largest_of(pile);
        let ranges = Ranges::new(vec![(if starts.only().is_some() { largest } else { 0 }, largest)], false);
        let own = Starts { game: &game, states: States::Within(&ranges, None), ..starts };
        let Some(Ok(solver)) = by_pile(own, may_prove, work)? else { break };
        piles.push((game, solver));
    }
    work.memo.scope = scope;
    Ok((piles.len() == starts.most_piles())
        .then(|| Box::new(ByEachPile { rules: starts.game.rules().clone(), piles }) as _))
}

pub(super) fn by_proved_values(starts: Starts<'_>, work: &mut Work<'_>) -> Result<Option<Box<dyn Solver>>> {
    let Some(described) = &starts.game.description else { return Ok(None) };
    Ok(proofs::of_piles(described, work)?
        .map(|theorem| Box::new(ByProvedValues::new(starts.game.rules(), theorem)) as _))
}

pub(super) fn by_kernel(starts: Starts<'_>, work: &mut Work<'_>) -> Result<Option<Box<dyn Solver>>> {
    let Some(described) = &starts.game.description else { return Ok(None) };
    let Some(kernel) = proofs::kernel(described, starts.convention, starts.most_piles(), work)? else {
        return Ok(None);
    };
    if_it_covers(kernel, starts, work)
}

/// Proves the game within a bound on its small piles: on all of them, or else on one.
pub(super) fn by_kernel_of_a_region(
    starts: Starts<'_>,
    work: &mut Work<'_>,
) -> Result<Option<Box<dyn Solver>>> {
    let piles = starts.most_piles();
    let Some(described) = &starts.game.description else { return Ok(None) };
    if piles > MOST_PILES || !starts.has_one_length() || starts.largest_pile() < NARROW {
        return Ok(None);
    }
    let largest =
        pile_names(piles).into_iter().enumerate().map(|(pile, name)| (name, starts.largest_of(pile)));
    let mut bounds: Vec<String> =
        largest.filter(|&(_, size)| size < NARROW).map(|(name, size)| format!("{name} <= {size}")).collect();
    if bounds.len() > 1 {
        bounds.insert(0, bounds.join(" and "));
    }
    let regions: Vec<Predicate> =
        bounds.iter().map(|bound| Predicate::new(bound, piles)).collect::<Result<_>>()?;
    match proofs::kernel_within(described, starts.convention, piles, &Vec::from_iter(&regions), work)? {
        Some(kernel) => if_it_covers(kernel, starts, work),
        None => Ok(None),
    }
}

fn if_it_covers(
    kernel: Arc<Kernel>,
    starts: Starts<'_>,
    work: &mut Work<'_>,
) -> Result<Option<Box<dyn Solver>>> {
    let covers = match starts.states {
        States::These(states) => states.iter().all(|state| kernel.covers(state)),
        States::Within(_, None) => true,
        States::Within(..) => kernel.covers(&starts.largest_state(work)?),
    };
    Ok(covers.then(|| Box::new(ByProof { rules: starts.game.rules().clone(), kernel }) as _))
}

fn is_a_misere_sum(starts: Starts<'_>) -> bool {
    starts.convention == Convention::Misere && starts.game.rules().traits().separate_piles
}

pub(super) fn by_tameness(starts: Starts<'_>, work: &mut Work<'_>) -> Result<Option<Box<dyn Solver>>> {
    if !is_a_misere_sum(starts) {
        return Ok(None);
    }
    let rules = starts.game.rules().clone();
    Ok(misere::tame(starts, work)?.map(|values| Box::new(ByMisereValues { rules, values }) as _))
}

pub(super) fn by_quotient(starts: Starts<'_>, work: &mut Work<'_>) -> Result<Option<Box<dyn Solver>>> {
    if !is_a_misere_sum(starts) {
        return Ok(None);
    }
    let largest = starts.largest_pile();
    let octal = if let Family::Octal(octal) = &starts.game.family { Some(octal) } else { None };
    let found = misere::quotient(starts.game.plainest_rules(), octal.map(|octal| &**octal), largest, work)?;
    // An octal code gives its splits in the runs that a period can be applied to.
    let rules = octal.map_or_else(|| starts.game.rules().clone(), |octal| octal.clone());
    let covering = found.filter(|quotient| quotient.value(largest).is_some());
    Ok(covering.map(|values| Box::new(ByMisereValues { rules, values }) as _))
}
