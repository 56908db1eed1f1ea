//! A different game in each pile.

use std::collections::BTreeSet;

use fastrand::Rng;
use serde_json::{Value, json};

use crate::homework::{homework_as, marks};
use crate::search::{items, numbers, with};
use crate::sum_search::{Moves, Pile, SumSearch, octal};
use crate::{call, cases_of_sums, post, rounds};

const GAMES: [&str; 6] =
    ["kayles", "nim", "dawsons_chess", "lasker", "-1, -3, -4", "n -> k, n-k for k in 1..n/2"];

fn moves_of_each() -> Vec<Moves> {
    let takes = |size: u64| (0..size).map(|left| vec![left]);
    let splits = |size: u64| (1..=size / 2).map(move |part| vec![part, size - part]);
    vec![
        octal(&[0, 7, 7]),
        Box::new(move |size| takes(size).collect()),
        octal(&[0, 1, 3, 7]),
        Box::new(move |size| takes(size).chain(splits(size)).collect()),
        octal(&[0, 3, 0, 3, 3]),
        Box::new(move |size| splits(size).collect()),
    ]
}

fn as_piles(ruleset: &Value, sizes: &Value) -> Vec<Pile> {
    let without_spaces = |text: &str| text.replace(' ', "");
    let game = |text: &Value| {
        GAMES.iter().position(|game| Some(without_spaces(game)) == text.as_str().map(without_spaces))
    };
    assert_eq!(items(ruleset).len(), items(sizes).len());
    items(ruleset).iter().map(|text| game(text).expect("a game")).zip(numbers(sizes)).collect()
}

#[test]
#[ignore = "slow"]
fn known_sums_have_their_status_and_values() {
    let cases = cases_of_sums("different");
    assert_eq!(cases.len(), 16);
    for case in cases {
        let reply = post("/v1/analyze", &case["position"]);
        assert_eq!([&reply["status"], &reply["grundy"]], [&case["status"], &case["grundy"]], "{case}");
    }
}

#[test]
fn random_sums_have_the_moves_of_a_plain_search_and_each_can_be_played() {
    let mut random = Rng::with_seed(1);
    for convention in ["normal", "misere"] {
        let mut search = SumSearch::new(moves_of_each(), convention == "misere");
        for _ in 0..rounds(30, 1_000) {
            let piles: Vec<Pile> =
                (0..random.usize(2..=3)).map(|_| (random.usize(..GAMES.len()), random.u64(1..=6))).collect();
            let (ruleset, sizes): (Vec<&str>, Vec<u64>) =
                piles.iter().map(|&(game, size)| (GAMES[game], size)).unzip();
            let position = json!({"ruleset": ruleset, "piles": sizes, "convention": convention});
            let as_set = |moves: &Value| -> BTreeSet<_> {
                items(moves).iter().map(|chosen| as_piles(&chosen["ruleset"], &chosen["to"])).collect()
            };
            let mut successors = BTreeSet::from_iter(search.successors(&piles));
            let moves = &post("/v1/moves", &position)["moves"];
            assert_eq!(
                (as_set(moves), items(moves).len()),
                (successors.clone(), successors.len()),
                "{position}"
            );

            let reply = post("/v1/analyze", &position);
            successors.retain(|next| search.status(next) == "loss");
            assert_eq!(reply["status"], search.status(&piles), "{position}");
            assert_eq!(as_set(&reply["winning_moves"]), successors, "{position}");

            let Some(chosen) = random.choice(items(moves)) else { continue };
            let played = post("/v1/play", &json!({"position": position, "move": chosen}));
            assert_eq!(played["your_move"]["ruleset"], chosen["ruleset"]);
            let after = &played["position"];
            assert_eq!(
                post("/v1/analyze", after)["status"],
                search.status(&as_piles(&after["ruleset"], &after["piles"]))
            );
        }
    }
}

#[test]
fn large_sums_are_won_by_a_move_to_a_loss() {
    let huge = 10_u64.pow(18);
    for position in [
        json!({"ruleset": ["kayles", "nim", "lasker"], "piles": [huge, huge, 1_000]}),
        json!({"ruleset": ["nim", "-1, -3, -4", "-k for k in 1..sqrt(n)"], "piles": [huge, huge, 900], "convention": "misere"}),
        json!({"ruleset": ["kayles", "kayles", "kayles", "nim"], "piles": [30, 25, 20, 3], "convention": "misere"}),
    ] {
        let reply = post("/v1/analyze", &position);
        let best = &reply["best_move"];
        let after =
            post("/v1/analyze", &with(&position, json!({"piles": best["to"], "ruleset": best["ruleset"]})));
        assert_ne!(reply["status"], after["status"], "{position}");
    }
}

#[test]
fn a_query_repeats_the_field_and_a_list_must_fit_its_piles() {
    let (_, reply) = call("/v1/analyze?ruleset=kayles&ruleset=nim&piles=5,4", None);
    assert_eq!(
        reply["position"],
        json!({"piles": [5, 4], "ruleset": ["kayles", "nim"], "convention": "normal"})
    );
    for (body, field) in [
        (json!({"ruleset": ["kayles", "nim"], "piles": [5]}), "piles"),
        (json!({"ruleset": ["kayles", "wythoff"], "piles": [5, 4]}), "ruleset[1]"),
        (json!({"ruleset": ["kayles", "nim"], "piles": [5, 4], "memory": [7, 7]}), "memory"),
    ] {
        assert_eq!(call("/v1/analyze", Some(&body)).1["field"], field, "{body}");
    }
}

#[test]
fn the_key_of_a_homework_on_a_sum_earns_full_marks_as_a_sheet() {
    let question = json!({"ruleset": ["kayles", "nim"], "min_size": 3, "max_size": 12});
    let order = json!({"seed": "sums", "pupils": 20, "questions": [question], "key": true});
    let marked = marks(&homework_as("format=csv", &order));
    assert_eq!(marked["summary"]["mean_score"], 1.0, "{marked}");
}
