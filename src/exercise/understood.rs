//! How an answer is read, for its writer to see before handing it in.
//!
//! What is shown as read is what will be marked. It never depends on the right answer, so it cannot give that away.

use super::homework::Variant;
use super::reading::{self, Moves, Numeral, Question, Readings, SizeSet};
use super::survey_key::cuts;
use super::vertices::VertexReader;
use super::{Answer, Given, Part, Verdict, played_game};
use crate::error::Result;
use crate::game::{Change, Illegal, Move, Status};
use crate::games::Position;
use crate::games::described::Predicate;
use crate::solve::{Inquiry, NamedGraph, Pick, Survey, Work, legal_move};

pub enum Understood {
    Status(Status),
    /// Each with its readings. There are none where it fits several moves, as "take 2" does in Kayles.
    Moves(Vec<Vec<Change>>),
    Sum(Numeral),
    /// One more than `SHOWN` at most, if they follow from a rule.
    Numbers(Vec<u64>),
    Vertices(Vec<String>),
    Turns(Vec<String>),
    Condition(Predicate),
}

impl Understood {
    pub const SHOWN: usize = 20;

    /// None if it cannot be read. A kernel needs its `graph`.
    pub fn of(
        part: Part,
        answer: &Answer<'_>,
        variant: &Variant,
        graph: Option<&NamedGraph>,
        work: &mut Work<'_>,
    ) -> Result<Option<Self>> {
        let Some(given) = &answer[part as usize] else { return Ok(None) };
        Ok(match (part, variant) {
            (Part::Kernel, _) => {
                graph.and_then(|named| VertexReader { named }.names(given)).map(Self::Vertices)
            }
            (_, Variant::Survey(survey, _)) => starts(given, survey).map(Self::Numbers),
            (Part::Move | Part::WinningMoves, Variant::Position(position)) => {
                let said = answer[Part::Status as usize].as_ref().and_then(Given::status);
                if given.number() == Some(0) && said.is_some_and(|said| said.status == Status::Loss) {
                    return Ok(Some(Self::Moves(Vec::new())));
                }
                let Some(moves) = given.moves(position) else { return Ok(None) };
                Some(Self::Moves(each_move(part, moves, position, work)?))
            }
            // Whether a game can be read does not depend on how well it was played.
            (Part::Game, Variant::Position(position)) => match played_game::mark(given, position, work)?.0 {
                Verdict::Unreadable => None,
                _ => given
                    .text()
                    .and_then(|text| reading::story(text, position))
                    .map(|story| Self::Turns(story.turns)),
            },
            (_, Variant::Position(position)) => Self::of_words(part, given, position),
            _ => None,
        })
    }

    fn of_words(part: Part, given: &Given<'_>, position: &Position) -> Option<Self> {
        let text = given.text()?;
        let piles = position.piles();
        Some(match part {
            Part::NimSum => Self::Sum(given.digit_sum()?),
            Part::GrundyValues => Self::Numbers(reading::values(text, piles[0] + 1)?),
            Part::Formula => {
                let question = Question::losses(position.game(), piles.len().min(Inquiry::MOST_PILES));
                let rule = reading::rule(text, &question).ok()?;
                (!rule.is_loosely_put).then_some(Self::Condition(rule.condition))?
            }
            Part::LosingSizes => Self::Numbers(match given.losing_sizes(position)? {
                SizeSet::Listed(sizes) => sizes,
                SizeSet::ByRule(rules) => ascending(
                    rules.iter().flat_map(|rule| rule.within(1, piles[0]).members().take(Self::SHOWN + 1)),
                ),
            }),
            _ => {
                // "I can't win" is not marked in a draw, and only a described game may have one.
                let claim = given.status()?;
                let is_in_doubt = claim.is_by_denial && position.game().description.is_some();
                (!is_in_doubt).then_some(Self::Status(claim.status))?
            }
        })
    }
}

/// The first moves, each with its readings. If some move has no one reading, it alone is given.
fn each_move(part: Part, moves: Moves, position: &Position, work: &mut Work<'_>) -> Result<Vec<Vec<Change>>> {
    let mut each = Vec::new();
    for readings in moves.each {
        let changes = possible(readings, position, work)?;
        if changes.len() != 1 {
            return Ok(vec![changes]);
        }
        if each.len() <= Understood::SHOWN && !each.contains(&changes) {
            each.push(changes);
        }
    }
    // Where one move is asked, several are marked only if all win or none does.
    Ok(if part == Part::Move && each.len() > 1 { vec![each.concat()] } else { each })
}

/// The readings that are different legal moves, or else the plainest. Empty if the words leave too much open.
fn possible(readings: Readings, position: &Position, work: &mut Work<'_>) -> Result<Vec<Change>> {
    let Readings { plain, further, remote } = readings;
    let mut changes = Vec::new();
    let mut moves = Vec::<Move>::new();
    for (at, reading) in plain.iter().chain(&further).chain(&remote).enumerate() {
        let is_remote = at >= plain.len() + further.len();
        match legal_move(position, reading, work)? {
            Err(Illegal::SeveralMovesFit) => return Ok(Vec::new()),
            Ok(_) if is_remote && moves.is_empty() => return Ok(Vec::new()),
            Ok(chosen) if moves.iter().all(|other| other.cmp_results(&chosen, position.piles()).is_ne()) => {
                moves.push(chosen);
                changes.push(reading.change.clone());
            }
            _ => {}
        }
    }
    let plainest = &plain[0].change;
    let may_be_out_of_order = matches!(plainest, Change::To(piles) if piles.len() > 1)
        && !position.game().rules().traits().symmetric;
    if changes.is_empty() && !may_be_out_of_order {
        changes.push(plainest.clone());
    }
    Ok(changes)
}

fn starts(given: &Given<'_>, survey: &Survey) -> Option<Vec<u64>> {
    let (least, greatest) = survey.bounds[survey.varying[0]];
    let width = if matches!(survey.pick, Pick::Count | Pick::Sum) { 1 } else { survey.varying.len() };
    let sizes =
        reading::tuples(given.text()?, width, survey.filter.outcome, (greatest, Understood::SHOWN + 1))?
            .concat();
    match sizes[..] {
        [joined] if joined > greatest && survey.pick == Pick::TwoLeast => {
            let [only] = &cuts(&joined.to_string(), 2, &(least.into()..=greatest.into()))[..] else {
                return None;
            };
            only.iter().map(|&size| size.try_into().ok()).collect()
        }
        _ if width > 1 => Some(sizes),
        _ => Some(ascending(sizes.into_iter())),
    }
}

fn ascending(sizes: impl Iterator<Item = u64>) -> Vec<u64> {
    sizes.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
}
