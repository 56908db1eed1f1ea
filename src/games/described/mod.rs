//! Games that a caller describes in a line. `docs/descriptions.md` teaches the language.

mod affine;
pub mod arithmetic;
mod checker;
mod choices;
mod code;
mod compiler;
mod family;
mod machine;
pub mod model;
mod mover;
mod parser;
mod placing;
mod predicate;
mod shapes;
mod syntax;
mod together;
mod tokens;

use std::sync::Arc;

use self::code::Program;
use self::machine::Machine;
use self::model::{Choice, Model};
use self::mover::ProgramMover;
pub use self::predicate::{Predicate, pile_names};
use super::Family;
use crate::error::Result;
use crate::game::{Fuel, Mover, Rules, Ruleset, State, Stop, Traits};
use crate::hashing::Digest;

pub struct Described {
    text: String,
    pub model: Model,
    id: Digest,
    traits: Traits,
    program: Arc<Program>,
}

impl Described {
    pub fn new(written: &str) -> Result<Self> {
        Self::with_pile_number(written, None)
    }

    /// The game that one pile plays, where the model `has_a_game_for_each_pile`.
    pub fn on_pile(&self, pile: usize) -> Result<Self> {
        Self::with_pile_number(&self.text, Some(pile as i64 + 1))
    }

    fn with_pile_number(written: &str, number: Option<i64>) -> Result<Self> {
        let (tidy, model) = checker::read(written, number)?;
        let program = Arc::new(compiler::compile(&model));
        // A reply's ruleset must not be too long to send back.
        let text = if tidy.chars().count() <= tokens::LONGEST { tidy } else { written.trim().to_owned() };
        Ok(Self { text, id: Digest::of(&program), traits: model.traits(), model, program })
    }

    /// The index of the first end clause that holds. The program tells only what comes of it.
    pub fn end_that_holds(&self, state: &State, fuel: &Fuel) -> Result<Option<usize>, Stop> {
        let flat = state.flat();
        let (piles, memory) = flat.split_at(state.piles.len());
        for (index, end) in self.model.ends.iter().enumerate() {
            let code = compiler::compile_condition(&end.condition, 0);
            if Machine::new(&code).run(&code, piles, memory, &mut (), fuel)?.is_some() {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }

    pub(super) fn family(&self) -> Family {
        self.traits.separate_piles.then(|| family::of(&self.model)).flatten().unwrap_or(Family::Other)
    }
}

impl Rules for Described {
    fn id(&self) -> Digest {
        self.id
    }

    fn traits(&self) -> Traits {
        self.traits
    }

    fn mover(&self) -> Box<dyn Mover> {
        Box::new(ProgramMover::new(self.program.clone()))
    }

    fn check_pile_count(&self, count: usize) -> Result<(), usize> {
        self.program.rules.iter().try_for_each(|rule| match rule.choice {
            Choice::All(wanted) if wanted != count => Err(wanted),
            _ => Ok(()),
        })
    }

    fn first_memory(&self, piles: &[i64], fuel: &Fuel) -> Result<Vec<i64>, Stop> {
        let mut memory = Vec::new();
        for code in &self.program.memory {
            let mut machine = Machine::new(code);
            machine.run(code, piles, &memory, &mut (), fuel)?;
            memory.push(machine.registers[0]);
        }
        Ok(memory)
    }
}

impl Ruleset for Described {
    fn text(&self) -> &str {
        &self.text
    }

    fn memory_names(&self) -> Vec<&str> {
        self.model.declared_memory().iter().map(|memory| &*memory.name).collect()
    }
}
