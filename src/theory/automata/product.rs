//! `and`, `or` and `not`: run the automata side by side, each on its own tracks, and combine their verdicts.

use super::automaton::letters_for;
use super::{Automaton, Workshop};
use crate::game::Stop;

impl Workshop<'_> {
    pub fn and(self, one: &Automaton, other: &Automaton) -> Result<Automaton, Stop> {
        self.combined(one, other, |one, other| one && other)
    }

    pub fn or(self, one: &Automaton, other: &Automaton) -> Result<Automaton, Stop> {
        self.combined(one, other, |one, other| one || other)
    }

    pub fn without(self, one: &Automaton, other: &Automaton) -> Result<Automaton, Stop> {
        self.combined(one, other, |one, other| one && !other)
    }

    /// What is in just one of the two.
    pub fn difference(self, one: &Automaton, other: &Automaton) -> Result<Automaton, Stop> {
        self.combined(one, other, |one, other| one != other)
    }

    pub fn not(self, set: &Automaton) -> Result<Automaton, Stop> {
        self.without(&self.constant(true), set)
    }

    fn combined(
        self,
        one: &Automaton,
        other: &Automaton,
        holds: fn(bool, bool) -> bool,
    ) -> Result<Automaton, Stop> {
        assert!(one.numeration == self.numeration && other.numeration == self.numeration, "one numeration");
        let mut tracks = [&one.tracks[..], &other.tracks].concat();
        tracks.sort_unstable();
        tracks.dedup();
        self.letters(tracks.len())?;
        let [first, second] = [one, other].map(|part| letters_for(self.numeration, &tracks, &part.tracks));
        // A part that has failed for good may settle the whole.
        let fatal_a = if holds(false, true) { None } else { one.dead() };
        let fatal_b = if holds(true, false) { None } else { other.dead() };
        let step = |&(a, b): &_, letter: usize| {
            let a = one.step(a, first[letter]);
            let b = other.step(b, second[letter]);
            (fatal_a != Some(a) && fatal_b != Some(b)).then_some((a, b))
        };
        self.explore(tracks, (0, 0), step, |&(a, b)| holds(one.is_accepting(a), other.is_accepting(b)))
    }
}
