//! The backward reasoning: which positions are decided in no move, in one, in two, and so on.

use super::wording::a_state;
use crate::explain::phrases::{listed, runs};
use crate::game::{Sizes, Status};
use crate::games::Game;
use crate::solve::{Level, Reasoning, Verdict};
use crate::text::language::{Language, say};

const LEVELS_SHOWN: usize = 7;

pub fn levels(language: &Language, game: &Game, reasoning: &Reasoning, own: Verdict) -> String {
    let (draws, mut decided): (Vec<&Level>, Vec<&Level>) =
        reasoning.levels.iter().partition(|level| level.verdict.status == Status::Draw);
    decided.retain(|level| own.length.is_none() || level.verdict.length <= own.length);
    let line = |level: &&Level| {
        let one_pile = level.states.iter().all(|state| state.piles.len() == 1 && state.memory.is_empty());
        let positions = match one_pile {
            true => runs(Sizes::of(level.states.iter().map(|state| state.piles[0]), None).runs()),
            false => listed(level.states.iter().map(|state| a_state(language, game, state))),
        };
        level_line(language, level.verdict, positions)
    };
    let mut lines =
        vec![say!(language, if reasoning.levels_are_whole { "levels-whole" } else { "levels-examples" })];
    lines.extend(decided.iter().take(LEVELS_SHOWN).map(line));
    if decided.len() > LEVELS_SHOWN {
        lines.push(say!(language, "levels-and-so-on"));
        lines.extend(decided[LEVELS_SHOWN..].iter().filter(|level| level.verdict == own).map(line));
    }
    lines.extend(draws.iter().map(line));
    lines.join("\n")
}

pub fn level_line(language: &Language, verdict: Verdict, positions: String) -> String {
    let length = u64::from(verdict.length.unwrap_or(0));
    let id = match (verdict.status, length) {
        (Status::Draw, _) => "level-draw",
        (Status::Win, 0) => "level-over-won",
        (Status::Loss, 0) => "level-over-lost",
        (Status::Win, 1) => "level-win-at-once",
        (Status::Win, _) => "level-win",
        (Status::Loss, _) => "level-loss",
    };
    say!(language, id, positions = positions, length = length, less = length.saturating_sub(1))
}
