//! Staircase Nim: move any number from a pile to the one before it. The first pile is the ground.

use super::{lowerings, rules, terms};
use crate::game::{
    Convention, Formula, Fuel, Move, Mover, Nimber, Paragraph, Rules, Ruleset, Run, Sink, Sizes, State,
    Status, Stop, Tally, Traits, WinningMoves, Wording,
};
use crate::games::described::pile_names;
use crate::text::language::{Phrase, phrase};

#[derive(Clone)]
pub struct Staircase;

impl Ruleset for Staircase {
    fn text(&self) -> &str {
        "staircase"
    }

    fn wording(&self) -> Wording {
        Wording::named(phrase!("story-staircase"), [phrase!("can-staircase")])
    }
}

impl Rules for Staircase {
    rules!(Traits::default());

    fn reaches_at_least(&self, state: &State) -> u64 {
        lowerings(&state.piles[1..])
    }
}

impl Mover for Staircase {
    fn moves(&mut self, state: &[i64], sink: &mut dyn Sink, fuel: &Fuel) -> Result<(), Stop> {
        fuel.burn(2 * state.len() as u64)?;
        state.windows(2).enumerate().filter(|(_, steps)| steps[1] > 0).try_for_each(|(at, steps)| {
            Run { at, replaced: 2, first: &[steps[0] + 1, steps[1] - 1], step: &[1, -1], count: 0 }
                .offer(steps[1], sink)
        })
    }
}

/// Piles 2, 4, 6…
fn even_steps(state: &State) -> impl Iterator<Item = u64> {
    state.piles.iter().copied().skip(1).step_by(2)
}

fn tally(state: &State) -> Tally {
    Tally::of(even_steps(state).map(Nimber))
}

impl Formula for Staircase {
    fn is_loss(&self, state: &State, convention: Convention) -> bool {
        tally(state).status(convention) == Status::Loss
    }

    fn winning_moves(&self, state: &State, convention: Convention, most: usize) -> WinningMoves {
        let piles = &state.piles;
        let all = tally(state);
        let moving = |from: usize, count: u64| {
            let left = piles.get(from)?.checked_sub(count)?;
            Some(Move { replaced: 2, ..Move::in_pile(from - 1, [piles[from - 1] + count, left]) })
        };
        let mend = |pile: usize| {
            let wanted = all.without(Nimber(piles[pile])).losing_complement(convention).0;
            moving(if wanted < piles[pile] { pile } else { pile + 1 }, wanted.abs_diff(piles[pile]))
        };
        WinningMoves::all((1..piles.len()).step_by(2).filter_map(mend).collect(), piles, most)
    }

    fn losing_starts(&self, convention: Convention) -> Option<Phrase> {
        Some(phrase!(if convention == Convention::Normal {
            "staircase-loses"
        } else {
            "staircase-loses-misere"
        }))
    }

    fn theory(&self, convention: Convention) -> Vec<Phrase> {
        vec![
            phrase!("staircase-theory"),
            phrase!(if convention == Convention::Misere { "nim-rule-misere" } else { "nim-rule" }),
        ]
    }

    fn description(&self, piles: usize) -> Option<String> {
        let names = pile_names(piles).join(", ");
        let step = |pair: &[&str]| {
            let moved = names.replace(&pair.join(", "), &format!("{}+z, {}-z", pair[0], pair[1]));
            format!("[{names}] -> [{moved}] for z in 1..{}", pair[1])
        };
        (piles > 1).then(|| pile_names(piles).windows(2).map(step).collect::<Vec<_>>().join("; "))
    }

    fn lesson(&self, state: &State, convention: Convention, best: &Move) -> Vec<Paragraph> {
        let working = |state: &State| {
            phrase!(
                "staircase-values",
                sizes = terms(even_steps(state), " ⊕ "),
                sum = tally(state).digit_sum.0
            )
        };
        let mut values = vec![working(state)];
        if !self.is_loss(state, convention) {
            let after = state.after(best);
            let moved =
                (0..after.piles.len()).find(|&pile| after.piles[pile] < state.piles[pile]).unwrap_or(0);
            values.push(phrase!(
                "staircase-move",
                count = state.piles[moved] - after.piles[moved],
                from = moved + 1,
                to = moved
            ));
            values.push(working(&after));
        }
        vec![("theory", self.theory(convention)), ("values", values)]
    }

    /// The ground alone has no move.
    fn losing_sizes(&self, convention: Convention) -> Sizes {
        Sizes::new((convention == Convention::Normal).then_some(0..u64::MAX), None)
    }
}
