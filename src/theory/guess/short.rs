//! Finds a short condition that holds at just the losing starts of a table.
//!
//! It is built clause by clause. A clause gains the test that best parts the losses from the wins, until it lets no
//! win through. Then it is widened as far as it can be, and the losses that it covers are set aside.

use super::features::{Feature, Kind, NONE, features, written_sum};
use crate::game::{Fuel, Stop};

pub const ALWAYS: &str = "total >= 0";
pub const NEVER: &str = "total < 0";

/// A condition may have so many characters.
const LONGEST: usize = 140;
const MOST_CLAUSES: usize = 5;
const MOST_TESTS: usize = 5;
/// How many first tests of a clause are followed up.
const OPENINGS: usize = 6;

/// A bit for each start.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Bits(Vec<u64>);

impl Bits {
    fn of(marks: impl IntoIterator<Item = bool>) -> Self {
        let mut words = Vec::new();
        for (place, mark) in marks.into_iter().enumerate() {
            words.resize(place / 64 + 1, 0);
            words[place / 64] |= u64::from(mark) << (place % 64);
        }
        Self(words)
    }

    fn with(&self, other: &Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        Self(self.0.iter().zip(&other.0).map(|(&own, &other)| operation(own, other)).collect())
    }

    fn shared(&self, other: &Self) -> u32 {
        self.0.iter().zip(&other.0).map(|(own, other)| (own & other).count_ones()).sum()
    }

    fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }
}

#[derive(Clone)]
enum Wanted {
    Among(Vec<i64>),
    Not(i64),
    AtMost(i64),
    AtLeast(i64),
}

#[derive(Clone)]
struct Test<'a> {
    feature: &'a Feature,
    wanted: Wanted,
    holds: Bits,
}

/// `reach` is the largest constant that may stand in it: one that is small beside the table.
pub fn shorten(
    starts: &[Vec<i64>],
    losing: &[bool],
    reach: i64,
    fuel: &Fuel,
) -> Result<Option<String>, Stop> {
    let losses = Bits::of(losing.iter().copied());
    let wins = Bits::of(losing.iter().map(|loses| !loses));
    let Some(piles) = starts.first().map(Vec::len) else { return Ok(None) };
    if losses.is_empty() || wins.is_empty() {
        return Ok(Some(if wins.is_empty() { ALWAYS } else { NEVER }.to_owned()));
    }
    let features = features(starts, piles);
    fuel.burn((features.len() * starts.len() * 12) as u64)?;
    let all = tests(&features, reach);
    let mut best = None::<String>;
    // The plain terms get a turn of their own, since a clever one often fits first and reads worse.
    for unwanted in [&["xor", "zeros", "is_power", "abs", "largest", "smallest", "count"][..], &["xor"], &[]]
    {
        let is_wanted = |test: &&Test<'_>| !unwanted.iter().any(|word| test.feature.text.contains(word));
        let found =
            covering(&Vec::from_iter(all.iter().filter(is_wanted).cloned()), losses.clone(), &wins, fuel)?;
        best = best.into_iter().chain(found).min_by_key(|text| text.len() + 10 * text.matches("xor").count());
        if best.as_ref().is_some_and(|text| text.len() <= 20 * piles && !text.contains(" or ")) {
            break;
        }
    }
    Ok(best)
}

fn covering(
    tests: &[Test<'_>],
    mut uncovered: Bits,
    wins: &Bits,
    fuel: &Fuel,
) -> Result<Option<String>, Stop> {
    let mut clauses = Vec::new();
    let mut lone_sizes = Vec::new();
    let mut rounds = 0;
    while !uncovered.is_empty() {
        fuel.burn((tests.len() * (10 + 2 * wins.0.len()) * OPENINGS * 2) as u64)?;
        let openings = ranked(tests, &uncovered, wins, OPENINGS);
        let found = openings.into_iter().filter_map(|first| clause(first, tests, &uncovered, wins));
        let rated = found.map(|clause| (all_of(&clause, &uncovered), written(&clause), clause));
        let best =
            rated.min_by_key(|(covered, text, _)| (std::cmp::Reverse(covered.shared(covered)), text.len()));
        rounds += 1;
        if rounds > MOST_CLAUSES {
            return Ok(None);
        }
        let Some((covered, text, clause)) = best else { return Ok(None) };
        uncovered = uncovered.with(&covered, |all, covered| all & !covered);
        match few_sizes(&clause, &covered) {
            Some(sizes) => lone_sizes.extend(sizes),
            None => clauses.push(text),
        }
    }
    lone_sizes.sort_unstable();
    match lone_sizes[..] {
        [] => {}
        [only] => clauses.push(format!("n == {only}")),
        _ => clauses.push(format!("n in ({})", with_commas(&lone_sizes))),
    }
    Ok(Some(clauses.join(" or ")).filter(|text| text.len() <= LONGEST))
}

/// The sizes of one pile that a clause covers, if it bounds them and a list would be plainer: "0 or 3".
fn few_sizes(clause: &[Test<'_>], covered: &Bits) -> Option<Vec<i64>> {
    const FEW: usize = 4;
    let bound = clause.iter().find(|test| {
        test.feature.text == "n" && matches!(test.wanted, Wanted::AtMost(_) | Wanted::Among(_))
    })?;
    let is_covered = |place: usize| covered.0[place / 64] >> (place % 64) & 1 == 1;
    let sizes = bound.feature.values.iter().enumerate().filter(|&(place, _)| is_covered(place));
    let sizes: Vec<i64> = sizes.map(|(_, &size)| size).collect();
    let is_a_list = matches!(bound.wanted, Wanted::Among(_));
    (is_a_list || clause.len() > 1 && sizes.len() <= FEW).then_some(sizes)
}

fn with_commas(numbers: &[i64]) -> String {
    numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(", ")
}

fn tests(features: &[Feature], reach: i64) -> Vec<Test<'_>> {
    let mut tests = Vec::new();
    let mut seen = foldhash::HashSet::default();
    for feature in features {
        let (least, most) = match feature.kind {
            Kind::Size(_) => (-reach, reach),
            Kind::Remainder(modulus) => (0, modulus - 1),
            Kind::Test => (0, 1),
        };
        let none = Bits::of(feature.values.iter().map(|_| false));
        // The starts with each value, after those with a lower one.
        let mut classes = vec![none; usize::try_from(most - least + 2).unwrap_or_default()];
        for (place, &value) in
            feature.values.iter().enumerate().filter(|&(_, &value)| value != NONE && value <= most)
        {
            classes[usize::try_from(value - least + 1).unwrap_or(0)].0[place / 64] |= 1 << (place % 64);
        }
        let defined = Bits::of(feature.values.iter().map(|&value| value != NONE));
        let mut below = classes.remove(0);
        let rest = |bits: &Bits| defined.with(bits, |all, bits| all & !bits);
        for (value, class) in (least..).zip(classes).filter(|(_, class)| !class.is_empty()) {
            let at_least = rest(&below);
            below = below.with(&class, |below, class| below | class);
            let more = [
                (Wanted::AtMost(value), below.clone()),
                (Wanted::AtLeast(value), at_least),
                (Wanted::Not(value), rest(&class)),
            ];
            let kinds = match feature.kind {
                Kind::Size(_) => 0,
                Kind::Remainder(_) => 2,
                Kind::Test => 3,
            };
            let all = [(Wanted::Among(vec![value]), class)].into_iter().chain(more.into_iter().skip(kinds));
            tests.extend(all.filter(|(_, holds)| seen.insert(holds.clone())).map(|(wanted, holds)| Test {
                feature,
                wanted,
                holds,
            }));
        }
    }
    tests
}

/// The tests that tell most about these losses beside these wins (Quinlan's gain). Of equals, the simplest.
fn ranked<'t, 'a>(tests: &'t [Test<'a>], losses: &Bits, wins: &Bits, count: usize) -> Vec<&'t Test<'a>> {
    let purity = |losses: u32, wins: u32| (f64::from(losses) / f64::from(losses + wins)).ln();
    let before = purity(losses.shared(losses), wins.shared(wins));
    let gain = |test: &'t Test<'a>| {
        let kept = Some(test.holds.shared(losses)).filter(|&kept| kept > 0)?;
        Some((f64::from(kept) * (purity(kept, test.holds.shared(wins)) - before), test))
            .filter(|(gain, _)| *gain > 0.0)
    };
    let mut gains: Vec<_> = tests.iter().filter_map(gain).collect();
    gains.sort_by(|one, other| other.0.total_cmp(&one.0));
    gains.into_iter().take(count).map(|(_, test)| test).collect()
}

fn clause<'a>(first: &Test<'a>, tests: &[Test<'a>], losses: &Bits, wins: &Bits) -> Option<Vec<Test<'a>>> {
    let mut clause = vec![first.clone()];
    while let passing = all_of(&clause, wins)
        && !passing.is_empty()
    {
        if clause.len() >= MOST_TESTS {
            return None;
        }
        let next = ranked(tests, &all_of(&clause, losses), &passing, 1).pop()?;
        clause.push(next.clone());
    }
    let mut index = 0;
    while index < clause.len() {
        let test = clause.remove(index);
        let passing = all_of(&clause, wins);
        if !passing.is_empty() {
            clause.insert(index, widened(test, tests, &all_of(&clause, losses), &passing));
            index += 1;
        }
    }
    Some(clause)
}

/// With every other value of its feature that covers a loss and lets no win through.
fn widened<'a>(mut test: Test<'a>, tests: &[Test<'a>], losses: &Bits, wins: &Bits) -> Test<'a> {
    let (feature, Wanted::Among(values)) = (test.feature, &mut test.wanted) else { return test };
    let others: Vec<i64> = match feature.kind {
        Kind::Remainder(modulus) => (0..modulus).collect(),
        _ => {
            let of_feature = tests.iter().filter(|other| std::ptr::eq(other.feature, feature));
            of_feature
                .filter_map(
                    |other| if let Wanted::Among(values) = &other.wanted { Some(values[0]) } else { None },
                )
                .collect()
        }
    };
    for value in others {
        let class = Bits::of(feature.values.iter().map(|&own| own == value));
        if !values.contains(&value) && class.shared(wins) == 0 && class.shared(losses) > 0 {
            values.push(value);
            test.holds = test.holds.with(&class, |holds, class| holds | class);
        }
    }
    values.sort_unstable();
    test
}

fn all_of(clause: &[Test<'_>], within: &Bits) -> Bits {
    clause.iter().fold(within.clone(), |all, test| all.with(&test.holds, |all, holds| all & holds))
}

fn written(clause: &[Test<'_>]) -> String {
    let mut tests: Vec<&Test<'_>> = clause.iter().collect();
    tests.sort_by_key(|test| (test.feature.guard.is_some(), std::ptr::from_ref(test.feature)));
    let mut parts: Vec<String> = Vec::new();
    for part in
        tests.into_iter().flat_map(|test| test.feature.guard.clone().into_iter().chain([test.written()]))
    {
        if !parts.contains(&part) {
            parts.push(part);
        }
    }
    parts.join(" and ")
}

impl Test<'_> {
    fn written(&self) -> String {
        let Feature { text, kind, .. } = self.feature;
        let (sign, bound) = match (&self.wanted, kind) {
            (Wanted::Among(values), Kind::Test) => {
                return if values[..] == [1] { text.clone() } else { format!("not {text}") };
            }
            (Wanted::Among(values), &Kind::Remainder(modulus))
                if values.len() > 1 && values.len() as i64 == modulus - 1 =>
            {
                ("!=", (0..modulus).find(|value| !values.contains(value)).unwrap_or_default())
            }
            (Wanted::Among(values), _) if values.len() > 1 => {
                return format!("{text} in ({})", with_commas(values));
            }
            (Wanted::Among(values), _) => ("==", values[0]),
            (Wanted::Not(value), Kind::Remainder(2)) => ("==", 1 - value),
            (Wanted::Not(value), _) => ("!=", *value),
            (Wanted::AtMost(value), _) => ("<=", *value),
            (Wanted::AtLeast(value), _) => (">=", *value),
        };
        match kind {
            Kind::Size(Some((left, right))) => {
                format!("{left} {sign} {}", written_sum([(1, &**right), (bound, "")]))
            }
            _ => format!("{text} {sign} {bound}"),
        }
    }
}
