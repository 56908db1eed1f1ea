//! Settles the positions that can reach a cycle. Those that nothing decides are draws.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Form;
use super::cell::Cell;
use super::store::Store;
use crate::budget::abandon;
use crate::game::{Fuel, Halt, Mover, Outcome, Rules, Run, Stop};

/// The most entries in the lists of predecessors.
const ENTRIES: usize = 24 << 20;
/// An entry with this bit stands for every position after the entry before it, up to its own.
const UP_TO: u32 = 1 << 31;
const NO_ENTRY: u32 = UP_TO - 1;

pub fn untangle(
    store: &mut Store,
    tangled: &[u32],
    rules: &dyn Rules,
    form: Form,
    fuel: &Fuel,
) -> Result<(), Halt> {
    // In this order, the positions from which a run of moves leads to one position are neighbours.
    let mut in_order = tangled.to_vec();
    in_order.sort_unstable();
    (0..).zip(&in_order).for_each(|(index, &slot)| store.set(slot, Cell::numbered(index)));
    let mut walker = Walker {
        mover: rules.mover(),
        referee: rules.mover(),
        form,
        fuel,
        state: Vec::new(),
        next: Vec::new(),
    };
    // The search has paid for trying each move once.
    let settled = match fuel.repeating(|| Backwards::new(store, &in_order, &mut walker)) {
        Ok(Some(backwards)) => {
            backwards.settle(store, &in_order);
            Ok(())
        }
        Ok(None) => sweep(store, tangled, &mut walker),
        Err(stop) => Err(stop),
    };
    settled.map_err(|stop| stop.at(form.piles(&walker.state)))
}

/// The arcs between tangled positions, reversed.
struct Backwards {
    starts: Vec<u32>,
    predecessors: Vec<u32>,
    /// For each position, the best of its settled successors, and how many are not settled.
    best: Vec<Cell>,
    open: Vec<u32>,
}

impl Backwards {
    /// None if the arcs are too many.
    fn new(store: &Store, tangled: &[u32], walker: &mut Walker<'_>) -> Result<Option<Self>, Stop> {
        let mut starts = vec![0; tangled.len() + 2];
        let mut entries = 0;
        let mut best = vec![Cell::NO_MOVE; tangled.len()];
        let mut open = vec![0; tangled.len()];
        // For each position, the last entry of its list so far.
        let mut last = vec![NO_ENTRY; tangled.len()];
        for (from, &slot) in (0..).zip(tangled) {
            walker.successors(store, slot, |cell| match cell.number() {
                Some(to) => {
                    let is_new = add_entry(&mut last[to], from);
                    (starts[to + 2], entries) =
                        (starts[to + 2] + u32::from(is_new), entries + usize::from(is_new));
                    open[from as usize] += 1;
                }
                None => best[from as usize] = best[from as usize].min(cell),
            })?;
            if entries > ENTRIES {
                return Ok(None);
            }
        }
        // Each number first marks the start of the list before its own, and moves up to that list's end as it fills.
        (1..starts.len()).for_each(|to| starts[to] += starts[to - 1]);
        let mut predecessors = vec![0; entries];
        last.fill(NO_ENTRY);
        for (from, &slot) in (0..).zip(tangled) {
            walker.successors(store, slot, |cell| {
                if let Some(to) = cell.number() {
                    starts[to + 1] += u32::from(add_entry(&mut last[to], from));
                    predecessors[starts[to + 1] as usize - 1] = last[to];
                }
            })?;
        }
        Ok(Some(Self { starts, predecessors, best, open }))
    }

    /// Settles the positions in order of length, so that a win is set by its shortest move and a loss by its longest.
    fn settle(mut self, store: &mut Store, tangled: &[u32]) {
        tangled.iter().for_each(|&slot| store.set(slot, Cell::DRAW));
        let entry = |best: Cell, index: u32| Reverse((best.outcome().length(), index));
        let wins = (0..).zip(&self.best).filter(|&(_, &best)| best < Cell::DRAW);
        let mut queue: BinaryHeap<_> = wins.map(|(index, &best)| entry(best, index)).collect();
        while let Some(Reverse((_, index))) = queue.pop() {
            let index = index as usize;
            if store.cell(tangled[index]) != Cell::DRAW {
                continue;
            }
            let cell = self.best[index].one_move_earlier();
            store.set(tangled[index], cell);
            abandon::checkpoint();
            for earlier in
                unpacked(&self.predecessors[self.starts[index] as usize..self.starts[index + 1] as usize])
            {
                let best = &mut self.best[earlier as usize];
                let open = &mut self.open[earlier as usize];
                let wins_sooner = cell < Cell::DRAW.min(*best);
                *best = cell.min(*best);
                *open -= 1;
                if wins_sooner || (*open == 0 && *best > Cell::DRAW) {
                    queue.push(entry(*best, earlier));
                }
            }
        }
    }
}

/// Makes `last` end with `from`. True if that takes a new entry, and false if the old one grows.
fn add_entry(last: &mut u32, from: u32) -> bool {
    let is_next = (*last & !UP_TO) + 1 == from;
    let was_range = *last & UP_TO != 0;
    *last = if is_next { from | UP_TO } else { from };
    !(is_next && was_range)
}

fn unpacked(entries: &[u32]) -> impl Iterator<Item = u32> {
    let range = |(place, &entry): (usize, &u32)| {
        if entry & UP_TO == 0 { entry..entry + 1 } else { entries[place - 1] + 1..(entry & !UP_TO) + 1 }
    };
    entries.iter().enumerate().flat_map(range)
}

/// Settles the positions without keeping arcs: it assumes draws, and corrects them until nothing changes. Where there
/// are so many moves, games are short, and a few sweeps do.
fn sweep(store: &mut Store, tangled: &[u32], walker: &mut Walker<'_>) -> Result<(), Stop> {
    const SURE_SWEEPS: usize = 4;
    tangled.iter().for_each(|&slot| store.set(slot, Cell::DRAW));
    let fuel = walker.fuel;
    let mut sweep_once = || {
        let mut changed = false;
        for &slot in tangled {
            let mut best = Cell::NO_MOVE;
            walker.successors(store, slot, |cell| best = best.min(cell))?;
            changed |= store.cell(slot) != best.one_move_earlier();
            store.set(slot, best.one_move_earlier());
        }
        Ok(changed)
    };
    let mut sweeps = 0;
    while if sweeps < SURE_SWEEPS { fuel.repeating(&mut sweep_once)? } else { sweep_once()? } {
        sweeps += 1;
    }
    Ok(())
}

struct Walker<'a> {
    mover: Box<dyn Mover>,
    referee: Box<dyn Mover>,
    form: Form,
    fuel: &'a Fuel,
    state: Vec<i64>,
    next: Vec<i64>,
}

impl Walker<'_> {
    fn successors(&mut self, store: &Store, slot: u32, mut visit: impl FnMut(Cell)) -> Result<(), Stop> {
        const MOVE_STEPS: u64 = 10;
        store.read_state(slot, &mut self.state);
        let each = |run: &Run<'_>| {
            self.fuel.burn(run.count * (MOVE_STEPS + self.state.len() as u64))?;
            for index in 0..run.count {
                run.write(index, &self.state, &mut self.next);
                self.form.apply(&mut self.next);
                visit(match store.find(&self.next) {
                    Some(slot) => store.cell(slot),
                    None => Cell::of(Outcome::ended(
                        self.referee.end(&self.next, self.fuel)?.expect("stored or ended"),
                    )),
                });
            }
            Ok(())
        };
        self.mover.moves(&self.state, &mut self.form.sink(each), self.fuel)
    }
}
