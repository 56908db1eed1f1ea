//! Compiles `for` and `if` as nested loops, round a move or round one term of a sum.

use std::slice::from_ref;

use super::assembler::{Assembler, Jumps, small};
use crate::games::described::code::{Op, Register};
use crate::games::described::model::{Binary, Number, Step, Values};

/// What a step leaves to be written after the body.
struct Closing {
    back: Option<Op>,
    skips: Jumps,
}

impl Assembler {
    /// `body` gives the jumps that skip the rest of it.
    pub fn looping(&mut self, steps: &[Step], body: impl FnOnce(&mut Self) -> Jumps) {
        let outside = self.variables.len();
        let closings: Vec<Closing> = steps.iter().map(|step| self.step(step)).collect();
        let skips = body(self);
        self.land(skips);
        for Closing { back, skips } in closings.into_iter().rev() {
            back.into_iter().for_each(|back| self.close_loop(back));
            self.land(skips);
        }
        self.variables.truncate(outside);
    }

    pub fn over(&mut self, binary: Binary, steps: &[Step], item: &Number) -> Register {
        let neutral = match binary {
            Binary::Min => i64::MAX,
            Binary::Max => i64::MIN,
            _ => 0,
        };
        let [result, has_value] =
            [neutral, (neutral == 0).into()].map(|first| self.numbers(&[Number::Constant(first)]));
        let one = self.constant(1);
        self.looping(steps, |assembler| {
            let item = assembler.number(item);
            assembler.push(Op::Binary(binary, result, result, item));
            assembler.push(Op::Copy(has_value, one));
            Jumps::new()
        });
        self.push(Op::Require(has_value));
        result
    }

    pub fn jump_if_exists(&mut self, wanted: bool, steps: &[Step]) -> Jumps {
        let mut found = Jumps::new();
        self.looping(steps, |assembler| {
            found.push(assembler.push(Op::Jump(0)));
            Jumps::new()
        });
        if wanted {
            return found;
        }
        let none = self.push(Op::Jump(0));
        self.land(found);
        vec![none]
    }

    fn step(&mut self, step: &Step) -> Closing {
        match step {
            Step::If(condition) => Closing { back: None, skips: self.jump_if(false, condition) },
            Step::For(Values::Range(from, to)) => {
                let counter = self.numbers(from_ref(from));
                let last = self.number(to);
                let skips = vec![self.push(Op::JumpIfLess(last, counter, 0))];
                self.open_loop(counter, Op::Count { counter, last, steps_each: 0 });
                Closing { back: Some(Op::Repeat { counter, last, body: self.here() }), skips }
            }
            &Step::For(Values::List(source, ref arguments)) => {
                let item = self.registers(1);
                let from = self.numbers(arguments);
                let list = self.list();
                self.open_loop(
                    item,
                    Op::Fill { source, list, from, count: small(arguments.len()), steps_each: 0 },
                );
                let back = Some(Op::Jump(self.here()));
                Closing { back, skips: vec![self.push(Op::Next { list, item, exit: 0 })] }
            }
        }
    }
}
