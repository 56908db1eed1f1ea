//! Surveys of too many starts to visit.

use serde_json::{Value, json};

use crate::search::{items, numbers, with};
use crate::{call, cases_of_sums, post};

#[test]
fn known_counts_hold() {
    let cases = cases_of_sums("count");
    assert_eq!(cases.len(), 8);
    for case in cases {
        assert_eq!(post("/v1/survey", &case["survey"])["count"], case["count"], "{}", case["survey"]);
    }
}

/// Compares every pick with a visit to each of just over 2,000,000 starts.
fn compare_with_a_visit(rules: &Value, loses: impl Fn([u64; 3]) -> bool) {
    for (sorted, [a, b, c]) in [(false, [3..=130, 0..=127, 9..=140]), (true, [3..=215, 0..=250, 20..=270])] {
        let mut losses = Vec::new();
        for first in a.clone() {
            for second in b.clone() {
                let starts = c.clone().map(|third| [first, second, third]);
                losses.extend(starts.filter(|&start| (!sorted || start.is_sorted()) && loses(start)));
            }
        }
        let piles = [a, b, c].map(|range| format!("{}..{}", range.start(), range.end()));
        let survey =
            with(rules, json!({"piles": piles, "sorted": sorted, "outcome": "loss", "explain": false}));
        let answer = |pick: &str| post("/v1/survey", &with(&survey, json!({"pick": pick})))["answer"].clone();
        assert_eq!(answer("count"), json!([losses.len()]), "{survey}");
        assert_eq!(answer("sum"), json!([losses.iter().flatten().sum::<u64>()]), "{survey}");
        assert_eq!(answer("two_greatest"), json!(losses[losses.len() - 2..]), "{survey}");
        let listed: Vec<Vec<u64>> = items(&answer("all")).iter().map(numbers).collect();
        assert_eq!(listed, losses[..listed.len().max(100)], "{survey}");
    }
}

#[test]
fn counting_by_values_agrees_with_a_visit_to_each_start() {
    let row = crate::search::grundy_row(&[2, 5, 7], 270);
    let values = |start: [u64; 3]| start.map(|size| row[crate::search::index(size)]);
    let nim_sum = |start| values(start).iter().fold(0, |sum, value| sum ^ value);
    compare_with_a_visit(&json!({"takes": [2, 5, 7]}), |start| nim_sum(start) == 0);
    let are_small = |start| values(start).iter().all(|&value| value < 2);
    let misere = json!({"takes": [2, 5, 7], "convention": "misere"});
    compare_with_a_visit(&misere, |start| nim_sum(start) == u64::from(are_small(start)));
}

#[test]
fn counting_on_an_automaton_agrees_with_a_visit_to_each_start() {
    // Whoever faces three even piles must make one odd, and can be answered by the same move.
    let ruleset = "[a,b,c] -> [a-h, b-j, c-k] for h in 0..1 for j in 0..1 for k in 0..1 if h+j+k > 0";
    compare_with_a_visit(&json!({"ruleset": ruleset}), |start| start.iter().all(|size| size % 2 == 0));
}

#[test]
fn a_count_past_the_largest_number_is_refused() {
    let (status, reply) =
        call("/v1/survey", Some(&json!({"m": 3, "piles": "1..10^18,1..10^18", "outcome": "loss"})));
    assert_eq!(status, 422);
    assert!(reply["detail"].as_str().is_some_and(|detail| detail.contains("too many to count")), "{reply}");
}
