//! Misère play of independent piles, by the rule for tame games and by quotients.

use bachet::internals::quotients::Found;
use fastrand::Rng;
use serde_json::{Value, json};

use crate::search::{items, numbers, with};
use crate::sum_search::{self, Moves, SumSearch};
use crate::{LANGUAGES, cases_of_sums, post, rounds};

fn misere(ruleset: &Value, piles: &[u64]) -> Value {
    json!({"ruleset": ruleset, "convention": "misere", "piles": piles})
}

#[test]
#[ignore = "slow"]
fn known_quotients_have_their_order_period_and_outcomes() {
    let cases = cases_of_sums("misere");
    assert_eq!(cases.len(), 15);
    for case in cases {
        let ruleset = &case["ruleset"];
        for start in items(&case["starts"]) {
            let reply = post("/v1/analyze", &misere(ruleset, &numbers(&start["piles"])));
            assert_eq!(reply["status"], start["status"], "{ruleset} {start}");
            if reply["status"] == "win" && !reply["best_move"].is_null() {
                let after = post("/v1/analyze", &misere(ruleset, &numbers(&reply["best_move"]["to"])));
                assert_eq!(after["status"], "loss", "{ruleset} {start}");
            }
        }
        for route in ["/v1/table", "/v1/formula"].into_iter().filter(|_| case["order"].is_u64()) {
            let quotient = &post(route, &json!({"ruleset": ruleset, "convention": "misere"}))["quotient"];
            assert_eq!(
                [&quotient["order"], &quotient["period"]["length"]],
                [&case["order"], &case["period"]],
                "{ruleset}"
            );
        }
    }
}

/// Tries every sum of up to four small piles. Gives how many each method has answered.
fn compare_small_sums(ruleset: &str, moves: Moves) -> [usize; 2] {
    let largest = rounds(7, 9) as u64;
    let found = Found::of(ruleset, largest);
    let mut search = SumSearch::new(vec![moves], true);
    let mut answered = [0; 2];
    for code in 0..(largest + 1).pow(4) {
        let sizes = [0, 1, 2, 3].map(|place| code / (largest + 1).pow(place) % (largest + 1));
        if !sizes.is_sorted() {
            continue;
        }
        let loses = search.status(&sizes.map(|size| (0, size))) == "loss";
        for (method, said) in found.loses(&sizes).into_iter().enumerate() {
            assert_ne!(said, Some(!loses), "{ruleset} on {sizes:?} by method {method}");
            answered[method] += usize::from(said.is_some());
        }
    }
    answered
}

fn compare_games(games: impl Iterator<Item = (String, Moves)>) {
    let answered: Vec<[usize; 2]> =
        games.map(|(ruleset, moves)| compare_small_sums(&ruleset, moves)).collect();
    for method in 0..2 {
        let count: usize = answered.iter().map(|counts| counts[method]).sum();
        assert!(count > 150 * answered.len(), "method {method} answered only {count} sums");
    }
}

#[test]
fn every_octal_code_of_two_digits_agrees_with_a_plain_search() {
    compare_games((1..64).map(|code| (format!("0.{code:02o}"), sum_search::octal(&[0, code / 8, code % 8]))));
}

#[test]
fn seeded_descriptions_agree_with_a_plain_search() {
    let mut random = Rng::with_seed(2);
    compare_games((0..rounds(100, 500)).map(|_| sum_search::random_game(&mut random)));
}

#[test]
fn a_quotient_with_one_thing_changed_is_refused() {
    for (ruleset, largest) in [("0.75", 20), ("0.123", 20), ("kayles", 10)] {
        let mut found = Found::of(ruleset, largest);
        assert!(found.holds());
        let (products, values, losing) = found.parts();
        let counts = [products.len(), values.len(), losing.len()];
        let order = u16::try_from(losing.len()).expect("a small order");
        for (part, count) in counts.into_iter().enumerate() {
            for index in 0..count {
                let mut spoilt = found.clone();
                let (products, values, losing) = spoilt.parts();
                match part {
                    0 => products[index] = (products[index] + 1) % order,
                    1 => values[index] = (values[index] + 1) % order,
                    _ => losing[index] ^= true,
                }
                assert!(!spoilt.holds(), "{ruleset}: item {index} of part {part}");
            }
        }
    }
}

#[test]
fn two_hundred_thousand_huge_piles_of_kayles_are_answered() {
    let piles: Vec<u64> = (1..200_000).map(|index| 10_u64.pow(18) - index % 50).collect();
    let reply = post("/v1/analyze", &misere(&json!("kayles"), &piles));
    let after = post("/v1/analyze", &misere(&json!("kayles"), &numbers(&reply["best_move"]["to"])));
    assert_ne!(reply["status"], after["status"]);
}

#[test]
fn each_method_gives_its_reason_in_every_language() {
    for (ruleset, piles, words) in [
        ("kayles", [10_u64.pow(18), 25, 12], "40 classes"),
        ("-k for k in 1..sqrt(n)", [1994, 950, 132], "play as if the last move won"),
    ] {
        for language in LANGUAGES {
            let reply =
                post("/v1/analyze", &with(&misere(&json!(ruleset), &piles), json!({"lang": language})));
            let told = reply["explanation"].to_string();
            assert_eq!(told.contains(words), language == "en", "{told}");
        }
    }
}
