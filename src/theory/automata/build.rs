//! Builds an automaton from a rule for its steps, within a limit on its size and on the fuel.

use std::hash::Hash;

use foldhash::HashMap;

use super::automaton::State;
use super::minimise::minimised;
use super::{Automaton, Numeration, Track};
use crate::game::{Fuel, Stop};

/// States times letters, before an automaton is minimised. It keeps each under 16 MB.
const MOST_STEPS: usize = 4_000_000;
const MOST_STATES: usize = 100_000;
const MOST_LETTERS: usize = 2_500;
const STEP_FUEL: u64 = 10;

/// Where automata are made: all in one numeration, and on one fuel.
#[derive(Clone, Copy)]
pub struct Workshop<'a> {
    pub numeration: Numeration,
    pub fuel: &'a Fuel,
}

impl Workshop<'_> {
    pub(super) fn letters(self, tracks: usize) -> Result<usize, Stop> {
        let letters =
            u32::try_from(tracks).ok().and_then(|tracks| self.numeration.radix().checked_pow(tracks));
        letters.filter(|&letters| letters <= MOST_LETTERS).ok_or(Stop::TooManyPositions)
    }

    /// The digits of each letter, in the order of the tracks.
    pub fn alphabet(self, tracks: usize) -> Result<Vec<Vec<i64>>, Stop> {
        let radix = self.numeration.radix();
        let digits = |letter: usize| {
            let shifted = std::iter::successors(Some(letter), |rest| Some(rest / radix));
            shifted.take(tracks).map(|rest| (rest % radix) as i64).collect()
        };
        Ok((0..self.letters(tracks)?).map(digits).collect())
    }

    /// Explores all that `step` leads to from `start`. None stands for the dead state.
    pub fn explore<S: Clone + Eq + Hash>(
        self,
        tracks: Vec<Track>,
        start: S,
        mut step: impl FnMut(&S, usize) -> Option<S>,
        accepts: impl Fn(&S) -> bool,
    ) -> Result<Automaton, Stop> {
        const DEAD: State = 1;
        let letters = self.letters(tracks.len())?;
        let mut numbers = HashMap::from_iter([((start.clone(), 0), 0)]);
        let mut states = vec![Some((start, 0)), None];
        let mut next = Vec::new();
        let mut accepting = Vec::new();
        while let Some(state) = states.get(accepting.len()).cloned() {
            if states.len() > MOST_STATES.min(MOST_STEPS / letters) {
                return Err(Stop::TooManyPositions);
            }
            self.fuel.burn(letters as u64 * STEP_FUEL)?;
            accepting.push(state.as_ref().is_some_and(|(state, _)| accepts(state)));
            for letter in 0..letters {
                let allowed = state.as_ref().filter(|(_, forbidden)| forbidden & letter == 0);
                let reached = allowed.and_then(|(state, _)| step(state, letter));
                next.push(reached.map_or(DEAD, |reached| {
                    *numbers.entry((reached, self.numeration.forbidden_after(letter))).or_insert_with_key(
                        |key| {
                            states.push(Some(key.clone()));
                            State::try_from(states.len() - 1).expect("a count within the limit")
                        },
                    )
                }));
            }
        }
        minimised(&Automaton { numeration: self.numeration, tracks, letters, next, accepting }, self.fuel)
    }

    /// All the tuples on the first tracks.
    pub fn everything(self, tracks: usize) -> Result<Automaton, Stop> {
        self.explore((0..tracks).collect(), (), |(), _| Some(()), |()| true)
    }

    /// Accepts everything, or nothing.
    pub fn constant(self, holds: bool) -> Automaton {
        Automaton {
            numeration: self.numeration,
            tracks: Vec::new(),
            letters: 1,
            next: vec![0],
            accepting: vec![holds],
        }
    }
}
