//! Answers as students type them.

use fastrand::Rng;
use serde_json::{Value, json};
use unicode_normalization::UnicodeNormalization;

use crate::{SERVICE, post};

const VERDICTS: [&str; 4] = ["correct", "wrong", "unreadable", "missing"];

#[test]
fn each_listed_form_gets_its_verdict_composed_or_decomposed() {
    for line in include_str!("../data/typed-answers.jsonl")
        .lines()
        .flat_map(|line| [line.to_owned(), line.nfd().collect()])
    {
        let case: Value = line.parse().expect("JSON");
        let part = case["part"].as_str().expect("a part");
        for verdict in VERDICTS {
            for answer in case[verdict].as_array().into_iter().flatten() {
                let grade =
                    post("/v1/grade", &json!({"position": case["position"], "answer": {part: answer}}));
                assert_eq!(grade["parts"][part]["verdict"], verdict, "{part}: {answer}");
            }
        }
    }
}

#[test]
fn whatever_is_typed_gets_a_verdict() {
    let pieces: Vec<&str> = "take|pile|from|win|not|none|взять|из|кучи|đống|thắng|0|1|7|18446744073709551616|0b|e|.|,|;|(|)|[|]|-|\"|\\|\0|\n| |\u{301}|İ|🎲".split('|').collect();
    let mut random = Rng::with_seed(19);
    for _ in 0..20_000 {
        let text: String = (0..random.usize(..8))
            .map(|_| {
                if random.u8(..9) == 0 {
                    random.char(..).to_string()
                } else {
                    pieces[random.usize(..pieces.len())].to_owned()
                }
            })
            .collect();
        let answer = json!({"status": text, "move": text, "winning_moves": [text], "nim_sum": text, "losing_sizes": text});
        let grade =
            post("/v1/grade", &json!({"position": {"piles": 7, "m": 3}, "answer": answer, "reveal": true}));
        let parts = grade["parts"].as_object().expect("parts");
        assert!(
            parts.len() == 5
                && parts.values().all(|part| VERDICTS.iter().any(|&verdict| part["verdict"] == verdict)),
            "{grade}"
        );
    }
}

#[test]
fn even_json_that_no_string_can_hold_gets_a_verdict() {
    for answer in [
        r#""\ud800""#.to_owned(),
        "1e999".to_owned(),
        "[".repeat(5_000) + &"]".repeat(5_000),
        format!("\"{}\"", "win ".repeat(9_000)),
    ] {
        let (status, grade) = SERVICE.call(
            "/v1/grade",
            Some(format!(r#"{{"position": {{"piles": 1}}, "answer": {{"status": {answer}}}}}"#).as_bytes()),
        );
        assert_eq!(status, 200);
        assert!(String::from_utf8_lossy(&grade).contains(r#""verdict":"unreadable""#));
    }
}
