//! Who wins, as it is typed.

use super::clauses::{split_breaks, split_clause, trimmed};
use super::lexicon::Lexicon;
use super::remarks::{Remark, Ruling, Subject};
use super::tokens::Token::{self, *};
use super::vocabulary::STATUS_WORDS;
use super::whole::{self, Reader};
use crate::game::Status;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub status: Status,
    /// "I can't win" is a loss, unless the game is a draw.
    pub is_by_denial: bool,
}

pub fn status(text: &str) -> Option<Claim> {
    Some(whole::read(&StatusReader, text)??.claim)
}

struct StatusReader;

impl Reader for StatusReader {
    /// None for a statement that can be taken both ways.
    type Statement = Option<Ruling>;

    fn words(&self) -> &Lexicon {
        &STATUS_WORDS
    }

    fn statement(&self, tokens: &[Token]) -> Option<Option<Ruling>> {
        let tokens = without_a_length(trimmed(tokens));
        let (first, rest) = split_clause(&tokens);
        let (breaks, second) = split_breaks(rest);
        let is_label = matches!(breaks, [Colon | Dash]);
        let is_one_clause = match (first, second) {
            (_, []) => true,
            // "The one who starts, wins"
            ([Player(_)] | [Me, Player(_)], [Verdict(_)] | [Not, Verdict(_)]) if is_label => true,
            ([Player(_)] | [Me, Player(_)], [Verdict(_)] | [Not | Me, Verdict(_)]) if breaks == [Comma] => {
                true
            }
            // "I go first and win"
            ([Me, Player(_)], [Verdict(_)]) => breaks == [And],
            // "winner: the second player"
            ([Verdict(Status::Win)], [Player(_)]) => is_label,
            // "loss: the second player" may name the winner or the loser.
            ([Verdict(_)], [Player(_)]) if is_label => return Some(None),
            _ => false,
        };
        if !is_one_clause {
            return None;
        }
        // "No I lose"
        let first = if matches!(first, [No, Me, ..]) { &first[1..] } else { first };
        ruling(&[first, second].concat()).map(Some)
    }

    fn allows(&self, statement: &Option<Ruling>, remark: Remark) -> bool {
        let Some(Ruling { claim, subject }) = *statement else { return false };
        match remark {
            Remark::Verdict(other) if other.subject == Subject::They => match subject {
                Subject::Me | Subject::Player(Status::Loss) => other.claim.status.other() == claim.status,
                Subject::Player(_) | Subject::They => other.claim.status == claim.status,
                Subject::Nobody => false,
            },
            Remark::Verdict(other) => {
                other.claim.status == claim.status
                    || (other.claim.is_by_denial && claim.status == Status::Draw)
            }
            Remark::NoMove => claim.status != Status::Win,
            Remark::Move { is_called_winning, .. } => !is_called_winning || claim.status == Status::Win,
            Remark::LosingPosition(size) => size.is_none() && claim.status == Status::Loss,
            Remark::Numbers | Remark::Fact | Remark::Description | Remark::Strategy | Remark::Sequel => true,
        }
    }

    fn may_be_an_answer(&self, tokens: &[Token]) -> bool {
        tokens.iter().any(|token| matches!(token, Verdict(_)))
    }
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

/// Reads one clause. If it has several verdicts, they must agree.
pub fn ruling(clause: &[Token]) -> Option<Ruling> {
    let clause = without_a_length(clause);
    let mut clause = &clause[..];
    let mut agreed: Option<Ruling> = None;
    while !clause.is_empty() {
        let second = |is: fn(&Token) -> bool| (0..clause.len()).filter(|&at| is(&clause[at])).nth(1);
        let ends = [
            second(|token| matches!(token, Verdict(_))),
            second(|token| matches!(token, Player(_) | Opponent)),
        ];
        let (one, rest) = clause.split_at(ends.into_iter().flatten().min().unwrap_or(clause.len()));
        let next = one_ruling(one)?;
        if agreed.get_or_insert(next).claim.status != next.claim.status {
            return None;
        }
        clause = rest;
    }
    agreed
}

/// At most one player, one verdict and one negation.
fn one_ruling(tokens: &[Token]) -> Option<Ruling> {
    let mut player = None;
    let mut verdict = None;
    let mut negation = None;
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
            Initial(status) if tokens.len() == 1 => verdict = Some(status),
            Chance if negation.is_some() => verdict = verdict.or(Some(Status::Win)),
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
    let subject = match player {
        Some(player) => Subject::Player(player),
        None if tokens.contains(&Me) => Subject::Me,
        None if tokens.contains(&They) => Subject::They,
        None => Subject::Nobody,
    };
    Some(Ruling { claim: Claim { status, is_by_denial: negation.is_some() }, subject })
}
