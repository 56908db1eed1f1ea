//! Questions of a chosen length, and questions with fixed piles.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::search::{Search, items, numbers, with};
use crate::{call, post};

fn order(question: &Value) -> Value {
    json!({"seed": "puzzles", "pupils": 12, "key": true, "questions": [question]})
}

fn drawn(question: &Value) -> Vec<Vec<u64>> {
    let homework = post("/v1/homework", &order(question));
    items(&homework["pupils"])
        .iter()
        .map(|pupil| numbers(&pupil["questions"][0]["position"]["piles"]))
        .collect()
}

#[test]
fn every_drawn_position_has_the_length_that_is_asked() {
    for (rules, pile_count, length, lengths) in [
        (json!({"m": 3}), 1, json!("3..9"), 3..=9),
        (json!({"takes": [1, 3, 4], "convention": "misere"}), 2, json!(6), 6..=6),
        (json!({}), 3, json!("5..6"), 5..=6),
    ] {
        let mut search = Search::new(&rules);
        let all = drawn(&with(&rules, json!({"pile_count": pile_count, "max_size": 18, "length": length})));
        assert!(all.iter().all(|piles| lengths.contains(&search.verdict(piles).length)), "{rules}: {all:?}");
        assert!(BTreeSet::from_iter(&all).len() > 8, "{rules}: {all:?}");
    }
    // The answers of task 20 in the demonstration paper of 2023.
    let race = json!({"ruleset": "+1, *2; win if total >= 129", "max_size": 128, "length": 3});
    assert_eq!(BTreeSet::from_iter(drawn(&race)), BTreeSet::from([vec![32], vec![63]]));
}

#[test]
fn fixed_piles_are_the_same_for_all_and_get_no_warning() {
    let book = json!({"piles": [12, 19, 27], "ask": ["nim_sum", "move"]});
    assert!(drawn(&book).iter().all(|piles| piles == &[12, 19, 27]));
    let homework = post("/v1/homework", &order(&book));
    assert_eq!(homework["warnings"], json!([]));
    let link = &homework["pupils"][3]["link"];
    let work = post(
        "/v1/homework/answer",
        &json!({"link": link, "answers": [{"nim_sum": "4", "move": "4 from pile 1"}]}),
    );
    let marks = post("/v1/homework/mark", &json!({"homework": order(&book), "hand_ins": work["hand_in"]}));
    assert!(items(&marks["results"]).iter().any(|result| result["score"] == 1.0), "{marks}");
}

#[test]
fn the_length_and_the_piles_count_in_the_code() {
    let questions =
        [json!({}), json!({"length": 3}), json!({"length": 5}), json!({"piles": 7}), json!({"piles": 9})];
    let code =
        |question: &Value| post("/v1/homework", &order(&with(question, json!({"m": 3}))))["code"].to_string();
    assert_eq!(BTreeSet::from_iter(questions.iter().map(code)).len(), questions.len());
}

#[test]
fn what_cannot_be_set_is_refused_with_its_field() {
    for (question, code, field) in [
        (json!({"m": 3, "length": 3, "status": "loss"}), "no_such_position", "length"),
        (json!({"m": 3, "piles": 0}), "no_such_position", "piles"),
        (json!({"ruleset": "-1 if n > 8; +1 if n == 8", "piles": 9}), "no_such_position", "piles"),
        (json!({"m": 3, "piles": "1..9"}), "invalid_field", "piles"),
        (json!({"m": 3, "piles": 9, "length": 3}), "invalid_field", "length"),
        (json!({"m": 3, "piles": 9, "max_size": 30}), "invalid_field", "max_size"),
        (json!({"piles": vec![1; 21]}), "beyond_limits", "piles"),
        (json!({"exam": "one_pile", "length": 3}), "invalid_field", "length"),
    ] {
        let reply = call("/v1/homework", Some(&order(&question))).1;
        assert_eq!(
            (&reply["code"], &reply["field"]),
            (&json!(code), &json!(format!("questions[0].{field}")))
        );
    }
}
