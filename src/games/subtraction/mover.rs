//! A subtraction game as a search sees it.

use super::{Subtraction, Takes};
use crate::game::{Fuel, Mover, Rules, Run, Sink, Stop, Traits};
use crate::hashing::Digest;

impl Rules for Subtraction {
    fn id(&self) -> Digest {
        Digest::of(&("subtraction", self))
    }

    fn traits(&self) -> Traits {
        let alike = !self.differ_by_pile();
        Traits { symmetric: alike, separate_piles: alike, distinct_moves: true, ..Traits::default() }
    }

    fn mover(&self) -> Box<dyn Mover> {
        Box::new(self.clone())
    }
}

impl Mover for Subtraction {
    fn moves(&mut self, state: &[i64], sink: &mut dyn Sink, fuel: &Fuel) -> Result<(), Stop> {
        for (pile, size) in state.iter().map(|size| size.cast_unsigned()).enumerate() {
            let takes = self.takes(pile);
            if !takes.are_known_up_to(size) {
                return Err(Stop::TooManyMoves);
            }
            let count = takes.count_up_to(size);
            let leaves = |rank| [(size - takes.nth(rank)).cast_signed()];
            fuel.burn(4)?;
            match *takes {
                _ if count == 0 => {}
                Takes::Range { .. } => {
                    sink.accept(&Run {
                        at: pile,
                        replaced: 1,
                        first: &leaves(count - 1),
                        step: &[1],
                        count,
                    })?;
                }
                _ => {
                    (0..count).rev().try_for_each(|rank| sink.accept(&Run::single(pile, 1, &leaves(rank))))?
                }
            }
        }
        Ok(())
    }
}
