//! A subtraction game as a solver sees it.

use super::{Board, Subtraction, Takes};
use crate::game::{Change, Fuel, Illegal, Move, Mover, Proposal, Rules, Run, Sink, State, Stop, Traits};
use crate::hashing::Digest;

impl Rules for Subtraction {
    fn id(&self) -> Digest {
        Digest::of(&("subtraction", self))
    }

    fn traits(&self) -> Traits {
        let alike = !self.differ_by_pile();
        Traits { symmetric: alike, separate_piles: alike, distinct_moves: true, ..Traits::default() }
    }

    fn mover(&self) -> Box<dyn Mover> {
        Box::new(self.clone())
    }

    fn reaches_at_least(&self, state: &State) -> u64 {
        self.on(&state.piles).graph_at_least().vertices
    }

    fn tries_at_least(&self, state: &State) -> u64 {
        self.on(&state.piles).graph_at_least().arcs
    }

    fn longest_take(&self) -> Option<u64> {
        if self.differ_by_pile() { None } else { self.takes(0).largest() }
    }

    fn is_over(&self, state: &State, _: &Fuel) -> Result<bool, Stop> {
        Ok(self.on(&state.piles).live_piles().next().is_none())
    }

    fn move_count(&self, state: &State, _: &Fuel) -> Result<Option<u64>, Stop> {
        Ok(self.on(&state.piles).move_count())
    }

    fn find(&self, state: &State, proposal: &Proposal, _: &Fuel) -> Result<Result<Move, Illegal>, Stop> {
        let board = self.on(&state.piles);
        Ok(stated_take(state, &proposal.change).and_then(|(pile, take)| {
            let is_legal = board.allows(pile, take) && proposal.memory.as_ref().is_none_or(Vec::is_empty);
            is_legal.then(|| board.taking(pile, take).into()).ok_or(Illegal::NoMoveFits)
        }))
    }
}

impl Subtraction {
    /// A board for questions about moves, in which the convention plays no part.
    fn on<'a>(&'a self, piles: &'a [u64]) -> Board<'a> {
        Board { piles, rules: self, convention: Default::default() }
    }
}

/// The index of the pile and the take that a proposal stands for, whether or not the rules allow it.
fn stated_take(state: &State, change: &Change) -> Result<(usize, u64), Illegal> {
    match change {
        &Change::Take { pile, take } => Ok((state.pile_numbered(pile).ok_or(Illegal::NoSuchPile)?, take)),
        Change::To(after) => {
            let Move { at, replaced, parts, .. } = Move::between(&state.piles, after, Vec::new());
            let (1, &[leaves]) = (replaced, &parts[..]) else { return Err(Illegal::NoMoveFits) };
            Ok((at, state.piles[at].checked_sub(leaves).ok_or(Illegal::NoMoveFits)?))
        }
    }
}

impl Mover for Subtraction {
    fn moves(&mut self, state: &[i64], sink: &mut dyn Sink, fuel: &Fuel) -> Result<(), Stop> {
        for (pile, size) in state.iter().map(|size| size.cast_unsigned()).enumerate() {
            let takes = self.takes(pile);
            if !takes.are_known_up_to(size) {
                return Err(Stop::TooManyMoves);
            }
            let count = takes.count_up_to(size);
            let leaves = |rank| [(size - takes.nth(rank)).cast_signed()];
            fuel.burn(4)?;
            match *takes {
                _ if count == 0 => {}
                Takes::Range { .. } => {
                    sink.accept(&Run {
                        at: pile,
                        replaced: 1,
                        first: &leaves(count - 1),
                        step: &[1],
                        count,
                    })?;
                }
                _ => {
                    (0..count).rev().try_for_each(|rank| sink.accept(&Run::single(pile, 1, &leaves(rank))))?
                }
            }
        }
        Ok(())
    }
}
