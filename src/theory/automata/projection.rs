//! "There is a number for this track": follow every digit that it could have, and keep the set of states reached.
//!
//! That number may be longer than the others. So the start is all that its first digits can lead to, while the
//! other tracks still read zeros.

use std::rc::Rc;

use super::automaton::{State, letters_for};
use super::{Automaton, Track, Workshop};
use crate::game::Stop;

/// All the sets of states may have so many members together, which keeps them under 40 MB.
const MOST_MEMBERS: usize = 10_000_000;

impl Workshop<'_> {
    pub fn exists(self, track: Track, set: &Automaton) -> Result<Automaton, Stop> {
        if !set.tracks.contains(&track) {
            return Ok(set.clone());
        }
        let kept: Vec<Track> = set.tracks.iter().copied().filter(|&other| other != track).collect();
        let [shown, hidden] =
            [&kept[..], &[track]].map(|tracks| letters_for(self.numeration, tracks, &set.tracks));
        let dead = set.dead();
        let mut is_member = vec![false; set.accepting.len()];
        let mut members = Vec::new();
        let mut after = |states: &[State], letter: usize| -> Rc<[State]> {
            members.clear();
            for &state in states {
                for reached in hidden.iter().map(|digit| set.step(state, shown[letter] + digit)) {
                    if Some(reached) != dead && !std::mem::replace(&mut is_member[reached as usize], true) {
                        members.push(reached);
                    }
                }
            }
            members.iter().for_each(|&state| is_member[state as usize] = false);
            members.sort_unstable();
            members[..].into()
        };
        // A zero letter leads the start to itself, so these sets only grow.
        let mut start: Rc<[State]> = Rc::new([0]);
        while let wider = after(&start, 0)
            && wider.len() > start.len()
        {
            self.fuel.burn(20 * wider.len() as u64)?;
            start = wider;
        }
        let mut stopped = Ok(());
        let mut room = MOST_MEMBERS;
        let step = |states: &Rc<[State]>, letter: usize| {
            room = room.saturating_sub(if letter == 0 { states.len() } else { 0 });
            stopped = stopped.and_then(|()| {
                if room == 0 {
                    Err(Stop::TooManyPositions)
                } else {
                    self.fuel.burn(20 + 8 * states.len() as u64)
                }
            });
            stopped.ok().map(|()| after(states, letter)).filter(|reached| !reached.is_empty())
        };
        let projected =
            self.explore(kept, start, step, |states| states.iter().any(|&state| set.is_accepting(state)));
        stopped.and(projected)
    }
}
