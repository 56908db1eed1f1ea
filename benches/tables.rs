//! `/v1/table`, cold, beside the textbook loop.

#[path = "common/ask.rs"]
mod ask;
mod common;
#[path = "../tests/support/textbook_octal.rs"]
mod textbook_octal;

use std::collections::BTreeSet;
use std::hint::black_box;

use common::{race, report};

/// The loop for an octal game grows as the square, and is extrapolated from so many sizes.
const TIMED: usize = 1 << 16;
const COMPARED: usize = 100;

/// Stamps the successors' values, then scans for the least free one.
fn textbook(takes: &[usize], len: usize) -> Vec<u16> {
    let mut values = vec![0_u16; len];
    let mut stamped_by = vec![usize::MAX; takes.len() + 1];
    for size in 0..len {
        for &take in takes {
            if take > size {
                break;
            }
            stamped_by[usize::from(values[size - take])] = size;
        }
        let mut mex = 0;
        while stamped_by[usize::from(mex)] == size {
            mex += 1;
        }
        values[size] = mex;
    }
    values
}

fn random_takes(count: usize, below: usize) -> Vec<usize> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut takes = BTreeSet::new();
    while takes.len() < count {
        takes.insert(random.usize(1..below));
    }
    takes.into_iter().collect()
}

fn listed(numbers: &[impl ToString]) -> String {
    numbers.iter().map(ToString::to_string).collect::<Vec<_>>().join(",")
}

/// The last values of the first `len` sizes.
fn table(rules: &str, len: usize) -> String {
    ask::ask(&["table", rules, &format!("from={}", len - COMPARED), &format!("count={COMPARED}")])
}

fn assert_agrees(rules: &str, values: &[u16]) {
    let expected = format!(r#""grundy":[{}]"#, listed(&values[values.len() - COMPARED..]));
    assert!(table(rules, values.len()).contains(&expected), "{rules:.40}: the tables differ");
}

fn main() {
    let is_prime = |number: &usize| (2..=number.isqrt()).all(|divisor| !number.is_multiple_of(divisor));
    let subtraction: [(_, _, Vec<usize>, _, _); 4] = [
        ("primes to 10^5", Some("primes"), (2..100_000).filter(is_prime).collect(), 100_000, ""),
        ("squares to 10^6", Some("squares"), (1..=1_000).map(|root| root * root).collect(), 1_000_000, ""),
        ("1,000 random takes below 10^4, to 10^6", None, random_takes(1_000, 10_000), 1_000_000, "≥ 20"),
        ("100 random takes below 10^5, to 10^7", None, random_takes(100, 100_000), 10_000_000, ""),
    ];
    println!("| game | textbook | request | ratio | goal |\n|---|---|---|---|---|");
    for (name, family, takes, largest, goal) in subtraction {
        let rules = format!("takes={}", family.map_or_else(|| listed(&takes), str::to_owned));
        assert_agrees(&rules, &textbook(&takes, largest + 1));
        report(name, race(|| textbook(black_box(&takes), largest + 1), || table(&rules, largest + 1)), goal);
    }
    // A proof needs 2s + 2p + t sizes, and the request labels until it has found one.
    let octal: [(&str, &str, &[u8], u32, &str); 3] = [
        ("0.56 to its proof", "ruleset=0.56", &[0, 5, 6], 653_570, ""),
        ("0.6 to 2^20", "ruleset=0.6", &[0, 6], 1 << 20, "≥ 50"),
        ("Grundy's game to 2^20", "ruleset=grundy", &[], 1 << 20, "≥ 50"),
    ];
    for (name, rules, digits, sizes, goal) in octal {
        assert_agrees(rules, &textbook_octal::textbook(digits, TIMED));
        let (plain, request) =
            race(|| textbook_octal::textbook(black_box(digits), TIMED), || table(rules, 1 << 20));
        report(name, (plain * (f64::from(sizes) / TIMED as f64).powi(2), request), goal);
    }
}
