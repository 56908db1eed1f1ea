//! The part `formula`: a pupil's rule for which starts lose.

use serde_json::{Value, json};

use crate::search::items;
use crate::{SERVICE, call, post};

fn mark(position: &Value, answer: &str) -> Value {
    post("/v1/grade", &json!({"position": position, "answer": {"formula": answer}}))["parts"]["formula"]
        .clone()
}

#[test]
fn a_rule_is_right_if_proved_wrong_if_refuted_and_else_left_for_review() {
    let (bachet, boyard) = (json!({"piles": 20, "m": 2}), json!({"piles": 20, "ruleset": "fort_boyard"}));
    let (nim, three) = (json!({"piles": [3, 5]}), json!({"piles": [3, 5, 7]}));
    let divide = json!({"piles": [3, 4], "ruleset": "a, b -> k, a-k for k in 1..a-1"});
    let (singly, digits) =
        (json!({"piles": [3, 4], "m": 1}), json!({"piles": 20, "ruleset": "-k for k in digits(n)"}));
    let doubling = json!({"piles": 9, "ruleset": "let m = pile1 - 1; -k for k in 1..min(n, m) set m = k"});
    let race = json!({"piles": 9, "ruleset": "+1, +2; win if total >= 30"});
    let to_100 = json!({"piles": 9, "ruleset": "+k for k in 1..10; win if total >= 100"});
    let two_or_three = json!({"piles": 9, "takes": [2, 3]});
    for (position, verdict, answers) in [
        (
            &bachet,
            "correct",
            &[
                "multiples of 3",
                "n % 3 == 0",
                "n % 3 = 0.",
                "3, 6, 9, …",
                "3k",
                "кратные 3",
                "chia hết cho 3",
            ][..],
        ),
        (
            &bachet,
            "wrong",
            &["multiples of 6", "3n+1", "odd", "none", "not multiples of 3", "n % 3 == 0 and n < 10^12"],
        ),
        (
            &bachet,
            "unreadable",
            &["3, 6, 9", "3, 6, …, 18", "the red ones", "6 / (n - 1) < 0", "n*n % 3 == 0"],
        ),
        (&boyard, "correct", &["4n+1", "one more than a multiple of 4"]),
        (
            &nim,
            "correct",
            &[
                "equal piles",
                "the two piles are equal",
                "a = b",
                "x == y",
                "nim sum is 0",
                "кучи равны",
                "hai đống bằng nhau",
            ],
        ),
        (
            &nim,
            "wrong",
            &["both odd", "the total is even", "same parity", "the piles are not equal", "both odd or equal"],
        ),
        (&nim, "unreadable", &["odd", "both odd or even"]),
        (
            &three,
            "correct",
            &["xor(a, b, c) == 0", "the nim-sum equals zero", "ним-сумма равна 0", "tổng digit bằng 0"],
        ),
        (&three, "wrong", &["all equal"]),
        (
            &divide,
            "correct",
            &[
                "both odd",
                "Both piles are odd.",
                "when both numbers are odd",
                "обе кучи нечётные",
                "cả hai đống đều lẻ",
            ],
        ),
        (&divide, "wrong", &["both even", "equal piles", "each pile is a multiple of 3"]),
        (&singly, "correct", &["the total is even", "even sum", "same parity", "сумма чётная", "tổng chẵn"]),
        (&doubling, "correct", &["powers of 2", "степени 2", "is_power(n, 2)"]),
        (&digits, "unreadable", &["multiples of 10"]),
        (&digits, "wrong", &["multiples of 5"]),
        (&race, "correct", &["multiples of 3"]),
        (&race, "wrong", &["3k+1", "multiples of 3 except 27"]),
        (&to_100, "correct", &["n % 11 == 1", "1, 12, 23, ..., 89"]),
        (&to_100, "wrong", &["multiples of 11", "n % 11 == 1 and n < 89"]),
        // A pile of 1 has no move, so a rule may leave it out.
        (&two_or_three, "correct", &["5k or 5k+1", "n % 5 in (0, 1) and n > 1"]),
        (&two_or_three, "wrong", &["n % 5 in (0, 1) and n > 5", "5k"]),
    ] {
        for answer in answers {
            assert_eq!(mark(position, answer)["verdict"], verdict, "{position}: {answer}");
        }
    }
    assert_eq!(
        mark(&bachet, "multiples of 6")["feedback"],
        "Not right. It leaves out 3, where the player to move loses."
    );
}

#[test]
fn a_homework_asks_for_a_formula_only_where_it_has_a_key() {
    let order = |ruleset| json!({"seed": "why", "pupils": 2, "key": true, "questions": [{"ruleset": ruleset, "pile_count": 2, "ask": ["formula"]}]});
    let homework = post("/v1/homework", &order("a, b -> k, a-k for k in 1..a-1"));
    assert!(homework.to_string().contains("a % 2 == 1 and b % 2 == 1"), "{homework}");
    assert_eq!(call("/v1/homework", Some(&order("wythoff"))).1["field"], "questions[0].ask");
}

#[test]
fn a_sheets_formula_column_counts_only_on_request() {
    let scores = |query: &str, header: &str| {
        let sheet = format!("name,status,{header}\nA,win,multiples of 4\nB,win,multiples of 3\n");
        let reply = SERVICE.call(&format!("/v1/grade/sheet?format=json&{query}"), Some(sheet.as_bytes())).1;
        let reply: Value = serde_json::from_slice(&reply).expect("JSON");
        json!(Vec::from_iter(items(&reply["results"]).iter().map(|row| &row["score"])))
    };
    assert_eq!(scores("piles=9&m=3", "formula"), json!([1.0, 1.0]));
    assert_eq!(scores("piles=9&m=3&weights=status:1,formula:1", "formula"), json!([1.0, 0.5]));
    assert_eq!(scores("piles=9&m=3&status_column=status&formula_column=Rule", "Rule"), json!([1.0, 0.5]));
}

#[test]
fn a_claim_takes_the_same_words() {
    let ask = |claim: &str| {
        call(
            "/v1/formula",
            Some(&json!({"ruleset": "-1; a, b -> a-1, b-1", "pile_count": 2, "claim": claim})),
        )
        .1
    };
    for claim in ["both even", "первый выигрывает, если хотя бы одна куча нечётная", "cả hai đều chẵn"]
    {
        assert_eq!(ask(claim)["claim"]["verdict"], "proved", "{claim}");
    }
    assert_eq!(
        ask("the total is even")["claim"]["counterexample"],
        json!({"piles": [1, 1], "status": "win"})
    );

    let refusal = ask("the red ones");
    assert_eq!((&refusal["code"], &refusal["field"]), (&json!("invalid_field"), &json!("claim")));
    assert!(refusal["detail"].to_string().contains("could not be read as a rule"), "{refusal}");
}

#[test]
#[ignore = "slow"]
fn costly_rules_are_left_for_review_and_the_rest_of_the_class_is_marked() {
    let costly = (0..60).map(|slack| format!("n%4==0 and sum(k for k in 1..n)>=-{slack}"));
    let answers = costly.chain(["multiples of 4", "n % 4 == 1", "4k, 4k+1"].map(String::from));
    let submissions: Vec<Value> = answers.map(|answer| json!({"answer": {"formula": answer}})).collect();
    let marks =
        post("/v1/grade/batch", &json!({"position": {"piles": 9, "m": 3}, "submissions": submissions}));
    let verdicts: Vec<&Value> =
        items(&marks["results"]).iter().map(|row| &row["parts"]["formula"]["verdict"]).collect();
    assert!(verdicts[..60].iter().all(|&verdict| verdict == "unreadable"));
    assert_eq!(verdicts[60..], ["correct", "wrong", "wrong"]);
}
