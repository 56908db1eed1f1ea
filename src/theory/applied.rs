//! The moves of one rule on one choice of piles, as an automaton.

use super::arena::{Frame, Moves};
use super::automata::{Automaton, Linear, Statement, Workshop};
use super::translate::{Names, Translator};
use crate::game::Stop;
use crate::games::described::model::{Choice, Comparison, Number, Rule, Step};

/// Every way to give a rule's names different piles.
pub fn choices(rule: &Rule, piles: usize) -> Result<Vec<Vec<usize>>, Stop> {
    match rule.choice {
        Choice::Any(count) | Choice::Row(_, count) if count > piles => Ok(Vec::new()),
        _ if rule.splits() => Err(Stop::BeyondProof),
        _ if rule.how_many.is_some() => Ok((1..1 << piles)
            .map(|set: usize| (0..piles).filter(|pile| set >> pile & 1 == 1).collect())
            .collect()),
        Choice::Each | Choice::Pass => Ok(vec![Vec::new()]),
        Choice::Row(place, count) => {
            Ok(place.firsts(count, piles).map(|first| (first..first + count).collect()).collect())
        }
        Choice::All(count) => {
            if count == piles {
                Ok(vec![(0..piles).collect()])
            } else {
                Err(Stop::BeyondProof)
            }
        }
        Choice::Any(count) => Ok(arrangements(count, piles)),
    }
}

/// Every row of `count` different numbers below `bound`.
pub fn arrangements(count: usize, bound: usize) -> Vec<Vec<usize>> {
    (0..count).fold(vec![Vec::new()], |rows, _| {
        let longer = |row: &Vec<usize>| {
            (0..bound)
                .filter(|next| !row.contains(next))
                .map(|next| [&row[..], &[next]].concat())
                .collect::<Vec<_>>()
        };
        rows.iter().flat_map(longer).collect()
    })
}

pub struct Applied<'a> {
    pub rule: &'a Rule,
    pub chosen: &'a [usize],
    pub frame: &'a Frame,
    pub translator: &'a Translator<'a>,
}

/// A number of the next state: its place, how it is worked out, and for `each` the value of the loop's variable.
type Outcome<'a> = (usize, &'a Number, Option<Linear>);

impl Applied<'_> {
    pub fn moves(&self, live: &Automaton, workshop: Workshop<'_>) -> Result<Moves, Stop> {
        let Self { rule, frame, translator, .. } = *self;
        let names = self.names(self.chosen);
        let piles = self.piles()?;
        let memory =
            rule.memory.iter().enumerate().filter(|(index, value)| **value != Number::Memory(*index));
        let memory: Vec<Outcome<'_>> =
            memory.map(|(index, value)| (frame.piles + index, value, None)).collect();
        let stays = |place: usize| Statement::equal(&Linear::of(place), Linear::of(frame.width() + place));
        let from_live = |statement| workshop.and(live, &workshop.automaton(statement)?);
        let mut changed: Vec<usize> = piles.iter().chain(&memory).map(|outcome| outcome.0).collect();
        changed.sort_unstable();

        let mut is_move = Vec::new();
        if let Some([least, most]) = &rule.how_many {
            let count = Linear::from(piles.len() as i128);
            is_move.extend([
                translator.relating(&count, Comparison::AtLeast, least, &names)?,
                translator.relating(&count, Comparison::AtMost, most, &names)?,
                self.lands(&memory, &names)?,
            ]);
            for own in piles.chunks(1) {
                is_move.push(
                    translator.tail(&rule.tail, &self.names(&[own[0].0]), &|names| self.lands(own, names))?,
                );
                is_move.push(stays(own[0].0).negated());
            }
        } else {
            let escapes = |names: &Names| self.escapes(&piles, &memory, names);
            if !memory.is_empty() && !from_live(translator.tail(&rule.tail, &names, &escapes)?)?.is_empty() {
                return Err(Stop::BeyondProof);
            }
            let counts =
                |place: &usize| !frame.has_turn || rule.choice == Choice::Pass || place + 1 < frame.width();
            is_move.push(
                translator
                    .tail(&rule.tail, &names, &|names| self.lands(&[&piles[..], &memory].concat(), names))?,
            );
            is_move.push(Statement::all(changed.iter().copied().filter(counts).map(stays)).negated());
        }
        Ok(Moves { relation: from_live(Statement::all(is_move))?, changed })
    }

    fn names(&self, chosen: &[usize]) -> Names {
        Names {
            variables: chosen.iter().map(|&pile| Linear::of(pile)).collect(),
            pile_number: chosen.first().map_or(0, |&first| first as i128 + 1),
            ..self.frame.names(|place| place)
        }
    }

    /// The piles that may change.
    fn piles(&self) -> Result<Vec<Outcome<'_>>, Stop> {
        let Self { rule, chosen, translator, .. } = *self;
        if let [Step::For(values)] = &rule.parts[..] {
            let values = translator.written_out(values, &self.names(&[])).ok_or(Stop::BeyondProof)?;
            return Ok(values
                .into_iter()
                .enumerate()
                .map(|(pile, value)| (pile, &rule.results[0], Some(value)))
                .collect());
        }
        let named = chosen.iter().zip(rule.results.iter().cycle()).enumerate();
        let changing = named
            .filter(|(name, (_, result))| rule.how_many.is_some() || **result != Number::Variable(*name));
        Ok(changing.map(|(_, (&pile, result))| (pile, result, None)).collect())
    }

    fn compared(
        &self,
        term: &Linear,
        comparison: Comparison,
        (_, number, variable): &Outcome<'_>,
        names: &Names,
    ) -> Result<Statement, Stop> {
        let variables = names.variables.iter().chain(variable).cloned().collect();
        self.translator.relating(term, comparison, number, &Names { variables, ..names.clone() })
    }

    fn lands(&self, outcomes: &[Outcome<'_>], names: &Names) -> Result<Statement, Stop> {
        let after = self.frame.names(|place| self.frame.width() + place);
        let after = [after.piles, after.memory].concat();
        let lands = outcomes
            .iter()
            .map(|outcome| self.compared(&after[outcome.0], Comparison::Equal, outcome, names));
        lands.collect::<Result<Vec<_>, _>>().map(Statement::all)
    }

    /// The move is legal, and sets the memory to what the frame does not hold.
    fn escapes(
        &self,
        piles: &[Outcome<'_>],
        memory: &[Outcome<'_>],
        names: &Names,
    ) -> Result<Statement, Stop> {
        let compared = |bound: i64, comparison, outcome| {
            self.compared(&i128::from(bound).into(), comparison, outcome, names)
        };
        let outside = memory.iter().flat_map(|outcome| {
            let (least, most) = self.frame.memory[outcome.0 - self.frame.piles];
            [compared(least, Comparison::Greater, outcome)]
                .into_iter()
                .chain(most.map(|most| compared(most, Comparison::Less, outcome)))
        });
        let outside = outside.collect::<Result<_, _>>().map(Statement::Any);
        let is_move = piles.iter().map(|outcome| compared(0, Comparison::AtMost, outcome));
        is_move.chain([outside]).collect::<Result<Vec<_>, _>>().map(Statement::all)
    }
}
