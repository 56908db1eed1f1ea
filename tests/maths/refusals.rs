//! A refusal names the limit that was met, and what would help in that game.

use serde_json::json;

use crate::search::with;
use crate::{LANGUAGES, call};

#[test]
#[ignore = "slow"]
fn only_a_game_that_grows_without_end_is_advised_to_have_one() {
    for (position, limit, advice) in [
        (
            json!({"ruleset": "-k for k in divisors(n) if k < n; win if total == 1", "piles": [720_720, 720_720, 55_440]}),
            ["than a search can hold. That limit is 2500000.", "вмещает перебор", "phép duyệt"],
            ["Use fewer piles", "меньше куч", "ít đống hơn"],
        ),
        (
            json!({"ruleset": "*2, *3", "piles": 1}),
            ["passes 2^63", "больше 2^63", "vượt quá 2^63"],
            ["Add an end", "условие окончания", "điều kiện kết thúc"],
        ),
    ] {
        for (index, lang) in LANGUAGES.into_iter().enumerate() {
            let (_, reply) = call("/v1/analyze", Some(&with(&position, json!({"lang": lang}))));
            let message = reply["message"].to_string();
            assert!(message.contains(limit[index]) && message.contains(advice[index]), "{reply}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn a_game_whose_growth_has_a_guard_is_not_said_to_grow_for_ever() {
    let ruleset = "+k for k in 1..largest if i < pile_count and n+k < pile(i+1)";
    let piles = [1, 20, 40, 60, 80, 100, 120, 140];
    let (_, reply) =
        call("/v1/analyze", Some(&json!({"ruleset": ruleset, "piles": piles, "convention": "misere"})));
    assert!(reply["detail"].to_string().ends_with("Use fewer piles, or smaller ones.\""), "{reply}");
}
