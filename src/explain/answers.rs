//! Right answers, written as a student would type them.

use super::phrases::{a_start, numbers};
use super::position::a_move;
use crate::exercise::Expected;
use crate::game::{Move, Notation, Status};
use crate::games::Position;
use crate::text::language::{Language, say};

/// The grader reads this back as the answer that it is.
pub fn as_typed(language: &Language, expected: &Expected, position: Option<&Position>) -> String {
    let joined = |items: Vec<String>, separator| {
        if items.is_empty() { say!(language, "typed-none") } else { items.join(separator) }
    };
    let moves = |moves: &[Move]| {
        position
            .into_iter()
            .flat_map(|position| moves.iter().map(|chosen| typed_move(language, position, chosen)))
            .collect()
    };
    match expected {
        Expected::Status(status) => typed_status(language, *status),
        Expected::Move(winning) => joined(moves(winning.as_slice()), "; "),
        Expected::WinningMoves(winning) => joined(moves(&winning.listed), "; "),
        Expected::Formula(condition) => condition.clone().unwrap_or_default(),
        Expected::NimSum(sum) => sum.0.to_string(),
        Expected::LosingSizes { listed, .. } | Expected::GrundyValues { listed, .. } => {
            joined(listed.iter().map(u64::to_string).collect(), ", ")
        }
        Expected::Kernel { names, .. } => {
            joined(names.iter().flatten().map(|name| typed_vertex(name)).collect(), "; ")
        }
        Expected::Starts { listed, any_will_do, .. } => joined(
            listed
                .iter()
                .take(if *any_will_do { 1 } else { usize::MAX })
                .map(|start| a_start(start))
                .collect(),
            ", ",
        ),
        Expected::Game(line) => {
            let turns = position.into_iter().flat_map(|start| start.along(&line.moves));
            joined(turns.map(|(before, chosen)| typed_move(language, &before, chosen)).collect(), "; ")
        }
    }
}

pub fn typed_status(language: &Language, status: Status) -> String {
    say!(language, &format!("typed-{}", status.name()))
}

/// "take 3 from pile 2", or "→ (7, 32 | 3)"
pub fn typed_move(language: &Language, position: &Position, chosen: &Move) -> String {
    if position.notation() == Notation::Takes {
        return a_move(language, position, chosen);
    }
    let piles = numbers(chosen.piles_after(position.piles()), usize::MAX);
    match position.game().without_the_turn(&chosen.memory).0 {
        [] => format!("→ ({piles})"),
        memory => {
            format!("→ ({piles} | {})", memory.iter().map(i64::to_string).collect::<Vec<_>>().join(", "))
        }
    }
}

/// Brackets a name with a comma in it, so that it is read as one vertex.
pub fn typed_vertex(name: &str) -> String {
    if name.contains(',') { format!("({name})") } else { name.to_owned() }
}
