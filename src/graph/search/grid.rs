//! A cell for every state in a box. No state is stored: its place says what it is.

use super::cell::Cell;
use crate::budget::abandon::stoppable;

/// The values that one number of the state can have.
#[derive(Clone, Copy, Debug)]
pub struct Axis {
    pub least: i64,
    pub len: u64,
}

impl Axis {
    pub fn including(self, number: i64) -> Self {
        let least = self.least.min(number);
        Self { least, len: self.greatest().max(number).abs_diff(least).saturating_add(1) }
    }

    /// Widens the axis to hold this number, with room to spare on that side, where play seems to be going.
    pub fn stretched_to(self, number: i64) -> Self {
        let spare = self.len / 2;
        if number > self.greatest() {
            self.including(number.saturating_add_unsigned(spare))
        } else if number < self.least {
            self.including(number.saturating_sub_unsigned(spare).max(if number < 0 { i64::MIN } else { 0 }))
        } else {
            self
        }
    }

    fn greatest(self) -> i64 {
        self.least.saturating_add_unsigned(self.len - 1)
    }
}

pub fn volume(axes: &[Axis]) -> u64 {
    axes.iter().fold(1, |volume, axis| volume.saturating_mul(axis.len))
}

/// The index of a state's cell, if it is in the box.
#[inline(always)]
pub fn place(axes: &[Axis], state: &[i64]) -> Option<u32> {
    let mut place = 0;
    for (axis, number) in axes.iter().zip(state) {
        let offset = number.wrapping_sub(axis.least).cast_unsigned();
        if offset >= axis.len {
            return None;
        }
        place = place * axis.len + offset;
    }
    if axes.len() == state.len() { u32::try_from(place).ok() } else { None }
}

pub struct Grid {
    pub axes: Vec<Axis>,
    /// Plain numbers, so that the pages stay untouched until they are used.
    pub cells: Vec<u32>,
}

impl Grid {
    pub fn new(axes: Vec<Axis>) -> Self {
        Self {
            cells: vec![Cell::ABSENT.0; usize::try_from(volume(&axes)).expect("a box within the limit")],
            axes,
        }
    }

    #[inline]
    pub fn read_state(&self, place: u32, state: &mut Vec<i64>) {
        state.resize(self.axes.len(), 0);
        let mut rest = u64::from(place);
        for (number, axis) in state.iter_mut().zip(&self.axes).skip(1).rev() {
            *number = axis.least.wrapping_add_unsigned(rest % axis.len);
            rest /= axis.len;
        }
        state[0] = self.axes[0].least.wrapping_add_unsigned(rest);
    }

    /// The same cells in a larger box, copied a row at a time.
    pub fn enlarged(&self, axes: Vec<Axis>) -> Self {
        let mut larger = Self::new(axes);
        let mut state = Vec::new();
        let row = self.axes.last().and_then(|axis| usize::try_from(axis.len).ok()).expect("an axis");
        for (cells, start) in stoppable(self.cells.chunks(row).zip((0..).step_by(row))) {
            let is_used = |&cell: &u32| cell != Cell::ABSENT.0;
            if let (Some(first), Some(last)) =
                (cells.iter().position(is_used), cells.iter().rposition(is_used))
            {
                self.read_state(start, &mut state);
                let start = place(&larger.axes, &state).expect("a box that holds the old one") as usize;
                larger.cells[start + first..=start + last].copy_from_slice(&cells[first..=last]);
            }
        }
        larger
    }
}
