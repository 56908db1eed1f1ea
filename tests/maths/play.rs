//! `/v1/play`

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::search::{Search, numbers, with};
use crate::{call, for_random_positions, post};

/// Tries every move of the caller from here on. The service must win within `moves_left`.
fn assert_service_wins(
    search: &mut Search,
    turn: &Value,
    moves_left: u64,
    visited: &mut BTreeSet<(Vec<u64>, u64)>,
) {
    let made = [&turn["your_move"], &turn["reply"]].iter().filter(|made| !made.is_null()).count() as u64;
    let moves_left = moves_left.checked_sub(made).unwrap_or_else(|| panic!("longer than promised: {turn}"));
    let piles = numbers(&turn["position"]["piles"]);
    let moves = search.moves(&piles);
    assert_eq!(json!([turn["status"], turn["game_over"]]), json!(["loss", moves.is_empty()]), "{turn}");
    assert_eq!(turn["winner"], json!(moves.is_empty().then_some("service")), "{turn}");
    if visited.insert((piles, moves_left)) {
        for chosen in moves {
            let next = post("/v1/play", &json!({"position": turn["position"], "move": chosen.json()}));
            assert_eq!(next["your_move"], with(&chosen.json(), json!({"wins": false})));
            assert_service_wins(search, &next, moves_left, visited);
        }
    }
}

#[test]
fn at_full_strength_the_service_wins_every_line_within_the_promised_length() {
    for_random_positions(12, 200, 3, |search, piles| {
        if search.verdict(piles).wins {
            let position = search.position(piles);
            let length = post("/v1/analyze", &position)["length"].as_u64().expect("a length");
            assert_service_wins(
                search,
                &post("/v1/play", &json!({"position": position})),
                length,
                &mut BTreeSet::new(),
            );
        }
    });
}

#[test]
fn at_strength_0_every_legal_move_comes_up_and_no_other() {
    for_random_positions(13, 40, 1, |search, piles| {
        let legal: BTreeSet<String> =
            search.moves(piles).iter().map(|chosen| chosen.json().to_string()).collect();
        let mut replies = BTreeSet::new();
        for seed in 0..legal.len() * 12 {
            let request =
                json!({"position": search.position(piles), "strength": 0, "seed": seed.to_string()});
            let turn = post("/v1/play", &request);
            assert_eq!(turn, post("/v1/play", &request), "a turn replays the same");
            assert_eq!(turn["status"], search.status(&numbers(&turn["position"]["piles"])));
            replies.insert(turn["reply"].to_string());
        }
        assert_eq!(replies, legal);
    });
}

#[test]
fn strength_is_the_chance_of_the_best_move() {
    // Among a million moves a random one is hardly ever the best.
    let best = |seed: &u32| {
        post(
            "/v1/play",
            &json!({"position": {"piles": 1_000_000}, "strength": 0.25, "seed": seed.to_string()}),
        )["game_over"]
            == true
    };
    let count = (0..1_000).filter(best).count();
    assert!((200..300).contains(&count), "{count}");
}

#[test]
fn a_move_is_refused_exactly_when_it_is_illegal() {
    for_random_positions(14, 100, 1, |search, piles| {
        let moves = search.moves(piles);
        for (pile, take) in (0..=piles.len() + 1).flat_map(|pile| (0..12).map(move |take| (pile, take))) {
            let (status, turn) = call(
                "/v1/play",
                Some(&json!({"position": search.position(piles), "move": {"pile": pile, "take": take}})),
            );
            match moves.iter().find(|chosen| (chosen.pile, chosen.take) == (pile, take)) {
                Some(chosen) => {
                    assert_eq!((status, &turn["your_move"]["wins"]), (200, &json!(chosen.verdict.wins)))
                }
                None => assert_eq!((status, &turn["code"]), (422, &json!("illegal_move"))),
            }
        }
    });
}

#[test]
fn a_service_that_cannot_begin_loses_in_normal_play_and_wins_in_misere() {
    for (convention, winner, status) in [("normal", "you", "win"), ("misere", "service", "loss")] {
        let turn = post("/v1/play", &json!({"position": {"piles": 1, "min": 2, "convention": convention}}));
        assert_eq!(
            json!([turn["your_move"], turn["reply"], turn["winner"], turn["status"]]),
            json!([null, null, winner, status])
        );
    }
}
