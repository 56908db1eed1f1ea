//! A position with the Grundy value of each pile, which says who wins and by which moves.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::lengths::Lengths;
use super::{Ladder, Valuer};
use crate::budget::steps;
use crate::error::{Error, Result};
use crate::game::{
    Change, Illegal, Move, Nimber, Outcome, Period, Proposal, Status, Tally, WinningMoves, limits,
};
use crate::games::Position;
use crate::games::subtraction::congruence::Formula;
use crate::games::subtraction::limits::tried_moves;
use crate::games::subtraction::{Board, Subtraction, Take};
use crate::solve::{BestPlay, Evidence, Method, Solved, Work};

pub struct SolvedSubtraction {
    position: Position,
    rules: Arc<Subtraction>,
    method: Method,
    /// One for all piles, or one for each.
    valuers: Vec<Valuer>,
    /// Every pile's table goes at least this far, so an explanation may quote it.
    labelled_to: u64,
    pub values: Vec<Nimber>,
    pub tally: Tally,
}

impl SolvedSubtraction {
    /// `rules` are the position's own.
    pub fn new(
        position: Position,
        rules: Arc<Subtraction>,
        method: Option<Method>,
        to_explain: bool,
        work: &mut Work<'_>,
    ) -> Result<Self> {
        let (piles, takes) = (position.piles(), rules.takes(0));
        // Congruence only if it serves every pile.
        let without_formula = rules.kinds().find(|takes| Formula::of(takes).is_none());
        let method = Method::for_takes(method, without_formula.as_ref().unwrap_or(&takes))?;
        work.spend(steps::PILE * piles.len() as u64)?;
        let (labelled_to, valuers) = if rules.differ_by_pile() {
            let valuer = |(pile, &size)| Valuer::new(&rules.takes(pile), size, Some(method), work);
            (0, piles.iter().enumerate().map(valuer).collect::<Result<_>>()?)
        } else {
            // A table costs little up to its quick rung, and may show a period that a small pile would not.
            let least =
                if to_explain && method == Method::Graph { Ladder::of(&takes).quick_rung() } else { 0 };
            let largest = piles.iter().copied().fold(least, u64::max);
            (largest, vec![Valuer::new(&takes, largest, Some(method), work)?])
        };
        let values: Vec<Nimber> =
            piles.iter().zip(valuers.iter().cycle()).map(|(&size, valuer)| valuer.value(size)).collect();
        Ok(Self {
            tally: Tally::of(values.iter().copied()),
            position,
            rules,
            method,
            valuers,
            labelled_to,
            values,
        })
    }

    pub fn board(&self) -> Board<'_> {
        Board { piles: self.position.piles(), rules: &self.rules, convention: self.position.convention }
    }

    pub fn valuer(&self, pile: usize) -> &Valuer {
        self.valuers.get(pile).unwrap_or(&self.valuers[0])
    }

    /// The largest size whose value is known under this pile's rules.
    pub fn known_up_to(&self, pile: usize) -> u64 {
        self.labelled_to.max(self.position.piles()[pile])
    }

    pub fn period(&self, pile: usize) -> Option<Period> {
        self.valuer(pile).period_proven_by(self.known_up_to(pile))
    }

    pub fn value_after(&self, chosen: Take) -> Nimber {
        self.valuer(chosen.pile).value(chosen.leaves)
    }

    pub fn tally_after(&self, chosen: Take) -> Tally {
        self.tally.without(self.values[chosen.pile]).with(self.value_after(chosen))
    }

    fn as_take(&self, chosen: &Move) -> Take {
        Take::of(chosen, self.position.piles())
    }

    /// Also shows `visit` the first move of each run of winning takes, listed or not.
    fn winning_moves_with(&self, work: &mut Work<'_>, mut visit: impl FnMut(Take)) -> Result<WinningMoves> {
        let (board, mut listed, mut count) = (self.board(), Vec::new(), 0);
        if self.status() == Status::Win {
            self.pay_for_trying_moves(work)?;
            for (pile, (&size, &value)) in board.piles.iter().zip(&self.values).enumerate() {
                let target = self.tally.without(value).losing_complement(board.convention);
                self.valuer(pile).takes_to(&board.takes(pile), size, target, |takes: RangeInclusive<u64>| {
                    visit(board.taking(pile, *takes.start()));
                    count += takes.end() - takes.start() + 1;
                    let room = limits::LISTED - listed.len();
                    listed.extend(takes.take(room).map(|take| Move::from(board.taking(pile, take))));
                });
            }
        }
        Ok(WinningMoves::counted(listed, count))
    }

    fn pay_for_trying_moves(&self, work: &mut Work<'_>) -> Result<()> {
        let most = tried_moves();
        let tried = if self.method == Method::Graph { self.board().move_count() } else { 0 };
        if tried > most {
            return Err(Error::beyond_limits(format!(
                "The graph method would try {tried} moves; the limit is {most}. Use fewer piles or fewer takes."
            )));
        }
        work.spend(tried * steps::TRIED_MOVE)
    }

    /// The index of the pile and the take that a proposal stands for, whether or not the rules allow it.
    fn stated_take(&self, change: &Change) -> Result<(usize, u64), Illegal> {
        let piles = self.position.piles();
        match change {
            &Change::Take { pile, take } => {
                Ok((self.position.state().pile_numbered(pile).ok_or(Illegal::NoSuchPile)?, take))
            }
            Change::To(after) => {
                let Move { at, replaced, parts, .. } = Move::between(piles, after, Vec::new());
                let (1, &[leaves]) = (replaced, &parts[..]) else { return Err(Illegal::NoMoveFits) };
                Ok((at, piles[at].checked_sub(leaves).ok_or(Illegal::NoMoveFits)?))
            }
        }
    }
}

impl Solved for SolvedSubtraction {
    fn position(&self) -> &Position {
        &self.position
    }

    fn method(&self) -> Method {
        self.method
    }

    fn status(&self) -> Status {
        self.tally.status(self.position.convention)
    }

    fn is_over(&self) -> bool {
        self.board().is_over()
    }

    fn values(&self) -> Option<&[Nimber]> {
        Some(&self.values)
    }

    fn status_after(&self, chosen: &Move, _: &mut Work<'_>) -> Result<Option<Status>> {
        Ok(Some(self.tally_after(self.as_take(chosen)).status(self.position.convention)))
    }

    fn lengths(&self, moves: &[Move], work: &mut Work<'_>) -> Result<Vec<Option<u64>>> {
        let lengths = Lengths::of(self.board(), work)?;
        Ok(moves.iter().map(|chosen| lengths.starting_with(self.as_take(chosen))).collect())
    }

    fn winning_moves(&self, work: &mut Work<'_>) -> Result<WinningMoves> {
        self.winning_moves_with(work, |_| ())
    }

    fn best_play(&self, work: &mut Work<'_>) -> Result<BestPlay> {
        let lengths = Lengths::of(self.board(), work)?;
        let mut fastest: Option<(u64, Take)> = None;
        let winning = self.winning_moves_with(work, |chosen| {
            // With takes 1..m, a run of winning takes is a single move.
            if let Lengths::Formula(potential) = &lengths {
                let length = potential.length_after(chosen);
                if fastest.is_none_or(|(shortest, _)| length < shortest) {
                    fastest = Some((length, chosen));
                }
            }
        })?;
        let best = match &lengths {
            Lengths::Formula(potential) => {
                fastest.map(|(_, chosen)| chosen).or_else(|| potential.longest_resistance())
            }
            Lengths::Searched(board, ..) => board
                .moves_from(0)
                .min_by_key(|&chosen| lengths.after(chosen).map(Outcome::rank_as_successor)),
            Lengths::Unknown => winning
                .listed
                .first()
                .map(|first| self.as_take(first))
                .or_else(|| self.board().moves_from(0).next()),
        };
        let length = best.map_or(Some(0), |chosen| lengths.starting_with(chosen));
        Ok(BestPlay { winning, best_move: best.map(Move::from), length })
    }

    fn evidence(&self, _: &BestPlay, _: &mut Work<'_>) -> Result<Evidence<'_>> {
        Ok(Evidence::Subtraction(self))
    }

    fn move_count(&self, _: &mut Work<'_>) -> Result<Option<u64>> {
        Ok(Some(self.board().move_count()))
    }

    fn moves(&self, offset: u64, limit: usize, _: &mut Work<'_>) -> Result<Vec<Move>> {
        Ok(self.board().moves_from(offset).take(limit).map(Move::from).collect())
    }

    fn check(&self, proposal: &Proposal, _: &mut Work<'_>) -> Result<Result<Move, Illegal>> {
        let board = self.board();
        Ok(self.stated_take(&proposal.change).and_then(|(pile, take)| {
            let is_legal = board.allows(pile, take) && proposal.memory.as_ref().is_none_or(Vec::is_empty);
            is_legal.then(|| board.taking(pile, take).into()).ok_or(Illegal::NoMoveFits)
        }))
    }
}
