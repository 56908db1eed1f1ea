//! `/v1/homework`: the draw, and the way from its key to full marks.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::any_game::{Solution, Turn};
use crate::search::{items, with};
use crate::{SERVICE, call, post};

pub fn file(target: &str, body: &[u8]) -> Vec<u8> {
    let (status, reply) = SERVICE.call(target, Some(body));
    assert_eq!(status, 200, "{target}: {}", String::from_utf8_lossy(&reply));
    reply
}

pub fn homework_as(options: &str, order: &Value) -> Vec<u8> {
    file(&format!("/v1/homework?{options}"), order.to_string().as_bytes())
}

pub fn marks(sheet: &[u8]) -> Value {
    serde_json::from_slice(&file("/v1/grade/sheet?format=json", sheet)).expect("JSON")
}

/// Every part, and every kind of game.
pub fn everything() -> Value {
    serde_json::from_str(include_str!("../data/homework-of-everything.json")).expect("JSON")
}

#[test]
fn seeds_give_the_homework_of_every_format() {
    for line in [
        include_str!("../data/homework-v1.jsonl"),
        include_str!("../data/homework-v2.jsonl"),
        include_str!("../data/homework-v2-sums.jsonl"),
        include_str!("../data/homework-v2-lengths.jsonl"),
        include_str!("../data/homework-v3.jsonl"),
    ]
    .concat()
    .lines()
    {
        let case: Value = line.parse().expect("JSON");
        let drawn = |question: &Value| {
            if question["survey"].is_null() {
                question["position"]["piles"].clone()
            } else {
                json!([question["survey"]["piles"], question["survey"]["ruleset"]])
            }
        };
        let homework = post("/v1/homework", &case["request"]);
        assert!(case["code"].is_null() || case["code"] == homework["code"], "{}", case["request"]);
        let pupils = homework["pupils"].clone();
        let drawn: Vec<Vec<Value>> = items(&pupils)
            .iter()
            .map(|pupil| items(&pupil["questions"]).iter().map(drawn).collect())
            .collect();
        assert_eq!(json!(drawn), case["drawn"], "{}", case["request"]);
    }
}

#[test]
fn a_key_in_json_earns_full_marks() {
    let homework = post("/v1/homework", &with(&everything(), json!({"key": true})));
    for question in items(&homework["pupils"]).iter().flat_map(|pupil| items(&pupil["questions"])) {
        let grade = post(
            "/v1/grade",
            &json!({"position": question["position"], "survey": question["survey"], "answer": question["answer"]}),
        );
        assert_eq!(
            json!([grade["score"], grade["parts"].as_object().map(|parts| parts.len())]),
            json!([1.0, items(&question["ask"]).len()]),
            "{question}\n{grade}"
        );
    }
    assert!(!String::from_utf8_lossy(&homework_as("", &everything())).contains("\"answer\""));
}

#[test]
#[ignore = "slow"]
fn a_key_as_a_sheet_earns_full_marks_and_a_blank_one_none() {
    for options in [
        "format=csv",
        "format=csv&separator=semicolon&lang=ru",
        "format=csv&separator=tab&lang=vi",
        "format=xlsx&lang=ru",
    ] {
        for (key, score) in [(true, 1.0), (false, 0.0)] {
            let sheet = homework_as(&format!("{options}&key={key}"), &everything());
            let marked = marks(&sheet);
            for question in items(&marked["results"]).iter().flat_map(|result| items(&result["questions"])) {
                assert_eq!(question["score"], score, "{options}: {question}");
            }
            assert_eq!(
                json!([marked["summary"]["graded"], marked["summary"]["mean_score"]]),
                json!([12, score])
            );
            let once = file("/v1/grade/sheet", &sheet);
            assert!(file("/v1/grade/sheet", &once) == once, "{options}: marking again changes nothing");
        }
    }
}

#[test]
fn a_wrong_answer_loses_exactly_its_points() {
    let order = with(&everything(), json!({"key": true, "pupils": 1}));
    let sheet = homework_as("format=csv", &order);
    let rows: Vec<Vec<String>> = csv::ReaderBuilder::new()
        .has_headers(false)
        .from_reader(&sheet[..])
        .deserialize()
        .map(|row| row.expect("a row"))
        .collect();
    let questions = post("/v1/homework", &order)["pupils"][0]["questions"].clone();
    let points = |question: &Value| question["points"].as_f64().expect("points");
    let whole: f64 = items(&questions).iter().map(points).sum();
    let (mut spoilt, mut totals) = (csv::Writer::from_writer(Vec::new()), Vec::new());
    spoilt.write_record(&rows[0]).expect("a header");
    for (question, number) in items(&questions).iter().zip(1..) {
        for part in items(&question["ask"]).iter().filter_map(Value::as_str) {
            let mut row = rows[1].clone();
            let cell = &mut row
                [rows[0].iter().position(|header| *header == format!("q{number}_{part}")).expect("a column")];
            *cell = match &**cell {
                "win" => "loss",
                "loss" => "win",
                _ => "9999",
            }
            .to_owned();
            spoilt.write_record(row).expect("a row");
            totals.push(whole - points(question) / items(&question["ask"]).len() as f64);
        }
    }
    let marked = marks(&spoilt.into_inner().expect("a sheet"));
    assert_eq!(items(&marked["results"]).len(), totals.len());
    for (result, total) in items(&marked["results"]).iter().zip(totals) {
        let is_near = |field: &str, right: f64| {
            result[field].as_f64().is_some_and(|value| (value - right).abs() < 1e-9)
        };
        assert!(is_near("total", total) && is_near("score", total / whole), "{total}: {result}");
    }
}

/// Reads a game back from its description, such as `+1, +3, *2; win if total >= 50`.
fn exam_game(survey: &Value) -> (Solution, Vec<Vec<i64>>) {
    let number = |text: &str| text.trim().parse::<i64>().expect("a number");
    let (moves, end) = survey["ruleset"]
        .as_str()
        .and_then(|rules| rules.split_once("; win if total "))
        .expect("an exam's game");
    let mut piles: Vec<&str> = survey["piles"].as_str().expect("piles").split(',').collect();
    let (least, greatest) = piles.pop().and_then(|range| range.split_once("..")).expect("a range");
    // Past the range too, since the question of a shrinking game names no greatest S.
    let greatest = number(greatest) * if end.starts_with('<') { 2 } else { 1 };
    let starts: Vec<Vec<i64>> = (number(least)..=greatest)
        .map(|size| piles.iter().map(|fixed| number(fixed)).chain([size]).collect())
        .collect();
    let turn = |(piles, _): &(Vec<i64>, Vec<i64>)| {
        let (total, target) = (piles.iter().sum::<i64>(), number(&end[2..]));
        if end.starts_with('>') && total >= target || end.starts_with('<') && total <= target {
            return Some(Turn::Ended("loss"));
        }
        let after = |(pile, rule): (usize, &str)| {
            let (mut next, by) = (piles.clone(), number(&rule[1..]));
            next[pile] = match &rule[..1] {
                "+" => next[pile] + by,
                "-" => next[pile] - by,
                "*" => next[pile] * by,
                _ => next[pile] / by,
            };
            (next, Vec::new())
        };
        Some(Turn::Moves(
            (0..piles.len())
                .flat_map(|pile| moves.split(", ").map(move |rule| (pile, rule)))
                .map(after)
                .collect(),
        ))
    };
    let states: Vec<_> = starts.iter().map(|piles| (piles.clone(), Vec::new())).collect();
    (Solution::of(&states, false, usize::MAX, turn).expect("a small game"), starts)
}

#[test]
fn the_keys_of_500_exam_variants_agree_with_a_plain_search() {
    for (exam, count) in [("one_pile", 270), ("two_piles", 100), ("shrinking", 130)] {
        let homework = post(
            "/v1/homework",
            &json!({"seed": "exam", "pupils": count, "key": true, "questions": [{"exam": exam}]}),
        );
        let variants: BTreeSet<String> = items(&homework["pupils"])
            .iter()
            .map(|pupil| pupil["questions"][0]["survey"].to_string())
            .collect();
        assert_eq!((variants.len(), &homework["warnings"]), (count, &json!([])));
        for questions in items(&homework["pupils"]).iter().map(|pupil| items(&pupil["questions"])) {
            let (solution, starts) = exam_game(&questions[0]["survey"]);
            for (question, (verdict, wanted)) in
                questions.iter().zip([(("loss", Some(2)), 1), (("win", Some(3)), 2), (("loss", Some(4)), 1)])
            {
                let fits = |start: &&Vec<i64>| match (exam, verdict.1, ((*start).clone(), Vec::new())) {
                    ("two_piles", Some(2), state) => solution.has_poor_move(&state),
                    (_, _, state) => solution.verdict(&state) == verdict,
                };
                let least: Vec<i64> =
                    starts.iter().filter(fits).map(|start| start[start.len() - 1]).take(wanted).collect();
                assert_eq!(
                    (&question["answer"]["starts"], least.len()),
                    (&json!(least), wanted),
                    "{question}"
                );
            }
        }
    }
}

#[test]
fn pupils_differ_within_the_sizes_and_warnings_say_when_they_cannot() {
    let set = |pupils: usize, question: Value| {
        post("/v1/homework", &json!({"seed": 7, "pupils": pupils, "questions": [question]}))
    };
    let sizes = |homework: &Value| {
        items(&homework["pupils"])
            .iter()
            .filter_map(|pupil| pupil["questions"][0]["position"]["piles"][0].as_u64())
            .collect::<BTreeSet<_>>()
    };
    let question = json!({"m": 3, "min_size": 10, "max_size": 29});
    assert_eq!(
        (sizes(&set(10, question.clone())).len(), &set(10, question.clone())["warnings"]),
        (10, &json!([]))
    );
    let crowded = set(21, question);
    assert_eq!(sizes(&crowded), (10..30).collect());
    let warnings = crowded["warnings"].to_string();
    assert!(warnings.contains("could not be balanced") && warnings.contains("is only 20"), "{warnings}");
}

#[test]
fn an_order_that_cannot_be_met_is_refused_by_its_field() {
    for (change, code, field) in [
        (json!({"pupils": 5_001}), "beyond_limits", "pupils"),
        (json!({"pupils": ["A", " "]}), "invalid_field", "pupils[1]"),
        (json!({"questions": []}), "invalid_field", "questions"),
        (json!({"questions": vec![json!({"exam": "one_pile"}); 17]}), "beyond_limits", "questions"),
        (json!({"questions": [{}, {"exam": "one_pile", "m": 3}]}), "invalid_field", "questions[1].m"),
        (
            json!({"questions": [{"pile_count": 2, "ask": ["losing_sizes"]}]}),
            "invalid_field",
            "questions[0].ask",
        ),
        (json!({"questions": [{"ask": ["starts", "move"]}]}), "invalid_field", "questions[0].ask"),
        (json!({"questions": [{"min_size": 9, "max_size": 8}]}), "invalid_field", "questions[0].min_size"),
        (json!({"questions": [{"status": "loss"}]}), "no_such_position", "questions[0]"),
        (json!({"questions": [{"pile_count": 5, "ask": ["kernel"]}]}), "beyond_limits", "questions[0]"),
    ] {
        let (_, problem) =
            call("/v1/homework", Some(&with(&json!({"seed": "s", "pupils": 2, "questions": [{}]}), change)));
        assert_eq!(json!([problem["code"], problem["field"]]), json!([code, field]), "{problem}");
    }
}
