//! Proofs as tasks: each is sought once, within a fixed amount of fuel, and cached like a table.

use std::sync::Arc;

use super::cache::Cached;
use super::tasks::Task;
use super::{Work, limits};
use crate::error::Result;
use crate::game::{Convention, Fuel, Rules, Stop};
use crate::games::described::{Described, Predicate};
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
        |fuel| Kernel::find(game, convention, piles, None, fuel),
        work,
    )
}

/// The losses within the first of these regions that play cannot leave, and in which they can be proved.
pub(super) fn kernel_within(
    game: &Described,
    convention: Convention,
    piles: usize,
    regions: &[&Predicate],
    work: &mut Work<'_>,
) -> Result<Option<Arc<Kernel>>> {
    if piles > MOST_PILES || regions.is_empty() {
        return Ok(None);
    }
    let texts: Vec<&str> = regions.iter().map(|region| &*region.text).collect();
    let task = Task::new(
        Digest::of(&("kernel within", game.id(), convention, piles, texts)),
        &(),
        limits::region_fuel(),
    );
    let find = |fuel: &Fuel| {
        let found =
            regions.iter().find_map(|&region| Kernel::find(game, convention, piles, Some(region), fuel));
        found.ok_or_else(|| Stop::BeyondProof.at(&[]))
    };
    Ok(work.solve_once(&task, |_| true, find)?.ok())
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
