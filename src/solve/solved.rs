//! A position with the Grundy value of each pile, which says who wins and by which moves.

use std::ops::RangeInclusive;

use super::{Method, Valuer, Work, steps};
use crate::error::{Error, Result};
use crate::game::{Nimber, Status, Tally, limits};
use crate::games::subtraction::limits::TRIED_MOVES;
use crate::games::subtraction::{Move, Position};

#[derive(Clone, Debug)]
pub struct Solved {
    position: Position,
    method: Method,
    /// One for all piles, or one for each.
    valuers: Vec<Valuer>,
    values: Vec<Nimber>,
    tally: Tally,
}

#[derive(Clone, Debug, Default)]
pub struct WinningMoves {
    /// By pile, then take, and cut at `limits::LISTED`.
    pub listed: Vec<Move>,
    pub count: u64,
}

impl Solved {
    pub fn new(position: Position, method: Option<Method>, work: &mut Work<'_>) -> Result<Self> {
        Self::labelled_to(position.largest_pile(), position, method, work)
    }

    /// Like `new`, but a table that all piles share goes on to `largest`.
    pub(super) fn labelled_to(
        largest: u64,
        position: Position,
        method: Option<Method>,
        work: &mut Work<'_>,
    ) -> Result<Self> {
        let method = Method::choose(method, &position.takes(0))?;
        let piles = position.piles();
        work.spend(steps::PILE * piles.len() as u64)?;
        let valuers = if position.rules().differ_by_pile() {
            let valuer = |(pile, &size)| Valuer::new(&position.takes(pile), size, Some(method), work);
            piles.iter().enumerate().map(valuer).collect::<Result<_>>()?
        } else {
            vec![Valuer::new(&position.takes(0), largest, Some(method), work)?]
        };
        let values: Vec<Nimber> =
            piles.iter().zip(valuers.iter().cycle()).map(|(&size, valuer)| valuer.value(size)).collect();
        Ok(Self { tally: Tally::of(values.iter().copied()), position, method, valuers, values })
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn method(&self) -> Method {
        self.method
    }

    pub fn valuer(&self, pile: usize) -> &Valuer {
        self.valuers.get(pile).unwrap_or(&self.valuers[0])
    }

    pub fn values(&self) -> &[Nimber] {
        &self.values
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }

    pub fn status(&self) -> Status {
        self.tally.status(self.position.convention)
    }

    /// Values are the same under both conventions.
    pub fn under_other_convention(&self) -> Self {
        let mut other = self.clone();
        other.position.convention = self.position.convention.other();
        other
    }

    pub fn value_after(&self, chosen: Move) -> Nimber {
        self.valuer(chosen.pile).value(chosen.leaves)
    }

    pub fn tally_after(&self, chosen: Move) -> Tally {
        self.tally.without(self.values[chosen.pile]).with(self.value_after(chosen))
    }

    pub fn wins(&self, chosen: Move) -> bool {
        self.tally_after(chosen).status(self.position.convention) == Status::Loss
    }

    pub fn make(&mut self, chosen: Move) {
        self.tally = self.tally_after(chosen);
        self.values[chosen.pile] = self.value_after(chosen);
        self.position.make(chosen);
    }

    pub fn winning_moves(&self, work: &mut Work<'_>) -> Result<WinningMoves> {
        self.winning_moves_with(work, |_| ())
    }

    /// Also shows `visit` the first move of each run of winning takes, listed or not.
    pub(super) fn winning_moves_with(
        &self,
        work: &mut Work<'_>,
        mut visit: impl FnMut(Move),
    ) -> Result<WinningMoves> {
        let mut winning = WinningMoves::default();
        if self.status() == Status::Loss {
            return Ok(winning);
        }
        self.pay_for_trying_moves(work)?;
        for (pile, (&size, &value)) in self.position.piles().iter().zip(&self.values).enumerate() {
            let target = self.tally.without(value).losing_complement(self.position.convention);
            self.valuer(pile).takes_to(
                &self.position.takes(pile),
                size,
                target,
                |takes: RangeInclusive<u64>| {
                    visit(self.position.taking(pile, *takes.start()));
                    winning.count += takes.end() - takes.start() + 1;
                    let room = limits::LISTED - winning.listed.len();
                    winning.listed.extend(takes.take(room).map(|take| self.position.taking(pile, take)));
                },
            );
        }
        Ok(winning)
    }

    fn pay_for_trying_moves(&self, work: &mut Work<'_>) -> Result<()> {
        let tried = match self.method {
            Method::Congruence => 0,
            Method::Graph => self.position.move_count(),
        };
        if tried > TRIED_MOVES {
            return Err(Error::beyond_limits(format!(
                "The graph method would try {tried} moves; the limit is {}. Use fewer piles or fewer takes.",
                TRIED_MOVES
            )));
        }
        work.spend(tried * steps::TRIED_MOVE)
    }
}
