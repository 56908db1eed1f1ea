//! `/v1/line`, `/v1/review`, `/v1/analyze/batch`, and a list of takes for each pile.

use fastrand::Rng;
use serde_json::{Value, json};

use crate::search::{Search, items, numbers, with};
use crate::{call, post, random_rules};

const RULESETS: [(&str, usize); 9] = [
    ("wythoff", 2),
    ("euclid", 2),
    ("fibonacci_nim", 1),
    ("kayles", 2),
    ("moore(2)", 3),
    ("staircase", 3),
    ("+1, *2; win if total >= 40", 2),
    ("-1, -3; +2 if n < 9; win if total == 0", 1),
    ("-k for k in 1..3; lose if total == 1", 2),
];

fn random_position(random: &mut Rng) -> Value {
    let (ruleset, count) = RULESETS[random.usize(..RULESETS.len())];
    let convention = if random.bool() { "normal" } else { "misere" };
    let rules = if random.bool() {
        random_rules(random, count)
    } else {
        json!({"ruleset": ruleset, "convention": convention})
    };
    with(
        &rules,
        json!({"piles": (0..count).map(|_| random.u64(1..=[30, 11, 6][count - 1])).collect::<Vec<_>>()}),
    )
}

fn review(position: &Value, moves: &[Value]) -> Value {
    post("/v1/review", &json!({"position": position, "moves": moves}))
}

#[test]
fn a_line_has_length_legal_moves_and_no_blunder_and_a_spoilt_move_is_named() {
    let (mut random, mut spoilt, mut drawn) = (Rng::with_seed(31), 0, 0);
    for _ in 0..1_000 {
        let position = random_position(&mut random);
        let line = post("/v1/line", &with(&position, json!({"limit": 100})));
        let (moves, analysis) = (items(&line["moves"]), post("/v1/analyze", &position));
        let played = review(&position, moves);
        assert_eq!(
            (&line["status"], &line["length"]),
            (&analysis["status"], &analysis["length"]),
            "{position}"
        );
        assert!(played["first_blunder"].is_null() && played["game_over"] == line["complete"], "{position}");
        assert!(
            items(&played["moves"]).iter().all(|reviewed| reviewed["move"] == reviewed["best_move"]),
            "{position}"
        );
        if line["status"] == "draw" {
            assert_eq!(
                json!([moves.len(), line["complete"], played["winner"]]),
                json!([100, false, null]),
                "{position}"
            );
            drawn += 1;
            continue;
        }
        assert_eq!(json!([moves.len(), line["complete"]]), json!([line["length"], true]), "{position}");
        assert_eq!(played["winner"], if line["status"] == "win" { "first" } else { "second" }, "{position}");

        let at = random.usize(..=moves.len());
        let midway = review(&position, &moves[..at]);
        let rated = post("/v1/moves", &midway["position"]);
        if let Some(poor) =
            items(&rated["moves"]).iter().find(|rated| midway["status"] == "win" && rated["wins"] == false)
        {
            let blundered = review(&position, &[&moves[..at], std::slice::from_ref(poor)].concat());
            assert_eq!(
                json!([blundered["first_blunder"], blundered["moves"][at]["blunder"]]),
                json!([at + 1, true]),
                "{position}"
            );
            assert!(
                blundered["moves"][at]["comment"]
                    .as_str()
                    .is_some_and(|comment| comment.contains("The way to win"))
            );
            spoilt += 1;
        }
    }
    assert!(spoilt > 200 && drawn > 5, "{spoilt}, {drawn}");
}

#[test]
fn a_review_agrees_with_a_plain_search_on_random_games() {
    let mut random = Rng::with_seed(32);
    for _ in 0..200 {
        let (mut search, start) =
            (Search::new(&random_rules(&mut random, 2)), [random.u64(..15), random.u64(..15)]);
        let (mut piles, mut moves, mut expected) = (start, Vec::new(), Vec::new());
        while let Some(chosen) = random.choice(search.moves(&piles)) {
            expected
                .push(json!([search.status(&piles), search.verdict(&piles).wins && !chosen.verdict.wins]));
            moves.push(chosen.json());
            piles[chosen.pile - 1] = chosen.leaves;
        }
        let played = review(&search.position(&start), &moves);
        let judged: Vec<Value> = items(&played["moves"])
            .iter()
            .map(|reviewed| json!([reviewed["status_before"], reviewed["blunder"]]))
            .collect();
        assert_eq!((judged, numbers(&played["position"]["piles"])), (expected, piles.to_vec()));
    }
}

#[test]
fn an_illegal_move_is_named_with_a_message_and_the_legal_ones() {
    let takes = |takes: &[u64]| takes.iter().map(|take| json!({"take": take})).collect::<Vec<_>>();
    let (status, problem) = call(
        "/v1/review?lang=ru",
        Some(&json!({"position": {"piles": 8, "m": 3}, "moves": takes(&[1, 2, 3, 3])})),
    );
    assert_eq!(json!([status, problem["code"], problem["field"]]), json!([422, "illegal_move", "moves[3]"]));
    assert_eq!(
        problem["allowed"],
        json!([{"pile": 1, "take": 1, "leaves": 1}, {"pile": 1, "take": 2, "leaves": 0}])
    );
    assert!(
        problem["message"].as_str().is_some_and(|message| message.ends_with("можно взять от 1 до 2.")),
        "{problem}"
    );

    let (_, problem) =
        call("/v1/play", Some(&json!({"position": {"piles": [500, 300]}, "move": {"pile": 2, "take": 301}})));
    assert_eq!(
        json!([problem["field"], problem["allowed"][0]["pile"], items(&problem["allowed"]).len()]),
        json!(["move.take", 2, 100])
    );
    let (_, problem) = call(
        "/v1/play",
        Some(&json!({"position": {"piles": 7, "ruleset": "+1, *2; win if total > 20"}, "move": {"to": [9]}})),
    );
    assert_eq!(problem["allowed"], json!([{"to": [8]}, {"to": [14]}]));
}

#[test]
fn a_batch_gives_what_each_position_gives_alone() {
    let mut random = Rng::with_seed(33);
    let mut positions: Vec<Value> = (0..300).map(|_| random_position(&mut random)).collect();
    positions.insert(7, json!({"piles": [3], "m": 0}));
    for (options, explain) in [(json!({"lang": "vi"}), false), (json!({"lang": "vi", "explain": true}), true)]
    {
        let batch = post("/v1/analyze/batch", &with(&options, json!({"positions": positions})));
        assert_eq!(batch["results"][7]["error"]["field"], "positions[7].m");
        for (position, result) in
            positions.iter().zip(items(&batch["results"])).filter(|(_, result)| result["error"].is_null())
        {
            assert_eq!(
                *result,
                post("/v1/analyze", &with(position, json!({"lang": "vi", "explain": explain})))
            );
        }
    }
    let many =
        |count| call("/v1/analyze/batch", Some(&json!({"positions": vec![json!({"piles": 5}); count]}))).0;
    assert_eq!((many(20_000), many(20_001)), (200, 422));
}

#[test]
fn a_list_of_takes_for_each_pile_agrees_with_a_plain_search() {
    let mut random = Rng::with_seed(34);
    for _ in 0..400 {
        let count = random.usize(2..=3);
        let mut list = || {
            if random.bool() {
                (random.u64(1..3)..random.u64(3..6)).collect()
            } else {
                vec![random.u64(1..5), random.u64(1..9)]
            }
        };
        let lists: Vec<Vec<u64>> = (0..count).map(|_| list()).collect();
        let mut search = Search::new(
            &json!({"takes": lists, "convention": if random.bool() { "normal" } else { "misere" }}),
        );
        let piles: Vec<u64> = (0..count).map(|_| random.u64(..13)).collect();
        let (analysis, verdict) = (post("/v1/analyze", &search.position(&piles)), search.verdict(&piles));
        let winning: Vec<Value> = search.winning_moves(&piles).iter().map(|chosen| chosen.json()).collect();
        assert_eq!(
            json!([analysis["status"], analysis["length"], analysis["winning_moves"]]),
            json!([search.status(&piles), verdict.length, winning]),
            "{lists:?} {piles:?}"
        );
        assert_eq!(post("/v1/analyze", &analysis["position"]), analysis);
        let set = post(
            "/v1/exercises",
            &with(
                &search.rules,
                json!({"seed": "s", "pile_count": count, "max_size": 12, "status": "loss", "count": 3}),
            ),
        );
        assert!(
            items(&set["exercises"])
                .iter()
                .all(|exercise| search.status(&numbers(&exercise["position"]["piles"])) == "loss")
        );
    }
}

#[test]
fn a_line_fits_the_budget_since_it_solves_its_graph_once_even_with_the_cache_off() {
    let uncached = bachet::internals::Service::new(0);
    assert_eq!(uncached.call("/v1/line?piles=90000&takes=1,3,4&limit=10000", None).0, 200);
}

#[test]
fn a_line_whose_length_becomes_known_midway_still_has_the_moves_of_the_analyses() {
    let start = json!({"piles": [44, 3], "ruleset": "kayles"});
    let (line, mut position) = (post("/v1/line", &start), start.clone());
    assert_eq!(json!([line["length"], line["complete"]]), json!([null, true]));
    assert!(
        items(&review(&start, items(&line["moves"]))["moves"])
            .iter()
            .all(|reviewed| reviewed["move"] == reviewed["best_move"])
    );
    for chosen in items(&line["moves"]) {
        assert_eq!(post("/v1/analyze", &position)["best_move"], *chosen, "{position}");
        position["piles"] = chosen["to"].clone();
    }
}
