//! What a clause beside the statement says. Each part then decides whether it can stand beside its answer.

use super::moves::says_none;
use super::status::{self, Claim};
use super::surroundings::Clause;
use super::tokens::Token::{self, *};
use super::vocabulary::{MOVE_WORDS, STATUS_WORDS};
use crate::game::Status;

#[derive(Clone, Copy, PartialEq)]
pub enum Remark {
    Verdict(Ruling),
    /// "none", or "every move loses".
    NoMove,
    Move {
        has_numbers: bool,
        is_called_winning: bool,
    },
    /// Numbers with no verb of taking. They may be a move, or another answer.
    Numbers,
    /// A piece of working: "the nim-sum is 0", or "22 = 4*5 + 2".
    Fact,
    /// "a multiple of 4", said of whatever was named last.
    Description,
    /// "20 is a losing position". With no size, it is said of whatever was named last.
    LosingPosition(Option<u64>),
    /// "copy the opponent"
    Strategy,
    /// How play goes on, after "then" or "whatever".
    Sequel,
}

/// Who wins, and of whom that was said.
#[derive(Clone, Copy, PartialEq)]
pub struct Ruling {
    pub claim: Claim,
    pub subject: Subject,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    Nobody,
    Me,
    /// By the status that the position has if that player wins.
    Player(Status),
    /// "he" or "they" may be either player. The claim is as if it were the player to move.
    They,
}

/// None if the clause cannot be read.
pub fn remark(clause: &Clause<'_>) -> Option<Remark> {
    match *clause.tokens {
        [Verdict(Status::Loss), Position] | [Position, Verdict(Status::Loss)] => {
            return Some(Remark::LosingPosition(None));
        }
        [Number(size), Verdict(Status::Loss)] | [Number(size), Verdict(Status::Loss), Position] => {
            return Some(Remark::LosingPosition(Some(size)));
        }
        [Leave, Verdict(Status::Loss), Position]
        | [Leave, They | Opponent, Verdict(Status::Loss), Position] => {
            return Some(Remark::Fact);
        }
        _ => {}
    }
    if let Some(ruling) = status::ruling(&STATUS_WORDS.lexed(clause.words).tokens) {
        return Some(Remark::Verdict(ruling));
    }
    fact(clause)
        .or_else(|| strategy(clause.tokens))
        .or_else(|| a_move(&MOVE_WORDS.lexed(clause.words).tokens))
}

/// The one verdict of a clause that begins with unread words, as in "whatever you try you lose".
pub fn closing_verdict(clause: &Clause<'_>) -> Option<Remark> {
    const LONGEST: usize = 6;
    let tokens = STATUS_WORDS.lexed(clause.words).tokens;
    let mut starts = tokens.len().saturating_sub(LONGEST)..tokens.len();
    let (start, ruling) = starts.find_map(|start| Some((start, status::ruling(&tokens[start..])?)))?;
    let is_the_only_one = !tokens[..start].iter().any(|token| matches!(token, Verdict(_) | No | Not));
    is_the_only_one.then_some(Remark::Verdict(ruling))
}

fn fact(clause: &Clause<'_>) -> Option<Remark> {
    let tokens = clause.tokens;
    let is_a_property = |token: &Token| {
        matches!(token, Multiple | Remainder | DividedBy | Parity(_) | Same | Power | Fibonacci | Prime)
    };
    let is_a_subject = |token: &Token| {
        matches!(token, Number(_) | Letter(_) | Total | Quantity | Pile(_) | They | Leave | Position)
    };
    let is_an_operator = |token: &Token| matches!(token, Plus | Minus | Dash | Times | Divide | Colon | Xor);
    let is_a_link =
        |token: &Token| matches!(token, Equals | Not | MoreThan | LessThan | Comma | And | Opponent);
    let is_known = |token: &Token| {
        is_a_property(token) || is_a_subject(token) || is_an_operator(token) || is_a_link(token)
    };

    // "23 is 20 + 3" has lost its "is".
    let is_an_equation = tokens.contains(&Equals) || matches!(tokens, [Number(_), Number(_), ..]);
    let is_a_value = tokens.iter().any(|token| matches!(token, Quantity | Xor)) && tokens.last()?.is_number();
    let says_something = tokens.iter().any(is_a_property)
        || is_a_value
        || (is_an_equation && tokens.iter().any(is_an_operator));
    if !says_something || !tokens.iter().all(is_known) || matches!(tokens[0], Plus | Minus | Times | Divide) {
        return None;
    }
    let has_subject = clause.follows_so || is_a_subject(&tokens[0]) || matches!(tokens[0], Xor | Remainder);
    Some(if has_subject { Remark::Fact } else { Remark::Description })
}

fn strategy(tokens: &[Token]) -> Option<Remark> {
    let fits = |token: &Token| matches!(token, Strategy | Me | They | Opponent | Move | Pile(_));
    (tokens.contains(&Strategy) && tokens.iter().all(fits)).then_some(Remark::Strategy)
}

/// With no position at hand, this can tell only that the words are those of a move.
fn a_move(tokens: &[Token]) -> Option<Remark> {
    if says_none(tokens) || tokens == [Number(0)] {
        return Some(Remark::NoMove);
    }
    let is_foreign = |at: usize| match tokens[at] {
        Verdict(status) => status != Status::Win,
        Or => at == 0,
        Unknown | No | Not | If | Doubt | Label | MoreThan | LessThan | AtLeast | UpTo => true,
        _ => false,
    };
    let has_numbers = tokens.iter().any(|token| {
        matches!(token, Number(_) | Add | Times | Divide | Scale(_) | Halve | Factor(_) | Everything)
    });
    if (0..tokens.len()).any(is_foreign) || !(has_numbers || tokens.contains(&Take)) {
        return None;
    }
    let is_called_winning = tokens.contains(&Verdict(Status::Win));
    if !is_called_winning && !tokens.contains(&Take) {
        return Some(Remark::Numbers);
    }
    Some(Remark::Move { has_numbers, is_called_winning })
}
