//! Puts a rule's results in their places, and drops what is no move: a pile below 0, or no change.

use super::arithmetic::{exact, not_negative, step_between};
use super::machine::Results;
use crate::game::{Fuel, Run, Sink, Stop};

#[derive(Default)]
pub struct Buffers {
    first: Vec<i64>,
    step: Vec<i64>,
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
        let new = &self.buffers.first;
        let ignored = usize::from(self.needs_more_than_a_turn);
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
        let new = &mut self.buffers.first;
        let others = if is_all { 0 } else { piles - self.chosen.len() };
        new.clear();
        if self.in_a_row || is_all {
            new.extend(sizes);
            if new.is_empty() && others == 0 {
                new.push(0);
            }
        } else {
            new.extend(sizes.iter().filter(|&&size| size > 0));
            new.sort_unstable();
            if new.is_empty() {
                new.push(0);
            }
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
        let Buffers { first: start, step } = &mut *self.buffers;
        let old = &self.state[at..][..replaced];
        start.resize(replaced, 0);
        step.resize(replaced, 0);
        let start = &mut start[..replaced];
        let step = &mut step[..replaced];
        // Piles that are not chosen may stand between those that are.
        if replaced > width {
            start.copy_from_slice(old);
            step.fill(0);
        }
        let mut kept = (0, gaps.unsigned_abs());
        for (index, (&first, &last)) in first[..width].iter().zip(last).enumerate() {
            let place = self.chosen.get(index).map_or_else(|| replaced + index - width, |pile| pile - at);
            start[place] = first;
            step[place] = step_between(first, last, gaps)?;
            kept = if index < self.results { not_negative(kept, first, step[place]) } else { kept };
        }
        let (mut from, to) = kept;
        let old = &old[..replaced - usize::from(self.needs_more_than_a_turn)];
        let unchanged = unchanged_at(start, step, old).filter(|index| (from..=to).contains(index));
        let mut start_index = 0;
        for end in [unchanged.unwrap_or(to + 1), to + 1] {
            if from < end {
                advance(start, step, from - std::mem::replace(&mut start_index, from));
                self.sink.accept(&Run { at, replaced, first: start, step, count: end - from })?;
            }
            from = end + 1;
        }
        Ok(())
    }
}

/// The result is in range, so wrapping on the way there is harmless.
fn advance(numbers: &mut [i64], step: &[i64], times: u64) {
    if times > 0 {
        for (number, step) in numbers.iter_mut().zip(step) {
            *number = number.wrapping_add(step.wrapping_mul(times.cast_signed()));
        }
    }
}

/// The one index, if any, at which a run gives back what it replaces.
fn unchanged_at(first: &[i64], step: &[i64], old: &[i64]) -> Option<u64> {
    let mut found = None;
    for ((&first, &step), &old) in first.iter().zip(step).zip(old) {
        let gap = old.checked_sub(first)?;
        if gap != 0 && gap.signum() != step.signum() {
            return None;
        }
        if step != 0 {
            let gap = gap.unsigned_abs();
            let step = step.unsigned_abs();
            if gap % step != 0 || *found.get_or_insert(gap / step) != gap / step {
                return None;
            }
        }
    }
    found
}
