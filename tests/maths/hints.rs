//! `/v1/hint`

use serde_json::{Value, json};

use crate::search::{items, with};
use crate::{LANGUAGES, for_random_positions, post_with_words as post};

fn hints(position: &Value) -> Vec<String> {
    let reply = post("/v1/hint", position);
    items(&reply["hints"]).iter().map(|hint| hint.as_str().expect("text").to_owned()).collect()
}

#[test]
fn a_pile_is_named_only_where_it_has_a_winning_move_and_another() {
    let mut named = 0;
    for_random_positions(8, 80, 3, |search, piles| {
        let hints = hints(&search.position(piles));
        let moves = search.moves(piles);
        let [idea, place, the_move] = &hints[..] else {
            return assert!(moves.is_empty() && hints.is_empty());
        };
        assert!(!idea.contains(char::is_numeric), "{idea}");
        let number = place.split([' ', '.']).find_map(|word| word.parse::<usize>().ok());
        if let Some(number) = number {
            let is_there = |chosen: &&crate::search::Move| chosen.json()["pile"] == number;
            assert!(moves.iter().filter(is_there).count() > 1, "{piles:?}: {place}");
            assert!(search.winning_moves(piles).iter().any(|chosen| is_there(&chosen)), "{piles:?}: {place}");
            named += 1;
        }
        assert_eq!(the_move.starts_with("A winning move"), search.verdict(piles).wins, "{the_move}");
    });
    assert!(named > 30, "{named}");
}

#[test]
fn only_the_third_hint_has_the_move_in_any_game_and_language() {
    for (ruleset, piles, idea) in [
        ("fort_boyard", json!(20), "add up to the same amount"),
        ("nim", json!([3, 5, 7]), "in binary"),
        ("kayles", json!([1, 11]), "Grundy value"),
        ("wythoff", json!([7, 12]), "losing pairs"),
        ("fibonacci_nim", json!(43), "Fibonacci numbers"),
        ("moore(2)", json!([3, 4, 6, 7]), "count the ones"),
        ("a, b -> k, a-k for k in 1..a-1", json!([20, 21]), "both piles are odd"),
        ("+k for k in 1..10; win if total >= 100", json!(0), "add up to the same amount"),
        ("-k for k in 2..n if k % 2 == 0; -n if n == 1", json!(9), "backwards"),
        ("n -> k, n-k for k in 1..n-1", json!(8), "how many moves are left"),
    ] {
        let position = json!({"ruleset": ruleset, "piles": piles});
        assert!(hints(&position)[0].contains(idea), "{ruleset}: {:?}", hints(&position));
        for lang in LANGUAGES {
            let reply = post("/v1/hint", &with(&position, json!({"lang": lang})));
            let says = reply["best_move"]["says"].as_str().expect("a move");
            let has_it = items(&reply["hints"])
                .iter()
                .map(|hint| hint.as_str().is_some_and(|hint| hint.contains(says)));
            assert_eq!(Vec::from_iter(has_it), [false, false, true], "{reply}");
        }
    }
}
