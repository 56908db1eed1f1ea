//! Rules, memory and ends.

use winnow::combinator::{alt, not, opt, peek, preceded, repeat, separated, separated_pair, terminated};
use winnow::prelude::*;

use super::expressions::{alternative, arguments, expression};
use super::hints::overrun;
use super::{Input, Parsed, expect, expect_word, name, refuse, sign, unexpected, word};
use crate::game::{Ending, Player};
use crate::games::described::model::Place;
use crate::games::described::syntax::{Assignment, Body, Clause, Expr, Head, Node, Rule, Step, Values};
use crate::games::described::tokens::{Kind, Token, tidy};
use crate::text::language::phrase;

pub(super) fn clauses(input: &mut Input<'_>) -> Parsed<Vec<Clause>> {
    let mut clauses = Vec::new();
    loop {
        repeat::<_, _, (), _, _>(0.., sign(";")).parse_next(input)?;
        if input[0].kind == Kind::End {
            return Ok(clauses);
        }
        let (body, tokens) = body.with_taken().parse_next(input)?;
        if !ends_clause(&input[0]) {
            return refuse(overrun(&body, tokens, input));
        }
        clauses.push(Clause { text: tidy(tokens), body });
    }
}

pub(super) fn ends_clause(token: &Token) -> bool {
    token.kind == Kind::End || token.text == ";"
}

fn body(input: &mut Input<'_>) -> Parsed<Body> {
    let ending = alt((
        sign("win").value(Ending::MoverWins),
        sign("lose").value(Ending::MoverLoses),
        terminated(player, alt((word("wins"), sign("win")))).map(Ending::Wins),
        terminated(player, word("loses")).map(|loser: Player| Ending::Wins(loser.other())),
        terminated(word("draw"), peek(sign("if"))).value(Ending::Draw),
    ));
    alt((
        preceded(sign("let"), assignment).map(Body::Let),
        (ending, preceded(expect("if"), expression))
            .map(|(ending, condition)| Body::End { ending, condition }),
        rule.map(Body::Rule),
    ))
    .parse_next(input)
}

fn player(input: &mut Input<'_>) -> Parsed<Player> {
    alt((word("first").value(Player::First), word("second").value(Player::Second))).parse_next(input)
}

fn assignment(input: &mut Input<'_>) -> Parsed<Assignment> {
    separated_pair(name, expect("="), expression)
        .map(|(name, value)| Assignment { name, value })
        .parse_next(input)
}

fn rule(input: &mut Input<'_>) -> Parsed<Rule> {
    let role = opt(terminated(player, sign(":"))).parse_next(input)?;
    let (head, results) = change(input)?;
    let tail = repeat(0.., step).parse_next(input)?;
    let sets = opt(preceded(sign("set"), separated(1.., assignment, sign(",")))).parse_next(input)?;
    Ok(Rule { role, head, results, tail, sets: sets.unwrap_or_default() })
}

/// `pass`, `each` and `choose` may be declared names too, so what follows them decides.
fn change(input: &mut Input<'_>) -> Parsed<(Head, Vec<Expr>)> {
    let clause = &input[..=input.iter().position(ends_clause).unwrap_or(0)];
    let has_arrow = clause.iter().any(|token| token.text == "->");
    let has_as = clause.array_windows().any(|[word, name]| word.text == "as" && name.kind == Kind::Name);
    let head = match clause {
        [first, next, ..]
            if first.text == "pass" && (ends_clause(next) || ["for", "if", "set"].contains(&&*next.text)) =>
        {
            return word("pass").map(|()| (Head::Pass(first.column), Vec::new())).parse_next(input);
        }
        [first, ..] if first.text == "[" => return in_order(input),
        [first, next, ..] if first.text == "each" && next.kind == Kind::Name => {
            preceded(word("each"), name).map(Head::Each).parse_next(input)?
        }
        [first, ..] if first.text == "choose" && has_as => {
            let count = (preceded(word("choose"), expression), opt(preceded(sign(".."), expression)));
            let ((least, most), pile) = separated_pair(count, expect_word("as"), name).parse_next(input)?;
            Head::Choose(least, most, pile)
        }
        [first, ..] if has_arrow && first.kind == Kind::Name => {
            let names = separated(1.., name, sign(",")).map(Head::Any);
            return separated_pair(names, expect("->"), separated(1.., expression, sign(",")))
                .parse_next(input);
        }
        _ => return Ok((Head::None, separated(1.., alternative, sign(",")).parse_next(input)?)),
    };
    Ok((head, vec![preceded(expect("->"), expression).parse_next(input)?]))
}

/// `[a, b] -> […]`, perhaps with `..` for the piles on either side.
fn in_order(input: &mut Input<'_>) -> Parsed<(Head, Vec<Expr>)> {
    let more_before = preceded(expect("["), opt((sign(".."), expect(",")))).parse_next(input)?.is_some();
    let names = separated(1.., name, terminated(sign(","), not(sign("..")))).parse_next(input)?;
    let more_after = opt((sign(","), sign(".."))).parse_next(input)?.is_some();
    (expect("]"), expect("->"), expect("[")).parse_next(input)?;
    let head = match (more_before, more_after) {
        (false, false) => Head::All(names),
        (false, true) => Head::Row(Place::Start, names),
        (true, false) => Head::Row(Place::End, names),
        (true, true) => Head::Row(Place::Anywhere, names),
    };
    let is_empty = matches!(head, Head::Row(..)) && input[0].text == "]";
    let results =
        if is_empty { Vec::new() } else { separated(1.., expression, sign(",")).parse_next(input)? };
    expect("]").parse_next(input).map(|()| (head, results))
}

pub(super) fn step(input: &mut Input<'_>) -> Parsed<Step> {
    alt((
        preceded(sign("for"), separated_pair(name, expect("in"), values))
            .map(|(name, values)| Step::For(name, values)),
        preceded(sign("if"), expression).map(Step::If),
    ))
    .parse_next(input)
}

fn values(input: &mut Input<'_>) -> Parsed<Values> {
    let first = &input[0];
    // A bracket opens a list, unless it turns out to begin a range, as in `(n+1)/2..n`.
    let mut depth = 0;
    let closes = |token: &Token| {
        depth += i32::from(token.text == "(") - i32::from(token.text == ")");
        depth == 0
    };
    let after = input.iter().position(closes).and_then(|last| input.get(last + 1));
    if first.text == "("
        && after.is_none_or(|after| !["[", "..", "+", "-", "*", "/", "%", "^"].contains(&&*after.text))
    {
        return arguments.map(Values::Listed).parse_next(input);
    }
    match (expression, opt(preceded(sign(".."), expression))).parse_next(input)? {
        (first, Some(last)) => Ok(Values::Range(first, last)),
        (Expr { node: Node::Call(name, arguments), .. }, None) => Ok(Values::Call(name, arguments)),
        (Expr { node: Node::Name(_), .. }, None) if first.text == "piles" => Ok(Values::Named(first.into())),
        _ => refuse(unexpected(&input[0], phrase!("expected-values"), &[])),
    }
}
