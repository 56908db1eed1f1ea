//! `/v1/grade` and `/v1/grade/batch`: verdicts, slips and scores.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::search::{Move, Search, items, with};
use crate::{call, for_random_positions, post};

fn part(position: &Value, name: &str, answer: Value) -> Value {
    post("/v1/grade", &json!({"position": position, "answer": {name: answer}, "reveal": true}))["parts"][name]
        .take()
}

fn assert_marked(part: &Value, right: bool, mistake: Option<&str>, context: &Value) {
    let expected = if right { json!(["correct", null]) } else { json!(["wrong", mistake]) };
    assert_eq!(json!([part["verdict"], part["mistake"]]), expected, "{context}");
}

/// The game of a student who divides by m, if the takes are 1..m with every m at least 2.
fn dividing_by_m(search: &mut Search, piles: usize) -> Option<Search> {
    let lowered = |pile| {
        let takes = search.takes(pile, 100);
        (takes.iter().copied().eq(1..=takes.len() as u64) && (2..100).contains(&takes.len()))
            .then(|| takes.len() - 1)
    };
    let m: Vec<usize> = (0..piles).map(lowered).collect::<Option<_>>()?;
    Some(Search::new(&json!({"m": m, "convention": search.rules["convention"]})))
}

fn winning_pairs(search: &mut Search, piles: &[u64]) -> BTreeSet<(usize, u64)> {
    search.winning_moves(piles).iter().map(|chosen| (chosen.pile, chosen.take)).collect()
}

#[test]
fn every_move_gets_the_verdict_and_the_slip_that_a_plain_search_gives() {
    let mut slips_seen = BTreeSet::new();
    for_random_positions(15, 500, 5, |search, piles| {
        let legal = search.moves(piles);
        let right = winning_pairs(search, piles);
        let other = winning_pairs(&mut search.under_other_convention(), piles);
        let mod_m = dividing_by_m(search, piles.len()).map(|mut game| winning_pairs(&mut game, piles));
        let nim = winning_pairs(&mut Search::new(&json!({"convention": search.rules["convention"]})), piles);

        let takes = |pile: usize| {
            (0..=piles.get(pile.wrapping_sub(1)).map_or(1, |size| size + 1))
                .map(move |take| Some((pile, take)))
        };
        let answers: Vec<Option<(usize, u64)>> =
            (0..=piles.len() + 1).flat_map(takes).chain([None]).collect();
        let as_json = |answer: &Option<_>| json!({"answer": {"move": answer.map_or(json!("none"), |(pile, take)| json!({"pile": pile, "take": take}))}});
        let submissions: Vec<Value> = answers.iter().map(as_json).collect();
        let batch =
            post("/v1/grade/batch", &json!({"position": search.position(piles), "submissions": submissions}));
        assert_eq!(items(&batch["results"]).len(), answers.len());

        for (answer, result) in answers.iter().zip(items(&batch["results"])) {
            let accepted_by =
                |winning: &BTreeSet<_>| answer.map_or(winning.is_empty(), |chosen| winning.contains(&chosen));
            let slips = [
                ("wrong_convention", accepted_by(&other)),
                (
                    "gave_remaining",
                    right.iter().any(|&(pile, take)| *answer == Some((pile, piles[pile - 1] - take))),
                ),
                ("mod_m", mod_m.as_ref().is_some_and(accepted_by)),
                ("ignored_limit", accepted_by(&nim)),
                (
                    "illegal_move",
                    answer.is_some_and(|answer| {
                        legal.iter().all(|chosen| (chosen.pile, chosen.take) != answer)
                    }),
                ),
                ("no_winning_move", answer.is_some() && right.is_empty()),
            ];
            let slip = slips.into_iter().find(|slip| slip.1).map(|slip| slip.0);
            assert_marked(
                &result["parts"]["move"],
                accepted_by(&right),
                slip,
                &json!([search.position(piles), answer]),
            );
            slips_seen.extend(result["parts"]["move"]["mistake"].as_str().map(str::to_owned));
        }
    });
    assert_eq!(slips_seen.len(), 6);
}

#[test]
fn lists_are_right_only_when_whole_and_their_slips_are_named() {
    for_random_positions(16, 400, 4, |search, piles| {
        let position = search.position(piles);
        let winning: fn(&mut Search, &[u64]) -> Vec<Value> =
            |game, piles| game.winning_moves(piles).iter().map(Move::json).collect();
        let losing: fn(&mut Search, &[u64]) -> Vec<Value> = |game, piles| {
            (1..=piles[0]).filter(|&size| !game.verdict(&[size]).wins).map(Value::from).collect()
        };
        for (name, list) in [("winning_moves", winning), ("losing_sizes", losing)]
            .into_iter()
            .take(if piles.len() == 1 { 2 } else { 1 })
        {
            let right = list(search, piles);
            let other = list(&mut search.under_other_convention(), piles);
            let mod_m = dividing_by_m(search, piles.len()).map(|mut game| list(&mut game, piles));
            let too_far = if name == "losing_sizes" {
                json!(piles[0] + 1)
            } else {
                json!({"pile": 1, "take": piles[0] + 1})
            };
            let (short, long) =
                (right.iter().skip(1).cloned().collect(), [right.clone(), vec![too_far]].concat());
            for answer in [right.clone(), other.clone(), short, long].into_iter().chain(mod_m.clone()) {
                let slip = [("wrong_convention", Some(&other)), ("mod_m", mod_m.as_ref())]
                    .into_iter()
                    .find(|slip| slip.1 == Some(&answer));
                let shuffled: Vec<&Value> = answer.iter().rev().chain(answer.first()).collect();
                let marked = part(&position, name, json!(shuffled));
                assert_marked(&marked, answer == right, slip.map(|slip| slip.0), &json!([position, answer]));
                assert_eq!(
                    json!([marked["expected"], marked["expected_count"]]),
                    json!([right, right.len()])
                );
            }
        }
    });
}

#[test]
fn statuses_and_digit_sums_are_marked_as_a_plain_search_marks_them() {
    for_random_positions(17, 300, 3, |search, piles| {
        let position = search.position(piles);
        for status in ["win", "loss"] {
            assert_marked(
                &part(&position, "status", json!(status)),
                status == search.status(piles),
                None,
                &position,
            );
        }
        let values = |game: &mut Search| {
            piles.iter().enumerate().map(|(pile, &size)| game.grundy(pile, size)).collect::<Vec<_>>()
        };
        let xor = |values: &[u64]| values.iter().fold(0, |sum, value| sum ^ value);
        let right = values(search);
        let mod_m = dividing_by_m(search, piles.len()).map(|mut game| xor(&values(&mut game)));
        let slips = [
            ("ordinary_sum", Some(right.iter().sum())),
            ("mod_m", mod_m),
            ("ignored_limit", Some(xor(piles))),
        ];
        let is_right_in_binary =
            |sum: u64| sum > 1 && sum.to_string() == format!("{:b}", xor(&right)) && Some(sum) != slips[0].1;
        for sum in
            (0..6).chain(slips.iter().filter_map(|slip| slip.1)).filter(|&sum| !is_right_in_binary(sum))
        {
            let marked = part(&position, "nim_sum", json!(sum));
            assert_marked(
                &marked,
                sum == xor(&right),
                slips.iter().find(|slip| slip.1 == Some(sum)).map(|slip| slip.0),
                &json!([position, sum]),
            );
            assert_eq!(marked["expected"], xor(&right));
        }
    });
}

#[test]
fn with_reveal_a_losing_move_is_answered_by_a_winning_reply() {
    for_random_positions(18, 200, 2, |search, piles| {
        let first_winning = search.winning_moves(piles).first().map_or(json!("none"), Move::json);
        for losing in search.moves(piles).into_iter().filter(|chosen| !chosen.verdict.wins).take(3) {
            let marked = part(&search.position(piles), "move", losing.json());
            let mut after = piles.to_vec();
            after[losing.pile - 1] = losing.leaves;
            let said =
                search.winning_moves(&after).first().map_or("is the last of the game".to_owned(), |reply| {
                    let place =
                        if piles.len() == 1 { String::new() } else { format!(" from pile {}", reply.pile) };
                    format!("reply: take {}{place}, leaving {}.", reply.take, reply.leaves)
                });
            assert!(marked["feedback"].to_string().contains(&said), "{marked}: {said}");
            assert_eq!(marked["expected"], first_winning);
        }
    });
}

#[test]
fn without_reveal_nothing_states_the_answer() {
    for answer in [
        json!({}),
        json!({"status": "loss", "move": 1, "winning_moves": [2], "nim_sum": 5, "losing_sizes": [7]}),
    ] {
        let weights = json!({"status": 1, "move": 1, "winning_moves": 1, "nim_sum": 1, "losing_sizes": 1});
        let grade = post(
            "/v1/grade",
            &json!({"position": {"piles": 23, "m": 3}, "answer": answer, "weights": weights}),
        );
        for part in grade["parts"].as_object().expect("parts").values() {
            let feedback = part["feedback"].to_string();
            assert!(
                part.get("expected").is_none()
                    && !feedback.contains(char::is_numeric)
                    && !feedback.contains("win"),
                "{part}"
            );
        }
    }
}

#[test]
fn winning_moves_beyond_the_first_thousand_are_right_too() {
    let position = json!({"piles": vec![1; 2_001]});
    assert_eq!(part(&position, "move", json!("take 1 from pile 2001"))["verdict"], "correct");
    let moves: Vec<Value> = (1..=2_001).map(|pile| json!({"pile": pile, "take": 1})).collect();
    let all = part(&position, "winning_moves", json!(moves));
    assert_eq!(
        json!([all["verdict"], items(&all["expected"]).len(), all["expected_count"]]),
        json!(["correct", 1_000, 2_001])
    );
    assert_eq!(part(&position, "winning_moves", json!(moves[..1_000]))["verdict"], "wrong");
}

#[test]
fn the_losing_sizes_of_a_huge_pile_are_counted() {
    // Takes {1, 3, 4} lose at 0 and 2 modulo 7 (tests/data/published.jsonl).
    for (rules, count, last_listed) in
        [(json!({"m": 6}), 10_u64.pow(17), 7_000), (json!({"takes": [1, 3, 4]}), 2 * 10_u64.pow(17), 3_500)]
    {
        let marked =
            part(&with(&rules, json!({"piles": 7 * 10_u64.pow(17) + 1})), "losing_sizes", json!("7"));
        assert_eq!(
            json!([marked["verdict"], marked["expected_count"], marked["expected"][999]]),
            json!(["wrong", count, last_listed])
        );
        assert_eq!(items(&marked["expected"]).len(), 1_000);
    }
}

#[test]
fn the_score_weighs_the_parts_that_are_asked() {
    for (answer, weights, score, parts) in [
        (json!({"status": "win", "move": 2}), json!(null), 0.5, 2),
        (json!({"status": "win", "move": 2}), json!({"status": 1, "move": 3}), 0.25, 2),
        (json!({"status": "win", "move": 2}), json!({"status": 0.1}), 1.0, 1),
        (json!({"status": "win"}), json!({"status": 1e308, "move": 1e308}), 0.5, 2),
        (json!({"status": "win"}), json!({"status": 1, "move": 1e-30}), 1.0_f64.next_down(), 2),
        (json!({"status": "win", "move": "-"}), json!(null), 0.5, 2),
        (json!({"status": "win", "move": null}), json!(null), 1.0, 1),
        (json!({}), json!(null), 0.0, 0),
    ] {
        let request = json!({"position": {"piles": 21, "m": 3}, "answer": answer, "weights": weights});
        let (_, reply) = crate::SERVICE.call("/v1/grade", Some(request.to_string().as_bytes()));
        let reply = String::from_utf8(reply).expect("text");
        assert!(
            reply.starts_with(&format!(r#"{{"score":{score:?},"correct":{}"#, score == 1.0)),
            "{request}: {reply}"
        );
        assert_eq!(reply.matches("verdict").count(), parts);
    }
}

#[test]
fn a_blank_move_beside_a_loss_means_none() {
    for (size, status, verdict) in
        [(20, "loss", "correct"), (21, "loss", "wrong"), (20, "win", "missing"), (20, "?", "missing")]
    {
        let grade = post(
            "/v1/grade",
            &json!({"position": {"piles": size, "m": 3}, "answer": {"status": status, "move": " "}}),
        );
        assert_eq!(grade["parts"]["move"]["verdict"], verdict);
    }
}

#[test]
fn losing_sizes_apply_to_one_pile_only() {
    let request = json!({"position": {"piles": [1, 2]}, "answer": {"status": "win", "losing_sizes": ""}});
    assert_eq!(post("/v1/grade", &request)["score"], 1.0);
    assert_eq!(part(&request["position"], "losing_sizes", json!([1]))["verdict"], "unreadable");
    let (status, problem) = call("/v1/grade", Some(&with(&request, json!({"weights": {"losing_sizes": 1}}))));
    assert_eq!((status, &problem["field"]), (400, &json!("weights.losing_sizes")));
}
