//! A rule's tail: there are values for its loops with which its guards hold, and something holds of its results.

use super::numbers::whole;
use super::{Case, Names, Translator};
use crate::game::Stop;
use crate::games::described::arithmetic::fill;
use crate::games::described::model::{Binary, Comparison, Condition, Number, Source, Step, Values};
use crate::theory::automata::{Linear, Statement};

/// A loop of so many values may be taken value by value, as `-k*k for k in 1..3` needs.
const SHORT_LOOP: i64 = 64;
/// Each step of a tail is a level of recursion.
const LONGEST_TAIL: usize = 24;

type Finish<'a> = &'a dyn Fn(&Names) -> Result<Statement, Stop>;

impl Translator<'_> {
    pub fn tail(&self, steps: &[Step], names: &Names, finish: Finish<'_>) -> Result<Statement, Stop> {
        let Some((step, rest)) = steps.split_first() else { return finish(names) };
        if steps.len() > LONGEST_TAIL {
            return Err(Stop::BeyondProof);
        }
        let over = |cases: Vec<Case>| {
            let with_value = |case: Case| {
                self.workshop.fuel.burn(2_000)?;
                let variables = [&names.variables[..], std::slice::from_ref(&case.value)].concat();
                Ok(case.where_also(self.tail(rest, &Names { variables, ..names.clone() }, finish)?))
            };
            cases.into_iter().map(with_value).collect::<Result<_, _>>().map(Statement::Any)
        };
        match step {
            Step::If(condition) => {
                Ok(Statement::all([self.condition(condition, true, names)?, self.tail(rest, names, finish)?]))
            }
            Step::For(Values::List(source, arguments)) => over(self.list(*source, arguments, names)?),
            Step::For(Values::Range(from, to)) => {
                match (
                    over(self.range(from, to, names)?),
                    self.constant(from, names).zip(self.constant(to, names)),
                ) {
                    (Err(Stop::BeyondProof), Some((from, to))) if to.saturating_sub(from) < SHORT_LOOP => {
                        over((from..=to).map(|value| Case::of(i128::from(value))).collect())
                    }
                    (statement, _) => statement,
                }
            }
        }
    }

    /// Only over one loop whose values can be written out, and with guards only where a term may be left out as 0.
    pub(super) fn over(
        &self,
        binary: Binary,
        steps: &[Step],
        item: &Number,
        names: &Names,
    ) -> Result<Vec<Case>, Stop> {
        let [Step::For(values), rest @ ..] = steps else { return Err(Stop::BeyondProof) };
        let as_guard = |step: &Step| if let Step::If(guard) = step { Some(guard.clone()) } else { None };
        let guard =
            Condition::All(rest.iter().map(as_guard).collect::<Option<_>>().ok_or(Stop::BeyondProof)?);
        let has_zero = matches!(binary, Binary::Add | Binary::Xor);
        if !has_zero && !rest.is_empty() {
            return Err(Stop::BeyondProof);
        }
        let mut whole = has_zero.then(|| vec![Case::of(0)]);
        for value in self.written_out(values, names).ok_or(Stop::BeyondProof)? {
            let names = &Names { variables: [&names.variables[..], &[value]].concat(), ..names.clone() };
            let mut terms = self.number(item, names)?;
            if !rest.is_empty() {
                terms = self.each(&terms, |term| {
                    Ok(vec![term.with([self.condition(&guard, true, names)?], term.value.clone())])
                })?;
                terms.push(Case::default().with([self.condition(&guard, false, names)?], 0));
            }
            let joined =
                |a: &Case| self.each(&terms, |b| self.binary(binary, &a.beside(b), &a.value, &b.value));
            whole = Some(whole.map_or_else(|| Ok(terms.clone()), |whole| self.each(&whole, joined))?);
        }
        whole.ok_or(Stop::BeyondProof)
    }

    /// The values of a short loop, in order, if each is a plain sum.
    pub fn written_out(&self, values: &Values, names: &Names) -> Option<Vec<Linear>> {
        match values {
            Values::Range(from, to) => {
                let (from, to) = self
                    .constant(from, names)
                    .zip(self.constant(to, names))
                    .filter(|(from, to)| to.saturating_sub(*from) < SHORT_LOOP)?;
                Some((from..=to).map(|value| i128::from(value).into()).collect())
            }
            Values::List(source, arguments) => {
                let cases = self.list(*source, arguments, names).ok()?;
                cases.into_iter().map(|case| case.facts.is_empty().then_some(case.value)).collect()
            }
        }
    }

    fn range(&self, from: &Number, to: &Number, names: &Names) -> Result<Vec<Case>, Stop> {
        self.each(&self.number(from, names)?, |least| {
            let hidden = self.hiding(least);
            let offset =
                if least.value.is_never_negative() { Linear::default() } else { least.value.clone() };
            let value = hidden.value.clone() + offset;
            let is_reached = Statement::AtLeastZero(value.clone() - least.value.clone());
            Ok(vec![hidden.with([is_reached, self.relating(&value, Comparison::AtMost, to, names)?], value)])
        })
    }

    fn list(&self, source: Source, arguments: &[Number], names: &Names) -> Result<Vec<Case>, Stop> {
        let constants: Vec<i64> = arguments.iter().map_while(|number| self.constant(number, names)).collect();
        match (source, arguments, &constants[..]) {
            (Source::Piles, ..) => Ok(names.piles.iter().cloned().map(Case::of).collect()),
            (Source::Listed, ..) => Ok(arguments
                .iter()
                .map(|item| self.number(item, names))
                .collect::<Result<Vec<_>, _>>()?
                .concat()),
            _ if constants.len() == arguments.len() => {
                let mut values = Vec::new();
                fill(&mut values, source, &constants, self.workshop.fuel)?;
                Ok(values.into_iter().map(|value| Case::of(i128::from(value))).collect())
            }
            (Source::Powers, [_, most], &[base]) => {
                let power = self.hiding(&Case::default());
                let is_power =
                    Statement::Within(self.workshop.powers(base.into())?.into(), vec![power.value.clone()]);
                let facts = [is_power, self.relating(&power.value, Comparison::AtMost, most, names)?];
                Ok(vec![power.with(facts, power.value.clone())])
            }
            _ => Err(Stop::BeyondProof),
        }
    }

    fn constant(&self, number: &Number, names: &Names) -> Option<i64> {
        let [only] = &self.number(number, names).ok()?[..] else { return None };
        if only.facts.is_empty() { whole(&only.value) } else { None }
    }
}
