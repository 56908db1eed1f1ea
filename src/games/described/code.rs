//! What a description is compiled to: short programs over numbered registers, with no names left.

use super::model::{Binary, Choice, Comparison, Measure, Source, Unary};
use crate::game::Ending;

pub type Register = u16;
pub type Address = u16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Op {
    /// Each of these sets its first register, from the others.
    Copy(Register, Register),
    Add(Register, Register, Register),
    Subtract(Register, Register, Register),
    Multiply(Register, Register, Register),
    Divide(Register, Register, Register),
    Remainder(Register, Register, Register),
    Binary(Binary, Register, Register, Register),
    Unary(Unary, Register, Register),
    Total(Register),
    Measure(Measure, Register),
    Memory(Register, u16),
    /// Of the `count` registers `from` on, the one whose place from 1 is in `index`.
    Item {
        to: Register,
        from: Register,
        count: u16,
        index: Register,
    },

    JumpIfLess(Register, Register, Address),
    JumpUnlessLess(Register, Register, Address),
    JumpIfEqual(Register, Register, Address),
    JumpUnlessEqual(Register, Register, Address),
    Jump(Address),

    /// Begins a loop up to `last`, and pays for all its turns at once.
    Count {
        counter: Register,
        last: Register,
        steps_each: u32,
    },
    Repeat {
        counter: Register,
        last: Register,
        body: Address,
    },
    /// Fills a list from `count` registers, and pays for a turn for each item.
    Fill {
        source: Source,
        list: u16,
        from: Register,
        count: u16,
        steps_each: u32,
    },
    Next {
        list: u16,
        item: Register,
        exit: Address,
    },

    /// Cuts the loop of a run to where no result is below 0, given `count` results at each of its ends.
    Narrow {
        first: Register,
        last: Register,
        count: u16,
        from: Register,
        to: Register,
    },
    /// The results of a move stand in the registers from this one on, and then the new memory.
    Move(Register),
    /// The same for the first and the last move of a run, whose loop would go `from` `to`.
    Moves {
        first: Register,
        last: Register,
        from: Register,
        to: Register,
    },
    /// For results that a loop gives: starts their list, adds one, and makes the move with the memory from here on.
    NoParts,
    Part(Register),
    MoveToParts(Register),
    /// A fault if the register is 0: a loop that must give a value gave none.
    Require(Register),
    End(Ending),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    pub ops: Vec<Op>,
    /// Constants, and 0 where the code writes.
    pub registers: Vec<i64>,
    pub lists: u16,
    /// For one pass over what stands outside the loops.
    pub steps: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CompiledRule {
    pub choice: Choice,
    pub results: usize,
    /// The sizes of the chosen piles go into the first registers, and then the number of the first of them.
    pub code: Code,
    /// Of `choose`. It leaves the least and the most piles in its first registers.
    pub how_many: Option<Code>,
}

/// Rules are sorted, so that the order in which they were written makes no difference.
#[derive(Debug, Hash)]
pub struct Program {
    pub rules: Vec<CompiledRule>,
    pub ends: Code,
    /// Each leaves the first value of one remembered number in its first register.
    pub memory: Vec<Code>,
    pub has_roles: bool,
}

impl Op {
    /// What is known beforehand. An op whose cost depends on its numbers pays the rest as it runs.
    pub fn steps(self) -> u32 {
        match self {
            Self::Divide(..) | Self::Remainder(..) | Self::Measure(..) => 2,
            Self::Binary(Binary::ExponentOf, ..) | Self::Unary(Unary::Sqrt, ..) | Self::Fill { .. } => 8,
            Self::Moves { .. } => 20,
            _ => 1,
        }
    }

    /// The jump that is taken if the comparison of `a` with `b` is as `wanted`.
    pub fn jump(a: Register, comparison: Comparison, b: Register, wanted: bool) -> Self {
        match if wanted { comparison } else { comparison.negated() } {
            Comparison::Equal => Self::JumpIfEqual(a, b, 0),
            Comparison::Unequal => Self::JumpUnlessEqual(a, b, 0),
            Comparison::Less => Self::JumpIfLess(a, b, 0),
            Comparison::AtMost => Self::JumpUnlessLess(b, a, 0),
            Comparison::Greater => Self::JumpIfLess(b, a, 0),
            Comparison::AtLeast => Self::JumpUnlessLess(a, b, 0),
        }
    }
}
