//! `/v1/describe`

use serde_json::{Value, json};

use crate::any_game::part_of;
use crate::post;

fn described(asked: Value) -> Value {
    post("/v1/describe", &asked)
}

#[test]
fn the_starts_are_those_at_which_the_game_is_not_yet_over() {
    for (ruleset, piles, starts, has_an_end) in [
        ("+1, *2; win if pile1 + pile2 >= 231", json!([17, 5]), "17,1..213", true),
        ("+1, *2; win if product >= 455", json!([5, 5]), "5,1..90", true),
        ("+1, *2; win if pile1 >= 129", json!(null), "1..128", true),
        ("+1, *2; lose if total > 60; win if total >= 36", json!(70), "1..35", true),
        ("+1; win if total == 32 or total > 50", json!(1), "1..50", true),
        ("+1, *2; win if total >= 10^18", json!(1), "1..999999999999999999", true),
        ("+1, -1; win if total < 1000 or total > 1500", json!(1), "1000..1500", true),
        // Four moves take at most 200, which leaves a pile of under 30 with no move; or they divide by at most 81.
        ("-30, -50; win if total <= 10", json!(60), "11..229", false),
        ("-2, -5, /3; win if total <= 19", json!(65), "20..1619", false),
        ("-1, /2; win if total <= 20", json!([10, 30]), "10,11..175", false),
        ("+1, *2; win if total == 20", json!(3), "1..19", false),
        ("-100", json!(3), "1..499", false),
        ("kayles", json!(3), "1..40", false),
        ("nim", json!([3, 4]), "3,1..40", false),
    ] {
        let reply = described(json!({"ruleset": ruleset, "piles": piles}));
        assert_eq!(reply["starts"], starts, "{ruleset}");
        assert_eq!(reply.get("starts_note").is_none(), has_an_end, "{ruleset}");
    }
    assert_eq!(described(json!({"ruleset": "wythoff"}))["starts"], Value::Null);
    let over = described(json!({"ruleset": "+1; win if total >= 9", "piles": [9, 1]}));
    assert!(over["starts"].is_null() && over["why_over"].is_string(), "{over}");
}

#[test]
fn the_facts_of_a_game_come_from_its_model() {
    for (asked, facts) in [
        (
            json!({"m": 3}),
            json!({"pile_count": null, "order_matters": false, "convention_matters": true, "rows": false}),
        ),
        (json!({"m": [3, 4]}), json!({"pile_count": 2, "order_matters": true})),
        (
            json!({"ruleset": "wythoff"}),
            json!({"pile_count": 2, "fewest_piles": 2, "roles": false, "memory": []}),
        ),
        (json!({"ruleset": "kayles"}), json!({"rows": true})),
        (json!({"ruleset": "grundy"}), json!({"rows": false})),
        (json!({"ruleset": ["kayles", "nim"]}), json!({"pile_count": 2, "memory": []})),
        (json!({"ruleset": "fibonacci_nim"}), json!({"memory": ["limit"]})),
        (
            json!({"ruleset": "a, b -> a+b"}),
            json!({"pile_count": null, "fewest_piles": 2, "has_end_clause": false}),
        ),
        (json!({"ruleset": "[a, b] -> [a-1, b+1]"}), json!({"pile_count": 2, "order_matters": true})),
        (
            json!({"ruleset": "LET Last = 0; first: -1 set last = 1; second: -2"}),
            json!({"roles": true, "memory": ["last"]}),
        ),
        (json!({"ruleset": "-2; win if total == 0"}), json!({"convention_matters": true})),
        (
            json!({"ruleset": "+1, *2; win if total >= 77"}),
            json!({"convention_matters": false, "uses_total": true, "in_play": "not (total >= 77)"}),
        ),
    ] {
        assert_eq!(part_of(&described(asked.clone()), &facts), facts, "{asked}");
    }
}

#[test]
fn the_rules_are_told_even_where_the_game_is_too_large_to_solve() {
    let reply = described(json!({"takes": "squares", "piles": "10^18", "lang": "ru"}));
    assert!(reply["rules"].as_str().is_some_and(|rules| rules.contains("1, 4, 9")), "{reply}");
}
