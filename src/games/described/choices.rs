//! Finds which piles a rule chose for a move, where the piles before and after do not show it.

use std::cell::RefCell;

use super::Described;
use super::mover::ProgramMover;
use crate::game::{Fuel, MERGE_STEPS, Move, PileChange, Run, State, Stop};

impl Described {
    /// The changes of each of these moves that alters the number of piles. Of several rules that fit, the first counts.
    pub(in crate::games) fn replacements(
        &self,
        state: &State,
        moves: &[Move],
        fuel: &Fuel,
    ) -> Result<Vec<Option<Vec<PileChange>>>, Stop> {
        let piles = &state.piles[..];
        let mut found = vec![None; moves.len()];
        let mut sought: Vec<usize> =
            (0..moves.len()).filter(|&index| !moves[index].keeps_the_pile_count()).collect();
        sought.sort_unstable_by(|&one, &other| moves[one].cmp_results(&moves[other], piles));

        let choice = RefCell::new(Vec::new());
        let mut compare = |run: &Run<'_>| {
            if sought.is_empty() {
                return Err(Stop::Enough);
            }
            if run.first.len() == run.replaced {
                return Ok(());
            }
            fuel.burn(MERGE_STEPS + piles.len() as u64)?;
            let made = Move::of_run(run, 0, state.memory.len());
            if let Ok(place) = sought.binary_search_by(|&index| moves[index].cmp_results(&made, piles)) {
                let mut chosen: Vec<usize> = choice.borrow().clone();
                // A rule that names no pile replaces them all.
                if chosen.is_empty() {
                    chosen.extend(0..piles.len());
                }
                chosen.sort_unstable();
                found[sought.remove(place)] = Some(made.replacing(&chosen));
            }
            Ok(())
        };
        let note = |chosen: &[usize]| chosen.clone_into(&mut choice.borrow_mut());
        match ProgramMover::new(self.program.clone()).moves_by_choice(&state.flat(), &mut compare, fuel, note)
        {
            Ok(()) | Err(Stop::Enough) => Ok(found),
            Err(stop) => Err(stop),
        }
    }
}
