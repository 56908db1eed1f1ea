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

#[test]
fn fort_boyard_opens_with_its_idea_and_ends_with_the_names() {
    let position = json!({"piles": 20, "m": 3, "convention": "misere"});
    assert_step_says(
        &position,
        1,
        [
            "17…: whatever the opponent takes, take so that the two takes make 4.\nWhy",
            "чтобы вместе вышло 4.\nПочему",
            "cộng lại bằng 4.\nVì sao",
        ],
    );
    for (steps, name) in told("/v1/analyze", &position).iter().zip(["kernel", "ядро", "nhân của"]) {
        assert_eq!(steps.iter().position(|step| step.contains(name)), Some(steps.len() - 1), "{steps:#?}");
    }
}

#[test]
fn a_list_of_takes_opens_with_its_losing_sizes() {
    // 0, 2, 7, 9, 14, 16… lose.
    let position = json!({"piles": 20, "takes": [1, 3, 4]});
    assert_step_says(
        &position,
        1,
        ["remainder 0 or 2 when divided by 7", "на 7 даёт остаток 0 или 2", "cho 7 dư 0 hoặc 2"],
    );
    assert_step_says(&json!({"piles": 30, "takes": "squares"}), 1, ["0, 2, 5, 7, 10, 12"; 3]);
}

#[test]
fn the_nim_sum_has_both_its_names_the_first_time() {
    for position in [
        json!({"piles": [3, 5, 7]}),
        json!({"piles": [3, 5, 7], "takes": [1, 3, 4], "convention": "misere"}),
        json!({"piles": [3, 5], "ruleset": "kayles"}),
        json!({"piles": [3, 5], "ruleset": "lasker"}),
        json!({"piles": [0, 3, 4, 5], "ruleset": "staircase"}),
    ] {
        let [english, russian, vietnamese] =
            told("/v1/analyze", &position).map(|steps| steps.join(" ").to_lowercase());
        for (text, both) in
            [(english, "nim-sum (digit sum)"), (russian, "ним-сумм"), (vietnamese, "tổng digit (tổng nim)")]
        {
            let first = both.split(" (").next().expect("a name");
            assert!(text.contains(both) && text.find(first) == text.find(both), "{text}");
        }
    }
}

#[test]
fn the_race_to_100_is_won_by_making_11() {
    let race = json!({"ruleset": "+k for k in 1..10; win if total >= 100", "piles": 0});
    assert_step_says(
        &race,
        1,
        [
            "Move to 1, 12, 23, …, 89: whatever the opponent adds, add so that the two moves make 11.",
            "Ходите в 1, 12, 23, …, 89",
            "đi tới 1, 12, 23, …, 89",
        ],
    );
    assert_step_says(
        &with(&race, json!({"piles": 45})),
        1,
        ["keeps you on 45, 56, 67, 78, 89", "оставлять вам 45, 56", "cho bạn 45, 56"],
    );
    let avoided = json!({"ruleset": "+k for k in 1..3; lose if total >= 21", "piles": 1});
    assert_step_says(&avoided, 1, ["From 20, every move loses", "Из 20 любой ход", "Từ 20, nước nào"]);
    let english = told("/v1/analyze", &race)[0].join(" ");
    assert!(!english.contains("no move") && !english.contains("Lost in"), "{english}");
}

#[test]
fn eating_one_pile_and_splitting_the_other_is_won_by_leaving_two_odd_piles() {
    for piles in [[20, 21], [10_u64.pow(18), 21]] {
        let position = json!({"ruleset": "a, b -> k, a-k for k in 1..a-1", "piles": piles});
        assert_step_says(
            &position,
            1,
            ["in which both piles are odd", "в которой обе кучи нечётны", "cả hai đống đều lẻ"],
        );
        assert_step_says(&position, 1, ["is proved", "Это доказано", "đã được chứng minh"]);
        assert_step_says(
            &position,
            1,
            ["restores the rule", "восстанавливает правило", "khôi phục quy luật"],
        );
    }
}

#[test]
fn a_game_whose_length_is_fixed_needs_no_theory() {
    for (ruleset, piles, moves) in [
        ("n -> k, n-k for k in 1..n-1", vec![10, 15, 20], 42),
        ("4.0", vec![10_u64.pow(15)], 10_u64.pow(15) - 1),
        (
            "n -> j, k, n-j-k for j in 1..n if j % 2 == 1 for k in 1..n-j if k % 2 == 1 if n % 2 == 1",
            vec![9, 15],
            11,
        ),
        ("a, b -> a+b", vec![1, 2, 3, 4], 3),
    ] {
        let position = json!({"ruleset": ruleset, "piles": piles});
        let expected =
            [format!("lasts {moves} moves"), format!("длится {moves} ход"), format!("kéo dài {moves} nước")];
        assert_step_says(&position, 1, expected.each_ref().map(String::as_str));
        assert!(told("/v1/analyze", &position).iter().all(|steps| steps.len() == 3));
    }
}

#[test]
fn a_pattern_is_called_a_pattern_and_without_one_the_losses_are_listed() {
    // A proper divisor of an odd number is odd, but the prover does not read divisors.
    let seen = json!({"ruleset": "-k for k in divisors(n) if k < n", "piles": 30});
    assert_step_says(&seen, 1, ["is odd. This is only a pattern", "не доказан", "chưa được chứng minh"]);
    let position = json!({"ruleset": "-k*k for k in 1..sqrt(n); win if total == 0", "piles": 30});
    assert_step_says(&position, 2, [": 2, 5, 7, 10, 12, 15, 17, 20, 22"; 3]);
}
