//! A described game by its proved kernel. Moves are read from the automata, so none has to be tried.

use std::sync::Arc;

use crate::error::Result;
use crate::game::{
    Change, Fuel, Halt, Illegal, Move, Mover, Paragraph, Proposal, Rules, State, Status, Stop, Traits,
    WinningMoves,
};
use crate::games::Position;
use crate::hashing::Digest;
use crate::solve::Work;
use crate::solve::solver::{Method, Solver, Verdict};
use crate::text::language::phrase;
use crate::theory::{Kernel, Successors};

const LOOKUP_STEPS: u64 = 300;
/// The steps for listing the winning moves. Where each is dear, fewer are listed.
const LISTING_STEPS: u64 = 20_000_000;

pub struct ByProof {
    pub rules: Arc<dyn Rules>,
    pub kernel: Arc<Kernel>,
}

impl ByProof {
    fn listed(
        state: &State,
        successors: &Successors,
        offset: u64,
        limit: usize,
        fuel: &Fuel,
    ) -> Result<Vec<Move>, Stop> {
        let as_move = |flat: &Vec<i64>| {
            let after = State::of_flat(flat, state.memory.len());
            Move::between(&state.piles, &after.piles, after.memory)
        };
        Ok(successors.page(offset, limit, fuel)?.iter().map(as_move).collect())
    }
}

impl Solver for ByProof {
    fn method(&self) -> Method {
        Method::Formula
    }

    fn rules(&self) -> &dyn Rules {
        self
    }

    fn verdict(&self, state: &State, _: u8, fuel: &Fuel) -> Result<Option<Verdict>, Halt> {
        fuel.burn(LOOKUP_STEPS).map_err(|stop| state.halted(stop))?;
        Ok(Some(self.kernel.status(state).into()))
    }

    fn winning_moves(&self, position: &Position, work: &mut Work<'_>) -> Result<Option<WinningMoves>> {
        let state = position.state();
        work.on_moves(state, |fuel| {
            let losses = self.kernel.successors(state, &[], true, fuel)?;
            let most = position.most_winning_listed().min(losses.affordable(LISTING_STEPS)).max(1);
            match Self::listed(state, &losses, 0, most, fuel)? {
                none if none.is_empty() => Err(Stop::NumberTooLarge),
                listed => Ok(Some(WinningMoves::counted(listed, losses.count().try_into().ok()))),
            }
        })
    }

    fn first_winning_move(&self, position: &Position, work: &mut Work<'_>) -> Result<Option<Move>> {
        let state = position.state();
        work.on_moves(state, |fuel| {
            Ok(Self::listed(state, &self.kernel.successors(state, &[], true, fuel)?, 0, 1, fuel)?.pop())
        })
    }

    fn lesson(&self, position: &Position, _: &Move) -> Vec<Paragraph> {
        let loses = self.kernel.status(position.state()) == Status::Loss;
        let proved =
            phrase!(if self.kernel.has_a_region() { "proof-used-in-a-region" } else { "proof-used" });
        vec![
            ("theory", [proved].into_iter().chain(self.kernel.reasons()).collect()),
            ("values", vec![phrase!(if loses { "proof-position-inside" } else { "proof-position-outside" })]),
        ]
    }
}

impl Rules for ByProof {
    fn id(&self) -> Digest {
        self.rules.id()
    }

    fn traits(&self) -> Traits {
        self.rules.traits()
    }

    fn mover(&self) -> Box<dyn Mover> {
        self.rules.mover()
    }

    fn is_over(&self, state: &State, _: &Fuel) -> Result<bool, Stop> {
        Ok(!self.kernel.has_move(state))
    }

    fn move_count(&self, state: &State, fuel: &Fuel) -> Result<Option<u64>, Stop> {
        Ok(self.kernel.successors(state, &[], false, fuel)?.count().try_into().ok())
    }

    fn page(&self, state: &State, offset: u64, limit: usize, fuel: &Fuel) -> Result<Vec<Move>, Stop> {
        Self::listed(state, &self.kernel.successors(state, &[], false, fuel)?, offset, limit, fuel)
    }

    fn find(&self, state: &State, proposal: &Proposal, fuel: &Fuel) -> Result<Result<Move, Illegal>, Stop> {
        let known = |size: &u64| Some(i64::try_from(*size).unwrap_or(-1));
        let readings: Vec<Vec<Option<i64>>> = match proposal.change {
            Change::To(ref after) => vec![after.iter().map(known).collect()],
            Change::Take { pile, take } => {
                let Some(pile) = state.pile_numbered(pile) else { return Ok(Err(Illegal::NoSuchPile)) };
                let left = known(&state.piles[pile].checked_sub(take).unwrap_or(u64::MAX));
                // First with the other piles as they are, and then with any change to them.
                let mut readings = vec![state.piles.iter().map(known).collect()];
                if take > 0 {
                    readings.push(vec![None; state.piles.len()]);
                }
                readings.iter_mut().for_each(|piles| piles[pile] = left);
                readings
            }
        };
        let memory = proposal.memory.as_deref();
        let fits = memory.is_none_or(|memory| memory.len() == state.memory.len());
        for mut numbers in readings.into_iter().filter(|piles| fits && piles.len() == state.piles.len()) {
            numbers.extend(memory.unwrap_or_default().iter().copied().map(Some));
            match &Self::listed(state, &self.kernel.successors(state, &numbers, false, fuel)?, 0, 2, fuel)?[..]
            {
                [] => {}
                [only] => return Ok(Ok(only.clone())),
                _ => return Ok(Err(Illegal::SeveralMovesFit)),
            }
        }
        Ok(Err(Illegal::NoMoveFits))
    }
}
