//! Tables and surveys as CSV.

use serde_json::{Value, json};

use crate::homework::file;
use crate::search::{Search, with};

fn rows(route: &str, asked: &Value) -> Vec<String> {
    let text = String::from_utf8(file(&format!("/v1/{route}?format=csv"), asked.to_string().as_bytes()));
    text.expect("text").lines().map(str::to_owned).collect()
}

#[test]
fn a_table_has_a_row_for_each_size() {
    let rules = json!({"takes": [1, 3, 4], "convention": "misere"});
    let mut search = Search::new(&rules);
    let expected =
        (5..25).map(|size| format!("{size},{},{}", search.grundy(0, size), search.status(&[size])));
    let expected: Vec<String> = ["size,grundy,outcome".to_owned()].into_iter().chain(expected).collect();
    assert_eq!(rows("table", &with(&rules, json!({"from": 5, "count": 20}))), expected);
}

#[test]
fn a_survey_has_a_row_for_each_start_that_it_keeps() {
    let rules = json!({"m": 3});
    let mut search = Search::new(&rules);
    let mut expected = vec!["pile1,pile2,pile3,pile4,outcome,length".to_owned()];
    for index in 0..27 {
        let piles = [1 + index / 9, 5, 1 + index / 3 % 3, 1 + index % 3];
        let [a, b, c, d] = piles;
        expected.push(format!("{a},{b},{c},{d},{},{}", search.status(&piles), search.verdict(&piles).length));
    }
    let asked = with(&rules, json!({"piles": "1..3,5,1..3,1..3"}));
    assert_eq!(rows("survey", &asked), expected);
    expected.retain(|row| !row.contains("win"));
    assert_eq!(rows("survey", &with(&asked, json!({"outcome": "loss"}))), expected);
    let drawn = json!({"ruleset": "+1, -1; win if total == 0; lose if total == 4", "piles": "0..2"});
    assert_eq!(rows("survey", &drawn)[1..], ["1,win,1", "2,draw,"]);
}
