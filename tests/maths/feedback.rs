//! Feedback points at the first slip, and does not give the answer.

use serde_json::{Value, json};

use crate::search::with;
use crate::{LANGUAGES, post};

fn assert_feedback(question: &Value, part: &str, answer: &str, expected: [&str; 3], hidden: &str) {
    for (lang, expected) in LANGUAGES.into_iter().zip(expected) {
        let reply = post("/v1/grade", &with(question, json!({"answer": {part: answer}, "lang": lang})));
        let (verdict, feedback) =
            (&reply["parts"][part]["verdict"], reply["parts"][part]["feedback"].to_string());
        assert!(verdict == "wrong" && feedback.contains(expected) && !feedback.contains(hidden), "{reply}");
    }
}

#[test]
fn one_wrong_item_in_a_list_is_pointed_out() {
    let question = json!({"position": {"piles": 11, "takes": [1, 3, 4]}});
    assert_feedback(
        &question,
        "grundy_values",
        "0 1 0 1 2 1 2 0 1 0 1 2",
        ["value of size 5.", "для кучи 5.", "của đống 5."],
        "3",
    );
    assert_feedback(
        &question,
        "grundy_values",
        "0 1 0 1 2",
        ["from 0 to 11", "от 0 до 11", "từ 0 đến 11"],
        "3",
    );
    assert_feedback(&question, "losing_sizes", "2, 7, 10", ["right up to 7", "До 7", "cho đến 7"], "9");
    let nim = json!({"position": {"piles": [3, 5, 7]}});
    assert_feedback(
        &nim,
        "winning_moves",
        "take 1 from pile 1; take 2 from pile 2",
        ["Move 2 in", "Ход номер 2", "Nước thứ 2"],
        "3",
    );
    assert_feedback(
        &nim,
        "winning_moves",
        "take 1 from pile 1",
        ["is missing", "не хватает", "còn thiếu"],
        "3",
    );
}

#[test]
fn an_answer_of_one_number_is_told_what_is_wrong_with_that_number() {
    // 31 and 34 fit.
    let survey = json!({"ruleset": "+1, *2; win if total >= 77", "piles": "7,1..69", "outcome": "win", "length": 3, "pick": "least"});
    let question = json!({"survey": survey});
    assert_feedback(
        &question,
        "starts",
        "30",
        ["30 does not meet", "30 не удовлетворяет", "30 không thỏa mãn"],
        "31",
    );
    assert_feedback(
        &question,
        "starts",
        "34",
        ["34 meets the condition", "34 удовлетворяет", "34 thỏa mãn"],
        "31",
    );
}

#[test]
fn a_race_is_worked_backwards_and_not_upwards() {
    let race = json!({"position": {"ruleset": "+k for k in 1..10; win if total >= 100", "piles": 0}});
    assert_feedback(&race, "status", "loss", ["work backwards", "с конца", "ngược lại"], "upwards");
}
