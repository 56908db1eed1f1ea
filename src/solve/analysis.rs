//! The full verdict on a position, and on each of its moves.

use super::lengths::Lengths;
use super::tables::Ladder;
use super::{Method, Solved, WinningMoves, Work, steps};
use crate::error::Result;
use crate::game::Period;
use crate::games::subtraction::{Move, Position};

pub struct Analysis {
    pub solved: Solved,
    /// Every pile's table goes at least this far, so an explanation may quote it.
    labelled_to: u64,
    pub play: BestPlay,
}

pub struct BestPlay {
    pub winning: WinningMoves,
    pub best_move: Option<Move>,
    pub length: Option<u64>,
}

impl Analysis {
    pub fn of(position: Position, method: Option<Method>, work: &mut Work<'_>) -> Result<Self> {
        // A table costs little up to its quick rung, and may show a period that a small pile would not.
        let labelled_to = match Method::choose(method, &position.takes(0))? {
            Method::Graph if !position.rules().differ_by_pile() => {
                Ladder::of(&position.takes(0)).quick_rung().max(position.largest_pile())
            }
            _ => 0,
        };
        let solved = Solved::labelled_to(labelled_to, position, method, work)?;
        Ok(Self { play: BestPlay::of(&solved, work)?, solved, labelled_to })
    }

    /// The largest size whose value is known under this pile's rules.
    pub fn known_up_to(&self, pile: usize) -> u64 {
        self.labelled_to.max(self.solved.position().piles()[pile])
    }

    pub fn period(&self, pile: usize) -> Option<Period> {
        self.solved.valuer(pile).period_proven_by(self.known_up_to(pile))
    }
}

impl BestPlay {
    pub fn of(solved: &Solved, work: &mut Work<'_>) -> Result<Self> {
        let position = solved.position();
        let lengths = Lengths::of(position, work)?;
        let mut fastest: Option<(u64, Move)> = None;
        let winning = solved.winning_moves_with(work, |chosen| {
            // With takes 1..m, a run of winning takes is a single move.
            if let Lengths::Formula(potential) = &lengths {
                let length = potential.length_after(chosen);
                if fastest.is_none_or(|(shortest, _)| length < shortest) {
                    fastest = Some((length, chosen));
                }
            }
        })?;
        let best_move = match &lengths {
            Lengths::Formula(potential) => {
                fastest.map(|(_, chosen)| chosen).or_else(|| potential.longest_resistance())
            }
            Lengths::Graph(graph) => graph.best_move(),
            Lengths::Unknown => winning.listed.first().copied().or_else(|| position.moves_from(0).next()),
        };
        let length = best_move.map_or(Some(0), |chosen| lengths.starting_with(chosen));
        Ok(Self { winning, best_move, length })
    }
}

pub struct RatedMove {
    pub chosen: Move,
    pub wins: bool,
    pub length: Option<u64>,
}

/// Up to `limit` legal moves from `offset` on.
pub fn rate_moves(solved: &Solved, offset: u64, limit: usize, work: &mut Work<'_>) -> Result<Vec<RatedMove>> {
    let position = solved.position();
    let page: Vec<Move> = position.moves_from(offset).take(limit).collect();
    work.exert(page.len() as u64 * (steps::REPLY_ITEM + position.piles().len() as u64))?;
    let lengths = Lengths::of(position, work)?;
    let rate =
        |chosen| RatedMove { chosen, wins: solved.wins(chosen), length: lengths.starting_with(chosen) };
    Ok(page.into_iter().map(rate).collect())
}
