//! A position with whichever solver could answer it.

use std::cell::OnceCell;

use super::judge::{HORIZON, Judge};
use super::legal::find_legal;
use super::pick;
use super::refusal::refusal;
use super::solver::{BestPlay, Method, Need, Solver, Verdict};
use super::timing::LengthSearch;
use super::values::Independence;
use super::{Starts, Work, limits, ranking, timing};
use crate::budget::steps;
use crate::error::{Result, optional};
use crate::game::{Convention, Fuel, Illegal, Move, Nimber, Notation, Proposal, State, Status, WinningMoves};
use crate::games::Position;
use crate::hashing::Digest;

pub struct Solved {
    position: Position,
    pub(super) solver: Box<dyn Solver>,
    pub(super) verdict: Verdict,
    is_over: bool,
    values: Option<Vec<Nimber>>,
    /// None if the length is not sought.
    length_search: Option<LengthSearch>,
    /// How far ahead a judge with a horizon can look after each move.
    reach: OnceCell<u8>,
    /// A judge for the lengths, where the solver has none.
    searched: OnceCell<Option<Judge>>,
}

impl Solved {
    pub(super) fn new(
        position: Position,
        asked: Option<Method>,
        need: Need,
        work: &mut Work<'_>,
    ) -> Result<Self> {
        work.spend(steps::PILE * position.piles().len() as u64)?;
        let starts = Starts::from(&position);
        let state = position.state();
        let (solver, verdict) = decide(&position, asked, need, work)?;
        let is_over = work.on_moves(state, |fuel| solver.rules().is_over(state, fuel))?;
        let values = grundy_values(&*solver, starts, state, asked, need, work)?;
        let length_search = match (need, asked) {
            (Need::AllButLength, _) => None,
            (_, Some(Method::Graph)) => Some(LengthSearch::Full),
            _ => Some(LengthSearch::Short),
        };
        Ok(Self {
            position,
            solver,
            verdict,
            is_over,
            values,
            length_search,
            reach: OnceCell::new(),
            searched: OnceCell::new(),
        })
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn method(&self) -> Method {
        self.solver.method()
    }

    pub fn status(&self) -> Status {
        self.verdict.status
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// The Grundy value of each pile, if the piles are independent games.
    pub fn values(&self) -> Option<&[Nimber]> {
        self.values.as_deref()
    }

    pub fn digit_sum(&self) -> Option<Nimber> {
        Some(self.values()?.iter().fold(Nimber::ZERO, |sum, &value| sum ^ value))
    }

    /// The opponent's status once this move is made. None past the horizon.
    pub fn status_after(&self, chosen: &Move, work: &mut Work<'_>) -> Result<Option<Status>> {
        let after = self.state().after(chosen);
        let within = self.reach(self.solver.judge(), work)?;
        let verdict =
            work.metered(limits::listing_fuel(), |fuel| self.solver.verdict(&after, within, fuel))??;
        Ok(verdict.map(|verdict| verdict.status))
    }

    /// Gives each move the length of the game that begins with it, if that is known.
    pub fn lengths(&self, moves: &[Move], work: &mut Work<'_>) -> Result<Vec<Option<u64>>> {
        if let Some(lengths) = self.solver.lengths(&self.position, moves) {
            return Ok(lengths);
        }
        let Some((judge, within)) = self.judge(work)? else { return Ok(vec![None; moves.len()]) };
        let length = |chosen, fuel: &Fuel| {
            let outcome = judge.outcome(&self.state().after(chosen), within, fuel)?;
            Ok(outcome.and_then(|outcome| outcome.one_move_earlier().length()).map(u64::from))
        };
        Ok(work.metered(limits::listing_fuel(), |fuel| {
            moves.iter().map(|chosen| length(chosen, fuel)).collect()
        })??)
    }

    pub fn winning_moves(&self, work: &mut Work<'_>) -> Result<WinningMoves> {
        let own = match self.solver.judge() {
            None if self.is_over || self.status() != Status::Win => return Ok(WinningMoves::none()),
            _ => self.solver.winning_moves(&self.position, work)?,
        };
        // Where the solver cannot count them, a search may.
        match own {
            Some(own)
                if own.count.is_some() || self.judge(work)?.is_none_or(|(judge, _)| judge.has_horizon()) =>
            {
                Ok(own)
            }
            _ => Ok(self.best_play(work)?.winning),
        }
    }

    pub fn best_play(&self, work: &mut Work<'_>) -> Result<BestPlay> {
        if self.is_over {
            let length = (self.status() != Status::Draw).then_some(0);
            return Ok(BestPlay { winning: WinningMoves::none(), best_move: None, length });
        }
        if let Some(play) = self.solver.best_play(&self.position, work)? {
            return Ok(play);
        }
        // In the midst of a long game only the move is wanted.
        if self.length_search.is_none()
            && self.status() == Status::Win
            && let Some(first) = self.solver.first_winning_move(&self.position, work)?
        {
            return Ok(BestPlay {
                winning: WinningMoves::uncounted(vec![first.clone()]),
                best_move: Some(first),
                length: None,
            });
        }
        let Some((judge, within)) = self.judge(work)? else {
            return self.first_of(self.winning_moves(work)?, work);
        };
        if judge.has_horizon() && !self.solver.has_horizon() {
            return self.best_in_a_brief_look(judge, within, work);
        }
        let rank = |fuel: &Fuel| ranking::best_play(&self.position, judge, within, fuel);
        let mut play = work.metered(limits::listing_fuel(), rank)??;
        // Only the solver can list the winning moves in the order of their takes.
        if self.position.notation() == Notation::Takes {
            play.winning = self.winning_moves(work)?;
        }
        Ok(play)
    }

    /// The solver knows which moves win, and the judge only how fast.
    fn best_in_a_brief_look(&self, judge: &Judge, within: u8, work: &mut Work<'_>) -> Result<BestPlay> {
        let winning = self.winning_moves(work)?;
        // Moves that were not counted need not be the first in their order.
        let first_wins = if winning.count.is_some() { &winning.listed[..] } else { &[] };
        let rank = |fuel: &Fuel| {
            if let Some((fastest, length)) = ranking::fastest_of(first_wins, self.state(), judge, fuel)? {
                return Ok((Some(fastest.clone()), Some(length)));
            }
            let play = ranking::best_play(&self.position, judge, within, fuel)?;
            Ok((play.best_move, play.length))
        };
        match work.metered(limits::BRIEF_RANKING, rank)? {
            Ok((best_move, length)) => Ok(BestPlay { winning, best_move, length }),
            Err(_) => self.first_of(winning, work),
        }
    }

    /// Where no length is known, the best move is the first that wins, or else the first legal one.
    fn first_of(&self, winning: WinningMoves, work: &mut Work<'_>) -> Result<BestPlay> {
        let best_move = match winning.listed.first() {
            Some(first) => Some(first.clone()),
            None => self.moves(0, 1, work)?.pop(),
        };
        Ok(BestPlay { winning, best_move, length: None })
    }

    /// None if it does not fit 64 bits.
    pub fn move_count(&self, work: &mut Work<'_>) -> Result<Option<u64>> {
        work.on_moves(self.state(), |fuel| self.solver.move_count(&self.position, fuel))
    }

    /// Lists up to `limit` legal moves in their order, from `offset` on.
    pub fn moves(&self, offset: u64, limit: usize, work: &mut Work<'_>) -> Result<Vec<Move>> {
        let limit = limit.min(self.position.most_moves_listed());
        work.on_moves(self.state(), |fuel| self.solver.page(&self.position, offset, limit, fuel))
    }

    /// Where the order of the piles means nothing, the proposal may list them in any.
    pub fn check(&self, proposal: &Proposal, work: &mut Work<'_>) -> Result<Result<Move, Illegal>> {
        find_legal(
            &self.position,
            self.solver.rules(),
            proposal,
            self.solver.rules().traits().symmetric,
            work,
        )
    }

    /// The same, as if the order meant nothing in this game.
    pub fn check_in_any_order(
        &self,
        proposal: &Proposal,
        work: &mut Work<'_>,
    ) -> Result<Result<Move, Illegal>> {
        find_legal(&self.position, self.solver.rules(), proposal, true, work)
    }

    fn state(&self) -> &State {
        self.position.state()
    }

    /// What knows the lengths, if anything does, and how far it looks after a move.
    pub(super) fn judge(&self, work: &mut Work<'_>) -> Result<Option<(&Judge, u8)>> {
        if let Some(search) = self.length_search
            && self.solver.judge().is_none()
            && self.searched.get().is_none()
        {
            _ = self.searched.set(timing::judge(&*self.solver, &self.position, search, work)?);
        }
        let judge = self.solver.judge().or_else(|| self.searched.get()?.as_ref());
        judge.map(|judge| Ok((judge, self.reach(Some(judge), work)?))).transpose()
    }

    fn reach(&self, judge: Option<&Judge>, work: &mut Work<'_>) -> Result<u8> {
        let (Some(judge), None) = (judge.filter(|judge| judge.has_horizon()), self.reach.get()) else {
            return Ok(self.reach.get().copied().unwrap_or(HORIZON));
        };
        // A solver with no horizon knows what each move gives. Looking further would add only their lengths.
        let allowance =
            if self.solver.has_horizon() { limits::listing_fuel() } else { limits::OTHER_LENGTHS };
        let look = |fuel: &Fuel| ranking::reach(&self.position, judge, allowance, fuel);
        let reach = work.metered(limits::listing_fuel(), look)??;
        Ok(*self.reach.get_or_init(|| reach))
    }
}

/// A reply gives the values of normal play, even where the solver has no use for them.
fn grundy_values(
    solver: &dyn Solver,
    starts: Starts<'_>,
    state: &State,
    asked: Option<Method>,
    need: Need,
    work: &mut Work<'_>,
) -> Result<Option<Vec<Nimber>>> {
    let of_piles = |solver: &dyn Solver| {
        state.piles.iter().enumerate().map(|(pile, &size)| Some(solver.values(pile)?.value(size))).collect()
    };
    if let own @ Some(_) = of_piles(solver) {
        return Ok(own);
    }
    if solver.has_horizon() {
        return Ok(None);
    }
    if starts.game.as_sum().is_some() {
        let normal = Starts { convention: Convention::Normal, ..starts };
        return Ok(pick::pile_by_pile(normal, asked.is_none(), work)?.and_then(|solver| of_piles(&*solver)));
    }
    if solver.judge().is_none() && solver.misere_values(0).is_none() {
        return Ok(None);
    }
    Ok(match optional(pick::pile_values(starts, asked, need, work))? {
        Some(Independence::Valued(values)) => {
            Some(state.piles.iter().map(|&size| values.value(size)).collect())
        }
        _ => None,
    })
}

fn decide(
    position: &Position,
    asked: Option<Method>,
    need: Need,
    work: &mut Work<'_>,
) -> Result<(Box<dyn Solver>, Verdict)> {
    let ask = |solver: &dyn Solver, work: &mut Work<'_>| {
        let look = |fuel: &Fuel| solver.verdict(position.state(), HORIZON, fuel);
        match solver.has_horizon() {
            true if Judge::is_too_far(position.game().plainest_rules(), position.state()) => Ok(Ok(None)),
            true => {
                let id = Digest::of(&(
                    "horizon",
                    position.game().rules().id(),
                    position.convention,
                    position.state(),
                ));
                work.remembering_failure(id, limits::fuel(), look)
            }
            false => work.metered(limits::fuel(), look),
        }
    };
    let starts = Starts::from(position);
    if need == Need::Verdict && work.memo.too_large.holds(position.game()) {
        let solver = pick::looking_ahead(starts, None);
        if let Ok(Some(verdict)) = ask(&*solver, work)? {
            return Ok((solver, verdict));
        }
    }
    let solver = pick::solver(starts, asked, need, work)?;
    match ask(&*solver, work)? {
        Ok(Some(verdict)) => Ok((solver, verdict)),
        undecided => Err(refusal(&*solver, starts, undecided.err())),
    }
}
