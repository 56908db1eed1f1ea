//! A rule on one pile as a list of cases, each with linear results and linear limits.
//!
//! `-k for k in 1..n if k != 3` has two cases, k < 3 and k > 3. Short loops are tried value by value.

use super::arithmetic::{binary, fill, unary};
use super::model::{Binary, Comparison, Condition, Number, Rule, Source, Step, Values};
use crate::game::Fuel;

const MOST_CASES: usize = 1_000;

/// The factors of the pile's size n, of the one long loop's variable k, and of 1.
pub type Affine = [i128; 3];
const N: Affine = [1, 0, 0];
const K: Affine = [0, 1, 0];

#[derive(Clone)]
pub struct Case {
    variables: Vec<Affine>,
    pub has_loop: bool,
    /// The case holds where none of these is below 0.
    pub limits: Vec<Affine>,
    pub results: Vec<Affine>,
}

/// None if the rule is not linear. A loop of at most `short` values is tried value by value.
pub fn cases(rule: &Rule, short: i128) -> Option<Vec<Case>> {
    let mut cases =
        vec![Case { variables: vec![N], has_loop: false, limits: Vec::new(), results: Vec::new() }];
    for step in &rule.tail {
        cases = each(cases, |case| match step {
            Step::If(condition) => case.meeting(condition, true),
            Step::For(Values::Range(from, to)) => case.over_range(from, to, short),
            Step::For(Values::List(source, arguments)) => case.over_list(*source, arguments),
        })?;
    }
    each(cases, |mut case| {
        case.results = rule.results.iter().map(|result| case.affine(result)).collect::<Option<_>>()?;
        case.limits.extend(&case.results);
        Some(vec![case])
    })
}

fn each(cases: Vec<Case>, branch: impl Fn(Case) -> Option<Vec<Case>>) -> Option<Vec<Case>> {
    cases.into_iter().try_fold(Vec::new(), |mut all, case| {
        all.extend(branch(case)?);
        (all.len() <= MOST_CASES).then_some(all)
    })
}

/// `one + factor × other`, if every factor of that fits 64 bits.
pub fn sum(one: Affine, factor: i128, other: Affine) -> Option<Affine> {
    let sum = [0, 1, 2].map(|at| one[at] + factor * other[at]);
    sum.iter().all(|&part| i64::try_from(part).is_ok()).then_some(sum)
}

fn constant(affine: Affine) -> Option<i64> {
    if let [0, 0, value] = affine { value.try_into().ok() } else { None }
}

impl Case {
    fn affine(&self, number: &Number) -> Option<Affine> {
        let fuel = Fuel::new(1_000);
        let whole = |value: i64| [0, 0, value.into()];
        match number {
            Number::Constant(value) => Some(whole(*value)),
            Number::Variable(variable) => Some(self.variables[*variable]),
            Number::Unary(which, part) => {
                unary(*which, constant(self.affine(part)?)?, &[], &fuel).ok().map(whole)
            }
            Number::Chain(first, rest) => rest.iter().try_fold(self.affine(first)?, |a, (which, part)| {
                let b = self.affine(part)?;
                match (which, constant(a), constant(b)) {
                    (_, Some(a), Some(b)) => binary(*which, a, b, &fuel).ok().map(whole),
                    (Binary::Add, ..) => sum(a, 1, b),
                    (Binary::Subtract, ..) => sum(a, -1, b),
                    (Binary::Multiply, Some(factor), _) => sum([0; 3], factor.into(), b),
                    (Binary::Multiply, _, Some(factor)) => sum([0; 3], factor.into(), a),
                    _ => None,
                }
            }),
            _ => None,
        }
    }

    fn with(&self, value: Affine) -> Self {
        Self { variables: [&self.variables[..], &[value]].concat(), ..self.clone() }
    }

    fn over_list(self, source: Source, arguments: &[Number]) -> Option<Vec<Self>> {
        let mut values: Vec<Affine> =
            arguments.iter().map(|number| self.affine(number)).collect::<Option<_>>()?;
        if source != Source::Listed {
            let arguments = values.into_iter().map(constant).collect::<Option<Vec<_>>>()?;
            let mut list = Vec::new();
            fill(&mut list, source, &arguments, &Fuel::new(10_000)).ok()?;
            values = list.into_iter().map(|value| [0, 0, value.into()]).collect();
        }
        (values.len() <= MOST_CASES).then(|| values.into_iter().map(|value| self.with(value)).collect())
    }

    fn over_range(self, from: &Number, to: &Number, short: i128) -> Option<Vec<Self>> {
        let limits = |value| Some([self.bounded(value, from, -1)?, self.bounded(value, to, 1)?].concat());
        let bound_by = |value| {
            let mut case = self.with(value);
            limits(value).map(|limits| case.limits.extend(limits)).map(|()| case)
        };
        let fixed =
            |factor| limits(K)?.into_iter().find(|limit| limit[..2] == [0, factor]).map(|limit| limit[2]);
        match fixed(1).zip(fixed(-1)).filter(|(least, most)| least + most < short) {
            Some((least, most)) => (-least..=most).map(|value| bound_by([0, 0, value])).collect(),
            None if self.has_loop => None,
            None => Some(vec![Self { has_loop: true, ..bound_by(K)? }]),
        }
    }

    /// The limits that keep a value at most `bound` or, with a `side` of −1, at least that.
    fn bounded(&self, value: Affine, bound: &Number, side: i128) -> Option<Vec<Affine>> {
        if let Some(bound) = self.affine(bound) {
            return Some(vec![sum([0; 3], side, sum(bound, -1, value)?)?]);
        }
        let Number::Chain(first, rest) = bound else { return None };
        if let [(Binary::Divide, divisor)] = &rest[..] {
            let divisor = i128::from(constant(self.affine(divisor)?).filter(|&divisor| divisor > 0)?);
            return self.bounded(
                sum([0, 0, if side < 0 { divisor - 1 } else { 0 }], divisor, value)?,
                first,
                side,
            );
        }
        let tightest = if side > 0 { Binary::Min } else { Binary::Max };
        if rest.iter().any(|(which, _)| *which != tightest) {
            return None;
        }
        let others = rest.iter().map(|(_, part)| self.bounded(value, part, side));
        Some(others.chain([self.bounded(value, first, side)]).collect::<Option<Vec<_>>>()?.concat())
    }

    fn meeting(self, condition: &Condition, wanted: bool) -> Option<Vec<Self>> {
        match condition {
            Condition::Not(negated) => self.meeting(negated, !wanted),
            Condition::All(parts) | Condition::Any(parts) => {
                let needs_all = matches!(condition, Condition::All(_)) == wanted;
                self.joining(needs_all, parts, |case, part| case.meeting(part, wanted))
            }
            Condition::Exists(_) => None,
            Condition::Among(number, items) => self.joining(!wanted, items, |case, item| {
                let excess = sum(case.affine(number)?, -1, case.affine(item)?)?;
                case.comparing(excess, if wanted { Comparison::Equal } else { Comparison::Unequal })
            }),
            Condition::Compare(first, rest) => {
                let lefts = std::iter::once(first).chain(rest.iter().map(|(_, right)| right));
                self.joining(wanted, &Vec::from_iter(lefts.zip(rest)), |case, (left, (comparison, right))| {
                    let excess = sum(case.affine(left)?, -1, case.affine(right)?)?;
                    case.comparing(excess, if wanted { *comparison } else { comparison.negated() })
                })
            }
        }
    }

    fn joining<T>(
        self,
        needs_all: bool,
        parts: &[T],
        meet: impl Fn(Self, &T) -> Option<Vec<Self>>,
    ) -> Option<Vec<Self>> {
        if needs_all {
            return parts.iter().try_fold(vec![self], |cases, part| each(cases, |case| meet(case, part)));
        }
        let cases = parts.iter().map(|part| meet(self.clone(), part)).collect::<Option<Vec<_>>>()?.concat();
        (cases.len() <= MOST_CASES).then_some(cases)
    }

    /// Splits this case into those in which `excess` compares so with 0.
    fn comparing(self, excess: Affine, comparison: Comparison) -> Option<Vec<Self>> {
        let [at_least, at_most] = [excess, sum([0; 3], -1, excess)?];
        let [above, below] = [at_least, at_most].map(|[n, k, one]| [n, k, one - 1]);
        let branches: &[&[Affine]] = match comparison {
            Comparison::Equal => &[&[at_least, at_most]],
            Comparison::Unequal => &[&[above], &[below]],
            Comparison::Less => &[&[below]],
            Comparison::AtMost => &[&[at_most]],
            Comparison::Greater => &[&[above]],
            Comparison::AtLeast => &[&[at_least]],
        };
        let possible =
            branches.iter().filter(|limits| !limits.iter().any(|limit| matches!(limit, [0, 0, ..0])));
        Some(
            possible
                .map(|&limits| Self { limits: [&self.limits, limits].concat(), ..self.clone() })
                .collect(),
        )
    }
}
