//! The sizes at which a lone pile is a loss.

use std::rc::Rc;

use super::judge::HORIZON;
use super::oracle::Oracle;
use super::subtraction::Ladder;
use super::{Starts, States, Valuer, Work, limits, losing_value};
use crate::budget::steps;
use crate::error::{Error, Result};
use crate::game::{Convention, Nimber, Ranges, Sizes, Status, Stop};
use crate::games::Game;
use crate::hashing::Digest;

/// What one request has worked out, and how far each set reaches. A class shares it.
#[derive(Default)]
struct KnownLosses(foldhash::HashMap<(Digest, Convention), (Rc<Sizes>, u64)>);

/// Right for the sizes from 1 up to `largest`. A start that an end clause has ended counts by that clause.
pub fn losing_sizes(
    game: &Game,
    convention: Convention,
    largest: u64,
    work: &mut Work<'_>,
) -> Result<Rc<Sizes>> {
    let key = (game.rules().id(), convention);
    if let Some((sizes, _)) =
        work.memo.note::<KnownLosses>().0.get(&key).filter(|&&(_, reach)| largest <= reach)
    {
        return Ok(sizes.clone());
    }
    let (sizes, reach) = match game {
        Game::Subtraction(rules) => {
            let takes = rules.takes(0);
            let reach = Ladder::of(&takes).rung_for(largest).max(largest);
            (
                Valuer::new(&takes, reach, None, work)?.sizes_with(losing_value(convention), reach, work)?,
                reach,
            )
        }
        Game::Ruleset(ruleset) => match (ruleset.formula(), ruleset.labeller(), convention) {
            (Some(formula), ..) => (formula.losing_sizes(convention), u64::MAX),
            (_, Some(labeller), Convention::Normal) => {
                work.memo.used_graph_method = true;
                let table = work.pile_table(&**ruleset, labeller, largest)?;
                let period = table.period_before(largest);
                let end = period.map_or(largest + 1, |period| period.start + period.length);
                work.spend(end * steps::TRIED_MOVE)?;
                (Sizes::of((0..end).filter(|&size| table.value(size) == Some(Nimber::ZERO)), period), largest)
            }
            _ => (Sizes::of(one_by_one(game, convention, (1, largest), work)?, None), largest),
        },
    };
    let sizes = Rc::new(sizes);
    work.memo.note::<KnownLosses>().0.insert(key, (sizes.clone(), reach));
    Ok(sizes)
}

pub(super) fn one_by_one(
    game: &Game,
    convention: Convention,
    (least, greatest): (u64, u64),
    work: &mut Work<'_>,
) -> Result<Vec<u64>> {
    if greatest.saturating_sub(least) >= limits::starts() {
        let detail = format!(
            "In this game each size must be solved by itself, and the limit is {} sizes.",
            limits::starts()
        );
        return Err(Error::beyond_limits(detail));
    }
    let ranges = Ranges::new(vec![(least, greatest)], false);
    let starts = Starts { game, convention, states: States::Within(&ranges, None) };
    let (oracle, mut losing) = (Oracle::of(starts, work)?, Vec::new());
    let judged = work.metered(limits::fuel(), |fuel| {
        starts.for_each(fuel, |start| {
            let verdict =
                oracle.verdict(start, HORIZON, fuel)?.ok_or_else(|| start.halted(Stop::TooManyPositions))?;
            losing.extend((verdict.status == Status::Loss).then_some(start.piles[0]));
            Ok(())
        })
    })?;
    judged.map(|()| losing).map_err(|halt| oracle.refusal(Some(halt)))
}
