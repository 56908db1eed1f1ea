//! A number as cases with linear values. `min(a, b)` is a where a ≤ b, and b elsewhere; `n/3` is a hidden q with
//! 3q ≤ n < 3q + 3. Hidden numbers are natural, so a value that may be negative takes two cases.

use std::rc::Rc;

use super::{Case, Names, Translator};
use crate::game::Stop;
use crate::games::described::arithmetic;
use crate::games::described::model::{Binary, Measure, Number, Unary};
use crate::theory::automata::{Linear, Statement};

const MOST_CASES: usize = 300;

type Cases = Result<Vec<Case>, Stop>;

impl Translator<'_> {
    pub(super) fn number(&self, number: &Number, names: &Names) -> Cases {
        let only = |value: &Linear| Ok(vec![Case::of(value.clone())]);
        match number {
            &Number::Constant(value) => only(&i128::from(value).into()),
            Number::Variable(variable) => only(&names.variables[*variable]),
            Number::PileIndex => only(&names.pile_number.into()),
            Number::Memory(index) => only(&names.memory[*index]),
            Number::Measure(measure) => self.measure(*measure, &names.piles).map(|case| vec![case]),
            Number::Unary(unary, argument) => {
                self.each(&self.number(argument, names)?, |case| self.unary(*unary, case, names))
            }
            Number::Item(items, index) => self.item(items, index, names),
            Number::Chain(first, rest) => self.chain(first, rest, names),
            Number::Over(binary, steps, item) => self.over(*binary, steps, item, names),
        }
    }

    pub(super) fn each(&self, cases: &[Case], branch: impl Fn(&Case) -> Cases) -> Cases {
        cases.iter().try_fold(Vec::new(), |mut all, case| {
            self.workshop.fuel.burn(300 * (1 + case.facts.len() as u64))?;
            let branches = branch(case)?;
            self.count_statements(&branches)?;
            all.extend(branches);
            if all.len() > MOST_CASES { Err(Stop::BeyondProof) } else { Ok(all) }
        })
    }

    fn measure(&self, measure: Measure, piles: &[Linear]) -> Result<Case, Stop> {
        let side = match (measure, piles) {
            (Measure::PileCount, _) => return Ok(Case::of(piles.len() as i128)),
            (_, [only]) => return Ok(Case::of(only.clone())),
            (Measure::Total, _) => {
                return Ok(Case::of(piles.iter().fold(Linear::default(), |sum, pile| sum + pile.clone())));
            }
            (Measure::Product, _) => return Err(Stop::BeyondProof),
            (Measure::Smallest, _) => 1,
            (Measure::Largest, _) => -1,
        };
        let case = self.hiding(&Case::default());
        let gaps = || piles.iter().map(|pile| (pile.clone() - case.value.clone()) * side);
        let is_one = Statement::Any(gaps().map(Statement::IsZero).collect());
        Ok(case.with(gaps().map(Statement::AtLeastZero).chain([is_one]), case.value.clone()))
    }

    fn unary(&self, unary: Unary, case: &Case, names: &Names) -> Cases {
        let value = &case.value;
        match (unary, whole(value)) {
            (Unary::Count, _) => names.piles.iter().try_fold(vec![case.with([], 0)], |counts, pile| {
                let is_it = || Statement::equal(pile, value.clone());
                self.each(&counts, |count| {
                    Ok(vec![
                        count.with([is_it()], count.value.clone() + 1),
                        count.with([is_it().negated()], count.value.clone()),
                    ])
                })
            }),
            (Unary::Pile, Some(number)) => {
                let pile =
                    (1..).zip(&names.piles).find(|(own, _)| *own == number).ok_or(Stop::BeyondProof)?;
                Ok(vec![case.with([], pile.1.clone())])
            }
            (Unary::Pile, None) => Err(Stop::BeyondProof),
            (_, Some(known)) => {
                Ok(vec![case.with([], i128::from(arithmetic::unary(unary, known, &[], self.workshop.fuel)?))])
            }
            (Unary::IsFibonacci, _) => {
                let is_one =
                    Statement::Within(Rc::new(self.workshop.fibonacci_numbers()?), vec![value.clone()]);
                Ok(vec![case.with([is_one.clone()], 1), case.with([is_one.negated()], 0)])
            }
            (Unary::Abs, _) => {
                Ok(by_sign(case).map(|(case, sign)| case.with([], value.clone() * sign)).collect())
            }
            _ => Err(Stop::BeyondProof),
        }
    }

    fn item(&self, items: &[Number], index: &Number, names: &Names) -> Cases {
        self.each(&self.number(index, names)?, |case| {
            let outside = [
                Statement::less(&case.value, 1),
                Statement::less(&(items.len() as i128).into(), case.value.clone()),
            ];
            self.note_if_possible(case.clone().where_also(Statement::Any(outside.into())))?;
            let places = (1..)
                .zip(items)
                .filter(|(place, _)| case.value.as_constant().is_none_or(|only| only == *place));
            places.into_iter().try_fold(Vec::new(), |all, (place, item)| {
                let here = case.with([Statement::equal(&case.value, place)], 0);
                Ok([
                    all,
                    self.each(&self.number(item, names)?, |item| {
                        Ok(vec![here.beside(item).with([], item.value.clone())])
                    })?,
                ]
                .concat())
            })
        })
    }

    fn chain(&self, first: &Number, links: &[(Binary, Number)], names: &Names) -> Cases {
        let of_zeros = links
            .first()
            .filter(|link| link.0 == Binary::Remainder)
            .and_then(|link| self.remainder_of_zeros(first, &link.1, names));
        let links = &links[usize::from(of_zeros.is_some())..];
        links.iter().try_fold(
            of_zeros.unwrap_or_else(|| self.number(first, names))?,
            |cases, (binary, operand)| {
                let operands = self.number(operand, names)?;
                self.each(&cases, |a| {
                    self.each(&operands, |b| self.binary(*binary, &a.beside(b), &a.value, &b.value))
                })
            },
        )
    }

    pub(super) fn binary(&self, binary: Binary, case: &Case, a: &Linear, b: &Linear) -> Cases {
        let only = |value: Linear| Ok(vec![case.with([], value)]);
        match (binary, whole(a), whole(b).map(i128::from)) {
            (_, Some(a), Some(_)) => only(
                i128::from(arithmetic::binary(binary, a, whole(b).unwrap_or_default(), self.workshop.fuel)?)
                    .into(),
            ),
            (Binary::Add, ..) => only(a.clone() + b.clone()),
            (Binary::Subtract, ..) => only(a.clone() - b.clone()),
            (Binary::Multiply, Some(factor), _) => only(b.clone() * factor.into()),
            (Binary::Multiply, _, Some(factor)) => only(a.clone() * factor),
            (Binary::Divide, _, Some(divisor)) if divisor != 0 => {
                Ok(self.quotient(case, &(a.clone() * divisor.signum()), divisor.abs()))
            }
            (Binary::Remainder, _, Some(divisor)) if divisor != 0 => {
                let size = self.hiding(case);
                let remainder = size.value.clone() * divisor.signum();
                let facts = [
                    Statement::less(&size.value, divisor.abs()),
                    Statement::IsMultiple(a.clone() - remainder.clone(), divisor.abs()),
                ];
                Ok(vec![size.with(facts, remainder)])
            }
            (Binary::Min | Binary::Max, ..) => {
                let pick = |sign| if (sign > 0) == (binary == Binary::Max) { a } else { b };
                Ok(by_sign(&case.with([], a.clone() - b.clone()))
                    .map(|(case, sign)| case.with([], pick(sign).clone()))
                    .collect())
            }
            (Binary::Xor, ..) => self.xor(case, a, b),
            (Binary::IsPower, _, Some(base)) => {
                let is_power = Statement::Within(Rc::new(self.workshop.powers(base)?), vec![a.clone()]);
                Ok(vec![case.with([is_power.clone()], 1), case.with([is_power.negated()], 0)])
            }
            _ => Err(Stop::BeyondProof),
        }
    }

    fn quotient(&self, case: &Case, dividend: &Linear, divisor: i128) -> Vec<Case> {
        let hidden = self.hiding(case);
        let is_bounded = dividend.factors.values().all(|&factor| factor > 0);
        let natural = hidden.value.clone();
        let values = match is_bounded {
            true => vec![natural + dividend.constant.div_euclid(divisor).min(0)],
            false => vec![natural.clone(), natural * -1 - 1],
        };
        let fitting = |quotient: Linear| {
            let remainder = dividend.clone() - quotient.clone() * divisor;
            hidden.with([Statement::less(&remainder, divisor), Statement::AtLeastZero(remainder)], quotient)
        };
        values.into_iter().map(fitting).collect()
    }

    /// A negative x has the binary digits of −1 − x, each turned over.
    fn xor(&self, case: &Case, a: &Linear, b: &Linear) -> Cases {
        let digit_sum = Rc::new(self.workshop.xor()?);
        let sum = self.hiding(case);
        let turned = |value: &Linear, sign: i128| value.clone() * sign + sign.min(0);
        let mut cases = Vec::new();
        for (case, of_a) in by_sign(&sum.with([], a.clone())) {
            for (case, of_b) in by_sign(&case.with([], b.clone())) {
                let fact = Statement::Within(
                    digit_sum.clone(),
                    vec![turned(a, of_a), turned(b, of_b), sum.value.clone()],
                );
                cases.push(case.with([fact], turned(&sum.value, of_a * of_b)));
            }
        }
        Ok(cases)
    }

    /// The count of zeros is no number that an automaton can read, but its remainder is one of a few.
    fn remainder_of_zeros(&self, number: &Number, modulus: &Number, names: &Names) -> Option<Cases> {
        let (&Number::Constant(modulus @ 1..=12), (cases, base)) = (modulus, self.zeros_of(number, names)?)
        else {
            return None;
        };
        let modulus = u32::try_from(modulus).ok()?;
        let with_remainder = |case: &Case, remainder| {
            let fact = Statement::Within(
                Rc::new(self.workshop.ending_in_zeros(base, modulus, remainder)?),
                vec![case.value.clone()],
            );
            Ok(case.with([fact], i128::from(remainder)))
        };
        Some(cases.and_then(|cases| {
            self.each(&cases, |case| (0..modulus).map(|remainder| with_remainder(case, remainder)).collect())
        }))
    }

    /// If the number is `zeros(x, base)`: the size of x, and the base.
    pub(super) fn zeros_of(&self, number: &Number, names: &Names) -> Option<(Cases, i128)> {
        let Number::Chain(argument, links) = number else { return None };
        let [(Binary::Zeros, Number::Constant(base))] = links[..] else { return None };
        let size = |case: &Case| {
            self.note_if_possible(case.clone().where_also(Statement::IsZero(case.value.clone())))?;
            self.unary(Unary::Abs, case, names)
        };
        Some((self.number(argument, names).and_then(|cases| self.each(&cases, size)), base.into()))
    }

    fn note_if_possible(&self, fault: Statement) -> Result<(), Stop> {
        self.is_partial.set(self.is_partial.get() || !self.workshop.automaton(fault)?.is_empty());
        Ok(())
    }
}

pub(super) fn whole(term: &Linear) -> Option<i64> {
    term.as_constant()?.try_into().ok()
}

/// The case where its value is at least 0, with 1; and where it is below 0, with −1.
fn by_sign(case: &Case) -> impl Iterator<Item = (Case, i128)> + use<> {
    let is_natural = Statement::AtLeastZero(case.value.clone());
    let both = [(case.with([is_natural.clone()], 0), 1), (case.with([is_natural.negated()], 0), -1)];
    both.into_iter().take(if case.value.is_never_negative() { 1 } else { 2 })
}
