//! A condition's automata accept just the numbers at which it holds, and at which it fails.

use bachet::internals::prover::Set;
use fastrand::Rng;

use super::FAR;
use crate::random_description::random_condition;

const FIBONACCI: Option<u8> = None;
const EVERY_NUMERATION: [Option<u8>; 3] = [Some(2), Some(3), FIBONACCI];
const STEPS: u64 = 50_000_000;

type Meaning<T> = fn(i64, i64) -> T;

fn pairs() -> impl Iterator<Item = [i64; 2]> {
    let sizes = || (0..19).chain([27, 32, 41, 42, 43, 64, 81, 99, 100, 101, FAR - 1, FAR, FAR + 1]);
    sizes().flat_map(move |a| sizes().map(move |b| [a, b]))
}

fn check(text: &str, base: Option<u8>, meaning: impl Fn(i64, i64) -> Option<bool>) {
    let sets = Set::of(text, 2, base, STEPS).unwrap_or_else(|| panic!("{text} in {base:?}"));
    for [a, b] in pairs() {
        let found = sets.each_ref().map(|set| set.contains(&[a.unsigned_abs(), b.unsigned_abs()]));
        assert_eq!(
            found,
            [true, false].map(|holds| meaning(a, b) == Some(holds)),
            "{text} in {base:?}: {a}, {b}"
        );
    }
}

fn zeros(number: i64, base: i64) -> Option<i64> {
    (number != 0).then(|| (1..).take_while(|&count| number % base.pow(count) == 0).count() as i64)
}

fn is_power(number: i64, base: i64) -> bool {
    (0..63).any(|exponent| base.checked_pow(exponent) == Some(number))
}

#[test]
fn linear_conditions_have_their_meaning_in_every_numeration() {
    let cases: [(&str, Meaning<bool>); _] = [
        ("a == b", |a, b| a == b),
        ("2*a + 1 != b*3", |a, b| 2 * a + 1 != b * 3),
        ("a - 40 >= b or a + 41 == b", |a, b| a - 40 >= b || a + 41 == b),
        ("a > 5*b - 3", |a, b| a > 5 * b - 3),
        ("a + 7 < b <= 100", |a, b| a + 7 < b && b <= 100),
        ("a + b == 3000000000000", |a, b| a + b == FAR),
        ("a - a == 0 and b - b + 1 > 0 and 1 != 2 and a >= 0", |_, _| true),
        ("a - a != 0 or b - b >= 1 or 1 == 2 or a < 0", |_, _| false),
        ("(a - 2*b + 50) % 3 == 1", |a, b| (a - 2 * b + 50).rem_euclid(3) == 1),
        ("(a + 1) % -3 == -1", |a, _| (a + 1) % 3 == 2),
        ("(a - 7) / 2 == b - 3", |a, b| (a - 7).div_euclid(2) == b - 3),
        ("(a + 7) / 2 == b", |a, b| (a + 7) / 2 == b),
        ("(3 - a) / 2 == 1 - b", |a, b| (3 - a).div_euclid(2) == 1 - b),
        ("a / -2 == 1 - b", |a, b| (-a).div_euclid(2) == 1 - b),
        ("abs(a - 5) == b", |a, b| (a - 5).abs() == b),
        ("min(a, 3) + 1 == max(b, 2)", |a, b| a.min(3) + 1 == b.max(2)),
        ("smallest + 2 == largest", |a, b| a.abs_diff(b) == 2),
        ("total == pile_count + pile(2) + pile1 - a", |a, _| a == 2),
        ("count(3) + count(a) == 2", |a, b| if a == b { a != 3 } else { a == 3 || b == 3 }),
        ("a in (1, b, 4) and not b not in (2, 4)", |a, b| [1, b, 4].contains(&a) && [2, 4].contains(&b)),
        ("a == sqrt(17) + gcd(4, 6) + 2^3", |a, _| a == 14),
        ("any(a == 2*k for k in -1..b - 2)", |a, b| a % 2 == 0 && a / 2 <= b - 2),
        ("any(k + 3 == a for k in b - 4..2)", |a, b| (b - 4..=2).contains(&(a - 3))),
        ("any(k + 1 == 0 for k in 0..a) or b == 1", |_, b| b == 1),
        ("any(k == 2 for k in 1..a)", |a, _| a >= 2),
        ("any(k == a for k in b..9)", |a, b| (b..=9).contains(&a)),
        ("all(k*k != a for k in 1..3)", |a, _| ![1, 4, 9].contains(&a)),
        ("any(k == a for k in divisors(12))", |a, _| a > 0 && 12 % a == 0),
        ("any(k == a for k in (1, b / 2))", |a, b| a == 1 || a == b / 2),
        ("sum(k for k in piles if k > 2) == 7", |a, b| [a, b].iter().filter(|&&k| k > 2).sum::<i64>() == 7),
        ("max(k*a for k in 1..3) == b", |a, b| 3 * a == b),
        ("min(k + 1 for k in piles) == 3", |a, b| a.min(b) == 2),
    ];
    for (text, meaning) in cases {
        EVERY_NUMERATION.into_iter().for_each(|base| check(text, base, |a, b| Some(meaning(a, b))));
    }
}

#[test]
fn conditions_on_digits_have_their_meaning_in_a_base_that_suits_them() {
    let cases: [(&str, u8, Meaning<Option<bool>>); _] = [
        ("xor(a, b) == 5", 2, |a, b| Some(a ^ b == 5)),
        ("xor(a - 4, 2 - b) == a - 7", 2, |a, b| Some((a - 4) ^ (2 - b) == a - 7)),
        ("xor(a, a) == b", 2, |_, b| Some(b == 0)),
        ("xor(k for k in piles if k != 2) == 1", 2, |a, b| {
            Some([a, b].iter().filter(|&&k| k != 2).fold(0, |sum, k| sum ^ k) == 1)
        }),
        ("is_power(a - b, 2)", 2, |a, b| Some(is_power(a - b, 2))),
        ("is_power(a, 4) or is_power(b, 8)", 2, |a, b| Some(is_power(a, 4) || is_power(b, 8))),
        ("is_power(a, 9)", 3, |a, _| Some(is_power(a, 9))),
        ("any(k == a for k in powers(3, b))", 3, |a, b| Some(is_power(a, 3) && a <= b)),
        ("zeros(a - 2, 2) % 3 == b", 2, |a, b| Some(zeros(a - 2, 2)? % 3 == b)),
        ("zeros(a, 4) % 3 + 1 == b", 2, |a, b| Some(zeros(a, 4)? % 3 + 1 == b)),
        ("zeros(a, 3) < zeros(b - 1, 3)", 3, |a, b| Some(zeros(a, 3)? < zeros(b - 1, 3)?)),
        ("zeros(a, 2) == 2", 2, |a, _| Some(zeros(a, 2)? == 2)),
    ];
    for (text, base, meaning) in cases {
        check(text, Some(base), meaning);
    }
}

#[test]
fn a_condition_neither_holds_nor_fails_where_it_has_no_value() {
    let cases: [(&str, Meaning<Option<bool>>); _] = [
        ("(5, b, 7)[a] == 5", |a, b| {
            [(1, 5), (2, b), (3, 7)].iter().find(|item| item.0 == a).map(|item| item.1 == 5)
        }),
        ("(5, 6)[2] == a", |a, _| Some(a == 6)),
        ("zeros(a, 2) == 1 or b == 1", |a, b| Some(zeros(a, 2)? == 1 || b == 1)),
        ("b == 1 or zeros(a, 2) == 1", |a, b| Some(b == 1 || zeros(a, 2)? == 1)),
        ("zeros(a, 2) == 1 and b == 1", |a, b| Some(zeros(a, 2)? == 1 && b == 1)),
        ("(0, 1)[a] == 1 or b == 1", |a, b| [1, 2].contains(&a).then_some(a == 2 || b == 1)),
    ];
    for (text, meaning) in cases {
        check(text, Some(2), meaning);
    }
}

#[test]
fn the_members_of_a_set_are_listed_in_order_up_to_their_bounds() {
    for base in EVERY_NUMERATION {
        let [set, _] = Set::of("(a + 2*b) % 3 != 1", 2, base, STEPS).expect("an automaton");
        for bounds in [[0, 0], [5, 2], [2, 5], [8, 8], [7, 12], [13, 4]] {
            let all = (0..=bounds[0]).flat_map(|a| (0..=bounds[1]).map(move |b| vec![a, b]));
            let members = Vec::from_iter(all.filter(|pair| (pair[0] + 2 * pair[1]) % 3 != 1));
            let sum = members.iter().map(|pair| u128::from(pair[0] + pair[1])).sum();
            assert_eq!(set.members(&bounds), (members, sum), "{bounds:?} in {base:?}");
        }
    }
}

#[test]
fn what_no_automaton_can_say_is_refused() {
    const HUGE: &str = "a * 2^62 * 2^62";
    for text in [
        "a * b == 6",
        "product == 6",
        "a / b == 2",
        "a / (b - b) == 2",
        "a % (b - b) == 2",
        "a % b == 2",
        "sqrt(a) == 2",
        "pile(a) == 1",
        "pile(3) == 1",
        "is_power(a, 3)",
        "is_power(a, 1)",
        "zeros(a, 4) == 1",
        "zeros(a, 2) == zeros(b, 4)",
        "zeros(a, 2) == b",
        "any(zeros(k, 2) == 1 for k in 0..a)",
        "any(k == 2 for k in divisors(a))",
        "sum(k for k in 1..a) == 6",
        "sum(k for k in (1, a / 2)) == 6",
        "max(k for k in piles if k > 2) == 3",
        "sum(1 for k in 1..min(a, 2)) == 2",
        &format!("{HUGE} - {HUGE} + b * 2^62 * 2^62 == 0"),
        &format!("{HUGE} - a * 2^62 * 2^61 == 0"),
        "a * 2^21 == b",
        "a % 2^21 == 0",
    ] {
        assert!(Set::of(text, 2, Some(2), STEPS).is_none(), "{text}");
    }
    assert!(Set::of("xor(a, b) == 0", 2, Some(3), STEPS).is_none());
    assert!(Set::of("is_power(a, 2)", 2, FIBONACCI, STEPS).is_none());
}

#[test]
fn random_conditions_have_their_meaning() {
    let (mut random, mut checked) = (Rng::with_seed(25), 0);
    for base in EVERY_NUMERATION.into_iter().cycle().take(240) {
        let (text, meaning) = random_condition(&mut random);
        let Some(sets) = Set::of(&text, 2, base, 1_000_000) else { continue };
        for piles in pairs().filter(|piles| piles.iter().all(|&size| size < 7)) {
            let found = sets.each_ref().map(|set| set.contains(&piles.map(i64::unsigned_abs)));
            assert!(
                meaning(piles).is_none_or(|holds| found == [holds, !holds]),
                "{text} in {base:?}: {piles:?}"
            );
        }
        checked += 1;
    }
    assert!(checked > 120, "{checked}");
}
