//! Compiles a rule: its tail as nested loops, with the move innermost.

use std::slice::from_ref;

use super::assembler::{Assembler, Jumps, small};
use crate::games::described::code::{CompiledRule, Op, PILE_NUMBER, Register};
use crate::games::described::model::{Binary, Number, Rule, Step, Values};

/// What a step of the tail leaves to be written after the move.
struct Closing {
    back: Option<Op>,
    skips: Jumps,
}

impl Assembler {
    pub fn rule(rule: &Rule) -> CompiledRule {
        let (mut assembler, piles) = (Self::default(), rule.choice.piles());
        assembler.registers(piles.max(usize::from(PILE_NUMBER) + 1));
        assembler.variables.extend(0..small(piles));
        let last = piles + rule.tail.iter().filter(|step| matches!(step, Step::For(_))).count() - 1;
        let is_even = || rule.results.iter().chain(&rule.memory).all(|number| is_linear_in(number, last));
        // A last loop over evenly spaced results need not be run: its two ends say it all.
        let (steps, run) = match &rule.tail[..] {
            [steps @ .., Step::For(Values::Range(from, to))] if piles == rule.results.len() && is_even() => {
                (steps, Some([from, to]))
            }
            steps => (steps, None),
        };
        let closings: Vec<Closing> = steps.iter().map(|step| assembler.step(step)).collect();
        let skips = match run {
            Some(bounds) => assembler.run(rule, bounds),
            None => assembler.one_move(rule),
        };
        assembler.land(skips);
        for Closing { back, skips } in closings.into_iter().rev() {
            back.into_iter().for_each(|back| assembler.close_loop(back));
            assembler.land(skips);
        }
        CompiledRule { choice: rule.choice, results: rule.results.len(), code: assembler.code }
    }

    fn step(&mut self, step: &Step) -> Closing {
        match step {
            Step::If(condition) => Closing { back: None, skips: self.jump_if(false, condition) },
            Step::For(Values::Range(from, to)) => {
                let (counter, last) = (self.numbers(from_ref(from)), self.number(to));
                let skips = vec![self.push(Op::JumpIfLess(last, counter, 0))];
                self.open_loop(counter, Op::Count { counter, last, steps_each: 0 });
                Closing { back: Some(Op::Repeat { counter, last, body: self.here() }), skips }
            }
            &Step::For(Values::List(source, ref arguments)) => {
                let (item, from, list) = (self.registers(1), self.numbers(arguments), self.list());
                self.open_loop(
                    item,
                    Op::Fill { source, list, from, count: small(arguments.len()), steps_each: 0 },
                );
                let back = Some(Op::Jump(self.here()));
                Closing { back, skips: vec![self.push(Op::Next { list, item, exit: 0 })] }
            }
        }
    }

    /// Here and in a run, what is no move sets nothing, and so cannot fail in doing that.
    fn one_move(&mut self, rule: &Rule) -> Jumps {
        let first = self.registers(rule.results.len() + rule.memory.len());
        let (memory, zero) = (first + small(rule.results.len()), self.constant(0));
        self.numbers_into(first, &rule.results);
        let guarded = (first..memory).filter(|_| rule.sets());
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
            let (varied, part_varies) = (varies, part.mentions(variable));
            varies |= part_varies;
            is_linear_in(part, variable)
                && match binary {
                    Binary::Add | Binary::Subtract => true,
                    Binary::Multiply => !(varied && part_varies),
                    _ => !varies,
                }
        })
}
