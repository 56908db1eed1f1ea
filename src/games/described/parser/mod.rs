//! The grammar of descriptions. It knows nothing of what names mean.

mod clauses;
mod expressions;
mod hints;

use winnow::error::{ErrMode, ParserError};
use winnow::prelude::*;
use winnow::token::any;

use super::syntax::{Clause, Expr, Name};
use super::tokens::{Kind, Token};
use crate::error::excerpt;
use crate::games::mistake::{Mistake, likely};
use crate::text::language::{Phrase, phrase};

/// Always ends with the end token, which no parser takes.
type Input<'a> = &'a [Token];
/// Only `sign` and `word` backtrack. Every other failure is a cut, with its mistake.
type Parsed<T> = ModalResult<T, Failure>;

#[derive(Debug)]
struct Failure(Option<Mistake>);

impl ParserError<Input<'_>> for Failure {
    type Inner = Self;

    fn from_input(_: &Input<'_>) -> Self {
        Self(None)
    }

    fn into_inner(self) -> Result<Self, Self> {
        Ok(self)
    }
}

pub fn parse(tokens: Input<'_>) -> Result<Vec<Clause>, Mistake> {
    whole(tokens, clauses::clauses)
}

pub fn parse_condition(tokens: Input<'_>) -> Result<Expr, Mistake> {
    whole(tokens, expressions::expression)
}

fn whole<T>(mut tokens: Input<'_>, parser: fn(&mut Input<'_>) -> Parsed<T>) -> Result<T, Mistake> {
    let parsed =
        parser(&mut tokens).map_err(|failure| failure.into_inner().ok().and_then(|failure| failure.0));
    match parsed {
        Ok(parsed) if tokens.iter().all(|token| token.kind == Kind::End || token.text == ";") => Ok(parsed),
        Err(Some(mistake)) => Err(mistake),
        _ => Err(unexpected(&tokens[0], phrase!("expected-clause-end"), &["and", "or"])),
    }
}

fn sign<'a>(text: &'static str) -> impl Parser<Input<'a>, (), ErrMode<Failure>> {
    any.verify(move |token: &Token| token.kind == Kind::Sign && token.text == text).void()
}

fn expect<'a>(text: &'static str) -> impl Parser<Input<'a>, (), ErrMode<Failure>> {
    move |input: &mut Input<'a>| {
        let next = &input[0];
        sign(text)
            .parse_next(input)
            .or_else(|_| refuse(unexpected(next, phrase!("expected-sign", sign = text), &[text])))
    }
}

/// One that is special only where it stands.
fn word<'a>(text: &'static str) -> impl Parser<Input<'a>, (), ErrMode<Failure>> {
    any.verify(move |token: &Token| token.kind == Kind::Name && token.text == text).void()
}

fn expect_word<'a>(text: &'static str) -> impl Parser<Input<'a>, (), ErrMode<Failure>> {
    move |input: &mut Input<'a>| {
        let next = &input[0];
        word(text).parse_next(input).or_else(|_| expect(text).parse_next(&mut std::slice::from_ref(next)))
    }
}

impl From<&Token> for Name {
    fn from(token: &Token) -> Self {
        Self { text: token.text.clone(), column: token.column, has_capital: token.has_capital }
    }
}

fn name(input: &mut Input<'_>) -> Parsed<Name> {
    match input {
        [token @ Token { kind: Kind::Name, .. }, rest @ ..] => {
            let name = token.into();
            *input = rest;
            Ok(name)
        }
        _ => refuse(unexpected(&input[0], phrase!("expected-name"), &[])),
    }
}

fn refuse<T>(mistake: Mistake) -> Parsed<T> {
    Err(ErrMode::Cut(Failure(Some(mistake))))
}

fn unexpected(token: &Token, expected: Phrase, words: &[&str]) -> Mistake {
    let found = match token.kind {
        Kind::End => phrase!("found-end"),
        _ => phrase!("found-text", text = excerpt(&token.text)),
    };
    let likely = if token.kind == Kind::Name { likely(&token.text, words.iter().copied()) } else { None };
    Mistake::at(token.column, expected).and(found).and(hints::habit(&token.text).or(likely))
}
