//! The table kernel and `/v1/table`.

use std::collections::BTreeSet;

use bachet::internals::label;
use fastrand::Rng;
use serde_json::{Value, json};

use crate::search::{Search, belongs, grundy_row, index, numbers, with};
use crate::{get, post, random_rules};

fn check_kernel(takes: &[u64], last: u64) {
    let labelled = label(&takes.iter().copied().map(index).collect::<Vec<_>>(), index(last) + 1).0;
    assert!(labelled.into_iter().map(u64::from).eq(grundy_row(takes, last)), "{takes:?} to {last}");
}

#[test]
fn the_tuned_kernel_equals_the_definition() {
    let mut random = Rng::with_seed(6);
    for count in [0, 1, 2, 3, 8, 23, 24, 25, 26, 40, 200] {
        for below in [30, 300, 2_048, 2_050, 9_000] {
            let takes: BTreeSet<u64> = (0..count).map(|_| random.u64(1..below)).collect();
            let takes: Vec<u64> = takes.into_iter().collect();
            for last in [0, 2_046, 2_047, 2_048, random.u64(10_000..20_000)] {
                check_kernel(&takes, last);
            }
        }
    }
    for (family, last) in
        [("squares", 70_000), ("primes", 12_000), ("fibonacci", 300_000), ("powers_of_two", 9_000)]
    {
        check_kernel(&(1..=last).filter(|&take| belongs(family, take)).collect::<Vec<_>>(), last);
    }
    for takes in [1..=24, 1..=25, 1..=3_000, 2_040..=2_100] {
        check_kernel(&takes.collect::<Vec<_>>(), 9_000);
    }
}

#[test]
fn a_table_equals_a_plain_search_by_both_methods() {
    let mut random = Rng::with_seed(7);
    for _ in 0..300 {
        let mut search = Search::new(&random_rules(&mut random, 1));
        let (from, count) = (random.u64(..60), random.u64(1..60));
        let grundy: Vec<u64> = (from..from + count).map(|size| search.grundy(0, size)).collect();
        let losing: Vec<u64> = (from..from + count).filter(|&size| !search.verdict(&[size]).wins).collect();
        for method in ["auto", "graph"] {
            let table = get(
                "/v1/table",
                &with(&search.rules, json!({"from": from, "count": count, "method": method})),
            );
            assert_eq!(
                json!([table["from"], table["grundy"], table["losing"]]),
                json!([from, grundy, losing]),
                "{}",
                search.rules
            );
        }
    }
}

#[test]
fn start_and_length_of_a_period_are_the_least_possible() {
    let mut random = Rng::with_seed(8);
    for _ in 0..300 {
        let takes: Vec<u64> = (0..random.usize(1..5)).map(|_| random.u64(1..14)).collect();
        let row = grundy_row(&takes, 3_000);
        let repeats = |start: usize, length: usize| {
            (start..row.len() - length).all(|size| row[size] == row[size + length])
        };
        let length = (1..1_000).find(|&length| repeats(1_000, length)).expect("a short period");
        let start = (0..).find(|&start| repeats(start, length));
        for method in ["auto", "graph"] {
            let period = &get("/v1/table", &json!({"takes": takes, "method": method}))["period"];
            assert_eq!(*period, json!({"start": start, "length": length}), "{takes:?}");
        }
    }
}

#[test]
fn no_period_is_claimed_without_a_proof() {
    for rules in
        [json!({}), json!({"min": 3}), json!({"takes": "squares"}), json!({"takes": [1, 20_000_000]})]
    {
        assert_eq!(get("/v1/table", &rules)["period"], Value::Null, "{rules}");
    }
}

#[test]
fn a_table_from_10_to_the_18_agrees_with_analyze() {
    let from = 10_u64.pow(18);
    for rules in [
        json!({"takes": [1, 4, 10], "convention": "misere"}),
        json!({"min": 2, "m": 7}),
        json!({"takes": "powers_of_two"}),
    ] {
        let table = get("/v1/table", &with(&rules, json!({"from": from})));
        for (size, value) in (from..).zip(numbers(&table["grundy"])) {
            let analysis = post("/v1/analyze", &with(&rules, json!({"piles": size})));
            assert_eq!(analysis["grundy"][0], value);
            assert_eq!(analysis["status"] == "loss", numbers(&table["losing"]).contains(&size));
        }
    }
}

#[test]
fn a_table_stops_at_the_largest_pile() {
    assert_eq!(get("/v1/table", &json!({"from": i64::MAX - 1}))["grundy"], json!([i64::MAX - 1, i64::MAX]));
}

#[test]
fn primes_by_parity_agree_with_the_plain_loop() {
    let primes: Vec<u64> = (2..30_000).filter(|&take| crate::search::belongs("primes", take)).collect();
    let table = get("/v1/table", &json!({"takes": "primes", "count": 30_000}));
    assert!(crate::search::numbers(&table["grundy"]) == grundy_row(&primes, 29_999));
}
