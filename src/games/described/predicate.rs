//! A condition on the piles of a start, such as `n % 7 in (0, 2)`, in the language of descriptions.

use super::code::Code;
use super::machine::Machine;
use super::model::Condition;
use super::{checker, compiler};
use crate::error::Result;
use crate::game::{Fuel, Halt};

pub struct Predicate {
    /// Spaced as the manual writes it.
    pub text: String,
    /// The piles are its variables.
    pub condition: Condition,
    code: Code,
}

impl Predicate {
    pub fn new(written: &str, piles: usize) -> Result<Self> {
        let names = pile_names(piles);
        let (text, condition) = checker::read_condition(written, &names)?;
        Ok(Self { text, code: compiler::compile_condition(&condition, names.len()), condition })
    }

    /// The same condition, spaced another way.
    pub fn written(self, text: String) -> Self {
        Self { text, ..self }
    }

    /// Tests one start after another.
    pub fn tester(&self) -> impl FnMut(&[i64], &Fuel) -> Result<bool, Halt> {
        let mut machine = Machine::new(&self.code);
        move |piles, fuel| {
            let named = piles.len().min(NAMES.len());
            machine.registers[..named].copy_from_slice(&piles[..named]);
            machine
                .run(&self.code, piles, &[], &mut (), fuel)
                .map(|end| end.is_some())
                .map_err(|stop| stop.at(piles))
        }
    }
}

const NAMES: [&str; 20] =
    ["a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p", "q", "r", "s", "t"];

/// `n` for one pile, and `a`, `b`, `c`… for several.
pub fn pile_names(piles: usize) -> Vec<&'static str> {
    if piles == 1 { vec!["n"] } else { NAMES.into_iter().take(piles).collect() }
}
