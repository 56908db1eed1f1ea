//! Phrases that explanations, questions and feedback share.

use crate::game::Convention;
use crate::games::subtraction::{Family, Move, Position, Rules, Takes};
use crate::language::{Argument, Language, say};

/// Numbers with commas between them, cut with an ellipsis after `most`.
pub fn numbers(items: impl IntoIterator<Item = u64>, most: usize) -> String {
    let mut text = String::with_capacity(128);
    for (index, item) in items.into_iter().enumerate() {
        if index == most {
            text.push('…');
            break;
        }
        text.push_str(if index == 0 { "" } else { ", " });
        item.push_to(&mut text);
    }
    text
}

/// "take 3" or "take 3 from pile 2".
pub fn a_move(language: &Language, chosen: Move, one_pile: bool) -> String {
    if one_pile {
        say!(language, "take", take = chosen.take)
    } else {
        say!(language, "take-from", take = chosen.take, pile = chosen.pile_number())
    }
}

/// The rules in full, but for lists longer than `most_listed`.
pub fn rules(language: &Language, position: &Position, most_listed: usize) -> String {
    let takes = match (position.rules(), &*position.takes(0)) {
        (Rules::PerPile { min, max }, _) => {
            say!(language, "takes-per-pile", min = *min, limits = numbers(max.iter().copied(), most_listed))
        }
        (_, &Takes::Range { min: 1, max: None }) => say!(language, "takes-any"),
        (_, &Takes::Range { min, max: None }) => say!(language, "takes-at-least", min = min),
        (_, &Takes::Range { min, max: Some(max) }) if min == max => {
            say!(language, "takes-exactly", take = min)
        }
        (_, &Takes::Range { min, max: Some(max) }) => say!(language, "takes-range", min = min, max = max),
        (_, Takes::Set(takes)) => {
            say!(language, "takes-set", takes = numbers(takes.iter().copied(), most_listed))
        }
        (_, Takes::Family(Family::Squares)) => say!(language, "takes-squares"),
        (_, Takes::Family(Family::Primes)) => say!(language, "takes-primes"),
        (_, Takes::Family(Family::PowersOfTwo)) => say!(language, "takes-powers-of-two"),
        (_, Takes::Family(Family::Fibonacci)) => say!(language, "takes-fibonacci"),
    };
    let ending = match position.convention {
        Convention::Normal => say!(language, "last-move-wins"),
        Convention::Misere => say!(language, "last-move-loses"),
    };
    let id = if position.piles().len() == 1 { "rules-one-pile" } else { "rules-many-piles" };
    say!(language, id, takes = takes, ending = ending)
}

/// An exercise in words, with every number that it needs.
pub fn question(language: &Language, position: &Position) -> String {
    let rules = rules(language, position, usize::MAX);
    match position.piles() {
        &[size] => say!(language, "question-one-pile", size = size, rules = rules),
        piles => say!(
            language,
            "question-many-piles",
            sizes = numbers(piles.iter().copied(), usize::MAX),
            rules = rules
        ),
    }
}

/// What may be taken from one pile. In English, as it goes into an error.
pub fn allowed_takes(takes: &Takes, size: u64) -> String {
    match (takes, takes.count_up_to(size)) {
        (_, 0) => "That pile has no move.".to_owned(),
        (Takes::Range { min, .. }, count @ 2..) => {
            format!("The allowed takes there are {min} to {}.", takes.nth(count - 1))
        }
        _ => format!("The allowed takes there are: {}", numbers(takes.up_to(size), 20)),
    }
}
