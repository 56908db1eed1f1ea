//! A table of the small positions, solved by a plain search, for the guessers to look at.

use crate::game::{Convention, Fuel, Halt, Rules, Status, Stop};
use crate::graph::search::{Form, Limits, Space};

#[derive(Clone, Copy)]
pub struct Axis {
    pub side: usize,
    /// True if nothing lies beyond the side, and false if the table only stops there.
    pub is_whole: bool,
}

/// A yes or no for each point of a box. The last axis varies fastest.
pub struct Sample {
    pub axes: Vec<Axis>,
    pub marks: Vec<bool>,
}

impl Sample {
    pub fn cube(side: usize, dimensions: usize) -> Vec<Axis> {
        vec![Axis { side, is_whole: false }; dimensions]
    }

    /// The side of a box of about a thousand starts, and the largest constant that is small beside that.
    pub fn corner(piles: usize) -> (usize, i64) {
        [(400, 130), (34, 6), (12, 3), (6, 2), (4, 1)].get(piles - 1).copied().unwrap_or((3, 1))
    }

    pub fn corner_points(piles: usize) -> Vec<Vec<i64>> {
        let mut points = Vec::new();
        let Ok(()) = for_each_point(&Self::cube(Self::corner(piles).0, piles), |point| {
            points.push(point.to_vec());
            Ok::<_, std::convert::Infallible>(())
        });
        points
    }

    pub fn of(
        axes: Vec<Axis>,
        fuel: &Fuel,
        mut mark: impl FnMut(&[i64]) -> Result<bool, Stop>,
    ) -> Result<Self, Stop> {
        let mut marks = Vec::new();
        fuel.burn(volume(&axes).saturating_mul(10))?;
        for_each_point(&axes, |point| mark(point).map(|mark| marks.push(mark)))?;
        Ok(Self { axes, marks })
    }

    /// Marks the losses. `state_at` writes the state that a point stands for, and says whether it is wanted.
    pub fn searched(
        rules: &dyn Rules,
        convention: Convention,
        axes: Vec<Axis>,
        state_at: impl Fn(&[i64], &mut Vec<i64>) -> Result<bool, Stop>,
        fuel: &Fuel,
    ) -> Result<Self, Stop> {
        const MOST_POSITIONS: u64 = 1_000_000;
        // Piles may grow out of the box, and the memory may too.
        let positions = volume(&axes).saturating_mul(30).saturating_add(30_000).min(MOST_POSITIONS);
        if volume(&axes) > positions {
            return Err(Stop::TooManyPositions);
        }
        let starts = |visit: &mut dyn FnMut(&[i64]) -> Result<(), Halt>| {
            let mut state = Vec::new();
            for_each_point(&axes, |point| {
                let is_wanted = state_at(point, &mut state).map_err(|stop| stop.at(point))?;
                if is_wanted { visit(&state) } else { Ok(()) }
            })
        };
        let form = Form::of(rules, axes.len());
        let limits = Limits { positions, moves: u64::MAX, steps: u64::MAX };
        let space =
            Space::search(rules, convention, form, &starts, limits, fuel).map_err(|halt| halt.stop)?;
        let mut referee = rules.mover();
        let mut state = Vec::new();
        Self::of(axes, fuel, |point| {
            if !state_at(point, &mut state)? {
                return Ok(false);
            }
            Ok(match space.outcome(&mut state) {
                Some(outcome) => outcome.is_loss(),
                None => referee.end(&state, fuel)? == Some(Status::Loss),
            })
        })
    }

    /// The side of the axes that only stop.
    pub fn side(&self) -> usize {
        self.axes.iter().filter(|axis| !axis.is_whole).map(|axis| axis.side).min().unwrap_or(0)
    }

    /// No outside the box.
    pub fn at(&self, point: &[i64]) -> bool {
        let place = self.axes.iter().zip(point).try_fold(0, |place, (axis, &number)| {
            usize::try_from(number)
                .ok()
                .filter(|&number| number < axis.side)
                .map(|number| place * axis.side + number)
        });
        place.is_some_and(|place| self.marks[place])
    }

    pub fn point(&self, mut place: usize) -> Vec<i64> {
        let mut point = vec![0; self.axes.len()];
        for (number, axis) in point.iter_mut().zip(&self.axes).rev() {
            *number = (place % axis.side) as i64;
            place /= axis.side;
        }
        point
    }

    /// Each point with its mark, in dictionary order.
    pub fn for_each<E>(&self, mut visit: impl FnMut(&[i64], bool) -> Result<(), E>) -> Result<(), E> {
        let mut marks = self.marks.iter();
        for_each_point(&self.axes, |point| visit(point, marks.next() == Some(&true)))
    }
}

fn volume(axes: &[Axis]) -> u64 {
    axes.iter().fold(1, |volume, axis| volume.saturating_mul(axis.side as u64))
}

pub(super) fn for_each_point<E>(
    axes: &[Axis],
    mut visit: impl FnMut(&[i64]) -> Result<(), E>,
) -> Result<(), E> {
    let mut point = vec![0; axes.len()];
    loop {
        visit(&point)?;
        let Some(raised) = (0..axes.len()).rfind(|&axis| point[axis] + 1 < axes[axis].side as i64) else {
            return Ok(());
        };
        point[raised] += 1;
        point[raised + 1..].fill(0);
    }
}
