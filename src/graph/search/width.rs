//! Shows cheaply that a search would try too many moves, since a run of them is counted without being walked.

use foldhash::HashSet;
use smallvec::SmallVec;

use super::Form;
use crate::game::{Fuel, Rules, Run, Stop};

/// For each of two games: one of first moves, and one of last moves.
const LOOKUPS: u64 = 600_000;
const LOOKUP_STEPS: u64 = 60;
/// From here on, a game is given up unless so many moves have been found for each lookup.
const FAIR_TRIAL: u64 = 10_000;
const MOVES_EACH: u64 = 32;

/// True only if the positions that play can reach have more than `most` moves between them.
pub fn has_more_moves(
    rules: &dyn Rules,
    form: Form,
    start: &[i64],
    most: u64,
    fuel: &Fuel,
) -> Result<bool, Stop> {
    let ([mut player, mut counter], mut next) = ([(); 2].map(|()| rules.mover()), Vec::new());
    let (mut seen, mut moves) = (HashSet::<SmallVec<[i64; 3]>>::default(), 0_u64);
    for takes_the_last in [true, false] {
        let (mut state, mut lookups) = (start.to_vec(), 0);
        while player.end(&state, fuel)?.is_none() {
            let mut chosen = None;
            let mut look = |run: &Run<'_>| {
                for index in 0..run.count {
                    fuel.burn(LOOKUP_STEPS)?;
                    lookups += 1;
                    run.write(index, &state, &mut next);
                    form.apply(&mut next);
                    if index == if takes_the_last { run.count - 1 } else { 0 } {
                        chosen.get_or_insert_with(|| next.clone());
                    }
                    if seen.insert(next[..].into()) && counter.end(&next, fuel)?.is_none() {
                        let count = |run: &Run<'_>| {
                            moves = moves.saturating_add(run.count);
                            Ok(())
                        };
                        counter.moves(&next, &mut form.sink(count), fuel)?;
                    }
                    if moves > most
                        || lookups > LOOKUPS
                        || lookups > FAIR_TRIAL && moves < lookups * MOVES_EACH
                    {
                        return Err(Stop::Enough);
                    }
                }
                Ok(())
            };
            match (player.moves(&state, &mut look, fuel), chosen) {
                (Ok(()), Some(chosen)) => state = chosen,
                (Ok(()) | Err(Stop::Enough), _) => break,
                (Err(stop), _) => return Err(stop),
            }
        }
    }
    Ok(moves > most)
}
