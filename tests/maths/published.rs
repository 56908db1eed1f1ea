//! Results that others published, and faults that other solvers have shipped.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::descriptions::piles_after;
use crate::search::{items, numbers, with};
use crate::{get, post};

fn moves_without_leaves(reply: &Value) -> Value {
    items(&reply["winning_moves"])
        .iter()
        .map(|chosen| json!({"pile": chosen["pile"], "take": chosen["take"]}))
        .collect()
}

#[test]
fn every_published_case_holds_by_both_methods() {
    let cases: Vec<Value> = include_str!("../data/published.jsonl")
        .lines()
        .chain(include_str!("../data/classics.jsonl").lines())
        .map(|line| line.parse().expect("JSON"))
        .collect();
    assert!(cases.len() > 80);
    // The named games' positions are too large to search.
    let methods = |case: &Value| {
        ["auto", "graph"].into_iter().take(if case["position"]["ruleset"].is_null() { 2 } else { 1 })
    };
    for (case, method) in cases.iter().flat_map(|case| methods(case).map(move |method| (case, method))) {
        let source = &case["source"];
        if case["position"].is_object() {
            let reply = post("/v1/analyze", &with(&case["position"], json!({"method": method})));
            let reply = with(&reply, json!({"winning_moves": moves_without_leaves(&reply)}));
            assert_eq!(reply["status"], case["status"], "{source}");
            for field in
                ["winning_moves", "winning_move_count"].into_iter().filter(|&field| !case[field].is_null())
            {
                assert_eq!(reply[field], case[field], "{source}");
            }
        } else {
            let (field, count) = match (case.get("grundy"), case.get("losing")) {
                (Some(row), _) => ("grundy", items(row).len() as u64),
                (_, Some(losing)) => ("losing", numbers(losing).last().expect("a size") + 1),
                _ => ("period", 1),
            };
            let table = get("/v1/table", &with(&case["rules"], json!({"count": count, "method": method})));
            assert!(!case[field].is_null(), "{source}");
            assert_eq!(table[field], case[field], "{source}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn every_published_exam_answer_and_problem_holds() {
    let lines =
        include_str!("../data/exam.jsonl").lines().chain(include_str!("../data/problems.jsonl").lines());
    let cases: Vec<Value> = lines.map(|line| line.parse().expect("JSON")).collect();
    assert!(cases.len() > 300);
    for case in &cases {
        if case["survey"].is_object() {
            let answer = post("/v1/survey", &case["survey"])["answer"].take();
            let holds = match case["survey"]["pick"].as_str() {
                Some("any") => items(&case["answer"]).iter().all(|size| items(&answer).contains(size)),
                _ => answer == case["answer"],
            };
            assert!(holds, "{case}: {answer}");
            continue;
        }
        let reply = post("/v1/analyze", &case["position"]);
        assert_eq!(reply["status"], case["status"], "{case}");
        let after = |chosen| piles_after(&reply["position"], chosen);
        let found: BTreeSet<_> = items(&reply["winning_moves"]).iter().map(after).collect();
        let published = |field: &str| {
            case.get(field).map(|moves| items(moves).iter().map(numbers).collect::<BTreeSet<_>>())
        };
        assert!(published("winning").is_none_or(|all| all == found), "{case}: {found:?}");
        assert!(published("winning_includes").is_none_or(|some| some.is_subset(&found)), "{case}: {found:?}");
    }
}

#[test]
fn in_fort_boyard_exactly_1_5_9_13_17_lose_below_20() {
    let loses = |&size: &u64| {
        post("/v1/analyze", &json!({"piles": size, "m": 3, "convention": "misere"}))["status"] == "loss"
    };
    assert_eq!((0..20).filter(loses).collect::<Vec<_>>(), [1, 5, 9, 13, 17]);
}

#[test]
fn a_take_that_reaches_the_value_but_is_not_allowed_is_not_suggested() {
    let reply = post("/v1/analyze", &json!({"piles": 4, "takes": [2, 3]}));
    assert_eq!(moves_without_leaves(&reply), json!([{"pile": 1, "take": 3}]));
}

#[test]
fn a_move_that_raises_a_remainder_is_listed_too() {
    let reply = post("/v1/analyze", &json!({"piles": [4, 2], "m": 3}));
    assert_eq!(moves_without_leaves(&reply), json!([{"pile": 1, "take": 2}, {"pile": 2, "take": 2}]));
}

#[test]
fn the_period_is_the_least_not_a_multiple() {
    assert_eq!(get("/v1/table", &json!({"takes": [1, 3]}))["period"], json!({"start": 0, "length": 2}));
}

#[test]
fn a_grundy_value_is_not_the_size_of_the_pile() {
    let reply = post("/v1/analyze", &json!({"piles": 4, "takes": [1, 3]}));
    assert_eq!((&reply["grundy"], &reply["status"]), (&json!([0]), &json!("loss")));
}

#[test]
fn a_pile_of_two_billion_needs_no_table_of_that_size() {
    for method in ["congruence", "graph"] {
        let reply = post("/v1/analyze", &json!({"piles": 2_147_483_647, "m": 3, "method": method}));
        assert_eq!((&reply["status"], &reply["best_move"]["take"]), (&json!("win"), &json!(3)));
    }
}

#[test]
fn an_empty_pile_is_a_loss_in_normal_play_and_a_win_in_misere() {
    for (convention, status) in [("normal", "loss"), ("misere", "win")] {
        let reply = post("/v1/analyze", &json!({"piles": 0, "m": 3, "convention": convention}));
        assert_eq!(
            json!([reply["status"], reply["game_over"], reply["best_move"]]),
            json!([status, true, null])
        );
    }
}

#[test]
fn taking_the_last_object_wins_or_loses_by_the_convention() {
    for (convention, winner) in [("normal", "you"), ("misere", "service")] {
        let turn =
            json!({"position": {"piles": 1, "convention": convention}, "move": {"pile": 1, "take": 1}});
        assert_eq!(post("/v1/play", &turn)["winner"], winner);
    }
}

#[test]
fn each_of_several_winning_moves_is_marked_right() {
    for pile in 1..=3 {
        let submission =
            json!({"position": {"piles": [7, 11, 13]}, "answer": {"move": {"pile": pile, "take": 1}}});
        assert_eq!(post("/v1/grade", &submission)["correct"], true);
    }
}
