//! Puts the common rules and ends into words, and quotes the rest.

use super::syntax::{Arithmetic, Body, Clause, Comparison, Expr, Head, Node, Rule, Step, Values};
use crate::game::Wording;
use crate::language::{Phrase, phrase};

pub fn wording(clauses: &[Clause]) -> Wording {
    let mut wording = Wording::default();
    // A declared name may hide one that the words rely on.
    let hides = |name: &str| ["n", "total", "largest", "smallest", "product"].contains(&name);
    let is_plain = !clauses
        .iter()
        .any(|clause| matches!(&clause.body, Body::Let(declared) if hides(&declared.name.text)));
    for Clause { text, body } in clauses {
        match body {
            Body::Let(declared) => {
                let value = text.split_once(" = ").map_or("", |(_, value)| value);
                wording.notes.push(phrase!("rule-memory", name = declared.name.text, value = value));
            }
            Body::End { mover_wins, condition } => {
                let quoted =
                    || phrase!("when-quoted", text = text.split_once(" if ").map_or("", |(_, rest)| rest));
                wording
                    .ends
                    .push((*mover_wins, common_end(condition).filter(|_| is_plain).unwrap_or_else(quoted)));
            }
            Body::Rule(rule) => wording.moves.extend(
                common_rule(rule)
                    .filter(|_| is_plain)
                    .unwrap_or_else(|| vec![phrase!("can-quoted", text = text)]),
            ),
        }
    }
    wording
}

fn common_rule(rule: &Rule) -> Option<Vec<Phrase>> {
    if !rule.sets.is_empty() {
        return None;
    }
    match (&rule.head, &rule.results[..], &rule.tail[..]) {
        (Head::None, results, []) => results.iter().map(by_a_number).collect(),
        (Head::None, [result], [Step::For(name, values)]) => {
            let (operator, amount) = change(result)?;
            amount.is_name(&name.text).then(|| by_a_choice(operator, values))?.map(|phrase| vec![phrase])
        }
        (Head::Any(names), results, []) => {
            let [a, b] = &names[..] else { return None };
            let is_sum = |expr: &Expr| match operation(expr) {
                Some((x, Arithmetic::Add, y)) => {
                    [(x, y), (y, x)].iter().any(|(x, y)| x.is_name(&a.text) && y.is_name(&b.text))
                }
                _ => false,
            };
            match results {
                [sum] if is_sum(sum) => Some(vec![phrase!("can-merge")]),
                [sum, same] if is_sum(sum) && (same.is_name(&a.text) || same.is_name(&b.text)) => {
                    Some(vec![phrase!("can-add-other")])
                }
                _ => None,
            }
        }
        (Head::Any(names), [part, rest], [Step::For(k, Values::Range(from, to))]) => {
            let [n] = &names[..] else { return None };
            let less = |expr| {
                operation(expr)
                    .filter(|(x, operator, _)| x.is_name(&n.text) && *operator == Arithmetic::Subtract)
            };
            let splits = part.is_name(&k.text) && less(rest)?.2.is_name(&k.text) && n.text != k.text;
            (splits && number(from)? == 1 && number(less(to)?.2)? == 1).then(|| vec![phrase!("can-split")])
        }
        _ => None,
    }
}

fn by_a_number(result: &Expr) -> Option<Phrase> {
    let (operator, amount) = change(result)?;
    let id = match (operator, number(amount)?) {
        (Arithmetic::Add, _) => "can-add",
        (Arithmetic::Subtract, _) => "can-take",
        (Arithmetic::Multiply, 2) => return Some(phrase!("can-double")),
        (Arithmetic::Multiply, _) => "can-multiply",
        (Arithmetic::Divide, _) => "can-divide",
        (Arithmetic::Remainder, _) => return None,
    };
    Some(phrase!(id, amount = number(amount)?))
}

fn by_a_choice(operator: Arithmetic, values: &Values) -> Option<Phrase> {
    let Values::Range(from, to) = values else { return None };
    match (operator, number(from)?, number(to)) {
        (Arithmetic::Add, from @ 1.., Some(to)) if from < to => {
            Some(phrase!("can-add-range", from = from, to = to))
        }
        (Arithmetic::Subtract, from @ 1.., Some(to)) if from < to => {
            Some(phrase!("can-take-range", from = from, to = to))
        }
        (Arithmetic::Subtract, 1, None) if to.is_name("n") => Some(phrase!("can-take-any")),
        _ => None,
    }
}

/// What a result does to the pile, if it is one operation on it.
fn change(result: &Expr) -> Option<(Arithmetic, &Expr)> {
    operation(result)
        .filter(|(pile, ..)| matches!(pile.node, Node::ThePile))
        .map(|(_, operator, amount)| (operator, amount))
}

fn operation(expr: &Expr) -> Option<(&Expr, Arithmetic, &Expr)> {
    let Node::Chain(first, rest) = &expr.node else { return None };
    let [(operator, second)] = &rest[..] else { return None };
    Some((first, *operator, second))
}

fn number(expr: &Expr) -> Option<i64> {
    if let Node::Number(number) = expr.node { Some(number) } else { None }
}

fn common_end(condition: &Expr) -> Option<Phrase> {
    let Node::Compare(measure, rest) = &condition.node else { return None };
    let (Node::Name(measure), [(comparison, bound)]) = (&measure.node, &rest[..]) else { return None };
    let id = match (&**measure, comparison) {
        ("total", Comparison::AtLeast) => "when-total-at-least",
        ("total", Comparison::Greater) => "when-total-over",
        ("total", Comparison::AtMost) => "when-total-at-most",
        ("total", Comparison::Less) => "when-total-under",
        ("total", Comparison::Equal) => "when-total-exactly",
        ("largest", Comparison::AtLeast) => "when-a-pile-at-least",
        ("smallest", Comparison::Equal) if number(bound)? == 0 => return Some(phrase!("when-a-pile-empty")),
        ("product", Comparison::AtLeast) => "when-product-at-least",
        _ => return None,
    };
    Some(phrase!(id, bound = number(bound)?))
}
