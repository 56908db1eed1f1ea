//! The grammar of typed answers. The whole text must match: none is searched for a keyword.
//!
//! Each reader gives None for text that it cannot read, or could read in two ways.

use super::lexicon::{MOVE_WORDS, STATUS_WORDS, Token};
use crate::game::{Change, Nimber, Status};
use crate::games::Position;
use crate::numbers;

pub fn status(text: &str) -> Option<Status> {
    use Token::{Player, Status as Verdict};
    match STATUS_WORDS.tokens(text.trim())[..] {
        [Verdict(status) | Player(status)] => Some(status),
        [Player(winner), Verdict(Status::Win)] | [Verdict(Status::Win), Player(winner)] => Some(winner),
        [Player(loser), Verdict(Status::Loss)] | [Verdict(Status::Loss), Player(loser)] => {
            Some(loser.other())
        }
        _ => None,
    }
}

/// Moves separated by semicolons or lines, each with its readings. Empty for "none".
pub fn moves(text: &str, position: &Position) -> Option<Vec<Vec<Change>>> {
    let text = text.trim();
    let one = |text: &str| {
        let take = one_move(text, position.piles().len() == 1);
        // In a subtraction game a bare number is a take, and a bare pair may be a pile and a take.
        let to = piles_left(text, position.piles(), position.board().is_none()).map(Change::To);
        Some(take.into_iter().chain(to).collect::<Vec<_>>()).filter(|readings| !readings.is_empty())
    };
    if position.board().is_none()
        && let Some(readings) = one(text).filter(|_| position.piles().len() > 1 || !text.contains(';'))
    {
        return Some(vec![readings]);
    }
    let listed = numbers::in_brackets(text).filter(|inside| !text.starts_with('{') && !inside.contains(')'));
    let text = listed.unwrap_or(text);
    if text.trim().is_empty() || says_none(text) {
        return Some(Vec::new());
    }
    let pieces = text.split([';', '\n']).map(str::trim).filter(|piece| !piece.is_empty());
    let moves: Vec<_> = pieces.map(one).collect::<Option<_>>()?;
    (!moves.is_empty()).then_some(moves)
}

/// `7,31 -> 14,31`, or with `bare` also `(14, 31)`.
fn piles_left(text: &str, piles: &[u64], bare: bool) -> Option<Vec<u64>> {
    let sizes =
        |text| numbers::list(text).map(|item| item.and_then(numbers::typed).ok()).collect::<Option<Vec<_>>>();
    let after = match text.split_once("->").or_else(|| text.split_once('→')) {
        Some((before, after)) => {
            sizes(before).filter(|before| before.is_empty() || before == piles).and(sizes(after))
        }
        None => sizes(text).filter(|_| bare),
    };
    after.filter(|after| !after.is_empty())
}

fn one_move(text: &str, one_pile: bool) -> Option<Change> {
    use Token::{Comma, From, Leaving, Number, Objects, Ordinal, Pile, Take};
    let tokens = MOVE_WORDS.tokens(text);
    let tokens = match &tokens[..] {
        [stated @ .., Leaving, Number(_)] | [stated @ .., Leaving, Number(_), Objects] => {
            stated.strip_suffix(&[Comma]).unwrap_or(stated)
        }
        stated => stated,
    };
    let take_in = |tokens: &[Token]| match *tokens.strip_prefix(&[Take]).unwrap_or(tokens) {
        [Number(take)] | [Number(take), Objects] => Some(take),
        _ => None,
    };
    let pile_in = |tokens: &[Token]| match *tokens {
        [Pile, Number(pile) | Ordinal(pile)]
        | [From, Pile, Number(pile) | Ordinal(pile)]
        | [From, Number(pile) | Ordinal(pile), Pile]
        | [Ordinal(pile), Pile]
        | [From, Ordinal(pile)] => Some(pile),
        _ => None,
    };

    if let Some(take) = take_in(tokens) {
        return one_pile.then_some(Change::Take { pile: 1, take });
    }
    // Two bare numbers in a row, as in "pile 1, 2", do not say which is which.
    if !tokens.iter().any(|token| matches!(token, Take | From | Objects)) {
        return None;
    }
    (1..tokens.len()).find_map(|cut| {
        let (front, back) = tokens.split_at(cut);
        let back = back.strip_prefix(&[Comma]).unwrap_or(back);
        let (take, pile) = match front {
            [Take, place @ ..] if !back.contains(&Take) && pile_in(place).is_some() => {
                take_in(back).zip(pile_in(place))
            }
            _ => take_in(front).zip(pile_in(back)).or_else(|| take_in(back).zip(pile_in(front))),
        }?;
        Some(Change::Take { pile, take })
    })
}

/// Decimal, `0b100`, or binary digits in brackets with the lowest first.
pub fn digit_sum(text: &str) -> Option<Nimber> {
    let text = text.trim().trim_end_matches('.');
    let value = if numbers::in_brackets(text).is_some() {
        let digits = numbers::list(text).map(|digit| digit.ok().filter(|digit| matches!(*digit, "0" | "1")));
        binary(&digits.collect::<Option<String>>()?.chars().rev().collect::<String>())?
    } else if let Some(digits) = text.strip_prefix("0b").or_else(|| text.strip_prefix("0B")) {
        binary(digits)?
    } else if matches!(text.as_bytes(), [b'0', b'0'..=b'9', ..]) && text.contains(|digit| digit != '0') {
        // Padding suggests binary, but does not say from which end.
        return None;
    } else {
        numbers::typed(text).ok()?
    };
    Some(Nimber(value))
}

pub fn binary(digits: &str) -> Option<u64> {
    numbers::all_digits(digits).then(|| u64::from_str_radix(digits, 2).ok())?
}

/// Ascending, without repeats and without 0.
pub fn sizes(text: &str) -> Option<Vec<u64>> {
    if says_none(text) {
        return Some(Vec::new());
    }
    let listed = text.trim().strip_suffix('.').filter(|rest| !rest.is_empty()).unwrap_or(text);
    let mut sizes: Vec<u64> =
        numbers::list(listed).map(|item| item.and_then(numbers::typed).ok()).collect::<Option<_>>()?;
    sizes.retain(|&size| size > 0);
    Some(sorted_set(sizes))
}

fn says_none(text: &str) -> bool {
    text.contains(char::is_alphabetic) && MOVE_WORDS.tokens(text.trim()) == [Token::NoMove]
}

pub fn sorted_set<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort_unstable();
    items.dedup();
    items
}
