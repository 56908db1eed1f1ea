//! Lasker's Nim: take any number from a pile, or split it in two.

use super::{lowerings, rules, terms};
use crate::game::{
    Convention, Formula, Fuel, Move, Mover, Nimber, Paragraph, Rules, Ruleset, Run, Sink, State, Status,
    Stop, Tally, Traits, WinningMoves, Wording, piles_to_try,
};
use crate::text::language::{Phrase, phrase};

/// Up to this total every split is tried, and so the winning moves are counted.
const COUNTED_TOTAL: u64 = 200_000;

#[derive(Clone)]
pub struct Lasker;

impl Ruleset for Lasker {
    fn text(&self) -> &str {
        "lasker"
    }

    fn wording(&self) -> Wording {
        Wording::named(phrase!("story-lasker"), [phrase!("can-take-any"), phrase!("can-split")])
    }
}

impl Rules for Lasker {
    rules!(Traits { symmetric: true, separate_piles: true, splits: true, ..Traits::default() });

    fn reaches_at_least(&self, state: &State) -> u64 {
        // 46 is the first number with over 100,000 partitions.
        lowerings(&state.piles).max(if state.piles.iter().any(|&size| size >= 46) { 105_558 } else { 1 })
    }
}

impl Mover for Lasker {
    fn moves(&mut self, state: &[i64], sink: &mut dyn Sink, fuel: &Fuel) -> Result<(), Stop> {
        piles_to_try(state, sink).try_for_each(|(pile, size)| {
            fuel.burn(4)?;
            Run::sizes(pile, 0, 1, size, sink)?;
            Run { at: pile, replaced: 1, first: &[1, size - 1], step: &[1, -1], count: 0 }
                .offer(size / 2, sink)
        })
    }
}

/// 4k + 3 and 4k + 4 change places. So this also gives the size that has a value.
fn value(size: u64) -> Nimber {
    Nimber(match size % 4 {
        3 => size + 1,
        0 => size.saturating_sub(1),
        _ => size,
    })
}

fn tally(piles: &[u64]) -> Tally {
    Tally::of(piles.iter().copied().map(value))
}

impl Formula for Lasker {
    fn is_loss(&self, state: &State, convention: Convention) -> bool {
        tally(&state.piles).status(convention) == Status::Loss
    }

    fn winning_moves(&self, state: &State, convention: Convention, most: usize) -> WinningMoves {
        self.winning_moves_beside(state, Tally::default(), convention, most)
    }

    fn winning_moves_beside(
        &self,
        state: &State,
        beside: Tally,
        convention: Convention,
        most: usize,
    ) -> WinningMoves {
        let all = tally(&state.piles).beside(beside);
        let counts = state.piles.iter().map(|&size| u128::from(size)).sum::<u128>() <= COUNTED_TOTAL.into();
        let from_pile = |(pile, &size): (usize, &u64)| {
            let others = all.without(value(size));
            let shrunk = Some(value(others.losing_complement(convention).0).0).filter(|&left| left < size);
            // Where no smaller size has the value that is needed, splitting off 1 gives it.
            let smaller_parts = 1..=if counts { size / 2 } else { (size / 2).min(1) };
            let wins = move |&part: &u64| {
                others.with(value(part)).with(value(size - part)).status(convention) == Status::Loss
            };
            let splits = smaller_parts.filter(wins).map(move |part| Move::in_pile(pile, [part, size - part]));
            shrunk.map(|left| Move::in_pile(pile, [left])).into_iter().chain(splits)
        };
        let found = WinningMoves::all(
            state.piles.iter().enumerate().flat_map(from_pile).collect(),
            &state.piles,
            most,
        );
        if counts { found } else { WinningMoves::uncounted(found.listed) }
    }

    fn losing_starts(&self, convention: Convention) -> Option<Phrase> {
        (convention == Convention::Misere)
            .then(|| phrase!("nim-sum-loses-misere").with("numbers", phrase!("numbers-values")))
    }

    fn theory(&self, convention: Convention) -> Vec<Phrase> {
        vec![
            phrase!("lasker-theory"),
            phrase!(if convention == Convention::Misere { "nim-rule-misere" } else { "nim-rule" }),
        ]
    }

    fn description(&self, _: usize) -> Option<String> {
        Some("-k for k in 1..n; n -> k, n-k for k in 1..n/2".to_owned())
    }

    fn lesson(&self, state: &State, convention: Convention, best: &Move) -> Vec<Paragraph> {
        let working = |id, piles: &[u64]| {
            let values = terms(piles.iter().map(|&size| value(size).0), " ⊕ ");
            phrase!(
                id,
                sizes = terms(piles.iter().copied(), ", "),
                values = values,
                sum = tally(piles).digit_sum.0
            )
        };
        let mut values = vec![working("lasker-values", &state.piles)];
        if !self.is_loss(state, convention) {
            values.push(working("lasker-after", &state.after(best).piles));
        }
        vec![("theory", self.theory(convention)), ("values", values)]
    }

    fn value(&self, size: u64) -> Option<Nimber> {
        Some(value(size))
    }
}
