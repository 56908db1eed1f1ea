//! Finds and proves the Grundy values of independent piles.
//!
//! Every part is smaller than its pile. So by induction a guess is right if it gives each size the least value that no
//! move reaches, where a move reaches the digit sum of its parts' values.

use super::applied::arrangements;
use super::automata::{Automaton, Linear, Numeration, Statement, Workshop};
use super::guess::learnt;
use super::kernel::{ATTEMPT_FUEL, numerations};
use super::sample::Sample;
use super::translate::{Names, Translator};
use super::values::{Values, graph_of};
use crate::game::{Fuel, Period, Rules, Stop};
use crate::games::described::Described;
use crate::games::described::model::{Comparison, Model, Rule};
use crate::games::octal::least_period;
use crate::graph::label_up_to;

const MOST_PARTS: usize = 3;
const SIZES: [u64; 4] = [127, 1_100, 17_000, 270_000];
const TABLE_FUEL: u64 = 60_000_000;
const LONGEST_STEPPED_PERIOD: u64 = 60;
const LARGEST_DIVISOR: u64 = 5_000;

pub struct PileTheorem {
    pub values: Values,
    /// A size on track 0, and on the next tracks the parts that a move leaves: ascending, and then zeros.
    pub(super) moves: Automaton,
    pub(super) parts: usize,
    /// The sizes that have a move.
    pub(super) live: Automaton,
    /// None where the values have no automaton.
    pub relation: Option<Automaton>,
}

impl PileTheorem {
    /// The game's piles must be independent.
    pub fn find(game: &Described, fuel: &Fuel) -> Option<Self> {
        let model = &game.model;
        let mut known = Vec::<(Numeration, Option<Automaton>)>::new();
        if model.rules.iter().any(|rule| !rule.parts.is_empty()) {
            return None;
        }
        let parts =
            model.rules.iter().map(|rule| rule.results.len()).max().filter(|&parts| parts <= MOST_PARTS)?;
        let mut moves_in = |numeration| {
            if known.iter().all(|(own, _)| *own != numeration) {
                known.push((
                    numeration,
                    fuel.at_most(ATTEMPT_FUEL, |fuel| moves(model, parts, Workshop { numeration, fuel }))
                        .ok(),
                ));
            }
            known.iter().find(|(own, _)| *own == numeration)?.1.clone()
        };
        // Only base 2 can add values without carrying.
        let mut numerations = if parts > 1 { vec![Numeration::BINARY] } else { numerations(model) };
        let base = *numerations
            .iter()
            .find(|&&numeration| numeration != Numeration::Fibonacci && moves_in(numeration).is_some())?;
        numerations.retain(|&numeration| numeration == base || base == Numeration::BINARY);
        if let Some(theorem) = fuel.at_most(ATTEMPT_FUEL, |fuel| as_fraction(moves_in(base)?, parts, fuel)) {
            return Some(theorem);
        }
        for largest in SIZES {
            let (table, obstacle) =
                fuel.at_most(TABLE_FUEL, |fuel| label_up_to(largest, &mut *game.mover(), fuel));
            let first: Vec<u64> = table.values.into_iter().map(u64::from).collect();
            let mut attempt = |numeration, guess: &dyn Fn(Workshop<'_>) -> Option<Values>| {
                let values = fuel.at_most(ATTEMPT_FUEL, |fuel| guess(Workshop { numeration, fuel }))?;
                let moves = moves_in(numeration)?;
                fuel.at_most(2 * ATTEMPT_FUEL, |fuel| {
                    prove(values, moves, parts, Workshop { numeration, fuel }).ok()?
                })
            };
            let proved = attempt(base, &|_| periodic(&first)).or_else(|| {
                numerations
                    .iter()
                    .find_map(|&numeration| attempt(numeration, &|workshop| automatic(&first, workshop)))
            });
            if proved.is_some() || obstacle.is_some() {
                return proved;
            }
        }
        None
    }

    fn new(
        values: Values,
        moves: Automaton,
        parts: usize,
        relation: Option<Automaton>,
        workshop: Workshop<'_>,
    ) -> Result<Self, Stop> {
        let live = workshop.joined((1..=parts).collect(), vec![moves.clone()])?;
        Ok(Self { values, moves, parts, live, relation })
    }

    pub fn bytes(&self) -> usize {
        self.values.bytes()
            + self.live.bytes()
            + self.moves.bytes()
            + self.relation.as_ref().map_or(0, Automaton::bytes)
    }
}

pub(super) fn prove(
    values: Values,
    moves: Automaton,
    parts: usize,
    workshop: Workshop<'_>,
) -> Result<Option<PileTheorem>, Stop> {
    let relation = values.relation(workshop)?;
    let (hidden, mut reaching) = value_of_parts(&relation, parts, workshop)?;
    reaching.push(moves.clone());
    let value = value_track(parts);
    let reached = workshop
        .joined((1..=parts).chain(hidden).collect(), reaching)?
        .renamed(|track| usize::from(track == value));
    let unreached = workshop.without(&workshop.everything(2)?, &reached)?;
    let is_lower = workshop.automaton(Statement::less(&Linear::of(2), Linear::of(1)))?;
    let has_lower_gap = workshop.joined(vec![2], vec![unreached.renamed(|track| 2 * track), is_lower])?;
    let is_right = workshop.difference(&relation, &workshop.without(&unreached, &has_lower_gap)?)?.is_empty();
    is_right.then(|| PileTheorem::new(values, moves, parts, Some(relation), workshop)).transpose()
}

/// The track of the digit sum of the parts' values.
pub(super) fn value_track(parts: usize) -> usize {
    3 * parts - 1
}

/// Automata that tie the parts to that digit sum, and the tracks that they need on the way.
pub(super) fn value_of_parts(
    relation: &Automaton,
    parts: usize,
    workshop: Workshop<'_>,
) -> Result<(Vec<usize>, Vec<Automaton>), Stop> {
    // After the parts come their values, and then the sums of the first two, three…
    let sum_of = |count: usize| if count == 1 { parts + 1 } else { 2 * parts + count - 1 };
    let mut automata: Vec<Automaton> =
        (1..=parts).map(|part| relation.renamed(|track| part + track * parts)).collect();
    for count in 2..=parts {
        automata
            .push(workshop.xor()?.renamed(|track| [sum_of(count - 1), parts + count, sum_of(count)][track]));
    }
    Ok(((parts + 1..value_track(parts)).collect(), automata))
}

/// Fails unless the rules are linear, and every part is smaller than its pile.
pub(super) fn moves(model: &Model, parts: usize, workshop: Workshop<'_>) -> Result<Automaton, Stop> {
    let translator = Translator::new(workshop);
    let names = Names::of_start(1);
    let part = |place: usize| Linear::of(place + 1);
    let mut moves = workshop.constant(false);
    for Rule { tail, results, .. } in &model.rules {
        let lands = |names: &Names| {
            let lands = results
                .iter()
                .enumerate()
                .map(|(place, result)| translator.relating(&part(place), Comparison::Equal, result, names));
            let padding = (results.len()..parts).map(|place| Ok(Statement::IsZero(part(place))));
            lands.chain(padding).collect::<Result<Vec<_>, _>>().map(Statement::all)
        };
        let unordered = workshop.automaton(translator.tail(tail, &names, &lands)?)?;
        let in_order = |place| {
            let ascends = Statement::all([
                Statement::less(&0.into(), part(place - 1)),
                Statement::less(&part(place - 1), part(place) + 1),
            ]);
            Statement::Any(vec![Statement::IsZero(part(place)), ascends])
        };
        let is_in_order = workshop.automaton(Statement::all((1..parts).map(in_order)))?;
        for order in arrangements(parts, parts) {
            let reordered =
                unordered.renamed(|track| track.checked_sub(1).map_or(0, |place| order[place] + 1));
            moves = workshop.or(&moves, &workshop.and(&reordered, &is_in_order)?)?;
        }
    }
    let stays = (0..parts)
        .map(|place| Statement::equal(&part(place), if place == 0 { Linear::of(0) } else { 0.into() }));
    let moves = workshop.without(&moves, &workshop.automaton(Statement::all(stays))?)?;
    let shrinks = workshop
        .automaton(Statement::all((0..parts).map(|place| Statement::less(&part(place), Linear::of(0)))))?;
    if translator.is_partial.get() || !workshop.without(&moves, &shrinks)?.is_empty() {
        Err(Stop::BeyondProof)
    } else {
        Ok(moves)
    }
}

/// "Take 1 to (n + offset) / divisor". The first sizes at which one more can be taken say what those would be.
fn as_fraction(moves: Automaton, parts: usize, fuel: &Fuel) -> Option<PileTheorem> {
    let workshop = Workshop { numeration: moves.numeration, fuel };
    let first_with =
        |take: u64| (take..=2 * LARGEST_DIVISOR).find(|&size| moves.accepts(&[size, size - take]));
    fuel.burn(4 * LARGEST_DIVISOR * 100).ok().filter(|()| parts == 1)?;
    let one = first_with(1)?;
    let two = first_with(2)?;
    let divisor = two.checked_sub(one).filter(|&divisor| divisor >= 2)?;
    let offset = divisor.checked_sub(one)?;
    let take = Linear::of(0) - Linear::of(1);
    let is_allowed = [
        Statement::less(&0.into(), take.clone()),
        Statement::AtLeastZero(Linear::of(0) + i128::from(offset) - take * divisor.into()),
    ];
    let is_that_game =
        workshop.difference(&moves, &workshop.automaton(Statement::all(is_allowed)).ok()?).ok()?.is_empty();
    is_that_game
        .then(|| PileTheorem::new(Values::Fraction { offset, divisor }, moves, parts, None, workshop).ok())?
}

fn periodic(values: &[u64]) -> Option<Values> {
    let with_step = |length: u64| {
        let later = values.get(usize::try_from(length).ok()?..)?;
        let length_in_table = values.len() as u64;
        let rises = || later.iter().zip(values).map(|(later, earlier)| later.checked_sub(*earlier));
        let step = rises().next_back()?.filter(|&step| step <= length)?;
        let start = rises().rposition(|rise| rise != Some(step)).map_or(0, |last| last as u64 + 1);
        (2 * start + 3 * length <= length_in_table).then_some((Period { start, length }, step))
    };
    let (period, step) = least_period(values, 0)
        .map(|period| (period, 0))
        .or_else(|| (1..=LONGEST_STEPPED_PERIOD).find_map(with_step))?;
    Some(Values::Periodic {
        first: values[..usize::try_from(period.start + period.length).ok()?].to_vec(),
        period,
        step,
    })
}

fn automatic(values: &[u64], workshop: Workshop<'_>) -> Option<Values> {
    const FEW_VALUES: u64 = 16;
    const LARGEST_SQUARE: usize = 512;
    let sample = if values.iter().all(|&value| value < FEW_VALUES) {
        graph_of(values, workshop.fuel)
    } else {
        let has_value =
            |point: &[i64]| Ok(values[usize::try_from(point[0]).unwrap_or(0)] == point[1].cast_unsigned());
        Sample::of(Sample::cube(values.len().min(LARGEST_SQUARE), 2), workshop.fuel, has_value)
    };
    learnt(&sample.ok()?, workshop).ok().map(Values::Automatic)
}
