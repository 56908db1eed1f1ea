//! Turns a model into code.

mod assembler;
mod expressions;
mod rules;

use self::assembler::{Assembler, small};
use super::code::{Code, CompiledRule, Op, Program};
use super::model::{Condition, Memory, Model};

pub fn compile(model: &Model) -> Program {
    let mut rules: Vec<CompiledRule> = model.rules.iter().map(Assembler::rule).collect();
    rules.sort_unstable();
    rules.dedup();
    let mut ends = Assembler::default();
    model.ends.iter().for_each(|end| ends.end_if(&end.condition, end.mover_wins));
    let first_value = |memory: &Memory| {
        let mut start = Assembler::default();
        start.numbers(std::slice::from_ref(&memory.first));
        start.code
    };
    Program { rules, ends: ends.code, memory: model.memory.iter().map(first_value).collect() }
}

/// The code ends the game where the condition holds. Its variables go into the first registers.
pub fn compile_condition(condition: &Condition, variables: usize) -> Code {
    let mut assembler = Assembler::default();
    assembler.registers(variables);
    assembler.variables.extend(0..small(variables));
    assembler.end_if(condition, true);
    assembler.code
}

impl Assembler {
    fn end_if(&mut self, condition: &Condition, mover_wins: bool) {
        let goes_on = self.jump_if(false, condition);
        self.push(Op::End { mover_wins });
        self.land(goes_on);
    }
}
