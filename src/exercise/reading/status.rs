//! Who wins, as it is typed.

use super::clauses::{conclusions, is_reason, split_breaks, split_clause};
use super::tokens::Token::{self, *};
use super::vocabulary::STATUS_WORDS;
use crate::game::Status;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub status: Status,
    /// "I can't win" is a loss, unless the game is a draw.
    pub is_by_denial: bool,
}

pub fn status(text: &str) -> Option<Claim> {
    let tokens = without_a_length(&STATUS_WORDS.tokens(text));
    let is_an_answers = |token| matches!(token, Verdict(_) | Player(_));
    answer(&tokens).or_else(|| conclusions(&tokens, is_an_answers).find_map(|(rest, _)| answer(rest)))
}

/// "wins in 2 moves" says the same as "wins".
fn without_a_length(mut rest: &[Token]) -> Vec<Token> {
    let mut kept = Vec::with_capacity(rest.len());
    loop {
        rest = match (kept.last(), rest) {
            (_, []) => return kept,
            (
                Some(Verdict(_) | Player(_)),
                [Number(_), Move, rest @ ..] | [Unknown | Number(_), Number(_), Move, rest @ ..],
            )
            | (_, [Move, rest @ ..]) => rest,
            (_, [token, rest @ ..]) => {
                kept.push(*token);
                rest
            }
        };
    }
}

fn answer(tokens: &[Token]) -> Option<Claim> {
    let tokens = match split_breaks(tokens).1 {
        [No | Not, Comma, rest @ ..] | [No, rest @ ..]
            if rest.first() == Some(&Me) || tokens.get(1) == Some(&Comma) =>
        {
            rest
        }
        tokens => tokens,
    };
    let (first, mut rest) = split_clause(tokens);
    let mut first = first.to_vec();
    let (breaks, after) = split_breaks(rest);
    let (second, after) = split_clause(after);
    let is_label = matches!(breaks, [Colon | Dash]);
    match (&first[..], second) {
        // "The one who starts, wins", and "winner: the second player".
        ([Player(_)] | [Me, Player(_)], [Verdict(_)] | [Not, Verdict(_)] | [Me, Verdict(_)]) => {
            (first, rest) = ([&first, second].concat(), after)
        }
        ([Verdict(Status::Win)], [Player(_)]) if is_label => {
            (first, rest) = ([&first, second].concat(), after)
        }
        ([Verdict(_)], [Player(_)]) if is_label => return None,
        _ => {}
    }
    let claim = statements(&first)?;
    loop {
        let (next, after) = split_clause(split_breaks(rest).1);
        match statements(next).filter(|_| !next.contains(&They)) {
            Some(other) if other.status == claim.status => rest = after,
            Some(_) => return None,
            None => return is_apart(&first, next, rest).then_some(claim),
        }
    }
}

/// True if `rest`, whose first clause is `next`, cannot be the other half of the statement.
fn is_apart(statement: &[Token], next: &[Token], rest: &[Token]) -> bool {
    let has_verdict = |clause: &[Token]| clause.iter().any(|token| matches!(token, Verdict(_)));
    let has_player = statement.iter().any(|token| matches!(token, Player(_) | Me));
    match next {
        _ if !has_verdict(statement) && has_verdict(next) => false,
        [Player(Status::Loss), ..] if !has_player && next.len() < 4 => false,
        // A move, beside the verdict.
        [Number(_)] | [Number(_), Unknown] | [No] => split_breaks(rest).1.len() == next.len(),
        _ => is_reason(rest),
    }
}

/// Several in a row must agree.
fn statements(mut clause: &[Token]) -> Option<Claim> {
    let mut agreed: Option<Claim> = None;
    while !clause.is_empty() {
        let second = |is: fn(&Token) -> bool| (0..clause.len()).filter(|&at| is(&clause[at])).nth(1);
        let ends = [
            second(|token| matches!(token, Verdict(_))),
            second(|token| matches!(token, Player(_) | Opponent)),
        ];
        let (one, rest) = clause.split_at(ends.into_iter().flatten().min().unwrap_or(clause.len()));
        let claim =
            statement(one).filter(|claim| agreed.is_none_or(|agreed| agreed.status == claim.status))?;
        (agreed, clause) = (agreed.or(Some(claim)), rest);
    }
    agreed
}

/// At most one player, one verdict and one negation.
fn statement(tokens: &[Token]) -> Option<Claim> {
    let (mut player, mut verdict, mut negation) = (None, None, None);
    for (at, &token) in tokens.iter().enumerate() {
        match token {
            Verdict(status) => verdict = Some(status),
            Player(status) => player = Some(status),
            Opponent => player = Some(Status::Loss),
            // In "not the first player wins" it is not the verdict that is denied.
            No | Not
                if negation.is_none() && !matches!(tokens.get(at + 1), Some(Player(_) | Opponent | Me)) =>
            {
                negation = Some(token)
            }
            Me | They => {}
            _ => return None,
        }
    }
    let for_player = match (verdict, negation) {
        (None, None) if player.is_some() && matches!(tokens, [Player(_)]) => Status::Win,
        (Some(status), None) => status,
        (Some(Status::Win), Some(_)) => Status::Loss,
        (Some(Status::Loss), Some(Not)) => Status::Win,
        _ => return None,
    };
    let status = if player == Some(Status::Loss) { for_player.other() } else { for_player };
    Some(Claim { status, is_by_denial: negation.is_some() })
}
