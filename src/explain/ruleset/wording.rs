//! The rules, positions and moves of a ruleset, in words.

use crate::explain::phrases::{last_move, numbers};
use crate::game::{Convention, Move, Ruleset, State, Wording};
use crate::text::language::{Language, say};

const PILES_SHOWN: usize = 10;
const MEMORY_SHOWN: usize = 6;

pub fn rules(language: &Language, ruleset: &dyn Ruleset, convention: Convention) -> String {
    let Wording { moves, notes, ends } = ruleset.wording();
    let id = if moves.len() > 1 { "rules-several-moves" } else { "rules-one-move" };
    let mut sentences = vec![say!(language, id, moves = language.join(&moves, "; "))];
    sentences.extend(notes.iter().map(|note| language.join([note], "")));
    for (index, (mover_wins, when)) in ends.iter().enumerate() {
        let id = match (index, mover_wins) {
            (0, true) => "end-wins",
            (0, false) => "end-loses",
            (_, true) => "end-else-wins",
            (_, false) => "end-else-loses",
        };
        sentences.push(say!(language, id, when = language.join([when], "")));
    }
    sentences.push(match (ends.is_empty(), convention) {
        (true, _) => last_move(language, convention),
        (false, Convention::Normal) => say!(language, "stuck-loses"),
        (false, Convention::Misere) => say!(language, "stuck-wins"),
    });
    sentences.join(" ")
}

/// "32", "(7, 32)" or "(7, 32 | 3)"
pub fn a_state(state: &State) -> String {
    let piles = numbers(state.piles.iter().copied(), PILES_SHOWN);
    let memory: Vec<String> = state.memory.iter().take(MEMORY_SHOWN).map(i64::to_string).collect();
    match (state.piles.len(), state.memory.len()) {
        (1, 0) => piles,
        (_, 0) => format!("({piles})"),
        (_, count) => {
            format!("({piles} | {}{})", memory.join(", "), if count > MEMORY_SHOWN { "…" } else { "" })
        }
    }
}

pub fn a_move(language: &Language, before: &State, chosen: &Move) -> String {
    let after = before.after(chosen);
    if after.piles.len() <= PILES_SHOWN {
        return say!(language, "move-to", position = a_state(&after));
    }
    let change = Move::between(&before.piles, &after.piles, Vec::new());
    // A pass changes no pile.
    let at = change.at.min(before.piles.len() - 1);
    let part = |piles: &[u64], count: usize| piles[at..].iter().copied().take(count.max(1)).collect();
    let old = State { piles: part(&before.piles, change.replaced), memory: before.memory.clone() };
    let new = State { piles: part(&after.piles, change.parts.len()), memory: after.memory };
    say!(language, "move-replace", pile = at as u64 + 1, old = a_state(&old), new = a_state(&new))
}
