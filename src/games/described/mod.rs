//! Games that a caller describes in a line. `docs/rulesets.md` teaches the language.

mod arithmetic;
mod code;
mod compiler;
mod machine;
mod mover;
mod parser;
mod placing;
mod syntax;
mod tokens;
mod wording;

use std::sync::Arc;

use self::code::{Choice, Code, Program};
use self::compiler::Compiled;
use self::machine::Machine;
use self::mover::ProgramMover;
use self::syntax::Clause;
use crate::digest::Digest;
use crate::error::Result;
use crate::game::{Fuel, Mover, Rules, Ruleset, Stop, Traits, Wording};

pub struct Described {
    text: String,
    clauses: Vec<Clause>,
    id: Digest,
    traits: Traits,
    program: Arc<Program>,
    start: Code,
}

impl Described {
    pub fn new(written: &str) -> Result<Self> {
        let clauses = parser::parse(&tokens::tokens(written)?)?;
        let Compiled { program, start, traits } = compiler::compile(&clauses)?;
        let tidy = clauses.iter().map(|clause| &*clause.text).collect::<Vec<_>>().join("; ");
        // A reply's ruleset must not be too long to send back.
        let text = if tidy.chars().count() <= tokens::LONGEST { tidy } else { written.trim().to_owned() };
        Ok(Self {
            text,
            clauses,
            id: Digest::of(&(&program, &start)),
            traits,
            program: Arc::new(program),
            start,
        })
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
}

impl Ruleset for Described {
    fn text(&self) -> &str {
        &self.text
    }

    fn check_pile_count(&self, count: usize) -> Result<(), usize> {
        self.program.rules.iter().try_for_each(|rule| match rule.choice {
            Choice::All(wanted) if wanted != count => Err(wanted),
            _ => Ok(()),
        })
    }

    fn first_memory(&self, piles: &[i64], fuel: &Fuel) -> Result<Vec<i64>, Stop> {
        let mut machine = Machine::new(&self.start);
        machine.run(&self.start, piles, &[], &mut (), fuel)?;
        machine.registers.truncate(self.traits.memory);
        Ok(machine.registers)
    }

    fn wording(&self) -> Wording {
        wording::wording(&self.clauses)
    }
}
