//! Proofs as tasks: each is sought once, within a fixed amount of fuel, and cached like a table.

use std::sync::Arc;

use super::cache::Cached;
use super::tasks::Task;
use super::{Work, limits};
use crate::error::Result;
use crate::game::{Convention, Fuel, Rules, Stop};
use crate::games::described::Described;
use crate::hashing::Digest;
use crate::theory::{Kernel, MOST_PILES, PileTheorem};

impl Cached for Kernel {
    fn weight(&self) -> usize {
        self.bytes()
    }
}

impl Cached for PileTheorem {
    fn weight(&self) -> usize {
        self.bytes()
    }
}

/// The losses on so many piles.
pub(super) fn kernel(
    game: &Described,
    convention: Convention,
    piles: usize,
    work: &mut Work<'_>,
) -> Result<Option<Arc<Kernel>>> {
    if piles > MOST_PILES {
        return Ok(None);
    }
    sought(
        Digest::of(&("kernel", game.id(), convention, piles)),
        |fuel| Kernel::find(game, convention, piles, fuel),
        work,
    )
}

/// The values of independent piles.
pub(super) fn of_piles(game: &Described, work: &mut Work<'_>) -> Result<Option<Arc<PileTheorem>>> {
    if !game.traits().separate_piles {
        return Ok(None);
    }
    sought(Digest::of(&("proved values", game.id())), |fuel| PileTheorem::find(game, fuel), work)
}

fn sought<T: Cached>(
    id: Digest,
    find: impl Fn(&Fuel) -> Option<T>,
    work: &mut Work<'_>,
) -> Result<Option<Arc<T>>> {
    let find = |fuel: &Fuel| find(fuel).ok_or_else(|| Stop::BeyondProof.at(&[]));
    Ok(work.solve_once(&Task::new(id, &(), limits::proof_fuel()), |_| true, find)?.ok())
}
