//! The values of independent piles under any rules, found by trying their moves.

use std::sync::Arc;

use super::PileValues;
use crate::error::Result;
use crate::game::{Fuel, Halt, PileTable, Rules, Run, Stop};
use crate::graph::{Obstacle, Reached, label_reached, label_up_to};
use crate::hashing::Digest;
use crate::solve::cache::Cached;
use crate::solve::tasks::Task;
use crate::solve::{Starts, Work, limits};

pub enum Independence {
    Valued(PileValues),
    /// The piles are not independent, or the rules have a fault that a search will report.
    Lacking,
    TooLarge(Halt),
}

/// The sizes from 0 on, with what kept the table from going on.
struct Labels(Arc<PileTable>, Option<Obstacle>);

impl Cached for Labels {
    fn weight(&self) -> usize {
        self.0.weight()
    }
}

/// None if a move leaves a part as large as its pile.
impl Cached for Option<Arc<Reached>> {
    fn weight(&self) -> usize {
        self.as_ref().map_or(0, |values| size_of::<(u64, u32, u8)>() * values.capacity())
    }
}

pub fn by_moves(starts: Starts<'_>, mut fuel: u64, work: &mut Work<'_>) -> Result<Independence> {
    let rules = &**starts.game.rules();
    let largest = starts.largest_pile();
    if !rules.traits().separate_piles {
        return Ok(Independence::Lacking);
    }
    work.memo.used_graph_method = true;
    if every_size_may_fit(rules, largest, fuel, work)? {
        match every_size(rules, largest, fuel, work)?.as_deref() {
            Ok(Labels(table, _)) if table.value(largest).is_some() => {
                return Ok(Independence::Valued(PileValues::tabled(table.clone(), largest, None)));
            }
            Ok(Labels(_, Some(Obstacle::Growth))) => return Ok(Independence::Lacking),
            // The size at fault may be one that play never reaches.
            Ok(_) => {}
            Err(_) => fuel /= 8,
        }
    }
    Ok(match reached_sizes(starts, fuel, work)? {
        Ok(reached) => Option::clone(&reached)
            .map_or(Independence::Lacking, |values| Independence::Valued(PileValues::reached(values))),
        Err(halt) if halt.is_fault() => Independence::Lacking,
        Err(halt) => Independence::TooLarge(halt),
    })
}

/// Judges by the largest size, so as not to begin a table that cannot be finished.
fn every_size_may_fit(rules: &dyn Rules, largest: u64, fuel: u64, work: &mut Work<'_>) -> Result<bool> {
    /// With so much for each size, a table is always worth trying.
    const STEPS_A_SIZE: u64 = 100_000;
    Ok(3 * fuel / (largest + 1) > STEPS_A_SIZE || every_size_should_fit(rules, largest, fuel, work)?)
}

pub fn every_size_should_fit(
    rules: &dyn Rules,
    largest: u64,
    fuel: u64,
    work: &mut Work<'_>,
) -> Result<bool> {
    if largest > limits::labelled_size() {
        return Ok(false);
    }
    // The smaller sizes cost less, by about a half.
    let share = 3 * fuel / (largest + 1);
    let mut moves = 0_u64;
    let tried = work.metered(share, |fuel| {
        let mut count = |run: &Run<'_>| {
            moves = moves.saturating_add(run.count);
            Ok(())
        };
        rules.mover().moves(&[largest.cast_signed()], &mut count, fuel).map_err(|stop| stop.at(&[]))
    })?;
    Ok(tried.map_or_else(|halt| halt.is_fault(), |()| moves <= share / 2))
}

fn every_size(
    rules: &dyn Rules,
    largest: u64,
    fuel: u64,
    work: &mut Work<'_>,
) -> Result<Result<Arc<Labels>, Halt>> {
    let family = Digest::of(&("every size", rules.id(), fuel));
    let task = Task::new(family, &largest, fuel);
    let label = |fuel: &Fuel| match label_up_to(largest, &mut *rules.mover(), fuel) {
        (_, Some(Obstacle::Stopped(halt))) if halt.stop == Stop::OutOfFuel => Err(halt),
        (table, obstacle) => Ok(Labels(Arc::new(table), obstacle)),
    };
    work.solve_once(
        &task,
        |Labels(table, obstacle)| table.value(largest).is_some() || obstacle.is_some(),
        label,
    )
}

fn reached_sizes(
    starts: Starts<'_>,
    fuel: u64,
    work: &mut Work<'_>,
) -> Result<Result<Arc<Option<Arc<Reached>>>, Halt>> {
    let rules = starts.game.rules();
    let task = Task::new(Digest::of(&("reached sizes", rules.id(), fuel)), &starts.states, fuel);
    let will_do = |reached: &Option<Arc<Reached>>| {
        let both = starts.only().zip(reached.as_ref());
        both.is_some_and(|(start, values)| start.piles.iter().all(|size| values.contains_key(size)))
    };
    let label = |fuel: &Fuel| {
        let sizes = starts.sizes(fuel)?;
        match label_reached(sizes, limits::search().positions, &mut *rules.mover(), fuel) {
            Ok(values) => Ok(Some(Arc::new(values))),
            Err(Obstacle::Growth) => Ok(None),
            Err(Obstacle::Stopped(halt)) => Err(halt),
        }
    };
    work.solve_once(&task, will_do, label)
}
