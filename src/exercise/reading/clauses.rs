//! Cuts a row of tokens at its breaks.

use super::tokens::Token;

/// The breaks at the start, and what follows them.
pub fn split_breaks(tokens: &[Token]) -> (&[Token], &[Token]) {
    tokens.split_at(tokens.iter().take_while(|token| token.is_break()).count())
}

/// The tokens up to the first break, and the rest.
pub fn split_clause(tokens: &[Token]) -> (&[Token], &[Token]) {
    tokens.split_at(tokens.iter().take_while(|token| !token.is_break()).count())
}

pub fn are_breaks(tokens: &[Token]) -> bool {
    tokens.iter().all(|token| token.is_break())
}

/// The tokens without the breaks at either end.
pub fn trimmed(tokens: &[Token]) -> &[Token] {
    let rest = split_breaks(tokens).1;
    &rest[..rest.len() - rest.iter().rev().take_while(|token| token.is_break()).count()]
}
