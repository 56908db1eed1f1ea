//! Finds a quotient size by size. Most sizes can pretend to be a sum of earlier ones, and the others are the generators.

use super::check::{Check, Pair};
use super::for_each_move;
use super::learning::{Guess, Learner};
use super::monoid::{Element, IDENTITY, Monoid};
use super::outcomes::{MOST_GENERATORS, Word, letters, only, sum};
use crate::game::{Fuel, Mover, Stop};

/// A size that has had to change its sum so often becomes a generator, so that the changes end.
const MOST_CHANGES: u8 = 3;

pub struct Pretender<'a> {
    mover: &'a mut dyn Mover,
    learner: Learner,
    /// The sizes, in the order in which they became generators.
    generators: Vec<usize>,
    /// For each size, the sum of generators that it pretends to be.
    sums: Vec<Word>,
    changes: Vec<u8>,
    guess: Guess,
    check: Check,
    /// The values of the sizes that have passed the present check.
    values: Vec<Element>,
}

impl<'a> Pretender<'a> {
    pub fn new(mover: &'a mut dyn Mover, fuel: &Fuel) -> Result<Self, Stop> {
        let mut learner = Learner::default();
        let (guess, check) = learner.learn(fuel)?;
        Ok(Self {
            mover,
            learner,
            generators: Vec::new(),
            sums: Vec::new(),
            changes: Vec::new(),
            guess,
            check,
            values: Vec::new(),
        })
    }

    pub fn monoid(&self) -> &Monoid {
        &self.check.monoid
    }

    pub fn values(&self) -> &[Element] {
        &self.values
    }

    /// Goes on to the next size. True if that took a new monoid.
    pub fn extend(&mut self, fuel: &Fuel) -> Result<bool, Stop> {
        let size = self.sums.len();
        self.changes.push(0);
        if let Some(value) = self.fitting_value(size, None, fuel)? {
            self.sums.push(self.guess.sums[usize::from(value)]);
            self.values.push(value);
            return Ok(false);
        }
        self.sums.push(0);
        self.make_a_generator(size)?;
        while !self.learn_and_check(fuel)? {}
        Ok(true)
    }

    fn make_a_generator(&mut self, size: usize) -> Result<(), Stop> {
        if self.generators.len() == MOST_GENERATORS {
            return Err(Stop::BeyondProof);
        }
        self.sums[size] = only(self.generators.len());
        self.generators.push(size);
        Ok(())
    }

    /// A new generator may unmask an earlier size. Then that is mended, and this gives false.
    fn learn_and_check(&mut self, fuel: &Fuel) -> Result<bool, Stop> {
        let options = self.generators.clone().into_iter().map(|size| self.options_as_sums(size, fuel));
        let options: Vec<Vec<Word>> = options.collect::<Result<_, _>>()?;
        self.learner.outcomes.set_options(options);
        (self.guess, self.check) = self.learner.learn(fuel)?;
        self.values.clear();
        for size in 0..self.sums.len() {
            let pretended = self.guess.value(self.sums[size]);
            let fitting = if self.generators.contains(&size) {
                Some(pretended)
            } else {
                self.fitting_value(size, Some(pretended), fuel)?
            };
            match fitting {
                Some(value) if value == pretended => self.values.push(value),
                Some(value) if self.may_change(size, value) => {
                    self.changes[size] += 1;
                    self.sums[size] = self.guess.sums[usize::from(value)];
                    return Ok(false);
                }
                _ => return self.make_a_generator(size).map(|()| false),
            }
        }
        Ok(true)
    }

    /// A size must not pretend to hold a larger generator, whose moves might lead back to that size.
    fn may_change(&self, size: usize, value: Element) -> bool {
        let mut generators = letters(self.guess.sums[usize::from(value)]);
        self.changes[size] < MOST_CHANGES && generators.all(|generator| self.generators[generator] < size)
    }

    fn options_as_sums(&mut self, size: usize, fuel: &Fuel) -> Result<Vec<Word>, Stop> {
        let mut options = Vec::new();
        for_each_move(size as u64, self.mover, fuel, |parts| {
            let mut left = 0;
            for part in parts {
                left = sum(left, self.sums[usize::try_from(part).unwrap_or(0)])?;
            }
            options.push(left);
            Ok(())
        })?;
        options.sort_unstable();
        options.dedup();
        Ok(options)
    }

    /// The value with which this size passes the check, if there is one. All smaller sizes must have passed.
    fn fitting_value(
        &mut self,
        size: usize,
        likeliest: Option<Element>,
        fuel: &Fuel,
    ) -> Result<Option<Element>, Stop> {
        let Some(options) =
            super::quotient::option_values(size, &self.check.monoid, &self.values, self.mover, fuel)?
        else {
            return Ok(Some(IDENTITY));
        };
        let mut pile = Pair { value: IDENTITY, options, sum: 0 };
        for value in likeliest.into_iter().chain(self.check.monoid.elements()) {
            pile.value = value;
            if self.check.add(&pile, fuel)?.is_none() {
                return Ok(Some(value));
            }
        }
        Ok(None)
    }
}
