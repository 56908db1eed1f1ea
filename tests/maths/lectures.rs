//! An explanation can be handed out as it is, in each language.

use serde_json::{Value, json};

use crate::search::{items, with};
use crate::{LANGUAGES, post};

const SPLIT: &str = "a, b -> k, a-k for k in 1..a-1";

/// The summary and the steps, in English, Russian and Vietnamese.
fn texts(route: &str, asked: &Value) -> [String; 3] {
    LANGUAGES.map(|lang| {
        let explanation = &post(route, &with(asked, json!({"lang": lang})))["explanation"];
        let steps = items(&explanation["steps"]).iter().map(|step| &step["text"]);
        let all = std::iter::once(&explanation["summary"]).chain(steps);
        all.map(|text| text.as_str().expect("text")).collect::<Vec<_>>().join("\n")
    })
}

fn assert_says(route: &str, asked: &Value, expected: [&str; 3]) {
    for (text, expected) in texts(route, asked).iter().zip(expected) {
        assert!(text.contains(expected), "{expected} is not in {text}");
    }
}

fn assert_never_says(route: &str, asked: &Value, unwanted: [&str; 3]) {
    for (text, unwanted) in texts(route, asked).iter().zip(unwanted) {
        assert!(!text.contains(unwanted), "{unwanted} is in {text}");
    }
}

#[test]
fn a_move_is_told_by_what_it_does() {
    let fibonacci = json!({"ruleset": "fibonacci_nim", "piles": 43});
    assert_says(
        "/v1/analyze",
        &fibonacci,
        ["take 9, leaving 34", "взять 9, оставив 34", "bốc 9, còn lại 34"],
    );
    assert_never_says("/v1/analyze", &fibonacci, ["|"; 3]);
    assert_says(
        "/v1/analyze",
        &json!({"ruleset": "kayles", "piles": [1, 11]}),
        ["take 1 from the middle of pile 2 to leave 3 and 7", "из середины кучи № 2", "ở giữa đống số 2"],
    );
    assert_says(
        "/v1/analyze",
        &json!({"ruleset": SPLIT, "piles": [20, 21]}),
        ["throw pile 2 away and split pile 1 into 5 and 15", "убрать кучу № 2", "bỏ đống số 2 đi"],
    );
}

#[test]
fn one_pile_gets_a_line_for_each_remainder_and_no_grundy_values() {
    let position = json!({"takes": [1, 3, 4], "piles": 100});
    assert_says(
        "/v1/analyze",
        &position,
        [
            "With the remainder 6 you win: take 4, which leaves the remainder 2.",
            "остаток 6, вы выигрываете: нужно взять 4, и будет остаток 2.",
            "số dư 6 thì bạn thắng: hãy bốc 4, để lại số dư 2.",
        ],
    );
    assert_never_says("/v1/analyze", &position, ["value", "Гранди", "giá trị"]);
    let odd = json!({"takes": [1, 3, 5, 7], "piles": 100});
    assert_says("/v1/analyze", &odd, ["Every take is odd", "только нечётное число", "bốc một số lẻ"]);
}

#[test]
fn only_the_method_that_was_used_is_named() {
    let method = ["congruence method", "методом остатков", "phương pháp đồng dư"];
    assert_says("/v1/analyze", &json!({"piles": [5, 9], "m": 3}), method);
    assert_never_says("/v1/analyze", &json!({"piles": [3, 5, 7]}), method);
    assert_never_says("/v1/analyze", &json!({"piles": 9, "min": 2}), method);
}

#[test]
fn a_described_rule_by_remainders_gets_its_reason_and_no_automaton() {
    let reason = ["Two odd parts make an even pile", "Две нечётные части", "Hai phần lẻ"];
    let line = ["move to (1, a − 1)", "перейти в позицию (1, a − 1)", "đi tới thế (1, a − 1)"];
    for (route, asked) in [
        ("/v1/formula", json!({"ruleset": SPLIT, "pile_count": 2})),
        ("/v1/formula", json!({"ruleset": SPLIT, "pile_count": 2, "where": "smallest >= 1"})),
        ("/v1/analyze", json!({"ruleset": SPLIT, "piles": [20, 21]})),
    ] {
        assert_says(route, &asked, reason);
        assert_says(route, &asked, line);
        assert_never_says(route, &asked, ["automaton", "автомат", "ôtômát"]);
    }
}

#[test]
fn the_textbook_words_are_named_once_where_their_idea_is_used() {
    let words = [
        ["P-position", "P-позиц", "vị trí P"],
        ["N-position", "N-позиц", "vị trí N"],
        ["Sprague–Grundy", "Шпрага — Гранди", "Sprague–Grundy"],
        ["the mex of the values", "mex чисел", "mex của các giá trị"],
    ];
    for (route, asked, used) in [
        ("/v1/analyze", json!({"piles": 20, "m": 3}), 2),
        ("/v1/analyze", json!({"piles": [5, 9], "m": 3}), 3),
        ("/v1/analyze", json!({"piles": [5, 9], "takes": [1, 3, 4]}), 4),
        ("/v1/analyze", json!({"piles": [5, 9], "ruleset": "kayles"}), 4),
        ("/v1/formula", json!({"ruleset": "kayles"}), 4),
    ] {
        for (language, text) in texts(route, &asked).iter().enumerate() {
            let counts = words.map(|word| text.matches(word[language]).count());
            assert_eq!(counts, std::array::from_fn(|word| usize::from(word < used)), "{text}");
        }
    }
}

#[test]
fn a_value_is_worked_out_as_a_mex() {
    assert_says(
        "/v1/analyze",
        &json!({"piles": [5, 9], "takes": [1, 3, 4]}),
        ["From 1 a move leaves 0, of value 0, so the mex is 1.", "поэтому mex равен 1.", "nên mex bằng 1."],
    );
}

#[test]
fn values_are_told_as_a_rule_or_a_table_and_never_as_code() {
    let halves = json!({"ruleset": "-k for k in 2..n if k % 2 == 0; -n if n == 1"});
    assert_says("/v1/formula", &halves, ["half of n, rounded down", "половина n", "một nửa của n"]);
    assert_says("/v1/formula", &halves, ["except at 1 and 3", "размеры 1 и 3", "các đống 1 và 3"]);
    // Guy and Smith, 1956.
    let exceptions = "0, 3, 6, 9, 11, 15, 18, 21, 22, 28, 34, 39, 57";
    assert_says("/v1/formula", &json!({"ruleset": "kayles"}), [exceptions; 3]);
    assert_says("/v1/formula", &json!({"ruleset": "lasker"}), ["4k − 1"; 3]);
    for asked in [halves, json!({"ruleset": "dawsons_chess"}), json!({"takes": [1, 3, 4]}), json!({"m": 6})] {
        for sign in ["%", "[", "min(", "*"] {
            assert_never_says("/v1/formula", &asked, [sign; 3]);
        }
    }
}

#[test]
fn misere_play_is_never_told_that_the_value_0_loses() {
    for piles in [1, 3] {
        let asked = json!({"m": 3, "convention": "misere", "pile_count": piles});
        assert_never_says("/v1/formula", &asked, ["with value 0", "с числом 0", "có giá trị 0"]);
    }
}

#[test]
fn a_rule_is_simplified_before_it_is_told() {
    let halves = json!({"ruleset": "-k for k in 2..n if k % 2 == 0; -n if n == 1"});
    assert_eq!(post("/v1/formula", &halves)["losing"], "n in (0, 3)");
    assert_says("/v1/formula", &halves, ["is 0 or 3.", "равно 0 или 3.", "bằng 0 hoặc 3."]);
    let exam = json!({"ruleset": "+1, *2; win if total >= 129"});
    assert_says("/v1/formula", &exam, ["1, 4, 10, 12, 14"; 3]);
    let doubling = json!({"ruleset": "let m = pile1 - 1; -k for k in 1..min(n, m) set m = 2*k"});
    assert_says("/v1/formula", &doubling, ["is a Fibonacci number", "— число Фибоначчи", "số Fibonacci. "]);
}

#[test]
fn a_known_game_gets_the_rule_that_every_book_gives() {
    let golden = ["golden ratio. This is proved", "золото", "tỉ lệ vàng. "];
    for (asked, expected) in [
        (
            json!({"ruleset": "fibonacci_nim"}),
            ["is a Fibonacci number", "— число Фибоначчи", "số Fibonacci. "],
        ),
        (json!({"ruleset": "wythoff"}), golden),
        (json!({"ruleset": "euclid"}), golden),
        (
            json!({"ruleset": "staircase", "pile_count": 6}),
            ["when the piles on the even steps", "на чётных ступенях (", "ở bậc chẵn ("],
        ),
        (
            json!({"pile_count": 3, "convention": "misere"}),
            ["an odd number of them are 1", "количество единиц нечётно", "số lẻ các số 1"],
        ),
        (
            json!({"pile_count": 2, "m": 3}),
            [
                "the same remainder when divided by 4",
                "один остаток при делении на 4",
                "cùng số dư khi chia cho 4",
            ],
        ),
    ] {
        assert_says("/v1/formula", &asked, expected);
        assert_never_says(
            "/v1/formula",
            &asked,
            ["no short condition", "короткого условия", "điều kiện ngắn"],
        );
        assert_never_says("/v1/formula", &asked, ["automaton", "автомат", "ôtômát"]);
    }
}

#[test]
fn the_move_follows_from_the_lesson() {
    let fibonacci = json!({"ruleset": "fibonacci_nim", "piles": 43});
    assert_says("/v1/analyze", &fibonacci, ["1 + 8 = 9"; 3]);
    assert_says("/v1/analyze", &fibonacci, ["wins sooner", "не выигрывает быстрее", "thắng sớm hơn"]);
}

#[test]
fn each_losing_position_is_listed_once_with_no_empty_pile() {
    let kayles = json!({"ruleset": "kayles", "piles": 10, "convention": "misere"});
    assert_says("/v1/analyze", &kayles, [": 1, (1, 1, 1), (2, 2), 4, "; 3]);
    assert_never_says("/v1/analyze", &kayles, ["(0, "; 3]);
}

#[test]
fn the_positions_of_one_game_come_in_the_order_of_play() {
    let cards = (1..=6).map(|card| format!("-1 if i == {card}")).collect::<Vec<_>>().join("; ");
    let left = "pile1 + 2*pile2 + 3*pile3 + 4*pile4 + 5*pile5 + 6*pile6";
    let thirty_one = json!({"ruleset": format!("{cards}; lose if {left} < 53"), "piles": [4, 4, 4, 4, 4, 4]});
    assert_says("/v1/analyze", &thirty_one, [": (3, 4, 4, 4, 4, 4), (2, 4, 4, 4, 4, 3), "; 3]);
}

#[test]
fn a_pattern_that_was_not_checked_as_far_as_the_position_is_left_out() {
    let pattern = ["only a pattern", "закономерность", "quy luật quan sát"];
    let turtles = "-n; n -> j for j in 1..n-1; n -> j, k for j in 1..n-1 for k in j+1..n-1";
    assert_never_says("/v1/analyze", &json!({"ruleset": turtles, "piles": [3, 5, 6, 9]}), pattern);
    let divisors = "-k for k in divisors(n) if k < n";
    assert_says("/v1/analyze", &json!({"ruleset": divisors, "piles": 30}), pattern);
    assert_never_says("/v1/analyze", &json!({"ruleset": divisors, "piles": 3_000}), pattern);
}

#[test]
fn the_values_that_a_course_asks_for_are_shown() {
    let divisors = json!({"ruleset": "-k for k in divisors(n)"});
    assert_says(
        "/v1/formula",
        &divisors,
        ["one more than the number of times", "на единицу больше", "một đơn vị"],
    );
    let triplets = json!({"ruleset": "n -> j, k for j in 1..n-1 for k in j+1..n-1"});
    assert_says("/v1/formula", &triplets, ["odious", "нечётным количеством единиц", "số lẻ chữ số một"]);
    let each_its_own = json!({"ruleset": "-2 if i == 1; -k for k in 1..n if i == 2", "piles": [5, 3]});
    assert_says("/v1/analyze", &each_its_own, ["0, 0, 1, 1, 0, 0"; 3]);
}
