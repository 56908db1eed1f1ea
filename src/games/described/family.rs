//! Sees that a description is a subtraction game or an octal game, however it is spelt.
//!
//! Each case of a rule covers a region of the plane. A linear limit holds in a whole region if it holds at the corners
//! and does not fall along the edges that run off for ever. So a few sums decide the matter for every size.

use std::sync::LazyLock;

use super::affine::{Affine, Case, cases, sum};
use super::checker::read;
use super::model::{Model, Rule};
use crate::game::limits::SIZE;
use crate::games::Family;
use crate::games::octal::{self, Octal};
use crate::games::subtraction::{Sequence, Subtraction, Takes, limits::TAKES};

/// What a take may leave. The first two are as in an octal digit.
const NOTHING: u8 = 1;
const ONE_PILE: u8 = 2;
const UNEQUAL_PILES: u8 = 4;
const EQUAL_PILES: u8 = 8;

/// Every take from `least` to `most` may leave each of these.
struct Way {
    least: u64,
    most: u64,
    leaves: u8,
}

/// The piles must be independent.
pub fn of(model: &Model) -> Option<Family> {
    if model.rules.iter().any(|rule| !rule.parts.is_empty()) {
        return None;
    }
    if let Some(sequence) = as_sequence(&model.rules) {
        return Some(Family::Subtraction(Subtraction::sequence(sequence).into()));
    }
    // The second try is for a guard such as `k % 7 != 0`, which is linear only once k is a number.
    let of_rule =
        |rule| [64, 1_000].into_iter().find_map(|short| cases(rule, short)?.iter().map(way).collect());
    let mut ways: Vec<Way> =
        model.rules.iter().map(of_rule).collect::<Option<Vec<Vec<_>>>>()?.into_iter().flatten().collect();
    ways.retain(|way| way.leaves != 0 && way.least <= way.most);
    ways.sort_unstable_by_key(|way| way.least);
    let subtraction = as_subtraction(&ways).map(|rules| Family::Subtraction(rules.into()));
    subtraction.or_else(|| as_octal(&ways).map(|rules| Family::Octal(rules.into())))
}

/// No linear rule gives these, so they are known by their usual spellings.
fn as_sequence(rules: &[Rule]) -> Option<Sequence> {
    static SPELLINGS: LazyLock<[(Model, Sequence); 7]> = LazyLock::new(|| {
        [
            ("-k for k in powers(2, n)", Sequence::PowersOfTwo),
            ("-k*k for k in 1..sqrt(n)", Sequence::Squares),
            ("-k^2 for k in 1..sqrt(n)", Sequence::Squares),
            ("-k*k for k in 1..n", Sequence::Squares),
            ("-k for k in 1..n if is_prime(k)", Sequence::Primes),
            ("-k for k in primes(n)", Sequence::Primes),
            ("-k for k in 2..n if is_prime(k)", Sequence::Primes),
        ]
        .map(|(text, sequence)| (read(text, None).expect("a description").1, sequence))
    });
    let [rule] = rules else { return None };
    let is_it = |known: &Rule| known.tail == rule.tail && known.results == rule.results;
    SPELLINGS.iter().find(|(model, _)| is_it(&model.rules[0])).map(|&(_, sequence)| sequence)
}

fn as_subtraction(ways: &[Way]) -> Option<Subtraction> {
    let leaving = |leaves: u8| {
        let mut runs: Vec<(u64, u64)> = Vec::new();
        for way in ways.iter().filter(|way| way.leaves & leaves != 0) {
            match runs.last_mut() {
                Some((_, most)) if way.least <= *most + 1 => *most = way.most.max(*most),
                _ => runs.push((way.least, way.most)),
            }
        }
        runs
    };
    let runs = leaving(ONE_PILE);
    match runs[..] {
        _ if runs != leaving(NOTHING) || !leaving(UNEQUAL_PILES | EQUAL_PILES).is_empty() => None,
        [(min, most)] => Some(Subtraction::Shared(Takes::Range { min, max: (most < SIZE).then_some(most) })),
        _ => {
            Subtraction::listed(runs.iter().flat_map(|&(least, most)| least..=most).take(TAKES + 1).collect())
                .ok()
        }
    }
}

fn as_octal(ways: &[Way]) -> Option<Octal> {
    let longest = ways.iter().map(|way| way.most).max().filter(|&most| most <= octal::CODE_DIGITS as u64)?;
    let leaves = |take| {
        ways.iter().filter(|way| (way.least..=way.most).contains(&take)).fold(0, |all, way| all | way.leaves)
    };
    let digits: Vec<u8> = (0..=longest).map(leaves).collect();
    if digits == [UNEQUAL_PILES] {
        return Some(Octal::grundys_game());
    }
    let digit =
        |leaves: &u8| ((leaves & UNEQUAL_PILES == 0) == (leaves & EQUAL_PILES == 0)).then_some(leaves & 7);
    Some(Octal::named("", &digits.iter().map(digit).collect::<Option<Vec<_>>>()?))
}

/// A pile's size, and the first part that a move leaves of it.
type Point = (i128, i128);

fn way(case: &Case) -> Option<Way> {
    let parts: Vec<Affine> = case.results.iter().copied().filter(|&part| part != [0; 3]).collect();
    let take = parts.iter().try_fold([1, 0, 0], |rest, &part| sum(rest, -1, part))?;
    let first = parts.first().copied().unwrap_or_default();
    // The limits as they depend on the point, for which k is solved.
    let in_point =
        |&limit: &Affine| sum([limit[0], 0, limit[2]], limit[1] * first[1], [-first[0], 1, -first[2]]);
    let limits = case.limits.iter().map(in_point).collect::<Option<_>>().map(Region)?;
    match (parts.len(), take, case.has_loop) {
        (_, _, true) if first[1].abs() != 1 => None,
        (0, _, false) => limits.takes_of_all(),
        (1, _, true) => limits.takes(limits.bounds(|[n, part, _]| n + part == 0)),
        // With no loop the part follows from the size, and so its own limit has become one on the size.
        (1, [0, 0, take], false) => limits.takes((take, take)),
        (2, [0, 0, take], true) if take >= 0 => limits.splits(take),
        _ => None,
    }
}

/// The points at which none of these limits is below 0.
struct Region(Vec<Affine>);

impl Region {
    /// Whether it holds all that these corners and edges span, or none of it. None if that cannot be told.
    fn holds(&self, corners: &[Point], edges: &[Point]) -> Option<bool> {
        let values = |&[n, part, one]: &Affine| {
            let slope = move |point: &Point| n * point.0 + part * point.1;
            (corners.iter().map(move |corner| slope(corner) + one), edges.iter().map(slope))
        };
        let is_met = |limit| values(limit).0.chain(values(limit).1).all(|value| value >= 0);
        let is_missed =
            |limit| values(limit).0.all(|value| value < 0) && values(limit).1.all(|slope| slope <= 0);
        if self.0.iter().all(is_met) { Some(true) } else { self.0.iter().any(is_missed).then_some(false) }
    }

    /// The least and the greatest take, from the limits that speak of the take alone.
    fn bounds(&self, is_of_take: impl Fn(Affine) -> bool) -> (i128, i128) {
        let mut least = i128::MIN;
        let mut most = i128::from(SIZE);
        for &[factor, _, one] in self.0.iter().filter(|&&limit| is_of_take(limit)) {
            match factor {
                1.. => least = least.max(-one.div_euclid(factor)),
                ..0 => most = most.min(one.div_euclid(-factor)),
                0 => {}
            }
        }
        (least, most)
    }

    fn takes_of_all(&self) -> Option<Way> {
        let (least, most) = self.bounds(|_| true);
        let leaves = if self.0.iter().any(|limit| matches!(limit, [0, 0, ..0])) { 0 } else { NOTHING };
        Some(Way { least: least.max(1).try_into().ok()?, most: most.max(0).try_into().ok()?, leaves })
    }

    fn takes(&self, (least, most): (i128, i128)) -> Option<Way> {
        // A take of 0 changes nothing, and a smaller one would make the pile grow.
        let least = u64::try_from(least).ok()?.max(1);
        let most = u64::try_from(most).ok()?;
        let leaving = |part: i128, edges: &[Point]| {
            let corners = [least, most].map(|take| (i128::from(take) + part, part));
            if least > most { Some(false) } else { self.holds(&corners, edges) }
        };
        let leaves = u8::from(leaving(0, &[])?) * NOTHING + u8::from(leaving(1, &[(1, 1)])?) * ONE_PILE;
        Some(Way { least, most, leaves })
    }

    fn splits(&self, take: i128) -> Option<Way> {
        // The two parts may be given in either order.
        let leaving = |(one, other): Point, edges: &[Point]| {
            let in_order = |order: fn(&Point) -> i128| {
                let edges: Vec<Point> = edges.iter().map(|edge| (edge.0 + edge.1, order(edge))).collect();
                self.holds(&[(one + other + take, order(&(one, other)))], &edges)
            };
            match [in_order(|parts| parts.0), in_order(|parts| parts.1)] {
                [Some(false), Some(false)] => Some(0),
                found => found.contains(&Some(true)).then_some(1),
            }
        };
        let mut leaves =
            leaving((1, 2), &[(0, 1), (1, 1)])? * UNEQUAL_PILES + leaving((1, 1), &[(1, 1)])? * EQUAL_PILES;
        if take > 0 {
            leaves += leaving((0, 0), &[])? * NOTHING + leaving((0, 1), &[(0, 1)])? * ONE_PILE;
        }
        take.try_into().ok().map(|take| Way { least: take, most: take, leaves })
    }
}
