//! A right answer is never marked wrong, however its game and its words go.

use fastrand::Rng;
use serde_json::{Value, json};

use crate::search::{items, numbers, with};
use crate::{call, post};

fn verdict(question: &Value, part: &str, answer: &Value) -> String {
    let mut asked = json!({"answer": {part: answer}});
    let subject = if question["survey"].is_object() { "survey" } else { "position" };
    asked[subject] = question[subject].clone();
    post("/v1/grade", &asked)["parts"][part]["verdict"].as_str().expect("a verdict").to_owned()
}

fn fits(label: &str, verdict: &str) -> bool {
    match label {
        "correct" => verdict == "correct",
        "for_review" => verdict != "wrong",
        _ => verdict != "correct",
    }
}

#[test]
fn every_labelled_answer_gets_a_verdict_that_fits_its_label() {
    let lines = include_str!("../data/third-pupils-answers.jsonl")
        .lines()
        .chain(include_str!("../data/answers-in-other-games.jsonl").lines());
    let (mut faults, mut count) = (Vec::new(), 0);
    for case in lines.map(|line| line.parse::<Value>().expect("JSON")) {
        let listed = ["correct", "for_review", "no_credit"].into_iter().flat_map(|label| {
            case[label].as_array().into_iter().flatten().map(move |answer| (label, answer))
        });
        for (label, answer) in listed.chain(case["label"].as_str().map(|label| (label, &case["answer"]))) {
            let found = verdict(&case, case["part"].as_str().expect("a part"), answer);
            faults
                .extend((!fits(label, &found)).then(|| format!("{answer} is {found}, but labelled {label}")));
            count += 1;
        }
    }
    assert!(faults.is_empty() && count > 400, "{faults:#?}");
}

#[test]
fn what_has_no_one_reading_is_left_to_a_person() {
    let race =
        |pile: u64| json!({"position": {"ruleset": "+k for k in 1..10; win if total >= 100", "piles": pile}});
    let exam = json!({"survey": {"ruleset": "+1, *2; win if total >= 77", "piles": "7,1..69", "outcome": "win", "length": 3}});
    for (question, part, answer, expected) in [
        // From 2, adding 10 wins, and moving to 10 does not.
        (race(2), "move", "10", "unreadable"),
        // From 0 both readings are one move. From 7, moving to 12 wins, as it did before adding was read.
        (race(7), "move", "12", "correct"),
        (json!({"position": {"ruleset": "kayles", "piles": 8}}), "move", "take 2", "unreadable"),
        (json!({"position": {"piles": [1, 1, 2]}}), "move", "take 2 or pile 3", "unreadable"),
        (json!({"position": {"piles": 7, "m": 2}}), "losing_sizes", "0, 3, 6, x", "unreadable"),
        (json!({"position": {"piles": 7, "m": 2}}), "losing_sizes", "0, x, 3, 6", "unreadable"),
        (exam.clone(), "starts", "3134", "correct"),
        (exam.clone(), "starts", "3135", "wrong"),
        (exam.clone(), "starts", "131", "unreadable"),
        (exam, "starts", "99999", "unreadable"),
    ] {
        assert_eq!(verdict(&question, part, &json!(answer)), expected, "{answer}");
    }
}

#[test]
fn a_turn_and_a_review_take_the_piles_in_any_order() {
    for (position, to, meant) in [
        (json!({"ruleset": "kayles", "piles": [8, 6, 9]}), json!([1, 6, 6, 8]), json!([8, 6, 1, 6])),
        (json!({"ruleset": "kayles", "piles": [2, 6, 9]}), json!([9, 6]), json!([0, 6, 9])),
        // That very order is another legal move.
        (json!({"ruleset": "wythoff", "piles": [7, 10]}), json!([7, 4]), json!([7, 4])),
    ] {
        assert_eq!(
            post("/v1/play", &json!({"position": position, "move": {"to": to}}))["your_move"]["to"],
            meant
        );
        post("/v1/review", &json!({"position": position, "moves": [{"to": to}]}));
    }
    let in_order =
        json!({"position": {"ruleset": "staircase", "piles": [0, 3, 4]}, "move": {"to": [4, 2, 1]}});
    assert_eq!(call("/v1/play", Some(&in_order)).1["code"], "illegal_move");
}

#[test]
fn no_winning_move_is_marked_wrong_in_any_order_of_its_piles() {
    let (mut random, mut count) = (Rng::with_seed(22), 0);
    let families = [
        (json!({}), 1..=6),
        (json!({"takes": [1, 3, 4]}), 1..=4),
        (json!({"ruleset": "kayles"}), 1..=6),
        (json!({"ruleset": "grundy"}), 1..=5),
        (json!({"ruleset": "0.137"}), 1..=4),
        (json!({"ruleset": "lasker"}), 1..=5),
        (json!({"ruleset": "wythoff"}), 2..=2),
        (json!({"ruleset": "euclid"}), 2..=2),
        (json!({"ruleset": "fibonacci_nim"}), 1..=1),
        (json!({"ruleset": "moore(2)"}), 3..=6),
        (json!({"ruleset": "staircase"}), 3..=4),
        (json!({"ruleset": "+1, *2; win if total >= 40"}), 1..=2),
        (json!({"ruleset": "a, b -> a-2, b-1"}), 2..=4),
        (json!({"ruleset": "a, b -> abs(a-b); -1"}), 2..=3),
        (json!({"ruleset": "-k for k in 1..n; [a, b] -> [a-k, b-2*k] for k in 1..a"}), 2..=2),
    ];
    for (rules, pile_counts) in families.iter().cycle().take(25 * families.len()) {
        let piles: Vec<u64> = (0..random.usize(pile_counts.clone())).map(|_| random.u64(1..10)).collect();
        let question = json!({"position": with(rules, json!({"piles": piles}))});
        let analysis = post("/v1/analyze", &with(&question["position"], json!({"explain": false})));
        let order_matters =
            rules["ruleset"].as_str().is_some_and(|rules| rules == "staircase" || rules.contains('['));
        let written = |chosen: &Value| match chosen["pile"].as_u64() {
            Some(pile) if chosen["to"].is_null() => format!("take {} from pile {pile}", chosen["take"]),
            _ => {
                let mut left = numbers(&chosen["to"]);
                if !order_matters {
                    random.shuffle(&mut left);
                }
                let list = left.iter().map(u64::to_string).collect::<Vec<_>>().join(", ");
                [format!("-> {list}"), format!("→ ({list})")][random.usize(..2)].clone()
            }
        };
        let typed: Vec<String> = items(&analysis["winning_moves"]).iter().map(written).collect();
        for answer in &typed {
            assert_eq!(verdict(&question, "move", &json!(answer)), "correct", "{question}: {answer}");
            count += 1;
        }
        // Shuffled, one move may have become another, and then the list does lack a move.
        let mut left: Vec<String> =
            typed.iter().map(|text| text.replace(['→', '-', '>', '(', ')'], "")).collect();
        left.sort_unstable();
        if analysis["winning_moves_complete"] == true
            && !typed.is_empty()
            && left.windows(2).all(|pair| pair[0] != pair[1])
        {
            assert_ne!(
                verdict(&question, "winning_moves", &json!(typed.join("; "))),
                "wrong",
                "{question}: {typed:?}"
            );
        }
    }
    assert!(count > 400, "{count}");
}
