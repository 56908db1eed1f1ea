//! Finds the move that someone means who has listed the piles in another order, or left out the empty ones.

use super::{Change, Fuel, Illegal, Move, Proposal, Rules, State, Stop};

/// Every order of so many piles is tried.
const FEW: usize = 4;
/// Finding the orders to try takes time in the square of the piles.
const MOST_PILES: usize = 1_000;

/// Tries the proposal's piles in other orders. It is called once the proposal is no move as it stands.
pub fn find_in_any_order(
    rules: &dyn Rules,
    state: &State,
    proposal: &Proposal,
    fuel: &Fuel,
) -> Result<Result<Move, Illegal>, Stop> {
    let (Change::To(after), ..=MOST_PILES) = (&proposal.change, state.piles.len()) else {
        return Ok(Err(Illegal::NoMoveFits));
    };
    let empty = |piles: &[u64]| piles.iter().filter(|&&size| size == 0).count();
    let mut filled: Vec<u64> = after.iter().copied().filter(|&size| size > 0).collect();
    filled.sort_unstable();
    let as_many_piles = state.piles.len().checked_sub(filled.len());
    let mut tried = vec![after.clone()];
    for zeros in [Some(empty(after)), as_many_piles, Some(empty(&state.piles)), Some(empty(&state.piles) + 1)]
        .into_iter()
        .flatten()
    {
        let sizes = [&vec![0; zeros][..], &filled].concat();
        fuel.burn(20 * (sizes.len() + state.piles.len()) as u64)?;
        for order in likely_orders(&state.piles, sizes) {
            if order.is_empty() || tried.contains(&order) {
                continue;
            }
            tried.push(order.clone());
            match rules.find(
                state,
                &Proposal { change: Change::To(order), memory: proposal.memory.clone() },
                fuel,
            )? {
                Err(Illegal::NoMoveFits) => {}
                found => return Ok(found),
            }
        }
    }
    Ok(Err(Illegal::NoMoveFits))
}

/// First those in which the piles that stay keep their places. `new` ascends.
fn likely_orders(piles: &[u64], mut new: Vec<u64>) -> Vec<Vec<u64>> {
    let every_order = if new.len() <= FEW { orders_of(&new) } else { Vec::new() };
    let mut changed: Vec<usize> = (0..piles.len())
        .rev()
        .filter(|&pile| new.binary_search(&piles[pile]).map(|at| new.remove(at)).is_err())
        .collect();
    let mut orders = Vec::new();
    if changed.len() == new.len() {
        changed.sort_by_key(|&pile| piles[pile]);
        for sizes in if new.len() <= FEW { orders_of(&new) } else { vec![new] } {
            let mut order = piles.to_vec();
            changed.iter().zip(sizes).for_each(|(&pile, size)| order[pile] = size);
            orders.push(order);
        }
    } else if let Some(&leftmost) = changed.last() {
        let later = (leftmost..piles.len()).filter(|pile| !changed.contains(pile)).map(|pile| piles[pile]);
        orders.push(piles[..leftmost].iter().copied().chain(new).chain(later).collect());
    }
    [orders, every_order].concat()
}

fn orders_of(sizes: &[u64]) -> Vec<Vec<u64>> {
    sizes.iter().fold(vec![Vec::new()], |orders, &size| {
        let with_it = |order: Vec<u64>| {
            (0..=order.len()).rev().map(move |at| [&order[..at], &[size], &order[at..]].concat())
        };
        orders.into_iter().flat_map(with_it).collect()
    })
}
