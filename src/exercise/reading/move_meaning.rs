//! The moves that what was said may stand for, in one position. Every number that was stated must fit.

use super::said::{Amount, PileName, Said, Spot, Verb};
use super::tokens::Which;
use crate::game::{Change, Fuel, Move, Notation};
use crate::games::Position;

/// Among more piles, one can only be named by its number.
pub const SEARCHED_PILES: usize = 100;

/// Each move with its readings. Only "any pile" makes several.
pub fn meaning(said: &Said, position: &Position) -> Option<Vec<Vec<Change>>> {
    let piles = position.piles();
    let size = match said.before.as_deref() {
        Some(&[size]) => Some(size),
        Some(before) if !is_reordering(before, piles) => return None,
        _ => None,
    };
    if let (Some(spot), Some(after)) = (said.spot, &said.after)
        && !may_leave(spot, after, piles)
    {
        return None;
    }
    if said.after.as_ref().is_some_and(|after| after.len() > 1) {
        return whole_position(said, size, position).map(|readings| vec![readings]);
    }
    // A move that joins piles may leave just one.
    if let (Some(after), None, None, None, 2..) = (&said.after, said.pile, said.amount, size, piles.len())
        && is_legal(&Change::To(after.clone()), position)
    {
        return Some(vec![vec![Change::To(after.clone())]]);
    }
    if let (Some(spot), None) = (said.spot, &said.after) {
        let take = match said.amount {
            Some(Amount::Take(take)) => Some(take),
            Some(_) => return None,
            None => None,
        };
        if piles.len() != 1 && !said.has_place() {
            return None;
        }
        let named = named_piles(said.pile, piles)?;
        let fitting = named.into_iter().filter(|&pile| size.is_none_or(|size| piles[pile] == size));
        let changes: Vec<Change> =
            fitting.filter_map(|pile| replaced(piles, pile, &spot.parts_left(piles[pile], take)?)).collect();
        return (!changes.is_empty()).then(|| vec![changes]);
    }
    if let (Some(PileName::Number(pile)), Some(Amount::Take(take)), true) =
        (said.pile, said.amount, said.is_worded)
        && position.state().pile_numbered(pile).is_none()
        && named_piles(said.pile, piles).is_none_or(|named| named.is_empty())
    {
        return Some(vec![vec![Change::Take { pile, take }]]);
    }
    let is_placed = piles.len() == 1 || said.has_place() || said.amount.is_some() && said.after.is_some();
    // "pile 1, 2" does not say what the 2 is.
    let is_clear = said.is_worded || said.after.is_some() || said.pile.is_none();
    if !is_placed || !is_clear {
        return None;
    }
    let named = named_piles(said.pile, piles)?;
    let fitting = named.iter().filter(|&&pile| size.is_none_or(|size| piles[pile] == size));
    let mut changes: Vec<Change> = fitting.flat_map(|&pile| in_pile(said, pile, position)).collect();
    match (said.pile, said.amount) {
        _ if changes.is_empty() => return None,
        (Some(PileName::Which(Which::Each)), Some(Amount::Take(take)))
            if position.notation() == Notation::Piles =>
        {
            changes =
                vec![Change::To(piles.iter().map(|size| size.checked_sub(take)).collect::<Option<_>>()?)];
        }
        (Some(PileName::Which(Which::Any | Which::Each)), _) => {
            return (changes.len() == named.len())
                .then(|| changes.into_iter().map(|change| vec![change]).collect());
        }
        // With a ruleset, a bare number may be the pile that is left.
        (None, Some(Amount::Take(left)))
            if position.notation() == Notation::Piles && !said.is_worded && said.after.is_none() =>
        {
            changes.push(Change::To(vec![left]));
        }
        _ => {}
    }
    Some(vec![changes])
}

/// True if a take at this spot of some pile leaves these parts, or these piles in all.
fn may_leave(spot: Spot, after: &[u64], piles: &[u64]) -> bool {
    let not_empty = |piles: &[u64]| Vec::from_iter(piles.iter().copied().filter(|&size| size > 0));
    let total = |piles: &[u64]| piles.iter().try_fold(0_u64, |total, &size| total.checked_add(size));
    let leaves = |pile: usize, others: &[u64]| {
        let take = piles[pile].checked_add(total(others)?)?.checked_sub(total(after)?)?;
        let left = [spot.parts_left(piles[pile], Some(take))?, others.to_vec()].concat();
        Some(is_reordering(&not_empty(&left), &not_empty(after)))
    };
    (0..piles.len().min(SEARCHED_PILES)).any(|pile| {
        let others = [&piles[..pile], &piles[pile + 1..]].concat();
        leaves(pile, &[]) == Some(true) || leaves(pile, &others) == Some(true)
    })
}

/// What the words may also stand for: the changes that count if they are legal, and those that only raise a doubt.
pub fn other_meanings(said: &Said, position: &Position) -> [Vec<Change>; 2] {
    let piles = position.piles();
    let to = |size: Option<u64>| size.map(|size| Change::To(vec![size]));
    match (said.amount, &said.after, piles) {
        _ if position.notation() == Notation::Takes || said.pile.is_some() || said.before.is_some() => {
            Default::default()
        }
        // It may be what is split off.
        (Some(Amount::Take(part)), None, &[size])
            if said.spot.is_none() && position.game().rules().traits().splits =>
        {
            [
                Vec::new(),
                size.checked_sub(part).map(|rest| Change::To(vec![part, rest])).into_iter().collect(),
            ]
        }
        // A bare number may be what is added; and less likely, a factor.
        (Some(Amount::Take(number)), None, &[size]) if said.spot.is_none() && said.verb.is_none() => {
            let added = to(size.checked_add(number));
            let scaled = [size.checked_mul(number), size.checked_div(number)].map(to);
            match said.is_worded {
                false => [added.into_iter().collect(), scaled.into_iter().flatten().collect()],
                true => [Vec::new(), added.into_iter().collect()],
            }
        }
        // The parts of one pile, with no word of which.
        (None, Some(parts), [_, _, ..]) if position.game().rules().traits().splits => {
            let mut ascending = parts.clone();
            ascending.sort_unstable();
            let splits = (0..piles.len().min(SEARCHED_PILES))
                .filter_map(|pile| replaced(piles, pile, &ascending))
                .collect();
            if said.verb == Some(Verb::Divide) { [splits, Vec::new()] } else { [Vec::new(), splits] }
        }
        _ => Default::default(),
    }
}

/// The indexes of the piles that a name may stand for.
fn named_piles(name: Option<PileName>, piles: &[u64]) -> Option<Vec<usize>> {
    let numbered =
        |number: u64| usize::try_from(number).ok()?.checked_sub(1).filter(|&pile| pile < piles.len());
    if let Some(PileName::Number(number) | PileName::Which(Which::Ordinal(number))) = name
        && let Some(pile) = numbered(number)
    {
        return Some(vec![pile]);
    }
    if piles.len() > SEARCHED_PILES {
        return None;
    }
    let smallest = piles.iter().filter(|&&size| size > 0).min();
    let biggest = piles.iter().max();
    let is_named = |&pile: &usize| match name {
        None => true,
        Some(PileName::Number(size)) => piles[pile] == size,
        Some(PileName::NumberOrSize(either)) => piles[pile] == either || numbered(either) == Some(pile),
        Some(PileName::Which(which)) => match which {
            Which::Ordinal(_) => false,
            Which::Last => pile + 1 == piles.len(),
            // By its place, or by its size.
            Which::Middle => {
                2 * pile + 1 == piles.len()
                    || piles.len() == 3 && ![smallest, biggest].contains(&Some(&piles[pile]))
            }
            Which::Biggest => biggest == Some(&piles[pile]),
            Which::Smallest => smallest == Some(&piles[pile]),
            Which::Any | Which::Each => piles[pile] > 0,
        },
    };
    Some((0..piles.len()).filter(is_named).collect())
}

fn in_pile(said: &Said, pile: usize, position: &Position) -> Vec<Change> {
    let size = position.piles()[pile];
    let number = pile as u64 + 1;
    let mut sizes_left = match (said.amount, &said.after) {
        (Some(Amount::Take(take)), None) => return vec![Change::Take { pile: number, take }],
        (Some(amount), _) => amount.sizes_after(size),
        (None, after) => after.clone().unwrap_or_default(),
    };
    sizes_left.retain(|&left| said.after.as_deref().is_none_or(|after| after == [left]));
    let change = |left| match (position.notation(), size.checked_sub(left)) {
        (Notation::Takes, Some(take)) => Some(Change::Take { pile: number, take }),
        _ => replaced(position.piles(), pile, &[left]),
    };
    sizes_left.into_iter().filter_map(change).collect()
}

fn replaced(piles: &[u64], pile: usize, parts: &[u64]) -> Option<Change> {
    (piles.len() <= SEARCHED_PILES).then(|| Change::To([&piles[..pile], parts, &piles[pile + 1..]].concat()))
}

/// `said.after` lists all piles or, in a game that splits them, the parts of one.
fn whole_position(said: &Said, size: Option<u64>, position: &Position) -> Option<Vec<Change>> {
    let piles = position.piles();
    let after = said.after.as_ref()?;
    let says_more = said.amount.is_some() || said.pile.is_some() || size.is_some();
    let mut named = if says_more { named_piles(said.pile, piles)? } else { Vec::new() };
    named.retain(|&pile| size.is_none_or(|size| piles[pile] == size));
    let traits = position.game().rules().traits();
    if position.notation() == Notation::Takes {
        let Some((pile, left)) = lowered(piles, after, traits.symmetric) else {
            // A pair may be a pile and a take.
            return (!says_more && after.len() > 2).then(|| vec![Change::To(after.clone())]);
        };
        if says_more {
            let fits = |&other: &usize| {
                piles[other] == piles[pile]
                    && said.amount.is_none_or(|amount| amount.sizes_after(piles[pile]).contains(&left))
            };
            let other = named.into_iter().filter(fits).min_by_key(|&other| other != pile)?;
            return (other == pile || traits.symmetric)
                .then(|| vec![Change::Take { pile: other as u64 + 1, take: piles[pile] - left }]);
        }
        let take = piles[pile] - left;
        let mut readings = vec![Change::Take { pile: pile as u64 + 1, take }];
        if let (&[one, other], None) = (&after[..], &said.before) {
            let rivals = [(one, other), (other, one)]
                .into_iter()
                .filter(|&(pile, _)| position.state().pile_numbered(pile).is_some());
            readings.extend(rivals.map(|(pile, take)| Change::Take { pile, take }));
        }
        return (readings.len() == 1 || is_legal(&readings[0], position)).then_some(readings);
    }

    let total = |piles: &[u64]| piles.iter().copied().map(i128::from).sum::<i128>();
    let fits = |pile: usize, whole: &[u64]| match said.amount {
        Some(amount) if whole.len() == piles.len() => amount.sizes_after(piles[pile]).contains(&whole[pile]),
        Some(amount) => amount
            .sizes_after(piles[pile])
            .into_iter()
            .any(|left| total(whole) - total(piles) == i128::from(left) - i128::from(piles[pile])),
        None => whole.get(pile) != Some(&piles[pile]),
    };
    // So many parts are more likely several moves.
    if position.game().description.is_none() && after.len() > piles.len() + 2 {
        return None;
    }
    let mut ascending = after.clone();
    ascending.sort_unstable();
    let mut readings = Vec::new();
    if !says_more || named.iter().any(|&pile| fits(pile, after)) {
        readings.push(Change::To(after.clone()));
    }
    if traits.splits && (says_more || piles.len() == 1) {
        let parts = if says_more { named } else { vec![0] }
            .into_iter()
            .filter_map(|pile| Some((pile, replaced(piles, pile, &ascending)?)));
        readings.extend(
            parts
                .filter(|(pile, to)| matches!(to, Change::To(whole) if fits(*pile, whole)))
                .map(|(_, to)| to),
        );
    }
    (!readings.is_empty()).then_some(readings)
}

/// The one pile that has shrunk, and its new size. Under shared rules, order and empty piles do not matter.
fn lowered(piles: &[u64], after: &[u64], share_rules: bool) -> Option<(usize, u64)> {
    let change = Move::between(piles, after, Vec::new());
    if let (1, &[left]) = (change.replaced, &change.parts[..]) {
        return (left < piles[change.at]).then_some((change.at, left));
    }
    if !share_rules || piles.len() > SEARCHED_PILES || after.len() > piles.len() {
        return None;
    }
    let mut new: Vec<u64> = after.iter().copied().filter(|&size| size > 0).collect();
    let mut is_kept = |size: u64| {
        size == 0 || new.iter().position(|&kept| kept == size).map(|at| new.swap_remove(at)).is_some()
    };
    let changed: Vec<usize> = (0..piles.len()).filter(|&pile| !is_kept(piles[pile])).collect();
    match (&changed[..], &new[..]) {
        (&[pile], []) => Some((pile, 0)),
        (&[pile], &[left]) => (left < piles[pile]).then_some((pile, left)),
        _ => None,
    }
}

fn is_reordering(one: &[u64], other: &[u64]) -> bool {
    let sorted = |piles: &[u64]| {
        let mut piles = piles.to_vec();
        piles.sort_unstable();
        piles
    };
    one.len() == other.len() && sorted(one) == sorted(other)
}

/// False too if the rules take long to tell. The answer is then left to a person.
fn is_legal(change: &Change, position: &Position) -> bool {
    const STEPS: u64 = 5_000;
    matches!(
        position.game().rules().find(position.state(), &change.clone().into(), &Fuel::new(STEPS)),
        Ok(Ok(_))
    )
}
