//! Puts a rule's results in their places, and drops what is no move: a pile below 0, or no change.

use super::arithmetic::{exact, none_negative, step_between};
use super::machine::Results;
use crate::game::{Fuel, Run, Sink, Stop};

#[derive(Default)]
pub struct Buffers {
    first: Vec<i64>,
    step: Vec<i64>,
    parts: Vec<i64>,
}

pub struct Placing<'a> {
    pub state: &'a [i64],
    pub memory: usize,
    /// The indexes of the chosen piles, in the order of the rule's names.
    pub chosen: &'a [usize],
    pub results: usize,
    /// True if the results stand in the place of neighbours as they are, zeros included.
    pub in_a_row: bool,
    /// True if the last number of the memory is the turn, and a change of that alone is no move.
    pub needs_more_than_a_turn: bool,
    pub buffers: &'a mut Buffers,
    pub sink: &'a mut dyn Sink,
    pub fuel: &'a Fuel,
}

impl Placing<'_> {
    /// The numbers of the state that a move replaces.
    fn span(&self) -> Result<(usize, usize), Stop> {
        let (first, last) =
            self.chosen.iter().fold((self.state.len() - self.memory, 0), |(first, last), &pile| {
                (first.min(pile), last.max(pile))
            });
        let replaced = if self.memory > 0 { self.state.len() } else { last + 1 } - first;
        self.fuel.burn(replaced as u64).map(|()| (first, replaced))
    }

    /// Writes each result over its own pile, and the memory over the end.
    fn overlay(chosen: &[usize], at: usize, memory: usize, results: &[i64], into: &mut [i64]) {
        chosen.iter().zip(results).for_each(|(&pile, &result)| into[pile - at] = result);
        into.iter_mut()
            .rev()
            .zip(results[chosen.len()..][..memory].iter().rev())
            .for_each(|(old, &new)| *old = new);
    }

    #[inline(never)]
    fn any_one(&mut self, results: &[i64]) -> Result<(), Stop> {
        let (sizes, memory) = results[..self.results + self.memory].split_at(self.results);
        if sizes.iter().any(|&size| size < 0) {
            return Ok(());
        }
        if sizes.len() != self.chosen.len() {
            return self.parts(sizes, memory);
        }
        let (at, replaced) = self.span()?;
        let new = &mut self.buffers.first;
        new.clear();
        // Too few numbers to pay for a call of memcpy.
        self.state[at..][..replaced].iter().for_each(|&number| new.push(number));
        Self::overlay(self.chosen, at, self.memory, results, new);
        self.offer(at, replaced)
    }

    /// The first buffer takes the place of these numbers.
    #[inline(always)]
    fn offer(&mut self, at: usize, replaced: usize) -> Result<(), Stop> {
        let (new, ignored) = (&self.buffers.first, usize::from(self.needs_more_than_a_turn));
        let is_move = !new[..new.len() - ignored].iter().eq(&self.state[at..][..replaced - ignored]);
        if is_move { self.sink.accept(&Run::single(at, replaced, new)) } else { Ok(()) }
    }
}

impl Results for Placing<'_> {
    #[inline(always)]
    fn one(&mut self, results: &[i64]) -> Result<(), Stop> {
        let (&[pile], 1, 0) = (self.chosen, self.results, self.memory) else { return self.any_one(results) };
        if results[0] < 0 || results[0] == self.state[pile] {
            return Ok(());
        }
        self.sink.accept(&Run::single(pile, 1, &results[..1]))
    }

    fn parts(&mut self, sizes: &[i64], memory: &[i64]) -> Result<(), Stop> {
        let piles = self.state.len() - self.memory;
        // With no pile chosen, the sizes are those of all.
        let ((at, replaced), is_all) =
            if self.chosen.is_empty() { ((0, self.state.len()), true) } else { (self.span()?, false) };
        let (new, others) = (&mut self.buffers.first, if is_all { 0 } else { piles - self.chosen.len() });
        new.clear();
        if self.in_a_row || is_all {
            new.extend(sizes);
            new.extend((new.is_empty() && others == 0).then_some(0));
        } else {
            new.extend(sizes.iter().filter(|&&size| size > 0));
            new.sort_unstable();
            new.extend(new.is_empty().then_some(0));
        }
        // A search will store them. A few are paid for with the move.
        self.fuel.burn(new.len().saturating_sub(8) as u64 * 16)?;
        let kept = (at..at + replaced - self.memory).filter(|pile| !is_all && !self.chosen.contains(pile));
        new.extend(kept.map(|pile| self.state[pile]).chain(memory[..self.memory].iter().copied()));
        self.offer(at, replaced)
    }

    #[inline(never)]
    fn spaced(&mut self, first: &[i64], last: &[i64], gaps: u64) -> Result<(), Stop> {
        let width = self.results + self.memory;
        if first[..width].iter().eq(&last[..width]) {
            return self.any_one(first);
        }
        let gaps = exact(gaps.try_into().ok())?;
        let (at, replaced) = self.span()?;
        let Buffers { first: start, step, parts } = self.buffers;
        parts.clear();
        for (first, last) in first.iter().zip(last).take(width) {
            parts.push(step_between(*first, *last, gaps)?);
        }
        let sizes = first[..self.results].iter().copied().zip(parts.iter().copied());
        let Some((from, to)) = none_negative(sizes, gaps.unsigned_abs()) else { return Ok(()) };
        let old = &self.state[at..][..replaced];
        start.clear();
        start.extend_from_slice(old);
        Self::overlay(self.chosen, at, self.memory, first, start);
        step.clear();
        step.resize(replaced, 0);
        Self::overlay(self.chosen, at, self.memory, parts, step);

        let whole = Run { at, replaced, first: start, step, count: 0 };
        let pieces = match unchanged_at(&whole, &old[..replaced - usize::from(self.needs_more_than_a_turn)])
            .filter(|index| (from..=to).contains(index))
        {
            Some(index) => [(from, index), (index + 1, to + 1)],
            None => [(from, to + 1), (0, 0)],
        };
        for (from, end) in pieces.into_iter().filter(|(from, end)| from < end) {
            parts.clear();
            parts.extend(whole.parts(from));
            self.sink.accept(&Run { first: parts, count: end - from, ..whole })?;
        }
        Ok(())
    }
}

/// The one index, if any, at which a run gives back what it replaces.
fn unchanged_at(run: &Run<'_>, old: &[i64]) -> Option<u64> {
    let moving = run.step.iter().position(|&step| step != 0)?;
    let index = old[moving].checked_sub(run.first[moving])?.checked_div(run.step[moving])?.try_into().ok()?;
    run.parts(index).take(old.len()).eq(old.iter().copied()).then_some(index)
}
