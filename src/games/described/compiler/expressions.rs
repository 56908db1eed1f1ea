//! Compiles numbers and conditions.

use super::assembler::{Assembler, Jumps, small};
use crate::games::described::code::{Op, Register};
use crate::games::described::model::{Binary, Comparison, Condition, Measure, Number};

impl Assembler {
    /// The register that will hold the number.
    pub fn number(&mut self, number: &Number) -> Register {
        self.number_in(None, number)
    }

    /// Works them out into new registers in a row, and gives the first.
    pub fn numbers(&mut self, numbers: &[Number]) -> Register {
        let first = self.registers(numbers.len());
        self.numbers_into(first, numbers);
        first
    }

    pub fn numbers_into(&mut self, first: Register, numbers: &[Number]) {
        for (to, number) in (first..).zip(numbers) {
            let found = self.number_in(Some(to), number);
            if found != to {
                self.push(Op::Copy(to, found));
            }
        }
    }

    /// Works in `to`, if it is given and there is anything to work out.
    fn number_in(&mut self, to: Option<Register>, number: &Number) -> Register {
        match *number {
            Number::Constant(value) => self.constant(value),
            Number::Variable(variable) => self.variables[variable],
            Number::PileIndex => self.pile_number,
            Number::Over(binary, ref steps, ref item) => self.over(binary, steps, item),
            Number::Memory(index) => self.compute(to, |to| Op::Memory(to, small(index))),
            Number::Measure(Measure::Total) => self.compute(to, Op::Total),
            Number::Measure(measure) => self.compute(to, |to| Op::Measure(measure, to)),
            Number::Unary(unary, ref argument) => {
                let argument = self.number(argument);
                self.compute(to, |to| Op::Unary(unary, to, argument))
            }
            Number::Item(ref items, ref index) => {
                let from = self.numbers(items);
                let index = self.number(index);
                self.compute(to, |to| Op::Item { to, from, count: small(items.len()), index })
            }
            Number::Chain(ref first, ref rest) => {
                rest.iter().fold(self.number(first), |a, (binary, part)| {
                    let b = self.number(part);
                    self.compute(to, |to| match binary {
                        Binary::Add => Op::Add(to, a, b),
                        Binary::Subtract => Op::Subtract(to, a, b),
                        Binary::Multiply => Op::Multiply(to, a, b),
                        Binary::Divide => Op::Divide(to, a, b),
                        Binary::Remainder => Op::Remainder(to, a, b),
                        _ => Op::Binary(*binary, to, a, b),
                    })
                })
            }
        }
    }

    /// Jumps if the condition is as `wanted`, and else goes on.
    pub fn jump_if(&mut self, wanted: bool, condition: &Condition) -> Jumps {
        match condition {
            Condition::Not(negated) => self.jump_if(!wanted, negated),
            Condition::All(parts) => self.short_circuit(wanted, false, parts, Self::jump_if),
            Condition::Any(parts) => self.short_circuit(wanted, true, parts, Self::jump_if),
            Condition::Exists(steps) => self.jump_if_exists(wanted, steps),
            Condition::Among(number, items) => {
                let number = self.number(number);
                self.short_circuit(wanted, true, items, |assembler, wanted, item| {
                    let item = assembler.number(item);
                    vec![assembler.push(Op::jump(number, Comparison::Equal, item, wanted))]
                })
            }
            Condition::Compare(first, rest) => {
                let mut left = self.number(first);
                self.short_circuit(wanted, false, rest, |assembler, wanted, (comparison, part)| {
                    let right = assembler.number(part);
                    vec![assembler.push(Op::jump(
                        std::mem::replace(&mut left, right),
                        *comparison,
                        right,
                        wanted,
                    ))]
                })
            }
        }
    }

    /// The first part that is as `deciding` settles the whole. If none is, the last one does.
    fn short_circuit<T>(
        &mut self,
        wanted: bool,
        deciding: bool,
        parts: &[T],
        mut jump_if: impl FnMut(&mut Self, bool, &T) -> Jumps,
    ) -> Jumps {
        let mut taken = Jumps::new();
        let mut passed = Jumps::new();
        for (index, part) in parts.iter().enumerate() {
            if deciding == wanted || index + 1 == parts.len() {
                taken.extend(jump_if(self, wanted, part));
            } else {
                passed.extend(jump_if(self, deciding, part));
            }
        }
        self.land(passed);
        taken
    }

    fn compute(&mut self, to: Option<Register>, op: impl FnOnce(Register) -> Op) -> Register {
        let to = to.unwrap_or_else(|| self.registers(1));
        self.push(op(to));
        to
    }
}
