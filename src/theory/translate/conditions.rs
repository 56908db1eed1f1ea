//! Where a condition holds, or where it fails. Where it has no value, it does neither.

use std::rc::Rc;

use super::numbers::whole;
use super::{Case, Names, Translator};
use crate::game::Stop;
use crate::games::described::model::{Binary, Comparison, Condition, Number};
use crate::theory::automata::{Linear, Statement};

impl Translator<'_> {
    pub fn condition(&self, condition: &Condition, holds: bool, names: &Names) -> Result<Statement, Stop> {
        let may_fault = condition.has(&|number| match number {
            Number::Chain(_, links) => links.iter().any(|link| link.0 == Binary::Zeros),
            _ => matches!(number, Number::Item(..)),
        });
        let as_wanted = |comparison: Comparison, holds| if holds { comparison } else { comparison.negated() };
        match condition {
            Condition::Not(negated) => self.condition(negated, !holds, names),
            Condition::All(parts) | Condition::Any(parts) => {
                let deciding = matches!(condition, Condition::Any(_));
                self.in_turn(parts, (deciding, holds, may_fault), |part, holds| {
                    self.condition(part, holds, names)
                })
            }
            Condition::Exists(_) if may_fault => Err(Stop::BeyondProof),
            Condition::Exists(steps) => {
                let exists = self.tail(steps, names, &|_| Ok(Statement::all([])))?;
                Ok(if holds { exists } else { exists.negated() })
            }
            Condition::Among(number, items) => {
                self.in_turn(items, (true, holds, may_fault), |item, holds| {
                    self.compared(number, as_wanted(Comparison::Equal, holds), item, names)
                })
            }
            Condition::Compare(first, rest) => {
                let lefts = std::iter::once(first).chain(rest.iter().map(|(_, right)| right));
                self.in_turn(
                    &Vec::from_iter(lefts.zip(rest)),
                    (false, holds, may_fault),
                    |(left, (comparison, right)), holds| {
                        self.compared(left, as_wanted(*comparison, holds), right, names)
                    },
                )
            }
        }
    }

    /// Where the term compares so with the number.
    pub fn relating(
        &self,
        term: &Linear,
        comparison: Comparison,
        number: &Number,
        names: &Names,
    ) -> Result<Statement, Stop> {
        self.of_cases(&[Case::of(term.clone())], comparison, &self.number(number, names)?)
    }

    /// Where a number is, in the second state, as it compares with the same number in the first.
    pub fn changing(
        &self,
        number: &Number,
        [before, after]: [&Names; 2],
        comparison: Comparison,
    ) -> Result<Statement, Stop> {
        self.of_cases(&self.number(number, after)?, comparison, &self.number(number, before)?)
    }

    /// The first part that is as `deciding` settles the whole, and the later ones are not worked out.
    fn in_turn<T>(
        &self,
        parts: &[T],
        (deciding, holds, may_fault): (bool, bool, bool),
        part: impl Fn(&T, bool) -> Result<Statement, Stop>,
    ) -> Result<Statement, Stop> {
        let all =
            |parts: &[T], holds| parts.iter().map(|each| part(each, holds)).collect::<Result<Vec<_>, _>>();
        if holds != deciding {
            return all(parts, holds).map(Statement::all);
        }
        let settles = |(index, own): (usize, Statement)| {
            let reached = all(&parts[..if may_fault { index } else { 0 }], !deciding)?;
            Ok(Statement::all(reached.into_iter().chain([own])))
        };
        all(parts, deciding)?
            .into_iter()
            .enumerate()
            .map(settles)
            .collect::<Result<_, _>>()
            .map(Statement::Any)
    }

    fn compared(
        &self,
        left: &Number,
        comparison: Comparison,
        right: &Number,
        names: &Names,
    ) -> Result<Statement, Stop> {
        let base =
            [left, right].into_iter().find_map(|side| self.zeros_of(side, names)).map(|(_, base)| base);
        let cases =
            |side| base.map_or_else(|| self.number(side, names), |base| self.as_exponent(side, base, names));
        self.of_cases(&cases(left)?, comparison, &cases(right)?)
    }

    /// The base to the power of a count of zeros, or of a constant. Those compare as their exponents do.
    fn as_exponent(&self, number: &Number, base: i128, names: &Names) -> Result<Vec<Case>, Stop> {
        let greatest_power = Rc::new(self.workshop.greatest_power(base)?);
        match (number, self.zeros_of(number, names)) {
            (&Number::Constant(exponent), _) => {
                let power = u32::try_from(exponent).ok().and_then(|exponent| base.checked_pow(exponent));
                Ok(vec![Case::of(i128::from(
                    power.and_then(|power| whole(&power.into())).ok_or(Stop::BeyondProof)?,
                ))])
            }
            (_, Some((sizes, own))) if own == base => self.each(&sizes?, |size| {
                let power = self.hiding(size);
                let fact =
                    Statement::Within(greatest_power.clone(), vec![size.value.clone(), power.value.clone()]);
                Ok(vec![power.with([fact], power.value.clone())])
            }),
            _ => Err(Stop::BeyondProof),
        }
    }

    fn of_cases(&self, lefts: &[Case], comparison: Comparison, rights: &[Case]) -> Result<Statement, Stop> {
        let pairs = self.each(lefts, |left| {
            self.each(rights, |right| {
                Ok(vec![left.beside(right).with([], left.value.clone() - right.value.clone())])
            })
        })?;
        let statement = |case: Case| {
            let excess = case.value.clone();
            self.largest_constant.set(self.largest_constant.get().max(excess.constant.abs()));
            let statement = match comparison {
                Comparison::Equal => Statement::IsZero(excess),
                Comparison::Unequal => Statement::IsZero(excess).negated(),
                Comparison::Less => Statement::less(&excess, 0),
                Comparison::AtMost => Statement::less(&excess, 1),
                Comparison::Greater => Statement::AtLeastZero(excess - 1),
                Comparison::AtLeast => Statement::AtLeastZero(excess),
            };
            (!statement.is_plainly_false()).then(|| case.where_also(statement))
        };
        Ok(Statement::Any(pairs.into_iter().filter_map(statement).collect()))
    }
}
