//! The inequalities of a race to a total, such as `+1, *2; win if total >= 62`, in the size S of the pile that varies.

use super::Survey;
use crate::game::Ending;
use crate::games::described::model::{Binary, Comparison};

/// `constant + factor × S ≥ goal`; or, where the pile shrinks, `S ÷ factor + constant ≤ goal`.
#[derive(Clone, Copy)]
pub struct Inequality {
    pub constant: i128,
    pub factor: i128,
    pub goal: i128,
    pub grows: bool,
}

impl Inequality {
    /// The least S that meets it; or, where the pile shrinks, the greatest.
    pub fn bound(self) -> i128 {
        let needed = self.goal - self.constant;
        if self.grows {
            (needed + self.factor - 1).div_euclid(self.factor)
        } else {
            (needed + 1) * self.factor - 1
        }
    }

    /// The more starts meet it, the more this is.
    fn reach(&self) -> i128 {
        if self.grows { -self.bound() } else { self.bound() }
    }
}

pub(super) struct Race {
    /// Each pile is `constant + factor × S`, and is held as `(constant, factor)`.
    piles: Vec<(i128, i128)>,
    moves: Vec<(Binary, i128)>,
    goal: i128,
    grows: bool,
}

impl Race {
    pub fn of(survey: &Survey) -> Option<Self> {
        /// Two moves from here keep every product within 128 bits.
        const LARGEST_AMOUNT: i64 = 1_000_000;
        /// Every pair of moves is tried.
        const MOST_MOVES: usize = 40;
        let model = &survey.largest.game().description.as_ref()?.model;
        let piles = survey.largest.piles();
        let ([end], [], &[varying]) = (&model.ends[..], &model.memory[..], &survey.varying[..]) else {
            return None;
        };
        if end.ending != Ending::MoverWins {
            return None;
        }
        let (comparison, goal) = end.bound_on_the_total()?;
        let grows = comparison == Comparison::AtLeast;
        let is_plain = |&(operation, amount): &(Binary, i64)| {
            (1..=LARGEST_AMOUNT).contains(&amount)
                && match (operation, comparison) {
                    (Binary::Add, Comparison::AtLeast) => true,
                    (Binary::Multiply, Comparison::AtLeast) | (Binary::Divide, Comparison::AtMost) => {
                        amount > 1
                    }
                    // A larger take would not be allowed from every size.
                    (Binary::Subtract, Comparison::AtMost) => amount - 1 <= goal,
                    _ => false,
                }
        };
        let changes = model
            .rules
            .iter()
            .map(|rule| rule.constant_change().filter(|change| rule.tail.is_empty() && is_plain(change)));
        let moves: Vec<_> = changes
            .map(|change| change.map(|(operation, amount)| (operation, amount.into())))
            .collect::<Option<_>>()?;
        let pile = |(index, &size): (usize, &u64)| if index == varying { (0, 1) } else { (size.into(), 0) };
        ((grows || piles.len() == 1) && moves.len() * piles.len() <= MOST_MOVES).then(|| Self {
            piles: piles.iter().enumerate().map(pile).collect(),
            moves,
            goal: goal.into(),
            grows,
        })
    }

    pub fn won_at_once(&self) -> Option<Inequality> {
        self.strongest(&self.piles)
    }

    /// The total after the two strongest moves.
    pub fn poor_move(&self) -> Option<Inequality> {
        if !self.grows {
            return None;
        }
        let after_two = self.after_each_move(&self.piles).filter_map(|piles| self.strongest(&piles));
        after_two.max_by_key(Inequality::reach)
    }

    /// The lone piles from which even the weakest move leaves a size that is won at once. That size is the goal here.
    pub fn every_move_is_poor(&self) -> Option<Inequality> {
        if self.piles.len() != 1 {
            return None;
        }
        let goal = self.won_at_once()?.bound();
        self.after_each_move(&self.piles)
            .map(|piles| Inequality { goal, ..self.total_of(&piles) })
            .min_by_key(Inequality::reach)
    }

    fn strongest(&self, piles: &[(i128, i128)]) -> Option<Inequality> {
        self.after_each_move(piles).map(|piles| self.total_of(&piles)).max_by_key(Inequality::reach)
    }

    fn total_of(&self, piles: &[(i128, i128)]) -> Inequality {
        let (constant, factor) = piles.iter().fold((0, 0), |sum, pile| (sum.0 + pile.0, sum.1 + pile.1));
        Inequality { constant, factor, goal: self.goal, grows: self.grows }
    }

    /// A shrinking pile is followed for one move only, so its divisor can stand as its factor.
    fn after_each_move(&self, piles: &[(i128, i128)]) -> impl Iterator<Item = Vec<(i128, i128)>> {
        (0..piles.len()).flat_map(move |pile| {
            self.moves.iter().map(move |&(operation, amount)| {
                let mut after = piles.to_vec();
                let (constant, factor) = piles[pile];
                after[pile] = match operation {
                    Binary::Add => (constant + amount, factor),
                    Binary::Subtract => (constant - amount, factor),
                    _ => (constant * amount, factor * amount),
                };
                after
            })
        })
    }
}
