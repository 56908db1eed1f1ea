//! A deterministic automaton over some tracks, each of which carries one number.
//!
//! A letter is one digit from each track, and the highest digits come first. Zeros in front change nothing.
//! Every automaton is minimal, and accepts only digits that its numeration allows.

use super::Numeration;
use crate::text::language::{Phrase, phrase};

/// The name of one of the numbers.
pub type Track = usize;
pub(super) type State = u32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Automaton {
    pub numeration: Numeration,
    /// Ascending. The first gives the lowest digit of a letter.
    pub(super) tracks: Vec<Track>,
    pub(super) letters: usize,
    /// A row for each state. State 0 is the start.
    pub(super) next: Vec<State>,
    pub(super) accepting: Vec<bool>,
}

impl Automaton {
    /// Counts the states, without the one from which nothing is accepted.
    pub fn states(&self) -> usize {
        self.accepting.len() - usize::from(self.dead().is_some())
    }

    pub fn in_words(&self) -> Phrase {
        match self.numeration {
            Numeration::Base(base) => phrase!("proof-automaton", base = base),
            Numeration::Fibonacci => phrase!("proof-automaton-fibonacci"),
        }
    }

    pub fn is_empty(&self) -> bool {
        !self.accepting.contains(&true)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.next) + self.accepting.len()
    }

    /// `numbers` has one for every track, under its name.
    pub fn accepts(&self, numbers: &[u64]) -> bool {
        let length =
            self.numeration.length(self.tracks.iter().map(|&track| numbers[track]).max().unwrap_or(0));
        let mut word = vec![0; length];
        for &track in self.tracks.iter().rev() {
            for (letter, digit) in word.iter_mut().zip(self.numeration.digits(numbers[track], length)) {
                *letter = *letter * self.numeration.radix() + digit;
            }
        }
        self.is_accepting(word.into_iter().fold(0, |state, letter| self.step(state, letter)))
    }

    /// The same set with other names for its tracks, which must stay different.
    pub fn renamed(&self, name: impl Fn(Track) -> Track) -> Self {
        let names: Vec<Track> = self.tracks.iter().map(|&track| name(track)).collect();
        let mut tracks = names.clone();
        tracks.sort_unstable();
        let old = letters_for(self.numeration, &tracks, &names);
        let next =
            self.next.chunks(self.letters).flat_map(|row| old.iter().map(|&letter| row[letter])).collect();
        Self { tracks, next, accepting: self.accepting.clone(), ..*self }
    }

    /// Each with one state's verdict changed, for showing that a proof depends on them all. They are not minimal.
    #[cfg(feature = "internals")]
    pub fn with_a_state_flipped(&self) -> impl Iterator<Item = Self> {
        (0..self.accepting.len()).map(|state| {
            let mut flipped = self.clone();
            flipped.accepting[state] ^= true;
            flipped
        })
    }

    #[inline]
    pub(super) fn step(&self, state: State, letter: usize) -> State {
        self.next[state as usize * self.letters + letter]
    }

    pub(super) fn is_accepting(&self, state: State) -> bool {
        self.accepting[state as usize]
    }

    /// The state from which nothing is accepted.
    pub(super) fn dead(&self) -> Option<State> {
        let rows = (0..).zip(self.next.chunks(self.letters));
        rows.into_iter()
            .find(|&(state, row)| !self.is_accepting(state) && row.iter().all(|&next| next == state))
            .map(|found| found.0)
    }
}

/// For each letter over the `whole` tracks, the letter of its digits on the `part`. A track that it lacks has 0.
pub(super) fn letters_for(numeration: Numeration, whole: &[Track], part: &[Track]) -> Vec<usize> {
    let radix = numeration.radix();
    whole.iter().fold(vec![0], |lower, track| {
        let weight = part
            .iter()
            .position(|own| own == track)
            .map_or(0, |place| (0..place).fold(1, |weight, _| weight * radix));
        (0..radix).flat_map(|digit| lower.iter().map(move |letter| letter + digit * weight)).collect()
    })
}
