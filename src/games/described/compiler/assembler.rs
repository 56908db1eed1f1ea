//! Builds one piece of code: its registers, its jumps, and the price of each loop.

use crate::games::described::code::{Address, Code, Op, Register};

/// The jumps that wait to learn where they go.
pub type Jumps = Vec<usize>;

#[derive(Default)]
pub struct Assembler {
    pub code: Code,
    /// The register of each variable of the model.
    pub variables: Vec<Register>,
    /// The register of `i`.
    pub pile_number: Register,
    /// For each open loop, the op that pays for it and the steps of what stands outside it.
    loops: Vec<(usize, u32)>,
}

/// A description is too short to need 2^16 of anything.
pub fn small(count: usize) -> u16 {
    u16::try_from(count).expect("a count bounded by the description's length")
}

impl Assembler {
    pub fn constant(&mut self, value: i64) -> Register {
        self.code.registers.push(value);
        small(self.code.registers.len() - 1)
    }

    /// The first of so many new registers in a row.
    pub fn registers(&mut self, count: usize) -> Register {
        let first = self.code.registers.len();
        self.code.registers.resize(first + count, 0);
        small(first)
    }

    pub fn list(&mut self) -> u16 {
        self.code.lists += 1;
        self.code.lists - 1
    }

    pub fn push(&mut self, op: Op) -> usize {
        self.code.steps += op.steps();
        self.code.ops.push(op);
        self.code.ops.len() - 1
    }

    pub fn here(&self) -> Address {
        small(self.code.ops.len())
    }

    /// Sends these jumps to the next op.
    pub fn land(&mut self, jumps: Jumps) {
        let here = self.here();
        for jump in jumps {
            if let Op::JumpIfLess(.., target)
            | Op::JumpUnlessLess(.., target)
            | Op::JumpIfEqual(.., target)
            | Op::JumpUnlessEqual(.., target)
            | Op::Jump(target)
            | Op::Next { exit: target, .. } = &mut self.code.ops[jump]
            {
                *target = here;
            }
        }
    }

    /// `payer` is the `Count` or `Fill` that begins the loop.
    pub fn open_loop(&mut self, variable: Register, payer: Op) {
        self.variables.push(variable);
        let payer = self.push(payer);
        self.loops.push((payer, std::mem::take(&mut self.code.steps)));
    }

    /// `back` is the jump to the next turn.
    pub fn close_loop(&mut self, back: Op) {
        self.push(back);
        if let Some((payer, outside)) = self.loops.pop()
            && let Op::Count { steps_each, .. } | Op::Fill { steps_each, .. } = &mut self.code.ops[payer]
        {
            *steps_each = std::mem::replace(&mut self.code.steps, outside);
        }
    }
}
