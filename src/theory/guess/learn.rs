//! Learns an automaton from a table: two prefixes of digits are one state if they agree on all the continuations
//! that the table holds.

use crate::game::Stop;
use crate::theory::automata::{Automaton, Workshop};
use crate::theory::sample::{Axis, Sample, for_each_point};

const MOST_STATES: usize = 250;

/// The first prefix that was found for a state.
struct Known {
    /// One for each axis.
    prefixes: Vec<(i64, i64)>,
    length: usize,
    last_letter: usize,
    /// The marks of its continuations, the shortest first.
    future: Vec<bool>,
}

/// Fails if the table is too small to tell, or if what is learnt does not fit it.
pub fn learnt(sample: &Sample, workshop: Workshop<'_>) -> Result<Automaton, Stop> {
    let numeration = workshop.numeration;
    let alphabet = workshop.alphabet(sample.axes.len())?;
    let depth = numeration.length(sample.side() as u64).saturating_sub(1);
    let known = |prefixes: Vec<(i64, i64)>, length: usize, last_letter| {
        let left = depth.checked_sub(length).filter(|&left| left > 0).ok_or(Stop::BeyondProof)?;
        let future =
            future(sample, &prefixes, &alphabet[numeration.forbidden_after(last_letter)], left, workshop)?;
        Ok::<_, Stop>(Known { prefixes, length, last_letter, future })
    };
    let mut states = vec![known(vec![(0, 0); sample.axes.len()], 0, 0)?];
    let mut next = Vec::new();
    while next.len() < states.len() * alphabet.len() {
        let from = &states[next.len() / alphabet.len()];
        let letter = next.len() % alphabet.len();
        if next.is_empty() || numeration.forbidden_after(from.last_letter) & letter != 0 {
            next.push(next.is_empty().then_some(0));
            continue;
        }
        let prefixes = from
            .prefixes
            .iter()
            .zip(&alphabet[letter])
            .map(|(&prefix, &digit)| numeration.extended(prefix, digit));
        let reached = known(prefixes.collect(), from.length + 1, letter)?;
        workshop.fuel.burn((states.len() * (10 + reached.future.len() / 64)) as u64)?;
        let twin = states.iter().position(|state| state.future.starts_with(&reached.future));
        next.push(reached.future.contains(&true).then(|| twin.unwrap_or(states.len())));
        if next.last() == Some(&Some(states.len())) {
            states.push(reached);
        }
        if states.len() > MOST_STATES {
            return Err(Stop::BeyondProof);
        }
    }
    let tracks = (0..sample.axes.len()).collect();
    let learnt = workshop.explore(
        tracks,
        0,
        |&state, letter| next[state * alphabet.len() + letter],
        |&state| states[state].future[0],
    )?;
    if fits(&learnt, sample, workshop)? { Ok(learnt) } else { Err(Stop::BeyondProof) }
}

/// `forbidden` has a 1 for each axis on which the next digit must be 0.
fn future(
    sample: &Sample,
    prefixes: &[(i64, i64)],
    forbidden: &[i64],
    longest: usize,
    workshop: Workshop<'_>,
) -> Result<Vec<bool>, Stop> {
    let mut future = Vec::new();
    let mut shifted = prefixes.to_vec();
    let mut point = vec![0; prefixes.len()];
    let mut shorter = 1;
    for count in workshop.numeration.weights().take(longest + 1) {
        let side =
            |axis: &Axis| Axis { side: axis.side.min(usize::try_from(count).unwrap_or(usize::MAX)), ..*axis };
        let endings: Vec<Axis> = sample.axes.iter().map(side).collect();
        workshop.fuel.burn(
            100 + endings.iter().map(|axis| axis.side as u64).product::<u64>() * 3 * endings.len() as u64,
        )?;
        for_each_point(&endings, |ending| {
            point
                .iter_mut()
                .zip(ending)
                .zip(&shifted)
                .for_each(|((number, ending), prefix)| *number = prefix.0 + ending);
            let is_allowed =
                ending.iter().zip(forbidden).all(|(&ending, &forbidden)| forbidden == 0 || ending < shorter);
            future.push(is_allowed && sample.at(&point));
            Ok::<_, Stop>(())
        })?;
        shifted.iter_mut().for_each(|prefix| *prefix = workshop.numeration.extended(*prefix, 0));
        shorter = count.cast_signed();
    }
    Ok(future)
}

/// Tries the automaton on a few hundred points of each mark, spread over the table. That is far cheaper than a proof
/// that fails.
fn fits(learnt: &Automaton, sample: &Sample, workshop: Workshop<'_>) -> Result<bool, Stop> {
    const TRIED: usize = 300;
    workshop.fuel.burn((2 * sample.marks.len() + 2 * TRIED * 500) as u64)?;
    Ok([true, false].into_iter().all(|mark| {
        let places = || (0..sample.marks.len()).rev().filter(move |&place| sample.marks[place] == mark);
        let mut tried = places().step_by((places().count() / TRIED) | 1);
        tried.all(|place| {
            learnt.accepts(&Vec::from_iter(sample.point(place).into_iter().map(i64::cast_unsigned))) == mark
        })
    }))
}
