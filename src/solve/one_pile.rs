//! The values of one pile over a range of sizes.

use super::losing_sizes::one_by_one;
use super::pile_values::{Independence, PileValues};
use super::subtraction::Ladder;
use super::{Method, Starts, States, Valuer, Work};
use crate::budget::steps;
use crate::error::{Code, Error, Result};
use crate::game::{Convention, Nimber, Period, Ranges, Tally, limits};
use crate::games::Game;
use crate::games::subtraction::Takes;

/// The value that makes a lone pile a loss.
pub fn losing_value(convention: Convention) -> Nimber {
    Tally::default().losing_complement(convention)
}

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
        work.exert(count * steps::PILE)?;
        let last = (from + count - 1).min(limits::SIZE);
        match game {
            Game::Subtraction(rules) => {
                Self::of_takes(&rules.takes(0), convention, (from, last), method, work)
            }
            Game::Ruleset(ruleset) => {
                let by_formula = (Method::for_ruleset(method, &**ruleset)? == Method::Formula)
                    .then(|| PileValues::by_formula(ruleset));
                let period = ruleset
                    .labeller()
                    .map(|labeller| work.seek_period(&**ruleset, labeller))
                    .transpose()?
                    .flatten();
                let range = Self::of_ruleset(game, convention, (from, last), by_formula.flatten(), work)?;
                Ok(Self { period: period.or(range.period), ..range })
            }
        }
    }

    fn of_ruleset(
        game: &Game,
        convention: Convention,
        (from, last): (u64, u64),
        by_formula: Option<PileValues>,
        work: &mut Work<'_>,
    ) -> Result<Self> {
        work.memo.used_graph_method |= by_formula.is_none();
        let ranges = Ranges::new(vec![(from, last)], false);
        let starts = Starts { game, convention, states: States::Within(&ranges, None) };
        let values = match by_formula
            .map_or_else(|| PileValues::of(starts, work), |values| Ok(Independence::Valued(values)))?
        {
            Independence::Valued(values) => values,
            Independence::TooLarge(halt) => return Err(halt.into()),
            Independence::Lacking => {
                let detail = "These rules give a pile no Grundy value: that needs moves that only shrink one pile, with no end clause, memory or word about other piles. /v1/survey lists the losing sizes of any game.";
                // A fault of the rules is the better answer, if there is one.
                let fault = game
                    .rules()
                    .traits()
                    .separate_piles
                    .then(|| one_by_one(game, convention, (from, last), work));
                let fault = fault.and_then(Result::err).filter(|error| error.code != Code::BeyondLimits);
                return Err(
                    fault.unwrap_or_else(|| Error::new(Code::MethodNotApplicable, detail).at("ruleset"))
                );
            }
        };
        let losing = match convention {
            Convention::Normal => (from..=last).filter(|&size| values.value(size) == Nimber::ZERO).collect(),
            Convention::Misere => one_by_one(game, convention, (from, last), work)?,
        };
        Ok(Self {
            from,
            values: (from..=last).map(|size| values.value(size)).collect(),
            losing,
            period: values.period,
        })
    }

    fn of_takes(
        takes: &Takes,
        convention: Convention,
        (from, last): (u64, u64),
        method: Option<Method>,
        work: &mut Work<'_>,
    ) -> Result<Self> {
        let method = Method::for_takes(method, takes)?;
        // The period belongs to the rules, so it is sought in a table of fixed length, whatever the range.
        let ladder = Ladder::of(takes);
        let largest = if ladder.may_prove_period() { last.max(ladder.short) } else { last };
        let valuer = Valuer::new(takes, largest, Some(method), work)?;

        let values: Vec<Nimber> = (from..=last).map(|size| valuer.value(size)).collect();
        let losing = (from..).zip(&values).filter(|&(_, &value)| value == losing_value(convention));
        let losing = losing.map(|(size, _)| size).collect();
        Ok(Self { from, values, losing, period: valuer.period_proven_by(largest) })
    }
}
