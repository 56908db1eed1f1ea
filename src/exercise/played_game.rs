//! Marks a game that a student has played to its end, for both sides.

use super::reading::Story;
use super::{Finding, Given, Mistake, Verdict, reading};
use crate::budget::steps;
use crate::error::Result;
use crate::game::{Illegal, Status};
use crate::games::Position;
use crate::solve::{Line, Work, solve};

type Marked = (Verdict, Option<Finding>);

pub(super) fn mark(given: &Given<'_>, start: &Position, work: &mut Work<'_>) -> Result<Marked> {
    let Story { turns: texts, result } = match given {
        Given::List(turns) => return play(turns, None, start, work),
        Given::Text(text) => match reading::story(text, start) {
            Some(story) => story,
            None => return Ok((Verdict::Unreadable, None)),
        },
        _ => return play(std::slice::from_ref(given), None, start, work),
    };
    let as_moves: Vec<Given<'_>> =
        texts.iter().take(Line::LONGEST + 1).map(|text| Given::Text(text.into())).collect();
    let marked = play(&as_moves, result, start, work)?;
    if marked.0 == Verdict::Correct {
        return Ok(marked);
    }
    let mut play_as = |sign: &str, texts: &[String]| {
        let signed =
            texts.iter().take(Line::LONGEST + 1).map(|text| Given::Text(format!("{sign}{text}").into()));
        play(&signed.collect::<Vec<_>>(), result, start, work)
    };
    let is_no_game =
        |marked: &Marked| matches!(marked, (Verdict::Unreadable, _) | (_, Some(Finding::IllegalAt(_))));
    // In a race, bare numbers may be what is added.
    let as_additions = play_as("+", &texts)?;
    if as_additions.0 == Verdict::Correct || is_no_game(&marked) && !is_no_game(&as_additions) {
        return Ok(as_additions);
    }
    if !is_no_game(&marked) {
        return Ok(marked);
    }
    // Bare numbers that are no legal takes may be the positions on the way, perhaps from the start on.
    let is_start = |text: &&String| {
        reading::tuples(text, start.piles().len(), None, (0, 0)).is_some_and(|piles| piles == [start.piles()])
    };
    let skipped = texts.iter().take(1).filter(is_start).count();
    let as_positions = play_as("→ ", &texts[skipped..])?;
    Ok(if is_no_game(&as_positions) && skipped == 0 { marked } else { as_positions })
}

/// `result` is what the student says of the player who began.
fn play(
    turns: &[Given<'_>],
    result: Option<Status>,
    start: &Position,
    work: &mut Work<'_>,
) -> Result<Marked> {
    let mut solved = solve(start.clone(), None, work)?;
    let mut first_fault = None;
    for (turn, number) in turns.iter().zip(1..) {
        work.spend(steps::POSITION)?;
        let readings = match turn.moves(solved.position()).map(|moves| <[_; 1]>::try_from(moves.each)) {
            Some(Ok([readings])) => readings,
            _ => return Ok((Verdict::Unreadable, None)),
        };
        let mut legal = Vec::new();
        for reading in &readings.plain {
            match solved.check(reading, work)? {
                Err(Illegal::SeveralMovesFit) => return Ok((Verdict::Unreadable, None)),
                checked => legal.extend(checked),
            }
        }
        if turn.number().is_none() {
            for reading in &readings.further {
                legal.extend(solved.check(reading, work)?);
            }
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
    let for_the_first = if turns.len().is_multiple_of(2) { solved.status() } else { solved.status().other() };
    if solved.is_over() && result.is_some_and(|result| result != for_the_first) {
        return Ok((Verdict::Unreadable, None));
    }
    let fault = first_fault.or((!solved.is_over()).then_some(Finding::Unfinished));
    Ok((if fault.is_some() { Verdict::Wrong(None) } else { Verdict::Correct }, fault))
}
