//! Games with two roles, and rules over any number of piles.

use serde_json::{Value, json};

use crate::any_game::part_of;
use crate::formulas::holds;
use crate::search::{items, numbers, with};
use crate::{call, get, post};

const EVEN_AND_ODD: &str = "first: -2, -4; first: pass if total == 1; second: -1, -3";

#[test]
fn published_problems_hold() {
    for line in include_str!("../data/roles-and-rows.jsonl").lines() {
        let case: Value = serde_json::from_str(line).expect("JSON");
        let reply = post("/v1/analyze", &case["position"]);
        let mut left: Vec<_> = items(&reply["winning_moves"]).iter().map(|chosen| &chosen["to"]).collect();
        left.dedup();
        assert_eq!(
            [&reply["status"], &reply["length"], &json!(left)],
            [&case["status"], &case["length"], &case["winning"]],
            "{line}"
        );
    }
}

#[test]
fn a_declared_name_hides_a_newer_word() {
    let analysis = |ruleset: String| {
        let reply = post("/v1/moves", &json!({"piles": [9, 4], "ruleset": ruleset}));
        [reply["status"].clone(), reply["moves"].clone()]
    };
    for name in [
        "first",
        "second",
        "each",
        "choose",
        "as",
        "sum",
        "any",
        "piles",
        "pile",
        "pile_count",
        "pass",
        "draw",
        "wins",
        "primes",
    ] {
        for game in [
            "let @ = 2; -@, -1; @ * 0 + n - 3 if n > @ set @ = 1; win if total == @",
            "@ -> @ - k for k in 1..2 if @ != 5",
            "@, b -> @ - 1, b - 2; [a, @] -> [@, a - 1]",
            "-k for @ in 1..2 for k in @..3",
        ] {
            assert_eq!(analysis(game.replace('@', name)), analysis(game.replace('@', "q")), "{name}: {game}");
        }
    }
}

#[test]
fn each_pile_may_have_rules_of_its_own_at_10_to_the_9() {
    fn value(mut size: u64, divisor: u64) -> u64 {
        while !size.is_multiple_of(divisor) {
            size -= size / divisor + 1;
        }
        size / divisor
    }
    let (piles, divisors) = ([999_999_937, 1_000_000_000, 987_654_321, 999_999_999], [59, 897, 23, 64]);
    let values = |piles: &[u64]| {
        Vec::from_iter(piles.iter().zip(divisors).map(|(&size, divisor)| value(size, divisor)))
    };
    let reply =
        post("/v1/analyze", &json!({"piles": piles, "ruleset": "-k for k in 1..n/(59, 897, 23, 64)[i]"}));
    assert_eq!(numbers(&reply["grundy"]), values(&piles));
    assert_eq!(values(&numbers(&reply["best_move"]["to"])).into_iter().fold(0, |sum, value| sum ^ value), 0);
}

#[test]
fn vast_choices_and_loops_are_answered_or_refused() {
    let games = [
        (json!("10^18"), "n -> (1 for j in 1..n)"),
        (json!(5), "let s = sum(k for k in 1..10^18); -1"),
        (json!("10^12"), "-p for p in primes(n/2)"),
        // Each of these takes the whole budget.
        (json!("10^7"), "n -> (1 for j in 1..n)"),
        (json!(vec![3; 50]), "choose 1..pile_count as x -> x-1"),
        (json!(Vec::from_iter(1..=50)), "choose 25 as x -> k for k in 0..x-1"),
    ];
    for (piles, ruleset) in games.into_iter().take(crate::rounds(3, 6)) {
        let (status, reply) = call("/v1/analyze", Some(&json!({"piles": piles, "ruleset": ruleset})));
        assert!(status == 200 || reply["code"] == "beyond_limits", "{ruleset}: {reply}");
    }
}

#[test]
fn the_prover_takes_roles_and_the_linear_forms() {
    for (ruleset, piles) in [
        (EVEN_AND_ODD, 1),
        ("first: -1, -4; second: -2, -3; second wins if total == 1", 1),
        ("n -> 0 if n == largest; each x -> max(x-1, 0)", 2),
        ("each x -> x-i; -1", 2),
        ("choose 1..2 as x -> k for k in 0..x-1", 3),
        ("first: choose 1..pile_count as x -> x-2; second: choose 1..pile_count as x -> x-3", 2),
        ("[.., a, b, ..] -> [a+k, b-k] for k in 1..b; [a, ..] -> [a-1]", 3),
        ("-1 if any(x > n for x in piles); -2", 2),
        ("-1; -sum(x % 2 for x in piles if x > 1)", 2),
    ] {
        let formula = post("/v1/formula", &json!({"ruleset": ruleset, "pile_count": piles}));
        assert_eq!(formula["proved"], true, "{ruleset}");
        for seed in 0..40_u64 {
            let start: Vec<u64> = (1..=piles)
                .map(|pile| (seed * (2 * pile + 1) + seed * seed / (pile + 2)) % (47 / piles))
                .collect();
            let status = |method| {
                post("/v1/analyze", &json!({"ruleset": ruleset, "piles": start, "method": method}))["status"]
                    .clone()
            };
            assert_eq!(status("formula"), status("graph"), "{ruleset}: {start:?}");
            assert!(
                formula["losing"]
                    .as_str()
                    .is_none_or(|losing| holds(losing, &start) == (status("graph") == "loss"))
            );
        }
    }
    let second = post("/v1/analyze", &json!({"ruleset": EVEN_AND_ODD, "piles": "10^18", "memory": [1]}));
    assert_eq!((&second["method"], &second["best_move"]["memory"]), (&json!("formula"), &json!([0])));
}

#[test]
fn the_players_are_named_and_their_turn_is_no_number() {
    let position = json!({"ruleset": EVEN_AND_ODD, "piles": 4, "memory": [1]});
    let explanation = post("/v1/analyze", &position)["explanation"].to_string();
    for words in [
        "The first player may: take 2 or 4 from the pile",
        "The second player is to move, and wins",
        "[second to move]",
    ] {
        assert!(explanation.contains(words), "{words}: {explanation}");
    }
    assert!(!explanation.contains('|') && !explanation.contains("remember"), "{explanation}");
    assert!(get("/v1/graph", &position).to_string().contains("\"3|first\""));

    let review =
        post("/v1/review", &json!({"position": position, "moves": [{"to": [1]}, {"to": [1]}, {"to": [0]}]}));
    assert_eq!(review["winner"], "second");
    assert!(
        review["moves"][1]["comment"].as_str().is_some_and(|comment| comment.starts_with("The first player"))
    );
}

#[test]
fn a_declared_draw_ends_the_game_with_no_winner_and_no_length() {
    let rules = json!({"ruleset": "-1; draw if total == 2"});
    let expected = json!({"status": "draw", "game_over": true, "length": null, "best_move": null});
    assert_eq!(part_of(&post("/v1/analyze", &with(&rules, json!({"piles": 2}))), &expected), expected);
    let graph = get("/v1/graph", &json!({"ruleset": "-1, -2; draw if total == 1", "piles": 4}));
    assert_eq!(
        Vec::from_iter(items(&graph["vertices"]).iter().map(|vertex| &vertex["status"])),
        ["draw", "loss", "draw", "win", "draw"]
    );
    let (position, over) =
        (with(&rules, json!({"piles": 3})), json!({"status": "draw", "game_over": true, "winner": null}));
    assert_eq!(part_of(&post("/v1/play", &json!({"position": position})), &over), over);
    assert_eq!(
        part_of(&post("/v1/review", &json!({"position": position, "moves": [{"to": [2]}]})), &over),
        over
    );
}

#[test]
fn a_size_may_be_typed_as_a_power() {
    let piles = get("/v1/analyze", &json!({"piles": "10^18, 2^60-1;3*10^8+7"}))["position"]["piles"].clone();
    assert_eq!(numbers(&piles), [1_000_000_000_000_000_000, 1_152_921_504_606_846_975, 300_000_007]);
    assert_eq!(
        get("/v1/survey", &json!({"piles": "1..10^12", "m": "10^3-1", "outcome": "loss"}))["count"],
        1_000_000_000
    );
}

#[test]
fn a_habit_from_elsewhere_is_answered_and_no_word_is_suggested_where_it_cannot_stand() {
    for (ruleset, said, not_said) in [
        ("n -> n xor 1", "xor(a, b)", "“for”"),
        ("/2 if n % 2 == 0 else -1", "two rules", "“lose”"),
        ("-k for k in 1..n step 2", "no step", "“set”"),
        ("-1 if n > 1 && n < 9", "“and”", "%2B"),
        ("-2**k for k in 0..3", "2^k", "%2B"),
        ("-1 if n mod 3 == 0", "n % 3", "Did you mean"),
        ("[n, N] -> [n-1, N]", "Capital", "%2B"),
        ("add 1, double", "+1, *2", "%2B"),
        ("прибавить 1 или удвоить", "+1, *2", "%2B"),
        ("-1; win if total > 3 fro k", "Found “fro”", "“for”"),
        ("-1; pass", "first: pass", "%2B"),
        ("frist: -1", "“first”", "%2B"),
        ("let x = 0; choose 2 as a -> a-1 set x = 1", "cannot have a “set”", "%2B"),
        ("each x -> x-k for k in 1..x", "“x” is not known", "%2B"),
        ("-sum(1, 2)", "needs a loop", "%2B"),
    ] {
        let (status, problem) = call("/v1/analyze", Some(&json!({"piles": [3, 4], "ruleset": ruleset})));
        let message = problem["message"].as_str().unwrap_or_default();
        assert!(
            status == 400 && message.contains(said) && !message.contains(not_said),
            "{ruleset}: {message}"
        );
    }
}
