//! The table kernel beside the textbook loop. Both label every size; neither looks for a period.

mod common;

use std::collections::BTreeSet;
use std::hint::black_box;

use bachet::internals::{label, label_primes};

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

fn main() {
    let is_prime = |number: &usize| (2..=number.isqrt()).all(|divisor| !number.is_multiple_of(divisor));
    let cases: [(&str, Vec<usize>, usize, &str); 9] = [
        ("primes, to 10^5", (2..100_000).filter(is_prime).collect(), 100_000, "≥ 30"),
        ("1,000 random takes below 10^4, to 10^6", random_takes(1_000, 10_000), 1_000_000, "≥ 20"),
        ("1,000 random takes below 10^6, to 10^6", random_takes(1_000, 1_000_000), 1_000_000, "≥ 1"),
        ("squares, to 10^6", (1..=1_000).map(|root| root * root).collect(), 1_000_000, "≥ 2"),
        ("100 random takes below 10^5, to 10^7", random_takes(100, 100_000), 10_000_000, "≥ 1"),
        ("25 random takes below 100, to 10^7", random_takes(25, 100), 10_000_000, "≥ 1"),
        ("12 random takes below 1,000, to 10^7", random_takes(12, 1_000), 10_000_000, "≥ 1"),
        ("{2, 5, 7}, to 10^7", vec![2, 5, 7], 10_000_000, "≥ 1"),
        ("{1, 3, 4}, to 10^7", vec![1, 3, 4], 10_000_000, "≥ 1"),
    ];
    println!("| takes and table | textbook | kernel | ratio | goal |\n|---|---|---|---|---|");
    for (name, takes, largest, goal) in cases {
        let (takes, len) = (black_box(&takes), largest + 1);
        assert!(label(takes, len).0 == textbook(takes, len), "{name}: the tables differ");
        common::report(name, common::race(|| textbook(takes, len), || label(takes, len)), goal);
    }
    let primes: Vec<usize> = (2..100_000).filter(is_prime).collect();
    assert!(label_primes(&primes, 100_001) == textbook(&primes, 100_001), "the tables of primes differ");
    common::report(
        "primes by parity, to 10^5",
        common::race(|| textbook(&primes, 100_001), || label_primes(&primes, 100_001)),
        "≥ 30",
    );
}
