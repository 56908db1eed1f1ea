//! Where a statement stands among its premise and its reason.

use super::tokens::Token::{self, *};

/// The breaks at the start, and what follows them.
pub fn split_breaks(tokens: &[Token]) -> (&[Token], &[Token]) {
    tokens.split_at(tokens.iter().take_while(|token| token.is_break()).count())
}

/// The tokens up to a break or a reason, and the rest.
pub fn split_clause(tokens: &[Token]) -> (&[Token], &[Token]) {
    tokens.split_at(
        tokens.iter().take_while(|token| !token.is_break() && !matches!(token, Because | Or)).count(),
    )
}

/// True if what follows a statement leaves it standing.
///
/// After "because" anything does. After a mere comma, not what might be another answer, or take this one back.
pub fn is_reason(tokens: &[Token]) -> bool {
    let (breaks, rest) = split_breaks(tokens);
    let (clause, _) = split_clause(rest);
    match rest {
        [] | [Because, ..] | [Ellipsis] => true,
        [Leave | Arrow, Number(_) | Open, ..] | [Number(_), Leave, ..] => false,
        [Leave | Arrow, ..] => true,
        _ if breaks.is_empty() => false,
        _ if breaks.contains(&So) => true,
        [
            Or | If | Plus | Minus | Take | Add | Scale(_) | Halve | Divide | Times | From | Pile(_)
            | Which(_),
            ..,
        ] => false,
        [Me, Take, ..] | [Number(_), From | Pile(_) | Arrow, ..] | [Number(_), _, From, ..] => false,
        _ if clause.iter().take(3).any(|&token| matches!(token, Doubt | Divide | Factor(_) | Fold))
            || matches!(clause, [No | Not]) =>
        {
            false
        }
        _ => clause.len() >= 3 || !clause.iter().any(|token| token.is_number()),
    }
}

/// The same after a list, where one stray word may be another item: "0, 3, 6, x".
pub fn is_reason_after_a_list(tokens: &[Token]) -> bool {
    let (breaks, rest) = split_breaks(tokens);
    let is_stray = matches!(breaks, [Comma | Semicolon | And])
        && matches!(split_clause(rest).0, [Unknown | Variable | Times]);
    !is_stray && is_reason(tokens)
}

/// What may be a conclusion, as in "16 is a multiple of 4, so I lose". With each, whether "so" leads to it.
pub fn conclusions(
    tokens: &[Token],
    is_an_answers: fn(Token) -> bool,
) -> impl Iterator<Item = (&[Token], bool)> {
    const MOST: usize = 12;
    let premise = tokens
        .iter()
        .enumerate()
        .take_while(|&(index, &token)| {
            !is_an_answers(token) && !matches!(token, Doubt | If | Or) && (token != Because || index == 0)
        })
        .count();
    let ends = (1..premise).filter(|&end| tokens[end].is_break() && !tokens[end - 1].is_break()).take(MOST);
    ends.filter_map(|end| {
        let (breaks, rest) = split_breaks(&tokens[end..]);
        let is_argued = breaks.contains(&So)
            || tokens[0] == Because
            || tokens[..end].iter().any(|token| token.is_number());
        is_argued.then_some((rest, breaks.contains(&So)))
    })
}
