//! Settles each position once its successors are settled, with a stack of its own and no stored arcs.
//!
//! A position that can reach a cycle is left tangled, for `cycles`.

use std::array::from_fn;

use super::Form;
use super::cell::Cell;
use super::grid::{Axis, place};
use super::store::Store;
use crate::budget::abandon::stoppable;
use crate::game::{Convention, Fuel, Halt, Mover, Outcome, Rules, Run, Sink, Stop};

const POSITION_STEPS: u64 = 40;
/// And one more for each number of the state.
const MOVE_STEPS: u64 = 2;
/// Beyond this many, a successor that already waits elsewhere is not stacked again. The moves are retried.
const STACKED: usize = 2 << 20;
/// A state with more numbers is read only once when the store changes, however many times over it waits.
const LONG_STATE: usize = 64;

#[derive(Clone, Copy, Debug, Hash)]
pub struct Limits {
    pub positions: u64,
    pub moves: u64,
    pub steps: u64,
}

/// A position on the path.
struct Frame {
    slot: u32,
    /// The best of the successors that have been looked at.
    best: Cell,
    /// How many entries of `waiting` belong to earlier frames.
    base: u32,
    retries: u8,
    must_retry: bool,
}

pub struct Search<'a> {
    store: Store,
    form: Form,
    dead_end: Cell,
    /// Apart from the mover, which is busy when an end is tested.
    referee: Box<dyn Mover>,
    limits: Limits,
    fuel: &'a Fuel,
    positions: u64,
    moves_left: u64,
    path: Vec<Frame>,
    /// Successors that their frames have yet to look at.
    waiting: Vec<u32>,
    /// Successors first, as far as cycles allow.
    tangled: Vec<u32>,
    /// The state whose moves are being tried, with its best successor so far.
    state: Vec<i64>,
    best: Cell,
    /// How many more successors it may stack when the stack is full. Below 0, some were left out.
    allowance: i64,
    next: Vec<i64>,
    /// The piles at which an end could not be tested.
    halted: Option<Halt>,
}

impl<'a> Search<'a> {
    pub fn new(
        rules: &dyn Rules,
        convention: Convention,
        form: Form,
        limits: Limits,
        fuel: &'a Fuel,
    ) -> Self {
        Self {
            store: Store::new(limits.positions),
            form,
            dead_end: Cell::of(Outcome::ended(convention.at_dead_end())),
            referee: rules.mover(),
            limits,
            fuel,
            positions: 0,
            moves_left: limits.moves,
            path: Vec::new(),
            waiting: Vec::new(),
            tangled: Vec::new(),
            state: Vec::new(),
            best: Cell::NO_MOVE,
            allowance: 0,
            next: Vec::new(),
            halted: None,
        }
    }

    /// Solves all that play can reach from this start.
    pub fn explore(&mut self, mover: &mut dyn Mover, start: &[i64]) -> Result<(), Halt> {
        self.state.clear();
        self.state.extend_from_slice(start);
        let mut scratch = Vec::new();
        // The start is met as the result of a move that changes nothing.
        let explored = self.accept(&Run::single(0, 0, &[])).and_then(|()| self.descend(mover, &mut scratch));
        explored.map_err(|stop| self.halted.take().unwrap_or_else(|| stop.at(self.form.piles(&self.state))))
    }

    pub fn finish(self) -> (Store, Vec<u32>) {
        (self.store, self.tangled)
    }

    fn descend(&mut self, mover: &mut dyn Mover, scratch: &mut Vec<i64>) -> Result<(), Stop> {
        loop {
            let base = self.path.last().map_or(0, |frame| frame.base as usize);
            let cell = if self.waiting.len() > base
                && let Some(slot) = self.waiting.pop()
            {
                let cell = self.store.cell(slot);
                if cell == Cell::WAITING {
                    self.try_moves(mover, slot, 0, scratch)?;
                    continue;
                }
                cell
            } else {
                match self.path.pop() {
                    None => return Ok(()),
                    Some(Frame { slot, retries, must_retry: true, .. }) => {
                        self.retry(mover, slot, retries + 1, scratch)?;
                        continue;
                    }
                    Some(Frame { slot, best, .. }) => self.settle(slot, best),
                }
            };
            if let Some(frame) = self.path.last_mut() {
                frame.best = frame.best.min(cell);
            }
        }
    }

    #[inline(always)]
    fn try_moves(
        &mut self,
        mover: &mut dyn Mover,
        slot: u32,
        retries: u8,
        scratch: &mut Vec<i64>,
    ) -> Result<(), Stop> {
        self.store.set(slot, Cell::TANGLED);
        self.store.read_state(slot, &mut self.state);
        self.store.read_state(slot, scratch);
        let base = u32::try_from(self.waiting.len()).map_err(|_| Stop::TooManyPositions)?;
        self.path.push(Frame { slot, best: Cell::NO_MOVE, base, retries, must_retry: false });
        self.best = Cell::NO_MOVE;
        self.allowance = (1 << (2 * retries)) - 1;
        let fuel = self.fuel;
        mover.moves(scratch, self, fuel)?;
        if let Some(frame) = self.path.last_mut() {
            frame.best = self.best;
            frame.must_retry = self.allowance < 0;
        }
        Ok(())
    }

    /// A retry does not count against the limits. Each may stack four times as many successors as the last, so there are few.
    #[cold]
    fn retry(
        &mut self,
        mover: &mut dyn Mover,
        slot: u32,
        retries: u8,
        scratch: &mut Vec<i64>,
    ) -> Result<(), Stop> {
        let moves_left = std::mem::replace(&mut self.moves_left, u64::MAX);
        let fuel = self.fuel;
        let retried = fuel.repeating(|| self.try_moves(mover, slot, retries, scratch));
        self.moves_left = moves_left;
        retried
    }

    #[inline(always)]
    fn settle(&mut self, slot: u32, best: Cell) -> Cell {
        if !best.is_settled() {
            self.tangled.push(slot);
            return Cell::TANGLED;
        }
        let cell = if best == Cell::NO_MOVE { self.dead_end } else { best.one_move_earlier() };
        self.store.set(slot, cell);
        cell
    }

    /// The loop over a run, for states of `N` numbers that can stay in registers.
    #[inline(always)]
    fn sweep<const N: usize>(&mut self, run: &Run<'_>) -> Result<(), Stop> {
        let state = &self.state[..N];
        let mut next: [i64; N] =
            from_fn(|at| run.first.get(at.wrapping_sub(run.at)).copied().unwrap_or(state[at]));
        let sorted = if self.form.sorted { N - self.form.memory } else { 0 };
        if run.count == 1 {
            return self.meet(&with_sorted(next, sorted));
        }
        let step: [i64; N] = from_fn(|at| run.step.get(at.wrapping_sub(run.at)).copied().unwrap_or(0));
        let advanced = |next: [i64; N]| from_fn(|at| next[at].wrapping_add(step[at]));
        let mut left = run.count;
        while left > 0 {
            if let Store::Grid(grid) = &self.store
                && let Ok(axes) = <[Axis; N]>::try_from(&grid.axes[..])
            {
                let mut best = self.best;
                while left > 0
                    && let Some(slot) = place(&axes, &with_sorted(next, sorted))
                    && let cell = Cell(grid.cells[slot as usize])
                    && cell.is_settled()
                {
                    best = best.min(cell);
                    next = advanced(next);
                    left -= 1;
                }
                self.best = best;
            }
            if left > 0 {
                self.meet(&with_sorted(next, sorted))?;
                next = advanced(next);
                left -= 1;
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn sweep_any(&mut self, run: &Run<'_>) -> Result<(), Stop> {
        let mut next = std::mem::take(&mut self.next);
        for index in 0..run.count {
            run.write(index, &self.state, &mut next);
            self.form.apply(&mut next);
            self.meet(&next)?;
        }
        self.next = next;
        Ok(())
    }

    /// Takes one successor, in its stored form, into account.
    #[inline(always)]
    fn meet(&mut self, next: &[i64]) -> Result<(), Stop> {
        let cell = match self.store.find(next) {
            Some(slot) => match self.store.cell(slot) {
                Cell::WAITING => {
                    self.allowance -= i64::from(self.waiting.len() >= STACKED);
                    if self.allowance >= 0 {
                        self.waiting.push(slot);
                    }
                    return Ok(());
                }
                cell => cell,
            },
            None => match self.referee.end(next, self.fuel) {
                Ok(Some(status)) => Cell::of(Outcome::ended(status)),
                Ok(None) => return self.discover(next),
                Err(stop) => {
                    self.halted = Some(stop.at(self.form.piles(next)));
                    return Err(stop);
                }
            },
        };
        self.best = self.best.min(cell);
        Ok(())
    }

    #[inline(always)]
    fn discover(&mut self, next: &[i64]) -> Result<(), Stop> {
        self.fuel.burn(POSITION_STEPS)?;
        self.positions += 1;
        if self.positions > self.limits.positions {
            return Err(Stop::TooManyPositions);
        }
        let slot =
            if self.positions.is_power_of_two() { None } else { self.store.insert(next, Cell::WAITING)? };
        let slot = slot.map_or_else(|| self.rearrange_for(next), Ok)?;
        self.waiting.push(slot);
        Ok(())
    }

    /// Moves to a better store, if there is one, and adds the state.
    #[cold]
    fn rearrange_for(&mut self, next: &[i64]) -> Result<u32, Stop> {
        if let Some(store) = self.store.rearranged(next, self.positions, self.limits.positions)? {
            let mut state = Vec::new();
            let mut new_slot = |slot: u32| {
                self.store.read_state(slot, &mut state);
                store.find(&state).expect("a state that was copied")
            };
            let mut moved = foldhash::HashMap::default();
            let on_path = self.path.iter_mut().map(|frame| &mut frame.slot);
            for slot in stoppable(on_path.chain(&mut self.waiting).chain(&mut self.tangled)) {
                *slot = if next.len() > LONG_STATE {
                    *moved.entry(*slot).or_insert_with(|| new_slot(*slot))
                } else {
                    new_slot(*slot)
                };
            }
            self.store = store;
        }
        Ok(self.store.insert(next, Cell::WAITING)?.expect("a store with a place for the state"))
    }
}

impl Sink for Search<'_> {
    fn accept(&mut self, run: &Run<'_>) -> Result<(), Stop> {
        self.moves_left = self.moves_left.checked_sub(run.count).ok_or(Stop::TooManyMoves)?;
        self.fuel.burn(run.count.saturating_mul(MOVE_STEPS + self.state.len() as u64))?;
        match self.state.len() {
            _ if run.first.len() != run.replaced || self.form.idle_below > 0 => self.sweep_any(run),
            1 => self.sweep::<1>(run),
            2 => self.sweep::<2>(run),
            3 => self.sweep::<3>(run),
            4 => self.sweep::<4>(run),
            _ => self.sweep_any(run),
        }
    }

    fn skips_twins(&self) -> bool {
        self.form.sorted
    }
}

/// Sorts the first `count` numbers of the state.
#[inline(always)]
fn with_sorted<const N: usize>(mut state: [i64; N], count: usize) -> [i64; N] {
    for end in 1..N {
        if end < count {
            for at in (0..end).rev() {
                (state[at], state[at + 1]) = (state[at].min(state[at + 1]), state[at].max(state[at + 1]));
            }
        }
    }
    state
}
