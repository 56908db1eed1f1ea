//! Compiles numbers and conditions, and so finds unknown names and the one kind in place of the other.

use super::assembler::{Assembler, Jumps, small};
use crate::games::described::code::{Binary, Measure, Op, Register, Unary};
use crate::games::described::syntax::{Arithmetic, Comparison, Expr, Name, Node};
use crate::games::described::tokens::KEYWORDS;
use crate::games::mistake::{Mistake, likely};
use crate::language::phrase;

const MEASURES: [&str; 6] = ["total", "product", "smallest", "largest", "pile1", "pile2"];
const FUNCTIONS: [&str; 7] = ["min", "max", "abs", "gcd", "sqrt", "count", "is_prime"];
pub const SOURCES: [&str; 3] = ["divisors", "digits", "powers"];

/// What a description looks at, beside the piles that a move changes.
#[derive(Clone, Copy, Default)]
pub struct Uses {
    pub other_piles: bool,
    pub order_of_piles: bool,
}

#[derive(Clone, Copy)]
pub enum Meaning {
    Register(Register),
    /// `i`
    PileNumber(Register),
    Memory(usize),
}

pub struct Compiler<'a> {
    pub assembler: Assembler,
    /// A later name hides an earlier one.
    pub names: Vec<(&'a str, Meaning)>,
    pub uses: &'a mut Uses,
}

impl Compiler<'_> {
    /// The register that will hold the number.
    pub fn number(&mut self, expr: &Expr) -> Result<Register, Mistake> {
        self.number_in(None, expr)
    }

    pub fn number_into(&mut self, to: Register, expr: &Expr) -> Result<(), Mistake> {
        let found = self.number_in(Some(to), expr)?;
        if found != to {
            self.assembler.push(Op::Copy(to, found));
        }
        Ok(())
    }

    /// Works in `to`, if it is given and there is anything to work out.
    fn number_in(&mut self, to: Option<Register>, expr: &Expr) -> Result<Register, Mistake> {
        match &expr.node {
            Node::Number(value) => Ok(self.assembler.constant(*value)),
            Node::ThePile => Ok(0),
            Node::Name(name) => self.named(to, name, expr.column),
            Node::Call(name, arguments) if name.text != "is_prime" => self.call(to, name, arguments),
            Node::Chain(first, rest) => rest.iter().try_fold(self.number(first)?, |a, (operator, part)| {
                let op = match operator {
                    Arithmetic::Add => Op::Add,
                    Arithmetic::Subtract => Op::Subtract,
                    Arithmetic::Multiply => Op::Multiply,
                    Arithmetic::Divide => Op::Divide,
                    Arithmetic::Remainder => Op::Remainder,
                };
                let b = self.number(part)?;
                Ok(self.compute(to, |to| op(to, a, b)))
            }),
            Node::Tower(parts) => {
                let numbers =
                    parts.iter().map(|(_, part)| self.number(part)).collect::<Result<Vec<_>, _>>()?;
                let mut power = None;
                for (&(negative, _), mut value) in parts.iter().zip(numbers).rev() {
                    if let Some(power) = power {
                        value = self.compute(to, |to| Op::Binary(Binary::Power, to, value, power));
                    }
                    if negative {
                        let zero = self.assembler.constant(0);
                        value = self.compute(to, |to| Op::Subtract(to, zero, value));
                    }
                    power = Some(value);
                }
                Ok(power.unwrap_or_default())
            }
            _ => Err(Mistake::at(expr.column, phrase!("expected-number"))),
        }
    }

    /// Jumps if the condition is as `wanted`, and else goes on.
    pub fn jump_if(&mut self, wanted: bool, expr: &Expr) -> Result<Jumps, Mistake> {
        match &expr.node {
            Node::Not(negated) => self.jump_if(!wanted, negated),
            Node::And(parts) | Node::Or(parts) => {
                let deciding = matches!(expr.node, Node::Or(_));
                self.short_circuit(wanted, deciding, parts, |compiler, wanted, part| {
                    compiler.jump_if(wanted, part)
                })
            }
            Node::Compare(first, rest) => {
                let mut left = self.number(first)?;
                self.short_circuit(wanted, false, rest, |compiler, wanted, (comparison, part)| {
                    let right = compiler.number(part)?;
                    let left = std::mem::replace(&mut left, right);
                    Ok(vec![compiler.assembler.push(Op::jump(left, *comparison, right, wanted))])
                })
            }
            Node::Call(name, arguments) if name.text == "is_prime" => {
                let (is_prime, zero) = (self.call(None, name, arguments)?, self.assembler.constant(0));
                Ok(vec![self.assembler.push(Op::jump(is_prime, Comparison::Unequal, zero, wanted))])
            }
            _ => self.number(expr).and(Err(Mistake::at(expr.column, phrase!("expected-condition")))),
        }
    }

    /// The first part that is as `deciding` settles the whole. If none is, the last one does.
    fn short_circuit<T>(
        &mut self,
        wanted: bool,
        deciding: bool,
        parts: &[T],
        mut jump_if: impl FnMut(&mut Self, bool, &T) -> Result<Jumps, Mistake>,
    ) -> Result<Jumps, Mistake> {
        let (mut taken, mut passed) = (Jumps::new(), Jumps::new());
        for (index, part) in parts.iter().enumerate() {
            if deciding == wanted || index + 1 == parts.len() {
                taken.extend(jump_if(self, wanted, part)?);
            } else {
                passed.extend(jump_if(self, deciding, part)?);
            }
        }
        self.assembler.land(passed);
        Ok(taken)
    }

    fn compute(&mut self, to: Option<Register>, op: impl FnOnce(Register) -> Op) -> Register {
        let to = to.unwrap_or_else(|| self.assembler.registers(1));
        self.assembler.push(op(to));
        to
    }

    fn named(&mut self, to: Option<Register>, name: &str, column: usize) -> Result<Register, Mistake> {
        match self.names.iter().rfind(|(known, _)| *known == name).map(|&(_, meaning)| meaning) {
            Some(Meaning::Register(register)) => return Ok(register),
            Some(Meaning::PileNumber(register)) => {
                *self.uses = Uses { other_piles: true, order_of_piles: true };
                return Ok(register);
            }
            Some(Meaning::Memory(index)) => return Ok(self.compute(to, |to| Op::Memory(to, small(index)))),
            None => self.uses.other_piles = true,
        }
        let measure = match (name, name.strip_prefix("pile").and_then(|number| number.parse().ok())) {
            ("total", _) => return Ok(self.compute(to, Op::Total)),
            ("product", _) => Measure::Product,
            ("smallest", _) => Measure::Smallest,
            ("largest", _) => Measure::Largest,
            (_, Some(number)) => {
                self.uses.order_of_piles = true;
                let number = self.assembler.constant(number);
                return Ok(self.compute(to, |to| Op::Pile(to, number)));
            }
            _ => return Err(self.unknown(name, column)),
        };
        Ok(self.compute(to, |to| Op::Measure(measure, to)))
    }

    fn unknown(&self, word: &str, column: usize) -> Mistake {
        if FUNCTIONS.contains(&word) || SOURCES.contains(&word) {
            return Mistake::at(column, phrase!("mistake-no-brackets", word = word));
        }
        let known = self.names.iter().map(|&(name, _)| name).chain(MEASURES);
        let listed = || phrase!("mistake-known-words", words = known.clone().collect::<Vec<_>>().join(", "));
        let advice = likely(word, known.clone().chain(KEYWORDS).filter(|_| word.chars().count() > 1));
        Mistake::at(column, phrase!("mistake-unknown-word", word = word)).and(advice.unwrap_or_else(listed))
    }

    fn call(&mut self, to: Option<Register>, name: &Name, arguments: &[Expr]) -> Result<Register, Mistake> {
        let unary = match &*name.text {
            "abs" => Unary::Abs,
            "sqrt" => Unary::Sqrt,
            "is_prime" => Unary::IsPrime,
            "count" => Unary::Count,
            "min" => return self.fold(to, Binary::Min, name, arguments),
            "max" => return self.fold(to, Binary::Max, name, arguments),
            "gcd" => return self.fold(to, Binary::Gcd, name, arguments),
            word if SOURCES.contains(&word) => {
                return Err(Mistake::at(name.column, phrase!("mistake-only-in-for", word = word)));
            }
            _ => return Err(unknown_function(name, &FUNCTIONS)),
        };
        self.uses.other_piles |= unary == Unary::Count;
        let [argument] = arguments else { return Err(wrong_count(name, 1)) };
        let argument = self.number(argument)?;
        Ok(self.compute(to, |to| Op::Unary(unary, to, argument)))
    }

    fn fold(
        &mut self,
        to: Option<Register>,
        binary: Binary,
        name: &Name,
        arguments: &[Expr],
    ) -> Result<Register, Mistake> {
        let [first, rest @ ..] = arguments else { return Err(wrong_count(name, 2)) };
        if rest.is_empty() {
            return Err(wrong_count(name, 2));
        }
        rest.iter().try_fold(self.number(first)?, |a, argument| {
            let b = self.number(argument)?;
            Ok(self.compute(to, |to| Op::Binary(binary, to, a, b)))
        })
    }
}

pub fn unknown_function(name: &Name, known: &[&str]) -> Mistake {
    let listed = || phrase!("mistake-known-words", words = known.join(", "));
    let advice = likely(&name.text, known.iter().copied()).unwrap_or_else(listed);
    Mistake::at(name.column, phrase!("mistake-unknown-word", word = name.text)).and(advice)
}

pub fn wrong_count(name: &Name, count: usize) -> Mistake {
    Mistake::at(name.column, phrase!("mistake-argument-count", word = name.text, count = count))
}
