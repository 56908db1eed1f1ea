//! The rules, positions and moves of a ruleset, in words.

use crate::explain::deed::Deed;
use crate::explain::phrases::{last_move, numbers, the_moves};
use crate::game::{Convention, Fuel, Move, PileChange, Ruleset, State, Wording};
use crate::games::sum::stretches;
use crate::games::{Game, Position};
use crate::text::language::{Language, Phrase, say};

const PILES_SHOWN: usize = 10;
const MEMORY_SHOWN: usize = 6;

pub fn rules(language: &Language, ruleset: &dyn Ruleset, convention: Convention) -> String {
    let Wording { story, moves, notes } = ruleset.wording();
    let told = |phrase: &Phrase| language.tell(phrase);
    let moves = (!moves.is_empty()).then(|| the_moves(language, moves.iter().map(told).collect()));
    let sentences = story.iter().map(told).chain(moves).chain(notes.iter().map(told));
    sentences.chain([last_move(language, convention)]).collect::<Vec<_>>().join(" ")
}

/// "32", "(7, 32)", "(7, 32 | 3)" or "7 [second to move]"
pub fn a_state(language: &Language, game: &Game, state: &State) -> String {
    let piles = without_the_turn(game, state);
    match game.without_the_turn(&state.memory).1 {
        Some(player) => say!(language, &format!("state-{}-to-move", player.name()), position = piles),
        None => piles,
    }
}

pub fn without_the_turn(game: &Game, state: &State) -> String {
    // Where a pile has split, semicolons show which game has its parts.
    let has_all_piles = stretches(&state.memory).last().is_some_and(|last| last.end == state.piles.len());
    if game.as_sum().is_some()
        && has_all_piles
        && (state.memory.len() + 1..=PILES_SHOWN).contains(&state.piles.len())
    {
        let each =
            stretches(&state.memory).map(|piles| numbers(state.piles[piles].iter().copied(), PILES_SHOWN));
        return format!("({})", each.collect::<Vec<_>>().join("; "));
    }
    let piles = numbers(state.piles.iter().copied(), PILES_SHOWN);
    let declared = game.without_the_turn(&state.memory).0;
    let memory: Vec<String> = declared.iter().take(MEMORY_SHOWN).map(i64::to_string).collect();
    match (state.piles.len(), declared.len()) {
        (1, 0) => piles,
        (_, 0) => format!("({piles})"),
        (_, count) => {
            format!("({piles} | {}{})", memory.join(", "), if count > MEMORY_SHOWN { "…" } else { "" })
        }
    }
}

/// "take 9, leaving 34", or "join piles 1 and 2, which gives (7, 5)"
pub fn a_move(language: &Language, position: &Position, chosen: &Move) -> String {
    /// For finding the rule that made the move. It is not charged, so it must be small.
    const STEPS: u64 = 100_000;
    let Ok(changes) = position.changes(std::slice::from_ref(chosen), &Fuel::new(STEPS)) else {
        return by_its_result(language, position, chosen);
    };
    let deed = Deed { language, position, chosen, changes: &changes[0] };
    let Some(action) = deed.action() else { return by_its_result(language, position, chosen) };
    let after = position.state().after(chosen);
    let with_result = match (position.piles(), &after.piles[..]) {
        ([old], &[new]) if new < *old => say!(language, "take-leaving", action = action, leaves = new),
        ([_], [_, _, ..]) => action,
        (old, new) if old == new || new.len() > PILES_SHOWN => action,
        _ => say!(language, "move-giving", action = action, position = the_piles(position.game(), &after)),
    };
    deed.with_the_memory(with_result)
}

/// The same without its result: "take 9".
pub fn what_it_does(
    language: &Language,
    position: &Position,
    chosen: &Move,
    changes: &[PileChange],
) -> String {
    let deed = Deed { language, position, chosen, changes };
    match deed.action() {
        Some(action) => deed.with_the_memory(action),
        None => by_its_result(language, position, chosen),
    }
}

/// The state without what is remembered.
fn the_piles(game: &Game, state: &State) -> String {
    if game.as_sum().is_some() {
        return without_the_turn(game, state);
    }
    without_the_turn(game, &State { piles: state.piles.clone(), memory: Vec::new() })
}

/// The same, with who is to move if the game has roles.
pub fn the_start(language: &Language, position: &Position) -> String {
    let piles = the_piles(position.game(), position.state());
    match position.player() {
        Some(player) => say!(language, &format!("state-{}-to-move", player.name()), position = piles),
        None => piles,
    }
}

/// "move to (7, 32 | 3)"
fn by_its_result(language: &Language, position: &Position, chosen: &Move) -> String {
    let before = position.state();
    let after = before.after(chosen);
    let a_state = |state: &State| without_the_turn(position.game(), state);
    if after.piles.len() <= PILES_SHOWN {
        return say!(language, "move-to", position = a_state(&after));
    }
    let change = Move::between(&before.piles, &after.piles, Vec::new());
    // A pass changes no pile.
    let at = change.at.min(before.piles.len().min(after.piles.len()) - 1);
    let part = |piles: &[u64], count: usize| piles[at..].iter().copied().take(count.max(1)).collect();
    let old = State { piles: part(&before.piles, change.replaced), memory: before.memory.clone() };
    let new = State { piles: part(&after.piles, change.parts.len()), memory: after.memory };
    say!(language, "move-replace", pile = at as u64 + 1, old = a_state(&old), new = a_state(&new))
}
