//! Finds the legal move that a proposal stands for. A run is solved for it, not walked through.

use super::{Change, Fuel, Illegal, Move, Mover, Proposal, Run, State, Stop};

pub fn find_move(
    mover: &mut dyn Mover,
    state: &State,
    proposal: &Proposal,
    fuel: &Fuel,
) -> Result<Result<Move, Illegal>, Stop> {
    let piles = &state.piles[..];
    let wanted = match proposal.change {
        Change::To(ref after) => Wanted::To(after),
        Change::Take { pile, take } => match state.pile_numbered(pile) {
            Some(pile) => Wanted::Take { pile, take },
            None => return Ok(Err(Illegal::NoSuchPile)),
        },
    };
    // Of each quality of fit, up to two different moves: enough to know that it is not one.
    let mut fitting: [Vec<Move>; 2] = Default::default();
    let changed = match wanted {
        Wanted::To(after) => Move::between(piles, after, Vec::new()),
        Wanted::Take { pile, .. } => Move::in_pile(pile, []),
    };
    let mut try_run = |run: &Run<'_>| {
        fuel.burn(20 * (1 + run.first.len() as u64))?;
        for index in wanted.candidates(run, piles, proposal.memory.as_deref()) {
            let chosen = Move::of_run(run, index, state.memory.len());
            let memory_fits = proposal.memory.as_ref().is_none_or(|memory| *memory == chosen.memory);
            if memory_fits && let Some(fit) = wanted.fit(&chosen, &changed, piles) {
                let found = &mut fitting[fit as usize];
                if found.len() < 2 && found.iter().all(|other| other.cmp_results(&chosen, piles).is_ne()) {
                    found.push(chosen);
                }
            }
        }
        Ok(())
    };
    let flat = state.flat();
    if mover.end(&flat, fuel)?.is_none() {
        mover.moves(&flat, &mut try_run, fuel)?;
    }
    Ok(match fitting.iter().find(|found| !found.is_empty()).map(Vec::as_slice) {
        Some([only]) => Ok(only.clone()),
        Some(_) => Err(Illegal::SeveralMovesFit),
        None => Err(Illegal::NoMoveFits),
    })
}

#[derive(Clone, Copy)]
enum Wanted<'a> {
    To(&'a [u64]),
    Take { pile: usize, take: u64 },
}

#[derive(Clone, Copy)]
enum Fit {
    Exact,
    /// The move takes that many from that pile, and changes another too.
    WithOtherChanges,
}

impl Wanted<'_> {
    /// The indexes in a run at which a move may fit: where one of its numbers, or their sum, is as wanted.
    /// Where none of those changes along the run, its first two moves stand for all.
    fn candidates(self, run: &Run<'_>, piles: &[u64], memory: Option<&[i64]>) -> Vec<u64> {
        let mut indexes = vec![0];
        if run.count == 1 {
            return indexes;
        }
        indexes.push(1);
        let mut solve = |first: i128, step: i128, wanted: i128| {
            indexes.extend((wanted - first).checked_div(step).and_then(|index| u64::try_from(index).ok()));
        };
        let numbers =
            || run.first.iter().zip(run.step).map(|(&first, &step)| (i128::from(first), i128::from(step)));
        let replaced = &piles[run.at..piles.len().min(run.at + run.replaced)];
        let parts = run.first.len() - (run.replaced - replaced.len());
        match self {
            Self::To(after) => {
                let wanted = after.get(run.at..).unwrap_or_default();
                numbers().zip(wanted).for_each(|((first, step), &size)| solve(first, step, size.into()));
            }
            Self::Take { pile, take } => {
                let leaves = i128::from(piles[pile]) - i128::from(take);
                numbers().take(parts).for_each(|(first, step)| solve(first, step, leaves));
                let (first, step) =
                    numbers().take(parts).fold((0, 0), |sums, each| (sums.0 + each.0, sums.1 + each.1));
                solve(first, step, total(replaced) - i128::from(take));
            }
        }
        let remembered = numbers().skip(parts).zip(memory.unwrap_or_default());
        remembered.for_each(|((first, step), &wanted)| solve(first, step, wanted.into()));
        indexes.retain(|&index| index < run.count);
        indexes
    }

    fn fit(self, chosen: &Move, changed: &Move, piles: &[u64]) -> Option<Fit> {
        let Self::Take { pile, take } = self else {
            return chosen.cmp_piles(changed, piles).is_eq().then_some(Fit::Exact);
        };
        let before = &piles[chosen.at..][..chosen.replaced];
        let after = &chosen.parts[..];
        let pile = pile.checked_sub(chosen.at).filter(|&pile| pile < before.len())?;
        let others_stay = after.len() >= before.len()
            && after.starts_with(&before[..pile])
            && after.ends_with(&before[pile + 1..]);
        if others_stay {
            (total(before) - total(after) == take.into()).then_some(Fit::Exact)
        } else {
            let lowered = after.len() == before.len() && before[pile].checked_sub(take) == Some(after[pile]);
            (lowered && take > 0).then_some(Fit::WithOtherChanges)
        }
    }
}

fn total(piles: &[u64]) -> i128 {
    piles.iter().copied().map(i128::from).sum()
}
