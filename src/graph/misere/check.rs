//! The test that a monoid tells who wins every sum of some piles (Plambeck and Siegel, 2008).
//!
//! No move may lead from a loss to a loss, and every win that has a move must have one to a loss.

use super::monoid::{Element, Elements, IDENTITY, Monoid};
use super::outcomes::Word;
use crate::game::{Fuel, Stop};

const PAIR_STEPS: u64 = 30;
const ELEMENT_STEPS: u64 = 3;

/// A sum that has a move, by its value and the values of its options.
#[derive(Clone)]
pub struct Pair {
    pub value: Element,
    pub options: Elements,
    /// The sum itself, so that a failure can be learnt from.
    pub sum: Word,
}

/// Why a pile's value is wrong.
pub enum Failure {
    /// Beside a sum with this value, the pile is a loss, and so is one of its options.
    LossToLoss(Element),
    /// This sum is called a win, and has no move to a loss.
    NoWinningMove(Word),
}

/// The piles that have passed so far.
pub struct Check {
    pub monoid: Monoid,
    losses: Elements,
    /// For each element, those beside which it loses.
    loses_beside: Vec<Elements>,
    /// For each value, the least sets of options that a sum with that value has.
    least: Vec<Vec<Pair>>,
}

impl Check {
    pub fn new(monoid: Monoid, fuel: &Fuel) -> Result<Self, Stop> {
        fuel.burn(ELEMENT_STEPS * monoid.products.len() as u64)?;
        let beside = |x| monoid.set_of(monoid.elements().filter(|&y| monoid.is_loss(monoid.product(x, y))));
        Ok(Self {
            losses: beside(IDENTITY),
            loses_beside: monoid.elements().map(beside).collect(),
            least: vec![Vec::new(); monoid.order()],
            monoid,
        })
    }

    /// Adds a pile that has a move. If it fails, nothing changes.
    pub fn add(&mut self, pile: &Pair, fuel: &Fuel) -> Result<Option<Failure>, Stop> {
        let own = &self.loses_beside[usize::from(pile.value)];
        fuel.burn(PAIR_STEPS + ELEMENT_STEPS * pile.options.count())?;
        if let Some(rest) =
            pile.options.iter().find_map(|option| own.first_shared(&self.loses_beside[usize::from(option)]))
        {
            return Ok(Some(Failure::LossToLoss(rest)));
        }
        if is_covered(pile, &self.least) {
            return Ok(None);
        }
        // The new sums are the old ones beside one or more of this pile.
        let mut added = vec![Vec::new(); self.monoid.order()];
        let mut waiting = std::collections::VecDeque::new();
        let mut old = self.least.iter().flatten();
        let mut next = Some(pile.clone());
        while let Some(pair) = next {
            let value = usize::from(pair.value);
            fuel.burn(
                PAIR_STEPS
                    + ELEMENT_STEPS
                        * (pair.options.count() + (self.least[value].len() + added[value].len()) as u64),
            )?;
            if !self.monoid.is_loss(pair.value) && pair.options.first_shared(&self.losses).is_none() {
                return Ok(Some(Failure::NoWinningMove(pair.sum)));
            }
            if !is_covered(&pair, &self.least) && !is_covered(&pair, &added) {
                keep(pair.clone(), &mut added);
                waiting.push_back(pair);
            }
            next = match old.next() {
                Some(other) => Some(self.sum(pile, other)),
                None => waiting.pop_front().map(|other| self.sum(pile, &other)),
            };
        }
        added.into_iter().flatten().for_each(|pair| keep(pair, &mut self.least));
        Ok(None)
    }

    /// A move is made in one of the two, and leaves the other as it is.
    fn sum(&self, one: &Pair, other: &Pair) -> Pair {
        let monoid = &self.monoid;
        let in_one = one.options.iter().map(|option| monoid.product(other.value, option));
        let in_other = other.options.iter().map(|option| monoid.product(one.value, option));
        Pair {
            value: monoid.product(one.value, other.value),
            options: monoid.set_of(in_one.chain(in_other)),
            sum: one.sum.saturating_add(other.sum),
        }
    }
}

/// A sum with more options passes wherever one with fewer does.
fn is_covered(pair: &Pair, least: &[Vec<Pair>]) -> bool {
    least[usize::from(pair.value)].iter().any(|known| known.options.is_subset(&pair.options))
}

fn keep(pair: Pair, least: &mut [Vec<Pair>]) {
    let alike = &mut least[usize::from(pair.value)];
    alike.retain(|known| !pair.options.is_subset(&known.options));
    alike.push(pair);
}
