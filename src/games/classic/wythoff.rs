//! Wythoff's game: take any number from one of two piles, or the same from both.

use super::{lowerings, rules, winning_among};
use crate::game::{
    Convention, Formula, Fuel, Move, Mover, Paragraph, Rules, Ruleset, Run, Sink, State, Stop, Traits,
    WinningMoves, Wording,
};
use crate::text::language::{Phrase, phrase};

#[derive(Clone)]
pub struct Wythoff;

impl Ruleset for Wythoff {
    fn text(&self) -> &str {
        "wythoff"
    }

    fn wording(&self) -> Wording {
        Wording::named(phrase!("story-wythoff"), [phrase!("can-wythoff")])
    }
}

impl Rules for Wythoff {
    rules!(Traits { symmetric: true, ..Traits::default() });

    fn check_pile_count(&self, count: usize) -> Result<(), usize> {
        if count == 2 { Ok(()) } else { Err(2) }
    }

    fn reaches_at_least(&self, state: &State) -> u64 {
        lowerings(&state.piles)
    }
}

impl Mover for Wythoff {
    fn moves(&mut self, state: &[i64], sink: &mut dyn Sink, fuel: &Fuel) -> Result<(), Stop> {
        let x = state[0];
        let y = state[1];
        let both = state[0].min(state[1]);
        fuel.burn(6)?;
        Run::sizes(0, 0, 1, x, sink)?;
        Run::sizes(1, 0, 1, y, sink)?;
        Run { at: 0, replaced: 2, first: &[x - both, y - both], step: &[1, 1], count: 0 }.offer(both, sink)
    }
}

/// Whether m ≤ dφ, without a root: φ is where x(x − 1) = 1.
fn within_golden(m: u64, d: u64) -> bool {
    u128::from(m) * u128::from(m.saturating_sub(d)) <= u128::from(d).pow(2)
}

/// ⌊dφ⌋, for d below 2^63.
fn golden(d: u64) -> u64 {
    (0..u64::BITS).rev().fold(0, |m, bit| if within_golden(m | 1 << bit, d) { m | 1 << bit } else { m })
}

/// The smaller pile of the loss whose piles differ by d.
fn losing_smaller(d: u64, convention: Convention) -> u64 {
    match (convention, d) {
        (Convention::Misere, 0) => 2,
        (Convention::Misere, 1) => 0,
        _ => golden(d),
    }
}

impl Formula for Wythoff {
    fn is_loss(&self, state: &State, convention: Convention) -> bool {
        let a = state.piles[0].min(state.piles[1]);
        let d = state.piles[0].abs_diff(state.piles[1]);
        if d < 2 {
            a == losing_smaller(d, convention)
        } else {
            within_golden(a, d) && !within_golden(a + 1, d)
        }
    }

    fn winning_moves(&self, state: &State, convention: Convention, _: usize) -> WinningMoves {
        let piles = &state.piles;
        let smaller = state.piles[0].min(state.piles[1]);
        let from_one = |pile: usize| {
            let kept = piles[1 - pile];
            let golden = golden(piles[1 - pile]);
            let partners =
                [golden + 1, golden - kept, 0, 1, 2].into_iter().filter(move |&size| size < piles[pile]);
            partners.map(move |size| Move::in_pile(pile, [size]))
        };
        let take = smaller
            .checked_sub(losing_smaller(piles[0].abs_diff(piles[1]), convention))
            .filter(|&take| take > 0);
        let from_both =
            take.map(|take| Move::between(piles, &[piles[0] - take, piles[1] - take], Vec::new()));
        winning_among((0..2).flat_map(from_one).chain(from_both), self, state, convention)
    }

    fn losing_starts(&self, convention: Convention) -> Option<Phrase> {
        Some(phrase!(if convention == Convention::Normal { "wythoff-loses" } else { "wythoff-loses-misere" }))
    }

    fn theory(&self, convention: Convention) -> Vec<Phrase> {
        let misere = (convention == Convention::Misere).then(|| phrase!("wythoff-misere"));
        [phrase!("wythoff-theory")].into_iter().chain(misere).collect()
    }

    fn description(&self, _: usize) -> Option<String> {
        Some("-k for k in 1..n; [a, b] -> [a-k, b-k] for k in 1..min(a, b)".to_owned())
    }

    fn lesson(&self, state: &State, convention: Convention, best: &Move) -> Vec<Paragraph> {
        let pair = |d: u64| {
            let smaller = u128::from(losing_smaller(d, convention));
            format!("({smaller}, {})", smaller + u128::from(d))
        };
        let working = |id, piles: &[u64]| {
            let a = piles[0].min(piles[1]);
            let b = piles[0].max(piles[1]);
            phrase!(id, a = a, b = b, d = b - a, pair = pair(b - a))
        };
        let first = (0..6).map(pair).collect::<Vec<_>>().join(", ");
        let mut theory = self.theory(convention);
        theory.push(phrase!("wythoff-pairs", pairs = first));
        let values = match self.is_loss(state, convention) {
            true => vec![working("wythoff-is-pair", &state.piles)],
            false => vec![
                working("wythoff-no-pair", &state.piles),
                working("wythoff-after", &state.after(best).piles),
            ],
        };
        vec![("theory", theory), ("values", values)]
    }
}
