//! What an explanation says is true of its position.

use serde_json::{Value, json};

use crate::descriptions::for_random_games;
use crate::equations::check_equations;
use crate::ideas::told;
use crate::search::{items, with};
use crate::{for_random_positions, post};

fn steps_of(position: &Value) -> Vec<Value> {
    items(&post("/v1/analyze", position)["explanation"]["steps"]).to_vec()
}

#[test]
fn every_equation_holds_and_no_strategy_outlasts_the_game() {
    let (mut equations, mut by_hand) = (0, 0);
    for_random_positions(41, 250, 4, |search, piles| {
        for (method, lang) in [("auto", "en"), ("graph", "en"), ("auto", "ru"), ("auto", "vi")] {
            let steps = steps_of(&with(&search.position(piles), json!({"method": method, "lang": lang})));
            for line in steps.iter().filter_map(|step| step["text"].as_str()).flat_map(str::lines) {
                equations += check_equations(line);
                if let Some((_, rest)) = line.split_once(", of value").filter(|_| !line.contains('…')) {
                    let (values, mex) = rest.split_once(", so the mex is ").expect("a value");
                    let least = (0..).find(|least: &u64| {
                        !values.split([' ', ',']).any(|value| value == least.to_string())
                    });
                    assert_eq!(mex, format!("{}.", least.expect("a number")), "{line}");
                    by_hand += 1;
                }
            }
            let verdict = search.verdict(piles);
            let winner_moves_again = verdict.length > 1 + u64::from(verdict.wins);
            assert_eq!(steps.iter().any(|step| step["kind"] == "strategy"), winner_moves_again, "{steps:?}");
        }
    });
    assert!(equations > 10_000 && by_hand > 1_000, "{equations} and {by_hand}");
}

#[test]
#[should_panic(expected = "21 ⊕ 7 = 19")]
fn a_false_equation_would_be_noticed() {
    check_equations("Pile 2 has the value 21, and 21 ⊕ 7 = 19. So take 2.");
}

#[test]
#[should_panic(expected = "8 + 52 = 60 ≥ 62")]
fn a_false_inequality_would_be_noticed() {
    check_equations("Vanya wins by moving to (8, 52), as 8 + 52 = 60 ≥ 62.");
}

#[test]
fn a_length_is_called_fixed_only_if_every_game_has_it_and_its_equation_holds() {
    let (mut fixed, mut equations) = (0, 0);
    for_random_games(42, crate::rounds(200, 400), |position, start, solution| {
        let languages = told("/v1/analyze", position);
        equations +=
            languages.iter().flatten().flat_map(|step| step.lines()).map(check_equations).sum::<usize>();
        let Some((_, rest)) =
            languages[0].iter().find_map(|step| step.split_once("every game from here lasts "))
        else {
            return;
        };
        let moves: usize = rest.split(' ').next().and_then(|count| count.parse().ok()).expect("a number");
        let mut level = std::collections::BTreeSet::from([start]);
        for _ in 0..moves {
            assert!(level.iter().all(|state| !solution.moves[*state].is_empty()), "{position}");
            level = level.into_iter().flat_map(|state| &solution.moves[state]).collect();
        }
        assert!(level.iter().all(|state| solution.moves[*state].is_empty()), "{position}");
        fixed += 1;
    });
    assert!(fixed > 1 && equations > 10, "{fixed} and {equations}");
}
