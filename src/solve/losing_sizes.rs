//! The sizes at which a lone pile is a loss.

use std::rc::Rc;

use super::judge::HORIZON;
use super::solver::Need;
use super::{Starts, States, Work, limits, pick};
use crate::error::{Error, Result};
use crate::game::{Convention, Ranges, Sizes, Status, Stop};
use crate::games::Game;
use crate::hashing::Digest;
use crate::solve::refusal::refusal;
use crate::text::language::phrase;

/// What one request has worked out, and how far each set reaches. A class shares it.
#[derive(Default)]
pub(super) struct KnownLosses(foldhash::HashMap<(Digest, Convention), (Rc<Sizes>, u64)>);

/// Right for the sizes from 1 up to `largest`. A start that an end clause has ended counts by that clause.
pub fn losing_sizes(
    game: &Game,
    convention: Convention,
    largest: u64,
    work: &mut Work<'_>,
) -> Result<Rc<Sizes>> {
    if let Some(sizes) = as_a_set(game, convention, largest, work)? {
        return Ok(sizes);
    }
    let (sizes, reach) =
        match (largest >= limits::starts()).then(|| as_proved(game, convention, work)).transpose()?.flatten()
        {
            Some(sizes) => (Rc::new(sizes), u64::MAX),
            None => (Rc::new(Sizes::of(one_by_one(game, convention, (1, largest), work)?, None)), largest),
        };
    work.memo.known_losses.0.insert((game.rules().id(), convention), (sizes.clone(), reach));
    Ok(sizes)
}

pub(super) fn as_proved(game: &Game, convention: Convention, work: &mut Work<'_>) -> Result<Option<Sizes>> {
    let Some(theorem) = pick::theorem(game, convention, 1, work)? else { return Ok(None) };
    work.try_within(limits::claim_fuel(), |fuel| theorem.losing_sizes(fuel))
}

/// None if the sizes would have to be solved one by one.
pub(super) fn as_a_set(
    game: &Game,
    convention: Convention,
    largest: u64,
    work: &mut Work<'_>,
) -> Result<Option<Rc<Sizes>>> {
    let key = (game.rules().id(), convention);
    if let Some((sizes, _)) = work.memo.known_losses.0.get(&key).filter(|&&(_, reach)| largest <= reach) {
        return Ok(Some(sizes.clone()));
    }
    let ranges = Ranges::new(vec![(0, largest)], false);
    let starts = Starts { game, convention, states: States::Within(&ranges, None) };
    let Some(solver) = pick::of_the_family(starts, None, Need::Verdict, work)? else { return Ok(None) };
    let known = solver.losing_sizes(largest, work)?.map(|(sizes, reach)| (Rc::new(sizes), reach));
    work.memo.known_losses.0.extend(known.clone().map(|known| (key, known)));
    Ok(known.map(|(sizes, _)| sizes))
}

pub(super) fn one_by_one(
    game: &Game,
    convention: Convention,
    (least, greatest): (u64, u64),
    work: &mut Work<'_>,
) -> Result<Vec<u64>> {
    if greatest.saturating_sub(least) >= limits::starts() {
        return Err(Error::beyond_limits(phrase!("too-many-starts", most = limits::starts())));
    }
    let ranges = Ranges::new(vec![(least, greatest)], false);
    let starts = Starts { game, convention, states: States::Within(&ranges, None) };
    let solver = pick::solver(starts, None, Need::Verdict, work)?;
    let mut losing = Vec::new();
    let judged = work.metered(limits::fuel(), |fuel| {
        starts.for_each(fuel, |start| {
            let verdict =
                solver.verdict(start, HORIZON, fuel)?.ok_or_else(|| start.halted(Stop::TooManyPositions))?;
            if verdict.status == Status::Loss {
                losing.push(start.piles[0]);
            }
            Ok(())
        })
    })?;
    judged.map(|()| losing).map_err(|halt| refusal(&*solver, starts, Some(halt)))
}
