//! The right answers for one position, and the answers that common slips lead to.
//!
//! Each is worked out when first needed, and once for a whole class.

use super::Mistake;
use crate::error::Result;
use crate::game::{Status, limits};
use crate::games::subtraction::{Position, Proposal, Rules, Takes};
use crate::solve::{Solved, WinningMoves, Work, losing_value};

pub struct AnswerKey {
    pub(super) right: Game,
    /// The Grundy values added with carrying. No value is more than its pile, so this fits.
    pub(super) ordinary_sum: u64,
    slips: Vec<(Mistake, Option<Game>)>,
}

impl AnswerKey {
    pub fn new(position: Position, work: &mut Work<'_>) -> Result<Self> {
        let solved = Solved::new(position, None, work)?;
        let ordinary_sum = solved.values().iter().map(|value| value.0).sum();
        Ok(Self { right: Game::new(solved), ordinary_sum, slips: Vec::new() })
    }

    pub fn position(&self) -> &Position {
        self.right.solved.position()
    }

    /// The game that a student really solves by making this slip, if it can be made here.
    pub(super) fn slipped(&mut self, slip: Mistake, work: &mut Work<'_>) -> Result<Option<&mut Game>> {
        if self.slips.iter().all(|(known, _)| *known != slip) {
            let position = self.position();
            let mut solve = |rules| Solved::new(position.under(rules), None, work);
            let solved = match slip {
                Mistake::WrongConvention => Some(self.right.solved.under_other_convention()),
                Mistake::ModM => one_less_than_m(position).map(solve).transpose()?,
                Mistake::IgnoredLimit => Some(solve(Rules::Shared(Takes::NIM))?),
                _ => None,
            };
            self.slips.push((slip, solved.map(Game::new)));
        }
        Ok(self.slips.iter_mut().find(|(known, _)| *known == slip).and_then(|(_, game)| game.as_mut()))
    }
}

/// Dividing by m is right for the game whose largest take is m − 1.
fn one_less_than_m(position: &Position) -> Option<Rules> {
    let lowered = |pile| match *position.takes(pile) {
        Takes::Range { min: 1, max: Some(max @ 2..) } => Some(max - 1),
        _ => None,
    };
    let piles = position.piles().len();
    Rules::range(1, (0..piles).map(lowered).collect::<Option<_>>()?, piles).ok()
}

pub(super) struct Game {
    pub solved: Solved,
    pub has_winning_move: bool,
    winning_moves: Option<WinningMoves>,
    losing_size_count: Option<u64>,
    listed_losing_sizes: Option<Vec<u64>>,
}

impl Game {
    fn new(solved: Solved) -> Self {
        let has_winning_move = solved.status() == Status::Win && !solved.position().is_over();
        Self {
            solved,
            has_winning_move,
            winning_moves: None,
            losing_size_count: None,
            listed_losing_sizes: None,
        }
    }

    /// True for a winning move, or for no move when none wins.
    pub fn accepts_move(&self, proposal: Option<Proposal>) -> bool {
        match proposal {
            Some(proposal) => {
                self.solved.position().check(proposal).is_ok_and(|chosen| self.solved.wins(chosen))
            }
            None => !self.has_winning_move,
        }
    }

    /// The moves must be without repeats.
    pub fn accepts_winning_moves(&mut self, moves: &[Proposal], work: &mut Work<'_>) -> Result<bool> {
        let all_win = moves.iter().all(|&proposal| self.accepts_move(Some(proposal)));
        Ok(all_win && self.winning_moves(work)?.count == moves.len() as u64)
    }

    /// The sizes must be positive and without repeats.
    pub fn accepts_losing_sizes(&mut self, sizes: &[u64], work: &mut Work<'_>) -> Result<bool> {
        let position = self.solved.position();
        let loses = |size| {
            size <= position.largest_pile()
                && self.solved.valuer(0).value(size) == losing_value(position.convention)
        };
        Ok(sizes.iter().copied().all(loses) && self.losing_size_count(work)? == sizes.len() as u64)
    }

    pub fn winning_moves(&mut self, work: &mut Work<'_>) -> Result<&WinningMoves> {
        remembered(&mut self.winning_moves, || self.solved.winning_moves(work))
    }

    /// From 1 to the size of the one pile.
    pub fn losing_size_count(&mut self, work: &mut Work<'_>) -> Result<u64> {
        let (position, valuer) = (self.solved.position(), self.solved.valuer(0));
        let losing = losing_value(position.convention);
        let count = || {
            Ok(valuer.count_with(losing, position.largest_pile(), work)?
                - u64::from(valuer.value(0) == losing))
        };
        remembered(&mut self.losing_size_count, count).copied()
    }

    pub fn listed_losing_sizes(&mut self, work: &mut Work<'_>) -> Result<&Vec<u64>> {
        let (position, valuer) = (self.solved.position(), self.solved.valuer(0));
        remembered(&mut self.listed_losing_sizes, || {
            let mut sizes = Vec::new();
            while sizes.len() < limits::LISTED {
                let rest = sizes.last().map_or(1, |last| last + 1)..=position.largest_pile();
                let Some(size) = valuer.first(losing_value(position.convention), true, rest, work)? else {
                    break;
                };
                sizes.push(size);
            }
            Ok(sizes)
        })
    }
}

fn remembered<T>(slot: &mut Option<T>, compute: impl FnOnce() -> Result<T>) -> Result<&T> {
    match slot {
        Some(value) => Ok(value),
        None => Ok(slot.insert(compute()?)),
    }
}
