//! Turns the model of a description into statements that automata can decide, or finds that it is not linear.

mod conditions;
mod numbers;
mod rules;

use std::cell::Cell;

use super::automata::{Linear, Statement, Track, Workshop};
use crate::game::Stop;

/// Numbers that a statement hides are named from here on, clear of the piles and the memory.
const FIRST_HIDDEN: Track = 1_000;

/// Each case holds its own copy of its facts, so nested sums multiply them. So many take about 100 MB.
const MOST_STATEMENTS: usize = 300_000;

pub struct Translator<'a> {
    workshop: Workshop<'a>,
    /// How many have been made so far, parts of others included.
    statements: Cell<usize>,
    next_hidden: Cell<Track>,
    /// True once it has met a term that has no value somewhere, such as `zeros(n, 2)`.
    pub is_partial: Cell<bool>,
    /// The largest of the constants that it has compared with anything.
    pub largest_constant: Cell<i128>,
}

/// What the names of a description stand for.
#[derive(Clone, Default)]
pub struct Names {
    pub piles: Vec<Linear>,
    pub memory: Vec<Linear>,
    pub variables: Vec<Linear>,
    pub pile_number: i128,
}

/// A number has this value where these facts hold. Its cases cover all the places where it has a value.
#[derive(Clone, Default)]
struct Case {
    hidden: Vec<Track>,
    facts: Vec<Statement>,
    value: Linear,
}

impl Case {
    fn of(value: impl Into<Linear>) -> Self {
        Self { value: value.into(), ..Self::default() }
    }

    /// The same case with more facts, and another value.
    fn with(&self, facts: impl IntoIterator<Item = Statement>, value: impl Into<Linear>) -> Self {
        let facts = self.facts.iter().cloned().chain(facts).collect();
        Self { hidden: self.hidden.clone(), facts, value: value.into() }
    }

    fn beside(&self, other: &Self) -> Self {
        Self { hidden: [&self.hidden[..], &other.hidden].concat(), ..self.with(other.facts.clone(), 0) }
    }

    fn where_also(self, statement: Statement) -> Statement {
        Statement::All(self.hidden, self.facts.into_iter().chain([statement]).collect())
    }
}

impl<'a> Translator<'a> {
    pub fn new(workshop: Workshop<'a>) -> Self {
        Self {
            workshop,
            statements: 0.into(),
            next_hidden: FIRST_HIDDEN.into(),
            is_partial: false.into(),
            largest_constant: 0.into(),
        }
    }

    /// Fails once the cases that have been made are too large in all.
    fn count_statements(&self, cases: &[Case]) -> Result<(), Stop> {
        let made: usize = cases.iter().flat_map(|case| &case.facts).map(Statement::size).sum();
        self.statements.update(|count| count + made);
        if self.statements.get() > MOST_STATEMENTS { Err(Stop::BeyondProof) } else { Ok(()) }
    }

    /// The case with one more hidden number, which is its value.
    fn hiding(&self, case: &Case) -> Case {
        let track = self.next_hidden.replace(self.next_hidden.get() + 1);
        Case { hidden: [&case.hidden[..], &[track]].concat(), ..case.with([], Linear::of(track)) }
    }
}

impl Names {
    /// The names for a condition on a start, whose piles are on the first tracks.
    pub fn of_start(piles: usize) -> Self {
        let piles: Vec<Linear> = (0..piles).map(Linear::of).collect();
        Self { variables: piles.clone(), piles, ..Self::default() }
    }
}
