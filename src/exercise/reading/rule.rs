//! A rule for which starts lose: a condition in the language of descriptions, or words such as "both odd".

use super::clauses::{are_breaks, split_breaks};
use super::lexicon::Lexicon;
use super::remarks::Remark;
use super::sizes::{self, SizeSet};
use super::tokens::Token::{self, *};
use super::vocabulary::RULE_WORDS;
use super::whole::{self, Reader};
use crate::game::Progression;
use crate::games::described::{Predicate, pile_names};

pub struct Rule {
    pub condition: Predicate,
    /// True for a list that ends. Its writer may have meant it to go on.
    pub may_be_examples: bool,
}

pub fn rule(text: &str, piles: usize) -> Option<Rule> {
    if let Ok(condition) = Predicate::new(text.trim().trim_end_matches('.'), piles) {
        return Some(Rule { condition, may_be_examples: false });
    }
    let as_sizes = || match sizes::sizes(text).filter(|_| piles == 1)? {
        SizeSet::Listed(sizes) if sizes.is_empty() => Some(("n < 0".to_owned(), false)),
        SizeSet::Listed(sizes) => {
            Some((format!("n in (0, {})", Vec::from_iter(sizes.iter().map(u64::to_string)).join(", ")), true))
        }
        SizeSet::ByRule(rules) => Some((among("n", &rules), rules.iter().any(|rule| rule.last < u64::MAX))),
    };
    let (condition, may_be_examples) =
        as_sizes().or_else(|| Some((whole::read(&RuleReader { piles }, text)?, false)))?;
    Some(Rule { condition: Predicate::new(&condition, piles).ok()?, may_be_examples })
}

struct RuleReader {
    piles: usize,
}

impl Reader for RuleReader {
    type Statement = String;

    fn words(&self) -> &Lexicon {
        &RULE_WORDS
    }

    fn statement(&self, tokens: &[Token]) -> Option<String> {
        in_words(tokens, self.piles)
    }

    fn allows(&self, _: &String, remark: Remark) -> bool {
        remark == Remark::Strategy
    }

    fn may_be_an_answer(&self, tokens: &[Token]) -> bool {
        tokens.iter().any(|token| matches!(token, Multiple | Parity(_) | Remainder))
    }
}

fn in_words(tokens: &[Token], piles: usize) -> Option<String> {
    let (names, mut tokens, mut of_each) = (pile_names(piles), split_breaks(tokens).1, false);
    // "both", "the two piles", "all three"
    while let [first, rest @ ..] = tokens
        && (*first == Each || *first == Number(piles as u64))
    {
        (tokens, of_each) = (rest, true);
    }
    let all_equal =
        |ending: &str| Vec::from_iter(names.iter().map(|name| format!("{name}{ending}"))).join(" == ");
    let (condition, rest) = match *tokens {
        [Same, AnyParity, ref rest @ ..] | [AnyParity, Same, ref rest @ ..] if piles > 1 => {
            (all_equal(" % 2"), rest)
        }
        [Same, ref rest @ ..] if piles > 1 => (all_equal(""), rest),
        [Xor, Same | Equals, Number(0), ref rest @ ..] | [Xor, Number(0), ref rest @ ..] => {
            (format!("xor(0, {}) == 0", names.join(", ")), rest)
        }
        [Power, Number(base), ref rest @ ..] if piles == 1 => (format!("is_power(n, {base})"), rest),
        [Parity(remainder), Total, ref rest @ ..] => (format!("total % 2 == {remainder}"), rest),
        [Total, ref rest @ ..] => sizes::rule(rest).map(|(rules, rest)| (among("total", &rules), rest))?,
        _ if of_each => {
            let (rules, rest) = sizes::rule(tokens)?;
            (
                Vec::from_iter(names.iter().map(|name| format!("({})", among(name, &rules)))).join(" and "),
                rest,
            )
        }
        _ => return None,
    };
    are_breaks(rest).then_some(condition)
}

fn among(name: &str, rules: &[Progression]) -> String {
    let clause = |&Progression { first, step, last }: &Progression| {
        let bound = if last < u64::MAX { format!(" <= {last}") } else { String::new() };
        format!("{first} <= {name}{bound} and {name} % {step} == {}", first % step)
    };
    Vec::from_iter(rules.iter().map(clause)).join(" or ")
}
