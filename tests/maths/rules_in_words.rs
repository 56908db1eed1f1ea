//! A description is told in words, and the words say which game it is.

use std::collections::{BTreeMap, BTreeSet};

use bachet::internals::rules_in_words;
use fastrand::Rng;
use serde_json::{Value, json};

use crate::random_description::Description;
use crate::{LANGUAGES, call};

fn descriptions_in(value: &Value, found: &mut BTreeSet<String>) {
    for (name, member) in value.as_object().into_iter().flatten() {
        found.extend(member.as_str().filter(|_| name == "ruleset").map(str::to_owned));
        descriptions_in(member, found);
    }
}

fn assert_has_no_code(words: &str) {
    for sign in
        ["->", "..", "==", "!=", "<", ">", "%", "*", "/", "^", "_", "[", "“", "«", " for k", "max(", "min("]
    {
        assert!(!words.contains(sign), "{sign} in: {words}");
    }
}

#[test]
fn every_published_and_random_description_is_told_with_no_code() {
    let (mut random, mut all) = (Rng::with_seed(3), BTreeSet::new());
    for file in [
        include_str!("../data/classics.jsonl"),
        include_str!("../data/exam.jsonl"),
        include_str!("../data/formulas.jsonl"),
        include_str!("../data/full-sizes.jsonl"),
        include_str!("../data/problems.jsonl"),
        include_str!("../data/roles-and-rows.jsonl"),
    ] {
        file.lines().for_each(|line| descriptions_in(&line.parse().expect("JSON"), &mut all));
    }
    let told = |text: &String| LANGUAGES.map(|lang| rules_in_words(lang, text, 2));
    assert!(all.iter().filter(|text| told(text)[0].is_some()).count() > 160);
    all.extend((0..2_000).map(|round| Description::random(&mut random, 1 + round % 3).text));
    all.iter().flat_map(told).flatten().for_each(|words| assert_has_no_code(&words));
}

#[test]
fn the_common_rules_are_told_as_people_tell_them() {
    for (ruleset, piles, expected) in [
        (
            "-k for k in divisors(n) if k < n",
            2,
            [
                "take from one pile a number that divides its size, but not the whole pile.",
                "взять из одной кучи число предметов, на которое делится её размер, но не всю кучу.",
                "bốc từ một đống một số vật là ước của số vật trong đống, nhưng không bốc hết đống.",
            ],
        ),
        (
            "+1, +4, *3; win if total >= 88",
            1,
            ["add 1 or 4 to the pile; multiply the pile by 3", "добавить 1 или 4 в кучу", "thêm 1 hoặc 4"],
        ),
        (
            "a, b -> k, a-k for k in 1..a-1",
            2,
            ["throw one pile away and split", "убрать одну кучу", "bỏ một đống đi"],
        ),
        (
            "a, b -> a-2, b-1",
            3,
            ["take 2 from one pile and take 1 from another", "взять 1 из другой", "từ một đống khác"],
        ),
        (
            "/2 if n % 2 == 0; -1",
            1,
            ["if the size of the pile is even", "если число предметов в куче чётно", "là số chẵn"],
        ),
        (
            "-1 if i == 1; -n if n % 3 == 2 and i == 2",
            2,
            [
                "take 1 from pile 1; take the whole of pile 2, if",
                "взять 1 из кучи № 1;",
                "bốc 1 từ đống số 1;",
            ],
        ),
        (
            "[a, b] -> [k, min(b, k)] for k in 1..a-1; [a, b] -> [a, k] for k in 0..b-1",
            2,
            [
                "Call their sizes a and b, in order. A move is one of these: move to (k, M)",
                "по порядку a и b.",
                "là a và b.",
            ],
        ),
        (
            "-max(d for d in digits(n))",
            1,
            ["M is the largest digit of n", "наибольшая цифра", "chữ số lớn nhất"],
        ),
    ] {
        for (lang, expected) in LANGUAGES.into_iter().zip(expected) {
            let words = rules_in_words(lang, ruleset, piles).expect("a description");
            assert!(words.contains(expected), "{words}");
        }
    }
}

#[test]
fn having_no_move_is_mentioned_only_where_it_can_happen() {
    for (ruleset, piles, can_happen) in [
        ("+k for k in 1..10; win if total >= 100", 1, false),
        ("+1, *2; win if total >= 77", 2, false),
        ("-2, -5, /3; win if total <= 19", 1, false),
        ("-2; win if total <= 1", 1, false),
        ("-2; win if total <= 1", 2, true),
        ("-2; win if total == 0", 1, true),
        ("*2; win if total >= 77", 1, true),
        ("first: +1; second: -1; win if total >= 77", 1, true),
    ] {
        for (lang, words) in LANGUAGES.into_iter().zip(["has no move", "нет хода", "không còn nước đi"])
        {
            let rules = rules_in_words(lang, ruleset, piles).expect("a description");
            assert_eq!(rules.contains(words), can_happen, "{rules}");
        }
    }
}

/// Every text that differs from this one by one sign or word.
fn neighbours(text: &str) -> Vec<String> {
    const ALIKE: [&[&str]; 9] = [
        &["0", "1", "2", "3"],
        &["+", "-", "*", "/", "%"],
        &["<", "<=", ">", ">=", "==", "!="],
        &[" and ", " or ", " and not "],
        &["min(", "max(", "gcd(", "xor(", "sum(", "any(", "all("],
        &["total", "smallest", "largest", "pile_count", "product"],
        &["a", "b", "n", "k", "i"],
        &["win if", "lose if", "draw if", "first wins if"],
        &["divisors", "digits", "primes"],
    ];
    let mut texts = vec![text.to_owned()];
    for (old, new) in
        ALIKE.iter().flat_map(|alike| alike.iter().flat_map(|old| alike.iter().map(move |new| (old, new))))
    {
        texts.extend(
            text.match_indices(old).map(|(at, _)| [&text[..at], new, &text[at + old.len()..]].concat()),
        );
    }
    texts
}

/// The graphs from a few starts. One that is too large, or a fault, counts as null.
fn behaviour(ruleset: &str, piles: usize) -> Vec<Value> {
    let graph = |start: [u64; 3]| {
        let asked = json!({"ruleset": ruleset, "piles": start[..piles], "format": "json"});
        call("/v1/graph", Some(&asked)).1["arcs"].take()
    };
    [[1, 2, 2], [4, 0, 3], [5, 3, 1]].map(graph).into()
}

#[test]
fn rules_that_get_the_same_words_are_the_same_game() {
    let (mut random, mut told, mut compared) = (Rng::with_seed(9), 0, 0);
    let common = [
        "-k for k in divisors(n) if k < n",
        "-k for k in 1..n/2 if k != 3",
        "n -> k, n-k for k in 1..n-1 if 2*k != n",
        "a, b -> k, a-k for k in 1..a-1",
        "a, b -> a-k, b+k for k in 1..a",
        "[a, b] -> [a-k, b-k] for k in 1..min(a, b)",
        "a, b -> a+b, b; lose if total > 9",
        "-1, -2 if n % 2 == 0 and n > 1 or n == 3; -k*k for k in 1..sqrt(n)",
        "each a -> max(a-1, 0); n -> (n+1)/2",
    ];
    let drawn = (0..crate::rounds(3, 60))
        .map(|round| (Description::random(&mut random, 1 + round % 3).text, 1 + round % 3));
    for (text, piles) in common.map(|text| (text.to_owned(), 2)).into_iter().chain(drawn) {
        let texts: BTreeSet<String> = neighbours(&text).into_iter().collect();
        for lang in LANGUAGES {
            let mut by_words: BTreeMap<String, &String> = BTreeMap::new();
            for (words, text) in
                texts.iter().filter_map(|text| Some((rules_in_words(lang, text, piles)?, text)))
            {
                told += 1;
                if let Some(other) = by_words.insert(words.clone(), text) {
                    compared += 1;
                    assert_eq!(behaviour(text, piles), behaviour(other, piles), "{text}\n{other}\n{words}");
                }
            }
        }
    }
    assert!(told > 1_000 && compared > 0, "{told} and {compared}");
}
