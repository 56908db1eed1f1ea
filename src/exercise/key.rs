//! The right answers for one position, and the answers that common slips lead to.
//!
//! Each is worked out when first needed, and once for a whole class.

use std::rc::Rc;
use std::sync::Arc;

use super::reading::{Readings, SizeSet};
use super::{Expected, KernelKey, Mistake, Part};
use crate::budget::steps;
use crate::error::{Error, Result};
use crate::game::{Change, Convention, Illegal, Move, Proposal, Sizes, State, Status, WinningMoves, limits};
use crate::games::{Misreading, Position};
use crate::solve::{Analysis, Examiner, Line, NamedGraph, Solved, Work, losing_sizes, solve, status_after};
use crate::text::language::phrase;

pub struct AnswerKey {
    pub(super) right: Answers,
    /// The Grundy values added with carrying.
    pub(super) ordinary_sum: Option<u64>,
    slips: Vec<(Mistake, Option<Answers>)>,
    kernel: Option<KernelKey>,
}

impl AnswerKey {
    pub fn new(position: Position, work: &mut Work<'_>) -> Result<Self> {
        let right = Answers::to(position, work)?;
        let values = right.solved.values();
        let ordinary_sum =
            values.and_then(|values| values.iter().try_fold(0_u64, |sum, value| sum.checked_add(value.0)));
        Ok(Self { right, ordinary_sum, slips: Vec::new(), kernel: None })
    }

    pub fn position(&self) -> &Position {
        self.right.solved.position()
    }

    pub(super) fn kernel(&mut self, work: &mut Work<'_>) -> Result<&KernelKey> {
        let position = self.right.solved.position();
        remembered(&mut self.kernel, || {
            KernelKey::new(
                Arc::new(NamedGraph::of_position(position, NamedGraph::LIMIT, work)?),
                position.convention,
                work,
            )
        })
    }

    pub(super) fn expected(&mut self, part: Part, work: &mut Work<'_>) -> Result<Expected> {
        let game = &mut self.right;
        Ok(match part {
            Part::Status | Part::Starts => Expected::Status(game.solved.status()),
            Part::Move => Expected::Move(game.winning_moves(work)?.listed.first().cloned()),
            Part::WinningMoves => Expected::WinningMoves(game.winning_moves(work)?.clone()),
            Part::NimSum => Expected::NimSum(game.solved.digit_sum().unwrap_or_default()),
            Part::LosingSizes => {
                let (losing, asked) = game.losing_sizes(work)?;
                let listed = losing.members_in(asked.clone()).take(limits::LISTED).collect();
                Expected::LosingSizes { listed, count: losing.count_in(asked) }
            }
            Part::GrundyValues => {
                let count = game.solved.position().piles()[0] + 1;
                Expected::GrundyValues {
                    listed: game.grundy_values(count.min(limits::LISTED as u64), work)?,
                    count,
                }
            }
            Part::Kernel => self.kernel(work)?.expected()?,
            Part::Formula => Expected::Formula(Examiner::of(game.solved.position(), work)?.answer(work)?),
            Part::Game => Expected::Game(Line::of(game.solved.position(), limits::LISTED, work)?),
        })
    }

    /// The answers to the game that a student really solves by making this slip, if it can be made here.
    pub(super) fn slipped(&mut self, slip: Mistake, work: &mut Work<'_>) -> Result<Option<&mut Answers>> {
        if self.slips.iter().all(|(known, _)| *known != slip) {
            let mistaken = match slip {
                Mistake::WrongConvention => self.position().misread(Misreading::OtherConvention),
                Mistake::ModM => self.position().misread(Misreading::OneLessThanM),
                Mistake::IgnoredLimit => self.position().misread(Misreading::NoLimit),
                _ => None,
            };
            self.slips.push((slip, mistaken.map(|position| Answers::to(position, work)).transpose()?));
        }
        Ok(self.slips.iter_mut().find(|(known, _)| *known == slip).and_then(|(_, answers)| answers.as_mut()))
    }
}

pub(super) struct Answers {
    pub solved: Solved,
    pub has_winning_move: bool,
    winning_moves: Option<WinningMoves>,
    losing_sizes: Option<Rc<Sizes>>,
}

impl Answers {
    fn to(position: Position, work: &mut Work<'_>) -> Result<Self> {
        let solved = solve(position, None, work)?;
        let has_winning_move = solved.status() == Status::Win && !solved.is_over();
        Ok(Self { solved, has_winning_move, winning_moves: None, losing_sizes: None })
    }

    /// True for a winning move, or for no move when none wins.
    pub fn accepts_move(&self, proposal: Option<&Proposal>, work: &mut Work<'_>) -> Result<bool> {
        match proposal {
            Some(proposal) => Ok(self.as_winning_move(proposal, work)?.is_some()),
            None => Ok(!self.has_winning_move),
        }
    }

    pub fn accepts_winning_moves(&mut self, proposals: &[Proposal], work: &mut Work<'_>) -> Result<bool> {
        let mut moves = Vec::new();
        for proposal in proposals {
            let Some(winning) = self.as_winning_move(proposal, work)? else { return Ok(false) };
            moves.push(winning);
        }
        let piles = &self.solved.position().piles().to_vec();
        let is_reordered = |(proposal, chosen): (&Proposal, &Move)| matches!(&proposal.change, Change::To(after) if !chosen.piles_after(piles).eq(after.iter().copied()));
        if proposals.iter().zip(&moves).any(is_reordered) && self.covers_in_any_order(&moves, work)? {
            return Ok(true);
        }
        moves.sort_unstable_by(|one, other| one.cmp_results(other, piles));
        moves.dedup_by(|one, other| one.cmp_results(other, piles).is_eq());
        if self.winning_moves(work)?.count.is_none() {
            self.winning_moves = Some(Analysis::of(self.solved.position().clone(), None, work)?.play.winning);
        }
        let is_given = |known: &Move| moves.binary_search_by(|given| given.cmp_results(known, piles)).is_ok();
        match self.winning_moves(work)? {
            WinningMoves { count: Some(count), .. } => Ok(*count == moves.len() as u64),
            WinningMoves { listed, .. } if listed.iter().all(is_given) => {
                Err(Error::beyond_limits(phrase!("cannot-mark")))
            }
            _ => Ok(false),
        }
    }

    /// Moves that leave the same piles in different orders cannot be told apart, so each must be given as often.
    fn covers_in_any_order(&mut self, given: &[Move], work: &mut Work<'_>) -> Result<bool> {
        let state = self.solved.position().state().clone();
        let winning = self.winning_moves(work)?;
        work.spend((winning.listed.len() * state.piles.len()) as u64 * steps::PILE)?;
        let mut missing = foldhash::HashMap::<State, isize>::default();
        for (chosen, count) in
            winning.listed.iter().map(|chosen| (chosen, 1)).chain(given.iter().map(|chosen| (chosen, -1)))
        {
            let mut after = state.after(chosen);
            after.piles.sort_unstable();
            *missing.entry(after).or_default() += count;
        }
        Ok(winning.complete && missing.values().all(|&count| count <= 0))
    }

    /// The reading to mark: a legal one, if there is any. None if the verdict would be in doubt.
    pub fn meant(
        &self,
        Readings { plain, further, remote }: Readings,
        work: &mut Work<'_>,
    ) -> Result<Option<Proposal>> {
        let mut legal = self.legal_among(&plain, work)?;
        if legal.is_empty() || legal.iter().any(|&(_, wins)| wins != Some(true)) {
            legal.extend(self.legal_among(&further, work)?);
        }
        let (reading, wins) = legal.first().copied().unwrap_or((&plain[0], Some(false)));
        if wins.is_none() || legal.iter().any(|&(_, other)| other != wins) {
            return Ok(None);
        }
        let may_win = |legal: Vec<(_, Option<bool>)>| legal.iter().any(|&(_, wins)| wins != Some(false));
        let is_in_doubt = wins == Some(false)
            && (may_win(self.legal_among(&remote, work)?)
                || legal.is_empty() && self.wins_in_another_order(reading, work)?);
        Ok((!is_in_doubt).then(|| reading.clone()))
    }

    /// Each with whether it wins. None where it fits several moves, such as "take 2" in Kayles, and one might.
    fn legal_among<'r>(
        &self,
        readings: &'r [Proposal],
        work: &mut Work<'_>,
    ) -> Result<Vec<(&'r Proposal, Option<bool>)>> {
        let mut legal = Vec::new();
        for reading in readings {
            match self.solved.check(reading, work)? {
                Ok(chosen) => legal.push((reading, Some(self.wins(&chosen, work)?))),
                Err(Illegal::SeveralMovesFit) => {
                    legal.push((reading, (!self.has_winning_move).then_some(false)))
                }
                Err(_) => {}
            }
        }
        Ok(legal)
    }

    /// A description may name its piles in order, and still treat them all alike.
    fn wins_in_another_order(&self, reading: &Proposal, work: &mut Work<'_>) -> Result<bool> {
        if self
            .solved
            .position()
            .game()
            .description
            .as_ref()
            .is_none_or(|game| game.model.pile_count().is_none())
        {
            return Ok(false);
        }
        self.solved.check_in_any_order(reading, work)?.map_or(Ok(false), |chosen| self.wins(&chosen, work))
    }

    fn wins(&self, chosen: &Move, work: &mut Work<'_>) -> Result<bool> {
        Ok(self.has_winning_move && status_after(&self.solved, chosen, work)? == Status::Loss)
    }

    /// A 0 changes nothing, and a rule with no end stops at the pile.
    pub fn accepts_losing_sizes(&mut self, given: &SizeSet, work: &mut Work<'_>) -> Result<bool> {
        /// A rule that is right repeats with the losing sizes, so no more than a table's are tried.
        const MOST_TRIED: u64 = 10_000_000;
        let (losing, asked) = self.losing_sizes(work)?;
        let count = losing.count_in(asked.clone());
        match given {
            SizeSet::Listed(sizes) => {
                let different: foldhash::HashSet<u64> =
                    sizes.iter().copied().filter(|&size| size > 0).collect();
                Ok(different.len() as u64 == count
                    && different.iter().all(|size| asked.contains(size) && losing.contains(*size)))
            }
            SizeSet::ByRule(rules) => {
                let rules = || rules.iter().map(|rule| rule.within(1, asked.end - 1));
                let tried: u64 = rules().map(|rule| rule.deciding(losing).count()).sum();
                if rules().map(|rule| rule.count()).sum::<u64>() != count || tried > MOST_TRIED {
                    return Ok(false);
                }
                work.spend(tried * steps::PILE)?;
                Ok(rules().flat_map(|rule| rule.deciding(losing).members()).all(|size| losing.contains(size)))
            }
        }
    }

    pub fn winning_moves(&mut self, work: &mut Work<'_>) -> Result<&WinningMoves> {
        remembered(&mut self.winning_moves, || self.solved.winning_moves(work))
    }

    /// Of the first `count` sizes, in a game that has values.
    pub fn grundy_values(&self, count: u64, work: &mut Work<'_>) -> Result<Vec<u64>> {
        let every_size =
            Position::new((0..count).collect(), self.solved.position().game().clone(), Convention::Normal)?;
        Ok(solve(every_size, None, work)?.values().unwrap_or_default().iter().map(|value| value.0).collect())
    }

    /// With the range that is asked about: from 1 to the size of the one pile.
    pub fn losing_sizes(&mut self, work: &mut Work<'_>) -> Result<(&Sizes, std::ops::Range<u64>)> {
        let position = self.solved.position();
        let size = position.piles()[0];
        let losing = remembered(&mut self.losing_sizes, || {
            losing_sizes(position.game(), position.convention, size, work)
        })?;
        Ok((losing, 1..size + 1))
    }

    fn as_winning_move(&self, proposal: &Proposal, work: &mut Work<'_>) -> Result<Option<Move>> {
        let Ok(chosen) = self.solved.check(proposal, work)? else { return Ok(None) };
        Ok(self.wins(&chosen, work)?.then_some(chosen))
    }
}

fn remembered<T>(slot: &mut Option<T>, compute: impl FnOnce() -> Result<T>) -> Result<&T> {
    match slot {
        Some(value) => Ok(value),
        None => Ok(slot.insert(compute()?)),
    }
}
