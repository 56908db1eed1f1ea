//! Puts the losses as a short condition: one that is proved to be the theorem's, or else only a pattern.

use super::claim::first_mistake;
use super::small_starts::{FEW, MANY, by_theorem};
use super::{Inquiry, Ruling, Theorem};
use crate::error::{Result, optional};
use crate::game::{Convention, Fuel, Status};
use crate::games::described::Predicate;
use crate::solve::{Work, limits};
use crate::theory::{Agreement, Sample, shorten};

/// A guess is mended so many times by the start at which it fails.
const TRIES: usize = 4;
/// A condition with so few characters for each pile is kept, and no shorter one is sought.
const SHORT_FOR_A_PILE: usize = 16;
/// A condition with more characters is no use to a reader.
const LONGEST: usize = 400;

impl Inquiry {
    pub(in crate::solve) fn proved_condition(
        &self,
        theorem: &Theorem,
        work: &mut Work<'_>,
    ) -> Result<Option<String>> {
        let by_values = theorem.by_values().filter(|text| text.len() <= LONGEST);
        // The misère rule of several piles is long, but a shorter one would hide the theorem.
        let is_the_misere_rule =
            self.convention == Convention::Misere && self.piles > 1 && self.within.is_none();
        let is_plain = |text: &String| {
            (is_the_misere_rule || text.len() <= SHORT_FOR_A_PILE * self.piles) && !text.contains(['[', '/'])
        };
        if by_values.as_ref().is_some_and(is_plain) {
            return Ok(by_values);
        }
        let Some(losses) = &theorem.losses else {
            return Ok(by_values);
        };
        let mut starts = self.keep_within(Sample::corner_points(self.piles), work)?;
        for _ in 0..TRIES {
            let Some(statuses) = by_theorem(theorem, &starts, work)? else { break };
            let Some(guess) = self.guess(&starts, &statuses, work)? else { break };
            let compare = |fuel: &Fuel| losses.compare(&guess, self.within.as_ref(), fuel);
            match work.try_within(limits::claim_fuel(), compare)? {
                Some(Agreement::Everywhere) => {
                    return Ok(by_values
                        .filter(|text| 2 * text.len() < guess.text.len())
                        .or(Some(guess.text)));
                }
                Some(Agreement::NotAt(start)) => starts.push(start),
                None => break,
            }
        }
        Ok(by_values)
    }

    /// Guesses a condition, and gives with it the largest pile up to which every start fits.
    pub(super) fn pattern(&self, work: &mut Work<'_>) -> Result<Option<(Predicate, u64)>> {
        let Some(guess) = self.guess_from_few(work)? else { return Ok(None) };
        let Some(all) = self.small_starts(None, MANY, work)?.or(self.small_starts(None, FEW, work)?) else {
            return Ok(None);
        };
        let mistake = optional(first_mistake(
            &guess,
            all.piles.iter().zip(all.statuses.iter().copied()),
            limits::claim_fuel(),
            work,
        ))?;
        let largest = all.total.unsigned_abs() / self.piles as u64;
        let fits = mistake == Some(Ruling::Undecided) && largest > 0;
        Ok(fits.then_some((guess, largest)))
    }

    /// A condition that fits the few smallest starts.
    pub(in crate::solve) fn guess_from_few(&self, work: &mut Work<'_>) -> Result<Option<Predicate>> {
        /// The terms that are tried double with each pile.
        const MOST_PILES: usize = 7;
        match self.small_starts(None, FEW, work)? {
            Some(few) if self.piles <= MOST_PILES => self.guess(&few.piles, &few.statuses, work),
            _ => Ok(None),
        }
    }

    /// The largest pile up to which the few smallest starts leave none out. They must have been solved.
    pub(in crate::solve) fn largest_of_few(&self) -> u64 {
        self.tables[0]
            .get()
            .and_then(Option::as_ref)
            .map_or(0, |few| few.total.unsigned_abs() / self.piles as u64)
    }

    fn guess(
        &self,
        starts: &[Vec<i64>],
        statuses: &[Status],
        work: &mut Work<'_>,
    ) -> Result<Option<Predicate>> {
        let losing: Vec<bool> = statuses.iter().map(|&status| status == Status::Loss).collect();
        let guess = |fuel: &Fuel| shorten(starts, &losing, Sample::corner(self.piles).1, fuel);
        let text = work.try_within(limits::claim_fuel(), guess)?.flatten();
        Ok(text.and_then(|text| Predicate::new(&text, self.piles).ok().map(|guess| guess.written(text))))
    }
}
