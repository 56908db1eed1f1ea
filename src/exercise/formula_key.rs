//! Marks a rule for which starts lose. It is right only if it is proved, and wrong only with a counterexample.

use super::reading::{self, Question, Rule};
use super::{Finding, Given, Verdict};
use crate::error::Result;
use crate::game::{Fuel, State};
use crate::games::Position;
use crate::solve::{Examiner, Ruling, Work};

pub(super) fn mark(
    given: &Given<'_>,
    position: &Position,
    work: &mut Work<'_>,
) -> Result<(Verdict, Option<Finding>)> {
    let question = Question::losses(position.game(), position.piles().len());
    let Some(Ok(Rule { condition, is_loosely_put })) =
        given.text().map(|text| reading::rule(text, &question))
    else {
        return Ok((Verdict::Unreadable, None));
    };
    Ok(match Examiner::of(position, work)?.rule_on(&condition, work)? {
        Ruling::Proved => (Verdict::Correct, None),
        Ruling::Refuted(..) if is_loosely_put => (Verdict::Unreadable, None),
        Ruling::Refuted(piles, status) if is_in_play(&piles, position) => {
            (Verdict::Wrong(None), Some(Finding::Counterexample(piles, status)))
        }
        _ => (Verdict::Unreadable, Some(Finding::Undecided)),
    })
}

/// A pupil need not speak of a start at which an end clause has already decided the game.
fn is_in_play(piles: &[u64], position: &Position) -> bool {
    const STEPS: u64 = 100_000;
    let (game, fuel, mut start) =
        (position.game(), Fuel::new(STEPS), State { piles: piles.to_vec(), memory: Vec::new() });
    game.begin(&mut start, &fuel).and_then(|()| game.rules().mover().end(&start.flat(), &fuel)) == Ok(None)
}
