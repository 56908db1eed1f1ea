//! The winner's strategy as a tree: every reply, with its answer.

use super::wording::without_the_turn;
use crate::games::Game;
use crate::solve::Strategy;
use crate::text::language::{Language, say};

/// Cut where it would pass `room` bytes.
pub fn tree(
    language: &Language,
    game: &Game,
    strategy: &Strategy,
    first_player_wins: bool,
    room: usize,
) -> String {
    let mut text = say!(language, if first_player_wins { "tree-of-first" } else { "tree-of-second" });
    let cut = say!(language, "tree-cut");
    let mut is_cut = strategy.is_cut;
    let a_state = |state| without_the_turn(game, state);
    for branch in &strategy.branches {
        let reply = branch.reply.as_ref().map(a_state);
        let id = match (&reply, &branch.answer) {
            (None, Some((_, true))) => "branch-opening-wins",
            (None, _) => "branch-opening",
            (_, Some((_, true))) => "branch-wins",
            (_, Some(_)) => "branch",
            (_, None) => "branch-loses",
        };
        let answer = branch.answer.as_ref().map(|(answer, _)| a_state(answer)).unwrap_or_default();
        let line = say!(language, id, reply = reply.unwrap_or_default(), answer = answer);
        if text.len() + strategy.branches.len() + 2 * branch.depth + line.len() + cut.len() > room {
            is_cut = true;
            break;
        }
        text += &format!("\n{}{line}", "  ".repeat(branch.depth));
    }
    if is_cut { format!("{text}\n{cut}") } else { text }
}
