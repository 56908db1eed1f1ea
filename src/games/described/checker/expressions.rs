//! Checks numbers and conditions, and so finds unknown names and the one kind in place of the other.

use super::loops::SOURCES;
use crate::games::described::model::{Binary, Comparison, Condition, Measure, Number, Unary};
use crate::games::described::syntax::{Expr, Name, Node};
use crate::games::mistake::{Mistake, likely};
use crate::text::language::phrase;

const MEASURES: [&str; 7] = ["total", "product", "smallest", "largest", "pile_count", "pile1", "pile2"];
const FUNCTIONS: [&str; 15] = [
    "min",
    "max",
    "abs",
    "gcd",
    "sqrt",
    "count",
    "is_prime",
    "is_fibonacci",
    "xor",
    "is_power",
    "zeros",
    "pile",
    "sum",
    "any",
    "all",
];
/// The functions that are conditions.
const TESTS: [&str; 5] = ["is_prime", "is_fibonacci", "is_power", "any", "all"];

#[derive(Clone)]
pub struct Scope<'a> {
    /// A later name hides an earlier one.
    pub names: Vec<(&'a str, Number)>,
    pub variables: usize,
}

impl<'a> Scope<'a> {
    pub fn remembering(memory: &[&'a Name]) -> Self {
        let names = memory.iter().enumerate().map(|(index, name)| (&*name.text, Number::Memory(index)));
        Self { names: names.collect(), variables: 0 }
    }

    pub fn bind(&mut self, name: &'a str) {
        self.names.push((name, Number::Variable(self.variables)));
        self.variables += 1;
    }

    pub fn numbers(&self, exprs: &[Expr]) -> Result<Vec<Number>, Mistake> {
        exprs.iter().map(|expr| self.number(expr)).collect()
    }

    pub fn number(&self, expr: &Expr) -> Result<Number, Mistake> {
        match &expr.node {
            Node::Number(value) => Ok(Number::Constant(*value)),
            Node::ThePile => Ok(Number::Variable(0)),
            Node::Name(name) => self.named(name, expr.column),
            Node::Call(name, arguments) if !TESTS.contains(&&*name.text) => self.call(name, arguments),
            Node::Chain(first, rest) => Ok(Number::Chain(Box::new(self.number(first)?), self.paired(rest)?)),
            Node::Item(items, index) => Ok(Number::Item(self.numbers(items)?, Box::new(self.number(index)?))),
            Node::Loop(..) => Err(Mistake::at(expr.column, phrase!("mistake-loop-here"))),
            Node::Tower(parts) => {
                let mut links = Vec::new();
                for (is_negative, part) in self.paired(parts)?.into_iter().rev() {
                    links.push((Binary::ExponentOf, part));
                    if is_negative {
                        links.push((Binary::Multiply, Number::Constant(-1)));
                    }
                }
                Ok(Number::Chain(Box::new(links.remove(0).1), links))
            }
            _ => Err(Mistake::at(expr.column, phrase!("expected-number"))),
        }
    }

    pub fn condition(&self, expr: &Expr) -> Result<Condition, Mistake> {
        let conditions =
            |parts: &[Expr]| parts.iter().map(|part| self.condition(part)).collect::<Result<_, _>>();
        Ok(match &expr.node {
            Node::Not(negated) => Condition::Not(Box::new(self.condition(negated)?)),
            Node::Among(number, items) => Condition::Among(self.number(number)?, self.numbers(items)?),
            Node::And(parts) => Condition::All(conditions(parts)?),
            Node::Or(parts) => Condition::Any(conditions(parts)?),
            Node::Compare(first, rest) => Condition::Compare(self.number(first)?, self.paired(rest)?),
            Node::Call(name, arguments) if name.text == "any" || name.text == "all" => {
                self.quantified(name, arguments)?
            }
            Node::Call(name, arguments) if TESTS.contains(&&*name.text) => Condition::Compare(
                self.call(name, arguments)?,
                vec![(Comparison::Unequal, Number::Constant(0))],
            ),
            _ => return self.number(expr).and(Err(Mistake::at(expr.column, phrase!("expected-condition")))),
        })
    }

    fn paired<T: Copy>(&self, parts: &[(T, Expr)]) -> Result<Vec<(T, Number)>, Mistake> {
        parts.iter().map(|(sign, part)| Ok((*sign, self.number(part)?))).collect()
    }

    fn named(&self, name: &str, column: usize) -> Result<Number, Mistake> {
        if let Some((_, meaning)) = self.names.iter().rfind(|(known, _)| *known == name) {
            return Ok(meaning.clone());
        }
        Ok(match (name, name.strip_prefix("pile").and_then(|number| number.parse().ok())) {
            ("total", _) => Number::Measure(Measure::Total),
            ("product", _) => Number::Measure(Measure::Product),
            ("smallest", _) => Number::Measure(Measure::Smallest),
            ("largest", _) => Number::Measure(Measure::Largest),
            ("pile_count", _) => Number::Measure(Measure::PileCount),
            (_, Some(number)) => Number::Unary(Unary::Pile, Box::new(Number::Constant(number))),
            _ => return Err(self.unknown(name, column)),
        })
    }

    fn unknown(&self, word: &str, column: usize) -> Mistake {
        if FUNCTIONS.contains(&word) || is_source(word) {
            return Mistake::at(column, phrase!("mistake-no-brackets", word = word));
        }
        if word == "piles" {
            return Mistake::at(column, phrase!("mistake-only-in-for", word = word));
        }
        let known = self.names.iter().map(|&(name, _)| name).chain(MEASURES);
        let listed = || phrase!("mistake-known-words", words = known.clone().collect::<Vec<_>>().join(", "));
        let advice = if word.chars().count() > 1 { likely(word, known.clone().chain(["not"])) } else { None };
        Mistake::at(column, phrase!("mistake-unknown-word", word = word)).and(advice.unwrap_or_else(listed))
    }

    fn call(&self, name: &Name, arguments: &[Expr]) -> Result<Number, Mistake> {
        let unary = match &*name.text {
            "sum" => return self.over_a_loop(name, arguments),
            "min" | "max" | "xor" if matches!(arguments, [Expr { node: Node::Loop(..), .. }]) => {
                return self.over_a_loop(name, arguments);
            }
            "pile" => Unary::Pile,
            "abs" => Unary::Abs,
            "sqrt" => Unary::Sqrt,
            "is_prime" => Unary::IsPrime,
            "is_fibonacci" => Unary::IsFibonacci,
            "count" => Unary::Count,
            "min" => return self.fold(Binary::Min, name, arguments),
            "max" => return self.fold(Binary::Max, name, arguments),
            "gcd" => return self.fold(Binary::Gcd, name, arguments),
            "xor" => return self.fold(Binary::Xor, name, arguments),
            "is_power" | "zeros" if arguments.len() != 2 => return Err(wrong_count(name, 2)),
            "is_power" => return self.fold(Binary::IsPower, name, arguments),
            "zeros" => return self.fold(Binary::Zeros, name, arguments),
            word if is_source(word) => {
                return Err(Mistake::at(name.column, phrase!("mistake-only-in-for", word = word)));
            }
            _ => return Err(unknown_function(name, &FUNCTIONS)),
        };
        let [argument] = arguments else { return Err(wrong_count(name, 1)) };
        Ok(Number::Unary(unary, Box::new(self.number(argument)?)))
    }

    fn fold(&self, binary: Binary, name: &Name, arguments: &[Expr]) -> Result<Number, Mistake> {
        let [first, rest @ ..] = arguments else { return Err(wrong_count(name, 2)) };
        if rest.is_empty() {
            return Err(wrong_count(name, 2));
        }
        let first = Box::new(self.number(first)?);
        Ok(Number::Chain(first, self.numbers(rest)?.into_iter().map(|part| (binary, part)).collect()))
    }
}

fn is_source(word: &str) -> bool {
    SOURCES.iter().any(|known| known.0 == word)
}

pub fn unknown_function(name: &Name, known: &[&str]) -> Mistake {
    let listed = || phrase!("mistake-known-words", words = known.join(", "));
    let advice = likely(&name.text, known.iter().copied()).unwrap_or_else(listed);
    Mistake::at(name.column, phrase!("mistake-unknown-word", word = name.text)).and(advice)
}

pub fn wrong_count(name: &Name, count: usize) -> Mistake {
    Mistake::at(name.column, phrase!("mistake-argument-count", word = name.text, count = count))
}
