//! What the rules alone tell: the move that a proposal stands for, what it does, and why a game is over.

use super::Work;
use crate::error::Result;
use crate::game::{Fuel, Illegal, Move, PileChange, Proposal, Rules, State, find_in_any_order};
use crate::games::{Game, Position};

pub fn legal_move(
    position: &Position,
    proposal: &Proposal,
    work: &mut Work<'_>,
) -> Result<Result<Move, Illegal>> {
    let rules = position.game().rules();
    find_legal(position, &**rules, proposal, rules.traits().symmetric, work)
}

/// What each of these legal moves does to the piles.
pub fn changes(position: &Position, moves: &[Move], work: &mut Work<'_>) -> Result<Vec<Vec<PileChange>>> {
    work.on_moves(position.state(), |fuel| position.changes(moves, fuel))
}

pub fn is_over(position: &Position, work: &mut Work<'_>) -> Result<bool> {
    work.on_moves(position.state(), |fuel| position.game().rules().is_over(position.state(), fuel))
}

/// True if the piles are rows, as in Kayles: some move takes objects from a pile, and leaves two.
pub fn takes_from_the_middle(game: &Game, work: &mut Work<'_>) -> Result<bool> {
    /// Every take of an octal code fits inside such a row.
    const ROW: u64 = 40;
    const MOVES: usize = 2_000;
    const STEPS: u64 = 1_000_000;
    let traits = game.rules().traits();
    if !traits.splits || traits.memory > 0 {
        return Ok(false);
    }
    let row = State { piles: vec![ROW], memory: Vec::new() };
    let list = |fuel: &Fuel| game.rules().page(&row, 0, MOVES, fuel).map_err(|stop| row.halted(stop));
    let is_inside = |chosen: &Move| matches!(chosen.parts[..], [left, right] if left.min(right) > 0 && left.saturating_add(right) < ROW);
    Ok(work.metered(STEPS, list)?.is_ok_and(|moves| moves.iter().any(is_inside)))
}

/// The index of the end clause that has ended the game, if one has.
pub fn end_clause(position: &Position, work: &mut Work<'_>) -> Result<Option<usize>> {
    let Some(description) = &position.game().description else { return Ok(None) };
    work.on_moves(position.state(), |fuel| description.end_that_holds(position.state(), fuel))
}

pub(super) fn find_legal(
    position: &Position,
    rules: &dyn Rules,
    proposal: &Proposal,
    in_any_order: bool,
    work: &mut Work<'_>,
) -> Result<Result<Move, Illegal>> {
    let state = position.state();
    // Every move passes the turn, so that need not be stated.
    let lacks_the_turn = |memory: &&Vec<i64>| memory.len() + 1 == state.memory.len();
    let with_turn =
        position.player().zip(proposal.memory.as_ref().filter(lacks_the_turn)).map(|(player, memory)| {
            Proposal { memory: Some([memory, &[player.other() as i64][..]].concat()), ..proposal.clone() }
        });
    let proposal = with_turn.as_ref().unwrap_or(proposal);
    work.on_moves(state, |fuel| match rules.find(state, proposal, fuel)? {
        Err(Illegal::NoMoveFits) if in_any_order => find_in_any_order(rules, state, proposal, fuel),
        found => Ok(found),
    })
}
