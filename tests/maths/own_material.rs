//! A teacher's own words, exam and graph in a homework, and what goes on paper.

use std::io::{Cursor, Read};

use serde_json::{Value, json};

use crate::homework::homework_as;
use crate::search::{items, with};
use crate::{call, post};

fn order(questions: Value) -> Value {
    json!({"seed": "s", "pupils": 2, "questions": questions})
}

fn text_of(options: &str, order: &Value) -> String {
    String::from_utf8(homework_as(options, order)).expect("UTF-8")
}

#[test]
fn own_words_replace_the_setting_and_stay_text() {
    let questions = json!([{"m": 3, "min_size": 9, "max_size": 9, "text": "=<b>{piles} {1:X} coins.", "ask": ["status"]}, {"text": "<i>Why?"}]);
    let order = with(&order(questions), json!({"title": "<u>Coins"}));
    let questions = post("/v1/homework", &order)["pupils"][0]["questions"].clone();
    assert_eq!(
        json!([questions[0]["question"], questions[1]["question"], questions[1]["ask"]]),
        json!(["=<b>9 {1:X} coins. Is this a win or a loss for you?", "<i>Why?", []])
    );
    for options in ["format=html", "format=html&key=true", "format=moodle"] {
        let text = text_of(options, &order);
        assert!(
            ["<b>9", "<i>Why", "<u>"].iter().all(|mark| !text.contains(mark)) && text.contains("Why?"),
            "{text}"
        );
    }
    assert!(
        !text_of("format=moodle", &order).contains("{1:X}")
            && text_of("format=csv", &order).contains(",'=<b>9")
    );
}

#[test]
fn an_own_exam_has_the_published_answers_and_the_exams_headings() {
    // The demonstration papers of 2021 and 2023.
    for (ruleset, piles, answers) in [
        ("+1, *2; win if total >= 77", "7,1..69", json!([[18], [31, 34], [30]])),
        ("+1, *2; win if total >= 129", "1..128", json!([[64], [32, 63], [62]])),
    ] {
        let order =
            with(&order(json!([{"exam": "own", "ruleset": ruleset, "piles": piles}])), json!({"key": true}));
        let homework = post("/v1/homework", &order);
        let of_pupil = |pupil: &Value| {
            items(&pupil["questions"])
                .iter()
                .map(|question| question["answer"]["starts"].clone())
                .collect::<Value>()
        };
        assert_eq!(
            json!([of_pupil(&homework["pupils"][0]), of_pupil(&homework["pupils"][1]), homework["warnings"]]),
            json!([answers, answers, []])
        );
        let handouts = text_of("format=html&lang=ru", &with(&order, json!({"key": false})));
        assert_eq!(
            ["№ 19 ЕГЭ", "№ 20 ЕГЭ", "№ 21 ЕГЭ", "Ответ:"].map(|words| handouts.matches(words).count()),
            [2, 2, 2, 6]
        );
    }
    let (_, problem) = call(
        "/v1/homework",
        Some(&order(json!([{"exam": "own", "ruleset": "+1, *2; win if total >= 129", "piles": "64..128"}]))),
    );
    assert!(
        problem["code"] == "no_such_position" && problem["detail"].to_string().contains("20"),
        "{problem}"
    );
}

#[test]
fn an_own_graph_is_drawn_and_its_kernel_is_the_key() {
    let order = order(json!([{"graph": "a -> b\nb -> c", "ask": ["kernel"]}]));
    assert_eq!(
        post("/v1/homework", &with(&order, json!({"key": true})))["pupils"][1]["questions"][0]["answer"],
        json!({"kernel": ["a", "c"]})
    );
    assert_eq!(text_of("format=html", &order).matches("<figure").count(), 2);
}

#[test]
fn format_2_skips_just_the_exam_games_with_1_among_their_answers() {
    let games = |version: u8, pupils: usize| {
        let homework = post(
            "/v1/homework",
            &json!({"seed": "s", "pupils": pupils, "key": true, "version": version, "questions": [{"exam": "two_piles"}]}),
        );
        let game = |pupil: &Value| {
            let has_one = items(&pupil["questions"])
                .iter()
                .any(|question| items(&question["answer"]["starts"]).contains(&json!(1)));
            (pupil["questions"][0]["survey"].clone(), has_one)
        };
        items(&homework["pupils"]).iter().map(game).collect::<Vec<_>>()
    };
    let kept: Vec<_> = games(1, 60).into_iter().filter(|&(_, has_one)| !has_one).collect();
    assert!(kept.len() < 60);
    assert_eq!(games(2, kept.len()), kept);
}

#[test]
fn the_code_follows_the_seed_and_the_questions_and_stands_on_every_file() {
    let code = |change: Value| {
        post("/v1/homework", &with(&order(json!([{"m": 3}])), change))["code"]
            .as_str()
            .expect("a code")
            .to_owned()
    };
    let usual = code(json!({}));
    assert_eq!(
        code(
            json!({"pupils": 9, "lang": "ru", "title": "T", "questions": [{"m": "3", "points": 2, "max_size": 100}]})
        ),
        usual
    );
    for change in [
        json!({"seed": "t"}),
        json!({"questions": [{"m": 4}]}),
        json!({"questions": [{"m": 3, "ask": ["move"]}]}),
    ] {
        assert_ne!(code(change), usual);
    }
    for options in ["format=html", "format=html&key=true&solutions=false", "format=csv"] {
        assert!(text_of(options, &order(json!([{"m": 3}]))).contains(&usual), "{options}");
    }
    let mut workbook =
        zip::ZipArchive::new(Cursor::new(homework_as("format=xlsx", &order(json!([{"m": 3}])))))
            .expect("an archive");
    let mut xml = String::new();
    for part in ["xl/sharedStrings.xml", "xl/worksheets/sheet1.xml"] {
        workbook.by_name(part).expect("a part").read_to_string(&mut xml).expect("XML");
    }
    assert!(xml.contains(&usual) && xml.contains(r#"topLeftCell="B2""#));
}

#[test]
fn only_the_teacher_is_warned_and_a_long_link_has_no_qr_code() {
    let mut random = fastrand::Rng::with_seed(23);
    let noise: String = std::iter::repeat_with(|| random.alphanumeric()).take(1_000).collect();
    for (text, codes) in [("Short.", 2), (&*noise, 0)] {
        let order = with(
            &order(json!([{"max_size": 1, "text": text}])),
            json!({"base_url": "https://example.org/nim"}),
        );
        let (handouts, key) =
            (text_of("format=html", &order), text_of("format=html&key=true&solutions=false", &order));
        assert_eq!(
            ["<aside>", "class=\"warning\"", "class=\"working\""].map(|mark| handouts.matches(mark).count()),
            [codes, 0, 2]
        );
        assert!(key.contains("share a variant") && key.contains("<table") && !key.contains("<section>"));
        assert_eq!(post("/v1/homework", &order)["warnings"].to_string().contains("QR code"), codes == 0);
    }
    assert_eq!(
        call("/v1/homework", Some(&with(&order(json!([{}])), json!({"base_url": "javascript:x"})))).1["field"],
        "base_url"
    );
}

#[test]
fn a_kayles_row_has_no_gap_and_no_graph_is_shrunk_past_reading() {
    let handouts = |question: Value| text_of("format=html", &order(json!([question])));
    assert!(
        handouts(json!({"ruleset": "kayles", "min_size": 6, "max_size": 6}))
            .contains("M57 3v16M66 3v16M75 3v16")
    );
    let figures = |size: u64| {
        handouts(json!({"m": 3, "min_size": size, "max_size": size, "ask": ["kernel"]}))
            .matches("<figure")
            .count()
    };
    assert_eq!([figures(12), figures(40)], [2, 0]);
}
