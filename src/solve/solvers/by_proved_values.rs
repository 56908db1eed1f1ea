//! Independent piles by their proved values. Moves are read from the automata, so none has to be tried.

use std::sync::Arc;

use foldhash::HashMap;

use crate::error::Result;
use crate::game::{
    Change, Fuel, Halt, Illegal, Move, Mover, Nimber, Proposal, Rules, State, Status, Stop, Traits,
    WinningMoves,
};
use crate::games::Position;
use crate::hashing::Digest;
use crate::solve::solver::{Method, Solver, Verdict};
use crate::solve::values::PileValues;
use crate::solve::{Work, limits};
use crate::theory::{PartMoves, PileTheorem};

pub struct ByProvedValues {
    rules: Arc<dyn Rules>,
    theorem: Arc<PileTheorem>,
    values: PileValues,
}

impl ByProvedValues {
    pub fn new(rules: &Arc<dyn Rules>, theorem: Arc<PileTheorem>) -> Self {
        Self { rules: rules.clone(), values: PileValues::proved(theorem.clone()), theorem }
    }

    fn digit_sum(&self, piles: &[u64], fuel: &Fuel) -> Result<Nimber, Stop> {
        fuel.burn(self.theorem.values.steps_each() * piles.len() as u64)?;
        Ok(self.values.digit_sum(piles.iter().copied()))
    }

    fn of_size_changing(&self, size: u64, sum: Nimber, fuel: &Fuel) -> Result<PartMoves, Stop> {
        self.theorem.moves_to(size, (self.digit_sum(&[size], fuel)? ^ sum).0, fuel)
    }
}

/// A page of the moves that `moves_of` gives each size, pile by pile; and their count if it is wanted.
fn gather(
    piles: &[u64],
    moves_of: impl Fn(u64) -> Result<PartMoves, Stop>,
    (mut offset, limit, counts): (u64, usize, bool),
    fuel: &Fuel,
) -> Result<(Vec<Move>, Option<u64>), Stop> {
    let mut page = Vec::new();
    let mut total = 0_u128;
    let mut of_size = HashMap::default();
    for (pile, &size) in piles.iter().enumerate() {
        let mut moves = None;
        let count = match of_size.get(&size) {
            _ if page.len() == limit && !counts => break,
            Some(&count) => count,
            None => moves.insert(moves_of(size)?).count(),
        };
        of_size.insert(size, count);
        total = total.saturating_add(count);
        if u128::from(offset) < count && page.len() < limit {
            let listed = moves.map_or_else(|| moves_of(size), Ok)?.page(offset, limit - page.len(), fuel)?;
            page.extend(listed.into_iter().map(|parts| Move::in_pile(pile, parts)));
        }
        offset = offset.saturating_sub(count.try_into().unwrap_or(u64::MAX));
    }
    Ok((page, total.try_into().ok()))
}

impl Solver for ByProvedValues {
    fn method(&self) -> Method {
        Method::Formula
    }

    fn rules(&self) -> &dyn Rules {
        self
    }

    fn verdict(&self, state: &State, _: u8, fuel: &Fuel) -> Result<Option<Verdict>, Halt> {
        let sum = self.digit_sum(&state.piles, fuel).map_err(|stop| state.halted(stop))?;
        Ok(Some(if sum == Nimber::ZERO { Status::Loss } else { Status::Win }.into()))
    }

    fn values(&self, _: usize) -> Option<&PileValues> {
        Some(&self.values)
    }

    fn first_winning_move(&self, position: &Position, work: &mut Work<'_>) -> Result<Option<Move>> {
        work.on_moves(position.state(), |fuel| {
            let sum = self.digit_sum(position.piles(), fuel)?;
            Ok(gather(position.piles(), |size| self.of_size_changing(size, sum, fuel), (0, 1, false), fuel)?
                .0
                .pop())
        })
    }

    fn winning_moves_beside(
        &self,
        position: &Position,
        beside: u64,
        work: &mut Work<'_>,
    ) -> Result<Option<WinningMoves>> {
        let state = position.state();
        let piles = position.piles();
        let sum = work.on_moves(state, |fuel| self.digit_sum(piles, fuel))? ^ Nimber(beside);
        let all = |fuel: &Fuel| {
            let wanted = (0, position.most_winning_listed(), true);
            gather(piles, |size| self.of_size_changing(size, sum, fuel), wanted, fuel)
                .map_err(|stop| state.halted(stop))
        };
        if let Ok((listed, count)) = work.metered(limits::listing_fuel() / 4, all)? {
            return Ok(Some(WinningMoves::counted(listed, count)));
        }
        // A pile can be given any lower value, so one with the sum's highest bit has a winning move.
        let is_lowered = |&size: &u64| (self.values.value(size) ^ sum).0 < self.values.value(size).0;
        let pile = piles.iter().position(is_lowered).unwrap_or(0);
        let first =
            work.on_moves(state, |fuel| self.of_size_changing(piles[pile], sum, fuel)?.page(0, 1, fuel))?;
        Ok(Some(WinningMoves::uncounted(first.into_iter().map(|parts| Move::in_pile(pile, parts)).collect())))
    }
}

impl Rules for ByProvedValues {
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
        Ok(!state.piles.iter().any(|&size| self.theorem.has_move(size)))
    }

    fn move_count(&self, state: &State, fuel: &Fuel) -> Result<Option<u64>, Stop> {
        Ok(gather(&state.piles, |size| self.theorem.moves_of(size, fuel), (0, 0, true), fuel)?.1)
    }

    fn page(&self, state: &State, offset: u64, limit: usize, fuel: &Fuel) -> Result<Vec<Move>, Stop> {
        Ok(gather(&state.piles, |size| self.theorem.moves_of(size, fuel), (offset, limit, false), fuel)?.0)
    }

    fn find(&self, state: &State, proposal: &Proposal, fuel: &Fuel) -> Result<Result<Move, Illegal>, Stop> {
        let piles = &state.piles;
        let fitting: Vec<Move> = match proposal.change {
            // Every part is smaller than its pile, so the first pile that differs is the one that was played.
            Change::To(ref after) => {
                let pile = Move::between(piles, after, Vec::new()).at;
                let added = after.len().checked_sub(piles.len());
                let parts = added.and_then(|added| after.get(pile..=pile + added));
                let is_move = |parts: &&[u64]| {
                    after[pile + parts.len()..] == piles[pile + 1..]
                        && self.theorem.allows(piles[pile], parts)
                };
                Vec::from_iter(parts.filter(is_move).map(|parts| Move::in_pile(pile, parts.iter().copied())))
            }
            Change::Take { pile, take } => {
                let Some(pile) = state.pile_numbered(pile) else { return Ok(Err(Illegal::NoSuchPile)) };
                let leaving = |left| self.theorem.moves_leaving(piles[pile], left, fuel)?.page(0, 2, fuel);
                let found = piles[pile].checked_sub(take).map(leaving).transpose()?;
                found.into_iter().flatten().map(|parts| Move::in_pile(pile, parts)).collect()
            }
        };
        Ok(match &fitting[..] {
            _ if proposal.memory.iter().flatten().next().is_some() => Err(Illegal::NoMoveFits),
            [] => Err(Illegal::NoMoveFits),
            [only] => Ok(only.clone()),
            _ => Err(Illegal::SeveralMovesFit),
        })
    }
}
