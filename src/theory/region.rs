//! The piles that a proof speaks of, as its tables need to know them.

use super::arena::Frame;
use super::automata::{Automaton, Linear, Statement, Workshop};
use super::sample::Axis;
use crate::game::Stop;

/// A pile that stays below this has all its sizes in a table.
pub const NARROW: u64 = 40;

#[derive(Clone)]
pub struct Region {
    /// None if it holds all piles.
    set: Option<Automaton>,
    /// For each pile, the least size that it stays below, if that is narrow.
    sides: Vec<Option<usize>>,
}

impl Region {
    pub fn of(frame: &Frame, workshop: Workshop<'_>) -> Result<Self, Stop> {
        if frame.region.is_none() {
            return Ok(Self { set: None, sides: vec![None; frame.piles] });
        }
        let set = frame.region_as_a_set(workshop)?;
        let mut sides = Vec::new();
        for pile in 0..frame.piles {
            let others = (0..frame.piles).filter(|&other| other != pile).collect();
            let sizes = workshop.joined(others, vec![set.clone()])?;
            let narrow = workshop.automaton(Statement::less(&Linear::of(pile), i128::from(NARROW)))?;
            let is_narrow = workshop.without(&sizes, &narrow)?.is_empty();
            let side =
                (0..NARROW).rfind(|&size| sizes.accepts(&vec![size; frame.piles])).map(|largest| largest + 1);
            sides.push(if is_narrow { side.and_then(|side| side.try_into().ok()) } else { None });
        }
        Ok(Self { set: Some(set), sides })
    }

    /// The state begins with the piles.
    pub fn contains(&self, state: &[i64]) -> bool {
        self.set
            .as_ref()
            .is_none_or(|set| set.accepts(&Vec::from_iter(state.iter().map(|size| size.cast_unsigned()))))
    }

    pub fn axes(&self, open_side: usize) -> impl Iterator<Item = Axis> {
        self.sides.iter().map(move |side| Axis { side: side.unwrap_or(open_side), is_whole: side.is_some() })
    }
}
