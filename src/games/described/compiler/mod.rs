//! Turns a model into code.

mod assembler;
mod expressions;
mod rules;

use self::assembler::Assembler;
use super::code::{CompiledRule, Op, Program};
use super::model::{Memory, Model};

pub fn compile(model: &Model) -> Program {
    let mut rules: Vec<CompiledRule> = model.rules.iter().map(Assembler::rule).collect();
    rules.sort_unstable();
    rules.dedup();
    let mut ends = Assembler::default();
    for end in &model.ends {
        let goes_on = ends.jump_if(false, &end.condition);
        ends.push(Op::End { mover_wins: end.mover_wins });
        ends.land(goes_on);
    }
    let first_value = |memory: &Memory| {
        let mut start = Assembler::default();
        start.numbers(std::slice::from_ref(&memory.first));
        start.code
    };
    Program { rules, ends: ends.code, memory: model.memory.iter().map(first_value).collect() }
}
