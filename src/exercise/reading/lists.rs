//! Lists whose items the grammar does not know: vertices and starts.

use super::latex::printed;
use super::tokens::Token;
use super::vocabulary::{RULE_WORDS, is_label};
use super::{Question, SizeSet, sizes};
use crate::game::Status;
use crate::text::signs::as_seen;

/// The ways to split a list into names, the coarsest first.
pub fn splits(text: &str) -> [Vec<String>; 5] {
    let by = |is_separator: fn(char) -> bool| {
        let is_name = |item: &&str| {
            !item.is_empty() && (item.len() > 5 || RULE_WORDS.exact_tokens(item) != [Token::And])
        };
        text.split(is_separator).map(str::trim).filter(is_name).map(str::to_owned).collect()
    };
    let bracketed = text.split_inclusive(')').filter(|group| !group.trim().is_empty());
    let bracketed = bracketed.map(|group| {
        group
            .rfind('(')
            .filter(|&open| is_label(&group[..open]))
            .map_or(group, |open| &group[open..])
            .to_owned()
    });
    [
        bracketed.collect(),
        by(|sign| matches!(sign, ';' | '\n')),
        by(|sign| matches!(sign, ';' | '\n' | ',')),
        text.split([';', '\n', ' '])
            .map(|item| item.trim_matches([',', '\r']))
            .filter(|item| !item.is_empty())
            .map(str::to_owned)
            .collect(),
        by(|sign| matches!(sign, ';' | ',') || sign.is_whitespace()),
    ]
}

/// Lists of `width` numbers each, with or without brackets. They may be said to have this `status`.
///
/// A rule is read up to `most` members.
pub fn tuples(
    text: &str,
    width: usize,
    status: Option<Status>,
    (largest, most): (u64, usize),
) -> Option<Vec<Vec<u64>>> {
    let text = &printed(text);
    let text =
        if width > 1 { as_seen(text).replace(['(', ')', '[', ']'], " ").into() } else { as_seen(text) };
    let numbers = match sizes(&text, &Question::starts(status))? {
        SizeSet::Listed(numbers) => numbers,
        SizeSet::ByRule(rules) if width == 1 => {
            rules.iter().flat_map(|rule| rule.within(1, largest).members()).take(most).collect()
        }
        SizeSet::ByRule(_) => return None,
    };
    numbers.len().is_multiple_of(width).then(|| numbers.chunks(width).map(<[_]>::to_vec).collect())
}
