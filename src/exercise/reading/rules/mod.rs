//! Rules for which starts lose, and sets of sizes, as pupils write them. One grammar reads both.
//!
//! `pieces` cuts the tokens into phrases. Then `cases` pairs who wins with when, `clauses` gives each class its
//! subject, and `joining` decides what "and" means. Each gives None where the words can be taken in two ways.

mod cases;
mod class;
mod classes;
mod clauses;
mod condition;
mod forms;
mod joining;
mod lists;
mod pieces;
mod senses;
mod sets;
mod terms;

use self::class::Class;
use self::condition::{Condition, HowMany};
use self::pieces::Piece;
use super::lexicon::Lexicon;
use super::remarks::Remark;
use super::tokens::Token::{self, *};
use super::vocabulary::RULE_WORDS;
use super::whole::{self, Reader};
use crate::error::{Code, Error, Result};
use crate::game::{Progression, Status};
use crate::games::Game;
use crate::games::described::{Predicate, model};
use crate::text::language::phrase;
use crate::text::numbers;

/// What the answer is an answer to.
#[derive(Clone, Copy)]
pub struct Question {
    piles: usize,
    /// The m of "multiples of m + 1".
    largest_take: Option<u64>,
    asked: Asked,
}

#[derive(Clone, Copy, PartialEq)]
enum Asked {
    /// All the starts that lose. To say which win is an answer too.
    Losses,
    /// Some of the starts with this status, or any numbers.
    Starts(Option<Status>),
}

impl Question {
    pub fn losses(game: &Game, piles: usize) -> Self {
        Self { piles, largest_take: game.largest_take(), asked: Asked::Losses }
    }

    pub fn starts(status: Option<Status>) -> Self {
        Self { piles: 1, largest_take: None, asked: Asked::Starts(status) }
    }
}

pub struct Rule {
    pub condition: Predicate,
    /// True if its writer may have meant something a little different, as with a list that ends.
    pub is_loosely_put: bool,
}

pub enum SizeSet {
    /// In the order given.
    Listed(Vec<u64>),
    /// No two of them share a size. One with no stated end goes on to `u64::MAX`.
    ByRule(Vec<Progression>),
}

/// Reads words, or a condition in the language of descriptions. The error is what that language finds wrong.
pub fn rule(text: &str, question: &Question) -> Result<Rule> {
    let formal = match Predicate::new(text.trim().trim_end_matches('.'), question.piles) {
        Ok(formal) => formal,
        Err(mistake) => return in_words(text, question).ok_or(mistake),
    };
    // A pupil's `a ^ b` is a nim-sum, and `n % 7 == 0 and n % 7 == 2` is two lists.
    let has_xor = question.piles > 1 && text.contains('^');
    let may_be_two_lists = matches!(formal.condition, model::Condition::All(_));
    let in_words = if has_xor || may_be_two_lists { in_words(text, question) } else { None };
    Ok(match in_words {
        Some(rule) if has_xor || matches!(rule.condition.condition, model::Condition::Any(_)) => rule,
        _ => Rule { condition: formal, is_loosely_put: false },
    })
}

/// A caller's own condition for "the player to move loses", in the words that a pupil may use.
pub fn claim(text: &str, game: &Game, piles: usize) -> Result<Predicate> {
    match rule(text, &Question::losses(game, piles)) {
        Ok(rule) => Ok(rule.condition),
        Err(mistake) if text.contains(['=', '<', '>', '%', '(']) => Err(mistake),
        // Advice on operators would not help someone who wrote words.
        Err(_) => Err(Error::new(Code::InvalidField, phrase!("claim-unreadable"))),
    }
}

fn in_words(text: &str, question: &Question) -> Option<Rule> {
    let pieces = whole::read(question, text)??;
    let condition = cases::asked_starts(&pieces, question)?;
    let class = condition.class();
    let is_a_short_list = class.as_ref().is_some_and(|class| class.ends() || class.clone().negated().ends());
    let written = class.map_or_else(|| condition.written(), |class| class.written("n"));
    Some(Rule {
        condition: Predicate::new(&written, question.piles).ok()?,
        is_loosely_put: is_a_short_list || pieces.contains(&Piece::HowMany(HowMany::One)),
    })
}

pub fn sizes(text: &str, question: &Question) -> Option<SizeSet> {
    // A plain list may be of any length.
    let plain =
        numbers::list(text).map(|item| item.and_then(numbers::typed)).collect::<std::result::Result<_, _>>();
    if let Ok(listed) = plain {
        return Some(SizeSet::Listed(listed));
    }
    let pieces = whole::read(question, text)??;
    match Condition::class(&cases::asked_starts(&pieces, question)?)? {
        Class::Listed(sizes) => Some(SizeSet::Listed(sizes)),
        class => match class.set()?.0 {
            parts if parts.is_empty() => Some(SizeSet::Listed(Vec::new())),
            parts => Some(SizeSet::ByRule(parts)),
        },
    }
}

impl Reader for Question {
    /// None for words that can be taken in two ways.
    type Statement = Option<Vec<Piece>>;

    fn words(&self) -> &Lexicon {
        &RULE_WORDS
    }

    fn statement(&self, tokens: &[Token]) -> Option<Self::Statement> {
        let Some(tokens) = senses::settled(tokens, self) else { return Some(None) };
        pieces::pieces(&tokens, self.piles).map(Some)
    }

    fn allows(&self, _: &Self::Statement, remark: Remark) -> bool {
        matches!(remark, Remark::Strategy | Remark::Move { has_numbers: false, .. })
    }

    fn may_be_an_answer(&self, tokens: &[Token]) -> bool {
        let names_a_class = |token: &Token| {
            matches!(token, Multiple | Parity(_) | Remainder | DividedBy | Power | Fibonacci | Prime | Same)
        };
        tokens.iter().any(names_a_class)
            || tokens.windows(2).any(|pair| matches!(pair, [Number(_), Letter(_)]))
    }
}
