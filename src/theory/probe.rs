//! Opens each step that a proof rests on, so that the tests can try it alone, and with wrong guesses.

use std::collections::BTreeSet;

use super::arena::{Arena, Frame};
use super::automata::{Automaton, Numeration, Solutions, Workshop};
use super::compare::set_of;
use super::{Agreement, Kernel, PileTheorem, Values, ending, mex};
use crate::game::{Convention, Fuel, Period};
use crate::games::described::{Described, Predicate};

/// A game on so many piles, and the steps that may be spent on it.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub ruleset: &'a str,
    pub is_misere: bool,
    pub piles: usize,
    pub steps: u64,
}

pub struct Set(Automaton);

pub struct Graph(Described, Arena);

pub struct Proof(Kernel);

pub struct PileValues(Values);

/// The least start at which a claim is wrong, if there is one.
pub type Mistake = Option<Vec<i64>>;

/// No base stands for Fibonacci numeration.
fn workshop(base: Option<u8>, fuel: &Fuel) -> Workshop<'_> {
    Workshop { numeration: base.map_or(Numeration::Fibonacci, Numeration::Base), fuel }
}

fn predicate(condition: &str, piles: usize) -> Predicate {
    Predicate::new(condition, piles).expect(condition)
}

fn mistake(agreement: Agreement) -> Mistake {
    if let Agreement::NotAt(start) = agreement { Some(start) } else { None }
}

fn unlimited() -> Fuel {
    Fuel::new(u64::MAX)
}

impl Set {
    /// Where the condition holds, and where it fails.
    pub fn of(condition: &str, piles: usize, base: Option<u8>, steps: u64) -> Option<[Self; 2]> {
        let predicate = predicate(condition, piles);
        let fuel = Fuel::new(steps);
        let set = |holds| set_of(&predicate, holds, piles, workshop(base, &fuel)).ok().map(Self);
        Some([set(true)?, set(false)?])
    }

    pub fn contains(&self, numbers: &[u64]) -> bool {
        self.0.accepts(numbers)
    }

    /// The members that are nowhere above `bounds`, and the sum of their first numbers.
    pub fn members(&self, bounds: &[u64]) -> (Vec<Vec<u64>>, u128) {
        let free = Vec::from_iter(bounds.iter().copied().enumerate());
        let fuel = unlimited();
        let workshop = Workshop { numeration: self.0.numeration, fuel: &fuel };
        let found = Solutions::of(&[vec![&self.0]], &[], &free, workshop).expect("a small set");
        (found.from(0).collect(), found.sum())
    }
}

impl Subject<'_> {
    fn parts(self) -> (Described, Convention, Fuel) {
        let convention = if self.is_misere { Convention::Misere } else { Convention::Normal };
        (Described::new(self.ruleset).expect(self.ruleset), convention, Fuel::new(self.steps))
    }

    /// `range` is the least and the most that the prover is told to expect of each remembered number.
    pub fn graph(self, range: (i64, Option<i64>), base: Option<u8>) -> Option<Graph> {
        let (game, convention, fuel) = self.parts();
        let mut memory = vec![range; game.model.memory.len()];
        let has_turn = game.model.has_roles;
        if has_turn && let Some(turn) = memory.last_mut() {
            *turn = (0, Some(1));
        }
        let frame = Frame { piles: self.piles, memory, has_turn, region: None };
        let arena = Arena::new(&game.model, frame, convention, workshop(base, &fuel)).ok()?;
        Some(Graph(game, arena))
    }

    pub fn proof(self) -> Option<Proof> {
        let (game, convention, fuel) = self.parts();
        Kernel::find(&game, convention, self.piles, None, &fuel).map(Proof)
    }

    /// Tries the claim as a guess. None if that decides nothing.
    pub fn test(self, claim: &str) -> Option<Mistake> {
        let (game, convention, fuel) = self.parts();
        match Kernel::test(&game, convention, self.piles, &predicate(claim, self.piles), &fuel)? {
            (Agreement::Everywhere, None) => None,
            (agreement, _) => Some(mistake(agreement)),
        }
    }

    pub fn values(self) -> Option<PileValues> {
        let (game, _, fuel) = self.parts();
        PileTheorem::find(&game, &fuel).map(|theorem| PileValues(theorem.values))
    }

    /// None if the rules are beyond the prover.
    pub fn accepts(self, guess: &PileValues) -> Option<bool> {
        let (game, _, fuel) = self.parts();
        let parts = game.model.rules.iter().map(|rule| rule.results.len()).max()?;
        let moves = mex::moves(&game.model, parts, workshop(Some(2), &fuel)).ok()?;
        Some(mex::prove(guess.0.clone(), moves, parts, workshop(Some(2), &fuel)).ok()?.is_some())
    }
}

/// A state is given as its piles and then its memory.
impl Graph {
    fn tracks(&self, state: &[i64]) -> Vec<u64> {
        state.iter().zip(self.1.frame.offsets()).map(|(number, least)| number.abs_diff(least)).collect()
    }

    pub fn is_start(&self, state: &[i64]) -> bool {
        self.1.starts.accepts(&self.tracks(state))
    }

    pub fn has_ended(&self, state: &[i64]) -> bool {
        self.1.ended.accepts(&self.tracks(state))
    }

    /// Whether the state is known to lose, or has a move. In an empty set, just those break the rule of a kernel.
    pub fn unless_won_at_once(&self) -> impl Fn(&[i64]) -> bool {
        let fuel = unlimited();
        let numeration = self.1.states.numeration;
        let workshop = Workshop { numeration, fuel: &fuel };
        let failures = self.1.failures(&workshop.constant(false), workshop).expect("a small automaton");
        move |state| failures.accepts(&self.tracks(state))
    }

    /// Only those in which no number that changes is more than `reach` above its least.
    pub fn moves(&self, state: &[i64], reach: u64) -> BTreeSet<Vec<i64>> {
        let fuel = unlimited();
        let least = Vec::from_iter(self.1.frame.offsets());
        let fixed = Vec::from_iter(self.tracks(state).into_iter().enumerate());
        let mut found = BTreeSet::new();
        for moves in &self.1.moves {
            let free = Vec::from_iter(moves.changed.iter().map(|place| (state.len() + place, reach)));
            let workshop = Workshop { numeration: moves.relation.numeration, fuel: &fuel };
            let all = Solutions::of(&[vec![&moves.relation]], &fixed, &free, workshop).expect("few moves");
            for numbers in all.from(0) {
                let mut after = state.to_vec();
                for (&place, number) in moves.changed.iter().zip(numbers) {
                    after[place] = least[place] + number.cast_signed();
                }
                found.insert(after);
            }
        }
        found
    }

    /// If every play is proved to end: what falls, and whether that is only the total.
    pub fn ending(&self, steps: u64) -> Option<(Vec<String>, bool)> {
        let workshop = Workshop { numeration: self.1.states.numeration, fuel: &Fuel::new(steps) };
        let ending = ending::prove(&self.0.model, &self.1, workshop).ok()?;
        Some((ending.quantities, ending.total_always_falls))
    }
}

impl Proof {
    pub fn loses(&self, piles: &[i64]) -> bool {
        self.0.losses.contains(piles)
    }

    /// Among the starts that are `within` a condition. None if it cannot be decided.
    pub fn compare(&self, claim: &str, within: Option<&str>) -> Option<Mistake> {
        let losses = &self.0.losses;
        let read = |condition| predicate(condition, self.0.losses.piles);
        losses.compare(&read(claim), within.map(read).as_ref(), &unlimited()).ok().map(mistake)
    }

    /// Whether a lone pile loses, by the list or the period that a survey would use.
    pub fn as_sizes(&self) -> Option<impl Fn(u64) -> bool> {
        self.0.losses.as_sizes(&unlimited()).ok().map(|sizes| move |size| sizes.contains(size))
    }

    /// For each state of the automaton, whether the set would still pass with that state's verdict changed.
    pub fn passes_with_a_state_flipped(&self) -> Vec<bool> {
        let workshop = Workshop { numeration: self.0.losing.numeration, fuel: &unlimited() };
        let passes =
            |flipped| self.0.arena.failures(&flipped, workshop).is_ok_and(|failures| failures.is_empty());
        self.0.losing.with_a_state_flipped().map(passes).collect()
    }
}

impl PileValues {
    /// The values from `start` on come again, each time higher by `step`.
    pub fn repeating(first: &[u64], start: u64, step: u64) -> Self {
        let period = Period { start, length: first.len() as u64 - start };
        Self(Values::Periodic { first: first.to_vec(), period, step })
    }

    pub fn runs(modulus: Option<u64>, run: u64) -> Self {
        Self(Values::Runs { modulus, run })
    }

    pub fn of(&self, size: u64) -> u64 {
        self.0.of(size)
    }

    /// Whether the expression that a reply would show gives this value. None if there is no expression.
    pub fn expression_gives(&self, size: u64, value: u64) -> Option<bool> {
        let condition = predicate(&format!("{} == {value}", self.0.expression("n")?), 1);
        Some(condition.tester()(&[size.cast_signed()], &unlimited()).is_ok_and(|holds| holds))
    }

    /// The starts of so many piles that lose, if each pile has these values.
    pub fn losses(&self, piles: usize, is_misere: bool) -> Option<Set> {
        Values::losses(&vec![&self.0; piles], is_misere, &unlimited()).ok().map(|losses| Set(losses.set))
    }
}
