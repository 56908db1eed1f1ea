//! What a solved position can be asked, whatever its game and method.

use super::{Reasoning, SolvedRuleset, SolvedSubtraction, Work};
use crate::error::Result;
use crate::game::{Illegal, Move, Nimber, Proposal, Status, WinningMoves};
use crate::games::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Congruence,
    Formula,
    Graph,
}

pub trait Solved {
    fn position(&self) -> &Position;

    fn method(&self) -> Method;

    fn status(&self) -> Status;

    fn is_over(&self) -> bool;

    /// The Grundy value of each pile, if the piles are independent games.
    fn values(&self) -> Option<&[Nimber]>;

    /// For the opponent, once this move is made. None past the horizon.
    fn status_after(&self, chosen: &Move, work: &mut Work<'_>) -> Result<Option<Status>>;

    /// For each move, the length of the game that begins with it, if that is known.
    fn lengths(&self, moves: &[Move], work: &mut Work<'_>) -> Result<Vec<Option<u64>>>;

    fn winning_moves(&self, work: &mut Work<'_>) -> Result<WinningMoves>;

    fn best_play(&self, work: &mut Work<'_>) -> Result<BestPlay>;

    /// What an explanation is written from.
    fn evidence(&self, play: &BestPlay, work: &mut Work<'_>) -> Result<Evidence<'_>>;

    /// None if it does not fit 64 bits.
    fn move_count(&self, work: &mut Work<'_>) -> Result<Option<u64>>;

    /// Up to `limit` legal moves in their order, from `offset` on.
    fn moves(&self, offset: u64, limit: usize, work: &mut Work<'_>) -> Result<Vec<Move>>;

    fn check(&self, proposal: &Proposal, work: &mut Work<'_>) -> Result<Result<Move, Illegal>>;

    fn digit_sum(&self) -> Option<Nimber> {
        Some(self.values()?.iter().fold(Nimber::ZERO, |sum, &value| sum ^ value))
    }
}

pub struct BestPlay {
    pub winning: WinningMoves,
    /// None only if the game is over.
    pub best_move: Option<Move>,
    pub length: Option<u64>,
}

pub enum Evidence<'a> {
    Subtraction(&'a SolvedSubtraction),
    Ruleset(&'a SolvedRuleset, Box<Reasoning>),
}
