//! Runs compiled code. Nothing here allocates once the lists have grown.

use super::arithmetic::{binary, divide, exact, fill, item, measure, narrowed, total, unary};
use super::code::{Code, Op};
use super::model::Source;
use crate::budget::abandon;
use crate::game::{Fault, Fuel, Status, Stop, limits};

/// The registers and lists of one piece of code.
pub struct Machine {
    pub registers: Vec<i64>,
    lists: Vec<Vec<i64>>,
    parts: Vec<i64>,
}

/// Takes what a rule works out: the new sizes of the chosen piles, and then the new memory, and then more.
pub trait Results {
    fn one(&mut self, results: &[i64]) -> Result<(), Stop>;

    /// Evenly spaced, with so many gaps from the first to the last.
    fn spaced(&mut self, first: &[i64], last: &[i64], gaps: u64) -> Result<(), Stop>;

    /// As many sizes as a loop has given. None is negative.
    fn parts(&mut self, sizes: &[i64], memory: &[i64]) -> Result<(), Stop>;
}

/// For code that makes no moves.
impl Results for () {
    fn one(&mut self, _: &[i64]) -> Result<(), Stop> {
        Ok(())
    }

    fn spaced(&mut self, _: &[i64], _: &[i64], _: u64) -> Result<(), Stop> {
        Ok(())
    }

    fn parts(&mut self, _: &[i64], _: &[i64]) -> Result<(), Stop> {
        Ok(())
    }
}

impl Machine {
    pub fn new(code: &Code) -> Self {
        Self {
            registers: code.registers.clone(),
            lists: vec![Vec::new(); code.lists.into()],
            parts: Vec::new(),
        }
    }

    /// If the code ends the game, gives the status of the player to move.
    #[inline(always)]
    pub fn run(
        &mut self,
        code: &Code,
        piles: &[i64],
        memory: &[i64],
        results: &mut impl Results,
        fuel: &Fuel,
    ) -> Result<Option<Status>, Stop> {
        fuel.burn(code.steps.into())?;
        let registers = &mut self.registers[..];
        let mut next = 0;
        macro_rules! at {
            ($register:expr) => {
                registers[usize::from($register)]
            };
        }
        macro_rules! jump_if {
            ($condition:expr, $target:expr) => {
                if $condition {
                    next = usize::from($target);
                }
            };
        }
        while let Some(op) = code.ops.get(next) {
            next += 1;
            match *op {
                Op::Copy(to, a) => at!(to) = at!(a),
                Op::Add(to, a, b) => at!(to) = exact(at!(a).checked_add(at!(b)))?,
                Op::Subtract(to, a, b) => at!(to) = exact(at!(a).checked_sub(at!(b)))?,
                Op::Multiply(to, a, b) => at!(to) = exact(at!(a).checked_mul(at!(b)))?,
                Op::Divide(to, a, b) => at!(to) = divide(at!(a), at!(b))?.0,
                Op::Remainder(to, a, b) => at!(to) = divide(at!(a), at!(b))?.1,
                Op::Binary(which, to, a, b) => at!(to) = binary(which, at!(a), at!(b), fuel)?,
                Op::Unary(which, to, a) => at!(to) = unary(which, at!(a), piles, fuel)?,
                Op::Total(to) => at!(to) = total(piles, fuel)?,
                Op::Measure(which, to) => at!(to) = measure(which, piles, fuel)?,
                Op::Memory(to, index) => at!(to) = memory[usize::from(index)],
                Op::Item { to, from, count, index } => {
                    at!(to) = item(&registers[from.into()..][..count.into()], at!(index))
                        .ok_or(Stop::Fault(Fault::NoSuchItem))?
                }
                Op::JumpIfLess(a, b, target) => jump_if!(at!(a) < at!(b), target),
                Op::JumpUnlessLess(a, b, target) => jump_if!(at!(a) >= at!(b), target),
                Op::JumpIfEqual(a, b, target) => jump_if!(at!(a) == at!(b), target),
                Op::JumpUnlessEqual(a, b, target) => jump_if!(at!(a) != at!(b), target),
                Op::Jump(target) => next = target.into(),
                Op::Count { counter, last, steps_each } => {
                    fuel.burn(
                        at!(last).abs_diff(at!(counter)).saturating_add(1).saturating_mul(steps_each.into()),
                    )?;
                }
                Op::Repeat { counter, last, body } => {
                    if at!(counter) < at!(last) {
                        at!(counter) += 1;
                        // The loop was paid for as it began, so no fuel asks whether the caller still waits.
                        if at!(counter) & 0x3fff == 0 {
                            abandon::checkpoint();
                        }
                        next = body.into();
                    }
                }
                Op::Fill { source, list, from, count, steps_each } => {
                    let list = &mut self.lists[usize::from(list)];
                    let arguments = &registers[from.into()..][..count.into()];
                    fill(list, source, if source == Source::Piles { piles } else { arguments }, fuel)?;
                    fuel.burn(list.len() as u64 * (u64::from(steps_each) + 1))?;
                }
                Op::Next { list, item, exit } => match self.lists[usize::from(list)].pop() {
                    Some(value) => at!(item) = value,
                    None => next = exit.into(),
                },
                Op::Narrow { first, last, count, from, to } => {
                    let ends = [first, last].map(|end| &registers[end.into()..][..count.into()]);
                    (at!(from), at!(to)) = narrowed(ends, at!(from), at!(to))?;
                }
                Op::Move(first) => results.one(&registers[first.into()..])?,
                Op::Moves { first, last, from, to } => {
                    results.spaced(
                        &registers[first.into()..],
                        &registers[last.into()..],
                        at!(to).abs_diff(at!(from)),
                    )?;
                }
                Op::NoParts => self.parts.clear(),
                Op::Part(_) if self.parts.len() == limits::PILES => return Err(Stop::TooManyPiles),
                Op::Part(size) => self.parts.push(at!(size)),
                Op::MoveToParts(memory) => results.parts(&self.parts, &registers[memory.into()..])?,
                Op::Require(flag) if at!(flag) == 0 => return Err(Stop::Fault(Fault::NoValues)),
                Op::Require(_) => {}
                Op::End(ending) => return Ok(Some(ending.status(memory))),
            }
        }
        Ok(None)
    }
}
