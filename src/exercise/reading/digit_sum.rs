//! A digit sum as it is typed: in decimal or binary, and perhaps with its working.

use super::clauses::trimmed;
use super::lexicon::Lexicon;
use super::remarks::Remark;
use super::tokens::Numeral;
use super::tokens::Token::{self, *};
use super::vocabulary::SUM_WORDS;
use super::whole::{self, Reader};

pub fn digit_sum(text: &str) -> Option<Numeral> {
    whole::read(&SumReader, text)
}

struct SumReader;

impl Reader for SumReader {
    type Statement = Numeral;

    fn words(&self) -> &Lexicon {
        &SUM_WORDS
    }

    fn statement(&self, tokens: &[Token]) -> Option<Numeral> {
        let mut tokens = with_numerals(tokens);
        tokens.retain(|token| !matches!(token, Open | Close));
        // "xor = 2, which is not 0"
        let tokens = tokens.strip_prefix(&[Xor]).unwrap_or(&tokens);
        let (tokens, is_not_zero) = match trimmed(tokens) {
            [stated @ .., Not, Equals, last] | [stated @ .., Not, last] if is_zero(*last) => (stated, true),
            stated => (stated, false),
        };
        let fits = |at: usize| match tokens[at] {
            Plus | Xor => {
                at > 0
                    && matches!(
                        tokens[at - 1..],
                        [Token::Numeral(_) | Binary | Decimal, _, Token::Numeral(_) | Binary, ..]
                    )
            }
            Token::Numeral(_) | Equals | Arrow | Binary | Decimal => true,
            other => other.is_break(),
        };
        let sum = (0..tokens.len()).all(fits).then(|| result(tokens))??;
        (!is_not_zero || !is_zero(Token::Numeral(sum))).then_some(sum)
    }

    fn allows(&self, _: &Numeral, remark: Remark) -> bool {
        matches!(
            remark,
            Remark::Verdict(_)
                | Remark::LosingPosition(None)
                | Remark::Strategy
                | Remark::Move { is_called_winning: false, .. }
        )
    }

    fn may_be_an_answer(&self, tokens: &[Token]) -> bool {
        matches!(tokens, [Not | No, number] if number.is_number())
    }
}

fn is_zero(token: Token) -> bool {
    matches!(token, Token::Numeral(numeral) if numeral.decimal.or(numeral.binary) == Some(0))
}

/// Number words, and digits in brackets such as (0, 0, 1), become numerals.
fn with_numerals(mut rest: &[Token]) -> Vec<Token> {
    let mut tokens = Vec::with_capacity(rest.len());
    while let [first, after @ ..] = rest {
        // The star of a nimber, as in *3 + *7 = *4. Its digits are decimal.
        if let (Times, [Token::Numeral(nimber), after @ ..]) = (first, after)
            && !tokens.last().is_some_and(|last: &Token| last.is_number())
        {
            tokens.push(Token::Numeral(Numeral { binary: None, ..*nimber }));
            rest = after;
            continue;
        }
        let is_listed = |token: &&Token| matches!(token, Token::Numeral(_) | Comma | Semicolon);
        let inside = if *first == Open { after.iter().take_while(is_listed).count() } else { 0 };
        let digits = after[..inside]
            .iter()
            .filter_map(|token| if let Token::Numeral(digit) = token { Some(digit.decimal) } else { None });
        let bits =
            (inside > 1 && after.get(inside) == Some(&Close)).then(|| Numeral::of_bits(digits)).flatten();
        rest = if bits.is_some() { &after[inside + 1..] } else { after };
        tokens.push(match (bits, *first) {
            (Some(bits), _) => Token::Numeral(bits),
            (_, Number(value)) => Token::Numeral(Numeral::exactly(value)),
            // It leads to a conclusion, unless that is another numeral.
            (_, Arrow) if !after.first().is_some_and(|next| next.is_number()) => So,
            (_, token) => token,
        });
    }
    tokens
}

/// The numerals that stand alone before or after the working must agree. Those within it are not marked.
fn result(tokens: &[Token]) -> Option<Numeral> {
    let is_operator = |token: &Token| matches!(token, Plus | Xor);
    let working = tokens.iter().position(is_operator).zip(tokens.iter().rposition(is_operator));
    let is_result = |at: usize| working.is_none_or(|(first, last)| at + 1 < first || at > last + 1);
    let numerals = tokens.iter().enumerate().filter_map(|(at, token)| match token {
        Token::Numeral(numeral) if is_result(at) => Some(*numeral),
        _ => None,
    });
    let numerals: Vec<Numeral> = numerals.collect();
    // A line of working that no later line uses is another answer.
    let is_unused = |at: usize| match tokens[at..] {
        [Equals, found @ Token::Numeral(_), pause, ref later @ ..] => {
            pause.is_break() && later.iter().any(is_operator) && !is_result(at + 1) && !later.contains(&found)
        }
        _ => false,
    };
    if (0..tokens.len()).any(is_unused) {
        return None;
    }
    let shared = match (&numerals[..], tokens.contains(&Binary), tokens.contains(&Decimal)) {
        (&[only], true, false) if only.binary.is_some() || working.is_none() => {
            Numeral { decimal: None, ..only }
        }
        (&[only], false, true) => Numeral { binary: None, ..only },
        // Digits with commas and no brackets do not say which end is the lowest.
        ([_, _, _, ..], false, false) if !tokens.contains(&Equals) => return None,
        _ => numerals.into_iter().reduce(Numeral::shared_with)?,
    };
    shared.decimal.or(shared.binary).map(|_| shared)
}
