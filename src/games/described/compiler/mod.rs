//! Gives a description's names their meaning, and turns it into code.

mod assembler;
mod expressions;
mod rules;

use self::assembler::Assembler;
use self::expressions::{Compiler, Meaning, Uses};
use super::code::{Choice, Code, CompiledRule, Op, Program};
use super::syntax::{Body, Clause, Head, Name};
use crate::game::Traits;
use crate::games::mistake::Mistake;
use crate::language::phrase;

pub struct Compiled {
    pub program: Program,
    /// Leaves the first memory in its first registers.
    pub start: Code,
    pub traits: Traits,
}

pub fn compile(clauses: &[Clause]) -> Result<Compiled, Mistake> {
    let lets = clauses
        .iter()
        .filter_map(|clause| if let Body::Let(declared) = &clause.body { Some(declared) } else { None });
    let memory: Vec<&Name> = lets.map(|declared| &declared.name).collect();
    rules::check_distinct(memory.iter().copied())?;
    let names: Vec<_> =
        memory.iter().enumerate().map(|(index, name)| (&*name.text, Meaning::Memory(index))).collect();

    let [mut uses, mut end_uses, mut start_uses] = [Uses::default(); 3];
    let mut start = Compiler { assembler: Assembler::default(), names: Vec::new(), uses: &mut start_uses };
    let mut next_declared = start.assembler.registers(memory.len());
    let mut ends = Compiler { assembler: Assembler::default(), names: names.clone(), uses: &mut end_uses };
    let mut rules = Vec::new();
    for clause in clauses {
        match &clause.body {
            Body::Let(declared) => {
                start.number_into(next_declared, &declared.value)?;
                start.names.push((&declared.name.text, Meaning::Register(next_declared)));
                next_declared += 1;
            }
            Body::End { mover_wins, condition } => {
                let goes_on = ends.jump_if(false, condition)?;
                ends.assembler.push(Op::End { mover_wins: *mover_wins });
                ends.assembler.land(goes_on);
            }
            Body::Rule(rule) => {
                for results in
                    rule.results.chunks(if matches!(rule.head, Head::None) { 1 } else { rule.results.len() })
                {
                    let compiler =
                        Compiler { assembler: Assembler::default(), names: names.clone(), uses: &mut uses };
                    rules.push(compiler.rule(rule, results, &memory)?);
                }
            }
        }
    }
    if rules.is_empty() {
        return Err(Mistake::at(1, phrase!("mistake-no-rule")));
    }
    rules.sort_unstable();
    rules.dedup();
    let (start, program) =
        (start.assembler.finish(), Program { rules, ends: ends.assembler.finish(), memory: memory.len() });
    Ok(Compiled { traits: traits(&program, uses, end_uses), program, start })
}

fn traits(program: &Program, rules: Uses, ends: Uses) -> Traits {
    let any_rule = |is: fn(&CompiledRule) -> bool| program.rules.iter().any(is);
    // More parts than piles may restore those piles in another order, which is a move only in some orders.
    let sees_order = any_rule(|rule| match rule.choice {
        Choice::Any(piles) => piles > 1 && rule.results > piles,
        Choice::All(_) => true,
    });
    let stands_alone = program.memory == 0 && program.ends.ops.is_empty() && !rules.other_piles;
    Traits {
        memory: program.memory,
        symmetric: !(sees_order || rules.order_of_piles || ends.order_of_piles),
        separate_piles: stands_alone && !any_rule(|rule| rule.choice != Choice::Any(1)),
        splits: any_rule(|rule| matches!(rule.choice, Choice::Any(piles) if piles != rule.results)),
        distinct_moves: false,
    }
}
