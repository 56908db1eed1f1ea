//! Puts the common rules and ends into words, and quotes the rest.

use super::model::Number::{Constant, Variable};
use super::model::{Binary, Choice, Comparison, Condition, End, Measure, Model, Number, Rule, Step, Values};
use crate::game::Wording;
use crate::text::language::{Phrase, phrase};

pub fn wording(model: &Model) -> Wording {
    let declared = &model.memory[..model.memory.len() - usize::from(model.has_roles)];
    let end = |End { text, ending, condition }: &End| {
        (*ending, common_end(condition).unwrap_or_else(|| phrase!("when-quoted", text = text)))
    };
    let mut wording = Wording {
        notes: declared.iter().map(|it| phrase!("rule-memory", name = it.name, value = it.text)).collect(),
        ends: model.ends.iter().map(end).collect(),
        ..Wording::default()
    };
    for rules in model.rules.chunk_by(|one, other| one.text == other.text) {
        let without_its_role = |rule: &Rule| Rule {
            tail: rule.tail[usize::from(rule.role.is_some())..].to_vec(),
            memory: rule.memory[..declared.len()].to_vec(),
            ..rule.clone()
        };
        let worded: Option<Vec<Phrase>> =
            rules.iter().map(|rule| common_rule(&without_its_role(rule))).collect();
        let text = rules[0].text.split_once(": ").map_or(&*rules[0].text, |(_, rule)| rule);
        let moves = worded.unwrap_or_else(|| vec![phrase!("can-quoted", text = text)]);
        match rules[0].role {
            Some(player) => wording.own_moves.extend(moves.into_iter().map(|own| (player, own))),
            None => wording.moves.extend(moves),
        }
    }
    wording
}

fn common_rule(rule: &Rule) -> Option<Phrase> {
    let is_sum = |sum| matches!(operation(sum), Some((&Variable(a), Binary::Add, &Variable(b))) if a != b);
    let less = |number| change(number).filter(|change| change.0 == Binary::Subtract).map(|change| change.1);
    match (rule.choice, &rule.results[..], &rule.tail[..]) {
        _ if rule.sets() || rule.how_many.is_some() || !rule.parts.is_empty() => None,
        (Choice::Pass, _, []) => Some(phrase!("can-pass")),
        (Choice::Any(1), [result], []) => by_a_number(change(result)?),
        (Choice::Any(1), [result], [Step::For(Values::Range(Constant(from), to))]) => match change(result)? {
            (binary, Variable(1)) => by_a_choice(binary, *from, to),
            _ => None,
        },
        (Choice::Any(1), [Variable(1), rest], [Step::For(Values::Range(Constant(1), to))]) => {
            (*less(rest)? == Variable(1) && *less(to)? == Constant(1)).then(|| phrase!("can-split"))
        }
        (Choice::Any(2), [sum], []) if is_sum(sum) => Some(phrase!("can-merge")),
        (Choice::Any(2), [sum, Variable(_)], []) if is_sum(sum) => Some(phrase!("can-add-other")),
        _ => None,
    }
}

fn by_a_number(change: (Binary, &Number)) -> Option<Phrase> {
    let (binary, &Constant(amount)) = change else { return None };
    let id = match (binary, amount) {
        (Binary::Add, _) => "can-add",
        (Binary::Subtract, _) => "can-take",
        (Binary::Multiply, 2) => return Some(phrase!("can-double")),
        (Binary::Multiply, 0..) => "can-multiply",
        (Binary::Divide, _) => "can-divide",
        _ => return None,
    };
    Some(phrase!(id, amount = amount))
}

fn by_a_choice(binary: Binary, from: i64, to: &Number) -> Option<Phrase> {
    match (binary, from, to) {
        (Binary::Add, 1.., &Constant(to)) if from < to => {
            Some(phrase!("can-add-range", from = from, to = to))
        }
        (Binary::Subtract, 1.., &Constant(to)) if from < to => {
            Some(phrase!("can-take-range", from = from, to = to))
        }
        (Binary::Subtract, 1, Variable(0)) => Some(phrase!("can-take-any")),
        _ => None,
    }
}

/// What a result does to the pile, if it is one operation on it.
fn change(result: &Number) -> Option<(Binary, &Number)> {
    operation(result).filter(|(pile, ..)| **pile == Variable(0)).map(|(_, binary, amount)| (binary, amount))
}

fn operation(number: &Number) -> Option<(&Number, Binary, &Number)> {
    let Number::Chain(first, rest) = number else { return None };
    let [(binary, second)] = &rest[..] else { return None };
    Some((first, *binary, second))
}

fn common_end(condition: &Condition) -> Option<Phrase> {
    let Condition::Compare(Number::Measure(measure), rest) = condition else { return None };
    let [(comparison, Constant(bound))] = rest[..] else { return None };
    let id = match (measure, comparison) {
        (Measure::Total, Comparison::AtLeast) => "when-total-at-least",
        (Measure::Total, Comparison::Greater) => "when-total-over",
        (Measure::Total, Comparison::AtMost) => "when-total-at-most",
        (Measure::Total, Comparison::Less) => "when-total-under",
        (Measure::Total, Comparison::Equal) => "when-total-exactly",
        (Measure::Largest, Comparison::AtLeast) => "when-a-pile-at-least",
        (Measure::Smallest, Comparison::Equal) if bound == 0 => return Some(phrase!("when-a-pile-empty")),
        (Measure::Product, Comparison::AtLeast) => "when-product-at-least",
        _ => return None,
    };
    Some(phrase!(id, bound = bound))
}
