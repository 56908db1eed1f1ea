//! Shows cheaply that a search would try too many moves, since a run of them is counted without being walked.

use std::collections::BinaryHeap;

use foldhash::HashSet;
use smallvec::SmallVec;

use super::Form;
use crate::game::{Fuel, Mover, Rules, Run, Stop};

/// The count is given up as soon as it is too slow to pass the limit within so many lookups.
const LOOKUPS: u64 = 600_000;
/// It gets so many first, since a game with memory may have few moves at the start and millions later.
const FAIR_TRIAL: u64 = 1_000;
const LOOKUP_STEPS: u64 = 60;
/// Longer states would take too much memory.
const MOST_NUMBERS: usize = 8;

type Flat = SmallVec<[i64; 3]>;

/// True only if the positions that play can reach have more than `most` moves between them.
pub fn has_more_moves(rules: &dyn Rules, form: Form, start: &[i64], most: u64, fuel: &Fuel) -> bool {
    let mut player = rules.mover();
    let mut counter = rules.mover();
    if !matches!(player.end(start, fuel), Ok(None)) {
        return false;
    }
    // The position with the most moves is opened first.
    let mut waiting = BinaryHeap::from([(0, Flat::from(start))]);
    let mut seen: HashSet<Flat> = HashSet::default();
    let mut next = Vec::new();
    let mut lookups = 0;
    let mut moves = 0_u64;
    while let Some((_, state)) = waiting.pop() {
        let mut look = |run: &Run<'_>| {
            for index in 0..run.count {
                fuel.burn(LOOKUP_STEPS)?;
                lookups += 1;
                run.write(index, &state, &mut next);
                form.apply(&mut next);
                let is_too_slow = lookups > FAIR_TRIAL && moves < lookups * (most / LOOKUPS);
                if moves > most || is_too_slow || next.len() > MOST_NUMBERS {
                    return Err(Stop::Enough);
                }
                if seen.insert(Flat::from(&next[..])) && counter.end(&next, fuel)?.is_none() {
                    let count = count_moves(&mut *counter, form, &next, fuel)?;
                    moves = moves.saturating_add(count);
                    waiting.push((count, Flat::from(&next[..])));
                }
            }
            Ok(())
        };
        // Any fault of the rules is left for the search to report.
        if player.moves(&state, &mut look, fuel).is_err() {
            break;
        }
    }
    moves > most
}

fn count_moves(mover: &mut dyn Mover, form: Form, state: &[i64], fuel: &Fuel) -> Result<u64, Stop> {
    let mut count = 0_u64;
    let add = |run: &Run<'_>| {
        count = count.saturating_add(run.count);
        Ok(())
    };
    mover.moves(state, &mut form.sink(add), fuel)?;
    Ok(count)
}
