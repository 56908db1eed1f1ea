//! Picks the solver for a game. Nothing else asks which family a game belongs to.
//!
//! The family's own solver goes first, then the `strategies`, and last the horizon.

mod by_summands;
mod by_the_rules;
mod strategies;

use std::borrow::Borrow;
use std::sync::Arc;

use self::by_the_rules::{by_kernel, by_pile, by_proved_values};
pub(super) use self::strategies::Served;
use super::formula::Theorem;
use super::judge::Judge;
use super::solver::{Method, Need, Solver};
use super::solvers::{ByFormula, ByPile, BySearch, ByTakes};
use super::starts::{Starts, States};
use super::tasks::Scope;
use super::values::{self, Independence, Ladder, PileValues};
use super::{Work, limits, poor_move};
use crate::error::{Code, Error, Result, optional};
use crate::game::{Convention, Halt, Notation, Ranges, Sizes, State};
use crate::games::subtraction::congruence::Congruence;
use crate::games::{Family, Game, Position};
use crate::graph::misere::Quotient;
use crate::hashing::Digest;
use crate::text::language::phrase;

/// The games in which a search of this request has passed its limits.
#[derive(Default)]
pub(super) struct TooLarge(foldhash::HashSet<Digest>);

impl TooLarge {
    /// A table or a formula may still serve the other positions of its game.
    pub fn holds(&self, game: &Game) -> bool {
        let is_searched = || matches!(game.family, Family::Other) && !game.rules().traits().separate_piles;
        !self.0.is_empty() && is_searched() && self.0.contains(&game.rules().id())
    }
}

pub(super) fn solver(
    starts: Starts<'_>,
    asked: Option<Method>,
    need: Need,
    work: &mut Work<'_>,
) -> Result<Box<dyn Solver>> {
    if let Some(solver) = by_the_method(starts, asked, need, work)? {
        return Ok(solver);
    }
    let found = strategies::first_that_serves(starts, asked.is_none(), work)?;
    Ok(found.unwrap_or_else(|limit_met| past_limit(starts, limit_met, work)))
}

/// A proof if one is asked for, and else the family's own solver.
fn by_the_method(
    starts: Starts<'_>,
    asked: Option<Method>,
    need: Need,
    work: &mut Work<'_>,
) -> Result<Option<Box<dyn Solver>>> {
    if asked == Some(Method::Formula) {
        let by_values =
            if starts.convention == Convention::Normal { by_proved_values(starts, work)? } else { None };
        if let Some(solver) = by_values.map_or_else(|| by_kernel(starts, work), |solver| Ok(Some(solver)))? {
            return Ok(Some(solver));
        }
    }
    of_the_family(starts, asked, need, work)
}

/// A solver that works from the values of the single piles, however many the starts are.
pub(super) fn pile_by_pile(
    starts: Starts<'_>,
    may_prove: bool,
    work: &mut Work<'_>,
) -> Result<Option<Box<dyn Solver>>> {
    if let Some(solver) = optional(of_the_family(starts, None, Need::Verdict, work))?.flatten() {
        return Ok(solver.values(0).is_some().then_some(solver));
    }
    strategies::by_values(starts, may_prove, work)
}

/// Solves with little work the small starts in which a pattern is sought. None if that is not enough.
pub(super) fn for_small_starts(starts: Starts<'_>, work: &mut Work<'_>) -> Result<Option<Box<dyn Solver>>> {
    if let Some(solver) = of_the_family(starts, None, Need::Verdict, work)? {
        return Ok(Some(solver));
    }
    if starts.convention == Convention::Normal {
        match values::by_moves(starts, limits::SMALL_STARTS.steps, work)? {
            Independence::Valued(values) => {
                return Ok(Some(Box::new(ByPile { rules: starts.game.rules().clone(), values })));
            }
            Independence::TooLarge(_) => return Ok(None),
            Independence::Lacking => {}
        }
    }
    Ok(Judge::search(starts, limits::SMALL_STARTS, work)?.ok().map(|judge| searched(starts, judge)))
}

/// What is proved of a game on so many piles: by its family's own theorem, or else by the prover.
pub(super) fn theorem(
    game: &Game,
    convention: Convention,
    piles: usize,
    work: &mut Work<'_>,
) -> Result<Option<Theorem>> {
    let ranges = Ranges::new(vec![(0, 0); piles], false);
    let starts = Starts { game, convention, states: States::Within(&ranges, None) };
    let of_each = match &game.family {
        Family::Classic(formula) => return Theorem::of_a_name(formula, convention, piles, work).map(Some),
        Family::Subtraction(rules) => {
            let of_pile = |pile| {
                let takes = rules.takes(pile);
                let largest =
                    if Congruence::of(&takes).is_some() { 0 } else { Ladder::of(&takes).rung_for_a_period() };
                Ok(PileValues::of_takes(&takes, largest, false, work)?.closed_form())
            };
            (0..if rules.differ_by_pile() { piles } else { 1 }).map(of_pile).collect::<Result<_>>()?
        }
        _ => of_the_family(starts, None, Need::Period, work)?
            .and_then(|solver| Some(vec![solver.values(0)?.closed_form()?])),
    };
    match (of_each, &game.description) {
        (Some(values), _) => {
            let mut theorem = Theorem::of_values(values, None, convention, piles, work)?;
            if let Family::Subtraction(rules) = &game.family {
                theorem.takes = Some(rules.clone());
            }
            Ok(Some(theorem))
        }
        (None, Some(described)) => Theorem::of_a_description(described, convention, piles, work),
        (None, None) => Ok(None),
    }
}

pub(super) fn of_the_family(
    starts: Starts<'_>,
    asked: Option<Method>,
    need: Need,
    work: &mut Work<'_>,
) -> Result<Option<Box<dyn Solver>>> {
    let Starts { game, convention, .. } = starts;
    Ok(Some(match (&game.family, method(&game.family, asked)?) {
        (Family::Subtraction(rules), method) => match ByTakes::new(rules, starts, method, need, work) {
            // Past its table, a description may still reach few sizes, or end soon.
            Err(error) if !error.ends_request && game.notation() == Notation::Piles => return Ok(None),
            solver => Box::new(solver?),
        },
        (Family::Classic(formula), Method::Formula) => Box::new(ByFormula::new(formula, convention)),
        (Family::Octal(rules), _) if convention == Convention::Normal => {
            let values = values::of_octal(rules, starts.largest_pile(), need == Need::Period, work)?;
            Box::new(ByPile { rules: rules.clone(), values })
        }
        _ => return Ok(None),
    }))
}

/// The quotient of an octal game in misère play, as far as it can be found.
pub fn misere_quotient(
    game: &Game,
    convention: Convention,
    work: &mut Work<'_>,
) -> Result<Option<Arc<Quotient>>> {
    match &game.family {
        Family::Octal(octal) if convention == Convention::Misere => {
            values::misere::quotient(&**octal, Some(octal), limits::QUOTIENT_PERIOD_SIZES, work)
        }
        _ => Ok(None),
    }
}

/// True if `of_the_family` can give the losing sizes of a lone pile as a set.
pub(super) fn knows_sizes(game: &Game, convention: Convention) -> bool {
    match game.family {
        Family::Subtraction(_) | Family::Classic(_) => true,
        Family::Octal(_) => convention == Convention::Normal,
        Family::Other => false,
    }
}

/// The sizes that are searched together for the length of this lone pile, so that the others find it cached.
pub(super) fn sizes_timed_together(position: &Position) -> Option<Ranges> {
    /// Each is a number of sizes and of moves. With a short table, the first fits a request thread.
    const GRAPHS: [(u64, u64); 3] = [(3_000, 9_000), (100_000, 300_000), (100_000, 10_000_000)];
    let (Family::Subtraction(rules), &[size]) = (&position.game().family, position.piles()) else {
        return None;
    };
    let takes = rules.takes(0);
    let mut largest = GRAPHS.iter().map(|&(sizes, moves)| takes.largest_size_within(moves, sizes - 1));
    Some(Ranges::new(vec![(0, largest.find(|&largest| largest >= size)?)], false))
}

/// The lone piles with a poor move, as far as this one at least, in a game that `knows_sizes`.
pub(super) fn poor_move_sizes(largest: &Position, work: &mut Work<'_>) -> Result<Option<Sizes>> {
    match &largest.game().family {
        Family::Subtraction(rules) => poor_move::sizes_under(&rules.takes(0), largest, work),
        _ => poor_move::sizes_that_settle(largest, work).map(Some),
    }
}

/// The Grundy values of the piles, which are those of normal play.
pub(super) fn pile_values(
    starts: Starts<'_>,
    asked: Option<Method>,
    need: Need,
    work: &mut Work<'_>,
) -> Result<Independence> {
    let starts = Starts { convention: Convention::Normal, ..starts };
    let values_of = |solver: &dyn Solver| solver.values(0).cloned().map(Independence::Valued);
    if let Some(values) = by_the_method(starts, asked, need, work)?.as_deref().and_then(values_of) {
        return Ok(values);
    }
    Ok(match by_pile(starts, asked.is_none(), work)? {
        Some(Err(halt)) => Independence::TooLarge(halt),
        solver => solver.and_then(|solver| values_of(&*solver.ok()?)).unwrap_or(Independence::Lacking),
    })
}

pub(super) fn with_lengths(starts: Starts<'_>, work: &mut Work<'_>) -> Result<Box<dyn Solver>> {
    work.memo.used_graph_method = true;
    Ok(match Judge::search(starts, limits::search(), work)? {
        Ok(judge) => searched(starts, judge),
        Err(halt) => past_limit(starts, Some(halt), work),
    })
}

pub(super) fn looking_ahead(starts: Starts<'_>, limit_met: Option<Halt>) -> Box<dyn Solver> {
    searched(starts, Judge::looking_ahead(starts, limit_met))
}

fn searched(starts: Starts<'_>, judge: Judge) -> Box<dyn Solver> {
    Box::new(BySearch { rules: starts.game.rules().clone(), judge })
}

fn past_limit(starts: Starts<'_>, limit_met: Option<Halt>, work: &mut Work<'_>) -> Box<dyn Solver> {
    work.memo.too_large.0.insert(starts.game.rules().id());
    looking_ahead(starts, limit_met)
}

/// The method asked for, or else a closed form if there is one.
fn method(family: &Family, asked: Option<Method>) -> Result<Method> {
    let hint = match (family, asked) {
        (_, Some(Method::Graph)) => return Ok(Method::Graph),
        (Family::Subtraction(rules), _) if rules.has_congruence() => return Ok(Method::Congruence),
        (Family::Classic(_), None | Some(Method::Formula)) => return Ok(Method::Formula),
        (_, None) => return Ok(Method::Graph),
        (Family::Subtraction(_), _) => {
            "The congruence method needs takes from min to m with no gaps, or powers_of_two. Use the method graph or auto."
        }
        (_, Some(Method::Formula)) => "No formula is known for this game. Use the method auto.",
        (_, Some(Method::Congruence)) => {
            "The congruence method is for subtraction games. Use the method auto."
        }
    };
    Err(Error::new(Code::MethodNotApplicable, phrase!("method-does-not-apply")).hinting(hint).at("method"))
}

/// Begins a request about many positions: those of one game are solved together, and so once.
pub fn prepare(
    positions: impl IntoIterator<Item = impl Borrow<Position>>,
    work: &mut Work<'_>,
) -> Result<()> {
    work.memo.scope = Scope::ManyGames;
    let mut games = Vec::<(Position, Vec<State>)>::new();
    let mut known = foldhash::HashMap::default();
    // A table of takes serves other sizes as it is.
    let gains = |position: &Position| !matches!(position.game().family, Family::Subtraction(_));
    for position in positions.into_iter().filter(|position| gains(position.borrow())) {
        let position = position.borrow();
        let game = *known.entry((position.game().rules().id(), position.convention)).or_insert(games.len());
        match games.get_mut(game) {
            Some((_, states)) => states.push(position.state().clone()),
            None => games.push((position.clone(), vec![position.state().clone()])),
        }
    }
    for (position, mut states) in games.into_iter().filter(|(_, states)| states.len() > 1) {
        states.sort_unstable();
        states.dedup();
        let starts = Starts { states: States::These(&states), ..Starts::from(&position) };
        // Any other error belongs to some of the positions, and is met again there.
        optional(solver(starts, None, Need::Verdict, work))?;
    }
    Ok(())
}
