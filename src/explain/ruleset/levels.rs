//! The backward reasoning: the losing positions in order, and in a short game how soon each position is decided.

use super::wording::a_state;
use crate::explain::phrases::{listed_within, runs_within};
use crate::game::{Sizes, State, Status};
use crate::games::Game;
use crate::solve::{Level, Reasoning, Verdict};
use crate::text::language::{Language, say};

/// In moves of both players. In a longer game nobody counts them.
const SHORT_GAME: u32 = 5;
const LIST_BYTES: usize = 400;
const LEVEL_BYTES: usize = 140;

pub fn levels(language: &Language, game: &Game, reasoning: &Reasoning, own: Verdict) -> String {
    let as_they_come = |states: Vec<&State>, bytes| {
        listed_within(states.into_iter().map(|state| a_state(language, game, state)), bytes)
    };
    let in_order = |mut states: Vec<&State>, bytes| {
        states.sort_by_key(|&state| (state.piles.iter().copied().map(u128::from).sum::<u128>(), state));
        match states.iter().all(|state| state.piles.len() == 1 && state.memory.is_empty()) {
            true => runs_within(Sizes::of(states.iter().map(|state| state.piles[0]), None).runs(), bytes),
            false => as_they_come(states, bytes),
        }
    };
    let with_status = |status| {
        let is_wanted =
            move |level: &&Level| level.verdict.status == status && level.verdict.length != Some(0);
        reasoning.levels.iter().filter(is_wanted).flat_map(|level| &level.states).collect::<Vec<_>>()
    };
    let small_losses: Vec<State> = match &reasoning.glimpse {
        Some(glimpse) if !reasoning.levels_are_whole && game.rules().traits().memory == 0 => {
            glimpse.first_losses.iter().map(|piles| State::of_flat(piles, 0)).collect()
        }
        _ => Vec::new(),
    };
    let mut losses = with_status(Status::Loss);
    let losses = if reasoning.levels_are_whole {
        ("losses-whole", in_order(losses, LIST_BYTES))
    } else {
        // The levels begin at the end of the game.
        losses.reverse();
        ("losses-examples", as_they_come(losses, LIST_BYTES))
    };
    let lists = [
        ("losses-smallest", in_order(small_losses.iter().collect(), LIST_BYTES)),
        losses,
        ("level-draw", in_order(with_status(Status::Draw), LIST_BYTES)),
    ];
    let lists = lists.into_iter().filter(|(_, positions)| !positions.is_empty());
    let mut lines: Vec<String> =
        lists.map(|(id, positions)| say!(language, id, positions = positions)).collect();
    if own.length.is_some_and(|length| length <= SHORT_GAME) {
        let nearer = reasoning
            .levels
            .iter()
            .filter(|level| level.verdict.length > Some(0) && level.verdict.length <= own.length);
        lines.extend(nearer.map(|level| {
            level_line(language, level.verdict, in_order(level.states.iter().collect(), LEVEL_BYTES))
        }));
    }
    if lines.is_empty() {
        return say!(language, "losses-none");
    }
    if reasoning.levels_are_tidied {
        let traits = game.rules().traits();
        let id = if traits.splits && traits.separate_piles {
            "levels-without-idle-piles"
        } else {
            "levels-in-any-order"
        };
        lines.insert(0, say!(language, id));
    }
    lines.join("\n")
}

/// Counts the winner's own moves, as pupils do.
pub fn level_line(language: &Language, verdict: Verdict, positions: String) -> String {
    let length = u64::from(verdict.length.unwrap_or(0));
    let (id, moves) = match (verdict.status, length) {
        (Status::Draw, _) => ("level-draw", 0),
        (Status::Win, 0) => ("level-over-won", 0),
        (Status::Loss, 0) => ("level-over-lost", 0),
        (Status::Win, 1) => ("level-win-at-once", 1),
        (Status::Loss, 1) => ("level-must-lose", 0),
        (Status::Loss, 2) => ("level-loss-at-once", 1),
        (Status::Win, _) => ("level-win", length.div_ceil(2)),
        (Status::Loss, _) => ("level-loss", length / 2),
    };
    say!(language, id, positions = positions, moves = moves)
}
