//! Rules on a caller's own condition for "the player to move loses".

use std::rc::Rc;
use std::sync::Arc;

use super::small_starts::{FEW, MANY, SmallStarts};
use super::{Inquiry, Theorem, blamed_on};
use crate::error::Result;
use crate::game::{Fuel, Status, Stop};
use crate::games::described::Predicate;
use crate::solve::Work;
use crate::theory::{Agreement, Kernel};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ruling {
    Proved,
    /// The least start at which the claim is wrong, with its true status.
    Refuted(Vec<u64>, Status),
    Undecided,
}

impl Inquiry {
    /// Each way of testing the claim may burn `allowance`.
    ///
    /// Also gives the theorem, if the claim has turned out to be one that no guess had found.
    pub(super) fn rule_on(
        &self,
        claim: &Predicate,
        theorem: Option<&Theorem>,
        allowance: u64,
        work: &mut Work<'_>,
    ) -> Result<(Ruling, Option<Theorem>)> {
        let is_the_claim =
            |own: String| Predicate::new(&own, self.piles).is_ok_and(|own| own.condition == claim.condition);
        if theorem.and_then(Theorem::by_values).is_some_and(is_the_claim) {
            return Ok((Ruling::Proved, None));
        }
        if let Some((theorem, losses)) = theorem.and_then(|theorem| Some((theorem, theorem.losses.as_ref()?)))
        {
            let compare = |fuel: &Fuel| losses.compare(claim, self.within.as_ref(), fuel);
            match work.try_within(allowance, compare)? {
                Some(Agreement::Everywhere) => return Ok((Ruling::Proved, None)),
                Some(Agreement::NotAt(start)) => {
                    let status = work.metered(allowance, |fuel| {
                        theorem.status(&start, fuel).map_err(|stop| stop.at(&start))
                    })??;
                    return Ok((first_mistake(claim, [(&start, status)], allowance, work)?, None));
                }
                None => {}
            }
        }
        for count in [FEW, MANY] {
            let Some(small) = self.small_starts(theorem, count, work)? else { break };
            match first_mistake(
                claim,
                small.piles.iter().zip(small.statuses.iter().copied()),
                allowance,
                work,
            )? {
                Ruling::Undecided => {}
                ruling => return Ok((ruling, None)),
            }
        }
        if theorem.is_some() {
            Ok((Ruling::Undecided, None))
        } else {
            self.test_as_a_guess(claim, allowance, work)
        }
    }

    fn test_as_a_guess(
        &self,
        claim: &Predicate,
        allowance: u64,
        work: &mut Work<'_>,
    ) -> Result<(Ruling, Option<Theorem>)> {
        let Some(game) = &self.game.description else { return Ok((Ruling::Undecided, None)) };
        let test = |fuel: &Fuel| {
            Kernel::test(game, self.convention, self.piles, claim, fuel).ok_or(Stop::BeyondProof)
        };
        Ok(match work.try_within(allowance, test)? {
            Some((Agreement::Everywhere, Some(kernel))) => {
                (Ruling::Proved, Some(Theorem::of_a_kernel(Arc::new(kernel), self.convention)))
            }
            Some((Agreement::NotAt(start), _))
                if !self.keep_within(vec![start.clone()], work)?.is_empty() =>
            {
                let mut holds = claim.tester();
                let claimed = work.metered(allowance, |fuel| holds(&start, fuel))?;
                let status = |loses| if loses { Status::Win } else { Status::Loss };
                (claimed.map_or(Ruling::Undecided, |loses| refuted(&start, status(loses))), None)
            }
            _ => (Ruling::Undecided, None),
        })
    }

    /// Kept for as long as the inquiry is, since a class sends many claims.
    pub(super) fn small_starts(
        &self,
        theorem: Option<&Theorem>,
        count: u64,
        work: &mut Work<'_>,
    ) -> Result<Option<Rc<SmallStarts>>> {
        let kept = &self.tables[usize::from(count > FEW)];
        if kept.get().is_none() {
            _ = kept.set(SmallStarts::of(self, theorem, count, work)?.map(Rc::new));
        }
        Ok(kept.get().cloned().flatten())
    }
}

/// Undecided if there is none. A claim that has no value at some start is at fault.
pub(super) fn first_mistake<'a>(
    claim: &Predicate,
    starts: impl IntoIterator<Item = (&'a Vec<i64>, Status)>,
    allowance: u64,
    work: &mut Work<'_>,
) -> Result<Ruling> {
    let mut holds = claim.tester();
    let found = work.metered(allowance, |fuel| {
        for (start, status) in starts {
            if holds(start, fuel)? != (status == Status::Loss) {
                return Ok(refuted(start, status));
            }
        }
        Ok(Ruling::Undecided)
    })?;
    found.or_else(|halt| if halt.is_fault() { Err(blamed_on("claim", halt)) } else { Ok(Ruling::Undecided) })
}

fn refuted(start: &[i64], status: Status) -> Ruling {
    Ruling::Refuted(start.iter().map(|size| size.cast_unsigned()).collect(), status)
}
