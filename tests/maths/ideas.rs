//! An explanation says what a teacher would say, in each language.

use serde_json::{Value, json};

use crate::search::{items, with};
use crate::{LANGUAGES, post};

/// The steps of one route's explanation, in English, Russian and Vietnamese.
pub fn told(route: &str, asked: &Value) -> [Vec<String>; 3] {
    LANGUAGES.map(|lang| {
        let reply = post(route, &with(asked, json!({"lang": lang})));
        items(&reply["explanation"]["steps"])
            .iter()
            .map(|step| step["text"].as_str().expect("text").to_owned())
            .collect()
    })
}

fn assert_step_says(position: &Value, step: usize, expected: [&str; 3]) {
    for (steps, expected) in told("/v1/analyze", position).iter().zip(expected) {
        assert!(steps[step].contains(expected), "{expected} is not in step {step} of {steps:#?}");
    }
}

#[test]
fn a_named_game_has_its_name_and_its_story() {
    for (ruleset, piles, expected) in [
        (
            "kayles",
            "10",
            ["Kayles, a game of skittles", "«Кегли». Каждая куча — ряд кеглей", "Kayles, một trò ném ki"],
        ),
        ("0.77", "10", ["knocks down one pin", "сбивают одну кеглю", "đánh đổ một con ki"]),
        ("0.137", "10", ["Dawson's chess", "шахматы Доусона", "cờ Dawson"]),
        ("wythoff", "3,7", ["a queen", "Ферзя", "quân hậu"]),
        ("fort_boyard", "20", ["Fort Boyard", "Форт Боярд", "Pháo đài Boyard"]),
        ("0.73", "10", ["take one object from anywhere", "взять один предмет", "bốc một vật"]),
    ] {
        assert_step_says(&json!({"ruleset": ruleset, "piles": piles}), 0, expected);
    }
}
