//! "Which positions lose, at every size?"

mod claim;
mod examiner;
mod losing;
#[cfg(feature = "internals")]
pub mod probe;
mod small_starts;
mod theorem;

use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::Arc;

pub use self::claim::Ruling;
pub use self::examiner::Examiner;
pub(super) use self::examiner::Examiners;
use self::small_starts::{FEW, SmallStarts};
pub use self::theorem::{Basis, Theorem};
use super::solver::Need;
use super::values::Independence;
use super::{Starts, States, Work, limits, pick, proofs};
use crate::error::{Error, Result, optional};
use crate::game::{Convention, Fuel, Halt, Nimber, Ranges, Status};
use crate::games::Game;
use crate::games::described::Predicate;
use crate::graph::misere::Quotient;
use crate::theory::Cases;

/// So many losses show their pattern, and still fit a paragraph.
const LOSSES_SHOWN: usize = 40;
/// The values of 24 sizes are shown, as in an analysis.
const LAST_VALUED: u64 = 23;

/// The starts that are asked about.
pub struct Inquiry {
    pub game: Game,
    pub convention: Convention,
    pub piles: usize,
    pub within: Option<Predicate>,
    tables: [OnceCell<Option<Rc<SmallStarts>>>; 2],
}

pub struct Finding {
    pub theorem: Option<Theorem>,
    /// A condition for the losses. With no theorem, it is only a pattern.
    pub losing: Option<String>,
    /// The largest pile up to which a pattern was checked.
    pub checked_up_to: Option<u64>,
    /// The first losses, by total. None if not even small starts could be solved.
    pub first_losses: Option<Vec<Vec<i64>>>,
    pub ruling: Option<Ruling>,
    pub quotient: Option<Arc<Quotient>>,
    pub cases: Option<Cases>,
    /// The values of the sizes from 0 on, if the piles have values and no theorem gives them.
    pub first_values: Vec<Nimber>,
}

impl Inquiry {
    /// So many piles have a name in a condition.
    pub const MOST_PILES: usize = 20;

    pub fn new(game: Game, convention: Convention, piles: usize, within: Option<Predicate>) -> Self {
        Self { game, convention, piles, within, tables: Default::default() }
    }

    pub fn answer(&self, claim: Option<&Predicate>, work: &mut Work<'_>) -> Result<Finding> {
        let mut theorem = self.theorem(work)?;
        let mut ruling = None;
        if let Some(claim) = claim {
            let (own, proved) = self.rule_on(claim, theorem.as_ref(), limits::claim_fuel(), work)?;
            theorem = theorem.or(proved);
            ruling = Some(own);
        }
        let pattern = if theorem.is_none() { self.pattern(work)? } else { None };
        if let Some((pattern, _)) = &pattern {
            theorem = optional(self.rule_on(pattern, None, limits::claim_fuel(), work))?
                .and_then(|(_, proved)| proved);
        }
        let (losing, checked_up_to) = match (&theorem, pattern) {
            (Some(theorem), None) => (self.proved_condition(theorem, work)?, None),
            (_, Some((pattern, largest))) => (Some(pattern.text), theorem.is_none().then_some(largest)),
            (None, None) => (None, None),
        };
        let losing = match (losing, &ruling) {
            (None, Some(Ruling::Proved)) => claim.map(|claim| claim.text.clone()),
            (losing, _) => losing,
        };
        let first_losses = self.first_losses(theorem.as_ref(), work)?;
        let quotient = pick::misere_quotient(&self.game, self.convention, work)?;
        let cases = match theorem.as_ref().zip(losing.as_ref()) {
            Some((theorem, losing)) => self.cases(theorem, losing, work)?,
            None => None,
        };
        let first_values = if theorem.is_none() { self.first_values(work)? } else { Vec::new() };
        Ok(Finding { theorem, losing, checked_up_to, first_losses, ruling, quotient, cases, first_values })
    }

    fn first_values(&self, work: &mut Work<'_>) -> Result<Vec<Nimber>> {
        let Self { ref game, convention, .. } = *self;
        if convention == Convention::Misere || !game.rules().traits().separate_piles {
            return Ok(Vec::new());
        }
        let ranges = Ranges::new(vec![(0, LAST_VALUED)], false);
        let starts = Starts { game, convention, states: States::Within(&ranges, None) };
        Ok(match optional(pick::pile_values(starts, None, Need::Verdict, work))? {
            Some(Independence::Valued(values)) => (0..=LAST_VALUED).map(|size| values.value(size)).collect(),
            _ => Vec::new(),
        })
    }

    /// The prover's proof as cases, if its condition `losing` goes by remainders.
    pub(super) fn cases(
        &self,
        theorem: &Theorem,
        losing: &str,
        work: &mut Work<'_>,
    ) -> Result<Option<Cases>> {
        let traits = self.game.rules().traits();
        let kernel = match (&theorem.basis, &self.game.description) {
            _ if !losing.contains('%') => None,
            (Basis::Kernel(kernel), _) => Some(kernel.clone()),
            // A lone pile that cannot split needs no values.
            (Basis::Values(_, Some(_)), Some(game)) if self.piles == 1 && !traits.splits => {
                proofs::kernel(game, self.convention, 1, work)?
            }
            _ => None,
        };
        let Some(kernel) = kernel else { return Ok(None) };
        let split = |fuel: &Fuel| kernel.cases(self.within.as_ref(), traits.symmetric, fuel);
        Ok(work.try_within(limits::claim_fuel(), split)?.flatten())
    }

    /// Seeks a theorem for all starts. Failing that, one for the starts that are asked about, if play cannot leave
    /// them.
    fn theorem(&self, work: &mut Work<'_>) -> Result<Option<Theorem>> {
        let whole = pick::theorem(&self.game, self.convention, self.piles, work)?;
        let (None, Some(game), Some(region)) = (&whole, &self.game.description, &self.within) else {
            return Ok(whole);
        };
        let kernel = proofs::kernel_within(game, self.convention, self.piles, &[region], work)?;
        Ok(kernel.map(|kernel| Theorem::of_a_kernel(kernel, self.convention)))
    }

    /// Lists the first losses by total. None if not even small starts could be solved.
    pub(super) fn first_losses(
        &self,
        theorem: Option<&Theorem>,
        work: &mut Work<'_>,
    ) -> Result<Option<Vec<Vec<i64>>>> {
        Ok(self.small_starts(theorem, FEW, work)?.map(|small| {
            let losses =
                small.piles.iter().zip(&small.statuses).filter(|(_, status)| **status == Status::Loss);
            losses.map(|(start, _)| start.clone()).take(LOSSES_SHOWN).collect()
        }))
    }
}

/// A fault that the machine reports is told as one of the rules.
fn blamed_on(field: &str, halt: Halt) -> Error {
    Error::from(halt).at(field)
}
