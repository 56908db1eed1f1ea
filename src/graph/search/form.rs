//! The one form in which a search stores the states that play alike.

use crate::game::{Fuel, Rules, Run, Sink, Stop, has_move};

/// With more piles than this, leaving some out is worth giving up states of one length.
const FEW_PILES: usize = 8;
/// How far idle sizes are looked for, and for how many steps.
const IDLE_REACH: i64 = 1_000;
const IDLE_STEPS: u64 = 100_000;

#[derive(Clone, Copy, Debug, Hash)]
pub struct Form {
    pub(super) sorted: bool,
    pub(super) memory: usize,
    /// A smaller pile has no move and bears on nothing, so it is left out.
    pub(super) idle_below: i64,
}

impl Form {
    pub fn of(rules: &dyn Rules, piles: usize) -> Self {
        let traits = rules.traits();
        let mut form = Self { sorted: traits.symmetric, memory: traits.memory, idle_below: 0 };
        if traits.separate_piles && (traits.splits || piles > FEW_PILES) {
            let mut mover = rules.mover();
            let fuel = Fuel::new(IDLE_STEPS);
            let is_live = |size: &i64| has_move(&mut *mover, &[*size], &fuel) != Ok(false);
            form.idle_below = (0..IDLE_REACH).find(is_live).unwrap_or(IDLE_REACH);
        }
        form
    }

    pub fn apply(self, state: &mut Vec<i64>) {
        if self.idle_below > 0 {
            state.retain(|&size| size >= self.idle_below);
        }
        if self.sorted {
            let piles = state.len() - self.memory;
            state[..piles].sort_unstable();
        }
    }

    pub(super) fn piles(self, state: &[i64]) -> &[i64] {
        &state[..state.len() - self.memory]
    }

    /// A sink for the moves of a state that is in this form.
    pub(super) fn sink(self, each: impl FnMut(&Run<'_>) -> Result<(), Stop>) -> impl Sink {
        FormSink { each, sorted: self.sorted }
    }
}

struct FormSink<F> {
    each: F,
    sorted: bool,
}

impl<F: FnMut(&Run<'_>) -> Result<(), Stop>> Sink for FormSink<F> {
    fn accept(&mut self, run: &Run<'_>) -> Result<(), Stop> {
        (self.each)(run)
    }

    fn skips_twins(&self) -> bool {
        self.sorted
    }
}
