//! What to tell someone whose clause does not parse. A word is suggested only where it could stand.

use super::clauses::ends_clause;
use super::{Input, unexpected};
use crate::games::described::syntax::Body;
use crate::games::described::tokens::{KEYWORDS, Kind, Token};
use crate::games::mistake::{Mistake, likely};
use crate::text::language::{Phrase, phrase};

/// A clause seemed whole, and then went on with `rest`.
pub(super) fn overrun(body: &Body, clause: &[Token], rest: Input<'_>) -> Mistake {
    let first = &clause[0];
    let next = &rest[0];
    let openers: &[&str] = match &*next.text {
        "if" | "wins" => &["win", "lose", "draw", "first", "second"],
        ":" => &["first", "second"],
        _ => &["let", "win", "lose"],
    };
    if clause.len() == 1
        && let Some(likely) = likely(&first.text, openers.iter().copied())
    {
        return Mistake::at(first.column, phrase!("mistake-unknown-word", word = first.text)).and(likely);
    }
    let is_plain = |token: &Token| {
        token.kind != Kind::Sign || KEYWORDS.contains(&&*token.text) || ",.".contains(&token.text)
    };
    let mut whole = clause.iter().chain(rest.iter().take_while(|token| !ends_clause(token)));
    if first.kind == Kind::Name && first.text.chars().count() > 2 && whole.all(is_plain) {
        return Mistake::at(first.column, phrase!("mistake-plain-words"));
    }
    let may_follow: &[&str] = match body {
        Body::Rule(rule) if rule.sets.is_empty() => &["for", "if", "set", "and", "or"],
        Body::End { .. } => &["and", "or"],
        _ => &[],
    };
    // In a URL, `n+1` arrives as `n 1`.
    let may_lack_a_plus =
        next.kind == Kind::Number || next.kind == Kind::Name && next.text.chars().count() == 1;
    unexpected(next, phrase!("expected-clause-end"), may_follow)
        .and(may_lack_a_plus.then(|| phrase!("mistake-lost-plus")))
}

/// The answer to a word or a sign from some other language.
pub(super) fn habit(text: &str) -> Option<Phrase> {
    let instead = |written: &str| phrase!("habit-instead", written = written);
    Some(match text {
        "else" | "elif" | "then" | "otherwise" | "?" => phrase!("habit-else"),
        "step" | "by" => phrase!("habit-step"),
        "&" => instead("and"),
        "|" => instead("or"),
        "!" => instead("not"),
        "mod" => instead("n % 3"),
        "div" => instead("n / 3"),
        "xor" => instead("xor(a, b)"),
        "to" => instead("1..5"),
        _ => return None,
    })
}

/// Where a value should follow an operator, and that operator comes again.
pub(super) fn doubled(sign: &str) -> Option<Phrase> {
    match sign {
        "*" => Some(phrase!("habit-power")),
        "/" => Some(phrase!("habit-division")),
        _ => None,
    }
}
