//! Described games against a plain search.

use std::collections::BTreeMap;

use fastrand::Rng;
use serde_json::{Value, json};

use crate::any_game::{Solution, State, as_move, part_of};
use crate::random_description::Description;
use crate::search::{items, numbers, with};
use crate::{call, for_random_positions, get, post};

/// Random descriptions that a plain search can solve, until `check` has seen so many with a move.
pub fn for_random_games(seed: u64, count: usize, mut check: impl FnMut(&Value, &State, &Solution)) {
    let (mut random, mut seen) = (Rng::with_seed(seed), 0);
    while seen < count {
        let piles: Vec<i64> = (0..random.usize(1..=3)).map(|_| random.i64(0..6)).collect();
        let (game, misere) = (Description::random(&mut random, piles.len()), random.u8(..3) == 0);
        let turn = |state: &State| {
            game.turn(state).filter(|_| state.0.len() < 7 && state.0.iter().all(|&size| size < 40))
        };
        let solved = game
            .start(&piles)
            .and_then(|start| Some((Solution::of(std::slice::from_ref(&start), misere, 300, turn)?, start)));
        if let Some((solution, start)) = solved {
            let convention = if misere { "misere" } else { "normal" };
            check(
                &json!({"piles": piles, "ruleset": game.text, "convention": convention}),
                &start,
                &solution,
            );
            seen += usize::from(solution.moves.len() > 2);
        }
    }
}

const NEWER_FORMS: [&str; 16] = [
    "first: ",
    "second:",
    "second wins",
    "pass",
    "each a",
    "hoose",
    "[..,",
    ", ..]",
    "-> []",
    "for z in 1..",
    "in piles",
    "primes(",
    "pile_count",
    "pile(",
    "sum(",
    "all(",
];

#[test]
fn random_descriptions_agree_with_a_plain_search() {
    let mut kinds: BTreeMap<&str, usize> = BTreeMap::new();
    let games = crate::rounds(250, 2_000);
    for_random_games(1, games, |position, start, solution| {
        let reply = post("/v1/analyze", position);
        let expected = solution.analysis_allowing(start, &reply["best_move"]);
        assert_eq!(part_of(&reply, &expected), expected, "{position}");
        assert_eq!(
            get("/v1/moves", &with(position, json!({"limit": 1_000})))["moves"],
            solution.rated_moves(start),
            "{position}"
        );
        let changes = |more: bool| {
            solution
                .moves
                .keys()
                .any(|state| state.0.len() != start.0.len() && (state.0.len() > start.0.len()) == more)
        };
        for (kind, holds) in
            [
                ("draw", reply["status"] == "draw"),
                (
                    "win of even length",
                    reply["status"] == "win"
                        && reply["length"].as_u64().is_some_and(|length| length > 0 && length % 2 == 0),
                ),
                ("memory", solution.moves.keys().any(|state| state.1 != start.1)),
                ("independent piles", reply["grundy"].is_array() && solution.moves.len() > 2),
                ("split", changes(true)),
                ("merge", changes(false)),
                (
                    "declared draw",
                    solution
                        .moves
                        .iter()
                        .any(|(state, moves)| moves.is_empty() && solution.verdict(state).0 == "draw"),
                ),
            ]
            .into_iter()
            .chain(NEWER_FORMS.map(|form| {
                (form, solution.moves.len() > 2 && position["ruleset"].to_string().contains(form))
            }))
        {
            *kinds.entry(kind).or_default() += usize::from(holds);
        }
    });
    assert!(kinds.values().all(|&count| count >= games / 250), "{kinds:?}");
}

#[test]
fn a_position_in_mid_game_can_be_sent_back_and_every_move_is_played_and_marked() {
    for_random_games(2, crate::rounds(120, 1_000), |position, start, solution| {
        for next in solution.moves[start].iter().take(6) {
            let wins = solution.verdict(next).0 == "loss";
            let turn = post("/v1/play", &json!({"position": position, "move": as_move(next)}));
            assert_eq!(turn["your_move"], with(&as_move(next), json!({"wins": wins})), "{position}");
            assert_eq!(
                turn["reply"],
                solution.analysis_allowing(next, &turn["reply"])["best_move"],
                "{position}"
            );
            // A game for so many piles may end with a move that changes their number.
            let (status, sent_back) = call("/v1/analyze", Some(&turn["position"]));
            let is_past_its_rules =
                status == 400 && sent_back["field"] == "piles" && turn["game_over"] == true;
            assert!(is_past_its_rules || sent_back["game_over"] == turn["game_over"], "{position}");
            let grade = post(
                "/v1/grade",
                &json!({"position": position, "answer": {"move": as_move(next)}, "reveal": true}),
            );
            assert_eq!(grade["correct"], wins, "{position}");
        }
        let expected = solution.analysis(start);
        let answer = json!({"status": expected["status"], "winning_moves": expected["winning_moves"]});
        assert_eq!(
            post("/v1/grade", &json!({"position": position, "answer": answer}))["correct"],
            true,
            "{position}"
        );
    });
}

#[test]
fn the_graph_of_a_description_has_every_position_with_its_verdict() {
    for_random_games(3, 200, |position, _, solution| {
        let name = |(piles, memory): &State| {
            let piles = piles.iter().map(i64::to_string).collect::<Vec<_>>().join(",");
            let mut memory: Vec<String> = memory.iter().map(i64::to_string).collect();
            if let Some(turn) =
                memory.last_mut().filter(|_| position["ruleset"].to_string().contains(" wins if"))
            {
                *turn = if turn == "0" { "first" } else { "second" }.to_owned();
            }
            memory.iter().fold(piles, |name, remembered| format!("{name}|{remembered}"))
        };
        let expected: BTreeMap<_, _> = solution
            .moves
            .keys()
            .map(|state| (json!(name(state)).to_string(), json!(solution.verdict(state))))
            .collect();
        let graph = get("/v1/graph", position);
        let vertices = items(&graph["vertices"])
            .iter()
            .map(|vertex| (vertex["name"].to_string(), json!([vertex["status"], vertex["length"]])));
        assert_eq!(vertices.collect::<BTreeMap<_, _>>(), expected, "{position}");
        assert_eq!(items(&graph["arcs"]).len(), solution.moves.values().map(Vec::len).sum::<usize>());
    });
}

#[test]
fn a_subtraction_game_and_its_description_agree() {
    for_random_positions(4, 150, 3, |search, piles| {
        let position = search.position(piles);
        let clause = |pile: usize| {
            let takes: Vec<String> = search.takes(pile, 70).iter().map(u64::to_string).collect();
            let only =
                if position["m"].is_array() { format!(" if i == {}", pile + 1) } else { String::new() };
            format!("-k for k in ({}){only}", takes.join(", "))
        };
        let ruleset = (0..piles.len()).map(clause).collect::<Vec<_>>().join("; ");
        let (plain, described) = (
            post("/v1/analyze", &position),
            post(
                "/v1/analyze",
                &json!({"piles": piles, "ruleset": ruleset, "convention": position["convention"]}),
            ),
        );
        let mut left: Vec<_> =
            items(&plain["winning_moves"]).iter().map(|chosen| piles_after(&position, chosen)).collect();
        left.sort();
        assert_eq!(
            items(&described["winning_moves"])
                .iter()
                .map(|chosen| numbers(&chosen["to"]))
                .collect::<Vec<_>>(),
            left,
            "{position}"
        );
        for field in ["status", "length", "grundy", "nim_sum"].into_iter().take(if position["m"].is_array() {
            2
        } else {
            4
        }) {
            assert_eq!(described[field], plain[field], "{position}");
        }
    });
}

/// For a move of either kind.
pub fn piles_after(position: &Value, chosen: &Value) -> Vec<u64> {
    let Some(leaves) = chosen["leaves"].as_u64() else { return numbers(&chosen["to"]) };
    (1..)
        .zip(numbers(&position["piles"]))
        .map(|(pile, size): (u64, u64)| if chosen["pile"] == pile { leaves } else { size })
        .collect()
}

#[test]
fn a_mistake_is_named_with_its_column_and_the_likely_word() {
    for (ruleset, column, words) in [
        ("+1, *2; win if totl >= 77", 16, "“total”"),
        ("+1, *2; wim if total >= 77", 9, "“win”"),
        ("-k for k in divisor(n)", 13, "“divisors”"),
        ("-k fro k in 1..3", 4, "“for”"),
        (" 1, *2", 2, "%2B"),
        ("-1; win if total", 12, "condition"),
        ("-(n > 1)", 2, "number"),
        ("-1 set x = 1", 8, "“let”"),
        ("[a, b] -> [a-1]", 12, "each pile"),
        ("−1 if n ≥ (2", 13, "“)”"),
        ("win if total > 3", 1, "no rule"),
    ] {
        let (status, problem) =
            call("/v1/analyze?lang=ru", Some(&json!({"piles": [5, 5], "ruleset": ruleset})));
        assert_eq!(
            json!([status, problem["code"], problem["field"], problem["column"]]),
            json!([400, "invalid_field", "ruleset", column]),
            "{ruleset}: {problem}"
        );
        assert!(problem["detail"].to_string().contains(words), "{problem}");
        assert!(problem["message"].to_string().contains("ошибка"), "{problem}");
    }
}

#[test]
fn a_fault_names_the_position_at_which_it_comes() {
    for (ruleset, words) in [
        ("-1 if 6 / (n - 2) != 0", "[2], the description divides by zero"),
        ("-1; win if 2^(total - 3) > 99", "[2], the description takes a negative power"),
        ("-1 if sqrt(n - 4) >= 0", "[3], the description takes the root of a negative number"),
        ("-1; win if pile2 == 0", "[5], the description speaks of a pile that is not there"),
    ] {
        let (status, problem) =
            call("/v1/play", Some(&json!({"position": {"piles": 5, "ruleset": ruleset}})));
        assert_eq!(json!([status, problem["field"]]), json!([400, "position.ruleset"]));
        assert!(problem["detail"].to_string().contains(words), "{problem}");
    }
    assert_eq!(post("/v1/analyze", &json!({"piles": 5, "ruleset": "-2 if 6 / n > 0"}))["status"], "loss");
}

#[test]
fn what_is_no_move_sets_nothing_whether_its_values_are_a_range_or_a_list() {
    for (piles, rule, range, list) in [
        (json!(3), "-k for k in {} set x = 6/n", "1..3", "(1,2,3)"),
        (json!([2, 1]), "a, b -> a-k, b-1 for k in {} set x = 6/b", "0..2", "(0,1,2)"),
        (json!(3), "-k for k in {} set x = k*2^61", "1..5", "(1,2,3,4,5)"),
        (json!(2), "n -> k for k in {} if n > 1 set x = k*2^62", "-4..1", "(-4,-3,-2,-1,0,1)"),
    ] {
        let [by_range, by_list] = [range, list].map(|values| {
            let ruleset = format!("let x = 0; {}", rule.replace("{}", values));
            let reply = post("/v1/analyze", &json!({"piles": piles, "ruleset": ruleset, "explain": false}));
            with(&reply, json!({"position": null}))
        });
        assert_eq!(by_range, by_list, "{rule}");
    }
}

#[test]
fn an_overflow_names_a_position_that_play_reaches() {
    for route in ["analyze?piles=5", "moves?piles=5", "table?from=5&count=1", "survey?piles=5..5&outcome=win"]
    {
        let (_, problem) = call(&format!("/v1/{route}"), Some(&json!({"ruleset": "-2^e for e in 0..70"})));
        assert!(problem["detail"].to_string().contains("the position [5]"), "{route}: {problem}");
    }
}

#[test]
fn what_is_endless_or_huge_is_answered_or_refused() {
    let nested = format!("-{}1{}", "(".repeat(900), ")".repeat(900));
    for (piles, ruleset) in [
        (json!(5), "-1 for k in 1..10^18 if k < 0"),
        (json!(5), &nested),
        (json!(5), &"-1;".repeat(700)),
        (json!(1), "*2"),
        (json!(10_u64.pow(18)), "-k for k in divisors(n) for j in divisors(n - k) for l in divisors(n - j)"),
    ] {
        let (_, problem) = call("/v1/analyze", Some(&json!({"piles": piles, "ruleset": ruleset})));
        assert!(
            problem["code"] == "beyond_limits" || problem["code"] == "invalid_field",
            "{ruleset}: {problem}"
        );
    }
    let deep = post(
        "/v1/analyze",
        &json!({"piles": 1_500_000, "ruleset": "-1; win if total == 0", "method": "graph"}),
    );
    assert_eq!(json!([deep["status"], deep["length"]]), json!(["loss", 1_500_000]));
    let sparse = post("/v1/analyze", &json!({"piles": 1_u64 << 62, "ruleset": "/2"}));
    assert_eq!(json!([sparse["status"], sparse["length"], sparse["grundy"]]), json!(["win", 63, [1]]));
}

#[test]
fn an_endless_game_is_answered_within_its_horizon_and_never_guessed_past_it() {
    let position = |size: u64| json!({"piles": size, "ruleset": "+1, +2; win if total == 100"});
    let reply = post("/v1/analyze", &json!({"piles": 50, "ruleset": "+1, *2; win if total == 100"}));
    let expected = json!({"status": "win", "length": 1, "winning_moves": [{"to": [100]}], "winning_moves_complete": false});
    assert_eq!(part_of(&reply, &expected), expected);
    let outcomes = get("/v1/moves", &position(99))["moves"].take();
    assert_eq!(json!([outcomes[0]["outcome"], outcomes[1]["outcome"]]), json!(["win", "unknown"]));
    assert_eq!(call("/v1/analyze", Some(&position(101))).1["code"], "beyond_limits");
    let (_, unmarked) =
        call("/v1/grade", Some(&json!({"position": position(99), "answer": {"move": {"to": [101]}}})));
    assert_eq!(unmarked["code"], "beyond_limits");
}

#[test]
fn two_hundred_thousand_independent_piles_have_an_exact_count_and_a_cut_list() {
    let reply =
        post("/v1/analyze", &json!({"piles": vec![3; 199_999], "ruleset": "-k for k in 1..n if k*k != 49"}));
    let expected = json!({"status": "win", "nim_sum": 3, "winning_move_count": 199_999, "winning_moves_complete": false, "length": null});
    assert_eq!(part_of(&reply, &expected), expected);
    assert_eq!(items(&reply["winning_moves"]).len(), 5);
}

#[test]
fn a_typed_move_may_be_the_position_that_it_leaves() {
    let exam = json!({"piles": [7, 31], "ruleset": "+1, *2; win if total >= 77"});
    let one_pile = json!({"piles": 3, "ruleset": "-1, -2"});
    for (position, answer, verdict) in [
        (&exam, json!("(14, 31)"), "correct"),
        (&exam, json!("7,31 -> 14,31"), "correct"),
        (&exam, json!("→ 14 31"), "correct"),
        (&exam, json!([14, 31]), "correct"),
        (&exam, json!("(7, 62)"), "wrong"),
        (&exam, json!("(15, 31)"), "wrong"),
        (&with(&one_pile, json!({"piles": 4})), json!("3"), "correct"),
        (&with(&one_pile, json!({"piles": 4})), json!("take 1"), "correct"),
        (&with(&one_pile, json!({"piles": 5, "ruleset": "-1, -2, -3"})), json!("1"), "correct"),
        (
            &with(&one_pile, json!({"piles": 5, "ruleset": "-1, -2, -3, -4", "convention": "misere"})),
            json!("1"),
            "unreadable",
        ),
        (&json!({"piles": [3, 5]}), json!("3,5 -> 3,3"), "correct"),
    ] {
        let grade = post("/v1/grade", &json!({"position": position, "answer": {"move": answer}}));
        assert_eq!(grade["parts"]["move"]["verdict"], verdict, "{answer}");
    }
}

#[test]
fn a_table_needs_independent_piles_and_searches_misere_play() {
    let kayles = "n -> k, n-1-k for k in 0..n-1; n -> k, n-2-k for k in 0..n-2";
    let table =
        |convention| get("/v1/table", &json!({"ruleset": kayles, "count": 14, "convention": convention}));
    // Guy's row; and Sibert and Conway's losing rows of misère Kayles.
    assert_eq!(table("normal")["grundy"], json!([0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4, 1]));
    assert_eq!(table("misere")["losing"], json!([1, 4, 9, 12]));
    assert_eq!(call("/v1/table?ruleset=%2B1", None).1["code"], "method_not_applicable");
}
