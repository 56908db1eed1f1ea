//! The moves that people have a phrase for, such as "split a pile in two".

use super::moves::Pile;
use super::terms::{LOOP_LETTERS, Terms};
use crate::explain::phrases::one_of;
use crate::games::described::model::Binary::{Add, Divide, Multiply, Subtract};
use crate::games::described::model::Number::{Constant, Variable};
use crate::games::described::model::{
    Choice, Comparison, Condition, Number, Rule, Source, Step, Unary, Values,
};
use crate::text::language::{Language, say};

/// For a rule with one loop: an action that tells the loop too, and the guards that are left to tell.
pub(super) fn of_a_loop(terms: &mut Terms<'_>, rule: &Rule, pile: Pile) -> Option<(String, Vec<Step>)> {
    let (loops, mut guards): (Vec<Step>, Vec<Step>) =
        rule.tail.iter().cloned().partition(|step| matches!(step, Step::For(_)));
    let ([Step::For(values)], []) = (&loops[..], &rule.parts[..]) else { return None };
    // A guard before the loop numbers the variables of its own loops differently.
    let has_a_loop = |step: &Step| matches!(step, Step::If(condition) if condition.has_a_loop());
    if rule.tail.iter().take_while(|step| !matches!(step, Step::For(_))).any(has_a_loop) {
        return None;
    }
    if rule.results.len() == 2 {
        return a_split(terms, rule, values, &guards, pile).map(|action| (action, Vec::new()));
    }
    let ([result], Choice::Any(1) | Choice::Row(_, 1)) = (&rule.results[..], rule.choice) else {
        return None;
    };
    let language = terms.language;
    let chosen = Variable(1);
    let (id, noun, amount) = match result.change_of(&Variable(0))? {
        (Add, amount) if *amount == chosen => ("can-add", "noun-added", constants(language, values)?),
        (Subtract, amount) if *amount == chosen => match constants(language, values) {
            Some(amount) => ("can-take", "noun-taken", amount),
            None if matches!(values, Values::Range(_, Variable(0))) => {
                ("can-take", "noun-taken", a_take(language, values)?)
            }
            None => ("can-take-such", "noun-taken", a_take(language, values)?),
        },
        (Subtract, amount) if is_a_square(amount, values) && guards.is_empty() && !rule.sets() => {
            ("can-take-such", "noun-taken", say!(language, "takes-squares"))
        }
        _ => return None,
    };
    terms.bind(LOOP_LETTERS, Some(say!(language, noun)));
    let action = say!(
        language,
        id,
        amount = amount,
        pile = pile.object(terms.language),
        source = pile.source(terms.language)
    );
    let spares_some =
        [Comparison::Less, Comparison::Unequal].map(|sign| guard(chosen.clone(), sign, Variable(0)));
    let count = guards.len();
    guards.retain(|guard| noun != "noun-taken" || !spares_some.contains(guard));
    Some((if guards.len() < count { say!(language, "but-not-all", action = action) } else { action }, guards))
}

pub(super) fn of_two_piles(language: &Language, rule: &Rule) -> Option<String> {
    let is_sum =
        |sum: &Number| [[0, 1], [1, 0]].iter().any(|&[a, b]| *sum == Variable(a).then(Add, Variable(b)));
    let id = match (rule.choice, &rule.results[..]) {
        _ if !rule.tail.is_empty() || !rule.parts.is_empty() || rule.sets() => return None,
        (Choice::Any(2), [sum]) if is_sum(sum) => "can-merge",
        (Choice::Any(2), [sum, Variable(1)] | [Variable(0), sum]) if is_sum(sum) => "can-add-other",
        _ => return None,
    };
    Some(say!(language, id))
}

fn guard(left: Number, comparison: Comparison, right: Number) -> Step {
    Step::If(Condition::Compare(left, vec![(comparison, right)]))
}

fn a_split(terms: &Terms<'_>, rule: &Rule, values: &Values, guards: &[Step], pile: Pile) -> Option<String> {
    let (Choice::Any(piles @ (1 | 2)), Values::Range(Constant(1), to)) = (rule.choice, values) else {
        return None;
    };
    let part = Variable(piles);
    let whole = (0..piles).map(Variable).find(|whole| {
        let is_every_cut = *to == whole.clone().then(Subtract, Constant(1))
            || piles == 1 && *to == whole.clone().then(Divide, Constant(2));
        is_every_cut && rule.results == [part.clone(), whole.clone().then(Subtract, part.clone())]
    })?;
    let is_unequal = [
        guard(Constant(2).then(Multiply, part.clone()), Comparison::Unequal, whole.clone()),
        guard(part.clone(), Comparison::Unequal, whole.then(Subtract, part)),
    ];
    let id = match (piles, guards) {
        _ if rule.sets() => return None,
        (1, []) => "can-split-pile",
        (1, [only]) if is_unequal.contains(only) => "can-split-pile-unequally",
        (_, []) => "can-eat-and-split",
        _ => return None,
    };
    Some(say!(terms.language, id, pile = pile.object(terms.language)))
}

/// "1 to 5 objects", or "1, 3 or 4"
fn constants(language: &Language, values: &Values) -> Option<String> {
    let numeral =
        |item: &Number| if let Constant(value @ 0..) = item { Some(value.to_string()) } else { None };
    match values {
        Values::Range(from, to) if from == to => numeral(from),
        Values::Range(from, to) => {
            Some(say!(language, "amount-range", from = numeral(from)?, to = numeral(to)?))
        }
        Values::List(Source::Listed, items) => {
            Some(one_of(language, items.iter().map(numeral).collect::<Option<_>>()?))
        }
        Values::List(..) => None,
    }
}

/// A number that depends on the pile.
fn a_take(language: &Language, values: &Values) -> Option<String> {
    Some(match values {
        Values::Range(Constant(1), Variable(0)) => say!(language, "takes-any"),
        Values::Range(Constant(min @ 2..), Variable(0)) => {
            say!(language, "takes-at-least", min = min.to_string())
        }
        Values::Range(Constant(1), to) => match to.change_of(&Variable(0))? {
            (Subtract, Constant(1)) => say!(language, "but-not-all", action = say!(language, "takes-any")),
            (Divide, Constant(2)) => say!(language, "amount-half"),
            (Divide, Constant(3)) => say!(language, "amount-third"),
            _ => return None,
        },
        Values::List(source, arguments) => match (source, &arguments[..]) {
            (Source::Divisors, [Variable(0)]) => say!(language, "amount-divisor"),
            (Source::Digits, [Variable(0)]) => say!(language, "amount-digit"),
            (Source::Primes, [Variable(0)]) => say!(language, "takes-primes"),
            (Source::Powers, [Constant(base @ 2..), Variable(0)]) => {
                say!(language, "amount-power", base = base.to_string())
            }
            _ => return None,
        },
        Values::Range(..) => return None,
    })
}

fn is_a_square(amount: &Number, values: &Values) -> bool {
    let root = Number::Unary(Unary::Sqrt, Box::new(Variable(0)));
    *amount == Variable(1).then(Multiply, Variable(1))
        && [root, Variable(0)].into_iter().any(|to| *values == Values::Range(Constant(1), to))
}
