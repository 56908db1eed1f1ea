//! The misère values of independent piles: by the rule for tame games, or from a quotient.

use std::sync::Arc;

use super::every_size_should_fit;
use crate::error::Result;
use crate::game::{Fuel, Rules, Stop};
use crate::games::octal::Octal;
use crate::graph::misere::{Quotient, Tame};
use crate::graph::{Obstacle, label_reached};
use crate::hashing::Digest;
use crate::solve::cache::Cached;
use crate::solve::tasks::Task;
use crate::solve::{Starts, Work, limits};

/// Up to here a quotient is sought for just the size that is asked, since one size more may cost many times as much.
const EXACT_SIZES: u64 = 32;

impl Cached for Tame {
    fn weight(&self) -> usize {
        self.bytes()
    }
}

impl Cached for Quotient {
    fn weight(&self) -> usize {
        self.bytes()
    }
}

/// None unless all that play can reach from the starts is shown to be tame.
pub fn tame(starts: Starts<'_>, work: &mut Work<'_>) -> Result<Option<Arc<Tame>>> {
    let rules = starts.game.plainest_rules();
    let largest = starts.largest_pile();
    let stopped = |stop: Stop| stop.at(&[]);
    // Each size has two values to find, so half as many fit.
    if every_size_should_fit(rules, largest, limits::fuel() / 2, work)? {
        let task = Task::new(Digest::of(&("tame", rules.id())), &largest, limits::fuel());
        let label = |fuel: &Fuel| Tame::up_to(largest, &mut *rules.mover(), fuel).map_err(stopped);
        let covers = |tame: &Tame| tame.value(largest).is_some();
        return Ok(work.solve_once(&task, covers, label)?.ok().filter(|tame| covers(tame)));
    }
    // Play may reach few sizes.
    let label = |fuel: &Fuel| {
        let piles = starts.sizes(fuel)?;
        let reached = label_reached(piles, limits::SHORT_SEARCH.positions, &mut *rules.mover(), fuel);
        let reached = reached.map_err(|obstacle| match obstacle {
            Obstacle::Stopped(halt) => halt,
            Obstacle::Growth => stopped(Stop::BeyondProof),
        })?;
        let mut sizes: Vec<u64> = reached.into_keys().collect();
        sizes.sort_unstable();
        Tame::on(&sizes, &mut *rules.mover(), fuel).map_err(stopped)
    };
    let task =
        Task::new(Digest::of(&("tame where reached", rules.id())), &starts.states, limits::GLANCE.steps);
    Ok(work.solve_once(&task, |_| false, label)?.ok())
}

/// Finds a quotient as far towards `largest` as its allowance goes. `octal` is the same game, if it has such a code.
pub fn quotient(
    rules: &dyn Rules,
    octal: Option<&Octal>,
    largest: u64,
    work: &mut Work<'_>,
) -> Result<Option<Arc<Quotient>>> {
    let may_repeat = octal.is_some_and(Octal::may_repeat);
    let sought = match largest {
        ..=EXACT_SIZES => largest,
        _ if may_repeat => limits::QUOTIENT_PERIOD_SIZES,
        _ if largest <= limits::QUOTIENT_SIZES => largest.next_power_of_two(),
        _ => return Ok(None),
    };
    let allowance = limits::quotient_fuel();
    let find = |fuel: &Fuel| {
        let period_of = |values: &[u16]| octal?.period_of(values);
        Quotient::find(sought, period_of, &mut *rules.mover(), allowance, fuel).map_err(|stop| stop.at(&[]))
    };
    // The last check costs no more than the search did.
    let task = Task::new(Digest::of(&("quotient", rules.id(), may_repeat)), &sought, 2 * allowance);
    Ok(work.solve_once(&task, |_| false, find)?.ok())
}
