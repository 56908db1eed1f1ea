//! `/v1/exercises`

use std::collections::BTreeSet;

use fastrand::Rng;
use serde_json::{Value, json};

use crate::search::{Search, items, numbers, query, with};
use crate::{call, get, post, random_rules};

fn piles_of(reply: &Value) -> Vec<Vec<u64>> {
    items(&reply["exercises"]).iter().map(|exercise| numbers(&exercise["position"]["piles"])).collect()
}

/// Piles with their own m, in no order.
fn unordered(rules: &Value, piles: &[u64]) -> Vec<(Option<u64>, u64)> {
    let mut piles: Vec<_> =
        piles.iter().enumerate().map(|(pile, &size)| (rules["m"][pile].as_u64(), size)).collect();
    piles.sort_unstable();
    piles
}

#[test]
fn seeds_give_the_positions_of_formats_1_and_2() {
    let pinned = [include_str!("../data/exercises-v1.jsonl"), include_str!("../data/exercises-v2.jsonl")];
    for line in pinned.into_iter().flat_map(str::lines) {
        let case: Value = line.parse().expect("JSON");
        assert_eq!(
            json!(piles_of(&get("/v1/exercises", &case["query"]))),
            case["piles"],
            "{}",
            case["query"]
        );
    }
}

#[test]
fn every_position_with_the_status_comes_once_before_any_repeats() {
    let mut random = Rng::with_seed(20);
    for round in 0..600 {
        let pile_count = random.usize(1..=4);
        let max_size = random.u64(1..=[40, 12, 7, 4][pile_count - 1]);
        let mut search = Search::new(&random_rules(&mut random, pile_count));
        let status = [None, Some("win"), Some("loss")][round % 3];
        let mut all = vec![Vec::new()];
        for _ in 0..pile_count {
            all = all
                .iter()
                .flat_map(|piles| (1..=max_size).map(move |size| [&piles[..], &[size]].concat()))
                .collect();
        }
        all.retain(|piles| {
            !search.moves(piles).is_empty() && status.is_none_or(|status| search.status(piles) == status)
        });
        let all: BTreeSet<_> = all.iter().map(|piles| unordered(&search.rules, piles)).collect();

        let options = json!({"seed": round.to_string(), "count": all.len() + 2, "pile_count": pile_count, "max_size": max_size, "status": status.unwrap_or("mixed")});
        let request = with(&search.rules, options);
        let (code, reply) = call(&format!("/v1/exercises?{}", query(&request)), None);
        if all.is_empty() {
            assert_eq!((code, &reply["code"]), (422, &json!("no_such_position")), "{request}");
            continue;
        }
        let set = piles_of(&reply);
        assert_eq!(
            set[..all.len()].iter().map(|piles| unordered(&search.rules, piles)).collect::<BTreeSet<_>>(),
            all,
            "{request}"
        );
        assert_eq!((set.len(), &set[all.len()]), (all.len() + 2, &set[0]));

        if status.is_none() {
            let wins: Vec<bool> = set[..all.len()].iter().map(|piles| search.verdict(piles).wins).collect();
            let fewer = wins.iter().filter(|&&win| win).count().min(wins.iter().filter(|&&win| !win).count());
            assert!(wins.chunks(2).take(fewer).all(|pair| pair[0] != pair[1]), "{request}");
        }
        let fewer = piles_of(&get("/v1/exercises", &with(&request, json!({"count": 2}))));
        assert_eq!(fewer, set[..2], "a larger count only adds");
    }
}

#[test]
fn rare_positions_among_huge_sizes_are_all_found() {
    let e17 = 10_u64.pow(17);
    for (request, status, different) in [
        (json!({"max_size": e17, "pile_count": 2}), "loss", 200),
        (json!({"max_size": e17, "pile_count": 20, "convention": "misere"}), "loss", 200),
        (json!({"max_size": 1_000_000, "pile_count": 3, "takes": "squares"}), "loss", 200),
        (json!({"max_size": e17, "pile_count": 2, "takes": [2, 5, 7]}), "win", 200),
        (json!({"max_size": 9 * e17, "m": e17 - 1}), "loss", 9),
        (json!({"max_size": e17, "convention": "misere"}), "loss", 1),
        (json!({"max_size": e17, "min": e17 - 1, "pile_count": 2, "convention": "misere"}), "win", 3),
    ] {
        let reply =
            get("/v1/exercises", &with(&request, json!({"seed": "x", "count": 200, "status": status})));
        assert_eq!(
            piles_of(&reply).iter().map(|piles| unordered(&request, piles)).collect::<BTreeSet<_>>().len(),
            different,
            "{request}"
        );
        for exercise in items(&reply["exercises"]) {
            assert_eq!(
                post("/v1/grade", &json!({"position": exercise["position"], "answer": {"status": status}}))["correct"],
                true
            );
        }
    }
}

#[test]
fn a_status_that_no_position_has_is_reported_at_any_size() {
    for request in [
        "max_size=1000000000000000000&status=loss",
        "max_size=2&pile_count=19&status=loss",
        "min=101",
        "max_size=1000000000&min=1000000001&m=2000000000,3000000000&pile_count=2",
    ] {
        let (status, reply) = call(&format!("/v1/exercises?seed=x&{request}"), None);
        assert_eq!((status, &reply["code"]), (422, &json!("no_such_position")), "{request}");
    }
}
