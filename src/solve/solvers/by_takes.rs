//! A subtraction game in either convention, by congruence or from tables.

use std::ops::RangeInclusive;
use std::sync::Arc;

use smallvec::SmallVec;

use crate::budget::steps;
use crate::error::{Error, Result};
use crate::game::{
    Convention, Fuel, Halt, Move, Notation, Rules, Sizes, State, Status, Stop, Tally, WinningMoves,
};
use crate::games::Position;
use crate::games::subtraction::congruence::Potential;
use crate::games::subtraction::limits::tried_moves;
use crate::games::subtraction::{Board, Subtraction, Take, Takes};
use crate::graph::misere::TameValue;
use crate::solve::solver::{BestPlay, Method, Need, Solver, Verdict};
use crate::solve::values::{Ladder, PileValues};
use crate::solve::{Starts, Work};
use crate::text::language::phrase;

pub struct ByTakes {
    rules: Arc<Subtraction>,
    method: Method,
    convention: Convention,
    /// One for all piles, or one for each.
    values: Vec<PileValues>,
}

impl ByTakes {
    pub fn new(
        rules: &Arc<Subtraction>,
        starts: Starts<'_>,
        method: Method,
        need: Need,
        work: &mut Work<'_>,
    ) -> Result<Self> {
        let least = |takes: &Takes| match (method, need) {
            // A table costs little up to its quick rung, and may show a period that a small pile would not.
            (Method::Graph, Need::Everything) => Ladder::of(takes).quick_rung(),
            // The period belongs to the rules, so it is sought in a table of fixed length, whatever the range.
            (Method::Graph, Need::Period) => Ladder::of(takes).rung_for_a_period(),
            _ => 0,
        };
        let by_graph = method == Method::Graph;
        let values = if rules.differ_by_pile() {
            let of_pile =
                |pile| PileValues::of_takes(&rules.takes(pile), starts.largest_of(pile), by_graph, work);
            (0..starts.most_piles()).map(of_pile).collect::<Result<_>>()?
        } else {
            let takes = rules.takes(0);
            vec![PileValues::of_takes(&takes, starts.largest_pile().max(least(&takes)), by_graph, work)?]
        };
        Ok(Self { rules: rules.clone(), method, convention: starts.convention, values })
    }

    fn board<'a>(&'a self, position: &'a Position) -> Board<'a> {
        Board { piles: position.piles(), rules: &self.rules, convention: self.convention }
    }

    fn of_pile(&self, pile: usize) -> &PileValues {
        self.values.get(pile).unwrap_or(&self.values[0])
    }

    fn tally(&self, piles: &[u64]) -> Tally {
        Tally::of(piles.iter().zip(self.values.iter().cycle()).map(|(&size, values)| values.value(size)))
    }

    /// Lists the winning moves, and shows `visit` the first of each run of them, listed or not.
    fn winning_moves_with(
        &self,
        position: &Position,
        beside: Tally,
        work: &mut Work<'_>,
        mut visit: impl FnMut(Take),
    ) -> Result<WinningMoves> {
        let board = self.board(position);
        let tally = self.tally(position.piles()).beside(beside);
        let most = position.most_winning_listed();
        let mut listed = Vec::new();
        let mut count = Some(0_u64);
        let mut runs = SmallVec::<[_; 2]>::new();
        let is_by_take = position.notation() == Notation::Takes;
        if tally.status(self.convention) == Status::Win {
            self.pay_for_trying_moves(board, work)?;
            for (pile, &size) in board.piles.iter().enumerate() {
                let values = self.of_pile(pile);
                let target = tally.without(values.value(size)).losing_complement(self.convention);
                values.takes_to(&board.takes(pile), size, target, |takes: RangeInclusive<u64>| {
                    visit(board.taking(pile, *takes.start()));
                    count = count.and_then(|count| count.checked_add(takes.end() - takes.start() + 1));
                    runs.push(takes);
                });
                let mut takes = runs.drain(..).flatten();
                let in_order =
                    std::iter::from_fn(|| if is_by_take { takes.next() } else { takes.next_back() });
                listed.extend(
                    in_order.take(most - listed.len()).map(|take| Move::from(board.taking(pile, take))),
                );
            }
        }
        Ok(WinningMoves::counted(listed, count))
    }

    fn pay_for_trying_moves(&self, board: Board<'_>, work: &mut Work<'_>) -> Result<()> {
        let most = tried_moves();
        let tried = if self.method == Method::Graph { board.move_count().unwrap_or(u64::MAX) } else { 0 };
        if tried > most {
            return Err(Error::beyond_limits(phrase!("too-many-takes", most = most)));
        }
        work.spend(tried * steps::TRIED_MOVE)
    }
}

impl Solver for ByTakes {
    fn method(&self) -> Method {
        self.method
    }

    fn rules(&self) -> &dyn Rules {
        &*self.rules
    }

    fn verdict(&self, state: &State, _: u8, fuel: &Fuel) -> Result<Option<Verdict>, Halt> {
        fuel.burn(state.piles.len() as u64).map_err(|stop| state.halted(stop))?;
        Ok(Some(self.tally(&state.piles).status(self.convention).into()))
    }

    fn values(&self, pile: usize) -> Option<&PileValues> {
        Some(self.of_pile(pile))
    }

    fn takes(&self) -> Option<&Subtraction> {
        Some(&self.rules)
    }

    fn winning_moves_beside(
        &self,
        position: &Position,
        beside: u64,
        work: &mut Work<'_>,
    ) -> Result<Option<WinningMoves>> {
        self.winning_moves_with(position, TameValue::from(beside).as_tally(), work, |_| ()).map(Some)
    }

    fn best_play(&self, position: &Position, work: &mut Work<'_>) -> Result<Option<BestPlay>> {
        let Some(potential) = Potential::of(self.board(position)) else { return Ok(None) };
        let mut fastest: Option<(u128, Take)> = None;
        // With takes 1..m, a run of winning takes is a single move.
        let winning = self.winning_moves_with(position, Tally::default(), work, |chosen| {
            let length = potential.length_after(chosen);
            if fastest.is_none_or(|(shortest, _)| length < shortest) {
                fastest = Some((length, chosen));
            }
        })?;
        let best = fastest.map(|(_, chosen)| chosen).or_else(|| potential.longest_resistance());
        let length = best.and_then(|chosen| potential.length_with(chosen));
        Ok(Some(BestPlay { winning, best_move: best.map(Move::from), length }))
    }

    fn lengths(&self, position: &Position, moves: &[Move]) -> Option<Vec<Option<u64>>> {
        let potential = Potential::of(self.board(position))?;
        Some(moves.iter().map(|chosen| potential.length_with(Take::of(chosen, position.piles()))).collect())
    }

    fn page(&self, position: &Position, offset: u64, limit: usize, _: &Fuel) -> Result<Vec<Move>, Stop> {
        Ok(self.board(position).moves_from(offset, position.notation()).take(limit).map(Move::from).collect())
    }

    fn losing_sizes(&self, largest: u64, work: &mut Work<'_>) -> Result<Option<(Sizes, u64)>> {
        // A class has piles of many sizes, so this goes as far as the table does.
        let takes = self.rules.takes(0);
        let reach = Ladder::of(&takes).rung_for(largest).max(largest);
        let values = PileValues::of_takes(&takes, reach, self.method == Method::Graph, work)?;
        Ok(Some((
            values.sizes_with(Tally::default().losing_complement(self.convention), reach, work)?,
            reach,
        )))
    }
}
