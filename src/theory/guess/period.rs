//! Guesses that a table repeats along each axis. A period of any length is an automaton whose state is a remainder.

use crate::game::{Period, Stop};
use crate::games::octal::least_period;
use crate::theory::automata::{Automaton, Workshop};
use crate::theory::sample::{Axis, Sample};

/// The numeration must be a base.
pub fn periodic(sample: &Sample, workshop: Workshop<'_>) -> Result<Automaton, Stop> {
    workshop.fuel.burn((sample.marks.len() * (4 + 4 * sample.axes.len())) as u64)?;
    // For each axis, a fingerprint of the slice at each place on it.
    let mut slices: Vec<Vec<u64>> = sample.axes.iter().map(|axis| vec![0; axis.side]).collect();
    sample.for_each(|point, mark| {
        for (slices, &number) in slices.iter_mut().zip(point) {
            let slice = &mut slices[usize::try_from(number).unwrap_or_default()];
            *slice = (slice.rotate_left(23) ^ u64::from(mark)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        }
        Ok::<_, Stop>(())
    })?;
    let of_axis = |(axis, slices): (&Axis, &Vec<u64>)| {
        if axis.is_whole { Some(None) } else { least_period(slices, 0).map(Some) }
    };
    let periods: Vec<Option<Period>> =
        sample.axes.iter().zip(&slices).map(of_axis).collect::<Option<_>>().ok_or(Stop::BeyondProof)?;
    repeating(sample, &periods, workshop)
}

/// The table, continued by these periods. An axis with none ends at its side.
pub fn repeating(
    sample: &Sample,
    periods: &[Option<Period>],
    workshop: Workshop<'_>,
) -> Result<Automaton, Stop> {
    let alphabet = workshop.alphabet(periods.len())?;
    let step = |point: &smallvec::SmallVec<[i64; 4]>, letter: usize| {
        let folded = |(axis, (&number, &digit)): (usize, (&i64, &i64))| {
            let number = workshop.numeration.extended((number, 0), digit).0.cast_unsigned();
            let folded = periods[axis].map_or(number, |period| period.fold(number));
            (folded < sample.axes[axis].side as u64).then_some(folded.cast_signed())
        };
        point.iter().zip(&alphabet[letter]).enumerate().map(folded).collect()
    };
    workshop.explore((0..periods.len()).collect(), periods.iter().map(|_| 0).collect(), step, |point| {
        sample.at(point)
    })
}
