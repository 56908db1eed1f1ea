//! Compares a condition on starts with the losses, at every size.

use super::automata::{Automaton, Linear, Numeration, Solutions, Statement, Workshop};
use super::guess::repeating;
use super::sample::Sample;
use super::translate::{Names, Translator};
use crate::game::limits::SIZE;
use crate::game::{Fuel, Sizes, Status, Stop};
use crate::games::described::Predicate;
use crate::games::octal::least_period;

/// The starts that lose. Their piles are the first tracks.
#[derive(Clone)]
pub struct Losses {
    pub piles: usize,
    pub set: Automaton,
}

pub enum Agreement {
    Everywhere,
    /// The least start at which the condition is wrong, or has no value.
    NotAt(Vec<i64>),
}

impl Losses {
    pub fn contains(&self, piles: &[i64]) -> bool {
        self.set.accepts(&Vec::from_iter(piles.iter().map(|size| size.cast_unsigned())))
    }

    /// The starts that have this status, or all of them.
    pub fn with_status(&self, status: Option<Status>, fuel: &Fuel) -> Result<Automaton, Stop> {
        let workshop = Workshop { numeration: self.set.numeration, fuel };
        let all = workshop.everything(self.piles)?;
        match status {
            None => Ok(all),
            Some(Status::Loss) => Ok(self.set.clone()),
            Some(Status::Win) => workshop.without(&all, &self.set),
            Some(Status::Draw) => workshop.without(&all, &all),
        }
    }

    /// The lone piles that lose. Fails unless they are few, or repeat with a short period.
    pub fn as_sizes(&self, fuel: &Fuel) -> Result<Sizes, Stop> {
        const MOST_LISTED: usize = 10_000;
        let members = Solutions::up_to(&self.set, SIZE, fuel)?;
        let workshop = Workshop { numeration: self.set.numeration, fuel };
        if members.count() <= MOST_LISTED as u128 {
            return Ok(Sizes::of(members.page(0, MOST_LISTED, fuel)?.concat(), None));
        }
        let first = Sample::of(Sample::cube(MOST_LISTED, 1), fuel, |pile| Ok(self.contains(pile)))?;
        if self.set.numeration == Numeration::Fibonacci {
            return Err(Stop::BeyondProof);
        }
        let period = least_period(&first.marks, 0).ok_or(Stop::BeyondProof)?;
        if !workshop.difference(&self.set, &repeating(&first, &[Some(period)], workshop)?)?.is_empty() {
            return Err(Stop::BeyondProof);
        }
        Ok(Sizes::of(
            (0..period.start + period.length).filter(|&size| self.set.accepts(&[size])),
            Some(period),
        ))
    }

    /// Among the starts that are `within` some other condition. Fails where that cannot be decided.
    pub fn compare(
        &self,
        claim: &Predicate,
        within: Option<&Predicate>,
        fuel: &Fuel,
    ) -> Result<Agreement, Stop> {
        let workshop = Workshop { numeration: self.set.numeration, fuel };
        let right_losses = workshop.and(&self.set, &set_of(claim, true, self.piles, workshop)?)?;
        let right_wins = workshop.without(&set_of(claim, false, self.piles, workshop)?, &self.set)?;
        let mut wrong = workshop.without(&workshop.not(&right_losses)?, &right_wins)?;
        if !wrong.is_empty()
            && let Some(within) = within
        {
            wrong = workshop.and(&wrong, &set_of(within, true, self.piles, workshop)?)?;
        }
        if wrong.is_empty() {
            Ok(Agreement::Everywhere)
        } else {
            least(&wrong, self.piles, workshop).map(Agreement::NotAt)
        }
    }
}

/// The starts at which the condition holds, or those at which it fails.
pub(super) fn set_of(
    predicate: &Predicate,
    holds: bool,
    piles: usize,
    workshop: Workshop<'_>,
) -> Result<Automaton, Stop> {
    let statement =
        Translator::new(workshop).condition(&predicate.condition, holds, &Names::of_start(piles))?;
    workshop.and(&workshop.everything(piles)?, &workshop.automaton(statement)?)
}

/// The least member, by total and then in dictionary order. Fails if every member has a total past the largest pile.
pub(super) fn least(set: &Automaton, piles: usize, workshop: Workshop<'_>) -> Result<Vec<i64>, Stop> {
    let total = (0..piles).fold(Linear::default(), |sum, pile| sum + Linear::of(pile));
    let is_total = workshop.automaton(Statement::equal(&Linear::of(piles), total))?;
    // Most are small, and short numbers are quicker.
    for bound in [1 << 10, SIZE] {
        let free: Vec<_> = [piles].into_iter().chain(0..piles).map(|track| (track, bound)).collect();
        if let Some(first) = Solutions::of(&[vec![set, &is_total]], &[], &free, workshop)?.from(0).next() {
            return Ok(first[1..].iter().map(|size| size.cast_signed()).collect());
        }
    }
    Err(Stop::BeyondProof)
}
