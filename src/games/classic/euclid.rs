//! The game of Euclid: take a positive multiple of one pile from the other.

use super::{rules, winning_among};
use crate::game::{
    Convention, Formula, Fuel, Move, Mover, Paragraph, Rules, Ruleset, Run, Sink, State, Stop, Traits,
    WinningMoves, Wording,
};
use crate::text::language::{Phrase, phrase};

#[derive(Clone)]
pub struct Euclid;

impl Ruleset for Euclid {
    fn text(&self) -> &str {
        "euclid"
    }

    fn wording(&self) -> Wording {
        Wording::named(phrase!("story-euclid"), [phrase!("can-euclid")])
    }
}

impl Rules for Euclid {
    rules!(Traits { symmetric: true, ..Traits::default() });

    fn check_pile_count(&self, count: usize) -> Result<(), usize> {
        if count == 2 { Ok(()) } else { Err(2) }
    }
}

impl Mover for Euclid {
    fn moves(&mut self, state: &[i64], sink: &mut dyn Sink, fuel: &Fuel) -> Result<(), Stop> {
        fuel.burn(10)?;
        let lowered = [(0, state[0], state[1]), (1, state[1], state[0])].into_iter();
        lowered
            .filter(|&(.., other)| other > 0)
            .try_for_each(|(pile, size, other)| Run::sizes(pile, size % other, other, size / other, sink))
    }
}

fn ascending(state: &State) -> (u64, u64) {
    (state.piles[0].min(state.piles[1]), state.piles[0].max(state.piles[1]))
}

/// b(b − a) and a². The first is less just when b/a is below the golden ratio.
fn products(a: u64, b: u64) -> (u128, u128) {
    (u128::from(b) * u128::from(b - a), u128::from(a).pow(2))
}

impl Formula for Euclid {
    fn is_loss(&self, state: &State, convention: Convention) -> bool {
        match ascending(state) {
            (0, _) => convention == Convention::Normal,
            (a, b) if a == b => convention == Convention::Misere,
            (a, b) => products(a, b).0 < products(a, b).1,
        }
    }

    fn winning_moves(&self, state: &State, convention: Convention, _: usize) -> WinningMoves {
        let lowered = |pile: usize| {
            let size = state.piles[pile];
            let other = state.piles[1 - pile];
            [size % other, size % other + other]
                .into_iter()
                .filter(move |&left| left < size)
                .map(move |left| Move::in_pile(pile, [left]))
        };
        winning_among((0..2).flat_map(lowered), self, state, convention)
    }

    fn losing_starts(&self, convention: Convention) -> Option<Phrase> {
        Some(phrase!(if convention == Convention::Normal { "euclid-loses" } else { "euclid-loses-misere" }))
    }

    fn theory(&self, convention: Convention) -> Vec<Phrase> {
        let misere = (convention == Convention::Misere).then(|| phrase!("euclid-misere"));
        [phrase!("euclid-theory")].into_iter().chain(misere).collect()
    }

    fn lesson(&self, state: &State, convention: Convention, best: &Move) -> Vec<Paragraph> {
        let working = |state: &State| {
            let (a, b) = ascending(state);
            let loses = self.is_loss(state, convention);
            let (left, right) = products(a, b);
            let id = match (a == 0, a == b, loses) {
                (true, ..) => "euclid-empty",
                (_, true, true) => "euclid-equal-loses",
                (_, true, false) => "euclid-equal-wins",
                (.., true) => "euclid-below",
                (.., false) => "euclid-above",
            };
            phrase!(id, a = a, b = b, left = left, right = right)
        };
        let mut values = vec![working(state)];
        if !self.is_loss(state, convention) {
            values.push(working(&state.after(best)));
        }
        vec![("theory", self.theory(convention)), ("values", values)]
    }
}
