//! The named games against their descriptions and a plain search, and at the largest sizes against themselves.

use std::collections::BTreeSet;

use fastrand::Rng;
use serde_json::{Value, json};

use crate::any_game::{Solution, State, Turn, as_move, part_of};
use crate::search::{items, numbers, with};
use crate::{call, get, post};

/// Each with a description, how many piles to try, and how large.
const GAMES: [(&str, &str, usize, i64); 14] = [
    ("kayles", "n -> k, n-t-k for t in 1..2 for k in 0..n-t", 2, 8),
    ("dawsons_chess", "-1 if n == 1; -2; n -> k, n-3-k for k in 0..n-3", 2, 9),
    ("dawsons_kayles", "n -> k, n-2-k for k in 0..n-2", 2, 9),
    ("4.52", "n -> k, n-t-k for t in 0..1 for k in 1..n-t-1; -1 if n == 1; -2 if n > 2", 2, 6),
    ("grundy", "n -> k, n-k for k in 1..n-1 if 2*k != n", 2, 8),
    ("lasker", "-k for k in 1..n; n -> k, n-k for k in 1..n-1", 2, 5),
    ("wythoff", "-k for k in 1..n; a, b -> a-k, b-k for k in 1..a", 2, 16),
    ("euclid", "a, b -> a-k*b, b if b > 0 for k in 1..a/b", 2, 16),
    ("fibonacci_nim", "let limit = total - 1; -k for k in 1..min(n, limit) set limit = 2*k", 1, 45),
    ("moore(1)", "-k for k in 1..n", 3, 4),
    ("moore(2)", "a, b -> a-k, b-j for k in 1..a for j in 0..b", 4, 3),
    ("moore(3)", "a, b, c -> a-k, b-j, c-l for k in 1..a for j in 0..b for l in 0..c", 5, 2),
    (
        "staircase",
        "[a, b, c, d] -> [a+k, b-k, c, d] for k in 1..b; [a, b, c, d] -> [a, b+k, c-k, d] for k in 1..c; [a, b, c, d] -> [a, b, c+k, d-k] for k in 1..d",
        4,
        3,
    ),
    ("staircase", "[a, b, c] -> [a+k, b-k, c] for k in 1..b; [a, b, c] -> [a, b+k, c-k] for k in 1..c", 3, 4),
];

fn all_piles(largest: &[i64]) -> Vec<Vec<i64>> {
    largest.iter().fold(vec![Vec::new()], |shorter, &most| {
        shorter.iter().flat_map(|piles| (0..=most).map(move |size| [piles, &[size][..]].concat())).collect()
    })
}

/// Straight from the rules in words.
fn turn(name: &str, (piles, memory): &State) -> Turn {
    let mut moves = BTreeSet::new();
    let digits: &[i64] = match name {
        "kayles" => &[0, 7, 7],
        "dawsons_chess" => &[0, 1, 3, 7],
        "dawsons_kayles" => &[0, 0, 7],
        "4.52" => &[4, 5, 2],
        "grundy" | "lasker" => &[4],
        _ => &[],
    };
    for (pile, &size) in piles.iter().enumerate() {
        let mut leave =
            |parts: &[i64]| moves.insert(([&piles[..pile], parts, &piles[pile + 1..]].concat(), Vec::new()));
        for (rest, digit) in (0..=size).rev().zip(digits) {
            _ = digit & if rest == 0 { 1 } else { 2 } != 0 && leave(&[rest]);
            (1..=rest / 2)
                .filter(|part| digit & 4 != 0 && (name != "grundy" || 2 * part != rest))
                .for_each(|part| _ = leave(&[part, rest - part]));
        }
        (0..size).filter(|_| name == "lasker").for_each(|left| _ = leave(&[left]));
        for take in (1..=size).filter(|_| name == "staircase" && pile > 0) {
            moves.insert((
                [&piles[..pile - 1], &[piles[pile - 1] + take, size - take], &piles[pile + 1..]].concat(),
                Vec::new(),
            ));
        }
    }
    for after in if digits.is_empty() { all_piles(piles) } else { Vec::new() } {
        let takes: Vec<i64> = piles.iter().zip(&after).map(|(old, new)| old - new).collect();
        let (lowered, taken) = (takes.iter().filter(|&&take| take > 0).count(), takes.iter().sum::<i64>());
        let is_legal = match name {
            "wythoff" => lowered == 1 || takes[0] == takes[1],
            "euclid" => lowered == 1 && !piles.contains(&0) && taken % piles[usize::from(takes[0] > 0)] == 0,
            "fibonacci_nim" => taken <= memory[0],
            _ => name.starts_with("moore") && name[6..7].parse().is_ok_and(|k: usize| lowered <= k),
        };
        moves.extend((is_legal && lowered > 0).then(|| (after, memory.iter().map(|_| 2 * taken).collect())));
    }
    Turn::Moves(moves)
}

#[test]
#[ignore = "slow"]
fn every_name_agrees_with_a_plain_search_and_with_its_description() {
    for ((name, description, count, largest), convention) in
        GAMES.into_iter().flat_map(|game| [(game, "normal"), (game, "misere")])
    {
        let begin = |piles: Vec<i64>| {
            (piles.clone(), if name == "fibonacci_nim" { vec![piles[0] - 1] } else { Vec::new() })
        };
        let starts: Vec<State> = all_piles(&vec![largest; count]).into_iter().map(begin).collect();
        let solution =
            Solution::of(&starts, convention == "misere", usize::MAX, |state| Some(turn(name, state)))
                .expect("a small game");
        let mid_game = solution.moves.keys().filter(|state| !state.1.is_empty());
        for state in starts.iter().chain(mid_game) {
            let (position, expected) = (
                json!({"piles": state.0, "memory": state.1, "ruleset": name, "convention": convention}),
                solution.analysis(state),
            );
            let reply = post("/v1/analyze", &position);
            assert_eq!(part_of(&reply, &expected), expected, "{position}");
            for other in [json!({"method": "graph"}), json!({"ruleset": description})] {
                let other = post("/v1/analyze", &with(&with(&position, other), json!({"explain": false})));
                let expected = solution.analysis_allowing(state, &other["best_move"]);
                assert_eq!(part_of(&other, &expected), expected, "{position}");
                assert!(other["grundy"] == reply["grundy"] || name == "moore(1)", "{position}");
            }
            let page = get(
                "/v1/moves",
                &json!({"piles": state.0, "memory": json!(state.1).to_string(), "ruleset": name, "convention": convention, "limit": 1_000}),
            );
            assert_eq!(
                (&page["moves"], &page["total"]),
                (&solution.rated_moves(state), &json!(solution.moves[state].len())),
                "{position}"
            );

            // A revealed answer is the formula's own, where an analysis prefers what a short search finds.
            let key = post(
                "/v1/grade",
                &json!({"position": position, "answer": {"winning_moves": expected["winning_moves"]}, "reveal": true}),
            );
            assert_eq!(key["parts"]["winning_moves"]["expected"], expected["winning_moves"], "{position}");
            assert_eq!(key["correct"], true, "{position}");
            let last = solution.moves[state].last().map(as_move);
            assert!(last.is_none_or(|last| {
                call("/v1/play", Some(&json!({"position": position, "move": last}))).0 == 200
            }));
        }
    }
}

/// Every listed winning move is legal and leaves a loss; and from a loss, the service finds none.
fn check_against_itself(position: &Value) -> Value {
    let reply = post("/v1/analyze", position);
    assert_eq!(
        items(&reply["winning_moves"]).is_empty(),
        reply["status"] == "loss" || reply["game_over"] == true,
        "{position}"
    );
    assert!(reply["explanation"].to_string().len() < 8_192);
    for chosen in items(&reply["winning_moves"]).iter().take(4).chain(items(&reply["winning_moves"]).last()) {
        let turn = post("/v1/play", &json!({"position": reply["position"], "move": chosen, "strength": 0}));
        assert_eq!(turn["your_move"]["wins"], true, "{position}: {chosen}");
        assert_eq!(turn["status"], "win", "{position}: {chosen}");
    }
    reply
}

#[test]
fn near_2_to_the_63_every_winning_move_is_legal_and_leaves_a_loss() {
    let mut random = Rng::with_seed(9);
    for ((name, _, count, _), round) in GAMES
        .into_iter()
        .flat_map(|game| (0..60).step_by(crate::rounds(7, 1)).map(move |round| (game, round)))
    {
        let splits = ["kayles", "dawsons_chess", "dawsons_kayles"].contains(&name);
        if ["grundy", "4.52"].contains(&name) {
            continue;
        }
        // One large pile among tiny ones tries the misère rules where they change.
        let share = i64::MAX.unsigned_abs() / count as u64;
        let size = |pile| {
            if round % 3 == 0 && pile != 1 % count {
                random.u64(..3)
            } else {
                share - random.u64(..share >> (round % 60))
            }
        };
        let convention = if splits || round % 2 == 0 { "normal" } else { "misere" };
        let position = json!({"piles": (0..count).map(size).collect::<Vec<_>>(), "ruleset": name, "convention": convention, "lang": "ru"});
        assert_eq!(check_against_itself(&position)["method"], if splits { "graph" } else { "formula" });
    }
}

#[test]
#[ignore = "slow"]
fn two_hundred_thousand_huge_piles_are_answered() {
    let piles: Vec<u64> = (0..199_999).map(|pile| 40_000_000_000_000 + pile * pile * 3).collect();
    for name in ["kayles", "lasker", "staircase", "moore(5)"] {
        let reply = post("/v1/analyze", &json!({"piles": piles, "ruleset": name}));
        let after = post(
            "/v1/analyze",
            &json!({"piles": reply["best_move"]["to"], "ruleset": name, "explain": false}),
        );
        assert_eq!(json!([reply["status"], after["status"]]), json!(["win", "loss"]), "{name}");
    }
}

#[test]
fn a_name_or_a_code_is_read_however_it_is_written() {
    let rules = |ruleset: Value| {
        post("/v1/analyze", &json!({"piles": 5, "ruleset": ruleset}))["position"]["ruleset"].take()
    };
    for (written, canonical) in [
        (json!(" Dawson’s-Chess "), json!("dawsons_chess")),
        (json!("Fibonacci Nim"), json!("fibonacci_nim")),
        (json!("MOORE ( 2 )"), json!("moore(2)")),
        (json!(0.137), json!("0.137")),
        (json!(7e-7), json!("0.0000007")),
        (json!("0,1370"), json!("0.137")),
        (json!("4.0"), json!("4.0")),
        (json!("Nim"), json!(null)),
        (json!("n-i"), json!("n - i")),
        (json!("sqrt(n)"), json!("sqrt(n)")),
    ] {
        assert_eq!(
            rules(written.clone()).to_string().replace(' ', ""),
            canonical.to_string().replace(' ', ""),
            "{written}"
        );
    }
    for (ruleset, field, words) in [
        ("wythof", "ruleset", "“wythoff”"),
        ("chess", "ruleset", "kayles, "),
        ("moore", "ruleset", "moore(2)"),
        ("moore(0)", "ruleset", "from 1"),
        ("0.78", "ruleset", "column 4"),
        (&format!("0.{}", "7".repeat(33)), "ruleset", "32"),
        ("wythoff", "piles", "must be 2"),
    ] {
        let (_, problem) = call("/v1/analyze", Some(&json!({"piles": 5, "ruleset": ruleset})));
        assert!(problem["field"] == field && problem["detail"].to_string().contains(words), "{problem}");
    }
}

#[test]
fn every_listed_game_works_in_every_route_and_language() {
    for lang in ["en", "ru", "vi"] {
        let listed = get("/v1/rulesets", &json!({"lang": lang}))["rulesets"].take();
        assert!(
            items(&listed)[..3].iter().all(|game| game["example"]["m"].is_u64())
                && items(&listed).len() >= 13
        );
        for example in items(&listed).iter().map(|game| &game["example"]) {
            assert_eq!(check_against_itself(&with(example, json!({"lang": lang})))["game_over"], false);
            assert!(items(&get("/v1/graph", example)["vertices"]).len() > 3);
            let (mut rules, piles) = (example.clone(), items(&example["piles"]).len());
            rules.as_object_mut().expect("an object").retain(|name, _| name != "piles" && name != "memory");
            let drawn = get(
                "/v1/exercises",
                &with(
                    &rules,
                    json!({"seed": "x", "pile_count": piles, "max_size": 12, "count": 4, "lang": lang}),
                ),
            );
            let statuses = items(&drawn["exercises"])
                .iter()
                .map(|exercise| post("/v1/analyze", &exercise["position"])["status"].to_string());
            assert!(statuses.collect::<BTreeSet<_>>().len() == 2 || piles == 1, "{example}");
        }
    }
}

#[test]
fn a_survey_of_one_named_pile_is_the_same_by_arithmetic_as_one_by_one() {
    for (name, convention) in
        ["kayles", "0.4", "0.0101", "grundy", "lasker", "fibonacci_nim", "moore(2)", "staircase"]
            .into_iter()
            .flat_map(|name| [(name, "normal"), (name, "misere")])
    {
        let is_searched = convention == "misere" && ["kayles", "0.4", "0.0101", "grundy"].contains(&name);
        for (outcome, poor_move) in [("win", false), ("loss", false), ("win", true)] {
            let sizes = if is_searched { 0..=18 } else { 190..=215 };
            let survey = json!({"ruleset": name, "convention": convention, "outcome": outcome, "poor_move": poor_move, "piles": format!("{}..{}", sizes.start(), sizes.end())});
            let fits = |&size: &u64| {
                let position =
                    json!({"ruleset": name, "convention": convention, "piles": size, "limit": 400});
                let page = get("/v1/moves", &position);
                let loses_at_once = |chosen: &Value| {
                    let next = json!({"ruleset": name, "convention": convention, "piles": chosen["to"], "memory": chosen["memory"], "explain": false});
                    numbers(&chosen["to"]).iter().sum::<u64>() < 30
                        && post("/v1/analyze", &next)["length"] == 1
                        && convention == "normal"
                        || name == "fibonacci_nim"
                            && convention == "normal"
                            && chosen["to"][0].as_i64() <= chosen["memory"][0].as_i64()
                };
                page["status"] == outcome && (!poor_move || items(&page["moves"]).iter().any(loses_at_once))
            };
            assert_eq!(
                numbers(&post("/v1/survey", &survey)["answer"]),
                sizes.filter(fits).collect::<Vec<_>>(),
                "{survey}"
            );
        }
    }
    let all = json!({"ruleset": "fibonacci_nim", "piles": format!("1..{}", i64::MAX), "outcome": "loss", "pick": "greatest"});
    assert_eq!(post("/v1/survey", &all)["answer"], json!([7_540_113_804_746_346_429_u64]));
}
