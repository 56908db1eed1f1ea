//! Games on one pile in which every move has an answer that makes the same sum, as in the race to 100.

use crate::error::Result;
use crate::game::{Fuel, Mover, Run, State, Status, Stop};
use crate::games::Position;
use crate::solve::Work;

/// An explanation can do without this idea, so it gets a few milliseconds.
const FUEL: u64 = 3_000_000;
const MOVE_STEPS: u64 = 20;

/// The winner leaves `first`, then `first + step`, and so on. Every link of that has been tried.
pub struct Pairing {
    pub first: i64,
    pub step: i64,
    /// How many such sizes there are before the game ends. At least three, since two may be chance.
    pub count: i64,
    /// True if the winner's last answer reaches the next one. Else the opponent is stuck, or must make a losing move.
    pub ends_with_the_next: bool,
}

impl Pairing {
    /// The player to move loses in `losing`.
    pub(in crate::solve) fn of(
        position: &Position,
        losing: &State,
        work: &mut Work<'_>,
    ) -> Result<Option<Self>> {
        let (&[first], []) = (&losing.flat()[..], &losing.memory[..]) else { return Ok(None) };
        let mut game =
            LonePile { mover: position.game().rules().mover(), dead_end: position.convention.at_dead_end() };
        Ok(work.try_within(FUEL, |fuel| game.pairing(first, fuel))?.flatten())
    }
}

struct LonePile {
    mover: Box<dyn Mover>,
    dead_end: Status,
}

enum Turn {
    Over(Status),
    /// The sizes that a move can leave, ascending.
    Moves(Vec<i64>),
}

impl LonePile {
    fn pairing(&mut self, first: i64, fuel: &Fuel) -> Result<Option<Pairing>, Stop> {
        let Turn::Moves(moves) = self.turn(first, fuel)? else { return Ok(None) };
        let Some(step) =
            (moves[0] - first).checked_add(moves[moves.len() - 1] - first).filter(|&step| step != 0)
        else {
            return Ok(None);
        };
        let mut size = first;
        let mut count = 0;
        let ends_with_the_next = loop {
            let moves = match self.turn(size, fuel)? {
                Turn::Over(Status::Loss) => break true,
                Turn::Over(_) => return Ok(None),
                Turn::Moves(moves) => moves,
            };
            let (Some(next), mut is_answered) = (size.checked_add(step), false) else { return Ok(None) };
            for reply in moves {
                let is_between = (reply - size).signum() == step.signum()
                    && next.saturating_sub(reply).signum() == step.signum();
                match self.turn(reply, fuel)? {
                    Turn::Over(Status::Win) => {}
                    Turn::Moves(answers) if is_between && answers.binary_search(&next).is_ok() => {
                        is_answered = true
                    }
                    _ => return Ok(None),
                }
            }
            count += 1;
            if !is_answered {
                break false;
            }
            size = next;
        };
        Ok((count >= 3).then_some(Pairing { first, step, count, ends_with_the_next }))
    }

    fn turn(&mut self, size: i64, fuel: &Fuel) -> Result<Turn, Stop> {
        if let Some(status) = self.mover.end(&[size], fuel)? {
            return Ok(Turn::Over(status));
        }
        let mut sizes = Vec::new();
        let mut next = Vec::new();
        let mut add = |run: &Run<'_>| {
            fuel.burn(run.count.saturating_mul(MOVE_STEPS))?;
            (0..run.count).try_for_each(|index| {
                run.write(index, &[size], &mut next);
                let [left] = next[..] else { return Err(Stop::Enough) };
                sizes.push(left);
                Ok(())
            })
        };
        self.mover.moves(&[size], &mut add, fuel)?;
        sizes.sort_unstable();
        Ok(if sizes.is_empty() { Turn::Over(self.dead_end) } else { Turn::Moves(sizes) })
    }
}
