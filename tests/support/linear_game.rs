//! Random games whose rules are linear, as a description and as plain arithmetic.

use std::collections::BTreeSet;

use fastrand::Rng;

use crate::any_game::{State, Turn};

/// The largest value of the loop's variable.
#[derive(Clone, Copy)]
enum Bound {
    Constant(i64),
    /// The first pile of the rule, divided by this.
    Share(i64),
}

#[derive(Clone, Copy)]
enum Guard {
    None,
    PileRemainder(i64, i64),
    TakeRemainder(i64, i64),
    PileBelow(i64),
    Largest,
    NotTheLastTake,
}

/// A pile becomes (its size + `times` × k + `plus`) / `divisor`.
#[derive(Clone, Copy)]
struct Change {
    times: i64,
    plus: i64,
    divisor: i64,
}

struct Rule {
    changes: Vec<Change>,
    loop_range: (i64, Bound),
    guard: Guard,
}

pub struct LinearGame {
    rules: Vec<Rule>,
    remembers: bool,
    /// Whether the mover wins, and the total at or below which the game ends.
    end: Option<(bool, i64)>,
}

impl Rule {
    fn random(random: &mut Rng, piles: usize, remembers: bool) -> Self {
        let takes = Change { times: -1, plus: 0, divisor: 1 };
        let mut rule = Self {
            changes: vec![takes],
            loop_range: match (random.i64(1..4), random.u8(..5)) {
                (first, 0) => (first.min(2), Bound::Share(random.i64(1..3))),
                (first, _) => (first, Bound::Constant(first + random.i64(0..3))),
            },
            guard: match random.u8(..10) {
                0 => Guard::PileRemainder(random.i64(2..4), random.i64(0..2)),
                1 => Guard::TakeRemainder(random.i64(2..4), random.i64(0..2)),
                2 => Guard::Largest,
                3..6 if remembers => Guard::NotTheLastTake,
                _ => Guard::None,
            },
        };
        match random.u8(..12) {
            0 => rule.changes[0] = Change { times: 0, plus: random.i64(-1..1), divisor: 2 },
            // This may close a cycle.
            1 => {
                rule = Self {
                    changes: vec![Change { times: 1, ..takes }],
                    loop_range: (1, Bound::Constant(1)),
                    guard: Guard::PileBelow(random.i64(1..9)),
                }
            }
            2..6 if piles > 1 => {
                rule.changes.push(Change { times: random.i64(-1..2), plus: random.i64(-1..1), divisor: 1 })
            }
            _ => {}
        }
        rule
    }

    fn text(&self, remembers: bool) -> String {
        let names = &["a", "b"][..self.changes.len()];
        let result = |(name, Change { times, plus, divisor }): (&&str, &Change)| {
            format!("({name} + {times}*k + {plus})/{divisor}")
        };
        let last = match self.loop_range.1 {
            Bound::Constant(last) => last.to_string(),
            Bound::Share(divisor) => format!("a/{divisor}"),
        };
        let guard = match self.guard {
            Guard::None => String::new(),
            Guard::PileRemainder(modulus, rest) => format!(" if a % {modulus} == {rest}"),
            Guard::TakeRemainder(modulus, rest) => format!(" if k % {modulus} != {rest}"),
            Guard::PileBelow(bound) => format!(" if a < {bound}"),
            Guard::Largest => " if a == largest".to_owned(),
            Guard::NotTheLastTake => " if k != last".to_owned(),
        };
        let results: Vec<String> = names.iter().zip(&self.changes).map(result).collect();
        let sets = if remembers { " set last = min(k, 3)" } else { "" };
        format!(
            "{} -> {} for k in {}..{last}{guard}{sets}",
            names.join(", "),
            results.join(", "),
            self.loop_range.0
        )
    }

    fn apply(&self, (piles, memory): &State, chosen: &[usize], moves: &mut BTreeSet<State>) {
        let a = piles[chosen[0]];
        let last = match self.loop_range.1 {
            Bound::Constant(last) => last,
            Bound::Share(divisor) => a / divisor,
        };
        let is_allowed = |&k: &i64| match self.guard {
            Guard::None => true,
            Guard::PileRemainder(modulus, rest) => a % modulus == rest,
            Guard::TakeRemainder(modulus, rest) => k % modulus != rest,
            Guard::PileBelow(bound) => a < bound,
            Guard::Largest => piles.iter().all(|&other| other <= a),
            Guard::NotTheLastTake => k != memory[0],
        };
        for k in (self.loop_range.0..=last).filter(is_allowed) {
            let mut after = piles.clone();
            for (&pile, change) in chosen.iter().zip(&self.changes) {
                after[pile] = (piles[pile] + change.times * k + change.plus).div_euclid(change.divisor);
            }
            if after.iter().all(|&size| size >= 0) {
                moves.insert((after, memory.iter().map(|_| k.min(3)).collect()));
            }
        }
    }
}

impl LinearGame {
    pub fn random(random: &mut Rng, piles: usize) -> Self {
        let remembers = random.u8(..6) == 0;
        Self {
            rules: (0..random.u8(1..=2)).map(|_| Rule::random(random, piles, remembers)).collect(),
            remembers,
            end: (random.u8(..4) == 0).then(|| (random.bool(), random.i64(0..6))),
        }
    }

    pub fn text(&self) -> String {
        let memory = self.remembers.then(|| "let last = 0".to_owned());
        let end = self
            .end
            .map(|(wins, total)| format!("{} if total <= {total}", if wins { "win" } else { "lose" }));
        let rules = self.rules.iter().map(|rule| rule.text(self.remembers));
        memory.into_iter().chain(rules).chain(end).collect::<Vec<_>>().join("; ")
    }

    pub fn start(&self, piles: Vec<i64>) -> State {
        (piles, if self.remembers { vec![0] } else { Vec::new() })
    }

    pub fn turn(&self, state: &State) -> Turn {
        if let Some((mover_wins, _)) = self.end.filter(|&(_, total)| state.0.iter().sum::<i64>() <= total) {
            return Turn::Ended(if mover_wins { "loss" } else { "win" });
        }
        let (mut moves, piles) = (BTreeSet::new(), state.0.len());
        for rule in &self.rules {
            for first in 0..piles {
                match rule.changes.len() {
                    1 => rule.apply(state, &[first], &mut moves),
                    _ => (0..piles)
                        .filter(|&other| other != first)
                        .for_each(|other| rule.apply(state, &[first, other], &mut moves)),
                }
            }
        }
        moves.remove(state);
        Turn::Moves(moves)
    }
}
