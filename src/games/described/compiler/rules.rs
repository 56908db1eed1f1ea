//! Compiles a rule: its tail as nested loops, with the move innermost.

use std::slice::from_ref;

use super::assembler::{Assembler, Jumps, small};
use super::compile_numbers;
use crate::games::described::code::{CompiledRule, Op, Register};
use crate::games::described::model::{Binary, Choice, Number, Rule, Step, Values};

impl Assembler {
    pub fn rule(rule: &Rule) -> CompiledRule {
        // The piles of `choose` move one by one here. The mover puts them together, and passes the turn.
        let alone = rule.how_many.as_ref().map(|_| Rule { memory: Vec::new(), ..rule.clone() });
        let mut assembler = Self::default();
        let piles = rule.choice.piles();
        let rule = alone.as_ref().unwrap_or(rule);
        assembler.registers(piles + 1);
        assembler.variables.extend(0..small(piles));
        assembler.pile_number = small(piles);
        let variables = piles + rule.tail.iter().filter(|step| matches!(step, Step::For(_))).count();
        let is_even = || {
            let keeps_its_piles = !rule.splits() && rule.choice != Choice::Each;
            keeps_its_piles
                && rule.results.iter().chain(&rule.memory).all(|number| is_linear_in(number, variables - 1))
        };
        match &rule.tail[..] {
            // A last loop over evenly spaced results need not be run: its two ends say it all.
            [steps @ .., Step::For(Values::Range(from, to))] if is_even() => {
                assembler.looping(steps, |body| body.run(rule, [from, to]))
            }
            steps if rule.parts.is_empty() => assembler.looping(steps, |body| body.one_move(rule)),
            steps => assembler.looping(steps, |body| body.move_to_parts(rule)),
        }
        let how_many = rule.how_many.as_ref().map(|bounds| compile_numbers(bounds));
        CompiledRule { choice: rule.choice, results: rule.results.len(), code: assembler.code, how_many }
    }

    fn move_to_parts(&mut self, rule: &Rule) -> Jumps {
        let mut is_negative = Jumps::new();
        let zero = self.constant(0);
        self.push(Op::NoParts);
        self.looping(&rule.parts, |body| {
            let part = body.number(&rule.results[0]);
            is_negative.push(body.push(Op::JumpIfLess(part, zero, 0)));
            body.push(Op::Part(part));
            Jumps::new()
        });
        let memory = self.numbers(&rule.memory);
        self.push(Op::MoveToParts(memory));
        is_negative
    }

    /// Here and in a run, what is no move sets nothing, and so cannot fail in doing that.
    fn one_move(&mut self, rule: &Rule) -> Jumps {
        let first = self.registers(rule.results.len() + rule.memory.len());
        let memory = first + small(rule.results.len());
        let zero = self.constant(0);
        self.numbers_into(first, &rule.results);
        let guarded = if rule.sets() { first..memory } else { 0..0 };
        let skips = guarded.map(|result| self.push(Op::JumpIfLess(result, zero, 0))).collect();
        self.numbers_into(memory, &rule.memory);
        self.push(Op::Move(first));
        skips
    }

    fn run(&mut self, rule: &Rule, bounds: [&Number; 2]) -> Jumps {
        let [from, to] =
            bounds.map(|bound| if rule.sets() { self.numbers(from_ref(bound)) } else { self.number(bound) });
        let mut skips = vec![self.push(Op::JumpIfLess(to, from, 0))];
        if rule.sets() {
            let [first, last] = self.at_both_ends([from, to], &rule.results);
            self.push(Op::Narrow { first, last, count: small(rule.results.len()), from, to });
            skips.push(self.push(Op::JumpIfLess(to, from, 0)));
        }
        let [first, last] = self.at_both_ends([from, to], &[&rule.results[..], &rule.memory].concat());
        self.push(Op::Moves { first, last, from, to });
        skips
    }

    fn at_both_ends(&mut self, ends: [Register; 2], numbers: &[Number]) -> [Register; 2] {
        ends.map(|end| {
            self.variables.push(end);
            let first = self.numbers(numbers);
            self.variables.pop();
            first
        })
    }
}

/// True if every step of working it out changes evenly with this variable.
fn is_linear_in(number: &Number, variable: usize) -> bool {
    let Number::Chain(first, rest) = number else {
        return matches!(number, Number::Variable(_)) || !number.mentions(variable);
    };
    let mut varies = first.mentions(variable);
    is_linear_in(first, variable)
        && rest.iter().all(|(binary, part)| {
            let varied = varies;
            let part_varies = part.mentions(variable);
            varies |= part_varies;
            is_linear_in(part, variable)
                && match binary {
                    Binary::Add | Binary::Subtract => true,
                    Binary::Multiply => !(varied && part_varies),
                    _ => !varies,
                }
        })
}
