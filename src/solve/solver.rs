//! What every way of solving a game can be asked.

use super::judge::Judge;
use super::values::PileValues;
use super::values::classes::MisereValues;
use super::work::Work;
use crate::error::Result;
use crate::game::{Fuel, Halt, Move, Outcome, Paragraph, Rules, Sizes, State, Status, Stop, WinningMoves};
use crate::games::Position;
use crate::games::subtraction::Subtraction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Congruence,
    Formula,
    Graph,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Need {
    /// Who wins, and a best move. Looking ahead will do, once a search of this game has failed.
    Verdict,
    /// The position's length is known to be beyond a search, so none is tried.
    AllButLength,
    Everything,
    /// The values of a pile, with their period if one can be proven.
    Period,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Verdict {
    /// None for a draw, and where it is not known.
    pub length: Option<u32>,
    pub status: Status,
}

impl From<Outcome> for Verdict {
    fn from(outcome: Outcome) -> Self {
        Self { status: outcome.status(), length: outcome.length() }
    }
}

impl From<Status> for Verdict {
    fn from(status: Status) -> Self {
        Self { status, length: None }
    }
}

pub struct BestPlay {
    pub winning: WinningMoves,
    /// None only if the game is over.
    pub best_move: Option<Move>,
    pub length: Option<u64>,
}

/// It serves the starts that it was made for, and all that play can reach from them.
/// Where a method gives None, `Solved` works the answer out from a search.
pub(super) trait Solver {
    fn method(&self) -> Method {
        Method::Graph
    }

    /// The rules by which moves are listed and checked.
    fn rules(&self) -> &dyn Rules;

    /// None only past a horizon of `within` moves.
    fn verdict(&self, state: &State, within: u8, fuel: &Fuel) -> Result<Option<Verdict>, Halt>;

    /// The Grundy values of this pile, if the piles are independent games.
    fn values(&self, _pile: usize) -> Option<&PileValues> {
        None
    }

    /// The misère values of this pile, if the piles are independent and `values` do not tell who wins.
    fn misere_values(&self, _pile: usize) -> Option<&dyn MisereValues> {
        None
    }

    /// The takes, if the values were worked out from them.
    fn takes(&self) -> Option<&Subtraction> {
        None
    }

    /// The search or the look ahead behind the verdicts, if they have lengths.
    fn judge(&self) -> Option<&Judge> {
        None
    }

    fn has_horizon(&self) -> bool {
        self.judge().is_some_and(Judge::has_horizon)
    }

    /// Lists the winning moves. The position must be a win that has a move.
    fn winning_moves(&self, position: &Position, work: &mut Work<'_>) -> Result<Option<WinningMoves>> {
        self.winning_moves_beside(position, 0, work)
    }

    /// The first of those, where listing them all is dear.
    fn first_winning_move(&self, _position: &Position, _work: &mut Work<'_>) -> Result<Option<Move>> {
        Ok(None)
    }

    /// The moves that win beside piles of other games, whose values have the product `beside`.
    /// The whole must be a win.
    fn winning_moves_beside(
        &self,
        _position: &Position,
        _beside: u64,
        _work: &mut Work<'_>,
    ) -> Result<Option<WinningMoves>> {
        Ok(None)
    }

    fn best_play(&self, _position: &Position, _work: &mut Work<'_>) -> Result<Option<BestPlay>> {
        Ok(None)
    }

    /// Gives each move the length of the game that begins with it, if a formula knows that.
    fn lengths(&self, _position: &Position, _moves: &[Move]) -> Option<Vec<Option<u64>>> {
        None
    }

    fn move_count(&self, position: &Position, fuel: &Fuel) -> Result<Option<u64>, Stop> {
        self.rules().move_count(position.state(), fuel)
    }

    fn page(&self, position: &Position, offset: u64, limit: usize, fuel: &Fuel) -> Result<Vec<Move>, Stop> {
        self.rules().page(position.state(), offset, limit, fuel)
    }

    /// The lone piles that lose, up to a size that is at least `largest`, if none has to be solved by itself.
    fn losing_sizes(&self, _largest: u64, _work: &mut Work<'_>) -> Result<Option<(Sizes, u64)>> {
        Ok(None)
    }

    /// The game's idea, with this position's numbers.
    fn lesson(&self, _position: &Position, _best: &Move) -> Vec<Paragraph> {
        Vec::new()
    }
}
