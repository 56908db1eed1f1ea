//! A description that is a subtraction game or an octal game is solved as one.

use fastrand::Rng;
use serde_json::{Value, json};

use crate::any_game::{Solution, State, Turn, part_of};
use crate::descriptions::piles_after;
use crate::search::{items, numbers, with};
use crate::{SERVICE, call, get, post};

const HUGE: u64 = 10_u64.pow(18);
const KAYLES: &str = "n -> k, n-1-k for k in 0..n-1; n -> k, n-2-k for k in 0..n-2";

fn left_by_winning_moves(position: &Value, reply: &Value) -> Vec<Vec<u64>> {
    items(&reply["winning_moves"]).iter().map(|chosen| piles_after(position, chosen)).collect()
}

#[test]
fn a_described_subtraction_game_agrees_with_its_takes_on_piles_near_10_to_the_18() {
    let mut random = Rng::with_seed(18);
    for (ruleset, rules) in [
        ("-2, -5, -7", json!({"takes": [2, 5, 7]})),
        ("n -> n-k for k in 4..17", json!({"min": 4, "m": 17})),
        ("-k for k in 1..n", json!({})),
        ("x -> k for k in 0..x-3", json!({"min": 3})),
        ("n -> k for k in max(0, n-9)..n-1", json!({"m": 9})),
        ("-k for k in 1..min(n, 10^9)", json!({"m": 1_000_000_000})),
        ("-k for k in 1..n if k <= 5 and k != 3", json!({"takes": [1, 2, 4, 5]})),
        ("-2*k for k in 1..3 if n >= 2*k; n -> n-1, 0", json!({"takes": [1, 2, 4, 6]})),
        ("-k for k in 1..200 if k % 50 == 1", json!({"takes": [1, 51, 101, 151]})),
        ("-d for d in divisors(12)", json!({"takes": [1, 2, 3, 4, 6, 12]})),
        ("-p for p in powers(2, n)", json!({"takes": "powers_of_two"})),
    ] {
        for round in 0..12 {
            let piles: Vec<u64> = (0..=round % 3).map(|_| HUGE + random.u64(..40)).collect();
            let position =
                json!({"piles": piles, "convention": if round % 2 == 0 { "normal" } else { "misere" }});
            let plain = post("/v1/analyze", &with(&position, rules.clone()));
            let body = with(&position, json!({"ruleset": ruleset})).to_string();
            let described: Value =
                serde_json::from_slice(&SERVICE.call("/v1/analyze", Some(body.as_bytes())).1).expect("JSON");
            for field in ["status", "grundy", "nim_sum", "winning_move_count", "method"] {
                assert_eq!(described[field], plain[field], "{body}: {field}");
            }
            assert!(plain["length"].is_null() || described["length"] == plain["length"], "{body}");
            let mut left = left_by_winning_moves(&position, &plain);
            left.sort();
            assert_eq!(left_by_winning_moves(&position, &described), left, "{body}");
            assert!(described["best_move"]["to"].is_array(), "{body}");
        }
    }
}

#[test]
fn a_described_octal_game_agrees_with_its_code_at_10_to_the_18() {
    for (ruleset, code) in [
        (KAYLES, "kayles"),
        ("n -> k, n-t-k for t in 1..2 for k in 0..(n-t)/2", "kayles"),
        ("-1, -2; n -> k, n-t-k for k in 1..n for t in (1, 2) if k + t < n", "kayles"),
        ("n -> n-2-k, k for k in 0..n-2", "dawsons_kayles"),
        ("n -> 0 if n <= 2; -2; n -> k, n-3-k for k in 0..n", "dawsons_chess"),
    ] {
        let position = json!({"piles": [HUGE, HUGE + 77], "explain": false});
        let [named, described] = [code, ruleset].map(|ruleset| {
            with(&post("/v1/analyze", &with(&position, json!({"ruleset": ruleset}))), json!({"position": 0}))
        });
        assert_eq!(described, named, "{ruleset}");
    }
    let grundys = json!({"ruleset": "n -> k, n-k for k in 1..n-1 if 2*k != n", "from": 100_000, "count": 5});
    assert_eq!(
        get("/v1/table", &grundys)["grundy"],
        get("/v1/table", &with(&grundys, json!({"ruleset": "grundy"})))["grundy"]
    );
}

/// Rules that take and split within random linear limits: some are octal games, and most only look like one.
#[test]
fn what_only_looks_like_a_family_is_not_taken_for_one() {
    let (mut random, mut recognised) = (Rng::with_seed(4), 0);
    for _ in 0..1_500 {
        let [take, from, less] = [0..3, 0..3, 0..4].map(|range| random.i64(range));
        let (divisor, splits, misere) = (random.i64(1..3), random.bool(), random.u8(..4) == 0);
        let [of_n, of_k, bound] = [-1..2, -2..3, -2..4].map(|range| random.i64(range));
        let sign = random.choice(["<=", ">=", "!=", "=="]).expect("a sign");
        let results = if splits { format!("k, n-{take}-k") } else { format!("n-{take}-k") };
        let guard = format!("{of_n}*n + {of_k}*k {sign} {bound}");
        let ruleset = format!("-1; n -> {results} for k in {from}..(n-{less})/{divisor} if {guard}");
        let turn = |(piles, _): &State| {
            let of_pile = |(at, &n): (usize, &i64)| {
                let order = move |k: &i64| (of_n * n + of_k * k).cmp(&bound);
                let is_allowed = move |k: &i64| match sign {
                    "<=" => order(k).is_le(),
                    ">=" => order(k).is_ge(),
                    _ => order(k).is_eq() == (sign == "=="),
                };
                let chosen = (from..=(n - less).div_euclid(divisor)).filter(is_allowed);
                let parts =
                    chosen.map(move |k| [if splits { k } else { 0 }, n - take - k]).chain([[0, n - 1]]);
                parts.filter(|parts| parts[1] >= 0).map(move |parts| {
                    let kept: Vec<i64> =
                        [parts[0].min(parts[1])].into_iter().filter(|&part| part > 0).collect();
                    ([&piles[..at], &kept, &[parts[0].max(parts[1])], &piles[at + 1..]].concat(), Vec::new())
                })
            };
            Some(Turn::Moves(
                piles.iter().enumerate().flat_map(of_pile).filter(|next| next.0 != *piles).collect(),
            ))
        };
        let start = (vec![random.i64(3..9)], Vec::new());
        let solution = Solution::of(std::slice::from_ref(&start), misere, 5_000, turn).expect("a small game");
        let convention = if misere { "misere" } else { "normal" };
        let position =
            json!({"piles": start.0, "ruleset": ruleset, "convention": convention, "explain": false});
        let reply = post("/v1/analyze", &position);
        let expected = solution.analysis_allowing(&start, &reply["best_move"]);
        assert_eq!(part_of(&reply, &expected), expected, "{position}");
        // A word about the other piles hides the family, and so gives the values by the rule's own moves.
        let losing = |ruleset: &str| {
            post("/v1/survey", &json!({"ruleset": ruleset, "piles": "0..11", "outcome": "loss"}))["answer"]
                .take()
        };
        assert_eq!(losing(&ruleset), losing(&format!("{ruleset} if total >= 0")), "{ruleset}");
        let far = json!({"ruleset": ruleset, "piles": [HUGE], "explain": false}).to_string();
        recognised += usize::from(SERVICE.call_if_quick("/v1/analyze", Some(far.as_bytes())).0 == 200);
    }
    assert!(recognised > 100, "{recognised}");
}

#[test]
fn a_large_game_has_a_length_if_it_is_short_or_the_graph_method_is_asked_for() {
    let long = json!({"piles": 1_000_003, "ruleset": "-1, -3, -4", "convention": "misere"});
    assert_eq!(post("/v1/analyze", &long)["length"], Value::Null);
    assert_eq!(post("/v1/analyze", &with(&long, json!({"method": "graph"})))["length"], 571_430);

    for (piles, ruleset) in [(400_000, "n -> k for k in 0..n-4"), (1_u64 << 60, "-k for k in powers(2, n)")] {
        let reply = post("/v1/analyze", &json!({"piles": piles, "ruleset": ruleset}));
        assert_eq!(json!([reply["length"], reply["best_move"]]), json!([1, {"to": [0]}]), "{ruleset}");
    }
}

#[test]
fn every_listed_name_works_as_a_ruleset() {
    for game in items(&get("/v1/rulesets", &json!({}))["rulesets"]) {
        let name = game["name"].as_str().expect("a name").replace("(k)", "(2)");
        let by_name = post("/v1/analyze", &json!({"piles": game["example"]["piles"], "ruleset": name}));
        let by_example = post("/v1/analyze", &game["example"]);
        for field in ["status", "length", "best_move"] {
            assert_eq!(by_name[field], by_example[field], "{name}");
        }
    }
    let changed =
        post("/v1/analyze", &json!({"piles": 20, "ruleset": "Fort Boyard", "m": 4, "convention": "normal"}));
    assert_eq!(changed["position"], json!({"piles": [20], "m": 4, "convention": "normal"}));
}

#[test]
fn each_independent_pile_may_reach_2_to_the_63() {
    let piles: Vec<u64> = (0..100).map(|pile| i64::MAX.unsigned_abs() - pile * pile).collect();
    let sum = |value: fn(u64) -> u64| piles.iter().fold(0, |sum, &size| sum ^ value(size));
    for (rules, nim_sum) in [
        (json!({}), sum(|size| size)),
        (json!({"m": 9}), sum(|size| size % 10)),
        (json!({"m": vec![6; 100], "min": 3}), sum(|size| size % 9 / 3)),
        (
            json!({"takes": [1, 3, 4]}),
            sum(|size| [0, 1, 0, 1, 2, 3, 2][usize::try_from(size % 7).expect("small")]),
        ),
        (json!({"ruleset": "-k for k in 1..n"}), sum(|size| size)),
        (json!({"ruleset": "/2"}), sum(|size| u64::from(size.ilog2() + 1) % 2)),
        (
            json!({"ruleset": "lasker"}),
            sum(|size| [size - 1, size, size, size + 1][usize::try_from(size % 4).expect("small")]),
        ),
    ] {
        let position = with(&rules, json!({"piles": piles}));
        let reply = post("/v1/analyze", &position);
        assert_eq!(json!([reply["nim_sum"], reply["length"]]), json!([nim_sum, null]), "{rules}");
        let turn = post("/v1/play", &json!({"position": position, "strength": 0}));
        assert_eq!(numbers(&turn["position"]["piles"]).len() / 2, 50, "{rules}");
        assert_eq!(
            items(&post("/v1/line", &with(&position, json!({"limit": 3})))["moves"]).len(),
            3,
            "{rules}"
        );
    }
    assert_eq!(post("/v1/moves", &json!({"piles": piles}))["total"], Value::Null);
    let (_, problem) = call("/v1/analyze", Some(&json!({"piles": piles, "ruleset": "staircase"})));
    assert_eq!(problem["field"], "piles");
    post(
        "/v1/homework",
        &json!({"seed": "s", "pupils": 2, "questions": [{"pile_count": 9, "max_size": i64::MAX}]}),
    );
    post("/v1/exercises", &json!({"seed": "s", "pile_count": 9, "max_size": i64::MAX, "m": 5}));
}
