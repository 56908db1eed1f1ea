//! The proof that every play ends.
//!
//! Take a quantity that no move raises. The moves that lower it, while it is above some floor, can be made only so
//! often. Set those aside, and go on with another quantity. If no move is left, no play can go on for ever.
//!
//! A few moves suggest the quantity, and the automata check it against all of them.

use foldhash::HashSet;

use super::arena::{Arena, Moves};
use super::automata::{Automaton, Solutions, Workshop};
use super::translate::Translator;
use crate::game::Stop;
use crate::games::described::model::{Binary, Comparison, Measure, Model, Number, Unary};
use crate::games::described::pile_names;
use crate::text::language::{Phrase, phrase};

const ROUNDS: usize = 12;
/// So many examples are taken from each kind of move.
const EXAMPLES: u128 = 60;
const SMALL: u64 = 7;

/// Quantities are sums of these, after the piles and the memory themselves.
const MEASURES: [&str; 5] = ["smallest", "largest", "count(0)", "count(smallest)", "count(largest)"];

const SPREAD: [i64; 5] = [-1, 1, 0, 0, 0];

/// A weight for each number of the state, and then for each of the measures.
type Quantity = Vec<i64>;

pub struct Ending {
    /// Written out. Every move lowers one of them, and raises none before that one.
    pub quantities: Vec<String>,
    pub total_always_falls: bool,
}

pub fn prove(model: &Model, arena: &Arena, workshop: Workshop<'_>) -> Result<Ending, Stop> {
    let mut left = arena.moves.clone();
    let mut untried = quantities(arena);
    let mut quantities = Vec::new();
    let total = untried[0].clone();
    let mut changes = examples(&left, arena, workshop)?;
    for _ in 0..ROUNDS {
        if left.is_empty() {
            let total_always_falls = quantities.iter().all(|quantity| *quantity == total);
            return Ok(Ending {
                quantities: quantities.iter().map(|quantity| written(quantity, model, arena)).collect(),
                total_always_falls,
            });
        }
        workshop.fuel.burn((untried.len() * 200) as u64)?;
        let quantity = untried.remove(likeliest(&untried, &changes).ok_or(Stop::BeyondProof)?);
        let rising = restricted(&left, &quantity, true, arena, workshop)?;
        if rising.is_empty() {
            left = restricted(&left, &quantity, false, arena, workshop)?;
            changes = examples(&left, arena, workshop)?;
            quantities.push(quantity);
        } else {
            changes.extend(examples(&rising, arena, workshop)?);
        }
    }
    Err(Stop::BeyondProof)
}

/// The moves that raise the quantity; or else those that do not lower it from above its floor.
fn restricted(
    left: &[Moves],
    quantity: &Quantity,
    rising: bool,
    arena: &Arena,
    workshop: Workshop<'_>,
) -> Result<Vec<Moves>, Stop> {
    let translator = Translator::new(workshop);
    let frame = &arena.frame;
    let number = as_number(quantity, arena);
    let below_zero: i128 = quantity.iter().map(|&weight| i128::from(weight.min(0))).sum();
    let lowest_memory = frame
        .offsets()
        .zip(quantity)
        .map(|(least, &weight)| i128::from(least.min(0)) * i128::from(weight.max(0)));
    // Any floor will do for the proof. This one is low enough for the distance to an end clause.
    let floor = below_zero * (arena.largest_constant + frame.width() as i128) + lowest_memory.sum::<i128>();
    let of_kind = |moves: &Moves| {
        let [before, after] =
            [frame.names(|place| place), frame.names(|place| moves.track_after(place, frame.width()))];
        let changing =
            |comparison| workshop.automaton(translator.changing(&number, [&before, &after], comparison)?);
        let relation = if rising {
            workshop.and(&moves.relation, &changing(Comparison::Greater)?)?
        } else {
            let is_above = workshop.automaton(translator.relating(
                &floor.into(),
                Comparison::AtMost,
                &number,
                &before,
            )?)?;
            let falling =
                workshop.and(&workshop.and(&moves.relation, &changing(Comparison::Less)?)?, &is_above)?;
            workshop.without(&moves.relation, &falling)?
        };
        Ok(Moves { relation, changed: moves.changed.clone() })
    };
    let kept: Vec<Moves> = left.iter().map(of_kind).collect::<Result<_, Stop>>()?;
    Ok(kept.into_iter().filter(|moves| !moves.relation.is_empty()).collect())
}

/// The simplest of those that no example raises and most lower.
fn likeliest(untried: &[Quantity], changes: &HashSet<Quantity>) -> Option<usize> {
    let lowered = |quantity: &Quantity| {
        changes.iter().try_fold(0, |lowered, change| {
            let rise: i128 =
                quantity.iter().zip(change).map(|(&weight, &by)| i128::from(weight) * i128::from(by)).sum();
            (rise <= 0).then_some(lowered + usize::from(rise < 0))
        })
    };
    let rated = untried
        .iter()
        .enumerate()
        .filter_map(|(index, quantity)| Some((index, lowered(quantity).filter(|&count| count > 0)?)));
    // One that cannot fall below 0 is worth more than one that lowers more examples.
    let may_be_negative =
        |quantity: &Quantity| quantity.iter().any(|&weight| weight < 0) && !quantity.ends_with(&SPREAD);
    rated
        .min_by_key(|&(index, lowered)| (may_be_negative(&untried[index]), std::cmp::Reverse(lowered)))
        .map(|(index, _)| index)
}

/// How some moves change each number and each measure.
fn examples(kinds: &[Moves], arena: &Arena, workshop: Workshop<'_>) -> Result<HashSet<Quantity>, Stop> {
    let width = arena.frame.width();
    let piles = arena.frame.piles;
    let mut changes = HashSet::default();
    for Moves { changed, relation } in kinds {
        let tracks = || (0..width).chain(changed.iter().map(|place| width + place));
        let within = |relation: &Automaton, bound| {
            Solutions::of(
                &[vec![relation]],
                &[],
                &Vec::from_iter(tracks().map(|track| (track, bound))),
                workshop,
            )
        };
        let mut found = within(relation, SMALL)?;
        for bound in [1 << 10, 1 << 62] {
            found = if found.count() == 0 { within(relation, bound)? } else { found };
        }
        let taken = found.count().min(EXAMPLES);
        workshop.fuel.burn(u64::try_from(taken).unwrap_or(0) * found.steps_each())?;
        for numbers in (0..taken).map(|step| found.nth(step * (found.count() / taken))) {
            let before = &numbers[..width];
            let mut after = numbers[..width].to_vec();
            changed.iter().zip(&numbers[width..]).for_each(|(&place, &number)| after[place] = number);
            changes.insert(
                measured(&after, piles)
                    .zip(measured(before, piles))
                    .map(|(after, before)| after - before)
                    .collect(),
            );
        }
    }
    Ok(changes)
}

fn measured(state: &[u64], piles: usize) -> impl Iterator<Item = i64> {
    let piles = &state[..piles];
    let [smallest, largest] = [piles.iter().min(), piles.iter().max()].map(|size| size.copied().unwrap_or(0));
    let count = |size: u64| piles.iter().filter(|&&pile| pile == size).count() as u64;
    state
        .iter()
        .copied()
        .chain([smallest, largest, count(0), count(smallest), count(largest)])
        .map(u64::cast_signed)
}

/// The total first, and then from the simplest on.
fn quantities(arena: &Arena) -> Vec<Quantity> {
    let width = arena.frame.width();
    let piles = arena.frame.piles;
    let weights: &[i64] = if width <= 4 { &[1, 0, 2, 3, 4, -1, -2] } else { &[1, 0, 2, -1] };
    let mut sums = (0..width).fold(vec![Vec::new()], |shorter: Vec<Quantity>, _| {
        shorter
            .iter()
            .flat_map(|start| weights.iter().map(move |&weight| [&start[..], &[weight]].concat()))
            .collect()
    });
    sums.iter_mut().for_each(|sum| sum.extend([0; MEASURES.len()]));
    let of_measures = [
        [0, 1, 0, 0, 0],
        [1, 0, 0, 0, 0],
        [0, 0, 1, 0, 0],
        SPREAD,
        [0, 0, 0, 1, 0],
        [0, 0, 0, 0, 1],
        [-1, 0, 0, 0, 0],
        [0, -1, 0, 0, 0],
        [0, 0, -1, 0, 0],
    ];
    if piles > 1 {
        sums.extend(of_measures.iter().map(|measures| [&vec![0; width][..], measures].concat()));
    }
    let is_total =
        |sum: &Quantity| sum.iter().enumerate().all(|(place, &weight)| weight == i64::from(place < piles));
    sums.sort_by_key(|sum| (!is_total(sum), sum.iter().map(|weight| weight.abs()).sum::<i64>()));
    sums
}

fn as_number(quantity: &Quantity, arena: &Arena) -> Number {
    let [smallest, largest] = [Measure::Smallest, Measure::Largest].map(Number::Measure);
    let count = |size: &Number| Number::Unary(Unary::Count, Box::new(size.clone()));
    let counts = [count(&Number::Constant(0)), count(&smallest), count(&largest)];
    let piles = (1..)
        .take(arena.frame.piles)
        .map(|pile| Number::Unary(Unary::Pile, Box::new(Number::Constant(pile))));
    let parts = piles
        .chain((0..arena.frame.memory.len()).map(Number::Memory))
        .chain([smallest, largest])
        .chain(counts);
    let term = |(part, &weight)| {
        (Binary::Add, Number::Chain(Box::new(part), vec![(Binary::Multiply, Number::Constant(weight))]))
    };
    Number::Chain(
        Box::new(Number::Constant(0)),
        parts.zip(quantity).filter(|(_, weight)| **weight != 0).map(term).collect(),
    )
}

fn written(quantity: &Quantity, model: &Model, arena: &Arena) -> String {
    let names =
        pile_names(arena.frame.piles).into_iter().chain(model.memory.iter().map(|declared| &*declared.name));
    super::guess::written_sum(quantity.iter().copied().zip(names.chain(MEASURES)))
}

/// Why every game ends, if this one quantity falls with every move.
pub fn in_words(quantity: &str, piles: usize) -> Phrase {
    let (id, named) = match quantity.strip_prefix('-') {
        Some(negated) => ("proof-ends-by-rising", negated.replace(" - ", " + ")),
        None => ("proof-ends-by-falling", quantity.to_owned()),
    };
    let noun = match &*named {
        "n" if piles == 1 => "noun-the-pile",
        sum if sum == pile_names(piles).join(" + ") => "noun-total",
        "largest" => "noun-largest",
        "smallest" => "noun-smallest",
        _ => return phrase!("proof-ends"),
    };
    phrase!(id).with("quantity", phrase!(noun))
}
