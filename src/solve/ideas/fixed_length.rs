//! Games that last the same number of moves however they are played.

use foldhash::HashMap;

use crate::error::Result;
use crate::game::{Fuel, Mover, Rules, Run, State, Stop};
use crate::solve::Work;

/// An explanation can do without this idea, so it gets a few milliseconds.
const FUEL: u64 = 3_000_000;
const MOVE_STEPS: u64 = 30;

pub struct FixedLength {
    pub moves: u64,
    /// What every move adds to the number of piles that are not empty, if that is always the same.
    pub piles_added: Option<i64>,
    /// What every move adds to the total, if that is always the same.
    pub objects_added: Option<i64>,
}

impl FixedLength {
    pub(in crate::solve) fn of(
        rules: &dyn Rules,
        state: &State,
        work: &mut Work<'_>,
    ) -> Result<Option<Self>> {
        if let Some(moves) = rules.splits_left(state) {
            return Ok(Some(Self { moves, piles_added: Some(1), objects_added: Some(0) }));
        }
        let mut walk = Walk { mover: rules.mover(), memory: state.memory.len(), added: None };
        let moves = work.try_within(FUEL, |fuel| {
            if rules.traits().separate_piles {
                walk.pile_by_pile(&state.piles, fuel)
            } else {
                walk.level_by_level(state, fuel)
            }
        })?;
        let [piles_added, objects_added] = walk.added.unwrap_or_default();
        Ok(moves.map(|moves| Self { moves, piles_added, objects_added }))
    }
}

/// Stops with `Enough` as soon as two games differ in length.
struct Walk {
    mover: Box<dyn Mover>,
    memory: usize,
    added: Option<[Option<i64>; 2]>,
}

impl Walk {
    fn for_each_move(
        &mut self,
        from: &[i64],
        fuel: &Fuel,
        mut visit: impl FnMut(&[i64]) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        // Where an end clause decides, the length alone does not say who wins.
        if self.mover.end(from, fuel)?.is_some() {
            return Err(Stop::Enough);
        }
        let measures = |flat: &[i64]| {
            let piles = &flat[..flat.len() - self.memory];
            [
                piles.iter().filter(|&&size| size > 0).count() as i64,
                piles.iter().fold(0, |total: i64, &size| total.saturating_add(size)),
            ]
        };
        let before = measures(from);
        let mut next = Vec::new();
        let mut each = |run: &Run<'_>| {
            (0..run.count).try_for_each(|index| {
                fuel.burn(MOVE_STEPS + from.len() as u64)?;
                run.write(index, from, &mut next);
                let added = [0, 1].map(|which| Some(measures(&next)[which] - before[which]));
                let known = self.added.unwrap_or(added);
                self.added =
                    Some([0, 1].map(|which| if known[which] == added[which] { known[which] } else { None }));
                visit(&next)
            })
        };
        self.mover.moves(from, &mut each, fuel)
    }

    fn pile_by_pile(&mut self, piles: &[u64], fuel: &Fuel) -> Result<u64, Stop> {
        let mut lengths: Vec<u64> = Vec::new();
        let length_of = |lengths: &[u64], size: u64| {
            usize::try_from(size).ok().and_then(|size| lengths.get(size).copied())
        };
        let sum_of = |lengths: &[u64], sizes: &mut dyn Iterator<Item = u64>| {
            let mut each = sizes.map(|size| length_of(lengths, size));
            each.try_fold(0_u64, |sum, length| sum.checked_add(length?)).ok_or(Stop::Enough)
        };
        for size in 0..=piles.iter().copied().max().unwrap_or(0) {
            fuel.burn(MOVE_STEPS)?;
            let mut own = None;
            self.for_each_move(&[size.cast_signed()], fuel, |parts| {
                let length =
                    sum_of(&lengths, &mut parts.iter().map(|part| part.cast_unsigned()))?.saturating_add(1);
                if *own.get_or_insert(length) == length { Ok(()) } else { Err(Stop::Enough) }
            })?;
            lengths.push(own.unwrap_or(0));
        }
        sum_of(&lengths, &mut piles.iter().copied())
    }

    fn level_by_level(&mut self, start: &State, fuel: &Fuel) -> Result<u64, Stop> {
        let mut depths = HashMap::from_iter([(start.flat(), 0)]);
        let mut level = vec![start.flat()];
        for depth in 0.. {
            let mut next_level = Vec::new();
            let mut dead_ends = 0;
            for state in &level {
                let mut has_move = false;
                self.for_each_move(state, fuel, |next| {
                    has_move = true;
                    match depths.insert(next.to_vec(), depth + 1) {
                        None => next_level.push(next.to_vec()),
                        Some(known) if known == depth + 1 => {}
                        Some(_) => return Err(Stop::Enough),
                    }
                    Ok(())
                })?;
                dead_ends += usize::from(!has_move);
            }
            match dead_ends {
                0 => level = next_level,
                all if all == level.len() => return Ok(depth),
                _ => break,
            }
        }
        Err(Stop::Enough)
    }
}
