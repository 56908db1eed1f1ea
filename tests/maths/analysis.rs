//! `/v1/analyze` and `/v1/moves`.

use std::collections::HashSet;

use bachet::internals::Service;
use fastrand::Rng;
use serde_json::{Value, json};

use crate::search::{Move, Search, grundy_row, items, numbers, query, with};
use crate::{call, for_random_positions, get, post};

const E18: u64 = 1_000_000_000_000_000_000;

fn check_analysis(search: &mut Search, piles: &[u64]) {
    let (position, verdict, moves) = (search.position(piles), search.verdict(piles), search.moves(piles));
    let winning: Vec<Value> = moves.iter().filter(|chosen| chosen.verdict.wins).map(Move::json).collect();
    let optimal: Vec<Value> =
        moves.iter().filter(|chosen| chosen.verdict == verdict).map(Move::json).collect();
    let grundy: Vec<u64> = piles.iter().enumerate().map(|(pile, &size)| search.grundy(pile, size)).collect();

    let reply = post("/v1/analyze", &with(&position, json!({"explain": false})));
    assert_eq!(reply["status"], search.status(piles), "{position}");
    assert_eq!(reply["game_over"], moves.is_empty(), "{position}");
    assert_eq!(items(&reply["winning_moves"]), winning, "{position}");
    assert_eq!(reply["winning_move_count"], winning.len(), "{position}");
    assert_eq!(reply["length"], verdict.length, "{position}");
    assert_eq!(numbers(&reply["grundy"]), grundy, "{position}");
    assert_eq!(reply["nim_sum"], grundy.iter().fold(0, |sum, value| sum ^ value), "{position}");
    if verdict.wins || moves.is_empty() {
        assert_eq!(reply["best_move"], json!(optimal.first()), "{position}");
    } else {
        assert!(optimal.contains(&reply["best_move"]), "{position}: {reply}");
    }
    let by_graph = post("/v1/analyze", &with(&position, json!({"explain": false, "method": "graph"})));
    assert_eq!(by_graph, with(&reply, json!({"method": "graph"})));
}

#[test]
fn both_methods_agree_with_a_plain_search_on_many_different_positions() {
    let games = crate::rounds(280, 1_400);
    let mut seen = HashSet::new();
    for_random_positions(1, games, 130, |search, piles| {
        if seen.insert(search.position(piles).to_string()) {
            check_analysis(search, piles);
        }
    });
    assert!(seen.len() >= 70 * games, "only {}", seen.len());
}

#[test]
fn every_move_is_rated_as_a_plain_search_rates_it() {
    let mut random = Rng::with_seed(2);
    for_random_positions(3, 500, 20, |search, piles| {
        let rated = |chosen: &Move| {
            let outcome = if chosen.verdict.wins { "win" } else { "loss" };
            with(
                &chosen.json(),
                json!({"wins": chosen.verdict.wins, "outcome": outcome, "length": chosen.verdict.length}),
            )
        };
        let moves: Vec<Value> = search.moves(piles).iter().map(rated).collect();
        let position = search.position(piles);
        let all = get("/v1/moves", &position);
        assert_eq!(items(&all["moves"]), moves, "{position}");
        assert_eq!((&all["total"], &all["status"]), (&json!(moves.len()), &json!(search.status(piles))));

        let (offset, limit) = (random.usize(..moves.len() + 2), random.usize(..5));
        let page = get("/v1/moves", &with(&position, json!({"offset": offset, "limit": limit})));
        assert_eq!(page["moves"], json!(moves.iter().skip(offset).take(limit).collect::<Vec<_>>()));
    });
}

#[test]
fn the_last_page_of_nim_on_10_to_the_18_is_right() {
    let page = get("/v1/moves", &json!({"piles": E18, "offset": E18 - 2}));
    assert_eq!(page["total"], E18);
    let last_two = json!([
        {"pile": 1, "take": E18 - 1, "leaves": 1, "wins": false, "outcome": "loss", "length": 2},
        {"pile": 1, "take": E18, "leaves": 0, "wins": true, "outcome": "win", "length": 1},
    ]);
    assert_eq!(page["moves"], last_two);
}

#[test]
fn takes_2_5_7_are_solved_on_a_pile_of_10_to_the_18() {
    // The period is 22 from size 0 (tests/data/published.jsonl), so the search needs only the remainder.
    let mut search = Search::new(&json!({"takes": [2, 5, 7]}));
    for size in E18..E18 + 22 {
        let small = 22 + size % 22;
        let reply = post("/v1/analyze", &search.position(&[size]));
        let takes: Vec<Value> =
            items(&reply["winning_moves"]).iter().map(|chosen| chosen["take"].clone()).collect();
        assert_eq!(reply["status"], search.status(&[small]));
        assert_eq!(
            takes,
            search.winning_moves(&[small]).iter().map(|chosen| chosen.take).collect::<Vec<_>>()
        );
        assert_eq!(reply["best_move"]["take"], takes.first().cloned().unwrap_or(json!(2)));
        assert_eq!(reply["length"], Value::Null);
    }
}

#[test]
fn two_hundred_thousand_piles_with_m_of_a_billion_are_exact() {
    const M: u64 = 1_000_000_000;
    let mut random = Rng::with_seed(4);
    let piles: Vec<u64> = (0..200_000).map(|_| random.u64(..40_000_000_000_000)).collect();
    // Bouton's rule on the remainders: a move wins if it makes their digit sum 0.
    let sum = piles.iter().fold(0, |sum, size| sum ^ (size % (M + 1)));
    let winning_take = |size: u64| {
        let wanted = (size % (M + 1)) ^ sum;
        Some((size + M + 1 - wanted) % (M + 1)).filter(|&take| wanted <= M && take <= size)
    };
    let winning: Vec<(usize, u64)> =
        piles.iter().zip(1..).filter_map(|(&size, pile)| Some((pile, winning_take(size)?))).collect();

    let reply = post("/v1/analyze", &json!({"piles": piles, "m": M}));
    assert_eq!((&reply["nim_sum"], &reply["winning_move_count"]), (&json!(sum), &json!(winning.len())));
    let listed: Vec<Value> =
        items(&reply["winning_moves"]).iter().map(|chosen| json!([chosen["pile"], chosen["take"]])).collect();
    assert_eq!(json!(listed), json!(winning[..1_000]));
}

#[test]
fn winning_moves_of_a_wide_run_are_counted_not_listed() {
    // Every take from 10^9 + 1 up leaves less than the smallest take, and so no move.
    let reply = post("/v1/analyze", &json!({"piles": 3_000_000_000_u64, "min": 2_000_000_000_u64}));
    assert_eq!(reply["winning_move_count"], 1_000_000_001);
    assert_eq!(items(&reply["winning_moves"]).len(), 1_000);
    assert_eq!(reply["best_move"]["take"], 2_000_000_000_u64);
}

#[test]
fn the_largest_numbers_do_not_overflow() {
    let most = i64::MAX.unsigned_abs();
    for rules in [
        json!({}),
        json!({"m": most}),
        json!({"min": most}),
        json!({"min": most, "m": most}),
        json!({"takes": [most]}),
    ] {
        let reply = post("/v1/analyze", &with(&rules, json!({"piles": most})));
        assert_eq!(reply["winning_moves"], json!([{"pile": 1, "take": most, "leaves": 0}]), "{rules}");
        assert_eq!(reply["length"], 1);
    }
    assert_eq!(post("/v1/analyze", &json!({"piles": most, "m": 1}))["length"], most);
}

#[test]
fn length_is_known_up_to_100_000_positions_and_10_million_arcs() {
    let length = |position: Value| post("/v1/analyze", &position)["length"].clone();
    // With a take of just 2 every move is forced, and a pile of 2k reaches k + 1 sizes.
    assert_eq!(length(json!({"piles": 199_998, "takes": [2]})), 99_999);
    assert_eq!(length(json!({"piles": 200_000, "takes": [2]})), Value::Null);
    assert_eq!(length(json!({"piles": [198, 1_998], "takes": [2]})), 99 + 999);
    assert_eq!(length(json!({"piles": [198, 4_000], "takes": [2]})), Value::Null);
    assert_eq!(length(json!({"piles": vec![2; 16], "takes": [2]})), 16);
    assert_eq!(length(json!({"piles": vec![2; 17], "takes": [2]})), Value::Null);
    assert_eq!(length(json!({"piles": E18, "takes": [E18 / 10]})), 10);
    // With takes {2, 3}, a pile of n reaches every size but n − 1.
    // From a multiple of 5, the winner answers each take so that the two remove 5.
    assert_eq!(length(json!({"piles": 100_000, "takes": [2, 3]})), 40_000);
    assert_eq!(length(json!({"piles": 100_001, "takes": [2, 3]})), Value::Null);
    // With any take from 2 up, a pile of n has (n − 1) + (n − 2)(n − 3) / 2 arcs.
    assert_eq!(length(json!({"piles": 4_473, "min": 2})), 1);
}

#[test]
fn every_spelling_has_one_rule_for_length() {
    for rules in [json!({"takes": [2]}), json!({"ruleset": "-2"}), json!({"ruleset": "n -> n-2 if n > 1"})] {
        let length = |more: Value| post("/v1/analyze", &with(&rules, more))["length"].clone();
        assert_eq!(length(json!({"piles": 199_998})), 99_999, "{rules}");
        assert_eq!(length(json!({"piles": 300_000})), Value::Null, "{rules}");
        assert_eq!(length(json!({"piles": 300_000, "method": "graph"})), 150_000, "{rules}");
    }
    // A search would try over 10^7 moves, but the first player wins at once.
    for rules in [json!({"min": 2}), json!({"ruleset": "-k for k in 2..n"})] {
        assert_eq!(post("/v1/analyze", &with(&rules, json!({"piles": 6_000})))["length"], 1, "{rules}");
    }
}

#[test]
fn length_is_right_on_both_sides_of_each_cached_lone_pile_graph() {
    let mut search = Search::new(&json!({"takes": [1, 3, 4, 9, 11, 12, 20], "convention": "misere"}));
    // Upwards, so that the search never recurses deeply.
    let lengths: Vec<u64> = (0..4_290).map(|size| search.verdict(&[size]).length).collect();
    for size in [4_284, 4_285, 4_286, 4_289, 30] {
        assert_eq!(
            post("/v1/analyze", &search.position(&[size]))["length"],
            lengths[crate::search::index(size)]
        );
    }
}

#[test]
fn a_period_that_is_not_proven_is_refused_not_guessed() {
    // The values alternate for ten million sizes, and then stop doing so.
    let (status, reply) = call("/v1/analyze", Some(&json!({"piles": E18, "takes": [1, 20_000_000]})));
    assert_eq!((status, &reply["code"]), (422, &json!("beyond_limits")));
    let (status, reply) = call("/v1/analyze", Some(&json!({"piles": E18, "takes": [1, 6_000_000]})));
    assert_eq!((status, &reply["code"]), (422, &json!("beyond_limits")));
    assert!(reply["detail"].to_string().contains("10000000"), "{reply}");
}

#[test]
fn a_reply_is_the_same_whatever_the_cache_holds() {
    let (warm, off) = (Service::new(256 << 20), Service::new(0));
    for takes in [
        json!([2, 5, 7]),
        json!([4, 9, 28, 33, 37]),
        json!([8, 17, 27, 36, 44]),
        json!("primes"),
        json!("fibonacci"),
    ] {
        for size in [E18, 30, 200_000, 25_000, 3, 1_000, 30] {
            let position = query(&json!({"piles": size, "takes": takes}));
            for target in [format!("/v1/analyze?{position}"), format!("/v1/moves?{position}")] {
                assert_eq!(warm.call(&target, None), off.call(&target, None), "{target}");
            }
        }
    }
}

#[test]
fn a_period_gives_the_same_values_as_the_full_table() {
    let mut random = Rng::with_seed(5);
    for _ in 0..60 {
        let takes: Vec<u64> = (0..random.usize(1..6)).map(|_| random.u64(1..30)).collect();
        let row = grundy_row(&takes, 30_000);
        let piles: Vec<u64> = (0..50).map(|_| random.u64(..=30_000)).collect();
        let reply = post(
            "/v1/analyze",
            &json!({"piles": piles, "takes": takes, "method": "graph", "explain": false}),
        );
        let values: Vec<u64> = piles.iter().map(|&size| row[crate::search::index(size)]).collect();
        assert_eq!(numbers(&reply["grundy"]), values, "{takes:?}");
    }
}
