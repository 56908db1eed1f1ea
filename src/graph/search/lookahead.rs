//! Looks a few moves ahead, for games that are too large or endless to be searched to the end.

use super::cell::Cell;
use super::hashed::Hashed;
use super::{Form, Limits};
use crate::game::{Convention, Fuel, Halt, Mover, Outcome, Rules, Run, Status, Stop};

const MOVE_STEPS: u64 = 12;
const POSITION_STEPS: u64 = 60;

pub struct Lookahead {
    /// One for each depth, since a mover is busy while its moves are looked into.
    levels: Vec<Level>,
    memo: Memo,
}

struct Level {
    mover: Box<dyn Mover>,
    next: Vec<i64>,
}

struct Memo {
    /// A cell holds, for a win and for a loss, the depths below which it is refuted and from which it is proven.
    known: Hashed,
    most_positions: u64,
    form: Form,
    dead_end: Status,
    halted: Option<Halt>,
}

impl Lookahead {
    /// The most moves within which a win is sought.
    pub const HORIZON: u8 = 6;

    pub fn new(rules: &dyn Rules, convention: Convention, form: Form, limits: Limits) -> Self {
        let known = Hashed::for_at_most(limits.positions);
        let dead_end = convention.at_dead_end();
        Self {
            levels: (0..=Self::HORIZON).map(|_| Level { mover: rules.mover(), next: Vec::new() }).collect(),
            memo: Memo { known, most_positions: limits.positions, form, dead_end, halted: None },
        }
    }

    /// The exact outcome, if the game is decided within so many moves.
    pub fn outcome(&mut self, state: &[i64], within: u8, fuel: &Fuel) -> Result<Option<Outcome>, Halt> {
        (0..=within).find_map(|depth| self.outcome_at(state, depth, fuel).transpose()).transpose()
    }

    /// The same, for a state that is known to be undecided within one move fewer.
    pub fn outcome_at(&mut self, state: &[i64], depth: u8, fuel: &Fuel) -> Result<Option<Outcome>, Halt> {
        let mut state = state.to_vec();
        self.memo.form.apply(&mut state);
        if depth == 0 && self.levels[0].mover.end(&state, fuel) == Ok(Some(Status::Draw)) {
            return Ok(Some(Outcome::Draw));
        }
        for outcome in [Outcome::Win(depth.into()), Outcome::Loss(depth.into())] {
            let holds = self.memo.holds(outcome.status(), &state, &mut self.levels[..=depth.into()], fuel);
            if holds.map_err(|stop| self.memo.halted.take().unwrap_or_else(|| stop.at(&[])))? {
                return Ok(Some(outcome));
            }
        }
        Ok(None)
    }
}

impl Memo {
    /// True if the state has this status within one move fewer than there are levels.
    fn holds(
        &mut self,
        status: Status,
        state: &[i64],
        levels: &mut [Level],
        fuel: &Fuel,
    ) -> Result<bool, Stop> {
        let holds = self.recall_or_try(status, state, levels, fuel);
        holds.inspect_err(|stop| _ = self.halted.get_or_insert_with(|| stop.at(self.form.piles(state))))
    }

    fn recall_or_try(
        &mut self,
        status: Status,
        state: &[i64],
        levels: &mut [Level],
        fuel: &Fuel,
    ) -> Result<bool, Stop> {
        fuel.burn(MOVE_STEPS + state.len() as u64)?;
        if let Some(ended) = levels[0].mover.end(state, fuel)? {
            return Ok(ended == status);
        }
        let depth = u8::try_from(levels.len() - 1).unwrap_or(u8::MAX);
        if depth == 0 {
            return Ok(status == self.dead_end && self.try_moves(status, state, levels, fuel)?);
        }
        fuel.burn(POSITION_STEPS)?;
        let slot = match self.known.find(state) {
            Some(slot) => slot,
            None if self.known.slots().len() as u64 >= self.most_positions => {
                return Err(Stop::TooManyPositions);
            }
            None => self.known.insert(state, Cell(u32::from_ne_bytes([0, u8::MAX, 0, u8::MAX])))?,
        };
        let (refuted_below, proven_from) = if status == Status::Win { (0, 1) } else { (2, 3) };
        let known = self.known.cell(slot).0.to_ne_bytes();
        if !(known[refuted_below]..known[proven_from]).contains(&depth) {
            return Ok(depth >= known[proven_from]);
        }
        let holds = self.try_moves(status, state, levels, fuel)?;
        let mut known = self.known.cell(slot).0.to_ne_bytes();
        if holds {
            known[proven_from] = known[proven_from].min(depth);
        } else {
            known[refuted_below] = depth + 1;
        }
        self.known.set(slot, Cell(u32::from_ne_bytes(known)));
        Ok(holds)
    }

    /// A win needs one move to a loss, and a loss needs every move to lead to a win. So one move may decide.
    fn try_moves(
        &mut self,
        status: Status,
        state: &[i64],
        levels: &mut [Level],
        fuel: &Fuel,
    ) -> Result<bool, Stop> {
        let Some((Level { mover, next }, deeper)) = levels.split_last_mut() else { return Ok(false) };
        let form = self.form;
        let wins = status == Status::Win;
        let mut has_move = false;
        let each = |run: &Run<'_>| {
            has_move = true;
            for index in 0..run.count {
                run.write(index, state, next);
                form.apply(next);
                if deeper.is_empty() || self.holds(status.other(), next, deeper, fuel)? == wins {
                    return Err(Stop::Enough);
                }
            }
            Ok(())
        };
        let tried = mover.moves(state, &mut form.sink(each), fuel);
        match tried {
            Err(Stop::Enough) => Ok(wins && !deeper.is_empty()),
            Ok(()) => Ok(if has_move { !wins } else { status == self.dead_end }),
            Err(stop) => Err(stop),
        }
    }
}
