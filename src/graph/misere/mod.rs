//! Misère play of independent piles. Each size has a value, and a sum's value is the product of its piles' values.

mod check;
mod learning;
mod monoid;
mod outcomes;
mod pretending;
#[cfg(feature = "internals")]
pub mod probe;
mod quotient;
mod tame;

pub use quotient::Quotient;
pub use tame::{Tame, TameValue};

use crate::game::{Fuel, Mover, Run, Stop};

const PART_STEPS: u64 = 4;
const SIZE_STEPS: u64 = 20;

/// Visits the parts that each move leaves of a pile. It fails if one is not smaller than the pile.
fn for_each_move(
    size: u64,
    mover: &mut dyn Mover,
    fuel: &Fuel,
    mut visit: impl FnMut(&mut dyn Iterator<Item = u64>) -> Result<(), Stop>,
) -> Result<(), Stop> {
    let mut each = |run: &Run<'_>| {
        // The ends of a run hold its largest parts.
        if run.parts(0).chain(run.parts(run.count - 1)).any(|part| part.cast_unsigned() >= size) {
            return Err(Stop::BeyondProof);
        }
        fuel.burn(run.count.saturating_mul(PART_STEPS * run.first.len() as u64))?;
        (0..run.count).try_for_each(|index| visit(&mut run.parts(index).map(i64::cast_unsigned)))
    };
    fuel.burn(SIZE_STEPS)?;
    mover.moves(&[size.cast_signed()], &mut each, fuel)
}
