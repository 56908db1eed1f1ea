//! A misère quotient: a value for each size, in a monoid that is proved to tell who wins every sum.

use super::check::{Check, Pair};
use super::for_each_move;
use super::monoid::{Element, Elements, IDENTITY, Monoid};
use super::pretending::Pretender;
use crate::game::{Fuel, Mover, Period, Stop};
use crate::text::language::{Phrase, phrase};

#[derive(Clone)]
pub struct Quotient {
    pub monoid: Monoid,
    /// The values of the sizes from 0 on.
    pub values: Vec<Element>,
    pub period: Option<Period>,
}

impl Quotient {
    /// Goes up to `largest`, until `period_of` proves a period, or as far as `allowance` lasts.
    /// The search only guesses. What it gives has then passed `holds`.
    pub fn find(
        largest: u64,
        period_of: impl Fn(&[Element]) -> Option<Period>,
        mover: &mut dyn Mover,
        allowance: u64,
        fuel: &Fuel,
    ) -> Result<Self, Stop> {
        let mut found = Self { monoid: Monoid::trivial(), values: Vec::new(), period: None };
        let searched = fuel.at_most(allowance, |fuel| {
            let mut pretender = Pretender::new(mover, fuel)?;
            while found.values.len() as u64 <= largest && found.period.is_none() {
                if pretender.extend(fuel)? {
                    found.monoid = pretender.monoid().clone();
                    found.values.clear();
                }
                found.values.extend(&pretender.values()[found.values.len()..]);
                found.period = period_of(&found.values);
            }
            Ok(())
        });
        if let Err(fault @ Stop::Fault(_)) = searched {
            return Err(fault);
        }
        if found.holds(mover, fuel)? { Ok(found) } else { Err(Stop::BeyondProof) }
    }

    /// True only if the monoid tells who wins every sum of the sizes that have values.
    pub fn holds(&self, mover: &mut dyn Mover, fuel: &Fuel) -> Result<bool, Stop> {
        let generators = self.monoid.set_of(self.values.iter().copied());
        fuel.burn(self.monoid.products.len() as u64 * generators.count())?;
        if self.monoid.is_loss(IDENTITY) || !self.monoid.is_generated_by(&generators) {
            return Ok(false);
        }
        let mut check = Check::new(self.monoid.clone(), fuel)?;
        for (size, &value) in self.values.iter().enumerate() {
            let passes = match option_values(size, &self.monoid, &self.values, mover, fuel)? {
                Some(options) => check.add(&Pair { value, options, sum: 0 }, fuel)?.is_none(),
                None => value == IDENTITY,
            };
            if !passes {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub fn value(&self, size: u64) -> Option<Element> {
        let within = match self.period {
            Some(Period { start, length }) if size >= start => start + (size - start) % length,
            _ => size,
        };
        self.values.get(usize::try_from(within).ok()?).copied()
    }

    /// The smallest size that has this one's value.
    pub fn smallest_like(&self, size: u64) -> u64 {
        (0..)
            .zip(&self.values)
            .find(|&(_, &value)| Some(value) == self.value(size))
            .map_or(size, |(small, _)| small)
    }

    /// Finds the fewest piles that have this value between them.
    pub fn fewest_piles(&self, wanted: Element) -> Vec<u64> {
        let mut piles: Vec<Option<Vec<u64>>> = vec![None; self.monoid.order()];
        piles[usize::from(IDENTITY)] = Some(Vec::new());
        let mut waiting = std::collections::VecDeque::from([IDENTITY]);
        let kinds: Vec<(u64, Element)> = self
            .monoid
            .elements()
            .filter_map(|kind| Some(((0..).zip(&self.values).find(|&(_, &value)| value == kind)?.0, kind)))
            .collect();
        while let Some(known) = waiting.pop_front() {
            for &(size, value) in &kinds {
                let product = self.monoid.product(known, value);
                if piles[usize::from(product)].is_none() {
                    piles[usize::from(product)] =
                        piles[usize::from(known)].as_ref().map(|fewer| [&fewer[..], &[size]].concat());
                    waiting.push_back(product);
                }
            }
        }
        let mut found = piles.swap_remove(wanted.into()).unwrap_or_default();
        found.sort_unstable();
        found
    }

    /// What has been proved, in words.
    pub fn theory(&self) -> Vec<Phrase> {
        let reach = match self.period {
            Some(Period { start, length }) => phrase!("quotient-period", start = start, length = length),
            None => phrase!("quotient-up-to", largest = self.values.len().saturating_sub(1)),
        };
        vec![phrase!("quotient-theory", order = self.monoid.order()), reach]
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.monoid.products) + size_of_val(&*self.values)
    }
}

/// The values that the moves of a size leave. None if it has no move.
pub(super) fn option_values(
    size: usize,
    monoid: &Monoid,
    values: &[Element],
    mover: &mut dyn Mover,
    fuel: &Fuel,
) -> Result<Option<Elements>, Stop> {
    let mut options = monoid.set_of([]);
    for_each_move(size as u64, mover, fuel, |parts| {
        let each = parts.map(|part| values[usize::try_from(part).unwrap_or(0)]);
        options.insert(each.fold(IDENTITY, |product, value| monoid.product(product, value)));
        Ok(())
    })?;
    Ok((options.count() > 0).then_some(options))
}
