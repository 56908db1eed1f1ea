//! What an explanation says is true of its position.

use serde_json::{Value, json};

use crate::search::{items, with};
use crate::{for_random_positions, post};

/// A sum of products, or a digit sum.
fn value_of(expression: &str) -> u128 {
    let product = |term: &str| {
        term.split('×').map(|number| number.trim().parse::<u128>().expect(expression)).product::<u128>()
    };
    expression.split('⊕').fold(0, |sum, part| sum ^ part.split('+').map(product).sum::<u128>())
}

/// Checks every equation and congruence of numbers, and counts them.
fn check_equations(line: &str) -> usize {
    if let Some((bits, value)) = line.split_once(" (").and_then(|(row, _)| row.split_once(" = "))
        && let (Ok(bits), Ok(value)) = (u128::from_str_radix(bits, 2), value.parse::<u128>())
    {
        assert_eq!(bits, value, "{line}");
        return 1;
    }
    let line = line.replace(" (mod ", " % ");
    let runs = line.split(|sign: char| !sign.is_ascii_digit() && !" =≡%+×⊕".contains(sign));
    let is_of_numbers = |run: &&str| {
        [run.chars().next(), run.chars().last()].iter().all(|end| end.is_some_and(|end| end.is_ascii_digit()))
    };
    let check = |run: &&str| match (run.split_once('='), run.split_once('≡')) {
        (Some((left, right)), _) => Some(value_of(left) == value_of(right)),
        (_, Some((size, rest))) => {
            rest.split_once('%').map(|(rest, modulus)| value_of(size) % value_of(modulus) == value_of(rest))
        }
        _ => None,
    };
    let checked = runs.map(str::trim).filter(is_of_numbers).filter_map(|run| check(&run));
    checked.inspect(|&holds| assert!(holds, "{line}")).count()
}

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
                if let Some((_, rest)) =
                    line.split_once("where the values are ").filter(|_| !line.contains('…'))
                {
                    let (values, rest) =
                        rest.split_once(". The least number not among them is ").expect("a value");
                    let least =
                        (0..).find(|least: &u64| !values.split(", ").any(|value| value == least.to_string()));
                    assert!(rest.starts_with(&format!("{}:", least.expect("a number"))), "{line}");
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
