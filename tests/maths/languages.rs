//! The message files, and the explanations that are rendered from them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{read_dir, read_to_string};
use std::path::{Path, PathBuf};

use bachet::internals::message;
use serde_json::{Value, json};

use crate::search::{items, with};
use crate::{for_random_positions, get, post};

/// For each language, each message's id with the variables that it uses.
fn catalogues() -> BTreeMap<String, BTreeMap<String, BTreeSet<String>>> {
    let within =
        |folder: &Path| read_dir(folder).expect("a folder").map(|entry| entry.expect("an entry").path());
    let catalogue = |path: PathBuf| {
        let source: String = within(&path).map(|file| read_to_string(file).expect("a file")).collect();
        let mut messages: Vec<(String, BTreeSet<String>)> = Vec::new();
        for line in source.lines().filter(|line| !line.starts_with('#')) {
            if line.starts_with(char::is_alphabetic) {
                messages.push((line.split(' ').next().expect("an id").to_owned(), BTreeSet::new()));
            }
            let variables = line
                .split('$')
                .skip(1)
                .map(|rest| rest.chars().take_while(char::is_ascii_alphabetic).collect());
            messages.last_mut().into_iter().for_each(|(_, used)| used.extend(variables.clone()));
        }
        (path.file_stem().expect("a name").to_string_lossy().into_owned(), messages.into_iter().collect())
    };
    within(&Path::new(env!("CARGO_MANIFEST_DIR")).join("locales"))
        .filter(|path| path.is_dir())
        .map(catalogue)
        .collect()
}

fn numbers_in(text: &str) -> BTreeSet<String> {
    text.split(|sign: char| !sign.is_ascii_digit())
        .filter(|digits| !digits.is_empty())
        .map(str::to_owned)
        .collect()
}

fn explanation(position: &Value) -> Value {
    post("/v1/analyze", position)["explanation"].take()
}

fn step(position: Value, kind: &str) -> String {
    let explanation = explanation(&position);
    let steps = items(&explanation["steps"]).iter().filter(|step| step["kind"] == kind);
    steps.filter_map(|step| step["text"].as_str()).collect::<Vec<_>>().join("\n")
}

#[test]
fn every_language_has_every_message_with_every_number_of_the_english() {
    let catalogues = catalogues();
    assert!(catalogues.len() >= 3 && catalogues["en"].len() > 100);
    for (code, catalogue) in &catalogues {
        assert!(catalogue.keys().eq(catalogues["en"].keys()), "{code} has other messages than English");
        for (id, variables) in catalogues["en"].iter().filter(|(id, _)| !id.starts_with("read-")) {
            // Each ending selects another plural form, and no float holds these numbers.
            for ending in [1, 2, 5, 11] {
                let number = |place: u64| (9_007_199_254_741_000 + 100 * place + ending).to_string();
                // A translation may show more.
                let arguments: Vec<_> = variables
                    .union(&catalogue[id])
                    .zip(0..)
                    .map(|(name, place)| (&*name.clone().leak(), number(place)))
                    .collect();
                let (english, translated) = (message("en", id, &arguments), message(code, id, &arguments));
                assert!(
                    arguments.iter().all(|(_, number)| translated.contains(number)),
                    "{code}: {translated}"
                );
                assert!(numbers_in(&english).is_subset(&numbers_in(&translated)), "{code}: {translated}");
                let is_direction_mark = |sign| matches!(sign, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
                assert!(!translated.contains(is_direction_mark), "{code}: {id}");
            }
        }
    }
}

#[test]
fn russian_plurals_are_right_at_any_size() {
    let huge = 10_u64.pow(18);
    for (size, noun) in [
        (1, "предмет"),
        (2, "предмета"),
        (5, "предметов"),
        (11, "предметов"),
        (21, "предмет"),
        (112, "предметов"),
        (huge + 1, "предмет"),
        (huge + 22, "предмета"),
        (huge, "предметов"),
    ] {
        let reply = get(
            "/v1/exercises",
            &json!({"seed": "x", "min": size, "max_size": size, "count": 1, "lang": "ru"}),
        );
        let question = reply["exercises"][0]["question"].to_string();
        assert!(question.contains(&format!("В куче {size} {noun}.")), "{question}");
    }
}

#[test]
fn every_explanation_names_the_best_move_and_shows_the_same_numbers_in_each_language() {
    for_random_positions(21, 400, 3, |search, piles| {
        for method in ["auto", "graph"] {
            let position = with(&search.position(piles), json!({"method": method}));
            let reply = post("/v1/analyze", &position);
            let english = &reply["explanation"];
            if let Some(take) = reply["best_move"]["take"].as_u64() {
                assert!(step(position.clone(), "move").contains(&format!("take {take}")), "{english}");
                let said = |words| english["steps"].to_string().contains(words);
                let (wins, loses) = (said("is a win"), said("is a loss"));
                assert_eq!(
                    (wins, loses),
                    (search.verdict(piles).wins, !search.verdict(piles).wins),
                    "{english}"
                );
            }
            for lang in ["ru", "vi"] {
                let translated = explanation(&with(&position, json!({"lang": lang})));
                assert_eq!(translated["lang"], lang);
                assert_eq!(
                    numbers_in(&format!("{translated} 0 1")),
                    numbers_in(&format!("{english} 0 1")),
                    "{translated}"
                );
            }
        }
    });
}

#[test]
fn the_working_shows_this_positions_numbers() {
    for (position, kind, working) in [
        (
            json!({"piles": [3, 7, 13]}),
            "digit_sum",
            "0011 = 3 (pile 1)\n0111 = 7 (pile 2)\n1101 = 13 (pile 3)\n1001 = 9 (nim-sum)",
        ),
        (json!({"piles": [3, 7, 13]}), "digit_sum", "So 3 ⊕ 7 ⊕ 13 = 9.\n"),
        (json!({"piles": [18, 21]}), "move", "21 ⊕ 7 = 18"),
        (json!({"piles": [18, 21]}), "strategy", "copy"),
        (json!({"piles": 23, "m": 3}), "values", "23 ≡ 3 (mod 4)"),
        (json!({"piles": [5, 1], "takes": [1, 3, 4]}), "values", "From 2 a move leaves 1,"),
        (json!({"piles": [3, 7], "lang": "vi"}), "digit_sum", "(0, 0, 1)"),
        (json!({"piles": [0, 1, 1, 1, 1, 1, 1, 1, 2, 8]}), "digit_sum", "0010 = 2 (nim-sum of 4 more piles)"),
        (json!({"piles": 20, "m": 3, "convention": "misere"}), "theory", "1, 5, 9, 13, 17…"),
        (json!({"piles": 20, "m": 3, "convention": "misere"}), "values", "20 = 5 × 4 + 0"),
        (json!({"piles": 20, "m": 3, "convention": "misere"}), "strategy", "4 − t"),
        (
            json!({"piles": [33, 1], "min": 2, "m": 5}),
            "values",
            "33 = 4 × 7 + 5, that is 33 ≡ 5 (mod 7); and 5 = 2 × 2 + 1, so the value is 2",
        ),
        (json!({"piles": [1, 1], "convention": "misere"}), "misere", "departs from normal play"),
        (json!({"piles": [5, 1], "takes": [1, 3, 4]}), "values", "0, 1, 0, 1, 2, 3, 2, 0"),
        (json!({"piles": [5, 1], "takes": [1, 3, 4]}), "values", "kernel begins: 0, 2, 7, 9"),
        (
            json!({"piles": [100, 1], "takes": [1, 4, 10]}),
            "period",
            "from size 16 on, the values repeat with period 11",
        ),
        (json!({"piles": [100, 1], "takes": [1, 4, 10]}), "values", "100 = 7 × 11 + 23"),
    ] {
        let text = step(position, kind);
        assert!(text.contains(working), "{text}");
    }
}

#[test]
fn an_explanation_is_under_8_kib_at_any_size() {
    let piles: Vec<u64> = (0..9).map(|pile| 10_u64.pow(18) + pile * 1_234_567_890_123).collect();
    let huge: Vec<u64> = piles.iter().map(|size| size / 2).collect();
    let rules = [
        json!({}),
        json!({"m": huge}),
        json!({"m": huge, "min": 10_u64.pow(9)}),
        json!({"takes": (1..=1_000).map(|take| 3 * take).collect::<Vec<_>>()}),
    ];
    let positions = rules
        .iter()
        .map(|rules| with(rules, json!({"piles": piles})))
        .chain([json!({"piles": vec![3; 200_000], "takes": piles})]);
    for position in
        positions.chain([json!({"piles": (0..200_000).collect::<Vec<_>>(), "takes": "fibonacci"})])
    {
        for lang in catalogues().keys() {
            let bytes = explanation(&with(&position, json!({"lang": lang, "convention": "misere"})))
                .to_string()
                .len();
            assert!((100..8_192).contains(&bytes), "{bytes} bytes in {lang}");
        }
    }
}

#[test]
fn a_rulesets_explanation_is_under_8_kib_too() {
    let (huge, long) =
        (4 * 10_u64.pow(18), (1..=300).map(|take| format!("-{take}")).collect::<Vec<_>>().join(", "));
    for (ruleset, piles) in [
        ("wythoff", vec![huge, huge + 12_345]),
        ("euclid", vec![huge / 3, huge]),
        ("fibonacci_nim", vec![7_540_113_804_746_346_428]),
        ("moore(3)", (1..=40).map(|pile| huge / 41 + pile).collect()),
        ("staircase", vec![huge / 1_000; 1_001]),
        ("lasker", vec![huge / 9; 9]),
        ("kayles", (1..=9).map(|pile| huge / 10 + pile).collect()),
        ("+1, +2, +3, *2; win if total >= 80", vec![5, 6, 20]),
        (&long, vec![700, 900]),
    ] {
        for lang in catalogues().keys() {
            let bytes =
                explanation(&json!({"ruleset": ruleset, "piles": piles, "lang": lang})).to_string().len();
            assert!((100..8_192).contains(&bytes), "{ruleset}: {bytes} bytes in {lang}");
        }
    }
}
