//! The Grundy value of a pile of any size, in the forms that can be proved.

use super::automata::{Automaton, Numeration, Solutions, Workshop};
use super::compare::{Losses, set_of};
use super::guess::{repeating, written_sum};
use super::sample::{Axis, Sample};
use crate::game::{Fuel, Period, Stop};
use crate::games::described::{Predicate, pile_names};

#[derive(Clone)]
pub enum Values {
    /// ⌊(n mod modulus) / run⌋
    Runs { modulus: Option<u64>, run: u64 },
    /// Each period adds `step`. `first` goes to the end of the first period.
    Periodic { first: Vec<u64>, period: Period, step: u64 },
    /// It accepts a size on track 0 with its value on track 1.
    Automatic(Automaton),
    /// The values of the game in which a move takes up to (n + offset) / divisor, with an offset below the divisor.
    Fraction { offset: u64, divisor: u64 },
}

impl Values {
    pub fn of(&self, size: u64) -> u64 {
        match *self {
            Self::Runs { modulus, run } => modulus.map_or(size, |modulus| size % modulus) / run,
            Self::Periodic { ref first, period, step } => {
                let same = period.fold(size);
                first[usize::try_from(same).expect("a size in the first period")]
                    + (size - same) / period.length * step
            }
            Self::Automatic(ref relation) => {
                let workshop = Workshop { numeration: relation.numeration, fuel: &Fuel::new(u64::MAX) };
                let values = Solutions::of(&[vec![relation]], &[(0, size)], &[(1, u64::MAX)], workshop);
                values.ok().and_then(|values| values.from(0).next()).expect("a value for every size")[0]
            }
            // Levine, 2006: where the largest take grows, it is the value. Elsewhere the value is that of the first
            // size out of reach.
            Self::Fraction { offset, divisor } => {
                let mut size = size;
                while size > 0 && !(size + offset).is_multiple_of(divisor) {
                    size -= (size + offset) / divisor + 1;
                }
                (size + offset) / divisor
            }
        }
    }

    /// What one value costs, at most, in steps of fuel.
    pub fn steps_each(&self) -> u64 {
        match self {
            Self::Runs { .. } | Self::Periodic { .. } => 5,
            Self::Automatic(_) => 40_000,
            Self::Fraction { divisor, .. } => 300 * divisor,
        }
    }

    /// The least period, if the values themselves repeat.
    pub fn period(&self) -> Option<Period> {
        match *self {
            Self::Runs { modulus, .. } => modulus.map(|length| Period { start: 0, length }),
            Self::Periodic { period, step: 0, .. } => Some(period),
            _ => None,
        }
    }

    /// The same values as `Runs`, if they have that form.
    pub fn as_runs(&self) -> Option<Self> {
        /// Longer periods are not tried, since each run up to the period is.
        const LONGEST: u64 = 300;
        let &Self::Periodic { period: Period { start, length }, .. } = self else {
            return matches!(self, Self::Runs { .. }).then(|| self.clone());
        };
        let forms = (1..=length.min(LONGEST))
            .flat_map(|run| [None, Some(length)].map(|modulus| Self::Runs { modulus, run }));
        // Two periods decide, since both forms then go on alike.
        forms.into_iter().find(|runs| (0..start + 2 * length).all(|size| runs.of(size) == self.of(size)))
    }

    /// The first period, had it begun at size 0, and what each period adds. None unless the values are periodic.
    pub fn continued_down(&self) -> Option<(Vec<i128>, u64)> {
        let &Self::Periodic { period: Period { start, length }, step, .. } = self else { return None };
        let periods = start.div_ceil(length);
        let value = |size| i128::from(self.of(size + periods * length)) - i128::from(periods * step);
        Some(((0..length).map(value).collect(), step))
    }

    /// The values as an expression of the description language, for a pile with this name. None if there is no short
    /// one.
    pub fn expression(&self, name: &str) -> Option<String> {
        const LONGEST_LIST: usize = 300;
        let (first, &Period { start, length }, step) = match self {
            Self::Runs { modulus, run } => {
                let remainder = modulus.map_or(name.to_owned(), |modulus| format!("{name} % {modulus}"));
                return Some(if *run == 1 { remainder } else { format!("{remainder} / {run}") });
            }
            Self::Fraction { offset: 0, divisor: 2 } => {
                return Some(format!("{name} / 2^zeros({name} + 1, 2) / 2"));
            }
            Self::Fraction { divisor: 2, .. } => {
                return Some(format!("({name} + 1) / 2^zeros({name} + 2, 2) / 2"));
            }
            Self::Periodic { first, period, step } if first.len() <= LONGEST_LIST => {
                (first, period, step.cast_signed())
            }
            _ => return None,
        };
        if let Some(runs) = self.as_runs() {
            return runs.expression(name);
        }
        let listed = first.iter().map(u64::to_string).collect::<Vec<_>>().join(", ");
        let (place, periods) = match start {
            0 => (format!("{name} % {length}"), format!("({name} / {length})")),
            _ if length == 1 => (format!("min({name}, {start})"), format!("max({name} - {start}, 0)")),
            _ => (
                format!("min({name}, {start} + ({name} - {start}) % {length})"),
                format!("max(({name} - {start}) / {length}, 0)"),
            ),
        };
        Some(written_sum([(1, &*format!("({listed})[{place} + 1]")), (step, &periods)]))
    }

    pub fn numeration(&self) -> Numeration {
        if let Self::Automatic(relation) = self { relation.numeration } else { Numeration::BINARY }
    }

    /// Accepts a size on track 0 with its value on track 1.
    pub(super) fn relation(&self, workshop: Workshop<'_>) -> Result<Automaton, Stop> {
        match self {
            Self::Automatic(relation) => Ok(relation.clone()),
            Self::Periodic { first, period, step: 0 } => {
                repeating(&graph_of(first, workshop.fuel)?, &[Some(*period), None], workshop)
            }
            Self::Fraction { .. } => Err(Stop::BeyondProof),
            _ => set_of(
                &condition(&format!("b == {}", self.expression("a").ok_or(Stop::BeyondProof)?), 2)?,
                true,
                2,
                workshop,
            ),
        }
    }

    /// The starts whose piles have these values. `is_misere` is only for a subtraction game.
    pub fn losses(of_piles: &[&Self], is_misere: bool, fuel: &Fuel) -> Result<Losses, Stop> {
        let piles = of_piles.len();
        let workshop = Workshop { numeration: of_piles[0].numeration(), fuel };
        let names: Vec<String> = pile_names(piles).into_iter().map(str::to_owned).collect();
        let of_values =
            set_of(&condition(&losing_condition(&names, is_misere), piles)?, true, piles, workshop)?;
        let mut parts = vec![of_values.renamed(|pile| piles + pile)];
        for (pile, values) in of_piles.iter().enumerate() {
            parts.push(values.relation(workshop)?.renamed(|track| track * piles + pile));
        }
        Ok(Losses { piles, set: workshop.joined((piles..2 * piles).collect(), parts)? })
    }

    pub fn bytes(&self) -> usize {
        match self {
            Self::Periodic { first, .. } => size_of_val(&**first),
            Self::Automatic(relation) => relation.bytes(),
            _ => 0,
        }
    }
}

/// When piles with these values lose. Misère play of a subtraction game differs only once no value is above 1.
pub fn losing_condition(values: &[String], is_misere: bool) -> String {
    let all = values.join(", ");
    match (values, is_misere) {
        ([only], _) => format!("{only} == {}", u8::from(is_misere)),
        ([one, other], false) => format!("{one} == {other}"),
        (_, false) => format!("xor({all}) == 0"),
        (_, true) => format!("xor({all}) == 0 and max({all}) > 1 or xor({all}) == 1 and max({all}) == 1"),
    }
}

/// Marks each size with its value.
pub(super) fn graph_of(values: &[u64], fuel: &Fuel) -> Result<Sample, Stop> {
    let greatest = values.iter().copied().max().and_then(|most| usize::try_from(most).ok()).unwrap_or(0);
    let axes =
        vec![Axis { side: values.len(), is_whole: false }, Axis { side: greatest + 1, is_whole: true }];
    Sample::of(axes, fuel, |point| {
        Ok(values.get(usize::try_from(point[0]).unwrap_or(0)) == Some(&point[1].cast_unsigned()))
    })
}

fn condition(text: &str, piles: usize) -> Result<Predicate, Stop> {
    Predicate::new(text, piles).map_err(|_| Stop::BeyondProof)
}
