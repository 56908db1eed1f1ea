//! Marks one part of an answer about a position, and names the likely slip.

use std::collections::BTreeSet;

use super::key::{AnswerKey, Answers};
use super::reading::{self, Numeral, SizeSet};
use super::{Answer, Finding, Given, Mistake, Part, Scheme, Verdict, formula_key, played_game};
use crate::budget::steps;
use crate::error::{Result, optional};
use crate::game::{Change, Illegal, Move, Nimber, Notation, Proposal, Status};
use crate::solve::{Work, solve};

const LIST_SLIPS: &[Mistake] = &[Mistake::WrongConvention, Mistake::ModM];

pub(super) struct Marker<'a, 'cache> {
    key: &'a mut AnswerKey,
    work: &'a mut Work<'cache>,
    /// The student's own status.
    said: Option<Status>,
    reveal: bool,
    consistent: bool,
    finding: Option<Finding>,
}

impl Marker<'_, '_> {
    pub fn mark(
        key: &mut AnswerKey,
        part: Part,
        answer: &Answer<'_>,
        scheme: Scheme,
        work: &mut Work<'_>,
    ) -> Result<(Verdict, Option<Finding>)> {
        let typed = |part: Part| answer[part as usize].as_ref().filter(|given| !given.is_blank());
        // A cell that holds both a verdict and a move stands for the other too, if that is blank.
        let holds_both = |only: &&Given<'_>| {
            only.status().is_some() && only.moves(key.position()).is_some_and(|moves| !moves.each.is_empty())
        };
        let given = |part: Part| match part {
            Part::Status => typed(part).or_else(|| typed(Part::Move).filter(holds_both)),
            Part::Move => typed(part).or_else(|| typed(Part::Status).filter(holds_both)),
            _ => typed(part),
        };
        let is_draw = key.right.solved.status() == Status::Draw;
        let own = given(part);
        let needs_status =
            part == Part::Status || scheme.consistent || own.is_none_or(|own| own.number() == Some(0));
        let claim = needs_status.then(|| given(Part::Status)?.status()).flatten();
        let said = claim.filter(|claim| !(claim.is_by_denial && is_draw)).map(|claim| claim.status);
        let mut marker =
            Marker { key, work, said, reveal: scheme.reveal, consistent: scheme.consistent, finding: None };
        let verdict = match own {
            Some(own) => marker.verdict(part, own)?,
            None if part == Part::Move && said.is_some_and(|said| said != Status::Win) => {
                marker.move_verdict(None)?
            }
            None => Verdict::Missing,
        };
        Ok((verdict, marker.finding))
    }

    fn verdict(&mut self, part: Part, given: &Given<'_>) -> Result<Verdict> {
        let verdict = match part {
            Part::Status => self.said.map(|said| self.judge(&[], |game, _| Ok(game.solved.status() == said))),
            Part::Move | Part::WinningMoves => self.meant_moves(given)?.map(|(moves, are_alternatives)| {
                let verdict = match part {
                    Part::Move => self.one_of(&moves, are_alternatives)?,
                    _ => self.winning_moves_verdict(&moves)?,
                };
                Ok(self.unless_contradicting(verdict, !moves.is_empty()))
            }),
            Part::NimSum => given.digit_sum().map(|sum| self.digit_sum_verdict(sum)),
            Part::LosingSizes => {
                given.losing_sizes(self.key.position()).map(|sizes| self.losing_sizes_verdict(&sizes))
            }
            Part::GrundyValues => {
                let count = self.key.position().piles()[0] + 1;
                let values = given.numbers().or_else(|| reading::values(given.text()?, count));
                values.map(|values| self.values_verdict(&values, count))
            }
            Part::Kernel | Part::Game | Part::Formula => {
                let (verdict, finding) = match part {
                    Part::Kernel => self.key.kernel(self.work)?.mark(given, self.work)?,
                    Part::Formula => formula_key::mark(given, self.key.position(), self.work)?,
                    _ => played_game::mark(given, self.key.position(), self.work)?,
                };
                self.finding = finding;
                Some(Ok(verdict))
            }
            Part::Starts => None,
        };
        verdict.unwrap_or(Ok(Verdict::Unreadable))
    }

    fn winning_moves_verdict(&mut self, moves: &[Proposal]) -> Result<Verdict> {
        let verdict = self.judge(LIST_SLIPS, |game, work| game.accepts_winning_moves(moves, work))?;
        if verdict != Verdict::Correct && !moves.is_empty() {
            self.finding = Some(Finding::SomeAreMissing);
            for (proposal, number) in moves.iter().zip(1..) {
                if !self.key.right.accepts_move(Some(proposal), self.work)? {
                    self.finding = (moves.len() > 1).then_some(Finding::NoWinAt(number));
                    break;
                }
            }
        }
        Ok(verdict)
    }

    fn losing_sizes_verdict(&mut self, given: &SizeSet) -> Result<Verdict> {
        let verdict = self.judge(LIST_SLIPS, |game, work| game.accepts_losing_sizes(given, work))?;
        if let (Verdict::Wrong(_), SizeSet::Listed(sizes)) = (verdict, given) {
            let (losing, asked) = self.key.right.losing_sizes(self.work)?;
            let ascending: BTreeSet<u64> = sizes.iter().copied().filter(|&size| size > 0).collect();
            let right =
                ascending.iter().zip(losing.members_in(asked)).take_while(|(given, right)| *given == right);
            self.finding =
                (!ascending.is_empty()).then(|| Finding::RightUpTo(right.last().map(|(_, size)| size)));
        }
        Ok(verdict)
    }

    fn values_verdict(&mut self, values: &[u64], count: u64) -> Result<Verdict> {
        let is_right = |game: &mut Answers, work: &mut Work<'_>| {
            Ok(values.len() as u64 == count && game.grundy_values(count, work)? == values)
        };
        let verdict = self.judge(&[Mistake::ModM, Mistake::IgnoredLimit], is_right)?;
        if verdict != Verdict::Correct && !values.is_empty() {
            let right = self.key.right.grundy_values(count.min(values.len() as u64), self.work)?;
            let slip = right.iter().zip(values).position(|(right, given)| right != given);
            self.finding = Some(
                slip.map_or(Finding::ValuesNotUpTo(count - 1), |size| Finding::WrongValueOf(size as u64)),
            );
        }
        Ok(verdict)
    }

    /// With whether they are alternatives. None if they cannot be read, or if one has legal readings of which
    /// only some win.
    fn meant_moves(&mut self, given: &Given<'_>) -> Result<Option<(Vec<Proposal>, bool)>> {
        if given.number() == Some(0) && self.said == Some(Status::Loss) {
            return Ok(Some((Vec::new(), false)));
        }
        let Some(moves) = given.moves(self.key.position()) else { return Ok(None) };
        self.work.spend(moves.each.len() as u64 * steps::REPLY_ITEM)?;
        let meant = moves.each.into_iter().map(|readings| self.key.right.meant(readings, self.work));
        Ok(meant.collect::<Result<Option<_>>>()?.map(|meant| (meant, moves.are_alternatives)))
    }

    /// Several moves where one is asked count only as alternatives that all win, or all do not.
    fn one_of(&mut self, moves: &[Proposal], are_alternatives: bool) -> Result<Verdict> {
        let verdict = self.move_verdict(moves.first())?;
        for other in moves.iter().skip(1).filter(|&other| *other != moves[0]) {
            if !are_alternatives
                || self.key.right.accepts_move(Some(other), self.work)? != (verdict == Verdict::Correct)
            {
                self.finding = None;
                return Ok(Verdict::Unreadable);
            }
        }
        Ok(verdict)
    }

    fn unless_contradicting(&self, verdict: Verdict, gives_a_move: bool) -> Verdict {
        let contradicts =
            |said| said != self.key.right.solved.status() && (said == Status::Win) != gives_a_move;
        if self.consistent && verdict == Verdict::Correct && self.said.is_some_and(contradicts) {
            return Verdict::Wrong(Some(Mistake::ContradictsStatus));
        }
        verdict
    }

    /// Correct if the right game accepts the answer; else wrong, by the first slip whose game does.
    fn judge(
        &mut self,
        slips: &[Mistake],
        accepts: impl Fn(&mut Answers, &mut Work<'_>) -> Result<bool>,
    ) -> Result<Verdict> {
        if accepts(&mut self.key.right, self.work)? {
            return Ok(Verdict::Correct);
        }
        for &slip in slips {
            if let Some(game) = self.key.slipped(slip, self.work)?
                && accepts(game, self.work)?
            {
                return Ok(Verdict::Wrong(Some(slip)));
            }
        }
        Ok(Verdict::Wrong(None))
    }

    fn move_verdict(&mut self, proposal: Option<&Proposal>) -> Result<Verdict> {
        let slips = [Mistake::WrongConvention, Mistake::ModM, Mistake::IgnoredLimit];
        let verdict = self.judge(&slips, |game, work| game.accepts_move(proposal, work))?;
        let (Verdict::Wrong(slip), Some(proposal)) = (verdict, proposal) else { return Ok(verdict) };

        let legal = self.key.right.solved.check(proposal, self.work)?;
        let gave_remaining = match self.complement(proposal) {
            Some(meant) => self.key.right.accepts_move(Some(&meant), self.work)?,
            None => false,
        };
        let mistake = match slip {
            Some(Mistake::WrongConvention) => slip,
            _ if gave_remaining => Some(Mistake::GaveRemaining),
            Some(_) => slip,
            None if matches!(legal, Err(Illegal::NoSuchPile | Illegal::NoMoveFits)) => {
                Some(Mistake::IllegalMove)
            }
            None => (!self.key.right.has_winning_move).then_some(Mistake::NoWinningMove),
        };
        if self.reveal
            && let Ok(losing) = legal
        {
            self.finding = self.answer_to(losing)?;
        }
        Ok(Verdict::Wrong(mistake))
    }

    /// The take that leaves what this one takes.
    fn complement(&self, proposal: &Proposal) -> Option<Proposal> {
        let (&Change::Take { pile, take }, Notation::Takes) =
            (&proposal.change, self.key.position().notation())
        else {
            return None;
        };
        let state = self.key.position().state();
        Some(Change::Take { pile, take: state.piles[state.pile_numbered(pile)?].checked_sub(take)? }.into())
    }

    fn answer_to(&mut self, losing: Move) -> Result<Option<Finding>> {
        let Some(after) = optional(solve(self.key.position().after(&losing), None, self.work))? else {
            return Ok(None);
        };
        let reply = after.winning_moves(self.work)?.listed.into_iter().next();
        Ok(Some(match (reply, after.status()) {
            (Some(reply), _) => Finding::WinningReply { to: losing, reply },
            (None, Status::Draw) => Finding::OnlyDraws,
            (None, _) => Finding::NoReplyNeeded,
        }))
    }

    /// Digits that may be either are binary only if, as decimal, they are neither right nor the ordinary sum.
    fn digit_sum_verdict(&mut self, numeral: Numeral) -> Result<Verdict> {
        let right = self.key.right.solved.digit_sum().map(|sum| sum.0);
        let is_binary = numeral.binary == right && numeral.decimal != self.key.ordinary_sum;
        let meant = if is_binary { numeral.binary } else { numeral.decimal.or(numeral.binary) };
        let sum = Nimber(meant.unwrap_or_default());
        let slips = [Mistake::ModM, Mistake::IgnoredLimit];
        Ok(match self.judge(&slips, |game, _| Ok(game.solved.digit_sum() == Some(sum)))? {
            Verdict::Wrong(_) if self.key.ordinary_sum == Some(sum.0) => {
                Verdict::Wrong(Some(Mistake::OrdinarySum))
            }
            verdict => verdict,
        })
    }
}
