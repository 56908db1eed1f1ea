//! Fibonacci Nim: the first move may not take all, and no later one more than twice the last.

use std::iter::successors;

use super::{rules, terms, winning_among};
use crate::game::{
    Convention, Formula, Fuel, Move, Mover, Paragraph, Rules, Ruleset, Run, Sink, Sizes, State, Stop, Traits,
    WinningMoves, Wording,
};
use crate::text::language::{Phrase, phrase};

#[derive(Clone)]
pub struct FibonacciNim;

impl Ruleset for FibonacciNim {
    fn text(&self) -> &str {
        "fibonacci_nim"
    }

    fn memory_names(&self) -> Vec<&str> {
        vec!["limit"]
    }

    fn wording(&self) -> Wording {
        Wording {
            notes: vec![phrase!("fibonacci-limit")],
            ..Wording::named(phrase!("story-fibonacci-nim"), [phrase!("can-fibonacci")])
        }
    }
}

impl Rules for FibonacciNim {
    rules!(Traits { memory: 1, ..Traits::default() });

    fn check_pile_count(&self, count: usize) -> Result<(), usize> {
        if count == 1 { Ok(()) } else { Err(1) }
    }

    fn first_memory(&self, piles: &[i64], _: &Fuel) -> Result<Vec<i64>, Stop> {
        Ok(vec![piles[0] - 1])
    }

    /// Any of the lowest third of the sizes, after any take of up to a ninth.
    fn reaches_at_least(&self, state: &State) -> u64 {
        if state.memory[0] > 0 { (state.piles[0] / 3).saturating_mul(state.piles[0] / 9) } else { 1 }
    }
}

impl Mover for FibonacciNim {
    fn moves(&mut self, state: &[i64], sink: &mut dyn Sink, fuel: &Fuel) -> Result<(), Stop> {
        let size = state[0];
        let most = state[0].min(state[1]).max(0);
        // Twice a larger take does not fit, and the largest limit that does is just as good.
        let doubled = most.min(i64::MAX / 2);
        fuel.burn(6)?;
        Run { at: 0, replaced: 2, first: &[size - most, i64::MAX], step: &[1, 0], count: 0 }
            .offer(most - doubled, sink)?;
        Run { at: 0, replaced: 2, first: &[size - doubled, 2 * doubled], step: &[1, -2], count: 0 }
            .offer(doubled, sink)
    }
}

/// 1, 2, 3, 5, 8… below 2^63.
fn fibonacci() -> impl Iterator<Item = u64> {
    successors(Some((1_i64, Some(2_i64))), |&(a, b)| Some((b?, a.checked_add(b?))))
        .map(|(number, _)| number.unsigned_abs())
}

/// The Zeckendorf sum, largest term first.
fn zeckendorf(mut number: u64) -> Vec<u64> {
    let mut terms: Vec<u64> = fibonacci().take_while(|&term| term <= number).collect();
    terms.reverse();
    terms.retain(|&term| number.checked_sub(term).inspect(|&rest| number = rest).is_some());
    terms
}

/// What is played for: in misère play, all but the last object.
fn stake(state: &State, convention: Convention) -> u64 {
    state.piles[0].saturating_sub((convention == Convention::Misere).into())
}

fn limit(state: &State) -> u64 {
    u64::try_from(state.memory[0]).unwrap_or(0)
}

impl Formula for FibonacciNim {
    fn is_loss(&self, state: &State, convention: Convention) -> bool {
        if state.piles[0].min(limit(state)) == 0 {
            return convention == Convention::Normal;
        }
        zeckendorf(stake(state, convention)).last().is_none_or(|&least| least > limit(state))
    }

    fn winning_moves(&self, state: &State, convention: Convention, _: usize) -> WinningMoves {
        let lowest = zeckendorf(stake(state, convention)).into_iter().rev().scan(0, |sum, term| {
            *sum += term;
            Some(*sum)
        });
        let taking = |take: u64| Move {
            memory: vec![take.cast_signed().saturating_mul(2)],
            ..Move::in_pile(0, [state.piles[0] - take])
        };
        winning_among(lowest.filter(|&take| take <= limit(state)).map(taking), self, state, convention)
    }

    fn theory(&self, convention: Convention) -> Vec<Phrase> {
        let misere = (convention == Convention::Misere).then(|| phrase!("fibonacci-misere"));
        [phrase!("fibonacci-theory")].into_iter().chain(misere).collect()
    }

    fn description(&self, _: usize) -> Option<String> {
        Some("let m = pile1 - 1; -k for k in 1..min(n, m) set m = 2*k".to_owned())
    }

    fn lesson(&self, state: &State, convention: Convention, best: &Move) -> Vec<Paragraph> {
        let working = |state: &State| {
            let stake = stake(state, convention);
            let limit = limit(state);
            let sum = zeckendorf(stake);
            let Some(&least) = sum.last() else { return phrase!("fibonacci-nothing") };
            let id = if least > limit { "fibonacci-out-of-reach" } else { "fibonacci-in-reach" };
            phrase!(id, size = stake, sum = terms(sum.into_iter().rev(), " + "), least = least, limit = limit)
        };
        let mut values = vec![working(state)];
        if !self.is_loss(state, convention) {
            let take = state.piles[0] - best.parts[0];
            let lowest = zeckendorf(take);
            if lowest.len() > 1 && zeckendorf(stake(state, convention)).ends_with(&lowest) {
                values.push(phrase!(
                    "fibonacci-together",
                    sum = terms(lowest.into_iter().rev(), " + "),
                    take = take
                ));
            }
            values.extend([phrase!("fibonacci-take", take = take), working(&state.after(best))]);
        }
        vec![("theory", self.theory(convention)), ("values", values)]
    }

    fn losing_sizes(&self, convention: Convention) -> Sizes {
        let start = |size: u64| State { piles: vec![size], memory: vec![size.cast_signed() - 1] };
        Sizes::of(
            [0].into_iter().chain(fibonacci()).filter(|&size| self.is_loss(&start(size), convention)),
            None,
        )
    }
}
