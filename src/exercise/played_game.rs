//! Marks a game that a student has played to its end, for both sides.

use super::{Finding, Given, Mistake, Verdict, reading};
use crate::budget::steps;
use crate::error::Result;
use crate::game::Status;
use crate::games::Position;
use crate::solve::{Line, Work, solve};

type Marked = (Verdict, Option<Finding>);

pub(super) fn mark(given: &Given<'_>, start: &Position, work: &mut Work<'_>) -> Result<Marked> {
    let texts = match given {
        Given::List(turns) => return play(turns, start, work),
        Given::Text(text) => {
            reading::turns(text, start.piles().len() == 1 && !start.game().rules().traits().splits)
        }
        _ => return play(std::slice::from_ref(given), start, work),
    };
    let as_moves: Vec<Given<'_>> =
        texts.iter().take(Line::LONGEST + 1).map(|text| Given::Text(text.into())).collect();
    let marked = play(&as_moves, start, work)?;
    if !matches!(marked, (Verdict::Unreadable, _) | (_, Some(Finding::IllegalAt(_)))) {
        return Ok(marked);
    }
    // Bare numbers that are no legal takes may be the positions on the way, perhaps from the start on.
    let is_start = |text: &&String| {
        reading::tuples(text, start.piles().len(), (0, 0)).is_some_and(|piles| piles == [start.piles()])
    };
    let skipped = texts.iter().take(1).filter(is_start).count();
    let as_positions: Vec<Given<'_>> = texts[skipped..]
        .iter()
        .take(Line::LONGEST + 1)
        .map(|text| Given::Text(format!("→ {text}").into()))
        .collect();
    Ok(match play(&as_positions, start, work)? {
        (Verdict::Unreadable, _) | (_, Some(Finding::IllegalAt(_))) if skipped == 0 => marked,
        other => other,
    })
}

fn play(turns: &[Given<'_>], start: &Position, work: &mut Work<'_>) -> Result<Marked> {
    let (mut solved, mut first_fault) = (solve(start.clone(), None, work)?, None);
    for (turn, number) in turns.iter().zip(1..) {
        work.spend(steps::POSITION)?;
        let readings = match turn.moves(solved.position()).map(|moves| <[_; 1]>::try_from(moves.each)) {
            Some(Ok([readings])) => readings,
            _ => return Ok((Verdict::Unreadable, None)),
        };
        let mut legal = Vec::new();
        for reading in &readings {
            legal.extend(solved.check(reading, work)?);
        }
        let piles = solved.position().piles();
        let chosen = match &legal[..] {
            [] => return Ok((Verdict::Wrong(Some(Mistake::IllegalMove)), Some(Finding::IllegalAt(number)))),
            [first, others @ ..] if others.iter().all(|other| other.cmp_results(first, piles).is_eq()) => {
                first
            }
            // A pair of numbers is the piles that are left, if the game is written so.
            [first, ..] if turn.text().is_some_and(|text| text.starts_with(['→', '('])) => first,
            _ => return Ok((Verdict::Unreadable, None)),
        };
        let after = solve(solved.position().after(chosen), None, work)?;
        if number % 2 == 1 && solved.status() == Status::Win && after.status() != Status::Loss {
            first_fault.get_or_insert(Finding::GivesUpAt(number));
        }
        solved = after;
    }
    let fault = first_fault.or((!solved.is_over()).then_some(Finding::Unfinished));
    Ok((if fault.is_some() { Verdict::Wrong(None) } else { Verdict::Correct }, fault))
}
