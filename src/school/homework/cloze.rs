//! The blanks of a Moodle question. Moodle matches a short answer letter by letter, so its spellings are listed.

use crate::error::Result;
use crate::exercise::Expected;
use crate::exercise::homework::Variant;
use crate::explain::{as_typed, typed_move, typed_status};
use crate::game::{Change, Move, Notation, Status};
use crate::games::Position;
use crate::games::subtraction::Take;
use crate::solve::{Solved, Work, solve};
use crate::text::language::Language;
use crate::wire::position::joined;

/// With many more, Moodle gives up and shows them all to the pupil.
const MOST_SPELLINGS: usize = 990;

pub enum Blank {
    Status(Status),
    /// Digits, commas, brackets and words, none of which Cloze reads as a sign of its own.
    Typed(Vec<String>),
}

impl Blank {
    /// None if the right answers are too many to list.
    pub fn of(
        language: &Language,
        expected: &Expected,
        variant: &Variant,
        work: &mut Work<'_>,
    ) -> Result<Option<Self>> {
        let position = variant.position();
        let others = match (expected, position) {
            (Expected::Status(right), _) => return Ok(Some(Self::Status(*right))),
            (Expected::Move(Some(_)), Some(position)) => winning_moves(language, position, work)?,
            (Expected::Move(None), _) => Some(vec!["0".to_owned()]),
            (Expected::NimSum(sum), _) => Some(vec![format!("0b{:b}", sum.0)]),
            (Expected::LosingSizes { listed, .. } | Expected::GrundyValues { listed, .. }, _) => {
                Some(lists(listed))
            }
            // On the exam's own form, two answers are written with nothing between them.
            (Expected::Starts { listed, .. }, _) if variant.exam_task().is_some() => {
                Some([lists(&listed.concat()), vec![joined(&listed.concat(), "")]].concat())
            }
            (Expected::Starts { listed, .. }, _) => Some(lists(&listed.concat())),
            _ => Some(Vec::new()),
        };
        let mut seen = foldhash::HashSet::default();
        let all = others.map(|others| std::iter::once(as_typed(language, expected, position)).chain(others));
        Ok(all.map(|all| {
            Self::Typed(
                all.filter(|spelling| !spelling.is_empty() && seen.insert(spelling.clone()))
                    .take(MOST_SPELLINGS)
                    .collect(),
            )
        }))
    }

    /// Moodle makes the box as wide as the longest spelling.
    pub fn width(&self) -> usize {
        let Self::Typed(spellings) = self else { return 0 };
        spellings.iter().map(|spelling| spelling.chars().count()).max().unwrap_or(0)
    }

    /// A wrong answer of this `width` keeps the box from telling a win from a loss.
    pub fn written(&self, language: &Language, width: usize) -> String {
        match self {
            Self::Status(right) => {
                let choice = |status| {
                    format!("{}{}", if status == *right { "=" } else { "" }, typed_status(language, status))
                };
                format!("{{1:MULTICHOICE:{}}}", [Status::Win, Status::Loss].map(choice).join("~"))
            }
            Self::Typed(spellings) => {
                format!("{{1:SHORTANSWER:={}~{}}}", spellings.join("~="), "_".repeat(width.max(1)))
            }
        }
    }
}

fn lists(numbers: &[impl ToString]) -> Vec<String> {
    [", ", ",", " ", "; ", ";"].map(|separator| joined(numbers, separator)).into()
}

/// Every move in the form that the question shows, and then every move in each less likely form.
fn winning_moves(
    language: &Language,
    position: &Position,
    work: &mut Work<'_>,
) -> Result<Option<Vec<String>>> {
    let solved = solve(position.clone(), None, work)?;
    let winning = solved.winning_moves(work)?;
    if !winning.complete || winning.listed.len() >= MOST_SPELLINGS {
        return Ok(None);
    }
    let mut ranked = Vec::new();
    for chosen in &winning.listed {
        ranked.extend(spellings(language, &solved, chosen, work)?.into_iter().enumerate());
    }
    ranked.sort_by_key(|&(rank, _)| rank);
    Ok(Some(ranked.into_iter().map(|(_, spelling)| spelling).collect()))
}

/// The likeliest first.
fn spellings(
    language: &Language,
    solved: &Solved,
    chosen: &Move,
    work: &mut Work<'_>,
) -> Result<Vec<String>> {
    let position = solved.position();
    let typed = typed_move(language, solved.position(), chosen);
    let after: Vec<u64> = chosen.piles_after(position.piles()).collect();
    Ok(match position.notation() {
        Notation::Takes if after.len() == 1 => {
            vec![Take::of(chosen, position.piles()).take.to_string(), typed]
        }
        // The piles alone must tell the move.
        Notation::Piles if solved.check(&Change::To(after.clone()).into(), work)?.is_ok() => {
            let mut orders = vec![after.clone()];
            if chosen.replaced == 1 && position.game().rules().traits().symmetric {
                let reversed = Move::in_pile(chosen.at, chosen.parts.iter().rev().copied());
                orders.push(reversed.piles_after(position.piles()).collect());
            }
            let plain: Vec<String> = [", ", ",", " "]
                .iter()
                .flat_map(|separator| orders.iter().map(|order| joined(order, separator)))
                .collect();
            let written = plain.iter().cloned().chain(plain.iter().map(|list| format!("({list})")));
            // A bare number may be meant as a take.
            let arrows = &["-> ", "→ ", "->", "→", ""][..if after.len() > 1 { 5 } else { 4 }];
            arrows
                .iter()
                .flat_map(|arrow| written.clone().map(move |piles| format!("{arrow}{piles}")))
                .chain([typed])
                .collect()
        }
        _ => vec![typed],
    })
}
