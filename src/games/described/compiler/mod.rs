//! Turns a model into code.

mod assembler;
mod expressions;
mod loops;
mod rules;

use self::assembler::{Assembler, small};
use super::code::{Code, CompiledRule, Op, Program};
use super::model::{Condition, Model, Number};
use crate::game::Ending;

pub fn compile(model: &Model) -> Program {
    let mut rules: Vec<CompiledRule> = model.rules.iter().map(Assembler::rule).collect();
    rules.sort_unstable();
    rules.dedup();
    let mut ends = Assembler::default();
    model.ends.iter().for_each(|end| ends.end_if(&end.condition, end.ending));
    let memory =
        model.memory.iter().map(|memory| compile_numbers(std::slice::from_ref(&memory.first))).collect();
    Program { rules, ends: ends.code, memory, has_roles: model.has_roles }
}

/// The code leaves them in its first registers.
fn compile_numbers(numbers: &[Number]) -> Code {
    let mut assembler = Assembler::default();
    assembler.numbers(numbers);
    assembler.code
}

/// The code ends the game where the condition holds. Its variables go into the first registers.
pub fn compile_condition(condition: &Condition, variables: usize) -> Code {
    let mut assembler = Assembler::default();
    assembler.registers(variables);
    assembler.variables.extend(0..small(variables));
    assembler.end_if(condition, Ending::MoverWins);
    assembler.code
}

impl Assembler {
    fn end_if(&mut self, condition: &Condition, ending: Ending) {
        let goes_on = self.jump_if(false, condition);
        self.push(Op::End(ending));
        self.land(goes_on);
    }
}
