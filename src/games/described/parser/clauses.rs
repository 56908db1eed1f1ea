//! Rules, memory and ends.

use winnow::combinator::{alt, delimited, opt, preceded, repeat, separated, separated_pair};
use winnow::prelude::*;

use super::expressions::{alternative, arguments, expression};
use super::{Input, Parsed, expect, name, refuse, sign, unexpected};
use crate::games::described::syntax::{Assignment, Body, Clause, Expr, Head, Node, Rule, Step, Values};
use crate::games::described::tokens::{KEYWORDS, Kind, Token, tidy};
use crate::games::mistake::{Mistake, likely};
use crate::text::language::{Phrase, phrase};

pub(super) fn clauses(input: &mut Input<'_>) -> Parsed<Vec<Clause>> {
    let mut clauses = Vec::new();
    loop {
        repeat::<_, _, (), _, _>(0.., sign(";")).parse_next(input)?;
        if input[0].kind == Kind::End {
            return Ok(clauses);
        }
        let (body, tokens) = body.with_taken().parse_next(input)?;
        if !ends_clause(&input[0]) {
            return refuse(overrun(tokens, &input[0]));
        }
        clauses.push(Clause { text: tidy(tokens), body });
    }
}

fn ends_clause(token: &Token) -> bool {
    token.kind == Kind::End || token.text == ";"
}

/// A clause seemed whole, and then went on.
fn overrun(clause: &[Token], next: &Token) -> Mistake {
    if let [word] = clause
        && let Some(likely) = likely(&word.text, ["let", "win", "lose"])
    {
        return Mistake::at(word.column, phrase!("mistake-unknown-word", word = word.text)).and(likely);
    }
    let mistake = unexpected(next, phrase!("expected-clause-end"), &KEYWORDS);
    mistake.and(lost_plus(next))
}

/// In a URL, `n+1` arrives as `n 1`.
fn lost_plus(next: &Token) -> Option<Phrase> {
    (next.kind == Kind::Number || next.kind == Kind::Name && next.text.chars().count() == 1)
        .then(|| phrase!("mistake-lost-plus"))
}

fn body(input: &mut Input<'_>) -> Parsed<Body> {
    let end = (alt((sign("win").value(true), sign("lose").value(false))), preceded(expect("if"), expression));
    alt((
        preceded(sign("let"), assignment).map(Body::Let),
        end.map(|(mover_wins, condition)| Body::End { mover_wins, condition }),
        rule.map(Body::Rule),
    ))
    .parse_next(input)
}

fn assignment(input: &mut Input<'_>) -> Parsed<Assignment> {
    separated_pair(name, expect("="), expression)
        .map(|(name, value)| Assignment { name, value })
        .parse_next(input)
}

fn rule(input: &mut Input<'_>) -> Parsed<Rule> {
    let names = || separated(1.., name, sign(","));
    let expressions = || separated(1.., expression, sign(","));
    let has_arrow = input.iter().take_while(|token| !ends_clause(token)).any(|token| token.text == "->");
    let (head, results) = if input[0].text == "[" {
        let all = delimited(expect("["), names(), expect("]")).map(Head::All);
        separated_pair(all, expect("->"), delimited(expect("["), expressions(), expect("]")))
            .parse_next(input)?
    } else if has_arrow && input[0].kind == Kind::Name {
        separated_pair(names().map(Head::Any), expect("->"), expressions()).parse_next(input)?
    } else {
        (Head::None, separated(1.., alternative, sign(",")).parse_next(input)?)
    };
    let step = alt((
        preceded(sign("for"), separated_pair(name, expect("in"), values))
            .map(|(name, values)| Step::For(name, values)),
        preceded(sign("if"), expression).map(Step::If),
    ));
    let tail = repeat(0.., step).parse_next(input)?;
    let sets = opt(preceded(sign("set"), separated(1.., assignment, sign(",")))).parse_next(input)?;
    Ok(Rule { head, results, tail, sets: sets.unwrap_or_default() })
}

fn values(input: &mut Input<'_>) -> Parsed<Values> {
    // A bracket opens a list, unless it turns out to begin a range, as in `(n+1)/2..n`.
    let mut as_list = *input;
    let listed = opt(arguments).parse_next(&mut as_list)?;
    if let Some(listed) = listed.filter(|listed| {
        as_list[0].text != "["
            && (listed.len() > 1 || !["..", "+", "-", "*", "/", "%", "^"].contains(&&*as_list[0].text))
    }) {
        *input = as_list;
        return Ok(Values::Listed(listed));
    }
    match (expression, opt(preceded(sign(".."), expression))).parse_next(input)? {
        (first, Some(last)) => Ok(Values::Range(first, last)),
        (Expr { node: Node::Call(name, arguments), .. }, None) => Ok(Values::Call(name, arguments)),
        _ => refuse(unexpected(&input[0], phrase!("expected-values"), &[])),
    }
}
