//! The Grundy values of one pile under any rules, found by trying its moves.

use foldhash::HashMap;

use crate::game::{Fuel, Halt, Mover, PileTable, Run, Stop};

const MOVE_STEPS: u64 = 2;
const SIZE_STEPS: u64 = 20;
/// What each look into a hash map costs.
const SPARSE_STEPS: u64 = 12;

/// The values of the sizes that play can reach from certain piles.
pub type Reached = HashMap<u64, u32>;

#[derive(Clone, Debug)]
pub enum Obstacle {
    /// A move leaves a part as large as its pile.
    Growth,
    Stopped(Halt),
}

/// Labels the sizes from 0 on, and gives what kept the table from going on, if anything did.
pub fn label_up_to(largest: u64, mover: &mut dyn Mover, fuel: &Fuel) -> (PileTable, Option<Obstacle>) {
    let mut values = Vec::<u16>::new();
    let mut mex = Mex::default();
    let labelled = (0..=largest).try_for_each(|size| {
        let value =
            mex.of(size, mover, MOVE_STEPS, fuel, |part| values[usize::try_from(part).unwrap_or(0)].into())?;
        values.push(
            value.try_into().map_err(|_| Obstacle::Stopped(Stop::TooManyMoves.at(&[size.cast_signed()])))?,
        );
        Ok(())
    });
    (PileTable { values, period: None }, labelled.err())
}

/// Finds the sizes first, and then labels them from the smallest up.
pub fn label_reached(
    piles: impl IntoIterator<Item = u64>,
    most: u64,
    mover: &mut dyn Mover,
    fuel: &Fuel,
) -> Result<Reached, Obstacle> {
    let mut values: HashMap<u64, u32> = piles.into_iter().map(|size| (size, 0)).collect();
    let mut sizes: Vec<u64> = values.keys().copied().collect();
    sizes.sort_unstable();
    let mut mex = Mex::default();
    let mut explored = 0;
    while let Some(&size) = sizes.get(explored) {
        mex.of(size, mover, SPARSE_STEPS, fuel, |part| {
            if sizes.len() as u64 <= most && values.insert(part, 0).is_none() {
                sizes.push(part);
            }
            0
        })?;
        if sizes.len() as u64 > most {
            return Err(Obstacle::Stopped(Stop::TooManyPositions.at(&[size.cast_signed()])));
        }
        explored += 1;
    }
    sizes.sort_unstable();
    for size in sizes {
        let value = fuel.repeating(|| mex.of(size, mover, 0, fuel, |part| values[&part]))?;
        values.insert(size, value);
    }
    Ok(values)
}

/// The least value that no move leads to.
#[derive(Default)]
struct Mex {
    /// The last round that reached each value.
    reached_in: Vec<u64>,
    round: u64,
}

impl Mex {
    fn of(
        &mut self,
        size: u64,
        mover: &mut dyn Mover,
        move_steps: u64,
        fuel: &Fuel,
        mut value: impl FnMut(u64) -> u32,
    ) -> Result<u32, Obstacle> {
        self.round += 1;
        let mut mark = |run: &Run<'_>| {
            // The ends of a run hold its largest parts.
            if run.parts(0).chain(run.parts(run.count - 1)).any(|part| part.cast_unsigned() >= size) {
                return Err(Stop::Enough);
            }
            fuel.burn(run.count.saturating_mul(move_steps * run.first.len() as u64))?;
            for index in 0..run.count {
                let reached =
                    run.parts(index).fold(0, |sum, part| sum ^ value(part.cast_unsigned())) as usize;
                if reached >= self.reached_in.len() {
                    self.reached_in.resize(2 * reached + 1, 0);
                }
                self.reached_in[reached] = self.round;
            }
            Ok(())
        };
        match fuel.burn(SIZE_STEPS).and_then(|()| mover.moves(&[size.cast_signed()], &mut mark, fuel)) {
            Ok(()) => Ok((0..)
                .find(|&value| self.reached_in.get(value as usize) != Some(&self.round))
                .unwrap_or(u32::MAX)),
            Err(Stop::Enough) => Err(Obstacle::Growth),
            Err(stop) => Err(Obstacle::Stopped(stop.at(&[size.cast_signed()]))),
        }
    }
}
