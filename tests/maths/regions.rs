//! Proofs inside a region that play cannot leave.

use serde_json::json;

use crate::any_game::{Solution, State, Turn};
use crate::search::with;
use crate::{cases_of_sums, post};

const NEAR_WYTHOFF: &str =
    "-k for k in 1..n; [a, b] -> [a-k, b-j] for k in 1..a for j in 1..b if abs(k-j) < 3";

fn near_wythoff((piles, _): &State) -> Option<Turn> {
    let [a, b] = piles[..] else { return None };
    let takes = (0..=a).flat_map(|k| (0..=b).map(move |j| (k, j)));
    let legal = takes.filter(|&(k, j)| k + j > 0 && (k == 0 || j == 0 || (k - j).abs() < 3));
    Some(Turn::Moves(legal.map(|(k, j)| (vec![a - k, b - j], Vec::new())).collect()))
}

#[test]
#[ignore = "slow"]
fn nine_in_ten_games_of_the_benchmark_are_proved_in_their_region() {
    let cases = cases_of_sums("within");
    let unproved: Vec<_> =
        cases.iter().filter(|case| post("/v1/formula", &case["formula"])["proved"] != true).collect();
    assert!(unproved.len() <= cases.len() / 10, "{unproved:?}");
}

#[test]
fn a_position_with_a_small_pile_is_answered_at_any_size_and_as_a_plain_search_has_it() {
    let reply = post("/v1/analyze", &json!({"ruleset": NEAR_WYTHOFF, "piles": [10_u64.pow(12), 2]}));
    let solution =
        Solution::of(&[(vec![30, 2], Vec::new())], false, 1_000, near_wythoff).expect("a small game");
    let after: Vec<i64> = serde_json::from_value(reply["best_move"]["to"].clone()).expect("piles");
    assert_eq!(solution.verdict(&(after, Vec::new())).0, "loss");

    let losses = solution.moves.keys().filter(|state| solution.verdict(state).0 == "loss");
    let claim: Vec<String> =
        losses.map(|(piles, _)| format!("a == {} and b == {}", piles[0], piles[1])).collect();
    let asked = json!({"ruleset": NEAR_WYTHOFF, "pile_count": 2, "where": "b <= 2"});
    let reply = post("/v1/formula", &with(&asked, json!({"claim": claim.join(" or ")})));
    assert_eq!(json!([reply["proved"], reply["claim"]["verdict"]]), json!([true, "proved"]));
}

#[test]
fn a_region_that_play_can_leave_proves_nothing() {
    let asked = json!({"ruleset": NEAR_WYTHOFF, "pile_count": 2, "where": "b == 2"});
    assert_eq!(post("/v1/formula", &asked)["proved"], false);
}
