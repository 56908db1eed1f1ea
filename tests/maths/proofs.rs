//! Nothing false is called proved.

use fastrand::Rng;
use serde_json::json;

use crate::any_game::{Solution, State, Turn, as_move, part_of};
use crate::formulas::holds;
use crate::linear_game::LinearGame;
use crate::search::{items, with};
use crate::{call, post};

/// How many of the games are proved.
fn check_random_games(seed: u64, games: usize) -> usize {
    let (mut random, mut proved) = (Rng::with_seed(seed), 0);
    for _ in 0..games {
        let (piles, is_misere) = (if random.u8(..3) == 0 { 2 } else { 1 }, random.bool());
        let game = LinearGame::random(&mut random, piles);
        let rules =
            json!({"ruleset": game.text(), "convention": if is_misere { "misere" } else { "normal" }});
        let formula = post("/v1/formula", &with(&rules, json!({"pile_count": piles})));
        if formula["proved"] != true {
            continue;
        }
        proved += 1;
        // The first tables end at 256, and at 34 on two piles.
        let beyond = if piles == 1 { 260..300 } else { 35..40 };
        let starts: Vec<State> = [beyond.clone(), beyond, 0..9]
            .map(|sizes| game.start((0..piles).map(|_| random.i64(sizes.clone())).collect()))
            .into();
        let solution =
            Solution::of(&starts, is_misere, 100_000, |state| Some(game.turn(state))).expect("a finite game");
        for start in &starts {
            let (position, status) = (with(&rules, json!({"piles": start.0})), solution.verdict(start).0);
            assert_eq!(
                post("/v1/analyze", &with(&position, json!({"method": "formula", "explain": false})))["status"],
                status,
                "{position}"
            );
            let sizes: Vec<u64> = start.0.iter().map(|size| size.unsigned_abs()).collect();
            assert!(
                formula["losing"].as_str().is_none_or(|losing| holds(losing, &sizes) == (status == "loss")),
                "{position}: {formula}"
            );
        }
        assert!(solution.moves.keys().all(|state| solution.verdict(state).0 != "draw"), "{rules}");
    }
    proved
}

#[test]
fn what_is_proved_of_random_linear_games_agrees_with_a_plain_search() {
    let games = crate::rounds(40, 1_200);
    assert!(check_random_games(1, games) > games * 6 / 10);
}

#[test]
#[ignore = "slow"]
fn the_moves_that_are_read_from_a_proof_are_those_of_the_rules() {
    const HUGE: i64 = 10_i64.pow(15);
    let (mut random, mut checked) = (Rng::with_seed(3), 0);
    let games = crate::rounds(24, 120);
    for _ in 0..games {
        let piles = random.usize(1..=2);
        let game = LinearGame::random(&mut random, piles);
        let start = game.start((0..piles).map(|_| HUGE + random.i64(0..9)).collect());
        let position = json!({"ruleset": game.text(), "piles": start.0});
        if game.text().contains("..a/")
            || post("/v1/formula", &json!({"ruleset": game.text(), "pile_count": piles}))["proved"] != true
        {
            continue;
        }
        let Turn::Moves(moves) = game.turn(&start) else { continue };
        let listed = post("/v1/moves", &position);
        let expected: Vec<_> = moves.iter().map(as_move).collect();
        let found: Vec<_> =
            items(&listed["moves"]).iter().map(|chosen| part_of(chosen, &as_move(&start))).collect();
        assert_eq!(found, expected, "{position}");
        for chosen in expected {
            assert_eq!(
                call("/v1/play", Some(&json!({"position": position, "move": chosen}))).0,
                200,
                "{position}: {chosen}"
            );
        }
        let stays = json!({"position": position, "move": as_move(&start)});
        assert_eq!(call("/v1/play", Some(&stays)).1["code"], "illegal_move", "{position}");
        checked += 1;
    }
    assert!(checked > games * 30 / 240, "{checked}");
}

#[test]
fn a_pattern_that_breaks_far_away_is_not_proved() {
    let far = json!({"ruleset": "-1, -2; -3 if n == 3000000000000"});
    assert_ne!(
        post("/v1/formula", &with(&far, json!({"claim": "n % 3 == 0"})))["claim"]["verdict"],
        "proved"
    );
    let reply = post("/v1/formula", &far);
    assert!(reply["proved"] == false || reply["losing"] != "n % 3 == 0", "{reply}");
    let (status, analysis) = call("/v1/analyze", Some(&with(&far, json!({"piles": 3_000_000_000_000_u64}))));
    assert!(status != 200 || analysis["status"] == "win", "{analysis}");
}

#[test]
fn open_problems_and_games_that_may_go_on_for_ever_are_not_proved() {
    for request in [
        json!({"ruleset": "grundy"}),
        json!({"ruleset": "n -> k, n-k for k in 1..(n-1)/2"}),
        json!({"takes": "squares"}),
        json!({"ruleset": "-k*k for k in 1..sqrt(n)"}),
        json!({"ruleset": "+1, -1; win if total == 0", "claim": "n % 2 == 0"}),
        json!({"ruleset": "+1", "claim": "n % 2 == 0"}),
        json!({"ruleset": "-1; -(6 / (n - 1000000)) if n > 900000"}),
    ] {
        let reply = post("/v1/formula", &request);
        assert!(
            reply["proved"] == false && reply["grundy"].is_null() && reply["claim"]["verdict"] != "proved",
            "{request}"
        );
    }
}
