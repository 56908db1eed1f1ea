//! The Grundy values of the sizes from 0 up, as they are typed.

use super::clauses::trimmed;
use super::lexicon::Lexicon;
use super::remarks::Remark;
use super::tokens::Token::{self, *};
use super::vocabulary::VALUE_WORDS;
use super::whole::{self, Reader};
use crate::text::numbers::{self, all_digits};
use crate::text::signs::as_seen;

/// A pattern is not continued further. No homework asks for so many values.
const MOST_CONTINUED: u64 = 100_000;

/// `count` values are asked for. A list may have another length, but a pattern is continued to just that many.
pub fn values(text: &str, count: u64) -> Option<Vec<u64>> {
    let text = as_seen(text);
    let digits = text.trim().trim_end_matches('.');
    if all_digits(digits) && digits.len() as u64 == count {
        return Some(digits.bytes().map(|digit| u64::from(digit - b'0')).collect());
    }
    // A plain list may be of any length.
    if let Ok(listed) = numbers::list(&text).map(|item| item.and_then(numbers::typed)).collect() {
        return Some(listed);
    }
    let continued = |period: &[u64]| {
        if count > MOST_CONTINUED {
            return None;
        }
        let length = usize::try_from(count).ok()?;
        Some(period.iter().copied().cycle().take(length).collect())
    };
    match whole::read(&ValueReader, &text)? {
        // One number may be all the digits run together.
        Values::Listed(values) => (values.len() > 1 || count == 1).then_some(values),
        Values::Dotted(values) if values.len() as u64 == count => Some(values),
        Values::Dotted(values) => {
            continued(Some(least_period(&values)).filter(|period| 2 * period.len() <= values.len())?)
        }
        Values::Repeating(values) => {
            // "0, 1, 0 repeating" may repeat three values, or two.
            let period = least_period(&values);
            (period.len() == values.len() || 2 * period.len() <= values.len()).then(|| continued(period))?
        }
        Values::Remainders(step) => continued(&Vec::from_iter(0..step.min(count).min(MOST_CONTINUED))),
    }
}

enum Values {
    Listed(Vec<u64>),
    /// A list that ends in dots. It goes on only if it has shown its period twice.
    Dotted(Vec<u64>),
    Repeating(Vec<u64>),
    /// `g(n) = n mod 5`
    Remainders(u64),
}

/// The shortest beginning that, repeated, gives all the values.
fn least_period(values: &[u64]) -> &[u64] {
    let length = (1..values.len()).find(|&length| values[length..] == values[..values.len() - length]);
    &values[..length.unwrap_or(values.len())]
}

struct ValueReader;

impl Reader for ValueReader {
    type Statement = Values;

    fn words(&self) -> &Lexicon {
        &VALUE_WORDS
    }

    fn statement(&self, tokens: &[Token]) -> Option<Values> {
        let tokens: Vec<Token> =
            tokens.iter().copied().filter(|token| !matches!(token, Open | Close)).collect();
        let stated = match *trimmed(&tokens) {
            [Letter(_), Equals | Colon, ref rest @ ..] | [Equals, ref rest @ ..] | ref rest => rest,
        };
        match *stated {
            [Letter(_), DividedBy, Number(step @ 1..)] => return Some(Values::Remainders(step)),
            [Letter(_)] if tokens.contains(&Equals) => return Some(Values::Remainders(u64::MAX)),
            _ => {}
        }
        let is_of_the_list = |token: &&Token| !matches!(token, Ellipsis | Repeating | Then);
        let (list, ending) = stated.split_at(stated.iter().take_while(is_of_the_list).count());
        let values = listed(trimmed(list))?;
        if !ending.iter().all(|token| token.is_break() || matches!(token, Ellipsis | Repeating | Then)) {
            return None;
        }
        match ending {
            [] => Some(Values::Listed(values)),
            _ if ending.contains(&Repeating) => Some(Values::Repeating(values)),
            _ => ending.contains(&Ellipsis).then_some(Values::Dotted(values)),
        }
    }

    fn allows(&self, _: &Values, remark: Remark) -> bool {
        matches!(remark, Remark::Verdict(_))
    }

    fn may_be_an_answer(&self, _: &[Token]) -> bool {
        false
    }
}

/// `0, 1, 2`, or `0 → 0, 1 → 1, 2 → 2` with every size in its place.
fn listed(tokens: &[Token]) -> Option<Vec<u64>> {
    let is_a_separator = |token: &Token| matches!(token, Comma | Semicolon | And);
    if tokens.windows(2).any(|pair| pair == [Comma, Comma]) {
        return None;
    }
    let items: Vec<Token> = tokens.iter().copied().filter(|token| !is_a_separator(token)).collect();
    let plain = items.iter().map(|token| if let Number(value) = token { Some(*value) } else { None });
    let paired = || {
        let pairs = items.chunks(3).zip(0..).map(|(pair, size)| match *pair {
            [Number(stated), Equals | Colon | Arrow | Dash, Number(value)] if stated == size => Some(value),
            _ => None,
        });
        pairs.collect()
    };
    plain.collect::<Option<Vec<u64>>>().or_else(paired).filter(|values| !values.is_empty())
}
