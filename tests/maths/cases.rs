//! Each line of a proof by remainders holds in a plain search, at every size that it tries.

use fastrand::Rng;
use serde_json::{Value, json};

use crate::any_game::{Solution, State, Turn};
use crate::linear_game::LinearGame;
use crate::search::{items, with};
use crate::{post, rounds};

/// One line, such as "With (even, odd) you win: move to (1, a − 1), which leaves (odd, odd)."
struct Case {
    piles: Vec<String>,
    wins: bool,
    action: String,
    leads_to: Vec<Vec<String>>,
}

/// "the remainder 3, 4 or 6" gives three lists of one label, and "(odd, even)" one list of two.
fn classes(text: &str) -> Vec<Vec<String>> {
    let labels = |text: &str| -> Vec<String> {
        let is_label = |word: &&str| ["odd", "even", "empty"].contains(word) || word.parse::<u64>().is_ok();
        text.split([' ', ',', '.', '(']).filter(is_label).map(str::to_owned).collect()
    };
    if text.contains('(') {
        return text.split(')').map(labels).filter(|tuple| !tuple.is_empty()).collect();
    }
    labels(text).into_iter().map(|label| vec![label]).collect()
}

fn read_case(line: &str) -> Option<Case> {
    let (piles, rest) = line.strip_prefix("With ")?.split_once(" you ")?;
    let (verdict, rest) = rest.split_once(": ")?;
    let (action, after) = rest.split_once(" leaves ").unwrap_or((rest, ""));
    Some(Case {
        piles: classes(piles).remove(0),
        wins: verdict.starts_with("win"),
        action: action.trim_end_matches(", which").trim_end_matches('.').to_owned(),
        leads_to: classes(after),
    })
}

fn result_of(action: &str, piles: &[i64]) -> Vec<i64> {
    let number = |text: &str| text.parse::<i64>().expect(action);
    let term = |text: &str| match text.split(' ').collect::<Vec<_>>()[..] {
        [letter @ ("a" | "b" | "c"), ref offset @ ..] => {
            let size = piles[usize::from(letter.as_bytes()[0] - b'a')];
            match offset {
                ["+", amount] => size + number(amount),
                ["−", amount] => size - number(amount),
                _ => size,
            }
        }
        _ => number(text),
    };
    match action.split(' ').collect::<Vec<_>>()[..] {
        ["take", take] => vec![piles[0] - number(take)],
        ["add", amount, ..] => vec![piles[0] + number(amount)],
        _ => action["move to ".len()..].trim_matches(['(', ')']).split(", ").map(term).collect(),
    }
}

/// Gives the number of positions that a line was checked on.
fn check_cases(asked: &Value, piles: usize, turn: impl Fn(&State) -> Turn) -> usize {
    let reply = post("/v1/formula", &with(asked, json!({"pile_count": piles})));
    let mut texts = items(&reply["explanation"]["steps"]).iter().filter_map(|step| step["text"].as_str());
    let Some(proof) = texts.find(|text| text.contains("\nWith ")) else { return 0 };
    let opening = proof.lines().next().expect("a line");
    let divisor = opening.split_once("divided by ").and_then(|(_, rest)| rest.split('.').next());
    let modulus = divisor.map_or(2, |digits| digits.parse().expect("a modulus"));
    let cases: Vec<Case> = proof.lines().filter_map(read_case).collect();

    let sorted = |mut labels: Vec<String>| {
        if opening.contains("order does not matter") {
            labels.sort();
        }
        labels
    };
    let fits = |labels: &[String], sizes: &[i64], empty_is_apart: bool| {
        let label = |&size: &i64| match (size % modulus, modulus) {
            _ if size == 0 && empty_is_apart => "empty".to_owned(),
            (0, 2) => "even".to_owned(),
            (_, 2) => "odd".to_owned(),
            (remainder, _) => remainder.to_string(),
        };
        let own: Vec<String> = sizes.iter().map(label).collect();
        (own == labels, sorted(own) == sorted(labels.to_vec()))
    };
    let empty_is_apart = proof.contains("empty");

    let side = if piles == 1 { 90 } else { 13 };
    let point = |index: i64| {
        (0..piles).scan(index, |rest, _| Some(std::mem::replace(rest, *rest / side) % side)).collect()
    };
    let starts: Vec<State> =
        (0..side.pow(piles.try_into().expect("a few"))).map(|index| (point(index), Vec::new())).collect();
    let is_misere = asked["convention"] == "misere";
    let solution =
        Solution::of(&starts, is_misere, 100_000, |state| Some(turn(state))).expect("a finite game");
    let mut checked = 0;
    for start in starts.iter().filter(|start| !solution.moves[*start].is_empty()) {
        let context = format!("{asked} at {start:?}: {proof}");
        assert!(cases.iter().any(|case| fits(&case.piles, &start.0, empty_is_apart).1), "{context}");
        let Some(case) = cases.iter().find(|case| fits(&case.piles, &start.0, empty_is_apart).0) else {
            continue;
        };
        assert_eq!(solution.verdict(start).0 == "win", case.wins, "{context}");
        let mut results = solution.moves[start].clone();
        if case.wins {
            results.retain(|after| after.0 == result_of(&case.action, &start.0));
            assert!(results.first().is_some_and(|after| solution.verdict(after).0 == "loss"), "{context}");
        }
        for after in results.iter().filter(|after| !solution.moves[*after].is_empty()) {
            assert!(case.leads_to.iter().any(|labels| fits(labels, &after.0, empty_is_apart).1), "{context}");
        }
        checked += 1;
    }
    checked
}

#[test]
fn every_case_of_a_list_of_takes_holds() {
    let mut random = Rng::with_seed(5);
    let mut checked = 0;
    for _ in 0..rounds(60, 600) {
        let takes: Vec<i64> = (0..random.usize(1..4)).map(|_| random.i64(1..9)).collect();
        let convention = if random.bool() { "misere" } else { "normal" };
        checked += check_cases(&json!({"takes": takes, "convention": convention}), 1, |(piles, _)| {
            let left = takes.iter().map(|take| piles[0] - take).filter(|&left| left >= 0);
            Turn::Moves(left.map(|left| (vec![left], Vec::new())).collect())
        });
    }
    assert!(checked > 2_000, "{checked}");
}

#[test]
fn every_case_of_a_described_game_holds() {
    let splits = |(piles, _): &State| {
        let parts = piles.iter().flat_map(|&whole| (1..whole).map(move |part| vec![part, whole - part]));
        let results = parts.filter(|after| after != piles);
        Turn::Moves(results.map(|after| (after, Vec::new())).collect())
    };
    assert!(check_cases(&json!({"ruleset": "a, b -> k, a-k for k in 1..a-1"}), 2, splits) > 50);

    let mut random = Rng::with_seed(6);
    let mut checked = 0;
    for round in 0..rounds(20, 800) {
        let piles = if round % 4 == 0 { 2 } else { 1 };
        let game = LinearGame::random(&mut random, piles);
        if game.start(vec![0; piles]).1.is_empty() {
            let convention = if random.bool() { "misere" } else { "normal" };
            let asked = json!({"ruleset": game.text(), "convention": convention});
            checked += check_cases(&asked, piles, |state| game.turn(state));
        }
    }
    assert!(checked > 100, "{checked}");
}
