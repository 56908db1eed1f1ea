//! Why a game could not be solved, and what would help in that game.

use super::judge::{HORIZON, Judge};
use super::solver::Solver;
use super::{Starts, limits};
use crate::error::{Code, Error};
use crate::game::{Convention, Halt, Stop};
use crate::text::language::{Phrase, phrase};

/// The error for starts that looking ahead does not decide, or not within its own limits.
pub(super) fn refusal(solver: &dyn Solver, starts: Starts<'_>, halt: Option<Halt>) -> Error {
    if let Some(fault) = halt.clone().filter(Halt::is_fault) {
        return fault.into();
    }
    let horizon = phrase!("limit-horizon", moves = HORIZON);
    let sentences = limit_met(solver, halt).into_iter().chain([horizon, advice(starts)]);
    Error::told(Code::BeyondLimits, sentences.collect())
}

/// The error for a range of starts of which every one must be solved.
pub(super) fn too_large_to_draw(solver: &dyn Solver, starts: Starts<'_>) -> Error {
    let sentences =
        [phrase!("limit-every-start")].into_iter().chain(limit_met(solver, None)).chain([advice(starts)]);
    Error::told(Code::BeyondLimits, sentences.collect())
}

fn limit_met(solver: &dyn Solver, halt: Option<Halt>) -> Vec<Phrase> {
    let Some(halt) = solver.judge().and_then(Judge::limit_met).or(halt) else { return Vec::new() };
    let figure = match halt.stop {
        Stop::TooManyPositions => Some(limits::search().positions),
        Stop::TooManyMoves => Some(limits::search().moves),
        _ => None,
    };
    [halt.limit()].into_iter().chain(figure.map(|most| phrase!("limit-is", most = most))).collect()
}

fn advice(starts: Starts<'_>) -> Phrase {
    let growing = starts.game.description.as_ref().map(|game| &game.model).filter(|model| model.grows());
    phrase!(match growing {
        Some(model) if model.largest_goal() > starts.largest_pile() => "advice-nearer-end",
        Some(model) if model.ends.is_empty() => "advice-end-clause",
        _ if starts.convention == Convention::Misere && starts.game.has_separate_piles() =>
            "advice-normal-play",
        _ if starts.most_piles() > 2 => "advice-fewer-piles",
        _ => "advice-smaller-piles",
    })
}
