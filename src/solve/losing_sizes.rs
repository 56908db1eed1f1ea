//! The sizes at which a lone pile is a loss.

use std::rc::Rc;

use super::subtraction::Ladder;
use super::{Valuer, Work, losing_value};
use crate::error::Result;
use crate::game::{Convention, Sizes};
use crate::games::Game;
use crate::games::subtraction::Takes;

/// What one request has worked out, and how far each set reaches. A class shares it.
pub(super) type KnownLosses = foldhash::HashMap<(Takes, Convention), (Rc<Sizes>, u64)>;

/// Right for the sizes up to `largest`.
pub fn losing_sizes(
    game: &Game,
    convention: Convention,
    largest: u64,
    work: &mut Work<'_>,
) -> Result<Rc<Sizes>> {
    match game {
        Game::Subtraction(rules) => by_value(&rules.takes(0), convention, largest, work),
    }
}

fn by_value(takes: &Takes, convention: Convention, largest: u64, work: &mut Work<'_>) -> Result<Rc<Sizes>> {
    let key = (takes.clone(), convention);
    if let Some((sizes, _)) = work.known_losses.get(&key).filter(|&&(_, reach)| largest <= reach) {
        return Ok(sizes.clone());
    }
    let reach = Ladder::of(takes).rung_for(largest).max(largest);
    let sizes =
        Rc::new(Valuer::new(takes, reach, None, work)?.sizes_with(losing_value(convention), reach, work)?);
    work.known_losses.insert(key, (sizes.clone(), reach));
    Ok(sizes)
}
