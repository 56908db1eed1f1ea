//! Numbers and conditions, with Python's precedence. Only a bracket recurses.

use winnow::combinator::{alt, delimited, opt, peek, preceded, repeat, separated};
use winnow::prelude::*;

use super::clauses::step;
use super::hints::doubled;
use super::{Input, Parsed, expect, name, refuse, sign, unexpected};
use crate::games::described::model::{Binary, Comparison};
use crate::games::described::syntax::{Expr, Node};
use crate::games::described::tokens::Kind;
use crate::games::mistake::Mistake;
use crate::text::language::phrase;

pub(super) fn expression(input: &mut Input<'_>) -> Parsed<Expr> {
    let conjunction = separated(1.., negation, sign("and")).map(|parts| joined(parts, Node::And));
    separated(1.., conjunction, sign("or")).map(|parts| joined(parts, Node::Or)).parse_next(input)
}

/// What a pile becomes. A leading operator has the pile before it.
pub(super) fn alternative(input: &mut Input<'_>) -> Parsed<Expr> {
    let is_led = ["+", "-", "*", "/", "%", "^"].contains(&&*input[0].text);
    if is_led {
        sum(Some(Expr { column: input[0].column, node: Node::ThePile }), input)
    } else {
        expression(input)
    }
}

pub(super) fn arguments(input: &mut Input<'_>) -> Parsed<Vec<Expr>> {
    let mut parts: Vec<Expr> =
        preceded(sign("("), separated(1.., expression, sign(","))).parse_next(input)?;
    if parts.len() == 1 && input[0].text == "for" {
        let item = parts.remove(0);
        let steps = repeat(1.., step).parse_next(input)?;
        parts.push(Expr { column: item.column, node: Node::Loop(Box::new(item), steps) });
    }
    expect(")").parse_next(input).map(|()| parts)
}

fn joined(mut parts: Vec<Expr>, node: fn(Vec<Expr>) -> Node) -> Expr {
    if parts.len() == 1 { parts.remove(0) } else { Expr { column: parts[0].column, node: node(parts) } }
}

fn chained<T>(first: Expr, rest: Vec<(T, Expr)>, node: fn(Box<Expr>, Vec<(T, Expr)>) -> Node) -> Expr {
    if rest.is_empty() { first } else { Expr { column: first.column, node: node(Box::new(first), rest) } }
}

fn negation(input: &mut Input<'_>) -> Parsed<Expr> {
    let column = input[0].column;
    let (nots, negated): (usize, Expr) = (repeat(0.., sign("not")), comparison).parse_next(input)?;
    let not = |negated| Expr { column, node: Node::Not(Box::new(negated)) };
    Ok(match nots {
        0 => negated,
        _ if nots % 2 == 1 => not(negated),
        _ => not(not(negated)),
    })
}

fn comparison(input: &mut Input<'_>) -> Parsed<Expr> {
    let operator = alt((
        alt((sign("=="), sign("="))).value(Comparison::Equal),
        sign("!=").value(Comparison::Unequal),
        sign("<").value(Comparison::Less),
        sign("<=").value(Comparison::AtMost),
        sign(">").value(Comparison::Greater),
        sign(">=").value(Comparison::AtLeast),
    ));
    let first = sum(None, input)?;
    if let Some((not, ())) = opt((opt(sign("not")), sign("in"))).parse_next(input)? {
        let column = first.column;
        let items = preceded(peek(expect("(")), arguments).parse_next(input)?;
        let among = Expr { column, node: Node::Among(Box::new(first), items) };
        return Ok(if not.is_some() { Expr { column, node: Node::Not(Box::new(among)) } } else { among });
    }
    let rest = repeat(0.., (operator, |input: &mut Input<'_>| sum(None, input))).parse_next(input)?;
    Ok(chained(first, rest, Node::Compare))
}

/// Here and below, `first` is an operand that is understood and not written.
fn sum(first: Option<Expr>, input: &mut Input<'_>) -> Parsed<Expr> {
    let operator = alt((sign("+").value(Binary::Add), sign("-").value(Binary::Subtract)));
    let first = product(first, input)?;
    let rest = repeat(0.., (operator, |input: &mut Input<'_>| product(None, input))).parse_next(input)?;
    Ok(chained(first, rest, Node::Chain))
}

fn product(first: Option<Expr>, input: &mut Input<'_>) -> Parsed<Expr> {
    let operator = alt((
        sign("*").value(Binary::Multiply),
        sign("/").value(Binary::Divide),
        sign("%").value(Binary::Remainder),
    ));
    let first = tower(first, input)?;
    let operand = |input: &mut Input<'_>| match doubled(&input[0].text) {
        Some(hint) => refuse(unexpected(&input[0], phrase!("expected-value"), &[]).and(hint)),
        None => tower(None, input),
    };
    let rest = repeat(0.., (operator, operand)).parse_next(input)?;
    Ok(chained(first, rest, Node::Chain))
}

fn tower(first: Option<Expr>, input: &mut Input<'_>) -> Parsed<Expr> {
    let column = input[0].column;
    let base = first.map_or_else(|| signed(input), |first| Ok((false, first)))?;
    let mut parts: Vec<(bool, Expr)> = repeat(0.., preceded(sign("^"), signed)).parse_next(input)?;
    if parts.is_empty() && !base.0 {
        return Ok(base.1);
    }
    parts.insert(0, base);
    Ok(Expr { column, node: Node::Tower(parts) })
}

fn signed(input: &mut Input<'_>) -> Parsed<(bool, Expr)> {
    let signs = repeat(0.., alt((sign("-").value(true), sign("+").value(false))));
    (signs.fold(|| false, |negative, minus| negative != minus), atom).parse_next(input)
}

fn atom(input: &mut Input<'_>) -> Parsed<Expr> {
    let token = &input[0];
    let column = input[0].column;
    let node = match token.kind {
        Kind::Number => {
            *input = &input[1..];
            let too_large = |_| refuse(Mistake::at(column, phrase!("mistake-too-large")).past_a_limit());
            Node::Number(token.text.parse().or_else(too_large)?)
        }
        Kind::Name => match (name, opt(arguments)).parse_next(input)? {
            (name, Some(arguments)) => Node::Call(name, arguments),
            (name, None) => Node::Name(name.text),
        },
        _ if token.text == "(" => {
            let mut items = arguments(input)?;
            if items.len() == 1 && input[0].text != "[" {
                items.remove(0).node
            } else {
                Node::Item(
                    items,
                    Box::new(delimited(expect("["), expression, expect("]")).parse_next(input)?),
                )
            }
        }
        _ => return refuse(unexpected(token, phrase!("expected-value"), &[])),
    };
    Ok(Expr { column, node })
}
