//! The moves of one independent pile at any size, read from the automata of a proof.

use super::automata::{Linear, Solutions, Statement, Workshop};
use super::mex::{PileTheorem, value_of_parts, value_track};
use super::values::Values;
use crate::game::{Fuel, Stop};

/// Each move is the parts that it leaves, ascending.
pub enum PartMoves {
    Listed(Vec<Vec<u64>>),
    /// So many first numbers of each solution are parts.
    Solved(Solutions, usize),
}

impl PileTheorem {
    pub fn has_move(&self, size: u64) -> bool {
        self.live.accepts(&[size])
    }

    pub fn moves_of(&self, size: u64, fuel: &Fuel) -> Result<PartMoves, Stop> {
        self.solved(&[], &[(0, size)], &[], fuel)
    }

    pub fn allows(&self, size: u64, parts: &[u64]) -> bool {
        let padded: Vec<u64> =
            [size].iter().chain(parts).copied().chain(std::iter::repeat(0)).take(self.parts + 1).collect();
        let is_written_so =
            parts.len() == 1 || (2..=self.parts).contains(&parts.len()) && !parts.contains(&0);
        is_written_so && self.moves.accepts(&padded)
    }

    /// Those that leave so many objects in all.
    pub fn moves_leaving(&self, size: u64, left: u64, fuel: &Fuel) -> Result<PartMoves, Stop> {
        let total = self.parts + 1;
        let workshop = Workshop { numeration: self.moves.numeration, fuel };
        let sum = (1..total).fold(Linear::default(), |sum, part| sum + Linear::of(part));
        self.solved(
            &[workshop.automaton(Statement::equal(&Linear::of(total), sum))?],
            &[(0, size), (total, left)],
            &[],
            fuel,
        )
    }

    /// Those whose parts' values have this digit sum.
    pub fn moves_to(&self, size: u64, value: u64, fuel: &Fuel) -> Result<PartMoves, Stop> {
        let Some(relation) = &self.relation else {
            fuel.burn(self.values.steps_each())?;
            let within_reach =
                self.sizes_with(value, size).last().filter(|&left| left < size && self.allows(size, &[left]));
            return Ok(PartMoves::Listed(Vec::from_iter(within_reach.map(|left| vec![left]))));
        };
        let (hidden, automata) =
            value_of_parts(relation, self.parts, Workshop { numeration: self.moves.numeration, fuel })?;
        self.solved(&automata, &[(0, size), (value_track(self.parts), value)], &hidden, fuel)
    }

    /// Lists the sizes up to `largest` that have this value, ascending, if the values are those of a fraction.
    pub fn sizes_with(&self, value: u64, largest: u64) -> impl Iterator<Item = u64> {
        let (offset, divisor) =
            if let Values::Fraction { offset, divisor } = self.values { (offset, divisor) } else { (0, 0) };
        let first = if divisor > 0 {
            value.checked_mul(divisor).map(|first| first.saturating_sub(offset))
        } else {
            None
        };
        // The next is the least size from which the last one is out of reach.
        let next =
            move |&size: &u64| size.checked_add(1)?.checked_add(size.checked_add(offset)? / (divisor - 1));
        std::iter::successors(first, next).take_while(move |&size| size <= largest)
    }

    fn solved(
        &self,
        more: &[super::Automaton],
        fixed: &[(usize, u64)],
        hidden: &[usize],
        fuel: &Fuel,
    ) -> Result<PartMoves, Stop> {
        let size = fixed[0].1;
        let free: Vec<_> = (1..=self.parts)
            .map(|part| (part, size))
            .chain(hidden.iter().map(|&track| (track, u64::MAX)))
            .collect();
        let clause = [&self.moves].into_iter().chain(more).collect();
        let solutions =
            Solutions::of(&[clause], fixed, &free, Workshop { numeration: self.moves.numeration, fuel })?;
        Ok(PartMoves::Solved(solutions, self.parts))
    }
}

impl PartMoves {
    pub fn count(&self) -> u128 {
        match self {
            Self::Listed(moves) => moves.len() as u128,
            Self::Solved(solutions, _) => solutions.count(),
        }
    }

    pub fn page(&self, offset: u64, limit: usize, fuel: &Fuel) -> Result<Vec<Vec<u64>>, Stop> {
        let (solutions, parts) = match self {
            Self::Listed(moves) => {
                return Ok(moves
                    .iter()
                    .skip(offset.try_into().unwrap_or(usize::MAX))
                    .take(limit)
                    .cloned()
                    .collect());
            }
            Self::Solved(solutions, parts) => (solutions, *parts),
        };
        let mut moves = solutions.page(offset, limit, fuel)?;
        for found in &mut moves {
            found.truncate(found[..parts].iter().filter(|&&part| part > 0).count().max(1));
        }
        Ok(moves)
    }
}
