//! No answer depends on another request, or on another game in the same one.

use bachet::internals::Service;
use fastrand::Rng;
use serde_json::{Value, json};

use crate::descriptions::for_random_games;
use crate::search::{items, with};
use crate::{call, post};

/// The same text with one number changed. A `let` comes first, so the first number gets half the turns.
fn twin_of(text: &str, random: &mut Rng) -> Option<String> {
    let is_named = |at: usize| text[..at].ends_with(char::is_alphabetic);
    let digits: Vec<usize> = text
        .match_indices(|sign: char| sign.is_ascii_digit())
        .map(|(at, _)| at)
        .filter(|&at| !is_named(at))
        .collect();
    let at = *if random.bool() { digits.first() } else { random.choice(&digits) }?;
    let digit = (text.as_bytes()[at] - b'0' + random.u8(1..=2)) % 5;
    Some(format!("{}{digit}{}", &text[..at], &text[at + 1..]))
}

/// None if it is too much work for a test.
fn reply(service: &Service, route: &str, body: &Value) -> Option<Value> {
    let (status, reply) = service.call_if_quick(&format!("/v1/{route}"), Some(body.to_string().as_bytes()));
    assert_ne!(status, 500, "{route} {body}");
    (status != 503).then(|| serde_json::from_slice(&reply).expect("JSON"))
}

fn drawn(position: &Value) -> Value {
    let piles = items(&position["piles"]).len();
    json!({"ruleset": position["ruleset"], "convention": position["convention"], "pile_count": piles, "max_size": 4})
}

fn submission(position: &Value) -> Value {
    json!({"position": position, "answer": {"status": "win", "move": "none", "losing_sizes": "2, 4"}})
}

fn single_requests(position: &Value) -> [(&'static str, Value); 5] {
    let ranges = vec!["0..4"; items(&position["piles"]).len()];
    [
        ("analyze", position.clone()),
        ("survey", with(position, json!({"piles": ranges, "outcome": "loss"}))),
        ("grade", with(&submission(position), json!({"reveal": true}))),
        ("exercises", with(&drawn(position), json!({"seed": "s", "count": 4}))),
        ("homework", json!({"seed": "s", "pupils": 2, "questions": [drawn(position)]})),
    ]
}

/// What each route that takes several games says of the second, if it answers at all.
fn of_the_second(service: &Service, first: &Value, second: &Value) -> [Option<Value>; 3] {
    let part = |route, body: Value, pointer| reply(service, route, &body)?.pointer(pointer).cloned();
    let submissions = [submission(first), submission(second)];
    let questions = [drawn(first), drawn(second)];
    [
        part("analyze/batch", json!({"positions": [first, second]}), "/results/1"),
        part("grade/batch", json!({"submissions": submissions, "reveal": true}), "/results/1"),
        part("homework", json!({"seed": "s", "pupils": 2, "questions": questions}), "/pupils/1/questions/1"),
    ]
}

#[test]
#[ignore = "slow"]
fn twins_get_the_same_answers_together_and_apart_with_a_warm_cache_and_with_none() {
    let (mut random, warm, cold) = (Rng::with_seed(7), Service::new(64 << 20), Service::new(0));
    let mut compared = [0; 8];
    for_random_games(7, 400, |position, _, _| {
        let Some(twin) = twin_of(position["ruleset"].as_str().expect("text"), &mut random) else { return };
        let twin = with(position, json!({"ruleset": twin}));
        let pairs = single_requests(position).into_iter().zip(single_requests(&twin));
        let singles = pairs.map(|((route, first), (_, second))| {
            reply(&warm, route, &first);
            (reply(&warm, route, &second), reply(&cold, route, &second))
        });
        let stranger = json!({"piles": position["piles"], "ruleset": "-1"});
        let several =
            of_the_second(&warm, position, &twin).into_iter().zip(of_the_second(&cold, &stranger, &twin));
        for (count, (together, apart)) in compared.iter_mut().zip(singles.chain(several)) {
            if together.is_some() && apart.is_some() {
                assert_eq!(together, apart, "{position} and then {twin}");
                *count += 1;
            }
        }
    });
    assert!(compared.iter().all(|&count| count >= 200), "{compared:?}");
}

fn taking_up_to(m: u64) -> String {
    format!("let m = {m}; -k for k in 1..m")
}

#[test]
fn games_that_differ_only_in_a_let_are_marked_each_by_its_own_rules() {
    let submission = |(m, sizes): (u64, &str)| json!({"position": {"piles": 12, "ruleset": taking_up_to(m)}, "answer": {"losing_sizes": sizes}});
    let submissions = [(2, "3,6,9,12"), (3, "4,8,12"), (3, "3,6,9,12")].map(submission);
    let class = post("/v1/grade/batch", &json!({"submissions": submissions}));
    let scores: Vec<_> = items(&class["results"]).iter().map(|result| &result["score"]).collect();
    assert_eq!(json!(scores), json!([1.0, 1.0, 0.0]));
    for m in [2, 3] {
        let survey = json!({"ruleset": taking_up_to(m), "piles": "1..6000", "outcome": "loss", "length": 2});
        assert_eq!(post("/v1/survey", &survey)["answer"], json!([m + 1]));
    }
}

#[test]
fn exercises_are_found_where_only_piles_that_descend_have_a_move() {
    let order = json!({"ruleset": "let m = pile1-pile2; -k for k in 1..m", "pile_count": 2, "max_size": 6});
    let reply = post("/v1/exercises", &with(&order, json!({"seed": "s", "count": 15})));
    let mut drawn: Vec<_> =
        items(&reply["exercises"]).iter().map(|exercise| exercise["position"]["piles"].to_string()).collect();
    drawn.sort();
    let descending =
        (2..=6).flat_map(|first| (1..first).map(move |second| json!([first, second]).to_string()));
    assert_eq!(drawn, descending.collect::<Vec<_>>());
    assert_eq!(call("/v1/homework", Some(&json!({"seed": "s", "pupils": 3, "questions": [order]}))).0, 200);
}
