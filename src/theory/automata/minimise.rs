//! Joins the states that accept the same continuations (Moore, 1956).
//!
//! At first only acceptance tells states apart. Then a class is split wherever a letter leads its states to different
//! classes, until none is.

use foldhash::HashMap;

use super::Automaton;
use super::automaton::State;
use crate::game::{Fuel, Stop};

pub(super) fn minimised(automaton: &Automaton, fuel: &Fuel) -> Result<Automaton, Stop> {
    let letters = automaton.letters;
    let states = automaton.accepting.len();
    let mut classes: Vec<State> = automaton.accepting.iter().map(|&accepts| accepts.into()).collect();
    let mut rows = vec![0; states * (letters + 1)];
    let mut count = 0;
    loop {
        fuel.burn((states * (2 * letters + 20)) as u64)?;
        for ((row, next), &own) in
            rows.chunks_mut(letters + 1).zip(automaton.next.chunks(letters)).zip(&classes)
        {
            row[letters] = own;
            row.iter_mut().zip(next).for_each(|(class, &state)| *class = classes[state as usize]);
        }
        let mut known: HashMap<&[State], State> =
            HashMap::with_capacity_and_hasher(2 * count, Default::default());
        for (class, row) in classes.iter_mut().zip(rows.chunks(letters + 1)) {
            let new = State::try_from(known.len()).expect("no more classes than states");
            *class = *known.entry(row).or_insert(new);
        }
        if std::mem::replace(&mut count, known.len()) == count {
            return Ok(joined(automaton, &classes));
        }
    }
}

/// Keeps the classes that can be reached, in the order in which they are met, so that equal sets have equal automata.
fn joined(automaton: &Automaton, classes: &[State]) -> Automaton {
    let mut members = vec![0];
    let mut numbers = vec![None; classes.len()];
    let mut joined =
        Automaton { next: Vec::new(), accepting: Vec::new(), tracks: automaton.tracks.clone(), ..*automaton };
    numbers[classes[0] as usize] = Some(0);
    while let Some(&member) = members.get(joined.accepting.len()) {
        joined.accepting.push(automaton.is_accepting(member));
        for reached in (0..automaton.letters).map(|letter| automaton.step(member, letter)) {
            joined.next.push(*numbers[classes[reached as usize] as usize].get_or_insert_with(|| {
                members.push(reached);
                State::try_from(members.len() - 1).expect("no more classes than states")
            }));
        }
    }
    joined
}
