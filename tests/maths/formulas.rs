//! `/v1/formula` finds the published closed forms, and the other routes answer by them at any size.

use fastrand::Rng;
use serde_json::{Value, json};

use crate::any_game::part_of;
use crate::closed_forms::{loses, value};
use crate::descriptions::piles_after;
use crate::search::{items, numbers, with};
use crate::{call, get, post};

const HUGE: u64 = 10_u64.pow(18);
const EMPTY_AND_DIVIDE: &str = "a, b -> k, a-k for k in 1..a-1";
const AT_MOST_HALF: &str = "-k for k in 1..n/2";

fn lines(text: &str) -> impl Iterator<Item = Value> {
    text.lines().map(|line| serde_json::from_str(line).expect("JSON"))
}

/// Whether a condition on a start holds, by the service's interpreter and not by its automata.
pub fn holds(condition: &str, piles: &[u64]) -> bool {
    let names = if piles.len() == 1 { &["n"][..] } else { &["a", "b", "c", "d", "e"] };
    let lets: String = names.iter().zip(piles).map(|(name, size)| format!("let {name} = {size}; ")).collect();
    let ruleset = format!("{lets}x -> 0; win if {condition}; lose if 0 == 0");
    post("/v1/analyze", &json!({"piles": piles, "ruleset": ruleset, "explain": false}))["status"] == "loss"
}

/// Checks the status, and follows winning moves so that losses are met too.
fn check_play(name: &str, rules: &Value, piles: &[u64]) {
    let position = with(rules, json!({"piles": piles, "explain": false}));
    let reply = post("/v1/analyze", &position);
    assert_eq!(reply["status"] == "loss", loses(name, piles, &[]), "{position}");
    assert_eq!(items(&reply["winning_moves"]).is_empty(), reply["status"] == "loss", "{position}");
    for chosen in items(&reply["winning_moves"]).iter().take(2) {
        let left = piles_after(&position, chosen);
        let memory: Vec<i64> = serde_json::from_value(chosen["memory"].clone()).unwrap_or_default();
        assert!(loses(name, &left, &memory), "{position}: {chosen}");
        let after = with(&position, json!({"piles": left, "memory": chosen["memory"]}));
        assert_eq!(post("/v1/analyze", &after)["status"], "loss", "{after}");
    }
}

fn check_proof(case: &Value, reply: &Value, random: &mut Rng) {
    let (name, request) = (case["name"].as_str().expect("a name"), &case["request"]);
    let rules = json!({"ruleset": request["ruleset"], "convention": request["convention"]});
    let is_meant = |piles: &[u64]| request["where"].as_str().is_none_or(|within| holds(within, piles));
    let mut start = |least: u64, spread: u64| loop {
        let piles: Vec<u64> = (0..request["pile_count"].as_u64().expect("a count"))
            .map(|_| least + random.u64(..spread))
            .collect();
        if is_meant(&piles) {
            break piles;
        }
    };
    for spread in [4, 4, 1_000, 10_u64.pow(15)] {
        check_play(name, &rules, &start(10_u64.pow(15), spread));
    }
    if let Some(losing) = reply["losing"].as_str() {
        for piles in (0..20).map(|_| start(0, 9)) {
            assert_eq!(holds(losing, &piles), loses(name, &piles, &[]), "{name}: {losing} at {piles:?}");
        }
        assert_eq!(
            post("/v1/formula", &with(request, json!({"claim": losing})))["claim"]["verdict"],
            "proved",
            "{name}"
        );
    }
    if case["has_values"] == true {
        let piles: Vec<u64> = (0..5).map(|_| HUGE / 10 + random.u64(..HUGE / 100)).collect();
        check_play(name, &rules, &piles);
        let table = get("/v1/table", &with(&rules, json!({"from": piles[0], "count": 9})));
        assert_eq!(
            table["grundy"],
            json!(Vec::from_iter((piles[0]..piles[0] + 9).map(|size| value(name, size)))),
            "{name}"
        );
        for size in (0..12).chain(piles).filter(|_| reply["grundy"].is_string()) {
            let expression = reply["grundy"].as_str().expect("an expression");
            assert!(
                holds(&format!("{expression} == {}", value(name, size).expect("a value")), &[size]),
                "{name}: {size}"
            );
        }
    }
}

#[test]
#[ignore = "slow"]
fn nine_in_ten_known_closed_forms_are_reached_and_most_are_short() {
    let (mut random, mut missed, mut cases, mut proved, mut short) =
        (Rng::with_seed(19), Vec::new(), 0, 0, 0);
    for case in lines(include_str!("../data/formulas.jsonl")).filter(|case| case["reach"] != "beyond") {
        let (name, reply) = (case["name"].as_str().expect("a name"), post("/v1/formula", &case["request"]));
        cases += 1;
        match (reply["proved"] == true, reply["losing"].as_str()) {
            (true, losing) => {
                (proved, short) = (proved + 1, short + usize::from(losing.is_some()));
                check_proof(&case, &reply, &mut random);
            }
            (false, Some(pattern)) if case["reach"] == "guess" => {
                assert!(reply["checked_up_to"].as_u64() > Some(1_000), "{name}");
                assert!((1..50).all(|size| holds(pattern, &[size]) == loses(name, &[size], &[])), "{name}");
            }
            _ => missed.push(name.to_owned()),
        }
    }
    assert!(10 * missed.len() <= cases, "{missed:?}");
    assert!(10 * short >= 6 * proved, "{short} of {proved}");
}

#[test]
fn published_problems_are_answered_at_the_size_of_their_statement() {
    for case in lines(include_str!("../data/full-sizes.jsonl")) {
        assert_eq!(post("/v1/analyze", &case["position"])["status"], case["status"], "{}", case["source"]);
    }
}

#[test]
fn a_formula_is_told_in_words_in_each_language() {
    let request = json!({"ruleset": EMPTY_AND_DIVIDE, "where": "smallest >= 1"});
    for (lang, words) in [
        ("en", "exactly when both piles are odd. This is proved"),
        ("ru", "обе кучи нечётны"),
        ("vi", "cả hai đống đều lẻ"),
    ] {
        let reply = post("/v1/formula", &with(&request, json!({"lang": lang})));
        assert!(
            reply["explanation"]["summary"].as_str().is_some_and(|summary| summary.contains(words)),
            "{reply}"
        );
        assert_eq!(reply["losing"], "a % 2 == 1 and b % 2 == 1");
    }
}

#[test]
fn games_given_by_takes_or_by_name_have_their_formulas() {
    for (request, losing) in [
        (json!({"m": 3}), json!("n % 4 == 0")),
        (json!({"ruleset": "fort_boyard"}), json!("n % 4 == 1")),
        (json!({"m": [2, 4]}), json!("a % 3 == b % 5")),
        (json!({"takes": [1, 3, 4]}), json!("n % 7 in (0, 2)")),
        (json!({"m": HUGE}), json!("n % 1000000000000000001 == 0")),
        (json!({"pile_count": 6}), json!("xor(a, b, c, d, e, f) == 0")),
        (json!({"ruleset": "kayles"}), json!("n == 0")),
        (json!({"ruleset": "staircase", "pile_count": 4}), json!("b == d")),
        (json!({"ruleset": "moore(2)", "pile_count": 3}), json!("a == b and a == c")),
        (json!({"ruleset": "wythoff"}), Value::Null),
        (json!({"ruleset": "fibonacci_nim"}), json!("is_fibonacci(n)")),
        (json!({"ruleset": "euclid"}), Value::Null),
    ] {
        let expected = json!({"proved": true, "losing": losing, "checked_up_to": null});
        assert_eq!(part_of(&post("/v1/formula", &request), &expected), expected, "{request}");
    }
    assert_eq!(
        post("/v1/formula", &json!({"ruleset": "wythoff"}))["automaton"],
        json!({"numeration": "fibonacci", "states": 7})
    );
}

#[test]
fn a_claim_is_proved_or_refuted_at_its_least_counterexample() {
    let refuted = |piles: &[u64], status| json!({"verdict": "refuted", "counterexample": {"piles": piles, "status": status}});
    let [proved, undecided] =
        ["proved", "undecided"].map(|verdict| json!({"verdict": verdict, "counterexample": null}));
    for (request, expected) in [
        (json!({"m": 3, "claim": "n / 4 * 4 == n"}), proved.clone()),
        (
            json!({"m": 3, "claim": "n % 4 == 0 and n != 4000000000000"}),
            refuted(&[4_000_000_000_000], "loss"),
        ),
        (json!({"m": 3, "claim": "is_prime(n + 1)", "where": "n > 3"}), refuted(&[6], "win")),
        (json!({"m": 3, "claim": "n*n % 8 == 0"}), undecided.clone()),
        (json!({"pile_count": 3, "claim": "a + b == c"}), refuted(&[1, 1, 0], "loss")),
        (json!({"ruleset": "wythoff", "claim": "largest == 2*smallest"}), refuted(&[2, 4], "win")),
        (json!({"ruleset": "euclid", "claim": "smallest == 0"}), refuted(&[2, 3], "loss")),
        (json!({"ruleset": EMPTY_AND_DIVIDE, "claim": "a % 2 + b % 2 == 2"}), refuted(&[0, 0], "loss")),
        (json!({"ruleset": "-k for k in digits(n)", "claim": "n % 10 == 0"}), undecided),
        (json!({"takes": "squares", "claim": "n % 5 in (0, 2)"}), refuted(&[25], "win")),
        (
            json!({"ruleset": "+1 if n < 9; -1; win if total == 0", "claim": "n % 2 == 0"}),
            refuted(&[2], "draw"),
        ),
    ] {
        assert_eq!(post("/v1/formula", &request)["claim"], expected, "{request}");
    }
    let (status, problem) = call("/v1/formula", Some(&json!({"m": 3, "claim": "n % 4 == totl"})));
    assert_eq!((status, &problem["field"], &problem["column"]), (400, &json!("claim"), &json!(10)));
}

#[test]
fn moves_are_listed_played_reviewed_and_marked_at_10_to_the_18() {
    let position = json!({"piles": [HUGE, 7], "ruleset": EMPTY_AND_DIVIDE});
    let expected = json!({"status": "win", "method": "formula", "winning_move_count": HUGE / 2});
    assert_eq!(part_of(&post("/v1/analyze", &position), &expected), expected);

    let page = post("/v1/moves", &with(&position, json!({"offset": HUGE, "limit": 2})));
    let rated: Vec<_> =
        items(&page["moves"]).iter().map(|chosen| (numbers(&chosen["to"]), chosen["wins"] == true)).collect();
    // The six splits of 7 come among the first, by their first part.
    assert_eq!(rated, [(vec![HUGE - 5, 5], true), (vec![HUGE - 4, 4], false)]);

    let reply = post("/v1/play", &json!({"position": position, "move": {"to": [2, HUGE - 2]}}));
    assert!(numbers(&reply["position"]["piles"]).iter().all(|size| size % 2 == 1), "{reply}");
    assert_eq!(
        call("/v1/play", Some(&json!({"position": position, "move": {"to": [2, HUGE]}}))).1["code"],
        "illegal_move"
    );

    let review =
        post("/v1/review", &json!({"position": position, "moves": [{"to": [3, 4]}, {"to": [1, 3]}]}));
    assert_eq!(items(&review["moves"]).len(), 2, "{review}");
    assert_eq!(items(&post("/v1/line", &with(&position, json!({"limit": 3})))["moves"]).len(), 3);

    for (to, verdict) in [([11, HUGE - 11], "correct"), ([12, HUGE - 12], "wrong"), ([1, 1], "wrong")] {
        let grade = post("/v1/grade", &json!({"position": position, "answer": {"move": {"to": to}}}));
        assert_eq!(grade["parts"]["move"]["verdict"], verdict, "{to:?}");
    }
}

#[test]
#[ignore = "slow"]
fn a_long_line_fits_the_budget() {
    for (ruleset, piles, name) in [
        (EMPTY_AND_DIVIDE, vec![HUGE, 1_000_000], "empty and divide"),
        (AT_MOST_HALF, vec![HUGE], "at most half"),
    ] {
        let line = post("/v1/line", &json!({"ruleset": ruleset, "piles": piles, "limit": 60}));
        assert!(
            items(&line["moves"]).iter().step_by(2).all(|chosen| loses(name, &numbers(&chosen["to"]), &[])),
            "{ruleset}"
        );
        assert_eq!(items(&line["moves"]).len(), 60, "{ruleset}");
    }
}

#[test]
fn one_pile_is_surveyed_over_any_range() {
    let powers_less_one: Vec<u64> = (4..60).map(|bits| (1 << bits) - 1).collect();
    let thirds: Vec<u64> = std::iter::successors(Some(0_u64), |size| Some(size + size / 2 + 1))
        .take_while(|&size| size <= HUGE)
        .collect();
    assert!(thirds.iter().all(|&size| value("at most a third", size) == Some(0)));
    let to_huge = |least: u64| format!("{least}..{HUGE}");
    for (request, answer) in [
        (json!({"ruleset": AT_MOST_HALF, "piles": to_huge(8)}), json!(powers_less_one)),
        (json!({"ruleset": "-k for k in 1..n/3", "piles": to_huge(0)}), json!(thirds)),
        (
            json!({"ruleset": "-1, -2; win if total <= 4", "piles": to_huge(0), "pick": "count"}),
            json!([(HUGE - 4) / 3]),
        ),
        (
            json!({"ruleset": AT_MOST_HALF, "piles": to_huge(8), "pick": "sum"}),
            json!([powers_less_one.iter().sum::<u64>()]),
        ),
    ] {
        assert_eq!(
            post("/v1/survey", &with(&request, json!({"outcome": "loss"})))["answer"],
            answer,
            "{request}"
        );
    }
    let position = json!({"ruleset": AT_MOST_HALF, "piles": HUGE});
    let typed: Vec<u64> = (1..60).map(|bits| (1 << bits) - 1).collect();
    assert_eq!(
        post("/v1/grade", &json!({"position": position, "answer": {"losing_sizes": typed}}))["score"],
        1.0
    );
}

#[test]
fn a_race_to_a_far_goal_is_guessed_from_the_goal() {
    let race = json!({"ruleset": "+k for k in 1..10; win if total >= 10^18"});
    let formula =
        post("/v1/formula", &with(&race, json!({"where": "n <= 10^18", "claim": "(10^18 - n) % 11 == 0"})));
    assert_eq!((&formula["proved"], &formula["claim"]["verdict"]), (&json!(true), &json!("proved")));
    assert_eq!(
        post("/v1/analyze", &with(&race, json!({"piles": 0})))["best_move"],
        json!({"to": [HUGE % 11]})
    );
}

#[test]
fn a_short_game_keeps_its_length_where_a_formula_answers() {
    let near_the_end = json!({"piles": [HUGE - 3, 1], "ruleset": format!("+1; win if total >= {HUGE}")});
    assert_eq!(post("/v1/analyze", &near_the_end)["length"], 2);
    let by_horizon = json!({"piles": [HUGE, HUGE], "ruleset": "-1; [a, b] -> [0, 0]"});
    let expected = json!({"length": 1, "best_move": {"to": [0, 0]}});
    assert_eq!(part_of(&post("/v1/analyze", &by_horizon), &expected), expected);
}
