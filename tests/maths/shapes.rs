//! Every route takes a position flat or under `position`.

use serde_json::json;

use crate::search::with;
use crate::{call, post};

#[test]
fn both_shapes_get_the_same_reply() {
    let position = json!({"piles": [5, 3], "ruleset": "kayles", "convention": "misere"});
    let answer = json!({"status": "win"});
    for (route, more) in [
        ("analyze", json!({"explain": false})),
        ("moves", json!({"limit": 3})),
        ("line", json!({})),
        ("graph", json!({})),
        ("play", json!({"move": {"to": [5, 1]}})),
        ("review", json!({"moves": [{"to": [5, 1]}]})),
        ("table", json!({"count": 5})),
        ("grade", json!({"answer": answer})),
        ("grade/batch", json!({"submissions": [{"answer": answer}]})),
    ] {
        let route = format!("/v1/{route}");
        assert_eq!(
            post(&route, &with(&position, more.clone())),
            post(&route, &with(&more, json!({"position": position})))
        );
    }
    let survey = post("/v1/survey", &json!({"position": {"piles": "1..9", "m": 3}, "outcome": "loss"}));
    assert_eq!(survey["answer"], json!([4, 8]));
    assert_eq!(post("/v1/formula", &json!({"position": {"piles": [3, 5]}}))["losing"], "a == b");
}

#[test]
fn an_error_names_the_field_where_it_stood() {
    for (body, field) in [
        (json!({"position": {"piles": [1, -2]}}), "position.piles[1]"),
        (json!({"position": {"piles": 3, "ruleset": "-1/(n-2)"}}), "position.ruleset"),
        (json!({"position": {"piles": 3, "pile": 1}}), "position.pile"),
        (json!({"piles": [1, -2]}), "piles[1]"),
        (json!({"piles": 3, "ruleset": "-1/(n-2)"}), "ruleset"),
        (json!({"position": {"piles": 3}, "m": 2}), "m"),
    ] {
        for (route, more) in
            [("analyze", json!({})), ("play", json!({})), ("grade", json!({"answer": {"status": "win"}}))]
        {
            let (status, reply) = call(&format!("/v1/{route}"), Some(&with(&body, more)));
            assert_eq!((status, reply["field"].as_str()), (400, Some(field)), "{route}: {reply}");
        }
    }
}

#[test]
fn a_power_may_have_spaces_and_a_slip_is_told_in_a_persons_words() {
    let piles =
        post("/v1/analyze", &json!({"piles": "10^18 + 1, 2 * 10^3, 4 5"}))["position"]["piles"].take();
    assert_eq!(piles, json!([10_u64.pow(18) + 1, 2_000, 4, 5]));
    for (route, body, words) in [
        ("analyze", json!({"piles": 5, "ruleset": "first -1; second: -2"}), "Put a colon after “first”"),
        (
            "analyze",
            json!({"piles": 5, "ruleset": "first: -1; second n -> n-2"}),
            "Put a colon after “second”",
        ),
        ("review", json!({"piles": 5, "moves": [{"take": ""}]}), "How many to take: "),
        ("review", json!({"piles": 5, "moves": [{"to": []}]}), "The piles after the move: "),
    ] {
        let reply = call(&format!("/v1/{route}"), Some(&body)).1;
        assert!(reply["message"].as_str().is_some_and(|message| message.contains(words)), "{reply}");
    }
}
