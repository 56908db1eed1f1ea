//! Each step that a proof rests on, alone. These tests are quick, since every mutant of the prover runs them.

mod conditions;
mod graphs;
mod kernels;
mod values;

use bachet::internals::prover::Subject;

/// No table comes near it.
const FAR: i64 = 3_000_000_000_000;

fn subject(ruleset: &str, piles: usize) -> Subject<'_> {
    Subject { ruleset, is_misere: false, piles, steps: 400_000_000 }
}

/// With steps for the first guesses only, so that a failure is soon over.
fn briefly(ruleset: &str, piles: usize) -> Subject<'_> {
    Subject { steps: 15_000_000, ..subject(ruleset, piles) }
}
