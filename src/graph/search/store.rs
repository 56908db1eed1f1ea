//! Where a search keeps its cells: in a grid while the states fill a box well enough, and else hashed.

use super::cell::Cell;
use super::grid::{Axis, Grid, place, volume};
use super::hashed::Hashed;
use crate::budget::abandon::stoppable;
use crate::game::Stop;

/// A grid begins with at most so many cells for each position, and is given up at four times that.
const CELLS_EACH: u64 = 64;
/// The largest grid, in cells for each position that a search may hold.
const MOST_CELLS_EACH: u64 = 5;
const SMALL_GRID: u64 = 1 << 12;

pub enum Store {
    Grid(Grid),
    /// The axes are the box round the states, unless those differ in length.
    Hashed(Hashed, Option<Vec<Axis>>),
}

impl Store {
    pub fn new(most_positions: u64) -> Self {
        Self::Hashed(Hashed::for_at_most(most_positions), Some(Vec::new()))
    }

    #[inline(always)]
    pub fn find(&self, state: &[i64]) -> Option<u32> {
        match self {
            Self::Grid(grid) => {
                place(&grid.axes, state).filter(|&slot| grid.cells[slot as usize] != Cell::ABSENT.0)
            }
            Self::Hashed(hashed, _) => hashed.find(state),
        }
    }

    /// Adds a new state. None if a grid has no place for it.
    #[inline(always)]
    pub fn insert(&mut self, state: &[i64], cell: Cell) -> Result<Option<u32>, Stop> {
        match self {
            Self::Grid(grid) => {
                Ok(place(&grid.axes, state).inspect(|&slot| grid.cells[slot as usize] = cell.0))
            }
            Self::Hashed(hashed, axes) => {
                include(axes, state);
                hashed.insert(state, cell).map(Some)
            }
        }
    }

    #[inline(always)]
    pub fn cell(&self, slot: u32) -> Cell {
        match self {
            Self::Grid(grid) => Cell(grid.cells[slot as usize]),
            Self::Hashed(hashed, _) => hashed.cell(slot),
        }
    }

    #[inline(always)]
    pub fn set(&mut self, slot: u32, cell: Cell) {
        match self {
            Self::Grid(grid) => grid.cells[slot as usize] = cell.0,
            Self::Hashed(hashed, _) => hashed.set(slot, cell),
        }
    }

    #[inline(always)]
    pub fn read_state(&self, slot: u32, state: &mut Vec<i64>) {
        match self {
            Self::Grid(grid) => grid.read_state(slot, state),
            Self::Hashed(hashed, _) => hashed.read_state(slot, state),
        }
    }

    /// A better store for these positions and one state more, or None if this one is the best.
    pub fn rearranged(
        &self,
        next: &[i64],
        positions: u64,
        most_positions: u64,
    ) -> Result<Option<Self>, Stop> {
        let fits = |axes: &[Axis], cells_each: u64| {
            volume(axes)
                <= (positions * cells_each).min(most_positions * MOST_CELLS_EACH).clamp(SMALL_GRID, 1 << 31)
        };
        match self {
            Self::Hashed(hashed, axes) => {
                let mut axes = axes.clone();
                include(&mut axes, next);
                let axes = axes.filter(|axes| fits(axes, CELLS_EACH));
                axes.map(|axes| self.copy(hashed.slots(), Self::Grid(Grid::new(axes)))).transpose()
            }
            Self::Grid(grid) if place(&grid.axes, next).is_some() => Ok(None),
            Self::Grid(grid) => {
                let axes: Vec<Axis> =
                    grid.axes.iter().zip(next).map(|(axis, &number)| axis.stretched_to(number)).collect();
                if grid.axes.len() == next.len() && fits(&axes, 4 * CELLS_EACH) {
                    return Ok(Some(Self::Grid(grid.enlarged(axes))));
                }
                let slots =
                    (0..).zip(&grid.cells).filter(|&(_, &cell)| cell != Cell::ABSENT.0).map(|(slot, _)| slot);
                self.copy(slots, Self::new(most_positions)).map(Some)
            }
        }
    }

    fn copy(&self, slots: impl Iterator<Item = u32>, mut into: Self) -> Result<Self, Stop> {
        let mut state = Vec::new();
        for slot in stoppable(slots) {
            self.read_state(slot, &mut state);
            into.insert(&state, self.cell(slot))?;
        }
        Ok(into)
    }

    pub fn shrink(&mut self) {
        if let Self::Hashed(hashed, _) = self {
            hashed.shrink();
        }
    }

    pub fn bytes(&self) -> usize {
        match self {
            Self::Grid(grid) => size_of_val(&*grid.cells),
            Self::Hashed(hashed, _) => hashed.bytes(),
        }
    }
}

fn include(axes: &mut Option<Vec<Axis>>, state: &[i64]) {
    match axes {
        _ if state.is_empty() => *axes = None,
        Some(axes) if axes.is_empty() => axes.extend(state.iter().map(|&least| Axis { least, len: 1 })),
        Some(axes) if axes.len() == state.len() => {
            axes.iter_mut().zip(state).for_each(|(axis, &number)| *axis = axis.including(number));
        }
        _ => *axes = None,
    }
}
