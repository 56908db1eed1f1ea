//! Checks `for` and `if`: in a rule's tail, and in brackets after `sum`, `any` and the like.

use super::expressions::{Scope, unknown_function, wrong_count};
use crate::games::described::model::{Binary, Condition, Measure, Number, Source, Step, Values};
use crate::games::described::syntax::{self, Expr, Name, Node};
use crate::games::mistake::Mistake;
use crate::text::language::phrase;

/// Each with its number of arguments.
pub const SOURCES: [(&str, Source, usize); 4] = [
    ("divisors", Source::Divisors, 1),
    ("digits", Source::Digits, 1),
    ("powers", Source::Powers, 2),
    ("primes", Source::Primes, 1),
];

impl<'a> Scope<'a> {
    /// Their variables stay in the scope.
    pub fn steps(&mut self, steps: &'a [syntax::Step]) -> Result<Vec<Step>, Mistake> {
        let step = |step: &'a syntax::Step| match step {
            syntax::Step::If(condition) => self.condition(condition).map(Step::If),
            syntax::Step::For(name, values) => {
                let values = self.values(values)?;
                self.bind(&name.text);
                Ok(Step::For(values))
            }
        };
        steps.iter().map(step).collect()
    }

    pub fn over_a_loop(&self, function: &Name, arguments: &[Expr]) -> Result<Number, Mistake> {
        let binary = match &*function.text {
            "sum" => Binary::Add,
            "min" => Binary::Min,
            "max" => Binary::Max,
            "xor" => Binary::Xor,
            _ => return Err(Mistake::at(arguments[0].column, phrase!("mistake-loop-here"))),
        };
        let (scope, steps, item) = self.within_a_loop(function, arguments)?;
        Ok(Number::Over(binary, steps, Box::new(scope.number(item)?)))
    }

    /// `any` or `all`.
    pub fn quantified(&self, function: &Name, arguments: &[Expr]) -> Result<Condition, Mistake> {
        let (scope, mut steps, item) = self.within_a_loop(function, arguments)?;
        let unless_any =
            |condition| if function.text == "any" { condition } else { Condition::Not(Box::new(condition)) };
        steps.push(Step::If(unless_any(scope.condition(item)?)));
        Ok(unless_any(Condition::Exists(steps)))
    }

    fn within_a_loop<'b>(
        &'b self,
        function: &Name,
        arguments: &'b [Expr],
    ) -> Result<(Scope<'b>, Vec<Step>, &'b Expr), Mistake> {
        let [Expr { node: Node::Loop(item, steps), .. }] = arguments else {
            return Err(Mistake::at(function.column, phrase!("mistake-needs-loop", word = function.text)));
        };
        let mut scope: Scope<'b> = self.clone();
        let steps = scope.steps(steps)?;
        Ok((scope, steps, item))
    }

    fn values(&self, values: &syntax::Values) -> Result<Values, Mistake> {
        Ok(match values {
            syntax::Values::Range(from, to) => Values::Range(self.number(from)?, self.number(to)?),
            syntax::Values::Listed(items) => Values::List(Source::Listed, self.numbers(items)?),
            syntax::Values::Named(name) if self.names.iter().any(|(known, _)| *known == name.text) => {
                return Err(Mistake::at(name.column, phrase!("expected-values")));
            }
            syntax::Values::Named(_) => {
                Values::List(Source::Piles, vec![Number::Measure(Measure::PileCount)])
            }
            syntax::Values::Call(function, arguments) => {
                match SOURCES.iter().find(|known| known.0 == function.text) {
                    Some(&(_, source, count)) if count == arguments.len() => {
                        Values::List(source, self.numbers(arguments)?)
                    }
                    Some(&(.., count)) => return Err(wrong_count(function, count)),
                    None => {
                        return Err(unknown_function(function, &SOURCES.map(|known| known.0))
                            .and(phrase!("expected-values")));
                    }
                }
            }
        })
    }
}
