//! Marks a rule for which starts lose. It is right only if it is proved, and wrong only with a counterexample.

use super::reading::{self, Question, Rule};
use super::{Finding, Given, Verdict};
use crate::error::Result;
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
        Ruling::Refuted(piles, status) => {
            (Verdict::Wrong(None), Some(Finding::Counterexample(piles, status)))
        }
        Ruling::Undecided => (Verdict::Unreadable, Some(Finding::Undecided)),
    })
}
