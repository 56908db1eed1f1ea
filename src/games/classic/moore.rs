//! Moore's Nim: take any numbers from at least one and at most k piles.

use super::{lowerings, rules};
use crate::game::{
    Change, Convention, Formula, Fuel, Illegal, Move, Mover, Paragraph, Proposal, Rules, Ruleset, Run, Sink,
    State, Stop, Traits, WinningMoves, Wording,
};
use crate::games::described::pile_names;
use crate::text::language::{Phrase, phrase};

const ROWS_SHOWN: usize = 8;

#[derive(Clone)]
pub struct Moore {
    k: usize,
    text: String,
}

impl Moore {
    pub fn new(k: u64) -> Self {
        Self { k: usize::try_from(k).unwrap_or(usize::MAX).min(usize::MAX - 1), text: format!("moore({k})") }
    }

    /// Counts the ways to lower at most 0, 1, 2… piles. There is a row for the piles from each one on, and a last row
    /// for none. A row ends where its entries stop changing, which they do at `u64::MAX` too.
    fn ways(&self, piles: &[u64], fuel: &Fuel) -> Result<Vec<Vec<u64>>, Stop> {
        let mut rows = vec![vec![1]; piles.len() + 1];
        for (pile, &size) in piles.iter().enumerate().rev() {
            let later = |changes| at_most(&rows[pile + 1], changes);
            let longer = (1..=self.k.min(rows[pile + 1].len()))
                .map(|changes| later(changes).saturating_add(size.saturating_mul(later(changes - 1))));
            let mut row: Vec<u64> = std::iter::once(1).chain(longer).collect();
            row.dedup();
            fuel.burn(30 + 2 * row.len() as u64)?;
            rows[pile] = row;
        }
        Ok(rows)
    }

    fn excess(&self, piles: &[u64], bit: u32) -> usize {
        ones(piles, bit) % (self.k + 1)
    }
}

fn at_most(ways: &[u64], changes: usize) -> u64 {
    ways[changes.min(ways.len() - 1)]
}

fn ones(piles: &[u64], bit: u32) -> usize {
    piles.iter().filter(|&&size| size >> bit & 1 == 1).count()
}

/// The binary places that these piles use, from the highest down.
fn columns(piles: &[u64]) -> impl Iterator<Item = u32> + use<> {
    (0..=piles.iter().fold(1, |all, size| all | size).ilog2()).rev()
}

impl Ruleset for Moore {
    fn text(&self) -> &str {
        &self.text
    }

    fn wording(&self) -> Wording {
        Wording::named(phrase!("story-moore"), [phrase!("can-moore", k = self.k)])
    }
}

impl Rules for Moore {
    rules!(Traits { symmetric: true, ..Traits::default() });

    fn reaches_at_least(&self, state: &State) -> u64 {
        lowerings(&state.piles)
    }

    fn move_count(&self, state: &State, fuel: &Fuel) -> Result<Option<u64>, Stop> {
        Ok(Some(at_most(&self.ways(&state.piles, fuel)?[0], self.k))
            .filter(|&ways| ways < u64::MAX)
            .map(|ways| ways - 1))
    }

    /// The moves are too many to list, so each is worked out from its place in the order.
    fn page(&self, state: &State, offset: u64, limit: usize, fuel: &Fuel) -> Result<Vec<Move>, Stop> {
        let ways = self.ways(&state.piles, fuel)?;
        let nth = |mut rank: u64| {
            let mut after = state.piles.clone();
            let mut changes = self.k;
            for (size, later) in after.iter_mut().zip(&ways[1..]) {
                let each = changes.checked_sub(1).map_or(0, |fewer| at_most(later, fewer));
                let left = rank.checked_div(each).map_or(*size, |left| left.min(*size));
                rank -= left * each;
                changes -= usize::from(left < *size);
                *size = left;
            }
            fuel.burn(10 * after.len() as u64).map(|()| Move::between(&state.piles, &after, Vec::new()))
        };
        (offset..at_most(&ways[0], self.k) - 1).take(limit).map(nth).collect()
    }

    fn find(&self, state: &State, proposal: &Proposal, _: &Fuel) -> Result<Result<Move, Illegal>, Stop> {
        let mut after = state.piles.clone();
        match proposal.change {
            Change::To(ref piles) => after.clone_from(piles),
            Change::Take { pile, take } => match state.pile_numbered(pile) {
                Some(pile) => after[pile] = after[pile].checked_sub(take).unwrap_or(u64::MAX),
                None => return Ok(Err(Illegal::NoSuchPile)),
            },
        }
        let pairs = || after.iter().zip(&state.piles);
        let is_legal = after.len() == state.piles.len()
            && pairs().all(|(new, old)| new <= old)
            && (1..=self.k).contains(&pairs().filter(|(new, old)| new < old).count())
            && proposal.memory.as_ref().is_none_or(Vec::is_empty);
        Ok(is_legal.then(|| Move::between(&state.piles, &after, Vec::new())).ok_or(Illegal::NoMoveFits))
    }
}

impl Mover for Moore {
    /// Counts down through the ways to lower the piles before the last, which then gives a run.
    fn moves(&mut self, state: &[i64], sink: &mut dyn Sink, fuel: &Fuel) -> Result<(), Stop> {
        let Some((&last, before)) = state.split_last() else { return Ok(()) };
        let mut next = state.to_vec();
        let mut step = vec![0; state.len()];
        let mut changed = 0;
        step[before.len()] = 1;
        loop {
            fuel.burn(4 * state.len() as u64)?;
            let least = if changed < self.k { 0 } else { last };
            next[before.len()] = least;
            let count = (last - least).saturating_add((changed > 0).into());
            Run { at: 0, replaced: state.len(), first: &next, step: &step, count: 0 }.offer(count, sink)?;
            let mut lowered = false;
            for (size, &old) in next.iter_mut().zip(before).rev() {
                changed -= usize::from(*size < old);
                lowered = *size > 0 && changed < self.k;
                if lowered {
                    *size -= 1;
                    changed += 1;
                    break;
                }
                *size = old;
            }
            if !lowered {
                return Ok(());
            }
        }
    }
}

impl Formula for Moore {
    fn is_loss(&self, state: &State, convention: Convention) -> bool {
        if convention == Convention::Misere && state.piles.iter().all(|&size| size <= 1) {
            return self.excess(&state.piles, 0) == 1;
        }
        columns(&state.piles).all(|bit| self.excess(&state.piles, bit) == 0)
    }

    fn winning_moves(&self, state: &State, convention: Convention, _: usize) -> WinningMoves {
        let piles = &state.piles;
        let mut after = state.piles.clone();
        // A pile that has lost a high digit may have any lower ones. Those are 0 until they are needed.
        let mut lowered: Vec<usize> = Vec::new();
        let large = piles.iter().filter(|&&size| size > 1).count();
        let ends_game = convention == Convention::Misere && large <= self.k;
        if ends_game {
            lowered.extend((0..piles.len()).filter(|&pile| piles[pile] > 1));
            lowered.iter().for_each(|&pile| after[pile] = 0);
        }
        for bit in columns(&after) {
            let excess = match self.excess(&after, bit) {
                excess if !ends_game => excess,
                // Here one 1 is to be left over.
                excess => excess.checked_sub(1).unwrap_or(self.k),
            };
            if excess > 0 && self.k + 1 - excess <= lowered.len() {
                lowered[..self.k + 1 - excess].iter().for_each(|&pile| after[pile] |= 1 << bit);
                continue;
            }
            let more: Vec<usize> =
                (0..after.len()).filter(|&pile| after[pile] >> bit & 1 == 1).take(excess).collect();
            more.iter().for_each(|&pile| after[pile] &= !((2 << bit) - 1));
            lowered.extend(more);
        }
        WinningMoves::uncounted(vec![Move::between(piles, &after, Vec::new())])
    }

    fn losing_starts(&self, convention: Convention) -> Option<Phrase> {
        let id = if convention == Convention::Normal { "moore-loses" } else { "moore-loses-misere" };
        Some(phrase!(id, modulus = self.k + 1))
    }

    fn theory(&self, convention: Convention) -> Vec<Phrase> {
        let misere =
            (convention == Convention::Misere).then(|| phrase!("moore-misere", modulus = self.k + 1));
        [phrase!("moore-theory", k = self.k, modulus = self.k + 1)].into_iter().chain(misere).collect()
    }

    fn description(&self, piles: usize) -> Option<String> {
        let names = &pile_names(piles.max(2))[..self.k.min(piles)];
        let left: Vec<String> = names.iter().map(|name| format!("{name}1")).collect();
        let loops: Vec<String> = names.iter().map(|name| format!("for {name}1 in 0..{name}")).collect();
        Some(format!("{} -> {} {}", names.join(", "), left.join(", "), loops.join(" ")))
    }

    fn lesson(&self, state: &State, convention: Convention, best: &Move) -> Vec<Paragraph> {
        let counts = |piles: &[u64]| {
            columns(&state.piles).map(|bit| ones(piles, bit).to_string()).collect::<Vec<_>>().join(", ")
        };
        let width = columns(&state.piles).count();
        let row = |size: &u64| phrase!("moore-row", digits = format!("{size:0width$b}"), size = size);
        let mut values: Vec<_> = state.piles.iter().take(ROWS_SHOWN).map(row).collect();
        values.extend(
            state
                .piles
                .get(ROWS_SHOWN)
                .map(|_| phrase!("moore-more-rows", count = state.piles.len() - ROWS_SHOWN)),
        );
        values.push(phrase!("moore-counts", counts = counts(&state.piles)));
        if !self.is_loss(state, convention) {
            values.push(phrase!("moore-after", counts = counts(&state.after(best).piles)));
        }
        vec![("theory", self.theory(convention)), ("values", values)]
    }
}
