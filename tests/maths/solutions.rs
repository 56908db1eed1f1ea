//! The worked solutions of a key answer the questions that were asked.

use serde_json::{Value, json};

use crate::equations::check_equations;
use crate::ideas::told;
use crate::{LANGUAGES, SERVICE};

/// The text of a key, in each language.
fn keys(pupils: u64, question: &Value) -> [String; 3] {
    LANGUAGES.map(|lang| {
        let order = json!({"seed": "key", "pupils": pupils, "key": true, "lang": lang, "format": "html", "questions": [question]});
        let (status, page) = SERVICE.call("/v1/homework", Some(order.to_string().as_bytes()));
        let page = String::from_utf8(page).expect("text");
        assert_eq!(status, 200, "{page}");
        page.split('<').filter_map(|tagged| Some(tagged.split_once('>')?.1)).collect::<Vec<_>>().join("\n")
    })
}

fn assert_each_says(texts: &[String; 3], expected: [&str; 3]) {
    texts
        .iter()
        .zip(expected)
        .for_each(|(text, expected)| assert!(text.contains(expected), "{expected} is not in {text}"));
}

/// Whether "8 + 4S ≥ 62" or "S ÷ 3 ≤ 19" holds for this S.
fn holds_for(inequality: &str, size: i64) -> bool {
    let (left, goal) = inequality.split_once(['≥', '≤']).expect("a sign");
    let number = |text: &str| text.replace(' ', "").parse::<i64>().expect(inequality);
    let term = |term: &str| match term.trim().split_once('S') {
        None => number(term),
        Some(("", "")) => size,
        Some(("", divisor)) => size / number(divisor.trim_start_matches([' ', '÷'])),
        Some((factor, _)) => number(factor) * size,
    };
    let value: i64 = left.replace('−', "+ -").split('+').map(term).sum();
    if inequality.contains('≥') { value >= number(goal) } else { value <= number(goal) }
}

#[test]
fn an_exam_key_names_the_players_and_their_moves_and_every_inequality_holds() {
    for exam in ["one_pile", "two_piles", "shrinking"] {
        let texts = keys(12, &json!({"exam": exam}));
        assert_each_says(&texts, ["Petya moves to", "Петя ходит в", "Petya đi tới"]);
        assert_each_says(
            &texts,
            ["Vanya wins with the first move", "Ваня выигрывает первым ходом", "Vanya thắng ở nước đầu tiên"],
        );
        assert!(!texts[1].contains("Выигрыш за") && !texts[1].contains("могут быть такими"));
        assert!(texts.iter().all(|text| text.lines().map(check_equations).sum::<usize>() >= 6), "{exam}");
        let solved =
            texts[0].lines().filter_map(|line| line.split_once(", that is, ")).inspect(|(before, after)| {
                let inequality = before
                    .trim_end_matches(", with fractions rounded down")
                    .rsplit(char::is_lowercase)
                    .next()
                    .expect("text");
                let bound = after.trim_start_matches("when ").split('.').next().expect("a bound");
                assert!(
                    (0..600).all(|size| holds_for(inequality, size) == holds_for(bound, size)),
                    "{before} {after}"
                );
            });
        assert!(solved.count() >= 36);
    }
}

#[test]
fn a_poor_move_is_shown_with_its_inequality() {
    let survey = json!({"ruleset": "+1, *2; win if total >= 62", "piles": "8,1..53", "poor_move": true, "pick": "least"});
    let texts = told("/v1/survey", &survey).map(|steps| steps.join("\n"));
    assert_each_says(&texts, ["8 + 4S ≥ 62"; 3]);
    assert_each_says(
        &texts,
        ["(8, 56), as 8 + 56 = 64 ≥ 62", "(8, 56), так как 8 + 56 = 64", "(8, 56), vì 8 + 56 = 64"],
    );
}

#[test]
fn a_survey_gives_its_matches_as_a_rule_too() {
    let told = |survey: Value| told("/v1/survey", &survey).map(|steps| steps.join("\n"));
    let texts = told(json!({"m": 3, "piles": "1..10^18", "outcome": "loss"}));
    assert_each_says(&texts, ["the multiples of 4 from 4 to 1000000000000000000", "кратные 4", "bội của 4"]);
    let texts = told(json!({"takes": [1, 3, 4], "piles": "1..40", "outcome": "loss"}));
    assert_each_says(
        &texts,
        ["remainder 0 or 2 when divided by 7", "остаток 0 или 2 при делении на 7", "chia cho 7 dư 0 hoặc 2"],
    );
    assert!(
        !told(json!({"takes": "squares", "piles": "1..100", "outcome": "loss"}))[0].contains("These are")
    );
}

#[test]
fn grundy_values_are_worked_out_one_size_after_another() {
    let texts = keys(
        1,
        &json!({"ruleset": "kayles", "pile_count": 1, "min_size": 11, "max_size": 11, "ask": ["grundy_values"]}),
    );
    // A row of 3 can become 1, 1 and 1, or 2. Those have the values 1, 0 and 2.
    assert_each_says(&texts, ["1, (1, 1) or 2", "1, (1, 1) или 2", "1, (1, 1) hoặc 2"]);
    assert_each_says(&texts, ["1, 1 ⊕ 1 = 0 "; 3]);
    assert!(texts.iter().all(|text| text.lines().map(check_equations).sum::<usize>() > 10));
    assert!(!texts[0].contains("is a win"), "{}", texts[0]);
}

#[test]
fn a_kernel_is_found_from_the_dead_ends() {
    let texts = keys(1, &json!({"m": 3, "pile_count": 1, "min_size": 9, "max_size": 9, "ask": ["kernel"]}));
    assert_each_says(&texts, ["so it is in the kernel: 0\n", "он входит в ядро: 0\n", "nên thuộc nhân: 0\n"]);
    assert_each_says(&texts, ["so they are in it: 4\n", "в него входят: 4\n", "chúng thuộc nhân: 4\n"]);
}
