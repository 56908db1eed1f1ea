//! Surveys against a plain search, and against arithmetic where the ranges are huge.

use fastrand::Rng;
use serde_json::{Value, json};

use crate::any_game::{Solution, State, Turn};
use crate::random_description::Description;
use crate::search::{Search, items, with};
use crate::{SERVICE, call, post, random_rules};

fn random_question(random: &mut Rng) -> Value {
    let (from, length) = (random.u64(0..5), random.u64(0..9));
    let lengths = [json!(null), json!(null), json!(from), json!(format!("{from}..{}", from + length))];
    let outcomes = [json!(null), json!("win"), json!("loss"), json!("win"), json!("draw")];
    json!({"outcome": random.choice(outcomes), "length": random.choice(lengths), "poor_move": random.u8(..3) == 0, "sorted": random.u8(..3) == 0})
}

fn fits(question: &Value, start: &State, solution: &Solution) -> bool {
    let (status, length) = solution.verdict(start);
    let bounds: Vec<u64> = question["length"]
        .to_string()
        .split(|sign: char| !sign.is_ascii_digit())
        .flat_map(str::parse)
        .collect();
    (question["outcome"].is_null() || question["outcome"] == status)
        && (bounds.is_empty()
            || length.is_some_and(|length| (bounds[0]..=bounds[bounds.len() - 1]).contains(&length)))
        && (question["poor_move"] == false || solution.has_poor_move(start))
        && (question["sorted"] == false || start.0.is_sorted())
}

/// With the varying piles of each.
fn starts_of(shape: usize) -> (&'static str, Vec<(Vec<i64>, Value)>) {
    match shape {
        0 => ("1..12", (1..=12).map(|a| (vec![a], json!(a))).collect()),
        1 => ("2, 0..6", (0..=6).map(|b| (vec![2, b], json!(b))).collect()),
        _ => (
            "1..3,2,0 .. 3",
            (1..=3).flat_map(|a| (0..=3).map(move |c| (vec![a, 2, c], json!([a, c])))).collect(),
        ),
    }
}

#[test]
fn surveys_of_random_games_agree_with_a_plain_search() {
    let (mut random, mut with_matches) = (Rng::with_seed(5), 0);
    while with_matches < 600 {
        let ((piles, starts), question) = (starts_of(random.usize(..3)), random_question(&mut random));
        let (game, mut rules) = (
            Description::random(&mut random, starts[0].0.len()),
            random_rules(&mut random, starts[0].0.len()),
        );
        let (mut search, is_described) = (Search::new(&rules), random.bool());
        let mut turn = |state: &State| match is_described {
            true => game.turn(state).filter(|_| state.0.len() < 7 && state.0.iter().all(|&size| size < 40)),
            false => {
                let mut takes = |pile: usize| {
                    search
                        .takes(pile, state.0[pile].unsigned_abs())
                        .into_iter()
                        .map(move |take| (pile, take.cast_signed()))
                };
                let after = |(pile, take)| {
                    (
                        state
                            .0
                            .iter()
                            .enumerate()
                            .map(|(other, size)| size - if other == pile { take } else { 0 })
                            .collect(),
                        Vec::new(),
                    )
                };
                Some(Turn::Moves((0..state.0.len()).flat_map(&mut takes).map(after).collect()))
            }
        };
        let begin = |(piles, _): &(Vec<i64>, _)| {
            if is_described { game.start(piles) } else { Some((piles.clone(), Vec::new())) }
        };
        let Some(states) = starts.iter().map(begin).collect::<Option<Vec<_>>>() else { continue };
        let Some(solution) = Solution::of(&states, rules["convention"] == "misere", 400, &mut turn) else {
            continue;
        };
        let kept = states.iter().zip(&starts).filter(|(state, _)| {
            !matches!(turn(state), Some(Turn::Ended(_))) && fits(&question, state, &solution)
        });
        let expected: Vec<&Value> = kept.map(|(_, (_, sizes))| sizes).collect();
        if is_described {
            rules = json!({"ruleset": game.text, "convention": rules["convention"]});
        }
        let survey = with(&with(&rules, question), json!({"piles": piles}));
        let reply = post("/v1/survey", &survey);
        assert_eq!(json!([reply["answer"], reply["count"]]), json!([expected, expected.len()]), "{survey}");
        with_matches += usize::from(!expected.is_empty());
    }
}

#[test]
fn each_pick_cuts_the_answer_as_it_says() {
    let fort_boyard = json!({"piles": "2..20", "m": 3, "convention": "misere", "outcome": "loss"});
    for (pick, many, one, none) in [
        ("all", json!([5, 9, 13, 17]), json!([5]), json!([])),
        ("any", json!([5, 9, 13, 17]), json!([5]), json!([])),
        ("least", json!([5]), json!([5]), json!([])),
        ("greatest", json!([17]), json!([5]), json!([])),
        ("two_least", json!([5, 9]), json!([5]), json!([])),
        ("two_greatest", json!([13, 17]), json!([5]), json!([])),
        ("least_and_greatest", json!([5, 17]), json!([5, 5]), json!([])),
        ("count", json!([4]), json!([1]), json!([0])),
        ("sum", json!([44]), json!([5]), json!([0])),
    ] {
        for (piles, answer) in [("2..20", many), ("2..8", one), ("2..4", none)] {
            for more in [json!({}), json!({"length": "0..99"})] {
                let survey = with(&with(&fort_boyard, more), json!({"piles": [piles], "pick": pick}));
                assert_eq!(post("/v1/survey", &survey)["answer"], answer, "{survey}");
            }
        }
    }
}

#[test]
fn one_pile_with_a_formula_or_a_period_is_surveyed_to_the_largest_size() {
    let last = i64::MAX.unsigned_abs();
    let reply = |more| {
        String::from_utf8(
            SERVICE
                .call(
                    "/v1/survey",
                    Some(with(&json!({"piles": format!("1..{last}")}), more).to_string().as_bytes()),
                )
                .1,
        )
        .expect("text")
    };
    let multiples = u128::from(last / 4);
    assert!(
        reply(json!({"m": 3, "outcome": "loss", "pick": "sum"}))
            .contains(&format!("[{}]", 2 * multiples * (multiples + 1)))
    );
    // With takes 1, 3 and 4 the losses leave 0 or 2 when divided by 7, and 7 divides 2^63 − 1.
    assert!(
        reply(json!({"takes": [1, 3, 4], "outcome": "loss", "pick": "two_greatest"}))
            .contains(&format!("[{},{last}]", last - 5))
    );
    assert!(
        reply(json!({"takes": [1, 3, 4], "outcome": "win", "pick": "count"}))
            .contains(&format!("[{}]", last / 7 * 5))
    );
    assert!(reply(json!({"m": 3, "poor_move": true})).contains("[2,3,4,5,6]"));
    assert_eq!(
        items(&post("/v1/survey", &json!({"piles": format!("1..{last}"), "m": 3}))["answer"]).len(),
        10_000
    );
}

#[test]
fn the_limit_on_starts_counts_them_after_sorting() {
    let survey = |piles: &str, sorted: bool| {
        call(
            "/v1/survey",
            Some(&json!({"piles": piles, "sorted": sorted, "outcome": "loss", "pick": "count"})),
        )
        .1
    };
    assert_eq!(survey("1..1999,1..1999", true)["answer"], json!([1999]));
    assert_eq!(survey("1..2000,1..1000", false)["answer"], json!([1000]));
    assert_eq!(survey("1..2000,1..2000", true)["answer"], json!([2000]));
    let must_visit = json!({"piles": "1..2000,1..2000", "sorted": true, "poor_move": true});
    assert_eq!(call("/v1/survey", Some(&must_visit)).1["code"], "beyond_limits");
}

#[test]
fn a_short_length_is_surveyed_in_an_endless_game() {
    let survey = json!({"ruleset": "+1, *2; win if total == 100", "piles": "1..200", "outcome": "win"});
    assert_eq!(post("/v1/survey", &with(&survey, json!({"length": 1})))["answer"], json!([50, 99]));
    assert_eq!(call("/v1/survey", Some(&survey)).1["code"], "beyond_limits");
}

#[test]
fn a_survey_warns_of_a_match_at_the_end_of_a_range_and_draws_its_starts() {
    let survey = |piles: &str| json!({"ruleset": "+1, *2; win if total >= 77", "piles": piles, "outcome": "win", "length": 3});
    let warns =
        |piles| post("/v1/survey", &survey(piles))["explanation"]["steps"].to_string().contains("warning");
    assert_eq!([warns("7,1..69"), warns("7,31..69"), warns("7,1..34")], [false, true, true]);
    let drawn = |format: &str| {
        String::from_utf8(
            SERVICE
                .call(&format!("/v1/survey?format={format}"), Some(survey("7,30..35").to_string().as_bytes()))
                .1,
        )
        .expect("text")
    };
    assert!(
        drawn("text")
            .split_whitespace()
            .collect::<Vec<_>>()
            .ends_with(&["L4", "[W3]", "W5", "L4", "[W3]", "W1"]),
        "{}",
        drawn("text")
    );
    let picture = drawn("svg");
    let picture = roxmltree::Document::parse(&picture).expect("XML");
    assert_eq!(picture.descendants().filter(|node| node.attribute("stroke-width") == Some("2")).count(), 2);
}
