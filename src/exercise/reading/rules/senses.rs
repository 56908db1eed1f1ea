//! Settles the words of a rule that mean different things beside different neighbours.

use super::super::tokens::Token::{self, *};
use super::super::tokens::Which::Ordinal;
use super::Question;
use crate::game::Status;

/// None if some words can be taken in two ways.
pub fn settled(typed: &[Token], question: &Question) -> Option<Vec<Token>> {
    let has_one_pile = question.piles == 1;
    let is_an_article =
        |at: usize| typed[at] == Letter('a') && !is_a_name(&typed[..at], &typed[at + 1..], has_one_pile);
    let words: Vec<Token> = (0..typed.len()).filter(|&at| !is_an_article(at)).map(|at| typed[at]).collect();
    let mut rest = &words[..];
    let mut tokens = Vec::with_capacity(rest.len());
    loop {
        let m_plus_one = || question.largest_take?.checked_add(1).map(Number);
        let (meant, used): (&[Token], usize) = match (&tokens[..], rest) {
            (_, []) => return Some(tokens),
            (_, [Open, Letter('m'), Plus, Number(1), Close, ..]) => (&[m_plus_one()?], 5),
            ([.., Multiple | DividedBy], [Letter('m'), Plus, Number(1), ..]) => (&[m_plus_one()?], 3),
            // With takes of up to 3, "multiples of 3 + 1" may be the multiples of 4.
            ([.., Multiple], &[Number(step), Plus, Number(1), ..]) if Some(step) == question.largest_take => {
                return None;
            }
            // Vietnamese pupils write "k" for "not".
            ([] | [.., Letter(_)], [Letter('k'), Multiple, ..]) => return None,
            (_, [Same, Number(_) | Letter(_) | Minus, ..] | [Same, Open, Number(_), ..]) => (&[Equals], 1),
            (_, [Different, Number(_) | Letter(_), ..]) => (&[Not, Equals], 1),
            // "the parities are different"
            (_, [AnyParity, Different, ..]) => (&[Not, Same, AnyParity], 2),
            // In "each pile is 1 mod 4", the 1 is not the number of the pile.
            ([.., Each | AtLeastOne | AnyOne | Neither | Number(1)], [Pile(false), Number(_), ..]) => {
                (&[], 1)
            }
            (_, [No, Pile(_), ..]) if !has_one_pile => (&[Neither], 2),
            (_, [Which(Ordinal(1)), Pile(false), Verdict(_), ..]) => (&[Player(Status::Win)], 2),
            (_, [Which(Ordinal(2)), Pile(false), Verdict(_), ..]) => (&[Player(Status::Loss)], 2),
            (_, [But, Not, Number(_) | Multiple | Parity(_) | Power, ..]) => (&[Except], 2),
            ([.., Number(_) | Times | Xor], [Initial(_), ..]) => (&[Letter('p')], 1),
            (_, &[Initial(status), ..]) => (&[Verdict(status)], 1),
            // "4k is P, and the rest are N"
            ([.., Otherwise], [Letter('n')] | [Letter('n'), Stop]) => (&[Verdict(Status::Win)], 1),
            // "…and if it is not divisible, the first player wins"
            ([.., Not], [Multiple, Dash | Comma | Then | Verdict(_) | Player(_) | Me, ..]) => (&[], 1),
            (_, [Exactly | From, after @ ..]) if !matches!(after, [Number(_) | Pile(false), ..]) => (&[], 1),
            // {4k | k ∈ N}
            (
                [.., Number(_), Letter(_)] | [.., Letter(_), Plus | Dash, Number(_)] | [.., Open, Letter(_)],
                [Bar, Letter(_), ..],
            ) => (&[Colon], 1),
            (_, &[Open, Number(one), Plus, Number(other), Close, ..]) => {
                (&[Number(one.checked_add(other)?)], 5)
            }
            // 100 - n has the same divisors as n - 100.
            (
                _,
                &[Number(goal), Dash, size @ Letter(_), Multiple, ..]
                | &[Number(goal), Dash, size @ Letter(_), Not, Multiple, ..],
            ) if has_one_pile => (&[size, Minus, Number(goal)], 3),
            (_, [NotOf, ..]) => (&[Not, Multiple], 1),
            // The Vietnamese for "one pile" is read as one word.
            (_, [AtLeast, Pile(false), ..]) => (&[AtLeastOne], 2),
            (_, [Exactly, Pile(false), ..]) => (&[Exactly, Number(1)], 2),
            (_, [Different, ..]) => (&[Not, Same], 1),
            (_, [Each, Number(_) | Which(Ordinal(_)), ..]) if has_one_pile => (&[Every], 1),
            (_, [Every, Multiple, ..]) => (&[], 1),
            (
                [.., Number(_) | Xor, Letter(_)] | [.., Power | Multiple, Number(_)],
                [Without, Number(1), ..],
            ) => (&[Minus], 1),
            (_, [Without, Remainder, ..]) => (&[No], 1),
            (_, [Without, ..]) => (&[Except], 1),
            // "all but 1 and 3"
            ([.., Each] | [.., Each, Letter(_) | Pile(_) | Position], [But, ..]) => (&[Except], 1),
            // "leaves a remainder of 1"
            (_, [Leave, Remainder | Number(_), ..] | [Leave, Same | No, Remainder, ..]) => (&[], 1),
            ([.., Every], [Which(_), ..]) | (_, [Which(_), Pile(false), ..]) => (&rest[..1], 1),
            (_, [Which(Ordinal(1)), ..]) => (&[Player(Status::Win)], 1),
            (_, [Which(Ordinal(2)), ..]) => (&[Player(Status::Loss)], 1),
            _ => (&rest[..1], 1),
        };
        tokens.extend_from_slice(meant);
        rest = &rest[used..];
    }
}

/// True if the letter "a" names a pile. Else it is the English article, or the Vietnamese "ạ".
fn is_a_name(before: &[Token], after: &[Token], has_one_pile: bool) -> bool {
    match after {
        [Equals | DividedBy | Plus, ..] => true,
        _ if has_one_pile => false,
        [
            Letter(_) | Parity(_) | Same | Different | Not | Xor | Dash | Minus | MoreThan | LessThan
            | AtLeast | UpTo,
            ..,
        ]
        | [Comma | And, Letter(_), ..] => true,
        [Multiple | Power | Fibonacci | Prime | Square | Verdict(_) | Position | Pile(_) | Remainder, ..] => {
            false
        }
        _ => matches!(
            before,
            [.., Equals | Plus | Dash | Xor | MoreThan | LessThan] | [.., Letter(_), And | Comma]
        ),
    }
}
