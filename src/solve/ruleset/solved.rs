//! A position under a ruleset, with whichever solver could answer it.

use std::cell::OnceCell;
use std::sync::Arc;

use super::by_pile::ByPile;
use super::{Reasoning, ranking};
use crate::budget::steps;
use crate::error::{Code, Error, Result};
use crate::game::{
    Fuel, Halt, Illegal, Move, Nimber, Proposal, Ruleset, State, Status, Stop, WinningMoves, has_move,
};
use crate::games::Position;
use crate::solve::judge::{HORIZON, Judge};
use crate::solve::oracle::{Oracle, TooLarge, Verdict};
use crate::solve::pile_values::{Independence, PileValues};
use crate::solve::{BestPlay, Evidence, Method, Solved, Starts, Work, limits};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Need {
    /// Who wins, and a best move. Looking ahead will do, once a search of this game has failed.
    Verdict,
    /// For a position whose length is known to be beyond a short search.
    AllButLength,
    Everything,
}

pub struct SolvedRuleset {
    pub(super) position: Position,
    pub ruleset: Arc<dyn Ruleset>,
    pub(super) oracle: Oracle,
    pub(super) verdict: Verdict,
    is_over: bool,
    values: Option<Vec<Nimber>>,
    /// How far ahead the oracle can look after each move.
    reach: OnceCell<u8>,
    /// For the lengths, where the oracle has none.
    short_search: OnceCell<Option<Judge>>,
}

impl Method {
    /// The method asked for, or else the formula if there is one.
    pub fn for_ruleset(asked: Option<Self>, ruleset: &dyn Ruleset) -> Result<Self> {
        let detail = match (asked, ruleset.formula()) {
            (Some(Self::Graph), _) | (None, None) => return Ok(Self::Graph),
            (Some(Self::Formula) | None, Some(_)) => return Ok(Self::Formula),
            (Some(Self::Formula), None) => "No formula is known for this game. Use the method auto.",
            (Some(Self::Congruence), _) => {
                "The congruence method is for subtraction games, given by `m`, `min` or `takes`. Use the method auto."
            }
        };
        Err(Error::new(Code::MethodNotApplicable, detail).at("method"))
    }
}

impl SolvedRuleset {
    pub fn new(
        position: Position,
        ruleset: Arc<dyn Ruleset>,
        method: Option<Method>,
        need: Need,
        work: &mut Work<'_>,
    ) -> Result<Self> {
        let method = Method::for_ruleset(method, &*ruleset)?;
        work.spend(steps::PILE * position.piles().len() as u64)?;
        let (starts, state) = (Starts::from(&position), position.state());
        let is_over = work.on_moves(state, |fuel| {
            let (mut mover, flat) = (ruleset.mover(), state.flat());
            Ok(mover.end(&flat, fuel)?.is_some() || !has_move(&mut *mover, &flat, fuel)?)
        })?;
        let (oracle, verdict) = decide(starts, state, method, need, work)?;
        let pile_values = match &oracle {
            Oracle::PileByPile(values) => Some(values.clone()),
            Oracle::Formula(..) => PileValues::by_formula(&ruleset),
            Oracle::Searched(_) => match PileValues::of(starts, work)? {
                Independence::Valued(values) => Some(values),
                _ => None,
            },
            _ => None,
        };
        let values = pile_values.map(|values| state.piles.iter().map(|&size| values.value(size)).collect());
        Ok(Self {
            position,
            ruleset,
            oracle,
            verdict,
            is_over,
            values,
            reach: OnceCell::new(),
            short_search: if need == Need::AllButLength { OnceCell::from(None) } else { OnceCell::new() },
        })
    }

    fn state(&self) -> &State {
        self.position.state()
    }

    /// What knows the lengths, if anything does, and how far it looks after a move.
    pub(super) fn judge(&self, work: &mut Work<'_>) -> Result<Option<(&Judge, u8)>> {
        if let Some(judge) = self.oracle.judge() {
            return Ok(Some((judge, self.reach(work)?)));
        }
        if self.short_search.get().is_none() {
            let searched = match self.surely_outlasts_a_short_search(work)? {
                true => None,
                false => Judge::search(Starts::from(&self.position), limits::SHORT_SEARCH, work)?.ok(),
            };
            _ = self.short_search.set(searched);
        }
        Ok(self.short_search.get().and_then(Option::as_ref).map(|judge| (judge, HORIZON)))
    }

    /// Each independent pile that has a move doubles the positions.
    fn surely_outlasts_a_short_search(&self, work: &mut Work<'_>) -> Result<bool> {
        if self.ruleset.reaches_at_least(self.state()) > limits::SHORT_SEARCH.positions {
            return Ok(true);
        }
        let most = limits::SHORT_SEARCH.positions.ilog2();
        work.on_moves(self.state(), |fuel| {
            let (mut mover, mut live) = (self.ruleset.mover(), 0);
            for size in self.position.piles().iter().filter(|_| self.values.is_some()) {
                live += u32::from(live <= most && has_move(&mut *mover, &[size.cast_signed()], fuel)?);
            }
            Ok(live > most)
        })
    }

    fn reach(&self, work: &mut Work<'_>) -> Result<u8> {
        let (Oracle::Horizon(judge, _), None) = (&self.oracle, self.reach.get()) else {
            return Ok(self.reach.get().copied().unwrap_or(HORIZON));
        };
        let length = self.verdict.length.and_then(|length| length.try_into().ok()).unwrap_or(HORIZON);
        let reach = work.metered(limits::listing_fuel(), |fuel| {
            Ok(ranking::reach(&self.position, judge, length, fuel))
        })??;
        Ok(*self.reach.get_or_init(|| reach))
    }

    fn by_pile<T>(
        &self,
        values: &PileValues,
        fuel: &Fuel,
        ask: impl FnOnce(&mut ByPile<'_>) -> Result<T, Stop>,
    ) -> Result<T, Halt> {
        ask(&mut ByPile::new(self.position.piles(), &*self.ruleset, values, fuel))
            .map_err(|stop| self.state().halted(stop))
    }

    fn winning_by_pile(&self, values: &PileValues, work: &mut Work<'_>) -> Result<WinningMoves> {
        let (sum, most) =
            (values.digit_sum(self.position.piles().iter().copied()), ranking::most_listed(self.state()));
        if sum == Nimber::ZERO {
            return Ok(WinningMoves::counted(Vec::new(), 0));
        }
        match work.metered(limits::listing_fuel(), |fuel| {
            self.by_pile(values, fuel, |piles| piles.winning(sum, most))
        })? {
            Ok(winning) => Ok(winning),
            Err(_) => Ok(work.metered(limits::listing_fuel(), |fuel| {
                self.by_pile(values, fuel, |piles| piles.one_winning(sum))
            })??),
        }
    }

    /// Where the formula cannot count them, a short search may.
    fn winning_by_formula(&self, work: &mut Work<'_>) -> Result<WinningMoves> {
        let Some(formula) =
            self.ruleset.formula().filter(|_| self.verdict.status == Status::Win && !self.is_over)
        else {
            return Ok(WinningMoves::counted(Vec::new(), 0));
        };
        work.spend(steps::REPLY_ITEM * self.position.piles().len() as u64)?;
        let winning =
            formula.winning_moves(self.state(), self.position.convention, ranking::most_listed(self.state()));
        match winning.count.is_none().then(|| self.judge(work)).transpose()?.flatten() {
            Some(judge) => Ok(self.ranked(judge, work)?.winning),
            None => Ok(winning),
        }
    }

    fn ranked(&self, (judge, within): (&Judge, u8), work: &mut Work<'_>) -> Result<BestPlay> {
        Ok(work.metered(limits::listing_fuel(), |fuel| {
            ranking::best_play(&self.position, judge, within, fuel)
        })??)
    }
}

fn decide(
    starts: Starts<'_>,
    state: &State,
    method: Method,
    need: Need,
    work: &mut Work<'_>,
) -> Result<(Oracle, Verdict)> {
    let ask = |oracle: &Oracle, work: &mut Work<'_>| {
        work.metered(limits::fuel(), |fuel| oracle.verdict(state, HORIZON, fuel))
    };
    let rules = starts.game.rules();
    if need == Need::Verdict
        && method == Method::Graph
        && !rules.traits().separate_piles
        && work.memo.note::<TooLarge>().0.contains(&rules.id())
    {
        let oracle = Oracle::looking_ahead(starts);
        if let Ok(Some(verdict)) = ask(&oracle, work)? {
            return Ok((oracle, verdict));
        }
    }
    let oracle =
        if method == Method::Graph { Oracle::by_graph(starts, work) } else { Oracle::of(starts, work) }?;
    match ask(&oracle, work)? {
        Ok(Some(verdict)) => Ok((oracle, verdict)),
        undecided => Err(oracle.refusal(undecided.err())),
    }
}

impl Solved for SolvedRuleset {
    fn position(&self) -> &Position {
        &self.position
    }

    fn method(&self) -> Method {
        if matches!(self.oracle, Oracle::Formula(..)) { Method::Formula } else { Method::Graph }
    }

    fn status(&self) -> Status {
        self.verdict.status
    }

    fn is_over(&self) -> bool {
        self.is_over
    }

    fn values(&self) -> Option<&[Nimber]> {
        self.values.as_deref()
    }

    fn status_after(&self, chosen: &Move, work: &mut Work<'_>) -> Result<Option<Status>> {
        let (after, within) = (self.state().after(chosen), self.reach(work)?);
        let verdict =
            work.metered(limits::listing_fuel(), |fuel| self.oracle.verdict(&after, within, fuel))??;
        Ok(verdict.map(|verdict| verdict.status))
    }

    fn lengths(&self, moves: &[Move], work: &mut Work<'_>) -> Result<Vec<Option<u64>>> {
        let Some((judge, within)) = self.judge(work)? else { return Ok(vec![None; moves.len()]) };
        let length = |chosen, fuel: &Fuel| {
            let outcome = judge.outcome(&self.state().after(chosen), within, fuel)?;
            Ok(outcome.and_then(|outcome| outcome.one_move_earlier().length()).map(u64::from))
        };
        Ok(work.metered(limits::listing_fuel(), |fuel| {
            moves.iter().map(|chosen| length(chosen, fuel)).collect()
        })??)
    }

    fn winning_moves(&self, work: &mut Work<'_>) -> Result<WinningMoves> {
        match &self.oracle {
            Oracle::PileByPile(values) => self.winning_by_pile(values, work),
            Oracle::Formula(..) => self.winning_by_formula(work),
            _ => Ok(self.best_play(work)?.winning),
        }
    }

    fn best_play(&self, work: &mut Work<'_>) -> Result<BestPlay> {
        if self.is_over {
            return Ok(BestPlay {
                winning: WinningMoves::counted(Vec::new(), 0),
                best_move: None,
                length: Some(0),
            });
        }
        if let Some(judge) = self.judge(work)? {
            return self.ranked(judge, work);
        }
        let winning = self.winning_moves(work)?;
        let best_move = match winning.listed.first() {
            Some(first) => Some(first.clone()),
            None => self.moves(0, 1, work)?.pop(),
        };
        Ok(BestPlay { winning, best_move, length: None })
    }

    fn evidence(&self, play: &BestPlay, work: &mut Work<'_>) -> Result<Evidence<'_>> {
        Ok(Evidence::Ruleset(self, Box::new(Reasoning::of(self, play, work)?)))
    }

    fn move_count(&self, work: &mut Work<'_>) -> Result<Option<u64>> {
        match &self.oracle {
            Oracle::PileByPile(values) => Ok(work.metered(limits::listing_fuel(), |fuel| {
                self.by_pile(values, fuel, |piles| piles.count())
            })??),
            _ => work.on_moves(self.state(), |fuel| self.ruleset.move_count(self.state(), fuel)),
        }
    }

    fn moves(&self, offset: u64, limit: usize, work: &mut Work<'_>) -> Result<Vec<Move>> {
        let limit = limit.min(crate::game::limits::items_of(self.state().numbers().count()));
        match &self.oracle {
            Oracle::PileByPile(values) => Ok(work.metered(limits::listing_fuel(), |fuel| {
                self.by_pile(values, fuel, |piles| piles.page(offset, limit))
            })??),
            _ => work.on_moves(self.state(), |fuel| self.ruleset.page(self.state(), offset, limit, fuel)),
        }
    }

    fn check(&self, proposal: &Proposal, work: &mut Work<'_>) -> Result<Result<Move, Illegal>> {
        work.on_moves(self.state(), |fuel| self.ruleset.find(self.state(), proposal, fuel))
    }
}
