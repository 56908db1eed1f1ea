//! One face for the two methods: what a pile's value is, and which takes reach a given value.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::tables::Ladder;
use crate::budget::steps;
use crate::error::{Code, Error, Result};
use crate::game::{Nimber, Period, Sizes};
use crate::games::subtraction::Takes;
use crate::games::subtraction::congruence::Formula;
use crate::games::subtraction::tables::Table;
use crate::solve::{Method, Work};

impl Method {
    /// The method asked for, or else congruence wherever it applies.
    pub fn for_takes(asked: Option<Self>, takes: &Takes) -> Result<Self> {
        match (asked, Formula::of(takes)) {
            (Some(Self::Graph), _) | (None, None) => Ok(Self::Graph),
            (_, Some(_)) => Ok(Self::Congruence),
            (Some(_), None) => Err(Error::new(
                Code::MethodNotApplicable,
                "The congruence method needs takes from min to m with no gaps, or powers_of_two. Use the method graph or auto.",
            )
            .at("method")),
        }
    }
}

/// The Grundy values of one pile, for every size up to the one that it was made for.
#[derive(Clone, Debug)]
pub enum Valuer {
    Formula(Formula),
    Table(Arc<Table>),
}

impl Valuer {
    /// With no method given, by formula if there is one.
    pub fn new(takes: &Takes, largest: u64, method: Option<Method>, work: &mut Work<'_>) -> Result<Self> {
        match Formula::of(takes) {
            Some(formula) if method != Some(Method::Graph) => Ok(Self::Formula(formula)),
            _ => work.table(&Ladder::of(takes), largest).map(Self::Table),
        }
    }

    pub fn value(&self, size: u64) -> Nimber {
        match self {
            Self::Formula(formula) => formula.value(size),
            Self::Table(table) => table.value(size),
        }
    }

    /// The period, if a formula or the sizes up to `size` prove it.
    pub fn period_proven_by(&self, size: u64) -> Option<Period> {
        match self {
            Self::Formula(formula) => formula.period(),
            Self::Table(table) => table.period_proven_by(size),
        }
    }

    /// Reports, ascending, the runs of takes that leave a pile with this value.
    pub fn takes_to(
        &self,
        takes: &Takes,
        size: u64,
        value: Nimber,
        mut found: impl FnMut(RangeInclusive<u64>),
    ) {
        match self {
            Self::Formula(formula) => formula.takes_to(takes, size, value, found),
            Self::Table(table) => table.takes_to(size, value, |take| found(take..=take)),
        }
    }

    /// The first of these sizes that has the value or, if `equal` is false, has another.
    pub fn first(
        &self,
        value: Nimber,
        equal: bool,
        sizes: RangeInclusive<u64>,
        work: &mut Work<'_>,
    ) -> Result<Option<u64>> {
        match self {
            Self::Formula(formula) if equal => Ok(formula.first_with(value, sizes)),
            Self::Formula(formula) => Ok(formula.first_without(value, sizes)),
            Self::Table(table) => {
                let (from, last) = (*sizes.start(), *sizes.end());
                let most = table.needed_for(last).min(last.saturating_sub(from));
                let first = table.first_where(sizes, |other| (other == value) == equal);
                work.spend(first.map_or(most, |first| first - from))?;
                Ok(first)
            }
        }
    }

    /// The sizes with this value, as far as `largest` at least.
    pub fn sizes_with(&self, value: Nimber, largest: u64, work: &mut Work<'_>) -> Result<Sizes> {
        let table = match self {
            Self::Formula(formula) => return Ok(formula.sizes_with(value)),
            Self::Table(table) => table,
        };
        let period = table.period_proven_by(largest);
        let end = period.map_or(largest + 1, |period| period.start + period.length);
        work.spend(end * steps::TRIED_MOVE)?;
        Ok(Sizes::of((0..end).filter(|&size| table.value(size) == value), period))
    }
}
