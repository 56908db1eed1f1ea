//! Tries each compiled rule on each choice of piles.

use std::sync::Arc;

use super::code::Program;
use super::machine::Machine;
use super::model::Choice;
use super::placing::{Buffers, Placing};
use super::together::Together;
use crate::game::{Fault, Fuel, Mover, Sink, Status, Stop};

pub struct ProgramMover {
    program: Arc<Program>,
    rules: Vec<Machine>,
    ends: Machine,
    chosen: Vec<usize>,
    buffers: Buffers,
    together: Together,
}

impl ProgramMover {
    pub fn new(program: Arc<Program>) -> Self {
        Self {
            rules: program.rules.iter().map(|rule| Machine::new(&rule.code)).collect(),
            ends: Machine::new(&program.ends),
            program,
            chosen: Vec::new(),
            buffers: Buffers::default(),
            together: Together::default(),
        }
    }

    /// Gives every move. Before a rule is tried on some piles, `on_choice` is told which they are.
    #[inline(always)]
    pub fn moves_by_choice(
        &mut self,
        state: &[i64],
        sink: &mut dyn Sink,
        fuel: &Fuel,
        mut on_choice: impl FnMut(&[usize]),
    ) -> Result<(), Stop> {
        let (piles, memory) = state.split_at(state.len() - self.program.memory.len());
        let skips_twins = sink.skips_twins();
        for (rule, machine) in self.program.rules.iter().zip(&mut self.rules) {
            macro_rules! run {
                ($chosen:expr) => {
                    run!($chosen, state, sink)
                };
                ($chosen:expr, $state:expr, $sink:expr) => {{
                    on_choice($chosen);
                    let kept = $state.len() - piles.len();
                    let mut placing = Placing {
                        state: $state,
                        memory: kept,
                        chosen: $chosen,
                        results: rule.results,
                        in_a_row: matches!(rule.choice, Choice::Row(..)),
                        needs_more_than_a_turn: self.program.has_roles
                            && kept > 0
                            && rule.choice != Choice::Pass,
                        buffers: &mut self.buffers,
                        sink: $sink,
                        fuel,
                    };
                    machine.run(&rule.code, piles, memory, &mut placing, fuel)?;
                }};
            }
            match rule.choice {
                _ if let Some(bounds) = &rule.how_many => {
                    self.together.clear();
                    for ((pile, &size), number) in piles.iter().enumerate().zip(1..) {
                        machine.registers[..2].copy_from_slice(&[size, number]);
                        run!(&[pile], piles, &mut self.together);
                    }
                    if !self.together.is_empty() {
                        let mut counter = Machine::new(bounds);
                        counter.run(bounds, piles, memory, &mut (), fuel)?;
                        self.together.combine(
                            state,
                            self.program.has_roles,
                            counter.registers[0]..=counter.registers[1],
                            sink,
                            fuel,
                        )?;
                    }
                }
                Choice::Each | Choice::Pass => run!(&[]),
                Choice::Row(place, count) => {
                    for first in place.firsts(count, piles.len()) {
                        self.chosen.clear();
                        self.chosen.extend(first..first + count);
                        machine.registers[..count].copy_from_slice(&piles[first..][..count]);
                        machine.registers[count] = first as i64 + 1;
                        run!(&self.chosen);
                    }
                }
                Choice::Any(1) => {
                    for ((pile, &size), number) in piles.iter().enumerate().zip(1..) {
                        if !(skips_twins && pile > 0 && piles[pile - 1] == size) {
                            machine.registers[..2].copy_from_slice(&[size, number]);
                            run!(&[pile]);
                        }
                    }
                }
                Choice::All(count) if count != piles.len() => return Err(Stop::Fault(Fault::OtherPileCount)),
                Choice::Any(count) | Choice::All(count) => {
                    self.chosen.clear();
                    self.chosen.extend(0..count);
                    let mut has_choice = count <= piles.len();
                    while has_choice {
                        self.chosen
                            .iter()
                            .zip(&mut machine.registers)
                            .for_each(|(&pile, size)| *size = piles[pile]);
                        run!(&self.chosen);
                        has_choice = rule.choice != Choice::All(count)
                            && next_choice(&mut self.chosen, piles, skips_twins, fuel)?;
                    }
                }
            }
        }
        Ok(())
    }
}

impl Mover for ProgramMover {
    fn moves(&mut self, state: &[i64], sink: &mut dyn Sink, fuel: &Fuel) -> Result<(), Stop> {
        self.moves_by_choice(state, sink, fuel, |_| {})
    }

    fn end(&mut self, state: &[i64], fuel: &Fuel) -> Result<Option<Status>, Stop> {
        let (piles, memory) = state.split_at(state.len() - self.program.memory.len());
        self.ends.run(&self.program.ends, piles, memory, &mut (), fuel)
    }
}

/// The next choice of different piles in dictionary order. Of equal piles, only the first free one may do.
fn next_choice(chosen: &mut [usize], piles: &[i64], skips_twins: bool, fuel: &Fuel) -> Result<bool, Stop> {
    fuel.burn((chosen.len().pow(2) * if skips_twins { piles.len() } else { 1 }) as u64)?;
    for place in (0..chosen.len()).rev() {
        let before = &chosen[..place];
        let old = chosen[place];
        let will_do = |pile: &usize| !(before.contains(pile) || skips_twins && piles[*pile] == piles[old]);
        if let Some(pile) = (old + 1..piles.len()).find(will_do) {
            chosen[place] = pile;
            for later in place + 1..chosen.len() {
                chosen[later] = (0..).find(|pile| !chosen[..later].contains(pile)).unwrap_or_default();
            }
            return Ok(true);
        }
    }
    Ok(false)
}
