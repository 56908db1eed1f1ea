//! Where to look for the best move, without being told it.

use super::legal::changes;
use super::{Solved, Work};
use crate::error::{Result, optional};
use crate::game::{Change, Move, PileChange};

/// How many legal moves are looked through for another in the same piles.
const MOVES_SEEN: usize = 200;

/// The indexes of the piles that this move changes. None if no other move is known to change just those, since naming
/// them would then give the move away.
pub fn piles_to_look_at(solved: &Solved, best: &Move, work: &mut Work<'_>) -> Result<Option<Vec<usize>>> {
    let position = solved.position();
    let piles_of = |changes: &Vec<PileChange>| Vec::from_iter(changes.iter().map(|change| change.pile));
    let own = changes(position, std::slice::from_ref(best), work)?.remove(0);
    let mut others = optional(solved.moves(0, MOVES_SEEN, work))?.unwrap_or_default();
    // In a large position the first moves are all in one pile, so the move's own neighbours are tried too.
    if let [PileChange { pile, into }] = &own[..]
        && let [size] = into[..]
    {
        for neighbour in [size.checked_sub(1), Some(size + 1)].into_iter().flatten() {
            let mut piles = position.piles().to_vec();
            piles[*pile] = neighbour;
            others.extend(optional(solved.check(&Change::To(piles).into(), work))?.and_then(Result::ok));
        }
    }
    others.retain(|other| other.cmp_results(best, position.piles()).is_ne());
    let has_a_rival = changes(position, &others, work)?.iter().any(|other| piles_of(other) == piles_of(&own));
    Ok((has_a_rival && !own.is_empty()).then(|| piles_of(&own)))
}
