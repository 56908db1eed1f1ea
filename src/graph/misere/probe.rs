//! Lets tests ask each method by itself, and spoil a quotient to see that its check then refuses it.

use super::{Quotient, Tame, TameValue};
use crate::game::Fuel;
use crate::games::{Game, Meaning, ruleset};

/// A test must end, even if a search runs away.
const ALLOWANCE: u64 = 20_000_000;

#[derive(Clone)]
pub struct Found {
    game: Game,
    quotient: Quotient,
    tame: Vec<TameValue>,
}

impl Found {
    /// Each method goes as far towards `largest` as it can.
    pub fn of(text: &str, largest: u64) -> Self {
        let Ok(Meaning::Game(game)) = ruleset(text) else { panic!("no game: {text}") };
        let fuel = Fuel::new(u64::MAX);
        let mut mover = game.rules().mover();
        let quotient = Quotient::find(largest, |_| None, &mut *mover, ALLOWANCE, &fuel).expect(text);
        let tame = Tame::up_to(largest, &mut *mover, &fuel).expect(text);
        let tame = (0..=largest).map_while(|size| tame.value(size)).map(TameValue::from).collect();
        Self { game, quotient, tame }
    }

    /// Whether the sum loses: by the rule for tame games, and by the quotient. None where a method does not reach.
    pub fn loses(&self, piles: &[u64]) -> [Option<bool>; 2] {
        let monoid = &self.quotient.monoid;
        let tame = piles.iter().try_fold(TameValue::default(), |sum, &size| {
            Some(sum.with(*self.tame.get(usize::try_from(size).ok()?)?))
        });
        let element =
            piles.iter().try_fold(0, |sum, &size| Some(monoid.product(sum, self.quotient.value(size)?)));
        [tame.map(TameValue::is_loss), element.map(|element| monoid.is_loss(element))]
    }

    /// The products row by row, the values of the sizes, and whether each element loses.
    pub fn parts(&mut self) -> (&mut [u16], &mut [u16], &mut [bool]) {
        let Quotient { monoid, values, .. } = &mut self.quotient;
        (&mut monoid.products, values, &mut monoid.losing)
    }

    pub fn holds(&self) -> bool {
        self.quotient.holds(&mut *self.game.rules().mover(), &Fuel::new(u64::MAX)) == Ok(true)
    }
}
