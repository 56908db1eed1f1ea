//! The values of one pile over a range of sizes.

use super::losing_sizes::one_by_one;
use super::solver::{Method, Need};
use super::values::Independence;
use super::{Starts, States, Work, pick};
use crate::budget::steps;
use crate::error::{Code, Error, Result};
use crate::game::{Convention, Nimber, Period, Ranges, limits};
use crate::games::Game;
use crate::text::language::phrase;

pub struct SizeRange {
    pub from: u64,
    pub values: Vec<Nimber>,
    pub losing: Vec<u64>,
    pub period: Option<Period>,
}

impl SizeRange {
    /// `count` sizes from `from`, or as many as there are up to the largest pile.
    pub fn of(
        game: &Game,
        convention: Convention,
        from: u64,
        count: u64,
        method: Option<Method>,
        work: &mut Work<'_>,
    ) -> Result<Self> {
        work.exert(count * steps::PILE);
        let last = (from + count - 1).min(limits::SIZE);
        let ranges = Ranges::new(vec![(from, last)], false);
        let starts = Starts { game, convention, states: States::Within(&ranges, None) };
        let values = match pick::pile_values(starts, method, Need::Period, work)? {
            Independence::Valued(values) => values,
            Independence::TooLarge(halt) => return Err(halt.into()),
            Independence::Lacking => {
                let hint = "A value needs moves that only shrink one pile, with no end clause, memory or word about other piles.";
                // A fault of the rules is the better answer, if there is one.
                let fault = game
                    .rules()
                    .traits()
                    .separate_piles
                    .then(|| one_by_one(game, convention, (from, last), work));
                let fault = fault.and_then(Result::err).filter(|error| error.code != Code::BeyondLimits);
                return Err(fault.unwrap_or_else(|| {
                    Error::new(Code::MethodNotApplicable, phrase!("no-grundy-values"))
                        .hinting(hint)
                        .at("ruleset")
                }));
            }
        };
        work.spend(count * values.steps_each() / 2)?;
        let losing = match convention {
            Convention::Normal => (from..=last).filter(|&size| values.value(size) == Nimber::ZERO).collect(),
            Convention::Misere => one_by_one(game, convention, (from, last), work)?,
        };
        let period = values.period;
        Ok(Self { from, values: (from..=last).map(|size| values.value(size)).collect(), losing, period })
    }
}
