//! Who wins from every position in a box, where a run of moves costs as much as one move.
//!
//! "Take 1 to k" asks only whether a stretch of a line holds a loss. So each position notes, for each direction that
//! runs take, how far it is to the next position that is no win, and whether that one is a loss. That tells no lengths.

mod plan;

use std::array::from_fn;

use self::plan::Plan;
use crate::game::{Convention, Fuel, Mover, Rules, Run, Sink, Status, Stop};

/// The most numbers in a state. Where it has fewer, the rest are 0.
pub const AXES: usize = 4;
const CELL_STEPS: u64 = 10;
const RUN_STEPS: u64 = 10;
/// Twelve long games with a few runs in each position take less. Rules that need more have no long runs to gain from.
const PLAN_STEPS: u64 = 100_000_000;

type Point = [i64; AXES];

/// What is known of a position, for the player to move.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    /// Not yet reached by the sweep; or it depends on such a position, on one outside the box, or on a draw.
    Undecided,
    Win,
    Loss,
}

pub struct Marks {
    frame: Frame,
    cells: Vec<Mark>,
}

/// Numbers the states of the box in the order of the sweep.
struct Frame {
    least: Point,
    sides: [u64; AXES],
    /// Below 0 for an axis that is swept downwards.
    strides: Point,
    /// The number of the state `least`.
    origin: i64,
}

fn point(state: &[i64]) -> Point {
    from_fn(|axis| state.get(axis).copied().unwrap_or(0))
}

fn sum(state: Point) -> i64 {
    state.into_iter().fold(0, i64::saturating_add)
}

/// Number by number, since these have only just been written, and a wider load would have to wait for them.
fn are_equal(one: Point, other: Point) -> bool {
    (0..AXES).fold(0, |differences, axis| differences | one[axis] ^ other[axis]) == 0
}

fn step_of(run: &Run<'_>) -> Point {
    from_fn(|axis| run.step.get(axis.wrapping_sub(run.at)).copied().unwrap_or(0))
}

fn along(from: Point, step: Point, count: u64) -> Point {
    from_fn(|axis| from[axis].wrapping_add(step[axis].wrapping_mul(count.cast_signed())))
}

impl Frame {
    /// With its number of cells. None if they are more than `most`.
    fn new(plan: &Plan, most: u64) -> Option<(Self, usize)> {
        let sides = from_fn(|axis| plan.greatest[axis].abs_diff(plan.least[axis]).saturating_add(1));
        let mut frame = Self { least: plan.least, sides, strides: [0; AXES], origin: 0 };
        let mut cells = 1_u64;
        for &(axis, upwards) in plan.axes.iter().rev() {
            let stride = cells.cast_signed();
            cells = cells.checked_mul(sides[axis]).filter(|&cells| cells <= most)?;
            frame.strides[axis] = if upwards { stride } else { -stride };
            frame.origin += if upwards { 0 } else { cells.cast_signed() - stride };
        }
        Some((frame, cells.try_into().ok()?))
    }

    #[inline(always)]
    fn place(&self, state: Point) -> Option<usize> {
        let offsets: Point = from_fn(|axis| state[axis].wrapping_sub(self.least[axis]));
        let is_inside = (0..AXES).all(|axis| offsets[axis].cast_unsigned() < self.sides[axis]);
        is_inside.then(|| self.origin.wrapping_add(self.distance(offsets)).try_into().ok())?
    }

    /// How much later in the sweep this step leads, within the box.
    #[inline(always)]
    fn distance(&self, step: Point) -> i64 {
        (0..AXES).fold(0, |sum: i64, axis| sum.wrapping_add(step[axis].wrapping_mul(self.strides[axis])))
    }
}

impl Marks {
    /// None if the game has no long runs, or they would need more than `bytes`.
    /// Its moves must not change the number of piles.
    pub fn sweep(
        rules: &dyn Rules,
        convention: Convention,
        start: &[i64],
        goal: i64,
        bytes: u64,
        fuel: &Fuel,
    ) -> Result<Option<Self>, Stop> {
        let mut mover = rules.mover();
        let piles = start.len() - rules.traits().memory;
        let Some(plan) = fuel.at_most(PLAN_STEPS, |fuel| Plan::of(&mut *mover, start, piles, goal, fuel))?
        else {
            return Ok(None);
        };
        let bytes_each = size_of::<Mark>() + size_of::<Stretch>() * plan.directions.len();
        let Some((frame, cells)) = Frame::new(&plan, bytes / bytes_each as u64) else { return Ok(None) };
        let line = |&step: &Point| {
            let is_reversed = frame.distance(step) > 0;
            Line {
                step,
                backwards: if is_reversed { step.map(i64::wrapping_neg) } else { step },
                stretches: vec![0; cells],
            }
        };
        let lines = plan.directions.iter().map(line).collect();
        let referee = rules.mover();
        let marks = Self { frame, cells: vec![Mark::Undecided; cells] };
        let mut sweep =
            Sweep { marks, lines, referee, fuel, width: start.len(), state: [0; AXES], found: None };
        for &(axis, upwards) in &plan.axes {
            sweep.state[axis] = if upwards { plan.least[axis] } else { plan.greatest[axis] };
        }
        let moving: Vec<_> =
            plan.axes.iter().rev().filter(|&&(axis, _)| plan.least[axis] < plan.greatest[axis]).collect();
        for place in 0..cells {
            if sum(sweep.state) <= plan.greatest_sum {
                sweep.mark(place, &mut *mover, convention)?;
            }
            for &&(axis, upwards) in &moving {
                let (first, last, step) = if upwards {
                    (plan.least[axis], plan.greatest[axis], 1)
                } else {
                    (plan.greatest[axis], plan.least[axis], -1)
                };
                let is_carried = sweep.state[axis] == last;
                sweep.state[axis] = if is_carried { first } else { sweep.state[axis] + step };
                if !is_carried {
                    break;
                }
            }
        }
        Ok(Some(sweep.marks))
    }

    /// None if it is undecided, or outside the box.
    pub fn status(&self, state: &[i64]) -> Option<Status> {
        match self.cells[self.frame.place(point(state))?] {
            Mark::Undecided => None,
            Mark::Win => Some(Status::Win),
            Mark::Loss => Some(Status::Loss),
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.cells)
    }
}

/// One direction of runs.
struct Line {
    step: Point,
    /// The step or its opposite, whichever leads to what has been swept.
    backwards: Point,
    /// From each cell backwards. Plain numbers, so that the pages stay untouched until they are used.
    stretches: Vec<u16>,
}

/// A count of wins in a row, in two bytes.
///
/// A short one is twice its count, and 1 more if a loss is known to follow. From `LONG` on, it says only that there
/// are at least 2^k wins. A run then crosses any stretch in a few hops.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Stretch(u16);

impl Stretch {
    const UNKNOWN: Self = Self(0);
    /// It has 2^14 wins, as the short one with these bits would. Each later one has twice as many.
    const LONG: Self = Self(1 << 15);

    /// The stretch that begins with this mark, and goes on as `rest`.
    fn of(mark: Mark, rest: Self) -> Self {
        match mark {
            Mark::Undecided => Self::UNKNOWN,
            Mark::Loss => Self(1),
            Mark::Win if rest >= Self::LONG => rest,
            Mark::Win => Self((rest.0 + 2).min(Self::LONG.0)),
        }
    }

    fn wins(self) -> u64 {
        match self.0.checked_sub(Self::LONG.0) {
            Some(doublings) => u64::from(Self::LONG.0 / 2) << doublings,
            None => (self.0 / 2).into(),
        }
    }

    fn ends_in_a_loss(self) -> bool {
        self < Self::LONG && self.0 % 2 == 1
    }

    /// A long stretch is twice as long if the one that `follows` it is no shorter.
    fn joined_with(self, follows: Self) -> Self {
        if follows >= self { Self(self.0 + 1) } else { self }
    }
}

struct Sweep<'a> {
    marks: Marks,
    lines: Vec<Line>,
    referee: Box<dyn Mover>,
    fuel: &'a Fuel,
    width: usize,
    state: Point,
    /// What the state is unless a move to a loss is found. None while it has no move.
    found: Option<Mark>,
}

impl From<Status> for Mark {
    fn from(status: Status) -> Self {
        match status {
            Status::Win => Self::Win,
            Status::Loss => Self::Loss,
            Status::Draw => Self::Undecided,
        }
    }
}

impl Sweep<'_> {
    #[inline(always)]
    fn mark(&mut self, place: usize, mover: &mut dyn Mover, convention: Convention) -> Result<(), Stop> {
        let state = self.state;
        let width = self.width;
        let fuel = self.fuel;
        fuel.burn(CELL_STEPS)?;
        self.found = None;
        let tried = mover.end(&state[..width], fuel).and_then(|end| match end {
            Some(status) => Ok(status.into()),
            None => mover
                .moves(&state[..width], self, fuel)
                .map(|()| self.found.unwrap_or(convention.at_dead_end().into())),
        });
        let mark = match tried {
            Ok(mark) => mark,
            Err(Stop::Enough) => Mark::Win,
            Err(Stop::OutOfFuel) => return Err(Stop::OutOfFuel),
            // Play may never reach the position at which the rules fail.
            Err(_) => Mark::Undecided,
        };
        self.marks.cells[place] = mark;
        for line in &mut self.lines {
            let behind = |count: u64| {
                let place = self.marks.frame.place(along(state, line.backwards, count));
                place.map_or(Stretch::UNKNOWN, |place| Stretch(line.stretches[place]))
            };
            let mut stretch = Stretch::of(mark, behind(1));
            if stretch >= Stretch::LONG {
                stretch = stretch.joined_with(behind(stretch.wins()));
            }
            line.stretches[place] = stretch.0;
        }
        Ok(())
    }
}

impl Sink for Sweep<'_> {
    fn accept(&mut self, run: &Run<'_>) -> Result<(), Stop> {
        let mut step = step_of(run);
        let mut left = run.count;
        let mut next =
            from_fn(|axis| run.first.get(axis.wrapping_sub(run.at)).copied().unwrap_or(self.state[axis]));
        let line = self.lines.iter().find(|line| are_equal(line.step, step));
        if let Some(line) = line.filter(|line| !are_equal(line.backwards, step)) {
            next = along(next, step, left - 1);
            step = line.backwards;
        }
        self.found.get_or_insert(Mark::Loss);
        loop {
            self.fuel.burn(RUN_STEPS)?;
            let alone = |mark| Stretch::of(mark, Stretch::UNKNOWN);
            let stretch = match (self.marks.frame.place(next), line) {
                (Some(place), Some(line)) => Stretch(line.stretches[place]),
                (Some(place), None) => alone(self.marks.cells[place]),
                (None, _) => {
                    let outside = next;
                    alone(
                        self.referee
                            .end(&outside[..self.width], self.fuel)?
                            .map_or(Mark::Undecided, Mark::from),
                    )
                }
            };
            match stretch.wins() {
                wins if wins >= left => return Ok(()),
                _ if stretch.ends_in_a_loss() => return Err(Stop::Enough),
                0 => {
                    self.found = Some(Mark::Undecided);
                    return Ok(());
                }
                wins => (next, left) = (along(next, step, wins), left - wins),
            }
        }
    }
}
