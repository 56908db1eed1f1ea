//! Marks each part of an answer, names the likely slip, and weighs the score.

use super::key::{AnswerKey, Answers};
use super::reading::Numeral;
use super::{Answer, Expected, Finding, Given, Mark, Mistake, Part, Verdict, Weights};
use crate::error::{Error, Result};
use crate::game::{Change, Move, Nimber, Proposal, Status, limits};
use crate::solve::{Work, solve, steps};

/// How the answers of one request are marked.
#[derive(Clone, Copy)]
pub struct Scheme {
    pub weights: Weights,
    pub reveal: bool,
    /// True if a move that contradicts the student's own status earns nothing.
    pub consistent: bool,
}

pub struct Grade {
    pub score: f64,
    pub marks: Vec<Mark>,
}

impl Grade {
    pub fn of(answer: &Answer<'_>, key: &mut AnswerKey, scheme: Scheme, work: &mut Work<'_>) -> Result<Self> {
        let Scheme { weights, reveal, consistent } = scheme;
        let (one_pile, has_values) = (key.position().piles().len() == 1, key.right.solved.values().is_some());
        let typed = |part: Part| answer[part as usize].as_ref().filter(|given| !given.is_blank());
        // A cell that holds both a verdict and a move stands for the other too, if that is blank.
        let both = match (typed(Part::Status), typed(Part::Move)) {
            (Some(only), None) | (None, Some(only)) => Some(only).filter(|only| {
                only.status().is_some()
                    && only.moves(key.position()).is_some_and(|moves| !moves.each.is_empty())
            }),
            _ => None,
        };
        let given = |part: Part| typed(part).or(both.filter(|_| matches!(part, Part::Status | Part::Move)));
        let is_draw = key.right.solved.status() == Status::Draw;
        let claim =
            given(Part::Status).and_then(Given::status).filter(|claim| !(claim.is_by_denial && is_draw));
        let said = claim.map(|claim| claim.status);
        let mut marker = Marker { key, work, said, reveal, consistent, finding: None };
        let (mut marks, mut earned, mut total) = (Vec::new(), 0.0, 0.0);
        // Dividing by a power of two is exact, and keeps the largest weights from overflowing.
        let scale = if weights.of_part.iter().flatten().any(|&weight| weight > 1.0) { 16.0 } else { 1.0 };
        for (part, weight) in Part::ALL.into_iter().zip(weights.of_part) {
            let Some(weight) = weight else { continue };
            let (applies, condition) = match part {
                Part::LosingSizes => (one_pile, "a position with one pile"),
                Part::NimSum => (has_values, "piles that are independent games"),
                _ => (true, ""),
            };
            let verdict = match given(part) {
                _ if !applies && weights.stated => {
                    let name = part.name();
                    return Err(Error::invalid(
                        format!("weights.{name}"),
                        format!("`{name}` can only be asked about {condition}."),
                    ));
                }
                None if !applies => continue,
                Some(_) if !applies => Verdict::Unreadable,
                Some(given) => marker.verdict(part, given)?,
                None if part == Part::Move && said.is_some_and(|said| said != Status::Win) => {
                    let verdict = marker.move_verdict(None)?;
                    marker.unless_contradicting(verdict, false)
                }
                None => Verdict::Missing,
            };
            let expected = if reveal && applies { Some(marker.expected(part)?) } else { None };
            marks.push(Mark { part, verdict, expected, finding: marker.finding.take() });
            total += weight / scale;
            earned += if verdict == Verdict::Correct { weight / scale } else { 0.0 };
        }
        let flawless = marks.iter().all(|mark| mark.verdict == Verdict::Correct);
        // A tiny weight may vanish in the sum, but a score of 1 must mean that all is right.
        let best = if flawless { 1.0 } else { 1.0_f64.next_down() };
        Ok(Self { score: if marks.is_empty() { 0.0 } else { (earned / total).min(best) }, marks })
    }

    /// The parts that a person should read.
    pub fn unreadable(&self) -> impl Iterator<Item = Part> {
        self.marks.iter().filter(|mark| mark.verdict == Verdict::Unreadable).map(|mark| mark.part)
    }

    pub fn is_correct(&self) -> bool {
        self.score == 1.0
    }
}

struct Marker<'a, 'cache> {
    key: &'a mut AnswerKey,
    work: &'a mut Work<'cache>,
    /// The student's own status.
    said: Option<Status>,
    reveal: bool,
    consistent: bool,
    finding: Option<Finding>,
}

impl Marker<'_, '_> {
    fn verdict(&mut self, part: Part, given: &Given<'_>) -> Result<Verdict> {
        const LIST_SLIPS: &[Mistake] = &[Mistake::WrongConvention, Mistake::ModM];
        let verdict = match part {
            Part::Status => self.said.map(|said| self.judge(&[], |game, _| Ok(game.solved.status() == said))),
            Part::Move | Part::WinningMoves => self.meant_moves(given)?.map(|(moves, are_alternatives)| {
                let verdict = match part {
                    Part::Move => self.one_of(&moves, are_alternatives)?,
                    _ => self.judge(LIST_SLIPS, |game, work| game.accepts_winning_moves(&moves, work))?,
                };
                Ok(self.unless_contradicting(verdict, !moves.is_empty()))
            }),
            Part::NimSum => given.digit_sum().map(|sum| self.digit_sum_verdict(sum)),
            Part::LosingSizes => given
                .sizes()
                .map(|sizes| self.judge(LIST_SLIPS, |game, work| game.accepts_losing_sizes(&sizes, work))),
        };
        verdict.unwrap_or(Ok(Verdict::Unreadable))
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

        let legal = self.key.right.solved.check(proposal, self.work)?.ok();
        let gave_remaining = match self.complement(proposal) {
            Some(meant) => self.key.right.accepts_move(Some(&meant), self.work)?,
            None => false,
        };
        let mistake = match slip {
            Some(Mistake::WrongConvention) => slip,
            _ if gave_remaining => Some(Mistake::GaveRemaining),
            Some(_) => slip,
            None if legal.is_none() => Some(Mistake::IllegalMove),
            None => (!self.key.right.has_winning_move).then_some(Mistake::NoWinningMove),
        };
        if let Some(losing) = legal.filter(|_| self.reveal) {
            self.finding = self.answer_to(losing)?;
        }
        Ok(Verdict::Wrong(mistake))
    }

    /// The take that leaves what this one takes.
    fn complement(&self, proposal: &Proposal) -> Option<Proposal> {
        let (Change::Take { pile, take }, Some(_)) = (&proposal.change, self.key.position().board()) else {
            return None;
        };
        let (pile, take) = (*pile, *take);
        let state = self.key.position().state();
        Some(Change::Take { pile, take: state.piles[state.pile_numbered(pile)?].checked_sub(take)? }.into())
    }

    fn answer_to(&mut self, losing: Move) -> Result<Option<Finding>> {
        let after = match solve(self.key.position().after(&losing), None, self.work) {
            Ok(after) => after,
            Err(error) if error.ends_request => return Err(error),
            Err(_) => return Ok(None),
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
        let sum = Nimber(numeral.decimal.filter(|_| !is_binary).or(numeral.binary).unwrap_or_default());
        let slips = [Mistake::ModM, Mistake::IgnoredLimit];
        Ok(match self.judge(&slips, |game, _| Ok(game.solved.digit_sum() == Some(sum)))? {
            Verdict::Wrong(_) if self.key.ordinary_sum == Some(sum.0) => {
                Verdict::Wrong(Some(Mistake::OrdinarySum))
            }
            verdict => verdict,
        })
    }

    fn expected(&mut self, part: Part) -> Result<Expected> {
        let (game, work) = (&mut self.key.right, &mut *self.work);
        let expected = match part {
            Part::Status => Expected::Status(game.solved.status()),
            Part::Move => Expected::Move(game.winning_moves(work)?.listed.first().cloned()),
            Part::WinningMoves => Expected::WinningMoves(game.winning_moves(work)?.clone()),
            Part::NimSum => Expected::NimSum(game.solved.digit_sum().unwrap_or_default()),
            Part::LosingSizes => {
                let (losing, asked) = game.losing_sizes(work)?;
                let listed = losing.members_in(asked.clone()).take(limits::LISTED).collect();
                Expected::LosingSizes { listed, count: losing.count_in(asked) }
            }
        };
        let listed = match &expected {
            Expected::WinningMoves(winning) => winning.listed.len(),
            Expected::LosingSizes { listed, .. } => listed.len(),
            _ => 0,
        };
        work.exert(listed as u64 * steps::REPLY_ITEM)?;
        Ok(expected)
    }
}
