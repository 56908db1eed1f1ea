//! `choose`: puts the moves of single piles together, in every way with so many different piles.

use std::ops::RangeInclusive;

use crate::game::{Fuel, Run, Sink, Stop};

/// One position may have so many options, which keeps them under 64 MB.
const MOST_OPTIONS: usize = 2_000_000;

/// New sizes for one pile, evenly spaced.
#[derive(Clone, Copy)]
struct Options {
    pile: usize,
    first: i64,
    step: i64,
    count: u64,
}

/// As a sink, it takes the moves of single piles, from the first pile to the last.
#[derive(Default)]
pub struct Together {
    options: Vec<Options>,
    /// Where the options of each pile that has any begin, and then where the last end.
    groups: Vec<usize>,
    after: Vec<i64>,
    step: Vec<i64>,
}

/// A pile that has been given a size, while the later ones are tried.
struct Fixed {
    group: usize,
    option: usize,
    index: u64,
}

impl Sink for Together {
    fn accept(&mut self, run: &Run<'_>) -> Result<(), Stop> {
        if self.options.last().is_none_or(|last| last.pile != run.at) {
            self.groups.push(self.options.len());
        }
        self.options.push(Options {
            pile: run.at,
            first: run.first[0],
            step: run.step.first().copied().unwrap_or(0),
            count: run.count,
        });
        if self.options.len() > MOST_OPTIONS { Err(Stop::TooManyMoves) } else { Ok(()) }
    }
}

impl Together {
    pub fn clear(&mut self) {
        self.options.clear();
        self.groups.clear();
    }

    pub fn is_empty(&self) -> bool {
        self.options.is_empty()
    }

    /// The last of the chosen piles keeps its runs, so that its options cost no more than one.
    pub fn combine(
        &mut self,
        state: &[i64],
        passes_turn: bool,
        how_many: RangeInclusive<i64>,
        sink: &mut dyn Sink,
        fuel: &Fuel,
    ) -> Result<(), Stop> {
        let live = self.groups.len();
        let mut fixed = Vec::<Fixed>::new();
        let mut next = 0;
        self.groups.push(self.options.len());
        state.clone_into(&mut self.after);
        if passes_turn && let Some(turn) = self.after.last_mut() {
            *turn = 1 - *turn;
        }
        self.step.clear();
        self.step.resize(state.len(), 0);
        loop {
            fuel.burn(8)?;
            let chosen = fixed.len() as i64 + 1;
            if next < live && chosen + (live - next - 1) as i64 >= *how_many.start() {
                if how_many.contains(&chosen) {
                    self.offer_each_of(next, state, sink, fuel)?;
                }
                if chosen < *how_many.end() && next + 1 < live {
                    let Options { pile, first, .. } = self.options[self.groups[next]];
                    self.after[pile] = first;
                    fixed.push(Fixed { group: next, option: self.groups[next], index: 0 });
                }
                next += 1;
                continue;
            }
            let Some(last) = fixed.last_mut() else { return Ok(()) };
            let Options { pile, step, count, .. } = self.options[last.option];
            next = last.group + 1;
            last.index += 1;
            if last.index < count {
                self.after[pile] += step;
            } else if last.option + 1 < self.groups[next] {
                last.option += 1;
                last.index = 0;
                self.after[pile] = self.options[last.option].first;
            } else {
                self.after[pile] = state[pile];
                fixed.pop();
            }
        }
    }

    fn offer_each_of(
        &mut self,
        group: usize,
        state: &[i64],
        sink: &mut dyn Sink,
        fuel: &Fuel,
    ) -> Result<(), Stop> {
        for &Options { pile, first, step, count } in &self.options[self.groups[group]..self.groups[group + 1]]
        {
            fuel.burn(4 + 2 * state.len() as u64)?;
            self.after[pile] = first;
            self.step[pile] = step;
            let steps = if step == 0 { &[][..] } else { &self.step };
            sink.accept(&Run { at: 0, replaced: state.len(), first: &self.after, step: steps, count })?;
            self.after[pile] = state[pile];
            self.step[pile] = 0;
        }
        Ok(())
    }
}
