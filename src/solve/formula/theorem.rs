//! What is proved about the starts of a game on so many piles, whoever proved it.

use std::sync::Arc;

use crate::error::Result;
use crate::game::limits::SIZE;
use crate::game::{Convention, Formula, Fuel, Nimber, Sizes, State, Status, Stop, Tally};
use crate::games::described::{Described, pile_names};
use crate::games::subtraction::Subtraction;
use crate::solve::{Work, limits, proofs};
use crate::text::language::Phrase;
use crate::theory::{Automaton, Kernel, Losses, MOST_PILES, PileTheorem, Values, losing_condition};

pub struct Theorem {
    pub basis: Basis,
    /// A named game's classical statement.
    pub theory: Vec<Phrase>,
    /// When a start of a named game loses, in the words of the books.
    pub losing_starts: Option<Phrase>,
    /// The takes of a subtraction game, however it was spelt.
    pub takes: Option<Arc<Subtraction>>,
    /// None where the losses have no automaton, or it is too large.
    pub(in crate::solve) losses: Option<Losses>,
    convention: Convention,
    piles: usize,
}

pub enum Basis {
    /// One for all piles, or one for each. With no proof of the prover's, they follow from a congruence or a period.
    Values(Vec<Values>, Option<Arc<PileTheorem>>),
    Kernel(Arc<Kernel>),
    Name(Arc<dyn Formula>),
}

impl Theorem {
    fn new(basis: Basis, losses: Option<Losses>, convention: Convention, piles: usize) -> Self {
        Self { basis, theory: Vec::new(), losing_starts: None, takes: None, losses, convention, piles }
    }

    pub(in crate::solve) fn of_values(
        values: Vec<Values>,
        proof: Option<Arc<PileTheorem>>,
        convention: Convention,
        piles: usize,
        work: &mut Work<'_>,
    ) -> Result<Self> {
        let of_piles: Vec<&Values> = values.iter().cycle().take(piles).collect();
        let is_misere = convention == Convention::Misere;
        let losses = match piles {
            ..=MOST_PILES => {
                work.try_within(limits::claim_fuel(), |fuel| Values::losses(&of_piles, is_misere, fuel))?
            }
            _ => None,
        };
        Ok(Self::new(Basis::Values(values, proof), losses, convention, piles))
    }

    pub(in crate::solve) fn of_a_description(
        game: &Described,
        convention: Convention,
        piles: usize,
        work: &mut Work<'_>,
    ) -> Result<Option<Self>> {
        if convention == Convention::Normal
            && let Some(proof) = proofs::of_piles(game, work)?
        {
            // Halving is a step in base 2, so the losses of that game have an automaton after all.
            let halves = matches!(proof.values, Values::Fraction { divisor: 2, .. }) && piles <= 2;
            let kernel = if halves { proofs::kernel(game, convention, piles, work)? } else { None };
            let theorem = Self::of_values(vec![proof.values.clone()], Some(proof), convention, piles, work)?;
            return Ok(Some(Self {
                losses: theorem.losses.or(kernel.map(|kernel| kernel.losses.clone())),
                ..theorem
            }));
        }
        Ok(proofs::kernel(game, convention, piles, work)?.map(|kernel| Self::of_a_kernel(kernel, convention)))
    }

    pub(super) fn of_a_kernel(kernel: Arc<Kernel>, convention: Convention) -> Self {
        let piles = kernel.losses.piles;
        let losses = Some(kernel.losses.clone());
        Self::new(Basis::Kernel(kernel), losses, convention, piles)
    }

    /// The theorem is known. The prover's own proof of it lets a condition be compared with it.
    pub(in crate::solve) fn of_a_name(
        formula: &Arc<dyn Formula>,
        convention: Convention,
        piles: usize,
        work: &mut Work<'_>,
    ) -> Result<Self> {
        let twin = formula.description(piles).and_then(|text| Described::new(&text).ok());
        let proved =
            twin.map(|twin| Self::of_a_description(&twin, convention, piles, work)).transpose()?.flatten();
        let by_name = || Self::new(Basis::Name(formula.clone()), None, convention, piles);
        Ok(Self {
            theory: formula.theory(convention),
            losing_starts: formula.losing_starts(convention),
            ..proved.unwrap_or_else(by_name)
        })
    }

    /// The status of a start. No play lasts for ever, so there is no draw.
    pub(super) fn status(&self, piles: &[i64], fuel: &Fuel) -> Result<Status, Stop> {
        fuel.burn(100 * piles.len() as u64)?;
        let loses = match (&self.losses, &self.basis) {
            (Some(losses), _) => losses.contains(piles),
            (_, Basis::Kernel(kernel)) => kernel.losses.contains(piles),
            (_, Basis::Name(formula)) => {
                let state = State { memory: formula.first_memory(piles, fuel)?, ..State::of_flat(piles, 0) };
                formula.is_loss(&state, self.convention)
            }
            (_, Basis::Values(values, _)) => {
                fuel.burn(values[0].steps_each() / 10 * piles.len() as u64)?;
                let each = piles
                    .iter()
                    .zip(values.iter().cycle())
                    .map(|(size, values)| Nimber(values.of(size.cast_unsigned())));
                return Ok(Tally::of(each).status(self.convention));
            }
        };
        Ok(if loses { Status::Loss } else { Status::Win })
    }

    /// The losses as a condition on the piles' values, which needs no proof of its own.
    pub(super) fn by_values(&self) -> Option<String> {
        let Basis::Values(values, _) = &self.basis else { return None };
        let each = pile_names(self.piles)
            .into_iter()
            .zip(values.iter().cycle())
            .map(|(name, values)| values.expression(name));
        Some(losing_condition(&each.collect::<Option<Vec<_>>>()?, self.convention == Convention::Misere))
    }

    /// The lone piles that lose, if they repeat or are few.
    pub(in crate::solve) fn losing_sizes(&self, fuel: &Fuel) -> Result<Sizes, Stop> {
        match (&self.basis, &self.losses) {
            (_, Some(losses)) => losses.as_sizes(fuel),
            (Basis::Values(_, Some(proof)), _) if proof.relation.is_none() => {
                Ok(Sizes::of(proof.sizes_with(0, SIZE), None))
            }
            _ => Err(Stop::BeyondProof),
        }
    }

    /// An expression in `n`, if all piles have the same values.
    pub fn grundy(&self) -> Option<String> {
        let Basis::Values(values, _) = &self.basis else { return None };
        if let [shared] = &values[..] { shared.expression("n") } else { None }
    }

    pub fn automaton(&self) -> Option<&Automaton> {
        match &self.basis {
            Basis::Values(_, proof) => proof.as_ref()?.relation.as_ref(),
            Basis::Kernel(kernel) => Some(kernel.automaton()),
            Basis::Name(_) => None,
        }
    }
}
