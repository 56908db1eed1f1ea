//! Boundaries and rare forms that the comparisons on random games do not reach.

use serde_json::{Value, json};

use crate::search::{Search, with};
use crate::{SERVICE, call, post};

fn text_of(position: Value) -> String {
    post("/v1/analyze", &position)["explanation"].to_string()
}

#[test]
fn the_sum_of_a_survey_adds_whole_runs_of_sizes() {
    for rules in [json!({"m": 4}), json!({"min": 3, "m": 5}), json!({"takes": [2, 5, 7]})] {
        let mut search = Search::new(&rules);
        let winning: u64 = (9..=90).filter(|&size| search.verdict(&[size]).wins).sum();
        assert_eq!(
            post("/v1/survey", &with(&rules, json!({"piles": "9..90", "outcome": "win", "pick": "sum"})))["answer"],
            json!([winning])
        );
    }
}

#[test]
fn any_start_counts_even_past_those_that_are_listed() {
    let verdict = |start: u64| {
        let survey = json!({"piles": "1..1000000", "m": 3, "outcome": "loss", "pick": "any"});
        post("/v1/grade", &json!({"survey": survey, "answer": {"starts": start}}))["correct"].clone()
    };
    assert_eq!([999_996, 999_997, 1_000_004].map(verdict), [true, false, false]);
}

#[test]
fn a_chart_has_up_to_10_000_starts() {
    let status = |piles| SERVICE.call(&format!("/v1/survey?m=3&format=text&piles={piles}"), None).0;
    assert_eq!(["1..10000", "1..10001", "1..100,1..100", "1..100,1..101"].map(status), [200, 422, 200, 422]);
}

#[test]
fn a_graph_with_few_long_takes_is_not_taken_for_a_large_one() {
    let graph = post("/v1/graph", &json!({"piles": 2_999_999, "takes": [1_000_000]}));
    assert_eq!(graph["kernels"], json!([["2999999", "999999"]]));
}

#[test]
fn a_take_names_the_one_move_that_it_fits() {
    let played = |ruleset| {
        call(
            "/v1/play",
            Some(
                &json!({"position": {"piles": [9, 40], "ruleset": ruleset}, "move": {"pile": 1, "take": 3}}),
            ),
        )
        .1
    };
    assert_eq!(played("a, b -> a-k, b-2*k for k in 1..a")["your_move"]["to"], json!([6, 34]));
    assert_eq!(played("-k for k in 1..n")["your_move"]["to"], json!([6, 40]));
}

#[test]
fn lessons_have_this_games_own_numbers() {
    assert!(
        text_of(json!({"piles": [3, 5, 6, 8], "ruleset": "moore(2)"}))
            .contains("every count is a multiple of 3.")
    );
    assert!(
        text_of(json!({"piles": 5, "ruleset": "kayles"}))
            .contains("The sizes 0 to 5 get the values 0, 1, 2, 3, 1, 4.")
    );
}

#[test]
fn advice_on_a_word_fits_the_word() {
    for (ruleset, advice) in [
        ("-1; win of total = 0", "Did you mean “if”?"),
        ("-x", "The known ones are"),
        ("-k for k in 1..max", "brackets"),
    ] {
        let (_, problem) = call("/v1/analyze", Some(&json!({"piles": 3, "ruleset": ruleset})));
        assert!(problem["detail"].as_str().is_some_and(|detail| detail.contains(advice)), "{problem}");
    }
}

#[test]
fn a_class_of_kernels_of_a_large_graph_fits_the_budget() {
    let kernel: Vec<u64> = (0..=6_000).step_by(4).collect();
    let class = json!({"position": {"piles": 6_000, "m": 3}, "submissions": vec![json!({"answer": {"kernel": kernel}}); 30]});
    assert_eq!(post("/v1/grade/batch", &class)["summary"]["mean_score"], 1.0);
}

#[test]
fn a_least_term_that_equals_the_limit_is_within_reach() {
    let text = text_of(json!({"piles": 7, "memory": [2], "ruleset": "fibonacci_nim"}));
    assert!(text.contains("The least term, 2, is within the limit of 2."), "{text}");
}

#[test]
fn moores_nim_refuses_a_move_that_grows_a_pile_or_changes_too_many() {
    let status = |to: &[u64]| {
        let position = json!({"piles": [3, 5, 6], "ruleset": "moore(2)"});
        call("/v1/play", Some(&json!({"position": position, "move": {"to": to}}))).0
    };
    let moves: [&[u64]; 6] = [&[2, 4, 6], &[2, 6, 6], &[2, 4], &[2, 5, 6, 1], &[2, 4, 4], &[3, 5, 6]];
    assert_eq!(moves.map(status), [200, 422, 422, 422, 422, 422]);
}

/// No two sizes have one value, so a lone pile is won by taking it or by halving it.
#[test]
fn laskers_winning_moves_are_counted_up_to_200_000_objects() {
    let count = |size: u64| {
        post("/v1/analyze", &json!({"piles": size, "ruleset": "lasker"}))["winning_move_count"].clone()
    };
    assert_eq!([199_999, 200_000, 200_001].map(count), [json!(1), json!(2), Value::Null]);
}

#[test]
fn losing_sizes_are_solved_one_by_one_up_to_the_limit() {
    let graded = |size: u64| {
        let position = json!({"piles": size, "ruleset": "-1 if n*n > 0; win if total == 0"});
        call("/v1/grade", Some(&json!({"position": position, "answer": {"losing_sizes": "2, 4, 6, …"}})))
    };
    assert_eq!(graded(2_000_000).1["correct"], true);
    assert_eq!(graded(2_000_001).0, 422);
}
