//! How an answer is read, in words.

use super::described;
use super::feedback::how_to_write;
use super::phrases::{a_start, a_vertex, listed, numbers, one_of};
use crate::exercise::{Part, Understood};
use crate::game::Change;
use crate::games::Position;
use crate::text::language::{Language, say};

/// With whether it has just one reading.
pub fn reading(
    language: &Language,
    part: Part,
    understood: Option<&Understood>,
    position: Option<&Position>,
) -> (String, bool) {
    let piles = position.map_or(1, |position| position.piles().len());
    let or_none = |text: String| if text.is_empty() { say!(language, "typed-none") } else { text };
    let answer = match understood {
        None => return (how_to_write(language, part, position), false),
        Some(Understood::Moves(each)) => match each.iter().find(|readings| readings.len() != 1) {
            Some(none) if none.is_empty() => return (how_to_write(language, part, position), false),
            Some(several) => {
                let readings = one_of(
                    language,
                    several.iter().map(|change| a_change(language, change, piles)).collect(),
                );
                return (say!(language, "understood-several", readings = readings), false);
            }
            None if each.is_empty() => say!(language, "understood-no-move"),
            None => each
                .iter()
                .map(|readings| a_change(language, &readings[0], piles))
                .collect::<Vec<_>>()
                .join("; "),
        },
        Some(Understood::Status(status)) => say!(language, &format!("understood-{}", status.name())),
        Some(Understood::Sum(sum)) => match (sum.decimal, sum.binary) {
            (Some(decimal), Some(binary)) if decimal != binary => {
                say!(language, "understood-either-base", decimal = decimal, binary = binary)
            }
            (decimal, binary) => numbers(decimal.or(binary), 1),
        },
        Some(Understood::Numbers(sizes)) => or_none(numbers(sizes.iter().copied(), Understood::SHOWN)),
        Some(Understood::Vertices(names)) => or_none(listed(names.iter().map(|name| a_vertex(name)))),
        Some(Understood::Turns(turns)) => {
            listed(turns.iter().zip(1..).map(|(turn, number)| format!("{number}) {turn}")))
        }
        Some(Understood::Condition(condition)) => described::condition(language, condition, piles),
    };
    (say!(language, "understood", answer = answer), true)
}

fn a_change(language: &Language, change: &Change, piles: usize) -> String {
    match *change {
        Change::Take { pile: 1, take } if piles == 1 => say!(language, "take", take = take),
        Change::Take { pile, take } => say!(language, "take-from", take = take, pile = pile),
        Change::To(ref after) => say!(language, "move-to", position = a_start(after)),
    }
}
