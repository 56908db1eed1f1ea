//! The rules and moves of a subtraction game, in words.

use crate::explain::phrases::{last_move, numbers};
use crate::game::{Convention, limits};
use crate::games::subtraction::{Board, Sequence, Subtraction, Take, Takes};
use crate::text::language::{Language, Phrase, phrase, say};

/// "take 3" or "take 3 from pile 2".
pub fn a_take(language: &Language, chosen: Take, one_pile: bool) -> String {
    if one_pile {
        say!(language, "take", take = chosen.take)
    } else {
        say!(language, "take-from", take = chosen.take, pile = chosen.pile_number())
    }
}

/// The rules in full, but for lists longer than `most_listed`.
pub fn rules(language: &Language, board: Board<'_>, most_listed: usize) -> String {
    let takes = match (board.rules, &*board.takes(0)) {
        (Subtraction::PerPile { min, max }, _) => {
            say!(language, "takes-per-pile", min = *min, limits = numbers(max.iter().copied(), most_listed))
        }
        (Subtraction::Lists(each), _) => {
            let list = |takes: &Takes| format!("({})", numbers(takes.up_to(limits::SIZE), most_listed));
            let shown = most_listed.div_ceil(2);
            let more = if each.len() > shown { "…" } else { "" };
            say!(
                language,
                "takes-lists",
                lists = each.iter().take(shown).map(list).collect::<Vec<_>>().join(", ") + more
            )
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
        (_, Takes::Sequence(Sequence::Squares)) => say!(language, "takes-squares"),
        (_, Takes::Sequence(Sequence::Primes)) => say!(language, "takes-primes"),
        (_, Takes::Sequence(Sequence::PowersOfTwo)) => say!(language, "takes-powers-of-two"),
        (_, Takes::Sequence(Sequence::Fibonacci)) => say!(language, "takes-fibonacci"),
    };
    let ending = last_move(language, board.convention);
    let id = if board.piles.len() == 1 { "rules-one-pile" } else { "rules-many-piles" };
    say!(language, id, takes = takes, ending = ending)
}

/// If these rules have a name.
pub fn story(language: &Language, board: Board<'_>) -> Option<String> {
    let id = match (board.rules, board.piles, board.convention) {
        (Subtraction::Shared(Takes::Range { min: 1, max: None }), ..) => "story-nim",
        (Subtraction::Shared(Takes::Range { min: 1, max: Some(3) }), [_], Convention::Misere) => {
            "story-fort-boyard"
        }
        (Subtraction::Shared(Takes::Range { min: 1, max: Some(2..) }), [_], Convention::Normal) => {
            "story-bachet"
        }
        _ => return None,
    };
    Some(say!(language, id))
}

/// What may be taken from one pile.
pub fn allowed_takes(takes: &Takes, size: u64) -> Phrase {
    match (takes, takes.count_up_to(size)) {
        (_, 0) => phrase!("allowed-nothing"),
        (Takes::Range { min, .. }, count @ 2..) => {
            phrase!("allowed-range", min = min, max = takes.nth(count - 1))
        }
        _ => phrase!("allowed-list", takes = numbers(takes.up_to(size), 20)),
    }
}
