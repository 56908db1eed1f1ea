//! The Grundy values of a ruleset's piles, where those are independent games.

use std::sync::Arc;

use super::cache::Cached;
use super::tasks::Task;
use super::{Starts, Work, limits};
use crate::error::Result;
use crate::game::{Fuel, Halt, Nimber, Period, PileTable, Rules, Ruleset, Run, Stop};
use crate::games::Game;
use crate::graph::{Labels, Obstacle};
use crate::hashing::Digest;

#[derive(Clone)]
pub struct PileValues {
    source: Source,
    /// Every size up to this one has a value, whichever table the cache held.
    pub(super) labelled_to: Option<u64>,
    /// Only if sizes beyond its proof were asked about, for the same reason.
    pub(super) period: Option<Period>,
}

#[derive(Clone)]
enum Source {
    Labels(Arc<Labels>),
    Table(Arc<PileTable>),
    Formula(Arc<dyn Ruleset>),
}

pub(super) enum Independence {
    Valued(PileValues),
    /// Also where the rules are at fault, which a search will report.
    Lacking,
    TooLarge(Halt),
}

impl Cached for Labels {
    fn weight(&self) -> usize {
        self.bytes()
    }
}

impl PileValues {
    pub(super) fn of(starts: Starts<'_>, work: &mut Work<'_>) -> Result<Independence> {
        let (rules, largest) = (starts.game.rules(), starts.largest_pile());
        if !rules.traits().separate_piles {
            return Ok(Independence::Lacking);
        }
        if let Game::Ruleset(ruleset) = starts.game
            && let Some(labeller) = ruleset.labeller()
        {
            let table = work.pile_table(rules, labeller, largest)?;
            let period = table.period_before(largest);
            return Ok(Independence::Valued(Self {
                period,
                ..Self::new(Source::Table(table), Some(largest))
            }));
        }
        let mut fuel = limits::fuel();
        if every_size_may_fit(rules, largest, work)? {
            match every_size(rules, largest, work)? {
                Ok(labels) if labels.value(largest).is_some() => {
                    return Ok(Independence::Valued(Self::new(Source::Labels(labels), Some(largest))));
                }
                Ok(labels) if matches!(*labels, Labels::Every(_, Some(Obstacle::Growth))) => {
                    return Ok(Independence::Lacking);
                }
                // The size at fault may be one that play never reaches.
                Ok(_) => {}
                Err(_) => fuel /= 8,
            }
        }
        Ok(match reached_sizes(starts, fuel, work)? {
            Ok(labels) => Independence::Valued(Self::new(Source::Labels(labels), None)),
            Err(halt) if halt.is_fault() || halt.stop == Stop::Enough => Independence::Lacking,
            Err(halt) => Independence::TooLarge(halt),
        })
    }

    pub(super) fn by_formula(ruleset: &Arc<dyn Ruleset>) -> Option<Self> {
        ruleset.formula()?.value(0).map(|_| Self::new(Source::Formula(ruleset.clone()), Some(u64::MAX)))
    }

    fn new(source: Source, labelled_to: Option<u64>) -> Self {
        Self { source, labelled_to, period: None }
    }

    /// Of a size that play can reach.
    #[inline]
    pub fn value(&self, size: u64) -> Nimber {
        let value = match &self.source {
            Source::Labels(labels) => labels.value(size),
            Source::Table(table) => table.value(size),
            Source::Formula(ruleset) => ruleset.formula().and_then(|formula| formula.value(size)),
        };
        value.expect("a size that play can reach")
    }

    pub fn digit_sum(&self, piles: impl IntoIterator<Item = u64>) -> Nimber {
        piles.into_iter().fold(Nimber::ZERO, |sum, size| sum ^ self.value(size))
    }
}

/// Judges by the largest size, so as not to begin a table that cannot be finished.
fn every_size_may_fit(rules: &dyn Rules, largest: u64, work: &mut Work<'_>) -> Result<bool> {
    if largest > limits::labelled_size() {
        return Ok(false);
    }
    // The smaller sizes cost less, by about a half.
    let (share, mut moves) = (3 * limits::fuel() / (largest + 1), 0_u64);
    if share > 100_000 {
        return Ok(true);
    }
    let tried = work.metered(share, |fuel| {
        let mut count = |run: &Run<'_>| {
            moves = moves.saturating_add(run.count);
            Ok(())
        };
        rules.mover().moves(&[largest.cast_signed()], &mut count, fuel).map_err(|stop| stop.at(&[]))
    })?;
    Ok(tried.map_or_else(|halt| halt.is_fault(), |()| moves <= share / 2))
}

fn every_size(rules: &dyn Rules, largest: u64, work: &mut Work<'_>) -> Result<Result<Arc<Labels>, Halt>> {
    let family = Digest::of(&("every size", rules.id()));
    let task = Task::new(family, &largest, limits::fuel());
    let label = |fuel: &Fuel| match Labels::up_to(largest, &mut *rules.mover(), fuel) {
        Labels::Every(_, Some(Obstacle::Stopped(halt))) if halt.stop == Stop::OutOfFuel => Err(halt),
        labels => Ok(labels),
    };
    work.solve_once(&task, |labels: &Labels| labels.settle(largest), label)
}

/// Growth stops this with `Stop::Enough`.
fn reached_sizes(starts: Starts<'_>, fuel: u64, work: &mut Work<'_>) -> Result<Result<Arc<Labels>, Halt>> {
    let rules = starts.game.rules();
    let task = Task::new(Digest::of(&("reached sizes", rules.id(), fuel)), &starts.states, fuel);
    let will_do = |labels: &Labels| {
        starts.only().is_some_and(|start| start.piles.iter().all(|&size| labels.value(size).is_some()))
    };
    let label = |fuel: &Fuel| {
        let mut sizes = foldhash::HashSet::default();
        starts.for_each(fuel, |start| {
            sizes.extend(&start.piles);
            Ok(())
        })?;
        let labels = Labels::reached_from(sizes, limits::search().positions, &mut *rules.mover(), fuel);
        labels.map_err(
            |obstacle| if let Obstacle::Stopped(halt) = obstacle { halt } else { Stop::Enough.at(&[]) },
        )
    };
    work.solve_once(&task, will_do, label)
}
