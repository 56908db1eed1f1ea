//! One face for every source of a pile's values: a formula, a table, or the sizes that play can reach.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::ladder::Ladder;
use crate::budget::steps;
use crate::error::Result;
use crate::game::{Formula, Nimber, Period, PileTable, Sizes, limits};
use crate::games::subtraction::Takes;
use crate::games::subtraction::congruence::Congruence;
use crate::graph::Reached;
use crate::solve::Work;
use crate::theory::{PileTheorem, Values};

#[derive(Clone)]
pub struct PileValues {
    source: Source,
    /// Every size up to this one has a value, whichever table the cache held.
    pub known_to: Option<u64>,
    /// The period, if those sizes prove it. That too must not depend on the cache.
    pub period: Option<Period>,
}

#[derive(Clone)]
enum Source {
    Congruence(Congruence),
    Formula(Arc<dyn Formula>),
    Table(Arc<PileTable>),
    Reached(Arc<Reached>),
    Proved(Arc<PileTheorem>),
}

impl PileValues {
    /// Takes the values from the congruence where it applies, unless the graph method is wanted.
    pub fn of_takes(takes: &Takes, largest: u64, by_graph: bool, work: &mut Work<'_>) -> Result<Self> {
        if !by_graph && let Some(congruence) = Congruence::of(takes) {
            return Ok(Self {
                source: Source::Congruence(congruence),
                known_to: Some(largest),
                period: congruence.period(),
            });
        }
        let table = work.table(&Ladder::of(takes), largest)?;
        Ok(Self::tabled(table.values.clone(), largest, table.period_proven_by(largest)))
    }

    pub(in crate::solve) fn by_formula(formula: &Arc<dyn Formula>) -> Option<Self> {
        formula.value(0).map(|_| Self {
            source: Source::Formula(formula.clone()),
            known_to: None,
            period: None,
        })
    }

    pub(super) fn tabled(table: Arc<PileTable>, largest: u64, period: Option<Period>) -> Self {
        Self { source: Source::Table(table), known_to: Some(largest), period }
    }

    pub(super) fn reached(values: Arc<Reached>) -> Self {
        Self { source: Source::Reached(values), known_to: None, period: None }
    }

    pub(in crate::solve) fn proved(theorem: Arc<PileTheorem>) -> Self {
        Self {
            known_to: Some(limits::SIZE),
            period: theorem.values.period(),
            source: Source::Proved(theorem),
        }
    }

    /// What one value costs, in steps of fuel, where that is more than looking it up.
    pub fn steps_each(&self) -> u64 {
        if let Source::Proved(theorem) = &self.source { theorem.values.steps_each() } else { 0 }
    }

    /// The values in a form that holds for every size, if they have one.
    pub fn closed_form(&self) -> Option<Values> {
        match (&self.source, self.period) {
            (Source::Congruence(congruence), _) => {
                Some(Values::Runs { modulus: congruence.modulus(), run: congruence.run() })
            }
            (_, period) => period.map(|period| {
                let first = (0..period.start + period.length).map(|size| self.value(size).0).collect();
                Values::Periodic { first, period, step: 0 }
            }),
        }
    }

    pub fn congruence(&self) -> Option<Congruence> {
        if let Source::Congruence(congruence) = self.source { Some(congruence) } else { None }
    }

    /// The value of a size that play can reach.
    #[inline]
    pub fn value(&self, size: u64) -> Nimber {
        let value = match &self.source {
            Source::Congruence(congruence) => Some(congruence.value(size)),
            Source::Formula(formula) => formula.value(size),
            Source::Table(table) => table.value(size),
            Source::Proved(theorem) => Some(Nimber(theorem.values.of(size))),
            Source::Reached(values) => values.get(&size).map(|&value| Nimber(value.into())),
        };
        value.expect("a size that play can reach")
    }

    pub fn digit_sum(&self, piles: impl IntoIterator<Item = u64>) -> Nimber {
        piles.into_iter().fold(Nimber::ZERO, |sum, size| sum ^ self.value(size))
    }

    /// Reports, ascending, the runs of takes that leave a pile with this value.
    pub fn takes_to(
        &self,
        takes: &Takes,
        size: u64,
        value: Nimber,
        mut found: impl FnMut(RangeInclusive<u64>),
    ) {
        if let (Some(congruence), &Takes::Range { min, max }) = (self.congruence(), takes) {
            return congruence.takes_to(min, max, size, value).into_iter().for_each(found);
        }
        // One division for the pile spares one for each take.
        let size = if let Source::Table(table) = &self.source { table.fold(size) } else { size };
        takes.up_to(size).filter(|take| self.value(size - take) == value).for_each(|take| found(take..=take));
    }

    /// The first of these sizes that has the value or, if `equal` is false, has another.
    pub fn first(
        &self,
        value: Nimber,
        equal: bool,
        sizes: RangeInclusive<u64>,
        work: &mut Work<'_>,
    ) -> Result<Option<u64>> {
        match self.congruence() {
            Some(congruence) if equal => Ok(congruence.first_with(value, sizes)),
            Some(congruence) => Ok(congruence.first_without(value, sizes)),
            None => {
                let (from, last) = sizes.into_inner();
                let last =
                    self.period.map_or(last, |period| last.min(from.max(period.start) + period.length));
                let first = (from..=last).find(|&size| (self.value(size) == value) == equal);
                work.spend(first.unwrap_or(last).saturating_sub(from) / steps::TABLE_ARCS_IN_A_STEP)
                    .map(|()| first)
            }
        }
    }

    /// The sizes with this value, as far as `largest` at least.
    pub fn sizes_with(&self, value: Nimber, largest: u64, work: &mut Work<'_>) -> Result<Sizes> {
        if let Some(congruence) = self.congruence() {
            return Ok(congruence.sizes_with(value));
        }
        let end = self.period.map_or(largest + 1, |period| period.start + period.length);
        work.spend(end * steps::TRIED_MOVE)?;
        Ok(Sizes::of((0..end).filter(|&size| self.value(size) == value), self.period))
    }
}
